/**
 * What a subscription leaves to be done. Subscriptions wake one another through this list, and not by nested calls, so
 * a chain of any number of them runs on a flat stack.
 */

import type { Driver } from "./driver.js";
import { Queue } from "./queue.js";

/** The most subscriptions that run inside one another. */
export const MOST_NESTED = 8;

export class Errands {
  /** Subscriptions that have been taken, and have to be run. */
  readonly islands = new Queue<Driver>();
  /** Callbacks that emit, and so wait until their subscriptions rest. */
  readonly calls = new Queue<(errands: Errands) => void>();

  /** Runs the subscriptions from inside one that is at `depth`, unless that is too deep. */
  runIslandsAbove(depth: number): void {
    if (depth < MOST_NESTED) this.runIslands(depth + 1);
  }

  /** Does them all, and all that they lead to. */
  finish(depth: number): void {
    for (this.runIslands(depth); this.calls.length > 0; this.runIslands(depth)) this.calls.shift()(this);
  }

  private runIslands(depth: number): void {
    while (this.islands.length > 0) {
      const more = this.islands.shift().run(depth);
      while (more !== null && more.islands.length > 0) this.islands.push(more.islands.shift());
      while (more !== null && more.calls.length > 0) this.calls.push(more.calls.shift());
    }
  }
}
