import io.crossflux.Feed;
import io.crossflux.FeedOptions;
import io.crossflux.Flux;
import io.crossflux.SubscribeOptions;
import io.nats.client.Connection;
import io.nats.client.ConsumeOptions;
import io.nats.client.JetStream;
import io.nats.client.Nats;
import io.nats.client.api.AckPolicy;
import io.nats.client.api.ConsumerConfiguration;
import io.nats.client.api.StreamConfiguration;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.SubmissionPublisher;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Pipeline;
import redis.clients.jedis.StreamEntryID;
import redis.clients.jedis.params.XReadGroupParams;
import redis.clients.jedis.resps.StreamEntry;

/** The JVM's rows of feeds. run_feeds.py has the method. Each library subscribes, and gives what publishes one round. */
public final class FeedRows {
    private static final int DEPTH = 1000;
    private static String role;
    private static String store;
    private static List<String> values;

    private static Consumer<String> counter() {
        long[] seen = new long[2];
        return value -> {
            seen[1] += value.length();
            if (++seen[0] == values.size()) {
                System.out.println(seen[1]);
                seen[0] = seen[1] = 0;
            }
        };
    }

    private static Runnable inBatches(Consumer<List<String>> send) {
        return () -> IntStream.range(0, values.size() / DEPTH).forEach(batch -> send.accept(values.subList(batch * DEPTH, (batch + 1) * DEPTH)));
    }

    private static Runnable ours() {
        Feed<String> feed = Feed.open("rows", store, new FeedOptions().codec("text"));
        for (int number = 0; number < Map.of("both", 4, "subscribe", 1).getOrDefault(role, 0); number++) {
            feed.subscribe(counter(), SubscribeOptions.named("" + number).bufferSize(role.equals("both") ? 256 : DEPTH));
        }
        return () -> feed.publish(Flux.fromIterable(values)).block();
    }

    private static Runnable submissions() {
        // On two cores its default is a new thread for each task.
        SubmissionPublisher<String> publisher = new SubmissionPublisher<>(new ForkJoinPool(), 256);
        IntStream.range(0, 4).forEach(number -> publisher.consume(counter()));
        return () -> values.forEach(publisher::submit);
    }

    private static Runnable jedis() {
        Jedis client = new Jedis(URI.create(store), 0);
        if (role.equals("subscribe")) {
            client.xgroupCreate("rows", "0", StreamEntryID.XGROUP_LAST_ENTRY, true);
            new Thread(() -> {
                XReadGroupParams batch = XReadGroupParams.xReadGroupParams().count(DEPTH).block(0);
                for (Consumer<String> take = counter(); ; ) {
                    List<StreamEntry> entries = client.xreadGroup("0", "one", batch, Map.of("rows", StreamEntryID.XREADGROUP_UNDELIVERED_ENTRY)).get(0).getValue();
                    entries.forEach(entry -> take.accept(entry.getFields().get("v")));
                    client.xack("rows", "0", entries.stream().map(StreamEntry::getID).toArray(StreamEntryID[]::new));
                }
            }).start();
        }
        return inBatches(batch -> {
            try (Pipeline pipeline = client.pipelined()) {
                batch.forEach(value -> pipeline.xadd("rows", StreamEntryID.NEW_ENTRY, Map.of("v", value)));
            }
        });
    }

    private static Runnable jnats() throws Exception {
        Connection connection = Nats.connect(store);
        JetStream stream = connection.jetStream();
        if (role.equals("subscribe")) {
            Consumer<String> take = counter();
            connection.jetStreamManagement().addStream(StreamConfiguration.builder().name("rows").subjects("rows").build());
            connection.getStreamContext("rows")
                    .createOrUpdateConsumer(ConsumerConfiguration.builder().durable("0").ackPolicy(AckPolicy.All).maxAckPending(1_000_000).build())
                    .consume(ConsumeOptions.builder().batchSize(DEPTH).build(), message -> {
                        take.accept(new String(message.getData(), StandardCharsets.UTF_8));
                        if (message.metaData().streamSequence() % DEPTH == 0) {
                            message.ack();
                        }
                    });
        }
        return inBatches(batch -> batch.stream().map(value -> stream.publishAsync("rows", value.getBytes(StandardCharsets.UTF_8)))
                .toList().forEach(CompletableFuture::join));
    }

    public static void main(String[] arguments) throws Exception {
        role = arguments[1];
        store = arguments[2];
        values = IntStream.range(0, Integer.parseInt(arguments[3])).mapToObj(number -> "%0100d".formatted(number)).toList();
        Runnable publish = switch (arguments[0]) {
            case "crossflux" -> ours();
            case "jedis" -> jedis();
            case "jnats" -> jnats();
            default -> submissions();
        };
        System.out.println("ready");
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).lines().forEach(line -> publish.run());
    }
}
