package io.crossflux;

import io.crossflux.Codes.LinkKind;
import io.crossflux.Codes.Mode;
import java.util.ArrayList;
import java.util.concurrent.Flow;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One per-element step. Rust and JavaScript have the same ones.
 *
 * <p>A hot pipeline gets private copies of these classes, defined from their bytes outside this nest, so none of
 * them may use anything private or a lambda.
 */
@SuppressWarnings("unchecked")
abstract class Link {
    final Node node;
    final Link next;

    Link(Node node, Link next) {
        this.node = node;
        this.next = next;
    }

    /** Takes an element, and returns whether the kernel may go on. */
    abstract boolean push(Object value, Kernel kernel);

    /** Makes another link of this very class, which may be a private copy. */
    abstract Link another(Node node, Link next);

    /** The link of a node, or null if it takes no elements. */
    static Link of(Node node, Link next) {
        return switch (node.kind) {
            case LinkKind.MAP -> new Map(node, next);
            case LinkKind.FILTER -> new Filter(node, next);
            case LinkKind.PEEK -> new Peek(node, next);
            case LinkKind.DELIVER -> node.plan.b == 1 ? new Consume(node, next) : new Deliver(node, next);
            case LinkKind.GATE -> new Gate(node, next);
            case LinkKind.HANDLE -> new Handle(node, next);
            case LinkKind.FLATTEN -> new Flatten(node, next);
            case LinkKind.FOLD -> new Fold(node, next);
            case LinkKind.COLLECT -> new Collect(node, next);
            case LinkKind.JOIN -> new Join(node, next);
            case LinkKind.FORWARD -> new Forward(node, next);
            case LinkKind.FANOUT -> new Spread(node, next);
            case LinkKind.ROUTE -> new Sort(node, next);
            case LinkKind.SPLIT -> new Split(node, next);
            default -> null;
        };
    }

    static final class Map extends Link {
        final Function<Object, Object> mapper;

        Map(Node node, Link next) {
            super(node, next);
            mapper = (Function<Object, Object>) node.plan.x;
        }

        @Override
        Link another(Node node, Link next) {
            return new Map(node, next);
        }

        @Override
        boolean push(Object value, Kernel kernel) {
            Object result;
            try {
                result = node.present(mapper.apply(value));
            } catch (Throwable error) {
                return kernel.threw(node, error, value);
            }
            return next.push(result, kernel);
        }
    }

    static final class Filter extends Link {
        final Predicate<Object> predicate;

        Filter(Node node, Link next) {
            super(node, next);
            predicate = (Predicate<Object>) node.plan.x;
        }

        @Override
        Link another(Node node, Link next) {
            return new Filter(node, next);
        }

        @Override
        boolean push(Object value, Kernel kernel) {
            try {
                if (!predicate.test(value)) {
                    return !kernel.discards || kernel.threw(node, null, value);
                }
            } catch (Throwable error) {
                return kernel.threw(node, error, value);
            }
            return next.push(value, kernel);
        }
    }

    static final class Peek extends Link {
        final Consumer<Object> action;

        Peek(Node node, Link next) {
            super(node, next);
            action = (Consumer<Object>) node.plan.x;
        }

        @Override
        Link another(Node node, Link next) {
            return new Peek(node, next);
        }

        @Override
        boolean push(Object value, Kernel kernel) {
            try {
                action.accept(value);
            } catch (Throwable error) {
                return kernel.threw(node, error, value);
            }
            return next.push(value, kernel);
        }
    }

    /** Delivers to a lambda, whose demand never runs out. */
    static final class Consume extends Link {
        final Consumer<Object> consumer;

        Consume(Node node, Link next) {
            super(node, next);
            consumer = (Consumer<Object>) node.plan.x;
        }

        @Override
        Link another(Node node, Link next) {
            return new Consume(node, next);
        }

        @Override
        boolean push(Object value, Kernel kernel) {
            try {
                consumer.accept(value);
                return true;
            } catch (Throwable error) {
                return kernel.threw(node, error, value);
            }
        }
    }

    static final class Deliver extends Link {
        final Flow.Subscriber<Object> subscriber;

        Deliver(Node node, Link next) {
            super(node, next);
            subscriber = (Flow.Subscriber<Object>) node.plan.x;
        }

        @Override
        Link another(Node node, Link next) {
            return new Deliver(node, next);
        }

        @Override
        boolean push(Object value, Kernel kernel) {
            kernel.demand--;
            try {
                subscriber.onNext(value);
            } catch (Throwable error) {
                return kernel.threw(node, error, value);
            }
            return kernel.demand > 0;
        }
    }

    /** Hands an element to the subscription that started this one. */
    static final class Forward extends Link {
        final Inlet inlet;

        Forward(Node node, Link next) {
            super(node, next);
            inlet = (Inlet) node.plan.x;
        }

        @Override
        Link another(Node node, Link next) {
            return new Forward(node, next);
        }

        @Override
        boolean push(Object value, Kernel kernel) {
            // An inlet refuses only once it has cancelled this subscription.
            inlet.offer(value, kernel);
            return --kernel.demand > 0;
        }
    }

    static final class Spread extends Link {
        Spread(Node node, Link next) {
            super(node, next);
        }

        @Override
        Link another(Node node, Link next) {
            return new Spread(node, next);
        }

        @Override
        boolean push(Object value, Kernel kernel) {
            boolean open = --node.count > 0;
            return ((Fanout) node.state).push(value, kernel) && open;
        }
    }

    static final class Gate extends Link {
        Gate(Node node, Link next) {
            super(node, next);
        }

        @Override
        Link another(Node node, Link next) {
            return new Gate(node, next);
        }

