package io.crossflux;

import java.util.List;

/** A step, with its numbers and objects, and the plan upstream of it. A link's callback or value is {@code x}. */
sealed class Plan {
    /** The plan of an operator that is made of other steps. It has that one's source, and its publishers or its text. */
    static final class Composed extends Plan {
        final String label;
        final Plan source;
        final List<?> given;

        Composed(Plan plan, String label, Plan source, List<?> given) {
            super(plan.step, plan.upstream, plan.a, plan.b, plan.x, plan.y, plan.z);
            this.label = label;
            this.source = source;
            this.given = given;
        }
    }

    final Step step;
    final Plan upstream;
    final long a;
    final long b;
    final Object x;
    final Object y;
    final Object z;

    Plan(Step step, Plan upstream, long a, long b, Object x, Object y, Object z) {
        this.step = step;
        this.upstream = upstream;
        this.a = a;
        this.b = b;
        this.x = x;
        this.y = y;
        this.z = z;
    }

    final Object object(int position) {
        return position == 0 ? x : position == 1 ? y : z;
    }

    /** Which objects were given, as a mask. */
    final int given() {
        return (x == null ? 0 : 1) | (y == null ? 0 : 2) | (z == null ? 0 : 4);
    }
}
