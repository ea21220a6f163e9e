package io.crossflux;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Finds a field for atomic access. */
final class Handles {
    private Handles() {}

    static VarHandle find(MethodHandles.Lookup lookup, Class<?> owner, String name, Class<?> type) {
        try {
            return lookup.findVarHandle(owner, name, type);
        } catch (ReflectiveOperationException cause) {
            throw new ExceptionInInitializerError(cause);
        }
    }
}
