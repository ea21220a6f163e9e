import { butGot } from "./errors.js";
import type { Flux } from "./operators.js";
import type { AnyPublisher } from "./stream.js";

/** One failure of a stream that is being retried. */
export interface RetrySignal {
  readonly failure: unknown;
  /** How many retries came before it. */
  readonly totalRetries: number;
  /** How many retries came before it since the last element. */
  readonly totalRetriesInARow: number;
}

/** Says when `retryWhen` subscribes again. */
export class Retry {
  private constructor(readonly generateCompanion: (failures: Flux<RetrySignal>) => AnyPublisher<unknown>) {}

  /**
   * Calls `companion` for each subscription with the stream of its failures. Each element of the
   * publisher that it returns starts a retry, and that publisher's end is the stream's end.
   */
  static from(companion: (failures: Flux<RetrySignal>) => AnyPublisher<unknown>): Retry {
    if (typeof companion !== "function") throw new TypeError(`Retry.from: companion must be a function, ${butGot(companion)}`);
    return new Retry(companion);
  }
}
