// Generated from the tables in codegen/ by `make generate`. Do not edit.

package io.crossflux;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.Flow;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A plan for a stream of at most one element. Nothing runs until it is subscribed to.
 *
 * @param <T> the type of its elements
 */
public final class Mono<T> extends SingleStream<T> {
    Mono(Plan plan) {
        super(plan);
    }

    /**
     * Emits the given value when it is requested, and completes.
     */
    public static <T> Mono<T> just(T value) {
        return new Mono<>(new Plan(Step.VALUE, null, -1, -1, Check.present("just: value", value), null, null));
    }

    /**
     * Completes at once, with no element.
     */
    public static <T> Mono<T> empty() {
        return new Mono<>(new Plan(Step.EMPTY, null, -1, -1, null, null, null));
    }

    /**
     * Never emits, completes or fails.
     */
    public static <T> Mono<T> never() {
        return new Mono<>(new Plan(Step.NEVER, null, -1, -1, null, null, null));
    }

    /**
     * Fails at once with the given error, even with no demand.
     */
    public static <T> Mono<T> error(Throwable error) {
        return new Mono<>(new Plan(Step.ERROR, null, -1, -1, Check.present("error: error", error), null, null));
    }

    /**
     * Calls {@code supplier} for each subscription, and subscribes to the publisher that it returns.
     */
    public static <T> Mono<T> defer(Supplier<? extends Mono<? extends T>> supplier) {
        return new Mono<>(new Plan(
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
     * Calls {@code callable} at the first request of each subscription, and emits its result. A null
     * result means empty, and an exception becomes the error.
     */
    public static <T> Mono<T> fromCallable(Callable<? extends T> callable) {
        return new Mono<>(new Plan(
            Step.FROM_CALLABLE,
            null,
            -1,
            -1,
            Check.present("fromCallable: callable", callable),
            null,
            null
        ));
    }

    /**
     * Emits 0 after {@code duration}, or when it is requested if that is later, and completes.
     */
    public static Mono<Long> delay(Duration duration) {
        return new Mono<>(new Plan(Step.DELAY, null, Check.duration("delay: duration", duration), -1, null, null, null));
    }

    /**
     * Replaces each element with what {@code mapper} returns for it.
     */
    public <R> Mono<R> map(Function<? super T, ? extends R> mapper) {
        return new Mono<>(new Plan(Step.MAP, plan, -1, -1, Check.present("map: mapper", mapper), null, null));
    }

    /**
     * Keeps the elements that {@code predicate} accepts, and asks for another in place of each that it
     * drops.
     */
    public Mono<T> filter(Predicate<? super T> predicate) {
        return new Mono<>(new Plan(Step.FILTER, plan, -1, -1, Check.present("filter: predicate", predicate), null, null));
    }

    /**
     * Calls {@code handler} with each element and a sink, through which it may emit at most one value,
     * and may complete or fail the stream. The sink works only during that call.
     */
    public <R> Mono<R> handle(BiConsumer<? super T, SynchronousSink<R>> handler) {
        return new Mono<>(new Plan(Step.HANDLE, plan, -1, -1, Check.present("handle: handler", handler), null, null));
    }

    /**
     * Calls {@code action} with each element before passing it on.
     */
    public Mono<T> doOnNext(Consumer<? super T> action) {
        return new Mono<>(new Plan(Step.DO_ON_NEXT, plan, -1, -1, Check.present("doOnNext: action", action), null, null));
    }

    /**
     * Continues with the {@code Mono} that {@code mapper} returns for the value.
     */
    public <R> Mono<R> flatMap(Function<? super T, ? extends Mono<? extends R>> mapper) {
        return new Mono<>(new Plan(Step.CONCAT_MAP, plan, -1, -1, Check.present("flatMap: mapper", mapper), null, null));
    }

    /**
     * Continues with the publisher that {@code mapper} returns for the value.
     */
    public <R> Flux<R> flatMapMany(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new Flux<>(new Plan(
            Step.CONCAT_MAP,
            plan,
            -1,
            -1,
            Check.present("flatMapMany: mapper", mapper),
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
    public <U> Mono<Tuple2<T, U>> zipWith(Mono<? extends U> other) {
        return new Mono<>(new Plan(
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
    public <U, R> Mono<R> zipWith(
            Mono<? extends U> other,
            BiFunction<? super T, ? super U, ? extends R> combinator
    ) {
        return new Mono<>(new Plan(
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
    public Mono<T> switchIfEmpty(Mono<? extends T> alternative) {
        return new Mono<>(new Plan(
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
    public Mono<T> defaultIfEmpty(T value) {
        return new Mono<>(new Plan(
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
     * Holds the value for {@code delay}. An empty result or an error is not delayed.
     */
    public Mono<T> delayElement(Duration delay) {
        return new Mono<>(new Plan(
            Step.DELAY_ELEMENTS,
            plan,
            Check.duration("delayElement: delay", delay),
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
    public Mono<T> timeout(Duration duration) {
        return new Mono<>(new Plan(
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
    public Mono<T> timeout(Duration duration, Mono<? extends T> fallback) {
        return new Mono<>(new Plan(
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
    public Mono<T> retryWhen(Retry retry) {
        return new Mono<>(new Plan(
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
    public Mono<T> onErrorResume(
            Function<? super Throwable, ? extends Mono<? extends T>> fallback
    ) {
        return new Mono<>(new Plan(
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
    public Mono<T> onErrorResume(
            Predicate<? super Throwable> when,
            Function<? super Throwable, ? extends Mono<? extends T>> fallback
    ) {
        return new Mono<>(new Plan(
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
    public <E extends Throwable> Mono<T> onErrorResume(
            Class<E> when,
            Function<? super E, ? extends Mono<? extends T>> fallback
    ) {
        return new Mono<>(new Plan(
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
    public Mono<T> onErrorReturn(T value) {
        return new Mono<>(new Plan(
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
    public Mono<T> onErrorReturn(Predicate<? super Throwable> when, T value) {
        return new Mono<>(new Plan(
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
    public <E extends Throwable> Mono<T> onErrorReturn(Class<E> when, T value) {
        return new Mono<>(new Plan(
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
    public Mono<T> onErrorContinue(BiConsumer<? super Throwable, Object> handler) {
        return new Mono<>(new Plan(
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
    public Mono<T> onErrorContinue(
            Predicate<? super Throwable> when,
            BiConsumer<? super Throwable, Object> handler
    ) {
        return new Mono<>(new Plan(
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
    public <E extends Throwable> Mono<T> onErrorContinue(
            Class<E> when,
            BiConsumer<? super Throwable, Object> handler
    ) {
        return new Mono<>(new Plan(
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
    public Mono<T> subscribeOn(Scheduler scheduler) {
        return new Mono<>(new Plan(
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
     * Hands the outcome to {@code scheduler}, and runs what follows there. If the scheduler refuses,
     * the stream fails.
     */
    public Mono<T> publishOn(Scheduler scheduler) {
        return new Mono<>(new Plan(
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
     * Cancels upstream on {@code scheduler}, for a source whose clean-up blocks or belongs to one
     * thread.
     */
    public Mono<T> cancelOn(Scheduler scheduler) {
        return new Mono<>(new Plan(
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
     * Calls {@code producer} for each subscription with a sink, through which any thread may give the
     * outcome, then or later. The first outcome counts.
     */
    public static <T> Mono<T> create(Consumer<MonoSink<T>> producer) {
        return new Mono<>(new Plan(
            Step.EMITTER,
            null,
            -1,
            -1,
            Host.monoEmitter(Check.present("create: producer", producer)),
            null,
            null
        ));
    }

    /**
     * Like {@code cache}, and cancels upstream if every subscriber leaves before the outcome.
     */
    public Mono<T> share() {
        return new Mono<>(new Plan(
            Step.READER,
            null,
            1,
            0,
            Host.hub(
                new Plan(Step.CONNECTION, null, -1, -1, plan, null, null),
                Codes.HubKind.VALUE,
                1,
                -1
            ),
            null,
            null
        ));
    }

    /**
     * Shares one subscription, which the first subscriber starts, and keeps its value or its being
     * empty for {@code ttl}, or for ever. An error is not kept: the next subscriber tries again.
     */
    public Mono<T> cache() {
        return new Mono<>(new Plan(
            Step.READER,
            null,
            1,
            -1,
            Host.hub(
                new Plan(Step.CONNECTION, null, -1, -1, plan, null, null),
                Codes.HubKind.VALUE,
                1,
                -1
            ),
            null,
            null
        ));
    }

    /**
     * Shares one subscription, which the first subscriber starts, and keeps its value or its being
     * empty for {@code ttl}, or for ever. An error is not kept: the next subscriber tries again.
     */
    public Mono<T> cache(Duration ttl) {
        return new Mono<>(new Plan(
            Step.READER,
            null,
            1,
            -1,
            Host.hub(
                new Plan(Step.CONNECTION, null, -1, -1, plan, null, null),
                Codes.HubKind.VALUE,
                1,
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
    public Mono<T> doFinally(Consumer<SignalType> action) {
        return new Mono<>(new Plan(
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
    public Mono<T> log() {
        return new Mono<>(new Plan(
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
    public Mono<T> log(String category) {
        return new Mono<>(new Plan(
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
    public <R> Mono<R> transform(Function<? super Mono<T>, ? extends Mono<R>> transformer) {
        return new Mono<>(Check.publisher("transform: transformer", Check.present("transform: transformer", transformer).apply(this)));
    }

    /**
     * The same stream as a {@code Flux}.
     */
    public Flux<T> flux() {
        return new Flux<>(plan);
    }
}
