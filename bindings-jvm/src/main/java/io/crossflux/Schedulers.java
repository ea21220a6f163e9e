package io.crossflux;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicLong;

/** Where to get a {@link Scheduler}. */
public final class Schedulers {
    private static final Scheduler IMMEDIATE = new Scheduler(0);
    private static final Scheduler SINGLE = new Scheduler(1);
    private static final Scheduler PARALLEL = new Scheduler(2);
    private static final Scheduler BOUNDED_ELASTIC = new Scheduler(3);

    /** A job that is with an executor. It is finished once, whatever the executor does with it. */
    private record Job(AtomicLong handle) {
        void finish(String rejection) {
            long job = handle.getAndSet(0);
            if (job != 0) {
                Native.finishJob(job, rejection);
            }
        }
    }

    private Schedulers() {}

    /** Moves nothing: the stream stays on whichever thread signals it. */
    public static Scheduler immediate() {
        return IMMEDIATE;
    }

    /** One shared loop, for work that must not block. */
    public static Scheduler single() {
        return SINGLE;
    }

    /** One shared loop for each core, for work that must not block. Timers fire here. */
    public static Scheduler parallel() {
        return PARALLEL;
    }

    /** The shared pool for blocking calls: up to ten threads for each core, and 100,000 waiting tasks. */
    public static Scheduler boundedElastic() {
        return BOUNDED_ELASTIC;
    }

    /** Makes a scheduler of one loop. */
    public static Scheduler newSingle(String name) {
        return newParallel(name, 1);
    }

    /** Makes a scheduler of one loop for each core. */
    public static Scheduler newParallel(String name) {
        return newParallel(name, Runtime.getRuntime().availableProcessors());
    }

    /** Makes a scheduler of {@code parallelism} loops. */
    public static Scheduler newParallel(String name, int parallelism) {
        Check.size("newParallel: parallelism", parallelism);
        return new Scheduler(Native.newScheduler(Check.present("name", name), parallelism, -1), null);
    }

    /** Makes a pool for blocking calls. A stream that finds every thread busy and the queue full fails. */
    public static Scheduler newBoundedElastic(int threadCap, int queuedTaskCap, String name) {
        Check.size("newBoundedElastic: threadCap", threadCap);
        Check.amount("newBoundedElastic: queuedTaskCap", queuedTaskCap);
        return new Scheduler(Native.newScheduler(Check.present("name", name), threadCap, queuedTaskCap), null);
    }

    /** Runs streams on an executor. Disposing of the result leaves the executor alone. */
    public static Scheduler fromExecutor(Executor executor) {
        return adapt(Check.present("fromExecutor: executor", executor), null);
    }

    /** Runs streams on an executor. Disposing of the result shuts the executor down. */
    public static Scheduler fromExecutorService(ExecutorService executor) {
        return adapt(Check.present("fromExecutorService: executor", executor), executor::shutdown);
    }

    /** Whether this thread is running a loop, and so must not block. */
    public static boolean isInNonBlockingThread() {
        return Native.isDrivingLoop();
    }

    private static Scheduler adapt(Executor executor, Runnable onDispose) {
        return new Scheduler(Native.adaptExecutor(handle -> {
            Job job = new Job(new AtomicLong(handle));
            try {
                Runnable task = () -> job.finish(null);
                Native.Cleaning.CLEANER.register(task, () -> job.finish("dropped a task without running it"));
                executor.execute(task);
            } catch (Throwable error) {
                job.finish("refused a task: " + error);
            }
        }), onDispose);
    }
}
