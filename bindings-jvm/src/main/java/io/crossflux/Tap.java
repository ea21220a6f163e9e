package io.crossflux;

import io.crossflux.io.Calls;
import java.lang.ref.Reference;
import java.util.List;
import java.util.concurrent.Flow;
import java.util.function.Function;

/** A subscription to a feed, which counts from when it is made. The core's {@code Tap} documents its deeds. */
final class Tap {
    /** In the order of the core's codes. */
    enum Acks { ON_TAKE, ON_DONE, MANUAL }

    private static final int TAKE = 0, DONE = 1, ACK = 2, STOP = 3, RELEASE = 4;
    private static final Scheduler WORKERS = Schedulers.newBoundedElastic(10_000, 100_000, "crossflux-feed");

    private final Port.Handle claim;
    private final long handle;
    private final Scheduler scheduler;
    private long offset;

    Tap(Port.Handle feed, SubscribeOptions options, Acks acks) {
        claim = new Port.Handle((Long) Calls.call("feed_claim", feed, options.terms(), acks.ordinal()));
        long own = handle = find(claim.id);
        Native.Cleaning.CLEANER.register(this, () -> free(own));
        scheduler = options.scheduler() != null ? options.scheduler() : workers();
    }

    /** Where the callbacks of a subscription go that is made now, or null if it is on a loop. */
    static Scheduler workers() {
        return (Boolean) Calls.call("is_on_loop") ? null : WORKERS;
    }

    private long act(int deed, long given) {
        long result = act(handle, deed, given);
        Reference.reachabilityFence(this);
        return result;
    }

    void done() {
        act(DONE, 0);
    }

    void ack(long given) {
        act(ACK, given);
    }

    void feedGraph(long run, long node) {
        Calls.call("graph_tap", claim, run, node);
    }

    void release() {
        act(RELEASE, 0);
        Calls.call("free", claim);
    }

    /** Of the value that went to the subscriber last. */
    long offset() {
        return offset;
    }

    @SuppressWarnings("unchecked")
    <T> Flux<T> values(Function<Object, T> decode) {
        Flux<List<Object>> batches = Calls.flux("feed_values", () -> Calls.of(claim), batch -> (List<Object>) ((List<?>) batch).get(0));
        Flux<Object> values = (scheduler == null ? batches : batches.publishOn(scheduler))
                .concatMapIterable(batch -> batch)
                .takeWhile(value -> (offset = act(TAKE, 0)) >= 0);
        return decode == null ? (Flux<T>) values : values.map(value -> decoded(value, decode)).onErrorStop();
    }

    private <T> T decoded(Object value, Function<Object, T> decode) {
        try {
            return Check.present("decode: the result", decode.apply(value));
        } catch (RuntimeException cause) {
            String message = explain(handle, cause.toString());
            Reference.reachabilityFence(this);
            throw new IllegalStateException(message, cause);
        }
    }

    /** What takes the subscription offline at once, even if a callback is still running. */
    Disposable stopping(Disposable running) {
        return new Disposable() {
            @Override
            public void dispose() {
                running.dispose();
                act(STOP, 0);
            }

            @Override
            public boolean isDisposed() {
                return running.isDisposed();
            }
        };
    }

    /** Acknowledges each value once the subscriber has had it. */
    record Acking<T>(Flow.Subscriber<? super T> subscriber, Tap tap) implements Flow.Subscriber<T> {
        @Override
        public void onSubscribe(Flow.Subscription subscription) {
            subscriber.onSubscribe(subscription);
        }

        @Override
        public void onNext(T value) {
            subscriber.onNext(value);
            tap.done();
        }

        @Override
        public void onError(Throwable error) {
            subscriber.onError(error);
        }

        @Override
        public void onComplete() {
            subscriber.onComplete();
        }
    }

    private static native long find(long id);

    private static native void free(long handle);

    /** For {@code TAKE} it gives the offset, or -1. */
    private static native long act(long handle, int deed, long offset);

    private static native String explain(long handle, String cause);
}
