package io.crossflux;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.Cleaner;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.LongConsumer;

/** The engine. It is loaded at the first subscription. */
final class Native {
    /** The most elements that one run takes from a source. */
    static final int BATCH;

    /** A thread of one of our schedulers. */
    static final class OwnThread extends Thread {
        OwnThread(String name, long body) {
            super(null, () -> runThread(body), name, 0, false);
            setDaemon(true);
        }
    }

    /** Holds the cleaner apart, since making one starts a thread. */
    static final class Cleaning {
        static final Cleaner CLEANER = Cleaner.create();

        private Cleaning() {}
    }

    static {
        String override = System.getProperty("io.crossflux.library");
        if (override == null) {
            loadFromJar();
        } else {
            loadFile(Path.of(override).toAbsolutePath());
        }
        BATCH = load(Root.class);
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(null, null, "crossflux-exit", 0, false) {
                @Override
                public void run() {
                    exit();
                }
            });
        } catch (IllegalStateException shuttingDown) {
            exit();
        }
    }

    private Native() {}

    /** Does nothing but initialise this class. */
    static void ensureLoaded() {}

    @SuppressWarnings("restricted")
    private static void loadFile(Path file) {
        System.load(file.toString());
    }

    private static void loadFromJar() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).replaceAll(" .*", "");
        String platform = system + "-" + System.getProperty("os.arch").replace("amd64", "x86_64");
        String name = System.mapLibraryName("crossflux_jvm");
        try (InputStream library = Native.class.getResourceAsStream("native/" + platform + "/" + name)) {
            if (library == null) {
                throw new UnsatisfiedLinkError("crossflux: this jar has no native library for " + platform
                        + ". Build one with `make packages`, or name one in the property io.crossflux.library.");
            }
            // A fresh private folder keeps other users, and other class loaders, away from the file.
            Path file = Files.createTempDirectory("crossflux").resolve(name);
            try {
                Files.copy(library, file);
                loadFile(file);
            } finally {
                if (!file.toFile().delete() || !file.getParent().toFile().delete()) {
                    file.getParent().toFile().deleteOnExit();
                    file.toFile().deleteOnExit();
                }
            }
        } catch (IOException cause) {
            throw (UnsatisfiedLinkError) new UnsatisfiedLinkError("crossflux: cannot unpack the native library. "
                    + "Make java.io.tmpdir writable, or name a copy in the property io.crossflux.library.").initCause(cause);
        }
    }

    /** Called by the engine. */
    private static void startThread(String name, long body) {
        new OwnThread(name, body).start();
    }

    /** Called by the engine. */
    private static void warn(String message) {
        String spelled = message.replace("subscribe_on", "subscribeOn").replace("bounded_elastic", "boundedElastic");
        System.getLogger("crossflux").log(System.Logger.Level.WARNING, spelled);
    }

    /** Looks up what the engine calls, and returns the batch size. */
    private static native int load(Class<Root> root);

    /** Keeps our idle threads from holding up the exit. Streams go on working, for other shutdown hooks. */
    private static native void exit();

    private static native void runThread(long body);

    /** Whether this thread is running a loop, and so must never wait. */
    static native boolean isDrivingLoop();

    /** Where a direct buffer starts. */
    static native long address(ByteBuffer buffer);

    /** Makes a session. If it is {@code bound}, it lives where {@code parent} does or, for 0, on this thread's loop. */
    static native long open(boolean bound, long parent);

    /**
     * Exchanges the {@code length} words of reports at {@code address} for commands. A timer or a job wakes
     * {@code root}. If the session rests or is over, one more word follows: its jobs, or 0. Unless {@code worker}
     * is 0, this thread is running a job of that.
     */
    static native void step(long session, Root root, long worker, long address, int length, int capacity);

    /** The message of the error that a session has just ordered. */
    static native String message(long session);

    static native void free(long session);

    /** Hands jobs to their schedulers. */
    static native void dispatch(long jobs);

    /** Makes a scheduler of loops or, unless {@code queued} is -1, a pool. */
    static native long newScheduler(String name, int threads, int queued);

    /** Makes a scheduler that gives each job to {@code submit}, which must see to it that it is finished. */
    static native long adaptExecutor(LongConsumer submit);

    /** Runs a job or, given a reason, rejects it. */
    static native void finishJob(long job, String rejection);

    static native long workerOf(long job);

    static native void freeWorker(long worker);

    /** Disposes of a scheduler if it is to, and returns its id. */
    static native long useScheduler(long scheduler, boolean dispose);

    static native void freeScheduler(long scheduler);

    static native long newClock();

    /** Runs {@code body} on the clock unless it is null, moves the clock on unless by -1, and returns its time. */
    static native long advanceClock(long clock, long nanoseconds, Runnable body);

    static native void freeClock(long clock);
}
