package io.crossflux.io;

import io.crossflux.Flux;
import io.crossflux.Mono;
import java.util.Objects;
import java.util.concurrent.Flow;
import java.util.function.Function;

/** Serves TCP connections. */
public final class TcpServer {
    private TcpServer() {}

    /** Subscribes to what {@code handler} returns for each connection, and closes that at its end. A reset cancels it. */
    public static Server listen(Function<Connection, ? extends Flow.Publisher<?>> handler, int port) {
        return listen(handler, new ListenOptions().port(port));
    }

    /** The same, with options. */
    public static Server listen(Function<Connection, ? extends Flow.Publisher<?>> handler, ListenOptions options) {
        Objects.requireNonNull(handler, "listen: handler must not be null");
        return new Server((server, opened) -> {
            Connection connection = new Connection(opened);
            server.run(connection.handle.id, Mono.defer(() -> Flux.from(handler.apply(connection)).then()), nothing -> {}, error -> {
                if ((Boolean) Calls.call("finish", connection.handle, error != null)) {
                    server.report(error);
                }
            });
        }, null, options);
    }
}
