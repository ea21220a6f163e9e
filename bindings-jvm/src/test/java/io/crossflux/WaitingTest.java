package io.crossflux;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The ways from a stream to code that blocks, and back. */
@Timeout(60)
class WaitingTest {
    private static final Duration TICK = Duration.ofMillis(1);

    private final List<Object> events = new CopyOnWriteArrayList<>();

    private static <T> ManyStream<T> many(Flux<T> flux) {
        return new ManyStream<>(flux.plan) {};
    }

    @Test
    void blockingGivesTheFirstOrTheLastElement() {
        assertEquals(0L, many(Flux.interval(TICK).doFinally(events::add)).blockFirst());
        assertEquals(List.of(SignalType.CANCEL), events);
        assertEquals(0, many(Flux.range(0, Integer.MAX_VALUE)).blockFirst(Duration.ZERO));
        assertEquals(2L, many(Flux.interval(TICK).take(3)).blockLast(Duration.ofSeconds(Long.MAX_VALUE)));
        assertNull(many(Flux.empty()).blockFirst());
        assertEquals(Optional.empty(), Mono.empty().blockOptional());
        assertEquals(Optional.of(0L), Mono.delay(TICK).blockOptional(Duration.ofMinutes(1)));
        assertThrows(ArithmeticException.class, many(Flux.just(1, 0).map(x -> 1 / x))::blockLast);
    }

    @Test
    void aTimeoutCancels() {
        Mono<Object> never = Mono.never().doFinally(events::add);
        assertInstanceOf(TimeoutException.class, assertThrows(IllegalStateException.class, () -> never.block(TICK)).getCause());
        assertEquals(List.of(SignalType.CANCEL), events);
    }

    @Test
    void anIteratorStaysWithinItsPrefetch() {
        Iterable<Integer> numbers = many(Flux.range(0, 1000).doOnNext(events::add)).toIterable(8);
        assertTrue(events.isEmpty());
        int read = 0;
        for (int number : numbers) {
            assertEquals(read++, number);
            assertTrue(events.size() <= read + 8);
        }
        assertEquals(1000, read);
        Flux<Integer> moved = Flux.range(0, 50_000).subscribeOn(Schedulers.parallel());
        for (int prefetch : List.of(1, 3, 256, Integer.MAX_VALUE)) {
            assertEquals(IntStream.range(0, 50_000).boxed().toList(), many(moved).toStream(prefetch).toList());
        }
    }

    @Test
    void anIteratorThrowsAfterTheElements() {
        Iterator<Integer> failing = many(Flux.just(1).concatWith(Flux.error(new IOException()))).toIterable().iterator();
        assertEquals(1, failing.next());
        assertInstanceOf(IOException.class, assertThrows(RuntimeException.class, failing::hasNext).getCause());
        assertThrows(NoSuchElementException.class, many(Flux.empty()).toIterable().iterator()::next);
        Iterator<Integer> cramped = many(Flux.range(0, 9)).toIterable(4, Queues.one()).iterator();
        assertEquals(0, cramped.next());
        assertTrue(Exceptions.isOverflow(assertThrows(IllegalStateException.class, cramped::next)));
    }

    @Test
    void closingAStreamOrAnInterruptCancels() {
        ManyStream<Integer> stalling = many(Flux.just(1).concatWith(Flux.never()).doFinally(events::add));
        try (var stream = stalling.toStream()) {
            assertEquals(Optional.of(1), stream.findFirst());
        }
        Iterator<Integer> iterator = stalling.toIterable().iterator();
        iterator.next();
        Thread.currentThread().interrupt();
        assertInstanceOf(InterruptedException.class, assertThrows(RuntimeException.class, iterator::hasNext).getCause());
        assertTrue(Thread.interrupted());
        assertThrows(RuntimeException.class, iterator::hasNext);
        assertEquals(List.of(SignalType.CANCEL, SignalType.CANCEL), events);
    }

    @Test
    void nothingWaitsOnALoop() {
        ManyStream<Object> never = many(Flux.never());
        for (Runnable wait : List.<Runnable>of(never::blockFirst, never::blockLast, () -> never.toStream().count(), Mono.never()::blockOptional)) {
            assertThrows(IllegalStateException.class, Mono.just(wait).doOnNext(Runnable::run).subscribeOn(Schedulers.single())::block);
        }
    }

    @Test
    void aMonoBecomesAFuture() {
        assertEquals(0L, Mono.delay(TICK).toFuture().join());
        assertNull(Mono.empty().toFuture().join());
        assertInstanceOf(IOException.class, assertThrows(CompletionException.class, Mono.error(new IOException()).toFuture()::join).getCause());
        Mono.never().doFinally(events::add).toFuture().cancel(false);
        assertEquals(List.of(SignalType.CANCEL), events);
    }

    @Test
    void aFutureBecomesAMono() {
        assertEquals("a", Adapters.future(() -> CompletableFuture.supplyAsync(() -> "a"), false).block());
        assertNull(Adapters.future(() -> CompletableFuture.completedFuture(null), false).block());
        assertThrows(NumberFormatException.class, Adapters.future(() -> CompletableFuture.supplyAsync(() -> Integer.valueOf("a")), false)::block);
        assertThrows(NullPointerException.class, Adapters.future(() -> null, false)::block);
        Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> events.add(error));
        CompletableFuture<Object> future = new CompletableFuture<>();
        Adapters.future(() -> future, true).subscribe().dispose();
        Adapters.future(future::minimalCompletionStage, false).subscribe().dispose();
        assertFalse(future.isDone());
        Adapters.future(() -> future, false).subscribe().dispose();
        Thread.currentThread().setUncaughtExceptionHandler(null);
        assertThrows(CancellationException.class, Adapters.future(() -> future, false)::block);
        assertEquals(List.of(), events);
    }

    @Test
    void aStreamIsClosedAfterAnyEnd() {
        Flux<Integer> flux = Adapters.stream(() -> List.of(2, 1, 0).stream().onClose(() -> events.add("closed")));
        flux.subscribe(events::add, null, () -> events.add("done"));
        flux.take(1).subscribe(events::add);
        flux.map(x -> 2 / x).subscribe(null, error -> events.add("failed"));
        flux.subscribe(null, null, null, given -> {}).dispose();
        assertEquals("[2, 1, 0, done, closed, 2, closed, closed, failed, closed]", events.toString());
        var once = List.of(1).stream();
        Mono<Long> count = Adapters.stream(() -> once).count();
        assertEquals(1, count.block());
        assertThrows(IllegalStateException.class, count::block);
    }
}
