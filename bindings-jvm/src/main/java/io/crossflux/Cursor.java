package io.crossflux;

import io.crossflux.Codes.LinkKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.RandomAccess;
import java.util.function.Supplier;

/** Where a kernel starts. A cursor has no state of its own, and is copied under the same rules as a {@link Link}. */
abstract class Cursor {
    private static final Cursor VALUE = new Value();
    private static final Cursor CALL = new Call();
    private static final Cursor RANGE = new Range();
    private static final Cursor ITERATE = new Iterate();
    private static final Cursor RESULT = new Result();
    private static final Cursor RECEIVE = new Receive();
    private static final Cursor SETTLED = new Settled();
    private static final Cursor DRAIN = new Drain();

    /** Pushes up to {@code max} elements, and returns whether the kernel may go on. It sets {@code ended} when it knows. */
    abstract boolean run(Node node, int max, Link next, Kernel kernel);

    static Cursor of(Node node) {
        return switch (node.kind) {
            case LinkKind.VALUE -> VALUE;
            case LinkKind.CALL -> CALL;
            case LinkKind.RANGE -> RANGE;
            case LinkKind.ITERATE -> ITERATE;
            case LinkKind.FOLD, LinkKind.COLLECT -> RESULT;
            case LinkKind.INLET -> RECEIVE;
            case LinkKind.FLATTEN -> SETTLED;
            default -> DRAIN;
        };
    }

    static final class Value extends Cursor {
        @Override
        boolean run(Node node, int max, Link next, Kernel kernel) {
            if (node.ended || max == 0) {
                return true;
            }
            node.ended = true;
            return next.push(node.plan.x, kernel);
        }
    }

    static final class Call extends Cursor {
        @Override
        boolean run(Node node, int max, Link next, Kernel kernel) {
            if (node.ended || max == 0) {
                return true;
            }
            Object result = ((Supplier<?>) node.plan.x).get();
            node.ended = true;
            return result == null || next.push(result, kernel);
        }
    }

    static final class Range extends Cursor {
        @Override
        boolean run(Node node, int max, Link next, Kernel kernel) {
            int start = (int) node.plan.a;
            int limit = (int) Math.min((long) node.position + max, node.plan.b);
            int position = node.position;
            boolean go = true;
            while (go && position < limit) {
                go = next.push(start + position++, kernel) && !kernel.isInterrupted();
            }
            node.position = position;
            node.ended = position == node.plan.b;
            return go;
        }
    }

    static final class Iterate extends Cursor {
        @Override
        boolean run(Node node, int max, Link next, Kernel kernel) {
            if (node.state == null) {
                node.state = ((Iterable<?>) node.plan.x).iterator();
            }
            Iterator<?> iterator = (Iterator<?>) node.state;
            for (int taken = 0; iterator.hasNext(); taken++) {
                if (taken == max) {
                    node.position = max;
                    return true;
                }
                if (!next.push(node.present(iterator.next()), kernel) || kernel.isInterrupted()) {
                    node.ended = node.plan.x instanceof RandomAccess && !iterator.hasNext();
                    return false;
                }
            }
            node.ended = true;
            return true;
        }
    }

    /** Gives what a fold or a collect has accumulated. */
    static final class Result extends Cursor {
        @Override
        boolean run(Node node, int max, Link next, Kernel kernel) {
            node.ended = max > 0 || node.state == null;
            if (max == 0 || node.state == null) {
                return true;
            }
            Object result = node.state;
            node.state = new ArrayList<>();
            return next.push(result, kernel);
        }
    }

    /** Empties an inlet, and leaves the number taken in {@code position}. It has ended if it is empty for now. */
    static final class Receive extends Cursor {
        @Override
        boolean run(Node node, int max, Link next, Kernel kernel) {
            Inlet inlet = (Inlet) node.state;
            ArrayDeque<Object> front = inlet.front;
            boolean counts = inlet.isLimited();
            boolean go = true;
            int taken = 0;
            for (; !(front.isEmpty() && (front = inlet.collect(false)).isEmpty()) && go && taken < max; taken++) {
                if (counts) {
                    inlet.oneLeft();
                }
                go = next.push(front.poll(), kernel) && !kernel.isInterrupted();
            }
            node.position = taken;
            node.ended = front.isEmpty();
            return go;
        }
    }

    /** Gives the outcomes of a flatten link's futures. A late bell may be for a node that has had none. */
    static final class Settled extends Cursor {
        @Override
        boolean run(Node node, int max, Link next, Kernel kernel) {
            node.ended = true;
            return node.state == null || ((Pending) node.state).drain(max, next, kernel);
        }
    }

    /** Empties a gate's queue, or pairs off a join's two, and leaves the number taken in {@code position}. */
    static final class Drain extends Cursor {
        @Override
        boolean run(Node node, int max, Link next, Kernel kernel) {
            boolean go = true;
            for (node.position = 0; go && node.position < max; node.position++) {
                go = node.kind == LinkKind.JOIN ? node.link.push(null, kernel) : next.push(node.queue().poll(), kernel);
                go &= !kernel.isInterrupted();
            }
            return go;
        }
    }
}
