// Retry policies, and the notes that say where a pipeline was built.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Flux, Hooks, Mono, Retry } from "crossflux";
import { VirtualClock } from "crossflux/testing";

/** When each attempt was made, and how it all ended. */
function attempts(policy, Failure = RangeError) {
  const clock = new VirtualClock();
  const result = { times: [] };
  const failing = Mono.defer(() => (result.times.push(clock.now()), Mono.error(new Failure())));
  clock.run(() => failing.retryWhen(policy).subscribe(undefined, (error) => (result.end = error)));
  clock.advance(1e6);
  return result;
}

const fail = () => {
  throw new Error("boom");
};
const notesOf = (flux) => flux.count().catch(({ stack }) => stack.split("\n").filter((line) => /^(Passed|Failed)/.test(line)));

test("a backoff grows up to its limit, and keeps the last failure", () => {
  const { times, end } = attempts(Retry.backoff(5, 1).maxBackoff(5).jitter(0));
  assert.deepEqual([times, end.name, end.cause.name], [[0, 1, 3, 7, 12, 17], "RetryExhaustedError", "RangeError"]);
});

test("a filter lets other errors through", () => {
  const { times, end } = attempts(Retry.max(3).filter(RangeError), TypeError);
  assert.deepEqual([times, end.name], [[0], "TypeError"]);
});

test("a checkpoint adds its name and place once", async () => {
  const notes = await notesOf(Flux.just(0).map(fail).checkpoint("divide").cache().retry(2));
  assert.match(notes.join("\n"), /^Passed checkpoint "divide", built at .*errors\.test\.mjs:\d+:\d+\)?$/);
});

test("debug mode names the operator that failed", async () => {
  const build = () => Flux.just(0).map(Math.abs).filter(fail).buffer(2);
  Hooks.onOperatorDebug();
  const traced = build();
  Hooks.resetOnOperatorDebug();
  assert.match((await notesOf(traced)).join("\n"), /^Failed in filter, built at build .*errors\.test\.mjs:\d+:\d+\)$/);
  assert.deepEqual(await notesOf(build()), []);
});
