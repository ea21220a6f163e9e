package io.crossflux.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.crossflux.Flux;
import io.crossflux.test.StepVerifier;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** I/O beside the JDK's own client and server. tests/io holds what every language shares. */
class IoTest {
    private record Order(long id, float share, TimeUnit unit, int[] parts) {}

    @Test
    void theJdksClientReadsWhatAHandlerStreams() throws Exception {
        Server server = new HttpServer().post("/", request -> request.lines().map(List::of)).listen(0);
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port())).POST(HttpRequest.BodyPublishers.ofString("a\r\n\u00e9")).build();
        assertEquals("[\"a\"]\n[\"\u00e9\"]\n", java.net.http.HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()).body());
        server.close().block();
    }

    @Test
    void theClientStreamsToTheJdksServerAndAStatusIsAnError() throws IOException {
        var server = com.sun.net.httpserver.HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                exchange.getResponseHeaders().put("X-Seen", exchange.getRequestHeaders().get("x-sent"));
                exchange.sendResponseHeaders(418, 0);
                exchange.getRequestBody().transferTo(exchange.getResponseBody());
            }
        });
        server.start();
        Flux<?> body = Flux.just("x", ByteBuffer.wrap("-y".getBytes(StandardCharsets.UTF_8)).position(1));
        RequestOptions options = new RequestOptions().header("x-sent", "a").header("x-sent", "b");
        var sending = new HttpClient().request("PUT", "http://127.0.0.1:" + server.getAddress().getPort(), body, options);
        ClientResponse response = assertThrows(HttpStatusException.class, sending::block).response();
        assertEquals(List.of(418, "xy", "a, b"), List.of(response.status(), response.text().block(), response.headers().get("X-SEEN")));
        server.stop(0);
    }

    @Test
    void jsonIsJavasOwnTypes() {
        Order order = new Order(Long.MAX_VALUE, 0.1f, TimeUnit.DAYS, new int[] {1});
        assertEquals("{\"id\":9223372036854775807,\"share\":0.1,\"unit\":\"DAYS\",\"parts\":[1]}", Json.write(order));
        assertEquals(Map.of("a", Arrays.asList(1L, 2.5, true, null, "\ud83d\ude00")), Json.parse("{\"a\": [1, 2.5, true, null, \"\ud83d\ude00\"]}"));
        List<Object> circle = new ArrayList<>();
        circle.add(circle);
        for (Object unfit : new Object[] {circle, new Object(), Double.NaN}) {
            assertThrows(IllegalArgumentException.class, () -> Json.write(unfit));
        }
    }

    @Test
    void failuresAreTheJdksUsualExceptions(@TempDir Path folder) {
        Path path = folder.resolve("file");
        IOException own = new IOException();
        StepVerifier.create(Files.write(path, Flux.error(own))).verifyErrorMatches(error -> error == own);
        StepVerifier.create(Files.write(path, Flux.just(1))).verifyError(IllegalArgumentException.class);
        StepVerifier.create(Files.lines(path)).verifyError(NoSuchFileException.class);
        assertThrows(IllegalArgumentException.class, () -> new HttpServer().listen(-1));
        Server server = new HttpServer().listen(0);
        assertThrows(UncheckedIOException.class, () -> new HttpServer().listen(server.port()));
        server.close().block();
    }

    @Test
    void aPathOfAnotherFileSystemIsRefused() {
        Path foreign = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("name");
        assertThrows(IllegalArgumentException.class, () -> Files.write(foreign, Flux.just("a")));
    }

    @Test
    void aHeaderIsReplacedInAnyCase() {
        Response response = new Response("", 200, Map.of("X-Name", "old"));
        assertEquals(Map.of("x-name", "new"), response.withHeaders(Map.of("x-name", "new")).headers());
    }
}
