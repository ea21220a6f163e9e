package io.crossflux;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import java.util.function.Consumer;

/** Tells the library's errors apart, and carries checked exceptions through code that cannot declare them. */
@SuppressWarnings("serial")
public final class Exceptions {
    /** What {@link #terminate} leaves in a field. */
    public static final Throwable TERMINATED = new Throwable("the stream is over", null, false, false) {};

    /** Closes a resource, and {@linkplain #propagate propagates} what that throws. */
    public static final Consumer<? super AutoCloseable> AUTO_CLOSE = resource -> {
        try {
            resource.close();
        } catch (Exception error) {
            throw propagate(error);
        }
    };

    private static class Carrier extends RuntimeException {
        Carrier(Throwable cause) {
            super(cause);
        }
    }

    private static class Bubbling extends Carrier {
        Bubbling(Throwable cause) {
            super(cause);
        }
    }

    private static final class Cancelled extends Bubbling {
        Cancelled() {
            super(null);
        }

        @Override
        public String getMessage() {
            return "the subscriber has cancelled";
        }
    }

    private static final class Multiple extends RuntimeException {
        Multiple() {
            super("several errors, which are attached as suppressed");
        }
    }

    private static final class Unhandled extends UnsupportedOperationException {
        Unhandled(Throwable cause) {
            super(cause);
        }
    }

    private static final class Exhausted extends IllegalStateException {
        Exhausted(String message, Throwable cause) {
            super(message, cause);
        }
    }

    static final class Overflow extends IllegalStateException {
        Overflow(String message) {
            super(message);
        }
    }

    private Exceptions() {}

    /**
     * The error itself if it is unchecked, and otherwise a wrapper that operators and {@link #unwrap} take off. A
     * {@linkplain #isFatal fatal} one is thrown at once.
     */
    public static RuntimeException propagate(Throwable error) {
        throwIfFatal(error);
        return error instanceof RuntimeException unchecked ? unchecked : new Carrier(error);
    }

    /** Such a wrapper, whatever the error is. */
    public static Throwable wrapSource(Throwable error) {
        return new Carrier(error);
    }

    /** Such a wrapper that counts as {@linkplain #isFatal fatal}. An operator whose callback throws it still fails with the error. */
    public static RuntimeException bubble(Throwable error) {
        throwIfFatal(error);
        return new Bubbling(error);
    }

    /** Whether {@link #bubble} or {@link #failWithCancel} made it. */
    public static boolean isBubbling(Throwable error) {
        return error instanceof Bubbling;
    }

    /** The error inside any such wrappers, or else the error itself. */
    public static Throwable unwrap(Throwable error) {
        return error instanceof Carrier && error.getCause() != null ? unwrap(error.getCause()) : error;
    }

    /** Whether it is a {@link VirtualMachineError}, a {@link LinkageError} or the death of a thread. */
    @SuppressWarnings("removal")
    public static boolean isJvmFatal(Throwable error) {
        return error instanceof VirtualMachineError || error instanceof LinkageError || error instanceof ThreadDeath;
    }

    /** Whether it is one of those, {@linkplain #isBubbling bubbles}, or {@linkplain #isErrorCallbackNotImplemented had no handler}. */
    public static boolean isFatal(Throwable error) {
        return isJvmFatal(error) || isBubbling(error) || isErrorCallbackNotImplemented(error);
    }

    /** Throws it if {@link #isJvmFatal} says so. */
    public static void throwIfJvmFatal(Throwable error) {
        if (isJvmFatal(error)) {
            throw (Error) error;
        }
    }

    /** Throws it if {@link #isFatal} says so. */
    public static void throwIfFatal(Throwable error) {
        throwIfJvmFatal(error);
        if (isFatal(error)) {
            throw (RuntimeException) error;
        }
    }

    /** Attaches {@code second} to {@code first} as suppressed, unless they are the same, and returns {@code first}. */
    public static Throwable addSuppressed(Throwable first, Throwable second) {
        suppress(first, second);
        return first;
    }

    /** The same, for an unchecked one. */
    public static RuntimeException addSuppressed(RuntimeException first, Throwable second) {
        suppress(first, second);
        return first;
    }

    /** An error that stands for all of these. Operators never make one: they attach later errors to the first as suppressed. */
    public static RuntimeException multiple(Throwable... errors) {
        return multiple(errors == null ? null : Arrays.asList(errors));
    }

    /** The same. */
    public static RuntimeException multiple(Iterable<Throwable> errors) {
        RuntimeException all = new Multiple();
        if (errors != null) {
            errors.forEach(all::addSuppressed);
        }
        return all;
    }

    /** Whether {@link #multiple} made it or, once it is {@linkplain #unwrap unwrapped}, it has suppressed errors. */
    public static boolean isMultiple(Throwable error) {
        return error instanceof Multiple || error != null && unwrap(error).getSuppressed().length > 0;
    }

