package io.crossflux;

import io.crossflux.Codes.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Flow;
import java.util.function.Consumer;

/**
 * A subscription, and the one place where its threads meet. Whoever posts to one that is resting takes it and runs
 * it. The lock is never held while a callback runs.
 */
final class Root extends Kernel implements Flow.Subscription, Disposable {
    /** A report from outside. {@code DEMAND} stands for a request of {@code number} more. */
    record Mail(int report, long number, int kind, Object value) {}

    /** What a subscription made from lambdas does at its end. Either may be null. */
    record Ending(Consumer<? super Throwable> onError, Runnable onComplete) {}

    /** The thread that is running it. Another thread may read a stale value, but never itself. */
    private Thread runner = Thread.currentThread();
    /** The subscriber's node, whose plan has the subscriber or the consumer, and then the ending. */
    private Node node;
    private Driver driver;
    private volatile boolean cancelled;

    // Guarded by the lock on this object.
    private boolean resting;
    private List<Mail> mail;

    private Root(Plan plan, Object target, Ending ending) {
        node = build(new Plan(Step.SUBSCRIBER, plan, isPlain(plan) ? 1 : 0, ending == null ? 0 : 1, target, ending, null), null);
        demand = ending == null ? 0 : Long.MAX_VALUE;
    }

    /** Subscribes, and runs the subscription as far as it goes without waiting. */
    static Root start(Plan plan, Object target, Ending ending, boolean blocking) {
        Root root = new Root(plan, target, ending);
        if (root.node.plan.a == 1 && root.finishesInPlace()) {
            root.finish(null);
            root.close();
        } else {
            root.describe(root.node);
            root.driver = new Driver(root, blocking);
            root.run();
        }
        return root;
    }

    /** Runs the first batch of a plain chain without the engine, and returns whether that was the whole stream. */
    private boolean finishesInPlace() {
        greet();
        if (fault != null || interrupted || demand == 0) {
            return false;
        }
        Node source = sourceOf(node);
        run(source, batch);
        return source.ended && fault == null && !interrupted;
    }

    private void run() {
        while (driver.drive()) {
            runner = null;
            synchronized (this) {
                if (mail == null) {
                    resting = true;
                    return;
                }
            }
            runner = Thread.currentThread();
        }
        cancelled = true;
        close();
    }

    void post(int report, long number, int kind, Object value) {
        synchronized (this) {
            if (node == null) {
                return;
            }
            if (mail == null) {
                mail = new ArrayList<>(2);
            }
            mail.add(new Mail(report, number, kind, value));
            if (!resting) {
                interrupted = true;
                return;
            }
            resting = false;
        }
        runner = Thread.currentThread();
        run();
    }

    /** Takes the mail, oldest first, or returns null. */
    synchronized List<Mail> takeMail() {
        List<Mail> taken = mail;
        mail = null;
        if (interrupted) {
            interrupted = false;
        }
        return taken;
    }

    /** Called by the engine when a timer fires. */
    private void wake(long token) {
        try {
            post(Report.TIMER, token, 0, null);
        } catch (Throwable error) {
            Exceptions.reportUncaught(error);
        }
        if (Thread.currentThread() instanceof Native.LoopThread) {
            // One stream's interrupt must not fail the next on this thread.
            Thread.interrupted();
        }
    }

    void greet() {
        try {
            if (node.plan.y == null) {
                ((Flow.Subscriber<?>) node.plan.x).onSubscribe(this);
            }
        } catch (Throwable error) {
            threw(node, error, null);
        }
    }

    /** Signals the end: an error or, for null, completion. */
    void finish(Throwable error) {
        cancelled = true;
        try {
            if (!(node.plan.y instanceof Ending ending)) {
                Flow.Subscriber<?> subscriber = (Flow.Subscriber<?>) node.plan.x;
                if (error == null) {
                    subscriber.onComplete();
                } else {
                    subscriber.onError(error);
                }
            } else if (error != null && ending.onError == null) {
                Exceptions.reportUncaught(error);
            } else if (error != null) {
                ending.onError.accept(error);
            } else if (ending.onComplete != null) {
                ending.onComplete.run();
            }
        } catch (Throwable thrown) {
            Exceptions.reportUncaught(thrown);
        }
    }

    /** Rule 3.13: a subscription that is kept must not keep its subscriber alive. Nobody will run it again. */
    private void close() {
        runner = null;
        node = null;
        nodes = null;
        driver = null;
    }

    @Override
    public void request(long count) {
        if (count > 0 && runner == Thread.currentThread()) {
            addDemand(count);
        } else {
            post(count > 0 ? Report.DEMAND : Report.REFUSE, count, 0, null);
        }
    }

    @Override
    public void cancel() {
        if (!cancelled) {
            cancelled = true;
            post(Report.CANCEL, 0, 0, null);
        }
    }

    @Override
    public void dispose() {
        cancel();
    }

    @Override
    public boolean isDisposed() {
        return cancelled;
    }
}
