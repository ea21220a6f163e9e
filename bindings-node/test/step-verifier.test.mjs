// Node's side of the test kit. The Python tests cover the script's logic.
import assert, { AssertionError } from "node:assert";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

import { Flux, Mono, Schedulers } from "crossflux";
import { StepVerifier, TestPublisher } from "crossflux/testing";

const HOUR = 3_600_000;
const endless = Flux.range(0, 2 ** 50);

test("scripts pass, side by side", async () => {
  const times = await Promise.all([
    StepVerifier.create(Flux.just({ id: 1 }, undefined)).expectNext({ id: 1 }, undefined).verifyComplete(),
    StepVerifier.create(endless).thenConsumeWhile((x) => x < 9).assertNext((x) => assert.equal(x, 9)).thenCancel().verify(),
    StepVerifier.create(endless.publishOn(Schedulers.single()), 0).thenRequest(Infinity).expectNextCount(9999).thenCancel().verify(),
    StepVerifier.create(Mono.delay(1).map(() => null.field)).verifyError(TypeError),
    StepVerifier.create(Flux.error(new Error("boom"))).verifyErrorMessage("boom"),
    StepVerifier.withVirtualTime(() => Mono.delay(HOUR)).expectNoEvent(HOUR).expectNext(0).verifyComplete(),
    StepVerifier.withVirtualTime(() => Flux.interval(HOUR)).thenAwait(2 * HOUR).expectNext(0, 1).verifyTimeout(HOUR / 2),
  ]);
  assert.ok(times.every((time) => time < HOUR));
});

test("a difference rejects with the report", async () => {
  const failure = await StepVerifier.create(Flux.just("India", "USA")).expectNext("India", "UK").verifyComplete().catch((error) => error);
  assert.ok(failure instanceof AssertionError);
  assert.equal(failure.message, [
    "step 2 of 3 failed: expectNext('UK')",
    "  expected: onNext('UK')",
    "  got: onNext('USA')",
    "  signals so far: onSubscribe(), onNext('India'), onNext('USA')",
  ].join("\n"));
});

test("a hang, a throw and an async assertion each fail", async () => {
  const boom = new Error("boom");
  await assert.rejects(StepVerifier.create(Flux.never()).expectComplete().verify(20), /no end to the verification within 20ms/);
  await assert.rejects(StepVerifier.create(Flux.never()).andThen(() => Promise.reject(boom)).thenCancel().verify(), { cause: boom });
  await assert.rejects(StepVerifier.create(Mono.just(1)).assertNext(async () => assert.fail()).verifyComplete(), /must not be async/);
});

test("virtual time waits for settled promises, and is exact over a year", async () => {
  const promised = (value) => Mono.create((sink) => void Promise.resolve(value).then((given) => sink.success(given)));
  const chain = () => promised(1).delayElement(1000).flatMap(promised).delayElement(1000);
  await StepVerifier.withVirtualTime(chain).expectNoEvent(2000).expectNext(1).verifyComplete();
  await assert.rejects(StepVerifier.withVirtualTime(() => promised(1)).verifyTimeout(1000), /got: onNext\(1\)/);
  const year = 365 * 24 * HOUR;
  await StepVerifier.withVirtualTime(() => Mono.delay(year)).expectNoEvent(year).expectNext(0).verifyComplete();
});

test("a task that never ends times out, and a wrong error class is refused", async () => {
  const script = StepVerifier.create(Flux.never());
  assert.throws(() => script.expectError(undefined), TypeError);
  assert.throws(() => script.expectErrorSatisfies(RangeError), TypeError);
  await assert.rejects(script.andThen(() => new Promise(() => {})).thenCancel().verify(20), /no end to the task/);
});

test("a test publisher is driven from async tasks, and may break the rules", async () => {
  const source = TestPublisher.createNoncompliant("requestOverflow");
  await StepVerifier.create(source.flux(), { initialRequest: 1 })
    .andThen(() => setImmediate().then(() => source.assertMinRequested(1).next("a", "b")))
    .expectNext("a")
    .verifyErrorMatches((error) => error.message.includes("rule 1.1"));
  source.assertRequestOverflow().assertCancelled().assertSubscribers(0);
  assert.throws(() => source.assertSubscribeCount(2), AssertionError);
  await StepVerifier.create(source.complete()).verifyComplete();
});
