package io.crossflux;

import java.lang.ref.Reference;
import java.time.Duration;

/** A loop whose time moves only when a test says so. Each test has its own, so tests can run in parallel. */
public final class VirtualClock {
    private final long handle = Native.newClock();

    /** Makes a clock that reads zero. */
    public VirtualClock() {
        long clock = handle;
        Native.Cleaning.CLEANER.register(this, () -> Native.freeClock(clock));
    }

    /** Runs {@code body}. The subscriptions that it makes have their timers on this clock. */
    public void run(Runnable body) {
        use(-1, Check.present("run: body", body));
    }

    /** The time since the clock was made. */
    public Duration now() {
        return Duration.ofNanos(use(-1, null));
    }

    /** Moves the clock on, and fires each timer on this thread with the clock at its deadline. */
    public void advance(Duration duration) {
        use(Check.duration("advance: duration", duration), null);
    }

    private long use(long nanoseconds, Runnable body) {
        try {
            return Native.advanceClock(handle, nanoseconds, body);
        } finally {
            Reference.reachabilityFence(this);
        }
    }
}
