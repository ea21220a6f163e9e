import io.crossflux.*;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Flow;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Times each operator: Operators SIZE MILLISECONDS [NAME]. Prints {@code operator ns-per-element elements-emitted} lines. With
 * other imports it is Project Reactor's half.
 */
public final class Operators {
    private static final Duration LONG = Duration.ofMinutes(1);
    private static final Map<String, Function<Flux<Integer>, Flow.Publisher<?>>> ALL = new LinkedHashMap<>();
    private static long emitted;

    private Operators() {}

    private static void fill(int size) {
        ALL.put("map", s -> s.map(x -> x + 1));
        ALL.put("map_not_null", s -> s.mapNotNull(x -> x % 2 == 0 ? x : null));
        ALL.put("filter", s -> s.filter(x -> x % 2 == 0));
        ALL.put("filter_when", s -> s.filterWhen(x -> Mono.just(x % 2 == 0)));
        ALL.put("handle", s -> s.handle((x, sink) -> sink.next(x)));
        ALL.put("cast", s -> s.cast(Number.class));
        ALL.put("of_type", s -> s.ofType(Number.class));
        ALL.put("index", s -> s.index());
        ALL.put("scan", s -> s.scan((x, y) -> x ^ y));
        ALL.put("distinct", s -> s.distinct(x -> x % 100));
        ALL.put("distinct_until_changed", s -> s.distinctUntilChanged(x -> x / 4));
        ALL.put("take", s -> s.take(size - 1));
        ALL.put("take_while", s -> s.takeWhile(x -> x < size - 1));
        ALL.put("take_until", s -> s.takeUntil(x -> x == size - 1));
        ALL.put("take_until_other", s -> s.takeUntilOther(Mono.never()));
        ALL.put("take_last", s -> s.takeLast(100));
        ALL.put("skip", s -> s.skip(size / 2));
        ALL.put("skip_while", s -> s.skipWhile(x -> x < size / 2));
        ALL.put("skip_until_other", s -> s.skipUntilOther(Mono.just(0)));
        ALL.put("skip_last", s -> s.skipLast(100));
        ALL.put("element_at", s -> s.elementAt(size - 1));
        ALL.put("last", s -> s.last());
        ALL.put("ignore_elements", s -> s.ignoreElements());
        ALL.put("flat_map", s -> s.flatMap(x -> Flux.just(x, x)));
        ALL.put("flat_map_sequential", s -> s.flatMapSequential(x -> Flux.just(x, x)));
        ALL.put("flat_map_iterable", s -> s.flatMapIterable(x -> List.of(x, x)));
        ALL.put("concat_map", s -> s.concatMap(x -> Flux.just(x, x)));
        ALL.put("switch_map", s -> s.switchMap(x -> Flux.just(x, x)));
        ALL.put("expand", s -> s.expand(x -> Mono.empty()));
        ALL.put("expand_deep", s -> s.expandDeep(x -> Mono.empty()));
        ALL.put("concat_with", s -> s.concatWith(s));
        ALL.put("start_with", s -> s.startWith(0));
        ALL.put("switch_if_empty", s -> s.switchIfEmpty(s));
        ALL.put("merge", s -> Flux.merge(s, s));
        ALL.put("merge_sequential", s -> Flux.mergeSequential(s, s));
        ALL.put("merge_comparing", s -> Flux.mergeComparing(s, s));
        ALL.put("first_with_signal", s -> Flux.firstWithSignal(Flux.never(), s));
        ALL.put("zip_with", s -> s.zipWith(s));
        ALL.put("zip", s -> Flux.zip(s, s, s));
        ALL.put("zip_with_iterable", s -> s.zipWithIterable(() -> IntStream.range(0, size).iterator()));
        ALL.put("combine_latest", s -> Flux.combineLatest(Mono.just(0), s, Integer::sum));
        ALL.put("with_latest_from", s -> s.withLatestFrom(Mono.just(0), Integer::sum));
        ALL.put("join", s -> Flux.just(0).concatWith(Mono.never()).join(s, x -> Mono.never(), x -> Mono.just(0), Integer::sum).take(size - 1));
        ALL.put("sequence_equal", s -> Mono.sequenceEqual(s, s));
        ALL.put("reduce", s -> s.reduce((x, y) -> x ^ y));
        ALL.put("count", s -> s.count());
        ALL.put("all", s -> s.all(x -> x >= 0));
        ALL.put("collect", s -> s.collect(ArrayList::new, List::add));
        ALL.put("collect_list", s -> s.collectList());
        ALL.put("collect_map", s -> s.collectMap(x -> x % 100));
        ALL.put("sort", s -> s.sort(Comparator.reverseOrder()));
        ALL.put("buffer", s -> s.buffer(100));
        ALL.put("buffer_overlapping", s -> s.buffer(4, 1));
        ALL.put("buffer_timeout", s -> s.bufferTimeout(100, LONG));
        ALL.put("buffer_until", s -> s.bufferUntil(x -> x % 100 == 0));
        ALL.put("buffer_when", s -> s.bufferWhen(Flux.just(0).concatWith(Mono.never()), x -> Mono.never()));
        ALL.put("window", s -> s.window(100).flatMap(Flux::count));
        ALL.put("window_timeout", s -> s.windowTimeout(100, LONG).flatMap(window -> window));
        ALL.put("window_until", s -> s.windowUntil(x -> x % 100 == 99).flatMap(window -> window));
        ALL.put("group_by", s -> s.groupBy(x -> x % 10).flatMap(group -> group));
        ALL.put("delay_until", s -> s.delayUntil(x -> Mono.empty()));
        ALL.put("timeout", s -> s.timeout(LONG));
        ALL.put("sample", s -> s.sample(LONG));
        ALL.put("sample_first", s -> s.sampleFirst(LONG));
        ALL.put("sample_timeout", s -> s.sampleTimeout(x -> Mono.never()));
        ALL.put("timestamp", s -> s.timestamp());
        ALL.put("on_error_resume", s -> s.onErrorResume(error -> s));
        ALL.put("retry", s -> s.retry(1));
        ALL.put("retry_when", s -> s.retryWhen(Retry.max(1)));
        ALL.put("repeat", s -> Mono.just(0).repeat(size - 1));
        ALL.put("limit_rate", s -> s.limitRate(256));
        ALL.put("on_backpressure_buffer", s -> s.onBackpressureBuffer());
        ALL.put("on_backpressure_latest", s -> s.onBackpressureLatest());
        ALL.put("do_on_next", s -> s.doOnNext(x -> {}));
        ALL.put("do_on_each", s -> s.doOnEach(x -> {}));
        ALL.put("do_on_request", s -> s.doOnRequest(x -> {}));
        ALL.put("materialize", s -> s.materialize().dematerialize());
        ALL.put("switch_on_first", s -> s.switchOnFirst((signal, all) -> all));
        ALL.put("context_write", s -> s.contextWrite(Context.of(0, 0)));
        ALL.put("generate", s -> Flux.generate(sink -> sink.next(0)).take(size));
        ALL.put("create", s -> Flux.create(sink -> {
            IntStream.range(0, size).forEach(sink::next);
            sink.complete();
        }));
        ALL.put("parallel", s -> s.parallel(2).sequential());
        ALL.put("share", s -> s.share());
        ALL.put("cache", s -> s.cache());
    }

    private static double time(Function<Flux<Integer>, Flow.Publisher<?>> operator, List<Integer> data, long nanoseconds) {
        long start = System.nanoTime();
        long runs = 0;
        do {
            emitted = 0;
            Flux.from(operator.apply(Flux.fromIterable(data))).subscribe(value -> emitted++);
            runs++;
        } while (System.nanoTime() - start < nanoseconds);
        return (double) (System.nanoTime() - start) / runs / data.size();
    }

    public static void main(String[] arguments) {
        List<Integer> data = new ArrayList<>(IntStream.range(0, Integer.parseInt(arguments[0])).boxed().toList());
        long slice = Long.parseLong(arguments[1]) * 1_000_000 / 4;
        fill(data.size());
        // The first round makes it a busy process.
        ALL.values().forEach(operator -> time(operator, data, slice / 2));
        ALL.forEach((name, operator) -> {
            if (arguments.length < 3 || name.matches(arguments[2])) {
                double best = IntStream.range(0, 4).mapToDouble(round -> time(operator, data, slice)).min().orElseThrow();
                System.out.println(name + " " + best + " " + emitted);
            }
        });
    }
}
