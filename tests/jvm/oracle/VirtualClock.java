import java.io.PrintStream;
import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Hooks;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** Our virtual clock, for Project Reactor: every scheduler is one queue, which runs only in {@link #advance}. */
public final class VirtualClock implements Scheduler, Schedulers.Factory {
    /** A scenario that is endless under Reactor is stopped after reading the clock this often. */
    private static final int MOST_READINGS = 100_000;

    private record Task(long time, long serial, Runnable action, Disposable handle) {}

    private final PriorityQueue<Task> tasks = new PriorityQueue<>(Comparator.comparingLong(Task::time).thenComparingLong(Task::serial));
    private long time;
    private long serial;
    private int readings;

    VirtualClock() {
        Schedulers.setFactory(this);
        // Its log shows an error's stack trace too.
        System.setErr(new PrintStream(System.out, true) {
            @Override
            public void println(Object line) {}
        });
        Hooks.resetOnErrorDropped();
        Hooks.onErrorDropped(error -> Runner.trace("uncaught", reactor.core.Exceptions.isErrorCallbackNotImplemented(error) ? error.getCause() : error));
    }

    void run(Runnable body) {
        try {
            body.run();
        } catch (IllegalArgumentException rejected) {
            throw rejected;
        } catch (RuntimeException | Error thrown) {
            System.out.println("|0 threw " + thrown);
        }
    }

    Duration now() {
        if (++readings > MOST_READINGS) {
            throw new LinkageError("endless");
        }
        return Duration.ofNanos(time);
    }

    public void advance(Duration duration) {
        long end = time + duration.toNanos();
        for (Task task; readings <= MOST_READINGS && (task = tasks.peek()) != null && task.time <= end; ) {
            tasks.poll();
            if (!task.handle.isDisposed()) {
                time = task.time;
                readings++;
                run(task.action);
            }
        }
        time = end;
    }

    private Disposable add(Runnable action, long delay, long period, Disposable handle) {
        Runnable repeating = () -> {
            add(action, period, period, handle);
            action.run();
        };
        // What is due at once comes after the timers of this moment, as a job does on our loop.
        tasks.add(new Task(time + Math.max(0, delay), serial++ + (delay < 0 ? 1L << 40 : 0), period < 0 ? action : repeating, handle));
        return handle;
    }

    @Override public long now(TimeUnit unit) { return unit.convert(time, TimeUnit.NANOSECONDS); }
    @Override public Disposable schedule(Runnable task) { return createWorker().schedule(task); }
    @Override public Disposable schedule(Runnable task, long delay, TimeUnit unit) { return createWorker().schedule(task, delay, unit); }
    @Override public Scheduler newSingle(ThreadFactory threads) { return this; }
    @Override public Scheduler newParallel(int parallelism, ThreadFactory threads) { return this; }
    @Override public Scheduler newBoundedElastic(int most, int queued, ThreadFactory threads, int life) { return this; }

    @Override
    public Worker createWorker() {
        Disposable.Composite all = Disposables.composite();
        return new Worker() {
            private Disposable handle() {
                Disposable handle = Disposables.single();
                if (!all.add(handle)) {
                    handle.dispose();
                }
                return handle;
            }

            @Override public void dispose() { all.dispose(); }
            @Override public Disposable schedule(Runnable task) { return add(task, -1, -1, handle()); }
            @Override public Disposable schedule(Runnable task, long delay, TimeUnit unit) { return add(task, unit.toNanos(delay), -1, handle()); }

            @Override
            public Disposable schedulePeriodically(Runnable task, long delay, long period, TimeUnit unit) {
                return add(task, unit.toNanos(delay), unit.toNanos(period), handle());
            }
        };
    }
}
