/** Streams that a program emits into. */

import * as check from "./check.js";
import { EmitResult, emitResultMessages, HubKind, MailKind, ProblemKind, steps } from "./codes.js";
import { feed, FluxEmitter } from "./emitter.js";
import { problem } from "./errors.js";
import { HubSink } from "./hub-sink.js";
import { STALLED } from "./inlet.js";
import { Flux, Mono } from "./operators.js";
import { ABSENT, Plan } from "./plan.js";
import type { Subscriber, Subscription } from "./types.js";

function insist(result: EmitResult, extra?: { cause: unknown }): void {
  if (result === EmitResult.OK) return;
  const kind = result === EmitResult.FAIL_OVERFLOW ? ProblemKind.Overflow : ProblemKind.State;
  throw Object.assign(problem(kind, emitResultMessages[result]), { reason: result }, extra);
}

abstract class BaseSink {
  /** @internal */
  constructor(/** @internal */ protected readonly sink: HubSink) {}

  /** Fails, after what has been emitted, and says whether the sink accepted that. */
  tryEmitError(error: unknown): EmitResult {
    return this.sink.fail(error);
  }

  /** Fails, after what has been emitted. It throws if the sink is over. */
  emitError(error: unknown): void {
    insist(this.sink.fail(error), { cause: error });
  }

  /** How many subscribers it has. */
  currentSubscriberCount(): number {
    return this.sink.inlet.isOver() ? 0 : this.sink.inlet.readers;
  }
}

/** A sink of any number of elements. An emit from inside a subscriber waits until the current one is over. */
export class ManySink<T> extends BaseSink {
  /** Emits a value, and says whether the sink accepted it. */
  tryEmitNext(value: T): EmitResult {
    const result = this.sink.inlet.offer(value, null);
    return result === STALLED ? EmitResult.OK : result;
  }

  /** Emits a value. If the sink cannot accept it, this throws an error whose `reason` says why. */
  emitNext(value: T): void {
    insist(this.tryEmitNext(value));
  }

  /** Completes, after what has been emitted, and says whether the sink accepted that. */
  tryEmitComplete(): EmitResult {
    return this.sink.complete();
  }

  /** Completes, after what has been emitted. Nothing happens if the sink is over. */
  emitComplete(): void {
    this.sink.complete();
  }

  /**
   * Emits `value` when it is subscribed to or awaited, once there is room, and then completes. Values that wait go in
   * in order. It fails if the sink is over.
   */
  send(value: T): Mono<never> {
    const attempt = (): boolean => {
      const result = this.tryEmitNext(value);
      if (this.sink.inlet.isOver()) insist(result);
      return result === EmitResult.OK;
    };
    return new Mono(new Plan(steps.send, null, -1, -1, this.sink.hub, attempt, ABSENT));
  }

  /** The stream that it feeds. */
  asFlux(): Flux<T> {
    return new Flux(this.sink.reader);
  }
}

/** A sink that only completes or fails. Every subscriber gets that, early or late. */
export class EmptySink<T> extends BaseSink {
  /** Completes, and says whether the sink accepted that. */
  tryEmitEmpty(): EmitResult {
    return this.sink.complete();
  }

  /** Completes. Nothing happens if the sink is over. */
  emitEmpty(): void {
    this.sink.complete();
  }

  /** The stream that it feeds. */
  asMono(): Mono<T> {
    return new Mono(this.sink.reader);
  }
}

/** A sink of one outcome, which every subscriber gets, early or late. */
export class OneSink<T> extends EmptySink<T> {
  /** Emits the value and completes, and says whether the sink accepted that. A nullish value means empty. */
  tryEmitValue(value: T | null | undefined): EmitResult {
    return this.sink.complete(value ?? ABSENT);
  }

  /** Emits the value and completes. A nullish value means empty. It throws if the sink is over. */
  emitValue(value: T | null | undefined): void {
    insist(this.tryEmitValue(value));
  }
}

function many<T>(kind: HubKind, bufferSize?: number): ManySink<T> {
  return new ManySink(new HubSink(kind, bufferSize === undefined ? -1 : check.size("onBackpressureBuffer: bufferSize", bufferSize)));
}

