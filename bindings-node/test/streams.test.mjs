// What the scenarios cannot say: JavaScript's own types, the event loop, contexts and process life.
import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { once } from "node:events";
import { createRequire } from "node:module";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";

import { Flux, Mono, Retry } from "crossflux";
import { VirtualClock } from "crossflux/testing";

import { prelude, run } from "./support.mjs";

const require = createRequire(import.meta.url);

test("a Mono is awaited anew each time, and a Flux is no thenable", async () => {
  let calls = 0;
  const mono = Mono.fromCallable(() => ++calls);
  assert.deepEqual([await mono, await mono.finally(() => {}), await Mono.empty()], [1, 2, undefined]);
  assert.equal(await Mono.error("any value").catch((error) => error), "any value");
  assert.equal(Flux.just(1).then, undefined);
});

test("CommonJS and ESM get the same classes", () => {
  assert.equal(require("crossflux").Flux, Flux);
});

test("a wrong argument is refused at once", () => {
  for (const [build, name, message] of [
    [() => Flux.just(1).map(5), "TypeError", /map: mapper must be a function, but got 5/],
    [() => Flux.just(1).take("2"), "TypeError", /take: count must be a number/],
    [() => Flux.just(1).take(1.5), "RangeError", /take: count must be an integer/],
    [() => Flux.just(1).flatMap(Mono.just, { concurency: 2 }), "TypeError", /no option "concurency"/],
    [() => Flux.fromIterable(5), "TypeError", /must be iterable/],
    [() => Flux.range(Number.MAX_SAFE_INTEGER, 2), "RangeError", /MAX_SAFE_INTEGER/],
    [() => Flux.from([1]), "TypeError", /must be a Flux, a Mono, a publisher/],
    [() => Mono.just(1).switchIfEmpty(Flux.just(1, 2)), "TypeError", /must be a Mono/],
    [() => Mono.delay(NaN), "RangeError", /at least 0 milliseconds/],
    [() => Flux.just(1).subscribe({ next() {} }), "TypeError", /has no onSubscribe/],
    [() => Flux.never().subscribe().request("2"), "TypeError", /request: count must be an integer/],
    [() => new Flux({}), "TypeError", /static methods/],
  ]) {
    assert.throws(build, { name, message });
  }
});

test("a callback that returns the wrong kind fails the stream", async () => {
  await assert.rejects(Flux.just(1).flatMap((x) => [x]).count().then(), /flatMap: the callback must return a Flux.*Array/);
  await assert.rejects(Mono.just(1).flatMap((x) => Flux.just(x, x)).then(), /must return a Mono or a promise, but got Flux/);
});

test("optional arguments come in an object, or the first by itself", async () => {
  assert.equal(await Mono.never().timeout(0, Mono.just(1)), 1);
  assert.equal(await Mono.never().timeout(0, { fallback: Mono.just(2) }), 2);
  assert.equal(await Flux.just(1).reduce(undefined, (a, b) => `${a}${b}`), "undefined1");
  assert.equal(await Flux.range(0, 3).take(Infinity).flatMap(Mono.just, Infinity).timeout(Infinity).count(), 3);
});

test("an error class is an instance test, and a timeout is a TimeoutError", async () => {
  assert.equal(await Mono.error(new RangeError()).onErrorReturn(TypeError, 1).onErrorReturn(Error, 2), 2);
  await assert.rejects(Mono.never().timeout(1).then(), { name: "TimeoutError" });
});

test("a generator is closed once, and its error follows its elements", async () => {
  const events = [];
  function* numbers(last) {
    try {
      for (let number = 0; number <= last; number++) yield number;
      throw new Error("source");
    } finally {
      events.push("closed");
    }
  }
  assert.deepEqual(await Flux.fromIterable(numbers(9)).take(3).collectList(), [0, 1, 2]);
  assert.deepEqual(await Flux.fromIterable(numbers(1)).onErrorReturn("failed").collectList(), [0, 1, "failed"]);
  assert.deepEqual(events, ["closed", "closed"]);
});

test("the sink of handle takes one value, and only during the call", async () => {
  let kept;
  await Flux.just(1).handle((_, sink) => (kept = sink)).count();
  assert.throws(() => kept.next(1), /only during the call/);
  await assert.rejects(Mono.just(1).handle((x, sink) => [sink.next(x), sink.next(x)]).then(), /once for each element/);
});

