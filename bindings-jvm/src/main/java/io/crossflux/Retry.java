package io.crossflux;

import java.time.Duration;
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

        /** The {@linkplain Retry#retryContext() context of the policy}. */
        default ContextView retryContextView() {
            return Context.empty();
        }

        /** One that can be kept. The library's own never change. */
        default RetrySignal copy() {
            return new Failure(failure(), totalRetries(), totalRetriesInARow(), retryContextView());
        }
    }

    record Failure(Throwable failure, long totalRetries, long totalRetriesInARow, ContextView retryContextView) implements RetrySignal {}

    /** Whatever the policy's author wants each signal to carry. */
    public final ContextView retryContext;

    /** For subclasses. */
    public Retry() {
        this(Context.empty());
    }

    /** For subclasses that have a context. */
    protected Retry(ContextView retryContext) {
        this.retryContext = Check.present("Retry: retryContext", retryContext);
    }

    /** Gives {@link #retryContext}. */
    public ContextView retryContext() {
        return retryContext;
    }

    /** Retries at once, that many times, and then fails with an error for which {@link Exceptions#isRetryExhausted} is true. */
    public static RetrySpec max(long maxAttempts) {
        return indefinitely().maxAttempts(maxAttempts);
    }

    /** Like {@link #max}, where an element resets the count. */
    public static RetrySpec maxInARow(long maxAttempts) {
        return max(maxAttempts).transientErrors(true);
    }

    /** Retries at once, for ever. */
    public static RetrySpec indefinitely() {
        return new RetrySpec(new RetryRules.Settings());
    }

    /** Like {@link #max}, after a pause that starts at {@code minBackoff} and doubles, give or take half. */
    public static RetryBackoffSpec backoff(long maxAttempts, Duration minBackoff) {
        return new RetryBackoffSpec(max(maxAttempts).settings, minBackoff, Duration.ofMillis(Long.MAX_VALUE), 2, 0.5, null);
    }

    /** Like {@link #max}, after the same pause each time. */
    public static RetryBackoffSpec fixedDelay(long maxAttempts, Duration delay) {
        return backoff(maxAttempts, delay).maxBackoff(delay).jitter(0);
    }

    /** Like {@link #from}, for a function of the errors themselves. */
    public static Retry withThrowable(Function<Flux<Throwable>, ? extends Flow.Publisher<?>> companion) {
        Check.present("Retry.withThrowable: companion", companion);
        return from(signals -> companion.apply(signals.map(RetrySignal::failure)));
    }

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
