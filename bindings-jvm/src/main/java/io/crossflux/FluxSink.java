package io.crossflux;

import java.util.function.LongConsumer;

/**
 * What the producer of {@link Flux#create} emits through, from any thread.
 *
 * @param <T> the type of the values
 */
public interface FluxSink<T> {
    /** What becomes of an element for which there is no demand. */
    enum OverflowStrategy {
        /** The same as {@link #BUFFER}: a subscriber never gets more than it has requested. */
        IGNORE(Codes.OverflowStrategy.BUFFER),
        /** The stream fails. */
        ERROR(Codes.OverflowStrategy.ERROR),
        /** It is dropped. */
        DROP(Codes.OverflowStrategy.DROP),
        /** Only the latest is kept. */
        LATEST(Codes.OverflowStrategy.LATEST),
        /** It is kept, up to a limit. Past that, the stream fails after those that were kept. */
        BUFFER(Codes.OverflowStrategy.BUFFER);

        final int code;

        OverflowStrategy(int code) {
            this.code = code;
        }
    }

    /** Emits a value. After the end, it is dropped. */
    FluxSink<T> next(T value);

    /** Completes, after what has been emitted. */
    void complete();

    /** Fails, after what has been emitted. */
    void error(Throwable error);

    /** Whether the subscriber has cancelled. */
    boolean isCancelled();

    /** How many more elements have been requested than emitted. */
    long requestedFromDownstream();

    /** Has {@code action} called with what has been requested so far, and then with each further request. */
    FluxSink<T> onRequest(LongConsumer action);

    /** Has {@code action} called if the subscriber cancels, or has. */
    FluxSink<T> onCancel(Disposable action);

    /** Has {@code action} called once the stream is over, in whichever way. */
    FluxSink<T> onDispose(Disposable action);

    /** The same as {@link #contextView()}. */
    Context currentContext();

    /** The context that the operators downstream have written. */
    default ContextView contextView() {
        return currentContext();
    }
}
