// What the tests share.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

const entry = createRequire(import.meta.url).resolve("crossflux");
export const prelude = `const { Flux, Mono, Reactor, Schedulers, Sinks } = require(${JSON.stringify(entry)});`;

export function run(script, ...flags) {
  return spawnSync(process.execPath, [...flags, "-e", prelude + script], { encoding: "utf8", timeout: 60_000 });
}

/** Lets streams do what is ready. On a busy machine, that takes them more than one turn. */
export async function settle() {
  for (let turn = 0; turn < 50; turn++) await new Promise(setImmediate);
}
