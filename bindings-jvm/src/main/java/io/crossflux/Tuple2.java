package io.crossflux;

import java.util.List;

/**
 * A pair of values, neither of them null.
 *
 * @param <T1> the type of the first
 * @param <T2> the type of the second
 */
public final class Tuple2<T1, T2> {
    private final T1 t1;
    private final T2 t2;

    Tuple2(T1 t1, T2 t2) {
        this.t1 = t1;
        this.t2 = t2;
    }

    /** The first value. */
    public T1 getT1() {
        return t1;
    }

    /** The second value. */
    public T2 getT2() {
        return t2;
    }

    /** Both values. */
    public List<Object> toList() {
        return List.of(t1, t2);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Tuple2<?, ?> pair && t1.equals(pair.t1) && t2.equals(pair.t2);
    }

    @Override
    public int hashCode() {
        return 31 * t1.hashCode() + t2.hashCode();
    }

    @Override
    public String toString() {
        return "[" + t1 + "," + t2 + "]";
    }
}
