package io.crossflux;

import java.util.Collection;
import java.util.function.Supplier;

/** Something that is running, and can be stopped. */
@FunctionalInterface
public interface Disposable {
    /** Stops it. Any thread may call this, any number of times. */
    void dispose();

    /** Whether it is known to have been stopped, or to have ended. */
    default boolean isDisposed() {
        return false;
    }

    /** Holds one at a time, or null, and disposes of that with itself. From then on it disposes of whatever it is given. */
    interface Swap extends Disposable, Supplier<Disposable> {
        /** Holds {@code next}, and disposes of the one before. Returns false if it has been disposed. */
        boolean update(Disposable next);

        /** The same, but leaves the one before running. */
        boolean replace(Disposable next);
    }

    /** Holds any number, and disposes of them with itself. From then on it disposes of whatever it is given. */
    interface Composite extends Disposable {
        /** Adds one. Returns false if it has been disposed. */
        boolean add(Disposable member);

        /** Adds each. Returns false if it has been disposed. */
        default boolean addAll(Collection<? extends Disposable> members) {
            members.forEach(this::add);
            return !isDisposed();
        }

        /** Takes one out and leaves it running. Returns whether it was there. */
        boolean remove(Disposable member);

        /** How many it holds. */
        int size();

        /** Disposes of each in turn, even if some throw. It then throws the first error, with the others suppressed. */
        @Override
        void dispose();

        @Override
        boolean isDisposed();
    }
}
