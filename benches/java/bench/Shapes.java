package bench;

import io.crossflux.Flux;
import io.crossflux.Mono;
import io.reactivex.rxjava3.core.Flowable;
import io.reactivex.rxjava3.core.Single;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;

/** The rows that flatten, pair, batch or split a stream, and the one of very short streams. */
public class Shapes extends Data {
    static final Set<String> ROWS = Set.of("flat-scalar", "flat-range", "zip", "buffer", "group", "short");
    private static final int RANGE = 1000;
    private static final int BATCH = 100;
    private static final int KEYS = 100;

    private List<Integer> positions;
    private List<Integer> starts;

    @Override
    void prepare() {
        positions = IntStream.range(0, size).boxed().toList();
        starts = positions.stream().filter(at -> at % RANGE == 0).toList();
    }

    private Integer resultAt(Integer at) {
        return result(data.get(at));
    }

    private Integer mean(Object one, Object other) {
        return (result(one) + result(other)) / 2;
    }

    private static Integer sum(List<Integer> batch) {
        int sum = 0;
        for (Integer value : batch) {
            sum += value;
        }
        return sum;
    }

    private int length(int start) {
        return Math.min(RANGE, size - start);
    }

    @Benchmark
    public void crossflux() {
        switch (row) {
            case "flat-scalar" -> Flux.fromIterable(data).flatMap(Mono::just).map(this::result).subscribe(this::consume);
            case "flat-range" -> Flux.fromIterable(starts).flatMap(at -> Flux.range(at, length(at))).map(this::resultAt).subscribe(this::consume);
            case "zip" -> Flux.fromIterable(data).zipWith(Flux.fromIterable(data), this::mean).subscribe(this::consume);
            case "buffer" -> Flux.fromIterable(data).map(this::result).buffer(BATCH).map(Shapes::sum).subscribe(this::consume);
            case "group" -> Flux.fromIterable(positions).groupBy(at -> at % KEYS).flatMap(group -> group.count()).subscribe(this::consume);
            default -> {
                for (Object value : data) {
                    Mono.just(value).map(this::result).subscribe(this::consume);
                }
            }
        }
        check();
    }

    @Benchmark
    public void reactor() {
        switch (row) {
            case "flat-scalar" -> reactor.core.publisher.Flux.fromIterable(data).flatMap(reactor.core.publisher.Mono::just).map(this::result).subscribe(this::consume);
            case "flat-range" -> reactor.core.publisher.Flux.fromIterable(starts).flatMap(at -> reactor.core.publisher.Flux.range(at, length(at))).map(this::resultAt).subscribe(this::consume);
            case "zip" -> reactor.core.publisher.Flux.fromIterable(data).zipWith(reactor.core.publisher.Flux.fromIterable(data), this::mean).subscribe(this::consume);
            case "buffer" -> reactor.core.publisher.Flux.fromIterable(data).map(this::result).buffer(BATCH).map(Shapes::sum).subscribe(this::consume);
            case "group" -> reactor.core.publisher.Flux.fromIterable(positions).groupBy(at -> at % KEYS).flatMap(group -> group.count()).subscribe(this::consume);
            default -> {
                for (Object value : data) {
                    reactor.core.publisher.Mono.just(value).map(this::result).subscribe(this::consume);
                }
            }
        }
        check();
    }

    @Benchmark
    public void rxjava() {
        switch (row) {
            case "flat-scalar" -> Flowable.fromIterable(data).flatMap(Flowable::just).map(this::result).subscribe(this::consume);
            case "flat-range" -> Flowable.fromIterable(starts).flatMap(at -> Flowable.range(at, length(at))).map(this::resultAt).subscribe(this::consume);
            case "zip" -> Flowable.fromIterable(data).zipWith(Flowable.fromIterable(data), this::mean).subscribe(this::consume);
            case "buffer" -> Flowable.fromIterable(data).map(this::result).buffer(BATCH).map(Shapes::sum).subscribe(this::consume);
            case "group" -> Flowable.fromIterable(positions).groupBy(at -> at % KEYS).flatMapSingle(group -> group.count()).subscribe(this::consume);
            default -> {
                for (Object value : data) {
                    Single.just(value).map(this::result).subscribe(this::consume);
                }
            }
        }
        check();
    }
}
