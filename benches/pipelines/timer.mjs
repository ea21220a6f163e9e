// Node's side of run_pipelines.py: node timer.mjs PASSES MILLISECONDS.
import assert from "node:assert";
import { readFileSync } from "node:fs";

import { Flux, Mono } from "crossflux";
import * as rx from "rxjs";

const [passes, milliseconds] = process.argv.slice(2).map(Number);
const DIGITS = Array.from({ length: 1000 }, (_, number) => (number * 7) % 10);
const NAMES = {
  Flux,
  Mono,
  rx,
  digits: () => DIGITS,
  digest: (value) => (typeof value === "object" ? 1 : value % 10),
  record: (_label, _number, value) => value,
  last: (_, value) => value,
};

let count, sum, isOver;
const take = (value) => void (count++, (sum += value));
const end = () => void (isOver = true);

function run(build) {
  [count, sum, isOver] = [0, 0, false];
  build().subscribe(take, assert.fail, end);
  assert(isOver, "it did not complete");
}

function nanoseconds(build) {
  const start = performance.now();
  let runs = 0;
  do for (let repeat = 0; repeat < 4; repeat++, runs++) run(build);
  while (performance.now() - start < milliseconds);
  return ((performance.now() - start) * 1e6) / runs;
}

const all = readFileSync(0, "utf8").split("\n").map((line) => new Function(...Object.keys(NAMES), `return () => ${line}`)(...Object.values(NAMES)));
// The first half of the passes warms up.
const times = Array.from({ length: passes }, () => all.map(nanoseconds)).slice(passes >> 1);
for (const [at, build] of all.entries()) {
  run(build);
  console.log(`${times.map((pass) => pass[at]).sort((one, other) => one - other)[times.length >> 1]} ${count} ${sum}`);
}
