/** Carries out the engine's commands for one subscription. */

import { AsyncResource } from "node:async_hooks";

import { Keep, Link, MailKind, OperandKind, Order, Report, SignalType } from "./codes.js";
import { problem, reportUncaught, suppress } from "./errors.js";
import { currentHome, type Home, type Sleeper } from "./home.js";
import type { Kernel } from "./kernel.js";
import { native } from "./native.js";
import type { Node } from "./node.js";
import { ABSENT, type Callback, type Plan } from "./plan.js";
import type { Address } from "./publishers.js";
import { Table } from "./table.js";

const HEADER = 2;
const SIGNALS = Object.values(SignalType);

/** Shared by all subscriptions. A reply is read to its end before any user code runs. */
let words = new Float64Array(2048);

const abandoned = new FinalizationRegistry<number>((handle) => native.abandon(handle));

/** The subscriber's side of a subscription. */
export interface Outlet {
  greet(): void;
  complete(): void;
  fail(error: unknown): void;
  /** The subscription is over. */
  close(): void;
}

export class Driver implements Sleeper {
  private readonly home: Home = currentHome();
  private handle = ~this.home.handle;
  private readonly slots = new Table<unknown>();
  /** The gates that were set for the coming run. */
  private readonly gates: Node[] = [];
  private running = true;
  private over = false;
  /** The async context of the subscriber. It is captured when the subscription first has to wait. */
  private context: AsyncResource | null = null;
  private watched = false;

  constructor(
    private readonly kernel: Kernel,
    private readonly outlet: Outlet,
  ) {}

  wake(token: number): void {
    this.post(Report.Timer, token);
  }

  /** Adds a report from outside, which a running kernel stops for. */
  post(...report: number[]): void {
    if (this.over) return;
    this.kernel.report(...report);
    this.kernel.interrupted = true;
    this.resume();
  }

  resume(): void {
    if (this.running || this.over) return;
    this.running = true;
    (this.context as AsyncResource).runInAsyncScope(this.drive, this);
  }

  /** Steps until the subscription rests or is over. */
  drive(): void {
    for (;;) {
      this.exchange();
      const at = this.keepBooks();
      const order: Order = words[at];
      if (order === Order.Idle || order === Order.Done) {
        if (order === Order.Done) this.close();
        else this.rest(words[at + 1] !== 0);
        return this.home.schedule(words[1]);
      }
      this.obey(order, at + 1);
    }
  }

  private exchange(): void {
    const { kernel } = this;
    const reports = kernel.reports as number[];
    if (kernel.fault !== null) {
      const { node, error, element } = kernel.fault;
      kernel.fault = null;
      kernel.report(Report.Threw, node.id, this.slots.add(error), this.hold(element));
    }
    kernel.refill();
    const length = reports.length + 2;
    if (HEADER + length > words.length) words = new Float64Array(2 * length);
    words[0] = this.handle;
    words[1] = length;
    words[HEADER + length - 2] = Report.Demand;
    words[HEADER + length - 1] = kernel.credit + kernel.reserve;
    for (let index = reports.length - 1; index >= 0; index--) words[HEADER + index] = reports.pop() as number;
    kernel.interrupted = false;
    native.step(words);
    if (this.handle < 0) this.opened(words[0] | 0);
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
        default:
          return at;
      }
    }
  }

  /** Each case reads all its words before it calls user code, which may run other subscriptions. */
  private obey(order: Order, at: number): void {
    switch (order) {
      case Order.Run:
        return this.run(this.node(at), words[at + 1] | 0);
      case Order.Emit:
        this.node(at).next(this.operand(at, 1, true));
        return this.reportGates();
      case Order.Call:
        return this.call(at);
      case Order.Open: {
        const node = this.node(at);
        const out = words[at + 1] < 0 ? node.out : this.kernel.input(node, words[at + 1]);
        return this.kernel.describe(this.kernel.build(this.operand(at, 2, false) as Plan, out));
      }
      case Order.Close:
        return this.closeIterator(this.node(at));
      case Order.Post: {
        const kind: MailKind = words[at + 1] | 0;
        return (this.operand(at, 2, false) as Address)(kind, this.operand(at, 4, kind === MailKind.Next));
      }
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
        return this.outlet.greet();
      case Order.Complete:
        return this.outlet.complete();
      case Order.Fail:
        return this.outlet.fail(this.slots.get(words[at]));
    }
  }

  private run(node: Node, max: number): void {
    this.kernel.run(node, max);
    if (node.link === Link.Gate || node.link === Link.Join) this.kernel.report(Report.Drained, node.position);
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
    const parameters = [];
    for (let offset = 3; offset < 9 && words[at + offset] !== OperandKind.Absent; offset += 2) {
      parameters.push(this.operand(at, offset, false));
    }
    try {
      const result = callback(...parameters);
      if (keep === Keep.Verdict) this.kernel.report(Report.Returned, result ? 1 : 0);
      else if (keep !== Keep.Nothing) {
        this.kernel.report(Report.Returned, this.slots.add(keep === Keep.Plan ? this.kernel.planOf(node, result) : result));
      }
    } catch (error) {
      this.kernel.threw(node, error, ABSENT);
    }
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
        return this.address(value);
    }
  }

  private address(token: number): Address {
    return (kind, value) => {
      if (!this.over) this.post(Report.Mail, token, kind, this.hold(value));
    };
  }

  private rest(timed: boolean): void {
    this.running = false;
    this.context ??= new AsyncResource("Crossflux");
    if (timed || this.home.isVirtual) this.home.sleepers.set(this.handle, this);
    else this.home.sleepers.delete(this.handle);
    // Unless one of Node's timers keeps it alive, it may be collected without ever ending.
    if (!this.watched && !timed) {
      this.watched = true;
      abandoned.register(this, this.handle, this);
    }
  }

  private close(): void {
    this.over = true;
    this.outlet.close();
    if (this.context !== null || this.home.isVirtual) this.home.sleepers.delete(this.handle);
    if (this.watched) abandoned.unregister(this);
  }
}
