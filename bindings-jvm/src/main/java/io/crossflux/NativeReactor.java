package io.crossflux;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** The engine's loop, which knows each task by a key. Times are in nanoseconds, and -1 stands for none. */
final class NativeReactor implements Reactor {
    static {
        Native.ensureLoaded();
    }

    private final Duration timeout;
    private final Supplier<Duration> timeSource;
    private final long handle;
    private final Scheduler scheduler;
    private final Map<Long, Runnable> tasks = new ConcurrentHashMap<>();
    private final AtomicLong keys = new AtomicLong();

    private record Task(NativeReactor reactor, long key) implements Disposable {
        @Override
        public void dispose() {
            reactor.cancel(reactor.handle, key);
            reactor.tasks.remove(key);
        }

        @Override
        public boolean isDisposed() {
            return !reactor.tasks.containsKey(key);
        }
    }

    NativeReactor(Duration timeout, Supplier<Duration> timeSource) {
        Check.duration("create: timeout", timeout);
        this.timeout = timeout;
        this.timeSource = timeSource;
        long opened = open(timeSource != null);
        handle = opened;
        scheduler = new Scheduler(schedulerOf(opened), null);
        Native.Cleaning.CLEANER.register(this, () -> free(opened));
    }

    @Override
    public <T> Promise<T> promise() {
        return promise(timeout);
    }

    @Override
    public <T> Promise<T> promise(Duration own) {
        return new SinkPromise<>(this, own);
    }

    @Override
    public Disposable deferRun(Runnable task) {
        return add(-1, Check.present("deferRun: task", task), false);
    }

    @Override
    public Disposable runTaskAfter(Duration delay, Runnable task) {
        return add(Check.duration("runTaskAfter: delay", delay), Check.present("runTaskAfter: task", task), false);
    }

    @Override
    public Disposable addRepeatingTask(Duration period, Runnable task) {
        return add(Check.duration("addRepeatingTask: period", period), Check.present("addRepeatingTask: task", task), true);
    }

    private Disposable add(long delay, Runnable task, boolean repeats) {
        long time = now();
        long key = keys.getAndIncrement();
        tasks.put(key, task);
        schedule(handle, time, key, delay, repeats);
        return new Task(this, key);
    }

    @Override
    public void process() {
        drive(() -> runReady(handle, now()));
    }

    @Override
    public void run() {
        drive(() -> {
            while (!Thread.currentThread().isInterrupted() && awaitWork(handle, now())) {
                runReady(handle, now());
            }
        });
    }

    private void drive(Runnable body) {
        String refusal = acquire(handle);
        if (refusal != null) {
            throw new IllegalStateException(refusal);
        }
        try {
            body.run();
        } finally {
            release(handle);
        }
    }

    /** Called by the engine. */
    private void fire(long key, boolean last) {
        Runnable task = last ? tasks.remove(key) : tasks.get(key);
        try {
            if (task != null) {
                task.run();
            }
        } catch (Throwable error) {
            Exceptions.reportUncaught(error);
        }
    }

    @Override
    public void stop() {
        requestStop(handle);
    }

    @Override
    public Optional<Duration> nextDeadline() {
        return Optional.of(timeLeft(handle, now())).filter(left -> left >= 0).map(Duration::ofNanos);
    }

    @Override
    public int fileno() {
        return descriptor(handle);
    }

    @Override
    public Scheduler scheduler() {
        return scheduler;
    }

    private long now() {
        return timeSource == null ? -1 : Check.duration("the time that the reactor's time source returns", timeSource.get());
    }

    private static native long open(boolean isToldTime);

    private static native void free(long agenda);

    // These are not static, so that the reactor stays reachable while they run.

    private native long schedulerOf(long agenda);

    /** With no delay, the task is due at the next process. */
    private native void schedule(long agenda, long time, long key, long delay, boolean repeats);

    private native void cancel(long agenda, long key);

    private native long timeLeft(long agenda, long time);

    private native int descriptor(long agenda);

    /** Becomes its one driver and returns null, or returns why not. */
    private native String acquire(long agenda);

    private native void release(long agenda);

    private native void requestStop(long agenda);

    /** Sleeps until there is work, or for a short while. Returns false, at once, if the run is to end. */
    private native boolean awaitWork(long agenda, long time);

    private native void runReady(long agenda, long time);
}
