package io.crossflux.io;

import java.time.Duration;
import java.util.Objects;

/**
 * A server-sent event. All but its data may be null.
 *
 * @param data text of any number of lines
 * @param event its type; one that is received without has {@code message}
 * @param id what a client that reconnects gives as {@code Last-Event-ID}; one that is received has the latest so far
 * @param retry how long a client is to wait before it reconnects
 */
public record Event(String data, String event, String id, Duration retry) {
    /** One with every field. */
    public Event {
        Objects.requireNonNull(data, "Event: data must not be null");
    }

    /** One with nothing but data. */
    public Event(String data) {
        this(data, null, null, null);
    }

    /** One with no {@code retry}. */
    public Event(String data, String event, String id) {
        this(data, event, id, null);
    }
}
