package io.crossflux;

import io.crossflux.Codes.HubKind;
import io.crossflux.Codes.MailKind;
import java.util.Iterator;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The functions that the operator table's compositions ask of every host. */
final class Host {
    private record Failure(Throwable failure, long totalRetries, long totalRetriesInARow)
            implements Retry.RetrySignal {}

    private static final Iterable<Boolean> ENDLESS = () -> new Iterator<>() {
        @Override
        public boolean hasNext() {
            return true;
        }

        @Override
        public Boolean next() {
            return true;
        }
    };

    private Host() {}

    static long rangeCount(int start, long count) {
        if (start + count - 1 > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("range: " + count + " integers from " + start + " do not fit an int");
        }
        return count;
    }

    static BiFunction<?, ?, ?> orPair(BiFunction<?, ?, ?> combinator) {
        return combinator == null ? Tuple2::new : combinator;
    }

    static Hook constant(Plan plan) {
        Flux<?> flux = new Flux<>(plan);
        return (first, second, third) -> flux;
    }

    static Hook retryCompanion(Retry retry) {
        return (owner, second, third) ->
                retry.generateCompanion(new Flux<>(new Plan(Step.TAP, null, -1, -1, owner, null, null)));
    }

    static Hook retryElement(Retry retry) {
        return (error, total, inARow) -> new Failure((Throwable) error, (Long) total, (Long) inARow);
    }

    static long idOf(Scheduler scheduler) {
        return scheduler.id;
    }

    static <T> Hook emitter(Consumer<? super FluxSink<T>> producer) {
        return Emitter.<T>hook(producer::accept);
    }

    static <T> Hook monoEmitter(Consumer<MonoSink<T>> producer) {
        return Emitter.<T>hook(producer::accept);
    }

    static <T> Hook generator(Callable<?> none, Consumer<SynchronousSink<T>> generator, Consumer<?> cleanup) {
        return Host.<Object, T>generator(() -> null, (state, sink) -> {
            generator.accept(sink);
            return null;
        }, null);
    }

    @SuppressWarnings("unchecked")
    static <S, T> Hook generator(Callable<S> initial, BiFunction<S, SynchronousSink<T>, S> generator, Consumer<? super S> cleanup) {
        return (first, second, third) -> {
            Object[] state = new Object[1];
            try {
                state[0] = initial.call();
            } catch (Exception error) {
                throw Exceptions.propagate(error);
            }
            Flux<T> flux = Flux.fromIterable(ENDLESS).handle((ignored, sink) -> {
                state[0] = generator.apply((S) state[0], sink);
                ((Sink) sink).requireAnswer();
            });
            return cleanup == null ? flux : flux.doFinally(signal -> cleanup.accept((S) state[0]));
        };
    }

    /** Starts a hub whose input is {@code plan}. */
    static Address hub(Plan plan, long kind, long size, long ttl) {
        Root root = Root.start(new Plan(Step.HUB, null, kind, size, null, null, null), Stream.IGNORE, Stream.UNHANDLED, true);
        Address hub = new Address(root, Address.HUB);
        hub.post(MailKind.SOURCE, plan, ttl);
        return hub;
    }

    static Address hubOf(Plan connectable, long subscribers) {
        if (subscribers == 0) {
            connect(connectable);
        }
        return (Address) connectable.x;
    }

    static Disposable connect(Plan connectable) {
        return new Flux<>(new Plan(Step.CONNECT, null, -1, -1, connectable.x, null, null)).subscribe();
    }

    static Rails rails(Plan source, long width) {
        return new Rails(source, width < 0 ? Runtime.getRuntime().availableProcessors() : (int) width, rail -> rail);
    }

    static Rails eachRail(Rails before, UnaryOperator<Plan> lift) {
        // This checks the operator's arguments.
        lift.apply(before.source());
        return new Rails(before.source(), before.width(), rail -> lift.apply(before.lift().apply(rail)));
    }

    static Plan sequential(Rails rails) {
        return Flux.defer(() -> {
            Address dealer = hub(new Plan(Step.CONNECTION, null, -1, -1, rails.source(), null, null), HubKind.RAILS, -1, -1);
            Flux<Object> rail = new Flux<>(rails.lift().apply(new Plan(Step.READER, null, rails.width(), 0, dealer, null, null)));
            Function<Object, Object> each = index -> rail;
            return new Flux<>(new Plan(Step.MERGE_RAILS, Flux.range(0, rails.width()).plan, rails.width(), 256, each, null, null));
        }).plan;
    }

    static Consumer<Object> logElements(String category) {
        System.Logger logger = logger(category);
        return value -> log(logger, SignalType.ON_NEXT, value);
    }

    static Hook logSignals(String category) {
        System.Logger logger = logger(category);
        return Hook.of((SignalType signal, Object argument) ->
                log(logger, signal, Objects.requireNonNullElse(argument, signal == SignalType.REQUEST ? "unbounded" : "")));
    }

    private static System.Logger logger(String category) {
        return System.getLogger(category == null ? "crossflux" : category);
    }

    private static void log(System.Logger logger, SignalType signal, Object argument) {
        logger.log(System.Logger.Level.INFO, () -> signal + "(" + argument + ")");
    }
}
