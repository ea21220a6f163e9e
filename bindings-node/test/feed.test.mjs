import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";

import { Feed, Flux } from "crossflux";

test("a value that would arrive changed is refused", async () => {
  const [feed, loop] = [Feed.create("strict", ":memory:"), []];
  loop.push(loop);
  for (const value of [NaN, [undefined], null, undefined, { at: new Date() }, new Map(), "\ud800", { "\udc00": 1 }, 2n ** 63n, () => 1, loop]) {
    assert.throws(() => feed.submit(value), /a feed cannot take this value/);
  }
  assert.throws(() => Feed.create("texts", ":memory:", { codec: "text" }).submit("\ud800"), /lone surrogate/);
  assert.equal(await feed.submit({ left: undefined, own: { toJSON: () => 1 } }), 0);
  assert.deepEqual(await feed.flux(0).next(), { own: 1 });
});

test("only an integer beyond 2^53 is read as a BigInt", async () => {
  const [feed, values] = [Feed.create("numbers", ":memory:"), [2n ** 53n, 2 ** 53 - 1, 2 ** 60, { n: [-(2n ** 63n), "n5"] }]];
  assert.equal(await feed.publish(Flux.fromIterable(values)), 4);
  assert.deepEqual(await feed.flux(0).take(4).collectList(), values);
});

test("a value is acknowledged when its promise has settled, and close waits for that", async () => {
  const [feed, gate] = [Feed.create("waits", ":memory:"), new EventTarget()];
  await feed.publish(Flux.range(0, 3));
  feed.subscribe((value) => value === 2 && (gate.dispatchEvent(new Event("in")), once(gate, "out")), { name: "slow" });
  await once(gate, "in");
  assert.equal(feed.info().subscriptions[0].cursor, 2);
  const closed = feed.close();
  gate.dispatchEvent(new Event("out"));
  await closed;
  const [{ cursor, online, bufferSize }] = Feed.fromHandle(feed.handle).info().subscriptions;
  assert.deepEqual([cursor, online, bufferSize], [3, false, 256]);
});

test("a subscriber paces a publisher by what it requests", async () => {
  const [feed, got] = [Feed.create("paced", ":memory:"), []];
  let subscription;
  const ended = new Promise((onComplete, onError) => {
    feed.subscribe({ onSubscribe: (given) => (subscription = given).request(2), onNext: (value) => got.push(value), onError, onComplete }, { bufferSize: 1 });
  });
  for (const value of [0, 1, 2]) await feed.backpressurableSubmit(value);
  assert.deepEqual(got, [0, 1]);
  subscription.request(1);
  feed.complete();
  await ended;
  assert.deepEqual(got, [0, 1, 2]);
});
