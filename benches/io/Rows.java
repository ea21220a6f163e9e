import io.crossflux.Flux;
import io.crossflux.io.Files;
import io.crossflux.io.HttpServer;
import io.crossflux.io.Response;
import io.crossflux.io.Server;
import io.reactivex.rxjava3.core.Flowable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Queue;
import java.util.function.Supplier;
import reactor.netty.DisposableServer;

/** The JVM's side of run_io.py. */
public final class Rows {
    private Rows() {}

    private static long countErrors(String library, Path path) throws IOException {
        return switch (library) {
            case "crossflux" -> Files.lines(path).filter(line -> line.contains("ERROR")).count().block();
            case "reactor" -> reactor.core.publisher.Flux.fromStream(java.nio.file.Files.lines(path)).filter(line -> line.contains("ERROR")).count().block();
            default -> Flowable.fromStream(java.nio.file.Files.lines(path)).filter(line -> line.contains("ERROR")).count().blockingGet();
        };
    }

    /** Gives each of so many clients the same stream, and then makes another. */
    private static <T> Supplier<T> inRounds(int clients, Supplier<T> make) {
        Queue<T> waiting = new ArrayDeque<>();
        return () -> {
            synchronized (waiting) {
                if (waiting.isEmpty()) {
                    waiting.addAll(Collections.nCopies(clients, make.get()));
                }
                return waiting.poll();
            }
        };
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments[0].equals("lines")) {
            for (int round = 0; round < 6; round++) {
                long start = System.nanoTime();
                System.out.println(countErrors(arguments[1], Path.of(arguments[2])) + " " + (System.nanoTime() - start) / 1e9);
            }
            return;
        }
        int clients = Integer.parseInt(arguments[2]);
        int events = Integer.parseInt(arguments[3]);
        if (arguments[1].equals("crossflux")) {
            var shared = inRounds(clients, () -> Flux.range(0, events).map(n -> "event " + n).publish().autoConnect(clients));
            Server server = new HttpServer().get("/", request -> "hello").get("/events", request -> Response.sse(shared.get())).listen(0);
            System.out.println(server.port());
            server.closed().block();
        } else {
            var shared = inRounds(clients, () -> reactor.core.publisher.Flux.range(0, events).map(n -> "data: event " + n + "\n\n").publish().autoConnect(clients));
            DisposableServer server = reactor.netty.http.server.HttpServer.create().host("127.0.0.1").port(0).route(routes -> routes
                    .get("/", (request, response) -> response.header("content-type", "text/plain").sendString(reactor.core.publisher.Mono.just("hello")))
                    .get("/events", (request, response) -> response.sse().sendString(shared.get()))).bindNow();
            System.out.println(server.port());
            server.onDispose().block();
        }
    }
}
