package io.crossflux;

import java.util.concurrent.Flow;
import java.util.function.Function;

/** Says when {@code retryWhen} subscribes again. */
public abstract class Retry {
    /** One failure of a stream that is being retried. */
    public interface RetrySignal {
        /** The error. */
        Throwable failure();

        /** How many retries came before it. */
        long totalRetries();

        /** How many retries came before it since the last element. */
        long totalRetriesInARow();
    }

    /** For subclasses. */
    protected Retry() {}

    /**
     * Called for each subscription with the stream of its failures. Each element of the publisher that it
     * returns starts a retry, and that publisher's end is the stream's end.
     */
    public abstract Flow.Publisher<?> generateCompanion(Flux<RetrySignal> failures);

    /** Makes a {@code Retry} whose {@link #generateCompanion} is the given function. */
    public static Retry from(Function<Flux<RetrySignal>, ? extends Flow.Publisher<?>> companion) {
        Check.present("Retry.from: companion", companion);
        return new Retry() {
            @Override
            public Flow.Publisher<?> generateCompanion(Flux<RetrySignal> failures) {
                return companion.apply(failures);
            }
        };
    }
}
