import io.crossflux.Feed;
import io.crossflux.FeedException;
import io.crossflux.FeedInfo;
import io.crossflux.FeedOptions;
import io.crossflux.Flux;
import io.crossflux.SubscribeOptions;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The peer that test_languages.py describes. */
public final class FeedPeer {
    private static void say(Object... words) {
        System.out.print(Stream.of(words).map(String::valueOf).collect(Collectors.joining(" ", "", "\n")));
    }

    private static void refusal(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException error) {
            say(error instanceof FeedException ? "failed" : "refused", error.getMessage());
        }
    }

    private static void tour(String store) {
        Feed<String> texts = Feed.create("tour", store, new FeedOptions().codec("text").maxBytes(4096));
        Feed<Integer> feed = texts.withCodec(String::valueOf, text -> Integer.parseInt(text) * 2);
        refusal(() -> Feed.create("tour", store));
        refusal(() -> Feed.open("tour", store, new FeedOptions().codec("bytes")));
        say(feed.submit(1).block(), feed.backpressurableSubmit(2).block(), String.join(" ", Feed.names(store)));
        Feed.fromHandle(feed.handle()).submit("three").block();
        feed.submit(4);
        feed.error(new RuntimeException("stop"));
        Flux<Feed.Message<Integer>> messages = feed.messages(SubscribeOptions.named("reader").policy(Duration.ofMinutes(1)).bufferSize(2))
                .doOnNext(message -> say(message.offset(), message.value()));
        refusal(messages.doOnNext(Feed.Message::ack)::blockLast);
        FeedInfo.Subscription reader = feed.info().subscriptions().get(0);
        say(reader.cursor(), reader.lag(), reader.policy());
        feed.seek("reader", 3);
        refusal(messages::blockLast);
        feed.deleteSubscription("reader");
        say(feed.flux("earliest").blockFirst(), feed.info().subscriptions().size());
        feed.close();
        Feed.delete("tour", store);
        refusal(() -> Feed.fromHandle(feed.handle()));
    }

    public static void main(String[] arguments) throws InterruptedException {
        if (arguments[0].equals("tour")) {
            tour(arguments[1]);
            return;
        }
        Feed<Object> feed = Feed.fromHandle(arguments[1]);
        String word = arguments[2];
        int count = arguments.length > 3 ? Integer.parseInt(arguments[3]) : 0;
        SubscribeOptions options = SubscribeOptions.named(word).bufferSize(16);
        CountDownLatch ended = new CountDownLatch(1);
        switch (arguments[0]) {
            case "publish" -> say(feed.publish(Flux.range(0, count).map(n -> word + " " + n)).block());
            case "submit" -> Stream.iterate(0, n -> n + 1).forEach(n -> say(feed.submit(word + " " + n).block(), word, n));
            case "leave" -> Flux.range(0, count).subscribe(n -> feed.submit(word + " " + n));
            case "subscribe" -> {
                feed.subscribe(value -> say(value), null, ended::countDown, options);
                ended.await();
            }
            case "messages" -> feed.messages(options).doOnNext(message -> say(message.value())).doOnNext(Feed.Message::ack).blockLast();
            default -> say(Feed.fromHandle(word).publish(feed.flux("earliest")).block());
        }
    }
}
