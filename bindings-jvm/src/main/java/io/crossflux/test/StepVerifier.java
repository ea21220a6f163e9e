package io.crossflux.test;

import static java.util.Objects.requireNonNull;

import io.crossflux.Verification;
import io.crossflux.Verification.Kind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Flow;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Says what a stream should do, step by step. Nothing runs until a {@code verify} method. */
public final class StepVerifier {
    private static volatile Duration defaultTimeout;

    private final LastStep script;
    private final List<Verification.Step> steps;

    private StepVerifier(LastStep script, Verification.Step last) {
        this.script = script;
        steps = new ArrayList<>(script.steps);
        steps.add(last);
    }

    /** Starts a script whose subscriber requests everything. */
    public static <T> FirstStep<T> create(Flow.Publisher<? extends T> publisher) {
        return create(publisher, Long.MAX_VALUE);
    }

    /** Starts a script whose subscriber first requests {@code initialRequest}, which may be 0. */
    public static <T> FirstStep<T> create(Flow.Publisher<? extends T> publisher, long initialRequest) {
        requireNonNull(publisher, "create: publisher must not be null");
        return new FirstStep<>(() -> publisher, initialRequest, false);
    }

    /** Like {@link #create}, with a clock of its own that moves only at the steps that wait. */
    public static <T> FirstStep<T> withVirtualTime(Supplier<? extends Flow.Publisher<? extends T>> supplier) {
        return withVirtualTime(supplier, Long.MAX_VALUE);
    }

    /** Like {@link #withVirtualTime(Supplier)}, and first requests {@code initialRequest}. */
    public static <T> FirstStep<T> withVirtualTime(Supplier<? extends Flow.Publisher<? extends T>> supplier, long initialRequest) {
        return new FirstStep<>(requireNonNull(supplier, "withVirtualTime: supplier must not be null"), initialRequest, true);
    }

    /** Gives {@link #verify()} another timeout, in every test. Null means 30 s. */
    public static void setDefaultTimeout(Duration timeout) {
        defaultTimeout = timeout;
    }

    /** Goes back to 30 s. */
    public static void resetDefaultTimeout() {
        setDefaultTimeout(null);
    }

    /**
     * Subscribes, follows the script, and returns the real time that that took.
     *
     * @throws AssertionError at the first difference, or after 30 s besides the real time that the script waits
     */
    public Duration verify() {
        return verify(defaultTimeout);
    }

    /** Like {@link #verify()}, with another timeout. */
    public Duration verify(Duration timeout) {
        long start = System.nanoTime();
        Verification.run(script.supplier, steps, script.demand, script.isVirtual, timeout);
        return Duration.ofNanos(System.nanoTime() - start);
    }

    private static long atLeast(long least, String label, long value) {
        if (value < least) {
            throw new IllegalArgumentException(label + " must be at least " + least + ", but got " + value);
        }
        return value;
    }

    private static <V> Predicate<V> asserting(Consumer<? super V> assertion) {
        requireNonNull(assertion, "the step's assertion must not be null");
        return value -> {
            assertion.accept(value);
            return true;
        };
    }

    @SuppressWarnings("unchecked")
    private static Verification.Step tested(Kind kind, String label, String expected, Predicate<?> test) {
        return new Verification.Step(kind, 0, label, expected, (Predicate<Object>) requireNonNull(test, "the step's predicate must not be null"));
    }

    private static Verification.Step plain(Kind kind, long number, String label) {
        return new Verification.Step(kind, number, label, "", null);
    }

    /** The steps that end a script. */
    public static class LastStep {
        final List<Verification.Step> steps = new ArrayList<>();
        private final Supplier<? extends Flow.Publisher<?>> supplier;
        private final long demand;
        private final boolean isVirtual;

        LastStep(Supplier<? extends Flow.Publisher<?>> supplier, long demand, boolean isVirtual) {
            this.supplier = supplier;
            this.demand = atLeast(0, "StepVerifier: initialRequest", demand);
            this.isVirtual = isVirtual;
        }

        private StepVerifier error(String label, String expected, Predicate<? super Throwable> test) {
            return new StepVerifier(this, tested(Kind.ERROR, label, expected, test));
        }

        /** Cancels. */
        public StepVerifier thenCancel() {
            return new StepVerifier(this, plain(Kind.CANCEL, 0, "thenCancel()"));
        }

        /** Expects no signal for {@code duration}, and cancels. */
        public StepVerifier expectTimeout(Duration duration) {
            steps.add(plain(Kind.NO_EVENT, Verification.nanoseconds("expectTimeout: duration", duration), "expectTimeout(" + duration + ")"));
            steps.add(plain(Kind.NO_EVENT, 0, "expectTimeout(" + duration + ")"));
            return thenCancel();
        }

