package io.crossflux;

import io.crossflux.Codes.Deed;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Flow;
import java.util.function.Consumer;

/**
 * Signals a test publisher's subscribers as the core's ledger says. It is public only for {@code io.crossflux.test}, and may change.
 *
 * @hidden
 */
public final class Ledger<T> {
    static {
        Native.ensureLoaded();
    }

    /** In the order of the core's codes. */
    public enum Claim { SUBSCRIBERS, SUBSCRIPTIONS, CANCELS, MIN_REQUESTED, MAX_REQUESTED, OVERFLOWS }

    private final long handle;
    private final Map<Long, Flow.Subscriber<? super T>> subscribers = new ConcurrentHashMap<>();
    private volatile boolean requested;
    private volatile Consumer<Flow.Subscriber<? super T>> finish;

    /** Takes a mask of the core's codes for violations. */
    public Ledger(int violations) {
        long opened = open(violations);
        handle = opened;
        Native.Cleaning.CLEANER.register(this, () -> free(opened));
    }

    /** Adds a subscriber. */
    public void subscribe(Flow.Subscriber<? super T> subscriber) {
        Check.present("subscribe: subscriber", subscriber);
        long id;
        synchronized (this) {
            id = note(handle, Deed.JOIN, 0, 0)[0];
            subscribers.put(id, subscriber);
        }
        subscriber.onSubscribe(new Flow.Subscription() {
            @Override
            public void request(long count) {
                requested = true;
                if (note(handle, Deed.REQUEST, id, count).length > 0) {
                    subscriber.onError(new IllegalArgumentException(refusal(Deed.REQUEST)));
                }
            }

            @Override
            public void cancel() {
                note(handle, Deed.CANCEL, id, 0);
            }
        });
        if (id < 0) {
            finish.accept(subscriber);
        }
    }

    /** Emits. */
    public void next(T value) {
        for (long id : note(handle, Deed.NEXT, 0, 0)) {
            if (id > 0) {
                subscribers.get(id).onNext(value);
            } else {
                subscribers.get(-id).onError(new IllegalStateException(refusal(Deed.NEXT)));
            }
        }
    }

    /** Ends, in the way of {@code signal}. */
    public void end(Consumer<Flow.Subscriber<? super T>> signal) {
        finish = signal;
        for (long id : note(handle, Deed.END, 0, 0)) {
            signal.accept(subscribers.get(id));
        }
    }

    /** How many subscribers it has ever had. */
    public int subscriptions() {
        return subscribers.size();
    }

    /** Whether any of them has made a request. */
    public boolean wasRequested() {
        return requested;
    }

    /** Says what is wrong with a claim, or nothing. */
    public String dispute(Claim claim, long number) {
        return dispute(handle, claim.ordinal(), Check.count("TestPublisher: count", number));
    }

    private static native long open(int violations);

    private static native void free(long ledger);

    private static native String refusal(int deed);

    /** An id is negative if its subscriber is not signalled in the ordinary way. */
    private synchronized native long[] note(long ledger, int deed, long id, long amount);

    private synchronized native String dispute(long ledger, int claim, long number);
}
