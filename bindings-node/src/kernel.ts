/** Builds a subscription's links, runs them, and gathers what they have to tell the engine. */

import { Link, Report, steps } from "./codes.js";
import { tunedCursor } from "./copies.js";
import type { Driver } from "./driver.js";
import { Errands } from "./errands.js";
import { butGot, suppress } from "./errors.js";
import { Fanout } from "./fanout.js";
import { linkOf } from "./links.js";
import { native } from "./native.js";
import { Node } from "./node.js";
import { Pending } from "./pending.js";
import { ABSENT, type Callback, PLAN, Plan } from "./plan.js";
import { isThenable, planOf, PUBLISHER } from "./publishers.js";
import { Reports } from "./reports.js";
import { Route } from "./route.js";
import { Sink } from "./sink.js";
import { Table } from "./table.js";

/** The most links that call one another, and the most nodes that are described at once. */
const KERNEL_LENGTH = 48;
/** The longest chain that runs before the engine knows of it. */
const IN_PLACE_LENGTH = 16;
/** The most demand that is counted in a small integer. */
const MAX_CREDIT = 2 ** 30 - 1;

const BATCH = native.batch();

export function isPlain(plan: Plan): boolean {
  let length = 0;
  for (let step: Plan | null = plan; step !== null; step = step.upstream) {
    if (!step.step.plain || ++length > IN_PLACE_LENGTH) return false;
  }
  return true;
}

/** The plan as an island of its own if it moves to a scheduler, or else if `fallback` is one. */
export function apart(plan: Plan, fallback: number): Plan {
  let scheduler = 0;
  for (let step: Plan | null = plan; scheduler === 0 && step !== null && !step.step.waits; step = step.upstream) {
    if (step.step.moves) scheduler = step.a;
  }
  scheduler ||= fallback;
  return scheduler === 0 ? plan : new Plan(steps.cross, null, scheduler, -1, plan, ABSENT, ABSENT);
}

interface Fault {
  node: Node;
  error: unknown;
  element: unknown;
}

export class Kernel {
  /** The subscriber is owed the sum of these two. Links count only the first down. */
  credit = 0;
  reserve = 0;
  /** A cancel, a timer or mail is waiting. */
  interrupted = false;
  /** The most elements that a chain takes from its source while it runs in place. */
  batch = BATCH;
  fault: Fault | null = null;
  /** What the engine will be told at the next step. A stream that never needs the engine has none of these. */
  reports: Reports | null = null;
  nodes: Table<Node> | null = null;
  /** How many subscriptions are running beneath this one on the stack, and what it leaves to be done. */
  depth = 0;
  errands: Errands | null = null;
  /** The scheduler of a `subscribeOn` downstream of what is being built, or 0. */
  pinned = 0;
  /** Some step wants the elements that are dropped upstream of it. */
  discards = false;
  /** Its driver, once the engine knows of it, and the links that have started promises since the last step. */
  driver: Driver | null = null;
  launchers: Pending[] | null = null;

  needErrands(): Errands {
    return (this.errands ??= new Errands());
  }

  addDemand(count: number): void {
    if (count <= MAX_CREDIT - this.credit) this.credit += count | 0;
    else this.reserve += count;
  }

  /** Moves demand from the reserve, and returns whether there is any. */
  refill(): boolean {
    const count = Math.min(this.reserve, MAX_CREDIT - this.credit) | 0;
    this.reserve -= count;
    this.credit += count;
    return this.credit > 0;
  }

  report(report: Report, first: number, second = 0, third = 0, fourth = 0, fifth = 0): void {
    (this.reports ??= Reports.borrow()).add(arguments.length, report, first, second, third, fourth, fifth);
  }

  /** Adds a report from outside, which a running kernel stops for. A cancel has no field. */
  interrupt(report: Report, field: number): void {
    (this.reports ??= Reports.borrow()).add(report === Report.Cancel ? 1 : 2, report, field, 0, 0, 0, 0);
    this.interrupted = true;
  }

  threw(node: Node, error: unknown, element: unknown): false {
    if (this.fault === null || this.fault.error === ABSENT) this.fault = { node, error, element };
    else suppress(this.fault.error, error);
    return false;
  }

  /** Hands the engine an element that a filter has refused. */
  refuse(node: Node, element: unknown): false {
    return this.threw(node, ABSENT, element);
  }

  end(node: Node): false {
    this.report(Report.Ended, node.id);
    return false;
  }

  /** The plan of a publisher that a callback of `node` returned. */
  planOf(node: Node, publisher: unknown): Plan {
    return planOf(publisher) ?? notAPublisher(node, publisher);
  }

  /** The same, or null for a promise that the link now waits for itself. */
  innerOf(node: Node, publisher: unknown): Plan | null {
    const plan = (publisher as { [PLAN]?: Plan } | null | undefined)?.[PLAN];
    if (plan !== undefined || !node.plan.step.gathers || !isThenable(publisher)) return plan ?? this.planOf(node, publisher);
    ((node.state ??= new Pending(node, this)) as Pending).launch(publisher);
    return null;
  }

