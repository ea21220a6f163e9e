// Generated from the tables in codegen/ by `make generate`. Do not edit.

package io.crossflux;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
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

/**
 * A plan for a stream of at most one element. Nothing runs until it is subscribed to.
 *
 * @param <T> the type of its elements
 */
@SuppressWarnings("overloads")
public final class Mono<T> extends SingleStream<T> {
    Mono(Plan plan) {
        super(plan);
    }

    /**
     * Emits the given value when it is requested, and completes.
     */
    public static <T> Mono<T> just(T value) {
        return new Mono<>(Hooks.traced("just", new Plan(Step.VALUE, null, -1, -1, Check.present("just: value", value), null, null)));
    }

    /**
     * Emits the given value, or is empty if that is null.
     */
    public static <T> Mono<T> justOrEmpty(T value) {
        return new Mono<>(Hooks.traced("justOrEmpty", Recipes.justOrEmpty(value)));
    }

    /**
     * Emits the given value, or is empty if that is null.
     */
    public static <T> Mono<T> justOrEmpty(Optional<? extends T> optional) {
        return new Mono<>(Hooks.traced("justOrEmpty", Recipes.monoJustOrEmpty(Check.present("justOrEmpty: optional", optional))));
    }

    /**
     * Completes at once, with no element.
     */
    public static <T> Mono<T> empty() {
        return new Mono<>(Hooks.traced("empty", new Plan(Step.EMPTY, null, -1, -1, null, null, null)));
    }

    /**
     * Never emits, completes or fails.
     */
    public static <T> Mono<T> never() {
        return new Mono<>(Hooks.traced("never", new Plan(Step.NEVER, null, -1, -1, null, null, null)));
    }

    /**
     * Fails at once with the given error, even with no demand.
     */
    public static <T> Mono<T> error(Throwable error) {
        return new Mono<>(Hooks.traced("error", new Plan(Step.ERROR, null, -1, -1, Check.present("error: error", error), null, null)));
    }

    /**
     * Fails each subscription at once, with an error that {@code supplier} makes for it.
     */
    public static <T> Mono<T> error(Supplier<? extends Throwable> supplier) {
        return new Mono<>(Hooks.traced("error", Recipes.errorFrom(Check.present("error: supplier", supplier))));
    }

