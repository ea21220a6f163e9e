package io.crossflux;

import java.util.function.Function;

/** Makes tuples. None of their values may be null. */
@SuppressWarnings({"rawtypes", "unchecked"})
public final class Tuples {
    private Tuples() {}

    /** A tuple of two. */
    public static <T1, T2> Tuple2<T1, T2> of(T1 t1, T2 t2) {
        return new Tuple2<>(t1, t2);
    }

    /** A tuple of three. */
    public static <T1, T2, T3> Tuple3<T1, T2, T3> of(T1 t1, T2 t2, T3 t3) {
        return new Tuple3<>(t1, t2, t3);
    }

    /** A tuple of four. */
    public static <T1, T2, T3, T4> Tuple4<T1, T2, T3, T4> of(T1 t1, T2 t2, T3 t3, T4 t4) {
        return new Tuple4<>(t1, t2, t3, t4);
    }

    /** A tuple of five. */
    public static <T1, T2, T3, T4, T5> Tuple5<T1, T2, T3, T4, T5> of(T1 t1, T2 t2, T3 t3, T4 t4, T5 t5) {
        return new Tuple5<>(t1, t2, t3, t4, t5);
    }

    /** A tuple of six. */
    public static <T1, T2, T3, T4, T5, T6> Tuple6<T1, T2, T3, T4, T5, T6> of(T1 t1, T2 t2, T3 t3, T4 t4, T5 t5, T6 t6) {
        return new Tuple6<>(t1, t2, t3, t4, t5, t6);
    }

    /** A tuple of seven. */
    public static <T1, T2, T3, T4, T5, T6, T7> Tuple7<T1, T2, T3, T4, T5, T6, T7> of(
            T1 t1, T2 t2, T3 t3, T4 t4, T5 t5, T6 t6, T7 t7) {
        return new Tuple7<>(t1, t2, t3, t4, t5, t6, t7);
    }

    /** A tuple of eight. */
    public static <T1, T2, T3, T4, T5, T6, T7, T8> Tuple8<T1, T2, T3, T4, T5, T6, T7, T8> of(
            T1 t1, T2 t2, T3 t3, T4 t4, T5 t5, T6 t6, T7 t7, T8 t8) {
        return new Tuple8<>(t1, t2, t3, t4, t5, t6, t7, t8);
    }

    /** A tuple of as many values as the array has, which must be two to eight. */
    public static Tuple2 fromArray(Object[] values) {
        int size = values == null ? 0 : values.length;
        return switch (size) {
            case 2 -> of(values[0], values[1]);
            case 3 -> of(values[0], values[1], values[2]);
            case 4 -> of(values[0], values[1], values[2], values[3]);
            case 5 -> of(values[0], values[1], values[2], values[3], values[4]);
            case 6 -> of(values[0], values[1], values[2], values[3], values[4], values[5]);
            case 7 -> of(values[0], values[1], values[2], values[3], values[4], values[5], values[6]);
            case 8 -> of(values[0], values[1], values[2], values[3], values[4], values[5], values[6], values[7]);
            default -> throw new IllegalArgumentException("fromArray: a tuple has 2 to 8 values, but got " + size);
        };
    }

    /** {@link #fromArray}, as a combinator for {@code zip} or {@code combineLatest}. */
    public static Function<Object[], Tuple2> fnAny() {
        return Tuples::fromArray;
    }

    /** {@link #fnAny()}, and then {@code mapper}. */
    public static <R> Function<Object[], R> fnAny(Function<Tuple2, R> mapper) {
        return fnAny().andThen(mapper);
    }

    /** {@link #fnAny()}, for two values. */
    public static <T1, T2> Function<Object[], Tuple2<T1, T2>> fn2() {
        return (Function) fnAny();
    }

    /** {@link #fnAny()}, for three values. */
    public static <T1, T2, T3> Function<Object[], Tuple3<T1, T2, T3>> fn3() {
        return (Function) fnAny();
    }

    /** {@link #fn3()}, and then {@code mapper}. */
    public static <T1, T2, T3, R> Function<Object[], R> fn3(Function<Tuple3<T1, T2, T3>, R> mapper) {
        return fnAny((Function) mapper);
    }

    /** {@link #fnAny()}, for four values. */
    public static <T1, T2, T3, T4> Function<Object[], Tuple4<T1, T2, T3, T4>> fn4() {
        return (Function) fnAny();
    }

    /** {@link #fn4()}, and then {@code mapper}. */
    public static <T1, T2, T3, T4, R> Function<Object[], R> fn4(Function<Tuple4<T1, T2, T3, T4>, R> mapper) {
        return fnAny((Function) mapper);
    }

    /** {@link #fnAny()}, for five values. */
    public static <T1, T2, T3, T4, T5> Function<Object[], Tuple5<T1, T2, T3, T4, T5>> fn5() {
        return (Function) fnAny();
    }

    /** {@link #fn5()}, and then {@code mapper}. */
    public static <T1, T2, T3, T4, T5, R> Function<Object[], R> fn5(Function<Tuple5<T1, T2, T3, T4, T5>, R> mapper) {
        return fnAny((Function) mapper);
    }

    /** {@link #fnAny()}, for six values. */
    public static <T1, T2, T3, T4, T5, T6> Function<Object[], Tuple6<T1, T2, T3, T4, T5, T6>> fn6() {
        return (Function) fnAny();
    }

    /** {@link #fn6()}, and then {@code mapper}. */
    public static <T1, T2, T3, T4, T5, T6, R> Function<Object[], R> fn6(Function<Tuple6<T1, T2, T3, T4, T5, T6>, R> mapper) {
        return fnAny((Function) mapper);
    }

    /** {@link #fnAny()}, for seven values. */
    public static <T1, T2, T3, T4, T5, T6, T7> Function<Object[], Tuple7<T1, T2, T3, T4, T5, T6, T7>> fn7() {
        return (Function) fnAny();
    }

    /** {@link #fn7()}, and then {@code mapper}. */
    public static <T1, T2, T3, T4, T5, T6, T7, R> Function<Object[], R> fn7(
            Function<Tuple7<T1, T2, T3, T4, T5, T6, T7>, R> mapper) {
        return fnAny((Function) mapper);
    }

    /** {@link #fnAny()}, for eight values. */
    public static <T1, T2, T3, T4, T5, T6, T7, T8> Function<Object[], Tuple8<T1, T2, T3, T4, T5, T6, T7, T8>> fn8() {
        return (Function) fnAny();
    }

    /** {@link #fn8()}, and then {@code mapper}. */
    public static <T1, T2, T3, T4, T5, T6, T7, T8, R> Function<Object[], R> fn8(
            Function<Tuple8<T1, T2, T3, T4, T5, T6, T7, T8>, R> mapper) {
        return fnAny((Function) mapper);
    }
}
