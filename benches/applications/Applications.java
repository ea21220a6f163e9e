import io.crossflux.Flux;
import io.crossflux.Mono;
import io.crossflux.io.Files;
import io.crossflux.io.HttpClient;
import io.crossflux.io.HttpServer;
import io.crossflux.io.Server;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import reactor.netty.DisposableServer;

/** The JVM's side of run_applications.py. */
public final class Applications {
    private static final List<String> SERVICES = List.of("account", "orders", "offers");
    private static final Duration LIMIT = Duration.ofSeconds(5);

    record Request(String page, int status, int taken) {
        static Request parse(String line) {
            String[] fields = line.split(" ");
            return new Request(fields[2], Integer.parseInt(fields[3]), Integer.parseInt(fields[4]));
        }
    }

    record Page(String name, long total) {
        Page add(Request request) {
            return new Page(name, total + request.taken);
        }

        static String slowest(List<Page> pages) {
            return pages.stream().sorted(Comparator.comparingLong(Page::total).reversed()).limit(5)
                    .map(page -> page.name + "=" + page.total).collect(Collectors.joining(" "));
        }
    }

    record Reading(String sensor, int value) {
        static Reading parse(String line) {
            String[] fields = line.split(",");
            return new Reading(fields[0], Integer.parseInt(fields[1]));
        }
    }

    record Totals(int count, long sum) {
        Totals add(Reading reading) {
            return new Totals(count + 1, sum + reading.value);
        }

        boolean isAlert() {
            return sum > 52L * count;
        }
    }

    private Applications() {}

    private static String ourLogs(Path path) {
        return Files.lines(path).map(Request::parse).filter(request -> request.status < 500).groupBy(Request::page)
                .flatMap(group -> group.reduce(new Page(group.key(), 0), Page::add)).collectList().map(Page::slowest).block();
    }

    private static String theirLogs(Path path) throws IOException {
        return reactor.core.publisher.Flux.fromStream(java.nio.file.Files.lines(path))
                .map(Request::parse).filter(request -> request.status < 500).groupBy(Request::page)
                .flatMap(group -> group.reduce(new Page(group.key(), 0), Page::add)).collectList().map(Page::slowest).block();
    }

    private static long ourWindows(Path path) {
        return Files.lines(path).map(Reading::parse).window(5000)
                .concatMap(window -> window.groupBy(Reading::sensor).flatMap(group -> group.reduce(new Totals(0, 0), Totals::add)))
                .filter(Totals::isAlert).count().block();
    }

    private static long theirWindows(Path path) throws IOException {
        return reactor.core.publisher.Flux.fromStream(java.nio.file.Files.lines(path)).map(Reading::parse).window(5000)
                .concatMap(window -> window.groupBy(Reading::sensor).flatMap(group -> group.reduce(new Totals(0, 0), Totals::add)))
                .filter(Totals::isAlert).count().block();
    }

    private static Mono<String> ask(HttpClient client, String backend, String service, String user) {
        return client.get(backend + "?service=" + service + "&user=" + user).flatMap(response -> response.text())
                .timeout(LIMIT).retry(1).map(answer -> service + "=" + answer);
    }

    private static void ourGateway(String backend) {
        HttpClient client = new HttpClient();
        Server server = new HttpServer().get("/users/{id}", request -> Flux.fromIterable(SERVICES)
                .flatMapSequential(service -> ask(client, backend, service, request.params().get("id")))
                .collectList().map(answers -> String.join(" ", answers))).listen(0);
        System.out.println(server.port());
        server.closed().block();
    }

    private static reactor.core.publisher.Mono<String> ask(reactor.netty.http.client.HttpClient client, String backend, String service, String user) {
        return client.get().uri(backend + "?service=" + service + "&user=" + user).responseSingle((response, body) -> body.asString())
                .timeout(LIMIT).retry(1).map(answer -> service + "=" + answer);
    }

    private static void theirGateway(String backend) {
        var client = reactor.netty.http.client.HttpClient.create();
        DisposableServer server = reactor.netty.http.server.HttpServer.create().host("127.0.0.1").port(0)
                .route(routes -> routes.get("/users/{id}", (request, response) -> response.sendString(reactor.core.publisher.Flux.fromIterable(SERVICES)
                        .flatMapSequential(service -> ask(client, backend, service, request.param("id")))
                        .collectList().map(answers -> String.join(" ", answers))))).bindNow();
        System.out.println(server.port());
        server.onDispose().block();
    }

    public static void main(String[] arguments) throws IOException {
        boolean ours = arguments[1].equals("crossflux");
        String given = arguments[2];
        switch (arguments[0]) {
            case "logs" -> System.out.println(ours ? ourLogs(Path.of(given)) : theirLogs(Path.of(given)));
            case "windows" -> System.out.println(ours ? ourWindows(Path.of(given)) : theirWindows(Path.of(given)));
            default -> {
                if (ours) {
                    ourGateway(given);
                } else {
                    theirGateway(given);
                }
            }
        }
    }
}
