package io.crossflux.io;

import io.crossflux.Flux;
import io.crossflux.Mono;
import io.crossflux.Port;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.Flow;

/** One TCP connection. A client's stays open until it is closed or collected. */
public final class Connection implements AutoCloseable {
    final Port.Handle handle;
    private final InetSocketAddress remoteAddress;

    Connection(List<?> opened) {
        handle = new Port.Handle((Long) opened.get(0));
        remoteAddress = Calls.address(opened.get(1), Calls.number(opened.get(2)));
    }

    /** The address of the other end. */
    public InetSocketAddress remoteAddress() {
        return remoteAddress;
    }

    /** What the peer sends, until it closes its side. It can be subscribed to once. */
    public Flux<byte[]> inbound() {
        return Calls.flux("chunks", () -> Calls.of(handle, false), byte[].class::cast);
    }

    /** {@link #inbound} as lines. */
    public Flux<String> lines() {
        return lines(new LineOptions());
    }

    /** The same, with options. */
    public Flux<String> lines(LineOptions options) {
        return Calls.lines("input_lines", () -> Calls.of(handle, false, null, options.values));
    }

    /**
     * Writes the elements, which are text or bytes, as fast as the peer takes them, after those of earlier sends. If the
     * publisher fails, the connection is reset.
     */
    public Mono<Void> send(Flow.Publisher<?> elements) {
        Flux<?> flux = Flux.from(elements);
        return Calls.mono("send", () -> Calls.of(Outlet.plain(flux, "plain"), handle), Void.class::cast);
    }

    /** Tells the peer, after earlier sends, that nothing more will come. The input stays open. */
    public Mono<Void> closeOutbound() {
        return Calls.mono("close_outbound", () -> Calls.of(handle), Void.class::cast);
    }

    /** Closes it now. Its input completes, and a send that is under way fails. */
    @Override
    public void close() {
        Calls.call("close", handle);
    }
}
