package io.crossflux;

import java.util.List;
import java.util.concurrent.Flow;
import java.util.function.Consumer;

/** What {@link ParallelFlux} has besides its operators. As a publisher, it is its rails merged. */
@SuppressWarnings("unchecked")
abstract class ParallelStream<T> implements Flow.Publisher<T> {
    /** A list of their number, and a function that starts them. */
    final Object rails;

    ParallelStream(Object rails) {
        this.rails = rails;
    }

    abstract Flux<T> sequential();

    abstract ParallelFlux<T> doOnNext(Consumer<? super T> action);

    /** The number of rails. */
    public int parallelism() {
        return ((Number) ((List<?>) rails).get(0)).intValue();
    }

    /** Subscribes to the rails merged. */
    @Override
    public void subscribe(Flow.Subscriber<? super T> subscriber) {
        sequential().subscribe(subscriber);
    }

    /** The same. */
    public void subscribe(CoreSubscriber<? super T> subscriber) {
        sequential().subscribe(subscriber);
    }

    /** Gives each rail a subscriber of its own. */
    public void subscribe(CoreSubscriber<? super T>[] subscribers) {
        if (Check.present("subscribe: subscribers", subscribers).length != parallelism()) {
            throw new IllegalArgumentException("subscribe: " + parallelism() + " rails need as many subscribers, but got " + subscribers.length);
        }
        List<Flux<T>> started = (List<Flux<T>>) Recipes.railsOf(rails, subscribers.length == 0 ? Context.empty() : subscribers[0].currentContext());
        for (int rail = 0; rail < subscribers.length; rail++) {
            Flux.from(started.get(rail)).subscribe(subscribers[rail]);
        }
    }

    /** Requests everything, and ignores the elements. */
    public Disposable subscribe() {
        return subscribe(null, null, null);
    }

    /** Requests everything. Each rail calls {@code onNext}, so calls may overlap. */
    public Disposable subscribe(Consumer<? super T> onNext) {
        return subscribe(onNext, null, null);
    }

    /** The same, with a callback for the first error. */
    public Disposable subscribe(Consumer<? super T> onNext, Consumer<? super Throwable> onError) {
        return subscribe(onNext, onError, null);
    }

    /** The same, with a callback for when all rails have completed. */
    public Disposable subscribe(Consumer<? super T> onNext, Consumer<? super Throwable> onError, Runnable onComplete) {
        return consumed(onNext).subscribe(null, onError, onComplete);
    }

    /** The same, but nothing starts until something is requested through the subscription that {@code onSubscribe} gets. */
    public Disposable subscribe(Consumer<? super T> onNext, Consumer<? super Throwable> onError, Runnable onComplete,
            Consumer<? super Flow.Subscription> onSubscribe) {
        return consumed(onNext).subscribe(null, onError, onComplete, onSubscribe);
    }

    /** The same, with a context for the operators. */
    public Disposable subscribe(Consumer<? super T> onNext, Consumer<? super Throwable> onError, Runnable onComplete, Context context) {
        return consumed(onNext).subscribe(null, onError, onComplete, context);
    }

    private Mono<Void> consumed(Consumer<? super T> onNext) {
        return doOnNext(onNext != null ? onNext : Stream.IGNORE).then();
    }
}
