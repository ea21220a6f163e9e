/** What can be written, as the port takes it. */

import { types } from "node:util";

import * as check from "../check.js";
import { butGot } from "../errors.js";
import { isPublisher } from "../publishers.js";

const OPAQUE = /^(Map|Set|Generator|Message|Request|Response|Blob|FormData|URLSearchParams)$/;

/** What a file or a connection takes. Text is written as UTF-8. */
export type Writable = string | Uint8Array;

/** A server-sent event. */
export class Event<Data = string> {
  /** Its type. One that is received without has `message`. */
  readonly event: string | undefined;
  /** What a client that reconnects gives as `Last-Event-ID`. One that is received has the latest so far. */
  readonly id: string | undefined;
  /** How long a client is to wait before it reconnects. */
  readonly retry: number | undefined;

  /** @param data Text of any number of lines or, for sending, a JSON value. */
  constructor(
    readonly data: Data,
    options: { event?: string; id?: string | number; retry?: number } = {},
  ) {
    check.options("Event", [options], ["event", "id", "retry"]);
    this.event = options.event;
    this.id = options.id?.toString();
    this.retry = options.retry;
  }
}

/** Passes on a part of a JSON value, unless JSON would leave out what it holds. */
function transparent(_: string, part: unknown): unknown {
  if (typeof part !== "object" || part === null) return part;
  const tag = (part as Record<symbol, string | undefined>)[Symbol.toStringTag] ?? "";
  if (part instanceof Error || isPublisher(part) || OPAQUE.test(tag)) throw new TypeError(`a JSON value must be of plain data, ${butGot(part)}`);
  return part;
}

export function toJson(value: unknown): string {
  let json = JSON.stringify(typeof Object(value).toJSON === "function" ? value : transparent("", value)) as string | undefined;
  // Looking at each part is slow, and what hides its contents leaves this.
  if (json?.includes("{}")) json = JSON.stringify(value, transparent);
  if (json === undefined) throw new TypeError(`a body or an element must be text, bytes or a JSON value, ${butGot(value)}`);
  return json;
}

function isBinary(value: unknown): value is ArrayBufferView | ArrayBuffer {
  return ArrayBuffer.isView(value) || types.isAnyArrayBuffer(value);
}

export function plain(value: unknown): Writable {
  if (typeof value === "string" || types.isUint8Array(value)) return value;
  if (!isBinary(value)) throw new TypeError(`an element that is written must be a string or bytes, ${butGot(value)}`);
  return ArrayBuffer.isView(value) ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : new Uint8Array(value);
}

export function element(value: unknown): unknown {
  if (typeof value === "string" || isBinary(value)) return plain(value);
  if (!(value instanceof Event)) return [toJson(value)];
  const { data, event, id, retry } = value as Event<unknown>;
  return [typeof data === "string" ? data : toJson(data), event, id, retry === undefined ? null : check.duration("Event: retry", retry)];
}
