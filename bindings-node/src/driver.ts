/** Carries out the engine's commands for one subscription. */

import { AsyncResource } from "node:async_hooks";

import { Address, SUBSCRIBER } from "./address.js";
import { Control, Keep, Link, MailKind, OperandKind, Order, Report, SignalType, steps } from "./codes.js";
import { tunedCursor } from "./copies.js";
import type { Errands } from "./errands.js";
import { problem, reportUncaught, suppress } from "./errors.js";
import type { Fanout } from "./fanout.js";
import { employers, type Home, homeOf, nodeHome, onJob, type Sleeper } from "./home.js";
import { Inlet } from "./inlet.js";
import { apart, Kernel } from "./kernel.js";
import { native } from "./native.js";
import type { Node } from "./node.js";
import type { Pending } from "./pending.js";
import { ABSENT, type Callback, Plan } from "./plan.js";
import type { Reports } from "./reports.js";
import type { Route } from "./route.js";
import { Table } from "./table.js";

const HEADER = 3;
const SIGNALS = Object.values(SignalType);

/** Shared by all subscriptions. A reply is read to its end before any user code runs. */
let words = new Float64Array(2048);
let step = native.stepper(words);

function makeRoomFor(length: number): void {
  step = native.stepper((words = new Float64Array(HEADER + 2 * length)));
}

const abandoned = new FinalizationRegistry<number>((handle) => {
  employers.delete(handle);
  native.abandon(handle);
});

/** The subscriber's side of a subscription. */
export interface Outlet {
  greet(): void;
  complete(): void;
  fail(error: unknown): void;
  /** The subscription is over. */
  close(): void;
}

export class Driver implements Sleeper {
  /** It is running, or has been taken to be run. */
  running = true;
  /** The inlets that producers may push past while it rests, and the one that was used last. */
  private readonly armed: Inlet[] = [];
  private latest: Inlet | null = null;
  private handle: number;
  private readonly slots = new Table<unknown>();
  /** The gates that were set for the coming run. */
  private readonly gates: Node[] = [];
  /** The steps to apply to the plan of the next subscription that it starts. */
  private lent: Plan[] | null = null;
  private over = false;
  /** The async context of the subscriber. It is captured when the subscription first has to wait. */
  private context: AsyncResource | null = null;
  private watched = false;
  private employs = false;

  constructor(
    private readonly kernel: Kernel,
    /** Null if it feeds another subscription. */
    private readonly outlet: Outlet | null,
    private readonly home: Home,
    private readonly hasContext: boolean,
  ) {
    this.handle = ~home.handle;
    kernel.driver = this;
  }

  /** Runs it for the first time, in its subscriber's context. */
  start(): void {
    this.drive()?.finish(0);
  }

  wake(token: number): void {
    this.post(Report.Timer, token);
  }

  /** Adds a report from outside, and runs it if it was resting. */
  post(report: Report, field: number): void {
    if (this.over) return;
    this.kernel.interrupt(report, field);
    this.resume();
  }

  /** Leaves mail, and returns whether it was resting: the caller must run it then. */
  leave(token: number, kind: MailKind, value: unknown, first: number, second: number): boolean {
    if (this.over) return false;
    if (kind === MailKind.Request) {
      this.kernel.addDemand(first);
    } else {
      this.kernel.report(Report.Mail, token, kind, this.hold(value), first, second);
      this.kernel.interrupted = true;
    }
    return this.take();
  }

  resume(): void {
    if (this.take()) this.run(0)?.finish(0);
  }

  private take(): boolean {
    return !this.running && !this.over && (this.running = true);
  }

  /** Runs it, once it has been taken. Returns what is left to be done. */
  run(depth: number): Errands | null {
    this.kernel.depth = depth;
    return this.context === null ? this.drive() : this.context.runInAsyncScope(this.drive, this);
  }

  /** Pushes an element through while it rests. Returns whether it takes another; if not, this `rings` the inlet's bell. */
  pushPastInlet(inlet: Inlet, value: unknown, depth: number, rings: boolean): boolean {
    const { kernel, context } = this;
    const { next } = inlet.node;
    this.running = true;
    this.latest = inlet;
    kernel.depth = depth;
    const go = context === null ? next(value) : context.runInAsyncScope(next, undefined, value);
    if (++inlet.pushed < inlet.most && go && !kernel.interrupted && kernel.errands === null) {
      this.running = false;
      return true;
    }
    if (!go && rings) kernel.report(Report.Mail, inlet.token, MailKind.Bell, -1, 0, 0);
    this.run(depth)?.finish(depth);
    return go;
  }

