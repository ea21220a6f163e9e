package io.crossflux;

import io.crossflux.io.Calls;
import io.crossflux.io.Json;
import io.crossflux.io.ListenOptions;
import io.crossflux.io.Server;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Reads the counters of every {@link Graph}, every stream under {@link Flux#metrics}, and every loop and pool. */
public final class Metrics {
    /** What the core's times are asked for in. */
    static final long NANOSECONDS = 1_000_000_000;

    /**
     * All the subscriptions that pass a {@code metrics} of one name, added up.
     *
     * @param demand {@link Long#MAX_VALUE} if there is no limit
     * @param backpressured for how long there has been no demand, in all
     */
    public record StreamStats(String name, long subscriptions, long elements, long demand, long buffered, long dropped, Duration backpressured) {}

    /**
     * One loop or one pool.
     *
     * @param lag for how long the oldest task has waited, or a timer has been overdue
     */
    public record SchedulerStats(String name, long threads, long queued, Duration lag) {}

    /** The whole process at one moment. */
    public record Snapshot(List<GraphStats> graphs, List<StreamStats> streams, List<SchedulerStats> schedulers) {}

    private Metrics() {}

    static GraphStats.Fields parse(Object json) {
        return new GraphStats.Fields((Map<?, ?>) Json.parse((String) json));
    }

    /** The counters as they are now. */
    public static Snapshot snapshot() {
        GraphStats.Fields all = parse(Calls.call("graph_snapshot", NANOSECONDS));
        return new Snapshot(
                all.list("graphs", GraphStats::of),
                all.list("streams", it -> new StreamStats(it.text("name"), it.count("subscriptions"), it.count("elements"), it.count("demand"),
                        it.count("buffered"), it.count("dropped"), it.time("backpressured"))),
                all.list("schedulers", it -> new SchedulerStats(it.text("name"), it.count("threads"), it.count("queued"), it.time("lag"))));
    }

    /** The same, in Prometheus's text format. */
    public static String prometheus() {
        return (String) Calls.call("graph_prometheus");
    }

    /** Serves a live page at {@code /}, and Prometheus's text at {@code /metrics}, on 127.0.0.1. With 0 the system picks a port. */
    public static Server serve(int port) {
        return serve(new ListenOptions().port(port));
    }

    /** The same, with options. */
    public static Server serve(ListenOptions options) {
        return Calls.metricsServer(Check.present("serve: options", options));
    }
}
