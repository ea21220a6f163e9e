/** Turns whatever is accepted as a publisher into a plan. */

import type { Address } from "./address.js";
import { MailKind, steps } from "./codes.js";
import { ABSENT, PLAN, Plan } from "./plan.js";
import type { Publisher, Subscriber, Subscription } from "./types.js";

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

/** The plan of a publisher, or nothing if the value is none. */
export function planOf(value: unknown): Plan | undefined {
  return (value as { [PLAN]?: Plan } | null | undefined)?.[PLAN] ?? foreignPlan(value);
}

export function isPublisher(value: unknown): boolean {
  const candidate = value as Record<PropertyKey, unknown> | null | undefined;
  // An observable has a `subscribe` too, but no demand, and would never call our subscriber.
  const observable = (Symbol as { observable?: symbol }).observable ?? "@@observable";
  return typeof candidate?.subscribe === "function" && candidate[observable] === undefined;
}

function foreignPlan(value: unknown): Plan | undefined {
  return isPublisher(value) ? Bridge.plan(value as Publisher<unknown>) : undefined;
}
