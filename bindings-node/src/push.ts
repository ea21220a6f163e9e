/** Sources that cannot be slowed: observables, event emitters and abort signals. Each gives a producer for `create`. */

import type { EventSource, FluxSink, Observable, Observer } from "./types.js";

type Producer = (sink: FluxSink<unknown>) => void;

/** RxJS uses the symbol only if something has defined that. */
export const OBSERVABLE = (Symbol as { observable?: symbol }).observable ?? "@@observable";

interface Liftable extends Observable<unknown> {
  lift?(operator: { call(subscriber: Observer<unknown> & { unsubscribe(): void }, source: Observable<unknown>): unknown }): Observable<unknown>;
}

export function observing(observable: Liftable): Producer {
  return (sink) => {
    // This is the one way to stop a source of RxJS's before its `subscribe` has returned.
    const stoppable = observable.lift?.({
      call: (subscriber, source) => (sink.onCancel(() => subscriber.unsubscribe()), source.subscribe(subscriber)),
    });
    const subscription = (stoppable ?? observable).subscribe({
      next: (value) => void sink.next(value),
      error: (error) => sink.error(error),
      complete: () => sink.complete(),
    });
    sink.onDispose(() => subscription.unsubscribe());
  };
}

export function listening(source: EventSource, event: string, endEvent: unknown): Producer {
  return (sink) => {
    const listen = (name: string, listener: (value: unknown) => void): void => {
      if ("on" in source) source.on(name, listener);
      else source.addEventListener(name, listener);
      sink.onDispose(() => ("on" in source ? source.off(name, listener) : source.removeEventListener(name, listener)));
    };
    listen(event, (value) => sink.next(value));
    if (typeof endEvent === "string") listen(endEvent, () => sink.complete());
    if ("on" in source && event !== "error") listen("error", (error) => sink.error(error));
  };
}

/** Fails with the signal's reason, or else emits that. */
export function aborting(signal: AbortSignal, fails: boolean): Producer {
  return (sink) => {
    const abort = (): void => (fails ? sink.error(signal.reason) : sink.next(signal.reason).complete());
    if (signal.aborted) return abort();
    signal.addEventListener("abort", abort);
    sink.onDispose(() => signal.removeEventListener("abort", abort));
  };
}
