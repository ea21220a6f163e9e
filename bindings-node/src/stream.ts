/** What `Flux` and `Mono` have besides their operators. */

import { steps } from "./codes.js";
import { butGot, isAsync, reportUncaught } from "./errors.js";
import { describe } from "./outline.js";
import { ABSENT, type Callback, PLAN, Plan, RAILS } from "./plan.js";
import { OBSERVABLE } from "./push.js";
import { subscribe } from "./subscription.js";
import type { Disposable, Observable, Observer, Subscriber, Subscription } from "./types.js";

export const SUBSCRIBER_METHODS = ["onSubscribe", "onNext", "onError", "onComplete"] as const;

function ignore(): void {
  // A subscriber may have no use for the elements.
}

function optional<F>(name: string, callback: F | null | undefined): F | undefined {
  if (typeof callback === "function" || callback === undefined || callback === null) return callback ?? undefined;
  throw new TypeError(`subscribe: ${name} must be a function, ${butGot(callback)}`);
}

/** The plan that awaits `onNext` for each element, before it takes the next. */
export function awaiting<T>(plan: Plan, onNext: (value: T) => unknown): Plan {
  const deliver = async (value: T): Promise<true> => (await onNext(value), true);
  return new Plan(steps.concatOnDemand, plan, -1, -1, deliver, ABSENT, ABSENT);
}

/** An observer of RxJS's may close while `subscribe` is still running. */
function observe<T>(plan: Plan, observer: Partial<Observer<T>> & { closed?: boolean }): { unsubscribe(): void } {
  let subscription: Subscription;
  const subscriber: Subscriber<T> = {
    onSubscribe: (given) => (subscription = given).request(Infinity),
    onNext: (value) => (observer.next?.(value), observer.closed && subscription.cancel()),
    onError: (error) => (observer.error === undefined ? reportUncaught(error) : observer.error(error)),
    onComplete: () => observer.complete?.(),
  };
  const handle = subscribe(plan, subscriber, false);
  return { unsubscribe: () => handle.dispose() };
}

export abstract class Stream<T> {
  /** @internal */
  readonly [PLAN]: Plan;

  /** @internal */
  constructor(plan: Plan) {
    if (!(plan instanceof Plan)) throw new TypeError("streams are made by static methods such as just and fromIterable");
    this[PLAN] = plan;
  }

  /** The plan as text, with a line for each operator. Nothing is subscribed to. */
  describe(): string {
    return describe(this[PLAN]);
  }

  /** @internal What RxJS's `from` calls. */
  [OBSERVABLE](): Observable<T> {
    return { subscribe: (observer) => observe(this[PLAN], observer) };
  }

  /**
   * Requests everything, and calls the callbacks. With no `onError`, an error is an uncaught exception. An `async`
   * function as `onNext` is awaited before the next signal comes.
   */
  subscribe(
    onNext?: ((value: T) => void) | null,
    onError?: ((error: unknown) => void) | null,
    onComplete?: (() => void) | null,
  ): Disposable;
  /** Starts a stream for a subscriber, which requests elements at its own pace. */
  subscribe(subscriber: Subscriber<T>): Disposable;
  subscribe(
    first?: Subscriber<T> | ((value: T) => void) | null,
    onError?: ((error: unknown) => void) | null,
    onComplete?: (() => void) | null,
  ): Disposable {
    if (typeof first === "object" && first !== null) {
      for (const name of SUBSCRIBER_METHODS) {
        if (typeof first[name] !== "function") throw new TypeError(`subscribe: the subscriber has no ${name} method`);
      }
      if (!isAsync(first.onNext)) return subscribe(this[PLAN], first, false);
      const [onSubscribe, onNext, onError, onComplete] = SUBSCRIBER_METHODS.map((name) => (first[name] as Callback).bind(first));
      return subscribe(awaiting(this[PLAN], onNext), { onSubscribe, onNext: ignore, onError, onComplete }, false);
    }
    const lambdas = {
      onNext: optional("onNext", first) ?? ignore,
      onError: optional("onError", onError),
      onComplete: optional("onComplete", onComplete),
    };
    if (!isAsync(lambdas.onNext)) return subscribe(this[PLAN], lambdas, true);
    return subscribe(awaiting(this[PLAN], lambdas.onNext), { ...lambdas, onNext: ignore }, true);
  }
}

export abstract class SingleStream<T> extends Stream<T> implements PromiseLike<T | undefined> {
  /** Subscribes anew, and settles with the value, which is `undefined` if the `Mono` is empty. */
  then<A = T | undefined, B = never>(
    onValue?: ((value: T | undefined) => A | PromiseLike<A>) | null,
    onError?: ((error: unknown) => B | PromiseLike<B>) | null,
  ): Promise<A | B> {
    const outcome = new Promise<T | undefined>((resolve, reject) => {
      let result: T | undefined;
      this.subscribe((value) => (result = value), reject, () => resolve(result));
    });
    return outcome.then(onValue, onError);
  }

  /** Subscribes anew, like `then`. */
  catch<B = never>(onError?: ((error: unknown) => B | PromiseLike<B>) | null): Promise<T | undefined | B> {
    return this.then(null, onError);
  }

  /** Subscribes anew, like `then`. */
  finally(action?: (() => void) | null): Promise<T | undefined> {
    return this.then().finally(action);
  }
}

export abstract class ParallelStream<T> {
  /** @internal Their number, and a function that starts them. */
  readonly [RAILS]: [number, unknown];

  /** @internal */
  constructor(rails: [number, unknown]) {
    this[RAILS] = rails;
  }

  /** @internal */
  abstract sequential(): Stream<T>;

  /** @internal It can stand wherever a publisher can. */
  get [PLAN](): Plan {
    return this.sequential()[PLAN];
  }

  /** How many rails it has. */
  parallelism(): number {
    return this[RAILS][0];
  }

  /** Merges the rails, and subscribes to that. */
  subscribe(onNext?: ((value: T) => void) | null, onError?: ((error: unknown) => void) | null, onComplete?: (() => void) | null): Disposable {
    return this.sequential().subscribe(onNext, onError, onComplete);
  }
}
