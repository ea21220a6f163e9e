/** Checks the arguments of operators when a plan is built, and turns them into what a step keeps. */

import { abortable } from "./abortable.js";
import { Context, type Entries } from "./context.js";
import { butGot, isAsync } from "./errors.js";
import { Flux } from "./operators.js";
import type { Callback, Plan } from "./plan.js";
import { isAsyncIterable, isPublisher, isThenable, planOf, PUBLISHER } from "./publishers.js";
import { CircuitBreaker, Retry } from "./retry.js";
import { Scheduler } from "./schedulers.js";
import { Stream } from "./stream.js";
import type { EventSource } from "./types.js";

function wrongType(label: string, expected: string, value: unknown): never {
  throw new TypeError(`${label} must be ${expected}, ${butGot(value)}`);
}

function integer(label: string, value: unknown, least: number, endless: boolean): number {
  if (typeof value !== "number") wrongType(label, "a number", value);
  if ((Number.isSafeInteger(value) && value >= least) || (endless && value === Infinity)) return value;
  const bound = least === -Infinity ? "" : ` of at least ${least}`;
  throw new RangeError(`${label} must be an integer${bound}, ${butGot(value)}`);
}

export function int(label: string, value: unknown): number {
  return integer(label, value, -Infinity, false);
}

export function amount(label: string, value: unknown): number {
  return integer(label, value, 0, false);
}

export function count(label: string, value: unknown): number {
  return integer(label, value, 0, true);
}

export function size(label: string, value: unknown): number {
  return integer(label, value, 1, true);
}

/** Milliseconds, as nanoseconds. */
export function duration(label: string, value: unknown): number {
  if (typeof value !== "number") wrongType(label, "a number of milliseconds", value);
  if (value >= 0) return Math.round(value * 1e6);
  throw new RangeError(`${label} must be at least 0 milliseconds, ${butGot(value)}`);
}

export function thousandths(label: string, value: unknown, least: number, most: number): number {
  if (typeof value !== "number") wrongType(label, "a number", value);
  if (value >= least && value <= most) return Math.round(value * 1000);
  throw new RangeError(`${label} must be from ${least} to ${most}, ${butGot(value)}`);
}

export function flag(label: string, value: unknown): boolean {
  return typeof value === "boolean" ? value : wrongType(label, "a boolean", value);
}

export function text(label: string, value: unknown): string {
  return typeof value === "string" ? value : wrongType(label, "a string", value);
}

export function choice(label: string, value: unknown, names: string[]): number {
  const code = names.indexOf(text(label, value));
  if (code >= 0) return code;
  throw new RangeError(`${label} must be one of ${names.join(", ")}, but got ${JSON.stringify(value)}`);
}

export function scheduler(label: string, value: unknown): Scheduler {
  return value instanceof Scheduler ? value : wrongType(label, "a Scheduler, such as Schedulers.parallel()", value);
}

export function callback(label: string, value: unknown): Callback {
  return typeof value === "function" ? (value as Callback) : wrongType(label, "a function", value);
}

/** A promise counts as true, so an async predicate would accept everything. */
export function predicate(label: string, value: unknown): Callback {
  if (!isAsync(value)) return callback(label, value);
  throw new TypeError(`${label} is an async function, and nothing would await it: use filterWhen`);
}

/** A function of `arity` parameters that returns a publisher. With one more, it gets an AbortSignal. */
export function sourceFunction(label: string, value: unknown, arity: number): Callback {
  return abortable(callback(label, value), arity);
}

export function awaitable(label: string, value: unknown): unknown {
  return isThenable(value) ? value : typeof value === "function" ? monoFunction(label, value, 0) : wrongType(label, "a promise or a function that returns one", value);
}

export function asyncIterable(label: string, value: unknown): unknown {
  if (isAsyncIterable(value)) return value;
  return typeof value === "function" ? sourceFunction(label, value, 0) : wrongType(label, "an async iterable or a function that returns one", value);
}

export function abortSignal(label: string, value: unknown): AbortSignal {
  return value instanceof AbortSignal ? value : wrongType(label, "an AbortSignal", value);
}

export function eventSource(label: string, value: unknown): EventSource {
  return "off" in Object(value) || "addEventListener" in Object(value) ? (value as EventSource) : wrongType(label, "an EventEmitter or an EventTarget", value);
}

