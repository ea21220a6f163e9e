package io.crossflux;

import io.crossflux.Codes.LinkKind;
import io.crossflux.Codes.Report;
import java.util.ArrayList;
import java.util.Arrays;

/** Builds a subscription's links, runs them, and gathers what they have to tell the engine. */
abstract class Kernel {
    /** The most links that call one another, and the most nodes that are described at once. */
    private static final int KERNEL_LENGTH = 48;
    /** The longest chain that runs before the engine knows of it. */
    private static final int IN_PLACE_LENGTH = 16;
    private static final long[] NO_REPORTS = {};

    /** With no error, a filter has refused the element. */
    record Fault(Node node, Throwable error, Object element) {}

    /** How many elements the subscriber is owed. */
    long demand;
    /** While it runs: the mail that is waiting, or null. This is the only field that other threads touch. */
    volatile Object mailbox;
    /** How many subscriptions are running beneath this one on the thread's stack, and what it leaves to be done. */
    int depth;
    Errands errands;
    /** The scheduler of a {@code subscribeOn} downstream of what is being built, or 0. */
    long pinned;
    /** Some step wants the elements that are dropped upstream of it. */
    boolean discards;
    /** The most elements that a chain takes from its source while it runs in place. */
    int batch = Native.BATCH;
    Fault fault;
    /** What the engine will be told at the next step. A stream that never needs the engine has none of these. */
    long[] reports = NO_REPORTS;
    int reported;
    Table<Node> nodes;

    static boolean isPlain(Plan plan) {
        int length = 0;
        for (Plan step = plan; step != null; step = step.upstream) {
            if (!step.step.plain || ++length > IN_PLACE_LENGTH) {
                return false;
            }
        }
        return true;
    }

    /** The plan as an island of its own if it moves to a scheduler, or else if {@code fallback} is one. */
    static Plan apart(Plan plan, long fallback) {
        long scheduler = 0;
        for (Plan step = plan; scheduler == 0 && step != null && !step.step.waits; step = step.upstream) {
            scheduler = step.step.moves ? step.a : 0;
        }
        scheduler = scheduler != 0 ? scheduler : fallback;
        return scheduler == 0 ? plan : new Plan(Step.CROSS, null, scheduler, -1, plan, null, null);
    }

    final boolean isInterrupted() {
        return mailbox != null;
    }

    final Errands errands() {
        if (errands == null) {
            errands = new Errands();
        }
        return errands;
    }

    /** Mail from a link to its own stage, or from outside. */
    final void reportMail(long token, int kind, int slot, long first, long second) {
        report(Report.MAIL).report(token).report(kind).report(slot).report(first).report(second);
    }

    final void addDemand(long count) {
        long sum = demand + count;
        demand = sum < 0 ? Long.MAX_VALUE : sum;
    }

    final Kernel report(long word) {
        int at = reserve(1);
        reports[at] = word;
        return this;
    }

    /** Adds that many words to the reports, and returns where they start. */
    private int reserve(int count) {
        if (reported + count > reports.length) {
            reports = reported == 0 ? new long[56] : Arrays.copyOf(reports, 2 * reports.length);
        }
        reported += count;
        return reported - count;
    }

    final boolean threw(Node node, Throwable error, Object element) {
        if (fault == null || fault.error == null) {
            fault = new Fault(node, Exceptions.unwrap(error), element);
        } else {
            Exceptions.suppress(fault.error, Exceptions.unwrap(error));
        }
        return false;
    }

    final boolean end(Node node) {
        report(Report.ENDED).report(node.id);
        return false;
    }

    /** Builds the nodes of a plan, and returns the most downstream one. {@code context} gives theirs, unless it is null. */
    final Node build(Plan plan, Node downstream, Hook context) {
        Node top = null;
        Node previous = null;
        Node out = downstream;
        int length = 0;
        for (Plan step = plan; step != null; step = upstreamOf(step)) {
            if ((++length > KERNEL_LENGTH || out != null && out.depth >= KERNEL_LENGTH) && !isPlain(step)) {
                step = new Plan(Step.RELAY, null, -1, -1, step, null, null);
            }
            Node node = create(step, out);
            node.context = step.step == Step.SCOPE ? (Hook) step.x : previous != null ? previous.context : context;
            if (previous == null) {
                top = node;
            } else {
                previous.upstream = node;
            }
            previous = node;
            out = node.input();
        }
        return top;
    }

