package io.crossflux;

/**
 * A log with five levels. Get one from {@link Loggers}. In a format, each <code>{}</code> stands for the next argument, and a
 * last argument that is a {@link Throwable} is logged with its stack trace.
 */
public interface Logger {
    /** Words a message. */
    @FunctionalInterface
    interface ChoiceOfMessageSupplier {
        /** The message, with more detail if it is to be {@code verbose}. */
        String get(boolean verbose);
    }

    /** The name that it was asked for by. */
    String getName();

    /** Whether the trace level is on. */
    boolean isTraceEnabled();

    /** Logs a message at the trace level. */
    void trace(String message);

    /** The same, from a format. */
    void trace(String format, Object... arguments);

    /** The same, with an error's stack trace. */
    void trace(String message, Throwable error);

    /** Whether the debug level is on. */
    boolean isDebugEnabled();

    /** Logs a message at the debug level. */
    void debug(String message);

    /** The same, from a format. */
    void debug(String format, Object... arguments);

    /** The same, with an error's stack trace. */
    void debug(String message, Throwable error);

    /** Whether the info level is on. */
    boolean isInfoEnabled();

    /** Logs a message at the info level. */
    void info(String message);

    /** The same, from a format. */
    void info(String format, Object... arguments);

    /** The same, with an error's stack trace. */
    void info(String message, Throwable error);

    /** Logs the verbose message at the debug level if that is on, and otherwise the short one at the info level. */
    default void infoOrDebug(ChoiceOfMessageSupplier message) {
        if (isDebugEnabled()) {
            debug(message.get(true));
        } else if (isInfoEnabled()) {
            info(message.get(false));
        }
    }

    /** The same, with an error's stack trace. */
    default void infoOrDebug(ChoiceOfMessageSupplier message, Throwable error) {
        if (isDebugEnabled()) {
            debug(message.get(true), error);
        } else if (isInfoEnabled()) {
            info(message.get(false), error);
        }
    }

    /** Whether the warn level is on. */
    boolean isWarnEnabled();

    /** Logs a message at the warn level. */
    void warn(String message);

    /** The same, from a format. */
    void warn(String format, Object... arguments);

    /** The same, with an error's stack trace. */
    void warn(String message, Throwable error);

    /** Logs the verbose message at the debug level if that is on, and otherwise the short one at the warn level. */
    default void warnOrDebug(ChoiceOfMessageSupplier message) {
        if (isDebugEnabled()) {
            debug(message.get(true));
        } else if (isWarnEnabled()) {
            warn(message.get(false));
        }
    }

    /** The same, with an error's stack trace. */
    default void warnOrDebug(ChoiceOfMessageSupplier message, Throwable error) {
        if (isDebugEnabled()) {
            debug(message.get(true), error);
        } else if (isWarnEnabled()) {
            warn(message.get(false), error);
        }
    }

    /** Whether the error level is on. */
    boolean isErrorEnabled();

    /** Logs a message at the error level. */
    void error(String message);

    /** The same, from a format. */
    void error(String format, Object... arguments);

    /** The same, with an error's stack trace. */
    void error(String message, Throwable error);

    /** Logs the verbose message at the debug level if that is on, and otherwise the short one at the error level. */
    default void errorOrDebug(ChoiceOfMessageSupplier message) {
        if (isDebugEnabled()) {
            debug(message.get(true));
        } else if (isErrorEnabled()) {
            error(message.get(false));
        }
    }

    /** The same, with an error's stack trace. */
    default void errorOrDebug(ChoiceOfMessageSupplier message, Throwable error) {
        if (isDebugEnabled()) {
            debug(message.get(true), error);
        } else if (isErrorEnabled()) {
            error(message.get(false), error);
        }
    }
}
