/**
 * How elements enter a subscription from outside.
 *
 * While the subscription rests and is armed here, an element goes straight through it. Otherwise it is queued, and the
 * one that finds the queue empty rings a bell, which is mail.
 */

import { Address } from "./address.js";
import { EmitResult, MailKind, Setting } from "./codes.js";
import type { Driver } from "./driver.js";
import { MOST_NESTED } from "./errands.js";
import type { Kernel } from "./kernel.js";
import type { Node } from "./node.js";
import { Queue } from "./queue.js";
import { ABSENT } from "./plan.js";

/** What `offer` returns for an element that it took, when it is not ready for another. */
export const STALLED = "stalled";

const RESULTS = Object.values(EmitResult);

export class Inlet extends Address {
  queue = new Queue();
  rung = false;
  refusal: EmitResult = EmitResult.OK;
  readers = 0;
  /** How many have gone past since it was armed, and how many may, which is 0 unless it is. */
  pushed = 0;
  most = 0;
  /** What its producer uses, if that is the user's. */
  emitter: unknown = null;
  private limit = Infinity;
  private granted = 0;
  /** How many elements it has taken and not dropped. */
  private accepted = 0;

  constructor(
    driver: Driver,
    readonly node: Node,
  ) {
    super(driver, 0);
  }

  /** Hands an element over, for a link of `from` or, with null, for a user. */
  offer(value: unknown, from: Kernel | null): EmitResult | typeof STALLED {
    if (this.refusal !== EmitResult.OK) return this.refusal;
    const { driver } = this;
    const depth = from === null ? 0 : from.depth + 1;
    if (this.most > 0 && !driver.running && depth <= MOST_NESTED) {
      this.accepted++;
      return driver.pushPastInlet(this, value, depth, from !== null) ? EmitResult.OK : STALLED;
    }
    const room = this.limit - this.queue.length;
    if (room <= 0) return EmitResult.FAIL_OVERFLOW;
    this.queue.push(value);
    this.accepted++;
    if (!this.rung) {
      this.rung = true;
      if (from !== null && depth > MOST_NESTED) this.leave(MailKind.Bell, ABSENT, 0, 0, from.needErrands());
      else if (driver.leave(this.token, MailKind.Bell, ABSENT, 0, 0)) driver.run(depth)?.finish(depth);
    }
    return room > 1 ? EmitResult.OK : STALLED;
  }

  /** Sends its end, after `last` unless that is absent. */
  end(kind: MailKind, last: unknown, error: unknown): EmitResult {
    if (this.isOver()) return this.refusal;
    this.refusal = EmitResult.FAIL_TERMINATED;
    if (last !== ABSENT) this.queue.push(last);
    this.post(kind, error);
    return EmitResult.OK;
  }

  isOver(): boolean {
    return this.refusal === EmitResult.FAIL_TERMINATED || this.refusal === EmitResult.FAIL_CANCELLED;
  }

  /** How many more elements have been requested than emitted. */
  requested(): number {
    return this.refusal === EmitResult.OK ? Math.max(0, this.granted - this.accepted) : 0;
  }

  set(setting: Setting, value: number): void {
    if (setting === Setting.Limit) this.limit = value;
    else if (setting === Setting.Granted) this.granted = value > Number.MAX_SAFE_INTEGER ? Infinity : value;
    else if (setting === Setting.Readers) this.readers = value;
    else {
      if (!this.isOver()) this.refusal = RESULTS[value];
      // A producer may keep a cancelled inlet, but not what is in it.
      if (RESULTS[value] === EmitResult.FAIL_CANCELLED) this.queue = new Queue();
    }
  }

  /** Takes the oldest element, if there are more than `keep`. */
  shed(keep: number): unknown {
    this.accepted -= +(this.queue.length > keep);
    return this.queue.shed(keep);
  }

  /** Drops the oldest elements beyond `keep`, and returns whether it is empty. The next element rings. */
  trim(keep: number): boolean {
    this.accepted -= this.queue.trim(keep);
    this.rung = false;
    return this.queue.length === 0;
  }
}
