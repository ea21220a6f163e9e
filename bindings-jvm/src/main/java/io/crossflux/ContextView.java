package io.crossflux;

import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.BiConsumer;

/** The reading side of a {@link Context}. */
public interface ContextView {
    /** The value of {@code key}. It throws a {@link NoSuchElementException} if there is none. */
    <T> T get(Object key);

    /** The value of the key {@code type}. It throws a {@link NoSuchElementException} unless there is one of that type. */
    default <T> T get(Class<T> type) {
        Object value = get((Object) type);
        if (!type.isInstance(value)) {
            throw new NoSuchElementException("the context has a " + value.getClass().getName() + " under the key " + type);
        }
        return type.cast(value);
    }

    /** The value of {@code key}, or else {@code fallback}, which may be null. */
    default <T> T getOrDefault(Object key, T fallback) {
        return hasKey(key) ? get(key) : fallback;
    }

    /** The value of {@code key}, if there is one. */
    default <T> Optional<T> getOrEmpty(Object key) {
        return Optional.ofNullable(getOrDefault(key, null));
    }

    /** Whether {@code key} has a value. */
    boolean hasKey(Object key);

    /** Whether no key has. */
    default boolean isEmpty() {
        return size() == 0;
    }

    /** How many keys have a value. */
    int size();

    /** The keys with their values, in the order in which the keys were added. */
    java.util.stream.Stream<Map.Entry<Object, Object>> stream();

    /** Calls {@code action} with each key and its value. */
    default void forEach(BiConsumer<Object, Object> action) {
        stream().forEachOrdered(entry -> action.accept(entry.getKey(), entry.getValue()));
    }
}
