package io.crossflux;

import java.time.Duration;

/** What the streams that call one service share, through {@link Flux#circuitBreaker}. */
public final class CircuitBreaker {
    final Object address;

    /** It opens after 5 failures in a row, and lets one subscription through every 30 seconds. */
    public CircuitBreaker() {
        this(5, Duration.ofSeconds(30));
    }

    /** It opens after that many {@code failures} in a row, and lets one subscription through after each {@code pause}. */
    public CircuitBreaker(int failures, Duration pause) {
        address = Recipes.newBreaker(Check.size("CircuitBreaker: failures", failures), Check.duration("CircuitBreaker: pause", pause));
    }
}
