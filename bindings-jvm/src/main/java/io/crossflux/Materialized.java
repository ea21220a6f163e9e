package io.crossflux;

import java.util.Objects;
import java.util.concurrent.Flow;

/** A signal, whose {@code content} is the argument of its call. */
record Materialized<T>(SignalType getType, Object content, ContextView getContextView) implements Signal<T> {
    @Override
    @SuppressWarnings("unchecked")
    public T get() {
        return isOnNext() ? (T) content : null;
    }

    @Override
    public Throwable getThrowable() {
        return isOnError() ? (Throwable) content : null;
    }

    @Override
    public Flow.Subscription getSubscription() {
        return isOnSubscribe() ? (Flow.Subscription) content : null;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Signal<?> signal && getType == signal.getType() && Objects.equals(get(), signal.get())
                && Objects.equals(getThrowable(), signal.getThrowable()) && Objects.equals(getSubscription(), signal.getSubscription());
    }

    @Override
    public int hashCode() {
        return 31 * getType.ordinal() + Objects.hashCode(content);
    }

    @Override
    public String toString() {
        return getType + "(" + (isOnComplete() ? "" : content) + ")";
    }
}
