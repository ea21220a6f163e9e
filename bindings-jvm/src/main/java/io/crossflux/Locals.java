package io.crossflux;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The values that the registered thread locals had at some moment. */
final class Locals {
    /** Two may have the same functions, and are still two. */
    private static final class Accessor {
        final Supplier<?> get;
        final Consumer<Object> set;

        Accessor(Supplier<?> get, Consumer<Object> set) {
            this.get = get;
            this.set = set;
        }
    }

    private static final List<Accessor> REGISTERED = new CopyOnWriteArrayList<>();

    private final Object[] accessors;
    private final Object[] values;

    private Locals(Object[] accessors) {
        this.accessors = accessors;
        values = new Object[accessors.length];
        for (int index = 0; index < values.length; index++) {
            try {
                values[index] = ((Accessor) accessors[index]).get.get();
            } catch (Throwable error) {
                Exceptions.reportUncaught(error);
            }
        }
    }

    @SuppressWarnings("unchecked")
    static <V> Disposable register(Supplier<V> get, Consumer<? super V> set) {
        Accessor accessor = new Accessor(get, (Consumer<Object>) set);
        REGISTERED.add(accessor);
        return () -> REGISTERED.remove(accessor);
    }

    /** Those of this thread, or null if none is registered. */
    static Locals capture() {
        return REGISTERED.isEmpty() ? null : new Locals(REGISTERED.toArray());
    }

    /** Gives this thread the values, unless they are null, and returns what to {@link #restore} afterwards. */
    static Locals enter(Locals locals) {
        Locals outer = locals == null ? null : new Locals(locals.accessors);
        restore(locals);
        return outer;
    }

    static void restore(Locals locals) {
        for (int index = 0; locals != null && index < locals.values.length; index++) {
            try {
                ((Accessor) locals.accessors[index]).set.accept(locals.values[index]);
            } catch (Throwable error) {
                Exceptions.reportUncaught(error);
            }
        }
    }
}
