package io.crossflux;

import java.util.function.Function;

/** Seven values, none of them null. */
@SuppressWarnings("serial")
public class Tuple7<T1, T2, T3, T4, T5, T6, T7> extends Tuple6<T1, T2, T3, T4, T5, T6> {
    private static final long serialVersionUID = 1;

    final T7 t7;

    Tuple7(T1 t1, T2 t2, T3 t3, T4 t4, T5 t5, T6 t6, T7 t7) {
        super(t1, t2, t3, t4, t5, t6);
        this.t7 = Check.present("a tuple's seventh value", t7);
    }

    /** The seventh value. */
    public T7 getT7() {
        return t7;
    }

    @Override
    public <R> Tuple7<R, T2, T3, T4, T5, T6, T7> mapT1(Function<T1, R> mapper) {
        return new Tuple7<>(mapper.apply(t1), t2, t3, t4, t5, t6, t7);
    }

    @Override
    public <R> Tuple7<T1, R, T3, T4, T5, T6, T7> mapT2(Function<T2, R> mapper) {
        return new Tuple7<>(t1, mapper.apply(t2), t3, t4, t5, t6, t7);
    }

    @Override
    public <R> Tuple7<T1, T2, R, T4, T5, T6, T7> mapT3(Function<T3, R> mapper) {
        return new Tuple7<>(t1, t2, mapper.apply(t3), t4, t5, t6, t7);
    }

    @Override
    public <R> Tuple7<T1, T2, T3, R, T5, T6, T7> mapT4(Function<T4, R> mapper) {
        return new Tuple7<>(t1, t2, t3, mapper.apply(t4), t5, t6, t7);
    }

    @Override
    public <R> Tuple7<T1, T2, T3, T4, R, T6, T7> mapT5(Function<T5, R> mapper) {
        return new Tuple7<>(t1, t2, t3, t4, mapper.apply(t5), t6, t7);
    }

    @Override
    public <R> Tuple7<T1, T2, T3, T4, T5, R, T7> mapT6(Function<T6, R> mapper) {
        return new Tuple7<>(t1, t2, t3, t4, t5, mapper.apply(t6), t7);
    }

    /** A copy whose seventh value is what {@code mapper} returns for this one's. */
    public <R> Tuple7<T1, T2, T3, T4, T5, T6, R> mapT7(Function<T7, R> mapper) {
        return new Tuple7<>(t1, t2, t3, t4, t5, t6, mapper.apply(t7));
    }

    @Override
    public Object[] toArray() {
        return new Object[] {t1, t2, t3, t4, t5, t6, t7};
    }
}