    /** The errors that were given to {@link #multiple}, or else the error and then its suppressed ones. Null has none. */
    public static List<Throwable> unwrapMultiple(Throwable error) {
        if (!isMultiple(error)) {
            return error == null ? List.of() : List.of(error);
        }
        Throwable first = unwrap(error);
        List<Throwable> all = new ArrayList<>(first instanceof Multiple ? List.of() : List.of(first));
        all.addAll(List.of(first.getSuppressed()));
        return all;
    }

    /** Like {@link #unwrapMultiple}, without the notes of {@code checkpoint} and debug mode. */
    public static List<Throwable> unwrapMultipleExcludingTracebacks(Throwable error) {
        return unwrapMultiple(error).stream().filter(one -> !isTraceback(one)).toList();
    }

    /** Whether it is such a note. */
    public static boolean isTraceback(Throwable error) {
        return error instanceof Traceback;
    }

    /** Stores an error in a field, or attaches it to the one that is there. Returns false after {@link #terminate}. */
    public static <T> boolean addThrowable(AtomicReferenceFieldUpdater<T, Throwable> field, T owner, Throwable error) {
        Throwable first = field.getAndUpdate(owner, held -> held == null ? error : held);
        if (first != null) {
            suppress(first, error);
        }
        return first != TERMINATED;
    }

    /** Closes such a field, and returns what it held. */
    public static <T> Throwable terminate(AtomicReferenceFieldUpdater<T, Throwable> field, T owner) {
        return field.getAndSet(owner, TERMINATED);
    }

    /** An error that says that elements came faster than they were requested. */
    public static IllegalStateException failWithOverflow() {
        return failWithOverflow("elements came faster than they were requested");
    }

    /** The same, in other words. */
    public static IllegalStateException failWithOverflow(String message) {
        return new Overflow(message);
    }

    /** Whether the error says that elements came faster than they were requested. */
    public static boolean isOverflow(Throwable error) {
        return error instanceof Overflow;
    }

    /** An error that says that the subscriber has cancelled. */
    public static RuntimeException failWithCancel() {
        return new Cancelled();
    }

    /** Whether {@link #failWithCancel} made it. */
    public static boolean isCancel(Throwable error) {
        return error instanceof Cancelled;
    }

    /** An error that says that a scheduler refused a task. */
    public static RejectedExecutionException failWithRejected() {
        return failWithRejected("the scheduler refused a task");
    }

    /** The same, in other words. */
    public static RejectedExecutionException failWithRejected(String message) {
        return new RejectedExecutionException(message);
    }

    /** The same, with a cause. */
    public static RejectedExecutionException failWithRejected(Throwable cause) {
        return (RejectedExecutionException) failWithRejected().initCause(cause);
    }

    /** An error that says that a scheduler cannot delay a task. */
    public static RejectedExecutionException failWithRejectedNotTimeCapable() {
        return failWithRejected("this scheduler cannot delay a task; use Schedulers.parallel()");
    }

    /** An error that says that the retries ran out. Its cause, which may be null, is the last failure. */
    public static RuntimeException retryExhausted(String message, Throwable cause) {
        return new Exhausted(message, cause);
    }

    /** Whether the error says that the retries ran out. */
    public static boolean isRetryExhausted(Throwable error) {
        return error instanceof Exhausted;
    }

    /** An error that says that a subscriber had no handler for {@code cause}. */
    public static UnsupportedOperationException errorCallbackNotImplemented(Throwable cause) {
        return new Unhandled(Check.present("errorCallbackNotImplemented: cause", cause));
    }

    /** Whether {@link #errorCallbackNotImplemented} made it. */
    public static boolean isErrorCallbackNotImplemented(Throwable error) {
        return error instanceof Unhandled;
    }

    /** The error for a second subscription to one subscriber. */
    public static IllegalStateException duplicateOnSubscribeException() {
        return new IllegalStateException("onSubscribe may be called only once (Reactive Streams rule 2.12)");
    }

    /** The error for a request that is not positive. */
    public static IllegalArgumentException nullOrNegativeRequestException(long count) {
        return new IllegalArgumentException("demand must be positive, but got " + count + " (Reactive Streams rule 3.9)");
    }

    static void suppress(Throwable first, Throwable second) {
        if (first != second) {
            first.addSuppressed(second);
        }
    }

    /** Throws the error, wrapped only if it is checked. It never returns, but a caller may write {@code throw} before it. */
    static RuntimeException rethrow(Throwable error) {
        if (error instanceof Error unchecked) {
            throw unchecked;
        }
        throw propagate(error);
    }

    /** Runs a callback whose error nobody else could take. */
    static void guard(Runnable callback) {
        try {
            callback.run();
        } catch (Throwable error) {
            reportUncaught(unwrap(error));
        }
    }

    static void reportUncaught(Throwable error) {
        Thread thread = Thread.currentThread();
        try {
            thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
        } catch (RuntimeException ignored) {
            // The JVM too ignores what this handler throws.
        }
    }
}
