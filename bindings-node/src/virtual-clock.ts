/** Virtual time. */

import { setImmediate } from "node:timers/promises";

import { duration } from "./check.js";
import { Home } from "./home.js";
import { native } from "./native.js";

/** A loop whose time moves only when the test says so. Each test has its own. */
export class VirtualClock {
  readonly #timers = new native.Timers(true);
  readonly #home = new Home(this.#timers.handle, true, () => undefined);

  /** Calls `body`. The subscriptions that it makes before it returns have their timers on this clock. */
  run<R>(body: () => R): R {
    return this.#home.enter(body);
  }

  /** The milliseconds since the clock was made. */
  now(): number {
    return this.#timers.now();
  }

  /** Moves the clock on, and fires each timer with the clock at its deadline. */
  advance(milliseconds: number): void {
    this.#process(duration("advance: milliseconds", milliseconds));
  }

  /**
   * Moves the clock on for as long as it is `wanted`, and lets settled promises run before and after each deadline.
   * @internal
   */
  async advanceGently(nanoseconds: number, wanted: () => boolean): Promise<void> {
    await setImmediate();
    for (let left = nanoseconds; wanted() && (left > 0 || this.#timers.timeLeft() === 0); await setImmediate()) {
      const step = Math.min(left, this.#timers.timeLeft());
      this.#process(step);
      left = step === left ? 0 : left - step;
    }
  }

  #process(nanoseconds: number): void {
    this.#home.enter(() => this.#timers.process(nanoseconds, this.#home.fire));
  }
}
