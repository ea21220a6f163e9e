package io.crossflux;

import java.util.function.Function;

/** Three values, none of them null. */
@SuppressWarnings("serial")
public class Tuple3<T1, T2, T3> extends Tuple2<T1, T2> {
    private static final long serialVersionUID = 1;

    final T3 t3;

    Tuple3(T1 t1, T2 t2, T3 t3) {
        super(t1, t2);
        this.t3 = Check.present("a tuple's third value", t3);
    }

    /** The third value. */
    public T3 getT3() {
        return t3;
    }

    @Override
    public <R> Tuple3<R, T2, T3> mapT1(Function<T1, R> mapper) {
        return new Tuple3<>(mapper.apply(t1), t2, t3);
    }

    @Override
    public <R> Tuple3<T1, R, T3> mapT2(Function<T2, R> mapper) {
        return new Tuple3<>(t1, mapper.apply(t2), t3);
    }

    /** A copy whose third value is what {@code mapper} returns for this one's. */
    public <R> Tuple3<T1, T2, R> mapT3(Function<T3, R> mapper) {
        return new Tuple3<>(t1, t2, mapper.apply(t3));
    }

    @Override
    public Object[] toArray() {
        return new Object[] {t1, t2, t3};
    }
}