  /** Steps until the subscription rests or is over. */
  private drive(): Errands | null {
    this.disarm();
    for (;;) {
      this.exchange();
      const at = this.keepBooks();
      const order: Order = words[at];
      if (order === Order.Idle || order === Order.Done) return this.stop(order, words[at + 1] !== 0);
      this.obey(order, at + 1);
    }
  }

  private stop(order: Order, timed: boolean): Errands | null {
    const { errands } = this.kernel;
    const deadline = words[1];
    const jobs = words[2];
    this.kernel.errands = null;
    if (order === Order.Done) this.close();
    else this.rest(timed);
    this.home.schedule(deadline);
    if (jobs > 0) this.dispatched();
    return errands;
  }

  /** Its jobs may be on another loop than its own, or have been rejected. */
  private dispatched(): void {
    if (!this.employs && !this.over) employers.set(this.handle, new WeakRef(this));
    this.employs = true;
    for (const rouse of onJob) rouse();
    native.deliver(this.home.fire);
  }

  private disarm(): void {
    const { armed, latest } = this;
    if (latest !== null) armed.push(latest);
    for (let position = 0; position < armed.length; position++) {
      const inlet = armed[position];
      inlet.most = 0;
      if (inlet.pushed === 0 || (inlet === latest && position < armed.length - 1)) continue;
      this.kernel.report(Report.Passed, inlet.node.id, (inlet.node.position = inlet.pushed));
    }
    while (armed.length > 0) armed.pop();
    this.latest = null;
    this.reportGates();
  }

  private exchange(): void {
    const { kernel } = this;
    if (kernel.fault !== null) {
      const { node, error, element } = kernel.fault;
      kernel.fault = null;
      kernel.report(Report.Threw, node.id, this.hold(error), this.hold(element));
    }
    while (kernel.launchers?.length) kernel.launchers.pop()?.report();
    kernel.refill();
    kernel.report(Report.Demand, kernel.credit + kernel.reserve);
    const reports = kernel.reports as Reports;
    if (HEADER + reports.length > words.length) makeRoomFor(reports.length);
    words[0] = this.handle;
    words[1] = reports.length;
    reports.moveTo(words, HEADER);
    kernel.reports = null;
    kernel.interrupted = false;
    step();
    if (this.handle < 0) this.opened(words[0] | 0);
    if (words[HEADER] === Order.Room) {
      makeRoomFor(words[HEADER + 1]);
      words[0] = this.handle;
      step();
    }
  }

  private opened(handle: number): void {
    this.handle = handle;
    // A callback may move a virtual clock on, and so fire a timer before the subscription first rests.
    if (this.home.isVirtual) this.home.sleepers.set(handle, this);
  }

  /** Carries out the bookkeeping at the start of a reply, and returns where its last command starts. */
  private keepBooks(): number {
    for (let at = HEADER; ; ) {
      switch (words[at] as Order) {
        case Order.Gate: {
          const gate = this.kernel.input(this.node(at + 1), words[at + 2]) as Node;
          gate.mode = words[at + 3] | 0;
          gate.count = words[at + 4] | 0;
          this.gates.push(gate);
          at += 5;
          break;
        }
        case Order.Batch:
          this.kernel.batch = words[at + 1] | 0;
          at += 2;
          break;
        case Order.Free:
          this.kernel.nodes?.take(words[at + 1] | 0);
          at += 2;
          break;
        case Order.Release:
          this.slots.take(words[at + 1] | 0);
          at += 2;
          break;
        case Order.Lend:
          (this.lent ??= []).push(this.node(at + 1).plan);
          at += 2;
          break;
        case Order.Set:
          this.inlet(this.node(at + 1)).set(words[at + 2], words[at + 3]);
          at += 4;
          break;
        case Order.Arm:
          this.arm(this.node(at + 1), words[at + 2] | 0);
          at += 4;
          break;
        default:
          return at;
      }
    }
  }

