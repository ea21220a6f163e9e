package io.crossflux;

import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;

/** The default buffer sizes, and queues for the methods that take one. Any thread may use these queues. */
public final class Queues {
    /** The smaller default prefetch. */
    public static final int XS_BUFFER_SIZE = 32;
    /** The larger default prefetch. */
    public static final int SMALL_BUFFER_SIZE = 256;
    /** What {@link #capacity} returns when it cannot tell. */
    public static final int CAPACITY_UNSURE = Integer.MIN_VALUE;

    private Queues() {}

    /** Makes queues of exactly this capacity. */
    public static <T> Supplier<Queue<T>> get(int capacity) {
        Check.size("Queues.get: capacity", capacity);
        return () -> new LinkedBlockingQueue<>(capacity);
    }

    /** Makes queues of one element. */
    public static <T> Supplier<Queue<T>> one() {
        return get(1);
    }

    /** Makes queues of {@link #XS_BUFFER_SIZE} elements. */
    public static <T> Supplier<Queue<T>> xs() {
        return get(XS_BUFFER_SIZE);
    }

    /** Makes queues of {@link #SMALL_BUFFER_SIZE} elements. */
    public static <T> Supplier<Queue<T>> small() {
        return get(SMALL_BUFFER_SIZE);
    }

    /** Makes queues with no limit. */
    public static <T> Supplier<Queue<T>> unbounded() {
        return ConcurrentLinkedQueue::new;
    }

    /** The same: they grow by one element at a time, whatever {@code linkSize} is. */
    public static <T> Supplier<Queue<T>> unbounded(int linkSize) {
        return unbounded();
    }

    /** The same. */
    public static <T> Supplier<Queue<T>> unboundedMultiproducer() {
        return unbounded();
    }

    /** The most that a queue can hold: {@link Integer#MAX_VALUE} for no limit, or {@link #CAPACITY_UNSURE}. */
    public static int capacity(Queue<?> queue) {
        if (queue instanceof BlockingQueue<?> bounded) {
            return (int) Math.min((long) bounded.remainingCapacity() + bounded.size(), Integer.MAX_VALUE);
        }
        return queue instanceof ConcurrentLinkedQueue ? Integer.MAX_VALUE : CAPACITY_UNSURE;
    }
}
