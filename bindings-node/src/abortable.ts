/** Hands an AbortSignal to the functions that start async work. */

import { Flux, Mono } from "./operators.js";
import type { Callback } from "./plan.js";
import { isPublisher, isThenable } from "./publishers.js";
import { SingleStream } from "./stream.js";
import type { AnyPublisher } from "./types.js";

/** A signal takes longer to make than all else that an element does, so only a function that asks for one gets it. */
export function abortable(start: Callback, arity: number): Callback {
  if (start.length <= arity && start !== globalThis.fetch) return start;
  return (...given) => {
    const controller = new AbortController();
    const work = start(...given, { signal: controller.signal });
    if (!isPublisher(work)) return work;
    const abort = (): void => controller.abort();
    if (!isThenable(work)) return Flux.from(work as AnyPublisher<unknown>).doOnCancel(abort);
    // A value may go on using the signal, as the body of a response does.
    let hasValue = false;
    const one = work instanceof SingleStream ? (work as Mono<unknown>) : Mono.fromFuture(work);
    return one.doOnNext(() => (hasValue = true)).doOnCancel(() => hasValue || abort());
  };
}
