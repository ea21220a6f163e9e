/** The core's port: its listeners, its errors and its handles. core/src/host/port documents the calls. */

import { fileURLToPath } from "node:url";
import { getSystemErrorName } from "node:util";

import * as check from "../check.js";
import { butGot, FeedError, problem, reportUncaught } from "../errors.js";
import { native } from "../native.js";

export const enum Notice {
  Next,
  End,
  Fail,
  Want,
  Stop,
}

/** Headers, or the parameters of a query. */
export type Pairs = Readonly<Record<string, string | number | boolean | readonly string[] | undefined>>;
export type Path = string | URL;
export type Failure = [kind: string, message: string, number: number];
type Listener = (notice: Notice, value: never) => void;

const DURATIONS = new Set(["timeout", "connectTimeout", "headerTimeout", "bodyTimeout", "retry", "maxAge"]);
const CUT_OFF = new Set(["UnexpectedEof", "ConnectionReset", "ConnectionAborted", "BrokenPipe"]);

/** The client is at fault. A handler that fails with it answers with its status and message, and is not reported. */
export class HttpRequestError extends Error {
  override readonly name = "HttpRequestError";

  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
    if (!Number.isInteger(status) || status < 200 || status > 599) throw new RangeError(`status must be from 200 to 599, ${butGot(status)}`);
  }
}

export function failure([kind, text, number]: Failure): Error {
  const message = text.replace(/\b(max_\w+_(size|length)|max_bytes|max_age|buffer_size|from_handle|flat_map)\b/g, (name) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()));
  if (kind === "Problem") return problem(number, message);
  if (kind === "Feed") return new FeedError(text);
  if (kind === "Request") return new HttpRequestError(number, message);
  if (kind === "Undecodable") return Object.assign(new TypeError(message), { code: "ERR_ENCODING_INVALID_ENCODED_DATA" });
  return Object.assign(new Error(message), { code: number > 0 ? getSystemErrorName(-number) : CUT_OFF.has(kind) ? "ECONNRESET" : "EIO" });
}

export function path(given: unknown): string {
  return given instanceof URL ? fileURLToPath(given) : check.text("path", given);
}

/** A `Map` or a `Headers` has no properties of its own, and would count as empty. A name may come several times. */
export function pairs(given: unknown): unknown {
  if (typeof given !== "object" || given === null || !(Symbol.iterator in given)) return given;
  const all = Object.create(null) as Record<string, unknown>;
  for (const [name, value] of given as Iterable<[string, unknown]>) all[name] = name in all ? [all[name], value].flat() : value;
  return all;
}

/** Options as the port takes them. */
export function options(given: object = {}): Record<string, unknown> {
  if (typeof given !== "object" || given === null) throw new TypeError(`the options must be an object, ${butGot(given)}`);
  const convert = (name: string, value: unknown): unknown => {
    if (value instanceof AbortSignal) throw new TypeError(`there is no option ${name}: use takeUntilOther(signal)`);
    if (value === undefined || (Array.isArray(value) && !Array.isArray(value[0]))) return value;
    return DURATIONS.has(name) ? check.duration(name, value) : value instanceof URL ? path(value) : pairs(value);
  };
  return Object.fromEntries(Object.entries(given).map(([name, value]) => [name.replace(/[A-Z]/g, "_$&").toLowerCase(), convert(name, value)]));
}

/** An object of names that a peer chose. It has no prototype for them to meet. */
export function record(entries: [string, string][] | null): Record<string, string> {
  const made = Object.create(null) as Record<string, string>;
  for (const [name, value] of entries ?? []) made[name] = value;
  return made;
}

/** The id of notices of failures that nobody watches. */
const UNCAUGHT = 0;
const listeners = new Map<number, Listener>();
let lastId = 0;
/** It keeps the process alive while there is a listener. */
const anchor = setInterval(() => undefined, 2 ** 31 - 1).unref();
// Node would go on calling for as long as more comes, and so starve its timers.
const port = new native.Port(() => setImmediate(deliver));

function deliver(): void {
  const notices = port.take();
  for (let index = 0; index < notices.length; index += 3) {
    const [listener, value] = [listeners.get(notices[index] as number), notices[index + 2]];
    try {
      if (listener !== undefined) listener(notices[index + 1] as Notice, value as never);
      else if (notices[index] === UNCAUGHT) throw failure(value as Failure);
      else if (Array.isArray(value)) call("discard", value);
    } catch (error) {
      reportUncaught(error);
    }
  }
}

export function call<R = unknown>(name: string, a?: unknown, b?: unknown, c?: unknown, d?: unknown, e?: unknown, f?: unknown, g?: unknown): R {
  const result = port.call(name, a, b, c, d, e, f, g) as { failure?: Failure } | null;
  if (result?.failure !== undefined) throw failure(result.failure);
  return result as R;
}

export function tap(id: number): number {
  return port.tap(id);
}

export function listen(listener: Listener): number {
  if (listeners.size === 0) anchor.ref();
  listeners.set(++lastId, listener);
  return lastId;
}

export function forget(id: number): void {
  if (listeners.delete(id) && listeners.size === 0) anchor.unref();
}

const handles = new FinalizationRegistry<number>((id) => call("free", id));

/** Keeps a client, a connection, a body or a feed. */
export class Handle {
  constructor(readonly id: number) {
    handles.register(this, id);
  }
}
