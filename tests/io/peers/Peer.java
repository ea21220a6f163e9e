import io.crossflux.Flux;
import io.crossflux.Mono;
import io.crossflux.io.ClientOptions;
import io.crossflux.io.ClientResponse;
import io.crossflux.io.Connection;
import io.crossflux.io.Cors;
import io.crossflux.io.Event;
import io.crossflux.io.Files;
import io.crossflux.io.HttpClient;
import io.crossflux.io.HttpServer;
import io.crossflux.io.HttpStatusException;
import io.crossflux.io.ListenOptions;
import io.crossflux.io.Request;
import io.crossflux.io.Response;
import io.crossflux.io.Server;
import io.crossflux.io.TcpClient;
import io.crossflux.io.TcpServer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/** The site that test_peers.py describes. */
public final class Peer {
    private record Got(Object got) {}

    private Peer() {}

    private static Mono<String> explain(Throwable error) {
        return error instanceof HttpStatusException refusal
                ? refusal.response().text().map(text -> "status " + refusal.status() + " " + text)
                : Mono.just("error " + error.getMessage());
    }

    private static Flux<String> dial(Connection connection) {
        return connection.send(Flux.just("pi", "ng\n".getBytes(StandardCharsets.UTF_8))).then(connection.closeOutbound()).thenMany(connection.lines());
    }

    public static void main(String[] arguments) {
        HttpClient client = new HttpClient(new ClientOptions().ca(Path.of(arguments[2])));
        AtomicLong made = new AtomicLong();
        AtomicLong cancels = new AtomicLong();
        Mono<byte[]> later = Mono.delay(Duration.ZERO).thenReturn("made".getBytes(StandardCharsets.UTF_8));
        HttpServer site = new HttpServer()
                .filter(new Cors().origins("https://app.example").filter())
                .filter((request, next) -> next.apply(request).map(response -> response.withHeaders(Map.of("x-seen", request.path()))))
                .get("/users/{id}", it -> String.join(" ", it.method(), it.params().get("id"), it.query().get("q"), it.headers().get("X-Name")))
                .post("/echo", Request::body)
                .post("/text", Request::text)
                .post("/json", it -> it.json().map(Got::new))
                .get("/later", it -> CompletableFuture.supplyAsync(() -> new Response(later, 201, Map.of("x-made", "later"))))
                .get("/nothing", it -> Mono.empty())
                .get("/fail", it -> {
                    throw new Exception("secret");
                })
                .get("/broken", it -> Flux.just("start").concatWith(Flux.error(new Exception("midway"))))
                .get("/endless", it -> Flux.just("x".repeat(10_000)).repeat().doOnNext(chunk -> made.incrementAndGet()).doOnCancel(cancels::incrementAndGet))
                .get("/never", it -> Mono.never().doOnCancel(cancels::incrementAndGet))
                .get("/counts", it -> made + " " + cancels)
                .get("/events", it -> Response.sse(Flux.just(new Event("one\ntwo", it.query().get("type"), "1"), "three")))
                .get("/header", it -> new Response("", 200, Map.of("x-value", it.query().get("value"))))
                .get("/fetch", it -> client.get(it.query().get("url")).flatMap(ClientResponse::text).onErrorResume(Peer::explain))
                .post("/relay", it -> client.post(it.query().get("url"), it.body()).map(ClientResponse::body))
                .get("/listen", it -> client.sse(it.query().get("url")).map(one -> one.event() + " " + one.id() + " " + one.data() + "|"))
                .get("/lines", it -> Files.lines(Path.of(it.query().get("path"))).map(line -> line + "|").onErrorResume(Peer::explain))
                .post("/save", it -> Files.write(Path.of(it.query().get("path")), it.body()).map(String::valueOf))
                .get("/dial", it -> TcpClient.connect("localhost", Integer.parseInt(it.query().get("port"))).flatMapMany(Peer::dial));
        List<Server> servers = List.of(
                site.listen(new ListenOptions().maxBodySize(100_000)),
                site.listen(new ListenOptions().cert(Path.of(arguments[0])).key(Path.of(arguments[1]))),
                TcpServer.listen(connection -> connection.send(connection.inbound()), 0));
        System.out.println(servers.get(0).port() + " " + servers.get(1).port() + " " + servers.get(2).port());
        Files.stdinLines().doOnNext(System.out::println).thenMany(Flux.fromIterable(servers)).flatMap(Server::close).blockLast();
    }
}
