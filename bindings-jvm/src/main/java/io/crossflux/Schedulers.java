package io.crossflux;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Where to get a {@link Scheduler}. The library's own threads are daemons: for others, give a {@link ThreadFactory}. */
public final class Schedulers {
    /** How many loops {@link #parallel} has. */
    public static final int DEFAULT_POOL_SIZE = Runtime.getRuntime().availableProcessors();
    /** The most threads that {@link #boundedElastic} has. */
    public static final int DEFAULT_BOUNDED_ELASTIC_SIZE = 10 * DEFAULT_POOL_SIZE;
    /** The most tasks that may wait for them. */
    public static final int DEFAULT_BOUNDED_ELASTIC_QUEUESIZE = 100_000;

    private static final Scheduler IMMEDIATE = new Scheduler(0);
    private static final Scheduler SINGLE = new Scheduler(1);
    private static final Scheduler PARALLEL = new Scheduler(2);
    private static final Scheduler BOUNDED_ELASTIC = new Scheduler(3);

    /** A job that is with an executor. It is finished once, whatever the executor does with it. */
    private record Job(AtomicLong handle) {
        void finish(String rejection) {
            long job = handle.getAndSet(0);
            if (job != 0 && rejection == null && Thread.currentThread().isVirtual()) {
                VirtualJob.run(job);
            } else if (job != 0) {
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

    /** The same, whatever {@code daemon} is. */
    public static Scheduler newSingle(String name, boolean daemon) {
        return newSingle(name);
    }

    /** Makes a scheduler of one thread from {@code factory}. */
    public static Scheduler newSingle(ThreadFactory factory) {
        return newParallel(1, factory);
    }

    /** Makes a scheduler of one worker of {@code original}. Disposing of it leaves the original alone. */
    public static Scheduler single(Scheduler original) {
        Scheduler.Worker worker = Check.present("single: original", original).createWorker();
        return adapt(worker::schedule, worker::dispose);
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

    /** The same, whatever {@code daemon} is. */
    public static Scheduler newParallel(String name, int parallelism, boolean daemon) {
        return newParallel(name, parallelism);
    }

    /** Makes a scheduler of {@code parallelism} threads from {@code factory}. */
    public static Scheduler newParallel(int parallelism, ThreadFactory factory) {
        Check.size("newParallel: parallelism", parallelism);
        return fromExecutorService(Executors.newFixedThreadPool(parallelism, Check.present("factory", factory)));
    }

    /** Makes a pool for blocking calls. A stream that finds every thread busy and the queue full fails. */
    public static Scheduler newBoundedElastic(int threadCap, int queuedTaskCap, String name) {
        Check.size("newBoundedElastic: threadCap", threadCap);
        Check.amount("newBoundedElastic: queuedTaskCap", queuedTaskCap);
        return new Scheduler(Native.newScheduler(Check.present("name", name), threadCap, queuedTaskCap), null);
    }

    /** The same: the pool decides when an idle thread ends, whatever {@code ttlSeconds} is. */
    public static Scheduler newBoundedElastic(int threadCap, int queuedTaskCap, String name, int ttlSeconds) {
        Check.size("newBoundedElastic: ttlSeconds", ttlSeconds);
        return newBoundedElastic(threadCap, queuedTaskCap, name);
    }

    /** The same, whatever {@code daemon} is. */
    public static Scheduler newBoundedElastic(int threadCap, int queuedTaskCap, String name, int ttlSeconds, boolean daemon) {
        return newBoundedElastic(threadCap, queuedTaskCap, name, ttlSeconds);
    }

    /** Makes such a pool of threads from {@code factory}, each of which ends when it has been idle for {@code ttlSeconds}. */
    public static Scheduler newBoundedElastic(int threadCap, int queuedTaskCap, ThreadFactory factory, int ttlSeconds) {
        Check.size("newBoundedElastic: threadCap", threadCap);
        Check.size("newBoundedElastic: queuedTaskCap", queuedTaskCap);
        Check.size("newBoundedElastic: ttlSeconds", ttlSeconds);
        ThreadPoolExecutor pool = new ThreadPoolExecutor(threadCap, threadCap, ttlSeconds, TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(queuedTaskCap), Check.present("factory", factory));
        pool.allowCoreThreadTimeOut(true);
        return fromExecutorService(pool);
    }

    /** Runs streams on an executor. Disposing of the result leaves the executor alone. */
    public static Scheduler fromExecutor(Executor executor) {
        return adapt(Check.present("fromExecutor: executor", executor), null);
    }

    /** The same: a stream's callbacks run one at a time and in order, whatever {@code trampoline} is. */
    public static Scheduler fromExecutor(Executor executor, boolean trampoline) {
        return fromExecutor(executor);
    }

    /** Runs streams on an executor. Disposing of the result shuts the executor down. */
    public static Scheduler fromExecutorService(ExecutorService executor) {
        return adapt(Check.present("fromExecutorService: executor", executor), executor::shutdown);
    }

    /** The same: the executor names its threads, whatever {@code name} is. */
    public static Scheduler fromExecutorService(ExecutorService executor, String name) {
        return fromExecutorService(executor);
    }

    /** Stops the tasks and the workers of the shared schedulers. Those stay usable, and streams on them go on. */
    public static void shutdownNow() {
        List.of(SINGLE, PARALLEL, BOUNDED_ELASTIC).forEach(shared -> shared.tasks.clear());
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
