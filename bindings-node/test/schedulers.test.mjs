// Schedulers, hot sources and the reactor, on Node's real event loop.
import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { Flux, Mono, Reactor, Schedulers, Sinks } from "crossflux";

import { prelude, run } from "./support.mjs";

for (const move of ["subscribeOn", "publishOn"]) {
  test(`an endless stream under ${move} starts later, and shares the event loop`, async () => {
    let seen = 0;
    const running = Flux.range(0, 2 ** 50)[move](Schedulers.parallel()).subscribe(() => seen++);
    assert.equal(seen, 0);
    while (seen < 100_000) await setImmediate();
    running.dispose();
    const last = seen;
    await setImmediate();
    assert.equal(seen, last);
  });
}

test("a disposed scheduler fails a stream, and names itself", async () => {
  const scheduler = Schedulers.newSingle("mine");
  assert.equal(await Mono.just(1).subscribeOn(scheduler), 1);
  scheduler.dispose();
  await assert.rejects(async () => Mono.just(1).subscribeOn(scheduler), /the scheduler mine has been disposed/);
});

for (const move of ["subscribeOn", "publishOn"]) {
  test(`disposing of the scheduler of ${move} fails a stream that keeps it busy`, async () => {
    const scheduler = Schedulers.newSingle("mine");
    setTimeout(() => scheduler.dispose(), 5);
    await assert.rejects(async () => Flux.range(0, 2 ** 50)[move](scheduler).count(), /mine has been disposed/);
  });
}

test("arguments past the last are refused, and not ignored", () => {
  assert.throws(() => Flux.just(1).cache(1, 10, 1), /cache: too many arguments/);
  assert.throws(() => Flux.just(1).flatMap(Mono.just, 1, 1, 1), TypeError);
  assert.throws(() => Sinks.many().replay().limit(2, 10, 1), TypeError);
});

test("any fails with the first reason, also where that is no object", () => {
  const { status, stdout } = run(`
    const reactor = new Reactor(), promises = [reactor.promise(), reactor.promise()];
    reactor.any(promises).catchError(console.log);
    promises.forEach((promise, index) => promise.reject("reason " + index));
    reactor.process();
  `);
  assert.deepEqual([status, stdout], [0, "reason 0\n"]);
});

test("an emit from another context reaches each subscriber in its own", async () => {
  const [storage, sink, seen] = [new AsyncLocalStorage(), Sinks.many().multicast().onBackpressureBuffer(), []];
  const note = (value) => seen.push(storage.getStore() + value);
  storage.run("a", () => sink.asFlux().subscribe(note));
  const hopped = storage.run("b", () => sink.asFlux().publishOn(Schedulers.single()).doOnNext(note).count().then());
  storage.run("emitter", () => {
    sink.emitNext(1);
    note(2);
    sink.emitComplete();
  });
  await hopped;
  assert.deepEqual(seen, ["a1", "emitter2", "b1"]);
});

test("eight producers that await send are paced by one subscriber", async () => {
  const sink = Sinks.many().unicast().onBackpressureBuffer(4);
  let [sent, received] = [0, 0];
  const consume = (value) => {
    assert.ok(sent - received++ <= 4 + 1);
    return Mono.just(value).subscribeOn(Schedulers.single());
  };
  const all = sink.asFlux().concatMap(consume).collectList().then();
  const numbers = [...Array(100).keys()];
  const producers = [...Array(8).keys()];
  await Promise.all(producers.map(async (producer) => {
    for (const number of numbers) await sink.send([producer, number]).then(() => sent++);
  }));
  sink.emitComplete();
  const values = await all;
  for (const producer of producers) {
    assert.deepEqual(values.filter(([source]) => source === producer).map(([, number]) => number), numbers);
  }
});

test("an abandoned sink is collected with a subscriber that refers back to it", async () => {
  const abandon = () => {
    const sink = Sinks.many().multicast().onBackpressureBuffer();
    sink.asFlux().subscribe((value) => sink.emitNext(value));
    return new WeakRef(sink);
  };
  const sink = abandon();
  await setImmediate();
  globalThis.gc();
  assert.equal(sink.deref(), undefined);
});

test("a reactor runs from the event loop until it is stopped, and refuses a second driver", async () => {
  const [reactor, storage, seen] = [new Reactor(), new AsyncLocalStorage(), []];
  const promise = reactor.promise();
  storage.run("adder", () => promise.then((count) => {
    Flux.interval(1).take(count).subscribe((tick) => seen.push(storage.getStore() + tick), null, () => reactor.stop());
  }));
  const running = reactor.run();
  assert.throws(() => reactor.process(), /driv/);
  setTimeout(() => promise.resolve(2));
  await running;
  assert.deepEqual(seen, ["adder0", "adder1"]);
});

test("a callback that holds the loop gets one warning", () => {
  const hold = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2100)";
  const { stderr } = run(`Mono.delay(0).subscribe(() => ${hold}); Mono.delay(1).subscribe();`);
  assert.equal(stderr.match(/for over 2 s/g).length, 1);
});

test("scheduled work keeps the process alive, and an idle sink or reactor does not", () => {
  const { status, stdout } = run(`
    Sinks.many().multicast().onBackpressureBuffer().asFlux().publishOn(Schedulers.single()).subscribe();
    new Reactor().promise();
    Flux.range(0, 1e6).subscribeOn(Schedulers.parallel()).publishOn(Schedulers.single()).count().subscribe(console.log);
  `);
  assert.deepEqual([status, stdout], [0, "1000000\n"]);
});

test("the process exits cleanly while workers are busy", () => {
  const work = `${prelude}
    Flux.range(0, 2 ** 50).subscribeOn(Schedulers.parallel()).publishOn(Schedulers.single()).subscribe();
    Flux.interval(1).subscribe(() => require("node:worker_threads").parentPort.postMessage(0));`;
  const start = `new (require("node:worker_threads").Worker)(${JSON.stringify(work)}, { eval: true })`;
  for (const end of ["process.exit(0)", "worker.terminate()", "worker.unref()"]) {
    const { status, stderr } = run(`for (const worker of [${start}, ${start}]) worker.once("message", () => ${end});`);
    assert.deepEqual([status, stderr], [0, ""]);
  }
});

test("the example offloads to worker threads", () => {
  const example = fileURLToPath(new URL("../../examples/node/worker_pool.mjs", import.meta.url));
  assert.equal(execFileSync(process.execPath, [example], { encoding: "utf8" }), "78498 primes below 1000000\n");
});