  /** Builds the nodes of a plan, and returns the most downstream one. */
  build(plan: Plan, out: Node | null): Node {
    let top: Node | null = null;
    let previous: Node | null = null;
    let length = 0;
    for (let step: Plan | null = plan; step !== null; step = this.upstreamOf(step)) {
      const tooLong = (++length > KERNEL_LENGTH || (out?.depth ?? 0) >= KERNEL_LENGTH) && !isPlain(step);
      if (tooLong) step = new Plan(steps.relay, null, -1, -1, step, ABSENT, ABSENT);
      const node: Node = this.create(step, out);
      if (previous === null) top = node;
      else previous.upstream = node;
      previous = node;
      out = node.input(0);
    }
    return top as Node;
  }

  /** What is on a scheduler runs apart from a step that waits for other things too. */
  private upstreamOf({ step, a, upstream }: Plan): Plan | null {
    if (step === steps.subscribeOn && a !== 0) this.pinned = a;
    if (step === steps.onDiscard) this.discards = true;
    return step.waits ? apart(upstream as Plan, step.watches ? this.pinned : 0) : upstream;
  }

  /** Tells the engine of a chain. */
  describe(top: Node): void {
    const nodes = (this.nodes ??= new Table());
    for (let node: Node | null = top; node !== null; ) {
      const { step, a, b, x, y, z } = node.plan;
      node.id = nodes.add(node);
      const given = (x === ABSENT ? 0 : 1) | (y === ABSENT ? 0 : 2) | (z === ABSENT ? 0 : 4);
      this.report(Report.Node, node.id, step.code, step.plain ? 0 : a, step.plain ? 0 : b, given);
      const upstream: Node | null = node.upstream;
      node.upstream = null;
      node = upstream;
    }
  }

  /** Pushes from a node, and returns whether the kernel may go on. */
  run(node: Node, max: number): boolean {
    try {
      return (node.cursor ?? tunedCursor(node, max, this))(node, max, node.next, this);
    } catch (error) {
      // Links catch what their callbacks throw, so this came from the source.
      node.ended = false;
      return this.threw(node, error, ABSENT);
    }
  }

  /** Runs a plain chain for one batch, and returns its source. */
  runInPlace(top: Node): { source: Node; go: boolean } {
    let source = top;
    while (source.upstream !== null) source = source.upstream;
    return { source, go: this.run(source, this.batch) };
  }

  /** Runs an inner publisher in place if it may, and parks it if it has to stop. */
  flatten(node: Node, plan: Plan, inPlace: boolean): boolean {
    if (inPlace && plan.step === steps.empty) return true;
    let top: Node | null = null;
    if (inPlace && isPlain(plan)) {
      top = this.build(plan, node.out);
      const { source, go } = this.runInPlace(top);
      if (source.ended && (go || this.fault === null)) return go;
    }
    const inner = this.create(new Plan(steps.inner, null, node.plan.a, node.plan.b, ABSENT, ABSENT, ABSENT), node.out);
    inner.upstream = top ?? this.build(apart(plan, 0), inner);
    for (let out = inner; top !== null; out = top, top = top.upstream) this.connect(top, out);
    this.report(Report.Parked, node.id);
    this.describe(inner);
    return false;
  }

  private create(plan: Plan, out: Node | null): Node {
    const node = new Node(plan, plan.step.link, out);
    if (node.link >= Link.Gate) this.prepare(node);
    this.connect(node, out);
    if (node.link === Link.Join) for (const gate of [node.main, node.side]) this.connect(gate as Node, node);
    return node;
  }

  /** Gives a node the state that its link starts with. */
  private prepare(node: Node): void {
    const { plan } = node;
    switch (node.link) {
      case Link.Handle:
        node.state = new Sink();
        break;
      case Link.Fold:
        node.state = plan.y;
        node.position = +(plan.y !== ABSENT);
        break;
      case Link.Collect:
        node.state = [];
        node.position = 1;
        break;
      case Link.Fanout:
        node.state = new Fanout();
        break;
      case Link.Route:
      case Link.Split:
        node.state = new Route();
        break;
      case Link.Join:
        node.main = new Node(plan, Link.Gate, node);
        node.side = new Node(plan, Link.Gate, node);
        break;
    }
  }

  /** The node that takes the elements of an input. A second input gets a gate when it is first needed. */
  input(node: Node, input: number): Node | null {
    if (input === 1 && node.side === null) this.connect((node.side = new Node(node.plan, Link.Gate, null)), null);
    return node.input(input);
  }

  private connect(node: Node, out: Node | null): void {
    node.out = out;
    node.shape = node.copy = node.cursor = null;
    if (out !== null) {
      node.depth = node.plan.step.holds ? 0 : out.depth + 1;
      node.next = out.copy ?? out.push;
    }
    const make = linkOf(node.link);
    if (make !== null) node.push = make(node, node.plan.x as Callback, node.next, this);
  }
}

function notAPublisher(node: Node, value: unknown): never {
  throw new TypeError(`${node.plan.step.name}: the callback must return ${PUBLISHER}, ${butGot(value)}`);
}
