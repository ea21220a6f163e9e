// Node's side of run_probes.py. Each row loads its library for itself, so that starting can be timed.
import assert from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const [row, library, size] = [process.argv[2], process.argv[3], Number(process.argv[4])];
const threads = () => readdirSync("/proc/self/task").length;

const COUNTS = {
  crossflux: ({ Flux, Mono }) => Flux.range(0, size).map((n) => n + 1).flatMap((n) => Mono.just(n)).take(size).count(),
  rxjs: (rx) => rx.lastValueFrom(rx.range(size).pipe(rx.map((n) => n + 1), rx.mergeMap((n) => rx.of(n)), rx.take(size), rx.count())),
  most: (most) => most.from(Array(size).keys()).map((n) => n + 1).chain(most.of).take(size).reduce((count) => count + 1, 0),
};

/** What is live in the heap, and all that is resident outside it. */
function used() {
  globalThis.gc();
  const { rss, heapUsed } = process.memoryUsage();
  return rss - require("node:v8").getHeapStatistics().total_physical_size + heapUsed;
}

const ROWS = {
  import() {
    const [before, start] = [threads(), performance.now()];
    require(library);
    const milliseconds = performance.now() - start;
    assert.equal(threads(), before, "importing started a thread");
    return milliseconds;
  },
  async cold() {
    const start = performance.now();
    const count = await COUNTS[library](require(library));
    const milliseconds = performance.now() - start;
    assert.equal(count, size);
    return milliseconds;
  },
  idle() {
    const { Flux, Mono, Sinks } = require("crossflux");
    const sink = Sinks.many().multicast().onBackpressureBuffer();
    const stream = { "idle-never": Flux.never(), "idle-timer": Mono.delay(3600_000), "idle-sink": sink.asFlux() }[row].map(Math.abs);
    const before = used();
    const subscriptions = Array.from({ length: size }, () => stream.subscribe(Math.abs));
    const bytes = (used() - before) / size;
    for (const subscription of subscriptions) subscription.dispose();
    return bytes;
  },
  async peak() {
    const { Flux, Mono } = require("crossflux");
    const pairs = Flux.range(0, size).flatMap((n) => Mono.just(n)).zipWith(Flux.range(0, size), Math.min).buffer(10);
    const groups = pairs.groupBy((batch) => (batch[0] / 10) % 100);
    assert.equal(await groups.flatMap((group) => group.count()).reduce((a, b) => a + b), size / 10);
    return /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1] * 1024;
  },
};

console.log(`${await ROWS[row.split("-")[0]]()}`);
