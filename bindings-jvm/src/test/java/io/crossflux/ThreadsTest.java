package io.crossflux;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Which real thread runs what. */
@Timeout(60)
class ThreadsTest {
    private static String here() {
        return Thread.currentThread().getName();
    }

    @Test
    void eachPartOfAStreamRunsWhereItWasPut() {
        try (Scheduler first = Schedulers.newSingle("first"); Scheduler second = Schedulers.newSingle("second")) {
            Flux<String> places = Flux.range(0, 2000).map(x -> here()).subscribeOn(first).publishOn(second).map(x -> x + " " + here());
            assertEquals(Collections.nCopies(2000, "first-1 second-1"), places.collectList().block());
        }
    }

    @Test
    void aCancelRunsOnTheSchedulerOfCancelOn() {
        CompletableFuture<String> place = new CompletableFuture<>();
        Flux.never().doFinally(how -> place.complete(here())).cancelOn(Schedulers.newSingle("closer")).subscribe().dispose();
        assertEquals("closer-1", place.join());
    }

    @Test
    void blockingCallsRunSideBySide() {
        CyclicBarrier together = new CyclicBarrier(4);
        Mono<Integer> call = Mono.fromCallable(together::await).subscribeOn(Schedulers.boundedElastic());
        assertEquals(Set.of(0, 1, 2, 3), Set.copyOf(Flux.range(0, 4).flatMap(x -> call).collectList().block()));
    }

    @Test
    void aBlockedWorkerHoldsUpNoTimeoutAndAFullPoolRefusesWithTheCause() {
        CompletableFuture<Integer> release = new CompletableFuture<>();
        try (Scheduler pool = Schedulers.newBoundedElastic(1, 0, "small")) {
            Mono<Integer> call = Mono.fromCallable(release::join).subscribeOn(pool);
            Mono<Integer> late = call.timeout(Duration.ofMillis(200));
            assertInstanceOf(TimeoutException.class, assertThrows(RuntimeException.class, late::block).getCause());
            String message = assertThrows(RejectedExecutionException.class, call::block).getMessage();
            assertTrue(message.startsWith("the scheduler small is full"), message);
        } finally {
            release.complete(0);
        }
    }

    @Test
    void anExecutorMayRunATaskElsewhereOrInPlaceOrRefuseIt() {
        ExecutorService executor = Executors.newFixedThreadPool(2, task -> new Thread(task, "theirs"));
        Flux<String> places = Flux.range(0, 1000).publishOn(Schedulers.fromExecutor(executor)).map(x -> here());
        assertEquals(Collections.nCopies(1000, "theirs"), places.collectList().block());
        executor.shutdown();
        assertThrows(RejectedExecutionException.class, places.count()::block);
        assertEquals(100_000, Flux.range(0, 100_000).publishOn(Schedulers.fromExecutor(Runnable::run), 8).count().block());
    }

    @Test
    void aCallbackThatHoldsALoopGetsAWarning() {
        CompletableFuture<String> warning = new CompletableFuture<>();
        Logger logger = Logger.getLogger("crossflux");
        logger.setFilter(record -> !warning.complete(record.getMessage()));
        String message = Mono.fromCallable(warning::join).subscribeOn(Schedulers.newSingle("held")).block();
        logger.setFilter(null);
        assertTrue(message.contains("the loop held-1 for over 2 s") && message.contains("subscribeOn"), message);
    }

    @Test
    void anAbandonedSinkIsCollectedWithASubscriberThatRefersBackToIt() {
        WeakReference<?> sink = abandon();
        while (sink.get() != null && !Thread.currentThread().isInterrupted()) System.gc();
        assertTrue(sink.refersTo(null));
    }

    private static WeakReference<?> abandon() {
        Sinks.Many<Object> sink = Sinks.many().multicast().onBackpressureBuffer();
        sink.asFlux().publishOn(Schedulers.single()).subscribe(sink::emitNext);
        return new WeakReference<>(sink);
    }

    @Test
    void aReactorRunsCallbacksAndItsStreamsOnItsOneDriver() {
        Reactor reactor = Reactor.create();
        CompletableFuture<List<String>> places = new CompletableFuture<>();
        CompletableFuture<Throwable> refusal = new CompletableFuture<>();
        Promise<Integer> promise = reactor.<Integer>promise().then(count -> {
            refusal.complete(CompletableFuture.runAsync(reactor::process).handle((none, error) -> error.getCause()).join());
            Flux<String> ticks = Flux.interval(Duration.ofMillis(1)).take(count).map(tick -> here());
            ticks.collectList().doFinally(how -> reactor.stop()).subscribe(places::complete);
        });
        new Thread(() -> promise.resolve(2)).start();
        reactor.run();
        assertEquals(List.of(here(), here()), places.join());
        assertInstanceOf(IllegalStateException.class, refusal.join());
        assertFalse(promise.resolve(3));
    }

    static final class Busy {
        public static void main(String[] arguments) throws InterruptedException {
            CountDownLatch started = new CountDownLatch(3);
            Flux<Integer> endless = Flux.range(0, Integer.MAX_VALUE).subscribeOn(Schedulers.boundedElastic());
            for (Scheduler scheduler : List.of(Schedulers.immediate(), Schedulers.single(), Schedulers.parallel())) {
                endless.publishOn(scheduler).filter(x -> x == 1000).subscribe(x -> started.countDown());
            }
            Schedulers.newBoundedElastic(1, 1, "blocked").schedule(new CompletableFuture<>()::join);
            Flux.interval(Duration.ofMillis(1)).subscribe();
            started.await();
        }
    }

    @Test
    void theJvmExitsCleanlyWhileWorkersAreBusy() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String path = System.getProperty("java.class.path");
        Process process = new ProcessBuilder(java, "--enable-native-access=ALL-UNNAMED", "-Xcheck:jni", "-cp", path, Busy.class.getName()).redirectErrorStream(true).start();
        try {
            assertEquals(0, process.waitFor());
            assertEquals("", new String(process.getInputStream().readAllBytes()));
        } finally {
            process.destroyForcibly();
        }
    }
}
