package io.crossflux;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Flow;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** Eight producers, random requests and random cancels, through the JVM's own mailbox and inlets. */
class StressTest {
    private static final int PRODUCERS = 8;
    private static final int EACH = 200;
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private record Token(int producer, int number) {}

    private static final class Checker implements Flow.Subscriber<Token> {
        final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
        final AtomicLong requested = new AtomicLong();
        final AtomicLong received = new AtomicLong();
        final AtomicBoolean inside = new AtomicBoolean();
        final int[] next = new int[PRODUCERS];
        final List<String> faults;
        final Random random;
        volatile boolean ended;

        Checker(List<String> faults, long seed) {
            this.faults = faults;
            random = new Random(seed);
        }

        void require(boolean holds, String fault) {
            if (!holds) faults.add(fault);
        }

        void request(long count) {
            requested.addAndGet(count);
            subscription.join().request(count);
        }

        @Override public void onSubscribe(Flow.Subscription given) { subscription.complete(given); }

        @Override
        public void onNext(Token token) {
            require(!inside.getAndSet(true) && !ended, "a signal during another, or after the end");
            require(received.getAndIncrement() < requested.get(), "past demand");
            require(token.number == next[token.producer]++, "a gap, a repeat or a swap");
            if (random.nextInt(10) == 0) request(1 + random.nextInt(3));
            inside.set(false);
        }

        @Override
        public void onError(Throwable error) {
            faults.add(error.toString());
            ended = true;
        }

        @Override
        public void onComplete() {
            require(!inside.get() && !ended && received.get() == PRODUCERS * EACH, "an early or a second end");
            ended = true;
        }

        void consume() {
            long cancelAt = random.nextBoolean() ? random.nextInt(PRODUCERS * EACH) : Long.MAX_VALUE;
            int most = List.of(1, 8, 500).get(random.nextInt(3));
            eventually(() -> {
                if (requested.get() - received.get() < most) request(1 + random.nextInt(most));
                return ended || received.get() >= cancelAt;
            });
            subscription.join().cancel();
        }
    }

    private static void eventually(BooleanSupplier holds) {
        for (long start = System.nanoTime(); !holds.getAsBoolean(); Thread.yield()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) fail("it stalled");
        }
    }

    private static Flux<Token> stage(Flux<Token> flux, Random random) {
        Scheduler scheduler = List.of(Schedulers.immediate(), Schedulers.single(), Schedulers.parallel(), Schedulers.boundedElastic())
                .get(random.nextInt(4));
        return switch (random.nextInt(9)) {
            case 0, 1 -> flux.publishOn(scheduler, 1 + random.nextInt(300));
            case 2 -> flux.subscribeOn(scheduler);
            case 3 -> flux.cancelOn(scheduler);
            case 4 -> flux.concatMap(token -> Mono.just(token).subscribeOn(scheduler));
            case 5 -> flux.concatMap(Mono::just);
            case 6 -> flux.timeout(PATIENCE);
            case 7 -> flux.onBackpressureBuffer();
            default -> flux.share();
        };
    }

    private static void round(Random random, ExecutorService threads) {
        int kind = random.nextInt(3);
        int size = 1 + random.nextInt(64);
        Sinks.Many<Token> sink = switch (kind) {
            case 0 -> Sinks.many().unicast().onBackpressureBuffer(size);
            case 1 -> Sinks.many().multicast().onBackpressureBuffer(size);
            default -> Sinks.many().replay().all();
        };
        List<String> faults = new CopyOnWriteArrayList<>();
        List<Checker> checkers = new ArrayList<>();
        while (checkers.size() < (kind == 0 ? 1 : 3)) {
            Flux<Token> flux = sink.asFlux();
            for (int stages = random.nextInt(4); stages > 0; stages--) flux = stage(flux, random);
            checkers.add(new Checker(faults, random.nextLong()));
            flux.subscribe(checkers.get(checkers.size() - 1));
        }
        eventually(() -> sink.currentSubscriberCount() == checkers.size());
        List<CompletableFuture<?>> consumers = new ArrayList<>();
        checkers.forEach(checker -> consumers.add(CompletableFuture.runAsync(checker::consume, threads)));
        boolean sends = kind == 0 && random.nextBoolean();
        List<CompletableFuture<?>> producers = new ArrayList<>();
        for (int count = 0; count < PRODUCERS; count++) {
            int producer = count;
            producers.add(CompletableFuture.runAsync(() -> {
                for (int number = 0; number < EACH; number++) {
                    Token token = new Token(producer, number);
                    if (sends) sink.send(token).onErrorResume(error -> Mono.empty()).timeout(PATIENCE).block();
                    else eventually(() -> sink.tryEmitNext(token).isSuccess() || sink.currentSubscriberCount() == 0);
                }
            }, threads));
        }
        producers.forEach(CompletableFuture::join);
        sink.tryEmitComplete();
        consumers.forEach(CompletableFuture::join);
        assertEquals(List.of(), faults);
    }

    @Test
    void signalsAreSerialOrderedAndWithinDemand() {
        ExecutorService threads = Executors.newCachedThreadPool();
        int seed = 0;
        try {
            for (; seed < Integer.getInteger("rounds", 200); seed++) round(new Random(seed * 7919L), threads);
        } catch (RuntimeException | AssertionError error) {
            fail("seed " + seed, error);
        } finally {
            threads.shutdown();
        }
    }
}
