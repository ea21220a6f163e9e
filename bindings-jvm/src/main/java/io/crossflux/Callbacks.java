package io.crossflux;

import java.util.concurrent.Flow;
import java.util.function.Consumer;

/** A subscriber made of lambdas that does its own requesting. Each but {@code onSubscribe} may be null. */
final class Callbacks<T> extends BaseSubscriber<T> {
    private final Consumer<? super T> onNext;
    private final Consumer<? super Throwable> onError;
    private final Runnable onComplete;
    private final Consumer<? super Flow.Subscription> onSubscribe;

    Callbacks(Consumer<? super T> onNext, Consumer<? super Throwable> onError, Runnable onComplete,
            Consumer<? super Flow.Subscription> onSubscribe) {
        this.onNext = onNext != null ? onNext : Stream.IGNORE;
        this.onError = onError != null ? onError : Exceptions::reportUncaught;
        this.onComplete = onComplete;
        this.onSubscribe = onSubscribe;
    }

    @Override
    protected void hookOnSubscribe(Flow.Subscription given) {
        onSubscribe.accept(given);
    }

    @Override
    protected void hookOnNext(T value) {
        onNext.accept(value);
    }

    @Override
    protected void hookOnError(Throwable error) {
        onError.accept(error);
    }

    @Override
    protected void hookOnComplete() {
        if (onComplete != null) {
            Exceptions.guard(onComplete);
        }
    }
}
