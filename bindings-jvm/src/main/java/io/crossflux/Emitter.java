package io.crossflux;

import io.crossflux.Codes.EmitResult;
import io.crossflux.Codes.MailKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** The producer's side of {@code create}, of a processor and of a sink. */
final class Emitter<T> implements FluxSink<T>, MonoSink<T> {
    final Inlet inlet;
    private volatile LongConsumer onRequest;

    // Guarded by the lock on this object.
    private final List<Disposable> onCancel = new ArrayList<>(0);
    private final List<Disposable> onDispose = new ArrayList<>(0);
    private SignalType ended;

    private Emitter(Inlet inlet) {
        this.inlet = inlet;
    }

    /** The object of an emitter's step, which calls {@code producer} with a new emitter for each subscription. */
    @SuppressWarnings("unchecked")
    static <T> Hook hook(Consumer<Emitter<T>> producer) {
        return Hook.acting((Inlet inlet, Object what) -> {
            Emitter<T> emitter;
            synchronized (inlet) {
                inlet.emitter = inlet.emitter != null ? inlet.emitter : new Emitter<>(inlet);
                emitter = (Emitter<T>) inlet.emitter;
            }
            if (what instanceof SignalType signal) {
                emitter.hearEnd(signal);
            } else if (what instanceof Long count) {
                emitter.onRequest.accept(count);
            } else {
                producer.accept(emitter);
            }
        });
    }

    private void hearEnd(SignalType signal) {
        List<Disposable> due = new ArrayList<>();
        synchronized (this) {
            ended = signal;
            due.addAll(signal == SignalType.CANCEL ? onCancel : List.of());
            due.addAll(onDispose);
            onCancel.clear();
            onDispose.clear();
        }
        for (Disposable action : due) {
            try {
                action.dispose();
            } catch (RuntimeException error) {
                Exceptions.reportUncaught(error);
            }
        }
    }

    @Override
    public Context currentContext() {
        return inlet.node.context();
    }

    @Override
    public ContextView contextView() {
        return currentContext();
    }

    @Override
    public Emitter<T> next(T value) {
        if (inlet.offer(Check.present("next: the value", value), null) == EmitResult.FAIL_OVERFLOW) {
            inlet.end(MailKind.OVERFLOW, null, null);
        }
        return this;
    }

    @Override
    public void complete() {
        success(null);
    }

    @Override
    public void success() {
        success(null);
    }

    @Override
    public void success(T value) {
        inlet.end(MailKind.COMPLETE, value, null);
    }

    @Override
    public void error(Throwable error) {
        inlet.end(MailKind.ERROR, null, Check.present("error: the error", error));
    }

    @Override
    public boolean isCancelled() {
        return inlet.refusal() == EmitResult.FAIL_CANCELLED;
    }

    @Override
    public long requestedFromDownstream() {
        return inlet.requested();
    }

    @Override
    public Emitter<T> onRequest(LongConsumer action) {
        onRequest = Check.present("onRequest: action", action);
        inlet.post(MailKind.LISTEN, null);
        return this;
    }

    @Override
    public Emitter<T> onCancel(Disposable action) {
        return onEnd(onCancel, Check.present("onCancel: action", action));
    }

    @Override
    public Emitter<T> onDispose(Disposable action) {
        return onEnd(onDispose, Check.present("onDispose: action", action));
    }

    private Emitter<T> onEnd(List<Disposable> list, Disposable action) {
        synchronized (this) {
            if (ended == null) {
                list.add(action);
                return this;
            }
        }
        if (list == onDispose || ended == SignalType.CANCEL) {
            action.dispose();
        }
        return this;
    }
}
