package io.crossflux;

import io.crossflux.Codes.LinkKind;
import io.crossflux.Codes.Mode;
import java.util.ArrayDeque;

/** The state of one step in a running subscription. Its link has none of its own, and can be swapped. */
final class Node {
    final Plan plan;
    final byte kind;
    /** The nearest node downstream that has a link. */
    Node out;
    /** The next node of its chain, until it has been described. */
    Node upstream;
    /** The engine's index, once it has been described. */
    int id;
    /** How many links an element goes through from here before something holds it. */
    byte depth;
    /** Its link, and the link after it. */
    Link link;
    Link next;
    /** Its private cursor, once its pipeline is hot. */
    Cursor cursor;

    byte mode = Mode.HOLD;
    int count;
    /** An iterator, a queue, an accumulator, a sink, an inlet, a fanout or a route. */
    Object state;
    int position;
    boolean ended;
    /** The gates of its inputs, where those are not the node itself. */
    Node main;
    Node side;

    /** Gives the context that the steps downstream have written, or is null. */
    Hook context;

    Copies.Shape shape;
    Link copy;

    Node(Plan plan, int kind, Node out) {
        this.plan = plan;
        this.kind = (byte) kind;
        connect(out);
    }

    /** Has a node that has run in place go on into another. */
    void reconnect(Node downstream) {
        shape = null;
        copy = null;
        cursor = null;
        connect(downstream);
    }

    private void connect(Node downstream) {
        if (downstream != null) {
            out = downstream;
            depth = (byte) (plan.step.holds ? 0 : downstream.depth + 1);
            next = downstream.copy != null ? downstream.copy : downstream.link;
        }
        if (kind > LinkKind.CALL) {
            link = Link.of(this, next);
        }
    }

    /** The node that takes the elements of the main input. */
    Node input() {
        return main != null ? main : kind == LinkKind.NONE ? out : this;
    }

    @SuppressWarnings("unchecked")
    ArrayDeque<Object> queue() {
        if (state == null) {
            state = new ArrayDeque<>(2);
        }
        return (ArrayDeque<Object>) state;
    }

    Context context() {
        return context == null ? Context.empty() : (Context) context.call(null, null, null);
    }

    /** Rule 2.13: the JVM has no null elements. */
    <T> T present(T result) {
        if (result == null) {
            throw new NullPointerException(plan.step.operator + ": got null where an element or a publisher must be");
        }
        return result;
    }
}
