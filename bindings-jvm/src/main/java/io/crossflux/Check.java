package io.crossflux;

import java.time.Duration;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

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

    static Plan publisher(String label, Flow.Publisher<?> value) {
        return value instanceof Stream<?> stream ? stream.plan : Bridge.plan(present(label, value));
    }

    static Hook errorTest(String label, Predicate<? super Throwable> test) {
        present(label, test);
        return (error, second, third) -> test.test((Throwable) error);
    }

    static Hook errorTest(String label, Class<? extends Throwable> type) {
        return errorTest(label, present(label, type)::isInstance);
    }
}
