/** Objects that the engine knows by index. Indices are reused. */
export class Table<T> {
  /** A place that is free holds the index of the next such one. */
  private readonly items = new Array<T | number>(8);
  private used = 0;
  private free = -1;

  add(item: T): number {
    const index = this.free < 0 ? this.used++ : this.free;
    if (index === this.free) this.free = this.items[index] as number;
    this.items[index] = item;
    return index;
  }

  get(index: number): T {
    return this.items[index] as T;
  }

  take(index: number): T {
    const item = this.get(index);
    this.items[index] = this.free;
    this.free = index;
    return item;
  }
}
