package shop;

import io.crossflux.Flux;
import io.crossflux.Hooks;
import io.crossflux.Mono;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.MDC;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** A Spring Boot application with no set-up for our types. It calls itself, and prints the answers. */
@SpringBootApplication
@RestController
public class WebShop {
    public record Item(long id) {}

    private static final AtomicLong MADE = new AtomicLong();
    private static final CountDownLatch CANCELLED = new CountDownLatch(1);

    @GetMapping("/one")
    Mono<Item> one() {
        return Mono.delay(Duration.ofMillis(1)).map(Item::new);
    }

    @GetMapping("/many")
    Flux<Item> many() {
        return Flux.just(1L, 2L).map(Item::new);
    }

    @PostMapping("/total")
    Mono<Long> total(@RequestBody Flux<Item> items) {
        return items.reduce(0L, (total, item) -> total + item.id());
    }

    @GetMapping(path = "/endless", produces = "text/event-stream")
    Flux<String> endless() {
        return Flux.range(0, Integer.MAX_VALUE).map(number -> "x".repeat(10_000)).doOnNext(text -> MADE.incrementAndGet()).doOnCancel(CANCELLED::countDown);
    }

    public static void main(String[] arguments) throws Exception {
        String[] settings = {"--server.address=127.0.0.1", "--server.port=0", "--logging.level.root=off", "--spring.main.banner-mode=off", "--server.shutdown=immediate"};
        try (var application = SpringApplication.run(WebShop.class, settings)) {
            URI base = URI.create("http://127.0.0.1:" + application.getEnvironment().getProperty("local.server.port"));
            HttpClient client = HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).version(HttpClient.Version.HTTP_1_1).build();
            for (String path : new String[] {"/one", "/many"}) {
                System.out.println(client.send(HttpRequest.newBuilder(base.resolve(path)).build(), BodyHandlers.ofString()).body());
            }
            var post = HttpRequest.newBuilder(base.resolve("/total")).header("Content-Type", "application/json");
            System.out.println(client.send(post.POST(HttpRequest.BodyPublishers.ofString("[{\"id\":3},{\"id\":4}]")).build(), BodyHandlers.ofString()).body());
            try (InputStream events = client.send(HttpRequest.newBuilder(base.resolve("/endless")).build(), BodyHandlers.ofInputStream()).body()) {
                System.out.println(new String(events.readNBytes(7)));
            }
            CANCELLED.await();
            System.out.println("paced: " + (MADE.get() < 20_000));
        }
        Hooks.propagate(MDC::getCopyOfContextMap, MDC::setContextMap);
        MDC.put("user", "ada");
        System.out.println(Mono.delay(Duration.ofMillis(1)).map(tick -> MDC.get("user")).block());
    }
}
