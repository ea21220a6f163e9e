package io.crossflux;

import java.util.List;
import java.util.Objects;
import java.util.logging.Level;

/** Where the {@code log} operator writes, at which level, and which signals. With none named, it writes all. */
record Log(Logger logger, Level level, List<?> signals) {
    /** From a category or a logger, a level and a list of signals, each of which may be null. */
    Log(Object target, Object level, Object signals) {
        this(target instanceof Logger given ? given : Loggers.getLogger((String) Objects.requireNonNullElse(target, "crossflux")),
                (Level) Objects.requireNonNullElse(level, Level.INFO), (List<?>) Objects.requireNonNullElse(signals, List.of()));
    }

    static Log of(Object given) {
        return given instanceof Log log ? log : new Log(given, null, null);
    }

    void write(SignalType signal, Object argument) {
        if (!signals.isEmpty() && !signals.contains(signal)) {
            return;
        }
        Object[] parts = {signal, Objects.requireNonNullElse(argument, signal == SignalType.REQUEST ? "unbounded" : ""), ""};
        // The last part keeps an error from being taken for the cause of the line.
        String format = "{}({}){}";
        if (level.intValue() >= Level.SEVERE.intValue()) {
            logger.error(format, parts);
        } else if (level.intValue() >= Level.WARNING.intValue()) {
            logger.warn(format, parts);
        } else if (level.intValue() >= Level.INFO.intValue()) {
            logger.info(format, parts);
        } else if (level.intValue() >= Level.FINE.intValue()) {
            logger.debug(format, parts);
        } else {
            logger.trace(format, parts);
        }
    }
}
