/** The promises that one flatten link waits for. Those that settle in one round of microtasks ring once. */

import { Address, linkToken } from "./address.js";
import { isBreathDue } from "./breath.js";
import { Control, MailKind, Report } from "./codes.js";
import type { Driver } from "./driver.js";
import type { Kernel } from "./kernel.js";
import type { Push } from "./links.js";
import type { Node } from "./node.js";
import { Queue } from "./queue.js";
import { ABSENT } from "./plan.js";

const SETTLED = Promise.resolve();

export class Pending {
  /** How many have been launched and not yet reported as drained, and how many the engine has yet to hear of. */
  awaited = 0;
  private unreported = 0;
  private readonly values = new Queue();
  private readonly errors = new Queue();
  /** How many gave nothing, or were cancelled. */
  private empty = 0;
  private rung = false;
  private cancelled = false;
  private readonly address: Address;

  constructor(
    private readonly node: Node,
    private readonly kernel: Kernel,
  ) {
    this.address = new Address(kernel.driver as Driver, linkToken(node.id));
  }

  launch(promise: PromiseLike<unknown>): void {
    Promise.resolve(promise).then(this.give, this.fail);
    this.awaited++;
    if (this.unreported++ === 0) (this.kernel.launchers ??= []).push(this);
  }

  report(): void {
    this.kernel.report(Report.Launched, this.node.id, this.unreported);
    this.unreported = 0;
  }

  /** Pushes up to `max` values, and then throws one error. It leaves the number of outcomes taken in `position`. */
  drain(max: number, next: Push): boolean {
    const { node, kernel, values, errors } = this;
    let taken = 0;
    let go = true;
    for (; go && taken < max && values.length > 0; taken++) go = next(values.shift()) && !kernel.interrupted;
    if (go && errors.length > 0) {
      go = kernel.threw(node, errors.shift(), ABSENT);
      taken++;
    }
    if (errors.length > 0) kernel.report(Report.Mail, this.address.token, MailKind.Bell, -1, 0, 0);
    this.awaited -= node.position = taken + this.empty;
    this.empty = 0;
    node.ended = values.length === 0;
    return go;
  }

  /** Gives up a value, or else stops waiting. A promise cannot be cancelled, so its outcome is ignored. */
  control(control: Control): unknown {
    if (control === Control.Shed) return this.values.shed(0);
    this.cancelled = true;
    this.empty = this.awaited - this.values.length - this.errors.length;
    return ABSENT;
  }

  private readonly give = (value: unknown): void => {
    if (this.cancelled) return;
    if (value === undefined || value === null) this.empty++;
    else this.values.push(value);
    this.ringSoon();
  };

  private readonly fail = (error: unknown): void => {
    if (this.cancelled) return;
    this.errors.push(error);
    this.ringSoon();
  };

  private ringSoon(): void {
    const isDue = isBreathDue();
    if (this.rung) return;
    this.rung = true;
    if (isDue) setImmediate(this.ring);
    else void SETTLED.then(this.ring);
  }

  private readonly ring = (): void => {
    this.rung = false;
    this.address.post(MailKind.Bell, ABSENT);
  };
}
