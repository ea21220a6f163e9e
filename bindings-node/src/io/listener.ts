/** What servers share: the context of their handlers, and closing. */

import { AsyncResource } from "node:async_hooks";

import * as check from "../check.js";
import { reportUncaught } from "../errors.js";
import type { Mono } from "../operators.js";
import { Sinks } from "../sinks.js";
import type { Stream } from "../stream.js";
import type { Disposable } from "../types.js";
import { call, failure, forget, listen, Notice, options, type Path } from "./port.js";

/** Where a server listens, and its limits. */
export interface ListenOptions {
  /** With 0, the default, the system picks one. */
  port?: number;
  /** A name or an address. The default is `127.0.0.1`, which other machines cannot reach. */
  host?: string;
  /** For TLS, a PEM file of the certificate and its chain. */
  cert?: Path;
  /** A PEM file of its key, unless that is in the same. */
  key?: Path;
  /** Beyond this many, 65,536 by default, a connection gets a 503 or is closed. */
  maxConnections?: number;
  /** How long a handshake, the head of a request or the wait for the next may take. The default is 30 s. */
  headerTimeout?: number;
  /** How long a client may pause in a body that is being read. The default is 60 s. */
  bodyTimeout?: number;
  /** A head of more bytes, 64 KiB by default, gets a 431. */
  maxHeaderSize?: number;
  /** Collecting a body of more bytes, 64 MiB by default, gives a 413. Streaming it has no limit. */
  maxBodySize?: number;
  /** Takes the errors of handlers. The default is `console.error`, since an uncaught exception would end the process. */
  onError?: (error: unknown) => void;
}

/** A server that is listening. It keeps the process alive until it is closed. */
export class Server {
  /** The port that it listens on. */
  readonly port: number;
  readonly #id: number;
  readonly #onError: (error: unknown) => unknown;
  readonly #closed = Sinks.empty();
  /** What to call when the client of a request or a connection has gone. */
  readonly #running = new Map<number, () => void>();

  /** @internal */
  constructor(serve: ((server: Server, value: never) => void) | null, routes: string[] | "metrics" | null, given: number | ListenOptions = 0) {
    const { on_error: onError, ...rest } = options(typeof given === "object" ? given : { port: given });
    this.#onError = check.callback("listen: onError", onError ?? ((error: unknown) => console.error(error)));
    const outer = new AsyncResource("Crossflux");
    // Each has a resource of its own, so that `enterWith` in one handler does not reach the next.
    const handle = (value: never): void => new AsyncResource("Crossflux").runInAsyncScope(() => serve?.(this, value));
    this.#id = listen((notice, value: never) => {
      if (notice === Notice.Next) outer.runInAsyncScope(() => handle(value));
      else if (notice === Notice.Stop) this.#running.get(value)?.();
      else if (notice === Notice.Fail) this.report(failure(value));
      else this.#end();
    });
    try {
      this.port = call("listen", this.#id, { ...rest, loops: 1 }, routes);
    } catch (error) {
      forget(this.#id);
      throw error;
    }
  }

  #end(): void {
    // A request of HTTP/2 may be stopped only after its server.
    for (const stop of this.#running.values()) stop();
    forget(this.#id);
    this.#closed.tryEmitEmpty();
  }

  /** Stops listening now, and cancels what is still being served after `timeout`, 30 s by default. It returns `closed()`. */
  close({ timeout = 30_000 }: { timeout?: number } = {}): Mono<never> {
    call("close", this.#id, check.duration("close: timeout", timeout));
    return this.closed();
  }

  /** Completes when it has been closed, and has nothing left to serve. */
  closed(): Mono<never> {
    return this.#closed.asMono();
  }

  /** Closes it at the end of `await using`. */
  async [Symbol.asyncDispose](): Promise<void> {
    await this.close();
  }

  /** @internal */
  report(error: unknown): void {
    try {
      this.#onError(error);
    } catch (second) {
      reportUncaught(second);
    }
  }

  /** @internal Subscribes for a request or a connection, until its client has gone. */
  run<T>(id: number, work: Stream<T>, onNext: ((value: T) => void) | null, onEnd: (...errors: unknown[]) => void, onGone?: () => void): void {
    const end = (...errors: unknown[]): void => (this.#running.delete(id), onEnd(...errors));
    this.#running.set(id, () => (this.#running.delete(id), running.dispose(), onGone?.()));
    const running: Disposable = work.subscribe(onNext, end, end);
  }
}
