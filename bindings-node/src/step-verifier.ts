/** The steps that a test writes. */

import { isDeepStrictEqual } from "node:util";

import * as check from "./check.js";
import { StepKind } from "./codes.js";
import { Flux } from "./operators.js";
import { OBSERVABLE } from "./push.js";
import type { AnyPublisher, Publisher } from "./types.js";
import { show, type Step, Verification } from "./verification.js";
import { VirtualClock } from "./virtual-clock.js";

/** A publisher of another library is subscribed to as it is, so that its faults show. */
function subscribable<T>(label: string, publisher: AnyPublisher<T>): Publisher<T> {
  const plan = check.publisher(label, publisher);
  return "subscribe" in publisher && !(OBSERVABLE in publisher) ? (publisher as Publisher<T>) : new Flux<T>(plan);
}

type ErrorClass = abstract new (...parameters: never[]) => unknown;
type InitialRequest = number | { initialRequest?: number };

/** A script that has its last step. */
export interface Verifier {
  /**
   * Subscribes, follows the script, and resolves to the milliseconds of real time that that took. It rejects with an
   * `AssertionError` at the first difference, or after `timeout` besides the real time that the script waits. That is
   * 30 s by default.
   */
  verify(timeout?: number): Promise<number>;
}

/** An async assertion gives its promise, which the verification refuses. */
function asserting(label: string, assertion: unknown): (value: unknown) => unknown {
  const given = check.callback(`${label}: assertion`, assertion);
  if (given === Error || given.prototype instanceof Error) throw new TypeError(`${label}: assertion must be a function, but got a class`);
  return (value) => {
    const result = given(value);
    return result instanceof Promise ? result : true;
  };
}

/** Says what a stream should do, step by step. Nothing runs until a `verify` method, whose result must be awaited. */
export class StepVerifier<T> {
  readonly #steps: Step[] = [];
  readonly #supplier: () => Publisher<T>;
  readonly #isVirtual: boolean;
  readonly #demand: number;

  private constructor(supplier: () => Publisher<T>, isVirtual: boolean, options: InitialRequest | undefined) {
    const [initialRequest = Infinity] = check.options("StepVerifier", [options], ["initialRequest"]);
    this.#demand = check.count("StepVerifier: initialRequest", initialRequest);
    this.#supplier = supplier;
    this.#isVirtual = isVirtual;
  }

  /** Starts a script whose subscriber first requests `initialRequest`, which may be 0, or else everything. */
  static create<T>(publisher: AnyPublisher<T>, options?: InitialRequest): StepVerifier<T> {
    const given = subscribable("create: publisher", publisher);
    return new StepVerifier(() => given, false, options);
  }

  /** Like `create`, with a clock of its own that moves only at the steps that wait. */
  static withVirtualTime<T>(supplier: () => AnyPublisher<T>, options?: InitialRequest): StepVerifier<T> {
    check.callback("withVirtualTime: supplier", supplier);
    return new StepVerifier(() => subscribable("withVirtualTime: the result of supplier", supplier()), true, options);
  }