        /** Expects completion. */
        public StepVerifier expectComplete() {
            return new StepVerifier(this, plain(Kind.COMPLETE, 0, "expectComplete()"));
        }

        /** Expects any error. */
        public StepVerifier expectError() {
            return error("expectError()", "an error", error -> true);
        }

        /** Expects an error that is an instance of {@code type}. */
        public StepVerifier expectError(Class<? extends Throwable> type) {
            return error("expectError(" + type.getSimpleName() + ".class)", "an error of type " + type.getName(), type::isInstance);
        }

        /** Expects an error that has this message. */
        public StepVerifier expectErrorMessage(String message) {
            String text = Verification.show(message);
            return error("expectErrorMessage(" + text + ")", "an error with the message " + text, error -> Objects.equals(message, error.getMessage()));
        }

        /** Expects an error that {@code predicate} accepts. */
        public StepVerifier expectErrorMatches(Predicate<Throwable> predicate) {
            return error("expectErrorMatches(...)", "", predicate);
        }

        /** Expects an error for which {@code assertion} does not throw. */
        public StepVerifier expectErrorSatisfies(Consumer<Throwable> assertion) {
            return error("expectErrorSatisfies(...)", "", asserting(assertion));
        }

        /** The same as {@link #expectErrorSatisfies}. */
        public StepVerifier consumeErrorWith(Consumer<Throwable> consumer) {
            return error("consumeErrorWith(...)", "", asserting(consumer));
        }

        /** {@link #expectComplete}, and then {@link StepVerifier#verify()}. */
        public Duration verifyComplete() {
            return expectComplete().verify();
        }

        /** {@link #expectTimeout}, and then {@link StepVerifier#verify()}. */
        public Duration verifyTimeout(Duration duration) {
            return expectTimeout(duration).verify();
        }

        /** {@link #expectError()}, and then {@link StepVerifier#verify()}. */
        public Duration verifyError() {
            return expectError().verify();
        }

        /** {@link #expectError(Class)}, and then {@link StepVerifier#verify()}. */
        public Duration verifyError(Class<? extends Throwable> type) {
            return expectError(type).verify();
        }

        /** {@link #expectErrorMessage}, and then {@link StepVerifier#verify()}. */
        public Duration verifyErrorMessage(String message) {
            return expectErrorMessage(message).verify();
        }

        /** {@link #expectErrorMatches}, and then {@link StepVerifier#verify()}. */
        public Duration verifyErrorMatches(Predicate<Throwable> predicate) {
            return expectErrorMatches(predicate).verify();
        }

        /** {@link #expectErrorSatisfies}, and then {@link StepVerifier#verify()}. */
        public Duration verifyErrorSatisfies(Consumer<Throwable> assertion) {
            return expectErrorSatisfies(assertion).verify();
        }
    }

    /** The steps in the middle of a script. */
    public static class Step<T> extends LastStep {
        Step(Supplier<? extends Flow.Publisher<?>> supplier, long demand, boolean isVirtual) {
            super(supplier, demand, isVirtual);
        }

        Step<T> add(Verification.Step step) {
            steps.add(step);
            return this;
        }

        /** Expects elements that equal these, in order. */
        @SafeVarargs
        public final Step<T> expectNext(T... values) {
            for (T value : values) {
                expectNext(value);
            }
            return this;
        }

        /** Expects an element that equals {@code value}. */
        public Step<T> expectNext(T value) {
            String text = Verification.show(value);
            return add(tested(Kind.NEXT, "expectNext(" + text + ")", "onNext(" + text + ")", given -> Objects.equals(value, given)));
        }

        /** Expects elements that equal these, in order. */
        public Step<T> expectNextSequence(Iterable<? extends T> values) {
            values.forEach(this::expectNext);
            return this;
        }

        /** Expects {@code count} elements of any value. */
        public Step<T> expectNextCount(long count) {
            return add(plain(Kind.NEXT_COUNT, atLeast(0, "expectNextCount: count", count), "expectNextCount(" + count + ")"));
        }

        /** Expects an element that {@code predicate} accepts. */
        public Step<T> expectNextMatches(Predicate<? super T> predicate) {
            return add(tested(Kind.NEXT, "expectNextMatches(...)", "", predicate));
        }

