package io.crossflux;

import java.time.Duration;
import java.time.Instant;

/** What {@code timed} emits. */
record Timing<T>(T get, Duration elapsed, Duration elapsedSinceSubscription, Instant timestamp) implements Timed<T> {}
