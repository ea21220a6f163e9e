package io.crossflux;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** A promise over a sink of one value. */
final class SinkPromise<T> implements Promise<T> {
    private final Reactor reactor;
    private final Sinks.One<T> sink = Sinks.one();
    private final Disposable timer;
    /** Somebody takes its error, or that has been reported. */
    private final AtomicBoolean handled = new AtomicBoolean();

    SinkPromise(Reactor reactor, Duration timeout) {
        this.reactor = reactor;
        timer = reactor.runTaskAfter(timeout, () -> sink.tryEmitError(
                new TimeoutException("the promise was not settled within " + timeout.toMillis() + " ms")));
    }

    @Override
    public boolean resolve(T value) {
        timer.dispose();
        return sink.tryEmitValue(value).isSuccess();
    }

    @Override
    public boolean reject(Throwable error) {
        Check.present("reject: error", error);
        timer.dispose();
        return sink.tryEmitError(error).isSuccess();
    }

    @Override
    public Promise<T> then(Consumer<? super T> onValue) {
        return onReactor(Check.present("then: onValue", onValue), error -> {
            if (!handled.getAndSet(true)) {
                Exceptions.reportUncaught(error);
            }
        });
    }

    @Override
    public Promise<T> catchError(Consumer<? super Throwable> onError) {
        Check.present("catchError: onError", onError);
        handled.set(true);
        return onReactor(Stream.IGNORE, onError);
    }

    @Override
    public Mono<T> asMono() {
        handled.set(true);
        return sink.asMono();
    }

    /** A subscription that is made on a reactor stays there. */
    private Promise<T> onReactor(Consumer<? super T> onValue, Consumer<? super Throwable> onError) {
        reactor.deferRun(() -> listen(sink.asMono(), onValue, onError, true));
        return this;
    }

    private static <T> void listen(Mono<T> outcome, Consumer<? super T> onValue, Consumer<? super Throwable> onError, boolean bound) {
        AtomicReference<T> value = new AtomicReference<>();
        Root.start(outcome.plan, (Consumer<T>) value::set, new Root.Ending(onError, () -> onValue.accept(value.get())), bound);
    }

    /** Settles {@code result} with {@code every} value or the first failure, or else with the first value or every failure. */
    @SuppressWarnings("unchecked")
    static <R> Promise<R> gather(List<? extends Promise<?>> given, Promise<R> result, boolean every) {
        List<Promise<?>> promises = List.copyOf(given);
        Object[] kept = new Object[promises.size()];
        AtomicInteger missing = new AtomicInteger(kept.length);
        Runnable finish = every ? () -> result.resolve((R) Arrays.asList(kept)) : () -> result.reject(combined(kept));
        for (int index = 0; index < kept.length; index++) {
            int position = index;
            Consumer<Object> keep = outcome -> {
                kept[position] = outcome;
                if (missing.decrementAndGet() == 0) {
                    finish.run();
                }
            };
            listen(promises.get(index).asMono(), every ? keep : value -> result.resolve((R) value), every ? result::reject : keep, false);
        }
        if (kept.length == 0) {
            finish.run();
        }
        return result;
    }

    private static Throwable combined(Object[] errors) {
        Throwable first = errors.length == 0 ? new IllegalArgumentException("any: there are no promises") : (Throwable) errors[0];
        Arrays.stream(errors).forEach(other -> Exceptions.suppress(first, (Throwable) other));
        return first;
    }
}
