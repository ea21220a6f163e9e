package io.crossflux;

import java.util.function.Function;

/** Eight values, none of them null. */
@SuppressWarnings("serial")
public class Tuple8<T1, T2, T3, T4, T5, T6, T7, T8> extends Tuple7<T1, T2, T3, T4, T5, T6, T7> {
    private static final long serialVersionUID = 1;

    final T8 t8;

    Tuple8(T1 t1, T2 t2, T3 t3, T4 t4, T5 t5, T6 t6, T7 t7, T8 t8) {
        super(t1, t2, t3, t4, t5, t6, t7);
        this.t8 = Check.present("a tuple's eighth value", t8);
    }

    /** The eighth value. */
    public T8 getT8() {
        return t8;
    }

    @Override
    public <R> Tuple8<R, T2, T3, T4, T5, T6, T7, T8> mapT1(Function<T1, R> mapper) {
        return new Tuple8<>(mapper.apply(t1), t2, t3, t4, t5, t6, t7, t8);
    }

    @Override
    public <R> Tuple8<T1, R, T3, T4, T5, T6, T7, T8> mapT2(Function<T2, R> mapper) {
        return new Tuple8<>(t1, mapper.apply(t2), t3, t4, t5, t6, t7, t8);
    }

    @Override
    public <R> Tuple8<T1, T2, R, T4, T5, T6, T7, T8> mapT3(Function<T3, R> mapper) {
        return new Tuple8<>(t1, t2, mapper.apply(t3), t4, t5, t6, t7, t8);
    }

    @Override
    public <R> Tuple8<T1, T2, T3, R, T5, T6, T7, T8> mapT4(Function<T4, R> mapper) {
        return new Tuple8<>(t1, t2, t3, mapper.apply(t4), t5, t6, t7, t8);
    }

    @Override
    public <R> Tuple8<T1, T2, T3, T4, R, T6, T7, T8> mapT5(Function<T5, R> mapper) {
        return new Tuple8<>(t1, t2, t3, t4, mapper.apply(t5), t6, t7, t8);
    }

    @Override
    public <R> Tuple8<T1, T2, T3, T4, T5, R, T7, T8> mapT6(Function<T6, R> mapper) {
        return new Tuple8<>(t1, t2, t3, t4, t5, mapper.apply(t6), t7, t8);
    }

    @Override
    public <R> Tuple8<T1, T2, T3, T4, T5, T6, R, T8> mapT7(Function<T7, R> mapper) {
        return new Tuple8<>(t1, t2, t3, t4, t5, t6, mapper.apply(t7), t8);
    }

    /** A copy whose eighth value is what {@code mapper} returns for this one's. */
    public <R> Tuple8<T1, T2, T3, T4, T5, T6, T7, R> mapT8(Function<T8, R> mapper) {
        return new Tuple8<>(t1, t2, t3, t4, t5, t6, t7, mapper.apply(t8));
    }

    @Override
    public Object[] toArray() {
        return new Object[] {t1, t2, t3, t4, t5, t6, t7, t8};
    }
}
