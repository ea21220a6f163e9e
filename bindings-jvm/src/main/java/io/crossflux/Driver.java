package io.crossflux;

import io.crossflux.Codes.Control;
import io.crossflux.Codes.Keep;
import io.crossflux.Codes.LinkKind;
import io.crossflux.Codes.MailKind;
import io.crossflux.Codes.OperandKind;
import io.crossflux.Codes.Order;
import io.crossflux.Codes.Report;
import java.lang.ref.Cleaner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Flow;
import java.util.function.Function;

/** Carries out the engine's commands for one subscription, on whichever thread is running it. */
final class Driver {
    private static final SignalType[] SIGNALS = SignalType.values();

    private final Root root;
    private final long session;
    private final Table<Object> slots = new Table<>();
    /** The gates that were set for the coming run. */
    private final List<Node> gates = new ArrayList<>();
    /** Frees the session if the subscription is collected without ever ending. */
    private Cleaner.Cleanable cleanable;
    private Words words;
    /** Applies steps to the plan of the next subscription that it starts. */
    private Function<Plan, Plan> lent = Function.identity();
    /** The inlets that producers may push past while the subscription rests. */
    final List<Inlet> armed = new ArrayList<>();
    /** What to dispatch once it rests, or 0. */
    long jobs;

    Driver(Root root, boolean bound, long parent) {
        this.root = root;
        session = Native.open(bound, parent);
    }

    /** Steps until the subscription rests, and returns true, or is over. */
    boolean drive() {
        words = Words.borrow();
        Locals outer = Locals.enter(root.locals);
        try {
            disarm();
            while (true) {
                exchange();
                int at = keepBooks();
                int order = words.getInt(at);
                if (order == Order.IDLE) {
                    jobs = words.get(at + 2);
                    rest();
                    return true;
                }
                if (order == Order.DONE) {
                    jobs = words.get(at + 1);
                    close();
                    return false;
                }
                obey(order, at + 1);
            }
        } finally {
            Locals.restore(outer);
            words.giveBack();
            words = null;
        }
    }

    private void exchange() {
        Kernel.Fault fault = root.fault;
        if (fault != null) {
            root.fault = null;
            root.report(Report.THREW).report(fault.node().id).report(hold(fault.error())).report(hold(fault.element()));
        }
        for (Mail mail = root.takeMail(); mail != null; mail = mail.next) {
            read(mail);
        }
        root.report(Report.DEMAND).report(root.demand);
        words = words.withRoomFor(root.reported);
        words.fill(root.reports, root.reported);
        Native.step(session, root, VirtualJob.worker(), words.address, root.reported, words.capacity);
        root.reported = 0;
        if (words.getInt(0) == Order.ROOM) {
            words = words.withRoomFor(words.getInt(1));
            Native.step(session, root, VirtualJob.worker(), words.address, 0, words.capacity);
        }
    }

    private void read(Mail mail) {
        switch (mail.report) {
            case Report.DEMAND -> root.addDemand(mail.first);
            case Report.CANCEL -> root.report(Report.CANCEL);
            case Report.MAIL -> root.reportMail(mail.token, mail.kind, hold(mail.value), mail.first, mail.second);
            default -> root.report(mail.report).report(mail.first);
        }
    }

    private void disarm() {
        Inlet latest = root.latest;
        for (int index = 0; index < armed.size(); index++) {
            if (armed.get(index) != latest) {
                armed.get(index).disarm();
            }
        }
        if (latest != null) {
            latest.disarm();
            root.latest = null;
        }
        armed.clear();
        reportGates();
    }

