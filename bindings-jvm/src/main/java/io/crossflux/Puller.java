package io.crossflux;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.concurrent.Flow;

/** A subscriber that one thread reads as an iterator. It never calls its subscription under its lock. */
final class Puller<T> extends BaseSubscriber<T> implements Iterator<T> {
    private final String label;
    private final int prefetch;
    private Root root;
    /** How many elements have been read since the last request. */
    private int read;

    // Guarded by the lock on this object.
    private final Queue<T> queue;
    private boolean ended;
    private Throwable error;

    private Puller(String label, int prefetch, Queue<T> queue) {
        this.label = label;
        this.prefetch = prefetch;
        this.queue = queue;
    }

    static <T> Puller<T> start(String label, Plan plan, int prefetch, Queue<T> queue) {
        Puller<T> puller = new Puller<>(label, prefetch, queue);
        puller.root = Root.start(plan, puller, null, false);
        return puller;
    }

    @Override
    protected void hookOnSubscribe(Flow.Subscription given) {
        request(prefetch == Integer.MAX_VALUE ? Long.MAX_VALUE : prefetch);
    }

    @Override
    protected synchronized void hookOnNext(T value) {
        if (!ended && !queue.offer(value)) {
            throw Exceptions.failWithOverflow(label + ": the queue is full; give one with room for " + prefetch + " elements");
        }
        notifyAll();
    }

    @Override
    protected synchronized void hookOnError(Throwable given) {
        error = given;
    }

    @Override
    protected synchronized void hookFinally(SignalType signal) {
        ended = true;
        notifyAll();
    }

    @Override
    public boolean hasNext() {
        if (!isReady()) {
            try {
                Outcome.await(label, root, this::awaitReady);
            } catch (RuntimeException refusal) {
                // The stream has been cancelled, so a reader that tries again would wait for ever.
                onError(refusal);
                throw refusal;
            }
        }
        synchronized (this) {
            if (queue.isEmpty() && error != null) {
                throw Exceptions.rethrow(error);
            }
            return !queue.isEmpty();
        }
    }

    @Override
    public T next() {
        if (!hasNext()) {
            throw new NoSuchElementException(label + ": the stream has ended");
        }
        T value;
        synchronized (this) {
            value = queue.poll();
        }
        if (prefetch != Integer.MAX_VALUE && ++read == prefetch - prefetch / 4) {
            request(read);
            read = 0;
        }
        return value;
    }

    private synchronized boolean isReady() {
        return ended || !queue.isEmpty();
    }

    private synchronized void awaitReady() throws InterruptedException {
        while (!isReady()) {
            wait();
        }
    }
}
