package io.crossflux;

import java.util.ArrayDeque;
import java.util.function.Consumer;

/**
 * What a subscription leaves for its thread to do. Subscriptions wake one another through this list, and not by nested
 * calls, so a chain of any number of them runs on a flat stack.
 */
final class Errands {
    /** The most subscriptions that run inside one another. */
    static final int MOST_NESTED = 8;

    /** Subscriptions that this thread has taken. */
    private final ArrayDeque<Root> islands = new ArrayDeque<>(2);
    /** Callbacks that may block, and so wait until this thread holds no subscription. */
    private final ArrayDeque<Consumer<Errands>> calls = new ArrayDeque<>(1);

    void addIsland(Root root) {
        islands.add(root);
    }

    void addCall(Consumer<Errands> call) {
        calls.add(call);
    }

    /** Runs the subscriptions from inside one that is at {@code depth}, unless that is too deep. */
    void runIslandsAbove(int depth) {
        if (depth < MOST_NESTED) {
            runIslands(depth + 1);
        }
    }

    private void runIslands(int depth) {
        while (!islands.isEmpty()) {
            Errands more = islands.poll().run(depth);
            if (more != null) {
                islands.addAll(more.islands);
                calls.addAll(more.calls);
            }
        }
    }

    /** Does them all, if there are any, and all that they lead to. */
    static void finish(Errands errands, int depth) {
        while (errands != null) {
            errands.runIslands(depth);
            if (errands.calls.isEmpty()) {
                return;
            }
            errands.calls.poll().accept(errands);
        }
    }
}
