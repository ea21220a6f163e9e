package io.crossflux;

import java.util.Arrays;
import java.util.function.Consumer;

/** Objects that the engine knows by index. Indices are reused. */
final class Table<T> {
    private static final Object[] NO_ITEMS = {};
    private static final int[] NO_INDICES = {};

    private Object[] items = NO_ITEMS;
    private int[] free = NO_INDICES;
    private int used;
    private int freed;

    int add(T item) {
        if (freed == 0 && used == items.length) {
            items = used == 0 ? new Object[8] : Arrays.copyOf(items, 2 * used);
            free = new int[items.length];
        }
        int index = freed > 0 ? free[--freed] : used++;
        items[index] = item;
        return index;
    }

    @SuppressWarnings("unchecked")
    T get(int index) {
        return (T) items[index];
    }

    T take(int index) {
        T item = get(index);
        items[index] = null;
        free[freed++] = index;
        return item;
    }

    void takeAll(Consumer<T> taker) {
        for (int index = 0; index < used; index++) {
            if (items[index] != null) {
                taker.accept(take(index));
            }
        }
    }
}
