/** The event loop that a program drives itself. */

import { AsyncResource } from "node:async_hooks";

import * as check from "./check.js";
import { butGot, reportUncaught } from "./errors.js";
import { after, Home, onJob } from "./home.js";
import { type Agenda, native } from "./native.js";
import { ReactorPromise } from "./promise.js";
import { Scheduler } from "./schedulers.js";
import type { Disposable } from "./types.js";

/** How long a run sleeps before it reads a time source of the user's again. */
const CLOCK_INTERVAL = 50;

export interface ReactorOptions {
  /** How long a promise may stay unsettled, in milliseconds. The default is 30 s, and `Infinity` means for ever. */
  timeout?: number;
  /** Returns the time in milliseconds, in place of the system's monotonic clock. */
  clock?: () => number;
}

type Timeout = { timeout?: number };
type Values<P extends readonly unknown[]> = { -readonly [K in keyof P]: P[K] extends ReactorPromise<infer T> ? T : never };

/**
 * An event loop that you drive. Its tasks, the callbacks of its promises, and the streams that those subscribe to run
 * inside `process`, or during `run`. A task that throws is an uncaught exception, and does not stop the others.
 */
export class Reactor {
  /** The scheduler that runs streams on it. */
  readonly scheduler: Scheduler;
  readonly #timeout: number;
  readonly #clock: (() => unknown) | null;
  readonly #agenda: Agenda;
  readonly #home: Home;
  readonly #tasks = new Map<number, { context: AsyncResource; task: () => unknown }>();
  #keys = 0;
  /** Ends the sleep of a run. */
  #rouse: (() => void) | null = null;

