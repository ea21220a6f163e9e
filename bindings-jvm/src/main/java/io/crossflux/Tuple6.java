package io.crossflux;

import java.util.function.Function;

/** Six values, none of them null. */
@SuppressWarnings("serial")
public class Tuple6<T1, T2, T3, T4, T5, T6> extends Tuple5<T1, T2, T3, T4, T5> {
    private static final long serialVersionUID = 1;

    final T6 t6;

    Tuple6(T1 t1, T2 t2, T3 t3, T4 t4, T5 t5, T6 t6) {
        super(t1, t2, t3, t4, t5);
        this.t6 = Check.present("a tuple's sixth value", t6);
    }

    /** The sixth value. */
    public T6 getT6() {
        return t6;
    }

    @Override
    public <R> Tuple6<R, T2, T3, T4, T5, T6> mapT1(Function<T1, R> mapper) {
        return new Tuple6<>(mapper.apply(t1), t2, t3, t4, t5, t6);
    }

    @Override
    public <R> Tuple6<T1, R, T3, T4, T5, T6> mapT2(Function<T2, R> mapper) {
        return new Tuple6<>(t1, mapper.apply(t2), t3, t4, t5, t6);
    }

    @Override
    public <R> Tuple6<T1, T2, R, T4, T5, T6> mapT3(Function<T3, R> mapper) {
        return new Tuple6<>(t1, t2, mapper.apply(t3), t4, t5, t6);
    }

    @Override
    public <R> Tuple6<T1, T2, T3, R, T5, T6> mapT4(Function<T4, R> mapper) {
        return new Tuple6<>(t1, t2, t3, mapper.apply(t4), t5, t6);
    }

    @Override
    public <R> Tuple6<T1, T2, T3, T4, R, T6> mapT5(Function<T5, R> mapper) {
        return new Tuple6<>(t1, t2, t3, t4, mapper.apply(t5), t6);
    }

    /** A copy whose sixth value is what {@code mapper} returns for this one's. */
    public <R> Tuple6<T1, T2, T3, T4, T5, R> mapT6(Function<T6, R> mapper) {
        return new Tuple6<>(t1, t2, t3, t4, t5, mapper.apply(t6));
    }

    @Override
    public Object[] toArray() {
        return new Object[] {t1, t2, t3, t4, t5, t6};
    }
}
