package io.crossflux;

import java.util.concurrent.Flow;
import java.util.concurrent.atomic.AtomicReference;

/**
 * A subscriber to extend, for setting the pace by hand. It serves one subscription. An exception from
 * {@link #hookOnSubscribe} or {@link #hookOnNext} cancels that. One from {@link #hookOnError} or {@link #hookFinally} is
 * reported as uncaught, and any other goes to {@link #hookOnError}.
 *
 * @param <T> the type of its elements
 */
public abstract class BaseSubscriber<T> implements CoreSubscriber<T>, Flow.Subscription, Disposable {
    private static final Flow.Subscription OVER = new Flow.Subscription() {
        @Override
        public void request(long count) {}

        @Override
        public void cancel() {}
    };

    /** Null, then the publisher's subscription, then {@link #OVER}. */
    private final AtomicReference<Flow.Subscription> subscription = new AtomicReference<>();

    /** Makes one that has no subscription yet. */
    public BaseSubscriber() {}

    /** Called first. By default it requests everything. */
    protected void hookOnSubscribe(Flow.Subscription given) {
        given.request(Long.MAX_VALUE);
    }

    /** Called with each element. */
    protected void hookOnNext(T value) {}

    /** Called if the stream completes. */
    protected void hookOnComplete() {}

    /** Called if the stream fails. By default it reports the error as uncaught. */
    protected void hookOnError(Throwable error) {
        Exceptions.reportUncaught(error);
    }

    /** Called if it cancels a stream that has not ended. */
    protected void hookOnCancel() {}

    /** Called last, with the signal that ended the subscription. */
    protected void hookFinally(SignalType signal) {}

    /** The publisher's subscription. It is null before the start, and does nothing after the end. */
    protected Flow.Subscription upstream() {
        return subscription.get();
    }

    @Override
    public final void onSubscribe(Flow.Subscription given) {
        if (!subscription.compareAndSet(null, Check.present("onSubscribe: the subscription", given))) {
            given.cancel();
            return;
        }
        try {
            hookOnSubscribe(given);
        } catch (Throwable error) {
            abort(error);
        }
    }

    @Override
    public final void onNext(T value) {
        Check.present("onNext: the element", value);
        try {
            hookOnNext(value);
        } catch (Throwable error) {
            abort(error);
        }
    }

    @Override
    public final void onError(Throwable error) {
        Check.present("onError: the error", error);
        if (subscription.getAndSet(OVER) != OVER) {
            fail(error);
        }
    }

    @Override
    public final void onComplete() {
        if (subscription.getAndSet(OVER) != OVER) {
            finish(SignalType.ON_COMPLETE, this::hookOnComplete);
        }
    }

    /** Requests {@code count} more elements. Nothing happens before the start, or if that is not positive. */
    @Override
    public final void request(long count) {
        Flow.Subscription given = subscription.get();
        if (given != null && count > 0) {
            given.request(count);
        }
    }

    /** Requests everything. */
    public final void requestUnbounded() {
        request(Long.MAX_VALUE);
    }

    @Override
    public final void cancel() {
        if (letGo()) {
            finish(SignalType.CANCEL, this::hookOnCancel);
        }
    }

    /** The same as {@link #cancel}. */
    @Override
    public void dispose() {
        cancel();
    }

    @Override
    public boolean isDisposed() {
        return subscription.get() == OVER;
    }

    @Override
    public String toString() {
        return getClass().getSimpleName();
    }

    /** Cancels, and returns whether the subscription was running. */
    private boolean letGo() {
        Flow.Subscription given = subscription.getAndSet(OVER);
        if (given != null) {
            given.cancel();
        }
        return given != null && given != OVER;
    }

    private void abort(Throwable thrown) {
        if (letGo()) {
            fail(Exceptions.unwrap(thrown));
        } else {
            Exceptions.reportUncaught(Exceptions.unwrap(thrown));
        }
    }

    private void fail(Throwable error) {
        Exceptions.guard(() -> hookOnError(error));
        Exceptions.guard(() -> hookFinally(SignalType.ON_ERROR));
    }

    private void finish(SignalType signal, Runnable hook) {
        try {
            hook.run();
        } catch (Throwable error) {
            Exceptions.guard(() -> hookOnError(Exceptions.unwrap(error)));
        }
        Exceptions.guard(() -> hookFinally(signal));
    }
}