  #add(step: Step): this {
    this.#steps.push(step);
    return this;
  }

  #end(last: Step): Verifier {
    const steps = [...this.#steps, last];
    const verify = async (timeout?: number): Promise<number> => {
      const limit = timeout === undefined ? undefined : check.duration("verify: timeout", timeout);
      const [clock, start] = [this.#isVirtual ? new VirtualClock() : null, performance.now()];
      const failure = await new Verification(steps, this.#demand, clock, limit).run(this.#supplier);
      if (failure === null) return performance.now() - start;
      // The stack should show the test that awaits this.
      Error.captureStackTrace(failure);
      throw failure;
    };
    return { verify };
  }

  /** Expects the subscription. A script need not say so. */
  expectSubscription(): this {
    return this.#add({ kind: StepKind.Subscription, label: "expectSubscription()" });
  }

  /** Expects elements that are deeply and strictly equal to these, in order. */
  expectNext(...values: T[]): this {
    return this.expectNextSequence(values);
  }

  /** Like `expectNext`, for the values of an iterable. */
  expectNextSequence(values: Iterable<T>): this {
    for (const value of check.iterable("expectNextSequence: values", values) as Iterable<T>) {
      const text = show(value);
      const test = (given: unknown): boolean => isDeepStrictEqual(given, value);
      this.#add({ kind: StepKind.Next, label: `expectNext(${text})`, expected: `onNext(${text})`, test });
    }
    return this;
  }

  /** Expects `count` elements of any value. */
  expectNextCount(count: number): this {
    return this.#add({ kind: StepKind.NextCount, label: `expectNextCount(${count})`, number: check.amount("expectNextCount: count", count) });
  }

  /** Expects an element that `predicate` accepts. */
  expectNextMatches(predicate: (value: T) => unknown): this {
    return this.#add({ kind: StepKind.Next, label: "expectNextMatches(...)", test: check.callback("expectNextMatches: predicate", predicate) });
  }

  /** Expects an element for which `assertion` does not throw. What it returns is ignored. */
  assertNext(assertion: (value: T) => unknown): this {
    return this.#add({ kind: StepKind.Next, label: "assertNext(...)", test: asserting("assertNext", assertion) });
  }

  /** Takes elements for as long as `predicate` accepts them. */
  thenConsumeWhile(predicate: (value: T) => unknown): this {
    return this.#add({ kind: StepKind.While, label: "thenConsumeWhile(...)", test: check.callback("thenConsumeWhile: predicate", predicate) });
  }

  /** Requests `count` more elements. */
  thenRequest(count: number): this {
    return this.#add({ kind: StepKind.Request, label: `thenRequest(${count})`, number: check.size("thenRequest: count", count) });
  }

  /** Lets `duration` pass. Signals that come meanwhile go to the steps after this one. */
  thenAwait(duration = 0): this {
    return this.#add({ kind: StepKind.Await, label: `thenAwait(${duration})`, number: check.duration("thenAwait: duration", duration) });
  }

  /** Lets `duration` pass, and expects no signal before its very end. */
  expectNoEvent(duration: number): this {
    return this.#add({ kind: StepKind.NoEvent, label: `expectNoEvent(${duration})`, number: check.duration("expectNoEvent: duration", duration) });
  }

  /** Runs `task`, such as one that makes the stream emit, and awaits its result. */
  andThen(task: () => unknown): this {
    const given = check.callback("andThen: task", task);
    return this.#add({ kind: StepKind.Run, label: "andThen(...)", test: () => given() });
  }

  /** Cancels. */
  thenCancel(): Verifier {
    return this.#end({ kind: StepKind.Cancel, label: "thenCancel()" });
  }

  /** Expects no signal for `duration`, and cancels. */
  expectTimeout(duration: number): Verifier {
    return this.expectNoEvent(duration).expectNoEvent(0).thenCancel();
  }

  /** Expects completion. */
  expectComplete(): Verifier {
    return this.#end({ kind: StepKind.Complete, label: "expectComplete()" });
  }

  /** Expects any error, or an instance of the class `kind`. */
  expectError(...given: [kind?: ErrorClass]): Verifier {
    if (given.length === 0) return this.#end({ kind: StepKind.Error, label: "expectError()", expected: "an error", test: () => true });
    const kind = check.callback("expectError: kind", given[0]);
    const test = (error: unknown): boolean => Object(error) instanceof kind;
    return this.#end({ kind: StepKind.Error, label: `expectError(${kind.name})`, expected: `an error of type ${kind.name}`, test });
  }

  /** Expects an error whose `message` is this. */
  expectErrorMessage(message: string): Verifier {
    const text = show(check.text("expectErrorMessage: message", message));
    const test = (error: Partial<Error> | null | undefined): boolean => error?.message === message;
    return this.#end({ kind: StepKind.Error, label: `expectErrorMessage(${text})`, expected: `an error with the message ${text}`, test });
  }

  /** Expects an error that `predicate` accepts. */
  expectErrorMatches(predicate: (error: unknown) => unknown): Verifier {
    return this.#end({ kind: StepKind.Error, label: "expectErrorMatches(...)", test: check.errorTest("expectErrorMatches: predicate", predicate) });
  }

  /** Expects an error for which `assertion` does not throw. What it returns is ignored. */
  expectErrorSatisfies(assertion: (error: unknown) => unknown): Verifier {
    return this.#end({ kind: StepKind.Error, label: "expectErrorSatisfies(...)", test: asserting("expectErrorSatisfies", assertion) });
  }

  /** `expectComplete`, and then `verify`. */
  verifyComplete(): Promise<number> {
    return this.expectComplete().verify();
  }

  /** `expectTimeout`, and then `verify`. */
  verifyTimeout(duration: number): Promise<number> {
    return this.expectTimeout(duration).verify();
  }

  /** `expectError`, and then `verify`. */
  verifyError(...given: [kind?: ErrorClass]): Promise<number> {
    return this.expectError(...given).verify();
  }

  /** `expectErrorMessage`, and then `verify`. */
  verifyErrorMessage(message: string): Promise<number> {
    return this.expectErrorMessage(message).verify();
  }

  /** `expectErrorMatches`, and then `verify`. */
  verifyErrorMatches(predicate: (error: unknown) => unknown): Promise<number> {
    return this.expectErrorMatches(predicate).verify();
  }

  /** `expectErrorSatisfies`, and then `verify`. */
  verifyErrorSatisfies(assertion: (error: unknown) => unknown): Promise<number> {
    return this.expectErrorSatisfies(assertion).verify();
  }
}
