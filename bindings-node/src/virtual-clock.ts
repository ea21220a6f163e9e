/** Virtual time. */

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
    const nanoseconds = duration("advance: milliseconds", milliseconds);
    this.#home.enter(() => this.#timers.process(nanoseconds, this.#home.fire));
  }
}
