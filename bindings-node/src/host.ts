/** The functions that the operator table's compositions ask of every host. */

import { format } from "node:util";

import { SignalType, steps } from "./codes.js";
import { Flux } from "./operators.js";
import { ABSENT, type Callback, Plan } from "./plan.js";
import type { Address } from "./publishers.js";
import { Retry, type RetrySignal } from "./retry.js";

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
