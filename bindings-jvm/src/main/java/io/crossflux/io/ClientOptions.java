package io.crossflux.io;

import java.nio.file.Path;
import java.time.Duration;

/** The options of an {@link HttpClient}. Each method gives a copy with one more option. */
public final class ClientOptions extends Options<ClientOptions> {
    /** The defaults. */
    public ClientOptions() {}

    /** Adds a header for every request that has none of that name. */
    public ClientOptions header(String name, String value) {
        return adding("headers", name, value);
    }

    /** How long the server may be silent, before its response or in the body of that. The default is 30 s. */
    public ClientOptions timeout(Duration limit) {
        return with("timeout", limit);
    }

    /** For the name, the connection and the handshake together. The default is 10 s. */
    public ClientOptions connectTimeout(Duration limit) {
        return with("connect_timeout", limit);
    }

    /** A PEM file of the authorities to trust, in place of the system's. */
    public ClientOptions ca(Path file) {
        return with("ca", file);
    }

    /** The URL of a proxy, or {@code ""} for none. By default {@code HTTP_PROXY} and its kin say. */
    public ClientOptions proxy(String url) {
        return with("proxy", url);
    }

    /** The most bytes of a body that are collected, 256 MiB by default. Streaming it has no limit. */
    public ClientOptions maxBodySize(int bytes) {
        return with("max_body_size", bytes);
    }
}
