package io.crossflux;

import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;

/** What {@link Mono} has besides its operators. */
abstract class SingleStream<T> extends Stream<T> {
    private static final class Outcome<T> extends CountDownLatch implements Consumer<T> {
        T value;
        Throwable error;

        Outcome() {
            super(1);
        }

        @Override
        public void accept(T given) {
            value = given;
        }

        void fail(Throwable given) {
            error = given;
            countDown();
        }
    }

    SingleStream(Plan plan) {
        super(plan);
    }

    /**
     * Subscribes and waits for the value, which is null if the {@code Mono} is empty. An error is thrown, a checked
     * one {@linkplain Exceptions#propagate wrapped}. An interrupt cancels the subscription.
     *
     * @throws IllegalStateException if it would have to wait on a thread that is running a loop
     */
    public T block() {
        Outcome<T> outcome = new Outcome<>();
        Root root = Root.start(plan, outcome, new Root.Ending(outcome::fail, outcome::countDown), false);
        if (outcome.getCount() > 0) {
            await(outcome, root);
        }
        if (outcome.error instanceof Error error) {
            throw error;
        }
        if (outcome.error != null) {
            throw Exceptions.propagate(outcome.error);
        }
        return outcome.value;
    }

    private static void await(CountDownLatch outcome, Root root) {
        if (Native.isDrivingLoop()) {
            root.cancel();
            throw new IllegalStateException("block: waiting here would stall a loop thread; compose with flatMap instead");
        }
        try {
            outcome.await();
        } catch (InterruptedException interrupt) {
            root.cancel();
            Thread.currentThread().interrupt();
            throw Exceptions.propagate(interrupt);
        }
    }
}
