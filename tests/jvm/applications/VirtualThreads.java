import io.crossflux.Flux;
import io.crossflux.Mono;
import io.crossflux.Schedulers;
import io.crossflux.Sinks;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/** It runs on one carrier, so it ends only if no wait pins that. */
public class VirtualThreads {
    public static void main(String[] arguments) throws Exception {
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            Sinks.One<Integer> answer = Sinks.one();
            List<Callable<Integer>> waits = List.of(() -> answer.asMono().block(), () -> answer.asMono().flux().toIterable().iterator().next());
            List<Future<Integer>> waiting = IntStream.range(0, 200).mapToObj(at -> threads.submit(waits.get(at % 2))).toList();
            while (answer.currentSubscriberCount() < waiting.size()) {
                Thread.yield();
            }
            threads.submit(() -> answer.tryEmitValue(1));
            System.out.println(waiting.stream().mapToInt(future -> Flux.just(future).flatMap(VirtualThreads::result).blockLast()).sum());

            CountDownLatch together = new CountDownLatch(50);
            var scheduler = Schedulers.fromExecutor(threads);
            System.out.println(Flux.range(0, 50).flatMap(at -> Mono.fromCallable(() -> {
                together.countDown();
                together.await();
                return Thread.currentThread().isVirtual();
            }).subscribeOn(scheduler)).all(isVirtual -> isVirtual).block());
        }
    }

    private static Mono<Integer> result(Future<Integer> future) {
        return Mono.fromCallable(future::get);
    }
}