        @Override
        boolean push(Object value, Kernel kernel) {
            boolean open = --node.count > 0;
            if (node.mode <= Mode.PAIR) {
                return next.push(value, kernel) && open;
            }
            if (node.mode == Mode.HOLD) {
                node.queue().add(value);
            }
            return open;
        }
    }

    static final class Handle extends Link {
        final BiConsumer<Object, Sink> handler;

        Handle(Node node, Link next) {
            super(node, next);
            handler = (BiConsumer<Object, Sink>) node.plan.x;
        }

        @Override
        Link another(Node node, Link next) {
            return new Handle(node, next);
        }

        @Override
        boolean push(Object value, Kernel kernel) {
            boolean open = --node.count > 0;
            Sink sink = (Sink) node.state;
            try {
                handler.accept(value, sink.open());
            } catch (Throwable error) {
                return kernel.threw(node, error, value);
            } finally {
                sink.active = false;
            }
            boolean go = sink.value == null || next.push(sink.value, kernel);
            sink.value = null;
            if (sink.error == null && !sink.completed) {
                return go && open;
            }
            kernel.end(node);
            return sink.error != null && kernel.threw(node, sink.error, value);
        }
    }

    static final class Flatten extends Link {
        final Function<Object, Flow.Publisher<?>> mapper;

        Flatten(Node node, Link next) {
            super(node, next);
            mapper = (Function<Object, Flow.Publisher<?>>) node.plan.x;
        }

        @Override
        Link another(Node node, Link next) {
            return new Flatten(node, next);
        }

        @Override
        boolean push(Object value, Kernel kernel) {
            boolean open = --node.count > 0;
            Plan inner;
            try {
                inner = Check.publisher("", node.present(mapper.apply(value)));
            } catch (Throwable error) {
                return kernel.threw(node, error, value);
            }
            boolean inPlace = node.mode == Mode.PASS && !kernel.isInterrupted();
            if (inner.step == Step.GATHER && node.plan.step.gathers) {
                return Pending.launch(node, (Pending.Work) inner.upstream.x, inPlace, next, kernel) && open;
            }
            boolean single = inPlace && inner.step == Step.VALUE;
            return (single ? next.push(inner.x, kernel) : kernel.flatten(node, inner, inPlace)) && open;
        }
    }

    static final class Fold extends Link {
        final BiFunction<Object, Object, Object> accumulator;

        Fold(Node node, Link next) {
            super(node, next);
            accumulator = (BiFunction<Object, Object, Object>) node.plan.x;
        }

        @Override
        Link another(Node node, Link next) {
            return new Fold(node, next);
        }

        @Override
        boolean push(Object value, Kernel kernel) {
            try {
                node.state = node.state == null ? value : node.present(accumulator.apply(node.state, value));
                return true;
            } catch (Throwable error) {
                return kernel.threw(node, error, value);
            }
        }
    }

    static final class Collect extends Link {
        Collect(Node node, Link next) {
            super(node, next);
        }

        @Override
        Link another(Node node, Link next) {
            return new Collect(node, next);
        }

        @Override
        boolean push(Object value, Kernel kernel) {
            boolean open = --node.count > 0;
            ArrayList<Object> list = (ArrayList<Object>) node.state;
            list.add(value);
            if (list.size() != node.plan.a || node.mode != Mode.PASS) {
                return open;
            }
            node.state = new ArrayList<>(list.size());
            return next.push(list, kernel) && open;
        }
    }

    static final class Sort extends Link {
        final Function<Object, Object> keyOf;

        Sort(Node node, Link next) {
            super(node, next);
            keyOf = (Function<Object, Object>) node.plan.x;
        }

        @Override
        Link another(Node node, Link next) {
            return new Sort(node, next);
        }

        @Override
        boolean push(Object value, Kernel kernel) {
            boolean open = --node.count > 0;
            Route.Group group;
            try {
                Object key = node.present(keyOf.apply(value));
                group = ((Route) node.state).open.get(key);
                if (group == null) {
                    ((Route) node.state).startGroup(key, value, kernel);
                    return false;
                }
            } catch (Throwable error) {
                return kernel.threw(node, error, value);
            }
            return group.give(value, kernel) && open;
        }
    }

    static final class Split extends Link {
        final Predicate<Object> cuts;

        Split(Node node, Link next) {
            super(node, next);
            cuts = (Predicate<Object>) node.plan.x;
        }

        @Override
        Link another(Node node, Link next) {
            return new Split(node, next);
        }

        @Override
        boolean push(Object value, Kernel kernel) {
            boolean open = --node.count > 0;
            try {
                if (cuts != null && cuts.test(value)) {
                    return ((Route) node.state).cut(value, kernel);
                }
            } catch (Throwable error) {
                return kernel.threw(node, error, value);
            }
            return ((Route) node.state).spread(value, kernel) && open;
        }
    }

    /** An element comes from the gate whose queue is empty, and its partner from the other. */
    static final class Join extends Link {
        final BiFunction<Object, Object, Object> combinator;

        Join(Node node, Link next) {
            super(node, next);
            combinator = (BiFunction<Object, Object, Object>) node.plan.x;
        }

        @Override
        Link another(Node node, Link next) {
            return new Join(node, next);
        }

        @Override
        boolean push(Object value, Kernel kernel) {
            Object first = node.main.queue().poll();
            Object second = node.side.queue().poll();
            Object result;
            try {
                result = node.present(combinator.apply(first == null ? value : first, second == null ? value : second));
            } catch (Throwable error) {
                return kernel.threw(node, error, value);
            }
            return next.push(result, kernel);
        }
    }
}
