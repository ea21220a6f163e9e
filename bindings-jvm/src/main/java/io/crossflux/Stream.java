package io.crossflux;

import java.util.Locale;
import java.util.concurrent.Flow;
import java.util.function.Consumer;

/** What {@link Flux} and {@link Mono} have besides their operators. */
abstract class Stream<T> implements Flow.Publisher<T> {
    static final Root.Ending UNHANDLED = new Root.Ending(null, null);
    static final Consumer<Object> IGNORE = value -> {};

    final Plan plan;

    Stream(Plan plan) {
        this.plan = plan;
    }

    /** Starts a stream for a subscriber, which requests elements at its own pace. */
    @Override
    public void subscribe(Flow.Subscriber<? super T> subscriber) {
        Plan scoped = subscriber instanceof CoreSubscriber<?> core ? within(core.currentContext()) : plan;
        Root.start(scoped, Check.present("subscribe: subscriber", subscriber), null, true);
    }

    /** The same, and the operators see the subscriber's context. */
    public void subscribe(CoreSubscriber<? super T> subscriber) {
        subscribe((Flow.Subscriber<? super T>) subscriber);
    }

    private Plan within(Context context) {
        Hook gives = (first, second, third) -> context;
        return context == null || context.isEmpty() ? plan : new Plan(Step.SCOPE, plan, -1, -1, gives, null, null);
    }

    /** Requests everything, and ignores the elements. An error goes to the thread's uncaught exception handler. */
    public Disposable subscribe() {
        return subscribe(null, null, null);
    }

    /** Requests everything. An error goes to the thread's uncaught exception handler. */
    public Disposable subscribe(Consumer<? super T> onNext) {
        return Root.start(plan, Check.present("subscribe: onNext", onNext), UNHANDLED, true);
    }

    /** Requests everything. {@code onNext} may be null. */
    public Disposable subscribe(Consumer<? super T> onNext, Consumer<? super Throwable> onError) {
        return subscribe(onNext, Check.present("subscribe: onError", onError), null);
    }

    /** Requests everything. Each callback may be null. An exception from {@code onNext} goes to {@code onError}. */
    public Disposable subscribe(Consumer<? super T> onNext, Consumer<? super Throwable> onError, Runnable onComplete) {
        Consumer<? super T> consumer = onNext != null ? onNext : IGNORE;
        return Root.start(plan, consumer, new Root.Ending(onError, onComplete), true);
    }

    /** The same, but unless {@code onSubscribe} is null nothing is requested except through the subscription that it gets. */
    public Disposable subscribe(Consumer<? super T> onNext, Consumer<? super Throwable> onError, Runnable onComplete,
            Consumer<? super Flow.Subscription> onSubscribe) {
        if (onSubscribe == null) {
            return subscribe(onNext, onError, onComplete);
        }
        return Root.start(plan, new Callbacks<T>(onNext, onError, onComplete, onSubscribe), null, true);
    }

    /** Requests everything, and the operators see {@code context}. Each argument may be null. */
    public Disposable subscribe(Consumer<? super T> onNext, Consumer<? super Throwable> onError, Runnable onComplete, Context context) {
        return new Flux<T>(within(context)).subscribe(onNext, onError, onComplete);
    }

    /** Subscribes the subscriber, and returns it. */
    public <E extends Flow.Subscriber<? super T>> E subscribeWith(E subscriber) {
        subscribe(subscriber);
        return subscriber;
    }

    /** The plan as text, with a line for each operator. Nothing is subscribed to. */
    public String describe() {
        return Outline.describe(plan);
    }

    /** Its class and its last step, such as {@code FluxFlatMap}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(getClass().getSimpleName());
        for (String word : plan.step.name().split("_")) {
            text.append(word.charAt(0)).append(word.substring(1).toLowerCase(Locale.ROOT));
        }
        return text.toString();
    }
}
