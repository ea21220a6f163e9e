package io.crossflux;

/** A step, with its numbers and objects, and the plan upstream of it. A link's callback or value is {@code x}. */
final class Plan {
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

    Object object(int position) {
        return position == 0 ? x : position == 1 ? y : z;
    }

    /** Which objects were given, as a mask. */
    int given() {
        return (x == null ? 0 : 1) | (y == null ? 0 : 2) | (z == null ? 0 : 4);
    }
}
