/** What a context can be made of: a plain object, a `Map`, another context, or pairs. */
export type Entries = Readonly<Record<string, unknown>> | Iterable<readonly [unknown, unknown]>;

/** An immutable map that travels from a subscriber upstream. `contextWrite` adds to it, and `deferContextual` reads it. */
export class Context implements Iterable<[unknown, unknown]> {
  static readonly #EMPTY = new Context(new Map());
  readonly #entries: Map<unknown, unknown>;

  private constructor(entries: Map<unknown, unknown>) {
    this.#entries = entries;
  }

  /** A context with no entry. */
  static empty(): Context {
    return Context.#EMPTY;
  }

  /** A context with these entries. */
  static of(entries: Entries): Context {
    return Context.#EMPTY.putAll(entries);
  }

  /** How many entries it has. */
  get size(): number {
    return this.#entries.size;
  }

  /** The value of a key, if it has one. */
  get(key: unknown): unknown {
    return this.#entries.get(key);
  }

  /** Whether it has a key. */
  has(key: unknown): boolean {
    return this.#entries.has(key);
  }

  /** A context that also has this entry. */
  put(key: unknown, value: unknown): Context {
    return this.putAll([[key, value]]);
  }

  /** A context that also has these entries. */
  putAll(entries: Entries): Context {
    return new Context(new Map([...this.#entries, ...(Symbol.iterator in entries ? entries : Object.entries(entries))]));
  }

  /** A context without this key. */
  delete(key: unknown): Context {
    const entries = new Map(this.#entries);
    entries.delete(key);
    return new Context(entries);
  }

  [Symbol.iterator](): Iterator<[unknown, unknown]> {
    return this.#entries.entries();
  }
}
