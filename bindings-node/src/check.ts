/** Checks the arguments of operators when a plan is built, and turns them into what a step keeps. */

import { butGot } from "./errors.js";
import { PLAN, type Callback, type Plan } from "./plan.js";
import { planOf } from "./publishers.js";
import { Retry } from "./retry.js";
import { Scheduler } from "./schedulers.js";
import { SingleStream } from "./stream.js";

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

export function iterable(label: string, value: unknown): unknown {
  const iterate = (value as Partial<Iterable<unknown>> | null | undefined)?.[Symbol.iterator];
  return typeof iterate === "function" ? value : wrongType(label, "iterable", value);
}

export function publisher(label: string, value: unknown): Plan {
  return planOf(value) ?? wrongType(label, "a Flux, a Mono or a publisher", value);
}

export function mono(label: string, value: unknown): Plan {
  return value instanceof SingleStream ? value[PLAN] : wrongType(label, "a Mono", value);
}

/** A function whose results are checked, so that a `Mono` never has two elements. */
export function monoFunction(label: string, value: unknown): (...parameters: unknown[]) => SingleStream<unknown> {
  const given = callback(label, value);
  return (...parameters) => {
    const result = given(...parameters);
    if (result instanceof SingleStream) return result;
    throw new TypeError(`${label} must return a Mono, ${butGot(result)}`);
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

/** Optional arguments come in a plain object, or the first of them comes by itself. */
export function options(operator: string, given: unknown, names: string[], extra = false): Record<string, unknown> {
  if (extra) throw new TypeError(`${operator}: too many arguments; give the options as one object, { ${names.join(", ")} }`);
  const isPlainObject = typeof given === "object" && given !== null && Object.getPrototypeOf(given) === Object.prototype;
  if (!isPlainObject || "subscribe" in given) return { [names[0]]: given };
  const unknown = Object.keys(given).find((key) => !names.includes(key));
  if (unknown !== undefined) throw new TypeError(`${operator}: there is no option "${unknown}", only ${names.join(" and ")}`);
  return given as Record<string, unknown>;
}
