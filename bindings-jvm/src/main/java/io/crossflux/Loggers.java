package io.crossflux;

/** Where to get a {@link Logger}. Each writes to {@link System.Logger}, and so to whichever backend the program has installed. */
public final class Loggers {
    private Loggers() {}

    /** The logger of this name. */
    public static Logger getLogger(String name) {
        return new SystemLogger(System.getLogger(Check.present("getLogger: name", name)));
    }

    /** The logger that is named after a class. */
    public static Logger getLogger(Class<?> type) {
        return getLogger(Check.present("getLogger: type", type).getName());
    }
}
