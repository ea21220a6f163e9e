package io.crossflux.io;

import io.crossflux.BaseSubscriber;
import io.crossflux.Disposable;
import io.crossflux.Mono;
import io.crossflux.Port;
import io.crossflux.SignalType;
import io.crossflux.Sinks;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A server that is listening. Its threads do not keep the JVM alive, so a program may wait on {@link #closed}. */
public final class Server {
    private final long id = Port.newId();
    private final int port;
    private final Consumer<Throwable> onError;
    private final Sinks.Empty<Void> closed = Sinks.empty();
    private final Map<Long, Disposable> running = new ConcurrentHashMap<>();

    @SuppressWarnings("unchecked")
    Server(BiConsumer<Server, List<?>> serve, Object routes, ListenOptions options) {
        Object given = options.values.get("on_error");
        onError = given == null ? Port::reportUncaught : (Consumer<Throwable>) given;
        Executor context = Port.inThisContext();
        Port.listen(id, (notice, value) -> {
            switch (notice) {
                case NEXT -> context.execute(() -> serve.accept(this, (List<?>) value));
                case STOP -> running.getOrDefault(value, () -> {}).dispose();
                case FAIL -> report(Calls.failure(value));
                default -> {
                    Port.forget(id);
                    // A request of HTTP/2 may be stopped only after its server.
                    running.values().forEach(Disposable::dispose);
                    closed.tryEmitEmpty();
                }
            }
        });
        try {
            port = Calls.number(Calls.call("listen", id, options.without("on_error"), routes));
        } catch (RuntimeException error) {
            Port.forget(id);
            throw error;
        }
    }

    /** The port that it listens on. */
    public int port() {
        return port;
    }

    /** {@link #close(Duration)} with a timeout of 30 s. */
    public Mono<Void> close() {
        return close(null);
    }

    /** Stops listening now, and cancels what is still being served after {@code timeout}. It returns {@link #closed}. */
    public Mono<Void> close(Duration timeout) {
        Calls.call("close", id, Options.nanoseconds(timeout));
        return closed();
    }

    /** Completes when it has been closed, and has nothing left to serve. */
    public Mono<Void> closed() {
        return closed.asMono();
    }

    void report(Throwable error) {
        try {
            onError.accept(error);
        } catch (RuntimeException second) {
            Port.reportUncaught(second);
        }
    }

    /** Subscribes for a request or a connection, until its client has gone. The end has the error, or else null. */
    <T> void run(long key, Mono<T> work, Consumer<T> onNext, Consumer<Throwable> onEnd) {
        BaseSubscriber<T> subscriber = new BaseSubscriber<>() {
            @Override
            protected void hookOnNext(T value) {
                onNext.accept(value);
            }

            @Override
            protected void hookOnError(Throwable error) {
                onEnd.accept(error);
            }

            @Override
            protected void hookOnComplete() {
                onEnd.accept(null);
            }

            @Override
            protected void hookFinally(SignalType signal) {
                running.remove(key);
            }
        };
        running.put(key, subscriber);
        work.subscribe(subscriber);
    }
}
