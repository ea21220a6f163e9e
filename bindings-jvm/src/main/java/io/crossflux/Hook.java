package io.crossflux;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** A callback that a stage calls. A parameter that it is not passed is null. */
@FunctionalInterface
@SuppressWarnings({"unchecked", "overloads"})
interface Hook {
    Object call(Object first, Object second, Object third);

    static Hook of(Supplier<?> supplier) {
        return (first, second, third) -> supplier.get();
    }

    static <A> Hook of(Function<A, ?> function) {
        return (first, second, third) -> function.apply((A) first);
    }

    static <A> Hook of(Consumer<A> consumer) {
        return of((A first, Object second) -> consumer.accept(first));
    }

    static <A, B> Hook of(BiConsumer<A, B> consumer) {
        return (first, second, third) -> {
            consumer.accept((A) first, (B) second);
            return null;
        };
    }
}
