package io.crossflux;

import java.util.concurrent.Flow;

/**
 * A subscriber that has a {@link Context}.
 *
 * @param <T> the type of its elements
 */
public interface CoreSubscriber<T> extends Flow.Subscriber<T> {
    /** The context for the operators upstream. By default it is empty. */
    default Context currentContext() {
        return Context.empty();
    }
}
