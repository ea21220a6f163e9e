import io.crossflux.Disposable;
import io.crossflux.Flux;
import io.crossflux.Mono;
import io.crossflux.Schedulers;
import io.crossflux.Sinks;
import io.reactivex.rxjava3.core.Flowable;
import io.reactivex.rxjava3.processors.UnicastProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The JVM's side of run_probes.py. */
public final class Probes {
    private Probes() {}

    private static void check(boolean isRight) {
        if (!isRight) {
            throw new AssertionError("a wrong result");
        }
    }

    private static long resident(String field) throws IOException {
        List<String> status = Files.readAllLines(Path.of("/proc/self/status"));
        return 1024 * Long.parseLong(status.stream().filter(line -> line.startsWith(field)).findFirst().orElseThrow().split("\\s+")[1]);
    }

    private static double cold(String library, int size) {
        long start = System.nanoTime();
        check(size == switch (library) {
            case "crossflux" -> Flux.range(0, size).map(n -> n + 1).flatMap(Mono::just).take(size).count().block();
            case "reactor" -> reactor.core.publisher.Flux.range(0, size).map(n -> n + 1).flatMap(reactor.core.publisher.Mono::just).take(size).count().block();
            default -> Flowable.range(0, size).map(n -> n + 1).flatMap(Flowable::just).take(size).count().blockingGet();
        });
        return (System.nanoTime() - start) / 1e6;
    }

    private static Consumer<Long> openHop(String library, Consumer<Long> receive) {
        if (library.equals("crossflux")) {
            Sinks.Many<Long> sink = Sinks.many().unicast().onBackpressureBuffer();
            sink.asFlux().publishOn(Schedulers.single()).subscribe(receive);
            return sink::tryEmitNext;
        }
        if (library.equals("reactor")) {
            reactor.core.publisher.Sinks.Many<Long> sink = reactor.core.publisher.Sinks.many().unicast().onBackpressureBuffer();
            sink.asFlux().publishOn(reactor.core.scheduler.Schedulers.single()).subscribe(receive);
            return sink::tryEmitNext;
        }
        UnicastProcessor<Long> sink = UnicastProcessor.create();
        sink.observeOn(io.reactivex.rxjava3.schedulers.Schedulers.single()).subscribe(receive::accept);
        return sink::onNext;
    }

    /** Twenty times as many go first, for the JIT. */
    private static double hop(String library, int size) {
        long[] latencies = new long[21 * size];
        AtomicInteger received = new AtomicInteger();
        Consumer<Long> send = openHop(library, sent -> {
            latencies[received.get()] = System.nanoTime() - sent;
            received.incrementAndGet();
        });
        for (int count = 0; count < latencies.length; count++) {
            send.accept(System.nanoTime());
            do {
                LockSupport.parkNanos(count < 19 * size ? 0 : 200_000);
            } while (received.get() <= count);
        }
        Arrays.sort(latencies, 20 * size, latencies.length);
        return latencies[20 * size + size * 99 / 100] / 1e3;
    }

    private static long grind(long seed) {
        long state = seed;
        for (int round = 0; round < 20_000; round++) {
            state = (state ^ state >>> 31) * 0x7fb5d329728ea185L + 1;
        }
        return state;
    }

    private static double parallel(int size) {
        long expected = IntStream.range(0, size).mapToLong(Probes::grind).sum();
        double best = Double.MAX_VALUE;
        for (int round = 0; round < 3; round++) {
            long start = System.nanoTime();
            check(expected == Flux.range(0, size).parallel().runOn(Schedulers.parallel()).map(n -> grind(n)).sequential().reduce(Long::sum).block());
            best = Math.min(best, (System.nanoTime() - start) / 1e6);
        }
        return best;
    }

    private static long used() throws IOException {
        System.gc();
        return resident("VmRSS") - Runtime.getRuntime().freeMemory();
    }

    private static double idle(String row, int size) throws IOException {
        Sinks.Many<Long> sink = Sinks.many().multicast().onBackpressureBuffer();
        Flux<Long> source = row.equals("idle-never") ? Flux.never() : row.equals("idle-timer") ? Mono.delay(Duration.ofHours(1)).flux() : sink.asFlux();
        Flux<Long> stream = source.map(Math::abs);
        stream.subscribe().dispose();
        long before = used();
        List<Disposable> subscriptions = IntStream.range(0, size).mapToObj(count -> stream.subscribe()).toList();
        long after = used();
        subscriptions.forEach(Disposable::dispose);
        return (double) (after - before) / size;
    }

    private static double peak(int size) throws IOException {
        var pairs = Flux.range(0, size).flatMap(Mono::just).zipWith(Flux.range(0, size), Math::min).buffer(10);
        var groups = pairs.publishOn(Schedulers.single()).groupBy(batch -> batch.getFirst() / 10 % 100);
        check(groups.flatMap(group -> group.count()).reduce(Long::sum).block() == size / 10);
        return resident("VmHWM");
    }

    public static void main(String[] arguments) throws IOException {
        int size = Integer.parseInt(arguments[2]);
        System.out.println(switch (arguments[0]) {
            case "cold" -> cold(arguments[1], size);
            case "hop-p99" -> hop(arguments[1], size);
            case "parallel" -> parallel(size);
            case "peak" -> peak(size);
            default -> idle(arguments[0], size);
        });
    }
}
