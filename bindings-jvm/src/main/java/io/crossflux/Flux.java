// Generated from the tables in codegen/ by `make generate`. Do not edit.

package io.crossflux;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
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
public final class Flux<T> extends Stream<T> {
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
