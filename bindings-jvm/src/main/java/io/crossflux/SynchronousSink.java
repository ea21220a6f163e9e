package io.crossflux;

/**
 * What the callback of {@code handle} or {@code generate} answers through. It works only during that call.
 *
 * @param <T> the type of the values
 */
public interface SynchronousSink<T> {
    /** Emits a value. It may be called once for each element. */
    void next(T value);

    /** Completes the stream after the value, if there is one. */
    void complete();

    /** Fails the stream after the value, if there is one. */
    void error(Throwable error);

    /** The same as {@link #contextView()}. */
    Context currentContext();

    /** The context that the operators downstream have written. */
    default ContextView contextView() {
        return currentContext();
    }
}
