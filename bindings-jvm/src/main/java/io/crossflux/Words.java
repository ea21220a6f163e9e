package io.crossflux;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** Memory that Java and the engine share. It is pooled, and not kept per thread, because of virtual threads. */
final class Words {
    /** Nearly every reply fits in this many. */
    private static final int USUAL = 1024;
    private static final int POOL_SIZE = 32;
    private static final AtomicReferenceArray<Words> POOL = new AtomicReferenceArray<>(POOL_SIZE);

    final int capacity;
    final long address;
    private final LongBuffer longs;
    private int place = -1;

    private Words(int capacity) {
        this.capacity = capacity;
        ByteBuffer bytes = ByteBuffer.allocateDirect((capacity + 1) * Long.BYTES).alignedSlice(Long.BYTES).order(ByteOrder.nativeOrder());
        address = Native.address(bytes);
        longs = bytes.asLongBuffer();
    }

    static Words borrow() {
        int first = System.identityHashCode(Thread.currentThread());
        for (int probe = 0; probe < POOL_SIZE; probe++) {
            int place = (first + probe) & (POOL_SIZE - 1);
            Words words = POOL.get(place) == null ? null : POOL.getAndSet(place, null);
            if (words != null) {
                words.place = place;
                return words;
            }
        }
        return new Words(USUAL);
    }

    void giveBack() {
        if (place >= 0) {
            POOL.setRelease(place, this);
            return;
        }
        for (int free = 0; free < POOL_SIZE && !POOL.compareAndSet(free, null, this); free++) {
            // The pool is full up to here. If it is full to the end, these words are collected.
        }
    }

    /** These words or, if they are fewer than {@code length}, more. */
    Words withRoomFor(int length) {
        if (length <= capacity) {
            return this;
        }
        Words larger = new Words(2 * length);
        larger.place = place;
        return larger;
    }

    long get(int index) {
        return longs.get(index);
    }

    int getInt(int index) {
        return (int) get(index);
    }

    void fill(long[] words, int count) {
        longs.put(0, words, 0, count);
    }
}
