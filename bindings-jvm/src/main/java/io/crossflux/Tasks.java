package io.crossflux;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** The tasks of a scheduler or of a worker that have not ended. Each is a subscription. */
final class Tasks implements Scheduler.Worker {
    /** Makes a stream that runs a task in the right place, and completes. */
    private final Function<Runnable, Flux<?>> runner;
    private final boolean hasTimers;
    private final Set<Disposable> running = ConcurrentHashMap.newKeySet();
    private volatile boolean disposed;

    Tasks(Function<Runnable, Flux<?>> runner, boolean hasTimers) {
        this.runner = runner;
        this.hasTimers = hasTimers;
    }

    /** Makes a worker: one subscription on the scheduler, which reads the tasks from a sink. It ends with {@code this}. */
    Tasks worker(Scheduler scheduler) {
        Sinks.Many<Runnable> queue = Sinks.many().unicast().onBackpressureBuffer();
        Tasks worker = new Tasks(task -> Flux.create(done -> queue.emitNext(() -> {
            if (!done.isCancelled()) {
                task.run();
                done.complete();
            }
        })), hasTimers);
        if (disposed) {
            worker.dispose();
        } else {
            worker.running.add(start(queue.asFlux().publishOn(scheduler).doOnNext(Runnable::run).doFinally(signal -> worker.dispose())));
        }
        return worker;
    }

    @Override
    public Disposable schedule(Runnable task) {
        return start(run(task));
    }

    @Override
    public Disposable schedule(Runnable task, long delay, TimeUnit unit) {
        Flux<?> run = run(task);
        return start(Mono.delay(duration(delay, unit)).flatMapMany(tick -> run));
    }

    @Override
    public Disposable schedulePeriodically(Runnable task, long initialDelay, long period, TimeUnit unit) {
        Flux<?> run = run(task);
        return start(Flux.interval(duration(initialDelay, unit), duration(period, unit)).concatMap(tick -> run));
    }

    private Flux<?> run(Runnable task) {
        Check.present("schedule: task", task);
        return runner.apply(() -> Exceptions.guard(task));
    }

    private Duration duration(long amount, TimeUnit unit) {
        if (!hasTimers) {
            throw Exceptions.failWithRejectedNotTimeCapable();
        }
        return Duration.ofNanos(Check.present("schedule: unit", unit).toNanos(Math.max(amount, 0)));
    }

    private Disposable start(Flux<?> stream) {
        if (disposed) {
            throw Exceptions.failWithRejected("schedule: the scheduler or the worker has been disposed");
        }
        Disposable.Swap task = Disposables.swap();
        running.add(task);
        Disposable subscription = stream.doFinally(signal -> running.remove(task)).subscribe(null, error -> {
            // A refusal that comes of disposing is no fault.
            if (!disposed) {
                Exceptions.reportUncaught(error);
            }
        });
        task.replace(subscription);
        if (disposed) {
            task.dispose();
        }
        return subscription;
    }

    /** Stops every task, and goes on accepting others. */
    void clear() {
        running.forEach(Disposable::dispose);
    }

    @Override
    public void dispose() {
        disposed = true;
        clear();
    }

    @Override
    public boolean isDisposed() {
        return disposed;
    }
}
