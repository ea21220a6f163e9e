import { ABSENT } from "./plan.js";

/** One that has grown past this gives its memory back when it is empty. */
const KEPT_CAPACITY = 1024;
/** What a queue has before its first item. Nothing is ever put in it. */
const NO_ROOM: undefined[] = [undefined].slice(1);

/** A first-in, first-out list, in a ring whose size is a power of two. */
export class Queue<T = unknown> {
  length = 0;
  private items: (T | undefined)[] = NO_ROOM;
  private head = 0;

  push(value: T): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.place(this.length++)] = value;
  }

  at(position: number): T {
    return this.items[this.place(position)] as T;
  }

  /** Takes the oldest item, which must be there. */
  shift(): T {
    const place = this.head;
    this.head = this.place(1);
    return this.take(place);
  }

  /** Takes the newest item, which must be there. */
  pop(): T {
    return this.take(this.place(this.length - 1));
  }

  /** Drops the oldest items beyond `keep`, and returns how many those were. */
  trim(keep: number): number {
    const excess = Math.max(0, this.length - keep);
    for (let count = 0; count < excess; count++) this.shift();
    return excess;
  }

  /** Takes the oldest item, if there are more than `keep`. */
  shed(keep: number): unknown {
    return this.length > keep ? this.shift() : ABSENT;
  }

  private place(position: number): number {
    return (this.head + position) & (this.items.length - 1);
  }

  private take(place: number): T {
    const value = this.items[place] as T;
    this.items[place] = undefined;
    if (--this.length === 0 && this.items.length > KEPT_CAPACITY) [this.items, this.head] = [NO_ROOM, 0];
    return value;
  }

  private grow(): void {
    const larger = new Array<T | undefined>(Math.max(4, 2 * this.length));
    for (let position = 0; position < this.length; position++) larger[position] = this.at(position);
    this.items = larger;
    this.head = 0;
  }
}
