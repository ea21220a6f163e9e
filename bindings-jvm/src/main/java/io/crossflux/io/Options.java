package io.crossflux.io;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Options that never change: each method gives a copy with one more. They are checked where they are used.
 *
 * @hidden
 */
public abstract class Options<S extends Options<S>> implements Cloneable {
    Map<String, Object> values = Map.of();

    protected Options() {}

    protected final Map<String, Object> values() {
        return values;
    }

    static Long nanoseconds(Duration duration) {
        return duration == null ? null : TimeUnit.NANOSECONDS.convert(duration);
    }

    public static String name(Path path) {
        if (path.getFileSystem() != FileSystems.getDefault()) {
            throw new IllegalArgumentException(path + " is not in the default file system");
        }
        return path.toString();
    }

    @SuppressWarnings("unchecked")
    protected final S with(String name, Object value) {
        try {
            S copy = (S) super.clone();
            copy.values = new LinkedHashMap<>(values);
            copy.values.put(name, value instanceof Duration time ? nanoseconds(time) : value instanceof Path path ? name(path) : value);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** With one more value for a key of the map that has this name. */
    final S adding(String name, String key, String value) {
        Map<Object, Object> more = new LinkedHashMap<>((Map<?, ?>) values.getOrDefault(name, Map.of()));
        more.merge(key, value, (old, given) -> {
            List<Object> all = new ArrayList<>(old instanceof List<?> list ? list : List.of(old));
            all.add(given);
            return all;
        });
        return with(name, more);
    }

    /** All but one, which the port does not take as an option. */
    protected final Map<String, Object> without(String name) {
        Map<String, Object> rest = new LinkedHashMap<>(values);
        rest.remove(name);
        return rest;
    }
}
