package io.crossflux;

import java.util.function.LongConsumer;

/**
 * What the producer of {@link Mono#create} gives the outcome through, from any thread. The first outcome counts.
 *
 * @param <T> the type of the value
 */
public interface MonoSink<T> {
    /** Completes with no value. */
    void success();

    /** Emits the value and completes. Null means empty. */
    void success(T value);

    /** Fails. */
    void error(Throwable error);

    /** Has {@code action} called when the value is requested. */
    MonoSink<T> onRequest(LongConsumer action);

    /** Has {@code action} called if the subscriber cancels, or has. */
    MonoSink<T> onCancel(Disposable action);

    /** Has {@code action} called once the stream is over, in whichever way. */
    MonoSink<T> onDispose(Disposable action);

    /** The same as {@link #contextView()}. */
    Context currentContext();

    /** The context that the operators downstream have written. */
    default ContextView contextView() {
        return currentContext();
    }
}
