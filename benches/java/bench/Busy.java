package bench;

import io.crossflux.Flux;
import io.reactivex.rxjava3.core.Flowable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Runs a dozen other pipelines through each library, as an application would have. */
final class Busy {
    static volatile Object sink;

    private Busy() {}

    static void run() {
        List<Object> numbers = new ArrayList<>(IntStream.range(0, 5_000).boxed().toList());
        List<Iterable<Object>> sources = List.of(numbers, List.copyOf(numbers), new ArrayDeque<>(numbers));
        List<Function<Object, Object>> mappers = List.of(x -> x, String::valueOf, x -> List.of(x), x -> x.hashCode() % 3);
        List<Predicate<Object>> tests = List.of(x -> x != sink, x -> !"".equals(x), x -> !(x instanceof Long));
        List<Consumer<Object>> consumers = List.of(x -> sink = null, x -> x.getClass(), x -> x.equals(x), x -> {});
        // RxJava has function types of its own, and one adapter would hide the variety from its call sites.
        List<io.reactivex.rxjava3.functions.Function<Object, Object>> rxMappers =
                List.of(x -> x, String::valueOf, x -> List.of(x), x -> x.hashCode() % 3);
        List<io.reactivex.rxjava3.functions.Predicate<Object>> rxTests =
                List.of(x -> x != sink, x -> !"".equals(x), x -> !(x instanceof Long));
        List<io.reactivex.rxjava3.functions.Consumer<Object>> rxConsumers =
                List.of(x -> sink = null, x -> x.getClass(), x -> x.equals(x), x -> {});
        String[] orders = {"mf", "fm", "mtf", "smp", "fpm", "tm", "mmf", "fft", "pfs", "mfm", "fmp", "msf"};
        for (int round = 0; round < 10; round++) {
            for (int index = 0; index < orders.length; index++) {
                var ours = Flux.<Object>fromIterable(sources.get(index % 3));
                var theirs = reactor.core.publisher.Flux.<Object>fromIterable(sources.get(index % 3));
                var rx = Flowable.<Object>fromIterable(sources.get(index % 3));
                int pick = index;
                for (char step : orders[index].toCharArray()) {
                    int four = ++pick % 4;
                    int three = pick % 3;
                    ours = step == 'm' ? ours.map(mappers.get(four)) : step == 'f' ? ours.filter(tests.get(three))
                            : step == 'p' ? ours.doOnNext(consumers.get(four)) : step == 't' ? ours.take(4_000) : ours.skip(3);
                    theirs = step == 'm' ? theirs.map(mappers.get(four)) : step == 'f' ? theirs.filter(tests.get(three))
                            : step == 'p' ? theirs.doOnNext(consumers.get(four)) : step == 't' ? theirs.take(4_000) : theirs.skip(3);
                    rx = step == 'm' ? rx.map(rxMappers.get(four)) : step == 'f' ? rx.filter(rxTests.get(three))
                            : step == 'p' ? rx.doOnNext(rxConsumers.get(four)) : step == 't' ? rx.take(4_000) : rx.skip(3);
                }
                ours.subscribe(consumers.get(index % 4));
                theirs.subscribe(consumers.get(index % 4));
                rx.subscribe(rxConsumers.get(index % 4));
            }
        }
    }
}
