/** A publisher that a test drives by hand. */

import { AssertionError } from "node:assert";

import * as check from "./check.js";
import { Claim, Deed } from "./codes.js";
import { type Ledger, native } from "./native.js";
import { Flux } from "./operators.js";
import type { Publisher, Subscriber } from "./types.js";

const VIOLATIONS = ["requestOverflow", "cleanupOnTerminate", "deferCancellation"] as const;

/**
 * A publisher that signals when the test says so, and keeps nothing. A subscriber that has no demand for an element
 * gets an error in its place. Each `assert` method throws an `AssertionError` if it is wrong.
 */
export class TestPublisher<T> implements Publisher<T> {
  readonly #ledger: Ledger;
  /** By id, which starts at 1. */
  readonly #subscribers: Subscriber<T>[] = [];
  #finish: ((subscriber: Subscriber<T>) => void) | null = null;

  private constructor(violations: unknown[]) {
    this.#ledger = new native.Ledger(violations.map((one) => check.choice("TestPublisher: a violation", one, [...VIOLATIONS])));
  }

  /** Makes one that keeps the rules. */
  static create<T>(): TestPublisher<T> {
    return new TestPublisher([]);
  }

  /** Makes one that goes on signalling past demand, after its end, or after a cancel. */
  static createNoncompliant<T>(...violations: (typeof VIOLATIONS)[number][]): TestPublisher<T> {
    return new TestPublisher(violations);
  }

  /** Adds a subscriber. One that comes after the end gets that. */
  subscribe(subscriber: Subscriber<T>): void {
    const ledger = this.#ledger;
    const [[id, live]] = ledger.note(Deed.Join, 0, 0);
    this.#subscribers[id] = subscriber;
    subscriber.onSubscribe({
      request: (count) => ledger.note(Deed.Request, id, count).forEach(() => subscriber.onError(new RangeError(ledger.refusal(Deed.Request)))),
      cancel: () => void ledger.note(Deed.Cancel, id, 0),
    });
    if (!live) this.#finish?.(subscriber);
  }

  /** It, as a `Flux`. That enforces the rules, so subscribe to the publisher itself to see them broken. */
  flux(): Flux<T> {
    return Flux.from(this);
  }

  /** Emits the values. */
  next(...values: T[]): this {
    for (const value of values) {
      for (const [id, delivered] of this.#ledger.note(Deed.Next, 0, 0)) {
        if (delivered) this.#subscribers[id].onNext(value);
        else this.#subscribers[id].onError(new Error(this.#ledger.refusal(Deed.Next)));
      }
    }
    return this;
  }

  /** Emits the values, and completes. */
  emit(...values: T[]): this {
    return this.next(...values).complete();
  }

  /** Completes. */
  complete(): this {
    return this.#end((subscriber) => subscriber.onComplete());
  }

  /** Fails. */
  error(error: unknown): this {
    return this.#end((subscriber) => subscriber.onError(error));
  }

  #end(finish: (subscriber: Subscriber<T>) => void): this {
    this.#finish = finish;
    for (const [id] of this.#ledger.note(Deed.End, 0, 0)) finish(this.#subscribers[id]);
    return this;
  }

  #assert(claim: Claim, count: number): this {
    const message = this.#ledger.dispute(claim, check.count("TestPublisher: count", count));
    if (message !== null) throw new AssertionError({ message });
    return this;
  }

  /** Asserts that it has exactly `count` subscribers now. */
  assertSubscribers(count: number): this {
    return this.#assert(Claim.Subscribers, count);
  }

  /** Asserts that it has been subscribed to exactly `count` times. */
  assertSubscribeCount(count: number): this {
    return this.#assert(Claim.Subscriptions, count);
  }

  /** Asserts that exactly `count` subscribers have cancelled. */
  assertCancelled(count = 1): this {
    return this.#assert(Claim.Cancels, count);
  }

  /** Asserts that it has a subscriber, and that each is owed at least `count` elements. */
  assertMinRequested(count: number): this {
    return this.#assert(Claim.MinRequested, count);
  }

  /** Asserts that no subscriber is owed more than `count` elements. */
  assertMaxRequested(count: number): this {
    return this.#assert(Claim.MaxRequested, count);
  }

  /** Asserts that it has emitted past demand. */
  assertRequestOverflow(): this {
    return this.#assert(Claim.Overflows, 1);
  }

  /** Asserts that it has not. */
  assertNoRequestOverflow(): this {
    return this.#assert(Claim.Overflows, 0);
  }
}
