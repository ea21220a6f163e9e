package io.crossflux;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.SubmissionPublisher;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What the scenarios cannot say: Java's own types, null, threads and garbage collection. */
@Timeout(60)
class StreamsTest {
    private static final Duration TICK = Duration.ofMillis(1);

    static final class Recorder implements Flow.Subscriber<Object> {
        final List<Object> signals = new ArrayList<>();
        Flow.Subscription subscription;

        @Override public void onSubscribe(Flow.Subscription given) { subscription = given; }
        @Override public void onNext(Object value) { signals.add(value); }
        @Override public void onError(Throwable error) { signals.add(error); }
        @Override public void onComplete() { signals.add("complete"); }
    }

    private static Recorder record(Flow.Publisher<?> publisher) {
        Recorder recorder = new Recorder();
        publisher.subscribe(recorder);
        return recorder;
    }

    @Test
    void typesFlowThroughAChain() {
        Mono<List<Tuple2<String, Long>>> pairs = Flux.range(1, 2).map(String::valueOf).zipWith(Flux.interval(TICK)).collectList();
        assertEquals("[[1,0], [2,1]]", pairs.block().toString());
        assertEquals("a12", Flux.range(1, 2).reduce("a", (text, number) -> text + number).block());
    }

    @Test
    void aWrongArgumentIsRefusedAtOnce() {
        assertEquals("map: mapper must not be null", assertThrows(NullPointerException.class, () -> Flux.just(1).map(null)).getMessage());
        assertThrows(NullPointerException.class, () -> Mono.just(null));
        assertThrows(NullPointerException.class, () -> Flux.just(1).subscribe((Flow.Subscriber<Integer>) null));
        assertThrows(IllegalArgumentException.class, () -> Flux.range(Integer.MAX_VALUE, 2));
        assertEquals(Integer.MAX_VALUE, Flux.range(Integer.MAX_VALUE, 1).reduce(Math::max).block());
    }

    @Test
    void nullElementsFailTheStream() {
        List<Flux<?>> streams = List.of(
                Flux.fromIterable(Arrays.asList(1, null)), Flux.just(1).map(x -> null), Flux.just(1).flatMap(x -> null),
                Flux.just(1).handle((x, sink) -> sink.next(null)), Flux.just(1, 2).reduce((a, b) -> null).flux(),
                Flux.just(1).zipWith(Flux.just(2), (a, b) -> null), Flux.defer(() -> null));
        for (Flux<?> flux : streams) {
            assertThrows(NullPointerException.class, () -> flux.count().block());
        }
    }

    @Test
    void blockThrowsTheSameErrorOrWrapsACheckedOne() {
        StackOverflowError error = new StackOverflowError();
        assertSame(error, assertThrows(Error.class, () -> Mono.delay(TICK).map(x -> { throw error; }).block()));
        Throwable timeout = assertThrows(RuntimeException.class, () -> Mono.never().timeout(TICK).block());
        assertInstanceOf(TimeoutException.class, Exceptions.unwrap(timeout));
        assertNull(Mono.empty().block());
    }

    @Test
    void anExceptionClassIsAnInstanceTestAndTypesTheFallback() {
        Mono<String> failing = Mono.just("x").map(x -> { throw Exceptions.propagate(new IOException("disk")); });
        Mono<String> handled = failing.onErrorReturn(IllegalStateException.class, "wrong")
                .onErrorResume(IOException.class, (IOException error) -> Mono.just(error.getMessage()));
        assertEquals("disk", handled.block());
    }

    @Test
    void anInterruptCancelsBlock() {
        List<SignalType> endings = new ArrayList<>();
        Thread.currentThread().interrupt();
        Throwable error = assertThrows(RuntimeException.class, () -> Mono.never().doFinally(endings::add).block());
        assertTrue(Thread.interrupted());
        assertInstanceOf(InterruptedException.class, error.getCause());
        assertEquals(List.of(SignalType.CANCEL), endings);
    }

