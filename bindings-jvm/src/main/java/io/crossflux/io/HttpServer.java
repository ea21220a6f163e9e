package io.crossflux.io;

import io.crossflux.Mono;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Routes and filters, which {@link #listen} serves. Handlers run on the loops, and so must not block. */
public final class HttpServer {
    /** Answers a request. */
    @FunctionalInterface
    public interface Handler {
        /**
         * Returns text, bytes, a {@link Json} value, null for a 204, a {@link Response}, or a Mono, a future or any
         * publisher of those.
         */
        Object handle(Request request) throws Exception;
    }

    /** Wraps the handlers. */
    @FunctionalInterface
    public interface Filter {
        /** Returns what a handler may. {@code next} passes the request on. */
        Object filter(Request request, Function<Request, Mono<Response>> next) throws Exception;
    }

    private final List<String> routes = new ArrayList<>();
    private final List<Handler> handlers = new ArrayList<>();
    /** The innermost first. */
    private final List<Filter> filters = new ArrayList<>();

    /** One with no routes. */
    public HttpServer() {}

    /** Adds a route for a method, or for all with {@code *}. In the path, <code>{name}</code> takes one segment and <code>{*name}</code> the rest. */
    public HttpServer route(String method, String path, Handler handler) {
        List<String> route = List.of(method, path);
        handlers.add(Objects.requireNonNull(handler, "route: handler must not be null"));
        routes.addAll(route);
        return this;
    }

    /** A {@link #route} for GET, and so for HEAD. */
    public HttpServer get(String path, Handler handler) {
        return route("GET", path, handler);
    }

    /** A {@link #route} for POST. */
    public HttpServer post(String path, Handler handler) {
        return route("POST", path, handler);
    }

    /** A {@link #route} for PUT. */
    public HttpServer put(String path, Handler handler) {
        return route("PUT", path, handler);
    }

    /** A {@link #route} for PATCH. */
    public HttpServer patch(String path, Handler handler) {
        return route("PATCH", path, handler);
    }

    /** A {@link #route} for DELETE. */
    public HttpServer delete(String path, Handler handler) {
        return route("DELETE", path, handler);
    }

    /** Adds a filter around every request, also those with no route. The first that is added is the outermost. */
    public HttpServer filter(Filter around) {
        filters.add(0, Objects.requireNonNull(around, "filter: around must not be null"));
        return this;
    }

    /** Starts serving. With the port 0, the system picks one. */
    public Server listen(int port) {
        return listen(new ListenOptions().port(port));
    }

    /** The same, with options. */
    public Server listen(ListenOptions options) {
        List<Handler> known = List.copyOf(handlers);
        Handler handler = request -> request.route instanceof Long position ? known.get(position.intValue()).handle(request) : refusal((List<?>) request.route);
        for (Filter around : filters) {
            Handler inner = handler;
            handler = request -> around.filter(request, passed -> Replies.asMono(Mono.fromCallable(() -> inner.handle(passed))));
        }
        Handler outermost = handler;
        return new Server((server, received) -> Replies.serve(outermost, server, received), routes, options);
    }

    @SuppressWarnings("unchecked")
    private static Response refusal(List<?> parts) {
        return new Response(parts.get(0), Calls.number(parts.get(1)), (Map<String, ?>) parts.get(2));
    }
}
