package bench;

import io.crossflux.Flux;
import io.crossflux.Mono;
import io.reactivex.rxjava3.core.Flowable;
import io.reactivex.rxjava3.core.Single;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.TearDown;

/** The rows that wait for futures, or are read as an {@code Iterable}. */
public class Waiting extends Data {
    static final Set<String> ROWS = Set.of("flat-async", "iterate");
    private static final int CONCURRENCY = 64;

    private final ExecutorService service = Executors.newSingleThreadExecutor();

    @TearDown
    public void tearDown() {
        service.shutdown();
    }

    private CompletableFuture<Integer> call(Object value) {
        return CompletableFuture.supplyAsync(() -> result(value), service);
    }

    private void read(Iterable<Integer> values) {
        for (Integer value : values) {
            consume(value);
        }
    }

    @Benchmark
    public void crossflux() {
        if (row.equals("iterate")) {
            read(Flux.fromIterable(data).map(this::result).toIterable());
        } else {
            Flux.fromIterable(data).flatMap(value -> Mono.fromFuture(call(value)), CONCURRENCY).doOnNext(this::consume).then().block();
        }
        check();
    }

    @Benchmark
    public void reactor() {
        if (row.equals("iterate")) {
            read(reactor.core.publisher.Flux.fromIterable(data).map(this::result).toIterable());
        } else {
            reactor.core.publisher.Flux.fromIterable(data).flatMap(value -> reactor.core.publisher.Mono.fromFuture(call(value)), CONCURRENCY)
                    .doOnNext(this::consume).then().block();
        }
        check();
    }

    @Benchmark
    public void rxjava() {
        if (row.equals("iterate")) {
            read(Flowable.fromIterable(data).map(this::result).blockingIterable());
        } else {
            Flowable.fromIterable(data).flatMapSingle(value -> Single.fromCompletionStage(call(value)), false, CONCURRENCY)
                    .doOnNext(this::consume).ignoreElements().blockingAwait();
        }
        check();
    }
}
