import { ProblemKind } from "./codes.js";

/** Node's usual error for a problem that the engine found. */
export function problem(kind: ProblemKind, message: string): Error {
  if (kind === ProblemKind.Timeout) return new DOMException(message, "TimeoutError");
  if (kind === ProblemKind.Overflow) return Object.assign(new Error(message), { name: "OverflowError" });
  return kind === ProblemKind.Argument ? new RangeError(message) : new Error(message);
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
