package io.crossflux;

import io.crossflux.Codes.HubKind;
import io.crossflux.Codes.MailKind;
import io.crossflux.Sinks.EmitResult;

/** The producer's side of a hub. */
final class HubSink<T> implements Sinks.Many<T>, Sinks.One<T> {
    final Address hub;
    /** Set before the constructor returns, since a sink's hub connects at once. */
    Emitter<T> emitter;
    /** What to dispose of at the end or at a cancel, or null. Set before the sink is handed out. */
    Disposable onEnd;
    private final Inlet inlet;

    HubSink(int kind, long size, long ttl) {
        Step step = kind == HubKind.PROCESSOR ? Step.PROCESSOR_EMITTER : Step.SINK_EMITTER;
        hub = Host.startHub(new Plan(step, null, size, -1, Emitter.<T>hook(made -> emitter = made), null, null), kind, size, ttl);
        inlet = emitter.inlet;
    }

    @Override
    public EmitResult tryEmitNext(T value) {
        return EmitResult.of(inlet.offer(Check.present("emitNext: the value", value), null));
    }

    @Override
    public EmitResult tryEmitValue(T value) {
        return end(MailKind.COMPLETE, value, null);
    }

    @Override
    public EmitResult tryEmitComplete() {
        return tryEmitValue(null);
    }

    @Override
    public EmitResult tryEmitEmpty() {
        return tryEmitValue(null);
    }

    @Override
    public EmitResult tryEmitError(Throwable error) {
        return end(MailKind.ERROR, null, Check.present("emitError: the error", error));
    }

    /** Also tells the senders that wait for room. */
    private EmitResult end(int kind, T last, Throwable error) {
        int result = inlet.end(kind, last, error);
        hub.post(MailKind.BELL, null);
        if (onEnd != null) {
            onEnd.dispose();
        }
        return EmitResult.of(result);
    }

    @Override
    public Mono<Void> send(T value) {
        Check.present("send: the value", value);
        Hook attempt = (first, second, third) -> {
            EmitResult result = tryEmitNext(value);
            if (result.isFailure() && inlet.isOver()) {
                throw new Sinks.EmissionException(EmitResult.of(inlet.refusal()));
            }
            return result.isSuccess();
        };
        return new Mono<>(new Plan(Step.SEND, null, -1, -1, hub, attempt, null));
    }

    @Override
    public int currentSubscriberCount() {
        return inlet.isOver() ? 0 : (int) inlet.readers;
    }

    @Override
    public Flux<T> asFlux() {
        Flux<T> reader = new Flux<>(new Plan(Step.READER, null, -1, -1, hub, null, null));
        return onEnd == null ? reader : reader.doFinally(signal -> {
            if (signal == SignalType.CANCEL) {
                onEnd.dispose();
            }
        });
    }

    @Override
    public Mono<T> asMono() {
        return new Mono<>(asFlux().plan);
    }
}
