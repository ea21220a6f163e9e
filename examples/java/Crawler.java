import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.crossflux.Flux;
import io.crossflux.Mono;
import io.crossflux.Retry;
import io.crossflux.Schedulers;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Crawls a flaky server of its own into a file, with a rate limit, bounded concurrency, timeouts, retries and batches. */
public final class Crawler {
    private static final int PAGES = 20;
    private static final int CONCURRENCY = 4;
    private static final int BATCH = 8;
    private static final HttpClient CLIENT = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private Crawler() {}

    private static Mono<String> fetch(URI site, int page) {
        HttpRequest request = HttpRequest.newBuilder(site.resolve("/" + page)).build();
        // Given a supplier, each retry sends a new request. The timeout cancels the future, which closes its connection.
        return Mono.fromFuture(() -> CLIENT.sendAsync(request, HttpResponse.BodyHandlers.ofString()))
                .timeout(Duration.ofSeconds(1))
                .flatMap(response -> switch (response.statusCode()) {
                    case 200 -> Mono.just(response.body());
                    case 404 -> Mono.fromRunnable(() -> System.out.println("page " + page + " is missing"));
                    default -> Mono.<String>error(new IOException("status " + response.statusCode()));
                })
                .retryWhen(Retry.backoff(3, Duration.ofMillis(50)));
    }

    private static Mono<Integer> save(Path file, List<String> batch) {
        return Mono.fromCallable(() -> Files.write(file, batch, StandardOpenOption.APPEND))
                .subscribeOn(Schedulers.boundedElastic())
                .thenReturn(batch.size());
    }

    /** Saves the pages in the file that the one argument names. */
    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 1) {
            System.err.println("usage: Crawler FILE");
            System.exit(2);
        }
        Path file = Files.writeString(Path.of(arguments[0]), "");
        Set<Integer> seen = new HashSet<>();
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", exchange -> answer(exchange, seen));
        server.start();
        URI site = URI.create("http://127.0.0.1:" + server.getAddress().getPort());
        try {
            List<Integer> batches = Flux.range(1, PAGES)
                    .throttle(5, Duration.ofMillis(250))
                    .flatMap(page -> fetch(site, page), CONCURRENCY)
                    .buffer(BATCH)
                    .concatMap(batch -> save(file, batch))
                    .collectList()
                    .block();
            int saved = batches.stream().mapToInt(Integer::intValue).sum();
            System.out.println("saved " + saved + " of " + PAGES + " pages in " + batches.size() + " batches");
        } finally {
            server.stop(0);
        }
    }

    /** Page 13 is missing. The first time, every fifth page fails and page 7 gets no answer. */
    private static void answer(HttpExchange exchange, Set<Integer> seen) throws IOException {
        int page = Integer.parseInt(exchange.getRequestURI().getPath().substring(1));
        boolean first = seen.add(page);
        if (first && page == 7) {
            return;
        }
        int status = page == 13 ? 404 : first && page % 5 == 0 ? 503 : 200;
        byte[] body = (status == 200 ? "page " + page : "sorry").getBytes(StandardCharsets.UTF_8);
        try (exchange) {
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