    /** Carries out the bookkeeping at the start of a reply, and returns where its last command starts. */
    private int keepBooks() {
        for (int at = 0; ; at += 2) {
            switch (words.getInt(at)) {
                case Order.GATE -> {
                    Node gate = Kernel.input(node(at + 1), words.getInt(at + 2));
                    gate.mode = (byte) words.getInt(at + 3);
                    gate.count = words.getInt(at + 4);
                    gates.add(gate);
                    at += 3;
                }
                case Order.BATCH -> root.batch = words.getInt(at + 1);
                case Order.FREE -> root.nodes.take(words.getInt(at + 1));
                case Order.RELEASE -> slots.take(words.getInt(at + 1));
                case Order.LEND -> {
                    Plan step = node(at + 1).plan;
                    lent = lent.andThen(plan -> new Plan(step.step, plan, step.a, step.b, step.x, step.y, step.z));
                }
                case Order.SET -> {
                    inlet(node(at + 1)).set(words.getInt(at + 2), words.get(at + 3));
                    at += 2;
                }
                case Order.ARM -> {
                    armed.add(inlet(node(at + 1)));
                    armed.get(armed.size() - 1).arm(words.getInt(at + 2), words.get(at + 3) != 0);
                    at += 2;
                }
                default -> {
                    return at;
                }
            }
        }
    }

    private void obey(int order, int at) {
        switch (order) {
            case Order.RUN -> run(node(at), words.getInt(at + 1));
            case Order.EMIT -> {
                node(at).next.push(operand(at, 1, true), root);
                reportGates();
            }
            case Order.CALL -> call(at);
            case Order.OPEN -> {
                int input = words.getInt(at + 1);
                Plan plan = (Plan) operand(at, 2, false);
                plan = node(at).plan.step == Step.RELAY ? plan : Kernel.apart(plan, 0);
                root.describe(root.build(plan, input < 0 ? node(at).out : Kernel.input(node(at), input), node(at).context));
            }
            case Order.POST -> {
                int kind = words.getInt(at + 1);
                Object value = operand(at, 6, kind == MailKind.NEXT);
                ((Address) operand(at, 4, false)).leave(kind, value, words.get(at + 2), words.get(at + 3), root.errands());
            }
            case Order.CALL_OUTSIDE -> callOutside(at);
            case Order.CONTROL -> {
                Object result = control(node(at), words.getInt(at + 1), at);
                if (result != null) {
                    root.report(Report.RETURNED).report(hold(result));
                }
            }
            case Order.SPAWN -> {
                boolean inherits = words.get(at + 1) != 0;
                Root child = root.spawn(lent.apply((Plan) operand(at, 2, false)), (Inlet) operand(at, 4, false), inherits, session);
                lent = Function.identity();
                root.report(Report.RETURNED).report(hold(new Address(child, Address.SUBSCRIBER)));
            }
            case Order.RUN_OTHERS -> {
                if (root.errands != null) {
                    root.errands.runIslandsAbove(root.depth);
                }
            }
            case Order.THROW -> root.threw(node(at), (Throwable) node(at).plan.object(words.getInt(at + 1)), null);
            case Order.RAISE -> root.threw(node(at), Host.problem(words.getInt(at + 1), Native.message(session)), null);
            case Order.SUPPRESS -> Exceptions.suppress(error(at), error(at + 1));
            case Order.REPORT -> Exceptions.reportUncaught((Throwable) slots.take(words.getInt(at)));
            case Order.SUBSCRIBE -> root.greet();
            case Order.COMPLETE -> root.finish(null);
            case Order.FAIL -> root.finish(error(at));
            // An iterator has nothing to close, and the engine may only want another step.
            default -> { }
        }
    }

    private void run(Node node, int max) {
        root.run(node, max);
        if (node.kind == LinkKind.GATE || node.kind == LinkKind.JOIN || node.kind == LinkKind.INLET || node.kind == LinkKind.FLATTEN) {
            root.report(Report.DRAINED).report(node.position);
        }
        if (node.ended) {
            root.end(node);
        }
        reportGates();
    }

    private void reportGates() {
        for (int index = 0; index < gates.size(); index++) {
            root.report(Report.COUNT).report(gates.get(index).count);
        }
        gates.clear();
    }

