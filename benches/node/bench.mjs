// Times one cell: node bench.mjs ROW ELEMENTS SIZE PROCESS MILLISECONDS. Prints `library ns-per-element` lines.
import { Readable, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";

import { Flux, Mono, Sinks } from "crossflux";
import most from "most";
import * as rx from "rxjs";

const [row, elements, sizeText, processKind, budgetText] = process.argv.slice(2);
const size = Number(sizeText);

let total = 0;
let endings = 0;
const { make, first, keep, second, consume } = {
  numbers: {
    make: (index) => index & 0xffff,
    first: (x) => x + 1,
    keep: (x) => (x & 1) === 0,
    second: (x) => x * 3,
    consume: (x) => void (total = (total + x) | 0),
  },
  objects: {
    make: (index) => ({ id: index, name: "user" + "x".repeat(index % 7) }),
    first: (user) => user.name,
    keep: (name) => (name.length & 1) === 0,
    second: (name) => name.length,
    consume: (x) => void (total = (total + x) | 0),
  },
}[elements];
const data = Array.from({ length: size }, (_, index) => make(index));
const ended = () => void endings++;

class Paced {
  constructor(step) {
    this.step = this.left = step;
  }
  onSubscribe(subscription) {
    (this.subscription = subscription).request(this.step);
  }
  onNext(value) {
    consume(value);
    if (--this.left === 0) this.subscription.request((this.left = this.step));
  }
  onError(error) {
    throw error;
  }
  onComplete() {}
}

const toConsumer = (highWaterMark) =>
  new Writable({ objectMode: true, highWaterMark, write: (value, _, done) => done(consume(value)) });
const streamChain = (step) => pipeline(Readable.from(data).map(first).filter(keep).map(second), toConsumer(step));

// RxJS and most have no backpressure, so they cannot do the paced rows.
const paced = (step) => ({
  crossflux: () => void Flux.fromIterable(data).map(first).filter(keep).map(second).subscribe(new Paced(step)),
  "node:stream": () => streamChain(step),
});
const [WAIT, LIMIT, CONCURRENCY, SUBSCRIBERS] = [1, 60_000, 10_000, 4];
const untilDone = (subscribe) => new Promise((complete, error) => subscribe(error, complete));
const [RANGE, BATCH, KEYS] = [1000, 100, 100];
const resultOf = (value) => second(first(value));
const resultAt = (at) => resultOf(data[at]);
const mean = (one, other) => (resultOf(one) + resultOf(other)) >> 1;
const sum = (batch) => batch.reduce((one, other) => one + other);
const positions = data.map((_, at) => at);
const starts = positions.filter((at) => at % RANGE === 0);
const CALLS = 64;
/** It has to wait once. */
const call = async (value) => resultOf(await value);

function* eachResult() {
  for (const value of data) yield resultOf(value);
}

async function read(values) {
  for await (const value of values) consume(value);
}

const libraries = {
  chain: {
    crossflux: () => void Flux.fromIterable(data).map(first).filter(keep).map(second).subscribe(consume),
    rxjs: () => void rx.from(data).pipe(rx.map(first), rx.filter(keep), rx.map(second)).subscribe(consume),
    most: () => most.from(data).map(first).filter(keep).map(second).observe(consume),
  },
  metered: {
    crossflux: () => void Flux.fromIterable(data).map(first).filter(keep).map(second).name("chain").metrics().subscribe(consume),
    unmetered: () => void Flux.fromIterable(data).map(first).filter(keep).map(second).subscribe(consume),
  },
  "paced-64": paced(64),
  "paced-1": paced(1),
  guarded: {
    crossflux: () =>
      void Flux.fromIterable(data).map(first).onErrorResume(() => Flux.empty()).filter(keep).take(size)
        .map(second).doFinally(ended).subscribe(consume),
    rxjs: () =>
      void rx.from(data)
        .pipe(rx.map(first), rx.catchError(() => rx.EMPTY), rx.filter(keep), rx.take(size), rx.map(second), rx.finalize(ended))
        .subscribe(consume),
    most: () =>
      most.from(data).map(first).recoverWith(() => most.empty()).filter(keep).take(size).map(second).observe(consume)
        .finally(ended),
  },
  timeout: {
    crossflux: () =>
      untilDone((error, complete) =>
        Flux.fromIterable(data).flatMap((value) => Mono.delay(WAIT).map(() => second(first(value))).timeout(LIMIT), CONCURRENCY)
          .subscribe(consume, error, complete)),
    rxjs: () =>
      untilDone((error, complete) =>
        rx.from(data).pipe(rx.mergeMap((value) => rx.timer(WAIT).pipe(rx.map(() => second(first(value))), rx.timeout(LIMIT)), CONCURRENCY))
          .subscribe({ next: consume, error, complete })),
  },
  multicast: {
    crossflux() {
      const sink = Sinks.many().multicast().onBackpressureBuffer();
      for (let count = 0; count < SUBSCRIBERS; count++) sink.asFlux().subscribe(consume);
      for (const value of results) sink.emitNext(value);
      sink.emitComplete();
    },
    rxjs() {
      const subject = new rx.Subject();
      for (let count = 0; count < SUBSCRIBERS; count++) subject.subscribe(consume);
      for (const value of results) subject.next(value);
      subject.complete();
    },
  },
  "flat-scalar": {
    crossflux: () => void Flux.fromIterable(data).flatMap((value) => Mono.just(value)).map(resultOf).subscribe(consume),
    rxjs: () => void rx.from(data).pipe(rx.mergeMap((value) => rx.of(value)), rx.map(resultOf)).subscribe(consume),
    most: () => most.from(data).chain((value) => most.of(value)).map(resultOf).observe(consume),
  },
  "flat-range": {
    crossflux: () => void Flux.fromIterable(starts).flatMap((at) => Flux.range(at, Math.min(RANGE, size - at))).map(resultAt).subscribe(consume),
    rxjs: () => void rx.from(starts).pipe(rx.mergeMap((at) => rx.range(at, Math.min(RANGE, size - at))), rx.map(resultAt)).subscribe(consume),
    most: () => most.from(starts).chain((at) => most.from(positions.slice(at, at + RANGE))).map(resultAt).observe(consume),
  },
  zip: {
    crossflux: () => void Flux.fromIterable(data).zipWith(Flux.fromIterable(data), mean).subscribe(consume),
    rxjs: () => void rx.zip(rx.from(data), rx.from(data), mean).subscribe(consume),
    most: () => most.zip(mean, most.from(data), most.from(data)).observe(consume),
  },
  buffer: {
    crossflux: () => void Flux.fromIterable(data).map(resultOf).buffer(BATCH).map(sum).subscribe(consume),
    rxjs: () => void rx.from(data).pipe(rx.map(resultOf), rx.bufferCount(BATCH), rx.map(sum)).subscribe(consume),
  },
  group: {
    crossflux: () => void Flux.fromIterable(positions).groupBy((at) => at % KEYS).flatMap((group) => group.count()).subscribe(consume),
    rxjs: () => void rx.from(positions).pipe(rx.groupBy((at) => at % KEYS), rx.mergeMap((group) => group.pipe(rx.count()))).subscribe(consume),
  },
  short: {
    crossflux: () => data.forEach((value) => Mono.just(value).map(resultOf).subscribe(consume)),
    rxjs: () => data.forEach((value) => rx.of(value).pipe(rx.map(resultOf)).subscribe(consume)),
    most: () => Promise.all(data.map((value) => most.of(value).map(resultOf).observe(consume))),
  },
  "flat-async": {
    crossflux: () => Flux.fromIterable(data).flatMap(call, CALLS).doOnNext(consume).andThen(),
    rxjs: () => rx.from(data).pipe(rx.mergeMap(call, CALLS)).forEach(consume),
    most: () => most.from(data).map((value) => most.of(value).chain((given) => most.fromPromise(call(given)))).mergeConcurrently(CALLS).observe(consume),
    streams: () => Readable.from(data).map(call, { concurrency: CALLS }).forEach(consume),
  },
  iterate: {
    crossflux: () => read(Flux.fromIterable(data).map(resultOf)),
    streams: () => read(Readable.from(eachResult())),
  },
}[row];
// RxJS takes quadratic time to zip two sources that are ready, which is minutes at this size.
if (row === "zip" && size > 100_000) delete libraries.rxjs;

/** Runs a dozen other pipelines through each library, as an application would have. */
async function keepBusy() {
  const numbers = Array.from({ length: 20_000 }, (_, index) => index);
  let sink;
  const mappers = [
    (x) => x + 2, (x) => x * 0.5, (x) => `#${x}`, (x) => [x], (x) => ({ x }), (x) => -x,
    (x) => x % 3, (x) => x > 9, (x) => Math.sqrt(x), (x) => x ^ 5, (x) => String(x).length, (x) => ({ id: x, x }),
  ];
  const predicates = [(x) => x !== 7, (x) => x !== null, (x) => typeof x !== "symbol", (x) => x !== undefined, (x) => x !== "a"];
  const consumers = [(x) => (sink = x), (x) => (sink = [x]), (x) => (sink = x ?? sink), (x) => (sink = !x), (x) => (sink = typeof x)];
  for (let round = 0; round < 4; round++) {
    for (const [index, mapper] of mappers.entries()) {
      const [predicate, consumer] = [predicates[index % 5], consumers[index % 5]];
      const limit = 15_000 + index;
      const orders = [
        ["map", "filter"], ["filter", "map"], ["map", "take", "filter"], ["skip", "map", "tap"],
        ["filter", "tap", "map"], ["take", "map"],
      ];
      const argument = { map: mapper, filter: predicate, take: limit, skip: 3, tap: consumer };
      const steps = orders[index % orders.length];
      const ours = steps.reduce((flux, name) => flux[name === "tap" ? "doOnNext" : name](argument[name]), Flux.fromIterable(numbers));
      ours.subscribe(index % 3 ? consumer : { onSubscribe: (s) => s.request(Infinity), onNext: consumer, onError() {}, onComplete() {} });
      rx.from(numbers).pipe(...steps.map((name) => rx[name](argument[name]))).subscribe(consumer);
      await steps.reduce((stream, name) => stream[name](argument[name]), most.from(numbers)).observe(consumer);
    }
  }
}

const results = data.map(first).filter((value) => !/chain|paced|guarded|metered/.test(row) || keep(value)).map(second);
const expected = row === "group" ? size : Math.imul(results.reduce((all, value) => (all + value) | 0, 0), row === "multicast" ? SUBSCRIBERS : 1);

/** Runs a pipeline for about `milliseconds`, checks every result, and returns the nanoseconds per element. */
async function time(name, milliseconds) {
  const run = libraries[name];
  const repeats = Math.ceil(1000 / size);
  const start = performance.now();
  let runs = 0;
  do {
    for (let repeat = 0; repeat < repeats; repeat++, runs++) {
      total = endings = 0;
      const pending = run();
      if (pending !== undefined) await pending;
      if (total !== expected || endings !== +(row === "guarded")) throw new Error(`${name} gave a wrong result`);
    }
  } while (performance.now() - start < milliseconds);
  return ((performance.now() - start) * 1e6) / (runs * size);
}

if (processKind === "busy") await keepBusy();
const [warmUps, rounds] = [2, 5];
const samples = Object.fromEntries(Object.keys(libraries).map((name) => [name, []]));
for (let round = 0; round < warmUps + rounds; round++) {
  for (const [name, times] of Object.entries(samples)) {
    // A run that takes over a second needs no warming up, and is not repeated.
    const isSlow = times.at(-1) * size > 1e9;
    times.push(isSlow ? times.at(-1) : await time(name, Number(budgetText) / (warmUps + rounds)));
  }
}
for (const name in samples) console.log(name, samples[name].slice(warmUps).sort((a, b) => a - b)[rounds >> 1]);