    /** Blocking code on a worker may not hold up a step that waits for other things too. */
    private Plan upstreamOf(Plan step) {
        if (step.step == Step.SUBSCRIBE_ON && step.a != 0) {
            pinned = step.a;
        }
        discards |= step.step == Step.ON_DISCARD;
        return step.step.waits ? apart(step.upstream, step.step.watches ? pinned : 0) : step.upstream;
    }

    /** Tells the engine of a chain. */
    final void describe(Node top) {
        if (nodes == null) {
            nodes = new Table<>();
        }
        for (Node node = top, upstream; node != null; node = upstream) {
            Plan plan = node.plan;
            node.id = nodes.add(node);
            int at = reserve(6);
            reports[at] = Report.NODE;
            reports[at + 1] = node.id;
            reports[at + 2] = plan.step.ordinal();
            reports[at + 3] = plan.step.plain ? 0 : plan.a;
            reports[at + 4] = plan.step.plain ? 0 : plan.b;
            reports[at + 5] = plan.given();
            upstream = node.upstream;
            node.upstream = null;
        }
    }

    /** Pushes from a node, and returns whether the kernel may go on. */
    final boolean run(Node node, int max) {
        try {
            Cursor cursor = node.cursor != null ? node.cursor : Copies.tunedCursor(node, max);
            return cursor.run(node, max, node.next, this);
        } catch (Throwable error) {
            // Links catch what their callbacks throw, so this came from the source.
            node.ended = false;
            return threw(node, error, null);
        }
    }

    static Node sourceOf(Node top) {
        Node source = top;
        while (source.upstream != null) {
            source = source.upstream;
        }
        return source;
    }

    /** Runs an inner publisher in place if it may, and parks it if it has to stop. */
    final boolean flatten(Node node, Plan plan, boolean inPlace) {
        if (inPlace && plan.step == Step.EMPTY) {
            return true;
        }
        Node top = null;
        if (inPlace && isPlain(plan)) {
            top = build(plan, node.out, node.context);
            Node source = sourceOf(top);
            boolean go = run(source, batch);
            if (source.ended && (go || fault == null)) {
                return go;
            }
        }
        Node inner = create(new Plan(Step.INNER, null, node.plan.a, node.plan.b, null, null, null), node.out);
        inner.upstream = top != null ? top : build(apart(plan, 0), inner, node.context);
        for (Node out = inner; top != null; out = top, top = top.upstream) {
            top.reconnect(out);
        }
        report(Report.PARKED).report(node.id);
        describe(inner);
        return false;
    }

    /** The node that takes the elements of an input. A second input gets a gate when it is first needed. */
    static Node input(Node node, int input) {
        if (input == 0) {
            return node.input();
        }
        if (node.side == null) {
            node.side = gate(node, null);
        }
        return node.side;
    }

    private static Node create(Plan plan, Node out) {
        Node node = new Node(plan, plan.step.link, out);
        if (node.kind > LinkKind.GATE) {
            prepare(node);
        }
        return node;
    }

    /** Gives a node the state that its link starts with. */
    private static void prepare(Node node) {
        switch (node.kind) {
            case LinkKind.HANDLE -> node.state = new Sink(node);
            case LinkKind.FOLD -> node.state = node.plan.y;
            case LinkKind.COLLECT -> node.state = new ArrayList<>();
            case LinkKind.FANOUT -> node.state = new Fanout();
            case LinkKind.ROUTE, LinkKind.SPLIT -> node.state = new Route();
            case LinkKind.JOIN -> {
                node.main = gate(node, node);
                node.side = gate(node, node);
            }
            default -> { }
        }
    }

    private static Node gate(Node owner, Node out) {
        return new Node(owner.plan, LinkKind.GATE, out);
    }
}
