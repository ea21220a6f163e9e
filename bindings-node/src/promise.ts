/** The promises of a reactor. */

import * as check from "./check.js";
import { EmitResult, HubKind, ProblemKind } from "./codes.js";
import { attach, problem, reportUncaught } from "./errors.js";
import { nodeHome } from "./home.js";
import { HubSink } from "./hub-sink.js";
import { Mono } from "./operators.js";
import { ABSENT } from "./plan.js";
import type { Reactor } from "./reactor.js";
import type { Disposable } from "./types.js";

/** How many promises of `all` and `any` settle one another by nested calls. The next waits for the reactor. */
const MOST_NESTED = 32;

function listen<T>(outcome: Mono<T>, onValue: (value: T) => unknown, onError: (error: unknown) => unknown): Disposable {
  let result: T | undefined;
  return outcome.subscribe((value) => (result = value), onError, () => onValue(result as T));
}

/**
 * A value or an error that is still to come. Its callbacks run when its reactor does, also those that are added after
 * it has settled. It can be awaited.
 */
export class ReactorPromise<T> {
  readonly #reactor: Reactor;
  readonly #sink = new HubSink(HubKind.One, 1);
  readonly #timer: Disposable | null;
  /** Somebody takes its error, or that has been reported. */
  #handled = false;
  #depth = 0;
  #relay: HubSink | null = null;

  /** @internal */
  constructor(reactor: Reactor, timeout: number) {
    this.#reactor = reactor;
    const expire = (): boolean => this.reject(problem(ProblemKind.Timeout, `the promise was not settled within ${timeout} ms`));
    this.#timer = timeout === Infinity ? null : reactor.runTaskAfter(timeout, expire);
  }

  /** Gives it its value, and returns whether it was still unsettled. */
  resolve(value: T): boolean {
    this.#timer?.dispose();
    return this.#sink.complete(value === undefined ? ABSENT : value) === EmitResult.OK;
  }

  /** Fails it, and returns whether it was still unsettled. */
  reject(error: unknown): boolean {
    this.#timer?.dispose();
    return this.#sink.fail(error) === EmitResult.OK;
  }

  /**
   * Has `onValue` called with the value, and returns this same promise. If it fails and nobody takes the error, that
   * is an uncaught exception.
   */
  then(onValue: (value: T) => unknown, onError?: (error: unknown) => unknown): this {
    check.callback("then: onValue", onValue);
    if (onError !== undefined) this.catchError(onError);
    return this.#onReactor(onValue, (error) => {
      if (!this.#handled) reportUncaught(error);
      this.#handled = true;
    });
  }

  /** Has `onError` called with the error, and returns this same promise. */
  catchError(onError: (error: unknown) => unknown): this {
    this.#onReactor(() => undefined, check.callback("catchError: onError", onError));
    this.#handled = true;
    return this;
  }

  /** Its outcome, as a stream. That is empty if the value is `undefined`. */
  asMono(): Mono<T> {
    this.#handled = true;
    return new Mono(this.#sink.reader);
  }

  #onReactor(onValue: (value: T) => unknown, onError: (error: unknown) => unknown): this {
    this.#reactor.deferRun(() => listen(this.#relayed(), onValue, onError));
    return this;
  }

  /** The outcome, once it has reached the reactor. Only that uses this sink, so callbacks keep their order. */
  #relayed(): Mono<T> {
    if (this.#relay === null) {
      const relay = (this.#relay = new HubSink(HubKind.One, 1));
      listen(new Mono(this.#sink.reader), (value) => relay.complete(value === undefined ? ABSENT : value), (error) => relay.fail(error));
    }
    return new Mono(this.#relay.reader);
  }

  /**
   * Settles with `every` value or the first failure, or else with the first value or every failure.
   * @internal
   */
  gather(promises: ReactorPromise<unknown>[], every: boolean): void {
    this.#depth = (1 + promises.reduce((most, promise) => Math.max(most, promise.#depth), 0)) % MOST_NESTED;
    const flat = (settle: (outcome: unknown) => unknown): typeof settle =>
      this.#depth > 0 ? settle : (outcome) => this.#reactor.deferRun(() => settle(outcome));
    const [resolve, reject] = [flat((value) => this.resolve(value as T)), flat((error) => this.reject(error))];
    const kept: unknown[] = promises.map(() => undefined);
    let missing = kept.length;
    const finish = (): unknown => {
      if (every) return resolve(kept);
      for (const other of kept.slice(1)) attach(kept[0], other);
      return reject(kept.length > 0 ? kept[0] : new RangeError("any: there are no promises"));
    };
    nodeHome.enter(() => {
      const listeners = promises.map((promise, position) => {
        const keep = (outcome: unknown): void => {
          kept[position] = outcome;
          if (--missing === 0) finish();
        };
        return listen(promise.asMono(), every ? keep : resolve, every ? reject : keep);
      });
      const leave = (): void => listeners.forEach((listener) => listener.dispose());
      listen(new Mono(this.#sink.reader), leave, leave);
    });
    if (kept.length === 0) finish();
  }
}
