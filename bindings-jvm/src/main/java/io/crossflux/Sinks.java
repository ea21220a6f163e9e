package io.crossflux;

import io.crossflux.Codes.HubKind;
import java.time.Duration;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.PriorityBlockingQueue;

/** Streams that any thread emits into. */
public final class Sinks {
    private Sinks() {}

    /** Sinks of any number of elements. */
    public static ManySpec many() {
        return new ManySpec();
    }

    /** A sink of one outcome, which every subscriber gets, early or late. */
    public static <T> One<T> one() {
        return new HubSink<>(HubKind.ONE, 1, -1);
    }

    /** A sink that only completes or fails. */
    public static <T> Empty<T> empty() {
        return one();
    }

    /** The same sinks, for a caller that emits from one thread at a time. They are safe from any. */
    public static RootSpec unsafe() {
        return new RootSpec();
    }

    /** Whether a sink accepted a signal and, if not, why. */
    public enum EmitResult {
        /** It did. */
        OK(Codes.EmitResult.OK),
        /** It has completed or failed already. */
        FAIL_TERMINATED(Codes.EmitResult.FAIL_TERMINATED),
        /** It has no room. */
        FAIL_OVERFLOW(Codes.EmitResult.FAIL_OVERFLOW),
        /** Its only subscriber has cancelled. */
        FAIL_CANCELLED(Codes.EmitResult.FAIL_CANCELLED),
        /** Never returned: emits from several threads are put in order. */
        FAIL_NON_SERIALIZED(Codes.EmitResult.FAIL_OVERFLOW),
        /** It has no subscriber, and keeps nothing. */
        FAIL_ZERO_SUBSCRIBER(Codes.EmitResult.FAIL_ZERO_SUBSCRIBER);

        private static final EmitResult[] ALL = values();
        private final int code;

        EmitResult(int code) {
            this.code = code;
        }

        static EmitResult of(int code) {
            int position = 0;
            while (ALL[position].code != Math.max(code, OK.code)) {
                position++;
            }
            return ALL[position];
        }

        /** Whether it is {@link #OK}. */
        public boolean isSuccess() {
            return this == OK;
        }

        /** Whether it is not {@link #OK}. */
        public boolean isFailure() {
            return this != OK;
        }

        /** Throws an {@link EmissionException} unless it is {@link #OK}. */
        public void orThrow() {
            if (this != OK) {
                throw new EmissionException(this);
            }
        }

        /** The same, with a cause. */
        public void orThrowWithCause(Throwable cause) {
            if (this != OK) {
                throw new EmissionException(cause, this);
            }
        }
    }

    /** A sink did not accept a signal. */
    public static final class EmissionException extends IllegalStateException {
        private static final long serialVersionUID = 1;
        private final EmitResult reason;

        /** Makes one. */
        public EmissionException(EmitResult reason) {
            this(reason, Codes.EmitResult.MESSAGES[reason.code]);
        }

        /** Makes one with a cause. */
        public EmissionException(Throwable cause, EmitResult reason) {
            super(Codes.EmitResult.MESSAGES[reason.code], cause);
            this.reason = reason;
        }

        /** Makes one with another message. */
        public EmissionException(EmitResult reason, String message) {
            super(message);
            this.reason = reason;
        }

        /** Why. */
        public EmitResult getReason() {
            return reason;
        }
    }

    /** Says whether an emit that was refused is tried again. */
    @FunctionalInterface
    public interface EmitFailureHandler {
        /** Never. */
        EmitFailureHandler FAIL_FAST = (signal, result) -> false;

        /** While the sink has no room, until {@code duration} from now. */
        static EmitFailureHandler busyLooping(Duration duration) {
            long start = System.nanoTime();
            long limit = Check.duration("busyLooping: duration", duration);
            return (signal, result) -> result == EmitResult.FAIL_OVERFLOW && System.nanoTime() - start < limit;
        }

        /** Returns whether to try again. */
        boolean onEmitFailure(SignalType signal, EmitResult result);
    }

    /** What every sink has. */
    public interface Base {
        /** Fails, after what has been emitted, and says whether the sink accepted that. */
        EmitResult tryEmitError(Throwable error);

        /** Fails, after what has been emitted. It throws an {@link EmissionException} if the sink is over. */
        default void emitError(Throwable error) {
            tryEmitError(error).orThrowWithCause(error);
        }

        /** The same: a sink that is over stays so, and there is nothing to try again. */
        default void emitError(Throwable error, EmitFailureHandler handler) {
            emitError(error);
        }

