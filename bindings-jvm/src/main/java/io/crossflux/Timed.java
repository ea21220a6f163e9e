package io.crossflux;

import java.time.Duration;
import java.time.Instant;
import java.util.function.Supplier;

/**
 * An element, and when it came.
 *
 * @param <T> the type of the element
 */
public interface Timed<T> extends Supplier<T> {
    /** The element. */
    @Override
    T get();

    /** The time since the element before it or, for the first, since the subscription. */
    Duration elapsed();

    /** The time since the subscription. */
    Duration elapsedSinceSubscription();

    /** The time by the wall clock. */
    Instant timestamp();
}
