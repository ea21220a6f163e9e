package io.crossflux;

import java.util.function.Function;

/** Four values, none of them null. */
@SuppressWarnings("serial")
public class Tuple4<T1, T2, T3, T4> extends Tuple3<T1, T2, T3> {
    private static final long serialVersionUID = 1;

    final T4 t4;

    Tuple4(T1 t1, T2 t2, T3 t3, T4 t4) {
        super(t1, t2, t3);
        this.t4 = Check.present("a tuple's fourth value", t4);
    }

    /** The fourth value. */
    public T4 getT4() {
        return t4;
    }

    @Override
    public <R> Tuple4<R, T2, T3, T4> mapT1(Function<T1, R> mapper) {
        return new Tuple4<>(mapper.apply(t1), t2, t3, t4);
    }

    @Override
    public <R> Tuple4<T1, R, T3, T4> mapT2(Function<T2, R> mapper) {
        return new Tuple4<>(t1, mapper.apply(t2), t3, t4);
    }

    @Override
    public <R> Tuple4<T1, T2, R, T4> mapT3(Function<T3, R> mapper) {
        return new Tuple4<>(t1, t2, mapper.apply(t3), t4);
    }

    /** A copy whose fourth value is what {@code mapper} returns for this one's. */
    public <R> Tuple4<T1, T2, T3, R> mapT4(Function<T4, R> mapper) {
        return new Tuple4<>(t1, t2, t3, mapper.apply(t4));
    }

    @Override
    public Object[] toArray() {
        return new Object[] {t1, t2, t3, t4};
    }
}
