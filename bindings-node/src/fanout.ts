/** Hands each element to the inlets of a hub's live readers, and keeps the latest ones. */

import { HUB } from "./address.js";
import { Control, EmitResult, MailKind, Report } from "./codes.js";
import { MOST_NESTED } from "./errands.js";
import type { Inlet } from "./inlet.js";
import type { Kernel } from "./kernel.js";
import { Queue } from "./queue.js";

interface Reader {
  readonly id: number;
  readonly inlet: Inlet;
  live: boolean;
}

/** Returns whether the reader takes another. If not, the stage hears how many it has `left` to get. */
function offer(reader: Reader, value: unknown, left: number, kernel: Kernel): boolean {
  if (reader.inlet.offer(value, kernel) === EmitResult.OK) return true;
  kernel.report(Report.Mail, HUB, MailKind.Stall, -1, reader.id, left);
  return (reader.live = false);
}

export class Fanout {
  private readonly readers = new Map<number, Reader>();
  /** The readers in order, or null after a change. */
  private inOrder: Reader[] | null = null;
  private readonly history = new Queue();
  private keep = 0;
  /** If each element goes to one reader: the position of the latest to get one. */
  private deals = false;
  private turn = -1;

  push(value: unknown, kernel: Kernel): boolean {
    const readers = (this.inOrder ??= [...this.readers.values()].sort((one, other) => one.id - other.id));
    if (this.deals) {
      do this.turn = this.turn + 1 < readers.length ? this.turn + 1 : 0;
      while (!readers[this.turn].live);
      return offer(readers[this.turn], value, 0, kernel);
    }
    if (this.keep > 0) {
      this.history.push(value);
      this.history.trim(this.keep);
    }
    let go = true;
    for (const reader of readers) {
      if (reader.live && !offer(reader, value, 0, kernel)) go = false;
    }
    return go;
  }

  control(control: Control, number: number, offset: number, count: number, inlet: unknown, kernel: Kernel): void {
    if (control === Control.Deposit) kernel.depth = Math.max(kernel.depth, MOST_NESTED);
    if (control === Control.Serve || control === Control.Deposit) this.serve(number, offset, count, inlet as Inlet, kernel);
    else if (control === Control.Deal) this.deals = true;
    else if (control === Control.Trim) this.history.trim((this.keep = number));
    else if (this.readers.delete(number)) this.inOrder = null;
  }

  private serve(id: number, offset: number, count: number, inlet: Inlet, kernel: Kernel): void {
    let reader = this.readers.get(id);
    if (reader === undefined) {
      this.readers.set(id, (reader = { id, inlet, live: true }));
      this.inOrder = null;
    }
    reader.live = true;
    for (let sent = 0; sent < count && reader.live; sent++) offer(reader, this.history.at(offset + sent), count - sent - 1, kernel);
  }
}
