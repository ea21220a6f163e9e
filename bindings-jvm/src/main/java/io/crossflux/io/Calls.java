package io.crossflux.io;

import io.crossflux.FeedException;
import io.crossflux.Flux;
import io.crossflux.FluxSink;
import io.crossflux.Mono;
import io.crossflux.Port;
import io.crossflux.Scheduler;
import java.io.CharConversionException;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The port's calls, its errors, and its sources as streams. It is public only for feeds and graphs, and may change.
 *
 * @hidden
 */
public final class Calls {
    private Calls() {}

    /** An {@code Outlet} among the arguments stands for its id. */
    public static Object call(String name, Object... arguments) {
        Outlet outlet = null;
        for (int index = 0; index < arguments.length; index++) {
            if (arguments[index] instanceof Outlet given) {
                arguments[index] = (outlet = given).id;
            }
        }
        try {
            return Port.call(name.equals("open") ? Calls::failure : Calls::unchecked, name, arguments);
        } catch (RuntimeException error) {
            if (outlet != null) {
                outlet.abandon();
            }
            throw error;
        }
    }

    public static Throwable unchecked(Object description) {
        Throwable error = failure(description);
        return error instanceof IOException checked ? new UncheckedIOException(checked) : error;
    }

    static Throwable failure(Object description) {
        List<?> parts = (List<?>) description;
        String message = ((String) parts.get(1))
                .replace("max_bytes", "maxBytes").replace("max_age", "maxAge").replace("buffer_size", "bufferSize").replace("from_handle", "fromHandle")
                .replace("max_body_size", "maxBodySize").replace("max_line_length", "maxLineLength").replace("flat_map", "flatMap");
        return switch ((String) parts.get(0)) {
            case "Problem" -> Port.problem((Long) parts.get(2), message);
            case "Feed" -> new FeedException((String) parts.get(1));
            case "Request" -> new HttpRequestException(number(parts.get(2)), message);
            case "Status" -> new HttpStatusException(message, new ClientResponse((List<?>) parts.get(2)));
            case "Undecodable" -> new CharConversionException(message);
            case "NotFound" -> new NoSuchFileException(null, null, message);
            case "PermissionDenied" -> new AccessDeniedException(null, null, message);
            case "ConnectionRefused" -> new ConnectException(message);
            case "AddrInUse", "AddrNotAvailable" -> new BindException(message);
            case "ConnectionReset", "ConnectionAborted", "BrokenPipe" -> new SocketException(message);
            case "UnexpectedEof" -> new EOFException(message);
            default -> new IOException(message);
        };
    }

    static int number(Object value) {
        return ((Long) value).intValue();
    }

    /** The host is a literal, so nothing is looked up. */
    static InetSocketAddress address(Object host, int port) {
        return new InetSocketAddress((String) host, port);
    }

    /** The elements of an operation. An outlet among its arguments comes first. */
    public static <T> Flux<T> flux(String operation, Supplier<Object[]> arguments, Function<Object, T> convert) {
        return Port.flux(sink -> open(operation, arguments.get(), convert, sink));
    }

    public static <T> Mono<T> mono(String operation, Supplier<Object[]> arguments, Function<Object, T> convert) {
        return Port.mono(sink -> open(operation, arguments.get(), convert, sink));
    }

    /** What stands for a publisher whose elements go into a feed. */
    public static Object outlet(Flux<?> elements, Port.Handle feed, UnaryOperator<Object> encode, Scheduler workers) {
        return Outlet.into(elements, feed, encode, workers);
    }

    /** A server that the core answers for, with its statistics. */
    public static Server metricsServer(ListenOptions options) {
        return new Server(null, "metrics", options);
    }

    public static Object[] of(Object... arguments) {
        return arguments;
    }

    private static <T> void open(String operation, Object[] given, Function<Object, T> convert, FluxSink<T> sink) {
        long id = Port.newId();
        Port.listen(id, (notice, value) -> {
            switch (notice) {
                case NEXT -> sink.next(convert.apply(value));
                case END -> sink.complete();
                default -> sink.error(given[0] instanceof Outlet outlet && outlet.error != null ? outlet.error : failure(value));
            }
        });
        Object[] arguments = new Object[given.length + 2];
        arguments[0] = id;
        arguments[1] = operation;
        System.arraycopy(given, 0, arguments, 2, given.length);
        try {
            call("open", arguments);
        } finally {
            sink.onDispose(() -> {
                Port.forget(id);
                call("free", id);
            });
        }
        sink.onRequest(count -> call("request", id, count));
    }

    static Flux<String> lines(String operation, Supplier<Object[]> arguments) {
        return flux(operation, arguments, String.class::cast).concatMapIterable(batch -> () -> new Lines(batch));
    }

    /** The lines of a batch. */
    private static final class Lines implements Iterator<String> {
        private final String batch;
        private int start;

        Lines(String batch) {
            this.batch = batch;
        }

        @Override
        public boolean hasNext() {
            return start <= batch.length();
        }

        @Override
        public String next() {
            int found = batch.indexOf('\n', start);
            String line = batch.substring(start, found < 0 ? batch.length() : found);
            start += line.length() + 1;
            return line;
        }
    }
}
