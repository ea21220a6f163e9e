/** The functions that the operator table's compositions ask of every host. */

import { availableParallelism } from "node:os";
import { format } from "node:util";

import { Address, HUB } from "./address.js";
import { HubKind, MailKind, SignalType, steps } from "./codes.js";
import { emitterHook, FluxEmitter, MonoEmitter } from "./emitter.js";
import { Flux } from "./operators.js";
import { ABSENT, type Callback, PLAN, Plan, type Rails } from "./plan.js";
import { Retry, type RetrySignal } from "./retry.js";
import type { Scheduler } from "./schedulers.js";
import type { Sink } from "./sink.js";
import { startHub } from "./subscription.js";
import type { Disposable } from "./types.js";

export function rangeCount(start: number, count: number): number {
  if (count - 1 <= Number.MAX_SAFE_INTEGER - start) return count;
  throw new RangeError(`range: ${count} integers from ${start} go past Number.MAX_SAFE_INTEGER`);
}

export function orPair(combinator: Callback | typeof ABSENT): Callback {
  return combinator === ABSENT ? (first, second) => [first, second] : combinator;
}

export function constant(plan: Plan): Callback {
  const flux = new Flux(plan);
  return () => flux;
}

export function retryCompanion(retry: Retry | Callback): (owner: Address) => unknown {
  const companion = retry instanceof Retry ? retry.generateCompanion : retry;
  return (owner) => companion(new Flux<RetrySignal>(new Plan(steps.tap, null, -1, -1, owner, ABSENT, ABSENT)));
}

/** A `Retry` reads signals, and a bare function the errors themselves. */
export function retryElement(retry: Retry | Callback): (failure: unknown, total: number, inARow: number) => unknown {
  if (!(retry instanceof Retry)) return (failure) => failure;
  return (failure, totalRetries, totalRetriesInARow): RetrySignal => ({ failure, totalRetries, totalRetriesInARow });
}

export function idOf(scheduler: Scheduler): number {
  return scheduler.id;
}

export function emitter(producer: Callback): unknown {
  return emitterHook((inlet) => producer(new FluxEmitter(inlet)));
}

export function monoEmitter(producer: Callback): unknown {
  return emitterHook((inlet) => producer(new MonoEmitter(inlet)));
}

export function generator(initial: Callback | typeof ABSENT, generate: Callback, cleanup: Callback | typeof ABSENT): Callback {
  return () => {
    let state = initial === ABSENT ? undefined : initial();
    const flux = Flux.range(0, Number.MAX_SAFE_INTEGER).handle((_, sink) => {
      state = initial === ABSENT ? generate(sink) : generate(state, sink);
      (sink as Sink).requireAnswer();
    });
    return cleanup === ABSENT ? flux : flux.doFinally(() => cleanup(state));
  };
}

/** Starts a hub whose input is `plan`. */
export function hub(plan: Plan, kind: HubKind, size: number, ttl: number): Address {
  const address = new Address(startHub(new Plan(steps.hub, null, kind, size, ABSENT, ABSENT, ABSENT)), HUB);
  address.post(MailKind.Source, plan, ttl);
  return address;
}

export function hubOf(connectable: Plan, subscribers: number): unknown {
  if (subscribers === 0) connect(connectable);
  return connectable.x;
}

export function connect(connectable: Plan): Disposable {
  return new Flux(new Plan(steps.connect, null, -1, -1, connectable.x, ABSENT, ABSENT)).subscribe();
}

export function rails(source: Plan, width: number): Rails {
  if (width === Infinity) throw new RangeError("parallel: parallelism must be finite");
  return { source, width: width < 0 ? availableParallelism() : width, lift: (rail) => rail };
}

export function eachRail(before: Rails, lift: (rail: Plan) => Plan): Rails {
  // This checks the operator's arguments.
  lift(before.source);
  return { ...before, lift: (rail) => lift(before.lift(rail)) };
}

export function sequential({ source, width, lift }: Rails): Plan {
  return Flux.defer(() => {
    const dealer = hub(new Plan(steps.connection, null, -1, -1, source, ABSENT, ABSENT), HubKind.Rails, -1, -1);
    const rail = new Flux(lift(new Plan(steps.reader, null, width, 0, dealer, ABSENT, ABSENT)));
    return new Flux(new Plan(steps.mergeRails, Flux.range(0, width)[PLAN], width, 256, () => rail, ABSENT, ABSENT));
  })[PLAN];
}

function log(category: string | typeof ABSENT, signal: SignalType, argument: string): void {
  console.info("%s", `${category === ABSENT ? "crossflux" : category}: ${signal}(${argument})`);
}

export function logElements(category: string | typeof ABSENT): Callback {
  return (value) => log(category, SignalType.ON_NEXT, format("%s", value));
}

export function logSignals(category: string | typeof ABSENT): (signal: SignalType, ...argument: unknown[]) => void {
  return (signal, ...argument) => {
    const shown = argument.map((value) => (value instanceof Error ? String(value) : format("%s", value)));
    log(category, signal, shown[0] ?? (signal === SignalType.REQUEST ? "unbounded" : ""));
  };
}
