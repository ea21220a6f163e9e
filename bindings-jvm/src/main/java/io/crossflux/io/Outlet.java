package io.crossflux.io;

import io.crossflux.BaseSubscriber;
import io.crossflux.Flux;
import io.crossflux.Port;
import io.crossflux.Scheduler;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Flow;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Subscribes to a publisher, and pushes its elements as they are wanted. */
final class Outlet extends BaseSubscriber<Object> {
    final long id = Port.newId();
    volatile Throwable error;
    private final long first;
    private final UnaryOperator<Object> encode;
    private final Consumer<Throwable> report;
    /** Where the requests after the first are made, for a publisher that may block. */
    private Scheduler workers;

    private Outlet(Object form, UnaryOperator<Object> encode, Consumer<Throwable> report) {
        first = (Long) Calls.call("outlet", id, form);
        this.encode = encode;
        this.report = report;
    }

    /** For a file or a connection. */
    static Outlet plain(Flux<?> elements, String form) {
        return new Outlet(form, Outlet::plain, error -> {}).start(elements);
    }

    static Outlet body(Flow.Publisher<?> elements, String form, Consumer<Throwable> report) {
        return new Outlet(form, Outlet::element, report).start(Flux.from(elements));
    }

    static Outlet into(Flux<?> elements, Port.Handle feed, UnaryOperator<Object> encode, Scheduler workers) {
        Outlet outlet = new Outlet(feed, encode, error -> {});
        outlet.workers = workers;
        return outlet.start(elements);
    }

    private Outlet start(Flux<?> elements) {
        Port.listen(id, (notice, count) -> {
            if (notice != Port.Notice.WANT) {
                abandon();
            } else if (workers == null) {
                request((Long) count);
            } else {
                workers.schedule(() -> request((Long) count));
            }
        });
        elements.subscribe(this);
        return this;
    }

    private static Object plain(Object value) {
        if (value instanceof ByteBuffer buffer) {
            byte[] bytes = new byte[buffer.remaining()];
            buffer.get(buffer.position(), bytes);
            return bytes;
        }
        if (value instanceof CharSequence || value instanceof byte[]) {
            return value;
        }
        throw new IllegalArgumentException("an element that is written must be text or bytes, but got a " + value.getClass().getName());
    }

    /** A body or one of its elements, as the port takes it. */
    static Object element(Object value) {
        if (value instanceof CharSequence || value instanceof byte[] || value instanceof ByteBuffer) {
            return plain(value);
        }
        if (value instanceof Event event) {
            return Arrays.asList(event.data(), event.event(), event.id(), Options.nanoseconds(event.retry()));
        }
        return List.of(Json.write(value));
    }

    @Override
    protected void hookOnSubscribe(Flow.Subscription subscription) {
        request(first);
    }

    /** What this throws cancels the publisher, and comes to {@code hookOnError}. */
    @Override
    protected void hookOnNext(Object value) {
        Calls.call("push", id, encode.apply(value));
    }

    @Override
    protected void hookOnError(Throwable given) {
        error = given;
        Port.forget(id);
        if (given instanceof HttpRequestException refusal) {
            Calls.call("end", id, true, refusal.status(), refusal.getMessage());
        } else {
            report.accept(given);
            Calls.call("end", id, true);
        }
    }

    @Override
    protected void hookOnComplete() {
        Port.forget(id);
        Calls.call("end", id, false);
    }

    void abandon() {
        Port.forget(id);
        Calls.call("free", id);
        dispose();
    }
}
