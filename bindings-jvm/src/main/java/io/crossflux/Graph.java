package io.crossflux;

import io.crossflux.Codes.HubKind;
import io.crossflux.io.Calls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.SequencedMap;
import java.util.concurrent.Flow;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Named sources, stages and sinks, joined by edges that buffer. Nodes may be added in any order.
 *
 * <p>Edges have no types, so a function names those of its parameters: {@code (Flux<Order> orders) -> orders.map(price)}.
 */
@SuppressWarnings({"rawtypes", "unchecked"})
public final class Graph {
    private static final NodeOptions DEFAULTS = new NodeOptions();

    private record Run(long id, Object stop, Object over) {}

    /** Makes a node's stream of its inputs, or subscribes to a sink's. */
    private interface Maker<T> {
        Flow.Publisher<?> make(T given, Run run, long node);
    }

    /** What the recipe {@code graphRun} needs of a node. The core has the rest. */
    private record Part(Maker<List<Flux>> body, Maker<Flux> finish, NodeOptions options, int inputs) {
        List<Object> of(Run run) {
            BiFunction<List<Flux>, Long, Object> making = (streams, node) -> body.make(streams, run, node);
            BiFunction<Flux, Long, Object> finishing = (elements, node) -> finish.make(elements, run, node);
            Function<Flux, Flux> restart = options.get("restart") instanceof Retry retry ? attempt -> attempt.retryWhen(retry) : null;
            return Arrays.asList(making, finishing, restart, options.get("scheduler"));
        }
    }

    private final Port.Handle chart;
    private final List<Part> parts = new ArrayList<>();
    private volatile Run latest;

    /** One with no nodes and no name. */
    public Graph() {
        chart = new Port.Handle((Long) Calls.call("graph_new"));
    }

    /** One whose statistics, and whose subscriptions to feeds, have this name. */
    public Graph(String name) {
        chart = new Port.Handle((Long) Calls.call("graph_new", Check.present("name", name)));
    }

    private synchronized Graph add(String kind, String name, List<String> inputs, List<String> branches, Part part) {
        NodeOptions options = part.options;
        for (String[] only : new String[][] {{"otherwise", "route"}, {"subscription", "feed_source"}}) {
            if (options.get(only[0]) != null && !kind.equals(only[1])) {
                throw new IllegalArgumentException("the node \"" + name + "\" cannot have the option " + only[0]);
            }
        }
        List<?> drop = options.get("drop") instanceof List<?> chosen ? chosen : options.get("drop") != null ? inputs : List.of();
        Object scheduler = options.get("scheduler") instanceof Scheduler given ? given.id : null;
        Calls.call("graph_add", chart, Arrays.asList(name, kind, inputs, branches, options.get("buffer"), drop, options.get("restart") != null,
                options.get("workers"), !Boolean.FALSE.equals(options.get("ordered")), scheduler));
        parts.add(part);
        return this;
    }

    private Graph add(String kind, String name, List<String> inputs, NodeOptions options, Maker<List<Flux>> body) {
        return add(kind, name, inputs, List.of(), new Part(body, (elements, _, _) -> elements, Check.present("options", options), inputs.size()));
    }

    private Graph addSink(String kind, String name, String input, NodeOptions options, Maker<Flux> finish) {
        return add(kind, name, Arrays.asList(input), List.of(), new Part((inputs, _, _) -> inputs.getFirst(), finish, Check.present("options", options), 1));
    }

    /**
     * Adds a source, which each run subscribes to once. If it is a {@link Feed}, it resumes a named subscription, and a value is
     * acknowledged once all that follows from it is safe.
     */
    public Graph source(String name, Flow.Publisher<?> elements) {
        return source(name, elements, DEFAULTS);
    }

    /** The same, with options. */
    public Graph source(String name, Flow.Publisher<?> elements, NodeOptions options) {
        if (Check.present("source: elements", elements) instanceof Feed<?> feed) {
            Object given = Check.present("options", options).get("subscription");
            String subscription = (String) (given != null ? given : Calls.call("graph_subscription", chart, name));
            return add("feed_source", name, List.of(), options, (_, run, node) -> feed.sourceOf(subscription, run.id, node));
        }
        return add("source", name, List.of(), options, (_, _, _) -> elements);
    }

    /** Adds a stage, whose function is given the elements of {@code input}. */
    public <A> Graph stage(String name, Function<Flux<A>, ? extends Flow.Publisher<?>> function, String input) {
        return stage(name, function, input, DEFAULTS);
    }

    /** The same, with options. */
    public <A> Graph stage(String name, Function<Flux<A>, ? extends Flow.Publisher<?>> function, String input, NodeOptions options) {
        Check.present("stage: function", function);
        return stage(name, (List<Flux<A>> inputs) -> function.apply(inputs.getFirst()), Arrays.asList(input), options);
    }

