package io.crossflux;

import java.util.List;
import java.util.Map;

/**
 * A feed as it is now.
 *
 * @param first the offset of the oldest value that is kept
 * @param next the offset that the next value will have
 * @param state {@code open}, {@code completed} or {@code failed}
 * @param error the message with which it has failed, or null
 */
public record FeedInfo(String name, String codec, long first, long next, long bytes, String state, String error, List<Subscription> subscriptions) {
    /**
     * A subscription as it was last stored.
     *
     * @param name null if it has none
     * @param cursor the offset at which it would resume
     */
    public record Subscription(String name, String policy, long bufferSize, long cursor, long lag, long dropped, boolean online) {}

    static FeedInfo of(Map<?, ?> json) {
        List<Subscription> all = ((List<?>) json.get("subscriptions")).stream().map(one -> subscription((Map<?, ?>) one)).toList();
        return new FeedInfo((String) json.get("name"), (String) json.get("codec"), (Long) json.get("first"), (Long) json.get("next"),
                (Long) json.get("bytes"), (String) json.get("state"), (String) json.get("error"), all);
    }

    private static Subscription subscription(Map<?, ?> json) {
        return new Subscription((String) json.get("name"), (String) json.get("policy"), (Long) json.get("buffer_size"),
                (Long) json.get("cursor"), (Long) json.get("lag"), (Long) json.get("dropped"), (Boolean) json.get("online"));
    }
}
