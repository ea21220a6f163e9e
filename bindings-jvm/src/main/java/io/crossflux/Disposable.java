package io.crossflux;

/** Something that is running, and can be stopped. */
@FunctionalInterface
public interface Disposable {
    /** Stops it. Any thread may call this, any number of times. */
    void dispose();

    /** Whether it is known to have been stopped, or to have ended. */
    default boolean isDisposed() {
        return false;
    }
}
