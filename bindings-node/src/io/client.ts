/** The HTTP client. */

import * as check from "../check.js";
import { Flux, Mono } from "../operators.js";
import type { Plan } from "../plan.js";
import { isThenable } from "../publishers.js";
import { element, Event, toJson } from "./elements.js";
import { Message } from "./message.js";
import * as port from "./port.js";
import { isStream, Outlet, source, written } from "./streams.js";

type Received = [body: number | Buffer, head: string, status: number, url: string];
type Url = string | URL;

/** The head of a response, and its body, which may still be on its way. */
export class ClientResponse extends Message {
  readonly status: number;
  /** Where it came from, after any redirects. */
  readonly url: string;

  /** @internal */
  constructor([body, head, status, url]: Received) {
    super(false, head, body);
    this.status = status;
    this.url = url;
  }
}

/** The status of a response was 400 or more. The body of its `response` can be read. */
export class HttpStatusError extends Error {
  override readonly name = "HttpStatusError";
  readonly status: number;

  constructor(
    message: string,
    readonly response: ClientResponse,
  ) {
    super(message);
    this.status = response.status;
  }
}

function explain(description: port.Failure): Error {
  const [kind, message, response] = description as [string, string, unknown];
  return kind === "Status" ? new HttpStatusError(message, new ClientResponse(response as Received)) : port.failure(description);
}

export interface ClientOptions {
  /** For every request that has none of that name. */
  headers?: port.Pairs;
  /** How long the server may be silent, before its response or in the body of that. The default is 30 s. */
  timeout?: number;
  /** For the name, the connection and the handshake together. The default is 10 s. */
  connectTimeout?: number;
  /** A PEM file of the authorities to trust, in place of the system's. */
  ca?: port.Path;
  /** The URL of a proxy, or `""` for none. By default `HTTP_PROXY` and its kin say. */
  proxy?: string;
  /** The most bytes of a body that are collected, 256 MiB by default. Streaming it has no limit. */
  maxBodySize?: number;
}

export interface RequestOptions {
  headers?: port.Pairs;
  /** Parameters to add to the URL, encoded. */
  query?: port.Pairs;
  /** A string, bytes or a JSON value, or a Mono, a Flux, a promise or a generator of those. */
  body?: unknown;
  /** A body that is sent as JSON even if it is a string. */
  json?: unknown;
  /** In place of the client's. */
  timeout?: number;
  /** Whether a status from 400 on is a response like any other. */
  anyStatus?: boolean;
  followRedirects?: boolean;
}

export interface EventOptions extends RequestOptions {
  method?: string;
  /** Whether to connect again when the stream ends or breaks, which is the default. */
  reconnect?: boolean;
  /** The wait before that, until the server gives one. The default is 1 s. */
  retry?: number;
  /** The id of the last event that has been seen. */
  lastEventId?: string;
}

/** Sends requests over a pool of connections. */
export class HttpClient {
  readonly #handle: port.Handle;

  constructor(options?: ClientOptions) {
    const { headers, ...rest } = port.options(options);
    this.#handle = new port.Handle(port.call("client", rest, headers));
  }

  /** Sends a request anew for each subscription. A status from 400 on fails it with an `HttpStatusError`. */
  request(method: string, url: Url, options: RequestOptions = {}): Mono<ClientResponse> {
    if (!isThenable(options.body)) return new Mono(this.#plan("request", method, url, options, (received: Received) => new ClientResponse(received)));
    return new Mono(check.publisher("body", options.body)).defaultIfEmpty(null).flatMap((body) => this.request(method, url, { ...options, body }));
  }

  /** A `request` with GET. */
  get(url: Url, options?: RequestOptions): Mono<ClientResponse> {
    return this.request("GET", url, options);
  }

  /** A `request` with HEAD. */
  head(url: Url, options?: RequestOptions): Mono<ClientResponse> {
    return this.request("HEAD", url, options);
  }

  /** A `request` with DELETE. */
  delete(url: Url, options?: RequestOptions): Mono<ClientResponse> {
    return this.request("DELETE", url, options);
  }

  /** A `request` with POST. */
  post(url: Url, body?: unknown, options?: RequestOptions): Mono<ClientResponse> {
    return this.request("POST", url, { body, ...options });
  }

  /** A `request` with PUT. */
  put(url: Url, body?: unknown, options?: RequestOptions): Mono<ClientResponse> {
    return this.request("PUT", url, { body, ...options });
  }

  /** A `request` with PATCH. */
  patch(url: Url, body?: unknown, options?: RequestOptions): Mono<ClientResponse> {
    return this.request("PATCH", url, { body, ...options });
  }

  /** The server-sent events at a URL. When their stream ends or breaks it connects again, until it gets a 204. */
  sse(url: Url, { method = "GET", ...options }: EventOptions = {}): Flux<Event> {
    const batches = new Flux<[string, string, string | null][]>(this.#plan("sse", method, url, options));
    return batches.concatMapIterable((batch) => batch.map(([data, event, id]) => new Event(data, { event, id: id ?? undefined })));
  }

  #plan(operation: string, method: string, url: Url, { body = null, json, ...options }: RequestOptions, convert?: (value: never) => unknown): Plan {
    if (body !== null && json !== undefined) throw new TypeError("request: give either body or json");
    const plan = isStream(body) ? written("body", body) : null;
    const whole = json !== undefined ? [toJson(json)] : body === null || plan !== null ? null : element(body);
    const rest = [this.#handle, check.text("request: method", method), url instanceof URL ? url.href : check.text("request: url", url), port.options(options)];
    return source(operation, () => [plan === null ? whole : new Outlet(plan, "plain", element), ...rest], convert, explain);
  }
}