    /** Adds a stage that has two inputs. */
    public <A, B> Graph stage(String name, BiFunction<Flux<A>, Flux<B>, ? extends Flow.Publisher<?>> function, String first, String second) {
        return stage(name, function, first, second, DEFAULTS);
    }

    /** The same, with options. */
    public <A, B> Graph stage(String name, BiFunction<Flux<A>, Flux<B>, ? extends Flow.Publisher<?>> function, String first, String second,
            NodeOptions options) {
        Check.present("stage: function", function);
        return stage(name, (List<Flux<Object>> inputs) -> function.apply((Flux) inputs.get(0), (Flux) inputs.get(1)), Arrays.asList(first, second), options);
    }

    /** Adds a stage that has any number of inputs. */
    public <A> Graph stage(String name, Function<List<Flux<A>>, ? extends Flow.Publisher<?>> function, List<String> inputs) {
        return stage(name, function, inputs, DEFAULTS);
    }

    /** The same, with options. */
    public <A> Graph stage(String name, Function<List<Flux<A>>, ? extends Flow.Publisher<?>> function, List<String> inputs, NodeOptions options) {
        Check.present("stage: function", function);
        String label = "the result of the function of the stage \"" + name + "\"";
        return add("stage", name, Check.present("stage: inputs", inputs), options,
                (streams, _, _) -> Check.present(label, (Flow.Publisher<?>) function.apply((List) streams)));
    }

    /** Adds a node that emits the elements of all of {@code inputs}, as they come. */
    public Graph merge(String name, String... inputs) {
        return merge(name, Arrays.asList(inputs), DEFAULTS);
    }

    /** The same, with options. */
    public Graph merge(String name, List<String> inputs, NodeOptions options) {
        return add("merge", name, Check.present("merge: inputs", inputs), options, (streams, _, _) -> Flux.merge(streams.toArray(Flux[]::new)));
    }

    /** Adds a route, which sends each element to the branch whose name {@code key} returns. Other nodes read the branches. */
    public <T> Graph route(String name, Function<T, String> key, String input, List<String> branches) {
        return route(name, key, input, branches, DEFAULTS);
    }

    /** The same, with options. */
    public <T> Graph route(String name, Function<T, String> key, String input, List<String> branches, NodeOptions options) {
        Check.present("route: key", key);
        List<String> all = new ArrayList<>(Check.present("route: branches", branches));
        Map<String, Long> positions = IntStream.range(0, all.size()).boxed().collect(Collectors.toMap(all::get, Long::valueOf, (first, _) -> first));
        Long rest = Check.present("options", options).get("otherwise") instanceof String other && all.add(other) ? Long.valueOf(all.size() - 1) : null;
        Function<T, Long> pick = element -> {
            String chosen = key.apply(element);
            Long position = positions.getOrDefault(chosen, rest);
            if (position == null) {
                String cause = chosen == null ? "no branch accepts an element" : "no branch is named \"" + chosen + "\"";
                throw new NoSuchElementException(cause + ", and the route has no otherwise");
            }
            return position;
        };
        Maker<List<Flux>> body = (inputs, _, _) -> new Flux<>(Recipes.graphRoute(((Flux<?>) inputs.getFirst()).plan, pick));
        return add("route", name, Arrays.asList(input), all, new Part(body, null, options, 1));
    }

    /** Adds a route to the first branch whose predicate accepts the element. */
    public <T> Graph route(String name, SequencedMap<String, Predicate<T>> branches, String input) {
        return route(name, branches, input, DEFAULTS);
    }

    /** The same, with options. */
    public <T> Graph route(String name, SequencedMap<String, Predicate<T>> branches, String input, NodeOptions options) {
        List<Map.Entry<String, Predicate<T>>> tests = branches.entrySet().stream().map(Map.Entry::copyOf).toList();
        Function<T, String> key = element -> tests.stream().filter(it -> it.getValue().test(element)).findFirst().map(Map.Entry::getKey).orElse(null);
        return route(name, key, input, List.copyOf(branches.keySet()), options);
    }

    /** Adds a sink that calls {@code write} for each element. */
    public <T> Graph sink(String name, Consumer<T> write, String input) {
        return sink(name, write, input, DEFAULTS);
    }

    /** The same, with options. */
    public <T> Graph sink(String name, Consumer<T> write, String input, NodeOptions options) {
        Check.present("sink: write", write);
        return add("sink", name, Arrays.asList(input), options, (inputs, _, _) -> ((Flux<T>) inputs.getFirst()).doOnNext(write));
    }

