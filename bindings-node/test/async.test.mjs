// Promises, async iterables and abort signals, in and out.
import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { getEventListeners, once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { setImmediate as pause } from "node:timers/promises";

import { Flux, Mono, Schedulers, Sinks } from "crossflux";

import { run, settle } from "./support.mjs";

const double = async (number) => (await pause(), number * 2);
const forever = () => new Promise(() => {});

async function* counting(log) {
  try {
    for (let number = 0; ; number++) yield (log.push(number), number);
  } finally {
    log.push("finally");
  }
}

for (const operator of ["flatMap", "concatMap", "flatMapSequential", "flatMapDelayError", "concatMapDelayError", "switchMap"]) {
  test(`the mapper of ${operator} may return anything that can be waited for`, async () => {
    for (const [mapper, expected] of [
      [double, [2]],
      [async () => {}, []],
      [(number) => ({ then: (resolve) => resolve(number) }), [1]],
      [async function* (number) { yield* [number, null]; }, [1, null]],
      [function* (number) { yield* [number, number]; }, [1, 1]],
    ]) {
      assert.deepEqual(await Flux.just(1)[operator](mapper).collectList(), expected);
    }
  });
}

test("a promise stands wherever a publisher can", async () => {
  assert.deepEqual(await Mono.zip(double(1), double(2)), [2, 4]);
  assert.equal(await Mono.just(1).flatMap(double).switchIfEmpty(double(0)), 2);
  assert.equal(await Mono.error(new Error()).onErrorResume(() => double(4)), 8);
  assert.deepEqual(await Flux.merge([0, 1].map(double)).filterWhen(double).collectList(), [2]);
  assert.deepEqual(await Mono.fromFuture(() => double(3)).repeat(1).collectList(), [6, 6]);
  assert.throws(() => Flux.just(1).filter(double), /filter: predicate is an async function.*filterWhen/);
  assert.throws(() => Flux.fromIterable(counting([])), /use fromAsyncIterable/);
});

test("promises run up to the concurrency, and their values wait for demand", async () => {
  const started = [];
  let open;
  const gate = new Promise((resolve) => (open = resolve));
  const call = (number) => (started.push(number), gate.then(() => number));
  const elements = Flux.range(0, 100).flatMap(call, { concurrency: 3 }).toAsyncIterable({ prefetch: 1 });
  const first = elements.next();
  assert.deepEqual(started, [0, 1, 2]);
  open();
  await settle();
  assert.deepEqual([started, (await first).value], [[0, 1, 2, 3], 0]);
  assert.deepEqual(await Flux.from(elements).collectList(), await Flux.range(1, 99).collectList());
});

test("rejections at one moment make one error, and later ones are not unhandled", async () => {
  const reject = async (number) => {
    if (number === 0) return number;
    if (number === 3) await pause();
    throw new Error(String(number));
  };
  const [value, end] = await Flux.range(0, 4).flatMap(reject).materialize().collectList();
  assert.deepEqual([value.value, end.throwable.message, end.throwable.suppressed.map(String)], [0, "1", ["Error: 2"]]);
  const delayed = await Flux.just(1, 3, 0).flatMapDelayError(reject, 1).materialize().collectList();
  assert.deepEqual([delayed[0].value, delayed[1].throwable.suppressed.length], [0, 1]);
  assert.equal(await Flux.just(1, 0, 3, 0).flatMap(reject).onErrorContinue(() => {}).count(), 2);
  await settle();
});

test("a generator is pulled only for demand, and closed once", async () => {
  const log = [];
  assert.deepEqual(await Flux.fromAsyncIterable(counting(log)).take(3).collectList(), [0, 1, 2]);
  await settle();
  assert.deepEqual(log, [0, 1, 2, "finally"]);
});

test("a generator that fails gives its elements first, through any prefetch", async () => {
  const source = Flux.fromAsyncIterable(async function* () {
    yield* [1, 2];
    throw new RangeError();
  });
  for (const flux of [source, source.publishOn(Schedulers.single()), source.flatMap(double), source.limitRate(8)]) {
    const seen = [];
    await assert.rejects(async () => {
      for await (const element of flux) seen.push(await pause(element));
    }, RangeError);
    assert.equal(seen.length, 2);
  }
});

test("leaving a loop aborts an input that is stuck, and closes it", async () => {
  const log = [];
  const silent = Flux.fromAsyncIterable(async function* ({ signal }) {
    try {
      yield await once(new EventTarget(), "never", { signal });
    } finally {
      log.push("closed");
    }
  });
  for await (const tick of Flux.merge(silent, Flux.interval(1))) if (tick === 0) break;
  await settle();
  assert.deepEqual(log, ["closed"]);
});

test("an iterator runs ahead by its prefetch, and its return ends a next that waits", async () => {
  const log = [];
  const elements = Flux.range(0, 9).doOnNext((number) => log.push(number)).toAsyncIterable({ prefetch: 2 });
  assert.deepEqual([log.length, await elements.next(), log], [0, { done: false, value: 0 }, [0, 1]]);
  const stuck = Flux.never().doOnCancel(() => log.push("cancel"))[Symbol.asyncIterator]();
  const waiting = stuck.next();
  await stuck[Symbol.asyncDispose]();
  assert.deepEqual([(await waiting).done, log], [true, [0, 1, "cancel"]]);
});

test("a cancel stops a fetch, unless that has given its response", async (context) => {
  const server = createServer((request, response) => server.emit(request.url, response)).listen(0, "127.0.0.1");
  context.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  const urls = Flux.just(`http://127.0.0.1:${server.address().port}/page`);

  const subscription = urls.flatMap(fetch, { concurrency: 8 }).subscribe();
  const [ignored] = await once(server, "/page");
  subscription[Symbol.dispose]();
  await once(ignored, "close");

  const first = urls.concatWith(Flux.never()).switchMap((url, { signal }) => fetch(url, { signal })).next().then();
  const [answered] = await once(server, "/page");
  answered.flushHeaders();
  const response = await first;
  answered.end("body");
  assert.equal(await response.text(), "body");
});

test("a timeout and a failed sibling abort the signal", async () => {
  const signals = [];
  const wait = ({ signal }) => (signals.push(signal), forever());
  await assert.rejects(Mono.fromFuture(wait).timeout(1).then(), { name: "TimeoutError" });
  await assert.rejects(Flux.just(1, 0).flatMap((number, options) => (number ? wait(options) : Promise.reject(new RangeError()))).count().then(), RangeError);
  assert.deepEqual(signals.map((signal) => signal.aborted), [true, true]);
});

test("a signal fails or completes a stream, and keeps no listener", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  assert.equal(await Mono.just(1).abortOn(signal), 1);
  assert.equal(getEventListeners(signal, "abort").length, 0);
  const outcomes = [Mono.never().abortOn(signal).catch((reason) => reason), Flux.never().takeUntilOther(signal).count().then()];
  controller.abort("why");
  assert.deepEqual(await Promise.all(outcomes), ["why", 0]);
  assert.equal(await Mono.fromCallable(assert.fail).abortOn(signal).catch((reason) => reason), "why");
});

