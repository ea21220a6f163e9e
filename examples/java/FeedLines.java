import io.crossflux.Feed;
import io.crossflux.FeedOptions;
import java.nio.charset.StandardCharsets;
import java.util.LongSummaryStatistics;

/** Counts the lines in a feed, and acknowledges each. Its buffer paces the publisher. */
public final class FeedLines {
    public static void main(String[] arguments) {
        try (Feed<String> feed = Feed.open("lines", arguments[0], new FeedOptions().codec("text"))) {
            LongSummaryStatistics sizes = new LongSummaryStatistics();
            for (Feed.Message<String> message : feed.messages("java").toIterable(64)) {
                sizes.accept(message.value().getBytes(StandardCharsets.UTF_8).length);
                message.ack();
            }
            System.out.println("java: received " + sizes.getCount() + " lines, " + sizes.getSum() + " bytes");
        }
    }
}
