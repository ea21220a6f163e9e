/** A subscription to a feed, as a stream and as callbacks. */

import * as check from "../check.js";
import { steps } from "../codes.js";
import * as port from "../io/port.js";
import { source } from "../io/streams.js";
import { native } from "../native.js";
import { Flux, Mono } from "../operators.js";
import { ABSENT, PLAN, Plan } from "../plan.js";
import { isPublisher } from "../publishers.js";
import type { Scheduler } from "../schedulers.js";
import { read } from "./json.js";
import type { Message, SubscribeOptions } from "./types.js";

export const enum Acks {
  OnTake,
  OnDone,
  Manual,
}

export type Terms = [options: Record<string, unknown>, scheduler: Scheduler | undefined];

/** A subscription's options, checked as far as the core does not. */
export function terms(given: SubscribeOptions): Terms {
  const { scheduler, policy, ...rest } = given;
  const limit = typeof policy === "number" ? check.duration("policy", policy) : policy;
  return [port.options({ ...rest, policy: limit }), scheduler === undefined ? undefined : check.scheduler("scheduler", scheduler)];
}

const enum Deed {
  Take,
  Done,
  Ack,
  Release,
  Free,
}

const { act } = native;
const keys = new FinalizationRegistry<number>((key) => act(key, Deed.Free, 0));

/** It counts from when it is made. */
export class Reading {
  private readonly key: number;
  private readonly handle: port.Handle;
  private readonly scheduler: Scheduler | undefined;
  private offset = -1;

  constructor(feed: port.Handle, [options, scheduler]: Terms, acks: Acks) {
    this.handle = new port.Handle(port.call("feed_claim", feed.id, options, acks));
    this.key = port.tap(this.handle.id);
    keys.register(this, this.key);
    this.scheduler = scheduler;
  }

  release(): void {
    act(this.key, Deed.Release, 0);
    port.call("free", this.handle.id);
  }

  feedGraph(run: number, node: number): void {
    port.call("graph_tap", this.handle.id, run, node);
  }

  values<T>(codec: string, decode: ((value: unknown) => T) | undefined): Flux<T> {
    const { scheduler } = this;
    const batches = new Flux<string | [unknown[]]>(source("feed_values", () => [this.handle]));
    const values = (scheduler === undefined ? batches.limitRate(32) : batches.publishOn(scheduler))
      .concatMapIterable((batch) => (typeof batch !== "string" ? batch[0] : codec === "json" ? read(batch) : (JSON.parse(batch) as unknown[])))
      .takeWhile(() => (this.offset = act(this.key, Deed.Take, 0)) >= 0);
    if (decode === undefined) return values as Flux<T>;
    const decoded = (value: unknown): T => {
      try {
        return decode(value);
      } catch (cause) {
        throw new Error(native.undecodable(this.key, String(cause)), { cause });
      }
    };
    return values.map(decoded).onErrorStop();
  }

  message<T>(value: T): Message<T> {
    const { offset } = this;
    return { offset, value, ack: () => void act(this.key, Deed.Ack, offset) };
  }

  /** Calls `onNext` for each value, and waits for what that returns. If it `isPaced`, each call is an element. */
  calling<T>(values: Flux<T>, onNext: (value: T) => unknown, isPaced: boolean): Flux<unknown> {
    const [done, finished] = [(): unknown => act(this.key, Deed.Done, 0), Mono.just(true)];
    const call = (value: T): Mono<boolean> | undefined => {
      const result = onNext(value);
      if (typeof result !== "object" || !isPublisher(result)) return void done();
      // A promise goes on after a cancel, and its value is dealt with all the same.
      if (result instanceof Promise) return Mono.fromFuture(result.then(() => (done(), true)));
      return new Flux(check.publisher("onNext: the result", result)).andThen(finished).doOnNext(done);
    };
    if (!isPaced) return values.mapNotNull(call).concatMap((result) => result);
    return new Flux(new Plan(steps.concatOnDemand, values[PLAN], -1, -1, (value: T) => call(value) ?? finished, ABSENT, ABSENT));
  }
}