        /** Expects an element for which {@code assertion} does not throw. */
        public Step<T> assertNext(Consumer<? super T> assertion) {
            return add(tested(Kind.NEXT, "assertNext(...)", "", StepVerifier.<T>asserting(assertion)));
        }

        /** The same as {@link #assertNext}. */
        public Step<T> consumeNextWith(Consumer<? super T> consumer) {
            return add(tested(Kind.NEXT, "consumeNextWith(...)", "", StepVerifier.<T>asserting(consumer)));
        }

        /** Takes elements for as long as {@code predicate} accepts them. */
        public Step<T> thenConsumeWhile(Predicate<T> predicate) {
            return add(tested(Kind.WHILE, "thenConsumeWhile(...)", "", predicate));
        }

        /** Like {@link #thenConsumeWhile(Predicate)}, and gives {@code consumer} each of them. */
        public Step<T> thenConsumeWhile(Predicate<T> predicate, Consumer<T> consumer) {
            return thenConsumeWhile(predicate.and(asserting(consumer)));
        }

        /** Adds the elements that the later steps take to a collection from {@code supplier}. */
        @SuppressWarnings("unchecked")
        public Step<T> recordWith(Supplier<? extends Collection<T>> supplier) {
            requireNonNull(supplier, "recordWith: supplier must not be null");
            return add(tested(Kind.RUN, "recordWith(...)", "", new Verification.Recording(before ->
                    (Collection<Object>) requireNonNull(supplier.get(), "recordWith: the result of supplier must not be null"))));
        }

        /** Expects that {@code assertion} does not throw for what has been recorded. */
        public Step<T> consumeRecordedWith(Consumer<? super Collection<T>> assertion) {
            return recorded("consumeRecordedWith(...)", StepVerifier.<Collection<T>>asserting(assertion));
        }

        /** Expects that {@code predicate} accepts what has been recorded. */
        public Step<T> expectRecordedMatches(Predicate<? super Collection<T>> predicate) {
            return recorded("expectRecordedMatches(...)", requireNonNull(predicate, "the step's predicate must not be null"));
        }

        @SuppressWarnings("unchecked")
        private Step<T> recorded(String label, Predicate<? super Collection<T>> test) {
            return add(tested(Kind.RUN, label, "recorded elements that pass its test", new Verification.Recording(recorded -> {
                if (recorded == null) {
                    throw new AssertionError("nothing has been recorded; put recordWith before this step");
                }
                if (!test.test((Collection<T>) recorded)) {
                    throw new AssertionError("the recorded elements are " + Verification.show(recorded));
                }
                return recorded;
            })));
        }

        /** Describes the step before this one, for the report of its failure. */
        public Step<T> as(String description) {
            if (steps.isEmpty()) {
                return this;
            }
            Verification.Step last = steps.remove(steps.size() - 1);
            String label = last.label() + ".as(" + Verification.show(description) + ")";
            return add(new Verification.Step(last.kind(), last.number(), label, last.expected(), last.test()));
        }

        /** Requests {@code count} more elements. */
        public Step<T> thenRequest(long count) {
            return add(plain(Kind.REQUEST, atLeast(1, "thenRequest: count", count), "thenRequest(" + count + ")"));
        }

        /** Under virtual time, runs what is due now. */
        public Step<T> thenAwait() {
            return thenAwait(Duration.ZERO);
        }

        /** Lets {@code duration} pass. Signals that come meanwhile go to the steps after this one. */
        public Step<T> thenAwait(Duration duration) {
            return add(plain(Kind.AWAIT, Verification.nanoseconds("thenAwait: duration", duration), "thenAwait(" + duration + ")"));
        }

        /** Lets {@code duration} pass, and expects no signal before its very end. */
        public Step<T> expectNoEvent(Duration duration) {
            return add(plain(Kind.NO_EVENT, Verification.nanoseconds("expectNoEvent: duration", duration), "expectNoEvent(" + duration + ")"));
        }

        /** Runs {@code task}, such as one that makes the stream emit. */
        public Step<T> then(Runnable task) {
            requireNonNull(task, "then: task must not be null");
            return add(tested(Kind.RUN, "then(...)", "", asserting(nothing -> task.run())));
        }
    }

    /** A script that has no step yet. */
    public static final class FirstStep<T> extends Step<T> {
        FirstStep(Supplier<? extends Flow.Publisher<?>> supplier, long demand, boolean isVirtual) {
            super(supplier, demand, isVirtual);
        }

        /** Expects the subscription. A script need not say so. */
        public Step<T> expectSubscription() {
            return add(plain(Kind.SUBSCRIPTION, 0, "expectSubscription()"));
        }
    }
}
