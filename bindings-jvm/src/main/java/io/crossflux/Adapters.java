package io.crossflux;

import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** Sources that are made of the JDK's futures and streams. Each calls its supplier once for each subscription. */
final class Adapters {
    private Adapters() {}

    /** The outcome of a stage, where null means empty. A cancel cancels the stage too, unless that is suppressed. */
    static <T> Mono<T> future(Supplier<? extends CompletionStage<? extends T>> stage, boolean suppressCancel) {
        Check.present("fromFuture: supplier", stage);
        return Mono.create(sink -> {
            CompletionStage<? extends T> started = Check.present("fromFuture: the result of supplier", stage.get());
            started.whenComplete((value, error) -> {
                if (error == null) {
                    sink.success(value);
                } else {
                    sink.error(error instanceof CompletionException && error.getCause() != null ? error.getCause() : error);
                }
            });
            if (!suppressCancel && started instanceof Future<?> future) {
                sink.onCancel(() -> cancel(future));
            }
        });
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

    private static void cancel(Future<?> future) {
        try {
            future.cancel(true);
        } catch (UnsupportedOperationException ignored) {
            // A minimal stage is a future by its class alone.
        }
    }
}
