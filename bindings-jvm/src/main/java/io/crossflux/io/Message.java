package io.crossflux.io;

import io.crossflux.Flux;
import io.crossflux.Mono;
import io.crossflux.Port;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a request that has come and a response that has come share. */
public abstract sealed class Message permits Request, ClientResponse {
    private static final byte[] NOTHING = {};
    /** The lines of a request's head that come before its headers. */
    private static final int REQUEST_LINES = 5;

    private final boolean isRequest = this instanceof Request;
    private final String head;
    /** A handle, or the bytes once they have all come. */
    private volatile Object input;
    private volatile String[] lines;
    private volatile Map<String, String> headers;

    Message(Object head, Object body) {
        this.head = (String) head;
        input = body instanceof Long id ? new Port.Handle(id) : body == null ? NOTHING : body;
    }

    final String[] head() {
        return lines != null ? lines : (lines = head.split("\n", -1));
    }

    /** Each header as it came, as {@code set-cookie} needs. Names are in lower case. */
    public final List<Map.Entry<String, String>> rawHeaders() {
        List<Map.Entry<String, String>> all = new ArrayList<>();
        String[] parts = head();
        for (int index = isRequest ? REQUEST_LINES : 0; index + 1 < parts.length; index += 2) {
            all.add(Map.entry(parts[index], parts[index + 1]));
        }
        return all;
    }

    /** Its headers by name, in any case. One that came several times has its values joined by commas. */
    public final Map<String, String> headers() {
        if (headers == null) {
            Map<String, String> joined = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            rawHeaders().forEach(header -> joined.merge(header.getKey(), header.getValue(), (first, second) -> first + ", " + second));
            headers = Collections.unmodifiableMap(joined);
        }
        return headers;
    }

    /** The body as it comes. It can be subscribed to once. */
    public final Flux<byte[]> body() {
        return Calls.flux("chunks", () -> Calls.of(input, isRequest), byte[].class::cast);
    }

    /** The lines of the body as they come. */
    public final Flux<String> lines() {
        return lines(new LineOptions());
    }

    /** The same, with options. */
    public final Flux<String> lines(LineOptions options) {
        return Calls.lines("input_lines", () -> Calls.of(input, isRequest, headers().get("content-type"), options.values));
    }

    /** The whole body, which is then kept. One that is over {@code maxBodySize} fails it. */
    public final Mono<byte[]> bytes() {
        if (input instanceof byte[] whole) {
            return Mono.just(whole);
        }
        return Calls.mono("whole", () -> Calls.of(input, isRequest), whole -> (byte[]) (input = whole));
    }

    /** The whole body as text, in the character set of its type or else UTF-8. */
    public final Mono<String> text() {
        return bytes().map(whole -> (String) Calls.call("decode", whole, isRequest, headers().get("content-type")));
    }

    /** The whole body as {@link Json}. It is empty for a null. */
    public final Mono<Object> json() {
        return text().mapNotNull(text -> Calls.call("from_json", text, isRequest));
    }
}
