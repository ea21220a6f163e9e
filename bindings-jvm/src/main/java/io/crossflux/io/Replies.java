package io.crossflux.io;

import io.crossflux.Mono;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;

/** Makes responses of what handlers return, and sends them. */
final class Replies {
    private static final Response NOTHING = new Response(null, 204);

    private Replies() {}

    /** The Mono that a value is, or else null. */
    static Mono<?> pending(Object value) {
        return value instanceof Mono<?> mono ? mono : value instanceof CompletionStage<?> stage ? Mono.fromCompletionStage(stage) : null;
    }

    /** The response that a result stands for, or else null if that comes later. */
    private static Response now(Object result) {
        if (result instanceof Response response) {
            return response.events == null && pending(response.body()) != null ? null : response;
        }
        return result == null ? NOTHING : pending(result) == null ? new Response(result) : null;
    }

    static Mono<Response> asMono(Object result) {
        Response ready = now(result);
        if (ready != null) {
            return Mono.just(ready);
        }
        if (result instanceof Response outer) {
            return asMono(outer.body()).map(inner -> new Response(inner.body(), outer.status(), outer.headers()));
        }
        return pending(result).flatMap(Replies::asMono).defaultIfEmpty(NOTHING);
    }

    static void serve(HttpServer.Handler handler, Server server, List<?> received) {
        long id = (Long) received.get(0);
        try {
            Object result = handler.handle(new Request(received));
            Response ready = now(result);
            if (ready != null) {
                send(server, id, ready);
                return;
            }
            server.run(id, asMono(result), response -> send(server, id, response), error -> {
                if (error != null) {
                    refuse(server, id, error);
                }
            });
        } catch (Throwable error) {
            refuse(server, id, error);
        }
    }

    private static void send(Server server, long id, Response response) {
        Object body = response.body() == null ? null
                : response.body() instanceof Flow.Publisher<?> elements ? Outlet.body(elements, response.events == null ? "plain" : "events", server::report)
                : Outlet.element(response.body());
        Calls.call("respond", id, body, response.status(), response.headers(), response.events);
    }

    private static void refuse(Server server, long id, Throwable error) {
        if (error instanceof HttpRequestException refusal) {
            Calls.call("respond", id, refusal.getMessage(), refusal.status());
        } else {
            server.report(error);
            Calls.call("free", id);
        }
    }
}
