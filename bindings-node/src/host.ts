/** The functions that the operator table's recipes ask of every host. */

import { availableParallelism } from "node:os";

import { Address, HUB } from "./address.js";
import * as check from "./check.js";
import { EmitResult, emitResultMessages, HubKind, MailKind, ProblemKind, steps } from "./codes.js";
import { Context } from "./context.js";
import { emitterHook, FluxEmitter, MonoEmitter } from "./emitter.js";
import { butGot, problem } from "./errors.js";
import { HubSink } from "./hub-sink.js";
import { Flux } from "./operators.js";
import { ABSENT, type Callback, type Loose, Plan, RAILS } from "./plan.js";
import { awaitingPlan, isAsyncIterable, isThenable } from "./publishers.js";
import { Retry, type RetrySignal } from "./retry.js";
import type { Scheduler } from "./schedulers.js";
import { Signal, type Timed } from "./signal.js";
import { ParallelStream } from "./stream.js";
import { startHub as subscribeToHub } from "./subscription.js";
import type { Class, Disposable, Subscription } from "./types.js";

export { annotate, annotateOrigin, describeName, describeSite } from "./debug.js";
export { problem } from "./errors.js";
export { logElements, logSignals } from "./log.js";
export { composed, meterOf } from "./outline.js";
export { aborting, listening } from "./push.js";

export const { next: nextSignal, error: errorSignal, complete: completeSignal } = Signal;

export function asPlan(value: unknown): Plan {
  return check.publisher("the result of a callback of flatMap, defer or their kin", value);
}

export function awaited(given: unknown): Plan {
  return isThenable(given) ? asPlan(given) : awaitingPlan(given, (start: Callback) => start());
}

export function pulled(given: unknown): Plan {
  return isAsyncIterable(given) ? asPlan(given) : new Plan(steps.defer, null, -1, -1, given, ABSENT, ABSENT);
}

export function nanoseconds(value: unknown): number {
  return check.duration("the result of a callback of cache", value);
}

export function rangeCount(start: number, count: number): number {
  if (count - 1 <= Number.MAX_SAFE_INTEGER - start) return count;
  throw new RangeError(`range: ${count} integers from ${start} go past Number.MAX_SAFE_INTEGER`);
}

export function scale(value: number, thousandths: number, power: number): number {
  return value && Math.round(Math.min(value * (thousandths / 1000) ** power, 1e18));
}

export function randomBetween(least: number, most: number): number {
  return least + Math.round(Math.random() * (most - least));
}

/** As a `Set` compares. */
export function equal(first: unknown, second: unknown): boolean {
  return first === second || Object.is(first, second);
}

function naturally(first: Loose, second: Loose): number {
  return first < second ? -1 : +(first > second);
}

export function precedes(comparator: Loose, first: unknown, second: unknown): boolean {
  return (comparator === ABSENT ? naturally : comparator)(first, second) < 0;
}

export function sortList(items: unknown[], comparator: Loose, key: Loose): unknown[] {
  const compare = comparator === ABSENT ? naturally : comparator;
  if (key === ABSENT) return items.sort(compare);
  const keyed = items.map((item) => [key(item), item]);
  return keyed.sort((first, second) => compare(first[0], second[0])).map(([, item]) => item);
}

/** A primitive counts as an instance of its wrapper, such as `String`. */
export function isInstance(element: unknown, kind: Class): boolean {
  return element !== null && element !== undefined && Object(element) instanceof (kind as unknown as Callback);
}

export function castTo(element: unknown, kind: Class): unknown {
  if (isInstance(element, kind)) return element;
  throw new TypeError(`cast: the element must be an instance of ${kind.name}, ${butGot(element)}`);
}

export function newTimed(value: unknown, elapsed: number, age: number, date: number): Timed<unknown> {
  return { value, elapsed: elapsed / 1e6, elapsedSinceSubscription: age / 1e6, timestamp: date / 1e6 };
}

export function closeResource(resource: Loose): void {
  (resource[Symbol.dispose] ?? resource.close).call(resource);
}

export function repeating(): Iterable<undefined> {
  const item = { done: false, value: undefined };
  return { [Symbol.iterator]: () => ({ next: () => item }) };
}

export function addNew(seen: Set<unknown>, key: unknown): boolean {
  return seen.size < seen.add(key).size;
}

export function append(lists: Map<unknown, unknown[]>, key: unknown, value: unknown): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

export function fluxEmitter(producer: (sink: FluxEmitter) => unknown): unknown {
  return emitterHook((inlet) => producer(new FluxEmitter(inlet)));
}

export function monoEmitter(producer: Callback): unknown {
  return emitterHook((inlet) => producer(new MonoEmitter(inlet)));
}

export function newSink(kind: HubKind): HubSink {
  return new HubSink(kind);
}

export function feedSink(sink: HubSink, value: unknown): void {
  const result = sink.inlet.offer(value, null);
  if (result === EmitResult.FAIL_OVERFLOW) throw problem(ProblemKind.Overflow, emitResultMessages[result]);
}

export function endSink(sink: HubSink, error: unknown): EmitResult {
  return error === ABSENT ? sink.complete() : sink.fail(error);
}

export function sinkFlux(sink: HubSink): Plan {
  return sink.reader;
}

export function orEmptyContext(found: Context | null): Context {
  return found ?? Context.empty();
}

export function asContext(changed: unknown): Context {
  return check.entries("contextWrite: the result of change", changed);
}

/** What `doOnSubscribe` is given. */
export function subscriptionAt(address: Address): Subscription {
  return {
    request() {
      throw new Error("doOnSubscribe: only the subscriber can request");
    },
    cancel: () => address.post(MailKind.Cancel, ABSENT),
  };
}

export function retryCompanion(retry: Retry | Callback, failures: Flux<Loose>): unknown {
  return retry instanceof Retry ? retry.generateCompanion(failures) : retry(failures);
}

/** A `Retry` reads signals, and a bare function the errors themselves. */
export function retryElement(retry: unknown, failure: unknown, totalRetries: number, totalRetriesInARow: number): unknown {
  return retry instanceof Retry ? { failure, totalRetries, totalRetriesInARow } : failure;
}

export function retriesOf(signal: RetrySignal, inARow: boolean): number {
  return inARow ? signal.totalRetriesInARow : signal.totalRetries;
}

export function retriesExhausted(retries: number, cause: unknown): Error {
  return Object.assign(problem(ProblemKind.Exhausted, `retries exhausted: ${retries}/${retries}`), { cause });
}

export function railsIn(parallel: unknown): unknown {
  if (parallel instanceof ParallelStream) return parallel[RAILS];
  throw new TypeError(`transform: transformer must return a ParallelFlux, ${butGot(parallel)}`);
}

export function railCount(width: number): number {
  if (width === Infinity) throw new RangeError("parallel: parallelism must be finite");
  return width < 0 ? availableParallelism() : width;
}

export function idOf(scheduler: Scheduler): number {
  return scheduler.id;
}

/** Starts a hub whose input is `plan`. */
export function startHub(plan: Plan, kind: HubKind, size: number, ttl: number): Address {
  const address = new Address(subscribeToHub(new Plan(steps.hub, null, kind, size, ABSENT, ABSENT, ABSENT)), HUB);
  address.post(MailKind.Source, plan, ttl);
  return address;
}

export function launch(plan: Plan): Disposable {
  return new Flux(plan).subscribe();
}

export function connect(connectable: Plan): Disposable {
  return launch(new Plan(steps.connect, null, -1, -1, connectable.x, ABSENT, ABSENT));
}