test("an async subscriber is awaited, and paces the source", async () => {
  const log = [];
  const numbers = Flux.range(0, 2).doOnNext((number) => log.push(number));
  const slow = async (number) => log.push(`took ${await pause(number)}`);
  await new Promise((resolve, reject) => numbers.subscribe(slow, reject, resolve));
  numbers.subscribe({ onSubscribe: (subscription) => subscription.request(1), onNext: slow, onError: assert.fail, onComplete: assert.fail });
  await settle();
  assert.deepEqual(log, [0, "took 0", 1, "took 1", 0, "took 0"]);
});

test("callbacks after a promise or a generator see the subscriber's store", async () => {
  const store = new AsyncLocalStorage();
  const sink = Sinks.many().unicast().onBackpressureBuffer();
  const stores = sink.asFlux().flatMap(async () => [await pause(store.getStore())])
    .concatMap(async function* (seen) { yield [...seen, store.getStore()]; })
    .map((seen) => [...seen, store.getStore()]);
  const seen = store.run("subscriber", () => stores.next().then());
  store.run("emitter", () => sink.emitNext(1));
  assert.deepEqual(await seen, ["subscriber", "subscriber", "subscriber"]);
});

for (const work of [
  "Flux.range(0, 2 ** 50).flatMap(async (number) => number).subscribe()",
  "Flux.range(0, 2 ** 50).concatMap((number) => Mono.fromFuture(async () => number)).subscribe()",
  "Flux.fromAsyncIterable(async function* () { for (;;) yield 0; }).subscribe()",
  "(async () => { for await (const _ of Flux.range(0, 2 ** 50)); })()",
]) {
  test(`the event loop is not starved by ${work}`, () => {
    assert.equal(run(`setTimeout(() => process.exit(7), 20); ${work}`).status, 7);
  });
}