  /** Each case reads all its words before it calls user code, which may run other subscriptions. */
  private obey(order: Order, at: number): void {
    switch (order) {
      case Order.Run:
        return this.runLink(this.node(at), words[at + 1] | 0);
      case Order.Emit:
        this.node(at).next(this.operand(at, 1, true));
        return this.reportGates();
      case Order.Call:
        return this.call(at);
      case Order.Open: {
        const node = this.node(at);
        const out = words[at + 1] < 0 ? node.out : this.kernel.input(node, words[at + 1]);
        const plan = this.operand(at, 2, false) as Plan;
        return this.kernel.describe(this.kernel.build(node.plan.step === steps.relay ? plan : apart(plan, 0), out));
      }
      case Order.Close:
        return this.closeIterator(this.node(at));
      case Order.Post: {
        const kind: MailKind = words[at + 1] | 0;
        const value = this.operand(at, 6, kind === MailKind.Next);
        return (this.operand(at, 4, false) as Address).leave(kind, value, words[at + 2], words[at + 3], this.kernel.needErrands());
      }
      case Order.CallOutside:
        return this.callOutside(at);
      case Order.Control: {
        const result = this.control(this.node(at), words[at + 1], at);
        return result === ABSENT ? undefined : this.kernel.report(Report.Returned, this.slots.add(result));
      }
      case Order.Spawn:
        return this.spawn(this.operand(at, 2, false) as Plan, this.operand(at, 4, false), words[at + 1] !== 0);
      case Order.RunOthers:
        return this.kernel.errands?.runIslandsAbove(this.kernel.depth);
      case Order.Throw:
        this.kernel.threw(this.node(at), this.node(at).plan.object(words[at + 1]), ABSENT);
        return;
      case Order.Raise:
        this.kernel.threw(this.node(at), problem(words[at + 1], native.message(this.handle)), ABSENT);
        return;
      case Order.Suppress:
        return suppress(this.slots.get(words[at]), this.slots.get(words[at + 1]));
      case Order.Report:
        return reportUncaught(this.slots.take(words[at]));
      case Order.Subscribe:
        return this.outlet?.greet();
      case Order.Complete:
        return this.outlet?.complete();
      case Order.Fail:
        return this.outlet?.fail(this.slots.get(words[at]));
    }
  }

  private runLink(node: Node, max: number): void {
    this.kernel.run(node, max);
    const hasQueue = node.link === Link.Gate || node.link === Link.Join || node.link === Link.Inlet || node.link === Link.Flatten;
    if (hasQueue) this.kernel.report(Report.Drained, node.position);
    if (node.ended) this.kernel.end(node);
    this.reportGates();
  }

  private reportGates(): void {
    const { gates } = this;
    for (const gate of gates) this.kernel.report(Report.Count, gate.count);
    while (gates.length > 0) gates.pop();
  }

  private call(at: number): void {
    const node = this.node(at);
    const callback = node.plan.object(words[at + 1]) as Callback;
    const keep: Keep = words[at + 2];
    const first = this.operand(at, 3, false);
    const second = this.operand(at, 5, false);
    const third = this.operand(at, 7, false);
    try {
      const result =
        first === ABSENT ? callback() : second === ABSENT ? callback(first) : third === ABSENT ? callback(first, second) : callback(first, second, third);
      if (keep === Keep.Verdict) this.kernel.report(Report.Returned, result ? 1 : 0);
      else if (keep !== Keep.Nothing) {
        this.kernel.report(Report.Returned, this.slots.add(keep === Keep.Plan ? this.kernel.planOf(node, result) : result));
      }
    } catch (error) {
      this.kernel.threw(node, error, ABSENT);
    }
  }

  private callOutside(at: number): void {
    const callback = this.node(at).plan.object(words[at + 1]) as Callback;
    const parameters = [this.operand(at, 3, false), this.operand(at, 5, false)].filter((value) => value !== ABSENT);
    const caller = new Address(this, words[at + 2]);
    this.kernel.needErrands().calls.push((errands) => {
      let thrown: unknown = ABSENT;
      try {
        if (this.context === null) callback(...parameters);
        else this.context.runInAsyncScope(callback, undefined, ...parameters);
      } catch (error) {
        thrown = error;
      }
      caller.leave(MailKind.Return, thrown, 0, 0, errands);
    });
  }

