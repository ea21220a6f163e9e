/** The lines of the `log` operator. */

import { format } from "node:util";

import { SignalType } from "./codes.js";
import { ABSENT, type Callback } from "./plan.js";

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
