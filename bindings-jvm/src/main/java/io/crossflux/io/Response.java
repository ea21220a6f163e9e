package io.crossflux.io;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Flow;

/** A body as a handler might return it, with a status and headers. The head of a stream is sent with its first element. */
public final class Response {
    private final Object body;
    private final int status;
    private final Map<String, ?> headers;
    /** The heartbeat, if it is a stream of events. */
    final List<Long> events;

    /** One with the status 200. */
    public Response(Object body) {
        this(body, 200);
    }

    /** One with no headers. */
    public Response(Object body, int status) {
        this(body, status, Map.of(), null);
    }

    /** The value of a header is text, or a list for one that is sent several times. */
    public Response(Object body, int status, Map<String, ?> headers) {
        this(body, status, new LinkedHashMap<>(headers), null);
    }

    private Response(Object body, int status, Map<String, ?> headers, List<Long> events) {
        this.body = body;
        this.status = status;
        this.headers = headers;
        this.events = events;
    }

    /** {@link #sse(Flow.Publisher, Duration)} with a heartbeat of 15 s. */
    public static Response sse(Flow.Publisher<?> events) {
        return sse(events, null);
    }

    /** Sends each {@link Event}, text or {@link Json} value as a server-sent event, and a comment every {@code heartbeat}. */
    public static Response sse(Flow.Publisher<?> events, Duration heartbeat) {
        Objects.requireNonNull(events, "sse: events must not be null");
        return new Response(events, 200, Map.of(), Collections.singletonList(Options.nanoseconds(heartbeat)));
    }

    /** Its body, or null. */
    public Object body() {
        return body;
    }

    /** Its status. */
    public int status() {
        return status;
    }

    /** Its headers. */
    public Map<String, ?> headers() {
        return Collections.unmodifiableMap(headers);
    }

    /** The same with these headers, in place of any of their names. */
    public Response withHeaders(Map<String, ?> more) {
        Map<String, Object> all = new LinkedHashMap<>(headers);
        more.keySet().forEach(name -> all.keySet().removeIf(name::equalsIgnoreCase));
        all.putAll(more);
        return new Response(body, status, all, events);
    }
}
