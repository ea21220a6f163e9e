package io.crossflux;

/** What {@link Flux#onBackpressureBuffer} does with an element when its buffer is full. */
public enum BufferOverflowStrategy {
    /** Cancels upstream, and fails after the buffered elements. */
    ERROR(Codes.BufferOverflowStrategy.ERROR),
    /** Drops that element. */
    DROP_LATEST(Codes.BufferOverflowStrategy.DROP_LATEST),
    /** Drops the oldest one in the buffer. */
    DROP_OLDEST(Codes.BufferOverflowStrategy.DROP_OLDEST);

    final int code;

    BufferOverflowStrategy(int code) {
        this.code = code;
    }
}
