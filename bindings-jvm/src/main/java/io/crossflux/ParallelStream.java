package io.crossflux;

/** What {@link ParallelFlux} has besides its operators. */
abstract class ParallelStream {
    final Rails rails;

    ParallelStream(Rails rails) {
        this.rails = rails;
    }

    /** The number of rails. */
    public int parallelism() {
        return rails.width();
    }
}
