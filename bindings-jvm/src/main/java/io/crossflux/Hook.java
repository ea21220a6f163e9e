package io.crossflux;

import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A callback that a stage calls. A parameter that it is not passed is null, and so is the hook of a callback that is. */
@FunctionalInterface
@SuppressWarnings({"unchecked", "overloads"})
interface Hook {
    Object call(Object first, Object second, Object third);

    static Hook of(Hook hook) {
        return hook;
    }

    static Hook of(Supplier<?> supplier) {
        return supplier == null ? null : (first, second, third) -> supplier.get();
    }

    static Hook of(BooleanSupplier supplier) {
        return supplier == null ? null : (first, second, third) -> supplier.getAsBoolean();
    }

    static <A> Hook of(Function<A, ?> function) {
        return function == null ? null : (first, second, third) -> function.apply((A) first);
    }

    static <A> Hook of(Predicate<A> predicate) {
        return predicate == null ? null : (first, second, third) -> predicate.test((A) first);
    }

    static <A, B> Hook of(BiPredicate<A, B> predicate) {
        return predicate == null ? null : (first, second, third) -> predicate.test((A) first, (B) second);
    }

    static Hook of(Runnable action) {
        return action == null ? null : acting((first, second) -> action.run());
    }

    static <A> Hook of(Consumer<A> consumer) {
        return consumer == null ? null : acting((A first, Object second) -> consumer.accept(first));
    }

    static <A, B> Hook of(BiConsumer<A, B> consumer) {
        return consumer == null ? null : acting(consumer);
    }

    static <A, B> Hook acting(BiConsumer<A, B> consumer) {
        return (first, second, third) -> {
            consumer.accept((A) first, (B) second);
            return null;
        };
    }
}
