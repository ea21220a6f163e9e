package io.crossflux;

import java.lang.ref.Reference;

/**
 * Where {@code subscribeOn} and its kin run a stream. Get one from {@link Schedulers}. The threads of one that you made
 * end when it is disposed, or when nothing refers to it any more.
 */
public final class Scheduler implements Disposable, AutoCloseable {
    final long id;
    /** 0 for a shared one. */
    private final long handle;
    private final Runnable onDispose;
    private volatile boolean disposed;

    Scheduler(int shared) {
        id = shared;
        handle = 0;
        onDispose = null;
    }

    Scheduler(long handle, Runnable onDispose) {
        id = Native.useScheduler(handle, false);
        this.handle = handle;
        this.onDispose = onDispose;
        Native.Cleaning.CLEANER.register(this, () -> Native.freeScheduler(handle));
    }

    /** Runs {@code task} here, soon. An exception from it, or a refusal, goes to the uncaught exception handler. */
    public Disposable schedule(Runnable task) {
        Check.present("schedule: task", task);
        return Mono.just(task).doOnNext(Runnable::run).subscribeOn(this).subscribe();
    }

    /**
     * Ends its threads after their current callbacks. A stream that needs it afterwards fails with a
     * {@link java.util.concurrent.RejectedExecutionException}. The shared schedulers ignore this.
     */
    @Override
    public void dispose() {
        if (handle != 0) {
            disposed = true;
            Native.useScheduler(handle, true);
            Reference.reachabilityFence(this);
        }
        if (onDispose != null) {
            onDispose.run();
        }
    }

    @Override
    public boolean isDisposed() {
        return disposed;
    }

    /** The same as {@link #dispose}. */
    @Override
    public void close() {
        dispose();
    }
}