const unicast = Object.freeze({
  /** Keeps up to `bufferSize` elements, or 1,048,576, until the subscriber has come and requested them. */
  onBackpressureBuffer: <T>(bufferSize?: number): ManySink<T> => many(HubKind.Unicast, bufferSize),
  /** Refuses an element for which there is no demand. */
  onBackpressureError: <T>(): ManySink<T> => many(HubKind.UnicastDirect),
});

const multicast = Object.freeze({
  /**
   * Goes at the pace of the slowest subscriber, and keeps up to `bufferSize` elements. By default that is 256 while a
   * subscriber has no demand, or there is none.
   */
  onBackpressureBuffer: <T>(bufferSize?: number): ManySink<T> => many(HubKind.Multicast, bufferSize),
  /** Refuses an element unless every subscriber has demand. */
  directAllOrNothing: <T>(): ManySink<T> => many(HubKind.AllOrNothing),
  /** Skips the subscribers that have no demand, and refuses an element if that is all of them. */
  directBestEffort: <T>(): ManySink<T> => many(HubKind.BestEffort),
});

const replay = Object.freeze({
  /** Keeps every element. */
  all: <T>(): ManySink<T> => replay.limit({}),
  /** Keeps the latest element. */
  latest: <T>(): ManySink<T> => replay.limit(1),
  /** Keeps the latest element, which is `value` at first. */
  latestOrDefault<T>(value: T): ManySink<T> {
    const sink = replay.latest<T>();
    sink.emitNext(value);
    return sink;
  },
  /** Keeps the latest `history` elements, each for `ttl`. */
  limit<T>(...given: [history: number, ttl?: number] | [options: { history?: number; ttl?: number }]): ManySink<T> {
    const [history, ttl] = check.options("limit", given, ["history", "ttl"]);
    const size = history === undefined ? -1 : check.count("limit: history", history);
    return new ManySink(new HubSink(HubKind.ReplaySink, size, ttl === undefined ? -1 : check.duration("limit: ttl", ttl)));
  },
});

const manySpec = Object.freeze({
  /** For one subscriber. */
  unicast: (): typeof unicast => unicast,
  /** For any number of subscribers, which get what is emitted while they are subscribed. */
  multicast: (): typeof multicast => multicast,
  /** For any number of subscribers, which first get what was emitted before. */
  replay: (): typeof replay => replay,
});

/** Where to get a sink. */
export const Sinks = Object.freeze({
  /** Sinks of any number of elements. */
  many: (): typeof manySpec => manySpec,
  /** A sink of one outcome, which every subscriber gets, early or late. */
  one: <T>(): OneSink<T> => new OneSink(new HubSink(HubKind.One, 1)),
  /** A sink that only completes or fails. */
  empty: <T = never>(): EmptySink<T> => new EmptySink(new HubSink(HubKind.One, 1)),
});

/** Both a subscriber and a `Flux`: it passes one upstream on to any number of subscribers, at the pace of the slowest. */
export class Processor<T> extends Flux<T> implements Subscriber<T> {
  readonly #sink: HubSink;
  #fed = false;

  /** It asks upstream for up to `bufferSize` elements ahead, also before it has a subscriber. It cancels upstream when the last one leaves. */
  constructor(bufferSize = 256) {
    const sink = new HubSink(HubKind.Processor, check.size("Processor: bufferSize", bufferSize));
    super(sink.reader);
    this.#sink = sink;
  }

  onSubscribe(subscription: Subscription): void {
    if (this.#fed) return subscription.cancel();
    this.#fed = true;
    new FluxEmitter(this.#sink.inlet).onCancel(() => subscription.cancel()).onRequest((count) => subscription.request(count));
  }

  onNext(value: T): void {
    feed(this.#sink.inlet, value);
  }

  onError(error: unknown): void {
    this.#sink.fail(error);
  }

  onComplete(): void {
    this.#sink.complete();
  }

  /** The stream that it feeds. */
  asFlux(): Flux<T> {
    return new Flux(this.#sink.reader);
  }

  /** Cancels upstream, and fails the subscribers. */
  dispose(): void {
    this.#sink.hub.post(MailKind.Disconnect, ABSENT, -1);
  }
}
