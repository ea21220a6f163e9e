/** The notes that say where in the user's code a pipeline was built. They go at the end of an error's `stack`. */

import { ABSENT, type Plan } from "./plan.js";
import * as recipes from "./recipes.js";

let debugs = process.env.CROSSFLUX_DEBUG === "1";
const placed = new WeakSet<object>();

/** Switches for the whole process. */
export const Hooks = {
  /**
   * Has the pipelines that are built from now on note, on each error, which operator failed and where it was built.
   * They run more slowly. `CROSSFLUX_DEBUG=1` does the same from the start.
   */
  onOperatorDebug(): void {
    debugs = true;
  },

  /** Switches that off, for the pipelines that are built from now on. */
  resetOnOperatorDebug(): void {
    debugs = false;
  },
};

/** The place of the call into this package. */
function site(): string {
  const frames = String(new Error().stack).split("\n").slice(1);
  return frames.find((frame) => !frame.includes(__dirname))?.trim() ?? "at an unknown place";
}

export function traced(operator: string, plan: Plan): Plan {
  return debugs ? recipes.traced(plan, `Failed in ${operator}, built ${site()}`) : plan;
}

export function describeSite(name: unknown): string {
  return `Passed checkpoint${name === ABSENT ? "" : ` ${JSON.stringify(name)}`}, built ${site()}`;
}

export function describeName(name: string): string {
  return `Passed the stream named ${JSON.stringify(name)}`;
}

/** One error may pass again and again, under `retry`. */
export function annotate(error: unknown, note: string): void {
  const stack = (error as Partial<Error> | null | undefined)?.stack;
  if (typeof stack === "string" && !stack.includes(note)) Reflect.set(error as Error, "stack", `${stack}\n${note}`);
}

export function annotateOrigin(error: unknown, note: string): void {
  if (typeof error !== "object" || error === null || placed.has(error)) return;
  placed.add(error);
  annotate(error, note);
}
