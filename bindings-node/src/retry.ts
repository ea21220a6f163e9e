/** Retry policies, and circuit breakers. */

import * as check from "./check.js";
import { steps } from "./codes.js";
import { Flux, Mono } from "./operators.js";
import { ABSENT, type Loose, PLAN, Plan } from "./plan.js";
import * as recipes from "./recipes.js";
import type { AnyPublisher } from "./types.js";
import type { ErrorTest } from "./types.js";

/** One failure of a stream that is being retried. */
export interface RetrySignal {
  readonly failure: unknown;
  /** How many retries came before it. */
  readonly totalRetries: number;
  /** How many retries came before it since the last element. */
  readonly totalRetriesInARow: number;
}

type Companion = (failures: Flux<RetrySignal>) => AnyPublisher<unknown>;
type Step = (signal: RetrySignal) => AnyPublisher<unknown>;

/** Says when `retryWhen` subscribes again. */
export class Retry {
  protected constructor(readonly generateCompanion: Companion) {}

  /**
   * Calls `companion` for each subscription with the stream of its failures. Each element of the
   * publisher that it returns starts a retry, and that publisher's end is the stream's end.
   */
  static from(companion: Companion): Retry {
    return new Retry(check.callback("Retry.from: companion", companion) as Companion);
  }

  /** Retries at once, that many times, and then fails with a `RetryExhaustedError`, whose `cause` is the last failure. */
  static max(maxAttempts: number): RetrySpec {
    return Retry.indefinitely().maxAttempts(maxAttempts);
  }

  /** Like `max`, where an element resets the count. */
  static maxInARow(maxAttempts: number): RetrySpec {
    return Retry.max(maxAttempts).transientErrors();
  }

  /** Retries at once, for ever. */
  static indefinitely(): RetrySpec {
    const hooks = { when: ABSENT, before: ABSENT, after: ABSENT, exhausted: ABSENT };
    return new RetrySpec({ most: Infinity, inARow: false, least: -1, longest: Infinity, multiplier: 2000, jitter: 500, ...hooks });
  }

  /** Like `max`, after a pause that starts at `minBackoff` and doubles, give or take half. */
  static backoff(maxAttempts: number, minBackoff: number): RetrySpec {
    return Retry.max(maxAttempts).minBackoff(minBackoff);
  }

  /** Like `max`, after the same pause each time. */
  static fixedDelay(maxAttempts: number, delay: number): RetrySpec {
    return Retry.backoff(maxAttempts, delay).maxBackoff(delay).jitter(0);
  }
}

/** Pauses are in nanoseconds, with -1 for none, and factors in thousandths. */
type Settings = Record<"most" | "least" | "longest" | "multiplier" | "jitter", number> &
  Record<"when" | "before" | "after" | "exhausted", Loose> & { inARow: boolean };

function chained(first: Step | typeof ABSENT, label: string, second: unknown): Step {
  const step = check.callback(label, second) as Step;
  return first === ABSENT ? step : (signal) => Flux.from(first(signal)).thenMany(Flux.defer(() => step(signal)));
}

function asStep(label: string, action: unknown): Step {
  const given = check.callback(label, action);
  return (signal) => Mono.fromRunnable(() => given(signal));
}

/** A `Retry` that is made from settings. Each method returns one with a setting changed. */
export class RetrySpec extends Retry {
  readonly #settings: Settings;

  /** @internal */
  constructor(settings: Settings) {
    const { most, inARow, when, least, longest, multiplier, jitter, before, after, exhausted } = settings;
    const pause = (attempt: number): unknown =>
      new Mono(new Plan(steps.delay, null, recipes.backoff(attempt, least, longest, multiplier, jitter), -1, ABSENT, ABSENT, ABSENT));
    super((signals) => new Flux(recipes.retryPolicy(signals[PLAN], most, inARow, when, least < 0 ? ABSENT : pause, before, after, exhausted)));
    this.#settings = settings;
  }

  #with(changes: Partial<Settings>): RetrySpec {
    return new RetrySpec({ ...this.#settings, ...changes });
  }

  /** How many times it retries. */
  maxAttempts(maxAttempts: number): RetrySpec {
    return this.#with({ most: check.count("Retry: maxAttempts", maxAttempts) });
  }

  /** Which errors it retries. The others pass through. */
  filter(when: ErrorTest): RetrySpec {
    return this.#with({ when: check.errorTest("Retry.filter: when", when) });
  }

  /** Whether an element resets the count, and the pause. */
  transientErrors(isTransient = true): RetrySpec {
    return this.#with({ inARow: check.flag("Retry.transientErrors: isTransient", isTransient) });
  }

  /** The first pause, which is also the shortest. */
  minBackoff(pause: number): RetrySpec {
    return this.#with({ least: check.duration("Retry: minBackoff", pause) });
  }

  /** The longest pause. */
  maxBackoff(pause: number): RetrySpec {
    return this.#with({ longest: check.duration("Retry: maxBackoff", pause) });
  }

  /** How many times as long each pause is as the one before. */
  multiplier(factor: number): RetrySpec {
    return this.#with({ multiplier: check.thousandths("Retry: multiplier", factor, 1, 1000) });
  }

  /** By what share of itself, from 0 to 1, a pause is made longer or shorter at random. */
  jitter(share: number): RetrySpec {
    return this.#with({ jitter: check.thousandths("Retry: jitter", share, 0, 1) });
  }

  /** Adds an action for each failure that is retried, before the pause. */
  doBeforeRetry(action: (signal: RetrySignal) => unknown): RetrySpec {
    return this.doBeforeRetryAsync(asStep("Retry.doBeforeRetry: action", action));
  }

  /** Adds an action for each failure that is retried, after the pause. */
  doAfterRetry(action: (signal: RetrySignal) => unknown): RetrySpec {
    return this.doAfterRetryAsync(asStep("Retry.doAfterRetry: action", action));
  }

  /** Like `doBeforeRetry`, and waits for the publisher that `step` returns. */
  doBeforeRetryAsync(step: Step): RetrySpec {
    return this.#with({ before: chained(this.#settings.before, "Retry.doBeforeRetryAsync: step", step) });
  }

  /** Like `doAfterRetry`, and waits for the publisher that `step` returns. */
  doAfterRetryAsync(step: Step): RetrySpec {
    return this.#with({ after: chained(this.#settings.after, "Retry.doAfterRetryAsync: step", step) });
  }

  /** What it fails with once the retries have run out. */
  onRetryExhaustedThrow(make: (spec: RetrySpec, signal: RetrySignal) => unknown): RetrySpec {
    const given = check.callback("Retry.onRetryExhaustedThrow: make", make);
    return this.#with({ exhausted: (signal: RetrySignal) => given(this, signal) });
  }
}

/** What the streams that call one service share, through `circuitBreaker`. */
export class CircuitBreaker {
  /** @internal */
  readonly address: unknown;

  /** It opens after that many `failures` in a row, 5 by default, and lets one subscription through after each `pause`, 30 seconds by default. */
  constructor(...given: [failures?: number, pause?: number] | [options: { failures?: number; pause?: number }]) {
    const [most = 5, wait = 30_000] = check.options("CircuitBreaker", given, ["failures", "pause"]);
    this.address = recipes.newBreaker(check.size("CircuitBreaker: failures", most), check.duration("CircuitBreaker: pause", wait));
  }
}
