package tck;

import io.crossflux.CircuitBreaker;
import io.crossflux.Context;
import io.crossflux.Feed;
import io.crossflux.FeedOptions;
import io.crossflux.Flux;
import io.crossflux.GroupedFlux;
import io.crossflux.Mono;
import io.crossflux.Retry;
import io.crossflux.Schedulers;
import io.crossflux.Sinks;
import io.crossflux.Timed;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Flow;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.reactivestreams.tck.flow.FlowPublisherVerification;

/** The publisher verification of one source or operator. */
public final class Publishers extends FlowPublisherVerification<Long> implements Main.Named {
    private static final long ANY = Long.MAX_VALUE - 1;
    /** For a stream that takes in all of its source, or keeps it. The TCK skips the rules that need more. */
    private static final long FEW = 1024;
    private static final Duration SHORT = Duration.ofNanos(1000);
    private static final Duration LONG = Duration.ofMinutes(5);

    private final String name;
    private final long most;
    private final LongFunction<Flow.Publisher<Long>> working;
    private final Supplier<Flow.Publisher<Long>> failing;

    private Publishers(String name, long most, LongFunction<Flow.Publisher<Long>> working, Supplier<Flow.Publisher<Long>> failing) {
        super(Main.environment());
        this.name = name;
        this.most = most;
        this.working = working;
        this.failing = failing;
    }

    @Override public String name() { return name; }
    @Override public boolean isShort() { return most < Integer.MAX_VALUE; }
    @Override public long maxElementsFromPublisher() { return most; }
    @Override public Flow.Publisher<Long> createFlowPublisher(long count) { return working.apply(count); }
    @Override public Flow.Publisher<Long> createFailedFlowPublisher() { return failing.get(); }

    private static Flux<Long> numbers(long count) {
        return Flux.fromIterable(() -> LongStream.range(0, count).iterator());
    }

    private static Flux<Long> failed() {
        return Flux.error(new IllegalStateException("failed on purpose"));
    }

    private static Feed<Long> newFeed() {
        return Feed.create(UUID.randomUUID().toString(), ":memory:", new FeedOptions().maxBytes(1 << 20));
    }

    /** A feed gives a subscriber only what comes after it, so each gets a feed of its own, which is filled until it has left. */
    private static Flow.Publisher<Long> feed(long count) {
        return subscriber -> {
            Feed<Long> feed = newFeed();
            feed.subscribe(subscriber);
            Flux<Long> values = numbers(count).takeWhile(n -> n % 1000 < 999 || !feed.info().subscriptions().isEmpty());
            feed.publish(values).then(Mono.defer(feed::complete)).subscribe();
        };
    }

    private static Publishers source(String name, long most, LongFunction<Flow.Publisher<Long>> make) {
        return new Publishers(name, most, make, Publishers::failed);
    }

    private static Publishers operator(String name, long most, UnaryOperator<Flux<Long>> apply) {
        return new Publishers(name, most, count -> apply.apply(numbers(count)), () -> apply.apply(failed()));
    }

    /** For an operator that would swallow the failure, or wait for demand before it. */
    private static Publishers rescuer(String name, UnaryOperator<Flux<Long>> apply) {
        return source(name, ANY, count -> apply.apply(numbers(count)));
    }

    private static Publishers mono(String name, Supplier<Mono<Long>> make) {
        return source(name, 1, count -> count == 0 ? Mono.empty() : make.get());
    }

    private static Flux<Long> created(long count) {
        return Flux.create(sink -> {
            AtomicLong next = new AtomicLong();
            if (count == 0) sink.complete();
            sink.onRequest(requested -> {
                for (long left = requested; left > 0 && !sink.isCancelled() && next.get() < count; left--) {
                    sink.next(next.getAndIncrement());
                }
                if (next.get() == count) sink.complete();
            });
        });
    }

    private static Flux<Long> generated(long count) {
        return Flux.generate(() -> 0L, (next, sink) -> {
            if (next < count) sink.next(next);
            if (next + 1 >= count) sink.complete();
            return next + 1;
        });
    }

    /** Each subscription gets a sink of its own, which a producer fills as there is room. */
    private static Publishers sink(String name, long most, Supplier<Sinks.Many<Long>> make) {
        return operator(name, most, source -> Flux.defer(() -> {
            Sinks.Many<Long> sink = make.get();
            var feeding = source.concatMap(sink::send).subscribe(null, sink::tryEmitError, sink::tryEmitComplete);
            return sink.asFlux().doFinally(how -> feeding.dispose());
        }));
    }

    private static Publishers shared(String name, long most, Function<Flux<Long>, Flux<Long>> share) {
        return operator(name, most, source -> Flux.defer(() -> share.apply(source)));
    }

