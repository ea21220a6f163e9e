package io.crossflux;

import java.time.Duration;
import java.util.Queue;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Supplier;
import java.util.stream.StreamSupport;

/** What {@link Flux} has besides its operators. Each of these waits by the rules of {@link Mono#block()}. */
abstract class ManyStream<T> extends Stream<T> {
    ManyStream(Plan plan) {
        super(plan);
    }

    /** Like {@link Mono#block()}, for the first element. It cancels the rest. */
    public T blockFirst() {
        return Outcome.last("blockFirst", first(), null);
    }

    /** Like {@link Mono#block(Duration)}, for the first element. It cancels the rest. */
    public T blockFirst(Duration timeout) {
        return Outcome.last("blockFirst", first(), Check.present("blockFirst: timeout", timeout));
    }

    private Plan first() {
        return new Plan(Step.NEXT, plan, -1, -1, null, null, null);
    }

    /** Like {@link Mono#block()}, for the last element. */
    public T blockLast() {
        return Outcome.last("blockLast", plan, null);
    }

    /** Like {@link Mono#block(Duration)}, for the last element. The timeout is for the whole stream. */
    public T blockLast(Duration timeout) {
        return Outcome.last("blockLast", plan, Check.present("blockLast: timeout", timeout));
    }

    /**
     * Each iterator subscribes, and stays up to 256 elements ahead of its reader. It waits and throws as {@link Mono#block()}
     * does, after the elements that came before the error. To stop early, use {@link #toStream()} and close that.
     */
    public Iterable<T> toIterable() {
        return toIterable(Queues.SMALL_BUFFER_SIZE);
    }

    /** The same, up to {@code prefetch} elements ahead. {@link Integer#MAX_VALUE} means no limit. */
    public Iterable<T> toIterable(int prefetch) {
        return toIterable(prefetch, null);
    }

    /** The same, and unless {@code queues} is null each iterator keeps its elements in a queue from there, which must have room. */
    public Iterable<T> toIterable(int prefetch, Supplier<Queue<T>> queues) {
        Check.size("toIterable: prefetch", prefetch);
        return () -> Puller.start("toIterable", plan, prefetch, queues == null ? null : Check.present("toIterable: the result of queues", queues.get()));
    }

    /** Subscribes, and reads as {@link #toIterable()} does. Closing the result cancels the subscription. */
    public java.util.stream.Stream<T> toStream() {
        return toStream(Queues.SMALL_BUFFER_SIZE);
    }

    /** The same, up to {@code prefetch} elements ahead. */
    public java.util.stream.Stream<T> toStream(int prefetch) {
        Check.size("toStream: prefetch", prefetch);
        Puller<T> puller = Puller.start("toStream", plan, prefetch, null);
        Spliterator<T> elements = Spliterators.spliteratorUnknownSize(puller, Spliterator.ORDERED | Spliterator.NONNULL);
        return StreamSupport.stream(elements, false).onClose(puller::cancel);
    }
}
