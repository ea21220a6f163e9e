package io.crossflux;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FeedTest {
    record Order(long id) {}

    @Test
    void aFeedIsSerializedWithItsCodec(@TempDir Path folder) throws Exception {
        Feed<Map<String, Object>> maps = Feed.open("orders", folder.resolve("feeds.db"));
        Feed<Order> feed = maps.withCodec(order -> Map.of("id", order.id()), map -> new Order((Long) map.get("id")));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(feed);
        @SuppressWarnings("unchecked")
        Feed<Order> copy = (Feed<Order>) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        assertEquals(0, copy.submit(new Order(7)).block());
        assertEquals(List.of(new Order(7), Map.of("id", 7L)), List.of(copy.flux(0).blockFirst(), maps.flux(0).blockFirst()));
        List.of(feed, copy).forEach(Feed::close);
    }

    @Test
    void aValueThatWouldArriveChangedIsRefused() {
        Feed<Object> feed = Feed.create("strict", ":memory:");
        for (Object value : List.of(Double.NaN, Map.of(1, 2), "a\ud800", List.of(Map.of("\udc00", 1)), BigInteger.TEN.pow(30), new byte[1], new Object())) {
            assertThrows(IllegalArgumentException.class, () -> feed.submit(value), value::toString);
        }
        assertThrows(NullPointerException.class, () -> feed.submit(null));
        assertEquals(0, feed.submit("what?").block());
    }

    @Test
    void aBlockedCallbackHasAcknowledgedNothingAheadOfItself() throws Exception {
        Feed<Long> feed = Feed.create("blocked", ":memory:");
        feed.publish(Flux.range(0, 500).map(Long::valueOf)).block();
        CountDownLatch entered = new CountDownLatch(1);
        CompletableFuture<Void> release = new CompletableFuture<>();
        Disposable running = feed.subscribe(value -> {
            if (value == 3) {
                entered.countDown();
                release.join();
            }
        }, SubscribeOptions.named("slow"));
        entered.await();
        assertEquals(3, feed.info().subscriptions().get(0).cursor());
        assertTrue(assertThrows(IllegalStateException.class, () -> feed.seek("slow", 0)).getMessage().contains("is in use"));
        running.dispose();
        release.complete(null);
        assertEquals(4, feed.messages("slow").blockFirst().offset());
    }
}