export function writable(label: string, value: unknown): unknown {
  return "write" in Object(value) || "getWriter" in Object(value) ? value : wrongType(label, "a Writable or a WritableStream", value);
}

export function iterable(label: string, value: unknown): unknown {
  if (isAsyncIterable(value) && !(Symbol.iterator in value)) throw new TypeError(`${label} is an async iterable: use fromAsyncIterable`);
  const iterate = (value as Partial<Iterable<unknown>> | null | undefined)?.[Symbol.iterator];
  return typeof iterate === "function" ? value : wrongType(label, "iterable", value);
}

export function publisher(label: string, value: unknown): Plan {
  return planOf(value) ?? wrongType(label, PUBLISHER, value);
}

export function stream(label: string, value: unknown): unknown {
  return value instanceof Stream ? value : new Flux(publisher(label, value));
}

/** They are given one by one, or in one iterable. */
function several(given: unknown[]): unknown[] {
  const [first] = given;
  return given.length === 1 && !isPublisher(first) && Symbol.iterator in Object(first) ? [...(first as Iterable<unknown>)] : given;
}

export function sources(label: string, given: unknown[]): unknown[] {
  return several(given).map((one) => stream(label, one));
}

export function monos(label: string, given: unknown[]): unknown[] {
  return several(given).map((one) => new Flux(mono(label, one)));
}

export function mono(label: string, value: unknown): Plan {
  return isThenable(value) ? publisher(label, value) : wrongType(label, "a Mono or a promise", value);
}

/** A function whose results are checked, so that a `Mono` never has two elements. */
export function monoFunction(label: string, value: unknown, arity: number): Callback {
  const given = sourceFunction(label, value, arity);
  return (...parameters) => {
    const result = given(...parameters);
    if (isThenable(result)) return result;
    throw new TypeError(`${label} must return a Mono or a promise, ${butGot(result)}`);
  };
}

export function errorTest(label: string, value: unknown): Callback {
  const test = callback(label, value);
  const isClass = value === Error || test.prototype instanceof Error || /^class\b/.test(Function.prototype.toString.call(test));
  return isClass ? (error) => error instanceof test : test;
}

export function retry(label: string, value: unknown): Retry | Callback {
  return value instanceof Retry || typeof value === "function" ? (value as Retry | Callback) : wrongType(label, "a Retry or a function", value);
}

export function breaker(label: string, value: unknown): unknown {
  return value instanceof CircuitBreaker ? value.address : wrongType(label, "a CircuitBreaker", value);
}

export function entries(label: string, value: unknown): Context {
  return typeof value === "object" && value !== null ? Context.of(value as Entries) : wrongType(label, "an object or a Map", value);
}

export function kind(label: string, value: unknown): unknown {
  return typeof value === "function" && "prototype" in value ? value : wrongType(label, "a class", value);
}

function isOptions(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype && !isPublisher(value);
}

/** Optional arguments come in order, and a plain object at the end names any that are left. */
export function options(operator: string, given: unknown[], names: string[]): unknown[] {
  const last = given.at(-1);
  const inOrder = given.length - +isOptions(last);
  if (inOrder > names.length) throw new TypeError(`${operator}: too many arguments; its options are ${names.join(", ")}`);
  if (!isOptions(last)) return given;
  const unknown = Object.keys(last).find((key) => !names.includes(key, inOrder));
  if (unknown !== undefined) throw new TypeError(`${operator}: there is no option "${unknown}" here, only ${names.slice(inOrder).join(", ")}`);
  return names.map((name, position) => (position < inOrder ? given[position] : last[name]));
}

/** The same, after any number of publishers, which come first in the result. Only a function can come in order. */
export function lastOptions(operator: string, given: unknown[], names: string[]): [unknown[], ...unknown[]] {
  let count = given.length - +isOptions(given.at(-1));
  if (typeof given[count - 1] === "function") count--;
  return [given.slice(0, count), ...options(operator, given.slice(count), names)];
}

/** Whether a call is for a later variant of an operator, which has those names to itself. */
export function means(when: string, names: string[], given: unknown[]): boolean {
  const last = given.at(-1);
  if (isOptions(last) && names.some((name) => name in last)) return true;
  if (when.endsWith("publisher")) return isPublisher(given[0]) && (when === "publisher" || given.length === 1);
  if (when === "function") return typeof given[0] === "function";
  return when !== "named" && typeof given[1] === "function";
}
