/** What `for await` reads a stream through. */

import { setImmediate } from "node:timers/promises";

import { isBreathDue } from "./breath.js";
import { Queue } from "./queue.js";
import type { Plan } from "./plan.js";
import { subscribe } from "./subscription.js";
import type { AsyncElements, Subscription } from "./types.js";

type Result<T> = IteratorResult<T, undefined>;
type Taker<T> = (result: Result<T> | Promise<never>) => void;

const DONE = Object.freeze({ done: true, value: undefined });

export class Elements<T> implements AsyncElements<T> {
  /** Null once it has subscribed, which it does at the first `next`. */
  #plan: Plan | null;
  #subscription: Subscription | null = null;
  #values = new Queue<T>();
  /** The calls of `next` that wait. */
  readonly #takers = new Queue<Taker<T>>();
  #failure: [unknown] | null = null;
  #hasEnded = false;
  readonly #prefetch: number;
  /** How many are requested at a time after the first request, and how many have been taken towards that. */
  readonly #refill: number;
  #taken = 0;

  constructor(plan: Plan, prefetch: number) {
    this.#plan = plan;
    this.#prefetch = prefetch;
    this.#refill = prefetch === Infinity ? prefetch : prefetch - Math.floor(prefetch / 4);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<Result<T>> {
    if (this.#plan !== null) this.#start(this.#plan);
    if (this.#taken++ === this.#refill) {
      this.#taken = 1;
      this.#subscription?.request(this.#refill);
    }
    if (this.#values.length > 0) {
      const result = { done: false as const, value: this.#values.shift() };
      return isBreathDue() ? setImmediate(result) : Promise.resolve(result);
    }
    return this.#hasEnded ? Promise.resolve(this.#last()) : new Promise((resolve) => this.#takers.push(resolve));
  }

  return(): Promise<Result<T>> {
    this.#plan = null;
    this.#values = new Queue();
    this.#end(null);
    this.#subscription?.cancel();
    return Promise.resolve(DONE);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.return();
  }

  #start(plan: Plan): void {
    this.#plan = null;
    const subscriber = {
      onSubscribe: (subscription: Subscription) => (this.#subscription = subscription).request(this.#prefetch),
      onNext: (value: T) => {
        if (this.#takers.length > 0) this.#takers.shift()({ done: false, value });
        else if (!this.#hasEnded) this.#values.push(value);
      },
      onError: (error: unknown) => this.#end([error]),
      onComplete: () => this.#end(null),
    };
    subscribe(plan, subscriber, false);
  }

  #end(failure: [unknown] | null): void {
    this.#hasEnded = true;
    this.#failure = failure;
    while (this.#takers.length > 0) this.#takers.shift()(this.#last());
  }

  /** The error comes once. */
  #last(): Result<T> | Promise<never> {
    const failure = this.#failure;
    this.#failure = null;
    return failure === null ? DONE : Promise.reject(failure[0]);
  }
}
