// Generated from the tables in codegen/ by `make generate`. Do not edit.

package io.crossflux;

import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Flow;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.stream.Collector;

/**
 * A plan for a stream of any number of elements. Nothing runs until it is subscribed to.
 *
 * @param <T> the type of its elements
 */
@SuppressWarnings("overloads")
public sealed class Flux<T> extends ManyStream<T> permits ConnectableFlux, GroupedFlux {
    Flux(Plan plan) {
        super(plan);
    }

    /**
     * Emits the given values, as they are requested, and completes.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> just(T... values) {
        return new Flux<>(Hooks.traced("just", new Plan(Step.JUST, null, -1, -1, Check.elements("just: values", values), null, null)));
    }

    /**
     * Emits the given values, as they are requested, and completes.
     */
    public static <T> Flux<T> just(T value) {
        return new Flux<>(Hooks.traced("just", new Plan(Step.VALUE, null, -1, -1, Check.present("just: value", value), null, null)));
    }

    /**
     * Emits the elements of an iterable, and takes each one only when it has been requested. Every
     * subscription iterates anew. If it is cancelled, a generator is closed.
     */
    public static <T> Flux<T> fromIterable(Iterable<? extends T> iterable) {
        return new Flux<>(Hooks.traced("fromIterable", new Plan(
            Step.FROM_ITERABLE,
            null,
            -1,
            -1,
            Check.present("fromIterable: iterable", iterable),
            null,
            null
        )));
    }

    /**
     * Emits the elements of an array, as they are requested, and completes.
     */
    public static <T> Flux<T> fromArray(T[] array) {
        return new Flux<>(Hooks.traced("fromArray", new Plan(Step.JUST, null, -1, -1, Check.elements("fromArray: array", array), null, null)));
    }

    /**
     * Emits the elements of a {@code Stream}, as they are requested, and closes it at any end.
     */
    public static <T> Flux<T> fromStream(
            Supplier<java.util.stream.Stream<? extends T>> supplier
    ) {
        return new Flux<>(Hooks.traced("fromStream", Host.javaStream(Check.present("fromStream: supplier", supplier))));
    }

    /**
     * Emits the elements of a {@code Stream}, as they are requested, and closes it at any end.
     */
    public static <T> Flux<T> fromStream(java.util.stream.Stream<? extends T> stream) {
        return new Flux<>(Hooks.traced("fromStream", Host.javaStream(Host.supply(Check.present("fromStream: stream", stream)))));
    }

    /**
     * Emits {@code count} consecutive integers from {@code start}, as they are requested, and
     * completes.
     */
    public static Flux<Integer> range(int start, int count) {
        return new Flux<>(Hooks.traced("range", new Plan(
            Step.RANGE,
            null,
            start,
            Host.rangeCount(start, Check.amount("range: count", count)),
            null,
            null,
            null
        )));
    }

    /**
     * Completes at once, with no element.
     */
    public static <T> Flux<T> empty() {
        return new Flux<>(Hooks.traced("empty", new Plan(Step.EMPTY, null, -1, -1, null, null, null)));
    }

    /**
     * Never emits, completes or fails.
     */
    public static <T> Flux<T> never() {
        return new Flux<>(Hooks.traced("never", new Plan(Step.NEVER, null, -1, -1, null, null, null)));
    }

    /**
     * Fails at once with the given error, even with no demand.
     */
    public static <T> Flux<T> error(Throwable error) {
        return new Flux<>(Hooks.traced("error", new Plan(Step.ERROR, null, -1, -1, Check.present("error: error", error), null, null)));
    }

    /**
     * Fails at once with the given error, even with no demand.
     */
    public static <T> Flux<T> error(Throwable error, boolean whenRequested) {
        return new Flux<>(Hooks.traced("error", Recipes.lateError(Check.present("error: error", error), whenRequested)));
    }

    /**
     * Fails each subscription at once, with an error that {@code supplier} makes for it.
     */
    public static <T> Flux<T> error(Supplier<? extends Throwable> supplier) {
        return new Flux<>(Hooks.traced("error", Recipes.errorFrom(Check.present("error: supplier", supplier))));
    }

