/** The producer's side of `create`, of a processor and of a sink. */

import * as check from "./check.js";
import { EmitResult, MailKind, SignalType } from "./codes.js";
import { reportUncaught } from "./errors.js";
import type { Inlet } from "./inlet.js";
import { ABSENT } from "./plan.js";
import type { FluxSink, MonoSink } from "./types.js";

/** The callbacks that a producer has given its sink. */
class Listeners {
  onRequest: ((count: number) => unknown) | null = null;
  onCancel: (() => unknown)[] = [];
  onDispose: (() => unknown)[] = [];
  ended: SignalType | null = null;

  hearEnd(signal: SignalType): void {
    const due = signal === SignalType.CANCEL ? [...this.onCancel, ...this.onDispose] : this.onDispose;
    Object.assign(this, new Listeners(), { ended: signal });
    for (const action of due) {
      try {
        action();
      } catch (error) {
        reportUncaught(error);
      }
    }
  }
}

/** The object of an emitter's step, which calls `produce` with the inlet of each subscription. */
export function emitterHook(produce: (inlet: Inlet) => unknown): (inlet: Inlet, what?: number | SignalType) => void {
  return (inlet, what) => {
    const listeners = (inlet.emitter ??= new Listeners()) as Listeners;
    if (what === undefined) produce(inlet);
    else if (typeof what === "string") listeners.hearEnd(what);
    else listeners.onRequest?.(what > Number.MAX_SAFE_INTEGER ? Infinity : what);
  };
}

/** Emits a value, and fails the stream if its buffer is full. */
export function feed(inlet: Inlet, value: unknown): void {
  if (inlet.offer(value, null) === EmitResult.FAIL_OVERFLOW) inlet.end(MailKind.Overflow, ABSENT, ABSENT);
}

class Emitter {
  readonly #inlet: Inlet;
  readonly #listeners: Listeners;

  constructor(inlet: Inlet) {
    this.#inlet = inlet;
    this.#listeners = inlet.emitter as Listeners;
  }

  error(error: unknown): void {
    this.#inlet.end(MailKind.Error, ABSENT, error);
  }

  onRequest(action: (count: number) => unknown): this {
    this.#listeners.onRequest = check.callback("onRequest: action", action);
    this.#inlet.post(MailKind.Listen, ABSENT);
    return this;
  }

  onCancel(action: () => unknown): this {
    check.callback("onCancel: action", action);
    if (this.#listeners.ended === null) this.#listeners.onCancel.push(action);
    else if (this.#listeners.ended === SignalType.CANCEL) action();
    return this;
  }

  onDispose(action: () => unknown): this {
    check.callback("onDispose: action", action);
    if (this.#listeners.ended === null) this.#listeners.onDispose.push(action);
    else action();
    return this;
  }
}

export class FluxEmitter extends Emitter implements FluxSink<unknown> {
  readonly #inlet: Inlet;

  constructor(inlet: Inlet) {
    super(inlet);
    this.#inlet = inlet;
  }

  next(value: unknown): this {
    feed(this.#inlet, value);
    return this;
  }

  complete(): void {
    this.#inlet.end(MailKind.Complete, ABSENT, ABSENT);
  }

  isCancelled(): boolean {
    return this.#inlet.refusal === EmitResult.FAIL_CANCELLED;
  }

  requestedFromDownstream(): number {
    return this.#inlet.requested();
  }
}

export class MonoEmitter extends Emitter implements MonoSink<unknown> {
  readonly #inlet: Inlet;

  constructor(inlet: Inlet) {
    super(inlet);
    this.#inlet = inlet;
  }

  success(value?: unknown): void {
    this.#inlet.end(MailKind.Complete, value ?? ABSENT, ABSENT);
  }
}
