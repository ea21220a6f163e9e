/** TCP connections, and their clients and servers. */

import * as check from "../check.js";
import { Flux, Mono } from "../operators.js";
import { isThenable } from "../publishers.js";
import type { Abortable, AnyPublisher } from "../types.js";
import { plain, type Writable } from "./elements.js";
import type { LineOptions } from "./files.js";
import { type ListenOptions, Server } from "./listener.js";
import * as port from "./port.js";
import { callWith, isStream, linesOf, Outlet, source, written } from "./streams.js";

type Opened = [handle: number, address: string, port: number];

/** One TCP connection. A client's stays open until it is closed or collected. */
export class Connection {
  /** The other end. */
  readonly remoteAddress: { address: string; port: number };
  /** @internal */
  readonly handle: port.Handle;

  /** @internal */
  constructor([id, address, number]: Opened) {
    this.handle = new port.Handle(id);
    this.remoteAddress = { address, port: number };
  }

  /** What the peer sends, until it closes its side. It can be subscribed to once. */
  get inbound(): Flux<Buffer> {
    return new Flux(source("chunks", () => [this.handle, false]));
  }

  /** `inbound` as lines. */
  lines(options?: LineOptions): Flux<string> {
    return linesOf("input_lines", () => [this.handle, false, null, port.options(options)]);
  }

  /** Writes the elements as fast as the peer takes them, after those of earlier sends. If they fail, the connection is reset. */
  send(elements: AnyPublisher<Writable> | Writable): Mono<never> {
    const plan = written("send: elements", elements);
    return new Mono(source("send", () => [new Outlet(plan, "plain", plain), this.handle]));
  }

  /** Tells the peer, after earlier sends, that nothing more will come. The input stays open. */
  closeOutbound(): Mono<never> {
    return new Mono(source("close_outbound", () => [this.handle]));
  }

  /** Closes it now. Its input completes, and a send that is under way fails. */
  close(): void {
    callWith("close", this.handle);
  }

  /** Closes it at the end of `using`. */
  [Symbol.dispose](): void {
    this.close();
  }
}

export interface ConnectOptions {
  /** Whether to use TLS, and verify the server's certificate. */
  tls?: boolean;
  /** A PEM file of the authorities to trust, in place of the system's. It implies TLS. */
  ca?: port.Path;
  /** For the name, the connection and the handshake together. The default is 10 s. */
  timeout?: number;
}

/** Opens TCP connections. */
export const TcpClient = {
  /** Connects anew for each subscription. */
  connect(host: string, number: number, options?: ConnectOptions): Mono<Connection> {
    const given = [host, number, port.options(options)];
    return new Mono(source("connect", () => given, (opened: Opened) => new Connection(opened)));
  },
};

/** Serves TCP connections. */
export const TcpServer = {
  /** Subscribes to what `handler` returns for each connection, and closes that at its end. A reset cancels it. */
  listen(handler: (connection: Connection, options: Abortable) => AnyPublisher<unknown>, options?: number | ListenOptions): Server {
    const handle = check.sourceFunction("listen: handler", handler, 1);
    const serve = (server: Server, opened: Opened): void => {
      const connection = new Connection(opened);
      const start = (): AnyPublisher<unknown> => {
        const work = handle(connection) as AnyPublisher<unknown>;
        // An async handler may give the stream that is its work.
        return isThenable(work) ? Flux.from(work).filter(isStream).flatMap((inner) => inner as AnyPublisher<unknown>) : work;
      };
      server.run(opened[0], Flux.defer(start), null, (...errors) => {
        if (callWith("finish", connection.handle, errors.length > 0)) server.report(errors[0]);
      });
    };
    return new Server(serve, null, options);
  },
};
