import type { Step } from "./codes.js";

/** Stands for an argument that was left out, since `undefined` is a value like any other. */
export const ABSENT: unique symbol = Symbol("absent");

/** The key under which a stream keeps its plan. */
export const PLAN: unique symbol = Symbol("plan");

/** The key under which a `ParallelFlux` keeps its rails. */
export const RAILS: unique symbol = Symbol("rails");

/** A step, with its numbers and objects, and the plan upstream of it. A link's callback or value is `x`. */
export class Plan {
  constructor(
    readonly step: Step,
    readonly upstream: Plan | null,
    readonly a: number,
    readonly b: number,
    readonly x: unknown,
    readonly y: unknown,
    readonly z: unknown,
    /** For an outline: the operator that it is made for, its source, and its publishers or its text. */
    readonly origin: readonly [string, unknown, unknown] | null = null,
  ) {}

  object(position: number): unknown {
    return position === 0 ? this.x : position === 1 ? this.y : this.z;
  }
}

export type Callback = (...parameters: unknown[]) => unknown;

/** A value in a recipe, whose types the generator has checked. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Loose = any;
