// Generated from the tables in codegen/ by `make generate`. Do not edit.

package io.crossflux;

import java.time.Duration;
import java.util.function.Consumer;

/**
 * A stream whose subscribers share one subscription, which starts when it is connected.
 *
 * @param <T> the type of its elements
 */
@SuppressWarnings("overloads")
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

    /** Like {@link #connect()}, and hands the connection to {@code onConnect} before it starts. */
    public void connect(Consumer<? super Disposable> onConnect) {
        Host.connect(plan, Check.present("connect: onConnect", onConnect));
    }

    /**
     * Connects once, when {@code subscribers} have subscribed, or at once for 0. It stays connected
     * when they leave.
     */
    public Flux<T> autoConnect() {
        return new Flux<>(Hooks.traced("autoConnect", Host.composed(Recipes.autoConnect(plan, 1), "auto_connect", plan, null)));
    }

    /**
     * Connects once, when {@code subscribers} have subscribed, or at once for 0. It stays connected
     * when they leave.
     */
    public Flux<T> autoConnect(int subscribers) {
        return new Flux<>(Hooks.traced("autoConnect", Host.composed(
            Recipes.autoConnect(plan, Check.amount("autoConnect: subscribers", subscribers)),
            "auto_connect",
            plan,
            null
        )));
    }

    /**
     * Connects once, when {@code subscribers} have subscribed, or at once for 0. It stays connected
     * when they leave.
     */
    public Flux<T> autoConnect(int subscribers, Consumer<? super Disposable> onConnect) {
        return new Flux<>(Hooks.traced("autoConnect", Host.composed(
            Host.connectAfter(
                plan,
                Check.amount("autoConnect: subscribers", subscribers),
                Check.present("autoConnect: onConnect", onConnect)
            ),
            "auto_connect",
            plan,
            null
        )));
    }

    /**
     * Connects whenever {@code subscribers} are subscribed, and disconnects once none has been for
     * {@code grace}.
     */
    public Flux<T> refCount() {
        return new Flux<>(Hooks.traced("refCount", Host.composed(Recipes.refCount(plan, 1, 0), "ref_count", plan, null)));
    }

    /**
     * Connects whenever {@code subscribers} are subscribed, and disconnects once none has been for
     * {@code grace}.
     */
    public Flux<T> refCount(int subscribers) {
        return new Flux<>(Hooks.traced("refCount", Host.composed(
            Recipes.refCount(plan, Check.size("refCount: subscribers", subscribers), 0),
            "ref_count",
            plan,
            null
        )));
    }

    /**
     * Connects whenever {@code subscribers} are subscribed, and disconnects once none has been for
     * {@code grace}.
     */
    public Flux<T> refCount(int subscribers, Duration grace) {
        return new Flux<>(Hooks.traced("refCount", Host.composed(
            Recipes.refCount(
                plan,
                Check.size("refCount: subscribers", subscribers),
                Check.duration("refCount: grace", grace)
            ),
            "ref_count",
            plan,
            null
        )));
    }

    /**
     * Connects whenever {@code subscribers} are subscribed, and disconnects once none has been for
     * {@code grace}.
     */
    public Flux<T> refCount(int subscribers, Duration grace, Scheduler clock) {
        return new Flux<>(Hooks.traced("refCount", Host.composed(
            Recipes.refCount(
                plan,
                Check.size("refCount: subscribers", subscribers),
                Check.duration("refCount: grace", grace)
            ),
            "ref_count",
            plan,
            null
        )));
    }
}
