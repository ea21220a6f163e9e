/** The loops on which subscriptions have their timers. */

import { native, type Timers } from "./native.js";

/** The longest delay that `setTimeout` takes. */
const MAX_DELAY = 2 ** 31 - 1;

export interface Sleeper {
  wake(token: number): void;
}

export class Home {
  readonly timers: Timers;
  readonly handle: number;
  /** The subscriptions that have a timer, by handle. Nothing else of ours roots one. */
  readonly sleepers = new Map<number, Sleeper>();
  private deadline = Infinity;
  private disarm: (() => void) | null = null;

  constructor(readonly isVirtual: boolean) {
    this.timers = new native.Timers(isVirtual);
    this.handle = this.timers.handle;
  }

  /** Calls `body`. The subscriptions that it makes live here. */
  enter<R>(body: () => R): R {
    entered.push(this);
    try {
      return body();
    } finally {
      entered.pop();
    }
  }

  /** Fires the timers that are due, after moving a virtual clock on. Returns the next deadline. */
  process(nanoseconds: number): number {
    return this.enter(() => this.timers.process(nanoseconds, (handle, token) => this.sleepers.get(handle)?.wake(token)));
  }

  /** Keeps one of Node's timers set for the earliest deadline. With none, the process may exit. */
  schedule(deadline: number): void {
    if (this.isVirtual || (deadline >= this.deadline && deadline !== Infinity)) return;
    this.disarm?.();
    this.disarm = null;
    this.deadline = deadline;
    if (deadline === Infinity) return;
    const fire = (): void => {
      // Until the end of this turn, nothing needs to set the timer.
      this.deadline = -Infinity;
      const next = this.process(0);
      this.deadline = Infinity;
      this.schedule(next);
    };
    const delay = deadline - this.timers.now();
    if (delay <= 0) {
      const immediate = setImmediate(fire);
      this.disarm = () => clearImmediate(immediate);
    } else {
      const timeout = setTimeout(fire, Math.min(Math.ceil(delay), MAX_DELAY));
      this.disarm = () => clearTimeout(timeout);
    }
  }
}

/** Node's own loop, and then those that have been entered. */
const entered = [new Home(false)];

/** The loop for a subscription that is being made. */
export function currentHome(): Home {
  return entered[entered.length - 1];
}
