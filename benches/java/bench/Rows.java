package bench;

import io.crossflux.Flux;
import io.reactivex.rxjava3.core.Flowable;
import io.reactivex.rxjava3.core.FlowableSubscriber;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Flow;
import java.util.function.LongConsumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.reactivestreams.Subscription;
import reactor.core.CoreSubscriber;

/** Each row, written for each library in the same way. {@link Main} sets the parameters. */
@State(Scope.Thread)
public class Rows {
    record User(int id, String name) {}

    @Param("chain") public String row;
    @Param("numbers") public String elements;
    @Param("1000") public int size;
    @Param("busy") public String process;

    private final List<Object> data = new ArrayList<>();
    private boolean numbers;
    private boolean guarded;
    private boolean metered;
    private int step;
    private long expected;
    private long total;
    private int endings;

    /** Requests through the subscriber interface that each library recommends for speed. */
    final class Paced implements Flow.Subscriber<Integer>, CoreSubscriber<Integer>, FlowableSubscriber<Integer> {
        private LongConsumer request;
        private int left = step;

        @Override
        public void onSubscribe(Flow.Subscription subscription) {
            (request = subscription::request).accept(step);
        }

        @Override
        public void onSubscribe(Subscription subscription) {
            (request = subscription::request).accept(step);
        }

        @Override
        public void onNext(Integer value) {
            consume(value);
            if (--left == 0) {
                request.accept(left = step);
            }
        }

        @Override
        public void onError(Throwable error) {
            throw new AssertionError(error);
        }

        @Override
        public void onComplete() {}
    }

    @Setup
    public void setUp() {
        numbers = elements.equals("numbers");
        guarded = row.equals("guarded");
        metered = row.equals("metered");
        step = row.startsWith("paced-") ? Integer.parseInt(row.substring(6)) : 0;
        for (int index = 0; index < size; index++) {
            data.add(numbers ? (Object) (index & 0xffff) : new User(index, "user" + "x".repeat(index % 7)));
        }
        expected = data.stream().map(this::first).filter(this::keep).mapToLong(this::second).sum();
        if (process.equals("busy")) {
            Busy.run();
        }
        System.gc();
    }

    private Object first(Object value) {
        return numbers ? (Object) ((Integer) value + 1) : ((User) value).name();
    }

    private boolean keep(Object value) {
        return ((numbers ? (Integer) value : ((String) value).length()) & 1) == 0;
    }

    private Integer second(Object value) {
        return numbers ? (Integer) value * 3 : ((String) value).length();
    }

    private void consume(Integer value) {
        total += value;
    }

    private void check() {
        if (total != expected || endings != (guarded ? 1 : 0)) {
            throw new AssertionError("a wrong result");
        }
        total = endings = 0;
    }

    @Benchmark
    public void crossflux() {
        var start = Flux.fromIterable(data).map(this::first);
        if (guarded) {
            start.onErrorResume(error -> Flux.empty()).filter(this::keep).take(size).map(this::second)
                    .doFinally(signal -> endings++).subscribe(this::consume);
        } else if (metered) {
            start.filter(this::keep).map(this::second).name("chain").metrics().subscribe(this::consume);
        } else if (step == 0) {
            start.filter(this::keep).map(this::second).subscribe(this::consume);
        } else {
            start.filter(this::keep).map(this::second).subscribe(new Paced());
        }
        check();
    }

    @Benchmark
    public void unmetered() {
        Flux.fromIterable(data).map(this::first).filter(this::keep).map(this::second).subscribe(this::consume);
        check();
    }

    @Benchmark
    public void reactor() {
        var start = reactor.core.publisher.Flux.fromIterable(data).map(this::first);
        if (guarded) {
            start.onErrorResume(error -> reactor.core.publisher.Flux.empty()).filter(this::keep).take(size).map(this::second)
                    .doFinally(signal -> endings++).subscribe(this::consume);
        } else if (step == 0) {
            start.filter(this::keep).map(this::second).subscribe(this::consume);
        } else {
            start.filter(this::keep).map(this::second).subscribe(new Paced());
        }
        check();
    }

    @Benchmark
    public void rxjava() {
        var start = Flowable.fromIterable(data).map(this::first);
        if (guarded) {
            start.onErrorResumeNext(error -> Flowable.empty()).filter(this::keep).take(size).map(this::second)
                    .doFinally(() -> endings++).subscribe(this::consume);
        } else if (step == 0) {
            start.filter(this::keep).map(this::second).subscribe(this::consume);
        } else {
            start.filter(this::keep).map(this::second).subscribe(new Paced());
        }
        check();
    }
}
