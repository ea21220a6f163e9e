/** What a request that has come and a response that has come share. */

import { Flux, Mono } from "../operators.js";
import type { LineOptions } from "./files.js";
import * as port from "./port.js";
import { linesOf, source } from "./streams.js";

const NOTHING = Buffer.alloc(0);
/** The lines of a request's head that come before its headers. */
const REQUEST_LINES = 5;

export abstract class Message {
  readonly #isRequest: boolean;
  readonly #head: string;
  #input: port.Handle | Buffer;
  #lines: string[] | undefined;
  #headers: Record<string, string> | undefined;

  /** @internal */
  constructor(isRequest: boolean, head: string, body: number | Buffer | null) {
    this.#isRequest = isRequest;
    this.#head = head;
    this.#input = typeof body === "number" ? new port.Handle(body) : (body ?? NOTHING);
  }

  /** @internal */
  get [Symbol.toStringTag](): string {
    return "Message";
  }

  /** @internal */
  protected get head(): string[] {
    return (this.#lines ??= this.#head.split("\n"));
  }

  /** Each header as it came, as `set-cookie` needs. Names are in lower case. */
  get rawHeaders(): [name: string, value: string][] {
    const all: [string, string][] = [];
    for (let index = this.#isRequest ? REQUEST_LINES : 0; index + 1 < this.head.length; index += 2) all.push([this.head[index], this.head[index + 1]]);
    return all;
  }

  /** Its headers, by their names in lower case. One that came several times has its values joined by commas. */
  get headers(): Record<string, string | undefined> {
    if (this.#headers === undefined) {
      const joined = (this.#headers = port.record(null));
      for (const [name, value] of this.rawHeaders) joined[name] = name in joined ? `${joined[name]}, ${value}` : value;
    }
    return this.#headers;
  }

  /** The body as it comes. It can be subscribed to once. */
  get body(): Flux<Buffer> {
    return new Flux(source("chunks", () => [this.#input, this.#isRequest]));
  }

  /** The lines of the body as they come. */
  lines(options?: LineOptions): Flux<string> {
    return linesOf("input_lines", () => [this.#input, this.#isRequest, this.headers["content-type"], port.options(options)]);
  }

  /** The whole body, which is then kept. One that is over `maxBodySize` fails it. */
  bytes(): Mono<Buffer> {
    if (!(this.#input instanceof port.Handle)) return Mono.just(this.#input);
    return new Mono<Buffer>(source("whole", () => [this.#input, this.#isRequest])).doOnNext((whole) => (this.#input = whole));
  }

  /** The whole body as text, in the character set of its type or else UTF-8. */
  text(): Mono<string> {
    return this.bytes().map((whole) => port.call("decode", whole, this.#isRequest, this.headers["content-type"]));
  }

  /** The whole body as JSON. */
  json<T = unknown>(): Mono<T> {
    return this.text().map((text) => {
      try {
        return JSON.parse(text) as T;
      } catch (error) {
        throw this.#isRequest ? new port.HttpRequestError(400, `the body of the request is not JSON: ${(error as Error).message}`) : error;
      }
    });
  }
}
