package io.crossflux;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A promise over a sink of one value. */
final class SinkPromise<T> implements Promise<T> {
    /** How many promises of {@code all} and {@code any} settle one another by nested calls. The next waits for the reactor. */
    private static final int MOST_NESTED = 32;

    private final Reactor reactor;
    private final Sinks.One<T> sink = Sinks.one();
    private final Disposable timer;
    /** Somebody takes its error, or that has been reported. */
    private final AtomicBoolean handled = new AtomicBoolean();
    private volatile int depth;
    private Sinks.One<T> relay;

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

    private Promise<T> onReactor(Consumer<? super T> onValue, Consumer<? super Throwable> onError) {
        reactor.deferRun(() -> listen(relayed(), onValue, onError, false));
        return this;
    }

    /** The outcome, once it has reached the reactor. Only that uses this sink, so callbacks keep their order. */
    private Mono<T> relayed() {
        if (relay == null) {
            relay = Sinks.one();
            listen(sink.asMono(), relay::tryEmitValue, relay::tryEmitError, true);
        }
        return relay.asMono();
    }

    private static <T> Disposable listen(Mono<T> outcome, Consumer<? super T> onValue, Consumer<? super Throwable> onError, boolean bound) {
        AtomicReference<T> value = new AtomicReference<>();
        return Root.start(outcome.plan, (Consumer<T>) value::set, new Root.Ending(onError, () -> onValue.accept(value.get())), bound);
    }

    /** Settles {@code result} with {@code every} value or the first failure, or else with the first value or every failure. */
    @SuppressWarnings("unchecked")
    static <R> Promise<R> gather(List<? extends Promise<?>> given, Promise<R> result, boolean every) {
        List<Promise<?>> promises = List.copyOf(given);
        Object[] kept = new Object[promises.size()];
        AtomicInteger missing = new AtomicInteger(kept.length);
        Consumer<Object> resolve = value -> result.resolve((R) value);
        Consumer<Throwable> reject = result::reject;
        if (result instanceof SinkPromise<R> own) {
            int deepest = promises.stream().mapToInt(promise -> promise instanceof SinkPromise<?> one ? one.depth : 0).max().orElse(0);
            own.depth = (deepest + 1) % MOST_NESTED;
            resolve = own.flat(resolve);
            reject = own.flat(reject);
        }
        Runnable finish = every ? bind(resolve, () -> Arrays.asList(kept)) : bind(reject, () -> combined(kept));
        List<Disposable> listeners = new ArrayList<>();
        for (int index = 0; index < kept.length; index++) {
            int position = index;
            Consumer<Object> keep = outcome -> {
                kept[position] = outcome;
                if (missing.decrementAndGet() == 0) {
                    finish.run();
                }
            };
            listeners.add(listen(promises.get(index).asMono(), every ? keep : resolve, every ? reject : keep, false));
        }
        Consumer<Object> leave = outcome -> listeners.forEach(Disposable::dispose);
        listen(result instanceof SinkPromise<R> own ? own.sink.asMono() : result.asMono(), leave, leave, false);
        if (kept.length == 0) {
            finish.run();
        }
        return result;
    }

    private <V> Consumer<V> flat(Consumer<V> settle) {
        return depth > 0 ? settle : outcome -> reactor.deferRun(() -> settle.accept(outcome));
    }

    private static <V> Runnable bind(Consumer<V> settle, Supplier<V> outcome) {
        return () -> settle.accept(outcome.get());
    }

    private static Throwable combined(Object[] errors) {
        Throwable first = errors.length == 0 ? new IllegalArgumentException("any: there are no promises") : (Throwable) errors[0];
        Arrays.stream(errors).forEach(other -> Exceptions.suppress(first, (Throwable) other));
        return first;
    }
}
