/** Hands each element to the group of its key, or to every open window, or parks it there. */

import { SUBSCRIBER } from "./address.js";
import { Control, EmitResult, MailKind, Report } from "./codes.js";
import type { Inlet } from "./inlet.js";
import type { Kernel } from "./kernel.js";
import { Queue } from "./queue.js";
import { ABSENT } from "./plan.js";

function tell(kernel: Kernel, kind: MailKind, first: number, second: number): void {
  kernel.report(Report.Mail, SUBSCRIBER, kind, -1, first, second);
}

class Group {
  readonly parked = new Queue();
  /** Its reader's inlet, while that takes elements. */
  live: Inlet | null = null;

  constructor(
    readonly id: number,
    readonly key: unknown,
  ) {}

  /** Returns whether the kernel may go on. */
  give(value: unknown, kernel: Kernel): boolean {
    if (this.live === null) {
      this.parked.push(value);
      tell(kernel, MailKind.Park, this.id, 0);
      return true;
    }
    if (this.live.offer(value, kernel) === EmitResult.OK) return true;
    this.live = null;
    tell(kernel, MailKind.Stall, this.id, this.parked.length);
    return false;
  }
}

export class Route {
  private readonly groups = new Map<number, Group>();
  /** The groups that take elements, by key. A window's key is its id. */
  readonly open = new Map<unknown, Group>();
  private nextId = 0;
  /** An element that cuts, until the stage has said where it goes. */
  private held: unknown = ABSENT;

  private add(id: number, key: unknown): Group {
    const group = new Group(id, key);
    this.groups.set(id, group);
    this.open.set(key, group);
    return group;
  }

  startGroup(key: unknown, value: unknown, kernel: Kernel): false {
    tell(kernel, MailKind.Open, this.nextId, 0);
    this.add(this.nextId++, key).give(value, kernel);
    return false;
  }

  cut(value: unknown, kernel: Kernel): false {
    tell(kernel, MailKind.Cut, 0, 0);
    this.held = value;
    return false;
  }

  spread(value: unknown, kernel: Kernel): boolean {
    let go = true;
    for (const window of this.open.values()) go = window.give(value, kernel) && go;
    return go;
  }

  /** Returns what the stage is to be given, if anything. */
  control(control: Control, id: number, inlet: unknown, kernel: Kernel): unknown {
    const group = this.groups.get(id);
    if (control === Control.Open) {
      this.add(id, id);
    } else if (control === Control.Place) {
      if (id !== 0) this.spread(this.held, kernel);
      this.held = ABSENT;
    } else if (group === undefined) {
      return ABSENT;
    } else if (control === Control.TakeOldest) {
      return group.key;
    } else if (control === Control.Shed) {
      return group.parked.shed(0);
    } else if (control === Control.Serve) {
      group.live = inlet as Inlet;
      while (group.parked.length > 0 && group.give(group.parked.shift(), kernel));
    } else {
      if (this.open.get(group.key) === group) this.open.delete(group.key);
      if (control === Control.Detach) this.groups.delete(id);
    }
    return ABSENT;
  }
}
