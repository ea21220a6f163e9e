package io.crossflux;

import java.util.Arrays;
import java.util.function.Consumer;

/** Objects that the engine knows by index. Indices are reused. */
final class Table<T> {
    private Object[] items = new Object[8];
    private int[] free = new int[8];
    private int used;
    private int freed;

    int add(T item) {
        if (freed == 0 && used == items.length) {
            items = Arrays.copyOf(items, 2 * used);
            free = new int[2 * used];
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
