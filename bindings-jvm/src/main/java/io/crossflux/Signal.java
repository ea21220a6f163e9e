package io.crossflux;

import java.util.concurrent.Flow;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One call of a subscriber, as a value. Two are equal if they have the same type and content, whatever their contexts.
 *
 * @param <T> the type of the stream's elements
 */
public interface Signal<T> extends Supplier<T>, Consumer<Flow.Subscriber<? super T>> {
    /** The start of a subscription. */
    static <T> Signal<T> subscribe(Flow.Subscription subscription) {
        return subscribe(subscription, Context.empty());
    }

    /** The same, with a context. */
    static <T> Signal<T> subscribe(Flow.Subscription subscription, Context context) {
        return new Materialized<>(SignalType.ON_SUBSCRIBE, subscription, context);
    }

    /** An element. */
    static <T> Signal<T> next(T value) {
        return next(value, Context.empty());
    }

    /** The same, with a context. */
    static <T> Signal<T> next(T value, Context context) {
        return new Materialized<>(SignalType.ON_NEXT, value, context);
    }

    /** A failure. */
    static <T> Signal<T> error(Throwable error) {
        return error(error, Context.empty());
    }

    /** The same, with a context. */
    static <T> Signal<T> error(Throwable error, Context context) {
        return new Materialized<>(SignalType.ON_ERROR, error, context);
    }

    /** Completion. */
    static <T> Signal<T> complete() {
        return complete(Context.empty());
    }

    /** The same, with a context. */
    static <T> Signal<T> complete(Context context) {
        return new Materialized<>(SignalType.ON_COMPLETE, null, context);
    }

    /** Whether the object is a signal of completion. */
    static boolean isComplete(Object object) {
        return object instanceof Signal<?> signal && signal.isOnComplete();
    }

    /** Whether the object is a signal of failure. */
    static boolean isError(Object object) {
        return object instanceof Signal<?> signal && signal.isOnError();
    }

    /** Which call it is. */
    SignalType getType();

    /** Its element, or null. */
    @Override
    T get();

    /** Its error, or null. */
    Throwable getThrowable();

    /** Its subscription, or null. */
    Flow.Subscription getSubscription();

    /** The context of the subscription that it comes from. */
    ContextView getContextView();

    /** Whether it has an element. */
    default boolean hasValue() {
        return isOnNext() && get() != null;
    }

    /** Whether it has an error. */
    default boolean hasError() {
        return isOnError() && getThrowable() != null;
    }

    /** Whether it is the start of a subscription. */
    default boolean isOnSubscribe() {
        return getType() == SignalType.ON_SUBSCRIBE;
    }

    /** Whether it is an element. */
    default boolean isOnNext() {
        return getType() == SignalType.ON_NEXT;
    }

    /** Whether it is a failure. */
    default boolean isOnError() {
        return getType() == SignalType.ON_ERROR;
    }

    /** Whether it is completion. */
    default boolean isOnComplete() {
        return getType() == SignalType.ON_COMPLETE;
    }

    /** Makes the call. */
    @Override
    default void accept(Flow.Subscriber<? super T> subscriber) {
        switch (getType()) {
            case ON_SUBSCRIBE -> subscriber.onSubscribe(getSubscription());
            case ON_NEXT -> subscriber.onNext(get());
            case ON_ERROR -> subscriber.onError(getThrowable());
            case ON_COMPLETE -> subscriber.onComplete();
            default -> { }
        }
    }
}
