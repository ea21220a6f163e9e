package io.crossflux;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Checks the arguments of operators when a plan is built, and turns them into what a step keeps. */
final class Check {
    private Check() {}

    static <T> T present(String label, T value) {
        if (value == null) {
            throw new NullPointerException(label + " must not be null");
        }
        return value;
    }

    static long amount(String label, int value) {
        return atLeast(0, label, value);
    }

    static long count(String label, long value) {
        return atLeast(0, label, value);
    }

    static long size(String label, int value) {
        return atLeast(1, label, value);
    }

    private static long atLeast(long least, String label, long value) {
        if (value < least) {
            throw new IllegalArgumentException(label + " must be at least " + least + ", but got " + value);
        }
        return value;
    }

    /** As nanoseconds. One too long for that is never reached. */
    static long duration(String label, Duration value) {
        if (present(label, value).isNegative()) {
            throw new IllegalArgumentException(label + " must not be negative, but got " + value);
        }
        return TimeUnit.NANOSECONDS.convert(value);
    }

    static double between(String label, double value, int least, int most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(label + " must be from " + least + " to " + most + ", but got " + value);
        }
        return value;
    }

    static Plan publisher(String label, Flow.Publisher<?> value) {
        if (value instanceof Stream<?> stream) {
            return stream.plan;
        }
        return value instanceof ParallelStream<?> rails ? rails.sequential().plan : Bridge.plan(present(label, value));
    }

    static List<?> sources(String label, Flow.Publisher<?>... given) {
        List<?> all = new ArrayList<>(elements(label, given));
        all.forEach(one -> present(label, one));
        return all;
    }

    static List<?> elements(String label, Object[] given) {
        return Arrays.asList(present(label, given));
    }

    /** Makes a {@code Mono} of whatever publisher a function returns. */
    static <A> Function<A, Mono<?>> narrowed(String label, Function<A, ? extends Flow.Publisher<?>> function) {
        return present(label, function).andThen(Mono::from);
    }

    static <A, B> BiFunction<A, B, Mono<?>> narrowed(String label, BiFunction<A, B, ? extends Flow.Publisher<?>> function) {
        return present(label, function).andThen(Mono::from);
    }

    static Consumer<Long> demand(String label, LongConsumer action) {
        return present(label, action)::accept;
    }

    static Supplier<?> callable(String label, Callable<?> callable) {
        present(label, callable);
        return () -> {
            try {
                return callable.call();
            } catch (Exception error) {
                throw Exceptions.propagate(error);
            }
        };
    }

    static Object breaker(String label, CircuitBreaker breaker) {
        return present(label, breaker).address;
    }

    static Predicate<?> errorTest(String label, Predicate<?> test) {
        return present(label, test);
    }

    static Predicate<?> errorTest(String label, Class<? extends Throwable> type) {
        return present(label, type)::isInstance;
    }
}
