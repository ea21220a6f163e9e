/** Objects that the engine knows by index. Indices are reused. */
export class Table<T> {
  private readonly items: (T | undefined)[] = [];
  private readonly free: number[] = [];

  add(item: T): number {
    const index = this.free.pop() ?? this.items.length;
    this.items[index] = item;
    return index;
  }

  get(index: number): T {
    return this.items[index] as T;
  }

  take(index: number): T {
    const item = this.get(index);
    this.items[index] = undefined;
    this.free.push(index);
    return item;
  }
}