  constructor(options?: number | ReactorOptions);
  constructor(...given: unknown[]) {
    const [timeout = 30_000, clock] = check.options("Reactor", given, ["timeout", "clock"]);
    check.duration("Reactor: timeout", timeout);
    this.#timeout = timeout as number;
    this.#clock = clock === undefined ? null : check.callback("Reactor: clock", clock);
    this.#agenda = new native.Agenda(this.#clock !== null);
    this.#home = new Home(this.#agenda.handle, false, () => this.#rouse?.());
    this.scheduler = new Scheduler(this.#agenda.scheduler());
  }

  /** Makes a promise, which fails with a `TimeoutError` if it is unsettled after its own timeout, or the reactor's. */
  promise<T = unknown>(options?: number | Timeout): ReactorPromise<T> {
    const [timeout = this.#timeout] = check.options("promise", [options], ["timeout"]);
    check.duration("timeout", timeout);
    return new ReactorPromise(this, timeout as number);
  }

  /** A promise of all the values, in order. It fails with the first failure. */
  all<const P extends readonly ReactorPromise<unknown>[]>(promises: P, options?: Timeout): ReactorPromise<Values<P>>;
  all<P extends ReactorPromise<unknown>[]>(...promises: P | [...P, Timeout]): ReactorPromise<Values<P>>;
  all(...given: unknown[]): ReactorPromise<unknown> {
    return this.#combine("all", given);
  }

  /** A promise of the first value. It fails once all have failed, with the first error and the others attached. */
  any<T>(promises: readonly ReactorPromise<T>[], options?: Timeout): ReactorPromise<T>;
  any<T>(...promises: ReactorPromise<T>[] | [...ReactorPromise<T>[], Timeout]): ReactorPromise<T>;
  any(...given: unknown[]): ReactorPromise<unknown> {
    return this.#combine("any", given);
  }

  #combine(name: string, given: unknown[]): ReactorPromise<unknown> {
    const last: unknown = given.at(-1);
    const options = last === undefined || Object.getPrototypeOf(last ?? 0) === Object.prototype ? given.pop() : undefined;
    const promises = given.length === 1 && Array.isArray(given[0]) ? [...(given[0] as unknown[])] : given;
    for (const promise of promises) {
      if (!(promise instanceof ReactorPromise)) throw new TypeError(`${name}: each promise must be a reactor's, ${butGot(promise)}`);
    }
    const result = this.promise(options as Timeout | undefined);
    result.gather(promises as ReactorPromise<unknown>[], name === "all");
    return result;
  }

  /** Runs `task` at the next `process`. */
  deferRun(task: () => unknown): Disposable {
    return this.#add(check.callback("deferRun: task", task), (key) => this.#agenda.defer(key));
  }

  /** Runs `task` once `delay` has passed. */
  runTaskAfter(delay: number, task: () => unknown): Disposable {
    const nanoseconds = check.duration("runTaskAfter: delay", delay);
    return this.#add(check.callback("runTaskAfter: task", task), (key) => this.#agendaNow().schedule(key, nanoseconds, false));
  }

  /** Runs `task` each `period`. Runs that were missed are not made up for. */
  addRepeatingTask(period: number, task: () => unknown): Disposable {
    const nanoseconds = check.duration("addRepeatingTask: period", period);
    return this.#add(check.callback("addRepeatingTask: task", task), (key) => this.#agendaNow().schedule(key, nanoseconds, true));
  }

  #add(task: () => unknown, enter: (key: number) => void): Disposable {
    const key = this.#keys++;
    enter(key);
    this.#tasks.set(key, { context: new AsyncResource("Crossflux"), task });
    this.#rouse?.();
    return {
      [Symbol.dispose]() {
        this.dispose();
      },
      dispose: () => {
        if (this.#tasks.delete(key)) this.#agenda.cancel(key);
      },
      isDisposed: () => !this.#tasks.has(key),
    };
  }

  /** Runs what is ready now, and returns. What that makes ready waits for the next call. It throws if the reactor is being driven already. */
  process(): void {
    this.#agenda.acquire();
    try {
      this.#runReady();
    } finally {
      this.#agenda.release();
    }
  }

  /**
   * Runs everything as it gets ready, from Node's event loop, and keeps the process alive until `stop`. It rejects if
   * the reactor is being driven already.
   */
  async run(): Promise<void> {
    this.#agenda.acquire();
    const rouse = (): void => this.#rouse?.();
    onJob.add(rouse);
    try {
      while (!this.#agenda.takeStop()) {
        await this.#sleep();
        this.#runReady();
      }
    } finally {
      onJob.delete(rouse);
      this.#agenda.release();
    }
  }

  #sleep(): Promise<void> {
    const delay = Math.min(this.#agendaNow().timeLeft(), this.#clock === null ? Infinity : CLOCK_INTERVAL);
    return new Promise((resolve) => {
      const cancel = after(delay, () => this.#rouse?.());
      this.#rouse = () => {
        this.#rouse = null;
        cancel();
        // Node's own timers and I/O get their turn first.
        setImmediate(resolve);
      };
    });
  }

  /** Makes `run` end once it has run what is ready. With no run under way, the next one ends. */
  stop(): void {
    this.#agenda.stop();
    this.#rouse?.();
  }

  /** The milliseconds until something is due: 0 if it is, and `undefined` if no task is pending. */
  nextDeadline(): number | undefined {
    const left = this.#agendaNow().timeLeft();
    return left === Infinity ? undefined : left;
  }

  /** A descriptor for a native loop to watch. It turns readable when `process` has work, or the next deadline has moved up. */
  fileno(): number {
    return this.#agenda.fileno();
  }

  #agendaNow(): Agenda {
    if (this.#clock !== null) this.#agenda.setTime(check.duration("the time that the reactor's clock returns", this.#clock()));
    return this.#agenda;
  }

  #runReady(): void {
    const agenda = this.#agendaNow();
    this.#home.enter(() => agenda.process(this.#home.fire, this.#runTask));
  }

  readonly #runTask = (key: number, last: boolean): void => {
    const entry = this.#tasks.get(key);
    if (last) this.#tasks.delete(key);
    try {
      entry?.context.runInAsyncScope(entry.task);
    } catch (error) {
      reportUncaught(error);
    }
  };
}
