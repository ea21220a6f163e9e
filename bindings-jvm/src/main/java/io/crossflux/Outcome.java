package io.crossflux;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** The last element of a stream, or its error, that a thread waits for. A null timeout means none. */
final class Outcome<T> extends CountDownLatch implements Consumer<T> {
    /** A wait that an interrupt ends. */
    interface Wait {
        void run() throws InterruptedException;
    }

    private T value;
    private Throwable error;

    private Outcome() {
        super(1);
    }

    /** Subscribes, and waits for the end. */
    static <T> T last(String label, Plan plan, Duration timeout) {
        Outcome<T> outcome = new Outcome<>();
        return outcome.get(label, Root.start(plan, outcome, new Root.Ending(outcome::fail, outcome::countDown), false), timeout);
    }

    /** Every wait for a stream goes through here. If it is refused or interrupted, it cancels the stream and throws. */
    static void await(String label, Root root, Wait wait) {
        if (Native.isDrivingLoop()) {
            root.cancel();
            throw new IllegalStateException(label + ": waiting here would stall a loop thread; compose with flatMap instead");
        }
        try {
            wait.run();
        } catch (InterruptedException interrupt) {
            root.cancel();
            Thread.currentThread().interrupt();
            throw Exceptions.propagate(interrupt);
        }
    }

    @Override
    public void accept(T given) {
        value = given;
    }

    private void fail(Throwable given) {
        error = given;
        countDown();
    }

    private T get(String label, Root root, Duration timeout) {
        if (getCount() > 0) {
            await(label, root, () -> {
                if (timeout == null) {
                    await();
                } else if (!await(TimeUnit.NANOSECONDS.convert(timeout), TimeUnit.NANOSECONDS)) {
                    root.cancel();
                    String message = label + ": no result within " + timeout;
                    throw new IllegalStateException(message, new TimeoutException(message));
                }
            });
        }
        if (error != null) {
            throw Exceptions.rethrow(error);
        }
        return value;
    }
}
