package io.crossflux.test;

import io.crossflux.Flux;
import io.crossflux.Ledger;
import io.crossflux.Ledger.Claim;
import io.crossflux.Mono;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Flow;

/**
 * A publisher that signals when the test says so, and keeps nothing. A subscriber that has no demand for an element gets
 * an error in its place. Each {@code assert} method throws an {@link AssertionError} if it is wrong.
 */
public final class TestPublisher<T> implements Flow.Publisher<T> {
    /** A rule that it breaks on purpose. */
    public enum Violation {
        /** It emits past demand. */
        REQUEST_OVERFLOW,
        /** It goes on signalling after its end. */
        CLEANUP_ON_TERMINATE,
        /** It goes on signalling after a cancel. */
        DEFER_CANCELLATION,
        /** It emits null. */
        ALLOW_NULL,
    }

    private final Ledger<T> ledger;
    private final boolean allowsNull;

    private TestPublisher(Set<Violation> violations) {
        ledger = new Ledger<>(violations.stream().mapToInt(violation -> 1 << violation.ordinal()).sum());
        allowsNull = violations.contains(Violation.ALLOW_NULL);
    }

    /** Makes one that keeps the rules. */
    public static <T> TestPublisher<T> create() {
        return new TestPublisher<>(Set.of());
    }

    /** Makes one that breaks these. */
    public static <T> TestPublisher<T> createNoncompliant(Violation first, Violation... rest) {
        return new TestPublisher<>(EnumSet.of(first, rest));
    }

    /** Adds a subscriber. One that comes after the end gets that. */
    @Override
    public void subscribe(Flow.Subscriber<? super T> subscriber) {
        ledger.subscribe(subscriber);
    }

    /** It, as a {@code Flux}. That enforces the rules, so subscribe to the publisher itself to see them broken. */
    public Flux<T> flux() {
        return Flux.from(this);
    }

    /** It, as a {@code Mono}, which cancels at the first element. */
    public Mono<T> mono() {
        return flux().take(1).reduce((first, second) -> first);
    }

    /** Emits the value. */
    public TestPublisher<T> next(T value) {
        ledger.next(allowsNull ? value : Objects.requireNonNull(value, "next: the value must not be null"));
        return this;
    }

    /** Emits the values. */
    @SafeVarargs
    public final TestPublisher<T> next(T first, T... rest) {
        next(first);
        for (T value : rest) {
            next(value);
        }
        return this;
    }

    /** Emits the values, and completes. */
    @SafeVarargs
    public final TestPublisher<T> emit(T... values) {
        for (T value : values) {
            next(value);
        }
        return complete();
    }

    /** Completes. */
    public TestPublisher<T> complete() {
        ledger.end(Flow.Subscriber::onComplete);
        return this;
    }

    /** Fails. */
    public TestPublisher<T> error(Throwable error) {
        Objects.requireNonNull(error, "error: error must not be null");
        ledger.end(subscriber -> subscriber.onError(error));
        return this;
    }

    /** How many times it has been subscribed to. */
    public long subscribeCount() {
        return ledger.subscriptions();
    }

    /** Whether it has ever been subscribed to. */
    public boolean wasSubscribed() {
        return subscribeCount() > 0;
    }

    /** Whether some subscriber has made a request. */
    public boolean wasRequested() {
        return ledger.wasRequested();
    }

    /** Whether some subscriber has cancelled. */
    public boolean wasCancelled() {
        return !ledger.dispute(Claim.CANCELS, 0).isEmpty();
    }

    private TestPublisher<T> require(Claim claim, long count) {
        String dispute = ledger.dispute(claim, count);
        if (!dispute.isEmpty()) {
            throw new AssertionError(dispute);
        }
        return this;
    }

    /** Asserts that it has exactly {@code count} subscribers now. */
    public TestPublisher<T> assertSubscribers(int count) {
        return require(Claim.SUBSCRIBERS, count);
    }

    /** Asserts that it has none. */
    public TestPublisher<T> assertNoSubscribers() {
        return assertSubscribers(0);
    }

    /** Asserts that it has been subscribed to exactly {@code count} times. */
    public TestPublisher<T> assertSubscribeCount(int count) {
        return require(Claim.SUBSCRIPTIONS, count);
    }

    /** Asserts that it has been subscribed to. */
    public TestPublisher<T> assertWasSubscribed() {
        return wasSubscribed() ? this : assertSubscribeCount(1);
    }

    /** Asserts that it never has. */
    public TestPublisher<T> assertWasNotSubscribed() {
        return assertSubscribeCount(0);
    }

    /** Asserts that some subscriber has made a request. */
    public TestPublisher<T> assertWasRequested() {
        if (!wasRequested()) {
            throw new AssertionError("expected a request, but there was none");
        }
        return this;
    }

    /** Asserts that none has. */
    public TestPublisher<T> assertWasNotRequested() {
        if (wasRequested()) {
            throw new AssertionError("expected no request, but there was one");
        }
        return this;
    }

    /** Asserts that exactly {@code count} subscribers have cancelled. */
    public TestPublisher<T> assertCancelled(int count) {
        return require(Claim.CANCELS, count);
    }

    /** Asserts that some subscriber has cancelled. */
    public TestPublisher<T> assertCancelled() {
        return wasCancelled() ? this : assertCancelled(1);
    }

    /** Asserts that none has. */
    public TestPublisher<T> assertNotCancelled() {
        return assertCancelled(0);
    }

    /** The same as {@link #assertCancelled()}. */
    public TestPublisher<T> assertWasCancelled() {
        return assertCancelled();
    }

    /** The same as {@link #assertNotCancelled}. */
    public TestPublisher<T> assertWasNotCancelled() {
        return assertNotCancelled();
    }

    /** Asserts that it has a subscriber, and that each is owed at least {@code count} elements. */
    public TestPublisher<T> assertMinRequested(long count) {
        return require(Claim.MIN_REQUESTED, count);
    }

    /** Asserts that no subscriber is owed more than {@code count} elements. */
    public TestPublisher<T> assertMaxRequested(long count) {
        return require(Claim.MAX_REQUESTED, count);
    }

    /** Asserts that it has emitted past demand. */
    public TestPublisher<T> assertRequestOverflow() {
        return require(Claim.OVERFLOWS, 1);
    }

    /** Asserts that it has not. */
    public TestPublisher<T> assertNoRequestOverflow() {
        return require(Claim.OVERFLOWS, 0);
    }
}
