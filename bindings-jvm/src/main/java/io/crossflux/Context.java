package io.crossflux;

import java.util.Map;

/** An immutable map that a subscriber hands to the operators upstream of it. No key or value is null. */
public interface Context extends ContextView {
    /** The one with no keys. */
    static Context empty() {
        return MapContext.EMPTY;
    }

    /** One with one key. */
    static Context of(Object key, Object value) {
        return MapContext.ofPairs(key, value);
    }

    /** One with two keys, which must differ. */
    static Context of(Object key1, Object value1, Object key2, Object value2) {
        return MapContext.ofPairs(key1, value1, key2, value2);
    }

    /** One with three keys, which must differ. */
    static Context of(Object key1, Object value1, Object key2, Object value2, Object key3, Object value3) {
        return MapContext.ofPairs(key1, value1, key2, value2, key3, value3);
    }

    /** One with four keys, which must differ. */
    static Context of(Object key1, Object value1, Object key2, Object value2, Object key3, Object value3,
            Object key4, Object value4) {
        return MapContext.ofPairs(key1, value1, key2, value2, key3, value3, key4, value4);
    }

    /** One with five keys, which must differ. */
    static Context of(Object key1, Object value1, Object key2, Object value2, Object key3, Object value3,
            Object key4, Object value4, Object key5, Object value5) {
        return MapContext.ofPairs(key1, value1, key2, value2, key3, value3, key4, value4, key5, value5);
    }

    /** One with what the map has now. */
    static Context of(Map<?, ?> map) {
        return empty().putAllMap(map);
    }

    /** One with what the view has. */
    static Context of(ContextView view) {
        return view instanceof Context context ? context : empty().putAll(view);
    }

    /** It, as a view. */
    default ContextView readOnly() {
        return this;
    }

    /** A copy in which {@code key} has this value. */
    Context put(Object key, Object value);

    /** The same, but a null value changes nothing. */
    default Context putNonNull(Object key, Object value) {
        return value == null ? this : put(key, value);
    }

    /** A copy without {@code key}. */
    Context delete(Object key);

    /** A copy with the keys of {@code other} too, whose values win. */
    default Context putAll(ContextView other) {
        return Check.present("putAll: other", other).isEmpty() ? this : MapContext.copy(this, draft -> other.forEach(draft::add));
    }

    /** A copy with the keys of {@code map} too, whose values win. */
    default Context putAllMap(Map<?, ?> map) {
        return Check.present("putAllMap: map", map).isEmpty() ? this : MapContext.copy(this, draft -> map.forEach(draft::add));
    }
}
