// Generated from the tables in codegen/ by `make generate`. Do not edit.

package io.crossflux;

import java.util.concurrent.Flow;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A stream that is split into rails. Each operator applies to every rail by itself.
 *
 * @param <T> the type of its elements
 */
public final class ParallelFlux<T> extends ParallelStream {
    ParallelFlux(Rails rails) {
        super(rails);
    }

    /**
     * Replaces each element with what {@code mapper} returns for it.
     */
    public <R> ParallelFlux<R> map(Function<? super T, ? extends R> mapper) {
        return new ParallelFlux<>(Host.eachRail(
            rails,
            rail -> new Plan(Step.MAP, rail, -1, -1, Check.present("map: mapper", mapper), null, null)
        ));
    }

    /**
     * Keeps the elements that {@code predicate} accepts, and asks for another in place of each that it
     * drops.
     */
    public ParallelFlux<T> filter(Predicate<? super T> predicate) {
        return new ParallelFlux<>(Host.eachRail(
            rails,
            rail -> new Plan(Step.FILTER, rail, -1, -1, Check.present("filter: predicate", predicate), null, null)
        ));
    }

    /**
     * Calls {@code action} with each element before passing it on.
     */
    public ParallelFlux<T> doOnNext(Consumer<? super T> action) {
        return new ParallelFlux<>(Host.eachRail(
            rails,
            rail -> new Plan(Step.DO_ON_NEXT, rail, -1, -1, Check.present("doOnNext: action", action), null, null)
        ));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for each element, at most {@code
     * concurrency} at a time, and emits their elements as they come. Each may run {@code prefetch}
     * elements ahead of demand. If one fails, upstream and the others are cancelled at once, and the
     * error follows the elements already in hand. An error from upstream waits until the running
     * publishers have ended.
     */
    public <R> ParallelFlux<R> flatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new ParallelFlux<>(Host.eachRail(
            rails,
            rail -> new Plan(Step.FLAT_MAP, rail, 256, 32, Check.present("flatMap: mapper", mapper), null, null)
        ));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for each element, at most {@code
     * concurrency} at a time, and emits their elements as they come. Each may run {@code prefetch}
     * elements ahead of demand. If one fails, upstream and the others are cancelled at once, and the
     * error follows the elements already in hand. An error from upstream waits until the running
     * publishers have ended.
     */
    public <R> ParallelFlux<R> flatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int concurrency
    ) {
        return new ParallelFlux<>(Host.eachRail(
            rails,
            rail -> new Plan(
                Step.FLAT_MAP,
                rail,
                Check.size("flatMap: concurrency", concurrency),
                32,
                Check.present("flatMap: mapper", mapper),
                null,
                null
            )
        ));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for each element, at most {@code
     * concurrency} at a time, and emits their elements as they come. Each may run {@code prefetch}
     * elements ahead of demand. If one fails, upstream and the others are cancelled at once, and the
     * error follows the elements already in hand. An error from upstream waits until the running
     * publishers have ended.
     */
    public <R> ParallelFlux<R> flatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper,
            int concurrency,
            int prefetch
    ) {
        return new ParallelFlux<>(Host.eachRail(
            rails,
            rail -> new Plan(
                Step.FLAT_MAP,
                rail,
                Check.size("flatMap: concurrency", concurrency),
                Check.size("flatMap: prefetch", prefetch),
                Check.present("flatMap: mapper", mapper),
                null,
                null
            )
        ));
    }

    /**
     * Subscribes to the publisher that {@code mapper} returns for each element, one after the other, so
     * that order is kept. It takes one element from upstream at a time. An error from upstream waits
     * until the running publisher has ended.
     */
    public <R> ParallelFlux<R> concatMap(
            Function<? super T, ? extends Flow.Publisher<? extends R>> mapper
    ) {
        return new ParallelFlux<>(Host.eachRail(
            rails,
            rail -> new Plan(
                Step.CONCAT_MAP,
                rail,
                -1,
                -1,
                Check.present("concatMap: mapper", mapper),
                null,
                null
            )
        ));
    }

    /**
     * Runs what follows on {@code scheduler}, each rail by itself. Each takes up to {@code prefetch}
     * elements at a time.
     */
    public ParallelFlux<T> runOn(Scheduler scheduler) {
        return new ParallelFlux<>(Host.eachRail(
            rails,
            rail -> new Plan(
                Step.PUBLISH_ON,
                null,
                Host.idOf(Check.present("runOn: scheduler", scheduler)),
                256,
                rail,
                Check.present("runOn: scheduler", scheduler),
                null
            )
        ));
    }

    /**
     * Runs what follows on {@code scheduler}, each rail by itself. Each takes up to {@code prefetch}
     * elements at a time.
     */
    public ParallelFlux<T> runOn(Scheduler scheduler, int prefetch) {
        return new ParallelFlux<>(Host.eachRail(
            rails,
            rail -> new Plan(
                Step.PUBLISH_ON,
                null,
                Host.idOf(Check.present("runOn: scheduler", scheduler)),
                Check.size("runOn: prefetch", prefetch),
                rail,
                Check.present("runOn: scheduler", scheduler),
                null
            )
        ));
    }

    /**
     * Merges the rails, in the order in which their elements come. If one fails, the others are
     * cancelled.
     */
    public Flux<T> sequential() {
        return new Flux<>(Host.sequential(rails));
    }
}
