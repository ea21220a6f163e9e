package io.crossflux.io;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;

/** Where a server listens, and its limits. Each method gives a copy with one more option. */
public final class ListenOptions extends Options<ListenOptions> {
    /** The defaults. */
    public ListenOptions() {}

    /** With 0, the default, the system picks one. */
    public ListenOptions port(int port) {
        return with("port", port);
    }

    /** A name or an address. The default is {@code 127.0.0.1}, which other machines cannot reach. */
    public ListenOptions host(String host) {
        return with("host", host);
    }

    /** For TLS, a PEM file of the certificate and its chain. */
    public ListenOptions cert(Path file) {
        return with("cert", file);
    }

    /** A PEM file of its key, unless that is in the same. */
    public ListenOptions key(Path file) {
        return with("key", file);
    }

    /** The most loops to use. By default there is one for each core. */
    public ListenOptions loops(int most) {
        return with("loops", most);
    }

    /** Beyond this many, 65,536 by default, a connection gets a 503 or is closed. */
    public ListenOptions maxConnections(int most) {
        return with("max_connections", most);
    }

    /** How long a handshake, the head of a request or the wait for the next may take. The default is 30 s. */
    public ListenOptions headerTimeout(Duration limit) {
        return with("header_timeout", limit);
    }

    /** How long a client may pause in a body that is being read. The default is 60 s. */
    public ListenOptions bodyTimeout(Duration limit) {
        return with("body_timeout", limit);
    }

    /** A head of more bytes, 64 KiB by default, gets a 431. */
    public ListenOptions maxHeaderSize(int bytes) {
        return with("max_header_size", bytes);
    }

    /** Collecting a body of more bytes, 64 MiB by default, gives a 413. Streaming it has no limit. */
    public ListenOptions maxBodySize(int bytes) {
        return with("max_body_size", bytes);
    }

    /** Takes the errors of handlers. By default they are reported as uncaught. */
    public ListenOptions onError(Consumer<Throwable> report) {
        return with("on_error", report);
    }
}
