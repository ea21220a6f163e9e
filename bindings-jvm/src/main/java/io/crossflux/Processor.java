package io.crossflux;

import io.crossflux.Codes.HubKind;
import io.crossflux.Codes.MailKind;
import java.util.concurrent.Flow;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Both a subscriber and a publisher: it passes one upstream on to any number of subscribers, at the pace of the slowest.
 * Its buffer fills before the first comes, and it cancels upstream when the last leaves.
 *
 * @param <T> the type of its elements
 */
public final class Processor<T> extends Stream<T> implements Flow.Processor<T, T>, Disposable {
    private final HubSink<T> sink;
    private final AtomicBoolean fed = new AtomicBoolean();

    /** Makes one that asks upstream for up to 256 elements ahead. */
    public Processor() {
        this(256);
    }

    /** Makes one that asks upstream for up to {@code bufferSize} elements ahead. */
    public Processor(int bufferSize) {
        this(new HubSink<>(HubKind.PROCESSOR, Check.size("Processor: bufferSize", bufferSize), -1));
    }

    private Processor(HubSink<T> sink) {
        super(sink.asFlux().plan);
        this.sink = sink;
    }

    /** The stream that it feeds. */
    public Flux<T> asFlux() {
        return new Flux<>(plan);
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
        Check.present("onSubscribe: the subscription", subscription);
        if (fed.getAndSet(true)) {
            subscription.cancel();
        } else {
            sink.emitter.onCancel(subscription::cancel).onRequest(subscription::request);
        }
    }

    @Override
    public void onNext(T value) {
        sink.emitter.next(value);
    }

    @Override
    public void onError(Throwable error) {
        sink.tryEmitError(error);
    }

    @Override
    public void onComplete() {
        sink.tryEmitComplete();
    }

    /** Cancels upstream, and fails the subscribers. */
    @Override
    public void dispose() {
        sink.hub.post(MailKind.DISCONNECT, null, -1);
    }

    @Override
    public boolean isDisposed() {
        return sink.emitter.inlet.isOver();
    }
}
