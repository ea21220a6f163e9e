package io.crossflux.io;

import java.nio.file.Path;
import java.time.Duration;

/** How {@link TcpClient} connects. Each method gives a copy with one more option. */
public final class ConnectOptions extends Options<ConnectOptions> {
    /** The defaults. */
    public ConnectOptions() {}

    /** Whether to use TLS, and verify the server's certificate. */
    public ConnectOptions tls(boolean isSecure) {
        return with("tls", isSecure);
    }

    /** A PEM file of the authorities to trust, in place of the system's. It implies TLS. */
    public ConnectOptions ca(Path file) {
        return with("ca", file);
    }

    /** For the name, the connection and the handshake together. The default is 10 s. */
    public ConnectOptions timeout(Duration limit) {
        return with("timeout", limit);
    }
}