    private void call(int at) {
        Node node = node(at);
        Hook hook = (Hook) node.plan.object(words.getInt(at + 1));
        try {
            Object result = hook.call(operand(at, 3, false), operand(at, 5, false), operand(at, 7, false));
            long returned = switch (words.getInt(at + 2)) {
                case Keep.VERDICT -> (Boolean) result ? 1 : 0;
                case Keep.VALUE -> hold(node.present(result));
                case Keep.PLAN -> hold(Check.publisher("", (Flow.Publisher<?>) node.present(result)));
                default -> 0;
            };
            root.report(Report.RETURNED).report(returned);
        } catch (Throwable error) {
            root.threw(node, error, null);
        }
    }

    private void callOutside(int at) {
        Hook hook = (Hook) node(at).plan.object(words.getInt(at + 1));
        Object first = operand(at, 3, false);
        Object second = operand(at, 5, false);
        Address caller = new Address(root, words.get(at + 2));
        root.errands().addCall(errands -> {
            Throwable thrown = null;
            Locals outer = Locals.enter(root.locals);
            try {
                hook.call(first, second, null);
            } catch (Throwable error) {
                thrown = Exceptions.unwrap(error);
            }
            Locals.restore(outer);
            caller.leave(MailKind.RETURN, thrown, 0, 0, errands);
        });
    }

    /** Returns what the stage is to be given, or null. */
    private Object control(Node node, int control, int at) {
        long number = words.get(at + 2);
        long keep = words.get(at + 3);
        Inlet reader = (Inlet) operand(at, 5, false);
        switch (node.kind) {
            case LinkKind.FANOUT -> ((Fanout) node.state).control(control, number, (int) keep, words.getInt(at + 4), reader, root);
            case LinkKind.ROUTE, LinkKind.SPLIT -> {
                return ((Route) node.state).control(control, number, reader, root);
            }
            case LinkKind.FLATTEN -> {
                return ((Pending) node.state).control(control);
            }
            case LinkKind.COLLECT -> {
                List<?> list = (List<?>) node.state;
                return list.isEmpty() ? null : list.remove(list.size() - 1);
            }
            case LinkKind.INLET -> {
                if (control == Control.SHED) {
                    return inlet(node).shed(keep);
                }
                if (inlet(node).trim(number)) {
                    root.end(node);
                }
            }
            default -> {
                if (control != Control.TRIM) {
                    ArrayDeque<Object> queue = Kernel.input(node, (int) number).queue();
                    return queue.size() <= keep ? null : control == Control.TAKE_NEWEST ? queue.pollLast() : queue.poll();
                }
                while (node.queue().size() > number) {
                    node.queue().poll();
                }
            }
        }
        return null;
    }

    private Inlet inlet(Node node) {
        if (node.state == null) {
            node.state = new Inlet(root, node);
        }
        return (Inlet) node.state;
    }

    private Node node(int at) {
        return root.nodes.get(words.getInt(at));
    }

    private Throwable error(int at) {
        return (Throwable) slots.get(words.getInt(at));
    }

    private int hold(Object value) {
        return value == null ? -1 : slots.add(value);
    }

    /** The operand at {@code offset} in the command whose first field, a node, is at {@code at}. */
    private Object operand(int at, int offset, boolean take) {
        long value = words.get(at + offset + 1);
        return switch (words.getInt(at + offset)) {
            case OperandKind.SLOT -> take ? slots.take((int) value) : slots.get((int) value);
            case OperandKind.ARGUMENT -> node(at).plan.object((int) value);
            case OperandKind.NUMBER -> value;
            case OperandKind.SIGNAL -> SIGNALS[(int) value];
            case OperandKind.ADDRESS -> node(at).kind == LinkKind.INLET ? inlet(node(at)).at(value) : new Address(root, value);
            default -> null;
        };
    }

    private void rest() {
        if (cleanable == null) {
            long handle = session;
            cleanable = Native.Cleaning.CLEANER.register(root, () -> Native.free(handle));
        }
    }

    private void close() {
        if (cleanable == null) {
            Native.free(session);
        } else {
            cleanable.clean();
        }
    }
}