  /** Returns what the stage is to be given, if anything. */
  private control(node: Node, control: Control, at: number): unknown {
    const number = words[at + 2];
    switch (node.link) {
      case Link.Fanout:
        (node.state as Fanout).control(control, number, words[at + 3], words[at + 4], this.operand(at, 5, false), this.kernel);
        return ABSENT;
      case Link.Route:
      case Link.Split:
        return (node.state as Route).control(control, number, this.operand(at, 5, false), this.kernel);
      case Link.Inlet:
        if (control === Control.Shed) return this.inlet(node).shed(words[at + 3]);
        if (this.inlet(node).trim(number)) this.kernel.end(node);
        return ABSENT;
      case Link.Flatten:
        return (node.state as Pending).control(control);
      case Link.Collect:
        return (node.state as unknown[]).length > 0 ? (node.state as unknown[]).pop() : ABSENT;
    }
    if (control === Control.Trim) return (node.queue().trim(number), ABSENT);
    const queue = (this.kernel.input(node, number) as Node).queue();
    return control === Control.TakeNewest ? queue.pop() : queue.shed(words[at + 3]);
  }

  private spawn(plan: Plan, inlet: unknown, inherits: boolean): void {
    for (const { step, a, b, x, y, z } of this.lent?.splice(0) ?? []) plan = new Plan(step, plan, a, b, x, y, z);
    const kernel = new Kernel();
    const [session, home] = native.offspring(this.handle, inherits);
    const child = new Driver(kernel, null, homeOf(home), true);
    child.context = new AsyncResource("Crossflux");
    if (inherits) kernel.pinned = this.kernel.pinned;
    if (home >= 0) child.opened(session);
    kernel.describe(kernel.build(new Plan(steps.outlet, plan, -1, -1, inlet, ABSENT, ABSENT), null));
    this.kernel.needErrands().islands.push(child);
    this.kernel.report(Report.Returned, this.slots.add(new Address(child, SUBSCRIBER)));
  }

  private arm(node: Node, most: number): void {
    const inlet = this.inlet(node);
    inlet.pushed = 0;
    inlet.most = most;
    this.armed.push(inlet);
    if (node.cursor === null) tunedCursor(node, most, this.kernel);
  }

  private inlet(node: Node): Inlet {
    return (node.state ??= new Inlet(this, node)) as Inlet;
  }

  private closeIterator(node: Node): void {
    try {
      (node.state as Iterator<unknown> | undefined)?.return?.();
    } catch (error) {
      reportUncaught(error);
    }
  }

  private node(at: number): Node {
    return (this.kernel.nodes as Table<Node>).get(words[at] | 0);
  }

  private hold(value: unknown): number {
    return value === ABSENT ? -1 : this.slots.add(value);
  }

  /** The operand at `offset` in the command whose first field, a node, is at `at`. */
  private operand(at: number, offset: number, take: boolean): unknown {
    const value = words[at + offset + 1];
    switch (words[at + offset] as OperandKind) {
      case OperandKind.Absent:
        return ABSENT;
      case OperandKind.Null:
        return null;
      case OperandKind.Slot:
        return take ? this.slots.take(value | 0) : this.slots.get(value | 0);
      case OperandKind.Argument:
        return this.node(at).plan.object(value);
      case OperandKind.Number:
        return value;
      case OperandKind.Signal:
        return SIGNALS[value];
      case OperandKind.Address:
        return this.address(this.node(at), value);
    }
  }

  private address(node: Node, token: number): Address {
    return node.link === Link.Inlet ? Object.assign(this.inlet(node), { token }) : new Address(this, token);
  }

  private rest(timed: boolean): void {
    this.running = false;
    if (this.hasContext) this.context ??= new AsyncResource("Crossflux");
    if (timed || this.home.isVirtual) this.home.sleepers.set(this.handle, this);
    else this.home.sleepers.delete(this.handle);
    // Unless one of Node's timers keeps it alive, it may be collected without ever ending.
    if (!this.watched && (!timed || this.home !== nodeHome)) {
      this.watched = true;
      abandoned.register(this, this.handle, this);
    }
  }

  private close(): void {
    this.over = true;
    this.outlet?.close();
    if (this.context !== null || this.home.isVirtual) this.home.sleepers.delete(this.handle);
    if (this.employs) employers.delete(this.handle);
    if (this.watched) abandoned.unregister(this);
  }
}
