package io.crossflux;

import java.util.function.Consumer;

/**
 * A value or an error that is still to come, from any thread. Its callbacks run on its {@link Reactor}, also those that
 * are added after it has settled.
 *
 * @param <T> the type of its value
 */
public interface Promise<T> {
    /** Gives it its value, which may be null, and returns whether it was still unsettled. */
    boolean resolve(T value);

    /** Fails it, and returns whether it was still unsettled. */
    boolean reject(Throwable error);

    /** Has {@code onValue} called with the value. If the promise fails and nobody takes the error, that is reported. */
    Promise<T> then(Consumer<? super T> onValue);

    /** Has {@code onError} called with the error. */
    Promise<T> catchError(Consumer<? super Throwable> onError);

    /** Its outcome, as a stream. That is empty if the value is null. */
    Mono<T> asMono();
}
