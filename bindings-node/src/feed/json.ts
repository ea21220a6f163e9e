/** JSON that arrives as it was sent. `JSON.stringify` changes NaN, a Map or a Date without a word, and knows no BigInt. */

import { butGot } from "../errors.js";

const DEEPEST = 127;
const LONG_NUMBER = /[[,:\s-]\d{16}/;

function refusal(cause: string): TypeError {
  return new TypeError(`a feed cannot take this value: ${cause}`);
}

export function wellFormed(text: string): string {
  if (text.isWellFormed()) return text;
  throw refusal("it has text with a lone surrogate");
}

export function write(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(wellFormed(value));
  if (value === null || typeof value === "boolean" || typeof value === "bigint") return String(value);
  if (typeof value === "number" && Number.isFinite(value)) {
    // Digits alone would be read as an exact integer.
    return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : Object.is(value, -0) ? "-0.0" : String(value);
  }
  if (depth >= DEEPEST) throw refusal(`it is nested more than ${DEEPEST} deep, or holds itself`);
  let parts = "";
  if (Array.isArray(value)) {
    for (const item of value) parts += (parts && ",") + write(item, depth + 1);
    return `[${parts}]`;
  }
  if (Object.prototype.toString.call(value) !== "[object Object]") throw refusal(`it must be JSON, ${butGot(value)}`);
  const fields = value as Record<string, unknown>;
  if (typeof fields.toJSON === "function") return write(fields.toJSON(), depth + 1);
  for (const key of Object.keys(fields)) {
    const field = fields[key];
    if (field !== undefined) parts += `${parts && ","}${write(key)}:${write(field, depth + 1)}`;
  }
  return `{${parts}}`;
}

function exactly(_: string, value: unknown, { source = "" }: { source?: string } = {}): unknown {
  return typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(source) ? BigInt(source) : value;
}

/** An integer that a number cannot hold becomes a BigInt. */
export function read(json: string): unknown[] {
  return JSON.parse(json, LONG_NUMBER.test(json) ? exactly : undefined) as unknown[];
}
