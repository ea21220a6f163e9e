package io.crossflux;

import java.util.Arrays;

/** A note, among an error's suppressed ones, that says where in the user's code a pipeline was built. */
final class Traceback extends RuntimeException {
    static final String ORIGIN = "Failed in ";
    private static final long serialVersionUID = 1;
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    private Traceback(String note) {
        super(note, null, false, false);
    }

    /** The place of the call into this library. */
    static String site() {
        return WALKER.walk(frames -> frames.filter(frame -> !isOurs(frame.getDeclaringClass())).findFirst())
                .map(frame -> "at " + frame.toStackTraceElement()).orElse("at an unknown place");
    }

    private static boolean isOurs(Class<?> type) {
        return type.getPackage() == Traceback.class.getPackage() && type.getProtectionDomain() == Traceback.class.getProtectionDomain();
    }

    /** Adds a note, unless the error has one that begins like {@code start}: it may pass again and again, under {@code retry}. */
    static void add(Throwable error, String note, String start) {
        if (Arrays.stream(error.getSuppressed()).noneMatch(other -> other instanceof Traceback && other.getMessage().startsWith(start))) {
            error.addSuppressed(new Traceback(note));
        }
    }

    @Override
    public String toString() {
        return getMessage();
    }
}
