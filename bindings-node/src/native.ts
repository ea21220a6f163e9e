/** The addon. Its sources in native/ document each function. */

type Fire = (handle: number, token: number) => void;

export interface Timers {
  readonly handle: number;
  now(): number;
  timeLeft(): number;
  process(nanoseconds: number, fire: Fire): number;
}

export interface MadeScheduler {
  readonly id: number;
  dispose(): void;
}

export interface Agenda {
  readonly handle: number;
  scheduler(): MadeScheduler;
  setTime(nanoseconds: number): void;
  defer(key: number): void;
  schedule(key: number, nanoseconds: number, repeats: boolean): void;
  cancel(key: number): void;
  timeLeft(): number;
  fileno(): number;
  acquire(): void;
  release(): void;
  stop(): void;
  takeStop(): boolean;
  process(fire: Fire, run: (key: number, last: boolean) => void): void;
}

export interface Script {
  readonly recent: number;
  readonly limit: number;
  next(head: number, waiting: number, elements: number, passed: boolean, nested: boolean): [move: number, number: number];
  report(signals: string[], threw?: [step: number, thrown: string]): string;
}

export interface Ledger {
  refusal(deed: number): string;
  note(deed: number, id: number, amount: number): [id: number, ordinary: boolean][];
  dispute(claim: number, number: number): string | null;
}

export interface Port {
  tap(id: number): number;
  take(): unknown[];
  call(name: string, ...given: unknown[]): unknown;
}

interface Addon {
  stepper(buffer: Float64Array): () => void;
  offspring(parent: number, inherits: boolean): [session: number, home: number];
  deliver(fire: Fire): void;
  message(handle: number): string;
  abandon(handle: number): void;
  batch(): number;
  act(key: number, deed: number, offset: number): number;
  undecodable(key: number, cause: string): string;
  Timers: new (isVirtual: boolean) => Timers;
  Scheduler: new (name: string) => MadeScheduler;
  Agenda: new (isToldTime: boolean) => Agenda;
  Script: new (steps: (readonly [number, number, string, string])[], demand: number, isVirtual: boolean, timeout?: number) => Script;
  Port: new (wake: () => void) => Port;
  Ledger: new (violations: number[]) => Ledger;
}

function load(): Addon {
  const addon = { exports: {} };
  try {
    process.dlopen(addon, `${__dirname}/crossflux.${process.platform}-${process.arch}.node`);
  } catch (cause) {
    throw new Error(
      `crossflux: cannot load the native library for ${process.platform}-${process.arch}. Install a package ` +
        "that was built for this platform, or build one in a checkout with `make packages`, which needs Rust.",
      { cause },
    );
  }
  return addon.exports as Addon;
}

export const native = load();
