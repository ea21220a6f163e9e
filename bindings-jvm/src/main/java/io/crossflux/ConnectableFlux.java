// Generated from the tables in codegen/ by `make generate`. Do not edit.

package io.crossflux;

import java.time.Duration;

/**
 * A stream whose subscribers share one subscription, which starts when it is connected.
 *
 * @param <T> the type of its elements
 */
public final class ConnectableFlux<T> extends Flux<T> {
    ConnectableFlux(Plan plan) {
        super(plan);
    }

    /**
     * Starts the shared subscription, unless it is running. Disposing of the result cancels it, and
     * fails its subscribers.
     */
    public Disposable connect() {
        return Host.connect(plan);
    }

    /**
     * Connects once, when {@code subscribers} have subscribed, or at once for 0. It stays connected
     * when they leave.
     */
    public Flux<T> autoConnect() {
        return new Flux<>(new Plan(Step.READER, null, 1, -1, Host.hubOf(plan, 1), null, null));
    }

    /**
     * Connects once, when {@code subscribers} have subscribed, or at once for 0. It stays connected
     * when they leave.
     */
    public Flux<T> autoConnect(int subscribers) {
        return new Flux<>(new Plan(
            Step.READER,
            null,
            Check.amount("autoConnect: subscribers", subscribers),
            -1,
            Host.hubOf(plan, Check.amount("autoConnect: subscribers", subscribers)),
            null,
            null
        ));
    }

    /**
     * Connects whenever {@code subscribers} are subscribed, and disconnects once none has been for
     * {@code grace}.
     */
    public Flux<T> refCount() {
        return new Flux<>(new Plan(Step.READER, null, 1, 0, Host.hubOf(plan, 1), null, null));
    }

    /**
     * Connects whenever {@code subscribers} are subscribed, and disconnects once none has been for
     * {@code grace}.
     */
    public Flux<T> refCount(int subscribers) {
        return new Flux<>(new Plan(
            Step.READER,
            null,
            Check.size("refCount: subscribers", subscribers),
            0,
            Host.hubOf(plan, Check.size("refCount: subscribers", subscribers)),
            null,
            null
        ));
    }

    /**
     * Connects whenever {@code subscribers} are subscribed, and disconnects once none has been for
     * {@code grace}.
     */
    public Flux<T> refCount(int subscribers, Duration grace) {
        return new Flux<>(new Plan(
            Step.READER,
            null,
            Check.size("refCount: subscribers", subscribers),
            Check.duration("refCount: grace", grace),
            Host.hubOf(plan, Check.size("refCount: subscribers", subscribers)),
            null,
            null
        ));
    }
}
