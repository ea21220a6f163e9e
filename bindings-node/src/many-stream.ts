/** The ways out of a `Flux`: to `for await`, to Node's streams and to web streams. */

// eslint-disable-next-line @typescript-eslint/ban-ts-comment
/** @ts-ignore A program without Node's types can still use the rest. */
import type { Readable, Writable } from "node:stream";

import * as check from "./check.js";
import { Elements } from "./elements.js";
import { Mono } from "./operators.js";
import { PLAN } from "./plan.js";
import { Stream } from "./stream.js";
import type { AsyncElements } from "./types.js";

/** How far a stream runs ahead of its reader, unless the user says. */
const PREFETCH = 32;

export interface ReadOptions {
  /** How many elements the stream may run ahead of the reader. The default is 32. */
  prefetch?: number;
}

function nodeStreams(): typeof import("node:stream") {
  // It is loaded on first use, since it takes a tenth as long as this package.
  return require("node:stream"); // eslint-disable-line @typescript-eslint/no-require-imports
}

export abstract class ManyStream<T> extends Stream<T> implements AsyncIterable<T> {
  [Symbol.asyncIterator](): AsyncElements<T> {
    return new Elements(this[PLAN], PREFETCH);
  }

  /** What `for await` uses. It subscribes at its first `next`, and its `return` cancels at once. */
  toAsyncIterable(options?: ReadOptions): AsyncElements<T> {
    const [prefetch = PREFETCH] = check.options("toAsyncIterable", [options], ["prefetch"]);
    return new Elements(this[PLAN], check.size("toAsyncIterable: prefetch", prefetch));
  }

  /** The elements as a Node stream in object mode. Destroying that cancels, and a null element fails it. */
  toReadable(options?: ReadOptions): Readable {
    return nodeStreams().Readable.from(this.toAsyncIterable(options));
  }

  /** The elements as a web stream. Cancelling that cancels. */
  toReadableStream(options?: ReadOptions): ReadableStream<T> {
    const elements = this.toAsyncIterable(options);
    let isCancelled = false;
    const pull = async (controller: ReadableStreamDefaultController<T>): Promise<void> => {
      const item = await elements.next();
      if (isCancelled) return;
      if (item.done) controller.close();
      else controller.enqueue(item.value);
    };
    const cancel = (): void => void ((isCancelled = true), elements.return());
    return new ReadableStream({ pull, cancel }, { highWaterMark: 0 });
  }

  /**
   * Writes the elements to a Node or a web stream as fast as that takes them, ends it, and completes once it has
   * finished. An error on either side, or a cancel, stops both.
   */
  writeTo(destination: Writable | WritableStream, options?: ReadOptions): Mono<never> {
    check.writable("writeTo: destination", destination);
    check.options("writeTo", [options], ["prefetch"]);
    return Mono.fromFuture<never>(({ signal }) =>
      "getWriter" in destination
        ? this.toReadableStream(options).pipeTo(destination, { signal })
        : nodeStreams().promises.pipeline(this.toReadable(options), destination, { signal }),
    );
  }
}
