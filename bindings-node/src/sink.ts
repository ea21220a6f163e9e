import type { SynchronousSink } from "./types.js";

/** Takes the answers of a `handle` callback, for its link to act on once the callback has returned. */
export class Sink implements SynchronousSink<unknown> {
  hasValue = false;
  completed = false;
  failed = false;
  #active = false;
  #value: unknown;
  #error: unknown;

  open(): this {
    this.#active = true;
    this.hasValue = this.completed = this.failed = false;
    return this;
  }

  close(): void {
    this.#active = false;
  }

  /** Gives up the value if there is one, and then the error. */
  take(): unknown {
    const taken = this.hasValue ? this.#value : this.#error;
    this.hasValue = false;
    this.#value = undefined;
    return taken;
  }

  next(value: unknown): void {
    if (this.#isOver() || this.hasValue) {
      throw new Error("next may be called once for each element, and not after complete or error");
    }
    this.hasValue = true;
    this.#value = value;
  }

  complete(): void {
    if (!this.#isOver()) this.completed = true;
  }

  error(error: unknown): void {
    if (this.#isOver()) return;
    this.failed = true;
    this.#error = error;
  }

  /** Fails the stream unless a generator has answered. */
  requireAnswer(): void {
    if (!this.hasValue && !this.#isOver()) this.error(new Error("generate: the generator must call next, complete or error"));
  }

  #isOver(): boolean {
    if (!this.#active) throw new Error("the sink works only during the call that it was given to");
    return this.completed || this.failed;
  }
}
