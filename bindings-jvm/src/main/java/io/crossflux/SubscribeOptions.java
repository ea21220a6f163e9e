package io.crossflux;

import io.crossflux.io.Options;
import java.time.Duration;
import java.util.Map;

/** How a {@link Feed} is subscribed to. Each method gives a copy with one more option. */
public final class SubscribeOptions extends Options<SubscribeOptions> {
    /** The defaults. */
    public SubscribeOptions() {}

    /** The defaults, with a name. */
    public static SubscribeOptions named(String name) {
        return new SubscribeOptions().name(name);
    }

    Map<String, Object> terms() {
        return without("scheduler");
    }

    Scheduler scheduler() {
        return (Scheduler) values().get("scheduler");
    }

    boolean hasName() {
        return values().get("name") != null;
    }

    /** With a name it resumes where it left off. That is any text of up to 256 bytes. */
    public SubscribeOptions name(String name) {
        return with("name", Check.present("name", name));
    }

    /** Where it begins, unless it resumes: {@code earliest}, which is the default for a name, or {@code latest}. */
    public SubscribeOptions start(String place) {
        return with("start", Check.present("start", place));
    }

    /** The same, at an offset. */
    public SubscribeOptions start(long offset) {
        return with("start", offset);
    }

    /** What becomes of new values while the buffer is full: with {@code reliable} they wait, and with {@code best_effort} they are dropped. */
    public SubscribeOptions policy(String name) {
        return with("policy", name);
    }

    /** Each waits this long, and is then dropped. */
    public SubscribeOptions policy(Duration timeout) {
        return with("policy", timeout);
    }

    /** How many values may wait for the subscriber. The default is 256. */
    public SubscribeOptions bufferSize(int count) {
        return with("buffer_size", count);
    }

    /** Where callbacks run. By default they stay on the current {@link Reactor}, or else get a worker of their own. */
    public SubscribeOptions scheduler(Scheduler scheduler) {
        return with("scheduler", scheduler);
    }
}
