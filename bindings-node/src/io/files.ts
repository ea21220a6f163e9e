/** Files, which are read and written off the loops. */

import { Flux, Mono } from "../operators.js";
import type { AnyPublisher } from "../types.js";
import { plain, type Writable } from "./elements.js";
import * as port from "./port.js";
import { linesOf, Outlet, source, written } from "./streams.js";

/** How bytes become lines. A line ends at LF, CRLF or CR, and the last needs none of them. */
export interface LineOptions {
  /** A WHATWG label, such as `windows-1252`. The default is UTF-8. A byte order mark overrides it. */
  encoding?: string;
  /** In bytes of UTF-8. The default is 256 MiB for files, and 16 MiB for the network. */
  maxLineLength?: number;
}

interface Compression {
  /** By default lines are compressed if the name ends in `.gz`, and bytes are not. */
  gzip?: boolean;
}

function fixed(path: string | null, options: object | undefined): () => unknown[] {
  const given = [path, port.options(options)];
  return () => given;
}

function writing(operation: string, path: port.Path, elements: unknown, options: Compression | undefined): Mono<number> {
  const [rest, plan] = [fixed(port.path(path), options), written("the elements to write", elements)];
  return new Mono(source(operation, () => [new Outlet(plan, operation === "write" ? "plain" : "lines", plain), ...rest()]));
}

/** Streams over files. Each subscription opens its file anew. */
export const Files = {
  /** The bytes of a file, in chunks of up to 64 KiB. */
  read: (path: port.Path, options?: Compression): Flux<Buffer> => new Flux(source("read", fixed(port.path(path), options))),

  /** The lines of a file, without their ends. Bytes that are no text fail it with the number of their line. */
  lines: (path: port.Path, options?: LineOptions & Compression): Flux<string> => linesOf("lines", fixed(port.path(path), options)),

  /** The lines of a file and those that are added to it, for ever. It goes on when the file is replaced or emptied. */
  follow: (path: port.Path, options?: LineOptions & { fromEnd?: boolean }): Flux<string> => linesOf("follow", fixed(port.path(path), options)),

  /** The bytes of standard input. Do not use `process.stdin` as well. */
  stdin: (options?: Compression): Flux<Buffer> => new Flux(source("read", fixed(null, options))),

  /** The lines of standard input. */
  stdinLines: (options?: LineOptions & Compression): Flux<string> => linesOf("lines", fixed(null, options)),

  /**
   * Replaces a file with the elements once they have all come, and gives their size in bytes. After an error or a
   * cancel, the old file is as it was.
   */
  write: (path: port.Path, elements: AnyPublisher<Writable> | Writable, options?: Compression): Mono<number> => writing("write", path, elements, options),

  /** Like `write`, with a newline after each element. */
  writeLines: (path: port.Path, lines: AnyPublisher<Writable>, options?: Compression): Mono<number> => writing("write_lines", path, lines, options),
};