    @Test
    void timersFireOnDaemonThreadsThatRefuseToWait() {
        CompletableFuture<Thread> thread = new CompletableFuture<>();
        Flux.interval(TICK).filter(x -> Schedulers.isInNonBlockingThread()).map(x -> Thread.currentThread()).take(1).subscribe(thread::complete);
        assertTrue(thread.join().isDaemon());
        Mono<Long> waits = Flux.interval(TICK).filter(x -> Schedulers.isInNonBlockingThread())
                .map(x -> Mono.never().block()).count();
        assertThrows(IllegalStateException.class, waits::block);
    }

    @Test
    void anInterruptOnALoopThreadDoesNotReachOtherStreams() {
        Mono<Boolean> interrupts = Mono.delay(TICK).map(x -> Thread.currentThread().isInterrupted()).doOnNext(x -> Thread.currentThread().interrupt());
        for (int round = 0; round <= 2 * Runtime.getRuntime().availableProcessors(); round++) {
            assertEquals(false, interrupts.block());
        }
    }

    @Test
    void aTimeoutInterruptsAnEndlessSource() {
        Iterable<Integer> endless = () -> IntStream.iterate(0, x -> x).iterator();
        assertEquals(7, Flux.fromIterable(endless).filter(x -> false).timeout(TICK, Flux.just(7)).reduce(Math::max).block());
    }

    @Test
    void requestsFromManyThreadsAreAllMetInOrder() throws InterruptedException {
        Recorder recorder = record(Flux.range(0, 80_000).flatMap(Mono::just, 4, 1));
        Runnable request = () -> IntStream.range(0, 10_000).forEach(x -> recorder.subscription.request(1));
        List<Thread> threads = IntStream.range(0, 8).mapToObj(x -> new Thread(request)).toList();
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
        assertEquals("complete", recorder.signals.remove(80_000));
        assertEquals(IntStream.range(0, 80_000).boxed().toList(), recorder.signals);
    }

    @Test
    void aSubmissionPublisherIsAcceptedAsAPublisher() {
        CompletableFuture<List<Integer>> result = new CompletableFuture<>();
        try (SubmissionPublisher<Integer> publisher = new SubmissionPublisher<>()) {
            Flux.just(0).concatMap(x -> publisher).collectList().subscribe(result::complete, result::completeExceptionally);
            IntStream.range(0, 5000).forEach(publisher::submit);
        }
        assertEquals(IntStream.range(0, 5000).boxed().toList(), result.join());
    }

    @Test
    void retrySignalsCountRetries() {
        List<Long> totals = new ArrayList<>();
        Mono.error(new IOException()).retryWhen(Retry.from(s -> s.take(3).doOnNext(f -> totals.add(f.totalRetries())))).block();
        assertEquals(List.of(0L, 1L, 2L), totals);
    }

    @Test
    void aPipelineThatTurnsHotInMidStreamMovesToPrivateLinks() {
        StackWalker walker = StackWalker.getInstance(
                java.util.Set.of(StackWalker.Option.SHOW_HIDDEN_FRAMES, StackWalker.Option.RETAIN_CLASS_REFERENCE));
        List<Boolean> copied = new ArrayList<>();
        Flux<Integer> flux = Flux.range(0, 2_000_000).filter(x -> x % 1_999_999 == 0).doOnNext(x -> copied.add(
                walker.walk(frames -> frames.map(StackWalker.StackFrame::getDeclaringClass)
                        .anyMatch(type -> type.isHidden() && type.getSuperclass() == Link.class))));
        assertEquals(List.of(0, 1_999_999), flux.collectList().block());
        assertEquals(List.of(false, true), copied);
    }

    @Test
    void aSubscriptionThatIsOverOrAbandonedLetsGoOfItsSubscriber() {
        Recorder cancelled = record(Flux.never().timeout(Duration.ofHours(1)));
        Flow.Subscription kept = cancelled.subscription;
        List<WeakReference<Recorder>> subscribers = List.of(new WeakReference<>(cancelled), new WeakReference<>(record(Flux.never())));
        cancelled = null;
        kept.cancel();
        System.gc();
        subscribers.forEach(subscriber -> assertNull(subscriber.get()));
        assertTrue(((Disposable) kept).isDisposed());
    }
}
