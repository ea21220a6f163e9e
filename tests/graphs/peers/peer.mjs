// Runs the cases of test_each_language.py, and prints a line for each.

import assert from "node:assert/strict";

import { Feed, Flux, Graph, Metrics, Mono, Retry } from "crossflux";

function diamond(name, keep) {
  const [graph, sums] = [new Graph(name), []];
  graph.source("orders", Flux.range(1, 5000));
  graph.stage("priced", (o) => o.map((n) => n * 2), { inputs: ["orders"] });
  graph.stage("scored", (o) => o.filter(keep), { inputs: ["orders"] });
  graph.stage("joined", (p, s) => p.zipWith(s, { combinator: (a, b) => a + b }), { inputs: ["priced", "scored"] });
  graph.sink("ledger", (sum) => sums.push(sum), { input: "joined" });
  return [graph, sums];
}

const failure = (run) => Promise.try(run).catch((error) => `${error.message} ${error.stack.split("\n").at(-1)}`);
const flaky = (...failures) => (n) => {
  if (failures[0] === n) throw new Error("flaky", { cause: failures.pop() });
  return n;
};
const numbers = (count) => new Graph().source("numbers", Flux.range(0, count));

const [shop, sums] = diamond("shop", () => true);
await shop.run();
console.log("diamond:", sums.reduce((a, b) => a + b), ...shop.stats().edges.map((edge) => edge.elements));
console.log("mermaid:", shop.toMermaid().replaceAll("\n", ";"));
console.log("stuck:", await failure(() => diamond("stuck", (n) => n < 3)[0].run()));
console.log("unread:", await failure(() => new Graph().source("a", Flux.empty()).run()));

let got = [];
await numbers(9)
  .route("thirds", (n) => ["none", "one", "two"][n % 3], { input: "numbers", branches: ["none", "one"], otherwise: "rest" })
  .stage("tens", (o) => o.map((n) => n * 10), { inputs: "none", workers: 3 })
  .merge("both", { inputs: ["tens", "one"] })
  .sink("kept", async (n) => got.push(await n), { input: "both" })
  .sink("left", () => {}, { input: "rest" })
  .run();
console.log("route:", ...got.sort((a, b) => a - b));

got = [];
const [stumble, write] = [flaky(1), flaky(3)];
await numbers(5)
  .stage("skips", (o) => o.map(stumble), { inputs: "numbers", restart: Retry.max(1) })
  .sink("retries", (n) => got.push(write(n)), { input: "skips", restart: Retry.max(1) })
  .run();
console.log("restart:", ...got);
console.log("failure:", await failure(() => numbers(5).sink("writer", flaky(3), { input: "numbers" }).run()));

got = [];
let link;
const two = { onSubscribe: (given) => (link = given).request(2), onNext: (n) => got.push(n) === 2 && link.cancel(), onError: console.log, onComplete: console.log };
await numbers(1e9).sink("two", two, { input: "numbers" }).run();
console.log("subscriber:", ...got);
await assert.rejects(numbers(9).sink("two", { ...two, onNext: flaky(1), onError() {} }, { input: "numbers" }).run().then(), /flaky/);
const promised = new Map([["all", async () => false]]);
await assert.rejects(numbers(9).route("late", promised, { input: "numbers" }).sink("out", () => {}, { input: "all" }).run().then(), /returned a promise/);

got = [];
const endless = numbers(1e9);
endless.sink("all", (n) => (got.push(n), n === 1000 && endless.stop()), { input: "numbers" });
await endless.sink("deaf", (n) => n === 0 && Mono.delay(10), { input: "numbers", buffer: 4, drop: true }).run();
const [kept, deaf] = endless.stats().edges;
console.log("stop:", +(got.every((n, at) => n === at) && kept.elements === got.length && deaf.elements + deaf.dropped === got.length));

await using given = Feed.open("in", process.argv[2]);
await using made = Feed.open("out", process.argv[2]);
await new Graph("relay").source("in", given).stage("same", (o) => o.filter(Boolean), { inputs: "in" }).sink("out", made, { input: "same" }).run();
const unsafe = new Graph().source("in", given).stage("sums", (o) => o.scan(Math.max), { inputs: "in" }).sink("out", made, { input: "sums" });
console.log("unsafe:", await failure(() => unsafe.check()));

const named = Flux.range(0, 10).scan(Math.max).zipWith(Flux.range(5, 20)).name("pairs").take(7).metrics();
console.log("describe:", named.describe().replaceAll("\n", ";"));
await named.count();
await using server = Metrics.serve();
assert.match(await (await fetch(`http://127.0.0.1:${server.port}/metrics`)).text(), /crossflux_stream_elements_total\{name="pairs"\} 7/);
assert.deepEqual(Metrics.snapshot().streams.map((stream) => stream.elements), [7]);
console.log("prometheus:", Metrics.prometheus().replaceAll("\n", ";"));
