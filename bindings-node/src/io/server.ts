/** An HTTP server's routes and filters, its requests and its responses. */

import * as check from "../check.js";
import { Flux, Mono } from "../operators.js";
import { isThenable } from "../publishers.js";
import type { AnyPublisher } from "../types.js";
import { element } from "./elements.js";
import { type ListenOptions, Server } from "./listener.js";
import { Message } from "./message.js";
import * as port from "./port.js";
import { callWith, isStream, Outlet } from "./streams.js";

type Entries = [string, string][];
type Headers = port.Pairs | Iterable<readonly [string, string]>;
type Route = number | [body: string, status: number, headers: Entries];
type Received = [id: number, route: Route, head: string, params: Entries | null, body: number | null];

/** What a handler is given. */
export class Request extends Message {
  /** @internal */
  readonly received: Received;
  #params: Record<string, string> | undefined;
  #query: Record<string, string> | undefined;
  #controller: AbortController | undefined;

  /** @internal */
  constructor(received: Received) {
    super(true, received[2], received[4]);
    this.received = received;
  }

  /** Such as `GET`. */
  get method(): string {
    return this.head[0];
  }

  /** As it was sent, without the query. */
  get path(): string {
    return this.head[1];
  }

  /** The parameters of the route, decoded. */
  get params(): Record<string, string> {
    return (this.#params ??= port.record(this.received[3]));
  }

  /** The first value of each parameter of the query, decoded. */
  get query(): Record<string, string | undefined> {
    return (this.#query ??= port.record(port.call("query", this.rawQuery)));
  }

  /** The query as it was sent, without the `?`. */
  get rawQuery(): string {
    return this.head[2];
  }

  /** The client. */
  get remoteAddress(): { address: string; port: number } {
    return { address: this.head[3], port: Number(this.head[4]) };
  }

  /** It is aborted if the client leaves before the handler has answered. */
  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** @internal */
  get controller(): AbortController {
    return (this.#controller ??= new AbortController());
  }
}

/** A body as a handler might return it, with a status and headers. The head of a stream is sent with its first element. */
export class Response {
  readonly status: number;
  readonly headers: port.Pairs | undefined;
  /** @internal The heartbeat, if it is a stream of events. */
  events: [number] | undefined;

  constructor(
    readonly body?: unknown,
    options?: { status?: number; headers?: Headers },
  ) {
    const [status, headers] = options === undefined ? [] : check.options("Response", [options], ["status", "headers"]);
    this.status = (status ?? 200) as number;
    this.headers = port.pairs(headers) as port.Pairs | undefined;
  }

  /** Sends each `Event`, string or JSON value as a server-sent event, and a comment every `heartbeat`, 15 s by default. */
  static sse(events: AnyPublisher<unknown>, { heartbeat = 15_000, headers }: { heartbeat?: number; headers?: port.Pairs } = {}): Response {
    return Object.assign(new Response(Flux.from(events), { headers }), { events: [check.duration("sse: heartbeat", heartbeat)] });
  }

  /** @internal */
  get [Symbol.toStringTag](): string {
    return "Response";
  }

  /** The same with these headers, in place of any of their names. */
  withHeaders(headers: Headers): Response {
    const added = port.pairs(headers) as port.Pairs;
    const replaced = Object.keys(added).map((name) => name.toLowerCase());
    const kept = Object.entries(this.headers ?? {}).filter(([name]) => !replaced.includes(name.toLowerCase()));
    const changed = new Response(this.body, { status: this.status, headers: { ...Object.fromEntries(kept), ...added } });
    return Object.assign(changed, { events: this.events });
  }
}

/** It returns a string, bytes, a JSON value, nothing for a 204, a `Response`, or a Mono, a Flux, a promise or a generator of those. */
export type Handler = (request: Request) => unknown;
/** It takes the request and a function that passes that on, and returns what a handler may. */
export type Filter = (request: Request, next: (request: Request) => Mono<Response>) => unknown;

/** The response that a handler's result stands for, now or later. */
function settle(result: unknown): Response | Mono<Response> {
  if (!(result instanceof Response)) return isThenable(result) ? later(result) : new Response(result, (result ?? null) === null ? { status: 204 } : undefined);
  const { body, status, headers } = result;
  return isThenable(body) ? later(body).map((inner) => new Response(inner.body, { status, headers })) : result;
}

function asMono(result: unknown): Mono<Response> {
  const outcome = settle(result);
  return outcome instanceof Response ? Mono.just(outcome) : outcome;
}

function later(thenable: unknown): Mono<Response> {
  return new Mono(check.publisher("a response", thenable)).defaultIfEmpty(null).flatMap(asMono);
}

function respond(server: Server, id: number, { body, status, headers, events }: Response): void {
  try {
    if (!isStream(body)) return port.call("respond", id, (body ?? null) === null ? null : element(body), status, headers);
    const outlet = new Outlet(check.publisher("a body", body), events ? "events" : "plain", element, (error) => server.report(error));
    callWith("respond", id, outlet, status, headers, events);
  } catch (error) {
    refuse(server, id, error);
  }
}

function refuse(server: Server, id: number, error: unknown): void {
  if (error instanceof port.HttpRequestError) return port.call("respond", id, error.message, error.status);
  server.report(error);
  port.call("free", id);
}

function serve(handle: Handler, server: Server, received: Received): void {
  const [id, request] = [received[0], new Request(received)];
  try {
    const result = handle(request);
    if (typeof result === "string") return port.call("respond", id, result);
    const outcome = settle(result);
    if (outcome instanceof Response) return respond(server, id, outcome);
    const end = (...errors: unknown[]): void => errors.forEach((error) => refuse(server, id, error));
    server.run(id, outcome, (response) => respond(server, id, response), end, () => request.controller.abort());
  } catch (error) {
    refuse(server, id, error);
  }
}

/** Routes and filters, which `listen` serves. */
export class HttpServer {
  readonly #routes: string[] = [];
  readonly #handlers: Handler[] = [];
  readonly #filters: Filter[] = [];

  /** Adds a route for a method, or for all with `*`. In the path, `{name}` takes one segment and `{*name}` the rest. */
  route(method: string, path: string, handler: Handler): this {
    const route = [check.text("route: method", method), check.text("route: path", path)];
    this.#handlers.push(check.callback("route: handler", handler));
    this.#routes.push(...route);
    return this;
  }

  /** A `route` for GET, and so for HEAD. */
  get(path: string, handler: Handler): this {
    return this.route("GET", path, handler);
  }

  /** A `route` for POST. */
  post(path: string, handler: Handler): this {
    return this.route("POST", path, handler);
  }

  /** A `route` for PUT. */
  put(path: string, handler: Handler): this {
    return this.route("PUT", path, handler);
  }

  /** A `route` for PATCH. */
  patch(path: string, handler: Handler): this {
    return this.route("PATCH", path, handler);
  }

  /** A `route` for DELETE. */
  delete(path: string, handler: Handler): this {
    return this.route("DELETE", path, handler);
  }

  /** Adds a filter around every request, also those with no route. The first that is added is the outermost. */
  filter(around: Filter): this {
    this.#filters.push(check.callback("filter: around", around));
    return this;
  }

  /** Starts serving, on a port or with options. */
  listen(options?: number | ListenOptions): Server {
    const handlers = [...this.#handlers];
    const routed: Handler = (request) => {
      const route = request.received[1];
      return typeof route === "number" ? handlers[route](request) : new Response(route[0], { status: route[1], headers: port.record(route[2]) });
    };
    const wrap = (inner: Handler, around: Filter): Handler => (request) => around(request, (passed = request) => Mono.defer(() => asMono(inner(passed))));
    const handle = this.#filters.reduceRight(wrap, routed);
    return new Server((server, received: Received) => serve(handle, server, received), this.#routes, options);
  }
}

export interface CorsOptions {
  /** By default, whichever is asked for. */
  methods?: string[];
  /** The headers that a page may send. By default, whichever are asked for. */
  headers?: string[];
  /** The headers that a page may read. */
  expose?: string[];
  /** Whether a page may send cookies. That cannot go with `*`. */
  credentials?: boolean;
  /** How long a browser may keep the answer to its question. The default is ten minutes. */
  maxAge?: number;
}

/** The filter that lets pages of `origins`, or of all with `*`, call a server. */
export function cors(origins: string | string[], options?: CorsOptions): Filter {
  const policy = { ...port.options(options), origins };
  port.call("cors", policy);
  return (request, next) => (port.call("cors", policy, request.received[0]) ? null : next(request));
}
