package io.crossflux.io;

import io.crossflux.Mono;
import java.util.List;

/** Opens TCP connections. */
public final class TcpClient {
    private TcpClient() {}

    /** Connects anew for each subscription. */
    public static Mono<Connection> connect(String host, int port) {
        return connect(host, port, new ConnectOptions());
    }

    /** The same, with options. */
    public static Mono<Connection> connect(String host, int port, ConnectOptions options) {
        return Calls.mono("connect", () -> Calls.of(host, port, options.values), opened -> new Connection((List<?>) opened));
    }
}
