package io.crossflux;

import io.crossflux.Codes.MailKind;
import java.util.concurrent.Flow;
import java.util.concurrent.atomic.AtomicReference;

/** The subscriber that we give to a publisher which is not ours. It turns each signal into mail. */
final class Bridge implements Flow.Subscriber<Object> {
    private static final Object OVER = new Object();
    private static final Hook REQUEST = Hook.acting((Bridge bridge, Long count) -> {
        if (bridge.subscription.get() instanceof Flow.Subscription subscription) {
            subscription.request(count);
        }
    });
    private static final Hook CANCEL = Hook.acting((Bridge bridge, Object nothing) -> bridge.cancel());

    private final Address address;
    /** Null, then the publisher's subscription, then {@link #OVER}. */
    private final AtomicReference<Object> subscription = new AtomicReference<>();

    private Bridge(Address address) {
        this.address = address;
    }

    static Plan plan(Flow.Publisher<?> publisher) {
        Hook subscribe = (address, second, third) -> {
            Bridge bridge = new Bridge((Address) address);
            try {
                publisher.subscribe(bridge);
            } catch (Throwable error) {
                bridge.cancel();
                throw error;
            }
            return bridge;
        };
        return new Plan(Step.FOREIGN, null, -1, -1, subscribe, REQUEST, CANCEL);
    }

    @Override
    public void onSubscribe(Flow.Subscription given) {
        if (subscription.compareAndSet(null, Check.present("onSubscribe: the subscription", given))) {
            address.post(MailKind.SUBSCRIBE, null);
        } else {
            given.cancel();
        }
    }

    @Override
    public void onNext(Object value) {
        address.post(MailKind.NEXT, Check.present("onNext: the element", value));
    }

    @Override
    public void onError(Throwable error) {
        end(MailKind.ERROR, Check.present("onError: the error", error));
    }

    @Override
    public void onComplete() {
        end(MailKind.COMPLETE, null);
    }

    private void cancel() {
        if (subscription.getAndSet(OVER) instanceof Flow.Subscription given) {
            given.cancel();
        }
    }

    private void end(int kind, Throwable error) {
        subscription.set(OVER);
        address.post(kind, error);
    }
}
