package io.crossflux.io;

import io.crossflux.Flux;
import io.crossflux.Mono;
import io.crossflux.Port;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Flow;
import java.util.function.Supplier;

/** Sends requests over a pool of connections. Any thread may use it. */
public final class HttpClient {
    private static final RequestOptions DEFAULTS = new RequestOptions();
    private final Port.Handle handle;

    /** One with the default options. */
    public HttpClient() {
        this(new ClientOptions());
    }

    /** One with these. */
    public HttpClient(ClientOptions options) {
        handle = new Port.Handle((Long) Calls.call("client", options.without("headers"), options.values.get("headers")));
    }

    /**
     * Sends a request anew for each subscription. A status from 400 on fails it with an {@link HttpStatusException}.
     * The body is null, text, bytes or a {@link Json} value, or a Mono, a future or any publisher of those.
     */
    public Mono<ClientResponse> request(String method, String url, Object body, RequestOptions options) {
        Mono<?> later = Replies.pending(body);
        if (later != null) {
            return later.singleOptional().flatMap((Optional<?> ready) -> request(method, url, ready.orElse(null), options));
        }
        return Calls.mono("request", arguments(method, url, body, options), received -> new ClientResponse((List<?>) received));
    }

    /** A {@link #request} with GET. */
    public Mono<ClientResponse> get(String url) {
        return get(url, DEFAULTS);
    }

    /** The same, with options. */
    public Mono<ClientResponse> get(String url, RequestOptions options) {
        return request("GET", url, null, options);
    }

    /** A {@link #request} with HEAD. */
    public Mono<ClientResponse> head(String url) {
        return request("HEAD", url, null, DEFAULTS);
    }

    /** A {@link #request} with DELETE. */
    public Mono<ClientResponse> delete(String url) {
        return request("DELETE", url, null, DEFAULTS);
    }

    /** A {@link #request} with POST. */
    public Mono<ClientResponse> post(String url, Object body) {
        return request("POST", url, body, DEFAULTS);
    }

    /** A {@link #request} with PUT. */
    public Mono<ClientResponse> put(String url, Object body) {
        return request("PUT", url, body, DEFAULTS);
    }

    /** A {@link #request} with PATCH. */
    public Mono<ClientResponse> patch(String url, Object body) {
        return request("PATCH", url, body, DEFAULTS);
    }

    /** The server-sent events at a URL. When their stream ends or breaks it connects again, until it gets a 204. */
    public Flux<Event> sse(String url) {
        return sse("GET", url, null, DEFAULTS);
    }

    /** The same, for any request. */
    public Flux<Event> sse(String method, String url, Object body, RequestOptions options) {
        return Calls.<List<?>>flux("sse", arguments(method, url, body, options), batch -> (List<?>) batch).concatMapIterable(batch -> batch).map(event -> {
            List<?> fields = (List<?>) event;
            return new Event((String) fields.get(0), (String) fields.get(1), (String) fields.get(2));
        });
    }

    private Supplier<Object[]> arguments(String method, String url, Object body, RequestOptions options) {
        Object given = options.values;
        Object whole = body == null || body instanceof Flow.Publisher<?> ? null : Outlet.element(body);
        return () -> Calls.of(body instanceof Flow.Publisher<?> elements ? Outlet.body(elements, "plain", error -> {}) : whole, handle, method, url, given);
    }
}
