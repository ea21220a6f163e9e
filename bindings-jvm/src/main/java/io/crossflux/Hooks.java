package io.crossflux;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** Switches for the whole process. */
public final class Hooks {
    private static volatile boolean debugs = "1".equals(System.getenv("CROSSFLUX_DEBUG"));

    private Hooks() {}

    /**
     * Has the pipelines that are built from now on note, on each error, which operator failed and where it was built.
     * They run more slowly. {@code CROSSFLUX_DEBUG=1} does the same from the start.
     */
    public static void onOperatorDebug() {
        debugs = true;
    }

    /** Switches that off, for the pipelines that are built from now on. */
    public static void resetOnOperatorDebug() {
        debugs = false;
    }

    /**
     * Has the subscriptions that are made from now on carry a thread local. Their callbacks see the value that it had
     * at {@code subscribe}, on whichever thread they run, and that thread gets its own back afterwards.
     *
     * @return what undoes this, for later subscriptions
     */
    public static <V> Disposable propagate(ThreadLocal<V> local) {
        return propagate(Check.present("propagate: local", local)::get, value -> {
            if (value == null) {
                local.remove();
            } else {
                local.set(value);
            }
        });
    }

    /**
     * The same, for a value that is reached through functions: {@code propagate(MDC::getCopyOfContextMap, MDC::setContextMap)}.
     * {@code set} is also given null, if {@code get} returns that.
     */
    public static <V> Disposable propagate(Supplier<V> get, Consumer<? super V> set) {
        return Locals.register(Check.present("propagate: get", get), Check.present("propagate: set", set));
    }

    static Plan traced(String operator, Plan plan) {
        return debugs ? Recipes.traced(plan, Traceback.ORIGIN + operator + ", built " + Traceback.site()) : plan;
    }
}
