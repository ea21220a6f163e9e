// Generated from the tables in codegen/ by `make generate`. Do not edit.

package io.crossflux;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Flow;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A plan for a stream of any number of elements. Nothing runs until it is subscribed to.
 *
 * @param <T> the type of its elements
 */
public sealed class Flux<T> extends Stream<T> permits ConnectableFlux {
    Flux(Plan plan) {
        super(plan);
    }

    /**
     * Emits the given values, as they are requested, and completes.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> Flux<T> just(T... values) {
        return new Flux<>(new Plan(
            Step.JUST,
            null,
            -1,
            -1,
            Arrays.asList(Check.present("just: values", values)),
            null,
            null
        ));
    }

    /**
     * Emits the elements of an iterable, and takes each one only when it has been requested. Every
     * subscription iterates anew. If it is cancelled, a generator is closed.
     */
    public static <T> Flux<T> fromIterable(Iterable<? extends T> iterable) {
        return new Flux<>(new Plan(
            Step.FROM_ITERABLE,
            null,
            -1,
            -1,
            Check.present("fromIterable: iterable", iterable),
            null,
            null
        ));
    }

    /**
     * Emits {@code count} consecutive integers from {@code start}, as they are requested, and
     * completes.
     */
    public static Flux<Integer> range(int start, int count) {
        return new Flux<>(new Plan(
            Step.RANGE,
            null,
            start,
            Host.rangeCount(start, Check.amount("range: count", count)),
            null,
            null,
            null
        ));
    }

    /**
     * Completes at once, with no element.
     */
    public static <T> Flux<T> empty() {
        return new Flux<>(new Plan(Step.EMPTY, null, -1, -1, null, null, null));
    }

    /**
     * Never emits, completes or fails.
     */
    public static <T> Flux<T> never() {
        return new Flux<>(new Plan(Step.NEVER, null, -1, -1, null, null, null));
    }

    /**
     * Fails at once with the given error, even with no demand.
     */
    public static <T> Flux<T> error(Throwable error) {
        return new Flux<>(new Plan(Step.ERROR, null, -1, -1, Check.present("error: error", error), null, null));
    }

