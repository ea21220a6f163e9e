/** Async iterables, Node's readable streams and web streams as sources. */

import { setImmediate } from "node:timers/promises";

import { isBreathDue } from "./breath.js";
import { steps } from "./codes.js";
import { emitterHook, FluxEmitter } from "./emitter.js";
import { reportUncaught } from "./errors.js";
import { ABSENT, Plan } from "./plan.js";
import type { FluxSink } from "./types.js";

interface Source {
  next(): PromiseLike<{ done?: boolean; value?: unknown }>;
  close(): unknown;
}

/** The `return` of a stream's own iterator would wait for a read that may never end. */
function open(iterable: AsyncIterable<unknown>): Source {
  if (typeof (iterable as Partial<ReadableStream>).getReader === "function") {
    const reader = (iterable as ReadableStream).getReader();
    // This rejects if the stream has failed meanwhile, which is no longer of interest.
    return { next: () => reader.read(), close: () => reader.cancel().catch(() => undefined) };
  }
  const iterator = iterable[Symbol.asyncIterator]();
  const close = (): unknown => {
    if ("readableEnded" in iterable) (iterable as { destroy?: () => void }).destroy?.();
    return iterator.return?.();
  };
  return { next: () => iterator.next(), close };
}

function pump(source: Source, sink: FluxSink<unknown>): void {
  let isPulling = false;
  async function pull(): Promise<void> {
    if (isPulling) return;
    isPulling = true;
    try {
      while (sink.requestedFromDownstream() > 0) {
        const item = await source.next();
        if (item.done) return sink.complete();
        sink.next(item.value);
        if (isBreathDue()) await setImmediate();
      }
      isPulling = false;
    } catch (error) {
      sink.error(error);
    }
  }
  sink.onCancel(() => Promise.resolve(source.close()).catch(reportUncaught)).onRequest(pull);
}

export function pullingPlan(iterable: AsyncIterable<unknown>): Plan {
  const producer = emitterHook((inlet) => pump(open(iterable), new FluxEmitter(inlet)));
  return new Plan(steps.puller, null, -1, -1, producer, ABSENT, ABSENT);
}
