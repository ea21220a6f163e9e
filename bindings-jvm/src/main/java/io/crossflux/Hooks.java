package io.crossflux;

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

    static Plan traced(String operator, Plan plan) {
        return debugs ? Recipes.traced(plan, Traceback.ORIGIN + operator + ", built " + Traceback.site()) : plan;
    }
}
