package io.crossflux;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Tasks that are given straight to a scheduler or a worker. */
@Timeout(60)
class TasksTest {
    private final List<Object> events = new CopyOnWriteArrayList<>();

    @Test
    void timedTasksRunWhenDueUntilTheyAreDisposed() {
        VirtualClock clock = new VirtualClock();
        Scheduler scheduler = Schedulers.newSingle("timed");
        Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> events.add(error.getMessage()));
        clock.run(() -> {
            scheduler.schedule(() -> events.add(clock.now().toSeconds()), 4, TimeUnit.SECONDS);
            scheduler.schedule(() -> events.add("disposed"), 4, TimeUnit.SECONDS).dispose();
            scheduler.schedule(() -> events.add("too late"), 9, TimeUnit.SECONDS);
            scheduler.schedulePeriodically(() -> { throw new IllegalStateException("at " + clock.now().toSeconds()); }, 1, 2, TimeUnit.SECONDS);
        });
        clock.advance(Duration.ofSeconds(6));
        scheduler.dispose();
        clock.advance(Duration.ofSeconds(6));
        Thread.currentThread().setUncaughtExceptionHandler(null);
        assertEquals(List.of("at 1", "at 3", 4L, "at 5"), events);
        assertThrows(RejectedExecutionException.class, () -> scheduler.schedule(() -> {}));
        assertThrows(RejectedExecutionException.class, () -> Schedulers.immediate().schedule(() -> {}, 1, TimeUnit.SECONDS));
    }

    @Test
    void aWorkerRunsItsTasksInOrder() throws InterruptedException {
        Scheduler.Worker worker = Schedulers.boundedElastic().createWorker();
        CompletableFuture<Void> gate = new CompletableFuture<>();
        List<Integer> order = new ArrayList<>();
        worker.schedule(gate::join);
        worker.schedule(() -> order.add(-1)).dispose();
        IntStream.range(0, 1000).forEach(number -> worker.schedule(() -> order.add(number)));
        CountDownLatch ticks = new CountDownLatch(3);
        Disposable periodic = worker.schedulePeriodically(ticks::countDown, 0, 0, TimeUnit.MILLISECONDS);
        gate.complete(null);
        ticks.await();
        assertEquals(IntStream.range(0, 1000).boxed().toList(), order);
        worker.dispose();
        assertTrue(periodic.isDisposed());
        assertThrows(RejectedExecutionException.class, () -> worker.schedule(() -> {}));
    }

    @Test
    void aSchedulerCanBeMadeOfAFactoryOrOfAnother() {
        Mono<String> place = Mono.fromCallable(() -> Thread.currentThread().getName());
        try (Scheduler pool = Schedulers.newBoundedElastic(2, 9, task -> new Thread(task, "mine"), 1); Scheduler one = Schedulers.single(pool)) {
            assertEquals(Collections.nCopies(5, "mine"), Flux.range(0, 5).flatMap(x -> place.subscribeOn(one)).collectList().block());
        }
    }

    @Test
    void shuttingDownStopsTheSharedTasks() {
        Disposable task = Schedulers.parallel().schedule(() -> {}, 1, TimeUnit.HOURS);
        Schedulers.shutdownNow();
        assertTrue(task.isDisposed());
        assertEquals(1, Mono.just(1).subscribeOn(Schedulers.parallel()).block());
    }
}
