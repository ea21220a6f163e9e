package io.crossflux;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The core's port, whose calls core/src/host/port documents. It is public only for {@code io.crossflux.io}, and may change.
 *
 * @hidden
 */
public final class Port {
    /** In the order of the core's codes. */
    public enum Notice { NEXT, END, FAIL, WANT, STOP }

    /** It is called on a loop's thread. */
    public interface Listener {
        void hear(Notice notice, Object value);
    }

    /** Keeps a client, a connection, a body or a feed, until it is collected. */
    public static final class Handle {
        public final long id;

        public Handle(long id) {
            this.id = id;
            Native.Cleaning.CLEANER.register(this, () -> call(null, "free", id));
        }
    }

    /** A value that is refused if it would arrive changed. */
    record Exact(Object value) {}

    private static final Notice[] NOTICES = Notice.values();
    private static final Map<Long, Listener> LISTENERS = new ConcurrentHashMap<>();
    private static final AtomicLong LAST_ID = new AtomicLong();

    static {
        Native.ensureLoaded();
        start();
    }

    private Port() {}

    public static long newId() {
        return LAST_ID.incrementAndGet();
    }

    public static void listen(long id, Listener listener) {
        LISTENERS.put(id, listener);
    }

    public static void forget(long id) {
        LISTENERS.remove(id);
    }

    /** A handle among the arguments stands for its id. {@code explain} makes an error of the description of one. */
    public static Object call(Function<Object, Throwable> explain, String name, Object... arguments) {
        Object[] plain = arguments.clone();
        for (int index = 0; index < plain.length; index++) {
            plain[index] = plain[index] instanceof Handle handle ? handle.id : plain[index];
        }
        byte[] result = exchange(Wire.encode(name, plain));
        Reference.reachabilityFence(arguments);
        if (result != null && result[0] == Wire.FAILURE) {
            throw Exceptions.propagate(explain.apply(Wire.read(ByteBuffer.wrap(result).position(1))));
        }
        return result == null ? null : Wire.read(ByteBuffer.wrap(result));
    }

    /** A stream whose producer emits only what has been requested. */
    public static <T> Flux<T> flux(Consumer<FluxSink<T>> producer) {
        return new Flux<>(pulling(producer));
    }

    /** The same, for at most one element. */
    public static <T> Mono<T> mono(Consumer<FluxSink<T>> producer) {
        return new Mono<>(pulling(producer));
    }

    private static <T> Plan pulling(Consumer<FluxSink<T>> producer) {
        return new Plan(Step.PULLER, null, -1, -1, Emitter.<T>hook(producer::accept), null, null);
    }

    /** Runs tasks in place, with the values that the propagated thread locals have now. */
    public static Executor inThisContext() {
        Locals locals = Locals.capture();
        return task -> {
            Locals outer = Locals.enter(locals);
            try {
                task.run();
            } finally {
                Locals.restore(outer);
            }
        };
    }

    public static Throwable problem(long kind, String message) {
        return Host.problem(kind, message);
    }

    public static void reportUncaught(Throwable error) {
        Exceptions.reportUncaught(error);
    }

    /** Called by the engine. */
    private static void deliver(byte[] notices) {
        for (ByteBuffer in = ByteBuffer.wrap(notices); in.hasRemaining(); ) {
            Listener listener = LISTENERS.get(in.getLong());
            Notice notice = NOTICES[in.get()];
            try {
                Object value = Wire.read(in);
                if (listener != null) {
                    listener.hear(notice, value);
                } else if (value instanceof List<?>) {
                    call(null, "discard", value);
                }
            } catch (Throwable error) {
                Exceptions.reportUncaught(error);
            }
        }
    }

    private static native void start();

    /** Gives the result, which is null for a null. */
    private static native byte[] exchange(byte[] call);
}
