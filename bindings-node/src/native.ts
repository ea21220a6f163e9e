/** The addon. native/lib.rs documents each function. */

export interface Timers {
  readonly handle: number;
  now(): number;
  process(nanoseconds: number, fire: (handle: number, token: number) => void): number;
}

interface Addon {
  step(buffer: Float64Array): void;
  message(handle: number): string;
  abandon(handle: number): void;
  batch(): number;
  Timers: new (isVirtual: boolean) => Timers;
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
