// Generated from the tables in codegen/ by `make generate`. Do not edit.

package io.crossflux;

import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Flow;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.logging.Level;

/**
 * A stream that is split into rails. Each operator applies to every rail by itself.
 *
 * @param <T> the type of its elements
 */
@SuppressWarnings("overloads")
public final class ParallelFlux<T> extends ParallelStream<T> {
    ParallelFlux(Object rails) {
        super(rails);
    }

    /**
     * Replaces each element with what {@code mapper} returns for it.
     */
    public <R> ParallelFlux<R> map(Function<? super T, ? extends R> mapper) {
        return new ParallelFlux<>(Recipes.parallelFluxMap(rails, Check.present("map: mapper", mapper)));
    }

    /**
     * Keeps the elements that {@code predicate} accepts, and asks for another in place of each that it
     * drops.
     *
     * <p>Discards: The elements that it refuses.
     */
    public ParallelFlux<T> filter(Predicate<? super T> predicate) {
        return new ParallelFlux<>(Recipes.parallelFluxFilter(rails, Check.present("filter: predicate", predicate)));
    }

    /**
     * Does {@code flatMap} on each rail, or {@code flatMapDelayError}.
     */
    public <R> ParallelFlux<R> flatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxFlatMap(rails, Check.present("flatMap: mapper", mapper), 256, 32, false));
    }

    /**
     * Does {@code flatMap} on each rail, or {@code flatMapDelayError}.
     */
    public <R> ParallelFlux<R> flatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            boolean delayError
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxFlatMap2(
            rails,
            Check.present("flatMap: mapper", mapper),
            256,
            32,
            delayError
        ));
    }

    /**
     * Does {@code flatMap} on each rail, or {@code flatMapDelayError}.
     */
    public <R> ParallelFlux<R> flatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            boolean delayError,
            int concurrency
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxFlatMap3(
            rails,
            Check.present("flatMap: mapper", mapper),
            Check.size("flatMap: concurrency", concurrency),
            32,
            delayError
        ));
    }

    /**
     * Does {@code flatMap} on each rail, or {@code flatMapDelayError}.
     */
    public <R> ParallelFlux<R> flatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            boolean delayError,
            int concurrency,
            int prefetch
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxFlatMap4(
            rails,
            Check.present("flatMap: mapper", mapper),
            Check.size("flatMap: concurrency", concurrency),
            Check.size("flatMap: prefetch", prefetch),
            delayError
        ));
    }

    /**
     * Does {@code flatMap} on each rail, or {@code flatMapDelayError}.
     */
    public <R> ParallelFlux<R> flatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int concurrency
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxFlatMap5(
            rails,
            Check.present("flatMap: mapper", mapper),
            Check.size("flatMap: concurrency", concurrency),
            32,
            false
        ));
    }

    /**
     * Does {@code flatMap} on each rail, or {@code flatMapDelayError}.
     */
    public <R> ParallelFlux<R> flatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int concurrency,
            int prefetch
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxFlatMap6(
            rails,
            Check.present("flatMap: mapper", mapper),
            Check.size("flatMap: concurrency", concurrency),
            Check.size("flatMap: prefetch", prefetch),
            false
        ));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for each element, one after the other, so
     * that order is kept.
     *
     * <p>Demand: It takes one element from upstream at a time, or lets it run {@code prefetch} ahead.
     *
     * <p>Errors: One from upstream waits until the running publisher has ended.
     */
    public <R> ParallelFlux<R> concatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxConcatMap(rails, Check.present("concatMap: mapper", mapper), 0));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for each element, one after the other, so
     * that order is kept.
     *
     * <p>Demand: It takes one element from upstream at a time, or lets it run {@code prefetch} ahead.
     *
     * <p>Errors: One from upstream waits until the running publisher has ended.
     */
    public <R> ParallelFlux<R> concatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int prefetch
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxConcatMap2(
            rails,
            Check.present("concatMap: mapper", mapper),
            Check.amount("concatMap: prefetch", prefetch)
        ));
    }

    /**
     * Like {@code concatMap}, and goes on with the next element after a publisher has failed.
     *
     * <p>Demand: It takes one element at a time.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    public <R> ParallelFlux<R> concatMapDelayError(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxConcatMapDelayError(
            rails,
            Check.present("concatMapDelayError: mapper", mapper),
            0
        ));
    }

    /**
     * Like {@code concatMap}, and goes on with the next element after a publisher has failed.
     *
     * <p>Demand: It takes one element at a time.
     *
     * <p>Errors: The first comes at the very end, with any others attached.
     */
    public <R> ParallelFlux<R> concatMapDelayError(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int prefetch
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxConcatMapDelayError2(
            rails,
            Check.present("concatMapDelayError: mapper", mapper),
            Check.amount("concatMapDelayError: prefetch", prefetch)
        ));
    }

    /**
     * Gives a container that {@code container} makes for each subscription, after calling {@code add}
     * with it and each element.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Discards: The container, on an error or a cancel.
     */
    public <R> ParallelFlux<R> collect(
            Supplier<? extends R> container,
            BiConsumer<? super R, ? super T> add
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxCollect(
            rails,
            Check.present("collect: container", container),
            Check.present("collect: add", add)
        ));
    }

    /**
     * Calls {@code action} with each element before passing it on.
     */
    public ParallelFlux<T> doOnNext(Consumer<? super T> action) {
        return new ParallelFlux<>(Recipes.parallelFluxDoOnNext(rails, Check.present("doOnNext: action", action)));
    }

    /**
     * Calls {@code action} before passing the completion on.
     */
    public ParallelFlux<T> doOnComplete(Runnable action) {
        return new ParallelFlux<>(Recipes.parallelFluxDoOnComplete(rails, Check.present("doOnComplete: action", action)));
    }

    /**
     * Calls {@code action} with an error, or with one that {@code when} accepts, before passing it on.
     *
     * <p>Errors: One from {@code action} takes the place of the error, which is attached to it.
     */
    public ParallelFlux<T> doOnError(Consumer<? super Throwable> action) {
        return new ParallelFlux<>(Recipes.parallelFluxDoOnError(rails, null, Check.present("doOnError: action", action)));
    }

    /**
     * Calls {@code action} with an error, or with one that {@code when} accepts, before passing it on.
     *
     * <p>Errors: One from {@code action} takes the place of the error, which is attached to it.
     */
    public ParallelFlux<T> doOnError(
            Predicate<? super Throwable> when,
            Consumer<? super Throwable> action
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxDoOnError2(
            rails,
            Check.present("doOnError: when", when),
            Check.present("doOnError: action", action)
        ));
    }

    /**
     * Calls {@code action} with an error, or with one that {@code when} accepts, before passing it on.
     *
     * <p>Errors: One from {@code action} takes the place of the error, which is attached to it.
     */
    public <E extends Throwable> ParallelFlux<T> doOnError(
            Class<E> when,
            Consumer<? super E> action
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxDoOnError3(
            rails,
            Check.errorTest("doOnError: when", when),
            Check.present("doOnError: action", action)
        ));
    }

    /**
     * Calls {@code action} before passing the completion or the error on.
     */
    public ParallelFlux<T> doOnTerminate(Runnable action) {
        return new ParallelFlux<>(Recipes.parallelFluxDoOnTerminate(rails, Check.present("doOnTerminate: action", action)));
    }

    /**
     * Calls {@code action} after the completion or the error has been passed on.
     *
     * <p>Errors: One from {@code action} is reported as uncaught.
     */
    public ParallelFlux<T> doAfterTerminate(Runnable action) {
        return new ParallelFlux<>(Recipes.parallelFluxDoAfterTerminate(rails, Check.present("doAfterTerminate: action", action)));
    }

    /**
     * Calls {@code action} before passing a cancel on.
     *
     * <p>Errors: One from {@code action} is reported as uncaught.
     */
    public ParallelFlux<T> doOnCancel(Runnable action) {
        return new ParallelFlux<>(Recipes.parallelFluxDoOnCancel(rails, Check.present("doOnCancel: action", action)));
    }

    /**
     * Calls {@code action} once upstream is ready, with a subscription that can cancel it. Only the
     * subscriber can request.
     */
    public ParallelFlux<T> doOnSubscribe(Consumer<? super Flow.Subscription> action) {
        return new ParallelFlux<>(Recipes.parallelFluxDoOnSubscribe(rails, Check.present("doOnSubscribe: action", action)));
    }

    /**
     * Calls {@code action} with the amount of each request before passing it on.
     */
    public ParallelFlux<T> doOnRequest(LongConsumer action) {
        return new ParallelFlux<>(Recipes.parallelFluxDoOnRequest(rails, Check.demand("doOnRequest: action", action)));
    }

    /**
     * Calls {@code action} with each element, the completion and the error as a signal, which also has
     * the context.
     */
    public ParallelFlux<T> doOnEach(Consumer<? super Signal<T>> action) {
        return new ParallelFlux<>(Recipes.parallelFluxDoOnEach(rails, Check.present("doOnEach: action", action)));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public ParallelFlux<T> log() {
        return new ParallelFlux<>(Recipes.parallelFluxLog(rails, null));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public ParallelFlux<T> log(String category) {
        return new ParallelFlux<>(Recipes.parallelFluxLog2(rails, Check.present("log: category", category)));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public final ParallelFlux<T> log(String category, Level level, SignalType... signals) {
        return new ParallelFlux<>(Recipes.parallelFluxLog3(
            rails,
            category,
            Check.present("log: level", level),
            Check.elements("log: signals", signals)
        ));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public final ParallelFlux<T> log(
            String category,
            Level level,
            boolean showLine,
            SignalType... signals
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxLog4(
            rails,
            category,
            Check.present("log: level", level),
            Check.elements("log: signals", signals)
        ));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public ParallelFlux<T> log(Logger logger) {
        return new ParallelFlux<>(Recipes.parallelFluxLog5(rails, Check.present("log: logger", logger)));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public final ParallelFlux<T> log(
            Logger logger,
            Level level,
            boolean showLine,
            SignalType... signals
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxLog6(
            rails,
            Check.present("log: logger", logger),
            Check.present("log: level", level),
            Check.elements("log: signals", signals)
        ));
    }

    /**
     * Adds {@code name}, and the place in your code where this was called, to any error that passes.
     *
     * <p>Errors: It adds a note to each.
     */
    public ParallelFlux<T> checkpoint() {
        return new ParallelFlux<>(Recipes.parallelFluxCheckpoint(rails, null));
    }

    /**
     * Adds {@code name}, and the place in your code where this was called, to any error that passes.
     *
     * <p>Errors: It adds a note to each.
     */
    public ParallelFlux<T> checkpoint(String name) {
        return new ParallelFlux<>(Recipes.parallelFluxCheckpoint2(rails, name));
    }

    /**
     * Adds {@code name}, and the place in your code where this was called, to any error that passes.
     *
     * <p>Errors: It adds a note to each.
     */
    public ParallelFlux<T> checkpoint(String name, boolean forceStackTrace) {
        return new ParallelFlux<>(Recipes.parallelFluxCheckpoint3(rails, name));
    }

    /**
     * Names the stream, for any error that passes and for {@code metrics}.
     *
     * <p>Errors: It adds a note to each.
     */
    public ParallelFlux<T> name(String name) {
        return new ParallelFlux<>(Recipes.parallelFluxName(rails, Check.present("name: name", name)));
    }

    /**
     * The same stream, as a plain one of its kind.
     */
    public ParallelFlux<T> hide() {
        return new ParallelFlux<>(Recipes.parallelFluxHide(rails));
    }

    /**
     * Makes a rail of each of {@code sources}.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> ParallelFlux<T> from(Flow.Publisher<? extends T>... sources) {
        return new ParallelFlux<>(Recipes.parallelFluxFrom(Check.sources("from: sources", sources)));
    }

    /**
     * Makes a rail of each of {@code sources}.
     */
    public static <T> ParallelFlux<T> from(Flow.Publisher<? extends T> source) {
        return new ParallelFlux<>(Recipes.parallel(Check.publisher("from: source", source), -1, 256));
    }

    /**
     * Makes a rail of each of {@code sources}.
     */
    public static <T> ParallelFlux<T> from(Flow.Publisher<? extends T> source, int parallelism) {
        return new ParallelFlux<>(Recipes.parallel(
            Check.publisher("from: source", source),
            Check.size("from: parallelism", parallelism),
            256
        ));
    }

    /**
     * Makes a rail of each of {@code sources}.
     */
    public static <T> ParallelFlux<T> from(
            Flow.Publisher<? extends T> source,
            int parallelism,
            int prefetch,
            Supplier<Queue<T>> queue
    ) {
        return new ParallelFlux<>(Recipes.parallel(
            Check.publisher("from: source", source),
            Check.size("from: parallelism", parallelism),
            Check.size("from: prefetch", prefetch)
        ));
    }

    /**
     * Runs what follows on {@code scheduler}, each rail by itself.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     */
    public ParallelFlux<T> runOn(Scheduler scheduler) {
        return new ParallelFlux<>(Recipes.parallelFluxRunOn(rails, Check.present("runOn: scheduler", scheduler), 256));
    }

    /**
     * Runs what follows on {@code scheduler}, each rail by itself.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     */
    public ParallelFlux<T> runOn(Scheduler scheduler, int prefetch) {
        return new ParallelFlux<>(Recipes.parallelFluxRunOn2(
            rails,
            Check.present("runOn: scheduler", scheduler),
            Check.size("runOn: prefetch", prefetch)
        ));
    }

    /**
     * Merges the rails, in the order in which their elements come.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If a rail fails, the others are cancelled.
     */
    public Flux<T> sequential() {
        return new Flux<>(Hooks.traced("sequential", Host.composed(Recipes.sequential(rails, 256), "sequential", null, null)));
    }

    /**
     * Merges the rails, in the order in which their elements come.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     *
     * <p>Errors: If a rail fails, the others are cancelled.
     */
    public Flux<T> sequential(int prefetch) {
        return new Flux<>(Hooks.traced("sequential", Host.composed(
            Recipes.sequential(rails, Check.size("sequential: prefetch", prefetch)),
            "sequential",
            null,
            null
        )));
    }

    /**
     * Merges rails that are each sorted by {@code comparator} into one sorted stream.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     */
    public Flux<T> ordered(Comparator<? super T> comparator) {
        return new Flux<>(Hooks.traced("ordered", Host.composed(
            Recipes.ordered(rails, Check.present("ordered: comparator", comparator), 256),
            "ordered",
            null,
            null
        )));
    }

    /**
     * Merges rails that are each sorted by {@code comparator} into one sorted stream.
     *
     * <p>Demand: Each input may run {@code prefetch} elements ahead.
     */
    public Flux<T> ordered(Comparator<? super T> comparator, int prefetch) {
        return new Flux<>(Hooks.traced("ordered", Host.composed(
            Recipes.ordered(
                rails,
                Check.present("ordered: comparator", comparator),
                Check.size("ordered: prefetch", prefetch)
            ),
            "ordered",
            null,
            null
        )));
    }

    /**
     * Emits the elements of all rails, sorted by {@code comparator}, once they have completed.
     *
     * <p>Demand: It requests everything at once.
     */
    public Flux<T> sorted(Comparator<? super T> comparator) {
        return new Flux<>(Hooks.traced("sorted", Host.composed(
            Recipes.sort(
                Recipes.sequential(rails, 256),
                Check.present("sorted: comparator", comparator),
                null
            ),
            "sorted",
            null,
            null
        )));
    }

    /**
     * Emits the elements of all rails, sorted by {@code comparator}, once they have completed.
     *
     * <p>Demand: It requests everything at once.
     */
    public Flux<T> sorted(Comparator<? super T> comparator, int capacityHint) {
        Check.size("sorted: capacityHint", capacityHint);
        return new Flux<>(Hooks.traced("sorted", Host.composed(
            Recipes.sort(
                Recipes.sequential(rails, 256),
                Check.present("sorted: comparator", comparator),
                null
            ),
            "sorted",
            null,
            null
        )));
    }

    /**
     * Gives a list of the elements of all rails, sorted by {@code comparator}.
     *
     * <p>Demand: It requests everything at the first request.
     */
    public Mono<List<T>> collectSortedList(Comparator<? super T> comparator) {
        return new Mono<>(Hooks.traced("collectSortedList", Host.composed(
            new Plan(
                Step.ON_DEMAND,
                null,
                -1,
                -1,
                Recipes.collectSortedList(
                    Recipes.sequential(rails, 256),
                    Check.present("collectSortedList: comparator", comparator),
                    null
                ),
                null,
                null
            ),
            "collect_sorted_list",
            null,
            null
        )));
    }

    /**
     * Gives a list of the elements of all rails, sorted by {@code comparator}.
     *
     * <p>Demand: It requests everything at the first request.
     */
    public Mono<List<T>> collectSortedList(Comparator<? super T> comparator, int capacityHint) {
        Check.size("collectSortedList: capacityHint", capacityHint);
        return new Mono<>(Hooks.traced("collectSortedList", Host.composed(
            new Plan(
                Step.ON_DEMAND,
                null,
                -1,
                -1,
                Recipes.collectSortedList(
                    Recipes.sequential(rails, 256),
                    Check.present("collectSortedList: comparator", comparator),
                    null
                ),
                null,
                null
            ),
            "collect_sorted_list",
            null,
            null
        )));
    }

    /**
     * Folds each rail by itself, and then their results.
     *
     * <p>Demand: It requests everything at the first request.
     */
    public Mono<T> reduce(BiFunction<T, T, T> accumulator) {
        return new Mono<>(Hooks.traced("reduce", Host.composed(
            Recipes.parallelFluxReduce(rails, Check.present("reduce: accumulator", accumulator)),
            "reduce",
            null,
            null
        )));
    }

    /**
     * Folds each rail into one value, from one that {@code initial} makes for it.
     *
     * <p>Demand: It requests everything at the first request.
     */
    public <R> ParallelFlux<R> reduce(
            Supplier<? extends R> initial,
            BiFunction<R, ? super T, R> accumulator
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxReduceEach(
            rails,
            Check.present("reduce: initial", initial),
            Check.present("reduce: accumulator", accumulator)
        ));
    }

    /**
     * Completes when all rails have.
     *
     * <p>Demand: It requests everything at the first request.
     *
     * <p>Discards: Every element.
     */
    public Mono<Void> then() {
        return new Mono<>(Hooks.traced("then", Host.composed(Recipes.parallelFluxThen(rails), "then", null, null)));
    }

    /**
     * Emits each rail as a group whose key is its number. Elements flow once all have been subscribed
     * to.
     */
    public Flux<GroupedFlux<Integer, T>> groups() {
        return new Flux<>(Hooks.traced("groups", Host.composed(Recipes.parallelFluxGroups(rails), "groups", null, null)));
    }

    /**
     * Applies any operators to each rail, which {@code transformer} gets as a group whose key is its
     * number.
     */
    public <R> ParallelFlux<R> transformGroups(
            Function<? super GroupedFlux<Integer, T>, ? extends Flow.Publisher<? extends R>> transformer
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxTransformGroups(
            rails,
            Check.present("transformGroups: transformer", transformer)
        ));
    }

    /**
     * Applies a function to all the rails together, now, so that a chain of operators can be reused.
     */
    public <R> ParallelFlux<R> transform(
            Function<? super ParallelFlux<T>, ? extends ParallelFlux<R>> transformer
    ) {
        return new ParallelFlux<>(Recipes.parallelFluxTransform(rails, Check.present("transform: transformer", transformer)));
    }

    /**
     * Returns what {@code converter} returns for all the rails together, which may be anything.
     */
    @SuppressWarnings("unchecked")
    public <R> R as(Function<? super ParallelFlux<T>, ? extends R> converter) {
        return (R) Recipes.parallelFluxAs(rails, Check.present("as: converter", converter));
    }
}
