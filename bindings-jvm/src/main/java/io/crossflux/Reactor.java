package io.crossflux;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * An event loop that you drive. Its tasks, the callbacks of its promises, and the streams that those subscribe to run on
 * the thread that calls {@link #process} or {@link #run}. Any thread may use everything else. A task that throws is
 * reported, and stops nothing.
 */
public interface Reactor {
    /** Makes one whose promises time out after 30 s. */
    static Reactor create() {
        return create(Duration.ofSeconds(30));
    }

    /** Makes one whose promises time out after {@code timeout}. */
    static Reactor create(Duration timeout) {
        return new NativeReactor(timeout, null);
    }

    /** Makes one that reads the time from {@code timeSource}, in place of the system's monotonic clock. */
    static Reactor create(Duration timeout, Supplier<Duration> timeSource) {
        return new NativeReactor(timeout, Check.present("create: timeSource", timeSource));
    }

    /** Makes a promise with the reactor's timeout. */
    <T> Promise<T> promise();

    /** Makes a promise that fails with a {@link java.util.concurrent.TimeoutException} if it is unsettled after {@code timeout}. */
    <T> Promise<T> promise(Duration timeout);

    /** A promise of all the values, in order. It fails with the first failure. */
    default <T> Promise<List<T>> all(List<? extends Promise<? extends T>> promises) {
        return SinkPromise.gather(promises, promise(), true);
    }

    /** The same, with a timeout of its own. */
    default <T> Promise<List<T>> all(List<? extends Promise<? extends T>> promises, Duration timeout) {
        return SinkPromise.gather(promises, promise(timeout), true);
    }

    /** The same, over arguments. */
    default Promise<List<Object>> all(Promise<?>... promises) {
        return all(Arrays.asList(promises));
    }

    /** The same, over arguments and with a timeout of its own. */
    default Promise<List<Object>> all(Duration timeout, Promise<?>... promises) {
        return all(Arrays.asList(promises), timeout);
    }

    /** A promise of the first value. It fails once all have failed, with the first error and the others suppressed. */
    default <T> Promise<T> any(List<? extends Promise<? extends T>> promises) {
        return SinkPromise.gather(promises, promise(), false);
    }

    /** The same, with a timeout of its own. */
    default <T> Promise<T> any(List<? extends Promise<? extends T>> promises, Duration timeout) {
        return SinkPromise.gather(promises, promise(timeout), false);
    }

    /** The same, over arguments. */
    default Promise<Object> any(Promise<?>... promises) {
        return any(Arrays.asList(promises));
    }

    /** The same, over arguments and with a timeout of its own. */
    default Promise<Object> any(Duration timeout, Promise<?>... promises) {
        return any(Arrays.asList(promises), timeout);
    }

    /** Runs {@code task} at the next {@link #process}. */
    Disposable deferRun(Runnable task);

    /** Runs {@code task} once {@code delay} has passed. */
    Disposable runTaskAfter(Duration delay, Runnable task);

    /** Runs {@code task} each {@code period}. Runs that were missed are not made up for. */
    Disposable addRepeatingTask(Duration period, Runnable task);

    /**
     * Runs what is ready now, and returns. What that makes ready waits for the next call.
     *
     * @throws IllegalStateException if the reactor is being driven already
     */
    void process();

    /**
     * Runs everything as it gets ready, until {@link #stop} or an interrupt, which stays set.
     *
     * @throws IllegalStateException if the reactor is being driven already
     */
    void run();

    /** Makes {@link #run} return once it has run what is ready. With no run under way, the next one returns. */
    void stop();

    /** How long it is until something is due: zero if it is, and nothing if no task is pending. */
    Optional<Duration> nextDeadline();

    /** A descriptor for a native loop to watch. It turns readable when {@link #process} has work, or the next deadline has moved up. */
    int fileno();

    /** The scheduler that runs streams on it. */
    Scheduler scheduler();
}