test("a bare function reads errors, and a Retry reads signals", async () => {
  const seen = [];
  const companion = (failures) => failures.take(1).doOnNext((value) => seen.push(value));
  await Mono.error("down").retryWhen(companion);
  await Mono.error("down").retryWhen(Retry.from(companion));
  assert.deepEqual(seen, ["down", { failure: "down", totalRetries: 0, totalRetriesInARow: 0 }]);
});

test("a foreign publisher is paced and cancelled", async () => {
  const calls = [];
  let next = 0;
  const counter = {
    subscribe: (subscriber) =>
      subscriber.onSubscribe({
        request: (count) => Array.from({ length: calls[calls.push(count) - 1] }, () => subscriber.onNext(next++)),
        cancel: () => calls.push("cancel"),
      }),
  };
  assert.deepEqual(await Flux.from(counter).take(300).collectList(), [...Array(300).keys()]);
  assert.deepEqual(calls, [256, 44, "cancel"]);
});

test("callbacks run in the context of their own subscriber", async () => {
  const storage = new AsyncLocalStorage();
  const read = Mono.delay(1).map(() => storage.getStore());
  assert.deepEqual(await Promise.all(["a", "b"].map((store) => storage.run(store, () => read.then()))), ["a", "b"]);
});

test("an endless source that a timer resumed does not starve the event loop", async () => {
  let seen = 0;
  const handle = Mono.delay(0).flatMapMany(() => Flux.range(0, Number.MAX_SAFE_INTEGER)).subscribe(() => seen++);
  while (seen === 0) await setImmediate();
  const before = seen;
  await Mono.delay(5);
  handle.dispose();
  assert.ok(seen > before);
});

test("a timeout ends work that never waits", async () => {
  assert.equal(await Mono.error("down").retryWhen((errors) => errors).timeout(1, Mono.just("cached")), "cached");
  assert.equal(await Flux.range(0, Number.MAX_SAFE_INTEGER).count().timeout(1, Mono.just("cached")), "cached");
});

test("a pipeline that turns hot in mid-stream gives the same result, also where copies are forbidden", () => {
  const script = `Flux.range(0, 2e6).map((x) => x % 7).skip(7).filter((x) => x > 3).reduce((a, b) => a + b).subscribe(console.log)`;
  assert.equal(run(script).stdout, "4285695\n");
  assert.equal(run(script, "--disallow-code-generation-from-strings").stdout, "4285695\n");
});

test("a subscription that is over or abandoned lets go of its subscriber", async () => {
  const clock = new VirtualClock();
  const start = (flux) => {
    const subscriber = { onSubscribe: (given) => (subscriber.kept = given), onNext() {}, onError() {}, onComplete() {} };
    return { handle: flux.subscribe(subscriber), subscriber: new WeakRef(subscriber) };
  };
  const cancelled = start(Flux.never().timeout(60_000));
  const timedOut = clock.run(() => start(Flux.never().timeout(1)));
  const abandoned = start(Flux.never()).subscriber;
  cancelled.handle.dispose();
  clock.advance(1);
  await setImmediate();
  globalThis.gc();
  assert.deepEqual([cancelled.subscriber, timedOut.subscriber, abandoned].map((weak) => weak.deref()), [undefined, undefined, undefined]);
  assert.ok(timedOut.handle.isDisposed());
});

test("timers keep the process alive until they end, and an unhandled error is uncaught", () => {
  const { status, stdout, stderr } = run(`Flux.interval(1).map((x) => { if (x === 2) throw new Error("third"); return x; }).subscribe(console.log)`);
  assert.deepEqual([status, stdout], [1, "0\n1\n"]);
  assert.match(stderr, /Error: third/);
  assert.equal(run(`Mono.delay(1).timeout(3600_000).subscribe(); Flux.never().subscribe(); Mono.delay(1e12).subscribe().dispose()`).status, 0);
});

test("a worker thread has its own engine", async () => {
  const script = `${prelude} Flux.interval(1).take(3).count().subscribe((n) => require("node:worker_threads").parentPort.postMessage(n))`;
  const [[count], own] = await Promise.all([once(new Worker(script, { eval: true }), "message"), Flux.interval(1).take(2).count()]);
  assert.deepEqual([count, own], [3, 2]);
});
