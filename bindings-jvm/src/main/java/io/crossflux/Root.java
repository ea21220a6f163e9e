package io.crossflux;

import io.crossflux.Codes.Report;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.Flow;
import java.util.function.Consumer;

/**
 * A subscription, and the one place where its threads meet. Whoever posts to one that is resting takes it and runs it.
 * While it rests, its mailbox holds {@link #RESTING} or, if some of its inlets are, {@link #ARMED}.
 */
final class Root extends Kernel implements Flow.Subscription, Disposable {
    private static final Object RESTING = new Object();
    static final Object ARMED = new Object();
    private static final Object CLOSED = new Object();
    private static final VarHandle MAILBOX = Handles.find(MethodHandles.lookup(), Kernel.class, "mailbox", Object.class);
    /** The end of a stream sets it without a fence, which would cost a short one a third of its time. */
    private static final VarHandle CANCELLED = Handles.find(MethodHandles.lookup(), Root.class, "cancelled", boolean.class);

    /** What a subscription made from lambdas does at its end. Either may be null. */
    record Ending(Consumer<? super Throwable> onError, Runnable onComplete) {}

    /** The thread that is running it. Another thread may read a stale value, but never itself. */
    private Thread runner;
    /** The subscriber's node, whose plan has the subscriber or the consumer, and then the ending. */
    private Node node;
    private Driver driver;
    /** The armed inlet that an element went past last. */
    Inlet latest;
    /** What its subscriber's thread had, or null. A hub has no subscriber of its own. */
    Locals locals;
    private volatile boolean cancelled;

    private Root(Plan last, long pinned) {
        this.pinned = pinned;
        node = build(last, null, null);
    }

    /** Subscribes, and runs it as far as it goes without waiting. Unless it is {@code bound}, it ignores the current loop. */
    static Root start(Plan plan, Object target, Ending ending, boolean bound) {
        Root root = new Root(new Plan(Step.SUBSCRIBER, plan, isPlain(plan) ? 1 : 0, ending == null ? 0 : 1, target, ending, null), 0);
        root.demand = ending == null ? 0 : Long.MAX_VALUE;
        root.runner = Thread.currentThread();
        if (root.node.plan.a == 1 && root.finishesInPlace()) {
            root.finish(null);
            root.close();
        } else {
            root.locals = plan.step == Step.HUB ? null : Locals.capture();
            root.describe(root.node);
            root.driver = new Driver(root, bound, 0);
            Errands.finish(root.run(0), 0);
        }
        return root;
    }

    /** Runs the first batch of a plain chain without the engine, and returns whether that was the whole stream. */
    private boolean finishesInPlace() {
        greet();
        if (fault != null || isInterrupted() || demand == 0) {
            return false;
        }
        Node source = sourceOf(node);
        run(source, batch);
        return source.ended && fault == null && !isInterrupted();
    }

    /** Starts a subscription that feeds {@code inlet}. If it {@code inherits}, it lives where the session {@code parent} does. */
    Root spawn(Plan plan, Inlet inlet, boolean inherits, long parent) {
        Root child = new Root(new Plan(Step.OUTLET, plan, -1, -1, inlet, null, null), inherits ? pinned : 0);
        child.locals = locals != null ? locals : Locals.capture();
        child.describe(child.node);
        child.driver = new Driver(child, inherits, parent);
        errands().addIsland(child);
        return child;
    }

    /** Runs it, once it has been taken, until it rests or is over. Returns what is left to be done, or null. */
    Errands run(int atDepth) {
        Driver own = driver;
        while (true) {
            runner = Thread.currentThread();
            depth = atDepth;
            boolean goesOn = own.drive();
            long jobs = own.jobs;
            Errands left = errands;
            errands = null;
            if (!goesOn) {
                CANCELLED.setRelease(this, true);
                close();
            }
            boolean released = !goesOn || rest(own.armed.isEmpty() ? RESTING : ARMED);
            if (jobs != 0) {
                Native.dispatch(jobs);
            }
            if (released) {
                return left;
            }
            errands = left;
        }
    }

    /** Takes it if it is resting, and armed. */
    boolean take(int atDepth) {
        if (mailbox != ARMED || !MAILBOX.compareAndSet(this, ARMED, null)) {
            return false;
        }
        runner = Thread.currentThread();
        depth = atDepth;
        return true;
    }

    /** Lays it to rest, unless mail has come: the caller must go on running it then. */
    boolean rest(Object state) {
        runner = null;
        return MAILBOX.compareAndSet(this, null, state);
    }

    /** Leaves mail, and returns whether it was resting: the caller must run it then. */
    boolean leave(Mail mail) {
        while (true) {
            Object state = mailbox;
            if (state == CLOSED) {
                return false;
            }
            mail.next = state instanceof Mail older ? older : null;
            if (MAILBOX.compareAndSet(this, state, mail)) {
                return state != null && !(state instanceof Mail);
            }
        }
    }

    void post(Mail mail) {
        if (leave(mail)) {
            Errands.finish(run(0), 0);
        }
    }

    /** Takes the mail, oldest first, or returns null. */
    Mail takeMail() {
        Mail oldest = null;
        for (Mail mail = mailbox == null ? null : (Mail) MAILBOX.getAndSet(this, null), older; mail != null; mail = older) {
            older = mail.next;
            mail.next = oldest;
            oldest = mail;
        }
        return oldest;
    }

    /** Called by the engine when a timer fires or a job runs. */
    void wake(long token) {
        if (VirtualJob.putsOff(this, token)) {
            return;
        }
        try {
            post(new Mail(Report.TIMER, token));
        } catch (Throwable error) {
            Exceptions.reportUncaught(error);
        }
        if (Thread.currentThread() instanceof Native.OwnThread) {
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
        CANCELLED.setRelease(this, true);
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
        MAILBOX.setRelease(this, CLOSED);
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
            post(new Mail(count > 0 ? Report.DEMAND : Report.REFUSE, count));
        }
    }

    @Override
    public void cancel() {
        if (!cancelled) {
            cancelled = true;
            post(new Mail(Report.CANCEL, 0));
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
