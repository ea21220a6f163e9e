package io.crossflux;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.crossflux.test.StepVerifier;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

/** Futures as the results of mappers, and the thread locals that go along with a subscription. */
class FuturesTest {
    private final List<CompletableFuture<Integer>> calls = new ArrayList<>();

    private Mono<Integer> call(Object ignored) {
        return Mono.fromFuture(() -> {
            calls.add(new CompletableFuture<>());
            return calls.get(calls.size() - 1);
        });
    }

    @Test
    void futuresRunUpToTheConcurrencyAndTheirValuesWaitForDemand() {
        StepVerifier.create(Flux.range(0, 100).flatMap(this::call, 3), 1)
                .then(() -> List.copyOf(calls).forEach(future -> future.complete(calls.indexOf(future))))
                .expectNext(0)
                .then(() -> assertEquals(4, calls.size()))
                .thenRequest(2).expectNext(1, 2)
                .then(() -> calls.get(3).complete(null))
                .then(() -> assertEquals(7, calls.size()))
                .thenCancel().verify();
        assertTrue(calls.subList(4, 7).stream().allMatch(CompletableFuture::isCancelled));
    }

    @Test
    void aFailureCancelsTheOthersAndFollowsTheValuesInHand() {
        StepVerifier.create(Flux.range(0, 3).flatMap(this::call), 0)
                .then(() -> calls.get(0).complete(7))
                .then(() -> calls.get(1).completeExceptionally(new IOException()))
                .then(() -> assertTrue(calls.get(2).isCancelled()))
                .thenRequest(1).expectNext(7).verifyError(IOException.class);
    }

    @Test
    void aFailureCanBeDelayedOrSkipped() {
        Flux<Integer> numbers = Flux.just(0, 1, 0, 2);
        StepVerifier.create(numbers.flatMapDelayError(x -> Mono.fromFuture(() -> CompletableFuture.completedFuture(6 / x)), 1, 1))
                .expectNext(6, 3).verifyError(ArithmeticException.class);
        StepVerifier.create(numbers.concatMap(x -> Mono.fromFuture(CompletableFuture.supplyAsync(() -> 6 / x))).onErrorContinue((error, x) -> {}))
                .expectNext(6, 3).verifyComplete();
    }

    @Test
    void futuresMayFinishOnManyThreadsAtOnce() {
        ExecutorService threads = Executors.newFixedThreadPool(4);
        Flux<Long> values = Flux.range(0, 50_000).flatMap(x -> Mono.fromFuture(CompletableFuture.supplyAsync(() -> (long) x, threads)), 64);
        assertEquals(1_249_975_000L, values.toStream(7).mapToLong(x -> x).sum());
        threads.shutdown();
    }

    @Test
    void aRegisteredThreadLocalReachesEveryCallbackAndStaysOnNoThread() {
        ThreadLocal<String> user = new ThreadLocal<>();
        Disposable registration = Hooks.propagate(user);
        List<String> seen = new ArrayList<>();
        Sinks.Many<Integer> sink = Sinks.many().multicast().onBackpressureBuffer();
        for (String name : List.of("first", "second")) {
            user.set(name);
            sink.asFlux().subscribe(x -> seen.add(user.get()));
        }
        Flux<String> moved = Flux.<String>create(producer -> producer.next(user.get()).complete()).subscribeOn(Schedulers.boundedElastic())
                .delayElements(Duration.ZERO).map(name -> name + user.get()).publishOn(Schedulers.single()).map(name -> name + user.get());
        assertEquals("second".repeat(3), moved.blockLast());
        user.set("emitter");
        List.of(1, 2, 3).forEach(sink::tryEmitNext);
        assertEquals("first second first second first second emitter", String.join(" ", seen) + " " + user.get());
        registration.dispose();
        assertNull(Mono.fromCallable(user::get).subscribeOn(Schedulers.single()).block());
    }
}