    static List<Publishers> all() {
        List<Publishers> all = new ArrayList<>(List.of(
                source("just", FEW, count -> Flux.just(LongStream.range(0, count).boxed().toArray(Long[]::new))),
                source("fromIterable", ANY, Publishers::numbers),
                source("range", Integer.MAX_VALUE, count -> Flux.range(0, (int) count).map(Long::valueOf)),
                source("interval", ANY, count -> Flux.interval(SHORT).take(count)),
                source("create", ANY, Publishers::created),
                source("generate", ANY, Publishers::generated),
                operator("defer", ANY, source -> Flux.defer(() -> source)),
                operator("from", ANY, source -> Flux.from(source::subscribe)),
                sink("unicast", ANY, () -> Sinks.many().unicast().onBackpressureBuffer(16)),
                sink("multicast", ANY, () -> Sinks.many().multicast().onBackpressureBuffer(16)),
                sink("replay sink", FEW, () -> Sinks.many().replay().all()),

                operator("map, filter and doOnNext", ANY, source -> source.map(x -> x + 1).filter(x -> x > 0).doOnNext(x -> {})),
                operator("handle", ANY, source -> source.handle((x, sink) -> sink.next(x))),
                operator("a chain that is cut by a relay", ANY, source -> Stream.iterate(source, flux -> flux.take(ANY)).skip(60).findFirst().orElseThrow()),
                source("take", ANY, count -> numbers(Long.MAX_VALUE).take(count)),
                source("skip", ANY - 3, count -> numbers(count + 3).skip(3)),
                operator("flatMap", ANY, source -> source.flatMap(Mono::just)),
                operator("flatMap of one long publisher", ANY, source -> Flux.just(0).flatMap(x -> source.take(ANY))),
                rescuer("concatMap", source -> source.concatMap(Mono::just)),
                source("concatWith", ANY, count -> numbers(count / 2).concatWith(numbers(count - count / 2))),
                operator("zipWith", ANY, source -> source.zipWith(numbers(Long.MAX_VALUE), (x, y) -> x)),
                operator("switchIfEmpty", ANY, source -> Flux.<Long>empty().switchIfEmpty(source)),
                rescuer("delayElements", source -> source.delayElements(SHORT)),
                operator("timeout", ANY, source -> source.timeout(LONG)),
                operator("timeout's fallback", ANY, source -> Flux.<Long>never().timeout(SHORT, source)),
                operator("retryWhen", ANY, source -> source.retryWhen(Retry.from(signals -> signals.flatMap(signal -> failed())))),
                operator("onErrorResume", ANY, source -> failed().onErrorResume(error -> source)),
                operator("onErrorContinue", ANY, source -> source.onErrorContinue((error, x) -> {})),
                operator("doFinally", ANY, source -> source.doFinally(how -> {})),
                operator("metrics", ANY, source -> source.metrics()),
                operator("log", FEW, source -> source.log(Main.QUIET)),
                operator("subscribeOn", ANY, source -> source.subscribeOn(Schedulers.boundedElastic())),
                operator("publishOn", ANY, source -> source.publishOn(Schedulers.boundedElastic())),
                operator("cancelOn", ANY, source -> source.cancelOn(Schedulers.boundedElastic())),
                operator("a cut after a scheduler", ANY, source -> source.subscribeOn(Schedulers.boundedElastic()).timeout(LONG)),
                operator("parallel", ANY, source -> source.parallel(1).runOn(Schedulers.boundedElastic()).sequential()),
                operator("onBackpressureBuffer", FEW, Flux::onBackpressureBuffer),
                shared("share", ANY, Flux::share),
                shared("replay", ANY, source -> source.replay(16).refCount()),
                operator("cache", FEW, Flux::cache)));
        all.addAll(List.of(
                operator("flatMapSequential", ANY, source -> source.flatMapSequential(Mono::just)),
                operator("flatMapDelayError", ANY, source -> source.flatMapDelayError(Mono::just, 4, 4)),
                rescuer("concatMapDelayError", source -> source.concatMapDelayError(Mono::just)),
                operator("flatMapByKey", ANY, source -> source.flatMapByKey(x -> x % 3, Mono::just)),
                operator("switchMap", ANY, source -> Flux.just(0).switchMap(x -> source)),
                operator("exhaustMap", ANY, source -> Flux.just(0).exhaustMap(x -> source)),
                source("expand", ANY, count -> numbers(Math.min(count, 1)).expand(x -> x + 1 < count ? Mono.just(x + 1) : Mono.empty())),
                source("expandDeep", ANY, count -> numbers(count).expandDeep(x -> Mono.empty())),
                rescuer("firstWithSignal", source -> Flux.firstWithSignal(Flux.never(), source)),
                source("firstWithValue", ANY, count -> count == 0 ? Flux.empty() : Flux.firstWithValue(Flux.empty(), numbers(count))),
                source("mergeComparing", ANY, count -> Flux.mergeComparing(numbers(count / 2), numbers(count - count / 2))),
                operator("withLatestFrom", ANY, source -> source.withLatestFrom(Mono.just(0), (x, y) -> x)),
                operator("takeUntilOther", ANY, source -> source.takeUntilOther(Mono.never())),
                operator("skipUntilOther", ANY, source -> source.skipUntilOther(Mono.just(0))),
                source("takeLast", FEW, count -> numbers(count + 3).takeLast((int) count)),
                operator("limitRate", ANY, source -> source.limitRate(7)),
                source("buffer", ANY / 2, count -> numbers(count * 2).buffer(2).map(list -> list.get(0))),
                operator("bufferTimeout", ANY, source -> source.bufferTimeout(1, LONG).map(list -> list.get(0))),
                operator("buffer by a boundary", FEW, source -> source.buffer(Flux.never()).flatMapIterable(list -> list)),
                operator("window", ANY, source -> source.window(1).map(window -> 0L)),
                rescuer("a window", source -> source.window(5).concatMap(window -> window)),
                rescuer("windowTimeout", source -> source.windowTimeout(5, LONG).concatMap(window -> window)),
                rescuer("windowUntil", source -> source.windowUntil(x -> x % 3 == 0).concatMap(window -> window)),
                rescuer("windowWhen", source -> source.windowWhen(Flux.just(0).concatWith(Flux.never()), x -> Mono.never()).concatMap(window -> window)),
                source("groupBy", FEW, count -> numbers(count).groupBy(x -> x).map(GroupedFlux::key)),
                operator("a group", ANY, source -> source.groupBy(x -> 0).flatMap(group -> group)),
                operator("delaySequence", ANY, source -> source.delaySequence(SHORT)),
                operator("timeout by a publisher", ANY, source -> source.timeout(Mono.never(), x -> Mono.never())),
                operator("sampleTimeout", ANY, source -> source.sampleTimeout(x -> Mono.just(0))),
                operator("sampleFirst", 1, source -> source.sampleFirst(LONG)),
                operator("debounce", 1, source -> source.debounce(SHORT)),
                operator("sample", 1, source -> source.sample(LONG)),
                operator("throttle", ANY, source -> source.throttle(100, SHORT)),
                operator("timed", ANY, source -> source.timed().map(Timed::get)),
                operator("onBackpressureBuffer for a time", FEW, source -> source.onBackpressureBuffer(LONG, 2048, x -> {})),
                operator("retry", ANY, source -> source.retry(1)),
                source("repeat", ANY, count -> count == 0 ? Flux.empty() : Mono.just(0L).repeat(count - 1)),
                operator("repeatWhen", ANY, source -> source.repeatWhen(rounds -> rounds.takeWhile(round -> false))),
                operator("circuitBreaker", ANY, source -> source.transformDeferred(own -> own.circuitBreaker(new CircuitBreaker()))),
                operator("the doOn family", ANY, source -> source.doFirst(() -> {}).doOnSubscribe(x -> {}).doOnRequest(x -> {})
                        .doOnCancel(() -> {}).doOnEach(x -> {}).doOnTerminate(() -> {}).doAfterTerminate(() -> {})),
                operator("doOnDiscard", ANY, source -> source.limitRate(7).doOnDiscard(Long.class, x -> {})),
                operator("a context", ANY, source -> Flux.deferContextual(context -> source).contextWrite(Context.of(0, 0))),
                operator("publish with a function", ANY, source -> source.publish(shared -> shared))));
        Sinks.One<Long> one = Sinks.one();
        one.emitValue(0L);
        all.addAll(List.of(
                mono("Mono.just", () -> Mono.just(0L)),
                mono("Mono.fromCallable", () -> Mono.fromCallable(() -> 0L)),
                mono("Mono.delay", () -> Mono.delay(SHORT)),
                mono("Mono.create", () -> Mono.create(sink -> sink.success(0L))),
                mono("Mono.cache", () -> Mono.just(0L).cache()),
                mono("Sinks.one", one::asMono),
                mono("next", () -> numbers(9).next()),
                mono("single", () -> numbers(1).single()),
                mono("thenReturn", () -> numbers(9).ignoreElements().thenReturn(0L)),
                mono("Mono.zip", () -> Mono.zip(Mono.just(0L), Mono.just(1L), Long::sum)),
                mono("Mono.cache by outcome", () -> Mono.just(0L).cache(x -> LONG, error -> LONG, () -> LONG)),
                mono("count", () -> numbers(9).count()),
                mono("reduce", () -> numbers(9).reduce(Long::sum)),
                mono("collectList", () -> numbers(9).collectList().map(list -> list.get(0))),
                mono("defaultIfEmpty", () -> Mono.<Long>empty().defaultIfEmpty(0L))));
        all.add(new Publishers("Feed", ANY, Publishers::feed, () -> {
            Feed<Long> failed = newFeed();
            failed.error(new IllegalStateException("failed on purpose")).block();
            return failed;
        }));
        return all;
    }
}
