package io.crossflux.io;

import java.time.Duration;
import java.util.List;

/** Which pages of other origins may call a server, and how. Each method gives a copy with one more option. */
public final class Cors extends Options<Cors> {
    /** The defaults. */
    public Cors() {}

    /** Such as {@code https://example.com}, or {@code *} for all. */
    public Cors origins(String... origins) {
        return with("origins", List.of(origins));
    }

    /** By default, whichever is asked for. */
    public Cors methods(String... methods) {
        return with("methods", List.of(methods));
    }

    /** The headers that a page may send. By default, whichever are asked for. */
    public Cors headers(String... names) {
        return with("headers", List.of(names));
    }

    /** The headers that a page may read. */
    public Cors expose(String... names) {
        return with("expose", List.of(names));
    }

    /** Whether a page may send cookies. That cannot go with {@code *}. */
    public Cors credentials(boolean areAllowed) {
        return with("credentials", areAllowed);
    }

    /** How long a browser may keep the answer to its question. The default is ten minutes. */
    public Cors maxAge(Duration age) {
        return with("max_age", age);
    }

    /** The filter that does as these say. */
    public HttpServer.Filter filter() {
        Calls.call("cors", values);
        return (request, next) -> (Boolean) Calls.call("cors", values, request.id) ? null : next.apply(request);
    }
}