    /**
     * Calls {@code supplier} for each subscription, and subscribes to the publisher that it returns.
     */
    public static <T> Flux<T> defer(Supplier<? extends Flow.Publisher<? extends T>> supplier) {
        return new Flux<>(new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of(Check.present("defer: supplier", supplier)),
            null,
            null
        ));
    }

    /**
     * Adapts any Reactive Streams publisher. One from another library is asked for what downstream
     * wants, at most 256 elements at a time, and the stream fails if it emits more than it was asked
     * for.
     */
    public static <T> Flux<T> from(Flow.Publisher<? extends T> publisher) {
        return new Flux<>(Check.publisher("from: publisher", publisher));
    }

    /**
     * Emits 0, 1, 2 and so on, one each {@code period}. The first comes after {@code delay}, or else
     * after one period. A tick that finds no demand waits for it: the numbers stay consecutive, and
     * missed ticks do not pile up.
     */
    public static Flux<Long> interval(Duration period) {
        return new Flux<>(new Plan(
            Step.INTERVAL,
            null,
            -1,
            Check.duration("interval: period", period),
            null,
            null,
            null
        ));
    }

    /**
     * Emits 0, 1, 2 and so on, one each {@code period}. The first comes after {@code delay}, or else
     * after one period. A tick that finds no demand waits for it: the numbers stay consecutive, and
     * missed ticks do not pile up.
     */
    public static Flux<Long> interval(Duration delay, Duration period) {
        return new Flux<>(new Plan(
            Step.INTERVAL,
            null,
            Check.duration("interval: delay", delay),
            Check.duration("interval: period", period),
            null,
            null,
            null
        ));
    }

    /**
     * Replaces each element with what {@code mapper} returns for it.
     */
    public <R> Flux<R> map(Function<? super T, ? extends R> mapper) {
        return new Flux<>(new Plan(Step.MAP, plan, -1, -1, Check.present("map: mapper", mapper), null, null));
    }

    /**
     * Keeps the elements that {@code predicate} accepts, and asks for another in place of each that it
     * drops.
     */
    public Flux<T> filter(Predicate<? super T> predicate) {
        return new Flux<>(new Plan(Step.FILTER, plan, -1, -1, Check.present("filter: predicate", predicate), null, null));
    }

    /**
     * Calls {@code handler} with each element and a sink, through which it may emit at most one value,
     * and may complete or fail the stream. The sink works only during that call.
     */
    public <R> Flux<R> handle(BiConsumer<? super T, SynchronousSink<R>> handler) {
        return new Flux<>(new Plan(Step.HANDLE, plan, -1, -1, Check.present("handle: handler", handler), null, null));
    }

    /**
     * Calls {@code action} with each element before passing it on.
     */
    public Flux<T> doOnNext(Consumer<? super T> action) {
        return new Flux<>(new Plan(Step.DO_ON_NEXT, plan, -1, -1, Check.present("doOnNext: action", action), null, null));
    }

    /**
     * Emits the first {@code count} elements, then cancels upstream and completes. It never asks
     * upstream for more than that, and for a count of 0 it does not subscribe at all.
     */
    public Flux<T> take(long count) {
        return new Flux<>(new Plan(Step.TAKE, plan, Check.count("take: count", count), -1, null, null, null));
    }

    /**
     * Drops the first {@code count} elements, which it requests itself, and emits the rest.
     */
    public Flux<T> skip(long count) {
        return new Flux<>(new Plan(Step.SKIP, plan, Check.count("skip: count", count), -1, null, null, null));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for each element, at most {@code
     * concurrency} at a time, and emits their elements as they come. Each may run {@code prefetch}
     * elements ahead of demand. If one fails, upstream and the others are cancelled at once, and the
     * error follows the elements already in hand. An error from upstream waits until the running
     * publishers have ended.
     */
    public <R> Flux<R> flatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new Flux<>(new Plan(Step.FLAT_MAP, plan, 256, 32, Check.present("flatMap: mapper", mapper), null, null));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for each element, at most {@code
     * concurrency} at a time, and emits their elements as they come. Each may run {@code prefetch}
     * elements ahead of demand. If one fails, upstream and the others are cancelled at once, and the
     * error follows the elements already in hand. An error from upstream waits until the running
     * publishers have ended.
     */
    public <R> Flux<R> flatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int concurrency
    ) {
        return new Flux<>(new Plan(
            Step.FLAT_MAP,
            plan,
            Check.size("flatMap: concurrency", concurrency),
            32,
            Check.present("flatMap: mapper", mapper),
            null,
            null
        ));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for each element, at most {@code
     * concurrency} at a time, and emits their elements as they come. Each may run {@code prefetch}
     * elements ahead of demand. If one fails, upstream and the others are cancelled at once, and the
     * error follows the elements already in hand. An error from upstream waits until the running
     * publishers have ended.
     */
    public <R> Flux<R> flatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int concurrency,
            int prefetch
    ) {
        return new Flux<>(new Plan(
            Step.FLAT_MAP,
            plan,
            Check.size("flatMap: concurrency", concurrency),
            Check.size("flatMap: prefetch", prefetch),
            Check.present("flatMap: mapper", mapper),
            null,
            null
        ));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for each element, one after the other, so
     * that order is kept. It takes one element from upstream at a time. An error from upstream waits
     * until the running publisher has ended.
     */
    public <R> Flux<R> concatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new Flux<>(new Plan(
            Step.CONCAT_MAP,
            plan,
            -1,
            -1,
            Check.present("concatMap: mapper", mapper),
            null,
            null
        ));
    }

    /**
     * Emits the elements of this stream and, once it has completed, subscribes to {@code other} and
     * emits those.
     */
    public Flux<T> concatWith(Flow.Publisher<? extends T> other) {
        return new Flux<>(new Plan(
            Step.CONCAT_WITH,
            null,
            -1,
            -1,
            plan,
            Check.publisher("concatWith: other", other),
            null
        ));
    }

    /**
     * Pairs each element with the one at the same position in {@code other}, or combines the two with
     * {@code combinator}. Each input may run 32 elements ahead. It ends when an input has ended and all
     * its elements are paired, and then discards the other's. An input's error comes at that point too.
     */
    public <U> Flux<Tuple2<T, U>> zipWith(Flow.Publisher<? extends U> other) {
        return new Flux<>(new Plan(
            Step.ZIP_WITH,
            null,
            -1,
            -1,
            Host.orPair(null),
            plan,
            Check.publisher("zipWith: other", other)
        ));
    }

    /**
     * Pairs each element with the one at the same position in {@code other}, or combines the two with
     * {@code combinator}. Each input may run 32 elements ahead. It ends when an input has ended and all
     * its elements are paired, and then discards the other's. An input's error comes at that point too.
     */
    public <U, R> Flux<R> zipWith(
            Flow.Publisher<? extends U> other,
            BiFunction<? super T, ? super U, ? extends R> combinator
    ) {
        return new Flux<>(new Plan(
            Step.ZIP_WITH,
            null,
            -1,
            -1,
            Host.orPair(Check.present("zipWith: combinator", combinator)),
            plan,
            Check.publisher("zipWith: other", other)
        ));
    }

    /**
     * Continues with {@code alternative} if the stream completes without an element.
     */
    public Flux<T> switchIfEmpty(Flow.Publisher<? extends T> alternative) {
        return new Flux<>(new Plan(
            Step.SWITCH_IF_EMPTY,
            plan,
            -1,
            -1,
            Check.publisher("switchIfEmpty: alternative", alternative),
            null,
            null
        ));
    }

    /**
     * Emits {@code value} if the stream completes without an element.
     */
    public Flux<T> defaultIfEmpty(T value) {
        return new Flux<>(new Plan(
            Step.SWITCH_IF_EMPTY,
            plan,
            -1,
            -1,
            new Plan(Step.VALUE, null, -1, -1, Check.present("defaultIfEmpty: value", value), null, null),
            null,
            null
        ));
    }

    /**
     * Folds the elements into one value, from {@code initial} or else from the first element. With
     * neither, it is empty. It requests everything at the first request, and discards its result so far
     * on an error.
     */
    public Mono<T> reduce(BiFunction<T, T, T> accumulator) {
        return new Mono<>(new Plan(
            Step.REDUCE,
            plan,
            -1,
            -1,
            Check.present("reduce: accumulator", accumulator),
            null,
            null
        ));
    }

    /**
     * Folds the elements into one value, from {@code initial} or else from the first element. With
     * neither, it is empty. It requests everything at the first request, and discards its result so far
     * on an error.
     */
    public <R> Mono<R> reduce(R initial, BiFunction<R, ? super T, R> accumulator) {
        return new Mono<>(new Plan(
            Step.REDUCE,
            plan,
            -1,
            -1,
            Check.present("reduce: accumulator", accumulator),
            Check.present("reduce: initial", initial),
            null
        ));
    }

    /**
     * Emits the number of elements. It requests everything at the first request.
     */
    public Mono<Long> count() {
        return new Mono<>(new Plan(Step.COUNT, plan, -1, -1, null, null, null));
    }

    /**
     * Emits a list of all the elements. It requests everything at the first request, and discards the
     * list on an error.
     */
    public Mono<List<T>> collectList() {
        return new Mono<>(new Plan(Step.COLLECT_LIST, plan, -1, -1, null, null, null));
    }

    /**
     * Holds each element for {@code delay}, and asks for the next one only after emitting it. An error
     * follows the element in hand.
     */
    public Flux<T> delayElements(Duration delay) {
        return new Flux<>(new Plan(
            Step.DELAY_ELEMENTS,
            plan,
            Check.duration("delayElements: delay", delay),
            -1,
            null,
            null,
            null
        ));
    }

    /**
     * Cancels upstream if {@code duration} passes after the subscription, or after an element, with no
     * signal. It then continues with {@code fallback}, or else fails with a timeout error. The time
     * runs with or without demand.
     */
    public Flux<T> timeout(Duration duration) {
        return new Flux<>(new Plan(
            Step.TIMEOUT,
            plan,
            Check.duration("timeout: duration", duration),
            -1,
            null,
            null,
            null
        ));
    }

    /**
     * Cancels upstream if {@code duration} passes after the subscription, or after an element, with no
     * signal. It then continues with {@code fallback}, or else fails with a timeout error. The time
     * runs with or without demand.
     */
    public Flux<T> timeout(Duration duration, Flow.Publisher<? extends T> fallback) {
        return new Flux<>(new Plan(
            Step.TIMEOUT,
            plan,
            Check.duration("timeout: duration", duration),
            -1,
            Check.publisher("timeout: fallback", fallback),
            null,
            null
        ));
    }

    /**
     * Hands each failure to a companion publisher, which {@code retry} builds for each subscription,
     * and subscribes again each time that the companion emits. When the companion completes or fails,
     * so does the stream.
     */
    public Flux<T> retryWhen(Retry retry) {
        return new Flux<>(new Plan(
            Step.RETRY_WHEN,
            null,
            -1,
            -1,
            plan,
            Host.retryCompanion(Check.present("retryWhen: retry", retry)),
            Host.retryElement(Check.present("retryWhen: retry", retry))
        ));
    }

    /**
     * Continues after an error with the publisher that {@code fallback} returns for it. With {@code
     * when}, other errors pass through.
     */
    public Flux<T> onErrorResume(
            Function<? super Throwable, ? extends Flow.Publisher<? extends T>> fallback
    ) {
        return new Flux<>(new Plan(
            Step.ON_ERROR_RESUME,
            plan,
            -1,
            -1,
            Hook.of(Check.present("onErrorResume: fallback", fallback)),
            null,
            null
        ));
    }

    /**
     * Continues after an error with the publisher that {@code fallback} returns for it. With {@code
     * when}, other errors pass through.
     */
    public Flux<T> onErrorResume(
            Predicate<? super Throwable> when,
            Function<? super Throwable, ? extends Flow.Publisher<? extends T>> fallback
    ) {
        return new Flux<>(new Plan(
            Step.ON_ERROR_RESUME,
            plan,
            -1,
            -1,
            Hook.of(Check.present("onErrorResume: fallback", fallback)),
            Check.errorTest("onErrorResume: when", when),
            null
        ));
    }

    /**
     * Continues after an error with the publisher that {@code fallback} returns for it. With {@code
     * when}, other errors pass through.
     */
    public <E extends Throwable> Flux<T> onErrorResume(
            Class<E> when,
            Function<? super E, ? extends Flow.Publisher<? extends T>> fallback
    ) {
        return new Flux<>(new Plan(
            Step.ON_ERROR_RESUME,
            plan,
            -1,
            -1,
            Hook.of(Check.present("onErrorResume: fallback", fallback)),
            Check.errorTest("onErrorResume: when", when),
            null
        ));
    }

    /**
     * Emits {@code value} in place of an error, and completes. With {@code when}, other errors pass
     * through.
     */
    public Flux<T> onErrorReturn(T value) {
        return new Flux<>(new Plan(
            Step.ON_ERROR_RESUME,
            plan,
            -1,
            -1,
            Host.constant(
                new Plan(Step.VALUE, null, -1, -1, Check.present("onErrorReturn: value", value), null, null)
            ),
            null,
            null
        ));
    }

    /**
     * Emits {@code value} in place of an error, and completes. With {@code when}, other errors pass
     * through.
     */
    public Flux<T> onErrorReturn(Predicate<? super Throwable> when, T value) {
        return new Flux<>(new Plan(
            Step.ON_ERROR_RESUME,
            plan,
            -1,
            -1,
            Host.constant(
                new Plan(Step.VALUE, null, -1, -1, Check.present("onErrorReturn: value", value), null, null)
            ),
            Check.errorTest("onErrorReturn: when", when),
            null
        ));
    }

    /**
     * Emits {@code value} in place of an error, and completes. With {@code when}, other errors pass
     * through.
     */
    public <E extends Throwable> Flux<T> onErrorReturn(Class<E> when, T value) {
        return new Flux<>(new Plan(
            Step.ON_ERROR_RESUME,
            plan,
            -1,
            -1,
            Host.constant(
                new Plan(Step.VALUE, null, -1, -1, Check.present("onErrorReturn: value", value), null, null)
            ),
            Check.errorTest("onErrorReturn: when", when),
            null
        ));
    }

    /**
     * Skips an element for which a callback upstream throws, after calling {@code handler} with the
     * error and the element. This covers {@code map}, {@code filter}, {@code handle}, {@code doOnNext},
     * {@code flatMap} and {@code concatMap}; for an inner publisher that fails, the element is null. An
     * error handler nearer to the callback gets the error instead. With {@code when}, other errors are
     * not skipped.
     */
    public Flux<T> onErrorContinue(BiConsumer<? super Throwable, Object> handler) {
        return new Flux<>(new Plan(
            Step.ON_ERROR_CONTINUE,
            plan,
            -1,
            -1,
            Hook.of(Check.present("onErrorContinue: handler", handler)),
            null,
            null
        ));
    }

    /**
     * Skips an element for which a callback upstream throws, after calling {@code handler} with the
     * error and the element. This covers {@code map}, {@code filter}, {@code handle}, {@code doOnNext},
     * {@code flatMap} and {@code concatMap}; for an inner publisher that fails, the element is null. An
     * error handler nearer to the callback gets the error instead. With {@code when}, other errors are
     * not skipped.
     */
    public Flux<T> onErrorContinue(
            Predicate<? super Throwable> when,
            BiConsumer<? super Throwable, Object> handler
    ) {
        return new Flux<>(new Plan(
            Step.ON_ERROR_CONTINUE,
            plan,
            -1,
            -1,
            Hook.of(Check.present("onErrorContinue: handler", handler)),
            Check.errorTest("onErrorContinue: when", when),
            null
        ));
    }

    /**
     * Skips an element for which a callback upstream throws, after calling {@code handler} with the
     * error and the element. This covers {@code map}, {@code filter}, {@code handle}, {@code doOnNext},
     * {@code flatMap} and {@code concatMap}; for an inner publisher that fails, the element is null. An
     * error handler nearer to the callback gets the error instead. With {@code when}, other errors are
     * not skipped.
     */
    public <E extends Throwable> Flux<T> onErrorContinue(
            Class<E> when,
            BiConsumer<? super Throwable, Object> handler
    ) {
        return new Flux<>(new Plan(
            Step.ON_ERROR_CONTINUE,
            plan,
            -1,
            -1,
            Hook.of(Check.present("onErrorContinue: handler", handler)),
            Check.errorTest("onErrorContinue: when", when),
            null
        ));
    }

    /**
     * Subscribes on {@code scheduler}, and runs the stream's callbacks there until something else moves
     * it. Of several, the one nearest to the source decides where that runs. If the scheduler refuses,
     * the stream fails.
     */
    public Flux<T> subscribeOn(Scheduler scheduler) {
        return new Flux<>(new Plan(
            Step.SUBSCRIBE_ON,
            plan,
            Host.idOf(Check.present("subscribeOn: scheduler", scheduler)),
            -1,
            Check.present("subscribeOn: scheduler", scheduler),
            null,
            null
        ));
    }

    /**
     * Hands the elements to {@code scheduler}, and runs what follows there. Upstream may run {@code
     * prefetch} elements ahead. An error follows the queued elements. If the scheduler refuses, the
     * stream fails.
     */
    public Flux<T> publishOn(Scheduler scheduler) {
        return new Flux<>(new Plan(
            Step.PUBLISH_ON,
            null,
            Host.idOf(Check.present("publishOn: scheduler", scheduler)),
            256,
            plan,
            Check.present("publishOn: scheduler", scheduler),
            null
        ));
    }

    /**
     * Hands the elements to {@code scheduler}, and runs what follows there. Upstream may run {@code
     * prefetch} elements ahead. An error follows the queued elements. If the scheduler refuses, the
     * stream fails.
     */
    public Flux<T> publishOn(Scheduler scheduler, int prefetch) {
        return new Flux<>(new Plan(
            Step.PUBLISH_ON,
            null,
            Host.idOf(Check.present("publishOn: scheduler", scheduler)),
            Check.size("publishOn: prefetch", prefetch),
            plan,
            Check.present("publishOn: scheduler", scheduler),
            null
        ));
    }

    /**
     * Cancels upstream on {@code scheduler}, for a source whose clean-up blocks or belongs to one
     * thread.
     */
    public Flux<T> cancelOn(Scheduler scheduler) {
        return new Flux<>(new Plan(
            Step.CANCEL_ON,
            null,
            Host.idOf(Check.present("cancelOn: scheduler", scheduler)),
            -1,
            plan,
            Check.present("cancelOn: scheduler", scheduler),
            null
        ));
    }

    /**
     * Deals the elements in turn to {@code parallelism} rails, or one for each core, and skips a rail
     * that has no demand. Upstream may run 256 elements ahead. The rails share a thread until {@code
     * runOn} moves them.
     */
    public ParallelFlux<T> parallel() {
        return new ParallelFlux<>(Host.rails(plan, -1));
    }

    /**
     * Deals the elements in turn to {@code parallelism} rails, or one for each core, and skips a rail
     * that has no demand. Upstream may run 256 elements ahead. The rails share a thread until {@code
     * runOn} moves them.
     */
    public ParallelFlux<T> parallel(int parallelism) {
        return new ParallelFlux<>(Host.rails(plan, Check.size("parallel: parallelism", parallelism)));
    }

    /**
     * Calls {@code producer} for each subscription with a sink, through which any thread may emit, then
     * or later. {@code backpressure} says what becomes of an element that has no demand. By default up
     * to {@code maxSize} wait for it, and one more fails the stream after them.
     */
    public static <T> Flux<T> create(Consumer<? super FluxSink<T>> producer) {
        return new Flux<>(new Plan(
            Step.EMITTER,
            null,
            -1,
            1048576,
            Host.emitter(Check.present("create: producer", producer)),
            null,
            null
        ));
    }

    /**
     * Calls {@code producer} for each subscription with a sink, through which any thread may emit, then
     * or later. {@code backpressure} says what becomes of an element that has no demand. By default up
     * to {@code maxSize} wait for it, and one more fails the stream after them.
     */
    public static <T> Flux<T> create(
            Consumer<? super FluxSink<T>> producer,
            FluxSink.OverflowStrategy backpressure
    ) {
        return new Flux<>(new Plan(
            Step.EMITTER,
            null,
            Check.present("create: backpressure", backpressure).code,
            1048576,
            Host.emitter(Check.present("create: producer", producer)),
            null,
            null
        ));
    }

    /**
     * Calls {@code producer} for each subscription with a sink, through which any thread may emit, then
     * or later. {@code backpressure} says what becomes of an element that has no demand. By default up
     * to {@code maxSize} wait for it, and one more fails the stream after them.
     */
    public static <T> Flux<T> create(
            Consumer<? super FluxSink<T>> producer,
            FluxSink.OverflowStrategy backpressure,
            int maxSize
    ) {
        return new Flux<>(new Plan(
            Step.EMITTER,
            null,
            Check.present("create: backpressure", backpressure).code,
            Check.size("create: maxSize", maxSize),
            Host.emitter(Check.present("create: producer", producer)),
            null,
            null
        ));
    }

    /**
     * The same as {@code create}.
     */
    public static <T> Flux<T> push(Consumer<? super FluxSink<T>> producer) {
        return new Flux<>(new Plan(
            Step.EMITTER,
            null,
            -1,
            1048576,
            Host.emitter(Check.present("push: producer", producer)),
            null,
            null
        ));
    }

    /**
     * The same as {@code create}.
     */
    public static <T> Flux<T> push(
            Consumer<? super FluxSink<T>> producer,
            FluxSink.OverflowStrategy backpressure
    ) {
        return new Flux<>(new Plan(
            Step.EMITTER,
            null,
            Check.present("push: backpressure", backpressure).code,
            1048576,
            Host.emitter(Check.present("push: producer", producer)),
            null,
            null
        ));
    }

    /**
     * The same as {@code create}.
     */
    public static <T> Flux<T> push(
            Consumer<? super FluxSink<T>> producer,
            FluxSink.OverflowStrategy backpressure,
            int maxSize
    ) {
        return new Flux<>(new Plan(
            Step.EMITTER,
            null,
            Check.present("push: backpressure", backpressure).code,
            Check.size("push: maxSize", maxSize),
            Host.emitter(Check.present("push: producer", producer)),
            null,
            null
        ));
    }

    /**
     * Calls {@code generator} once for each requested element, with a sink through which it must emit
     * one value, complete or fail.
     */
    public static <T> Flux<T> generate(Consumer<SynchronousSink<T>> generator) {
        return new Flux<>(new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Host.generator(null, Check.present("generate: generator", generator), null),
            null,
            null
        ));
    }

    /**
     * Like the other {@code generate}, with a state: {@code initial} makes it for each subscription,
     * {@code generator} returns the next one, and {@code cleanup} gets the last.
     */
    public static <S, T> Flux<T> generate(
            Callable<S> initial,
            BiFunction<S, SynchronousSink<T>, S> generator
    ) {
        return new Flux<>(new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Host.generator(
                Check.present("generate: initial", initial),
                Check.present("generate: generator", generator),
                null
            ),
            null,
            null
        ));
    }

    /**
     * Like the other {@code generate}, with a state: {@code initial} makes it for each subscription,
     * {@code generator} returns the next one, and {@code cleanup} gets the last.
     */
    public static <S, T> Flux<T> generate(
            Callable<S> initial,
            BiFunction<S, SynchronousSink<T>, S> generator,
            Consumer<? super S> cleanup
    ) {
        return new Flux<>(new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Host.generator(
                Check.present("generate: initial", initial),
                Check.present("generate: generator", generator),
                Check.present("generate: cleanup", cleanup)
            ),
            null,
            null
        ));
    }

    /**
     * Requests everything, and keeps up to {@code maxSize} elements that have no demand. By default one
     * more cancels upstream, and fails the stream after them. {@code onOverflow} gets each element that
     * is dropped.
     */
    public Flux<T> onBackpressureBuffer() {
        return new Flux<>(new Plan(Step.ON_BACKPRESSURE, plan, 1048576, -1, null, null, null));
    }

    /**
     * Requests everything, and keeps up to {@code maxSize} elements that have no demand. By default one
     * more cancels upstream, and fails the stream after them. {@code onOverflow} gets each element that
     * is dropped.
     */
    public Flux<T> onBackpressureBuffer(int maxSize) {
        return new Flux<>(new Plan(
            Step.ON_BACKPRESSURE,
            plan,
            Check.size("onBackpressureBuffer: maxSize", maxSize),
            -1,
            null,
            null,
            null
        ));
    }

    /**
     * Requests everything, and keeps up to {@code maxSize} elements that have no demand. By default one
     * more cancels upstream, and fails the stream after them. {@code onOverflow} gets each element that
     * is dropped.
     */
    public Flux<T> onBackpressureBuffer(int maxSize, Consumer<? super T> onOverflow) {
        return new Flux<>(new Plan(
            Step.ON_BACKPRESSURE,
            plan,
            Check.size("onBackpressureBuffer: maxSize", maxSize),
            -1,
            Hook.of(Check.present("onBackpressureBuffer: onOverflow", onOverflow)),
            null,
            null
        ));
    }

    /**
     * Requests everything, and keeps up to {@code maxSize} elements that have no demand. By default one
     * more cancels upstream, and fails the stream after them. {@code onOverflow} gets each element that
     * is dropped.
     */
    public Flux<T> onBackpressureBuffer(
            int maxSize,
            Consumer<? super T> onOverflow,
            BufferOverflowStrategy strategy
    ) {
        return new Flux<>(new Plan(
            Step.ON_BACKPRESSURE,
            plan,
            Check.size("onBackpressureBuffer: maxSize", maxSize),
            Check.present("onBackpressureBuffer: strategy", strategy).code,
            Hook.of(Check.present("onBackpressureBuffer: onOverflow", onOverflow)),
            null,
            null
        ));
    }

    /**
     * Requests everything, keeps up to {@code maxSize} elements that have no demand, and then follows
     * {@code strategy}.
     */
    public Flux<T> onBackpressureBuffer(int maxSize, BufferOverflowStrategy strategy) {
        return new Flux<>(new Plan(
            Step.ON_BACKPRESSURE,
            plan,
            Check.size("onBackpressureBuffer: maxSize", maxSize),
            Check.present("onBackpressureBuffer: strategy", strategy).code,
            null,
            null,
            null
        ));
    }

    /**
     * Requests everything, and drops the elements that have no demand. {@code onDrop} gets each of
     * them.
     */
    public Flux<T> onBackpressureDrop() {
        return new Flux<>(new Plan(
            Step.ON_BACKPRESSURE,
            plan,
            0,
            Codes.BufferOverflowStrategy.DROP_LATEST,
            null,
            null,
            null
        ));
    }

    /**
     * Requests everything, and drops the elements that have no demand. {@code onDrop} gets each of
     * them.
     */
    public Flux<T> onBackpressureDrop(Consumer<? super T> onDrop) {
        return new Flux<>(new Plan(
            Step.ON_BACKPRESSURE,
            plan,
            0,
            Codes.BufferOverflowStrategy.DROP_LATEST,
            Hook.of(Check.present("onBackpressureDrop: onDrop", onDrop)),
            null,
            null
        ));
    }

    /**
     * Requests everything, and keeps only the latest of the elements that have no demand.
     */
    public Flux<T> onBackpressureLatest() {
        return new Flux<>(new Plan(
            Step.ON_BACKPRESSURE,
            plan,
            1,
            Codes.BufferOverflowStrategy.DROP_OLDEST,
            null,
            null,
            null
        ));
    }

    /**
     * Requests everything. An element that has no demand cancels upstream, and fails the stream.
     */
    public Flux<T> onBackpressureError() {
        return new Flux<>(new Plan(Step.ON_BACKPRESSURE, plan, 0, Codes.BufferOverflowStrategy.ERROR, null, null, null));
    }

    /**
     * Shares one subscription, which starts at {@code connect}, at the pace of the slowest subscriber.
     * Upstream may run {@code prefetch} elements ahead. What comes before the first subscriber is
     * dropped. After its end it can connect anew.
     */
    public ConnectableFlux<T> publish() {
        return new ConnectableFlux<>(new Plan(
            Step.READER,
            null,
            -1,
            -1,
            Host.hub(
                new Plan(Step.CONNECTION, null, 256, -1, plan, null, null),
                Codes.HubKind.PUBLISH,
                -1,
                -1
            ),
            null,
            null
        ));
    }

    /**
     * Shares one subscription, which starts at {@code connect}, at the pace of the slowest subscriber.
     * Upstream may run {@code prefetch} elements ahead. What comes before the first subscriber is
     * dropped. After its end it can connect anew.
     */
    public ConnectableFlux<T> publish(int prefetch) {
        return new ConnectableFlux<>(new Plan(
            Step.READER,
            null,
            -1,
            -1,
            Host.hub(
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
        ));
    }

    /**
     * Shares one subscription, which starts at {@code connect}. A subscriber first gets the latest
     * {@code history} elements, or all of them, that are younger than {@code ttl}, and may fall as far
     * behind. The end is kept too, for {@code ttl}.
     */
    public ConnectableFlux<T> replay() {
        return new ConnectableFlux<>(new Plan(
            Step.READER,
            null,
            -1,
            -1,
            Host.hub(
                new Plan(Step.CONNECTION, null, -1, -1, plan, null, null),
                Codes.HubKind.REPLAY,
                -1,
                -1
            ),
            null,
            null
        ));
    }

    /**
     * Shares one subscription, which starts at {@code connect}. A subscriber first gets the latest
     * {@code history} elements, or all of them, that are younger than {@code ttl}, and may fall as far
     * behind. The end is kept too, for {@code ttl}.
     */
    public ConnectableFlux<T> replay(int history) {
        return new ConnectableFlux<>(new Plan(
            Step.READER,
            null,
            -1,
            -1,
            Host.hub(
                new Plan(
                    Step.CONNECTION,
                    null,
                    Check.amount("replay: history", history),
                    -1,
                    plan,
                    null,
                    null
                ),
                Codes.HubKind.REPLAY,
                Check.amount("replay: history", history),
                -1
            ),
            null,
            null
        ));
    }

    /**
     * Shares one subscription, which starts at {@code connect}. A subscriber first gets the latest
     * {@code history} elements, or all of them, that are younger than {@code ttl}, and may fall as far
     * behind. The end is kept too, for {@code ttl}.
     */
    public ConnectableFlux<T> replay(int history, Duration ttl) {
        return new ConnectableFlux<>(new Plan(
            Step.READER,
            null,
            -1,
            -1,
            Host.hub(
                new Plan(
                    Step.CONNECTION,
                    null,
                    Check.amount("replay: history", history),
                    -1,
                    plan,
                    null,
                    null
                ),
                Codes.HubKind.REPLAY,
                Check.amount("replay: history", history),
                Check.duration("replay: ttl", ttl)
            ),
            null,
            null
        ));
    }

    /**
     * Shares one subscription, which starts at {@code connect}, and replays what is younger than {@code
     * ttl}.
     */
    public ConnectableFlux<T> replay(Duration ttl) {
        return new ConnectableFlux<>(new Plan(
            Step.READER,
            null,
            -1,
            -1,
            Host.hub(
                new Plan(Step.CONNECTION, null, -1, -1, plan, null, null),
                Codes.HubKind.REPLAY,
                -1,
                Check.duration("replay: ttl", ttl)
            ),
            null,
            null
        ));
    }

    /**
     * {@code publish} and {@code refCount}: one subscription, from the first subscriber until the last
     * has left.
     */
    public Flux<T> share() {
        return new Flux<>(new Plan(
            Step.READER,
            null,
            1,
            0,
            Host.hub(
                new Plan(Step.CONNECTION, null, -1, -1, plan, null, null),
                Codes.HubKind.PUBLISH,
                -1,
                -1
            ),
            null,
            null
        ));
    }

    /**
     * {@code replay} and {@code autoConnect}: the first subscriber starts one subscription, which is
     * never cancelled. Once its end is older than {@code ttl}, the next subscriber starts another.
     */
    public Flux<T> cache() {
        return new Flux<>(new Plan(
            Step.READER,
            null,
            1,
            -1,
            Host.hub(
                new Plan(Step.CONNECTION, null, -1, -1, plan, null, null),
                Codes.HubKind.REPLAY,
                -1,
                -1
            ),
            null,
            null
        ));
    }

    /**
     * {@code replay} and {@code autoConnect}: the first subscriber starts one subscription, which is
     * never cancelled. Once its end is older than {@code ttl}, the next subscriber starts another.
     */
    public Flux<T> cache(int history) {
        return new Flux<>(new Plan(
            Step.READER,
            null,
            1,
            -1,
            Host.hub(
                new Plan(Step.CONNECTION, null, Check.amount("cache: history", history), -1, plan, null, null),
                Codes.HubKind.REPLAY,
                Check.amount("cache: history", history),
                -1
            ),
            null,
            null
        ));
    }

    /**
     * {@code replay} and {@code autoConnect}: the first subscriber starts one subscription, which is
     * never cancelled. Once its end is older than {@code ttl}, the next subscriber starts another.
     */
    public Flux<T> cache(int history, Duration ttl) {
        return new Flux<>(new Plan(
            Step.READER,
            null,
            1,
            -1,
            Host.hub(
                new Plan(Step.CONNECTION, null, Check.amount("cache: history", history), -1, plan, null, null),
                Codes.HubKind.REPLAY,
                Check.amount("cache: history", history),
                Check.duration("cache: ttl", ttl)
            ),
            null,
            null
        ));
    }

    /**
     * Shares one subscription, and replays what is younger than {@code ttl}.
     */
    public Flux<T> cache(Duration ttl) {
        return new Flux<>(new Plan(
            Step.READER,
            null,
            1,
            -1,
            Host.hub(
                new Plan(Step.CONNECTION, null, -1, -1, plan, null, null),
                Codes.HubKind.REPLAY,
                -1,
                Check.duration("cache: ttl", ttl)
            ),
            null,
            null
        ));
    }

    /**
     * Calls {@code action} once, after the stream has completed, failed or been cancelled, with the
     * signal that ended it. An exception from {@code action} is reported as uncaught.
     */
    public Flux<T> doFinally(Consumer<SignalType> action) {
        return new Flux<>(new Plan(
            Step.DO_FINALLY,
            plan,
            -1,
            -1,
            Hook.of(Check.present("doFinally: action", action)),
            null,
            null
        ));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public Flux<T> log() {
        return new Flux<>(new Plan(
            Step.WATCH,
            new Plan(Step.DO_ON_NEXT, plan, -1, -1, Host.logElements(null), null, null),
            -1,
            -1,
            Host.logSignals(null),
            null,
            null
        ));
    }

    /**
     * Logs each signal just before it passes, at level INFO, under {@code category} or else {@code
     * crossflux}. The lines show with no set-up.
     */
    public Flux<T> log(String category) {
        return new Flux<>(new Plan(
            Step.WATCH,
            new Plan(
                Step.DO_ON_NEXT,
                plan,
                -1,
                -1,
                Host.logElements(Check.present("log: category", category)),
                null,
                null
            ),
            -1,
            -1,
            Host.logSignals(Check.present("log: category", category)),
            null,
            null
        ));
    }

    /**
     * Applies a function to the whole stream, now, so that a chain of operators can be reused.
     */
    public <R> Flux<R> transform(
            Function<? super Flux<T>, ? extends Flow.Publisher<R>> transformer
    ) {
        return new Flux<>(Check.publisher("transform: transformer", Check.present("transform: transformer", transformer).apply(this)));
    }
}