        /** How many subscribers it has. */
        int currentSubscriberCount();
    }

    /**
     * A sink of any number of elements. Emits from any thread are delivered one at a time.
     *
     * @param <T> the type of its elements
     */
    public interface Many<T> extends Base {
        /** Emits a value, and says whether the sink accepted it. */
        EmitResult tryEmitNext(T value);

        /** Emits a value. It throws an {@link EmissionException} if the sink cannot accept it. */
        default void emitNext(T value) {
            tryEmitNext(value).orThrow();
        }

        /** The same, once {@code handler} has given up. */
        default void emitNext(T value, EmitFailureHandler handler) {
            EmitResult result = tryEmitNext(value);
            while (result.isFailure() && handler.onEmitFailure(SignalType.ON_NEXT, result)) {
                result = tryEmitNext(value);
            }
            result.orThrow();
        }

        /** Completes, after what has been emitted, and says whether the sink accepted that. */
        EmitResult tryEmitComplete();

        /** Completes, after what has been emitted. Nothing happens if the sink is over. */
        default void emitComplete() {
            tryEmitComplete();
        }

        /** The same. */
        default void emitComplete(EmitFailureHandler handler) {
            tryEmitComplete();
        }

        /**
         * Emits {@code value} when it is subscribed to, once there is room, and then completes. Values that wait go in
         * in order. It fails if the sink is over.
         */
        Mono<Void> send(T value);

        /** The stream that it feeds. */
        Flux<T> asFlux();
    }

    /**
     * A sink that only completes or fails. Every subscriber gets that, early or late.
     *
     * @param <T> the type of its stream
     */
    public interface Empty<T> extends Base {
        /** Completes, and says whether the sink accepted that. */
        EmitResult tryEmitEmpty();

        /** Completes. Nothing happens if the sink is over. */
        default void emitEmpty() {
            tryEmitEmpty();
        }

        /** The same. */
        default void emitEmpty(EmitFailureHandler handler) {
            tryEmitEmpty();
        }

        /** The stream that it feeds. */
        Mono<T> asMono();
    }

    /**
     * A sink of one outcome.
     *
     * @param <T> the type of its value
     */
    public interface One<T> extends Empty<T> {
        /** Emits the value and completes, and says whether the sink accepted that. Null means empty. */
        EmitResult tryEmitValue(T value);

        /** Emits the value and completes. It throws an {@link EmissionException} if the sink is over. */
        default void emitValue(T value) {
            tryEmitValue(value).orThrow();
        }

        /** The same: a sink that is over stays so, and there is nothing to try again. */
        default void emitValue(T value, EmitFailureHandler handler) {
            emitValue(value);
        }
    }

    /** Every kind of sink. */
    public static final class RootSpec {
        private RootSpec() {}

        /** {@link Sinks#many}. */
        public ManySpec many() {
            return Sinks.many();
        }

        /** {@link Sinks#one}. */
        public <T> One<T> one() {
            return Sinks.one();
        }

        /** {@link Sinks#empty}. */
        public <T> Empty<T> empty() {
            return Sinks.empty();
        }
    }

    /** Sinks of any number of elements. */
    public static final class ManySpec {
        private ManySpec() {}

        /** For one subscriber. */
        public UnicastSpec unicast() {
            return new UnicastSpec();
        }

        /** For any number of subscribers. */
        public MulticastSpec multicast() {
            return new MulticastSpec();
        }

        /** For any number of subscribers, with a history. */
        public MulticastReplaySpec replay() {
            return new MulticastReplaySpec();
        }
    }

    /** Sinks for one subscriber. */
    public static final class UnicastSpec {
        private UnicastSpec() {}

        /** Keeps up to 1,048,576 elements until the subscriber has come and requested them. */
        public <T> Many<T> onBackpressureBuffer() {
            return new HubSink<>(HubKind.UNICAST, -1, -1);
        }

        /** Keeps up to {@code bufferSize} elements. */
        public <T> Many<T> onBackpressureBuffer(int bufferSize) {
            return new HubSink<>(HubKind.UNICAST, Check.size("onBackpressureBuffer: bufferSize", bufferSize), -1);
        }

        /**
         * Takes over the elements of {@code queue}, and its {@linkplain Queues#capacity capacity} if it has one. The sink keeps
         * its elements elsewhere and in order, so it refuses a priority queue.
         */
        public <T> Many<T> onBackpressureBuffer(Queue<T> queue) {
            return onBackpressureBuffer(queue, Disposables.never());
        }

