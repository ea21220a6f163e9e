package io.crossflux;

import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;

/** Sources that are made of the JDK's futures and streams. Each calls its supplier once for each subscription. */
final class Adapters {
    /** A link that gathers starts the work of such a plan when a mapper returns it. So that is what its own mapper does. */
    private static final Function<Pending.Work, Mono<?>> AGAIN = work -> future(work.start(), work.suppressCancel());

    private Adapters() {}

    /** The outcome of a stage, where null means empty. A cancel cancels the stage too, unless that is suppressed. */
    static <T> Mono<T> future(Supplier<? extends CompletionStage<? extends T>> stage, boolean suppressCancel) {
        Check.present("fromFuture: supplier", stage);
        Plan work = new Plan(Step.VALUE, null, -1, -1, new Pending.Work(stage, suppressCancel), null, null);
        return new Mono<>(new Plan(Step.GATHER, work, 0, -1, AGAIN, null, null));
    }

    /** The elements of a stream, which is closed after any end. */
    static <T> Flux<T> stream(Supplier<? extends java.util.stream.Stream<? extends T>> stream) {
        Check.present("fromStream: supplier", stream);
        return Flux.defer(() -> {
            AtomicReference<java.util.stream.Stream<? extends T>> opened = new AtomicReference<>();
            // It is opened inside the doFinally, so that no cancel can come between the two.
            Flux<T> elements = Flux.defer(() -> {
                opened.set(Check.present("fromStream: the result of supplier", stream.get()));
                return Flux.fromIterable(once(opened.get()));
            });
            return elements.doFinally(signal -> {
                if (opened.get() != null) {
                    opened.get().close();
                }
            });
        });
    }

    private static <T> Iterable<T> once(java.util.stream.Stream<T> stream) {
        return stream::iterator;
    }
}
