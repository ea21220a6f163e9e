package bench;

import io.crossflux.Flux;
import io.crossflux.Mono;
import io.crossflux.Scheduler;
import io.crossflux.Schedulers;
import io.crossflux.Sinks;
import io.reactivex.rxjava3.core.Flowable;
import io.reactivex.rxjava3.core.Single;
import io.reactivex.rxjava3.processors.PublishProcessor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The rows that cross threads or subscriptions, written for each library in the same way. */
@State(Scope.Thread)
public class Crossings {
    static final List<String> ROWS = List.of("hop", "timeout", "multicast");
    private static final Duration WAIT = Duration.ofMillis(1);
    private static final Duration LIMIT = Duration.ofMinutes(1);
    private static final int CONCURRENCY = 10_000;
    private static final int SUBSCRIBERS = 4;

    @Param("hop") public String row;
    @Param("numbers") public String elements;
    @Param("1000") public int size;
    @Param("busy") public String process;

    private final Scheduler[] ours = {Schedulers.newSingle("producer"), Schedulers.newSingle("consumer")};
    private final reactor.core.scheduler.Scheduler[] reactors = {
        reactor.core.scheduler.Schedulers.newSingle("producer", true), reactor.core.scheduler.Schedulers.newSingle("consumer", true),
    };
    private final List<Object> data = new ArrayList<>();
    private List<Integer> results;
    private boolean numbers;
    private long expected;
    /** The consumer's thread writes the middle of this, so that it shares no cache line with what the producer reads. */
    private final long[] total = new long[32];

    @Setup
    public void setUp() {
        numbers = elements.equals("numbers");
        for (int index = 0; index < size; index++) {
            data.add(numbers ? (Object) (index & 0xffff) : new Rows.User(index, "user" + "x".repeat(index % 7)));
        }
        results = data.stream().map(this::first).map(this::second).toList();
        expected = results.stream().mapToLong(value -> value).sum() * (row.equals("multicast") ? SUBSCRIBERS : 1);
        if (process.equals("busy")) {
            Busy.run();
        }
        System.gc();
    }

    private Object first(Object value) {
        return numbers ? (Object) ((Integer) value + 1) : ((Rows.User) value).name();
    }

    private Integer second(Object value) {
        return numbers ? (Integer) value * 3 : ((String) value).length();
    }

    private void consume(Integer value) {
        total[16] += value;
    }

    private void check(CountDownLatch done) throws InterruptedException {
        if (!done.await(1, TimeUnit.MINUTES) || total[16] != expected) {
            throw new AssertionError("a wrong result");
        }
        total[16] = 0;
    }

    @Benchmark
    public void crossflux() throws InterruptedException {
        CountDownLatch done = new CountDownLatch(1);
        switch (row) {
            case "hop" -> Flux.fromIterable(data).map(this::first).subscribeOn(ours[0]).publishOn(ours[1]).map(this::second)
                    .subscribe(this::consume, null, done::countDown);
            case "timeout" -> Flux.fromIterable(data)
                    .flatMap(value -> Mono.delay(WAIT).map(tick -> second(first(value))).timeout(LIMIT), CONCURRENCY)
                    .subscribe(this::consume, null, done::countDown);
            default -> {
                Sinks.Many<Integer> sink = Sinks.many().multicast().onBackpressureBuffer();
                for (int count = 0; count < SUBSCRIBERS; count++) {
                    sink.asFlux().subscribe(this::consume, null, done::countDown);
                }
                results.forEach(sink::tryEmitNext);
                sink.tryEmitComplete();
            }
        }
        check(done);
    }

    @Benchmark
    public void reactor() throws InterruptedException {
        CountDownLatch done = new CountDownLatch(1);
        switch (row) {
            case "hop" -> reactor.core.publisher.Flux.fromIterable(data).map(this::first).subscribeOn(reactors[0])
                    .publishOn(reactors[1]).map(this::second).subscribe(this::consume, null, done::countDown);
            case "timeout" -> reactor.core.publisher.Flux.fromIterable(data)
                    .flatMap(value -> reactor.core.publisher.Mono.delay(WAIT).map(tick -> second(first(value))).timeout(LIMIT), CONCURRENCY)
                    .subscribe(this::consume, null, done::countDown);
            default -> {
                reactor.core.publisher.Sinks.Many<Integer> sink = reactor.core.publisher.Sinks.many().multicast().onBackpressureBuffer();
                for (int count = 0; count < SUBSCRIBERS; count++) {
                    sink.asFlux().subscribe(this::consume, null, done::countDown);
                }
                results.forEach(sink::tryEmitNext);
                sink.tryEmitComplete();
            }
        }
        check(done);
    }

    @Benchmark
    public void rxjava() throws InterruptedException {
        CountDownLatch done = new CountDownLatch(1);
        switch (row) {
            case "hop" -> Flowable.fromIterable(data).map(this::first).subscribeOn(io.reactivex.rxjava3.schedulers.Schedulers.single())
                    .observeOn(io.reactivex.rxjava3.schedulers.Schedulers.computation(), false, 256).map(this::second)
                    .subscribe(this::consume, Throwable::printStackTrace, done::countDown);
            case "timeout" -> Flowable.fromIterable(data)
                    .flatMapSingle(value -> Single.timer(1, TimeUnit.MILLISECONDS).map(tick -> second(first(value)))
                            .timeout(1, TimeUnit.MINUTES), false, CONCURRENCY)
                    .subscribe(this::consume, Throwable::printStackTrace, done::countDown);
            default -> {
                // This is how RxJava makes a processor safe from any thread, as the other two sinks are.
                var sink = PublishProcessor.<Integer>create().toSerialized();
                for (int count = 0; count < SUBSCRIBERS; count++) {
                    sink.subscribe(this::consume, Throwable::printStackTrace, done::countDown);
                }
                results.forEach(sink::onNext);
                sink.onComplete();
            }
        }
        check(done);
    }
}
