/** Turns whatever is accepted as a publisher into a plan. */

import { types } from "node:util";

import type { Address } from "./address.js";
import { MailKind, steps } from "./codes.js";
import { emitterHook, FluxEmitter } from "./emitter.js";
import { ABSENT, PLAN, Plan } from "./plan.js";
import { pullingPlan } from "./pull.js";
import { aborting, OBSERVABLE, observing } from "./push.js";
import type { FluxSink, Observable, Publisher, Subscriber, Subscription } from "./types.js";

/** The subscriber that we give to a publisher which is not ours. It turns each signal into mail. */
class Bridge implements Subscriber<unknown> {
  readonly #address: Address;
  #subscription: Subscription | null = null;
  #over = false;

  constructor(address: Address) {
    this.#address = address;
  }

  onSubscribe(subscription: Subscription): void {
    if (this.#over || this.#subscription !== null) return subscription.cancel();
    this.#subscription = subscription;
    this.#address.post(MailKind.Subscribe, ABSENT);
  }

  onNext(value: unknown): void {
    this.#address.post(MailKind.Next, value);
  }

  onError(error: unknown): void {
    this.#end();
    this.#address.post(MailKind.Error, error);
  }

  onComplete(): void {
    this.#end();
    this.#address.post(MailKind.Complete, ABSENT);
  }

  #end(): Subscription | null {
    const subscription = this.#subscription;
    this.#subscription = null;
    this.#over = true;
    return subscription;
  }

  static plan(publisher: Publisher<unknown>): Plan {
    const subscribe = (address: Address): Bridge => {
      const bridge = new Bridge(address);
      try {
        publisher.subscribe(bridge);
      } catch (error) {
        cancel(bridge);
        throw error;
      }
      return bridge;
    };
    const request = (bridge: Bridge, count: number): void => bridge.#subscription?.request(count);
    const cancel = (bridge: Bridge): void => bridge.#end()?.cancel();
    return new Plan(steps.foreign, null, -1, -1, subscribe, request, cancel);
  }
}

/** What is accepted, for a message. */
export const PUBLISHER = "a Flux, a Mono, a publisher, a promise, a generator, an async iterable or an observable";

type Candidate = Record<PropertyKey, unknown> | null | undefined;

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as Candidate)?.then === "function";
}

export function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof (value as Candidate)?.[Symbol.asyncIterator] === "function";
}

/** A generator is not counted, since it may be one of publishers. */
export function isPublisher(value: unknown): boolean {
  const subscribes = typeof (value as Candidate)?.subscribe === "function" || (value as Candidate)?.[OBSERVABLE] !== undefined;
  return subscribes || isThenable(value) || isAsyncIterable(value) || value instanceof AbortSignal;
}

/** The plan of a publisher, or nothing if the value is none. */
export function planOf(value: unknown): Plan | undefined {
  return (value as { [PLAN]?: Plan } | null | undefined)?.[PLAN] ?? foreignPlan(value);
}

/** The plan that waits for what `start` returns for `given`. */
export function awaitingPlan(given: unknown, start: (given: never) => unknown): Plan {
  return new Plan(steps.gather, new Plan(steps.value, null, -1, -1, given, ABSENT, ABSENT), 0, -1, start, ABSENT, ABSENT);
}

function emittingPlan(producer: (sink: FluxSink<unknown>) => void): Plan {
  return new Plan(steps.emitter, null, -1, -1, emitterHook((inlet) => producer(new FluxEmitter(inlet))), ABSENT, ABSENT);
}

const itself = (value: unknown): unknown => value;

function foreignPlan(value: unknown): Plan | undefined {
  if (isThenable(value)) return awaitingPlan(value, itself);
  if (isAsyncIterable(value)) return pullingPlan(value);
  if (types.isGeneratorObject(value)) return new Plan(steps.fromIterable, null, -1, -1, value, ABSENT, ABSENT);
  if (!isPublisher(value)) return undefined;
  if (value instanceof AbortSignal) return emittingPlan(aborting(value, false));
  // An observable has a `subscribe` too, but no demand.
  const observable = (value as Record<PropertyKey, (() => Observable<unknown>) | undefined>)[OBSERVABLE]?.();
  return observable === undefined ? Bridge.plan(value as Publisher<unknown>) : emittingPlan(observing(observable));
}
