package io.crossflux;

import java.util.ResourceBundle;

/** A {@link Logger} over the platform's. It is one of those itself, so that a record names its caller as the source. */
record SystemLogger(System.Logger target) implements Logger, System.Logger {
    @Override
    public String getName() {
        return target.getName();
    }

    @Override
    public boolean isLoggable(Level level) {
        return target.isLoggable(level);
    }

    @Override
    public void log(Level level, ResourceBundle bundle, String message, Throwable error) {
        target.log(level, bundle, message, error);
    }

    @Override
    public void log(Level level, ResourceBundle bundle, String format, Object... arguments) {
        target.log(level, bundle, format, arguments);
    }

    private void fill(Level level, String format, Object[] arguments) {
        if (!isLoggable(level)) {
            return;
        }
        int count = format == null || arguments == null ? 0 : arguments.length;
        Throwable error = count > 0 && arguments[count - 1] instanceof Throwable last ? last : null;
        String[] pieces = String.valueOf(format).split("\\{}", count + 1);
        StringBuilder message = new StringBuilder(pieces[0]);
        for (int index = 1; index < pieces.length; index++) {
            message.append(arguments[index - 1]).append(pieces[index]);
        }
        log(level, message.toString(), error);
    }

    @Override
    public boolean isTraceEnabled() {
        return isLoggable(Level.TRACE);
    }

    @Override
    public void trace(String message) {
        log(Level.TRACE, message);
    }

    @Override
    public void trace(String format, Object... arguments) {
        fill(Level.TRACE, format, arguments);
    }

    @Override
    public void trace(String message, Throwable error) {
        log(Level.TRACE, message, error);
    }

    @Override
    public boolean isDebugEnabled() {
        return isLoggable(Level.DEBUG);
    }

    @Override
    public void debug(String message) {
        log(Level.DEBUG, message);
    }

    @Override
    public void debug(String format, Object... arguments) {
        fill(Level.DEBUG, format, arguments);
    }

    @Override
    public void debug(String message, Throwable error) {
        log(Level.DEBUG, message, error);
    }

    @Override
    public boolean isInfoEnabled() {
        return isLoggable(Level.INFO);
    }

    @Override
    public void info(String message) {
        log(Level.INFO, message);
    }

    @Override
    public void info(String format, Object... arguments) {
        fill(Level.INFO, format, arguments);
    }

    @Override
    public void info(String message, Throwable error) {
        log(Level.INFO, message, error);
    }

    @Override
    public boolean isWarnEnabled() {
        return isLoggable(Level.WARNING);
    }

    @Override
    public void warn(String message) {
        log(Level.WARNING, message);
    }

    @Override
    public void warn(String format, Object... arguments) {
        fill(Level.WARNING, format, arguments);
    }

    @Override
    public void warn(String message, Throwable error) {
        log(Level.WARNING, message, error);
    }

    @Override
    public boolean isErrorEnabled() {
        return isLoggable(Level.ERROR);
    }

    @Override
    public void error(String message) {
        log(Level.ERROR, message);
    }

    @Override
    public void error(String format, Object... arguments) {
        fill(Level.ERROR, format, arguments);
    }

    @Override
    public void error(String message, Throwable error) {
        log(Level.ERROR, message, error);
    }
}
