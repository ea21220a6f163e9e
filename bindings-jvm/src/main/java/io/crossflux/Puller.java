package io.crossflux;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.concurrent.Flow;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/** A subscriber that one thread reads as an iterator. Its lock is no monitor, which would pin a virtual thread. */
final class Puller<T> implements Flow.Subscriber<T>, Iterator<T> {
    private final String label;
    private final int prefetch;
    private Root root;

    // Only the reader uses these. What its own request produces goes straight to it.
    private final ArrayDeque<T> atHand = new ArrayDeque<>();
    private Thread requester;
    /** How many elements have been read since the last request. */
    private int read;

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition changed = lock.newCondition();
    private final Queue<T> queue;
    /** Whether an element has to go through the queue: that is the user's, or has older ones. */
    private volatile boolean queues;
    private final boolean isUsersQueue;
    private boolean ended;
    private Throwable error;

    private Puller(String label, int prefetch, Queue<T> given) {
        this.label = label;
        this.prefetch = prefetch;
        queues = isUsersQueue = given != null;
        queue = isUsersQueue ? given : new ArrayDeque<>();
    }

    /** Subscribes. Elements wait in {@code queue}, unless that is null. */
    static <T> Puller<T> start(String label, Plan plan, int prefetch, Queue<T> queue) {
        Puller<T> puller = new Puller<>(label, prefetch, queue);
        puller.requester = Thread.currentThread();
        puller.root = Root.start(plan, puller, null, false);
        puller.requester = null;
        return puller;
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
        root = (Root) subscription;
        subscription.request(prefetch == Integer.MAX_VALUE ? Long.MAX_VALUE : prefetch);
    }

    @Override
    public void onNext(T value) {
        if (requester == Thread.currentThread() && !queues) {
            atHand.add(value);
        } else if (!offer(value)) {
            root.cancel();
            onError(Exceptions.failWithOverflow(label + ": the queue is full; give one with room for " + prefetch + " elements"));
        }
    }

    private boolean offer(T value) {
        lock.lock();
        try {
            changed.signal();
            if (!queues) {
                queues = true;
            }
            return ended || queue.offer(value);
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void onError(Throwable given) {
        lock.lock();
        try {
            error = ended ? error : given;
            ended = true;
            changed.signal();
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void onComplete() {
        onError(null);
    }

    void cancel() {
        root.cancel();
        onComplete();
    }

    @Override
    public boolean hasNext() {
        return !atHand.isEmpty() || fetch();
    }

    private boolean fetch() {
        if (!take()) {
            try {
                Outcome.await(label, root, () -> {
                    lock.lockInterruptibly();
                    try {
                        while (!ended && queue.isEmpty()) {
                            changed.await();
                        }
                    } finally {
                        lock.unlock();
                    }
                });
            } catch (RuntimeException refusal) {
                // The stream has been cancelled, so a reader that tries again would wait for ever.
                onError(refusal);
                throw refusal;
            }
            take();
        }
        if (atHand.isEmpty() && error != null) {
            throw Exceptions.rethrow(error);
        }
        return !atHand.isEmpty();
    }

    /** Empties the queue, and returns whether there is an element or an end. */
    private boolean take() {
        lock.lock();
        try {
            for (T value; (value = queue.poll()) != null; ) {
                atHand.add(value);
            }
            queues = isUsersQueue;
            return ended || !atHand.isEmpty();
        } finally {
            lock.unlock();
        }
    }

    @Override
    public T next() {
        if (!hasNext()) {
            throw new NoSuchElementException(label + ": the stream has ended");
        }
        T value = atHand.poll();
        if (prefetch != Integer.MAX_VALUE && ++read == prefetch - prefetch / 4) {
            requester = Thread.currentThread();
            root.request(read);
            requester = null;
            read = 0;
        }
        return value;
    }
}