    /** Adds a sink that waits for the publisher which {@code write} returns, before it takes the next element. */
    public <T> Graph sinkAsync(String name, Function<T, ? extends Flow.Publisher<?>> write, String input) {
        return sinkAsync(name, write, input, DEFAULTS);
    }

    /** The same, with options. */
    public <T> Graph sinkAsync(String name, Function<T, ? extends Flow.Publisher<?>> write, String input, NodeOptions options) {
        Check.present("sinkAsync: write", write);
        return add("sink", name, Arrays.asList(input), options, (inputs, _, _) -> inputs.getFirst().concatMap(write));
    }

    /** Adds a sink that requests at its own pace. It gets the graph's error if that fails. */
    public Graph sink(String name, Flow.Subscriber<?> subscriber, String input) {
        return sink(name, subscriber, input, DEFAULTS);
    }

    /** The same, with options. */
    public Graph sink(String name, Flow.Subscriber<?> subscriber, String input, NodeOptions options) {
        Check.present("sink: subscriber", subscriber);
        Consumer<Flux> start = taken -> taken.subscribe(new Signals(subscriber));
        Consumer<Object> take = ((Flow.Subscriber<Object>) subscriber)::onNext;
        return addSink("subscriber_sink", name, input, options,
                (elements, run, _) -> new Flux<>(Recipes.graphSubscriber(((Flux<Object>) elements).doOnNext(take).plan, start, run.over)));
    }

    /** Passes on every signal but the elements. */
    private record Signals(Flow.Subscriber<?> subscriber) implements Flow.Subscriber<Object> {
        @Override
        public void onSubscribe(Flow.Subscription subscription) {
            subscriber.onSubscribe(subscription);
        }

        @Override
        public void onNext(Object element) {}

        @Override
        public void onError(Throwable error) {
            subscriber.onError(error);
        }

        @Override
        public void onComplete() {
            subscriber.onComplete();
        }
    }

    /** Adds a sink that publishes to a feed, which stays open. */
    public Graph sink(String name, Feed<?> feed, String input) {
        return sink(name, feed, input, DEFAULTS);
    }

    /** The same, with options. */
    public Graph sink(String name, Feed<?> feed, String input, NodeOptions options) {
        Check.present("sink: feed", feed);
        return addSink("feed_sink", name, input, options, (elements, run, node) -> feed.publishAs(elements, run.id, node));
    }

    private record Checked(Port.Handle handle, Object rows, List<Part> parts) {}

    private synchronized Checked checked() {
        List<Object> outlines = new ArrayList<>();
        for (Object stage : (List<?>) Calls.call("graph_tracked", chart)) {
            Part part = parts.get(((Long) stage).intValue());
            List<Flux> probes = Collections.nCopies(part.inputs, new Flux<>(Recipes.graphProbe()));
            outlines.add(Outline.of(Host.asPlan(part.body.make(probes, null, 0))));
        }
        List<?> result = (List<?>) Calls.call("graph_check", chart, outlines);
        return new Checked(new Port.Handle((Long) result.get(0)), result.get(1), List.copyOf(parts));
    }

    /** Throws {@link IllegalArgumentException}, with the names of the nodes at fault, unless the graph can run. */
    public void check() {
        checked();
    }

    /**
     * Checks the graph as it is now. Each subscription to the result runs it, and ends when every sink has ended.
     *
     * <p>A node's error cancels the others, and has its name among its suppressed exceptions.
     */
    public Mono<Void> run() {
        Checked checked = checked();
        return Mono.defer(() -> {
            Run run = new Run((Long) Calls.call("graph_begin", chart, checked.handle), Host.newSink(HubKind.ONE), Host.newSink(HubKind.ONE));
            latest = run;
            List<?> lists = checked.parts.stream().map(part -> part.of(run)).toList();
            // The statistics of a run are there for as long as it lasts.
            return new Mono<Void>(Recipes.graphRun(run.id, checked.rows, lists, run.stop, run.over)).doFinally(_ -> java.lang.ref.Reference.reachabilityFence(this));
        });
    }

    /** Ends the sources now, and lets what is in flight drain. The result completes when the run has ended. */
    public Mono<Void> stop() {
        Run run = latest;
        if (run == null) {
            return Mono.empty();
        }
        Host.endSink(run.stop, null);
        return new Mono<Void>(Host.sinkFlux(run.over)).onErrorComplete();
    }

    /** The counters of the latest run. */
    public GraphStats stats() {
        return GraphStats.of(Metrics.parse(Calls.call("graph_stats", chart, Metrics.NANOSECONDS)));
    }

    /** The graph as a Mermaid flowchart. */
    public String toMermaid() {
        return (String) Calls.call("graph_mermaid", chart);
    }

    /** The graph as a picture, with the counters of the latest run. */
    public String toSvg() {
        return (String) Calls.call("graph_svg", chart);
    }
}
