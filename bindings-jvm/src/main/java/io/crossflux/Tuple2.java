package io.crossflux;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/**
 * A pair of values, neither of them null. {@link Tuples} makes one. Each longer tuple extends the one before it, and a
 * tuple is serializable if its values are.
 *
 * @param <T1> the type of the first
 * @param <T2> the type of the second
 */
@SuppressWarnings("serial")
public class Tuple2<T1, T2> implements Iterable<Object>, Serializable {
    private static final long serialVersionUID = 1;

    final T1 t1;
    final T2 t2;

    Tuple2(T1 t1, T2 t2) {
        this.t1 = Check.present("a tuple's first value", t1);
        this.t2 = Check.present("a tuple's second value", t2);
    }

    /** The first value. */
    public T1 getT1() {
        return t1;
    }

    /** The second value. */
    public T2 getT2() {
        return t2;
    }

    /** A copy whose first value is what {@code mapper} returns for this one's. */
    public <R> Tuple2<R, T2> mapT1(Function<T1, R> mapper) {
        return new Tuple2<>(mapper.apply(t1), t2);
    }

    /** A copy whose second value is what {@code mapper} returns for this one's. */
    public <R> Tuple2<T1, R> mapT2(Function<T2, R> mapper) {
        return new Tuple2<>(t1, mapper.apply(t2));
    }

    /** The value at {@code index}, counting from 0, or null if there is none. */
    public Object get(int index) {
        Object[] values = toArray();
        return index >= 0 && index < values.length ? values[index] : null;
    }

    /** How many values it has. */
    public int size() {
        return toArray().length;
    }

    /** Its values, in a new array. */
    public Object[] toArray() {
        return new Object[] {t1, t2};
    }

    /** Its values, in a new list of fixed size. */
    public List<Object> toList() {
        return Arrays.asList(toArray());
    }

    @Override
    public Iterator<Object> iterator() {
        return toList().iterator();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Tuple2<?, ?> tuple && Arrays.equals(toArray(), tuple.toArray());
    }

    /** The same number as Project Reactor's, so that a hash table of tuples has the same order. */
    @Override
    public int hashCode() {
        Object[] values = toArray();
        int hash = values.length;
        for (Object value : values) {
            hash = 31 * hash + value.hashCode();
        }
        return hash;
    }

    @Override
    public final String toString() {
        StringJoiner text = new StringJoiner(",", "[", "]");
        forEach(value -> text.add(value.toString()));
        return text.toString();
    }
}
