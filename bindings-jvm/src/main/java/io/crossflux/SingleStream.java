package io.crossflux;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** What {@link Mono} has besides its operators. */
abstract class SingleStream<T> extends Stream<T> {
    SingleStream(Plan plan) {
        super(plan);
    }

    /**
     * Subscribes and waits for the value, which is null if the {@code Mono} is empty. An error is thrown, a checked
     * one {@linkplain Exceptions#propagate wrapped}. An interrupt cancels the subscription.
     *
     * @throws IllegalStateException if it would have to wait on a thread that is running a loop
     */
    public T block() {
        return Outcome.last("block", plan, null);
    }

    /**
     * Like {@link #block()}, but cancels once it has waited for {@code timeout}.
     *
     * @throws IllegalStateException then, with a {@link java.util.concurrent.TimeoutException} as its cause
     */
    public T block(Duration timeout) {
        return Outcome.last("block", plan, Check.present("block: timeout", timeout));
    }

    /** Like {@link #block()}, with an empty result in place of null. */
    public Optional<T> blockOptional() {
        return Optional.ofNullable(Outcome.last("blockOptional", plan, null));
    }

    /** Like {@link #block(Duration)}, with an empty result in place of null. */
    public Optional<T> blockOptional(Duration timeout) {
        return Optional.ofNullable(Outcome.last("blockOptional", plan, Check.present("blockOptional: timeout", timeout)));
    }

    /** Subscribes, and returns a future of the value, or of null if there is none. Cancelling it cancels the subscription. */
    public CompletableFuture<T> toFuture() {
        CompletableFuture<T> future = new CompletableFuture<>();
        Disposable subscription = subscribe(future::complete, future::completeExceptionally, () -> future.complete(null));
        future.whenComplete((value, error) -> {
            if (future.isCancelled()) {
                subscription.dispose();
            }
        });
        return future;
    }
}
