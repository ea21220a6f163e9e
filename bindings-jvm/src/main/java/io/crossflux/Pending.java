package io.crossflux;

import io.crossflux.Codes.Control;
import io.crossflux.Codes.MailKind;
import io.crossflux.Codes.Report;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** The futures that one flatten link waits for. Any thread may finish one; all else is for the thread that runs the link. */
final class Pending {
    /** What {@code fromFuture} was given. */
    record Work(Supplier<? extends CompletionStage<?>> start, boolean suppressCancel) {}

    private static final VarHandle FINISHED = Handles.find(MethodHandles.lookup(), Pending.class, "finished", Call.class);

    private final class Call implements BiFunction<Object, Throwable, Void> {
        /** What a cancel goes to, or null. */
        Future<?> future;
        /** Its place among those that are running. */
        int key;
        Call next;
        Object value;
        Throwable error;

        @Override
        public Void apply(Object result, Throwable failure) {
            value = result;
            error = failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
            Call older;
            do {
                next = older = finished;
            } while (!FINISHED.compareAndSet(Pending.this, older, this));
            if (older == null && !cancelled) {
                address.post(MailKind.BELL, null);
            }
            return null;
        }
    }

    private final Node node;
    private final Address address;
    private final Table<Call> running = new Table<>();
    /** The newest first. */
    private volatile Call finished;
    private volatile boolean cancelled;
    private final ArrayDeque<Object> values = new ArrayDeque<>();
    private final ArrayDeque<Throwable> errors = new ArrayDeque<>(1);
    /** How many have been launched and not yet reported as drained, and how many of those gave nothing or were cancelled. */
    private int awaited;
    private int empty;

    private Pending(Node node, Kernel kernel) {
        this.node = node;
        address = new Address((Root) kernel, Address.ofLink(node));
    }

    /** Starts a future for the link of {@code node}, and returns whether the kernel may go on. */
    static boolean launch(Node node, Work work, boolean inPlace, Link next, Kernel kernel) {
        CompletionStage<?> stage;
        try {
            stage = Check.present("fromFuture: the result of supplier", work.start.get());
        } catch (Throwable error) {
            stage = CompletableFuture.failedStage(Exceptions.unwrap(error));
        }
        // A subclass may refuse to say.
        CompletableFuture<?> plain = stage.getClass() == CompletableFuture.class ? (CompletableFuture<?>) stage : null;
        if (inPlace && plain != null && plain.isDone() && !plain.isCompletedExceptionally()) {
            Object value = plain.join();
            return value == null || next.push(value, kernel);
        }
        if (node.state == null) {
            node.state = new Pending(node, kernel);
        }
        return ((Pending) node.state).add(stage, work.suppressCancel, kernel);
    }

    private boolean add(CompletionStage<?> stage, boolean suppressCancel, Kernel kernel) {
        Call call = new Call();
        call.future = !suppressCancel && stage instanceof Future<?> future ? future : null;
        call.key = running.add(call);
        kernel.report(Report.LAUNCHED).report(node.id).report(1);
        try {
            stage.handle(call);
        } catch (Throwable error) {
            call.apply(null, error);
        }
        // The stage counts the gate down to its concurrency only once it knows of one.
        return ++awaited > 1;
    }

    /** Pushes up to {@code max} values, and then throws one error. It leaves the number of outcomes taken in {@code position}. */
    boolean drain(int max, Link next, Kernel kernel) {
        collect();
        int taken = 0;
        boolean go = true;
        for (; go && taken < max && !values.isEmpty(); taken++) {
            go = next.push(values.poll(), kernel) && !kernel.isInterrupted();
        }
        if (go && !errors.isEmpty()) {
            go = kernel.threw(node, errors.poll(), null);
            taken++;
        }
        if (!errors.isEmpty()) {
            kernel.reportMail(address.token, MailKind.BELL, -1, 0, 0);
        }
        node.position = taken + empty;
        node.ended = values.isEmpty();
        awaited -= node.position;
        empty = 0;
        return go;
    }

    private void collect() {
        Call oldest = null;
        for (Call call = cancelled ? null : (Call) FINISHED.getAndSet(this, null), older; call != null; call = older) {
            older = call.next;
            call.next = oldest;
            oldest = call;
        }
        for (Call call = oldest; call != null; call = call.next) {
            running.take(call.key);
            if (call.error != null) {
                errors.add(call.error);
            } else if (call.value != null) {
                values.add(call.value);
            } else {
                empty++;
            }
        }
    }

    /** Gives up a value, or else cancels those that are running. */
    Object control(int control) {
        if (control == Control.SHED) {
            return values.poll();
        }
        collect();
        cancelled = true;
        empty = awaited - values.size() - errors.size();
        running.takeAll(call -> cancel(call.future));
        return null;
    }

    private static void cancel(Future<?> future) {
        try {
            if (future != null) {
                future.cancel(true);
            }
        } catch (UnsupportedOperationException ignored) {
            // A minimal stage is a future by its class alone.
        } catch (Throwable error) {
            Exceptions.reportUncaught(error);
        }
    }
}
