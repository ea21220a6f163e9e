package io.crossflux;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A graph's latest run, at one moment.
 *
 * @param state {@code waiting}, {@code running}, {@code completed}, {@code failed} or {@code cancelled}
 * @param bottleneck the node that has held the others up in the last seconds, or null while the sources set the pace
 */
public record GraphStats(String name, String state, String bottleneck, List<Node> nodes, List<Edge> edges) {
    /**
     * One node.
     *
     * @param kind {@code source}, {@code stage}, {@code merge}, {@code route} or {@code sink}
     * @param restarts how many failures its restart policy has been given
     */
    public record Node(String name, String kind, String state, long restarts) {}

    /**
     * One edge.
     *
     * @param branch null unless it comes from a route
     * @param elements how many its reader has taken
     * @param demand for how many more it has asked
     * @param backpressured for how long it has been full, in all
     * @param pressure for which share of the last seconds it has been full
     */
    public record Edge(String from, String branch, String to, long buffer, boolean drops, long elements, long demand, long buffered,
            long dropped, Duration backpressured, double pressure) {}

    /** An object of the core's JSON. */
    record Fields(Map<?, ?> json) {
        String text(String name) {
            return (String) json.get(name);
        }

        long count(String name) {
            return (Long) json.get(name);
        }

        Duration time(String name) {
            return Duration.ofNanos(count(name));
        }

        <T> List<T> list(String name, Function<Fields, T> read) {
            return ((List<?>) json.get(name)).stream().map(one -> read.apply(new Fields((Map<?, ?>) one))).toList();
        }
    }

    static GraphStats of(Fields graph) {
        List<Node> nodes = graph.list("nodes", it -> new Node(it.text("name"), it.text("kind"), it.text("state"), it.count("restarts")));
        List<Edge> edges = graph.list("edges", it -> new Edge(it.text("from"), it.text("branch"), it.text("to"), it.count("buffer"),
                (Boolean) it.json.get("drops"), it.count("elements"), it.count("demand"), it.count("buffered"), it.count("dropped"),
                it.time("backpressured"), (Double) it.json.get("pressure")));
        return new GraphStats(graph.text("name"), graph.text("state"), graph.text("bottleneck"), nodes, edges);
    }
}
