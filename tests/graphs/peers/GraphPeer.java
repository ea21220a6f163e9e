import io.crossflux.*;
import io.crossflux.io.HttpClient;
import io.crossflux.io.Server;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Flow;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs the cases of test_each_language.py, and prints a line for each. */
public final class GraphPeer {
    private GraphPeer() {}

    static Graph diamond(String name, Predicate<Integer> keep, List<Integer> sums) {
        return new Graph(name)
                .source("orders", Flux.range(1, 5000))
                .stage("priced", (Flux<Integer> o) -> o.map(n -> n * 2), "orders")
                .stage("scored", (Flux<Integer> o) -> o.filter(keep), "orders")
                .stage("joined", (Flux<Integer> p, Flux<Integer> s) -> p.zipWith(s, Integer::sum), "priced", "scored")
                .sink("ledger", (Integer sum) -> sums.add(sum), "joined");
    }

    static Graph numbers(int count) {
        return new Graph().source("numbers", Flux.range(0, count));
    }

    static void say(String name, Stream<?> words) {
        System.out.println(name + ": " + words.map(String::valueOf).collect(Collectors.joining(" ")).replace('\n', ';'));
    }

    static void sayFailure(String name, Runnable run) {
        try {
            run.run();
        } catch (RuntimeException error) {
            say(name, Stream.concat(Stream.of(error.getMessage()), Arrays.stream(error.getSuppressed())));
        }
    }

    static UnaryOperator<Integer> flaky(int failure) {
        AtomicBoolean hasFailed = new AtomicBoolean();
        return n -> {
            if (n == failure && !hasFailed.getAndSet(true)) {
                throw new IllegalStateException("flaky");
            }
            return n;
        };
    }

    public static void main(String[] arguments) {
        List<Integer> got = new ArrayList<>();
        Graph shop = diamond("shop", _ -> true, got);
        shop.run().block();
        say("diamond", Stream.concat(Stream.of(got.stream().mapToLong(n -> n).sum()), shop.stats().edges().stream().map(GraphStats.Edge::elements)));
        say("mermaid", Stream.of(shop.toMermaid()));
        sayFailure("stuck", () -> diamond("stuck", n -> n < 3, new ArrayList<>()).run().block());
        sayFailure("unread", () -> new Graph().source("a", Flux.empty()).run().block());

        got.clear();
        numbers(9)
                .route("thirds", (Integer n) -> List.of("none", "one", "two").get(n % 3), "numbers", List.of("none", "one"), new NodeOptions().otherwise("rest"))
                .stage("tens", (Flux<Integer> o) -> o.map(n -> n * 10), "none", new NodeOptions().workers(3))
                .merge("both", "tens", "one")
                .sink("kept", (Integer n) -> got.add(n), "both")
                .sink("left", _ -> {}, "rest")
                .run().block();
        say("route", got.stream().sorted());

        got.clear();
        UnaryOperator<Integer> stumble = flaky(1), write = flaky(3), fail = flaky(3);
        NodeOptions once = new NodeOptions().restart(Retry.max(1));
        numbers(5).stage("skips", (Flux<Integer> o) -> o.map(stumble), "numbers", once).sink("retries", (Integer n) -> got.add(write.apply(n)), "skips", once).run().block();
        say("restart", got.stream());
        sayFailure("failure", () -> numbers(5).sink("writer", (Integer n) -> fail.apply(n), "numbers").run().block());

        got.clear();
        numbers(1_000_000_000).sink("two", new BaseSubscriber<Integer>() {
            @Override
            protected void hookOnSubscribe(Flow.Subscription subscription) {
                request(2);
            }

            @Override
            protected void hookOnNext(Integer n) {
                if (got.add(n) && got.size() == 2) {
                    cancel();
                }
            }
        }, "numbers").run().block();
        say("subscriber", got.stream());

        got.clear();
        Graph endless = numbers(1_000_000_000);
        endless.sink("all", (Integer n) -> {
            if (got.add(n) && n == 1000) {
                endless.stop();
            }
        }, "numbers");
        endless.sinkAsync("deaf", (Integer n) -> n == 0 ? Mono.delay(Duration.ofMillis(10)) : Mono.empty(), "numbers", new NodeOptions().buffer(4).drop()).run().block();
        GraphStats.Edge kept = endless.stats().edges().get(0), deaf = endless.stats().edges().get(1);
        boolean isWhole = got.equals(IntStream.range(0, got.size()).boxed().toList());
        say("stop", Stream.of(isWhole && kept.elements() == got.size() && deaf.elements() + deaf.dropped() == got.size() ? 1 : 0));

        try (Feed<Long> given = Feed.open("in", arguments[0]); Feed<Long> made = Feed.open("out", arguments[0])) {
            new Graph("relay").source("in", given).stage("same", (Flux<Long> o) -> o.filter(n -> n != 0), "in").sink("out", made, "same").run().block();
            sayFailure("unsafe", new Graph().source("in", given).stage("sums", (Flux<Long> o) -> o.scan(Math::max), "in").sink("out", made, "sums")::check);
        }

        Flux<?> named = Flux.range(0, 10).scan(Math::max).zipWith(Flux.range(5, 20)).name("pairs").take(7).metrics();
        say("describe", Stream.of(named.describe()));
        named.blockLast();
        Server server = Metrics.serve(0);
        String page = new HttpClient().get("http://127.0.0.1:" + server.port() + "/metrics").flatMap(it -> it.text()).block();
        if (!page.contains("crossflux_stream_elements_total{name=\"pairs\"} 7") || Metrics.snapshot().streams().getFirst().elements() != 7) {
            throw new AssertionError(page);
        }
        server.close().block();
        say("prometheus", Stream.of(Metrics.prometheus()));
    }
}
