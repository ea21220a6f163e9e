package io.crossflux;

/**
 * The elements of a stream that have one key.
 *
 * @param <K> the type of the key
 * @param <V> the type of its elements
 */
public final class GroupedFlux<K, V> extends Flux<V> {
    private final K key;

    GroupedFlux(K key, Plan plan) {
        super(plan);
        this.key = key;
    }

    /** That key. */
    public K key() {
        return key;
    }
}
