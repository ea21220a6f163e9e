/** The subscriber that makes the moves of the core's script. */

import { AssertionError } from "node:assert";
import { inspect } from "node:util";

import { Heard, Move, type StepKind } from "./codes.js";
import { after } from "./home.js";
import { native, type Script } from "./native.js";
import { Queue } from "./queue.js";
import type { Publisher, Subscriber, Subscription } from "./types.js";
import type { VirtualClock } from "./virtual-clock.js";

export interface Step {
  readonly kind: StepKind;
  readonly label: string;
  readonly number?: number;
  readonly expected?: string;
  readonly test?: (value: never) => unknown;
}

type Signal = readonly [kind: Heard, name: string, ...given: unknown[]];

export function show(value: unknown): string {
  return value instanceof Error ? String(value) : inspect(value, { breakLength: Infinity, depth: 4, maxStringLength: 500 });
}

export class Verification implements Subscriber<unknown> {
  readonly #script: Script;
  readonly #waiting = new Queue();
  readonly #recent: Signal[] = [];
  #subscription: Subscription | null = null;
  readonly #deadline: number;
  #elements = 0;
  #checking = false;
  #ended = false;
  #over = false;
  #failure: AssertionError | null = null;
  #rouse: (() => void) | null = null;

  constructor(
    private readonly steps: readonly Step[],
    private readonly demand: number,
    private readonly clock: VirtualClock | null,
    timeout: number | undefined,
  ) {
    const described = steps.map((step) => [step.kind, step.number ?? 0, step.label, step.expected ?? ""] as const);
    this.#script = new native.Script(described, demand, clock !== null, timeout);
    // A little late, so that the script finds its time up too.
    this.#deadline = performance.now() + this.#script.limit + 1;
  }

  async run(supplier: () => Publisher<unknown>): Promise<AssertionError | null> {
    try {
      this.#onClock(() => supplier().subscribe(this));
      for (let move, number; ([move, number] = this.#work(false)), move !== Move.Yield; ) {
        if (move === Move.Wait) await this.#wait(number / 1e6);
        else if (move === Move.Advance) await this.clock?.advanceGently(number, () => !this.#over && performance.now() < this.#deadline);
        else await this.#runTask(number);
      }
    } finally {
      this.#cancel();
    }
    return this.#failure;
  }

  onSubscribe(subscription: Subscription): void {
    const first = this.#subscription === null;
    this.#subscription ??= subscription;
    this.#waiting.push([Heard.Subscribe, "onSubscribe"]);
    if (first && this.demand > 0) subscription.request(this.demand);
    this.#work(true);
    this.#rouse?.();
  }

  onNext(value: unknown): void {
    this.#hear([Heard.Next, "onNext", value]);
  }

  onError(error: unknown): void {
    this.#hear([Heard.Error, "onError", error]);
  }

  onComplete(): void {
    this.#hear([Heard.Complete, "onComplete"]);
  }

  #hear(signal: Signal): void {
    this.#ended ||= signal[0] !== Heard.Next;
    if (this.#over) return;
    if (signal[0] === Heard.Next) this.#elements++;
    this.#waiting.push(signal);
    this.#work(true);
    this.#rouse?.();
  }

  #onClock<R>(body: () => R): R {
    return this.clock === null ? body() : this.clock.run(body);
  }

  #cancel(): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#subscription?.cancel();
  }

  #head(): Signal | undefined {
    return this.#waiting.length > 0 ? (this.#waiting.at(0) as Signal) : undefined;
  }

  /** Makes the moves that take no waiting, and returns the first that does. */
  #work(nested: boolean): [Move, number] {
    for (let passed = false; !this.#over && !this.#checking; ) {
      const [move, number] = this.#script.next(this.#head()?.[0] ?? Heard.Nothing, this.#waiting.length, this.#elements, passed, nested);
      if (move === Move.Check) passed = this.#check(number);
      else if (move === Move.Take) this.#take();
      else if (move === Move.Request) this.#onClock(() => this.#subscription?.request(number));
      else if (move === Move.Cancel) this.#cancel();
      else if (move === Move.Pass) this.#over = true;
      else if (move === Move.Fail) this.#fail();
      else return [move, number];
    }
    return [Move.Yield, 0];
  }

  #take(): void {
    if (this.#recent.push(this.#waiting.shift() as Signal) > this.#script.recent) this.#recent.shift();
  }

  #check(step: number): boolean {
    this.#checking = true;
    try {
      const verdict = this.steps[step].test?.(this.#head()?.[2] as never);
      if (typeof (verdict as Partial<PromiseLike<unknown>> | null | undefined)?.then !== "function") return Boolean(verdict);
      if (verdict instanceof Promise) verdict.catch(() => undefined);
      throw new TypeError("a step's test must not be async, since its result would come too late");
    } catch (error) {
      this.#fail(step, error);
      return false;
    } finally {
      this.#checking = false;
    }
  }

  async #runTask(step: number): Promise<void> {
    let cancel = (): void => undefined;
    const late = new Promise((_, reject) => {
      cancel = after(this.#deadline - performance.now(), () => reject(new Error("no end to the task within the verification's timeout")));
    });
    try {
      await Promise.race([this.#onClock(() => this.steps[step].test?.(undefined as never)), late]);
    } catch (error) {
      this.#fail(step, error);
    } finally {
      cancel();
    }
  }

  #wait(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const cancel = after(milliseconds, resolve);
      this.#rouse = () => {
        this.#rouse = null;
        cancel();
        resolve();
      };
    });
  }

  #fail(step?: number, thrown?: unknown): void {
    const head = this.#head();
    const signals = head === undefined ? this.#recent : [...this.#recent, head];
    const texts = signals.map(([, name, ...given]) => `${name}(${given.map(show).join()})`);
    const message = this.#script.report(texts, step === undefined ? undefined : [step, show(thrown)]);
    const cause = thrown ?? (head?.[0] === Heard.Error ? head[2] : undefined);
    this.#failure ??= Object.assign(new AssertionError({ message }), cause === undefined ? {} : { cause });
    this.#over = true;
    this.#cancel();
  }
}
