// Node's streams, web streams, event emitters and RxJS, in and out.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { PassThrough, Readable, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { test } from "node:test";

import { Flux, Mono } from "crossflux";
import * as rx from "rxjs";

import { settle } from "./support.mjs";

/** An endless source, and what has happened to it. */
function watched() {
  const seen = { made: 0, cancelled: false };
  return [Flux.range(0, 2 ** 50).doOnNext(() => seen.made++).doOnCancel(() => (seen.cancelled = true)), seen];
}

test("a Readable is read only for demand, and destroyed by a cancel even while it is silent", async () => {
  let reads = 0;
  const endless = new Readable({ objectMode: true, highWaterMark: 1, read() { this.push(reads++); } });
  assert.deepEqual(await Flux.from(endless).take(3).collectList(), [0, 1, 2]);
  assert.ok(reads <= 5 && endless.destroyed);
  const silent = new PassThrough();
  assert.equal(await Flux.from(silent).take({ duration: 1 }).count(), 0);
  assert.ok(silent.destroyed);
  const broken = new PassThrough();
  await assert.rejects(Promise.all([Flux.from(broken).count(), broken.destroy(new RangeError())]), RangeError);
});

test("a write that returns false stops the demand, and drain renews it", async () => {
  const [flux, seen] = watched();
  const callbacks = [];
  const writable = new Writable({ objectMode: true, highWaterMark: 2, write: (_value, _encoding, done) => callbacks.push(done) });
  const writing = flux.writeTo(writable, { prefetch: 1 }).subscribe();
  await settle();
  const stalledAt = seen.made;
  await settle();
  assert.ok(stalledAt <= 4 && seen.made === stalledAt);
  while (callbacks.length > 0) callbacks.shift()();
  await settle();
  assert.ok(seen.made > stalledAt && seen.made <= stalledAt + 4);
  writing.dispose();
  await settle();
  assert.ok(seen.cancelled && writable.destroyed);
});

test("a Writable is ended after the last element, and an error on either side stops both", async () => {
  const through = new PassThrough({ encoding: "utf8" });
  await Flux.just("a", "b").writeTo(through);
  assert.deepEqual(await through.toArray(), ["ab"]);

  const [flux, seen] = watched();
  const full = new Writable({ objectMode: true, write: (_value, _encoding, done) => done(new RangeError()) });
  await assert.rejects(flux.concatWith(Flux.never()).writeTo(full).then(), RangeError);
  assert.ok(seen.cancelled);

  const cut = new PassThrough();
  await assert.rejects(Flux.error(new RangeError()).writeTo(cut).then(), RangeError);
  assert.ok(cut.destroyed && !cut.writableFinished);
  await assert.rejects(Flux.just(null).toReadable().toArray(), { code: "ERR_STREAM_NULL_VALUES" });
});

test("a Flux is a source or a step of stream.pipeline", async () => {
  const end = new PassThrough({ encoding: "utf8" });
  await pipeline(Flux.just("a", "b"), (source) => Flux.from(source).map((text) => text.toUpperCase()), end);
  assert.deepEqual(await end.toArray(), ["AB"]);
});

test("destroying a Readable cancels a silent stream", async () => {
  let cancelled = false;
  const readable = Flux.never().doOnCancel(() => (cancelled = true)).toReadable().resume();
  await settle();
  await once(readable.destroy(), "close");
  assert.ok(cancelled);
});

test("web streams carry demand, cancels and errors both ways", async () => {
  const log = [];
  const source = new ReadableStream({ pull: (controller) => log.push("pull") < 3 && controller.enqueue(1), cancel: () => log.push("cancel") }, { highWaterMark: 0 });
  assert.equal(await Flux.from(source).take({ duration: 5 }).count(), 2);
  assert.deepEqual(log, ["pull", "pull", "pull", "cancel"]);

  const [flux, seen] = watched();
  const reader = flux.toReadableStream({ prefetch: 1 }).getReader();
  await reader.read();
  await settle();
  await reader.cancel();
  assert.deepEqual(seen, { made: 1, cancelled: true });

  const written = [];
  const failing = Flux.just(1, 2).concatWith(Flux.error(new RangeError()));
  await assert.rejects(failing.writeTo(new WritableStream({ write: (value) => void written.push(value) })).then(), RangeError);
  assert.deepEqual(written, [1, 2]);
});

test("events are buffered for demand, and the listeners go at any end", async () => {
  const emitter = new EventEmitter();
  const messages = Flux.fromEvent(emitter, "message", { endEvent: "close" });
  const outcomes = [messages.delayElements(1).collectList().then(), messages.next().then()];
  ["a", "b"].forEach((text) => emitter.emit("message", text));
  emitter.emit("close");
  assert.deepEqual(await Promise.all(outcomes), [["a", "b"], "a"]);
  await assert.rejects(Promise.all([messages.count().then(), emitter.emit("error", new RangeError())]), RangeError);
  assert.deepEqual(emitter.eventNames(), []);

  const target = new EventTarget();
  const type = Flux.fromEvent(target, "ping").map((event) => event.type).next().then();
  target.dispatchEvent(new Event("ping"));
  assert.equal(await type, "ping");
});

test("observables cross both ways, and a cancel stops even an endless synchronous one", async () => {
  assert.deepEqual(await Flux.from(rx.range(0, Infinity)).take(2).collectList(), [0, 1]);
  assert.deepEqual(await Flux.just(1).flatMap(rx.of).concatWith(rx.timer(1)).collectList(), [1, 0]);
  await assert.rejects(Flux.from(rx.throwError(() => new RangeError())).count().then(), RangeError);
  const subject = new rx.Subject();
  Flux.from(subject).subscribe().dispose();
  assert.equal(subject.observed, false);

  const [flux, seen] = watched();
  assert.equal(await rx.lastValueFrom(rx.from(flux).pipe(rx.take(3))), 2);
  assert.deepEqual(seen, { made: 3, cancelled: true });
  await assert.rejects(rx.lastValueFrom(rx.from(Mono.error(new RangeError()))), RangeError);
});
