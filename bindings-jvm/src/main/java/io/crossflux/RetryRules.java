package io.crossflux;

import java.util.concurrent.Flow;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** What {@link RetrySpec} and {@link RetryBackoffSpec} share. Each method returns one with a setting changed. */
abstract class RetryRules<S extends RetryRules<S>> extends Retry {
    /** The settings that both have. Each object copies them before it changes one. */
    static final class Settings implements Cloneable {
        ContextView context = Context.empty();
        long maxAttempts = Long.MAX_VALUE;
        Predicate<Throwable> errorFilter = error -> true;
        boolean isTransient;
        Function<RetrySignal, Flow.Publisher<?>> before;
        Function<RetrySignal, Flow.Publisher<?>> after;
        BiFunction<Object, RetrySignal, Throwable> exhausted;

        Settings with(Consumer<Settings> change) {
            try {
                Settings copy = (Settings) clone();
                change.accept(copy);
                return copy;
            } catch (CloneNotSupportedException impossible) {
                throw new AssertionError(impossible);
            }
        }
    }

    /** How many times it retries. */
    public final long maxAttempts;
    /** Which errors it retries. */
    public final Predicate<Throwable> errorFilter;
    /** Whether an element resets the count. */
    public final boolean isTransientErrors;
    final Settings settings;

    RetryRules(Settings settings) {
        super(settings.context);
        this.settings = settings;
        maxAttempts = settings.maxAttempts;
        errorFilter = settings.errorFilter;
        isTransientErrors = settings.isTransient;
    }

    abstract S with(Settings changed);

    /** What gives the pause before an attempt, or null. */
    abstract Function<Long, Mono<Long>> pause();

    private static Function<RetrySignal, Flow.Publisher<?>> chained(
            Function<RetrySignal, Flow.Publisher<?>> first, Function<RetrySignal, Mono<Void>> second) {
        Check.present("Retry: step", second);
        return signal -> Flux.from(first == null ? Flux.empty() : first.apply(signal)).thenMany(Mono.defer(() -> second.apply(signal)));
    }

    private static Function<RetrySignal, Mono<Void>> asStep(Consumer<RetrySignal> action) {
        Check.present("Retry: action", action);
        return signal -> Mono.fromRunnable(() -> action.accept(signal));
    }

    /** What {@link RetrySignal#retryContextView()} gives. */
    public S withRetryContext(ContextView context) {
        return with(settings.with(copy -> copy.context = Check.present("withRetryContext: context", context)));
    }

    /** How many times it retries. */
    public S maxAttempts(long most) {
        return with(settings.with(copy -> copy.maxAttempts = Check.count("Retry: maxAttempts", most)));
    }

    /** Which errors it retries. The others pass through. */
    public S filter(Predicate<? super Throwable> when) {
        return with(settings.with(copy -> copy.errorFilter = Check.present("filter: when", when)::test));
    }

    /** Like {@link #filter}, with what {@code change} returns for the present predicate. */
    public S modifyErrorFilter(Function<Predicate<Throwable>, Predicate<? super Throwable>> change) {
        return filter(Check.present("modifyErrorFilter: change", change).apply(errorFilter));
    }

    /** Whether an element resets the count, and any pause. */
    public S transientErrors(boolean isTransient) {
        return with(settings.with(copy -> copy.isTransient = isTransient));
    }

    /** Adds an action for each failure that is retried, before any pause. */
    public S doBeforeRetry(Consumer<RetrySignal> action) {
        return doBeforeRetryAsync(asStep(action));
    }

    /** Adds an action for each failure that is retried, after any pause. */
    public S doAfterRetry(Consumer<RetrySignal> action) {
        return doAfterRetryAsync(asStep(action));
    }

    /** Like {@link #doBeforeRetry}, and waits for the {@code Mono} that {@code step} returns. */
    public S doBeforeRetryAsync(Function<RetrySignal, Mono<Void>> step) {
        return with(settings.with(copy -> copy.before = chained(copy.before, step)));
    }

    /** Like {@link #doAfterRetry}, and waits for the {@code Mono} that {@code step} returns. */
    public S doAfterRetryAsync(Function<RetrySignal, Mono<Void>> step) {
        return with(settings.with(copy -> copy.after = chained(copy.after, step)));
    }

    /** What it fails with once the retries have run out. */
    @SuppressWarnings("unchecked")
    public S onRetryExhaustedThrow(BiFunction<S, RetrySignal, Throwable> make) {
        Check.present("onRetryExhaustedThrow: make", make);
        return with(settings.with(copy -> copy.exhausted = (spec, signal) -> make.apply((S) spec, signal)));
    }

    @Override
    public Flux<Long> generateCompanion(Flux<RetrySignal> failures) {
        Function<RetrySignal, Throwable> exhausted = settings.exhausted == null ? null : signal -> settings.exhausted.apply(this, signal);
        return new Flux<>(Recipes.retryPolicy(
                failures.plan, maxAttempts, isTransientErrors, errorFilter, pause(), settings.before, settings.after, exhausted));
    }
}