    /**
     * Calls {@code supplier} for each subscription, and subscribes to the publisher that it returns.
     */
    public static <T> Mono<T> defer(Supplier<? extends Mono<? extends T>> supplier) {
        return new Mono<>(Hooks.traced("defer", new Plan(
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
     * Calls {@code callable} at the first request of each subscription, and emits its result. A null
     * result means empty, and an exception becomes the error.
     */
    public static <T> Mono<T> fromCallable(Callable<? extends T> callable) {
        return new Mono<>(Hooks.traced("fromCallable", new Plan(
            Step.FROM_CALLABLE,
            null,
            -1,
            -1,
            Check.callable("fromCallable: callable", callable),
            null,
            null
        )));
    }

    /**
     * The same as {@code fromCallable}.
     */
    public static <T> Mono<T> fromSupplier(Supplier<? extends T> supplier) {
        return new Mono<>(Hooks.traced("fromSupplier", new Plan(
            Step.FROM_CALLABLE,
            null,
            -1,
            -1,
            Check.present("fromSupplier: supplier", supplier),
            null,
            null
        )));
    }

    /**
     * Calls {@code action} for each subscription, and completes. An exception becomes the error.
     */
    public static <T> Mono<T> fromRunnable(Runnable action) {
        return new Mono<>(Hooks.traced("fromRunnable", new Plan(
            Step.DO_FIRST,
            new Plan(Step.EMPTY, null, -1, -1, null, null, null),
            -1,
            -1,
            Hook.of(Check.present("fromRunnable: action", action)),
            null,
            null
        )));
    }

    /**
     * Gives the outcome of a future. A null result means empty. A cancel cancels the future, unless
     * that is suppressed.
     */
    public static <T> Mono<T> fromFuture(
            Supplier<? extends CompletableFuture<? extends T>> supplier
    ) {
        return new Mono<>(Hooks.traced("fromFuture", Host.javaFuture(Check.present("fromFuture: supplier", supplier), false)));
    }

    /**
     * Gives the outcome of a future. A null result means empty. A cancel cancels the future, unless
     * that is suppressed.
     */
    public static <T> Mono<T> fromFuture(
            Supplier<? extends CompletableFuture<? extends T>> supplier,
            boolean suppressCancel
    ) {
        return new Mono<>(Hooks.traced("fromFuture", Host.javaFuture(Check.present("fromFuture: supplier", supplier), suppressCancel)));
    }

    /**
     * Gives the outcome of a future. A null result means empty. A cancel cancels the future, unless
     * that is suppressed.
     */
    public static <T> Mono<T> fromFuture(CompletableFuture<? extends T> future) {
        return new Mono<>(Hooks.traced("fromFuture", Host.javaFuture(Host.supply(Check.present("fromFuture: future", future)), false)));
    }

    /**
     * Gives the outcome of a future. A null result means empty. A cancel cancels the future, unless
     * that is suppressed.
     */
    public static <T> Mono<T> fromFuture(
            CompletableFuture<? extends T> future,
            boolean suppressCancel
    ) {
        return new Mono<>(Hooks.traced("fromFuture", Host.javaFuture(Host.supply(Check.present("fromFuture: future", future)), suppressCancel)));
    }

    /**
     * Like {@code fromFuture}, for any {@code CompletionStage}.
     */
    public static <T> Mono<T> fromCompletionStage(
            Supplier<? extends CompletionStage<? extends T>> supplier
    ) {
        return new Mono<>(Hooks.traced("fromCompletionStage", Host.javaFuture(Check.present("fromCompletionStage: supplier", supplier), false)));
    }

    /**
     * Like {@code fromFuture}, for any {@code CompletionStage}.
     */
    public static <T> Mono<T> fromCompletionStage(CompletionStage<? extends T> stage) {
        return new Mono<>(Hooks.traced("fromCompletionStage", Host.javaFuture(Host.supply(Check.present("fromCompletionStage: stage", stage)), false)));
    }

    /**
     * Gives the first element of any publisher, and cancels that.
     */
    public static <T> Mono<T> from(Flow.Publisher<? extends T> publisher) {
        return new Mono<>(Hooks.traced("from", Recipes.monoFrom(Check.present("from: publisher", publisher))));
    }

    /**
     * Gives the outcome of a publisher of at most one element, without cancelling it. A second element
     * is an error.
     */
    public static <T> Mono<T> fromDirect(Flow.Publisher<? extends T> publisher) {
        return new Mono<>(Hooks.traced("fromDirect", Host.composed(
            new Plan(
                Step.SINGLE_OR_EMPTY,
                Check.publisher("fromDirect: publisher", publisher),
                -1,
                -1,
                null,
                null,
                null
            ),
            "from_direct",
            null,
            Host.list(Check.publisher("fromDirect: publisher", publisher))
        )));
    }

    /**
     * Emits 0 after {@code duration}, or when it is requested if that is later, and completes.
     */
    public static Mono<Long> delay(Duration duration) {
        return new Mono<>(Hooks.traced("delay", new Plan(Step.DELAY, null, Check.duration("delay: duration", duration), -1, null, null, null)));
    }

    /**
     * Emits 0 after {@code duration}, or when it is requested if that is later, and completes.
     */
    public static Mono<Long> delay(Duration duration, Scheduler scheduler) {
        return new Mono<>(Hooks.traced("delay", new Plan(
            Step.SUBSCRIBE_ON,
            new Plan(Step.DELAY, null, Check.duration("delay: duration", duration), -1, null, null, null),
            Host.idOf(Check.present("delay: scheduler", scheduler)),
            -1,
            Check.present("delay: scheduler", scheduler),
            null,
            null
        )));
    }

    /**
     * Calls {@code producer} for each subscription with a sink, through which any thread may give the
     * outcome, then or later. The first outcome counts.
     */
    public static <T> Mono<T> create(Consumer<MonoSink<T>> producer) {
        return new Mono<>(Hooks.traced("create", new Plan(
            Step.EMITTER,
            null,
            -1,
            -1,
            Host.monoEmitter(Check.present("create: producer", producer)),
            null,
            null
        )));
    }

    /**
     * Calls {@code open} for each subscription, subscribes to what {@code body} returns for that
     * resource, and releases it at any end: through {@code close}, or else through its own {@code
     * close} method. If it is {@code eager}, that comes before downstream hears of the outcome.
     *
     * <p>Errors: One from an eager {@code close} becomes the stream's error. One from a later {@code
     * close} is reported as uncaught.
     */
    public static <S, T> Mono<T> using(
            Callable<? extends S> open,
            Function<? super S, ? extends Mono<? extends T>> body,
            Consumer<? super S> close
    ) {
        return new Mono<>(Hooks.traced("using", Recipes.withResource(
            Check.callable("using: open", open),
            Check.present("using: body", body),
            Check.present("using: close", close),
            true,
            true
        )));
    }

    /**
     * Calls {@code open} for each subscription, subscribes to what {@code body} returns for that
     * resource, and releases it at any end: through {@code close}, or else through its own {@code
     * close} method. If it is {@code eager}, that comes before downstream hears of the outcome.
     *
     * <p>Errors: One from an eager {@code close} becomes the stream's error. One from a later {@code
     * close} is reported as uncaught.
     */
    public static <S, T> Mono<T> using(
            Callable<? extends S> open,
            Function<? super S, ? extends Mono<? extends T>> body,
            Consumer<? super S> close,
            boolean eager
    ) {
        return new Mono<>(Hooks.traced("using", Recipes.withResource(
            Check.callable("using: open", open),
            Check.present("using: body", body),
            Check.present("using: close", close),
            eager,
            true
        )));
    }

    /**
     * Calls {@code open} for each subscription, subscribes to what {@code body} returns for that
     * resource, and releases it at any end: through {@code close}, or else through its own {@code
     * close} method. If it is {@code eager}, that comes before downstream hears of the outcome.
     *
     * <p>Errors: One from an eager {@code close} becomes the stream's error. One from a later {@code
     * close} is reported as uncaught.
     */
    public static <Z extends AutoCloseable, T> Mono<T> using(
            Callable<? extends Z> open,
            Function<? super Z, ? extends Mono<? extends T>> body
    ) {
        return new Mono<>(Hooks.traced("using", Recipes.withResource(
            Check.callable("using: open", open),
            Check.present("using: body", body),
            null,
            true,
            true
        )));
    }

    /**
     * Calls {@code open} for each subscription, subscribes to what {@code body} returns for that
     * resource, and releases it at any end: through {@code close}, or else through its own {@code
     * close} method. If it is {@code eager}, that comes before downstream hears of the outcome.
     *
     * <p>Errors: One from an eager {@code close} becomes the stream's error. One from a later {@code
     * close} is reported as uncaught.
     */
    public static <Z extends AutoCloseable, T> Mono<T> using(
            Callable<? extends Z> open,
            Function<? super Z, ? extends Mono<? extends T>> body,
            boolean eager
    ) {
        return new Mono<>(Hooks.traced("using", Recipes.withResource(
            Check.callable("using: open", open),
            Check.present("using: body", body),
            null,
            eager,
            true
        )));
    }

    /**
     * Like {@code using}, where opening and releasing are publishers themselves. The value waits until
     * the clean-up has ended.
     *
     * <p>Discards: The value, if the clean-up fails.
     */
    public static <S, T> Mono<T> usingWhen(
            Flow.Publisher<? extends S> open,
            Function<? super S, ? extends Mono<? extends T>> body,
            Function<? super S, ? extends Flow.Publisher<?>> onComplete
    ) {
        return new Mono<>(Hooks.traced("usingWhen", Host.composed(
            new Plan(
                Step.SINGLE_OR_EMPTY,
                Recipes.usingWhen(
                    Check.publisher("usingWhen: open", open),
                    Check.present("usingWhen: body", body),
                    Check.present("usingWhen: onComplete", onComplete),
                    null,
                    null
                ),
                -1,
                -1,
                null,
                null,
                null
            ),
            "using_when",
            null,
            Host.list(Check.publisher("usingWhen: open", open))
        )));
    }

    /**
     * Like {@code using}, where opening and releasing are publishers themselves. The value waits until
     * the clean-up has ended.
     *
     * <p>Discards: The value, if the clean-up fails.
     */
    public static <S, T> Mono<T> usingWhen(
            Flow.Publisher<? extends S> open,
            Function<? super S, ? extends Mono<? extends T>> body,
            Function<? super S, ? extends Flow.Publisher<?>> onComplete,
            BiFunction<? super S, ? super Throwable, ? extends Flow.Publisher<?>> onError,
            Function<? super S, ? extends Flow.Publisher<?>> onCancel
    ) {
        return new Mono<>(Hooks.traced("usingWhen", Host.composed(
            new Plan(
                Step.SINGLE_OR_EMPTY,
                Recipes.usingWhen(
                    Check.publisher("usingWhen: open", open),
                    Check.present("usingWhen: body", body),
                    Check.present("usingWhen: onComplete", onComplete),
                    Check.present("usingWhen: onError", onError),
                    Check.present("usingWhen: onCancel", onCancel)
                ),
                -1,
                -1,
                null,
                null,
                null
            ),
            "using_when",
            null,
            Host.list(Check.publisher("usingWhen: open", open))
        )));
    }

    /**
     * Replaces each element with what {@code mapper} returns for it.
     */
    public <R> Mono<R> map(Function<? super T, ? extends R> mapper) {
        return new Mono<>(Hooks.traced("map", new Plan(Step.MAP, plan, -1, -1, Check.present("map: mapper", mapper), null, null)));
    }

    /**
     * Like {@code map}, and drops the elements for which {@code mapper} returns null.
     *
     * <p>Discards: The elements that map to null.
     */
    public <R> Mono<R> mapNotNull(Function<? super T, ? extends R> mapper) {
        return new Mono<>(Hooks.traced("mapNotNull", Host.composed(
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
    public Mono<T> filter(Predicate<? super T> predicate) {
        return new Mono<>(Hooks.traced("filter", new Plan(Step.FILTER, plan, -1, -1, Check.present("filter: predicate", predicate), null, null)));
    }

    /**
     * Keeps the elements for which the publisher that {@code predicate} returns starts with true. It
     * tests one at a time.
     *
     * <p>Demand: It takes one element at a time.
     *
     * <p>Discards: The elements that it refuses.
     */
    public Mono<T> filterWhen(Function<? super T, ? extends Flow.Publisher<Boolean>> predicate) {
        return new Mono<>(Hooks.traced("filterWhen", Host.composed(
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
    public <R> Mono<R> handle(BiConsumer<? super T, SynchronousSink<R>> handler) {
        return new Mono<>(Hooks.traced("handle", new Plan(Step.HANDLE, plan, -1, -1, Check.present("handle: handler", handler), null, null)));
    }

    /**
     * Checks that each element is an instance of {@code kind}.
     *
     * <p>Errors: It fails at an element of another class.
     */
    public <R> Mono<R> cast(Class<R> kind) {
        return new Mono<>(Hooks.traced("cast", Host.composed(Recipes.cast(plan, Check.present("cast: kind", kind)), "cast", plan, null)));
    }

    /**
     * Keeps the elements that are instances of {@code kind}.
     *
     * <p>Discards: The other elements.
     */
    public <R> Mono<R> ofType(Class<R> kind) {
        return new Mono<>(Hooks.traced("ofType", Host.composed(
            Recipes.ofType(plan, Check.present("ofType: kind", kind)),
            "of_type",
            plan,
            null
        )));
    }

    /**
     * Cancels upstream and completes, if there is no outcome within {@code duration}.
     */
    public Mono<T> take(Duration duration) {
        return new Mono<>(Hooks.traced("take", Host.composed(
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
     * Cancels upstream and completes, if there is no outcome within {@code duration}.
     */
    public Mono<T> take(Duration duration, Scheduler scheduler) {
        return new Mono<>(Hooks.traced("take", Host.composed(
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
     * Emits elements until {@code other} emits or completes, then cancels both and completes.
     *
     * <p>Errors: One from {@code other} fails the stream too.
     */
    public Mono<T> takeUntilOther(Flow.Publisher<?> other) {
        return new Mono<>(Hooks.traced("takeUntilOther", new Plan(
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
     * Makes sure that there is a value.
     *
     * <p>Errors: It fails if there is no value.
     */
    public Mono<T> single() {
        return new Mono<>(Hooks.traced("single", Host.composed(
            Recipes.orElse(plan, null, Codes.ProblemKind.MISSING, "single: the Mono was empty"),
            "single",
            plan,
            null
        )));
    }

    /**
     * Gives the value, or that there is none, as an {@code Optional}.
     */
    public Mono<Optional<T>> singleOptional() {
        return new Mono<>(Hooks.traced("singleOptional", Host.composed(Recipes.singleOptional(plan), "single_optional", plan, null)));
    }

    /**
     * Drops the value, and passes on only the end.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Discards: The value.
     */
    public Mono<T> ignoreElement() {
        return new Mono<>(Hooks.traced("ignoreElement", Host.composed(
            new Plan(Step.IGNORE_ELEMENTS, plan, -1, -1, null, null, null),
            "ignore_element",
            plan,
            null
        )));
    }

    /**
     * Ends as {@code publisher} does, without its elements.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Discards: Every element.
     */
    public static <T> Mono<T> ignoreElements(Flow.Publisher<? extends T> publisher) {
        return new Mono<>(Hooks.traced("ignoreElements", new Plan(
            Step.IGNORE_ELEMENTS,
            Check.publisher("ignoreElements: publisher", publisher),
            -1,
            -1,
            null,
            null,
            null
        )));
    }

    /**
     * Continues with the {@code Mono} that {@code mapper} returns for the value.
     */
    public <R> Mono<R> flatMap(Function<? super T, ? extends Mono<? extends R>> mapper) {
        return new Mono<>(Hooks.traced("flatMap", Host.composed(
            new Plan(Step.CONCAT_MAP, plan, 1, -1, Check.present("flatMap: mapper", mapper), null, null),
            "flat_map",
            plan,
            null
        )));
    }

    /**
     * Continues with the publisher that {@code mapper} returns for the value, and with those for the
     * error or the completion.
     */
    public <R> Flux<R> flatMapMany(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new Flux<>(Hooks.traced("flatMapMany", Host.composed(
            Recipes.flatMapMany(plan, Check.present("flatMapMany: mapper", mapper), null, null),
            "flat_map_many",
            plan,
            null
        )));
    }

    /**
     * Continues with the publisher that {@code mapper} returns for the value, and with those for the
     * error or the completion.
     */
    public <R> Flux<R> flatMapMany(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            Function<? super Throwable, ? extends Flow.Publisher<? extends R>> onError,
            Supplier<? extends Flow.Publisher<? extends R>> onComplete
    ) {
        return new Flux<>(Hooks.traced("flatMapMany", Host.composed(
            Recipes.flatMapSignals(plan, mapper, onError, onComplete),
            "flat_map_many",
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
     * Gives {@code value} once this {@code Mono} has completed.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Discards: The value of this {@code Mono}.
     */
    public <R> Mono<R> thenReturn(R value) {
        return new Mono<>(Hooks.traced("thenReturn", Host.composed(
            Recipes.thenMany(
                plan,
                new Plan(Step.VALUE, null, -1, -1, Check.present("thenReturn: value", value), null, null)
            ),
            "then_return",
            plan,
            null
        )));
    }

    /**
     * Continues with {@code alternative} if the stream completes without an element.
     */
    public Mono<T> switchIfEmpty(Mono<? extends T> alternative) {
        return new Mono<>(Hooks.traced("switchIfEmpty", new Plan(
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
    public Mono<T> defaultIfEmpty(T value) {
        return new Mono<>(Hooks.traced("defaultIfEmpty", Host.composed(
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
     * Subscribes to all of {@code sources}, follows the first that emits, completes or fails, and
     * cancels the others.
     *
     * <p>Demand: It passes demand on.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Mono<T> firstWithSignal(Mono<? extends T>... sources) {
        return new Mono<>(Hooks.traced("firstWithSignal", Host.composed(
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
    public static <T> Mono<T> firstWithSignal(Iterable<? extends Mono<? extends T>> sources) {
        return new Mono<>(Hooks.traced("firstWithSignal", Recipes.firstWithSignal(Check.present("firstWithSignal: sources", sources))));
    }

    /**
     * Subscribes to all of {@code sources}, follows the first that emits, and cancels the others.
     *
     * <p>Demand: It passes demand on.
     *
     * <p>Errors: It fails if no source has an element, with their errors attached.
     */
    public static <T> Mono<T> firstWithValue(Iterable<? extends Mono<? extends T>> sources) {
        return new Mono<>(Hooks.traced("firstWithValue", Recipes.firstWithValue(Check.present("firstWithValue: sources", sources))));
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
    public static <T> Mono<T> firstWithValue(
            Mono<? extends T> first,
            Mono<? extends T>... others
    ) {
        return new Mono<>(Hooks.traced("firstWithValue", Host.composed(
            Recipes.monoFirstWithValue(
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
    public Mono<T> or(Mono<? extends T> other) {
        return new Mono<>(Hooks.traced("or", Host.composed(
            Recipes.monoOr(plan, Check.publisher("or: other", other)),
            "or",
            plan,
            Host.list(Check.publisher("or: other", other))
        )));
    }

    /**
     * Gives a tuple of the values of {@code sources}, or what {@code combinator} returns for them. It
     * is empty if any of them is.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: One cancels the other sources.
     *
     * <p>Discards: The other values, if one source has none.
     */
    public static <T1, T2> Mono<Tuple2<T1, T2>> zip(
            Mono<? extends T1> source1,
            Mono<? extends T2> source2
    ) {
        return new Mono<>(Hooks.traced("zip", Host.composed(
            new Plan(
                Step.ON_DEMAND,
                null,
                -1,
                -1,
                Recipes.zip(Check.sources("zip: sources", source1, source2), null, 32),
                null,
                null
            ),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", source1, source2))
        )));
    }

    /**
     * Gives a tuple of the values of {@code sources}, or what {@code combinator} returns for them. It
     * is empty if any of them is.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: One cancels the other sources.
     *
     * <p>Discards: The other values, if one source has none.
     */
    public static <T1, T2, T3> Mono<Tuple3<T1, T2, T3>> zip(
            Mono<? extends T1> source1,
            Mono<? extends T2> source2,
            Mono<? extends T3> source3
    ) {
        return new Mono<>(Hooks.traced("zip", Host.composed(
            new Plan(
                Step.ON_DEMAND,
                null,
                -1,
                -1,
                Recipes.zip(Check.sources("zip: sources", source1, source2, source3), null, 32),
                null,
                null
            ),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", source1, source2, source3))
        )));
    }

    /**
     * Gives a tuple of the values of {@code sources}, or what {@code combinator} returns for them. It
     * is empty if any of them is.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: One cancels the other sources.
     *
     * <p>Discards: The other values, if one source has none.
     */
    public static <T1, T2, T3, T4> Mono<Tuple4<T1, T2, T3, T4>> zip(
            Mono<? extends T1> source1,
            Mono<? extends T2> source2,
            Mono<? extends T3> source3,
            Mono<? extends T4> source4
    ) {
        return new Mono<>(Hooks.traced("zip", Host.composed(
            new Plan(
                Step.ON_DEMAND,
                null,
                -1,
                -1,
                Recipes.zip(Check.sources("zip: sources", source1, source2, source3, source4), null, 32),
                null,
                null
            ),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", source1, source2, source3, source4))
        )));
    }

    /**
     * Gives a tuple of the values of {@code sources}, or what {@code combinator} returns for them. It
     * is empty if any of them is.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: One cancels the other sources.
     *
     * <p>Discards: The other values, if one source has none.
     */
    public static <T1, T2, T3, T4, T5> Mono<Tuple5<T1, T2, T3, T4, T5>> zip(
            Mono<? extends T1> source1,
            Mono<? extends T2> source2,
            Mono<? extends T3> source3,
            Mono<? extends T4> source4,
            Mono<? extends T5> source5
    ) {
        return new Mono<>(Hooks.traced("zip", Host.composed(
            new Plan(
                Step.ON_DEMAND,
                null,
                -1,
                -1,
                Recipes.zip(
                    Check.sources("zip: sources", source1, source2, source3, source4, source5),
                    null,
                    32
                ),
                null,
                null
            ),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", source1, source2, source3, source4, source5))
        )));
    }

    /**
     * Gives a tuple of the values of {@code sources}, or what {@code combinator} returns for them. It
     * is empty if any of them is.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: One cancels the other sources.
     *
     * <p>Discards: The other values, if one source has none.
     */
    public static <T1, T2, T3, T4, T5, T6> Mono<Tuple6<T1, T2, T3, T4, T5, T6>> zip(
            Mono<? extends T1> source1,
            Mono<? extends T2> source2,
            Mono<? extends T3> source3,
            Mono<? extends T4> source4,
            Mono<? extends T5> source5,
            Mono<? extends T6> source6
    ) {
        return new Mono<>(Hooks.traced("zip", Host.composed(
            new Plan(
                Step.ON_DEMAND,
                null,
                -1,
                -1,
                Recipes.zip(
                    Check.sources("zip: sources", source1, source2, source3, source4, source5, source6),
                    null,
                    32
                ),
                null,
                null
            ),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", source1, source2, source3, source4, source5, source6))
        )));
    }

    /**
     * Gives a tuple of the values of {@code sources}, or what {@code combinator} returns for them. It
     * is empty if any of them is.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: One cancels the other sources.
     *
     * <p>Discards: The other values, if one source has none.
     */
    public static <T1, T2, T3, T4, T5, T6, T7> Mono<Tuple7<T1, T2, T3, T4, T5, T6, T7>> zip(
            Mono<? extends T1> source1,
            Mono<? extends T2> source2,
            Mono<? extends T3> source3,
            Mono<? extends T4> source4,
            Mono<? extends T5> source5,
            Mono<? extends T6> source6,
            Mono<? extends T7> source7
    ) {
        return new Mono<>(Hooks.traced("zip", Host.composed(
            new Plan(
                Step.ON_DEMAND,
                null,
                -1,
                -1,
                Recipes.zip(
                    Check.sources("zip: sources", source1, source2, source3, source4, source5, source6, source7),
                    null,
                    32
                ),
                null,
                null
            ),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", source1, source2, source3, source4, source5, source6, source7))
        )));
    }

    /**
     * Gives a tuple of the values of {@code sources}, or what {@code combinator} returns for them. It
     * is empty if any of them is.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: One cancels the other sources.
     *
     * <p>Discards: The other values, if one source has none.
     */
    public static <T1, T2, T3, T4, T5, T6, T7, T8> Mono<Tuple8<T1, T2, T3, T4, T5, T6, T7, T8>> zip(
            Mono<? extends T1> source1,
            Mono<? extends T2> source2,
            Mono<? extends T3> source3,
            Mono<? extends T4> source4,
            Mono<? extends T5> source5,
            Mono<? extends T6> source6,
            Mono<? extends T7> source7,
            Mono<? extends T8> source8
    ) {
        return new Mono<>(Hooks.traced("zip", Host.composed(
            new Plan(
                Step.ON_DEMAND,
                null,
                -1,
                -1,
                Recipes.zip(
                    Check.sources("zip: sources", source1, source2, source3, source4, source5, source6, source7, source8),
                    null,
                    32
                ),
                null,
                null
            ),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", source1, source2, source3, source4, source5, source6, source7, source8))
        )));
    }

    /**
     * Gives a tuple of the values of {@code sources}, or what {@code combinator} returns for them. It
     * is empty if any of them is.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: One cancels the other sources.
     *
     * <p>Discards: The other values, if one source has none.
     */
    public static <T1, T2, R> Mono<R> zip(
            Mono<? extends T1> first,
            Mono<? extends T2> second,
            BiFunction<? super T1, ? super T2, ? extends R> combinator
    ) {
        return new Mono<>(Hooks.traced("zip", Host.composed(
            new Plan(
                Step.ON_DEMAND,
                null,
                -1,
                -1,
                new Plan(
                    Step.ZIP_WITH,
                    null,
                    32,
                    1,
                    Check.present("zip: combinator", combinator),
                    Check.publisher("zip: first", first),
                    Check.publisher("zip: second", second)
                ),
                null,
                null
            ),
            "zip",
            null,
            Host.list(Check.publisher("zip: first", first), Check.publisher("zip: second", second))
        )));
    }

    /**
     * Gives a tuple of the values of {@code sources}, or what {@code combinator} returns for them. It
     * is empty if any of them is.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: One cancels the other sources.
     *
     * <p>Discards: The other values, if one source has none.
     */
    public static <R> Mono<R> zip(
            Iterable<? extends Mono<?>> sources,
            Function<? super Object[], ? extends R> combinator
    ) {
        return new Mono<>(Hooks.traced("zip", new Plan(
            Step.ON_DEMAND,
            null,
            -1,
            -1,
            Recipes.zip(
                Check.present("zip: sources", sources),
                Check.present("zip: combinator", combinator),
                32
            ),
            null,
            null
        )));
    }

    /**
     * Gives a tuple of the values of {@code sources}, or what {@code combinator} returns for them. It
     * is empty if any of them is.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: One cancels the other sources.
     *
     * <p>Discards: The other values, if one source has none.
     */
    public static <R> Mono<R> zip(
            Function<? super Object[], ? extends R> combinator,
            Mono<?>... sources
    ) {
        return new Mono<>(Hooks.traced("zip", Host.composed(
            new Plan(
                Step.ON_DEMAND,
                null,
                -1,
                -1,
                Recipes.zip(
                    Check.sources("zip: sources", sources),
                    Check.present("zip: combinator", combinator),
                    32
                ),
                null,
                null
            ),
            "zip",
            null,
            Host.list(Check.sources("zip: sources", sources))
        )));
    }

    /**
     * Like {@code zip}, and lets every source run to its end.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: The first comes once all have ended, with any others attached.
     */
    public static <T1, T2> Mono<Tuple2<T1, T2>> zipDelayError(
            Mono<? extends T1> source1,
            Mono<? extends T2> source2
    ) {
        return new Mono<>(Hooks.traced("zipDelayError", Host.composed(
            Recipes.zipDelayError(Check.sources("zipDelayError: sources", source1, source2), null),
            "zip_delay_error",
            null,
            Host.list(Check.sources("zipDelayError: sources", source1, source2))
        )));
    }

    /**
     * Like {@code zip}, and lets every source run to its end.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: The first comes once all have ended, with any others attached.
     */
    public static <T1, T2, T3> Mono<Tuple3<T1, T2, T3>> zipDelayError(
            Mono<? extends T1> source1,
            Mono<? extends T2> source2,
            Mono<? extends T3> source3
    ) {
        return new Mono<>(Hooks.traced("zipDelayError", Host.composed(
            Recipes.zipDelayError(
                Check.sources("zipDelayError: sources", source1, source2, source3),
                null
            ),
            "zip_delay_error",
            null,
            Host.list(Check.sources("zipDelayError: sources", source1, source2, source3))
        )));
    }

    /**
     * Like {@code zip}, and lets every source run to its end.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: The first comes once all have ended, with any others attached.
     */
    public static <T1, T2, T3, T4> Mono<Tuple4<T1, T2, T3, T4>> zipDelayError(
            Mono<? extends T1> source1,
            Mono<? extends T2> source2,
            Mono<? extends T3> source3,
            Mono<? extends T4> source4
    ) {
        return new Mono<>(Hooks.traced("zipDelayError", Host.composed(
            Recipes.zipDelayError(
                Check.sources("zipDelayError: sources", source1, source2, source3, source4),
                null
            ),
            "zip_delay_error",
            null,
            Host.list(Check.sources("zipDelayError: sources", source1, source2, source3, source4))
        )));
    }

    /**
     * Like {@code zip}, and lets every source run to its end.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: The first comes once all have ended, with any others attached.
     */
    public static <T1, T2, T3, T4, T5> Mono<Tuple5<T1, T2, T3, T4, T5>> zipDelayError(
            Mono<? extends T1> source1,
            Mono<? extends T2> source2,
            Mono<? extends T3> source3,
            Mono<? extends T4> source4,
            Mono<? extends T5> source5
    ) {
        return new Mono<>(Hooks.traced("zipDelayError", Host.composed(
            Recipes.zipDelayError(
                Check.sources("zipDelayError: sources", source1, source2, source3, source4, source5),
                null
            ),
            "zip_delay_error",
            null,
            Host.list(Check.sources("zipDelayError: sources", source1, source2, source3, source4, source5))
        )));
    }

    /**
     * Like {@code zip}, and lets every source run to its end.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: The first comes once all have ended, with any others attached.
     */
    public static <T1, T2, T3, T4, T5, T6> Mono<Tuple6<T1, T2, T3, T4, T5, T6>> zipDelayError(
            Mono<? extends T1> source1,
            Mono<? extends T2> source2,
            Mono<? extends T3> source3,
            Mono<? extends T4> source4,
            Mono<? extends T5> source5,
            Mono<? extends T6> source6
    ) {
        return new Mono<>(Hooks.traced("zipDelayError", Host.composed(
            Recipes.zipDelayError(
                Check.sources("zipDelayError: sources", source1, source2, source3, source4, source5, source6),
                null
            ),
            "zip_delay_error",
            null,
            Host.list(Check.sources("zipDelayError: sources", source1, source2, source3, source4, source5, source6))
        )));
    }

    /**
     * Like {@code zip}, and lets every source run to its end.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: The first comes once all have ended, with any others attached.
     */
    public static <T1, T2, T3, T4, T5, T6, T7> Mono<Tuple7<T1, T2, T3, T4, T5, T6, T7>> zipDelayError(
            Mono<? extends T1> source1,
            Mono<? extends T2> source2,
            Mono<? extends T3> source3,
            Mono<? extends T4> source4,
            Mono<? extends T5> source5,
            Mono<? extends T6> source6,
            Mono<? extends T7> source7
    ) {
        return new Mono<>(Hooks.traced("zipDelayError", Host.composed(
            Recipes.zipDelayError(
                Check.sources("zipDelayError: sources", source1, source2, source3, source4, source5, source6, source7),
                null
            ),
            "zip_delay_error",
            null,
            Host.list(Check.sources("zipDelayError: sources", source1, source2, source3, source4, source5, source6, source7))
        )));
    }

    /**
     * Like {@code zip}, and lets every source run to its end.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: The first comes once all have ended, with any others attached.
     */
    public static <T1, T2, T3, T4, T5, T6, T7, T8> Mono<Tuple8<T1, T2, T3, T4, T5, T6, T7, T8>> zipDelayError(
            Mono<? extends T1> source1,
            Mono<? extends T2> source2,
            Mono<? extends T3> source3,
            Mono<? extends T4> source4,
            Mono<? extends T5> source5,
            Mono<? extends T6> source6,
            Mono<? extends T7> source7,
            Mono<? extends T8> source8
    ) {
        return new Mono<>(Hooks.traced("zipDelayError", Host.composed(
            Recipes.zipDelayError(
                Check.sources("zipDelayError: sources", source1, source2, source3, source4, source5, source6, source7, source8),
                null
            ),
            "zip_delay_error",
            null,
            Host.list(Check.sources("zipDelayError: sources", source1, source2, source3, source4, source5, source6, source7, source8))
        )));
    }

    /**
     * Like {@code zip}, and lets every source run to its end.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: The first comes once all have ended, with any others attached.
     */
    public static <R> Mono<R> zipDelayError(
            Iterable<? extends Mono<?>> sources,
            Function<? super Object[], ? extends R> combinator
    ) {
        return new Mono<>(Hooks.traced("zipDelayError", Recipes.zipDelayError(
            Check.present("zipDelayError: sources", sources),
            Check.present("zipDelayError: combinator", combinator)
        )));
    }

    /**
     * Like {@code zip}, and lets every source run to its end.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: The first comes once all have ended, with any others attached.
     */
    public static <R> Mono<R> zipDelayError(
            Function<? super Object[], ? extends R> combinator,
            Mono<?>... sources
    ) {
        return new Mono<>(Hooks.traced("zipDelayError", Host.composed(
            Recipes.zipDelayError(
                Check.sources("zipDelayError: sources", sources),
                Check.present("zipDelayError: combinator", combinator)
            ),
            "zip_delay_error",
            null,
            Host.list(Check.sources("zipDelayError: sources", sources))
        )));
    }

    /**
     * Pairs the value with that of {@code other}, or combines the two with {@code combinator}. It is
     * empty if either is.
     *
     * <p>Demand: It requests everything at the first request.
     */
    public <U> Mono<Tuple2<T, U>> zipWith(Mono<? extends U> other) {
        return new Mono<>(Hooks.traced("zipWith", Host.composed(
            new Plan(
                Step.ON_DEMAND,
                null,
                -1,
                -1,
                new Plan(
                    Step.ZIP_WITH,
                    null,
                    32,
                    1,
                    Recipes.orPair(null),
                    plan,
                    Check.publisher("zipWith: other", other)
                ),
                null,
                null
            ),
            "zip_with",
            plan,
            Host.list(Check.publisher("zipWith: other", other))
        )));
    }

    /**
     * Pairs the value with that of {@code other}, or combines the two with {@code combinator}. It is
     * empty if either is.
     *
     * <p>Demand: It requests everything at the first request.
     */
    public <U, R> Mono<R> zipWith(
            Mono<? extends U> other,
            BiFunction<? super T, ? super U, ? extends R> combinator
    ) {
        return new Mono<>(Hooks.traced("zipWith", Host.composed(
            new Plan(
                Step.ON_DEMAND,
                null,
                -1,
                -1,
                new Plan(
                    Step.ZIP_WITH,
                    null,
                    32,
                    1,
                    Recipes.orPair(Check.present("zipWith: combinator", combinator)),
                    plan,
                    Check.publisher("zipWith: other", other)
                ),
                null,
                null
            ),
            "zip_with",
            plan,
            Host.list(Check.publisher("zipWith: other", other))
        )));
    }

    /**
     * Pairs the value with that of the {@code Mono} which {@code mapper} returns for it, or combines
     * the two with {@code combinator}.
     */
    public <U> Mono<Tuple2<T, U>> zipWhen(
            Function<? super T, ? extends Mono<? extends U>> mapper
    ) {
        return new Mono<>(Hooks.traced("zipWhen", Host.composed(
            Recipes.zipWhen(plan, Check.present("zipWhen: mapper", mapper), null),
            "zip_when",
            plan,
            null
        )));
    }

    /**
     * Pairs the value with that of the {@code Mono} which {@code mapper} returns for it, or combines
     * the two with {@code combinator}.
     */
    public <U, R> Mono<R> zipWhen(
            Function<? super T, ? extends Mono<? extends U>> mapper,
            BiFunction<? super T, ? super U, ? extends R> combinator
    ) {
        return new Mono<>(Hooks.traced("zipWhen", Host.composed(
            Recipes.zipWhen(
                plan,
                Check.present("zipWhen: mapper", mapper),
                Check.present("zipWhen: combinator", combinator)
            ),
            "zip_when",
            plan,
            null
        )));
    }

    /**
     * Subscribes to all of {@code sources}, and completes when they have.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: One cancels the other sources.
     *
     * <p>Discards: Every element.
     */
    public static Mono<Void> when(Flow.Publisher<?>... sources) {
        return new Mono<>(Hooks.traced("when", Host.composed(
            new Plan(
                Step.ON_DEMAND,
                null,
                -1,
                -1,
                new Plan(
                    Step.IGNORE_ELEMENTS,
                    Recipes.merge(Check.sources("when: sources", sources), -1, 32),
                    -1,
                    -1,
                    null,
                    null,
                    null
                ),
                null,
                null
            ),
            "when",
            null,
            Host.list(Check.sources("when: sources", sources))
        )));
    }

    /**
     * Subscribes to all of {@code sources}, and completes when they have.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: One cancels the other sources.
     *
     * <p>Discards: Every element.
     */
    public static Mono<Void> when(Iterable<? extends Flow.Publisher<?>> sources) {
        return new Mono<>(Hooks.traced("when", new Plan(
            Step.ON_DEMAND,
            null,
            -1,
            -1,
            new Plan(
                Step.IGNORE_ELEMENTS,
                Recipes.merge(Check.present("when: sources", sources), -1, 32),
                -1,
                -1,
                null,
                null,
                null
            ),
            null,
            null
        )));
    }

    /**
     * Like {@code when}, and a source that fails stops no other.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: The first comes once all have ended, with any others attached.
     *
     * <p>Discards: Every element.
     */
    public static Mono<Void> whenDelayError(Flow.Publisher<?>... sources) {
        return new Mono<>(Hooks.traced("whenDelayError", Host.composed(
            new Plan(
                Step.ON_DEMAND,
                null,
                -1,
                -1,
                new Plan(
                    Step.IGNORE_ELEMENTS,
                    Recipes.mergeDelayError(Check.sources("whenDelayError: sources", sources), 32),
                    -1,
                    -1,
                    null,
                    null,
                    null
                ),
                null,
                null
            ),
            "when_delay_error",
            null,
            Host.list(Check.sources("whenDelayError: sources", sources))
        )));
    }

    /**
     * Like {@code when}, and a source that fails stops no other.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Errors: The first comes once all have ended, with any others attached.
     *
     * <p>Discards: Every element.
     */
    public static Mono<Void> whenDelayError(Iterable<? extends Flow.Publisher<?>> sources) {
        return new Mono<>(Hooks.traced("whenDelayError", new Plan(
            Step.ON_DEMAND,
            null,
            -1,
            -1,
            new Plan(
                Step.IGNORE_ELEMENTS,
                Recipes.mergeDelayError(Check.present("whenDelayError: sources", sources), 32),
                -1,
                -1,
                null,
                null,
                null
            ),
            null,
            null
        )));
    }

    /**
     * Does {@code when} with {@code other}.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Discards: Every element.
     */
    public Mono<Void> and(Flow.Publisher<?> other) {
        return new Mono<>(Hooks.traced("and", Host.composed(
            Recipes.monoAnd(plan, Check.publisher("and: other", other)),
            "and",
            plan,
            Host.list(Check.publisher("and: other", other))
        )));
    }

    /**
     * Gives whether two streams have the same elements in the same order, by equality or by {@code
     * same}.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Discards: Every element.
     */
    public static <T> Mono<Boolean> sequenceEqual(
            Flow.Publisher<? extends T> first,
            Flow.Publisher<? extends T> second
    ) {
        return new Mono<>(Hooks.traced("sequenceEqual", Host.composed(
            Recipes.sequenceEqual(
                Check.publisher("sequenceEqual: first", first),
                Check.publisher("sequenceEqual: second", second),
                null,
                256
            ),
            "sequence_equal",
            null,
            Host.list(Check.publisher("sequenceEqual: first", first), Check.publisher("sequenceEqual: second", second))
        )));
    }

    /**
     * Gives whether two streams have the same elements in the same order, by equality or by {@code
     * same}.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Discards: Every element.
     */
    public static <T> Mono<Boolean> sequenceEqual(
            Flow.Publisher<? extends T> first,
            Flow.Publisher<? extends T> second,
            BiPredicate<? super T, ? super T> same
    ) {
        return new Mono<>(Hooks.traced("sequenceEqual", Host.composed(
            Recipes.sequenceEqual(
                Check.publisher("sequenceEqual: first", first),
                Check.publisher("sequenceEqual: second", second),
                Check.present("sequenceEqual: same", same),
                256
            ),
            "sequence_equal",
            null,
            Host.list(Check.publisher("sequenceEqual: first", first), Check.publisher("sequenceEqual: second", second))
        )));
    }

    /**
     * Gives whether two streams have the same elements in the same order, by equality or by {@code
     * same}.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Discards: Every element.
     */
    public static <T> Mono<Boolean> sequenceEqual(
            Flow.Publisher<? extends T> first,
            Flow.Publisher<? extends T> second,
            BiPredicate<? super T, ? super T> same,
            int prefetch
    ) {
        return new Mono<>(Hooks.traced("sequenceEqual", Host.composed(
            Recipes.sequenceEqual(
                Check.publisher("sequenceEqual: first", first),
                Check.publisher("sequenceEqual: second", second),
                Check.present("sequenceEqual: same", same),
                Check.size("sequenceEqual: prefetch", prefetch)
            ),
            "sequence_equal",
            null,
            Host.list(Check.publisher("sequenceEqual: first", first), Check.publisher("sequenceEqual: second", second))
        )));
    }

    /**
     * Gives whether there is a value.
     *
     * <p>Discards: The value.
     */
    public Mono<Boolean> hasElement() {
        return new Mono<>(Hooks.traced("hasElement", Host.composed(Recipes.monoHasElement(plan), "has_element", plan, null)));
    }

    /**
     * Holds the value for {@code delay}. An empty result or an error is not delayed.
     */
    public Mono<T> delayElement(Duration delay) {
        return new Mono<>(Hooks.traced("delayElement", Host.composed(
            new Plan(
                Step.DELAY_ELEMENTS,
                plan,
                Check.duration("delayElement: delay", delay),
                -1,
                null,
                null,
                null
            ),
            "delay_element",
            plan,
            null
        )));
    }

    /**
     * Holds the value for {@code delay}. An empty result or an error is not delayed.
     */
    public Mono<T> delayElement(Duration delay, Scheduler scheduler) {
        return new Mono<>(Hooks.traced("delayElement", Host.composed(
            Recipes.onScheduler(
                new Plan(
                    Step.DELAY_ELEMENTS,
                    plan,
                    Check.duration("delayElement: delay", delay),
                    -1,
                    null,
                    null,
                    null
                ),
                Check.present("delayElement: scheduler", scheduler)
            ),
            "delay_element",
            plan,
            null
        )));
    }

    /**
     * Holds the value until the publisher that {@code trigger} returns for it has completed.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Errors: One from the trigger fails the stream.
     */
    public Mono<T> delayUntil(Function<? super T, ? extends Flow.Publisher<?>> trigger) {
        return new Mono<>(Hooks.traced("delayUntil", Host.composed(
            Recipes.monoDelayUntil(plan, Check.present("delayUntil: trigger", trigger)),
            "delay_until",
            plan,
            null
        )));
    }

    /**
     * Subscribes to the stream only after {@code delay}.
     */
    public Mono<T> delaySubscription(Duration delay) {
        return new Mono<>(Hooks.traced("delaySubscription", Host.composed(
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
    public Mono<T> delaySubscription(Duration delay, Scheduler scheduler) {
        return new Mono<>(Hooks.traced("delaySubscription", Host.composed(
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
    public Mono<T> delaySubscription(Flow.Publisher<?> other) {
        return new Mono<>(Hooks.traced("delaySubscription", Host.composed(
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
    public Mono<T> timeout(Duration duration) {
        return new Mono<>(Hooks.traced("timeout", new Plan(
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
    public Mono<T> timeout(Duration duration, Mono<? extends T> fallback) {
        return new Mono<>(Hooks.traced("timeout", new Plan(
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
    public Mono<T> timeout(Duration duration, Scheduler scheduler) {
        return new Mono<>(Hooks.traced("timeout", Host.composed(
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
    public Mono<T> timeout(Duration duration, Mono<? extends T> fallback, Scheduler scheduler) {
        return new Mono<>(Hooks.traced("timeout", Host.composed(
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
     * Like {@code timeout}, where the time is up when {@code first} emits or completes.
     *
     * <p>Errors: Without a fallback, it fails with a timeout error.
     */
    public Mono<T> timeout(Flow.Publisher<?> first) {
        return new Mono<>(Hooks.traced("timeout", Host.composed(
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
     * Like {@code timeout}, where the time is up when {@code first} emits or completes.
     *
     * <p>Errors: Without a fallback, it fails with a timeout error.
     */
    public Mono<T> timeout(Flow.Publisher<?> first, Mono<? extends T> fallback) {
        return new Mono<>(Hooks.traced("timeout", Host.composed(
            new Plan(
                Step.TIMEOUT_WHEN,
                plan,
                -1,
                -1,
                Check.publisher("timeout: first", first),
                null,
                Check.publisher("timeout: fallback", fallback)
            ),
            "timeout",
            plan,
            Host.list(Check.publisher("timeout: first", first), Check.publisher("timeout: fallback", fallback))
        )));
    }

    /**
     * Pairs each element with the time since 1970, which comes first. Under virtual time, that is the
     * clock's own.
     */
    public Mono<Tuple2<Long, T>> timestamp() {
        return new Mono<>(Hooks.traced("timestamp", Host.composed(Recipes.timestamp(plan), "timestamp", plan, null)));
    }

    /**
     * Pairs each element with the time since 1970, which comes first. Under virtual time, that is the
     * clock's own.
     */
    public Mono<Tuple2<Long, T>> timestamp(Scheduler clock) {
        return new Mono<>(Hooks.traced("timestamp", Host.composed(Recipes.timestamp(plan), "timestamp", plan, null)));
    }

    /**
     * Pairs each element with the time since the one before, or since the subscription. The time comes
     * first.
     */
    public Mono<Tuple2<Long, T>> elapsed() {
        return new Mono<>(Hooks.traced("elapsed", Host.composed(Recipes.elapsed(plan), "elapsed", plan, null)));
    }

    /**
     * Pairs each element with the time since the one before, or since the subscription. The time comes
     * first.
     */
    public Mono<Tuple2<Long, T>> elapsed(Scheduler clock) {
        return new Mono<>(Hooks.traced("elapsed", Host.composed(Recipes.elapsed(plan), "elapsed", plan, null)));
    }

    /**
     * Wraps each element with the time since the one before, the time since the subscription, and its
     * timestamp.
     */
    public Mono<Timed<T>> timed() {
        return new Mono<>(Hooks.traced("timed", Host.composed(Recipes.timed(plan), "timed", plan, null)));
    }

    /**
     * Wraps each element with the time since the one before, the time since the subscription, and its
     * timestamp.
     */
    public Mono<Timed<T>> timed(Scheduler clock) {
        return new Mono<>(Hooks.traced("timed", Host.composed(Recipes.timed(plan), "timed", plan, null)));
    }

    /**
     * Continues after an error with the publisher that {@code fallback} returns for it.
     *
     * <p>Errors: With {@code when}, the others pass through.
     */
    public Mono<T> onErrorResume(
            Function<? super Throwable, ? extends Mono<? extends T>> fallback
    ) {
        return new Mono<>(Hooks.traced("onErrorResume", new Plan(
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
    public Mono<T> onErrorResume(
            Predicate<? super Throwable> when,
            Function<? super Throwable, ? extends Mono<? extends T>> fallback
    ) {
        return new Mono<>(Hooks.traced("onErrorResume", new Plan(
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
    public <E extends Throwable> Mono<T> onErrorResume(
            Class<E> when,
            Function<? super E, ? extends Mono<? extends T>> fallback
    ) {
        return new Mono<>(Hooks.traced("onErrorResume", new Plan(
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
    public Mono<T> onErrorReturn(T value) {
        return new Mono<>(Hooks.traced("onErrorReturn", Host.composed(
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
    public Mono<T> onErrorReturn(Predicate<? super Throwable> when, T value) {
        return new Mono<>(Hooks.traced("onErrorReturn", Host.composed(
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
    public <E extends Throwable> Mono<T> onErrorReturn(Class<E> when, T value) {
        return new Mono<>(Hooks.traced("onErrorReturn", Host.composed(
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
    public Mono<T> onErrorComplete() {
        return new Mono<>(Hooks.traced("onErrorComplete", Host.composed(Recipes.onErrorComplete(plan, null), "on_error_complete", plan, null)));
    }

    /**
     * Completes in place of an error.
     *
     * <p>Errors: With {@code when}, the others pass through.
     */
    public Mono<T> onErrorComplete(Predicate<? super Throwable> when) {
        return new Mono<>(Hooks.traced("onErrorComplete", Host.composed(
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
    public <E extends Throwable> Mono<T> onErrorComplete(Class<E> when) {
        return new Mono<>(Hooks.traced("onErrorComplete", Host.composed(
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
    public Mono<T> onErrorMap(Function<? super Throwable, ? extends Throwable> mapper) {
        return new Mono<>(Hooks.traced("onErrorMap", Host.composed(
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
    public Mono<T> onErrorMap(
            Predicate<? super Throwable> when,
            Function<? super Throwable, ? extends Throwable> mapper
    ) {
        return new Mono<>(Hooks.traced("onErrorMap", Host.composed(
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
    public <E extends Throwable> Mono<T> onErrorMap(
            Class<E> when,
            Function<? super E, ? extends Throwable> mapper
    ) {
        return new Mono<>(Hooks.traced("onErrorMap", Host.composed(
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
    public Mono<T> onErrorContinue(BiConsumer<? super Throwable, Object> handler) {
        return new Mono<>(Hooks.traced("onErrorContinue", new Plan(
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
    public Mono<T> onErrorContinue(
            Predicate<? super Throwable> when,
            BiConsumer<? super Throwable, Object> handler
    ) {
        return new Mono<>(Hooks.traced("onErrorContinue", new Plan(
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
    public <E extends Throwable> Mono<T> onErrorContinue(
            Class<E> when,
            BiConsumer<? super Throwable, Object> handler
    ) {
        return new Mono<>(Hooks.traced("onErrorContinue", new Plan(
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
    public Mono<T> onErrorStop() {
        return new Mono<>(Hooks.traced("onErrorStop", new Plan(Step.ON_ERROR_STOP, plan, -1, -1, null, null, null)));
    }

    /**
     * Subscribes again after an error, up to {@code count} times or for ever.
     *
     * <p>Errors: The one after the last retry passes through.
     */
    public Mono<T> retry() {
        return new Mono<>(Hooks.traced("retry", new Plan(Step.RETRY, null, -1, -1, plan, null, null)));
    }

    /**
     * Subscribes again after an error, up to {@code count} times or for ever.
     *
     * <p>Errors: The one after the last retry passes through.
     */
    public Mono<T> retry(long count) {
        return new Mono<>(Hooks.traced("retry", new Plan(Step.RETRY, null, Check.count("retry: count", count), -1, plan, null, null)));
    }

    /**
     * Hands each failure to a companion publisher, which {@code retry} builds for each subscription,
     * and subscribes again each time that the companion emits. When the companion completes or fails,
     * so does the stream.
     *
     * <p>Errors: The companion decides.
     */
    public Mono<T> retryWhen(Retry retry) {
        return new Mono<>(Hooks.traced("retryWhen", Host.composed(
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
     * Like {@code repeatWhen}, until there is a value. The companion gets 0, 1, 2 and so on.
     *
     * <p>Errors: It fails if it is still empty after {@code maxRepeats}.
     */
    public Mono<T> repeatWhenEmpty(
            Function<? super Flux<Long>, ? extends Flow.Publisher<?>> companion
    ) {
        return new Mono<>(Hooks.traced("repeatWhenEmpty", Host.composed(
            Recipes.repeatWhenEmpty(plan, -1, Check.present("repeatWhenEmpty: companion", companion)),
            "repeat_when_empty",
            plan,
            null
        )));
    }

    /**
     * Like {@code repeatWhen}, until there is a value. The companion gets 0, 1, 2 and so on.
     *
     * <p>Errors: It fails if it is still empty after {@code maxRepeats}.
     */
    public Mono<T> repeatWhenEmpty(
            int maxRepeats,
            Function<? super Flux<Long>, ? extends Flow.Publisher<?>> companion
    ) {
        return new Mono<>(Hooks.traced("repeatWhenEmpty", Host.composed(
            Recipes.repeatWhenEmpty(
                plan,
                Check.amount("repeatWhenEmpty: maxRepeats", maxRepeats),
                Check.present("repeatWhenEmpty: companion", companion)
            ),
            "repeat_when_empty",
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
    public Mono<T> circuitBreaker(CircuitBreaker breaker) {
        return new Mono<>(Hooks.traced("circuitBreaker", new Plan(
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
     * Calls {@code action} with each element before passing it on.
     */
    public Mono<T> doOnNext(Consumer<? super T> action) {
        return new Mono<>(Hooks.traced("doOnNext", new Plan(Step.DO_ON_NEXT, plan, -1, -1, Check.present("doOnNext: action", action), null, null)));
    }

    /**
     * Calls {@code action} with the value or, if the {@code Mono} is empty, with null.
     */
    public Mono<T> doOnSuccess(Consumer<? super T> action) {
        return new Mono<>(Hooks.traced("doOnSuccess", Host.composed(
            Recipes.doOnSuccess(plan, Check.present("doOnSuccess: action", action)),
            "do_on_success",
            plan,
            null
        )));
    }

    /**
     * Calls {@code action} with an error, or with one that {@code when} accepts, before passing it on.
     *
     * <p>Errors: One from {@code action} takes the place of the error, which is attached to it.
     */
    public Mono<T> doOnError(Consumer<? super Throwable> action) {
        return new Mono<>(Hooks.traced("doOnError", Host.composed(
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
    public Mono<T> doOnError(
            Predicate<? super Throwable> when,
            Consumer<? super Throwable> action
    ) {
        return new Mono<>(Hooks.traced("doOnError", Host.composed(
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
    public <E extends Throwable> Mono<T> doOnError(Class<E> when, Consumer<? super E> action) {
        return new Mono<>(Hooks.traced("doOnError", Host.composed(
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
     * Calls {@code action} before passing the outcome on.
     */
    public Mono<T> doOnTerminate(Runnable action) {
        return new Mono<>(Hooks.traced("doOnTerminate", Host.composed(
            Recipes.monoDoOnTerminate(plan, Check.present("doOnTerminate: action", action)),
            "do_on_terminate",
            plan,
            null
        )));
    }

    /**
     * Calls {@code action} after the completion or the error has been passed on.
     *
     * <p>Errors: One from {@code action} is reported as uncaught.
     */
    public Mono<T> doAfterTerminate(Runnable action) {
        return new Mono<>(Hooks.traced("doAfterTerminate", new Plan(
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
    public Mono<T> doOnCancel(Runnable action) {
        return new Mono<>(Hooks.traced("doOnCancel", new Plan(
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
    public Mono<T> doFinally(Consumer<SignalType> action) {
        return new Mono<>(Hooks.traced("doFinally", new Plan(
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
    public Mono<T> doFirst(Runnable action) {
        return new Mono<>(Hooks.traced("doFirst", new Plan(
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
    public Mono<T> doOnSubscribe(Consumer<? super Flow.Subscription> action) {
        return new Mono<>(Hooks.traced("doOnSubscribe", Host.composed(
            Recipes.doOnSubscribe(plan, Check.present("doOnSubscribe: action", action)),
            "do_on_subscribe",
            plan,
            null
        )));
    }

    /**
     * Calls {@code action} with the amount of each request before passing it on.
     */
    public Mono<T> doOnRequest(LongConsumer action) {
        return new Mono<>(Hooks.traced("doOnRequest", Host.composed(
            Recipes.doOnRequest(plan, Check.demand("doOnRequest: action", action)),
            "do_on_request",
            plan,
            null
        )));
    }

    /**
     * Calls {@code action} with the value, the completion and the error as a signal, which also has the
     * context, before passing the outcome on.
     */
    public Mono<T> doOnEach(Consumer<? super Signal<T>> action) {
        return new Mono<>(Hooks.traced("doOnEach", Host.composed(
            Recipes.monoDoOnEach(plan, Check.present("doOnEach: action", action)),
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
    public <R> Mono<T> doOnDiscard(Class<R> kind, Consumer<? super R> action) {
        return new Mono<>(Hooks.traced("doOnDiscard", Host.composed(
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
     * Gives the outcome as a signal.
     *
     * <p>Errors: One becomes the value.
     */
    public Mono<Signal<T>> materialize() {
        return new Mono<>(Hooks.traced("materialize", Host.composed(Recipes.materializeOutcome(plan), "materialize", plan, null)));
    }

    /**
     * Turns a stream of signals back into what they stand for.
     */
    public <R> Mono<R> dematerialize() {
        return new Mono<>(Hooks.traced("dematerialize", Host.composed(Recipes.dematerialize(plan), "dematerialize", plan, null)));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public Mono<T> log() {
        return new Mono<>(Hooks.traced("log", Host.composed(Recipes.logged(plan, null), "log", plan, null)));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public Mono<T> log(String category) {
        return new Mono<>(Hooks.traced("log", Host.composed(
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
    public final Mono<T> log(String category, Level level, SignalType... signals) {
        return new Mono<>(Hooks.traced("log", Host.composed(
            Recipes.monoLog(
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
    public final Mono<T> log(
            String category,
            Level level,
            boolean showLine,
            SignalType... signals
    ) {
        return new Mono<>(Hooks.traced("log", Host.composed(
            Recipes.monoLog2(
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
    public Mono<T> log(Logger logger) {
        return new Mono<>(Hooks.traced("log", Host.composed(Recipes.monoLog3(plan, Check.present("log: logger", logger)), "log", plan, null)));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public final Mono<T> log(
            Logger logger,
            Level level,
            boolean showLine,
            SignalType... signals
    ) {
        return new Mono<>(Hooks.traced("log", Host.composed(
            Recipes.monoLog4(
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
    public Mono<T> checkpoint() {
        return new Mono<>(Hooks.traced("checkpoint", Host.composed(Recipes.marked(plan, Host.describeSite(null)), "checkpoint", plan, null)));
    }

    /**
     * Adds {@code name}, and the place in your code where this was called, to any error that passes.
     *
     * <p>Errors: It adds a note to each.
     */
    public Mono<T> checkpoint(String name) {
        return new Mono<>(Hooks.traced("checkpoint", Host.composed(Recipes.marked(plan, Host.describeSite(name)), "checkpoint", plan, null)));
    }

    /**
     * Adds {@code name}, and the place in your code where this was called, to any error that passes.
     *
     * <p>Errors: It adds a note to each.
     */
    public Mono<T> checkpoint(String name, boolean forceStackTrace) {
        return new Mono<>(Hooks.traced("checkpoint", Host.composed(Recipes.marked(plan, Host.describeSite(name)), "checkpoint", plan, null)));
    }

    /**
     * Names the stream, for any error that passes and for {@code metrics}.
     *
     * <p>Errors: It adds a note to each.
     */
    public Mono<T> name(String name) {
        return new Mono<>(Hooks.traced("name", Host.composed(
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
    public Mono<T> metrics() {
        return new Mono<>(Hooks.traced("metrics", Host.composed(Recipes.metrics(plan), "metrics", plan, null)));
    }

    /**
     * Applies a function to the whole stream, now, so that a chain of operators can be reused.
     */
    public <R> Mono<R> transform(
            Function<? super Mono<T>, ? extends Flow.Publisher<? extends R>> transformer
    ) {
        return new Mono<>(Hooks.traced("transform", Host.composed(
            Recipes.monoTransform(plan, Check.narrowed("transform: transformer", transformer)),
            "transform",
            plan,
            null
        )));
    }

    /**
     * Like {@code transform}, anew for each subscription.
     */
    public <R> Mono<R> transformDeferred(
            Function<? super Mono<T>, ? extends Flow.Publisher<? extends R>> transformer
    ) {
        return new Mono<>(Hooks.traced("transformDeferred", Host.composed(
            Recipes.monoTransformDeferred(
                plan,
                Check.narrowed("transformDeferred: transformer", transformer)
            ),
            "transform_deferred",
            plan,
            null
        )));
    }

    /**
     * Like {@code transformDeferred}, with the subscriber's context too.
     */
    public <R> Mono<R> transformDeferredContextual(
            BiFunction<? super Mono<T>, ? super ContextView, ? extends Flow.Publisher<? extends R>> transformer
    ) {
        return new Mono<>(Hooks.traced("transformDeferredContextual", Host.composed(
            Recipes.monoTransformDeferredContextual(
                plan,
                Check.narrowed("transformDeferredContextual: transformer", transformer)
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
    public <R> R as(Function<? super Mono<T>, ? extends R> converter) {
        return (R) Recipes.monoAs(plan, Check.present("as: converter", converter));
    }

    /**
     * Adds {@code entries} to the context that the operators upstream see.
     */
    public Mono<T> contextWrite(ContextView entries) {
        return new Mono<>(Hooks.traced("contextWrite", Host.composed(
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
    public Mono<T> contextWrite(Function<Context, Context> change) {
        return new Mono<>(Hooks.traced("contextWrite", Host.composed(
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
    public static <T> Mono<T> deferContextual(
            Function<? super ContextView, ? extends Mono<? extends T>> supplier
    ) {
        return new Mono<>(Hooks.traced("deferContextual", Recipes.deferContextual(Check.present("deferContextual: supplier", supplier))));
    }

    /**
     * The same stream, as a plain one of its kind.
     */
    public Mono<T> hide() {
        return new Mono<>(Hooks.traced("hide", plan));
    }

    /**
     * The same stream as a {@code Flux}.
     */
    public Flux<T> flux() {
        return new Flux<>(Hooks.traced("flux", plan));
    }

    /**
     * Subscribes on {@code scheduler}, and runs the stream's callbacks there until something else moves
     * it. Of several, the one nearest to the source decides where that runs.
     *
     * <p>Errors: It fails if the scheduler refuses.
     */
    public Mono<T> subscribeOn(Scheduler scheduler) {
        return new Mono<>(Hooks.traced("subscribeOn", new Plan(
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
     * Hands the outcome to {@code scheduler}, and runs what follows there.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Errors: It fails if the scheduler refuses.
     */
    public Mono<T> publishOn(Scheduler scheduler) {
        return new Mono<>(Hooks.traced("publishOn", new Plan(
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
     * Cancels upstream on {@code scheduler}, for a source whose clean-up blocks or belongs to one
     * thread.
     */
    public Mono<T> cancelOn(Scheduler scheduler) {
        return new Mono<>(Hooks.traced("cancelOn", new Plan(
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
     * For each subscription, lets {@code transformer} use the {@code Mono} any number of times while it
     * is subscribed to only once.
     *
     * <p>Demand: It requests everything at once.
     */
    public <R> Mono<R> publish(
            Function<? super Mono<T>, ? extends Mono<? extends R>> transformer
    ) {
        return new Mono<>(Hooks.traced("publish", Host.composed(
            Recipes.monoPublish(plan, Check.present("publish: transformer", transformer)),
            "publish",
            plan,
            null
        )));
    }

    /**
     * Like {@code cache}, and cancels upstream if every subscriber leaves before the outcome.
     *
     * <p>Demand: It requests everything at once.
     */
    public Mono<T> share() {
        return new Mono<>(Hooks.traced("share", Host.composed(
            Recipes.startedByFirst(plan, Codes.HubKind.VALUE, -1, 1, -1, 0),
            "share",
            plan,
            null
        )));
    }

    /**
     * Shares one subscription, which the first subscriber starts, and keeps its value or its being
     * empty for {@code ttl}, or for ever.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Errors: One is not kept: the next subscriber tries again.
     */
    public Mono<T> cache() {
        return new Mono<>(Hooks.traced("cache", Host.composed(
            Recipes.startedByFirst(plan, Codes.HubKind.VALUE, -1, 1, -1, -1),
            "cache",
            plan,
            null
        )));
    }

    /**
     * Shares one subscription, which the first subscriber starts, and keeps its value or its being
     * empty for {@code ttl}, or for ever.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Errors: One is not kept: the next subscriber tries again.
     */
    public Mono<T> cache(Duration ttl) {
        return new Mono<>(Hooks.traced("cache", Host.composed(
            Recipes.startedByFirst(
                plan,
                Codes.HubKind.VALUE,
                -1,
                1,
                Check.duration("cache: ttl", ttl),
                -1
            ),
            "cache",
            plan,
            null
        )));
    }

    /**
     * Shares one subscription, which the first subscriber starts, and keeps its value or its being
     * empty for {@code ttl}, or for ever.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Errors: One is not kept: the next subscriber tries again.
     */
    public Mono<T> cache(Duration ttl, Scheduler clock) {
        return new Mono<>(Hooks.traced("cache", Host.composed(
            Recipes.startedByFirst(
                plan,
                Codes.HubKind.VALUE,
                -1,
                1,
                Check.duration("cache: ttl", ttl),
                -1
            ),
            "cache",
            plan,
            null
        )));
    }

    /**
     * Like {@code cache}, for as long as the function for its outcome says. Without one, an error or
     * its being empty is not kept.
     *
     * <p>Demand: It requests everything at once.
     */
    public Mono<T> cache(
            Function<? super T, ? extends Duration> valueTtl,
            Function<? super Throwable, ? extends Duration> errorTtl,
            Supplier<? extends Duration> emptyTtl
    ) {
        return new Mono<>(Hooks.traced("cache", Host.composed(
            Recipes.cacheByOutcome(
                plan,
                Check.present("cache: valueTtl", valueTtl),
                Check.present("cache: errorTtl", errorTtl),
                Check.present("cache: emptyTtl", emptyTtl)
            ),
            "cache",
            plan,
            null
        )));
    }

    /**
     * Like {@code cache}, for as long as the function for its outcome says. Without one, an error or
     * its being empty is not kept.
     *
     * <p>Demand: It requests everything at once.
     */
    public Mono<T> cache(
            Function<? super T, ? extends Duration> valueTtl,
            Function<? super Throwable, ? extends Duration> errorTtl,
            Supplier<? extends Duration> emptyTtl,
            Scheduler clock
    ) {
        return new Mono<>(Hooks.traced("cache", Host.composed(
            Recipes.cacheByOutcome(
                plan,
                Check.present("cache: valueTtl", valueTtl),
                Check.present("cache: errorTtl", errorTtl),
                Check.present("cache: emptyTtl", emptyTtl)
            ),
            "cache",
            plan,
            null
        )));
    }

    /**
     * Like {@code share}, and a later subscriber fetches the value anew if {@code isStale} accepts the
     * one that is kept.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Errors: One is not kept. It fails if the {@code Mono} is empty.
     */
    public Mono<T> cacheInvalidateIf(Predicate<? super T> isStale) {
        return new Mono<>(Hooks.traced("cacheInvalidateIf", Host.composed(
            Recipes.cacheInvalidateIf(plan, Check.present("cacheInvalidateIf: isStale", isStale)),
            "cache_invalidate_if",
            plan,
            null
        )));
    }

    /**
     * Like {@code share}, and forgets the value, after which it calls {@code onInvalidate}, once the
     * publisher that {@code trigger} returns for it has ended.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Errors: One is not kept. It fails if the {@code Mono} is empty.
     */
    public Mono<T> cacheInvalidateWhen(Function<? super T, ? extends Flow.Publisher<?>> trigger) {
        return new Mono<>(Hooks.traced("cacheInvalidateWhen", Host.composed(
            Recipes.cacheInvalidateWhen(
                plan,
                Check.present("cacheInvalidateWhen: trigger", trigger),
                null
            ),
            "cache_invalidate_when",
            plan,
            null
        )));
    }

    /**
     * Like {@code share}, and forgets the value, after which it calls {@code onInvalidate}, once the
     * publisher that {@code trigger} returns for it has ended.
     *
     * <p>Demand: It requests everything at once.
     *
     * <p>Errors: One is not kept. It fails if the {@code Mono} is empty.
     */
    public Mono<T> cacheInvalidateWhen(
            Function<? super T, ? extends Flow.Publisher<?>> trigger,
            Consumer<? super T> onInvalidate
    ) {
        return new Mono<>(Hooks.traced("cacheInvalidateWhen", Host.composed(
            Recipes.cacheInvalidateWhen(
                plan,
                Check.present("cacheInvalidateWhen: trigger", trigger),
                Check.present("cacheInvalidateWhen: onInvalidate", onInvalidate)
            ),
            "cache_invalidate_when",
            plan,
            null
        )));
    }
}
