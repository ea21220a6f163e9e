package io.crossflux;

import io.crossflux.io.Options;
import java.util.List;

/** What may be said of a node of a {@link Graph} besides its function. Each method gives a copy with one more option. */
public final class NodeOptions extends Options<NodeOptions> {
    /** The defaults. */
    public NodeOptions() {}

    Object get(String name) {
        return values().get(name);
    }

    /** How many elements each edge into the node holds. The default is 256. */
    public NodeOptions buffer(int size) {
        return with("buffer", size);
    }

    /** Has every edge into the node drop what comes while it is full. */
    public NodeOptions drop() {
        return with("drop", true);
    }

    /** The same, for the edges from these inputs. */
    public NodeOptions drop(String... inputs) {
        return with("drop", List.of(inputs));
    }

    /**
     * Has a failure go to {@code retry}. A source is subscribed to again, a stage goes on with its next element, and a sink or a
     * stage with workers tries the same element again.
     */
    public NodeOptions restart(Retry retry) {
        return with("restart", Check.present("restart", retry));
    }

    /** Applies the function to each element by itself, on up to {@code count} threads at a time. */
    public NodeOptions workers(int count) {
        return with("workers", count);
    }

    /** Whether the workers' results keep the order of the input, which by default they do. */
    public NodeOptions ordered(boolean isOrdered) {
        return with("ordered", isOrdered);
    }

    /** Where its callbacks run. By default they stay on the current {@link Reactor}, or else get a worker of their own. */
    public NodeOptions scheduler(Scheduler scheduler) {
        return with("scheduler", Check.present("scheduler", scheduler));
    }

    /** For a route: the branch of the elements that belong to no other. Without one, such an element fails the graph. */
    public NodeOptions otherwise(String branch) {
        return with("otherwise", Check.present("otherwise", branch));
    }

    /**
     * For a source that is a feed: the name under which it resumes. By default that is the graph's name, if it has one, a slash,
     * and the source's.
     */
    public NodeOptions subscription(String name) {
        return with("subscription", Check.present("subscription", name));
    }
}
