package io.crossflux;

import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;

/** A {@link Retry} that pauses before each attempt. Each method returns one with a setting changed. */
public final class RetryBackoffSpec extends RetryRules<RetryBackoffSpec> {
    /** The first pause, which is also the shortest. */
    public final Duration minBackoff;
    /** The longest pause. */
    public final Duration maxBackoff;
    /** How many times as long each pause is as the one before. */
    public final double multiplier;
    /** By what share of itself a pause is made longer or shorter at random. */
    public final double jitterFactor;
    /** Where an attempt starts after its pause. */
    public final Supplier<Scheduler> backoffSchedulerSupplier;
    private final Scheduler scheduler;

    RetryBackoffSpec(Settings settings, Duration least, Duration most, double multiplier, double jitter, Scheduler scheduler) {
        super(settings);
        Check.duration("Retry: minBackoff", least);
        Check.duration("Retry: maxBackoff", most);
        minBackoff = least;
        maxBackoff = most;
        this.multiplier = Check.between("Retry: multiplier", multiplier, 1, 1000);
        jitterFactor = Check.between("Retry: jitter", jitter, 0, 1);
        this.scheduler = scheduler;
        backoffSchedulerSupplier = () -> scheduler != null ? scheduler : Schedulers.parallel();
    }

    @Override
    RetryBackoffSpec with(Settings changed) {
        return new RetryBackoffSpec(changed, minBackoff, maxBackoff, multiplier, jitterFactor, scheduler);
    }

    @Override
    Function<Long, Mono<Long>> pause() {
        long least = Check.duration("", minBackoff);
        long most = Check.duration("", maxBackoff);
        return attempt -> {
            Duration pause = Duration.ofNanos(Recipes.backoff(attempt, least, most, Math.round(multiplier * 1000), Math.round(jitterFactor * 1000)));
            return scheduler == null ? Mono.delay(pause) : Mono.delay(pause, scheduler);
        };
    }

    /** Sets {@link #minBackoff}. */
    public RetryBackoffSpec minBackoff(Duration pause) {
        return new RetryBackoffSpec(settings, pause, maxBackoff, multiplier, jitterFactor, scheduler);
    }

    /** Sets {@link #maxBackoff}. */
    public RetryBackoffSpec maxBackoff(Duration pause) {
        return new RetryBackoffSpec(settings, minBackoff, pause, multiplier, jitterFactor, scheduler);
    }

    /** Sets {@link #multiplier}. */
    public RetryBackoffSpec multiplier(double factor) {
        return new RetryBackoffSpec(settings, minBackoff, maxBackoff, factor, jitterFactor, scheduler);
    }

    /** Sets {@link #jitterFactor}, from 0 to 1. */
    public RetryBackoffSpec jitter(double share) {
        return new RetryBackoffSpec(settings, minBackoff, maxBackoff, multiplier, share, scheduler);
    }

    /** Where an attempt starts after its pause. With null, that is where the stream's timers fire. */
    public RetryBackoffSpec scheduler(Scheduler given) {
        return new RetryBackoffSpec(settings, minBackoff, maxBackoff, multiplier, jitterFactor, given);
    }
}
