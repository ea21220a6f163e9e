/** A plan as a tree of names. The core's `Outline` documents it. */

import * as port from "./io/port.js";
import { ABSENT, PLAN, Plan } from "./plan.js";

const MOST = 1000;

/** The plan of an operator that is made of other steps. */
export function composed(plan: Plan, label: string, source: Plan | typeof ABSENT, given: unknown[] | typeof ABSENT): Plan {
  return new Plan(plan.step, plan.upstream, plan.a, plan.b, plan.x, plan.y, plan.z, [label, source, given]);
}

function plansIn(given: unknown, depth = 0): Plan[] {
  if (Array.isArray(given)) return depth < 3 ? given.slice(0, MOST).flatMap((item) => plansIn(item, depth + 1)) : [];
  const plan = (given as { [PLAN]?: Plan } | null | undefined)?.[PLAN];
  return plan === undefined ? [] : [plan];
}

function parts(last: Plan): { label: string | null; text: unknown; steps: number[]; inputs: Plan[] } {
  if (last.origin === null) {
    return { label: null, text: null, steps: [last.step.code], inputs: [last.upstream, last.x, last.y, last.z].filter((one) => one instanceof Plan) };
  }
  const [[label, source, given], steps] = [last.origin, [] as number[]];
  for (let plan: Plan | null = last; plan !== null && plan !== source; plan = plan.upstream) steps.push(plan.step.code);
  return { label, text: label === "name" ? (given as unknown[])[0] : null, steps, inputs: [...(source instanceof Plan ? [source] : []), ...plansIn(given)] };
}

export function outline(last: Plan): unknown[] {
  const [plans, operators] = [[[-1, last] as [number, Plan]], [] as unknown[]];
  for (const [reader, plan] of plans.values().take(MOST)) {
    const { label, text, steps, inputs } = parts(plan);
    for (const input of inputs) plans.push([operators.length, input]);
    operators.push([reader, label, text, steps, Math.min(plan.a, 2 ** 63), Math.min(plan.b, 2 ** 63)]);
  }
  return operators;
}

export function describe(plan: Plan): string {
  return port.call("graph_describe", outline(plan), true);
}

export function meterOf(plan: Plan): number {
  let found = parts(plan);
  while (found.text === null && found.inputs.length > 0) found = parts(found.inputs[0]);
  return port.call("graph_meter", found.text);
}