    /**
     * Calls {@code supplier} for each subscription, and subscribes to the publisher that it returns.
     */
    public static <T> Flux<T> defer(Supplier<? extends Flow.Publisher<? extends T>> supplier) {
        return new Flux<>(Hooks.traced("defer", new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of(Check.present("defer: supplier", supplier)),
            null,
            null
        )));
    }

    /**
     * Adapts any Reactive Streams publisher. One from another library is asked for what downstream
     * wants, at most 256 elements at a time, and the stream fails if it emits more than it was asked
     * for.
     */
    public static <T> Flux<T> from(Flow.Publisher<? extends T> publisher) {
        return new Flux<>(Hooks.traced("from", Check.publisher("from: publisher", publisher)));
    }

    /**
     * Emits 0, 1, 2 and so on, one each {@code period}. The first comes after {@code delay}, or else
     * after one period. A tick that finds no demand waits for it: the numbers stay consecutive, and
     * missed ticks do not pile up.
     */
    public static Flux<Long> interval(Duration period) {
        return new Flux<>(Hooks.traced("interval", new Plan(
            Step.INTERVAL,
            null,
            -1,
            Check.duration("interval: period", period),
            null,
            null,
            null
        )));
    }

    /**
     * Emits 0, 1, 2 and so on, one each {@code period}. The first comes after {@code delay}, or else
     * after one period. A tick that finds no demand waits for it: the numbers stay consecutive, and
     * missed ticks do not pile up.
     */
    public static Flux<Long> interval(Duration delay, Duration period) {
        return new Flux<>(Hooks.traced("interval", new Plan(
            Step.INTERVAL,
            null,
            Check.duration("interval: delay", delay),
            Check.duration("interval: period", period),
            null,
            null,
            null
        )));
    }

    /**
     * Emits 0, 1, 2 and so on, one each {@code period}. The first comes after {@code delay}, or else
     * after one period. A tick that finds no demand waits for it: the numbers stay consecutive, and
     * missed ticks do not pile up.
     */
    public static Flux<Long> interval(Duration period, Scheduler scheduler) {
        return new Flux<>(Hooks.traced("interval", new Plan(
            Step.SUBSCRIBE_ON,
            new Plan(
                Step.INTERVAL,
                null,
                -1,
                Check.duration("interval: period", period),
                null,
                null,
                null
            ),
            Host.idOf(Check.present("interval: scheduler", scheduler)),
            -1,
            Check.present("interval: scheduler", scheduler),
            null,
            null
        )));
    }

    /**
     * Emits 0, 1, 2 and so on, one each {@code period}. The first comes after {@code delay}, or else
     * after one period. A tick that finds no demand waits for it: the numbers stay consecutive, and
     * missed ticks do not pile up.
     */
    public static Flux<Long> interval(Duration delay, Duration period, Scheduler scheduler) {
        return new Flux<>(Hooks.traced("interval", new Plan(
            Step.SUBSCRIBE_ON,
            new Plan(
                Step.INTERVAL,
                null,
                Check.duration("interval: delay", delay),
                Check.duration("interval: period", period),
                null,
                null,
                null
            ),
            Host.idOf(Check.present("interval: scheduler", scheduler)),
            -1,
            Check.present("interval: scheduler", scheduler),
            null,
            null
        )));
    }

    /**
     * Calls {@code producer} for each subscription with a sink, through which any thread may emit, then
     * or later. {@code backpressure} says what becomes of an element that has no demand. By default up
     * to {@code maxSize} wait for it, and one more fails the stream after them.
     *
     * <p>Discards: What {@code backpressure} says, and what waits when it is cancelled.
     */
    public static <T> Flux<T> create(Consumer<? super FluxSink<T>> producer) {
        return new Flux<>(Hooks.traced("create", new Plan(
            Step.EMITTER,
            null,
            -1,
            1048576,
            Host.fluxEmitter(Check.present("create: producer", producer)),
            null,
            null
        )));
    }

    /**
     * Calls {@code producer} for each subscription with a sink, through which any thread may emit, then
     * or later. {@code backpressure} says what becomes of an element that has no demand. By default up
     * to {@code maxSize} wait for it, and one more fails the stream after them.
     *
     * <p>Discards: What {@code backpressure} says, and what waits when it is cancelled.
     */
    public static <T> Flux<T> create(
            Consumer<? super FluxSink<T>> producer,
            FluxSink.OverflowStrategy backpressure
    ) {
        return new Flux<>(Hooks.traced("create", new Plan(
            Step.EMITTER,
            null,
            Check.present("create: backpressure", backpressure).code,
            1048576,
            Host.fluxEmitter(Check.present("create: producer", producer)),
            null,
            null
        )));
    }

    /**
     * Calls {@code producer} for each subscription with a sink, through which any thread may emit, then
     * or later. {@code backpressure} says what becomes of an element that has no demand. By default up
     * to {@code maxSize} wait for it, and one more fails the stream after them.
     *
     * <p>Discards: What {@code backpressure} says, and what waits when it is cancelled.
     */
    public static <T> Flux<T> create(
            Consumer<? super FluxSink<T>> producer,
            FluxSink.OverflowStrategy backpressure,
            int maxSize
    ) {
        return new Flux<>(Hooks.traced("create", new Plan(
            Step.EMITTER,
            null,
            Check.present("create: backpressure", backpressure).code,
            Check.size("create: maxSize", maxSize),
            Host.fluxEmitter(Check.present("create: producer", producer)),
            null,
            null
        )));
    }

    /**
     * The same as {@code create}.
     */
    public static <T> Flux<T> push(Consumer<? super FluxSink<T>> producer) {
        return new Flux<>(Hooks.traced("push", new Plan(
            Step.EMITTER,
            null,
            -1,
            1048576,
            Host.fluxEmitter(Check.present("push: producer", producer)),
            null,
            null
        )));
    }

    /**
     * The same as {@code create}.
     */
    public static <T> Flux<T> push(
            Consumer<? super FluxSink<T>> producer,
            FluxSink.OverflowStrategy backpressure
    ) {
        return new Flux<>(Hooks.traced("push", new Plan(
            Step.EMITTER,
            null,
            Check.present("push: backpressure", backpressure).code,
            1048576,
            Host.fluxEmitter(Check.present("push: producer", producer)),
            null,
            null
        )));
    }

    /**
     * The same as {@code create}.
     */
    public static <T> Flux<T> push(
            Consumer<? super FluxSink<T>> producer,
            FluxSink.OverflowStrategy backpressure,
            int maxSize
    ) {
        return new Flux<>(Hooks.traced("push", new Plan(
            Step.EMITTER,
            null,
            Check.present("push: backpressure", backpressure).code,
            Check.size("push: maxSize", maxSize),
            Host.fluxEmitter(Check.present("push: producer", producer)),
            null,
            null
        )));
    }

    /**
     * Calls {@code generator} once for each requested element, with a sink through which it must emit
     * one value, complete or fail.
     */
    public static <T> Flux<T> generate(Consumer<SynchronousSink<T>> generator) {
        return new Flux<>(Hooks.traced("generate", Recipes.generate(Check.present("generate: generator", generator))));
    }

    /**
     * Calls {@code generator} once for each requested element, with a state and a sink. {@code initial}
     * makes the state for each subscription, {@code generator} returns the next one, and {@code
     * cleanup} gets the last.
     */
    public static <S, T> Flux<T> generate(
            Callable<? extends S> initial,
            BiFunction<S, SynchronousSink<T>, S> generator
    ) {
        return new Flux<>(Hooks.traced("generate", Recipes.generateWithState(
            Check.callable("generate: initial", initial),
            Check.present("generate: generator", generator),
            null
        )));
    }

    /**
     * Calls {@code generator} once for each requested element, with a state and a sink. {@code initial}
     * makes the state for each subscription, {@code generator} returns the next one, and {@code
     * cleanup} gets the last.
     */
    public static <S, T> Flux<T> generate(
            Callable<? extends S> initial,
            BiFunction<S, SynchronousSink<T>, S> generator,
            Consumer<? super S> cleanup
    ) {
        return new Flux<>(Hooks.traced("generate", Recipes.generateWithState(
            Check.callable("generate: initial", initial),
            Check.present("generate: generator", generator),
            Check.present("generate: cleanup", cleanup)
        )));
    }

    /**
     * Calls {@code open} for each subscription, subscribes to what {@code body} returns for that
     * resource, and releases it at any end: through {@code close}, or else through its own {@code
     * close} method. If it is {@code eager}, that comes before downstream hears of the end.
     *
     * <p>Errors: One from an eager {@code close} becomes the stream's error. One from a later {@code
     * close} is reported as uncaught.
     */
    public static <S, T> Flux<T> using(
            Callable<? extends S> open,
            Function<? super S, ? extends Flow.Publisher<? extends T>> body,
            Consumer<? super S> close
    ) {
        return new Flux<>(Hooks.traced("using", Recipes.withResource(
            Check.callable("using: open", open),
            Check.present("using: body", body),
            Check.present("using: close", close),
            true,
            false
        )));
    }

    /**
     * Calls {@code open} for each subscription, subscribes to what {@code body} returns for that
     * resource, and releases it at any end: through {@code close}, or else through its own {@code
     * close} method. If it is {@code eager}, that comes before downstream hears of the end.
     *
     * <p>Errors: One from an eager {@code close} becomes the stream's error. One from a later {@code
     * close} is reported as uncaught.
     */
    public static <S, T> Flux<T> using(
            Callable<? extends S> open,
            Function<? super S, ? extends Flow.Publisher<? extends T>> body,
            Consumer<? super S> close,
            boolean eager
    ) {
        return new Flux<>(Hooks.traced("using", Recipes.withResource(
            Check.callable("using: open", open),
            Check.present("using: body", body),
            Check.present("using: close", close),
            eager,
            false
        )));
    }

    /**
     * Calls {@code open} for each subscription, subscribes to what {@code body} returns for that
     * resource, and releases it at any end: through {@code close}, or else through its own {@code
     * close} method. If it is {@code eager}, that comes before downstream hears of the end.
     *
     * <p>Errors: One from an eager {@code close} becomes the stream's error. One from a later {@code
     * close} is reported as uncaught.
     */
    public static <Z extends AutoCloseable, T> Flux<T> using(
            Callable<? extends Z> open,
            Function<? super Z, ? extends Flow.Publisher<? extends T>> body
    ) {
        return new Flux<>(Hooks.traced("using", Recipes.withResource(
            Check.callable("using: open", open),
            Check.present("using: body", body),
            null,
            true,
            false
        )));
    }

    /**
     * Calls {@code open} for each subscription, subscribes to what {@code body} returns for that
     * resource, and releases it at any end: through {@code close}, or else through its own {@code
     * close} method. If it is {@code eager}, that comes before downstream hears of the end.
     *
     * <p>Errors: One from an eager {@code close} becomes the stream's error. One from a later {@code
     * close} is reported as uncaught.
     */
    public static <Z extends AutoCloseable, T> Flux<T> using(
            Callable<? extends Z> open,
            Function<? super Z, ? extends Flow.Publisher<? extends T>> body,
            boolean eager
    ) {
        return new Flux<>(Hooks.traced("using", Recipes.withResource(
            Check.callable("using: open", open),
            Check.present("using: body", body),
            null,
            eager,
            false
        )));
    }

    /**
     * Like {@code using}, where opening and releasing are publishers themselves. The first element of
     * {@code open} is the resource. Downstream hears of the end once the clean-up has ended, and a
     * cancel does not stop that. {@code onError} and {@code onCancel} are {@code onComplete} unless
     * they are given.
     *
     * <p>Errors: One from the clean-up becomes the stream's error, with the body's attached. After a
     * cancel it is reported as uncaught.
     */
    public static <S, T> Flux<T> usingWhen(
            Flow.Publisher<? extends S> open,
            Function<? super S, ? extends Flow.Publisher<? extends T>> body,
            Function<? super S, ? extends Flow.Publisher<?>> onComplete
    ) {
        return new Flux<>(Hooks.traced("usingWhen", Host.composed(
            Recipes.usingWhen(
                Check.publisher("usingWhen: open", open),
                Check.present("usingWhen: body", body),
                Check.present("usingWhen: onComplete", onComplete),
                null,
                null
            ),
            "using_when",
            null,
            Host.list(Check.publisher("usingWhen: open", open))
        )));
    }

    /**
     * Like {@code using}, where opening and releasing are publishers themselves. The first element of
     * {@code open} is the resource. Downstream hears of the end once the clean-up has ended, and a
     * cancel does not stop that. {@code onError} and {@code onCancel} are {@code onComplete} unless
     * they are given.
     *
     * <p>Errors: One from the clean-up becomes the stream's error, with the body's attached. After a
     * cancel it is reported as uncaught.
     */
    public static <S, T> Flux<T> usingWhen(
            Flow.Publisher<? extends S> open,
            Function<? super S, ? extends Flow.Publisher<? extends T>> body,
            Function<? super S, ? extends Flow.Publisher<?>> onComplete,
            BiFunction<? super S, ? super Throwable, ? extends Flow.Publisher<?>> onError,
            Function<? super S, ? extends Flow.Publisher<?>> onCancel
    ) {
        return new Flux<>(Hooks.traced("usingWhen", Host.composed(
            Recipes.usingWhen(
                Check.publisher("usingWhen: open", open),
                Check.present("usingWhen: body", body),
                Check.present("usingWhen: onComplete", onComplete),
                Check.present("usingWhen: onError", onError),
                Check.present("usingWhen: onCancel", onCancel)
            ),
            "using_when",
            null,
            Host.list(Check.publisher("usingWhen: open", open))
        )));
    }

    /**
     * Replaces each element with what {@code mapper} returns for it.
     */
    public <R> Flux<R> map(Function<? super T, ? extends R> mapper) {
        return new Flux<>(Hooks.traced("map", new Plan(Step.MAP, plan, -1, -1, Check.present("map: mapper", mapper), null, null)));
    }

    /**
     * Like {@code map}, and drops the elements for which {@code mapper} returns null.
     *
     * <p>Discards: The elements that map to null.
     */
    public <R> Flux<R> mapNotNull(Function<? super T, ? extends R> mapper) {
        return new Flux<>(Hooks.traced("mapNotNull", Host.composed(
            Recipes.mapNotNull(plan, Check.present("mapNotNull: mapper", mapper)),
            "map_not_null",
            plan,
            null
        )));
    }

    /**
     * Keeps the elements that {@code predicate} accepts, and asks for another in place of each that it
     * drops.
     *
     * <p>Discards: The elements that it refuses.
     */
    public Flux<T> filter(Predicate<? super T> predicate) {
        return new Flux<>(Hooks.traced("filter", new Plan(Step.FILTER, plan, -1, -1, Check.present("filter: predicate", predicate), null, null)));
    }

    /**
     * Keeps the elements for which the publisher that {@code predicate} returns starts with true. It
     * tests one at a time.
     *
     * <p>Demand: It takes one element at a time.
     *
     * <p>Discards: The elements that it refuses.
     */
    public Flux<T> filterWhen(Function<? super T, ? extends Flow.Publisher<Boolean>> predicate) {
        return new Flux<>(Hooks.traced("filterWhen", Host.composed(
            Recipes.filterWhen(plan, Check.present("filterWhen: predicate", predicate)),
            "filter_when",
            plan,
            null
        )));
    }

    /**
     * Keeps the elements for which the publisher that {@code predicate} returns starts with true. It
     * tests one at a time.
     *
     * <p>Demand: It takes one element at a time.
     *
     * <p>Discards: The elements that it refuses.
     */
    public Flux<T> filterWhen(
            Function<? super T, ? extends Flow.Publisher<Boolean>> predicate,
            int bufferSize
    ) {
        Check.size("filterWhen: bufferSize", bufferSize);
        return new Flux<>(Hooks.traced("filterWhen", Host.composed(
            Recipes.filterWhen(plan, Check.present("filterWhen: predicate", predicate)),
            "filter_when",
            plan,
            null
        )));
    }

    /**
     * Calls {@code handler} with each element and a sink, through which it may emit at most one value,
     * and may complete or fail the stream. The sink works only during that call.
     */
    public <R> Flux<R> handle(BiConsumer<? super T, SynchronousSink<R>> handler) {
        return new Flux<>(Hooks.traced("handle", new Plan(Step.HANDLE, plan, -1, -1, Check.present("handle: handler", handler), null, null)));
    }

    /**
     * Checks that each element is an instance of {@code kind}.
     *
     * <p>Errors: It fails at an element of another class.
     */
    public <R> Flux<R> cast(Class<R> kind) {
        return new Flux<>(Hooks.traced("cast", Host.composed(Recipes.cast(plan, Check.present("cast: kind", kind)), "cast", plan, null)));
    }

    /**
     * Keeps the elements that are instances of {@code kind}.
     *
     * <p>Discards: The other elements.
     */
    public <R> Flux<R> ofType(Class<R> kind) {
        return new Flux<>(Hooks.traced("ofType", Host.composed(
            Recipes.ofType(plan, Check.present("ofType: kind", kind)),
            "of_type",
            plan,
            null
        )));
    }

    /**
     * Pairs each element with its position, which comes first and counts from 0, or combines the two
     * with {@code combinator}.
     */
    public Flux<Tuple2<Long, T>> index() {
        return new Flux<>(Hooks.traced("index", Host.composed(Recipes.index(plan, null), "index", plan, null)));
    }

    /**
     * Pairs each element with its position, which comes first and counts from 0, or combines the two
     * with {@code combinator}.
     */
    public <R> Flux<R> index(BiFunction<? super Long, ? super T, ? extends R> combinator) {
        return new Flux<>(Hooks.traced("index", Host.composed(
            Recipes.index(plan, Check.present("index: combinator", combinator)),
            "index",
            plan,
            null
        )));
    }

    /**
     * Like {@code reduce}, and emits every state on the way, starting with {@code initial} or else with
     * the first element.
     */
    public Flux<T> scan(BiFunction<T, T, T> accumulator) {
        return new Flux<>(Hooks.traced("scan", Host.composed(
            Recipes.scan(plan, null, Check.present("scan: accumulator", accumulator)),
            "scan",
            plan,
            null
        )));
    }

    /**
     * Like {@code reduce}, and emits every state on the way, starting with {@code initial} or else with
     * the first element.
     */
    public <R> Flux<R> scan(R initial, BiFunction<R, ? super T, R> accumulator) {
        return new Flux<>(Hooks.traced("scan", Host.composed(
            Recipes.scan(
                plan,
                Check.present("scan: initial", initial),
                Check.present("scan: accumulator", accumulator)
            ),
            "scan",
            plan,
            null
        )));
    }

    /**
     * Like {@code scan}, with a first state that {@code initial} makes for each subscription.
     */
    public <R> Flux<R> scanWith(
            Supplier<? extends R> initial,
            BiFunction<R, ? super T, R> accumulator
    ) {
        return new Flux<>(Hooks.traced("scanWith", Host.composed(
            Recipes.scanWith(
                plan,
                Check.present("scanWith: initial", initial),
                Check.present("scanWith: accumulator", accumulator)
            ),
            "scan_with",
            plan,
            null
        )));
    }

    /**
     * Emits each element after the first as a pair, behind the one before it.
     */
    public Flux<Tuple2<T, T>> pairwise() {
        return new Flux<>(Hooks.traced("pairwise", Host.composed(Recipes.pairwise(plan), "pairwise", plan, null)));
    }

    /**
     * Drops the elements that have come before, or whose {@code key} has. It keeps every key until the
     * stream ends.
     *
     * <p>Discards: The repeats.
     */
    public Flux<T> distinct() {
        return new Flux<>(Hooks.traced("distinct", Host.composed(Recipes.distinct(plan, null), "distinct", plan, null)));
    }

    /**
     * Drops the elements that have come before, or whose {@code key} has. It keeps every key until the
     * stream ends.
     *
     * <p>Discards: The repeats.
     */
    public Flux<T> distinct(Function<? super T, ?> key) {
        return new Flux<>(Hooks.traced("distinct", Host.composed(
            Recipes.distinct(plan, Check.present("distinct: key", key)),
            "distinct",
            plan,
            null
        )));
    }

    /**
     * Drops the elements that have come before, or whose {@code key} has. It keeps every key until the
     * stream ends.
     *
     * <p>Discards: The repeats.
     */
    public <K, Q extends Collection<? super K>> Flux<T> distinct(
            Function<? super T, ? extends K> key,
            Supplier<? extends Q> store
    ) {
        return new Flux<>(Hooks.traced("distinct", Host.composed(
            Recipes.fluxDistinct(
                plan,
                Check.present("distinct: key", key),
                Check.present("distinct: store", store)
            ),
            "distinct",
            plan,
            null
        )));
    }

    /**
     * Drops the elements that have come before, or whose {@code key} has. It keeps every key until the
     * stream ends.
     *
     * <p>Discards: The repeats.
     */
    public <K, S> Flux<T> distinct(
            Function<? super T, ? extends K> key,
            Supplier<? extends S> store,
            BiPredicate<? super S, ? super K> isNew,
            Consumer<? super S> cleanup
    ) {
        return new Flux<>(Hooks.traced("distinct", Host.composed(
            Recipes.fluxDistinct2(
                plan,
                Check.present("distinct: key", key),
                Check.present("distinct: store", store),
                Check.present("distinct: isNew", isNew),
                Check.present("distinct: cleanup", cleanup)
            ),
            "distinct",
            plan,
            null
        )));
    }

    /**
     * Drops an element that is the same as the last one that it emitted: by equality, or by {@code
     * same}, of the elements or of their {@code key}.
     *
     * <p>Discards: The repeats.
     */
    public Flux<T> distinctUntilChanged() {
        return new Flux<>(Hooks.traced("distinctUntilChanged", Host.composed(
            Recipes.distinctUntilChanged(plan, null, null),
            "distinct_until_changed",
            plan,
            null
        )));
    }

    /**
     * Drops an element that is the same as the last one that it emitted: by equality, or by {@code
     * same}, of the elements or of their {@code key}.
     *
     * <p>Discards: The repeats.
     */
    public <K> Flux<T> distinctUntilChanged(Function<? super T, ? extends K> key) {
        return new Flux<>(Hooks.traced("distinctUntilChanged", Host.composed(
            Recipes.distinctUntilChanged(plan, Check.present("distinctUntilChanged: key", key), null),
            "distinct_until_changed",
            plan,
            null
        )));
    }

    /**
     * Drops an element that is the same as the last one that it emitted: by equality, or by {@code
     * same}, of the elements or of their {@code key}.
     *
     * <p>Discards: The repeats.
     */
    public <K> Flux<T> distinctUntilChanged(
            Function<? super T, ? extends K> key,
            BiPredicate<? super K, ? super K> same
    ) {
        return new Flux<>(Hooks.traced("distinctUntilChanged", Host.composed(
            Recipes.distinctUntilChanged(
                plan,
                Check.present("distinctUntilChanged: key", key),
                Check.present("distinctUntilChanged: same", same)
            ),
            "distinct_until_changed",
            plan,
            null
        )));
    }

    /**
     * Emits the first {@code count} elements, then cancels upstream and completes. It never asks
     * upstream for more than that, and for a count of 0 it does not subscribe at all.
     */
    public Flux<T> take(long count) {
        return new Flux<>(Hooks.traced("take", new Plan(Step.TAKE, plan, Check.count("take: count", count), 0, null, null, null)));
    }

    /**
     * Emits the first {@code count} elements, then cancels upstream and completes. It never asks
     * upstream for more than that, and for a count of 0 it does not subscribe at all.
     */
    public Flux<T> take(long count, boolean limitRequest) {
        return new Flux<>(Hooks.traced("take", Host.composed(
            Recipes.fluxTake(plan, Check.count("take: count", count), limitRequest),
            "take",
            plan,
            null
        )));
    }

    /**
     * Emits the elements that come within {@code duration} of the subscription, then cancels upstream
     * and completes.
     */
    public Flux<T> take(Duration duration) {
        return new Flux<>(Hooks.traced("take", Host.composed(
            new Plan(
                Step.TAKE_UNTIL_OTHER,
                plan,
                -1,
                -1,
                new Plan(Step.DELAY, null, Check.duration("take: duration", duration), -1, null, null, null),
                null,
                null
            ),
            "take",
            plan,
            null
        )));
    }

    /**
     * Emits the elements that come within {@code duration} of the subscription, then cancels upstream
     * and completes.
     */
    public Flux<T> take(Duration duration, Scheduler scheduler) {
        return new Flux<>(Hooks.traced("take", Host.composed(
            Recipes.onScheduler(
                new Plan(
                    Step.TAKE_UNTIL_OTHER,
                    plan,
                    -1,
                    -1,
                    new Plan(Step.DELAY, null, Check.duration("take: duration", duration), -1, null, null, null),
                    null,
                    null
                ),
                Check.present("take: scheduler", scheduler)
            ),
            "take",
            plan,
            null
        )));
    }

    /**
     * Emits elements for as long as {@code predicate} accepts them, then cancels upstream and
     * completes.
     *
     * <p>Discards: The element that ends it.
     */
    public Flux<T> takeWhile(Predicate<? super T> predicate) {
        return new Flux<>(Hooks.traced("takeWhile", Host.composed(
            Recipes.takeWhile(plan, Check.present("takeWhile: predicate", predicate)),
            "take_while",
            plan,
            null
        )));
    }

    /**
     * Emits elements up to and including the first that {@code predicate} accepts, then cancels
     * upstream and completes.
     */
    public Flux<T> takeUntil(Predicate<? super T> predicate) {
        return new Flux<>(Hooks.traced("takeUntil", Host.composed(
            Recipes.takeUntil(plan, Check.present("takeUntil: predicate", predicate)),
            "take_until",
            plan,
            null
        )));
    }

    /**
     * Emits elements until {@code other} emits or completes, then cancels both and completes.
     *
     * <p>Errors: One from {@code other} fails the stream too.
     */
    public Flux<T> takeUntilOther(Flow.Publisher<?> other) {
        return new Flux<>(Hooks.traced("takeUntilOther", new Plan(
            Step.TAKE_UNTIL_OTHER,
            plan,
            -1,
            -1,
            Check.publisher("takeUntilOther: other", other),
            null,
            null
        )));
    }

    /**
     * Emits the last {@code count} elements, once upstream has completed.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Discards: The earlier elements, and all of them on an error.
     */
    public Flux<T> takeLast(int count) {
        return new Flux<>(Hooks.traced("takeLast", new Plan(Step.TAKE_LAST, plan, Check.amount("takeLast: count", count), 0, null, null, null)));
    }

    /**
     * Drops the first {@code count} elements, which it requests itself, and emits the rest.
     *
     * <p>Discards: The elements that it skips.
     */
    public Flux<T> skip(long count) {
        return new Flux<>(Hooks.traced("skip", new Plan(Step.SKIP, plan, Check.count("skip: count", count), 0, null, null, null)));
    }

    /**
     * Drops the elements that come within {@code duration} of the subscription.
     *
     * <p>Discards: The elements that it skips.
     */
    public Flux<T> skip(Duration duration) {
        return new Flux<>(Hooks.traced("skip", Host.composed(
            Recipes.skipFor(plan, Check.duration("skip: duration", duration)),
            "skip",
            plan,
            null
        )));
    }

    /**
     * Drops the elements that come within {@code duration} of the subscription.
     *
     * <p>Discards: The elements that it skips.
     */
    public Flux<T> skip(Duration duration, Scheduler scheduler) {
        return new Flux<>(Hooks.traced("skip", Host.composed(
            Recipes.fluxSkipFor(
                plan,
                Check.duration("skip: duration", duration),
                Check.present("skip: scheduler", scheduler)
            ),
            "skip",
            plan,
            null
        )));
    }

    /**
     * Drops elements for as long as {@code predicate} accepts them, and emits the rest.
     *
     * <p>Discards: The elements that it skips.
     */
    public Flux<T> skipWhile(Predicate<? super T> predicate) {
        return new Flux<>(Hooks.traced("skipWhile", Host.composed(
            Recipes.skipWhile(plan, Check.present("skipWhile: predicate", predicate)),
            "skip_while",
            plan,
            null
        )));
    }

    /**
     * Drops elements until {@code predicate} accepts one, and emits that and the rest.
     *
     * <p>Discards: The elements that it skips.
     */
    public Flux<T> skipUntil(Predicate<? super T> predicate) {
        return new Flux<>(Hooks.traced("skipUntil", Host.composed(
            Recipes.skipUntil(plan, Check.present("skipUntil: predicate", predicate)),
            "skip_until",
            plan,
            null
        )));
    }

    /**
     * Drops elements until {@code other} emits or completes, and emits the rest.
     *
     * <p>Errors: One from {@code other} fails the stream too.
     *
     * <p>Discards: The elements that it skips.
     */
    public Flux<T> skipUntilOther(Flow.Publisher<?> other) {
        return new Flux<>(Hooks.traced("skipUntilOther", new Plan(
            Step.SKIP_UNTIL_OTHER,
            plan,
            -1,
            -1,
            Check.publisher("skipUntilOther: other", other),
            null,
            null
        )));
    }

    /**
     * Emits each element once {@code count} more have come, and so drops the last {@code count}.
     *
     * <p>Discards: The last {@code count} elements.
     */
    public Flux<T> skipLast(int count) {
        return new Flux<>(Hooks.traced("skipLast", Host.composed(
            Recipes.skipLast(plan, Check.amount("skipLast: count", count)),
            "skip_last",
            plan,
            null
        )));
    }

    /**
     * Cancels upstream at the first element, if there is one, and gives that.
     *
     * <p>Demand: It requests everything at the first request.
     */
    public Mono<T> next() {
        return new Mono<>(Hooks.traced("next", new Plan(Step.NEXT, plan, -1, -1, null, null, null)));
    }

    /**
     * Gives the element at {@code index} and cancels upstream, or gives {@code defaultValue} if the
     * stream is shorter.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: It fails if the stream is too short, and there is no default.
     *
     * <p>Discards: The elements before it.
     */
    public Mono<T> elementAt(int index) {
        return new Mono<>(Hooks.traced("elementAt", Host.composed(
            Recipes.orElse(
                new Plan(
                    Step.NEXT,
                    new Plan(Step.SKIP, plan, Check.amount("elementAt: index", index), 1, null, null, null),
                    -1,
                    -1,
                    null,
                    null,
                    null
                ),
                null,
                Codes.ProblemKind.OUT_OF_RANGE,
                "element_at: the stream ended before that index"
            ),
            "element_at",
            plan,
            null
        )));
    }

    /**
     * Gives the element at {@code index} and cancels upstream, or gives {@code defaultValue} if the
     * stream is shorter.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: It fails if the stream is too short, and there is no default.
     *
     * <p>Discards: The elements before it.
     */
    public Mono<T> elementAt(int index, T defaultValue) {
        return new Mono<>(Hooks.traced("elementAt", Host.composed(
            Recipes.orElse(
                new Plan(
                    Step.NEXT,
                    new Plan(Step.SKIP, plan, Check.amount("elementAt: index", index), 1, null, null, null),
                    -1,
                    -1,
                    null,
                    null,
                    null
                ),
                Check.present("elementAt: defaultValue", defaultValue),
                Codes.ProblemKind.OUT_OF_RANGE,
                "element_at: the stream ended before that index"
            ),
            "element_at",
            plan,
            null
        )));
    }

    /**
     * Gives the last element, or {@code defaultValue} if there is none.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: It fails if the stream is empty, and there is no default.
     *
     * <p>Discards: The other elements.
     */
    public Mono<T> last() {
        return new Mono<>(Hooks.traced("last", Host.composed(
            Recipes.orElse(
                new Plan(Step.TAKE_LAST, plan, 1, 1, null, null, null),
                null,
                Codes.ProblemKind.MISSING,
                "last: the stream was empty"
            ),
            "last",
            plan,
            null
        )));
    }

    /**
     * Gives the last element, or {@code defaultValue} if there is none.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: It fails if the stream is empty, and there is no default.
     *
     * <p>Discards: The other elements.
     */
    public Mono<T> last(T defaultValue) {
        return new Mono<>(Hooks.traced("last", Host.composed(
            Recipes.orElse(
                new Plan(Step.TAKE_LAST, plan, 1, 1, null, null, null),
                Check.present("last: defaultValue", defaultValue),
                Codes.ProblemKind.MISSING,
                "last: the stream was empty"
            ),
            "last",
            plan,
            null
        )));
    }

    /**
     * Gives the only element, or {@code defaultValue} if there is none.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: It fails at a second element, or if there is none and no default.
     */
    public Mono<T> single() {
        return new Mono<>(Hooks.traced("single", Host.composed(
            Recipes.orElse(
                new Plan(Step.SINGLE_OR_EMPTY, plan, -1, -1, null, null, null),
                null,
                Codes.ProblemKind.MISSING,
                "single: the stream was empty"
            ),
            "single",
            plan,
            null
        )));
    }

    /**
     * Gives the only element, or {@code defaultValue} if there is none.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: It fails at a second element, or if there is none and no default.
     */
    public Mono<T> single(T defaultValue) {
        return new Mono<>(Hooks.traced("single", Host.composed(
            Recipes.orElse(
                new Plan(Step.SINGLE_OR_EMPTY, plan, -1, -1, null, null, null),
                Check.present("single: defaultValue", defaultValue),
                Codes.ProblemKind.MISSING,
                "single: the stream was empty"
            ),
            "single",
            plan,
            null
        )));
    }

    /**
     * Gives the only element once upstream has completed, or is empty.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: It fails at a second element.
     */
    public Mono<T> singleOrEmpty() {
        return new Mono<>(Hooks.traced("singleOrEmpty", new Plan(Step.SINGLE_OR_EMPTY, plan, -1, -1, null, null, null)));
    }

    /**
     * Drops the elements, and passes on only the end.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Discards: Every element.
     */
    public Mono<T> ignoreElements() {
        return new Mono<>(Hooks.traced("ignoreElements", new Plan(Step.IGNORE_ELEMENTS, plan, -1, -1, null, null, null)));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for each element, at most {@code
     * concurrency} at a time, and emits their elements as they come.
     *
     * <p>Demand: It asks upstream for one element for each free place, and each publisher may run
     * {@code prefetch} ahead.
     *
     * <p>Errors: If a publisher fails, upstream and the others are cancelled at once, and the error
     * follows the elements already in hand. An error from upstream waits until the running publishers
     * have ended.
     *
     * <p>Discards: What waits for demand when it is cancelled.
     */
    public <R> Flux<R> flatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new Flux<>(Hooks.traced("flatMap", new Plan(Step.FLAT_MAP, plan, 256, 32, Check.present("flatMap: mapper", mapper), null, null)));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for each element, at most {@code
     * concurrency} at a time, and emits their elements as they come.
     *
     * <p>Demand: It asks upstream for one element for each free place, and each publisher may run
     * {@code prefetch} ahead.
     *
     * <p>Errors: If a publisher fails, upstream and the others are cancelled at once, and the error
     * follows the elements already in hand. An error from upstream waits until the running publishers
     * have ended.
     *
     * <p>Discards: What waits for demand when it is cancelled.
     */
    public <R> Flux<R> flatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int concurrency
    ) {
        return new Flux<>(Hooks.traced("flatMap", new Plan(
            Step.FLAT_MAP,
            plan,
            Check.size("flatMap: concurrency", concurrency),
            32,
            Check.present("flatMap: mapper", mapper),
            null,
            null
        )));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for each element, at most {@code
     * concurrency} at a time, and emits their elements as they come.
     *
     * <p>Demand: It asks upstream for one element for each free place, and each publisher may run
     * {@code prefetch} ahead.
     *
     * <p>Errors: If a publisher fails, upstream and the others are cancelled at once, and the error
     * follows the elements already in hand. An error from upstream waits until the running publishers
     * have ended.
     *
     * <p>Discards: What waits for demand when it is cancelled.
     */
    public <R> Flux<R> flatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int concurrency,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("flatMap", new Plan(
            Step.FLAT_MAP,
            plan,
            Check.size("flatMap: concurrency", concurrency),
            Check.size("flatMap: prefetch", prefetch),
            Check.present("flatMap: mapper", mapper),
            null,
            null
        )));
    }

    /**
     * Like {@code flatMap}, with a publisher for the error or for the completion too.
     *
     * <p>Demand: It requests everything at once.
     */
    public <R> Flux<R> flatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> onNext,
            Function<? super Throwable, ? extends Flow.Publisher<? extends R>> onError,
            Supplier<? extends Flow.Publisher<? extends R>> onComplete
    ) {
        return new Flux<>(Hooks.traced("flatMap", Host.composed(
            Recipes.flatMapSignals(plan, onNext, onError, onComplete),
            "flat_map",
            plan,
            null
        )));
    }

    /**
     * Like {@code flatMap}, and a publisher that fails stops nothing else.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    public <R> Flux<R> flatMapDelayError(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new Flux<>(Hooks.traced("flatMapDelayError", new Plan(
            Step.FLAT_MAP_DELAY_ERROR,
            plan,
            256,
            32,
            Check.present("flatMapDelayError: mapper", mapper),
            null,
            null
        )));
    }

    /**
     * Like {@code flatMap}, and a publisher that fails stops nothing else.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    public <R> Flux<R> flatMapDelayError(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int concurrency
    ) {
        return new Flux<>(Hooks.traced("flatMapDelayError", new Plan(
            Step.FLAT_MAP_DELAY_ERROR,
            plan,
            Check.size("flatMapDelayError: concurrency", concurrency),
            32,
            Check.present("flatMapDelayError: mapper", mapper),
            null,
            null
        )));
    }

    /**
     * Like {@code flatMap}, and a publisher that fails stops nothing else.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    public <R> Flux<R> flatMapDelayError(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int concurrency,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("flatMapDelayError", new Plan(
            Step.FLAT_MAP_DELAY_ERROR,
            plan,
            Check.size("flatMapDelayError: concurrency", concurrency),
            Check.size("flatMapDelayError: prefetch", prefetch),
            Check.present("flatMapDelayError: mapper", mapper),
            null,
            null
        )));
    }

    /**
     * Like {@code flatMap}, and emits in the order of upstream: a publisher's elements wait until the
     * earlier ones have ended.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If a publisher fails, upstream and the others are cancelled at once.
     *
     * <p>Discards: What waits for its turn when it fails or is cancelled.
     */
    public <R> Flux<R> flatMapSequential(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new Flux<>(Hooks.traced("flatMapSequential", new Plan(
            Step.FLAT_MAP_SEQUENTIAL,
            plan,
            256,
            32,
            Check.present("flatMapSequential: mapper", mapper),
            null,
            null
        )));
    }

    /**
     * Like {@code flatMap}, and emits in the order of upstream: a publisher's elements wait until the
     * earlier ones have ended.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If a publisher fails, upstream and the others are cancelled at once.
     *
     * <p>Discards: What waits for its turn when it fails or is cancelled.
     */
    public <R> Flux<R> flatMapSequential(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int concurrency
    ) {
        return new Flux<>(Hooks.traced("flatMapSequential", new Plan(
            Step.FLAT_MAP_SEQUENTIAL,
            plan,
            Check.size("flatMapSequential: concurrency", concurrency),
            32,
            Check.present("flatMapSequential: mapper", mapper),
            null,
            null
        )));
    }

    /**
     * Like {@code flatMap}, and emits in the order of upstream: a publisher's elements wait until the
     * earlier ones have ended.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If a publisher fails, upstream and the others are cancelled at once.
     *
     * <p>Discards: What waits for its turn when it fails or is cancelled.
     */
    public <R> Flux<R> flatMapSequential(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int concurrency,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("flatMapSequential", new Plan(
            Step.FLAT_MAP_SEQUENTIAL,
            plan,
            Check.size("flatMapSequential: concurrency", concurrency),
            Check.size("flatMapSequential: prefetch", prefetch),
            Check.present("flatMapSequential: mapper", mapper),
            null,
            null
        )));
    }

    /**
     * Like {@code flatMapSequential}, and a publisher that fails stops nothing else.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    public <R> Flux<R> flatMapSequentialDelayError(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new Flux<>(Hooks.traced("flatMapSequentialDelayError", new Plan(
            Step.FLAT_MAP_SEQUENTIAL_DELAY_ERROR,
            plan,
            256,
            32,
            Check.present("flatMapSequentialDelayError: mapper", mapper),
            null,
            null
        )));
    }

    /**
     * Like {@code flatMapSequential}, and a publisher that fails stops nothing else.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    public <R> Flux<R> flatMapSequentialDelayError(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int concurrency
    ) {
        return new Flux<>(Hooks.traced("flatMapSequentialDelayError", new Plan(
            Step.FLAT_MAP_SEQUENTIAL_DELAY_ERROR,
            plan,
            Check.size("flatMapSequentialDelayError: concurrency", concurrency),
            32,
            Check.present("flatMapSequentialDelayError: mapper", mapper),
            null,
            null
        )));
    }

    /**
     * Like {@code flatMapSequential}, and a publisher that fails stops nothing else.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    public <R> Flux<R> flatMapSequentialDelayError(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int concurrency,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("flatMapSequentialDelayError", new Plan(
            Step.FLAT_MAP_SEQUENTIAL_DELAY_ERROR,
            plan,
            Check.size("flatMapSequentialDelayError: concurrency", concurrency),
            Check.size("flatMapSequentialDelayError: prefetch", prefetch),
            Check.present("flatMapSequentialDelayError: mapper", mapper),
            null,
            null
        )));
    }

    /**
     * Like {@code flatMap}, where elements with the same {@code key} go one at a time and in order. Up
     * to {@code concurrency} keys run at once. A key is forgotten while it has no work, so there may be
     * any number of them.
     *
     * <p>Demand: Up to 256 elements wait for their turn.
     *
     * <p>Errors: If a publisher fails, upstream and the others are cancelled at once.
     *
     * <p>Discards: What waits for its turn when it fails or is cancelled.
     */
    public <R> Flux<R> flatMapByKey(
            Function<? super T, ?> key,
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new Flux<>(Hooks.traced("flatMapByKey", Host.composed(
            Recipes.flatMapByKey(
                plan,
                Check.present("flatMapByKey: key", key),
                Check.present("flatMapByKey: mapper", mapper),
                256
            ),
            "flat_map_by_key",
            plan,
            null
        )));
    }

    /**
     * Like {@code flatMap}, where elements with the same {@code key} go one at a time and in order. Up
     * to {@code concurrency} keys run at once. A key is forgotten while it has no work, so there may be
     * any number of them.
     *
     * <p>Demand: Up to 256 elements wait for their turn.
     *
     * <p>Errors: If a publisher fails, upstream and the others are cancelled at once.
     *
     * <p>Discards: What waits for its turn when it fails or is cancelled.
     */
    public <R> Flux<R> flatMapByKey(
            Function<? super T, ?> key,
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int concurrency
    ) {
        return new Flux<>(Hooks.traced("flatMapByKey", Host.composed(
            Recipes.flatMapByKey(
                plan,
                Check.present("flatMapByKey: key", key),
                Check.present("flatMapByKey: mapper", mapper),
                Check.size("flatMapByKey: concurrency", concurrency)
            ),
            "flat_map_by_key",
            plan,
            null
        )));
    }

    /**
     * Emits the elements of the iterable that {@code mapper} returns for each element, in order.
     *
     * <p>Demand: It takes one element at a time.
     */
    public <R> Flux<R> flatMapIterable(
            Function<? super T, ? extends Iterable<? extends R>> mapper
    ) {
        return new Flux<>(Hooks.traced("flatMapIterable", Host.composed(
            Recipes.flatMapIterable(plan, Check.present("flatMapIterable: mapper", mapper)),
            "flat_map_iterable",
            plan,
            null
        )));
    }

    /**
     * Emits the elements of the iterable that {@code mapper} returns for each element, in order.
     *
     * <p>Demand: It takes one element at a time.
     */
    public <R> Flux<R> flatMapIterable(
            Function<? super T, ? extends Iterable<? extends R>> mapper,
            int prefetch
    ) {
        Check.size("flatMapIterable: prefetch", prefetch);
        return new Flux<>(Hooks.traced("flatMapIterable", Host.composed(
            Recipes.flatMapIterable(plan, Check.present("flatMapIterable: mapper", mapper)),
            "flat_map_iterable",
            plan,
            null
        )));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for each element, one after the other, so
     * that order is kept.
     *
     * <p>Demand: It takes one element from upstream at a time, or lets it run {@code prefetch} ahead.
     *
     * <p>Errors: One from upstream waits until the running publisher has ended.
     */
    public <R> Flux<R> concatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new Flux<>(Hooks.traced("concatMap", Host.composed(
            Recipes.concatMap(plan, Check.present("concatMap: mapper", mapper), 0),
            "concat_map",
            plan,
            null
        )));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for each element, one after the other, so
     * that order is kept.
     *
     * <p>Demand: It takes one element from upstream at a time, or lets it run {@code prefetch} ahead.
     *
     * <p>Errors: One from upstream waits until the running publisher has ended.
     */
    public <R> Flux<R> concatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("concatMap", Host.composed(
            Recipes.concatMap(
                plan,
                Check.present("concatMap: mapper", mapper),
                Check.amount("concatMap: prefetch", prefetch)
            ),
            "concat_map",
            plan,
            null
        )));
    }

    /**
     * Like {@code concatMap}, and goes on with the next element after a publisher has failed.
     *
     * <p>Demand: It takes one element at a time.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    public <R> Flux<R> concatMapDelayError(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new Flux<>(Hooks.traced("concatMapDelayError", Host.composed(
            Recipes.concatMapDelayError(plan, Check.present("concatMapDelayError: mapper", mapper), 0),
            "concat_map_delay_error",
            plan,
            null
        )));
    }

    /**
     * Like {@code concatMap}, and goes on with the next element after a publisher has failed.
     *
     * <p>Demand: It takes one element at a time.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    public <R> Flux<R> concatMapDelayError(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("concatMapDelayError", Host.composed(
            Recipes.concatMapDelayError(
                plan,
                Check.present("concatMapDelayError: mapper", mapper),
                Check.amount("concatMapDelayError: prefetch", prefetch)
            ),
            "concat_map_delay_error",
            plan,
            null
        )));
    }

    /**
     * Like {@code concatMap}, and goes on with the next element after a publisher has failed.
     *
     * <p>Demand: It takes one element at a time.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    public <R> Flux<R> concatMapDelayError(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            boolean untilEnd,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("concatMapDelayError", Host.composed(
            Recipes.fluxConcatMapDelayError(
                plan,
                Check.present("concatMapDelayError: mapper", mapper),
                Check.amount("concatMapDelayError: prefetch", prefetch),
                untilEnd
            ),
            "concat_map_delay_error",
            plan,
            null
        )));
    }

    /**
     * The same as {@code flatMapIterable}.
     *
     * <p>Demand: It takes one element at a time.
     */
    public <R> Flux<R> concatMapIterable(
            Function<? super T, ? extends Iterable<? extends R>> mapper
    ) {
        return new Flux<>(Hooks.traced("concatMapIterable", Host.composed(
            Recipes.flatMapIterable(plan, Check.present("concatMapIterable: mapper", mapper)),
            "concat_map_iterable",
            plan,
            null
        )));
    }

    /**
     * The same as {@code flatMapIterable}.
     *
     * <p>Demand: It takes one element at a time.
     */
    public <R> Flux<R> concatMapIterable(
            Function<? super T, ? extends Iterable<? extends R>> mapper,
            int prefetch
    ) {
        Check.size("concatMapIterable: prefetch", prefetch);
        return new Flux<>(Hooks.traced("concatMapIterable", Host.composed(
            Recipes.flatMapIterable(plan, Check.present("concatMapIterable: mapper", mapper)),
            "concat_map_iterable",
            plan,
            null
        )));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for each element, after cancelling the
     * one before.
     *
     * <p>Demand: It requests everything from upstream at once, and passes demand on to the running
     * publisher.
     *
     * <p>Errors: One from upstream cancels the running publisher.
     */
    public <R> Flux<R> switchMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new Flux<>(Hooks.traced("switchMap", Host.composed(
            new Plan(
                Step.CONCAT_EACH,
                new Plan(Step.SWITCH, plan, -1, -1, null, null, null),
                0,
                -1,
                Check.present("switchMap: mapper", mapper),
                null,
                null
            ),
            "switch_map",
            plan,
            null
        )));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for an element, and ignores elements
     * while that runs.
     *
     * <p>Demand: It requests everything from upstream at once, and passes demand on to the running
     * publisher.
     *
     * <p>Errors: One from upstream waits until the running publisher has ended.
     *
     * <p>Discards: The elements that it ignores.
     */
    public <R> Flux<R> exhaustMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new Flux<>(Hooks.traced("exhaustMap", Host.composed(
            new Plan(
                Step.CONCAT_EACH,
                new Plan(Step.EXHAUST, plan, -1, -1, null, null, null),
                0,
                -1,
                Check.present("exhaustMap: mapper", mapper),
                null,
                null
            ),
            "exhaust_map",
            plan,
            null
        )));
    }

    /**
     * Emits each element, and the elements of the publisher that {@code expander} returns for it, and
     * theirs, breadth first. Up to 1,048,576 publishers wait for their turn.
     *
     * <p>Demand: It takes one element at a time.
     */
    public Flux<T> expand(Function<? super T, ? extends Flow.Publisher<? extends T>> expander) {
        return new Flux<>(Hooks.traced("expand", Host.composed(
            Recipes.expand(plan, Check.present("expand: expander", expander)),
            "expand",
            plan,
            null
        )));
    }

    /**
     * Emits each element, and the elements of the publisher that {@code expander} returns for it, and
     * theirs, breadth first. Up to 1,048,576 publishers wait for their turn.
     *
     * <p>Demand: It takes one element at a time.
     */
    public Flux<T> expand(
            Function<? super T, ? extends Flow.Publisher<? extends T>> expander,
            int capacityHint
    ) {
        Check.size("expand: capacityHint", capacityHint);
        return new Flux<>(Hooks.traced("expand", Host.composed(
            Recipes.expand(plan, Check.present("expand: expander", expander)),
            "expand",
            plan,
            null
        )));
    }

    /**
     * Like {@code expand}, depth first.
     *
     * <p>Demand: It takes one element at a time.
     */
    public Flux<T> expandDeep(
            Function<? super T, ? extends Flow.Publisher<? extends T>> expander
    ) {
        return new Flux<>(Hooks.traced("expandDeep", Host.composed(
            Recipes.expandDeep(plan, Check.present("expandDeep: expander", expander)),
            "expand_deep",
            plan,
            null
        )));
    }

    /**
     * Like {@code expand}, depth first.
     *
     * <p>Demand: It takes one element at a time.
     */
    public Flux<T> expandDeep(
            Function<? super T, ? extends Flow.Publisher<? extends T>> expander,
            int capacityHint
    ) {
        Check.size("expandDeep: capacityHint", capacityHint);
        return new Flux<>(Hooks.traced("expandDeep", Host.composed(
            Recipes.expandDeep(plan, Check.present("expandDeep: expander", expander)),
            "expand_deep",
            plan,
            null
        )));
    }

    /**
     * Emits the elements of each of {@code sources} in turn, and subscribes to one when the one before
     * has completed.
     *
     * <p>Demand: It passes demand on.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> concat(Flow.Publisher<? extends T>... sources) {
        return new Flux<>(Hooks.traced("concat", Host.composed(
            Recipes.concat(Check.sources("concat: sources", sources)),
            "concat",
            null,
            Host.list(Check.sources("concat: sources", sources))
        )));
    }

    /**
     * Emits the elements of each of {@code sources} in turn, and subscribes to one when the one before
     * has completed.
     *
     * <p>Demand: It passes demand on.
     */
    public static <T> Flux<T> concat(Iterable<? extends Flow.Publisher<? extends T>> sources) {
        return new Flux<>(Hooks.traced("concat", Recipes.concat(Check.present("concat: sources", sources))));
    }

    /**
     * Emits the elements of each of {@code sources} in turn, and subscribes to one when the one before
     * has completed.
     *
     * <p>Demand: It passes demand on.
     */
    public static <T> Flux<T> concat(
            Flow.Publisher<? extends Flow.Publisher<? extends T>> sources
    ) {
        return new Flux<>(Hooks.traced("concat", Host.composed(
            Recipes.fluxConcat(Check.publisher("concat: sources", sources)),
            "concat",
            null,
            Host.list(Check.publisher("concat: sources", sources))
        )));
    }

    /**
     * Emits the elements of each of {@code sources} in turn, and subscribes to one when the one before
     * has completed.
     *
     * <p>Demand: It passes demand on.
     */
    public static <T> Flux<T> concat(
            Flow.Publisher<? extends Flow.Publisher<? extends T>> sources,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("concat", Host.composed(
            Recipes.fluxConcat2(
                Check.publisher("concat: sources", sources),
                Check.amount("concat: prefetch", prefetch)
            ),
            "concat",
            null,
            Host.list(Check.publisher("concat: sources", sources))
        )));
    }

    /**
     * Like {@code concat}, and goes on with the next source after one has failed.
     *
     * <p>Demand: It passes demand on.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> concatDelayError(Flow.Publisher<? extends T>... sources) {
        return new Flux<>(Hooks.traced("concatDelayError", Host.composed(
            Recipes.concatDelayError(Check.sources("concatDelayError: sources", sources)),
            "concat_delay_error",
            null,
            Host.list(Check.sources("concatDelayError: sources", sources))
        )));
    }

    /**
     * Like {@code concat}, and goes on with the next source after one has failed.
     *
     * <p>Demand: It passes demand on.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    public static <T> Flux<T> concatDelayError(
            Flow.Publisher<? extends Flow.Publisher<? extends T>> sources
    ) {
        return new Flux<>(Hooks.traced("concatDelayError", Host.composed(
            Recipes.fluxConcatDelayError(Check.publisher("concatDelayError: sources", sources)),
            "concat_delay_error",
            null,
            Host.list(Check.publisher("concatDelayError: sources", sources))
        )));
    }

    /**
     * Like {@code concat}, and goes on with the next source after one has failed.
     *
     * <p>Demand: It passes demand on.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    public static <T> Flux<T> concatDelayError(
            Flow.Publisher<? extends Flow.Publisher<? extends T>> sources,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("concatDelayError", Host.composed(
            Recipes.fluxConcatDelayError2(
                Check.publisher("concatDelayError: sources", sources),
                Check.amount("concatDelayError: prefetch", prefetch)
            ),
            "concat_delay_error",
            null,
            Host.list(Check.publisher("concatDelayError: sources", sources))
        )));
    }

    /**
     * Like {@code concat}, and goes on with the next source after one has failed.
     *
     * <p>Demand: It passes demand on.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    public static <T> Flux<T> concatDelayError(
            Flow.Publisher<? extends Flow.Publisher<? extends T>> sources,
            boolean untilEnd,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("concatDelayError", Host.composed(
            Recipes.fluxConcatDelayError3(
                Check.publisher("concatDelayError: sources", sources),
                untilEnd,
                Check.amount("concatDelayError: prefetch", prefetch)
            ),
            "concat_delay_error",
            null,
            Host.list(Check.publisher("concatDelayError: sources", sources))
        )));
    }

    /**
     * Emits the elements of this stream and, once it has completed, subscribes to {@code other} and
     * emits those.
     */
    public Flux<T> concatWith(Flow.Publisher<? extends T> other) {
        return new Flux<>(Hooks.traced("concatWith", new Plan(
            Step.CONCAT_WITH,
            null,
            0,
            -1,
            plan,
            Check.publisher("concatWith: other", other),
            null
        )));
    }

    /**
     * Emits the given values after the stream has completed.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final Flux<T> concatWithValues(T... values) {
        return new Flux<>(Hooks.traced("concatWithValues", Host.composed(
            new Plan(
                Step.CONCAT_WITH,
                null,
                0,
                -1,
                plan,
                new Plan(
                    Step.JUST,
                    null,
                    -1,
                    -1,
                    Check.elements("concatWithValues: values", values),
                    null,
                    null
                ),
                null
            ),
            "concat_with_values",
            plan,
            null
        )));
    }

    /**
     * Emits the given values, and then subscribes to the stream.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final Flux<T> startWith(T... values) {
        return new Flux<>(Hooks.traced("startWith", Host.composed(
            new Plan(
                Step.CONCAT_WITH,
                null,
                0,
                -1,
                new Plan(Step.JUST, null, -1, -1, Check.elements("startWith: values", values), null, null),
                plan,
                null
            ),
            "start_with",
            plan,
            null
        )));
    }

    /**
     * Emits the given values, and then subscribes to the stream.
     */
    public Flux<T> startWith(Iterable<? extends T> values) {
        return new Flux<>(Hooks.traced("startWith", Host.composed(
            new Plan(
                Step.CONCAT_WITH,
                null,
                0,
                -1,
                new Plan(
                    Step.FROM_ITERABLE,
                    null,
                    -1,
                    -1,
                    Check.present("startWith: values", values),
                    null,
                    null
                ),
                plan,
                null
            ),
            "start_with",
            plan,
            null
        )));
    }

    /**
     * Emits the elements of {@code other}, and then subscribes to the stream.
     */
    public Flux<T> startWith(Flow.Publisher<? extends T> other) {
        return new Flux<>(Hooks.traced("startWith", Host.composed(
            new Plan(
                Step.CONCAT_WITH,
                null,
                0,
                -1,
                Check.publisher("startWith: other", other),
                plan,
                null
            ),
            "start_with",
            plan,
            Host.list(Check.publisher("startWith: other", other))
        )));
    }

    /**
     * Drops the elements and, once the stream has completed, completes or continues with {@code other}.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Discards: Every element of this stream.
     */
    public Mono<Void> then() {
        return new Mono<>(Hooks.traced("then", Host.composed(Recipes.then(plan, null), "then", plan, Host.list((Object) null))));
    }

    /**
     * Drops the elements and, once the stream has completed, completes or continues with {@code other}.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Discards: Every element of this stream.
     */
    public <R> Mono<R> then(Mono<? extends R> other) {
        return new Mono<>(Hooks.traced("then", Host.composed(
            Recipes.then(plan, Check.publisher("then: other", other)),
            "then",
            plan,
            Host.list(Check.publisher("then: other", other))
        )));
    }

    /**
     * Drops the elements and, once the stream has completed, continues with {@code other}.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Discards: Every element of this stream.
     */
    public <R> Flux<R> thenMany(Flow.Publisher<? extends R> other) {
        return new Flux<>(Hooks.traced("thenMany", Host.composed(
            new Plan(
                Step.CONCAT_WITH,
                null,
                0,
                -1,
                new Plan(Step.IGNORE_ELEMENTS, plan, -1, -1, null, null, null),
                Check.publisher("thenMany: other", other),
                null
            ),
            "then_many",
            plan,
            Host.list(Check.publisher("thenMany: other", other))
        )));
    }

    /**
     * Waits for this stream to complete, and then for {@code other}.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Discards: Every element.
     */
    public Mono<Void> thenEmpty(Flow.Publisher<?> other) {
        return new Mono<>(Hooks.traced("thenEmpty", Host.composed(
            new Plan(
                Step.IGNORE_ELEMENTS,
                new Plan(
                    Step.CONCAT_WITH,
                    null,
                    0,
                    -1,
                    plan,
                    Check.publisher("thenEmpty: other", other),
                    null
                ),
                -1,
                -1,
                null,
                null,
                null
            ),
            "then_empty",
            plan,
            Host.list(Check.publisher("thenEmpty: other", other))
        )));
    }

    /**
     * Continues with {@code alternative} if the stream completes without an element.
     */
    public Flux<T> switchIfEmpty(Flow.Publisher<? extends T> alternative) {
        return new Flux<>(Hooks.traced("switchIfEmpty", new Plan(
            Step.SWITCH_IF_EMPTY,
            plan,
            -1,
            -1,
            Check.publisher("switchIfEmpty: alternative", alternative),
            null,
            null
        )));
    }

    /**
     * Emits {@code value} if the stream completes without an element.
     */
    public Flux<T> defaultIfEmpty(T value) {
        return new Flux<>(Hooks.traced("defaultIfEmpty", Host.composed(
            new Plan(
                Step.SWITCH_IF_EMPTY,
                plan,
                -1,
                -1,
                new Plan(Step.VALUE, null, -1, -1, Check.present("defaultIfEmpty: value", value), null, null),
                null,
                null
            ),
            "default_if_empty",
            plan,
            null
        )));
    }

    /**
     * Subscribes to all of {@code sources}, or to {@code concurrency} at a time, and emits their
     * elements as they come.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If one fails, the others are cancelled at once, and the error follows the elements
     * already in hand.
     *
     * <p>Discards: What waits for demand when it is cancelled.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> merge(Flow.Publisher<? extends T>... sources) {
        return new Flux<>(Hooks.traced("merge", Host.composed(
            Recipes.merge(Check.sources("merge: sources", sources), -1, 32),
            "merge",
            null,
            Host.list(Check.sources("merge: sources", sources))
        )));
    }

    /**
     * Subscribes to all of {@code sources}, or to {@code concurrency} at a time, and emits their
     * elements as they come.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If one fails, the others are cancelled at once, and the error follows the elements
     * already in hand.
     *
     * <p>Discards: What waits for demand when it is cancelled.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> merge(int prefetch, Flow.Publisher<? extends T>... sources) {
        return new Flux<>(Hooks.traced("merge", Host.composed(
            Recipes.merge(
                Check.sources("merge: sources", sources),
                -1,
                Check.size("merge: prefetch", prefetch)
            ),
            "merge",
            null,
            Host.list(Check.sources("merge: sources", sources))
        )));
    }

    /**
     * Subscribes to all of {@code sources}, or to {@code concurrency} at a time, and emits their
     * elements as they come.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If one fails, the others are cancelled at once, and the error follows the elements
     * already in hand.
     *
     * <p>Discards: What waits for demand when it is cancelled.
     */
    public static <T> Flux<T> merge(Iterable<? extends Flow.Publisher<? extends T>> sources) {
        return new Flux<>(Hooks.traced("merge", Recipes.merge(Check.present("merge: sources", sources), 256, 32)));
    }

    /**
     * Subscribes to all of {@code sources}, or to {@code concurrency} at a time, and emits their
     * elements as they come.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If one fails, the others are cancelled at once, and the error follows the elements
     * already in hand.
     *
     * <p>Discards: What waits for demand when it is cancelled.
     */
    public static <T> Flux<T> merge(
            Flow.Publisher<? extends Flow.Publisher<? extends T>> sources
    ) {
        return new Flux<>(Hooks.traced("merge", Host.composed(
            Recipes.fluxMerge(Check.publisher("merge: sources", sources)),
            "merge",
            null,
            Host.list(Check.publisher("merge: sources", sources))
        )));
    }

    /**
     * Subscribes to all of {@code sources}, or to {@code concurrency} at a time, and emits their
     * elements as they come.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If one fails, the others are cancelled at once, and the error follows the elements
     * already in hand.
     *
     * <p>Discards: What waits for demand when it is cancelled.
     */
    public static <T> Flux<T> merge(
            Flow.Publisher<? extends Flow.Publisher<? extends T>> sources,
            int concurrency
    ) {
        return new Flux<>(Hooks.traced("merge", Host.composed(
            Recipes.fluxMerge2(
                Check.publisher("merge: sources", sources),
                Check.size("merge: concurrency", concurrency),
                32
            ),
            "merge",
            null,
            Host.list(Check.publisher("merge: sources", sources))
        )));
    }

    /**
     * Subscribes to all of {@code sources}, or to {@code concurrency} at a time, and emits their
     * elements as they come.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If one fails, the others are cancelled at once, and the error follows the elements
     * already in hand.
     *
     * <p>Discards: What waits for demand when it is cancelled.
     */
    public static <T> Flux<T> merge(
            Flow.Publisher<? extends Flow.Publisher<? extends T>> sources,
            int concurrency,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("merge", Host.composed(
            Recipes.fluxMerge3(
                Check.publisher("merge: sources", sources),
                Check.size("merge: concurrency", concurrency),
                Check.size("merge: prefetch", prefetch)
            ),
            "merge",
            null,
            Host.list(Check.publisher("merge: sources", sources))
        )));
    }

    /**
     * Does {@code merge} with {@code other}.
     *
     * <p>Demand: Each may run 32 elements ahead.
     */
    public Flux<T> mergeWith(Flow.Publisher<? extends T> other) {
        return new Flux<>(Hooks.traced("mergeWith", Host.composed(
            Recipes.mergeWith(plan, Check.publisher("mergeWith: other", other)),
            "merge_with",
            plan,
            Host.list(Check.publisher("mergeWith: other", other))
        )));
    }

    /**
     * Like {@code merge}, and a source that fails stops no other.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> mergeDelayError(
            int prefetch,
            Flow.Publisher<? extends T>... sources
    ) {
        return new Flux<>(Hooks.traced("mergeDelayError", Host.composed(
            Recipes.mergeDelayError(
                Check.sources("mergeDelayError: sources", sources),
                Check.size("mergeDelayError: prefetch", prefetch)
            ),
            "merge_delay_error",
            null,
            Host.list(Check.sources("mergeDelayError: sources", sources))
        )));
    }

    /**
     * Subscribes to {@code sources} as {@code merge} does, and emits in the order that {@code concat}
     * would.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If one fails, the others are cancelled at once.
     *
     * <p>Discards: What waits for its turn when it fails or is cancelled.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> mergeSequential(Flow.Publisher<? extends T>... sources) {
        return new Flux<>(Hooks.traced("mergeSequential", Host.composed(
            Recipes.mergeSequential(Check.sources("mergeSequential: sources", sources), -1, 32),
            "merge_sequential",
            null,
            Host.list(Check.sources("mergeSequential: sources", sources))
        )));
    }

    /**
     * Subscribes to {@code sources} as {@code merge} does, and emits in the order that {@code concat}
     * would.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If one fails, the others are cancelled at once.
     *
     * <p>Discards: What waits for its turn when it fails or is cancelled.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> mergeSequential(
            int prefetch,
            Flow.Publisher<? extends T>... sources
    ) {
        return new Flux<>(Hooks.traced("mergeSequential", Host.composed(
            Recipes.mergeSequential(
                Check.sources("mergeSequential: sources", sources),
                -1,
                Check.size("mergeSequential: prefetch", prefetch)
            ),
            "merge_sequential",
            null,
            Host.list(Check.sources("mergeSequential: sources", sources))
        )));
    }

    /**
     * Subscribes to {@code sources} as {@code merge} does, and emits in the order that {@code concat}
     * would.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If one fails, the others are cancelled at once.
     *
     * <p>Discards: What waits for its turn when it fails or is cancelled.
     */
    public static <T> Flux<T> mergeSequential(
            Iterable<? extends Flow.Publisher<? extends T>> sources
    ) {
        return new Flux<>(Hooks.traced("mergeSequential", Recipes.mergeSequential(Check.present("mergeSequential: sources", sources), 256, 32)));
    }

    /**
     * Subscribes to {@code sources} as {@code merge} does, and emits in the order that {@code concat}
     * would.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If one fails, the others are cancelled at once.
     *
     * <p>Discards: What waits for its turn when it fails or is cancelled.
     */
    public static <T> Flux<T> mergeSequential(
            Iterable<? extends Flow.Publisher<? extends T>> sources,
            int concurrency,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("mergeSequential", Recipes.mergeSequential(
            Check.present("mergeSequential: sources", sources),
            Check.size("mergeSequential: concurrency", concurrency),
            Check.size("mergeSequential: prefetch", prefetch)
        )));
    }

    /**
     * Subscribes to {@code sources} as {@code merge} does, and emits in the order that {@code concat}
     * would.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If one fails, the others are cancelled at once.
     *
     * <p>Discards: What waits for its turn when it fails or is cancelled.
     */
    public static <T> Flux<T> mergeSequential(
            Flow.Publisher<? extends Flow.Publisher<? extends T>> sources
    ) {
        return new Flux<>(Hooks.traced("mergeSequential", Host.composed(
            Recipes.fluxMergeSequential(Check.publisher("mergeSequential: sources", sources)),
            "merge_sequential",
            null,
            Host.list(Check.publisher("mergeSequential: sources", sources))
        )));
    }

    /**
     * Subscribes to {@code sources} as {@code merge} does, and emits in the order that {@code concat}
     * would.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If one fails, the others are cancelled at once.
     *
     * <p>Discards: What waits for its turn when it fails or is cancelled.
     */
    public static <T> Flux<T> mergeSequential(
            Flow.Publisher<? extends Flow.Publisher<? extends T>> sources,
            int concurrency,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("mergeSequential", Host.composed(
            Recipes.fluxMergeSequential2(
                Check.publisher("mergeSequential: sources", sources),
                Check.size("mergeSequential: concurrency", concurrency),
                Check.size("mergeSequential: prefetch", prefetch)
            ),
            "merge_sequential",
            null,
            Host.list(Check.publisher("mergeSequential: sources", sources))
        )));
    }

    /**
     * Like {@code mergeSequential}, and a source that fails stops no other.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> mergeSequentialDelayError(
            int prefetch,
            Flow.Publisher<? extends T>... sources
    ) {
        return new Flux<>(Hooks.traced("mergeSequentialDelayError", Host.composed(
            Recipes.mergeSequentialDelayError(
                Check.sources("mergeSequentialDelayError: sources", sources),
                -1,
                Check.size("mergeSequentialDelayError: prefetch", prefetch)
            ),
            "merge_sequential_delay_error",
            null,
            Host.list(Check.sources("mergeSequentialDelayError: sources", sources))
        )));
    }

    /**
     * Like {@code mergeSequential}, and a source that fails stops no other.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    public static <T> Flux<T> mergeSequentialDelayError(
            Iterable<? extends Flow.Publisher<? extends T>> sources,
            int concurrency,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("mergeSequentialDelayError", Recipes.mergeSequentialDelayError(
            Check.present("mergeSequentialDelayError: sources", sources),
            Check.size("mergeSequentialDelayError: concurrency", concurrency),
            Check.size("mergeSequentialDelayError: prefetch", prefetch)
        )));
    }

    /**
     * Like {@code mergeSequential}, and a source that fails stops no other.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    public static <T> Flux<T> mergeSequentialDelayError(
            Flow.Publisher<? extends Flow.Publisher<? extends T>> sources,
            int concurrency,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("mergeSequentialDelayError", Host.composed(
            Recipes.fluxMergeSequentialDelayError(
                Check.publisher("mergeSequentialDelayError: sources", sources),
                Check.size("mergeSequentialDelayError: concurrency", concurrency),
                Check.size("mergeSequentialDelayError: prefetch", prefetch)
            ),
            "merge_sequential_delay_error",
            null,
            Host.list(Check.publisher("mergeSequentialDelayError: sources", sources))
        )));
    }

    /**
     * Merges sorted sources into one sorted stream, by {@code comparator} or else by their natural
     * order. It waits until each source has an element or has ended.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of all sources, and follows the elements that are sure to come
     * next.
     *
     * <p>Discards: What waits for its turn when it fails or is cancelled.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <N extends Comparable<? super N>> Flux<N> mergeComparing(
            Flow.Publisher<? extends N>... sources
    ) {
        return new Flux<>(Hooks.traced("mergeComparing", Host.composed(
            Recipes.mergeBy(
                Check.sources("mergeComparing: sources", sources),
                null,
                256,
                Codes.Merging.SORTED
            ),
            "merge_comparing",
            null,
            Host.list(Check.sources("mergeComparing: sources", sources))
        )));
    }

    /**
     * Merges sorted sources into one sorted stream, by {@code comparator} or else by their natural
     * order. It waits until each source has an element or has ended.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of all sources, and follows the elements that are sure to come
     * next.
     *
     * <p>Discards: What waits for its turn when it fails or is cancelled.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> mergeComparing(
            Comparator<? super T> comparator,
            Flow.Publisher<? extends T>... sources
    ) {
        return new Flux<>(Hooks.traced("mergeComparing", Host.composed(
            Recipes.mergeBy(
                Check.sources("mergeComparing: sources", sources),
                Check.present("mergeComparing: comparator", comparator),
                256,
                Codes.Merging.SORTED
            ),
            "merge_comparing",
            null,
            Host.list(Check.sources("mergeComparing: sources", sources))
        )));
    }

    /**
     * Merges sorted sources into one sorted stream, by {@code comparator} or else by their natural
     * order. It waits until each source has an element or has ended.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of all sources, and follows the elements that are sure to come
     * next.
     *
     * <p>Discards: What waits for its turn when it fails or is cancelled.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> mergeComparing(
            int prefetch,
            Comparator<? super T> comparator,
            Flow.Publisher<? extends T>... sources
    ) {
        return new Flux<>(Hooks.traced("mergeComparing", Host.composed(
            Recipes.mergeBy(
                Check.sources("mergeComparing: sources", sources),
                Check.present("mergeComparing: comparator", comparator),
                Check.size("mergeComparing: prefetch", prefetch),
                Codes.Merging.SORTED
            ),
            "merge_comparing",
            null,
            Host.list(Check.sources("mergeComparing: sources", sources))
        )));
    }

    /**
     * Like {@code mergeComparing}, and a source that fails stops no other.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> mergeComparingDelayError(
            int prefetch,
            Comparator<? super T> comparator,
            Flow.Publisher<? extends T>... sources
    ) {
        return new Flux<>(Hooks.traced("mergeComparingDelayError", Host.composed(
            Recipes.mergeBy(
                Check.sources("mergeComparingDelayError: sources", sources),
                Check.present("mergeComparingDelayError: comparator", comparator),
                Check.size("mergeComparingDelayError: prefetch", prefetch),
                Codes.Merging.SORTED_AND_PATIENT
            ),
            "merge_comparing_delay_error",
            null,
            Host.list(Check.sources("mergeComparingDelayError: sources", sources))
        )));
    }

    /**
     * Does {@code mergeComparing} with {@code other}.
     *
     * <p>Demand: Each may run 256 elements ahead.
     */
    public Flux<T> mergeComparingWith(Flow.Publisher<? extends T> other) {
        return new Flux<>(Hooks.traced("mergeComparingWith", Host.composed(
            Recipes.mergeComparingWith(plan, Check.publisher("mergeComparingWith: other", other), null),
            "merge_comparing_with",
            plan,
            Host.list(Check.publisher("mergeComparingWith: other", other))
        )));
    }

    /**
     * Does {@code mergeComparing} with {@code other}.
     *
     * <p>Demand: Each may run 256 elements ahead.
     */
    public Flux<T> mergeComparingWith(
            Flow.Publisher<? extends T> other,
            Comparator<? super T> comparator
    ) {
        return new Flux<>(Hooks.traced("mergeComparingWith", Host.composed(
            Recipes.mergeComparingWith(
                plan,
                Check.publisher("mergeComparingWith: other", other),
                Check.present("mergeComparingWith: comparator", comparator)
            ),
            "merge_comparing_with",
            plan,
            Host.list(Check.publisher("mergeComparingWith: other", other))
        )));
    }

    /**
     * Like {@code mergeComparing}, and waits for no source: it emits the least of the elements that are
     * ready.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One cancels the other sources, and follows the elements already in hand.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <N extends Comparable<? super N>> Flux<N> mergePriority(
            Flow.Publisher<? extends N>... sources
    ) {
        return new Flux<>(Hooks.traced("mergePriority", Host.composed(
            Recipes.mergeBy(
                Check.sources("mergePriority: sources", sources),
                null,
                256,
                Codes.Merging.READY
            ),
            "merge_priority",
            null,
            Host.list(Check.sources("mergePriority: sources", sources))
        )));
    }

    /**
     * Like {@code mergeComparing}, and waits for no source: it emits the least of the elements that are
     * ready.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One cancels the other sources, and follows the elements already in hand.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> mergePriority(
            Comparator<? super T> comparator,
            Flow.Publisher<? extends T>... sources
    ) {
        return new Flux<>(Hooks.traced("mergePriority", Host.composed(
            Recipes.mergeBy(
                Check.sources("mergePriority: sources", sources),
                Check.present("mergePriority: comparator", comparator),
                256,
                Codes.Merging.READY
            ),
            "merge_priority",
            null,
            Host.list(Check.sources("mergePriority: sources", sources))
        )));
    }

    /**
     * Like {@code mergeComparing}, and waits for no source: it emits the least of the elements that are
     * ready.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One cancels the other sources, and follows the elements already in hand.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> mergePriority(
            int prefetch,
            Comparator<? super T> comparator,
            Flow.Publisher<? extends T>... sources
    ) {
        return new Flux<>(Hooks.traced("mergePriority", Host.composed(
            Recipes.mergeBy(
                Check.sources("mergePriority: sources", sources),
                Check.present("mergePriority: comparator", comparator),
                Check.size("mergePriority: prefetch", prefetch),
                Codes.Merging.READY
            ),
            "merge_priority",
            null,
            Host.list(Check.sources("mergePriority: sources", sources))
        )));
    }

    /**
     * Like {@code mergePriority}, and a source that fails stops no other.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> mergePriorityDelayError(
            int prefetch,
            Comparator<? super T> comparator,
            Flow.Publisher<? extends T>... sources
    ) {
        return new Flux<>(Hooks.traced("mergePriorityDelayError", Host.composed(
            Recipes.mergeBy(
                Check.sources("mergePriorityDelayError: sources", sources),
                Check.present("mergePriorityDelayError: comparator", comparator),
                Check.size("mergePriorityDelayError: prefetch", prefetch),
                Codes.Merging.READY_AND_PATIENT
            ),
            "merge_priority_delay_error",
            null,
            Host.list(Check.sources("mergePriorityDelayError: sources", sources))
        )));
    }

    /**
     * Emits the elements of the latest publisher that {@code sources} has emitted.
     *
     * <p>Demand: It passes demand on.
     */
    public static <T> Flux<T> switchOnNext(
            Flow.Publisher<? extends Flow.Publisher<? extends T>> sources
    ) {
        return new Flux<>(Hooks.traced("switchOnNext", Host.composed(
            Recipes.switchOnNext(Check.publisher("switchOnNext: sources", sources)),
            "switch_on_next",
            null,
            Host.list(Check.publisher("switchOnNext: sources", sources))
        )));
    }

    /**
     * Subscribes to all of {@code sources}, follows the first that emits, completes or fails, and
     * cancels the others.
     *
     * <p>Demand: It passes demand on.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> firstWithSignal(Flow.Publisher<? extends T>... sources) {
        return new Flux<>(Hooks.traced("firstWithSignal", Host.composed(
            Recipes.firstWithSignal(Check.sources("firstWithSignal: sources", sources)),
            "first_with_signal",
            null,
            Host.list(Check.sources("firstWithSignal: sources", sources))
        )));
    }

    /**
     * Subscribes to all of {@code sources}, follows the first that emits, completes or fails, and
     * cancels the others.
     *
     * <p>Demand: It passes demand on.
     */
    public static <T> Flux<T> firstWithSignal(
            Iterable<? extends Flow.Publisher<? extends T>> sources
    ) {
        return new Flux<>(Hooks.traced("firstWithSignal", Recipes.firstWithSignal(Check.present("firstWithSignal: sources", sources))));
    }

    /**
     * Subscribes to all of {@code sources}, follows the first that emits, and cancels the others.
     *
     * <p>Demand: It passes demand on.
     *
     * <p>Errors: It fails if no source has an element, with their errors attached.
     */
    public static <T> Flux<T> firstWithValue(
            Iterable<? extends Flow.Publisher<? extends T>> sources
    ) {
        return new Flux<>(Hooks.traced("firstWithValue", Recipes.firstWithValue(Check.present("firstWithValue: sources", sources))));
    }

    /**
     * Subscribes to all of {@code sources}, follows the first that emits, and cancels the others.
     *
     * <p>Demand: It passes demand on.
     *
     * <p>Errors: It fails if no source has an element, with their errors attached.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> firstWithValue(
            Flow.Publisher<? extends T> first,
            Flow.Publisher<? extends T>... others
    ) {
        return new Flux<>(Hooks.traced("firstWithValue", Host.composed(
            Recipes.fluxFirstWithValue(
                Check.present("firstWithValue: first", first),
                Check.sources("firstWithValue: others", others)
            ),
            "first_with_value",
            null,
            Host.list(Check.sources("firstWithValue: others", others))
        )));
    }

    /**
     * Does {@code firstWithSignal} with {@code other}.
     */
    public Flux<T> or(Flow.Publisher<? extends T> other) {
        return new Flux<>(Hooks.traced("or", Host.composed(
            Recipes.fluxOr(plan, Check.publisher("or: other", other)),
            "or",
            plan,
            Host.list(Check.publisher("or: other", other))
        )));
    }

    /**
     * Emits a tuple of the elements at each position of {@code sources}, or what {@code combinator}
     * returns for them. It ends when a source has ended and all its elements are used.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its source, so the elements before it are combined first.
     *
     * <p>Discards: The elements that find no partners.
     */
    public static <T1, T2> Flux<Tuple2<T1, T2>> zip(
            Flow.Publisher<? extends T1> source1,
            Flow.Publisher<? extends T2> source2
    ) {
        return new Flux<>(Hooks.traced("zip", Host.composed(
            Recipes.zip(Check.sources("zip: sources", source1, source2), null, 32),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", source1, source2))
        )));
    }

    /**
     * Emits a tuple of the elements at each position of {@code sources}, or what {@code combinator}
     * returns for them. It ends when a source has ended and all its elements are used.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its source, so the elements before it are combined first.
     *
     * <p>Discards: The elements that find no partners.
     */
    public static <T1, T2, T3> Flux<Tuple3<T1, T2, T3>> zip(
            Flow.Publisher<? extends T1> source1,
            Flow.Publisher<? extends T2> source2,
            Flow.Publisher<? extends T3> source3
    ) {
        return new Flux<>(Hooks.traced("zip", Host.composed(
            Recipes.zip(Check.sources("zip: sources", source1, source2, source3), null, 32),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", source1, source2, source3))
        )));
    }

    /**
     * Emits a tuple of the elements at each position of {@code sources}, or what {@code combinator}
     * returns for them. It ends when a source has ended and all its elements are used.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its source, so the elements before it are combined first.
     *
     * <p>Discards: The elements that find no partners.
     */
    public static <T1, T2, T3, T4> Flux<Tuple4<T1, T2, T3, T4>> zip(
            Flow.Publisher<? extends T1> source1,
            Flow.Publisher<? extends T2> source2,
            Flow.Publisher<? extends T3> source3,
            Flow.Publisher<? extends T4> source4
    ) {
        return new Flux<>(Hooks.traced("zip", Host.composed(
            Recipes.zip(Check.sources("zip: sources", source1, source2, source3, source4), null, 32),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", source1, source2, source3, source4))
        )));
    }

    /**
     * Emits a tuple of the elements at each position of {@code sources}, or what {@code combinator}
     * returns for them. It ends when a source has ended and all its elements are used.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its source, so the elements before it are combined first.
     *
     * <p>Discards: The elements that find no partners.
     */
    public static <T1, T2, T3, T4, T5> Flux<Tuple5<T1, T2, T3, T4, T5>> zip(
            Flow.Publisher<? extends T1> source1,
            Flow.Publisher<? extends T2> source2,
            Flow.Publisher<? extends T3> source3,
            Flow.Publisher<? extends T4> source4,
            Flow.Publisher<? extends T5> source5
    ) {
        return new Flux<>(Hooks.traced("zip", Host.composed(
            Recipes.zip(
                Check.sources("zip: sources", source1, source2, source3, source4, source5),
                null,
                32
            ),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", source1, source2, source3, source4, source5))
        )));
    }

    /**
     * Emits a tuple of the elements at each position of {@code sources}, or what {@code combinator}
     * returns for them. It ends when a source has ended and all its elements are used.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its source, so the elements before it are combined first.
     *
     * <p>Discards: The elements that find no partners.
     */
    public static <T1, T2, T3, T4, T5, T6> Flux<Tuple6<T1, T2, T3, T4, T5, T6>> zip(
            Flow.Publisher<? extends T1> source1,
            Flow.Publisher<? extends T2> source2,
            Flow.Publisher<? extends T3> source3,
            Flow.Publisher<? extends T4> source4,
            Flow.Publisher<? extends T5> source5,
            Flow.Publisher<? extends T6> source6
    ) {
        return new Flux<>(Hooks.traced("zip", Host.composed(
            Recipes.zip(
                Check.sources("zip: sources", source1, source2, source3, source4, source5, source6),
                null,
                32
            ),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", source1, source2, source3, source4, source5, source6))
        )));
    }

    /**
     * Emits a tuple of the elements at each position of {@code sources}, or what {@code combinator}
     * returns for them. It ends when a source has ended and all its elements are used.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its source, so the elements before it are combined first.
     *
     * <p>Discards: The elements that find no partners.
     */
    public static <T1, T2, T3, T4, T5, T6, T7> Flux<Tuple7<T1, T2, T3, T4, T5, T6, T7>> zip(
            Flow.Publisher<? extends T1> source1,
            Flow.Publisher<? extends T2> source2,
            Flow.Publisher<? extends T3> source3,
            Flow.Publisher<? extends T4> source4,
            Flow.Publisher<? extends T5> source5,
            Flow.Publisher<? extends T6> source6,
            Flow.Publisher<? extends T7> source7
    ) {
        return new Flux<>(Hooks.traced("zip", Host.composed(
            Recipes.zip(
                Check.sources("zip: sources", source1, source2, source3, source4, source5, source6, source7),
                null,
                32
            ),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", source1, source2, source3, source4, source5, source6, source7))
        )));
    }

    /**
     * Emits a tuple of the elements at each position of {@code sources}, or what {@code combinator}
     * returns for them. It ends when a source has ended and all its elements are used.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its source, so the elements before it are combined first.
     *
     * <p>Discards: The elements that find no partners.
     */
    public static <T1, T2, T3, T4, T5, T6, T7, T8> Flux<Tuple8<T1, T2, T3, T4, T5, T6, T7, T8>> zip(
            Flow.Publisher<? extends T1> source1,
            Flow.Publisher<? extends T2> source2,
            Flow.Publisher<? extends T3> source3,
            Flow.Publisher<? extends T4> source4,
            Flow.Publisher<? extends T5> source5,
            Flow.Publisher<? extends T6> source6,
            Flow.Publisher<? extends T7> source7,
            Flow.Publisher<? extends T8> source8
    ) {
        return new Flux<>(Hooks.traced("zip", Host.composed(
            Recipes.zip(
                Check.sources("zip: sources", source1, source2, source3, source4, source5, source6, source7, source8),
                null,
                32
            ),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", source1, source2, source3, source4, source5, source6, source7, source8))
        )));
    }

    /**
     * Emits a tuple of the elements at each position of {@code sources}, or what {@code combinator}
     * returns for them. It ends when a source has ended and all its elements are used.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its source, so the elements before it are combined first.
     *
     * <p>Discards: The elements that find no partners.
     */
    public static <T1, T2, R> Flux<R> zip(
            Flow.Publisher<? extends T1> first,
            Flow.Publisher<? extends T2> second,
            BiFunction<? super T1, ? super T2, ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("zip", Host.composed(
            new Plan(
                Step.ZIP_WITH,
                null,
                32,
                1,
                Check.present("zip: combinator", combinator),
                Check.publisher("zip: first", first),
                Check.publisher("zip: second", second)
            ),
            "zip",
            null,
            Host.list(Check.publisher("zip: first", first), Check.publisher("zip: second", second))
        )));
    }

    /**
     * Emits a tuple of the elements at each position of {@code sources}, or what {@code combinator}
     * returns for them. It ends when a source has ended and all its elements are used.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its source, so the elements before it are combined first.
     *
     * <p>Discards: The elements that find no partners.
     */
    public static <R> Flux<R> zip(
            Iterable<? extends Flow.Publisher<?>> sources,
            Function<? super Object[], ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("zip", Recipes.zip(
            Check.present("zip: sources", sources),
            Check.present("zip: combinator", combinator),
            32
        )));
    }

    /**
     * Emits a tuple of the elements at each position of {@code sources}, or what {@code combinator}
     * returns for them. It ends when a source has ended and all its elements are used.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its source, so the elements before it are combined first.
     *
     * <p>Discards: The elements that find no partners.
     */
    public static <R> Flux<R> zip(
            Iterable<? extends Flow.Publisher<?>> sources,
            int prefetch,
            Function<? super Object[], ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("zip", Recipes.zip(
            Check.present("zip: sources", sources),
            Check.present("zip: combinator", combinator),
            Check.size("zip: prefetch", prefetch)
        )));
    }

    /**
     * Emits a tuple of the elements at each position of {@code sources}, or what {@code combinator}
     * returns for them. It ends when a source has ended and all its elements are used.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its source, so the elements before it are combined first.
     *
     * <p>Discards: The elements that find no partners.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <R, T> Flux<R> zip(
            Function<? super Object[], ? extends R> combinator,
            Flow.Publisher<? extends T>... sources
    ) {
        return new Flux<>(Hooks.traced("zip", Host.composed(
            Recipes.zip(
                Check.sources("zip: sources", sources),
                Check.present("zip: combinator", combinator),
                32
            ),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", sources))
        )));
    }

    /**
     * Emits a tuple of the elements at each position of {@code sources}, or what {@code combinator}
     * returns for them. It ends when a source has ended and all its elements are used.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its source, so the elements before it are combined first.
     *
     * <p>Discards: The elements that find no partners.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <R, T> Flux<R> zip(
            Function<? super Object[], ? extends R> combinator,
            int prefetch,
            Flow.Publisher<? extends T>... sources
    ) {
        return new Flux<>(Hooks.traced("zip", Host.composed(
            Recipes.zip(
                Check.sources("zip: sources", sources),
                Check.present("zip: combinator", combinator),
                Check.size("zip: prefetch", prefetch)
            ),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", sources))
        )));
    }

    /**
     * Emits a tuple of the elements at each position of {@code sources}, or what {@code combinator}
     * returns for them. It ends when a source has ended and all its elements are used.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its source, so the elements before it are combined first.
     *
     * <p>Discards: The elements that find no partners.
     */
    public static <X extends Tuple2<?, ?>, R> Flux<R> zip(
            Flow.Publisher<? extends Flow.Publisher<?>> sources,
            Function<? super X, ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("zip", Host.composed(
            Recipes.fluxZip(
                Check.publisher("zip: sources", sources),
                Check.present("zip: combinator", combinator)
            ),
            "zip",
            null,
            Host.list(Check.publisher("zip: sources", sources))
        )));
    }

    /**
     * Pairs each element with the one at the same position in {@code other}, or combines the two with
     * {@code combinator}. It ends when an input has ended and all its elements are paired.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its input, so the elements before it are paired first.
     *
     * <p>Discards: The elements that find no partner.
     */
    public <U> Flux<Tuple2<T, U>> zipWith(Flow.Publisher<? extends U> other) {
        return new Flux<>(Hooks.traced("zipWith", new Plan(
            Step.ZIP_WITH,
            null,
            32,
            1,
            Recipes.orPair(null),
            plan,
            Check.publisher("zipWith: other", other)
        )));
    }

    /**
     * Pairs each element with the one at the same position in {@code other}, or combines the two with
     * {@code combinator}. It ends when an input has ended and all its elements are paired.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its input, so the elements before it are paired first.
     *
     * <p>Discards: The elements that find no partner.
     */
    public <U> Flux<Tuple2<T, U>> zipWith(Flow.Publisher<? extends U> other, int prefetch) {
        return new Flux<>(Hooks.traced("zipWith", new Plan(
            Step.ZIP_WITH,
            null,
            Check.size("zipWith: prefetch", prefetch),
            1,
            Recipes.orPair(null),
            plan,
            Check.publisher("zipWith: other", other)
        )));
    }

    /**
     * Pairs each element with the one at the same position in {@code other}, or combines the two with
     * {@code combinator}. It ends when an input has ended and all its elements are paired.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its input, so the elements before it are paired first.
     *
     * <p>Discards: The elements that find no partner.
     */
    public <U, R> Flux<R> zipWith(
            Flow.Publisher<? extends U> other,
            BiFunction<? super T, ? super U, ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("zipWith", new Plan(
            Step.ZIP_WITH,
            null,
            32,
            1,
            Recipes.orPair(Check.present("zipWith: combinator", combinator)),
            plan,
            Check.publisher("zipWith: other", other)
        )));
    }

    /**
     * Pairs each element with the one at the same position in {@code other}, or combines the two with
     * {@code combinator}. It ends when an input has ended and all its elements are paired.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One counts as the end of its input, so the elements before it are paired first.
     *
     * <p>Discards: The elements that find no partner.
     */
    public <U, R> Flux<R> zipWith(
            Flow.Publisher<? extends U> other,
            int prefetch,
            BiFunction<? super T, ? super U, ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("zipWith", new Plan(
            Step.ZIP_WITH,
            null,
            Check.size("zipWith: prefetch", prefetch),
            1,
            Recipes.orPair(Check.present("zipWith: combinator", combinator)),
            plan,
            Check.publisher("zipWith: other", other)
        )));
    }

    /**
     * Like {@code zipWith}, with the elements of an iterable.
     *
     * <p>Demand: It passes demand on, and reads an iterator one element ahead.
     */
    public <U> Flux<Tuple2<T, U>> zipWithIterable(Iterable<? extends U> iterable) {
        return new Flux<>(Hooks.traced("zipWithIterable", Host.composed(
            Recipes.zipWithIterable(plan, Check.present("zipWithIterable: iterable", iterable), null),
            "zip_with_iterable",
            plan,
            null
        )));
    }

    /**
     * Like {@code zipWith}, with the elements of an iterable.
     *
     * <p>Demand: It passes demand on, and reads an iterator one element ahead.
     */
    public <U, R> Flux<R> zipWithIterable(
            Iterable<? extends U> iterable,
            BiFunction<? super T, ? super U, ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("zipWithIterable", Host.composed(
            Recipes.zipWithIterable(
                plan,
                Check.present("zipWithIterable: iterable", iterable),
                Check.present("zipWithIterable: combinator", combinator)
            ),
            "zip_with_iterable",
            plan,
            null
        )));
    }

    /**
     * Whenever one of {@code sources} emits, once all have, emits a tuple of their latest elements, or
     * what {@code combinator} returns for them. It completes when all have, or as soon as one turns out
     * to be empty.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One cancels the other sources, and follows the combinations already in hand.
     *
     * <p>Discards: The elements that are replaced before every source has one.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <R, T> Flux<R> combineLatest(
            Function<? super Object[], ? extends R> combinator,
            Flow.Publisher<? extends T>... sources
    ) {
        return new Flux<>(Hooks.traced("combineLatest", Host.composed(
            Recipes.combineLatest(
                Check.sources("combineLatest: sources", sources),
                Check.present("combineLatest: combinator", combinator),
                32
            ),
            "combine_latest",
            null,
            Host.list(Check.sources("combineLatest: sources", sources))
        )));
    }

    /**
     * Whenever one of {@code sources} emits, once all have, emits a tuple of their latest elements, or
     * what {@code combinator} returns for them. It completes when all have, or as soon as one turns out
     * to be empty.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One cancels the other sources, and follows the combinations already in hand.
     *
     * <p>Discards: The elements that are replaced before every source has one.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <R, T> Flux<R> combineLatest(
            Function<? super Object[], ? extends R> combinator,
            int prefetch,
            Flow.Publisher<? extends T>... sources
    ) {
        return new Flux<>(Hooks.traced("combineLatest", Host.composed(
            Recipes.combineLatest(
                Check.sources("combineLatest: sources", sources),
                Check.present("combineLatest: combinator", combinator),
                Check.size("combineLatest: prefetch", prefetch)
            ),
            "combine_latest",
            null,
            Host.list(Check.sources("combineLatest: sources", sources))
        )));
    }

    /**
     * Whenever one of {@code sources} emits, once all have, emits a tuple of their latest elements, or
     * what {@code combinator} returns for them. It completes when all have, or as soon as one turns out
     * to be empty.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One cancels the other sources, and follows the combinations already in hand.
     *
     * <p>Discards: The elements that are replaced before every source has one.
     */
    public static <T1, T2, T3, R> Flux<R> combineLatest(
            Flow.Publisher<? extends T1> source1,
            Flow.Publisher<? extends T2> source2,
            Flow.Publisher<? extends T3> source3,
            Function<? super Object[], ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("combineLatest", Host.composed(
            Recipes.combineLatest(
                Check.sources("combineLatest: sources", source1, source2, source3),
                Check.present("combineLatest: combinator", combinator),
                32
            ),
            "combine_latest",
            null,
            Host.list(Check.sources("combineLatest: sources", source1, source2, source3))
        )));
    }

    /**
     * Whenever one of {@code sources} emits, once all have, emits a tuple of their latest elements, or
     * what {@code combinator} returns for them. It completes when all have, or as soon as one turns out
     * to be empty.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One cancels the other sources, and follows the combinations already in hand.
     *
     * <p>Discards: The elements that are replaced before every source has one.
     */
    public static <T1, T2, T3, T4, R> Flux<R> combineLatest(
            Flow.Publisher<? extends T1> source1,
            Flow.Publisher<? extends T2> source2,
            Flow.Publisher<? extends T3> source3,
            Flow.Publisher<? extends T4> source4,
            Function<? super Object[], ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("combineLatest", Host.composed(
            Recipes.combineLatest(
                Check.sources("combineLatest: sources", source1, source2, source3, source4),
                Check.present("combineLatest: combinator", combinator),
                32
            ),
            "combine_latest",
            null,
            Host.list(Check.sources("combineLatest: sources", source1, source2, source3, source4))
        )));
    }

    /**
     * Whenever one of {@code sources} emits, once all have, emits a tuple of their latest elements, or
     * what {@code combinator} returns for them. It completes when all have, or as soon as one turns out
     * to be empty.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One cancels the other sources, and follows the combinations already in hand.
     *
     * <p>Discards: The elements that are replaced before every source has one.
     */
    public static <T1, T2, T3, T4, T5, R> Flux<R> combineLatest(
            Flow.Publisher<? extends T1> source1,
            Flow.Publisher<? extends T2> source2,
            Flow.Publisher<? extends T3> source3,
            Flow.Publisher<? extends T4> source4,
            Flow.Publisher<? extends T5> source5,
            Function<? super Object[], ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("combineLatest", Host.composed(
            Recipes.combineLatest(
                Check.sources("combineLatest: sources", source1, source2, source3, source4, source5),
                Check.present("combineLatest: combinator", combinator),
                32
            ),
            "combine_latest",
            null,
            Host.list(Check.sources("combineLatest: sources", source1, source2, source3, source4, source5))
        )));
    }

    /**
     * Whenever one of {@code sources} emits, once all have, emits a tuple of their latest elements, or
     * what {@code combinator} returns for them. It completes when all have, or as soon as one turns out
     * to be empty.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One cancels the other sources, and follows the combinations already in hand.
     *
     * <p>Discards: The elements that are replaced before every source has one.
     */
    public static <T1, T2, T3, T4, T5, T6, R> Flux<R> combineLatest(
            Flow.Publisher<? extends T1> source1,
            Flow.Publisher<? extends T2> source2,
            Flow.Publisher<? extends T3> source3,
            Flow.Publisher<? extends T4> source4,
            Flow.Publisher<? extends T5> source5,
            Flow.Publisher<? extends T6> source6,
            Function<? super Object[], ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("combineLatest", Host.composed(
            Recipes.combineLatest(
                Check.sources("combineLatest: sources", source1, source2, source3, source4, source5, source6),
                Check.present("combineLatest: combinator", combinator),
                32
            ),
            "combine_latest",
            null,
            Host.list(Check.sources("combineLatest: sources", source1, source2, source3, source4, source5, source6))
        )));
    }

    /**
     * Whenever one of {@code sources} emits, once all have, emits a tuple of their latest elements, or
     * what {@code combinator} returns for them. It completes when all have, or as soon as one turns out
     * to be empty.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One cancels the other sources, and follows the combinations already in hand.
     *
     * <p>Discards: The elements that are replaced before every source has one.
     */
    public static <T, R> Flux<R> combineLatest(
            Iterable<? extends Flow.Publisher<? extends T>> sources,
            Function<? super Object[], ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("combineLatest", Recipes.combineLatest(
            Check.present("combineLatest: sources", sources),
            Check.present("combineLatest: combinator", combinator),
            32
        )));
    }

    /**
     * Whenever one of {@code sources} emits, once all have, emits a tuple of their latest elements, or
     * what {@code combinator} returns for them. It completes when all have, or as soon as one turns out
     * to be empty.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One cancels the other sources, and follows the combinations already in hand.
     *
     * <p>Discards: The elements that are replaced before every source has one.
     */
    public static <T, R> Flux<R> combineLatest(
            Iterable<? extends Flow.Publisher<? extends T>> sources,
            int prefetch,
            Function<? super Object[], ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("combineLatest", Recipes.combineLatest(
            Check.present("combineLatest: sources", sources),
            Check.present("combineLatest: combinator", combinator),
            Check.size("combineLatest: prefetch", prefetch)
        )));
    }

    /**
     * Whenever one of {@code sources} emits, once all have, emits a tuple of their latest elements, or
     * what {@code combinator} returns for them. It completes when all have, or as soon as one turns out
     * to be empty.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One cancels the other sources, and follows the combinations already in hand.
     *
     * <p>Discards: The elements that are replaced before every source has one.
     */
    public static <T1, T2, R> Flux<R> combineLatest(
            Flow.Publisher<? extends T1> one,
            Flow.Publisher<? extends T2> other,
            BiFunction<? super T1, ? super T2, ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("combineLatest", Host.composed(
            Recipes.fluxCombineLatest(
                Check.present("combineLatest: combinator", combinator),
                Check.publisher("combineLatest: one", one),
                Check.publisher("combineLatest: other", other)
            ),
            "combine_latest",
            null,
            Host.list(Check.publisher("combineLatest: one", one), Check.publisher("combineLatest: other", other))
        )));
    }

    /**
     * Pairs each element with the latest of {@code other}, or combines the two with {@code combinator}.
     * It completes at once if {@code other} is empty.
     *
     * <p>Errors: One from {@code other} fails the stream too.
     *
     * <p>Discards: The elements that come before the first of {@code other}.
     */
    public <U> Flux<Tuple2<T, U>> withLatestFrom(Flow.Publisher<? extends U> other) {
        return new Flux<>(Hooks.traced("withLatestFrom", Host.composed(
            Recipes.withLatestFrom(plan, Check.publisher("withLatestFrom: other", other), null),
            "with_latest_from",
            plan,
            Host.list(Check.publisher("withLatestFrom: other", other))
        )));
    }

    /**
     * Pairs each element with the latest of {@code other}, or combines the two with {@code combinator}.
     * It completes at once if {@code other} is empty.
     *
     * <p>Errors: One from {@code other} fails the stream too.
     *
     * <p>Discards: The elements that come before the first of {@code other}.
     */
    public <U, R> Flux<R> withLatestFrom(
            Flow.Publisher<? extends U> other,
            BiFunction<? super T, ? super U, ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("withLatestFrom", Host.composed(
            Recipes.withLatestFrom(
                plan,
                Check.publisher("withLatestFrom: other", other),
                Check.present("withLatestFrom: combinator", combinator)
            ),
            "with_latest_from",
            plan,
            Host.list(Check.publisher("withLatestFrom: other", other))
        )));
    }

    /**
     * Combines each element with each of {@code other} whose span overlaps its own. A span lasts until
     * the publisher that {@code leftEnd} or {@code rightEnd} returns for its element emits or
     * completes.
     *
     * <p>Demand: Each input may run 32 elements ahead.
     *
     * <p>Errors: One from either input, or from the end of a span, fails the stream.
     */
    public <U, R> Flux<R> join(
            Flow.Publisher<? extends U> other,
            Function<? super T, ? extends Flow.Publisher<?>> leftEnd,
            Function<? super U, ? extends Flow.Publisher<?>> rightEnd,
            BiFunction<? super T, ? super U, ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("join", Host.composed(
            Recipes.join(
                plan,
                Check.publisher("join: other", other),
                Check.present("join: leftEnd", leftEnd),
                Check.present("join: rightEnd", rightEnd),
                Check.present("join: combinator", combinator)
            ),
            "join",
            plan,
            Host.list(Check.publisher("join: other", other))
        )));
    }

    /**
     * Like {@code join}, and combines each element once, with a stream of the elements of {@code other}
     * whose spans overlap its own.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Errors: One from either input, or from the end of a span, fails the stream and every open
     * group.
     */
    public <U, R> Flux<R> groupJoin(
            Flow.Publisher<? extends U> other,
            Function<? super T, ? extends Flow.Publisher<?>> leftEnd,
            Function<? super U, ? extends Flow.Publisher<?>> rightEnd,
            BiFunction<? super T, ? super Flux<U>, ? extends R> combinator
    ) {
        return new Flux<>(Hooks.traced("groupJoin", Host.composed(
            Recipes.groupJoin(
                plan,
                Check.publisher("groupJoin: other", other),
                Check.present("groupJoin: leftEnd", leftEnd),
                Check.present("groupJoin: rightEnd", rightEnd),
                Check.present("groupJoin: combinator", combinator)
            ),
            "group_join",
            plan,
            Host.list(Check.publisher("groupJoin: other", other))
        )));
    }

    /**
     * Folds the elements into one value, from {@code initial} or else from the first element. With
     * neither, it is empty.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Discards: Its result so far, on an error or a cancel.
     */
    public Mono<T> reduce(BiFunction<T, T, T> accumulator) {
        return new Mono<>(Hooks.traced("reduce", new Plan(
            Step.REDUCE,
            plan,
            -1,
            -1,
            Check.present("reduce: accumulator", accumulator),
            null,
            null
        )));
    }

    /**
     * Folds the elements into one value, from {@code initial} or else from the first element. With
     * neither, it is empty.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Discards: Its result so far, on an error or a cancel.
     */
    public <R> Mono<R> reduce(R initial, BiFunction<R, ? super T, R> accumulator) {
        return new Mono<>(Hooks.traced("reduce", new Plan(
            Step.REDUCE,
            plan,
            -1,
            -1,
            Check.present("reduce: accumulator", accumulator),
            Check.present("reduce: initial", initial),
            null
        )));
    }

    /**
     * Like {@code reduce}, from a value that {@code initial} makes for each subscription.
     *
     * <p>Demand: It requests everything at the first request.
     */
    public <R> Mono<R> reduceWith(
            Supplier<? extends R> initial,
            BiFunction<R, ? super T, R> accumulator
    ) {
        return new Mono<>(Hooks.traced("reduceWith", Host.composed(
            Recipes.reduceWith(
                plan,
                Check.present("reduceWith: initial", initial),
                Check.present("reduceWith: accumulator", accumulator)
            ),
            "reduce_with",
            plan,
            null
        )));
    }

    /**
     * Gives the number of elements.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Discards: Every element.
     */
    public Mono<Long> count() {
        return new Mono<>(Hooks.traced("count", new Plan(Step.COUNT, plan, -1, -1, null, null, null)));
    }

    /**
     * Gives whether {@code predicate} accepts every element. It cancels upstream at the first that it
     * refuses.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Discards: Every element.
     */
    public Mono<Boolean> all(Predicate<? super T> predicate) {
        return new Mono<>(Hooks.traced("all", Host.composed(
            Recipes.all(plan, Check.present("all: predicate", predicate)),
            "all",
            plan,
            null
        )));
    }

    /**
     * Gives whether {@code predicate} accepts any element. It cancels upstream at the first that it
     * does.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Discards: Every element.
     */
    public Mono<Boolean> any(Predicate<? super T> predicate) {
        return new Mono<>(Hooks.traced("any", Host.composed(
            Recipes.verdict(
                new Plan(Step.FILTER, plan, -1, -1, Check.present("any: predicate", predicate), null, null),
                true
            ),
            "any",
            plan,
            null
        )));
    }

    /**
     * Gives whether there is any element. It cancels upstream at the first.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Discards: The first element.
     */
    public Mono<Boolean> hasElements() {
        return new Mono<>(Hooks.traced("hasElements", Host.composed(Recipes.verdict(plan, true), "has_elements", plan, null)));
    }

    /**
     * Gives whether an element equals {@code value}. It cancels upstream at the first that does.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Discards: Every element.
     */
    public Mono<Boolean> hasElement(T value) {
        return new Mono<>(Hooks.traced("hasElement", Host.composed(
            Recipes.hasElement(plan, Check.present("hasElement: value", value)),
            "has_element",
            plan,
            null
        )));
    }

    /**
     * Gives a container that {@code container} makes for each subscription, after calling {@code add}
     * with it and each element.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Discards: The container, on an error or a cancel.
     */
    public <R> Mono<R> collect(
            Supplier<? extends R> container,
            BiConsumer<? super R, ? super T> add
    ) {
        return new Mono<>(Hooks.traced("collect", Host.composed(
            Recipes.collect(
                plan,
                Check.present("collect: container", container),
                Check.present("collect: add", add)
            ),
            "collect",
            plan,
            null
        )));
    }

    /**
     * Gives a container that {@code container} makes for each subscription, after calling {@code add}
     * with it and each element.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Discards: The container, on an error or a cancel.
     */
    public <A, R> Mono<R> collect(Collector<? super T, A, ? extends R> collector) {
        return new Mono<>(Hooks.traced("collect", Host.composed(
            Recipes.fluxCollect(plan, Check.present("collect: collector", collector)),
            "collect",
            plan,
            null
        )));
    }

    /**
     * Gives a list of all the elements.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Discards: The elements so far, on an error or a cancel.
     */
    public Mono<List<T>> collectList() {
        return new Mono<>(Hooks.traced("collectList", new Plan(Step.COLLECT_LIST, plan, -1, -1, null, null, null)));
    }

    /**
     * Gives a map from the {@code key} of each element to the element, or to its {@code value}. Of
     * equal keys, the last one counts.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Discards: An element whose key comes again.
     */
    public <K> Mono<Map<K, T>> collectMap(Function<? super T, ? extends K> key) {
        return new Mono<>(Hooks.traced("collectMap", Host.composed(
            Recipes.collectMap(plan, Check.present("collectMap: key", key), null),
            "collect_map",
            plan,
            null
        )));
    }

    /**
     * Gives a map from the {@code key} of each element to the element, or to its {@code value}. Of
     * equal keys, the last one counts.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Discards: An element whose key comes again.
     */
    public <K, V> Mono<Map<K, V>> collectMap(
            Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value
    ) {
        return new Mono<>(Hooks.traced("collectMap", Host.composed(
            Recipes.collectMap(
                plan,
                Check.present("collectMap: key", key),
                Check.present("collectMap: value", value)
            ),
            "collect_map",
            plan,
            null
        )));
    }

    /**
     * Gives a map from the {@code key} of each element to the element, or to its {@code value}. Of
     * equal keys, the last one counts.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Discards: An element whose key comes again.
     */
    public <K, V> Mono<Map<K, V>> collectMap(
            Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value,
            Supplier<? extends Map<K, V>> container
    ) {
        return new Mono<>(Hooks.traced("collectMap", Host.composed(
            Recipes.intoMap(
                plan,
                Check.present("collectMap: key", key),
                Check.present("collectMap: value", value),
                Check.present("collectMap: container", container),
                false
            ),
            "collect_map",
            plan,
            null
        )));
    }

    /**
     * Gives a map from each {@code key} to a list of its elements, or of their {@code value}.
     *
     * <p>Demand: It requests everything at the first request.
     */
    public <K> Mono<Map<K, Collection<T>>> collectMultimap(Function<? super T, ? extends K> key) {
        return new Mono<>(Hooks.traced("collectMultimap", Host.composed(
            Recipes.collectMultimap(plan, Check.present("collectMultimap: key", key), null),
            "collect_multimap",
            plan,
            null
        )));
    }

    /**
     * Gives a map from each {@code key} to a list of its elements, or of their {@code value}.
     *
     * <p>Demand: It requests everything at the first request.
     */
    public <K, V> Mono<Map<K, Collection<V>>> collectMultimap(
            Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value
    ) {
        return new Mono<>(Hooks.traced("collectMultimap", Host.composed(
            Recipes.collectMultimap(
                plan,
                Check.present("collectMultimap: key", key),
                Check.present("collectMultimap: value", value)
            ),
            "collect_multimap",
            plan,
            null
        )));
    }

    /**
     * Gives a map from each {@code key} to a list of its elements, or of their {@code value}.
     *
     * <p>Demand: It requests everything at the first request.
     */
    public <K, V> Mono<Map<K, Collection<V>>> collectMultimap(
            Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value,
            Supplier<? extends Map<K, Collection<V>>> container
    ) {
        return new Mono<>(Hooks.traced("collectMultimap", Host.composed(
            Recipes.intoMap(
                plan,
                Check.present("collectMultimap: key", key),
                Check.present("collectMultimap: value", value),
                Check.present("collectMultimap: container", container),
                true
            ),
            "collect_multimap",
            plan,
            null
        )));
    }

    /**
     * Gives a list of all the elements, sorted by {@code comparator} or else by their natural order, or
     * that of their {@code key}. Equal ones keep their order.
     *
     * <p>Demand: It requests everything at the first request.
     */
    public Mono<List<T>> collectSortedList() {
        return new Mono<>(Hooks.traced("collectSortedList", Host.composed(Recipes.collectSortedList(plan, null, null), "collect_sorted_list", plan, null)));
    }

    /**
     * Gives a list of all the elements, sorted by {@code comparator} or else by their natural order, or
     * that of their {@code key}. Equal ones keep their order.
     *
     * <p>Demand: It requests everything at the first request.
     */
    public Mono<List<T>> collectSortedList(Comparator<? super T> comparator) {
        return new Mono<>(Hooks.traced("collectSortedList", Host.composed(
            Recipes.collectSortedList(plan, comparator, null),
            "collect_sorted_list",
            plan,
            null
        )));
    }

    /**
     * Emits the elements in the order of {@code collectSortedList}, once upstream has completed.
     *
     * <p>Demand: It requests everything at once.
     */
    public Flux<T> sort() {
        return new Flux<>(Hooks.traced("sort", Host.composed(Recipes.sort(plan, null, null), "sort", plan, null)));
    }

    /**
     * Emits the elements in the order of {@code collectSortedList}, once upstream has completed.
     *
     * <p>Demand: It requests everything at once.
     */
    public Flux<T> sort(Comparator<? super T> comparator) {
        return new Flux<>(Hooks.traced("sort", Host.composed(
            Recipes.sort(plan, Check.present("sort: comparator", comparator), null),
            "sort",
            plan,
            null
        )));
    }

    /**
     * Emits lists of {@code maxSize} elements, or one of them all. A new list starts every {@code skip}
     * elements, so lists may overlap or leave gaps. The last ones may be shorter.
     *
     * <p>Demand: It asks for the elements of the lists that are requested.
     *
     * <p>Errors: One follows the partial lists.
     *
     * <p>Discards: A partial list when it is cancelled, and the elements between lists.
     */
    public Flux<List<T>> buffer() {
        return new Flux<>(Hooks.traced("buffer", Host.composed(Recipes.bufferSized(plan, -1, -1), "buffer", plan, null)));
    }

    /**
     * Emits lists of {@code maxSize} elements, or one of them all. A new list starts every {@code skip}
     * elements, so lists may overlap or leave gaps. The last ones may be shorter.
     *
     * <p>Demand: It asks for the elements of the lists that are requested.
     *
     * <p>Errors: One follows the partial lists.
     *
     * <p>Discards: A partial list when it is cancelled, and the elements between lists.
     */
    public Flux<List<T>> buffer(int maxSize) {
        return new Flux<>(Hooks.traced("buffer", Host.composed(
            Recipes.bufferSized(plan, Check.size("buffer: maxSize", maxSize), -1),
            "buffer",
            plan,
            null
        )));
    }

    /**
     * Emits lists of {@code maxSize} elements, or one of them all. A new list starts every {@code skip}
     * elements, so lists may overlap or leave gaps. The last ones may be shorter.
     *
     * <p>Demand: It asks for the elements of the lists that are requested.
     *
     * <p>Errors: One follows the partial lists.
     *
     * <p>Discards: A partial list when it is cancelled, and the elements between lists.
     */
    public Flux<List<T>> buffer(int maxSize, int skip) {
        return new Flux<>(Hooks.traced("buffer", Host.composed(
            Recipes.bufferSized(
                plan,
                Check.size("buffer: maxSize", maxSize),
                Check.size("buffer: skip", skip)
            ),
            "buffer",
            plan,
            null
        )));
    }

    /**
     * Emits lists of {@code maxSize} elements, or one of them all. A new list starts every {@code skip}
     * elements, so lists may overlap or leave gaps. The last ones may be shorter.
     *
     * <p>Demand: It asks for the elements of the lists that are requested.
     *
     * <p>Errors: One follows the partial lists.
     *
     * <p>Discards: A partial list when it is cancelled, and the elements between lists.
     */
    public <C extends Collection<? super T>> Flux<C> buffer(
            int maxSize,
            Supplier<? extends C> container
    ) {
        return new Flux<>(Hooks.traced("buffer", Host.composed(
            Recipes.poured(
                Recipes.bufferSized(plan, Check.size("buffer: maxSize", maxSize), -1),
                Check.present("buffer: container", container)
            ),
            "buffer",
            plan,
            null
        )));
    }

    /**
     * Emits lists of {@code maxSize} elements, or one of them all. A new list starts every {@code skip}
     * elements, so lists may overlap or leave gaps. The last ones may be shorter.
     *
     * <p>Demand: It asks for the elements of the lists that are requested.
     *
     * <p>Errors: One follows the partial lists.
     *
     * <p>Discards: A partial list when it is cancelled, and the elements between lists.
     */
    public <C extends Collection<? super T>> Flux<C> buffer(
            int maxSize,
            int skip,
            Supplier<? extends C> container
    ) {
        return new Flux<>(Hooks.traced("buffer", Host.composed(
            Recipes.poured(
                Recipes.bufferSized(
                    plan,
                    Check.size("buffer: maxSize", maxSize),
                    Check.size("buffer: skip", skip)
                ),
                Check.present("buffer: container", container)
            ),
            "buffer",
            plan,
            null
        )));
    }

    /**
     * Emits a list of what came in each {@code duration}, unless that is nothing. With {@code every}, a
     * new list starts that often, and empty ones are emitted too.
     *
     * <p>Demand: It reads on until a list has 1,048,576 elements. One that is due waits for demand.
     *
     * <p>Errors: One follows the partial lists.
     *
     * <p>Discards: A partial list when it is cancelled, and the elements between lists.
     */
    public Flux<List<T>> buffer(Duration duration) {
        return new Flux<>(Hooks.traced("buffer", Host.composed(
            Recipes.bufferFor(plan, Check.duration("buffer: duration", duration), -1),
            "buffer",
            plan,
            null
        )));
    }

    /**
     * Emits a list of what came in each {@code duration}, unless that is nothing. With {@code every}, a
     * new list starts that often, and empty ones are emitted too.
     *
     * <p>Demand: It reads on until a list has 1,048,576 elements. One that is due waits for demand.
     *
     * <p>Errors: One follows the partial lists.
     *
     * <p>Discards: A partial list when it is cancelled, and the elements between lists.
     */
    public Flux<List<T>> buffer(Duration duration, Duration every) {
        return new Flux<>(Hooks.traced("buffer", Host.composed(
            Recipes.bufferFor(
                plan,
                Check.duration("buffer: duration", duration),
                Check.duration("buffer: every", every)
            ),
            "buffer",
            plan,
            null
        )));
    }

    /**
     * Emits a list of what came in each {@code duration}, unless that is nothing. With {@code every}, a
     * new list starts that often, and empty ones are emitted too.
     *
     * <p>Demand: It reads on until a list has 1,048,576 elements. One that is due waits for demand.
     *
     * <p>Errors: One follows the partial lists.
     *
     * <p>Discards: A partial list when it is cancelled, and the elements between lists.
     */
    public Flux<List<T>> buffer(Duration duration, Scheduler scheduler) {
        return new Flux<>(Hooks.traced("buffer", Host.composed(
            Recipes.fluxBufferFor(
                plan,
                Check.duration("buffer: duration", duration),
                -1,
                Check.present("buffer: scheduler", scheduler)
            ),
            "buffer",
            plan,
            null
        )));
    }

    /**
     * Emits a list of what came in each {@code duration}, unless that is nothing. With {@code every}, a
     * new list starts that often, and empty ones are emitted too.
     *
     * <p>Demand: It reads on until a list has 1,048,576 elements. One that is due waits for demand.
     *
     * <p>Errors: One follows the partial lists.
     *
     * <p>Discards: A partial list when it is cancelled, and the elements between lists.
     */
    public Flux<List<T>> buffer(Duration duration, Duration every, Scheduler scheduler) {
        return new Flux<>(Hooks.traced("buffer", Host.composed(
            Recipes.fluxBufferFor2(
                plan,
                Check.duration("buffer: duration", duration),
                Check.duration("buffer: every", every),
                Check.present("buffer: scheduler", scheduler)
            ),
            "buffer",
            plan,
            null
        )));
    }

    /**
     * Emits a list of what has come, unless that is nothing, whenever {@code boundary} emits. It ends
     * when either input does.
     *
     * <p>Demand: It reads on until a list has 1,048,576 elements. One that is due waits for demand.
     *
     * <p>Errors: One from either input follows the partial list.
     *
     * <p>Discards: A partial list when it is cancelled.
     */
    public Flux<List<T>> buffer(Flow.Publisher<?> boundary) {
        return new Flux<>(Hooks.traced("buffer", Host.composed(
            new Plan(
                Step.BUFFER_BY,
                plan,
                -1,
                -1,
                Check.publisher("buffer: boundary", boundary),
                null,
                null
            ),
            "buffer",
            plan,
            Host.list(Check.publisher("buffer: boundary", boundary))
        )));
    }

    /**
     * Emits a list of what has come, unless that is nothing, whenever {@code boundary} emits. It ends
     * when either input does.
     *
     * <p>Demand: It reads on until a list has 1,048,576 elements. One that is due waits for demand.
     *
     * <p>Errors: One from either input follows the partial list.
     *
     * <p>Discards: A partial list when it is cancelled.
     */
    public <C extends Collection<? super T>> Flux<C> buffer(
            Flow.Publisher<?> boundary,
            Supplier<? extends C> container
    ) {
        return new Flux<>(Hooks.traced("buffer", Host.composed(
            Recipes.poured(
                new Plan(
                    Step.BUFFER_BY,
                    plan,
                    -1,
                    -1,
                    Check.publisher("buffer: boundary", boundary),
                    null,
                    null
                ),
                Check.present("buffer: container", container)
            ),
            "buffer",
            plan,
            Host.list(Check.publisher("buffer: boundary", boundary))
        )));
    }

    /**
     * Emits a list once it has {@code maxSize} elements, or once {@code timeout} has passed since its
     * first.
     *
     * <p>Demand: A list that is due waits for demand, and upstream runs at most one list ahead.
     *
     * <p>Errors: One follows the partial list.
     *
     * <p>Discards: A partial list when it is cancelled.
     */
    public Flux<List<T>> bufferTimeout(int maxSize, Duration timeout) {
        return new Flux<>(Hooks.traced("bufferTimeout", new Plan(
            Step.BUFFER_TIMEOUT,
            plan,
            Check.size("bufferTimeout: maxSize", maxSize),
            Check.duration("bufferTimeout: timeout", timeout),
            null,
            null,
            null
        )));
    }

    /**
     * Emits a list once it has {@code maxSize} elements, or once {@code timeout} has passed since its
     * first.
     *
     * <p>Demand: A list that is due waits for demand, and upstream runs at most one list ahead.
     *
     * <p>Errors: One follows the partial list.
     *
     * <p>Discards: A partial list when it is cancelled.
     */
    public Flux<List<T>> bufferTimeout(int maxSize, Duration timeout, Scheduler scheduler) {
        return new Flux<>(Hooks.traced("bufferTimeout", Host.composed(
            Recipes.onScheduler(
                new Plan(
                    Step.BUFFER_TIMEOUT,
                    plan,
                    Check.size("bufferTimeout: maxSize", maxSize),
                    Check.duration("bufferTimeout: timeout", timeout),
                    null,
                    null,
                    null
                ),
                Check.present("bufferTimeout: scheduler", scheduler)
            ),
            "buffer_timeout",
            plan,
            null
        )));
    }

    /**
     * Emits a list once it has {@code maxSize} elements, or once {@code timeout} has passed since its
     * first.
     *
     * <p>Demand: A list that is due waits for demand, and upstream runs at most one list ahead.
     *
     * <p>Errors: One follows the partial list.
     *
     * <p>Discards: A partial list when it is cancelled.
     */
    public Flux<List<T>> bufferTimeout(int maxSize, Duration timeout, boolean fair) {
        return new Flux<>(Hooks.traced("bufferTimeout", new Plan(
            Step.BUFFER_TIMEOUT,
            plan,
            Check.size("bufferTimeout: maxSize", maxSize),
            Check.duration("bufferTimeout: timeout", timeout),
            null,
            null,
            null
        )));
    }

    /**
     * Emits a list once it has {@code maxSize} elements, or once {@code timeout} has passed since its
     * first.
     *
     * <p>Demand: A list that is due waits for demand, and upstream runs at most one list ahead.
     *
     * <p>Errors: One follows the partial list.
     *
     * <p>Discards: A partial list when it is cancelled.
     */
    public Flux<List<T>> bufferTimeout(
            int maxSize,
            Duration timeout,
            Scheduler scheduler,
            boolean fair
    ) {
        return new Flux<>(Hooks.traced("bufferTimeout", Host.composed(
            Recipes.onScheduler(
                new Plan(
                    Step.BUFFER_TIMEOUT,
                    plan,
                    Check.size("bufferTimeout: maxSize", maxSize),
                    Check.duration("bufferTimeout: timeout", timeout),
                    null,
                    null,
                    null
                ),
                Check.present("bufferTimeout: scheduler", scheduler)
            ),
            "buffer_timeout",
            plan,
            null
        )));
    }

    /**
     * Emits a list once it has {@code maxSize} elements, or once {@code timeout} has passed since its
     * first.
     *
     * <p>Demand: A list that is due waits for demand, and upstream runs at most one list ahead.
     *
     * <p>Errors: One follows the partial list.
     *
     * <p>Discards: A partial list when it is cancelled.
     */
    public <C extends Collection<? super T>> Flux<C> bufferTimeout(
            int maxSize,
            Duration timeout,
            Supplier<? extends C> container
    ) {
        return new Flux<>(Hooks.traced("bufferTimeout", Host.composed(
            Recipes.poured(
                new Plan(
                    Step.BUFFER_TIMEOUT,
                    plan,
                    Check.size("bufferTimeout: maxSize", maxSize),
                    Check.duration("bufferTimeout: timeout", timeout),
                    null,
                    null,
                    null
                ),
                Check.present("bufferTimeout: container", container)
            ),
            "buffer_timeout",
            plan,
            null
        )));
    }

    /**
     * Emits a list once it has {@code maxSize} elements, or once {@code timeout} has passed since its
     * first.
     *
     * <p>Demand: A list that is due waits for demand, and upstream runs at most one list ahead.
     *
     * <p>Errors: One follows the partial list.
     *
     * <p>Discards: A partial list when it is cancelled.
     */
    public <C extends Collection<? super T>> Flux<C> bufferTimeout(
            int maxSize,
            Duration timeout,
            Scheduler scheduler,
            Supplier<? extends C> container
    ) {
        return new Flux<>(Hooks.traced("bufferTimeout", Host.composed(
            Recipes.onScheduler(
                Recipes.poured(
                    new Plan(
                        Step.BUFFER_TIMEOUT,
                        plan,
                        Check.size("bufferTimeout: maxSize", maxSize),
                        Check.duration("bufferTimeout: timeout", timeout),
                        null,
                        null,
                        null
                    ),
                    Check.present("bufferTimeout: container", container)
                ),
                Check.present("bufferTimeout: scheduler", scheduler)
            ),
            "buffer_timeout",
            plan,
            null
        )));
    }

    /**
     * Emits a list once it has {@code maxSize} elements, or once {@code timeout} has passed since its
     * first.
     *
     * <p>Demand: A list that is due waits for demand, and upstream runs at most one list ahead.
     *
     * <p>Errors: One follows the partial list.
     *
     * <p>Discards: A partial list when it is cancelled.
     */
    public <C extends Collection<? super T>> Flux<C> bufferTimeout(
            int maxSize,
            Duration timeout,
            Supplier<? extends C> container,
            boolean fair
    ) {
        return new Flux<>(Hooks.traced("bufferTimeout", Host.composed(
            Recipes.poured(
                new Plan(
                    Step.BUFFER_TIMEOUT,
                    plan,
                    Check.size("bufferTimeout: maxSize", maxSize),
                    Check.duration("bufferTimeout: timeout", timeout),
                    null,
                    null,
                    null
                ),
                Check.present("bufferTimeout: container", container)
            ),
            "buffer_timeout",
            plan,
            null
        )));
    }

    /**
     * Emits a list once it has {@code maxSize} elements, or once {@code timeout} has passed since its
     * first.
     *
     * <p>Demand: A list that is due waits for demand, and upstream runs at most one list ahead.
     *
     * <p>Errors: One follows the partial list.
     *
     * <p>Discards: A partial list when it is cancelled.
     */
    public <C extends Collection<? super T>> Flux<C> bufferTimeout(
            int maxSize,
            Duration timeout,
            Scheduler scheduler,
            Supplier<? extends C> container,
            boolean fair
    ) {
        return new Flux<>(Hooks.traced("bufferTimeout", Host.composed(
            Recipes.onScheduler(
                Recipes.poured(
                    new Plan(
                        Step.BUFFER_TIMEOUT,
                        plan,
                        Check.size("bufferTimeout: maxSize", maxSize),
                        Check.duration("bufferTimeout: timeout", timeout),
                        null,
                        null,
                        null
                    ),
                    Check.present("bufferTimeout: container", container)
                ),
                Check.present("bufferTimeout: scheduler", scheduler)
            ),
            "buffer_timeout",
            plan,
            null
        )));
    }

    /**
     * Ends a list with each element that {@code predicate} accepts or, with {@code cutBefore}, starts
     * the next with it.
     *
     * <p>Errors: One follows the partial list.
     *
     * <p>Discards: A partial list when it is cancelled.
     */
    public Flux<List<T>> bufferUntil(Predicate<? super T> predicate) {
        return new Flux<>(Hooks.traced("bufferUntil", Host.composed(
            Recipes.bufferUntil(plan, Check.present("bufferUntil: predicate", predicate), false),
            "buffer_until",
            plan,
            null
        )));
    }

    /**
     * Ends a list with each element that {@code predicate} accepts or, with {@code cutBefore}, starts
     * the next with it.
     *
     * <p>Errors: One follows the partial list.
     *
     * <p>Discards: A partial list when it is cancelled.
     */
    public Flux<List<T>> bufferUntil(Predicate<? super T> predicate, boolean cutBefore) {
        return new Flux<>(Hooks.traced("bufferUntil", Host.composed(
            Recipes.bufferUntil(plan, Check.present("bufferUntil: predicate", predicate), cutBefore),
            "buffer_until",
            plan,
            null
        )));
    }

    /**
     * Emits a list of each run of elements that {@code predicate} accepts.
     *
     * <p>Errors: One follows the partial list.
     *
     * <p>Discards: The elements that it refuses.
     */
    public Flux<List<T>> bufferWhile(Predicate<? super T> predicate) {
        return new Flux<>(Hooks.traced("bufferWhile", Host.composed(
            Recipes.bufferWhile(plan, Check.present("bufferWhile: predicate", predicate)),
            "buffer_while",
            plan,
            null
        )));
    }

    /**
     * Emits a list of each run of elements that are the same: by equality, or by {@code same}, of the
     * elements or of their {@code key}.
     *
     * <p>Errors: One follows the partial list.
     *
     * <p>Discards: A partial list when it is cancelled.
     */
    public Flux<List<T>> bufferUntilChanged() {
        return new Flux<>(Hooks.traced("bufferUntilChanged", Host.composed(
            Recipes.bufferUntilChanged(plan, null, null),
            "buffer_until_changed",
            plan,
            null
        )));
    }

    /**
     * Emits a list of each run of elements that are the same: by equality, or by {@code same}, of the
     * elements or of their {@code key}.
     *
     * <p>Errors: One follows the partial list.
     *
     * <p>Discards: A partial list when it is cancelled.
     */
    public <K> Flux<List<T>> bufferUntilChanged(Function<? super T, ? extends K> key) {
        return new Flux<>(Hooks.traced("bufferUntilChanged", Host.composed(
            Recipes.bufferUntilChanged(plan, Check.present("bufferUntilChanged: key", key), null),
            "buffer_until_changed",
            plan,
            null
        )));
    }

    /**
     * Emits a list of each run of elements that are the same: by equality, or by {@code same}, of the
     * elements or of their {@code key}.
     *
     * <p>Errors: One follows the partial list.
     *
     * <p>Discards: A partial list when it is cancelled.
     */
    public <K> Flux<List<T>> bufferUntilChanged(
            Function<? super T, ? extends K> key,
            BiPredicate<? super K, ? super K> same
    ) {
        return new Flux<>(Hooks.traced("bufferUntilChanged", Host.composed(
            Recipes.bufferUntilChanged(
                plan,
                Check.present("bufferUntilChanged: key", key),
                Check.present("bufferUntilChanged: same", same)
            ),
            "buffer_until_changed",
            plan,
            null
        )));
    }

    /**
     * Starts a list whenever {@code openings} emits, and emits it when the publisher that {@code
     * closing} returns for that emits or completes.
     *
     * <p>Demand: Up to 256 lists fill or wait for demand.
     *
     * <p>Errors: One follows the partial lists.
     *
     * <p>Discards: The elements that come while no list is open.
     */
    public <U> Flux<List<T>> bufferWhen(
            Flow.Publisher<? extends U> openings,
            Function<? super U, ? extends Flow.Publisher<?>> closing
    ) {
        return new Flux<>(Hooks.traced("bufferWhen", Host.composed(
            Recipes.bufferWhen(
                plan,
                Check.publisher("bufferWhen: openings", openings),
                Check.present("bufferWhen: closing", closing)
            ),
            "buffer_when",
            plan,
            Host.list(Check.publisher("bufferWhen: openings", openings))
        )));
    }

    /**
     * Starts a list whenever {@code openings} emits, and emits it when the publisher that {@code
     * closing} returns for that emits or completes.
     *
     * <p>Demand: Up to 256 lists fill or wait for demand.
     *
     * <p>Errors: One follows the partial lists.
     *
     * <p>Discards: The elements that come while no list is open.
     */
    public <U, C extends Collection<? super T>> Flux<C> bufferWhen(
            Flow.Publisher<? extends U> openings,
            Function<? super U, ? extends Flow.Publisher<?>> closing,
            Supplier<? extends C> container
    ) {
        return new Flux<>(Hooks.traced("bufferWhen", Host.composed(
            Recipes.poured(
                Recipes.bufferWhen(
                    plan,
                    Check.publisher("bufferWhen: openings", openings),
                    Check.present("bufferWhen: closing", closing)
                ),
                Check.present("bufferWhen: container", container)
            ),
            "buffer_when",
            plan,
            Host.list(Check.publisher("bufferWhen: openings", openings))
        )));
    }

    /**
     * Like {@code buffer}, and emits each window as a stream, at its first element. A window takes one
     * subscriber, and keeps its elements until that comes.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open windows too.
     *
     * <p>Discards: The elements between windows, and those of a window that is cancelled.
     */
    public Flux<Flux<T>> window(int maxSize) {
        return new Flux<>(Hooks.traced("window", Host.composed(
            new Plan(
                Step.GROUPS,
                null,
                -1,
                -1,
                new Plan(
                    Step.WINDOW_COUNT,
                    plan,
                    Check.size("window: maxSize", maxSize),
                    -1,
                    null,
                    Hook.of(Recipes.newWindow()),
                    null
                ),
                null,
                null
            ),
            "window",
            plan,
            null
        )));
    }

    /**
     * Like {@code buffer}, and emits each window as a stream, at its first element. A window takes one
     * subscriber, and keeps its elements until that comes.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open windows too.
     *
     * <p>Discards: The elements between windows, and those of a window that is cancelled.
     */
    public Flux<Flux<T>> window(int maxSize, int skip) {
        return new Flux<>(Hooks.traced("window", Host.composed(
            new Plan(
                Step.GROUPS,
                null,
                -1,
                -1,
                new Plan(
                    Step.WINDOW_COUNT,
                    plan,
                    Check.size("window: maxSize", maxSize),
                    Check.size("window: skip", skip),
                    null,
                    Hook.of(Recipes.newWindow()),
                    null
                ),
                null,
                null
            ),
            "window",
            plan,
            null
        )));
    }

    /**
     * Emits a window for each {@code duration}. With {@code every}, a new one starts that often.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open windows too.
     */
    public Flux<Flux<T>> window(Duration duration) {
        return new Flux<>(Hooks.traced("window", Host.composed(
            Recipes.windowFor(plan, Check.duration("window: duration", duration), -1),
            "window",
            plan,
            null
        )));
    }

    /**
     * Emits a window for each {@code duration}. With {@code every}, a new one starts that often.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open windows too.
     */
    public Flux<Flux<T>> window(Duration duration, Duration every) {
        return new Flux<>(Hooks.traced("window", Host.composed(
            Recipes.windowFor(
                plan,
                Check.duration("window: duration", duration),
                Check.duration("window: every", every)
            ),
            "window",
            plan,
            null
        )));
    }

    /**
     * Emits a window for each {@code duration}. With {@code every}, a new one starts that often.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open windows too.
     */
    public Flux<Flux<T>> window(Duration duration, Scheduler scheduler) {
        return new Flux<>(Hooks.traced("window", Host.composed(
            Recipes.fluxWindowFor(
                plan,
                Check.duration("window: duration", duration),
                -1,
                Check.present("window: scheduler", scheduler)
            ),
            "window",
            plan,
            null
        )));
    }

    /**
     * Emits a window for each {@code duration}. With {@code every}, a new one starts that often.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open windows too.
     */
    public Flux<Flux<T>> window(Duration duration, Duration every, Scheduler scheduler) {
        return new Flux<>(Hooks.traced("window", Host.composed(
            Recipes.fluxWindowFor2(
                plan,
                Check.duration("window: duration", duration),
                Check.duration("window: every", every),
                Check.present("window: scheduler", scheduler)
            ),
            "window",
            plan,
            null
        )));
    }

    /**
     * Emits a window at once, and another in its place whenever {@code boundary} emits. It ends when
     * either input does.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One from either input fails the open window too.
     */
    public Flux<Flux<T>> window(Flow.Publisher<?> boundary) {
        return new Flux<>(Hooks.traced("window", Host.composed(
            new Plan(
                Step.GROUPS,
                null,
                -1,
                -1,
                new Plan(
                    Step.WINDOW_BOUNDARY,
                    plan,
                    -1,
                    -1,
                    null,
                    Hook.of(Recipes.newWindow()),
                    Check.publisher("window: boundary", boundary)
                ),
                null,
                null
            ),
            "window",
            plan,
            Host.list(Check.publisher("window: boundary", boundary))
        )));
    }

    /**
     * Emits a window at once, and another in its place once that has {@code maxSize} elements or has
     * been open for {@code timeout}.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open window too.
     */
    public Flux<Flux<T>> windowTimeout(int maxSize, Duration timeout) {
        return new Flux<>(Hooks.traced("windowTimeout", Host.composed(
            new Plan(
                Step.GROUPS,
                null,
                -1,
                -1,
                new Plan(
                    Step.WINDOW_TIMED,
                    plan,
                    Check.size("windowTimeout: maxSize", maxSize),
                    Check.duration("windowTimeout: timeout", timeout),
                    null,
                    Hook.of(Recipes.newWindow()),
                    null
                ),
                null,
                null
            ),
            "window_timeout",
            plan,
            null
        )));
    }

    /**
     * Emits a window at once, and another in its place once that has {@code maxSize} elements or has
     * been open for {@code timeout}.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open window too.
     */
    public Flux<Flux<T>> windowTimeout(int maxSize, Duration timeout, Scheduler scheduler) {
        return new Flux<>(Hooks.traced("windowTimeout", Host.composed(
            Recipes.onScheduler(
                new Plan(
                    Step.GROUPS,
                    null,
                    -1,
                    -1,
                    new Plan(
                        Step.WINDOW_TIMED,
                        plan,
                        Check.size("windowTimeout: maxSize", maxSize),
                        Check.duration("windowTimeout: timeout", timeout),
                        null,
                        Hook.of(Recipes.newWindow()),
                        null
                    ),
                    null,
                    null
                ),
                Check.present("windowTimeout: scheduler", scheduler)
            ),
            "window_timeout",
            plan,
            null
        )));
    }

    /**
     * Emits a window at once, and another in its place once that has {@code maxSize} elements or has
     * been open for {@code timeout}.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open window too.
     */
    public Flux<Flux<T>> windowTimeout(int maxSize, Duration timeout, boolean fair) {
        return new Flux<>(Hooks.traced("windowTimeout", Host.composed(
            new Plan(
                Step.GROUPS,
                null,
                -1,
                -1,
                new Plan(
                    Step.WINDOW_TIMED,
                    plan,
                    Check.size("windowTimeout: maxSize", maxSize),
                    Check.duration("windowTimeout: timeout", timeout),
                    null,
                    Hook.of(Recipes.newWindow()),
                    null
                ),
                null,
                null
            ),
            "window_timeout",
            plan,
            null
        )));
    }

    /**
     * Emits a window at once, and another in its place once that has {@code maxSize} elements or has
     * been open for {@code timeout}.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open window too.
     */
    public Flux<Flux<T>> windowTimeout(
            int maxSize,
            Duration timeout,
            Scheduler scheduler,
            boolean fair
    ) {
        return new Flux<>(Hooks.traced("windowTimeout", Host.composed(
            Recipes.onScheduler(
                new Plan(
                    Step.GROUPS,
                    null,
                    -1,
                    -1,
                    new Plan(
                        Step.WINDOW_TIMED,
                        plan,
                        Check.size("windowTimeout: maxSize", maxSize),
                        Check.duration("windowTimeout: timeout", timeout),
                        null,
                        Hook.of(Recipes.newWindow()),
                        null
                    ),
                    null,
                    null
                ),
                Check.present("windowTimeout: scheduler", scheduler)
            ),
            "window_timeout",
            plan,
            null
        )));
    }

    /**
     * Ends a window with each element that {@code predicate} accepts or, with {@code cutBefore}, starts
     * the next with it.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open window too.
     */
    public Flux<Flux<T>> windowUntil(Predicate<? super T> predicate) {
        return new Flux<>(Hooks.traced("windowUntil", Host.composed(
            Recipes.windowUntil(plan, Check.present("windowUntil: predicate", predicate), false),
            "window_until",
            plan,
            null
        )));
    }

    /**
     * Ends a window with each element that {@code predicate} accepts or, with {@code cutBefore}, starts
     * the next with it.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open window too.
     */
    public Flux<Flux<T>> windowUntil(Predicate<? super T> predicate, boolean cutBefore) {
        return new Flux<>(Hooks.traced("windowUntil", Host.composed(
            Recipes.windowUntil(plan, Check.present("windowUntil: predicate", predicate), cutBefore),
            "window_until",
            plan,
            null
        )));
    }

    /**
     * Ends a window with each element that {@code predicate} accepts or, with {@code cutBefore}, starts
     * the next with it.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open window too.
     */
    public Flux<Flux<T>> windowUntil(
            Predicate<? super T> predicate,
            boolean cutBefore,
            int prefetch
    ) {
        Check.size("windowUntil: prefetch", prefetch);
        return new Flux<>(Hooks.traced("windowUntil", Host.composed(
            Recipes.windowUntil(plan, Check.present("windowUntil: predicate", predicate), cutBefore),
            "window_until",
            plan,
            null
        )));
    }

    /**
     * Ends a window, which may be empty, in place of each element that {@code predicate} refuses.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open window too.
     *
     * <p>Discards: The elements that it refuses.
     */
    public Flux<Flux<T>> windowWhile(Predicate<? super T> predicate) {
        return new Flux<>(Hooks.traced("windowWhile", Host.composed(
            Recipes.windowWhile(plan, Check.present("windowWhile: predicate", predicate)),
            "window_while",
            plan,
            null
        )));
    }

    /**
     * Ends a window, which may be empty, in place of each element that {@code predicate} refuses.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open window too.
     *
     * <p>Discards: The elements that it refuses.
     */
    public Flux<Flux<T>> windowWhile(Predicate<? super T> predicate, int prefetch) {
        Check.size("windowWhile: prefetch", prefetch);
        return new Flux<>(Hooks.traced("windowWhile", Host.composed(
            Recipes.windowWhile(plan, Check.present("windowWhile: predicate", predicate)),
            "window_while",
            plan,
            null
        )));
    }

    /**
     * Emits a window for each run of elements that are the same: by equality, or by {@code same}, of
     * the elements or of their {@code key}.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open window too.
     */
    public Flux<Flux<T>> windowUntilChanged() {
        return new Flux<>(Hooks.traced("windowUntilChanged", Host.composed(
            Recipes.windowUntilChanged(plan, null, null),
            "window_until_changed",
            plan,
            null
        )));
    }

    /**
     * Emits a window for each run of elements that are the same: by equality, or by {@code same}, of
     * the elements or of their {@code key}.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open window too.
     */
    public <K> Flux<Flux<T>> windowUntilChanged(Function<? super T, ? extends K> key) {
        return new Flux<>(Hooks.traced("windowUntilChanged", Host.composed(
            Recipes.windowUntilChanged(plan, Check.present("windowUntilChanged: key", key), null),
            "window_until_changed",
            plan,
            null
        )));
    }

    /**
     * Emits a window for each run of elements that are the same: by equality, or by {@code same}, of
     * the elements or of their {@code key}.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One fails the open window too.
     */
    public <K> Flux<Flux<T>> windowUntilChanged(
            Function<? super T, ? extends K> key,
            BiPredicate<? super K, ? super K> same
    ) {
        return new Flux<>(Hooks.traced("windowUntilChanged", Host.composed(
            Recipes.windowUntilChanged(
                plan,
                Check.present("windowUntilChanged: key", key),
                Check.present("windowUntilChanged: same", same)
            ),
            "window_until_changed",
            plan,
            null
        )));
    }

    /**
     * Emits a window whenever {@code openings} emits, and ends it when the publisher that {@code
     * closing} returns for that emits or completes. All end when {@code openings} does.
     *
     * <p>Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
     * that have none yet.
     *
     * <p>Errors: One from any input fails the open windows too.
     *
     * <p>Discards: The elements that come while no window is open.
     */
    public <U> Flux<Flux<T>> windowWhen(
            Flow.Publisher<? extends U> openings,
            Function<? super U, ? extends Flow.Publisher<?>> closing
    ) {
        return new Flux<>(Hooks.traced("windowWhen", Host.composed(
            Recipes.toggled(
                plan,
                Check.publisher("windowWhen: openings", openings),
                Check.present("windowWhen: closing", closing),
                true
            ),
            "window_when",
            plan,
            Host.list(Check.publisher("windowWhen: openings", openings))
        )));
    }

    /**
     * Emits a stream for each {@code key}, of the elements that have it, or of their {@code value}. A
     * group takes one subscriber, and keeps its elements until that comes.
     *
     * <p>Demand: Upstream may run {@code prefetch} elements ahead, and further while any subscribed
     * group has demand. The other groups' elements are parked.
     *
     * <p>Errors: One fails every group too. It fails if 1,048,576 elements are parked and some group
     * has no subscriber.
     *
     * <p>Discards: What is parked for a group that is cancelled. The next element of its key starts a
     * new group.
     */
    public <K> Flux<GroupedFlux<K, T>> groupBy(Function<? super T, ? extends K> key) {
        return new Flux<>(Hooks.traced("groupBy", Host.composed(
            Recipes.groupBy(plan, Check.present("groupBy: key", key), null, 256),
            "group_by",
            plan,
            null
        )));
    }

    /**
     * Emits a stream for each {@code key}, of the elements that have it, or of their {@code value}. A
     * group takes one subscriber, and keeps its elements until that comes.
     *
     * <p>Demand: Upstream may run {@code prefetch} elements ahead, and further while any subscribed
     * group has demand. The other groups' elements are parked.
     *
     * <p>Errors: One fails every group too. It fails if 1,048,576 elements are parked and some group
     * has no subscriber.
     *
     * <p>Discards: What is parked for a group that is cancelled. The next element of its key starts a
     * new group.
     */
    public <K, V> Flux<GroupedFlux<K, V>> groupBy(
            Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value
    ) {
        return new Flux<>(Hooks.traced("groupBy", Host.composed(
            Recipes.groupBy(
                plan,
                Check.present("groupBy: key", key),
                Check.present("groupBy: value", value),
                256
            ),
            "group_by",
            plan,
            null
        )));
    }

    /**
     * Emits a stream for each {@code key}, of the elements that have it, or of their {@code value}. A
     * group takes one subscriber, and keeps its elements until that comes.
     *
     * <p>Demand: Upstream may run {@code prefetch} elements ahead, and further while any subscribed
     * group has demand. The other groups' elements are parked.
     *
     * <p>Errors: One fails every group too. It fails if 1,048,576 elements are parked and some group
     * has no subscriber.
     *
     * <p>Discards: What is parked for a group that is cancelled. The next element of its key starts a
     * new group.
     */
    public <K> Flux<GroupedFlux<K, T>> groupBy(
            Function<? super T, ? extends K> key,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("groupBy", Host.composed(
            Recipes.groupBy(
                plan,
                Check.present("groupBy: key", key),
                null,
                Check.size("groupBy: prefetch", prefetch)
            ),
            "group_by",
            plan,
            null
        )));
    }

    /**
     * Emits a stream for each {@code key}, of the elements that have it, or of their {@code value}. A
     * group takes one subscriber, and keeps its elements until that comes.
     *
     * <p>Demand: Upstream may run {@code prefetch} elements ahead, and further while any subscribed
     * group has demand. The other groups' elements are parked.
     *
     * <p>Errors: One fails every group too. It fails if 1,048,576 elements are parked and some group
     * has no subscriber.
     *
     * <p>Discards: What is parked for a group that is cancelled. The next element of its key starts a
     * new group.
     */
    public <K, V> Flux<GroupedFlux<K, V>> groupBy(
            Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("groupBy", Host.composed(
            Recipes.groupBy(
                plan,
                Check.present("groupBy: key", key),
                Check.present("groupBy: value", value),
                Check.size("groupBy: prefetch", prefetch)
            ),
            "group_by",
            plan,
            null
        )));
    }

    /**
     * Holds each element for {@code delay}, and asks for the next one only after emitting it.
     *
     * <p>Demand: It takes one element at a time.
     *
     * <p>Errors: One follows the element in hand.
     */
    public Flux<T> delayElements(Duration delay) {
        return new Flux<>(Hooks.traced("delayElements", new Plan(
            Step.DELAY_ELEMENTS,
            plan,
            Check.duration("delayElements: delay", delay),
            -1,
            null,
            null,
            null
        )));
    }

    /**
     * Holds each element for {@code delay}, and asks for the next one only after emitting it.
     *
     * <p>Demand: It takes one element at a time.
     *
     * <p>Errors: One follows the element in hand.
     */
    public Flux<T> delayElements(Duration delay, Scheduler scheduler) {
        return new Flux<>(Hooks.traced("delayElements", Host.composed(
            Recipes.onScheduler(
                new Plan(
                    Step.DELAY_ELEMENTS,
                    plan,
                    Check.duration("delayElements: delay", delay),
                    -1,
                    null,
                    null,
                    null
                ),
                Check.present("delayElements: scheduler", scheduler)
            ),
            "delay_elements",
            plan,
            null
        )));
    }

    /**
     * Shifts the whole stream by {@code delay}, and so keeps the gaps between its elements.
     *
     * <p>Demand: It passes demand on, for up to 1,048,576 elements at a time.
     *
     * <p>Errors: One follows the elements in hand.
     */
    public Flux<T> delaySequence(Duration delay) {
        return new Flux<>(Hooks.traced("delaySequence", new Plan(
            Step.DELAY_SEQUENCE,
            plan,
            Check.duration("delaySequence: delay", delay),
            -1,
            null,
            null,
            null
        )));
    }

    /**
     * Shifts the whole stream by {@code delay}, and so keeps the gaps between its elements.
     *
     * <p>Demand: It passes demand on, for up to 1,048,576 elements at a time.
     *
     * <p>Errors: One follows the elements in hand.
     */
    public Flux<T> delaySequence(Duration delay, Scheduler scheduler) {
        return new Flux<>(Hooks.traced("delaySequence", Host.composed(
            Recipes.onScheduler(
                new Plan(
                    Step.DELAY_SEQUENCE,
                    plan,
                    Check.duration("delaySequence: delay", delay),
                    -1,
                    null,
                    null,
                    null
                ),
                Check.present("delaySequence: scheduler", scheduler)
            ),
            "delay_sequence",
            plan,
            null
        )));
    }

    /**
     * Holds each element until the publisher that {@code trigger} returns for it has completed.
     *
     * <p>Demand: It takes one element at a time.
     *
     * <p>Errors: One from a trigger fails the stream.
     */
    public Flux<T> delayUntil(Function<? super T, ? extends Flow.Publisher<?>> trigger) {
        return new Flux<>(Hooks.traced("delayUntil", Host.composed(
            Recipes.delayUntil(plan, Check.present("delayUntil: trigger", trigger)),
            "delay_until",
            plan,
            null
        )));
    }

    /**
     * Subscribes to the stream only after {@code delay}.
     */
    public Flux<T> delaySubscription(Duration delay) {
        return new Flux<>(Hooks.traced("delaySubscription", Host.composed(
            Recipes.thenMany(
                new Plan(
                    Step.DELAY,
                    null,
                    Check.duration("delaySubscription: delay", delay),
                    -1,
                    null,
                    null,
                    null
                ),
                plan
            ),
            "delay_subscription",
            plan,
            null
        )));
    }

    /**
     * Subscribes to the stream only after {@code delay}.
     */
    public Flux<T> delaySubscription(Duration delay, Scheduler scheduler) {
        return new Flux<>(Hooks.traced("delaySubscription", Host.composed(
            Recipes.thenMany(
                new Plan(
                    Step.DELAY,
                    null,
                    Check.duration("delaySubscription: delay", delay),
                    -1,
                    null,
                    null,
                    null
                ),
                new Plan(
                    Step.SUBSCRIBE_ON,
                    plan,
                    Host.idOf(Check.present("delaySubscription: scheduler", scheduler)),
                    -1,
                    Check.present("delaySubscription: scheduler", scheduler),
                    null,
                    null
                )
            ),
            "delay_subscription",
            plan,
            null
        )));
    }

    /**
     * Subscribes to the stream only once {@code other} has emitted or completed.
     *
     * <p>Errors: One from {@code other} fails the stream.
     */
    public Flux<T> delaySubscription(Flow.Publisher<?> other) {
        return new Flux<>(Hooks.traced("delaySubscription", Host.composed(
            Recipes.thenMany(
                new Plan(
                    Step.NEXT,
                    Check.publisher("delaySubscription: other", other),
                    -1,
                    -1,
                    null,
                    null,
                    null
                ),
                plan
            ),
            "delay_subscription",
            plan,
            Host.list(Check.publisher("delaySubscription: other", other))
        )));
    }

    /**
     * Cancels upstream if {@code duration} passes after the subscription, or after an element, with no
     * signal. It then continues with {@code fallback}, or else fails. The time runs with or without
     * demand.
     *
     * <p>Errors: Without a fallback, it fails with a timeout error.
     */
    public Flux<T> timeout(Duration duration) {
        return new Flux<>(Hooks.traced("timeout", new Plan(
            Step.TIMEOUT,
            plan,
            Check.duration("timeout: duration", duration),
            -1,
            null,
            null,
            null
        )));
    }

    /**
     * Cancels upstream if {@code duration} passes after the subscription, or after an element, with no
     * signal. It then continues with {@code fallback}, or else fails. The time runs with or without
     * demand.
     *
     * <p>Errors: Without a fallback, it fails with a timeout error.
     */
    public Flux<T> timeout(Duration duration, Flow.Publisher<? extends T> fallback) {
        return new Flux<>(Hooks.traced("timeout", new Plan(
            Step.TIMEOUT,
            plan,
            Check.duration("timeout: duration", duration),
            -1,
            Check.publisher("timeout: fallback", fallback),
            null,
            null
        )));
    }

    /**
     * Cancels upstream if {@code duration} passes after the subscription, or after an element, with no
     * signal. It then continues with {@code fallback}, or else fails. The time runs with or without
     * demand.
     *
     * <p>Errors: Without a fallback, it fails with a timeout error.
     */
    public Flux<T> timeout(Duration duration, Scheduler scheduler) {
        return new Flux<>(Hooks.traced("timeout", Host.composed(
            Recipes.onScheduler(
                new Plan(
                    Step.TIMEOUT,
                    plan,
                    Check.duration("timeout: duration", duration),
                    -1,
                    null,
                    null,
                    null
                ),
                Check.present("timeout: scheduler", scheduler)
            ),
            "timeout",
            plan,
            Host.list((Object) null)
        )));
    }

    /**
     * Cancels upstream if {@code duration} passes after the subscription, or after an element, with no
     * signal. It then continues with {@code fallback}, or else fails. The time runs with or without
     * demand.
     *
     * <p>Errors: Without a fallback, it fails with a timeout error.
     */
    public Flux<T> timeout(
            Duration duration,
            Flow.Publisher<? extends T> fallback,
            Scheduler scheduler
    ) {
        return new Flux<>(Hooks.traced("timeout", Host.composed(
            Recipes.onScheduler(
                new Plan(
                    Step.TIMEOUT,
                    plan,
                    Check.duration("timeout: duration", duration),
                    -1,
                    Check.publisher("timeout: fallback", fallback),
                    null,
                    null
                ),
                Check.present("timeout: scheduler", scheduler)
            ),
            "timeout",
            plan,
            Host.list(Check.publisher("timeout: fallback", fallback))
        )));
    }

    /**
     * Like {@code timeout}, where the time is up when {@code first} emits or completes before the first
     * element, or the publisher that {@code next} returns for an element does before the following one.
     *
     * <p>Errors: Without a fallback, it fails with a timeout error.
     */
    public Flux<T> timeout(Flow.Publisher<?> first) {
        return new Flux<>(Hooks.traced("timeout", Host.composed(
            new Plan(
                Step.TIMEOUT_WHEN,
                plan,
                -1,
                -1,
                Check.publisher("timeout: first", first),
                null,
                null
            ),
            "timeout",
            plan,
            Host.list(Check.publisher("timeout: first", first), (Object) null)
        )));
    }

    /**
     * Like {@code timeout}, where the time is up when {@code first} emits or completes before the first
     * element, or the publisher that {@code next} returns for an element does before the following one.
     *
     * <p>Errors: Without a fallback, it fails with a timeout error.
     */
    public Flux<T> timeout(
            Flow.Publisher<?> first,
            Function<? super T, ? extends Flow.Publisher<?>> next
    ) {
        return new Flux<>(Hooks.traced("timeout", Host.composed(
            new Plan(
                Step.TIMEOUT_WHEN,
                plan,
                -1,
                -1,
                Check.publisher("timeout: first", first),
                Hook.of(Check.present("timeout: next", next)),
                null
            ),
            "timeout",
            plan,
            Host.list(Check.publisher("timeout: first", first), (Object) null)
        )));
    }

    /**
     * Like {@code timeout}, where the time is up when {@code first} emits or completes before the first
     * element, or the publisher that {@code next} returns for an element does before the following one.
     *
     * <p>Errors: Without a fallback, it fails with a timeout error.
     */
    public Flux<T> timeout(
            Flow.Publisher<?> first,
            Function<? super T, ? extends Flow.Publisher<?>> next,
            Flow.Publisher<? extends T> fallback
    ) {
        return new Flux<>(Hooks.traced("timeout", Host.composed(
            new Plan(
                Step.TIMEOUT_WHEN,
                plan,
                -1,
                -1,
                Check.publisher("timeout: first", first),
                Hook.of(Check.present("timeout: next", next)),
                Check.publisher("timeout: fallback", fallback)
            ),
            "timeout",
            plan,
            Host.list(Check.publisher("timeout: first", first), Check.publisher("timeout: fallback", fallback))
        )));
    }

    /**
     * Emits an element once {@code duration} has passed without a newer one, or the stream has ended.
     *
     * <p>Demand: It reads on. While an element that is due waits for demand, up to 256 more wait behind
     * it.
     *
     * <p>Errors: One follows the element in hand.
     *
     * <p>Discards: The elements that a newer one replaces.
     */
    public Flux<T> debounce(Duration duration) {
        return new Flux<>(Hooks.traced("debounce", new Plan(
            Step.DEBOUNCE,
            plan,
            Check.duration("debounce: duration", duration),
            -1,
            null,
            null,
            null
        )));
    }

    /**
     * Like {@code debounce}, where an element is due when the publisher that {@code quiet} returns for
     * it emits or completes.
     *
     * <p>Demand: It reads on. While an element that is due waits for demand, up to 256 more wait behind
     * it.
     *
     * <p>Errors: One follows the element in hand.
     *
     * <p>Discards: The elements that a newer one replaces.
     */
    public Flux<T> sampleTimeout(Function<? super T, ? extends Flow.Publisher<?>> quiet) {
        return new Flux<>(Hooks.traced("sampleTimeout", new Plan(
            Step.SAMPLE_TIMEOUT,
            plan,
            -1,
            -1,
            Hook.of(Check.present("sampleTimeout: quiet", quiet)),
            null,
            null
        )));
    }

    /**
     * Like {@code debounce}, where an element is due when the publisher that {@code quiet} returns for
     * it emits or completes.
     *
     * <p>Demand: It reads on. While an element that is due waits for demand, up to 256 more wait behind
     * it.
     *
     * <p>Errors: One follows the element in hand.
     *
     * <p>Discards: The elements that a newer one replaces.
     */
    public Flux<T> sampleTimeout(
            Function<? super T, ? extends Flow.Publisher<?>> quiet,
            int maxConcurrency
    ) {
        Check.size("sampleTimeout: maxConcurrency", maxConcurrency);
        return new Flux<>(Hooks.traced("sampleTimeout", new Plan(
            Step.SAMPLE_TIMEOUT,
            plan,
            -1,
            -1,
            Hook.of(Check.present("sampleTimeout: quiet", quiet)),
            null,
            null
        )));
    }

    /**
     * Emits the latest element, if a new one has come, once each {@code period} and at the end.
     *
     * <p>Demand: It requests everything at once. A sample that finds no demand waits for it, and a
     * newer element takes its place.
     *
     * <p>Errors: One follows the element in hand.
     *
     * <p>Discards: The elements that a newer one replaces.
     */
    public Flux<T> sample(Duration period) {
        return new Flux<>(Hooks.traced("sample", Host.composed(
            new Plan(
                Step.SAMPLE_BY,
                plan,
                -1,
                -1,
                new Plan(Step.INTERVAL, null, -1, Check.duration("sample: period", period), null, null, null),
                null,
                null
            ),
            "sample",
            plan,
            null
        )));
    }

    /**
     * Like {@code sample}, whenever {@code sampler} emits. It ends when either input does.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Discards: The elements that a newer one replaces.
     */
    public Flux<T> sample(Flow.Publisher<?> sampler) {
        return new Flux<>(Hooks.traced("sample", Host.composed(
            new Plan(
                Step.SAMPLE_BY,
                plan,
                -1,
                -1,
                Check.publisher("sample: sampler", sampler),
                null,
                null
            ),
            "sample",
            plan,
            Host.list(Check.publisher("sample: sampler", sampler))
        )));
    }

    /**
     * Emits an element, and then drops those that come within {@code duration}.
     *
     * <p>Demand: It requests everything at once. An element that finds no demand waits for it.
     *
     * <p>Discards: The elements that it drops.
     */
    public Flux<T> sampleFirst(Duration duration) {
        return new Flux<>(Hooks.traced("sampleFirst", Host.composed(
            Recipes.sampleFirst(plan, Check.duration("sampleFirst: duration", duration)),
            "sample_first",
            plan,
            null
        )));
    }

    /**
     * Emits an element, and then drops others until the publisher that {@code pause} returns for it
     * emits or completes.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Discards: The elements that it drops.
     */
    public Flux<T> sampleFirst(Function<? super T, ? extends Flow.Publisher<?>> pause) {
        return new Flux<>(Hooks.traced("sampleFirst", new Plan(
            Step.SAMPLE_FIRST,
            plan,
            -1,
            -1,
            Hook.of(Check.present("sampleFirst: pause", pause)),
            null,
            null
        )));
    }

    /**
     * Lets at most {@code count} elements through in any span of {@code per}. It drops none: upstream
     * waits.
     *
     * <p>Demand: It asks for no more than may pass.
     */
    public Flux<T> throttle(int count, Duration per) {
        return new Flux<>(Hooks.traced("throttle", new Plan(
            Step.THROTTLE,
            plan,
            Check.size("throttle: count", count),
            Check.duration("throttle: per", per),
            null,
            null,
            null
        )));
    }

    /**
     * Pairs each element with the time since 1970, which comes first. Under virtual time, that is the
     * clock's own.
     */
    public Flux<Tuple2<Long, T>> timestamp() {
        return new Flux<>(Hooks.traced("timestamp", Host.composed(Recipes.timestamp(plan), "timestamp", plan, null)));
    }

    /**
     * Pairs each element with the time since 1970, which comes first. Under virtual time, that is the
     * clock's own.
     */
    public Flux<Tuple2<Long, T>> timestamp(Scheduler clock) {
        return new Flux<>(Hooks.traced("timestamp", Host.composed(Recipes.timestamp(plan), "timestamp", plan, null)));
    }

    /**
     * Pairs each element with the time since the one before, or since the subscription. The time comes
     * first.
     */
    public Flux<Tuple2<Long, T>> elapsed() {
        return new Flux<>(Hooks.traced("elapsed", Host.composed(Recipes.elapsed(plan), "elapsed", plan, null)));
    }

    /**
     * Pairs each element with the time since the one before, or since the subscription. The time comes
     * first.
     */
    public Flux<Tuple2<Long, T>> elapsed(Scheduler clock) {
        return new Flux<>(Hooks.traced("elapsed", Host.composed(Recipes.elapsed(plan), "elapsed", plan, null)));
    }

    /**
     * Wraps each element with the time since the one before, the time since the subscription, and its
     * timestamp.
     */
    public Flux<Timed<T>> timed() {
        return new Flux<>(Hooks.traced("timed", Host.composed(Recipes.timed(plan), "timed", plan, null)));
    }

    /**
     * Wraps each element with the time since the one before, the time since the subscription, and its
     * timestamp.
     */
    public Flux<Timed<T>> timed(Scheduler clock) {
        return new Flux<>(Hooks.traced("timed", Host.composed(Recipes.timed(plan), "timed", plan, null)));
    }

    /**
     * Continues after an error with the publisher that {@code fallback} returns for it.
     *
     * <p>Errors: With {@code when}, the others pass through.
     */
    public Flux<T> onErrorResume(
            Function<? super Throwable, ? extends Flow.Publisher<? extends T>> fallback
    ) {
        return new Flux<>(Hooks.traced("onErrorResume", new Plan(
            Step.ON_ERROR_RESUME,
            plan,
            -1,
            -1,
            Hook.of(Check.present("onErrorResume: fallback", fallback)),
            null,
            null
        )));
    }

    /**
     * Continues after an error with the publisher that {@code fallback} returns for it.
     *
     * <p>Errors: With {@code when}, the others pass through.
     */
    public Flux<T> onErrorResume(
            Predicate<? super Throwable> when,
            Function<? super Throwable, ? extends Flow.Publisher<? extends T>> fallback
    ) {
        return new Flux<>(Hooks.traced("onErrorResume", new Plan(
            Step.ON_ERROR_RESUME,
            plan,
            -1,
            -1,
            Hook.of(Check.present("onErrorResume: fallback", fallback)),
            Hook.of(Check.present("onErrorResume: when", when)),
            null
        )));
    }

    /**
     * Continues after an error with the publisher that {@code fallback} returns for it.
     *
     * <p>Errors: With {@code when}, the others pass through.
     */
    public <E extends Throwable> Flux<T> onErrorResume(
            Class<E> when,
            Function<? super E, ? extends Flow.Publisher<? extends T>> fallback
    ) {
        return new Flux<>(Hooks.traced("onErrorResume", new Plan(
            Step.ON_ERROR_RESUME,
            plan,
            -1,
            -1,
            Hook.of(Check.present("onErrorResume: fallback", fallback)),
            Hook.of(Check.errorTest("onErrorResume: when", when)),
            null
        )));
    }

    /**
     * Emits {@code value} in place of an error, and completes.
     *
     * <p>Errors: With {@code when}, the others pass through.
     */
    public Flux<T> onErrorReturn(T value) {
        return new Flux<>(Hooks.traced("onErrorReturn", Host.composed(
            Recipes.onErrorReturn(plan, null, Check.present("onErrorReturn: value", value)),
            "on_error_return",
            plan,
            null
        )));
    }

    /**
     * Emits {@code value} in place of an error, and completes.
     *
     * <p>Errors: With {@code when}, the others pass through.
     */
    public Flux<T> onErrorReturn(Predicate<? super Throwable> when, T value) {
        return new Flux<>(Hooks.traced("onErrorReturn", Host.composed(
            Recipes.onErrorReturn(
                plan,
                Check.present("onErrorReturn: when", when),
                Check.present("onErrorReturn: value", value)
            ),
            "on_error_return",
            plan,
            null
        )));
    }

    /**
     * Emits {@code value} in place of an error, and completes.
     *
     * <p>Errors: With {@code when}, the others pass through.
     */
    public <E extends Throwable> Flux<T> onErrorReturn(Class<E> when, T value) {
        return new Flux<>(Hooks.traced("onErrorReturn", Host.composed(
            Recipes.onErrorReturn(
                plan,
                Check.errorTest("onErrorReturn: when", when),
                Check.present("onErrorReturn: value", value)
            ),
            "on_error_return",
            plan,
            null
        )));
    }

    /**
     * Completes in place of an error.
     *
     * <p>Errors: With {@code when}, the others pass through.
     */
    public Flux<T> onErrorComplete() {
        return new Flux<>(Hooks.traced("onErrorComplete", Host.composed(Recipes.onErrorComplete(plan, null), "on_error_complete", plan, null)));
    }

    /**
     * Completes in place of an error.
     *
     * <p>Errors: With {@code when}, the others pass through.
     */
    public Flux<T> onErrorComplete(Predicate<? super Throwable> when) {
        return new Flux<>(Hooks.traced("onErrorComplete", Host.composed(
            Recipes.onErrorComplete(plan, Check.present("onErrorComplete: when", when)),
            "on_error_complete",
            plan,
            null
        )));
    }

    /**
     * Completes in place of an error.
     *
     * <p>Errors: With {@code when}, the others pass through.
     */
    public <E extends Throwable> Flux<T> onErrorComplete(Class<E> when) {
        return new Flux<>(Hooks.traced("onErrorComplete", Host.composed(
            Recipes.onErrorComplete(plan, Check.errorTest("onErrorComplete: when", when)),
            "on_error_complete",
            plan,
            null
        )));
    }

    /**
     * Fails with the error that {@code mapper} returns for an error.
     *
     * <p>Errors: With {@code when}, the others pass through.
     */
    public Flux<T> onErrorMap(Function<? super Throwable, ? extends Throwable> mapper) {
        return new Flux<>(Hooks.traced("onErrorMap", Host.composed(
            Recipes.onErrorMap(plan, null, Check.present("onErrorMap: mapper", mapper)),
            "on_error_map",
            plan,
            null
        )));
    }

    /**
     * Fails with the error that {@code mapper} returns for an error.
     *
     * <p>Errors: With {@code when}, the others pass through.
     */
    public Flux<T> onErrorMap(
            Predicate<? super Throwable> when,
            Function<? super Throwable, ? extends Throwable> mapper
    ) {
        return new Flux<>(Hooks.traced("onErrorMap", Host.composed(
            Recipes.onErrorMap(
                plan,
                Check.present("onErrorMap: when", when),
                Check.present("onErrorMap: mapper", mapper)
            ),
            "on_error_map",
            plan,
            null
        )));
    }

    /**
     * Fails with the error that {@code mapper} returns for an error.
     *
     * <p>Errors: With {@code when}, the others pass through.
     */
    public <E extends Throwable> Flux<T> onErrorMap(
            Class<E> when,
            Function<? super E, ? extends Throwable> mapper
    ) {
        return new Flux<>(Hooks.traced("onErrorMap", Host.composed(
            Recipes.onErrorMap(
                plan,
                Check.errorTest("onErrorMap: when", when),
                Check.present("onErrorMap: mapper", mapper)
            ),
            "on_error_map",
            plan,
            null
        )));
    }

    /**
     * Skips an element for which a callback upstream throws, after calling {@code handler} with the
     * error and the element. This covers {@code map}, {@code filter}, {@code handle}, {@code doOnNext},
     * {@code flatMap} and {@code concatMap}, and the operators that are made of them. For an inner
     * publisher that fails, the element is null.
     *
     * <p>Errors: An error handler nearer to the callback gets the error instead. With {@code when},
     * other errors are not skipped.
     */
    public Flux<T> onErrorContinue(BiConsumer<? super Throwable, Object> handler) {
        return new Flux<>(Hooks.traced("onErrorContinue", new Plan(
            Step.ON_ERROR_CONTINUE,
            plan,
            -1,
            -1,
            Hook.of(Check.present("onErrorContinue: handler", handler)),
            null,
            null
        )));
    }

    /**
     * Skips an element for which a callback upstream throws, after calling {@code handler} with the
     * error and the element. This covers {@code map}, {@code filter}, {@code handle}, {@code doOnNext},
     * {@code flatMap} and {@code concatMap}, and the operators that are made of them. For an inner
     * publisher that fails, the element is null.
     *
     * <p>Errors: An error handler nearer to the callback gets the error instead. With {@code when},
     * other errors are not skipped.
     */
    public Flux<T> onErrorContinue(
            Predicate<? super Throwable> when,
            BiConsumer<? super Throwable, Object> handler
    ) {
        return new Flux<>(Hooks.traced("onErrorContinue", new Plan(
            Step.ON_ERROR_CONTINUE,
            plan,
            -1,
            -1,
            Hook.of(Check.present("onErrorContinue: handler", handler)),
            Hook.of(Check.present("onErrorContinue: when", when)),
            null
        )));
    }

    /**
     * Skips an element for which a callback upstream throws, after calling {@code handler} with the
     * error and the element. This covers {@code map}, {@code filter}, {@code handle}, {@code doOnNext},
     * {@code flatMap} and {@code concatMap}, and the operators that are made of them. For an inner
     * publisher that fails, the element is null.
     *
     * <p>Errors: An error handler nearer to the callback gets the error instead. With {@code when},
     * other errors are not skipped.
     */
    public <E extends Throwable> Flux<T> onErrorContinue(
            Class<E> when,
            BiConsumer<? super Throwable, Object> handler
    ) {
        return new Flux<>(Hooks.traced("onErrorContinue", new Plan(
            Step.ON_ERROR_CONTINUE,
            plan,
            -1,
            -1,
            Hook.of(Check.present("onErrorContinue: handler", handler)),
            Hook.of(Check.errorTest("onErrorContinue: when", when)),
            null
        )));
    }

    /**
     * Keeps an {@code onErrorContinue} downstream from skipping the errors of what is upstream.
     */
    public Flux<T> onErrorStop() {
        return new Flux<>(Hooks.traced("onErrorStop", new Plan(Step.ON_ERROR_STOP, plan, -1, -1, null, null, null)));
    }

    /**
     * Subscribes again after an error, up to {@code count} times or for ever.
     *
     * <p>Errors: The one after the last retry passes through.
     */
    public Flux<T> retry() {
        return new Flux<>(Hooks.traced("retry", new Plan(Step.RETRY, null, -1, -1, plan, null, null)));
    }

    /**
     * Subscribes again after an error, up to {@code count} times or for ever.
     *
     * <p>Errors: The one after the last retry passes through.
     */
    public Flux<T> retry(long count) {
        return new Flux<>(Hooks.traced("retry", new Plan(Step.RETRY, null, Check.count("retry: count", count), -1, plan, null, null)));
    }

    /**
     * Hands each failure to a companion publisher, which {@code retry} builds for each subscription,
     * and subscribes again each time that the companion emits. When the companion completes or fails,
     * so does the stream.
     *
     * <p>Errors: The companion decides.
     */
    public Flux<T> retryWhen(Retry retry) {
        return new Flux<>(Hooks.traced("retryWhen", Host.composed(
            Recipes.retryWhen(plan, Check.present("retryWhen: retry", retry)),
            "retry_when",
            plan,
            null
        )));
    }

    /**
     * Subscribes again after completion, up to {@code count} more times or for ever, while {@code
     * predicate} is true.
     */
    public Flux<T> repeat() {
        return new Flux<>(Hooks.traced("repeat", new Plan(Step.REPEAT, null, -1, -1, plan, null, null)));
    }

    /**
     * Subscribes again after completion, up to {@code count} more times or for ever, while {@code
     * predicate} is true.
     */
    public Flux<T> repeat(long count) {
        return new Flux<>(Hooks.traced("repeat", new Plan(Step.REPEAT, null, Check.count("repeat: count", count), -1, plan, null, null)));
    }

    /**
     * Subscribes again after completion, up to {@code count} more times or for ever, while {@code
     * predicate} is true.
     */
    public Flux<T> repeat(BooleanSupplier predicate) {
        return new Flux<>(Hooks.traced("repeat", new Plan(
            Step.REPEAT,
            null,
            -1,
            -1,
            plan,
            Hook.of(Check.present("repeat: predicate", predicate)),
            null
        )));
    }

    /**
     * Subscribes again after completion, up to {@code count} more times or for ever, while {@code
     * predicate} is true.
     */
    public Flux<T> repeat(long count, BooleanSupplier predicate) {
        return new Flux<>(Hooks.traced("repeat", new Plan(
            Step.REPEAT,
            null,
            Check.count("repeat: count", count),
            -1,
            plan,
            Hook.of(Check.present("repeat: predicate", predicate)),
            null
        )));
    }

    /**
     * Hands the number of elements of each completed round to a companion publisher, and subscribes
     * again each time that the companion emits. When the companion completes or fails, so does the
     * stream.
     */
    public Flux<T> repeatWhen(
            Function<? super Flux<Long>, ? extends Flow.Publisher<?>> companion
    ) {
        return new Flux<>(Hooks.traced("repeatWhen", Host.composed(
            Recipes.repeatWhen(plan, Check.present("repeatWhen: companion", companion)),
            "repeat_when",
            plan,
            null
        )));
    }

    /**
     * Subscribes to the stream only while {@code breaker} lets it. The breaker opens after a number of
     * failures in a row, among all the streams that share it. After its pause it lets one subscription
     * through, whose first signal closes it or opens it again.
     *
     * <p>Errors: While the breaker is open, it fails at once with the host's error for a refusal.
     */
    public Flux<T> circuitBreaker(CircuitBreaker breaker) {
        return new Flux<>(Hooks.traced("circuitBreaker", new Plan(
            Step.CIRCUIT_BREAKER,
            null,
            -1,
            -1,
            plan,
            Check.breaker("circuitBreaker: breaker", breaker),
            null
        )));
    }

    /**
     * Asks upstream in batches, whatever downstream asks for, and keeps what has no demand. A {@code
     * lowTide} of 0 means all.
     *
     * <p>Demand: It asks for {@code highTide} at once, and for more each time that {@code lowTide} have
     * gone on, or three quarters.
     *
     * <p>Errors: One follows the elements in hand.
     *
     * <p>Discards: What waits for demand when it is cancelled.
     */
    public Flux<T> limitRate(int highTide) {
        return new Flux<>(Hooks.traced("limitRate", new Plan(
            Step.LIMIT_RATE,
            plan,
            Check.size("limitRate: highTide", highTide),
            -1,
            null,
            null,
            null
        )));
    }

    /**
     * Asks upstream in batches, whatever downstream asks for, and keeps what has no demand. A {@code
     * lowTide} of 0 means all.
     *
     * <p>Demand: It asks for {@code highTide} at once, and for more each time that {@code lowTide} have
     * gone on, or three quarters.
     *
     * <p>Errors: One follows the elements in hand.
     *
     * <p>Discards: What waits for demand when it is cancelled.
     */
    public Flux<T> limitRate(int highTide, int lowTide) {
        return new Flux<>(Hooks.traced("limitRate", new Plan(
            Step.LIMIT_RATE,
            plan,
            Check.size("limitRate: highTide", highTide),
            Check.amount("limitRate: lowTide", lowTide),
            null,
            null,
            null
        )));
    }

    /**
     * Keeps up to {@code maxSize} elements that have no demand. By default one more cancels upstream,
     * and fails the stream. {@code onOverflow} gets each element that is dropped.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Errors: By default, it fails at an overflow, after the elements that it kept.
     *
     * <p>Discards: What {@code strategy} says, and what waits when it is cancelled.
     */
    public Flux<T> onBackpressureBuffer() {
        return new Flux<>(Hooks.traced("onBackpressureBuffer", Host.composed(
            new Plan(Step.ON_BACKPRESSURE, plan, 1048576, -1, null, null, null),
            "on_backpressure_buffer",
            plan,
            null
        )));
    }

    /**
     * Keeps up to {@code maxSize} elements that have no demand. By default one more cancels upstream,
     * and fails the stream. {@code onOverflow} gets each element that is dropped.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Errors: By default, it fails at an overflow, after the elements that it kept.
     *
     * <p>Discards: What {@code strategy} says, and what waits when it is cancelled.
     */
    public Flux<T> onBackpressureBuffer(int maxSize) {
        return new Flux<>(Hooks.traced("onBackpressureBuffer", Host.composed(
            new Plan(
                Step.ON_BACKPRESSURE,
                plan,
                Check.size("onBackpressureBuffer: maxSize", maxSize),
                -1,
                null,
                null,
                null
            ),
            "on_backpressure_buffer",
            plan,
            null
        )));
    }

    /**
     * Keeps up to {@code maxSize} elements that have no demand. By default one more cancels upstream,
     * and fails the stream. {@code onOverflow} gets each element that is dropped.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Errors: By default, it fails at an overflow, after the elements that it kept.
     *
     * <p>Discards: What {@code strategy} says, and what waits when it is cancelled.
     */
    public Flux<T> onBackpressureBuffer(int maxSize, Consumer<? super T> onOverflow) {
        return new Flux<>(Hooks.traced("onBackpressureBuffer", Host.composed(
            new Plan(
                Step.ON_BACKPRESSURE,
                plan,
                Check.size("onBackpressureBuffer: maxSize", maxSize),
                -1,
                Hook.of(Check.present("onBackpressureBuffer: onOverflow", onOverflow)),
                null,
                null
            ),
            "on_backpressure_buffer",
            plan,
            null
        )));
    }

    /**
     * Keeps up to {@code maxSize} elements that have no demand. By default one more cancels upstream,
     * and fails the stream. {@code onOverflow} gets each element that is dropped.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Errors: By default, it fails at an overflow, after the elements that it kept.
     *
     * <p>Discards: What {@code strategy} says, and what waits when it is cancelled.
     */
    public Flux<T> onBackpressureBuffer(
            int maxSize,
            Consumer<? super T> onOverflow,
            BufferOverflowStrategy strategy
    ) {
        return new Flux<>(Hooks.traced("onBackpressureBuffer", Host.composed(
            new Plan(
                Step.ON_BACKPRESSURE,
                plan,
                Check.size("onBackpressureBuffer: maxSize", maxSize),
                Check.present("onBackpressureBuffer: strategy", strategy).code,
                Hook.of(Check.present("onBackpressureBuffer: onOverflow", onOverflow)),
                null,
                null
            ),
            "on_backpressure_buffer",
            plan,
            null
        )));
    }

    /**
     * Keeps up to {@code maxSize} elements that have no demand. By default one more cancels upstream,
     * and fails the stream. {@code onOverflow} gets each element that is dropped.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Errors: By default, it fails at an overflow, after the elements that it kept.
     *
     * <p>Discards: What {@code strategy} says, and what waits when it is cancelled.
     */
    public Flux<T> onBackpressureBuffer(int maxSize, BufferOverflowStrategy strategy) {
        return new Flux<>(Hooks.traced("onBackpressureBuffer", Host.composed(
            new Plan(
                Step.ON_BACKPRESSURE,
                plan,
                Check.size("onBackpressureBuffer: maxSize", maxSize),
                Check.present("onBackpressureBuffer: strategy", strategy).code,
                null,
                null,
                null
            ),
            "on_backpressure_buffer",
            plan,
            null
        )));
    }

    /**
     * Keeps elements that have no demand for up to {@code ttl}, and drops the oldest beyond {@code
     * maxSize}. {@code onOverflow} gets each that is dropped.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Discards: The elements that it drops.
     */
    public Flux<T> onBackpressureBuffer(
            Duration ttl,
            int maxSize,
            Consumer<? super T> onOverflow
    ) {
        return new Flux<>(Hooks.traced("onBackpressureBuffer", Host.composed(
            new Plan(
                Step.EXPIRING,
                plan,
                Check.duration("onBackpressureBuffer: ttl", ttl),
                Check.size("onBackpressureBuffer: maxSize", maxSize),
                Hook.of(Check.present("onBackpressureBuffer: onOverflow", onOverflow)),
                null,
                null
            ),
            "on_backpressure_buffer",
            plan,
            null
        )));
    }

    /**
     * Keeps elements that have no demand for up to {@code ttl}, and drops the oldest beyond {@code
     * maxSize}. {@code onOverflow} gets each that is dropped.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Discards: The elements that it drops.
     */
    public Flux<T> onBackpressureBuffer(
            Duration ttl,
            int maxSize,
            Consumer<? super T> onOverflow,
            Scheduler clock
    ) {
        return new Flux<>(Hooks.traced("onBackpressureBuffer", Host.composed(
            new Plan(
                Step.EXPIRING,
                plan,
                Check.duration("onBackpressureBuffer: ttl", ttl),
                Check.size("onBackpressureBuffer: maxSize", maxSize),
                Hook.of(Check.present("onBackpressureBuffer: onOverflow", onOverflow)),
                null,
                null
            ),
            "on_backpressure_buffer",
            plan,
            null
        )));
    }

    /**
     * Drops the elements that have no demand. {@code onDrop} gets each of them.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Discards: The elements that it drops.
     */
    public Flux<T> onBackpressureDrop() {
        return new Flux<>(Hooks.traced("onBackpressureDrop", Host.composed(
            new Plan(
                Step.ON_BACKPRESSURE,
                plan,
                0,
                Codes.BufferOverflowStrategy.DROP_LATEST,
                null,
                null,
                null
            ),
            "on_backpressure_drop",
            plan,
            null
        )));
    }

    /**
     * Drops the elements that have no demand. {@code onDrop} gets each of them.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Discards: The elements that it drops.
     */
    public Flux<T> onBackpressureDrop(Consumer<? super T> onDrop) {
        return new Flux<>(Hooks.traced("onBackpressureDrop", Host.composed(
            new Plan(
                Step.ON_BACKPRESSURE,
                plan,
                0,
                Codes.BufferOverflowStrategy.DROP_LATEST,
                Hook.of(Check.present("onBackpressureDrop: onDrop", onDrop)),
                null,
                null
            ),
            "on_backpressure_drop",
            plan,
            null
        )));
    }

    /**
     * Keeps only the latest of the elements that have no demand.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Discards: The elements that a newer one replaces.
     */
    public Flux<T> onBackpressureLatest() {
        return new Flux<>(Hooks.traced("onBackpressureLatest", Host.composed(
            new Plan(
                Step.ON_BACKPRESSURE,
                plan,
                1,
                Codes.BufferOverflowStrategy.DROP_OLDEST,
                null,
                null,
                null
            ),
            "on_backpressure_latest",
            plan,
            null
        )));
    }

    /**
     * Cancels upstream and fails, at an element that has no demand.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Errors: It fails at an overflow.
     */
    public Flux<T> onBackpressureError() {
        return new Flux<>(Hooks.traced("onBackpressureError", Host.composed(
            new Plan(Step.ON_BACKPRESSURE, plan, 0, Codes.BufferOverflowStrategy.ERROR, null, null, null),
            "on_backpressure_error",
            plan,
            null
        )));
    }

    /**
     * Calls {@code action} with each element before passing it on.
     */
    public Flux<T> doOnNext(Consumer<? super T> action) {
        return new Flux<>(Hooks.traced("doOnNext", new Plan(Step.DO_ON_NEXT, plan, -1, -1, Check.present("doOnNext: action", action), null, null)));
    }

    /**
     * Calls {@code action} before passing the completion on.
     */
    public Flux<T> doOnComplete(Runnable action) {
        return new Flux<>(Hooks.traced("doOnComplete", new Plan(
            Step.DO_ON_COMPLETE,
            plan,
            -1,
            -1,
            Hook.of(Check.present("doOnComplete: action", action)),
            null,
            null
        )));
    }

    /**
     * Calls {@code action} with an error, or with one that {@code when} accepts, before passing it on.
     *
     * <p>Errors: One from {@code action} takes the place of the error, which is attached to it.
     */
    public Flux<T> doOnError(Consumer<? super Throwable> action) {
        return new Flux<>(Hooks.traced("doOnError", Host.composed(
            Recipes.doOnError(plan, null, Check.present("doOnError: action", action)),
            "do_on_error",
            plan,
            null
        )));
    }

    /**
     * Calls {@code action} with an error, or with one that {@code when} accepts, before passing it on.
     *
     * <p>Errors: One from {@code action} takes the place of the error, which is attached to it.
     */
    public Flux<T> doOnError(
            Predicate<? super Throwable> when,
            Consumer<? super Throwable> action
    ) {
        return new Flux<>(Hooks.traced("doOnError", Host.composed(
            Recipes.doOnError(
                plan,
                Check.present("doOnError: when", when),
                Check.present("doOnError: action", action)
            ),
            "do_on_error",
            plan,
            null
        )));
    }

    /**
     * Calls {@code action} with an error, or with one that {@code when} accepts, before passing it on.
     *
     * <p>Errors: One from {@code action} takes the place of the error, which is attached to it.
     */
    public <E extends Throwable> Flux<T> doOnError(Class<E> when, Consumer<? super E> action) {
        return new Flux<>(Hooks.traced("doOnError", Host.composed(
            Recipes.doOnError(
                plan,
                Check.errorTest("doOnError: when", when),
                Check.present("doOnError: action", action)
            ),
            "do_on_error",
            plan,
            null
        )));
    }

    /**
     * Calls {@code action} before passing the completion or the error on.
     */
    public Flux<T> doOnTerminate(Runnable action) {
        return new Flux<>(Hooks.traced("doOnTerminate", new Plan(
            Step.DO_ON_TERMINATE,
            plan,
            -1,
            -1,
            Hook.of(Check.present("doOnTerminate: action", action)),
            null,
            null
        )));
    }

    /**
     * Calls {@code action} after the completion or the error has been passed on.
     *
     * <p>Errors: One from {@code action} is reported as uncaught.
     */
    public Flux<T> doAfterTerminate(Runnable action) {
        return new Flux<>(Hooks.traced("doAfterTerminate", new Plan(
            Step.DO_AFTER_TERMINATE,
            plan,
            -1,
            -1,
            Hook.of(Check.present("doAfterTerminate: action", action)),
            null,
            null
        )));
    }

    /**
     * Calls {@code action} before passing a cancel on.
     *
     * <p>Errors: One from {@code action} is reported as uncaught.
     */
    public Flux<T> doOnCancel(Runnable action) {
        return new Flux<>(Hooks.traced("doOnCancel", new Plan(
            Step.DO_ON_CANCEL,
            plan,
            -1,
            -1,
            Hook.of(Check.present("doOnCancel: action", action)),
            null,
            null
        )));
    }

    /**
     * Calls {@code action} once, after the stream has completed, failed or been cancelled, with the
     * signal that ended it.
     *
     * <p>Errors: One from {@code action} is reported as uncaught.
     */
    public Flux<T> doFinally(Consumer<SignalType> action) {
        return new Flux<>(Hooks.traced("doFinally", new Plan(
            Step.DO_FINALLY,
            plan,
            -1,
            -1,
            Hook.of(Check.present("doFinally: action", action)),
            null,
            null
        )));
    }

    /**
     * Calls {@code action} for each subscription, before subscribing upstream. Of several, the last one
     * runs first.
     */
    public Flux<T> doFirst(Runnable action) {
        return new Flux<>(Hooks.traced("doFirst", new Plan(
            Step.DO_FIRST,
            plan,
            -1,
            -1,
            Hook.of(Check.present("doFirst: action", action)),
            null,
            null
        )));
    }

    /**
     * Calls {@code action} once upstream is ready, with a subscription that can cancel it. Only the
     * subscriber can request.
     */
    public Flux<T> doOnSubscribe(Consumer<? super Flow.Subscription> action) {
        return new Flux<>(Hooks.traced("doOnSubscribe", Host.composed(
            Recipes.doOnSubscribe(plan, Check.present("doOnSubscribe: action", action)),
            "do_on_subscribe",
            plan,
            null
        )));
    }

    /**
     * Calls {@code action} with the amount of each request before passing it on.
     */
    public Flux<T> doOnRequest(LongConsumer action) {
        return new Flux<>(Hooks.traced("doOnRequest", Host.composed(
            Recipes.doOnRequest(plan, Check.demand("doOnRequest: action", action)),
            "do_on_request",
            plan,
            null
        )));
    }

    /**
     * Calls {@code action} with each element, the completion and the error as a signal, which also has
     * the context.
     */
    public Flux<T> doOnEach(Consumer<? super Signal<T>> action) {
        return new Flux<>(Hooks.traced("doOnEach", Host.composed(
            Recipes.doOnEach(plan, Check.present("doOnEach: action", action)),
            "do_on_each",
            plan,
            null
        )));
    }

    /**
     * Calls {@code action} with each instance of {@code kind} that is discarded upstream, so that it
     * can be released: what a filter refuses, what is skipped or replaced, and what waits in a queue or
     * a list at an error or a cancel.
     *
     * <p>Errors: One from {@code action} is reported as uncaught.
     */
    public <R> Flux<T> doOnDiscard(Class<R> kind, Consumer<? super R> action) {
        return new Flux<>(Hooks.traced("doOnDiscard", Host.composed(
            Recipes.doOnDiscard(
                plan,
                Check.present("doOnDiscard: kind", kind),
                Check.present("doOnDiscard: action", action)
            ),
            "do_on_discard",
            plan,
            null
        )));
    }

    /**
     * Turns each element, and then the completion or the error, into an element that is a signal.
     *
     * <p>Errors: One becomes an element.
     */
    public Flux<Signal<T>> materialize() {
        return new Flux<>(Hooks.traced("materialize", Host.composed(Recipes.materialize(plan), "materialize", plan, null)));
    }

    /**
     * Turns a stream of signals back into what they stand for.
     */
    public <R> Flux<R> dematerialize() {
        return new Flux<>(Hooks.traced("dematerialize", Host.composed(Recipes.dematerialize(plan), "dematerialize", plan, null)));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public Flux<T> log() {
        return new Flux<>(Hooks.traced("log", Host.composed(Recipes.logged(plan, null), "log", plan, null)));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public Flux<T> log(String category) {
        return new Flux<>(Hooks.traced("log", Host.composed(
            Recipes.logged(plan, Check.present("log: category", category)),
            "log",
            plan,
            null
        )));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public final Flux<T> log(String category, Level level, SignalType... signals) {
        return new Flux<>(Hooks.traced("log", Host.composed(
            Recipes.fluxLog(
                plan,
                category,
                Check.present("log: level", level),
                Check.elements("log: signals", signals)
            ),
            "log",
            plan,
            null
        )));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public final Flux<T> log(
            String category,
            Level level,
            boolean showLine,
            SignalType... signals
    ) {
        return new Flux<>(Hooks.traced("log", Host.composed(
            Recipes.fluxLog2(
                plan,
                category,
                Check.present("log: level", level),
                Check.elements("log: signals", signals)
            ),
            "log",
            plan,
            null
        )));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public Flux<T> log(Logger logger) {
        return new Flux<>(Hooks.traced("log", Host.composed(Recipes.fluxLog3(plan, Check.present("log: logger", logger)), "log", plan, null)));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public final Flux<T> log(
            Logger logger,
            Level level,
            boolean showLine,
            SignalType... signals
    ) {
        return new Flux<>(Hooks.traced("log", Host.composed(
            Recipes.fluxLog4(
                plan,
                Check.present("log: logger", logger),
                Check.present("log: level", level),
                Check.elements("log: signals", signals)
            ),
            "log",
            plan,
            null
        )));
    }

    /**
     * Adds {@code name}, and the place in your code where this was called, to any error that passes.
     *
     * <p>Errors: It adds a note to each.
     */
    public Flux<T> checkpoint() {
        return new Flux<>(Hooks.traced("checkpoint", Host.composed(Recipes.marked(plan, Host.describeSite(null)), "checkpoint", plan, null)));
    }

    /**
     * Adds {@code name}, and the place in your code where this was called, to any error that passes.
     *
     * <p>Errors: It adds a note to each.
     */
    public Flux<T> checkpoint(String name) {
        return new Flux<>(Hooks.traced("checkpoint", Host.composed(Recipes.marked(plan, Host.describeSite(name)), "checkpoint", plan, null)));
    }

    /**
     * Adds {@code name}, and the place in your code where this was called, to any error that passes.
     *
     * <p>Errors: It adds a note to each.
     */
    public Flux<T> checkpoint(String name, boolean forceStackTrace) {
        return new Flux<>(Hooks.traced("checkpoint", Host.composed(Recipes.marked(plan, Host.describeSite(name)), "checkpoint", plan, null)));
    }

    /**
     * Names the stream, for any error that passes and for {@code metrics}.
     *
     * <p>Errors: It adds a note to each.
     */
    public Flux<T> name(String name) {
        return new Flux<>(Hooks.traced("name", Host.composed(
            Recipes.marked(plan, Host.describeName(Check.present("name: name", name))),
            "name",
            plan,
            Host.list(Check.present("name: name", name))
        )));
    }

    /**
     * Counts what passes here, under the nearest {@code name} upstream: the elements, the demand, the
     * time without any, and what {@code onBackpressure} and {@code limitRate} upstream hold and drop.
     * {@code Metrics} reads the counts.
     */
    public Flux<T> metrics() {
        return new Flux<>(Hooks.traced("metrics", Host.composed(Recipes.metrics(plan), "metrics", plan, null)));
    }

    /**
     * Applies a function to the whole stream, now, so that a chain of operators can be reused.
     */
    public <R> Flux<R> transform(
            Function<? super Flux<T>, ? extends Flow.Publisher<? extends R>> transformer
    ) {
        return new Flux<>(Hooks.traced("transform", Host.composed(
            Recipes.fluxTransform(plan, Check.present("transform: transformer", transformer)),
            "transform",
            plan,
            null
        )));
    }

    /**
     * Like {@code transform}, anew for each subscription.
     */
    public <R> Flux<R> transformDeferred(
            Function<? super Flux<T>, ? extends Flow.Publisher<? extends R>> transformer
    ) {
        return new Flux<>(Hooks.traced("transformDeferred", Host.composed(
            Recipes.fluxTransformDeferred(
                plan,
                Check.present("transformDeferred: transformer", transformer)
            ),
            "transform_deferred",
            plan,
            null
        )));
    }

    /**
     * Like {@code transformDeferred}, with the subscriber's context too.
     */
    public <R> Flux<R> transformDeferredContextual(
            BiFunction<? super Flux<T>, ? super ContextView, ? extends Flow.Publisher<? extends R>> transformer
    ) {
        return new Flux<>(Hooks.traced("transformDeferredContextual", Host.composed(
            Recipes.fluxTransformDeferredContextual(
                plan,
                Check.present("transformDeferredContextual: transformer", transformer)
            ),
            "transform_deferred_contextual",
            plan,
            null
        )));
    }

    /**
     * Returns what {@code converter} returns for the whole stream, which may be anything.
     */
    @SuppressWarnings("unchecked")
    public <R> R as(Function<? super Flux<T>, ? extends R> converter) {
        return (R) Recipes.fluxAs(plan, Check.present("as: converter", converter));
    }

    /**
     * Waits for the first signal, and continues with what {@code transformer} returns for it and for
     * the whole stream, which includes that signal.
     *
     * <p>Demand: It asks for the first element at once, and then runs one ahead.
     */
    public <R> Flux<R> switchOnFirst(
            BiFunction<? super Signal<T>, ? super Flux<T>, ? extends Flow.Publisher<? extends R>> transformer
    ) {
        return new Flux<>(Hooks.traced("switchOnFirst", Host.composed(
            Recipes.switchOnFirst(plan, Check.present("switchOnFirst: transformer", transformer)),
            "switch_on_first",
            plan,
            null
        )));
    }

    /**
     * Waits for the first signal, and continues with what {@code transformer} returns for it and for
     * the whole stream, which includes that signal.
     *
     * <p>Demand: It asks for the first element at once, and then runs one ahead.
     */
    public <R> Flux<R> switchOnFirst(
            BiFunction<? super Signal<T>, ? super Flux<T>, ? extends Flow.Publisher<? extends R>> transformer,
            boolean cancelSource
    ) {
        return new Flux<>(Hooks.traced("switchOnFirst", Host.composed(
            Recipes.switchOnFirst(plan, Check.present("switchOnFirst: transformer", transformer)),
            "switch_on_first",
            plan,
            null
        )));
    }

    /**
     * Adds {@code entries} to the context that the operators upstream see.
     */
    public Flux<T> contextWrite(ContextView entries) {
        return new Flux<>(Hooks.traced("contextWrite", Host.composed(
            Recipes.contextWrite(plan, Check.present("contextWrite: entries", entries)),
            "context_write",
            plan,
            null
        )));
    }

    /**
     * Gives the operators upstream the context that {@code change} returns for the one of those
     * downstream.
     */
    public Flux<T> contextWrite(Function<Context, Context> change) {
        return new Flux<>(Hooks.traced("contextWrite", Host.composed(
            Recipes.contextWriteWith(plan, Check.present("contextWrite: change", change)),
            "context_write",
            plan,
            null
        )));
    }

    /**
     * Like {@code defer}, and gives {@code supplier} the context that the operators downstream have
     * written.
     */
    public static <T> Flux<T> deferContextual(
            Function<? super ContextView, ? extends Flow.Publisher<? extends T>> supplier
    ) {
        return new Flux<>(Hooks.traced("deferContextual", Recipes.deferContextual(Check.present("deferContextual: supplier", supplier))));
    }

    /**
     * The same stream, as a plain one of its kind.
     */
    public Flux<T> hide() {
        return new Flux<>(Hooks.traced("hide", plan));
    }

    /**
     * Subscribes on {@code scheduler}, and runs the stream's callbacks there until something else moves
     * it. Of several, the one nearest to the source decides where that runs.
     *
     * <p>Errors: It fails if the scheduler refuses.
     */
    public Flux<T> subscribeOn(Scheduler scheduler) {
        return new Flux<>(Hooks.traced("subscribeOn", new Plan(
            Step.SUBSCRIBE_ON,
            plan,
            Host.idOf(Check.present("subscribeOn: scheduler", scheduler)),
            -1,
            Check.present("subscribeOn: scheduler", scheduler),
            null,
            null
        )));
    }

    /**
     * Subscribes on {@code scheduler}, and runs the stream's callbacks there until something else moves
     * it. Of several, the one nearest to the source decides where that runs.
     *
     * <p>Errors: It fails if the scheduler refuses.
     */
    public Flux<T> subscribeOn(Scheduler scheduler, boolean requestOnSeparateThread) {
        return new Flux<>(Hooks.traced("subscribeOn", new Plan(
            Step.SUBSCRIBE_ON,
            plan,
            Host.idOf(Check.present("subscribeOn: scheduler", scheduler)),
            -1,
            Check.present("subscribeOn: scheduler", scheduler),
            null,
            null
        )));
    }

    /**
     * Hands the elements to {@code scheduler}, and runs what follows there.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One follows the queued elements. It fails if the scheduler refuses.
     *
     * <p>Discards: What is queued when it is cancelled.
     */
    public Flux<T> publishOn(Scheduler scheduler) {
        return new Flux<>(Hooks.traced("publishOn", new Plan(
            Step.PUBLISH_ON,
            null,
            Host.idOf(Check.present("publishOn: scheduler", scheduler)),
            256,
            plan,
            Check.present("publishOn: scheduler", scheduler),
            null
        )));
    }

    /**
     * Hands the elements to {@code scheduler}, and runs what follows there.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One follows the queued elements. It fails if the scheduler refuses.
     *
     * <p>Discards: What is queued when it is cancelled.
     */
    public Flux<T> publishOn(Scheduler scheduler, int prefetch) {
        return new Flux<>(Hooks.traced("publishOn", new Plan(
            Step.PUBLISH_ON,
            null,
            Host.idOf(Check.present("publishOn: scheduler", scheduler)),
            Check.size("publishOn: prefetch", prefetch),
            plan,
            Check.present("publishOn: scheduler", scheduler),
            null
        )));
    }

    /**
     * Hands the elements to {@code scheduler}, and runs what follows there.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: One follows the queued elements. It fails if the scheduler refuses.
     *
     * <p>Discards: What is queued when it is cancelled.
     */
    public Flux<T> publishOn(Scheduler scheduler, boolean delayError, int prefetch) {
        return new Flux<>(Hooks.traced("publishOn", new Plan(
            Step.PUBLISH_ON,
            null,
            Host.idOf(Check.present("publishOn: scheduler", scheduler)),
            Check.size("publishOn: prefetch", prefetch),
            plan,
            Check.present("publishOn: scheduler", scheduler),
            null
        )));
    }

    /**
     * Cancels upstream on {@code scheduler}, for a source whose clean-up blocks or belongs to one
     * thread.
     */
    public Flux<T> cancelOn(Scheduler scheduler) {
        return new Flux<>(Hooks.traced("cancelOn", new Plan(
            Step.CANCEL_ON,
            null,
            Host.idOf(Check.present("cancelOn: scheduler", scheduler)),
            -1,
            plan,
            Check.present("cancelOn: scheduler", scheduler),
            null
        )));
    }

    /**
     * Deals the elements in turn to {@code parallelism} rails, or one for each core, and skips a rail
     * that has no demand. The rails share a thread until {@code runOn} moves them.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     */
    public ParallelFlux<T> parallel() {
        return new ParallelFlux<>(Recipes.fluxParallel(plan, -1, 256));
    }

    /**
     * Deals the elements in turn to {@code parallelism} rails, or one for each core, and skips a rail
     * that has no demand. The rails share a thread until {@code runOn} moves them.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     */
    public ParallelFlux<T> parallel(int parallelism) {
        return new ParallelFlux<>(Recipes.fluxParallel2(plan, Check.size("parallel: parallelism", parallelism), 256));
    }

    /**
     * Deals the elements in turn to {@code parallelism} rails, or one for each core, and skips a rail
     * that has no demand. The rails share a thread until {@code runOn} moves them.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     */
    public ParallelFlux<T> parallel(int parallelism, int prefetch) {
        return new ParallelFlux<>(Recipes.fluxParallel3(
            plan,
            Check.size("parallel: parallelism", parallelism),
            Check.size("parallel: prefetch", prefetch)
        ));
    }

    /**
     * Shares one subscription, which starts at {@code connect}, at the pace of the slowest subscriber.
     * After its end it can connect anew.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Discards: What comes before the first subscriber.
     */
    public ConnectableFlux<T> publish() {
        return new ConnectableFlux<>(Host.composed(
            new Plan(
                Step.READER,
                null,
                -1,
                -1,
                Host.startHub(
                    new Plan(Step.CONNECTION, null, 256, -1, plan, null, null),
                    Codes.HubKind.PUBLISH,
                    -1,
                    -1
                ),
                null,
                null
            ),
            "publish",
            plan,
            null
        ));
    }

    /**
     * Shares one subscription, which starts at {@code connect}, at the pace of the slowest subscriber.
     * After its end it can connect anew.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Discards: What comes before the first subscriber.
     */
    public ConnectableFlux<T> publish(int prefetch) {
        return new ConnectableFlux<>(Host.composed(
            new Plan(
                Step.READER,
                null,
                -1,
                -1,
                Host.startHub(
                    new Plan(
                        Step.CONNECTION,
                        null,
                        Check.size("publish: prefetch", prefetch),
                        -1,
                        plan,
                        null,
                        null
                    ),
                    Codes.HubKind.PUBLISH,
                    -1,
                    -1
                ),
                null,
                null
            ),
            "publish",
            plan,
            null
        ));
    }

    /**
     * For each subscription, lets {@code transformer} use the stream any number of times while it is
     * subscribed to only once.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     */
    public <R> Flux<R> publish(
            Function<? super Flux<T>, ? extends Flow.Publisher<? extends R>> transformer
    ) {
        return new Flux<>(Hooks.traced("publish", Host.composed(
            Recipes.shareWithin(plan, 256, Check.present("publish: transformer", transformer)),
            "publish",
            plan,
            null
        )));
    }

    /**
     * For each subscription, lets {@code transformer} use the stream any number of times while it is
     * subscribed to only once.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     */
    public <R> Flux<R> publish(
            Function<? super Flux<T>, ? extends Flow.Publisher<? extends R>> transformer,
            int prefetch
    ) {
        return new Flux<>(Hooks.traced("publish", Host.composed(
            Recipes.shareWithin(
                plan,
                Check.size("publish: prefetch", prefetch),
                Check.present("publish: transformer", transformer)
            ),
            "publish",
            plan,
            null
        )));
    }

    /**
     * Shares one subscription, which starts at {@code connect}. A subscriber first gets the latest
     * {@code history} elements, or all of them, that are younger than {@code ttl}. The end is kept too,
     * for {@code ttl}.
     *
     * <p>Demand: A subscriber may fall {@code history} elements behind.
     */
    public ConnectableFlux<T> replay() {
        return new ConnectableFlux<>(Host.composed(Recipes.replay(plan, -1, -1), "replay", plan, null));
    }

    /**
     * Shares one subscription, which starts at {@code connect}. A subscriber first gets the latest
     * {@code history} elements, or all of them, that are younger than {@code ttl}. The end is kept too,
     * for {@code ttl}.
     *
     * <p>Demand: A subscriber may fall {@code history} elements behind.
     */
    public ConnectableFlux<T> replay(int history) {
        return new ConnectableFlux<>(Host.composed(
            Recipes.replay(plan, Check.amount("replay: history", history), -1),
            "replay",
            plan,
            null
        ));
    }

    /**
     * Shares one subscription, which starts at {@code connect}. A subscriber first gets the latest
     * {@code history} elements, or all of them, that are younger than {@code ttl}. The end is kept too,
     * for {@code ttl}.
     *
     * <p>Demand: A subscriber may fall {@code history} elements behind.
     */
    public ConnectableFlux<T> replay(Duration ttl) {
        return new ConnectableFlux<>(Host.composed(
            Recipes.replay(plan, -1, Check.duration("replay: ttl", ttl)),
            "replay",
            plan,
            null
        ));
    }

    /**
     * Shares one subscription, which starts at {@code connect}. A subscriber first gets the latest
     * {@code history} elements, or all of them, that are younger than {@code ttl}. The end is kept too,
     * for {@code ttl}.
     *
     * <p>Demand: A subscriber may fall {@code history} elements behind.
     */
    public ConnectableFlux<T> replay(int history, Duration ttl) {
        return new ConnectableFlux<>(Host.composed(
            Recipes.replay(
                plan,
                Check.amount("replay: history", history),
                Check.duration("replay: ttl", ttl)
            ),
            "replay",
            plan,
            null
        ));
    }

    /**
     * Shares one subscription, which starts at {@code connect}. A subscriber first gets the latest
     * {@code history} elements, or all of them, that are younger than {@code ttl}. The end is kept too,
     * for {@code ttl}.
     *
     * <p>Demand: A subscriber may fall {@code history} elements behind.
     */
    public ConnectableFlux<T> replay(Duration ttl, Scheduler clock) {
        return new ConnectableFlux<>(Host.composed(
            Recipes.replay(plan, -1, Check.duration("replay: ttl", ttl)),
            "replay",
            plan,
            null
        ));
    }

    /**
     * Shares one subscription, which starts at {@code connect}. A subscriber first gets the latest
     * {@code history} elements, or all of them, that are younger than {@code ttl}. The end is kept too,
     * for {@code ttl}.
     *
     * <p>Demand: A subscriber may fall {@code history} elements behind.
     */
    public ConnectableFlux<T> replay(int history, Duration ttl, Scheduler clock) {
        return new ConnectableFlux<>(Host.composed(
            Recipes.replay(
                plan,
                Check.amount("replay: history", history),
                Check.duration("replay: ttl", ttl)
            ),
            "replay",
            plan,
            null
        ));
    }

    /**
     * {@code publish} and {@code refCount}: one subscription, from the first subscriber until the last
     * has left.
     *
     * <p>Demand: Upstream may run 256 elements ahead.
     */
    public Flux<T> share() {
        return new Flux<>(Hooks.traced("share", Host.composed(
            Recipes.startedByFirst(plan, Codes.HubKind.PUBLISH, -1, -1, -1, 0),
            "share",
            plan,
            null
        )));
    }

    /**
     * Shares the first element among any number of subscribers.
     *
     * <p>Demand: It requests everything at once.
     */
    public Mono<T> shareNext() {
        return new Mono<>(Hooks.traced("shareNext", Host.composed(
            Recipes.shareValue(new Plan(Step.NEXT, plan, -1, -1, null, null, null)),
            "share_next",
            plan,
            null
        )));
    }

    /**
     * {@code replay} and {@code autoConnect}: the first subscriber starts one subscription, which is
     * never cancelled. Once its end is older than {@code ttl}, the next subscriber starts another.
     *
     * <p>Demand: A subscriber may fall {@code history} elements behind.
     */
    public Flux<T> cache() {
        return new Flux<>(Hooks.traced("cache", Host.composed(Recipes.cache(plan, -1, -1), "cache", plan, null)));
    }

    /**
     * {@code replay} and {@code autoConnect}: the first subscriber starts one subscription, which is
     * never cancelled. Once its end is older than {@code ttl}, the next subscriber starts another.
     *
     * <p>Demand: A subscriber may fall {@code history} elements behind.
     */
    public Flux<T> cache(int history) {
        return new Flux<>(Hooks.traced("cache", Host.composed(
            Recipes.cache(plan, Check.amount("cache: history", history), -1),
            "cache",
            plan,
            null
        )));
    }

    /**
     * {@code replay} and {@code autoConnect}: the first subscriber starts one subscription, which is
     * never cancelled. Once its end is older than {@code ttl}, the next subscriber starts another.
     *
     * <p>Demand: A subscriber may fall {@code history} elements behind.
     */
    public Flux<T> cache(Duration ttl) {
        return new Flux<>(Hooks.traced("cache", Host.composed(Recipes.cache(plan, -1, Check.duration("cache: ttl", ttl)), "cache", plan, null)));
    }

    /**
     * {@code replay} and {@code autoConnect}: the first subscriber starts one subscription, which is
     * never cancelled. Once its end is older than {@code ttl}, the next subscriber starts another.
     *
     * <p>Demand: A subscriber may fall {@code history} elements behind.
     */
    public Flux<T> cache(int history, Duration ttl) {
        return new Flux<>(Hooks.traced("cache", Host.composed(
            Recipes.cache(
                plan,
                Check.amount("cache: history", history),
                Check.duration("cache: ttl", ttl)
            ),
            "cache",
            plan,
            null
        )));
    }

    /**
     * {@code replay} and {@code autoConnect}: the first subscriber starts one subscription, which is
     * never cancelled. Once its end is older than {@code ttl}, the next subscriber starts another.
     *
     * <p>Demand: A subscriber may fall {@code history} elements behind.
     */
    public Flux<T> cache(Duration ttl, Scheduler clock) {
        return new Flux<>(Hooks.traced("cache", Host.composed(Recipes.cache(plan, -1, Check.duration("cache: ttl", ttl)), "cache", plan, null)));
    }

    /**
     * {@code replay} and {@code autoConnect}: the first subscriber starts one subscription, which is
     * never cancelled. Once its end is older than {@code ttl}, the next subscriber starts another.
     *
     * <p>Demand: A subscriber may fall {@code history} elements behind.
     */
    public Flux<T> cache(int history, Duration ttl, Scheduler clock) {
        return new Flux<>(Hooks.traced("cache", Host.composed(
            Recipes.cache(
                plan,
                Check.amount("cache: history", history),
                Check.duration("cache: ttl", ttl)
            ),
            "cache",
            plan,
            null
        )));
    }
}
