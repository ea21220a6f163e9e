package io.crossflux;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A context that is copied for each change. */
final class MapContext implements Context {
    static final Context EMPTY = new MapContext(Collections.emptyMap());

    private final Map<Object, Object> entries;

    private MapContext(Map<Object, Object> entries) {
        this.entries = entries;
    }

    /** A copy of {@code base}, which {@code change} alters before anyone else sees it. */
    static Context copy(ContextView base, Consumer<MapContext> change) {
        MapContext draft = new MapContext(new LinkedHashMap<>());
        base.forEach(draft::add);
        change.accept(draft);
        // Wrapping it anew puts the changes behind a final field, for threads that get the context without a lock.
        return new MapContext(draft.entries);
    }

    static Context ofPairs(Object... pairs) {
        return copy(EMPTY, draft -> {
            for (int index = 0; index < pairs.length; index += 2) {
                if (draft.hasKey(pairs[index])) {
                    throw new IllegalArgumentException("Context.of: the key " + pairs[index] + " is given twice");
                }
                draft.add(pairs[index], pairs[index + 1]);
            }
        });
    }

    /** Only for a draft. */
    void add(Object key, Object value) {
        entries.put(Check.present("a context's key", key), Check.present("a context's value", value));
    }

    @Override
    public Context put(Object key, Object value) {
        return copy(this, draft -> draft.add(key, value));
    }

    @Override
    public Context delete(Object key) {
        return hasKey(Check.present("delete: key", key)) ? copy(this, draft -> draft.entries.remove(key)) : this;
    }

    @Override
    @SuppressWarnings("unchecked")
    public <T> T get(Object key) {
        Object value = entries.get(key);
        if (value == null) {
            throw new NoSuchElementException("the context has no key " + key + "; contextWrite reaches only the operators before it");
        }
        return (T) value;
    }

    @Override
    public boolean hasKey(Object key) {
        return entries.containsKey(key);
    }

    @Override
    public int size() {
        return entries.size();
    }

    @Override
    public java.util.stream.Stream<Map.Entry<Object, Object>> stream() {
        return Collections.unmodifiableMap(entries).entrySet().stream();
    }

    @Override
    public void forEach(BiConsumer<Object, Object> action) {
        entries.forEach(action);
    }

    /** As Project Reactor prints one. */
    @Override
    public String toString() {
        return "Context" + (size() > 5 ? "N" : size()) + entries;
    }
}
