package io.crossflux;

import io.crossflux.io.Options;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** How a {@link Feed} is opened. Each method gives a copy with one more option. Credentials that are left out come from the environment. */
public final class FeedOptions extends Options<FeedOptions> {
    /** The defaults. */
    public FeedOptions() {}

    Map<String, Object> all() {
        return values();
    }

    /** {@code json}, {@code text} or {@code bytes}. By default a feed that exists keeps its own, and a new one is JSON. */
    public FeedOptions codec(String name) {
        return with("codec", name);
    }

    /** Old values are trimmed to keep the feed under this size. In memory the default is 64 MiB. */
    public FeedOptions maxBytes(long size) {
        return with("max_bytes", size);
    }

    /** Values that are older are trimmed. */
    public FeedOptions maxAge(Duration age) {
        return with("max_age", age);
    }

    /** For NATS. */
    public FeedOptions user(String name, String password) {
        return with("user", name).with("password", password);
    }

    /** For NATS. */
    public FeedOptions token(String token) {
        return with("token", token);
    }

    /** A file with the JWT and the seed of a user of NATS. */
    public FeedOptions credentials(Path file) {
        return with("credentials", file);
    }

    /** A file with the seed of an NKey. */
    public FeedOptions nkey(Path file) {
        return with("nkey", file);
    }

    /** A PEM file of the authorities to trust, in place of the system's. It implies TLS. */
    public FeedOptions ca(Path file) {
        return with("ca", file);
    }

    /** PEM files of the client's certificate and of its key. They imply TLS. */
    public FeedOptions cert(Path certificate, Path key) {
        return with("cert", certificate).with("key", key);
    }

    /** How many servers keep a new feed. The default is 3 in a cluster, and otherwise 1. */
    public FeedOptions replicas(int count) {
        return with("replicas", count);
    }

    /** How long an operation is tried again while no server answers. The default is 30 s. */
    public FeedOptions timeout(Duration limit) {
        return with("timeout", limit);
    }
}
