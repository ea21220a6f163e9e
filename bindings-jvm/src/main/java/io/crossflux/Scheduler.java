package io.crossflux;

import java.lang.ref.Reference;
import java.util.concurrent.TimeUnit;

/**
 * Where {@code subscribeOn} and its kin run a stream. Get one from {@link Schedulers}. The threads of one that you made
 * end when it is disposed, or when nothing refers to it any more.
 */
public final class Scheduler implements Disposable, AutoCloseable {
    /** Runs tasks on a scheduler one at a time, in the order in which they fall due. Disposing of it stops them. */
    public interface Worker extends Disposable {
        /** Like {@link Scheduler#schedule(Runnable)}. */
        Disposable schedule(Runnable task);

        /** Like {@link Scheduler#schedule(Runnable, long, TimeUnit)}. */
        Disposable schedule(Runnable task, long delay, TimeUnit unit);

        /** Like {@link Scheduler#schedulePeriodically}. */
        Disposable schedulePeriodically(Runnable task, long initialDelay, long period, TimeUnit unit);
    }

    final long id;
    final Tasks tasks;
    /** 0 for a shared one. */
    private final long handle;
    private final Runnable onDispose;

    Scheduler(int shared) {
        id = shared;
        handle = 0;
        onDispose = null;
        tasks = new Tasks(this::run, shared != 0);
    }

    Scheduler(long handle, Runnable onDispose) {
        id = Native.useScheduler(handle, false);
        this.handle = handle;
        this.onDispose = onDispose;
        tasks = new Tasks(this::run, true);
        Native.Cleaning.CLEANER.register(this, () -> Native.freeScheduler(handle));
    }

    private Flux<?> run(Runnable task) {
        return Mono.just(task).doOnNext(Runnable::run).subscribeOn(this).flux();
    }

    /**
     * Runs {@code task} here, soon. An exception from it, or the refusal of a full pool, goes to the uncaught exception handler.
     *
     * @throws java.util.concurrent.RejectedExecutionException if the scheduler has been disposed
     */
    public Disposable schedule(Runnable task) {
        return tasks.schedule(task);
    }

    /** The same, after {@code delay}. {@link Schedulers#immediate} refuses this. */
    public Disposable schedule(Runnable task, long delay, TimeUnit unit) {
        return tasks.schedule(task, delay, unit);
    }

    /** The same, and then once in each {@code period}, even if it throws. Runs never overlap, and missed ones do not pile up. */
    public Disposable schedulePeriodically(Runnable task, long initialDelay, long period, TimeUnit unit) {
        return tasks.schedulePeriodically(task, initialDelay, period, unit);
    }

    /** Makes a worker. Dispose of it when it is no longer needed. */
    public Worker createWorker() {
        return tasks.worker(this);
    }

    /** {@link System#nanoTime} for nanoseconds, and otherwise the time since 1970. Virtual time does not change it. */
    public long now(TimeUnit unit) {
        return unit == TimeUnit.NANOSECONDS ? System.nanoTime() : unit.convert(System.currentTimeMillis(), TimeUnit.MILLISECONDS);
    }

    /** Throws an {@link IllegalStateException} if it has been disposed. Its threads start when they are first needed. */
    public void init() {
        if (isDisposed()) {
            throw new IllegalStateException("init: a scheduler that has been disposed cannot start again; make another");
        }
    }

    /**
     * Stops its tasks, and ends its threads after their current callbacks. A stream that needs it afterwards fails with a
     * {@link java.util.concurrent.RejectedExecutionException}. The shared schedulers ignore this.
     */
    @Override
    public void dispose() {
        if (handle != 0) {
            tasks.dispose();
            Native.useScheduler(handle, true);
            Reference.reachabilityFence(this);
        }
        if (onDispose != null) {
            onDispose.run();
        }
    }

    @Override
    public boolean isDisposed() {
        return tasks.isDisposed();
    }

    /** The same as {@link #dispose}. */
    @Override
    public void close() {
        dispose();
    }
}
