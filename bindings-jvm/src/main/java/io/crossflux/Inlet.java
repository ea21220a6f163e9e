package io.crossflux;

import io.crossflux.Codes.EmitResult;
import io.crossflux.Codes.MailKind;
import io.crossflux.Codes.Report;
import io.crossflux.Codes.Setting;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayDeque;

/**
 * How elements enter a subscription from outside.
 *
 * <p>While the subscription rests and is armed here, an element goes straight through it. Otherwise it is queued, and
 * the one that finds the queue empty rings a bell, which is mail.
 */
final class Inlet extends Address {
    /** What {@link #offer} returns for an element that it took, when it is not ready for another. */
    static final int STALLED = -1;

    private static final VarHandle LEFT = Handles.find(MethodHandles.lookup(), Inlet.class, "left", long.class);
    private static final VarHandle PASSED = Handles.find(MethodHandles.lookup(), Inlet.class, "passed", long.class);

    final Node node;
    /** What its producer uses, if that is the user's. */
    Emitter<?> emitter;
    volatile long readers;

    // These change under the lock on this object.
    private ArrayDeque<Object> queue = new ArrayDeque<>(2);
    private long added;
    private volatile boolean rung;
    private volatile int refusal;

    // Only the thread that has the subscription writes these.
    /** The oldest elements, which are taken from the queue all at once. */
    ArrayDeque<Object> front = new ArrayDeque<>(2);
    private volatile long limit = Long.MAX_VALUE;
    private volatile long granted;
    private long left;
    private long passed;
    private volatile long dropped;
    /** How many have gone past since it was armed, how many may, which is 0 unless it is, and the only thread that may push them. */
    private int pushed;
    private int most;
    private Thread pusher;

    Inlet(Root root, Node node) {
        super(root, 0);
        this.node = node;
    }

    Inlet at(long address) {
        if (token == 0) {
            token = address;
        }
        return this;
    }

    /** Hands an element over, for a link of {@code from} or, with null, for a user. Returns an {@code EmitResult} or {@link #STALLED}. */
    int offer(Object value, Kernel from) {
        int depth = from == null ? 0 : from.depth + 1;
        // While elements are queued, the root is busy on another core, and so is slow to read.
        if (rung || refusal != EmitResult.OK || depth > Errands.MOST_NESTED || !root.take(depth)) {
            return put(value, from, depth);
        }
        if (most == 0 || pusher != null && pusher != Thread.currentThread()) {
            int result = put(value, from, depth);
            Errands.finish(root.run(depth), depth);
            return result;
        }
        if (root.latest != this) {
            root.latest = this;
        }
        PASSED.setOpaque(this, passed + 1);
        Locals outer = Locals.enter(root.locals);
        boolean go = node.next.push(value, root);
        Locals.restore(outer);
        if (++pushed < most && go && root.errands == null && root.rest(Root.ARMED)) {
            return EmitResult.OK;
        }
        if (!go && from != null) {
            root.reportMail(token, MailKind.BELL, -1, 0, 0);
        }
        Errands.finish(root.run(depth), depth);
        return go ? EmitResult.OK : STALLED;
    }

    private int put(Object value, Kernel from, int depth) {
        long length;
        boolean rings;
        synchronized (this) {
            length = isLimited() ? added - (long) LEFT.getOpaque(this) : 0;
            if (refusal != EmitResult.OK || length >= limit) {
                return refusal != EmitResult.OK ? refusal : EmitResult.FAIL_OVERFLOW;
            }
            queue.add(value);
            added++;
            rings = !rung;
            if (rings) {
                rung = true;
            }
        }
        if (rings && depth > Errands.MOST_NESTED) {
            leave(MailKind.BELL, null, 0, 0, from.errands());
        } else if (rings && root.leave(new Mail(token, MailKind.BELL, null, 0, 0))) {
            Errands.finish(root.run(depth), depth);
        }
        return length + 1 < limit ? EmitResult.OK : STALLED;
    }

    /** Sends its end, after {@code last} unless that is null, and returns an {@code EmitResult}. */
    int end(int kind, Object last, Throwable error) {
        synchronized (this) {
            if (isOver()) {
                return refusal;
            }
            refusal = EmitResult.FAIL_TERMINATED;
            if (last != null) {
                queue.add(last);
                added++;
            }
        }
        post(kind, error);
        return EmitResult.OK;
    }

    int refusal() {
        return refusal;
    }

    boolean isOver() {
        return refusal == EmitResult.FAIL_TERMINATED || refusal == EmitResult.FAIL_CANCELLED;
    }

    boolean isLimited() {
        return limit != Long.MAX_VALUE;
    }

    /** How many more elements have been requested than emitted. */
    synchronized long requested() {
        long emitted = (long) PASSED.getOpaque(this) + added - dropped;
        return refusal != EmitResult.OK ? 0 : granted == Long.MAX_VALUE ? granted : Math.max(0, granted - emitted);
    }

    void set(int setting, long value) {
        switch (setting) {
            case Setting.LIMIT -> limit = value;
            case Setting.GRANTED -> granted = value;
            case Setting.READERS -> readers = value;
            default -> refuse((int) value);
        }
    }

    /** A producer may keep a cancelled inlet, but not what is in it. */
    private synchronized void refuse(int given) {
        refusal = isOver() ? refusal : given;
        if (given == EmitResult.FAIL_CANCELLED) {
            queue.clear();
            front.clear();
        }
    }

    void arm(int max, boolean here) {
        pushed = 0;
        most = max;
        pusher = here ? Thread.currentThread() : null;
        if (node.cursor == null) {
            Copies.tunedCursor(node, max);
        }
    }

    void disarm() {
        most = 0;
        if (pushed > 0) {
            node.position = pushed;
            root.report(Report.PASSED).report(node.id).report(pushed);
        }
    }

    /** Moves the queue to the end of the front. The next element rings if that is empty, or if it {@code listens} all the same. */
    synchronized ArrayDeque<Object> collect(boolean listens) {
        if (front.isEmpty()) {
            ArrayDeque<Object> empty = front;
            front = queue;
            queue = empty;
        } else {
            front.addAll(queue);
            queue.clear();
        }
        if (rung && (listens || front.isEmpty())) {
            rung = false;
        }
        return front;
    }

    /** Notes that one of the front's elements has left, which makes room for another. */
    void oneLeft() {
        LEFT.setOpaque(this, left + 1);
    }

    /** Takes the oldest element if there are more than {@code keep}, or returns null. */
    Object shed(long keep) {
        if (collect(true).size() <= keep) {
            return null;
        }
        dropped = dropped + 1;
        oneLeft();
        return front.poll();
    }

    /** Drops the oldest elements beyond {@code keep}, and returns whether it is empty. */
    boolean trim(long keep) {
        for (collect(true); front.size() > keep; dropped = dropped + 1) {
            front.poll();
            oneLeft();
        }
        return front.isEmpty();
    }
}
