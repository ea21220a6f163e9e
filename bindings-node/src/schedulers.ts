/** When streams run. Node has one thread for callbacks, so every scheduler is a queue on its event loop. */

import * as check from "./check.js";
import { type MadeScheduler, native } from "./native.js";
import { Mono } from "./operators.js";
import type { Disposable } from "./types.js";

/** Where `subscribeOn` and its kin run a stream. Get one from `Schedulers`. */
export class Scheduler implements Disposable {
  /** @internal */
  readonly id: number;
  readonly #made: MadeScheduler | null;
  #disposed = false;

  /** @internal */
  constructor(source: number | MadeScheduler) {
    this.#made = typeof source === "number" ? null : source;
    this.id = typeof source === "number" ? source : source.id;
  }

  /** Runs `task` here, soon. An exception from it, or a refusal, is an uncaught exception. */
  schedule(task: () => unknown): Disposable {
    return Mono.fromCallable(check.callback("schedule: task", task)).subscribeOn(this).subscribe();
  }

  /** Makes a stream that needs it from now on fail. The shared schedulers ignore this. */
  dispose(): void {
    this.#made?.dispose();
    this.#disposed = this.#made !== null;
  }

  /** Disposes of it, at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.dispose();
  }

  /** Whether it has been disposed. */
  isDisposed(): boolean {
    return this.#disposed;
  }
}

const [IMMEDIATE, SINGLE, PARALLEL] = [0, 1, 2].map((id) => new Scheduler(id));

function made(operator: string, name: string): Scheduler {
  return new Scheduler(new native.Scheduler(check.text(`${operator}: name`, name)));
}

/**
 * Where to get a `Scheduler`. Each but `immediate` runs streams from the event loop, in turns of a millisecond, so
 * that timers and I/O go on meanwhile. None can take a blocking call off that loop: hand such work to a worker thread
 * through `flatMap`.
 */
export const Schedulers = Object.freeze({
  /** Moves nothing: the stream goes on inside whichever call signals it. */
  immediate: (): Scheduler => IMMEDIATE,
  /** The event loop. */
  single: (): Scheduler => SINGLE,
  /** The event loop. */
  parallel: (): Scheduler => PARALLEL,
  /** The event loop, as a scheduler that can be disposed. */
  newSingle: (name = "single"): Scheduler => made("newSingle", name),
  /** The event loop, as a scheduler that can be disposed. */
  newParallel: (name = "parallel"): Scheduler => made("newParallel", name),
});