        /** The same, and calls {@code onEnd} once the sink is over or its subscriber has cancelled. */
        public <T> Many<T> onBackpressureBuffer(Queue<T> queue, Disposable onEnd) {
            if (queue instanceof PriorityQueue || queue instanceof PriorityBlockingQueue || queue instanceof DelayQueue) {
                throw new IllegalArgumentException("onBackpressureBuffer: a sink cannot reorder its elements; give a plain queue");
            }
            int capacity = Queues.capacity(Check.present("onBackpressureBuffer: queue", queue));
            boolean limited = capacity != Queues.CAPACITY_UNSURE && capacity != Integer.MAX_VALUE;
            HubSink<T> sink = new HubSink<>(HubKind.UNICAST, limited ? Check.size("onBackpressureBuffer: the capacity", capacity) : -1, -1);
            sink.onEnd = Disposables.composite(Check.present("onBackpressureBuffer: onEnd", onEnd));
            for (T value = queue.poll(); value != null; value = queue.poll()) {
                sink.emitNext(value);
            }
            return sink;
        }

        /** Refuses an element for which there is no demand. */
        public <T> Many<T> onBackpressureError() {
            return new HubSink<>(HubKind.UNICAST_DIRECT, -1, -1);
        }
    }

    /** Sinks whose subscribers get what is emitted while they are subscribed. */
    public static final class MulticastSpec {
        private MulticastSpec() {}

        /** Goes at the pace of the slowest subscriber, and keeps up to 256 elements while one has no demand, or there is none. */
        public <T> Many<T> onBackpressureBuffer() {
            return new HubSink<>(HubKind.MULTICAST, -1, -1);
        }

        /** Goes at the pace of the slowest subscriber, and keeps up to {@code bufferSize} elements. */
        public <T> Many<T> onBackpressureBuffer(int bufferSize) {
            return new HubSink<>(HubKind.MULTICAST, Check.size("onBackpressureBuffer: bufferSize", bufferSize), -1);
        }

        /** The same: the sink outlives its last subscriber, whatever {@code autoCancel} is. */
        public <T> Many<T> onBackpressureBuffer(int bufferSize, boolean autoCancel) {
            return onBackpressureBuffer(bufferSize);
        }

        /** Refuses an element unless every subscriber has demand. */
        public <T> Many<T> directAllOrNothing() {
            return new HubSink<>(HubKind.ALL_OR_NOTHING, -1, -1);
        }

        /** Skips the subscribers that have no demand, and refuses an element if that is all of them. */
        public <T> Many<T> directBestEffort() {
            return new HubSink<>(HubKind.BEST_EFFORT, -1, -1);
        }
    }

    /** Sinks whose subscribers first get what was emitted before. */
    public static final class MulticastReplaySpec {
        private MulticastReplaySpec() {}

        /** Keeps every element. */
        public <T> Many<T> all() {
            return new HubSink<>(HubKind.REPLAY_SINK, -1, -1);
        }

        /** The same: the history grows as it must, whatever {@code batchSize} is. */
        public <T> Many<T> all(int batchSize) {
            Check.size("all: batchSize", batchSize);
            return all();
        }

        /** Keeps the latest element. */
        public <T> Many<T> latest() {
            return limit(1);
        }

        /** Keeps the latest element, which is {@code value} at first. */
        public <T> Many<T> latestOrDefault(T value) {
            Many<T> sink = latest();
            sink.emitNext(value);
            return sink;
        }

        /** Keeps the latest {@code history} elements. */
        public <T> Many<T> limit(int history) {
            return new HubSink<>(HubKind.REPLAY_SINK, Check.amount("limit: history", history), -1);
        }

        /** Keeps each element for {@code ttl}. */
        public <T> Many<T> limit(Duration ttl) {
            return new HubSink<>(HubKind.REPLAY_SINK, -1, Check.duration("limit: ttl", ttl));
        }

        /** The same: every scheduler has the same clock. */
        public <T> Many<T> limit(Duration ttl, Scheduler scheduler) {
            Check.present("limit: scheduler", scheduler);
            return limit(ttl);
        }

        /** Keeps the latest {@code history} elements, each for {@code ttl}. */
        public <T> Many<T> limit(int history, Duration ttl) {
            return new HubSink<>(HubKind.REPLAY_SINK, Check.amount("limit: history", history), Check.duration("limit: ttl", ttl));
        }

        /** The same: every scheduler has the same clock. */
        public <T> Many<T> limit(int history, Duration ttl, Scheduler scheduler) {
            Check.present("limit: scheduler", scheduler);
            return limit(history, ttl);
        }
    }
}
