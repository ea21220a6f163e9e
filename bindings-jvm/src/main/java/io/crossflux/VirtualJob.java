package io.crossflux;

/**
 * An executor's job on a virtual thread. A callback that blocked inside the native call which runs a job would pin the
 * carrier. So that call only says whom to wake, and each step is told whose job the thread is running.
 */
final class VirtualJob {
    private static final ThreadLocal<VirtualJob> CURRENT = new ThreadLocal<>();
    private static volatile boolean hasRun;

    private final long worker;
    private Root root;
    private long token;

    private VirtualJob(long worker) {
        this.worker = worker;
    }

    static void run(long job) {
        hasRun = true;
        VirtualJob outer = CURRENT.get();
        VirtualJob own = new VirtualJob(Native.workerOf(job));
        CURRENT.set(own);
        try {
            Native.finishJob(job, null);
            if (own.root != null) {
                own.root.wake(own.token);
            }
        } finally {
            CURRENT.set(outer);
            Native.freeWorker(own.worker);
        }
    }

    /** Takes the wake of a job that is starting, and returns whether there is one. */
    static boolean putsOff(Root root, long token) {
        VirtualJob own = hasRun ? CURRENT.get() : null;
        if (own == null || own.root != null) {
            return false;
        }
        own.root = root;
        own.token = token;
        return true;
    }

    /** The worker of this thread's job, or 0. */
    static long worker() {
        VirtualJob own = hasRun ? CURRENT.get() : null;
        return own == null ? 0 : own.worker;
    }
}
