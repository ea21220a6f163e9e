import { ProblemKind } from "./codes.js";

const NAMES: Partial<Record<ProblemKind, string>> = {
  [ProblemKind.Overflow]: "OverflowError",
  [ProblemKind.Rejected]: "RejectedError",
  [ProblemKind.Missing]: "EmptyError",
  [ProblemKind.OutOfRange]: "OutOfRangeError",
  [ProblemKind.Exhausted]: "RetryExhaustedError",
};

/** A publisher has ended a feed with `error`. It has that one's message. */
export class FeedError extends Error {
  override readonly name = "FeedError";
}

/** Node's usual error for a problem that the engine found. */
export function problem(kind: ProblemKind, message: string): Error {
  if (kind === ProblemKind.Timeout) return new DOMException(message, "TimeoutError");
  if (kind === ProblemKind.Cancelled) return new DOMException(message, "AbortError");
  if (kind === ProblemKind.Argument) return new RangeError(message);
  return Object.defineProperty(new Error(message), "name", { value: NAMES[kind] ?? "Error", configurable: true, writable: true });
}

/** Makes an error that nobody handles an uncaught exception, once the stream has finished its step. */
export function reportUncaught(error: unknown): void {
  process.nextTick(() => {
    throw error;
  });
}

/** Adds the second error to the `suppressed` list of the first, and returns whether the first can have one. */
export function attach(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (typeof first === "object" && first !== null && !("suppressed" in first)) {
    Reflect.defineProperty(first, "suppressed", { value: [], configurable: true, writable: true });
  }
  const list = (first as { suppressed?: unknown } | null | undefined)?.suppressed;
  return Array.isArray(list) && Object.isExtensible(list) && list.push(second) > 0;
}

/** Attaches the second error to the first, or else reports it. */
export function suppress(first: unknown, second: unknown): void {
  if (!attach(first, second)) reportUncaught(second);
}

/** The end of a message about a wrong value. */
export function butGot(value: unknown): string {
  if (typeof value === "number" || value === null || value === undefined) return `but got ${value}`;
  return `but got ${typeof value === "object" ? value.constructor?.name || "an object" : `a ${typeof value}`}`;
}

/** Whether it was declared `async`. */
export function isAsync(callback: unknown): boolean {
  return (callback as Record<symbol, unknown> | null | undefined)?.[Symbol.toStringTag] === "AsyncFunction";
}
