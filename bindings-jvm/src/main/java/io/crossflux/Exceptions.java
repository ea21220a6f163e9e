package io.crossflux;

/** Tells the library's errors apart, and carries checked exceptions through code that cannot declare them. */
public final class Exceptions {
    private static final class Carrier extends RuntimeException {
        private static final long serialVersionUID = 1;

        Carrier(Throwable cause) {
            super(cause);
        }
    }

    static final class Overflow extends IllegalStateException {
        private static final long serialVersionUID = 1;

        Overflow(String message) {
            super(message);
        }
    }

    private Exceptions() {}

    /** Whether the error says that elements came faster than they were requested. */
    public static boolean isOverflow(Throwable error) {
        return error instanceof Overflow;
    }

    /** The error itself if it is unchecked, and otherwise a wrapper that operators and {@link #unwrap} take off. */
    public static RuntimeException propagate(Throwable error) {
        return error instanceof RuntimeException unchecked ? unchecked : new Carrier(error);
    }

    /** The error that {@link #propagate} wrapped, or else the error itself. */
    public static Throwable unwrap(Throwable error) {
        return error instanceof Carrier ? error.getCause() : error;
    }

    static void suppress(Throwable first, Throwable second) {
        if (first != second) {
            first.addSuppressed(second);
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
