// Generated from the tables in codegen/ by `make generate`. Do not edit.

import * as check from "./check.js";
import { BufferOverflowStrategy, HubKind, type SignalType, steps } from "./codes.js";
import * as host from "./host.js";
import { ABSENT, PLAN, Plan, RAILS } from "./plan.js";
import type { Retry } from "./retry.js";
import type { Scheduler } from "./schedulers.js";
import { type AnyPublisher, ParallelStream, SingleStream, Stream } from "./stream.js";
import type { Disposable, ErrorTest, FluxSink, MonoSink, SynchronousSink } from "./types.js";

/** A plan for a stream of any number of elements. Nothing runs until it is subscribed to. */
export class Flux<T> extends Stream<T> {
  /**
   * Emits the given values, as they are requested, and completes.
   */
  static just<T>(...values: T[]): Flux<T> {
    return new Flux(new Plan(steps.just, null, -1, -1, values, ABSENT, ABSENT));
  }

  /**
   * Emits the elements of an iterable, and takes each one only when it has been requested. Every
   * subscription iterates anew. If it is cancelled, a generator is closed.
   */
  static fromIterable<T>(iterable: Iterable<T>): Flux<T> {
    return new Flux(new Plan(
      steps.fromIterable,
      null,
      -1,
      -1,
      check.iterable("fromIterable: iterable", iterable),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Emits `count` consecutive integers from `start`, as they are requested, and completes.
   */
  static range(start: number, count: number): Flux<number> {
    return new Flux(new Plan(
      steps.range,
      null,
      check.int("range: start", start),
      host.rangeCount(check.int("range: start", start), check.amount("range: count", count)),
      ABSENT,
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Completes at once, with no element.
   */
  static empty<T = never>(): Flux<T> {
    return new Flux(new Plan(steps.empty, null, -1, -1, ABSENT, ABSENT, ABSENT));
  }

  /**
   * Never emits, completes or fails.
   */
  static never<T = never>(): Flux<T> {
    return new Flux(new Plan(steps.never, null, -1, -1, ABSENT, ABSENT, ABSENT));
  }

  /**
   * Fails at once with the given error, even with no demand.
   */
  static error<T = never>(error: unknown): Flux<T> {
    return new Flux(new Plan(steps.error, null, -1, -1, error, ABSENT, ABSENT));
  }

  /**
   * Calls `supplier` for each subscription, and subscribes to the publisher that it returns.
   */
  static defer<T>(supplier: () => AnyPublisher<T>): Flux<T> {
    return new Flux(new Plan(
      steps.defer,
      null,
      -1,
      -1,
      check.callback("defer: supplier", supplier),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Adapts any Reactive Streams publisher. One from another library is asked for what downstream
   * wants, at most 256 elements at a time, and the stream fails if it emits more than it was asked
   * for.
   */
  static from<T>(publisher: AnyPublisher<T>): Flux<T> {
    return new Flux(check.publisher("from: publisher", publisher));
  }

  /**
   * Emits 0, 1, 2 and so on, one each `period`. The first comes after `delay`, or else after one
   * period. A tick that finds no demand waits for it: the numbers stay consecutive, and missed ticks
   * do not pile up.
   */
  static interval(period: number): Flux<number>;
  /**
   * Emits 0, 1, 2 and so on, one each `period`. The first comes after `delay`, or else after one
   * period. A tick that finds no demand waits for it: the numbers stay consecutive, and missed ticks
   * do not pile up.
   */
  static interval(delay: number, period: number): Flux<number>;
  static interval(...given: unknown[]): Flux<unknown> {
    const [delay, period] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Flux(new Plan(
      steps.interval,
      null,
      delay === ABSENT ? -1 : check.duration("interval: delay", delay),
      check.duration("interval: period", period),
      ABSENT,
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Replaces each element with what `mapper` returns for it.
   */
  map<R>(mapper: (value: T) => R): Flux<R> {
    return new Flux(new Plan(steps.map, this[PLAN], -1, -1, check.callback("map: mapper", mapper), ABSENT, ABSENT));
  }

  /**
   * Keeps the elements that `predicate` accepts, and asks for another in place of each that it drops.
   */
  filter(predicate: (value: T) => unknown): Flux<T> {
    return new Flux(new Plan(
      steps.filter,
      this[PLAN],
      -1,
      -1,
      check.callback("filter: predicate", predicate),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Calls `handler` with each element and a sink, through which it may emit at most one value, and
   * may complete or fail the stream. The sink works only during that call.
   */
  handle<R>(handler: (value: T, sink: SynchronousSink<R>) => unknown): Flux<R> {
    return new Flux(new Plan(
      steps.handle,
      this[PLAN],
      -1,
      -1,
      check.callback("handle: handler", handler),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Calls `action` with each element before passing it on.
   */
  doOnNext(action: (value: T) => unknown): Flux<T> {
    return new Flux(new Plan(
      steps.doOnNext,
      this[PLAN],
      -1,
      -1,
      check.callback("doOnNext: action", action),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Emits the first `count` elements, then cancels upstream and completes. It never asks upstream for
   * more than that, and for a count of 0 it does not subscribe at all.
   */
  take(count: number): Flux<T> {
    return new Flux(new Plan(
      steps.take,
      this[PLAN],
      check.count("take: count", count),
      -1,
      ABSENT,
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Drops the first `count` elements, which it requests itself, and emits the rest.
   */
  skip(count: number): Flux<T> {
    return new Flux(new Plan(
      steps.skip,
      this[PLAN],
      check.count("skip: count", count),
      -1,
      ABSENT,
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Subscribes to the publisher that `mapper` returns for each element, at most `concurrency` at a
   * time, and emits their elements as they come. Each may run `prefetch` elements ahead of demand. If
   * one fails, upstream and the others are cancelled at once, and the error follows the elements
   * already in hand. An error from upstream waits until the running publishers have ended.
   */
  flatMap<R>(
    mapper: (value: T) => AnyPublisher<R>,
    options?: number | { concurrency?: number; prefetch?: number }
  ): Flux<R> {
    const { concurrency, prefetch } = check.options("flatMap", options, ["concurrency", "prefetch"], arguments.length > 2);
    return new Flux(new Plan(
      steps.flatMap,
      this[PLAN],
      concurrency === undefined ? 256 : check.size("flatMap: concurrency", concurrency),
      prefetch === undefined ? 32 : check.size("flatMap: prefetch", prefetch),
      check.callback("flatMap: mapper", mapper),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Subscribes to the publisher that `mapper` returns for each element, one after the other, so that
   * order is kept. It takes one element from upstream at a time. An error from upstream waits until
   * the running publisher has ended.
   */
  concatMap<R>(mapper: (value: T) => AnyPublisher<R>): Flux<R> {
    return new Flux(new Plan(
      steps.concatMap,
      this[PLAN],
      -1,
      -1,
      check.callback("concatMap: mapper", mapper),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Emits the elements of this stream and, once it has completed, subscribes to `other` and emits
   * those.
   */
  concatWith<W>(other: AnyPublisher<W>): Flux<T | W> {
    return new Flux(new Plan(
      steps.concatWith,
      null,
      -1,
      -1,
      this[PLAN],
      check.publisher("concatWith: other", other),
      ABSENT
    ));
  }

  /**
   * Pairs each element with the one at the same position in `other`, or combines the two with
   * `combinator`. Each input may run 32 elements ahead. It ends when an input has ended and all its
   * elements are paired, and then discards the other's. An input's error comes at that point too.
   */
  zipWith<U>(other: AnyPublisher<U>): Flux<[T, U]>;
  /**
   * Pairs each element with the one at the same position in `other`, or combines the two with
   * `combinator`. Each input may run 32 elements ahead. It ends when an input has ended and all its
   * elements are paired, and then discards the other's. An input's error comes at that point too.
   */
  zipWith<U, R>(
    other: AnyPublisher<U>,
    options: ((first: T, second: U) => R) | { combinator: (first: T, second: U) => R }
  ): Flux<R>;
  zipWith(other: unknown, options?: unknown): Flux<unknown> {
    const { combinator } = check.options("zipWith", options, ["combinator"], arguments.length > 2);
    return new Flux(new Plan(
      steps.zipWith,
      null,
      -1,
      -1,
      host.orPair(
        combinator === undefined ? ABSENT : check.callback("zipWith: combinator", combinator)
      ),
      this[PLAN],
      check.publisher("zipWith: other", other)
    ));
  }

  /**
   * Continues with `alternative` if the stream completes without an element.
   */
  switchIfEmpty<W>(alternative: AnyPublisher<W>): Flux<T | W> {
    return new Flux(new Plan(
      steps.switchIfEmpty,
      this[PLAN],
      -1,
      -1,
      check.publisher("switchIfEmpty: alternative", alternative),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Emits `value` if the stream completes without an element.
   */
  defaultIfEmpty<W>(value: W): Flux<T | W> {
    return new Flux(new Plan(
      steps.switchIfEmpty,
      this[PLAN],
      -1,
      -1,
      new Plan(steps.value, null, -1, -1, value, ABSENT, ABSENT),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Folds the elements into one value, from `initial` or else from the first element. With neither,
   * it is empty. It requests everything at the first request, and discards its result so far on an
   * error.
   */
  reduce(accumulator: (first: T, second: T) => T): Mono<T>;
  /**
   * Folds the elements into one value, from `initial` or else from the first element. With neither,
   * it is empty. It requests everything at the first request, and discards its result so far on an
   * error.
   */
  reduce<R>(initial: R, accumulator: (first: R, second: T) => R): Mono<R>;
  reduce(...given: unknown[]): Mono<unknown> {
    const [initial, accumulator] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Mono(new Plan(
      steps.reduce,
      this[PLAN],
      -1,
      -1,
      check.callback("reduce: accumulator", accumulator),
      initial,
      ABSENT
    ));
  }

  /**
   * Emits the number of elements. It requests everything at the first request.
   */
  count(): Mono<number> {
    return new Mono(new Plan(steps.count, this[PLAN], -1, -1, ABSENT, ABSENT, ABSENT));
  }

  /**
   * Emits a list of all the elements. It requests everything at the first request, and discards the
   * list on an error.
   */
  collectList(): Mono<T[]> {
    return new Mono(new Plan(steps.collectList, this[PLAN], -1, -1, ABSENT, ABSENT, ABSENT));
  }

  /**
   * Holds each element for `delay`, and asks for the next one only after emitting it. An error
   * follows the element in hand.
   */
  delayElements(delay: number): Flux<T> {
    return new Flux(new Plan(
      steps.delayElements,
      this[PLAN],
      check.duration("delayElements: delay", delay),
      -1,
      ABSENT,
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Cancels upstream if `duration` passes after the subscription, or after an element, with no
   * signal. It then continues with `fallback`, or else fails with a timeout error. The time runs with
   * or without demand.
   */
  timeout(duration: number): Flux<T>;
  /**
   * Cancels upstream if `duration` passes after the subscription, or after an element, with no
   * signal. It then continues with `fallback`, or else fails with a timeout error. The time runs with
   * or without demand.
   */
  timeout<W>(
    duration: number,
    options: AnyPublisher<W> | { fallback: AnyPublisher<W> }
  ): Flux<T | W>;
  timeout(duration: unknown, options?: unknown): Flux<unknown> {
    const { fallback } = check.options("timeout", options, ["fallback"], arguments.length > 2);
    return new Flux(new Plan(
      steps.timeout,
      this[PLAN],
      check.duration("timeout: duration", duration),
      -1,
      fallback === undefined ? ABSENT : check.publisher("timeout: fallback", fallback),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Hands each failure to a companion publisher, which `retry` builds for each subscription, and
   * subscribes again each time that the companion emits. When the companion completes or fails, so
   * does the stream.
   */
  retryWhen(retry: Retry | ((errors: Flux<unknown>) => AnyPublisher<unknown>)): Flux<T> {
    return new Flux(new Plan(
      steps.retryWhen,
      null,
      -1,
      -1,
      this[PLAN],
      host.retryCompanion(check.retry("retryWhen: retry", retry)),
      host.retryElement(check.retry("retryWhen: retry", retry))
    ));
  }

  /**
   * Continues after an error with the publisher that `fallback` returns for it. With `when`, other
   * errors pass through.
   */
  onErrorResume<W>(fallback: (error: unknown) => AnyPublisher<W>): Flux<T | W>;
  /**
   * Continues after an error with the publisher that `fallback` returns for it. With `when`, other
   * errors pass through.
   */
  onErrorResume<W>(when: ErrorTest, fallback: (error: unknown) => AnyPublisher<W>): Flux<T | W>;
  onErrorResume(...given: unknown[]): Flux<unknown> {
    const [when, fallback] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Flux(new Plan(
      steps.onErrorResume,
      this[PLAN],
      -1,
      -1,
      check.callback("onErrorResume: fallback", fallback),
      when === ABSENT ? ABSENT : check.errorTest("onErrorResume: when", when),
      ABSENT
    ));
  }

  /**
   * Emits `value` in place of an error, and completes. With `when`, other errors pass through.
   */
  onErrorReturn<W>(value: W): Flux<T | W>;
  /**
   * Emits `value` in place of an error, and completes. With `when`, other errors pass through.
   */
  onErrorReturn<W>(when: ErrorTest, value: W): Flux<T | W>;
  onErrorReturn(...given: unknown[]): Flux<unknown> {
    const [when, value] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Flux(new Plan(
      steps.onErrorResume,
      this[PLAN],
      -1,
      -1,
      host.constant(new Plan(steps.value, null, -1, -1, value, ABSENT, ABSENT)),
      when === ABSENT ? ABSENT : check.errorTest("onErrorReturn: when", when),
      ABSENT
    ));
  }

  /**
   * Skips an element for which a callback upstream throws, after calling `handler` with the error and
   * the element. This covers `map`, `filter`, `handle`, `doOnNext`, `flatMap` and `concatMap`; for an
   * inner publisher that fails, the element is null. An error handler nearer to the callback gets the
   * error instead. With `when`, other errors are not skipped.
   */
  onErrorContinue(handler: (error: unknown, value: unknown) => unknown): Flux<T>;
  /**
   * Skips an element for which a callback upstream throws, after calling `handler` with the error and
   * the element. This covers `map`, `filter`, `handle`, `doOnNext`, `flatMap` and `concatMap`; for an
   * inner publisher that fails, the element is null. An error handler nearer to the callback gets the
   * error instead. With `when`, other errors are not skipped.
   */
  onErrorContinue(
    when: ErrorTest,
    handler: (error: unknown, value: unknown) => unknown
  ): Flux<T>;
  onErrorContinue(...given: unknown[]): Flux<unknown> {
    const [when, handler] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Flux(new Plan(
      steps.onErrorContinue,
      this[PLAN],
      -1,
      -1,
      check.callback("onErrorContinue: handler", handler),
      when === ABSENT ? ABSENT : check.errorTest("onErrorContinue: when", when),
      ABSENT
    ));
  }

  /**
   * Subscribes on `scheduler`, and runs the stream's callbacks there until something else moves it.
   * Of several, the one nearest to the source decides where that runs. If the scheduler refuses, the
   * stream fails.
   */
  subscribeOn(scheduler: Scheduler): Flux<T> {
    return new Flux(new Plan(
      steps.subscribeOn,
      this[PLAN],
      host.idOf(check.scheduler("subscribeOn: scheduler", scheduler)),
      -1,
      check.scheduler("subscribeOn: scheduler", scheduler),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Hands the elements to `scheduler`, and runs what follows there. Upstream may run `prefetch`
   * elements ahead. An error follows the queued elements. If the scheduler refuses, the stream fails.
   */
  publishOn(scheduler: Scheduler, options?: number | { prefetch?: number }): Flux<T> {
    const { prefetch } = check.options("publishOn", options, ["prefetch"], arguments.length > 2);
    return new Flux(new Plan(
      steps.publishOn,
      null,
      host.idOf(check.scheduler("publishOn: scheduler", scheduler)),
      prefetch === undefined ? 256 : check.size("publishOn: prefetch", prefetch),
      this[PLAN],
      check.scheduler("publishOn: scheduler", scheduler),
      ABSENT
    ));
  }

  /**
   * Cancels upstream on `scheduler`, for a source whose clean-up blocks or belongs to one thread.
   */
  cancelOn(scheduler: Scheduler): Flux<T> {
    return new Flux(new Plan(
      steps.cancelOn,
      null,
      host.idOf(check.scheduler("cancelOn: scheduler", scheduler)),
      -1,
      this[PLAN],
      check.scheduler("cancelOn: scheduler", scheduler),
      ABSENT
    ));
  }

  /**
   * Deals the elements in turn to `parallelism` rails, or one for each core, and skips a rail that
   * has no demand. Upstream may run 256 elements ahead. The rails share a thread until `runOn` moves
   * them.
   */
  parallel(options?: number | { parallelism?: number }): ParallelFlux<T> {
    const { parallelism } = check.options("parallel", options, ["parallelism"], arguments.length > 1);
    return new ParallelFlux(host.rails(
      this[PLAN],
      parallelism === undefined ? -1 : check.size("parallel: parallelism", parallelism)
    ));
  }

  /**
   * Calls `producer` for each subscription with a sink, through which any thread may emit, then or
   * later. `backpressure` says what becomes of an element that has no demand. By default up to
   * `maxSize` wait for it, and one more fails the stream after them.
   */
  static create<T>(
    producer: (sink: FluxSink<T>) => unknown,
    options?: "buffer" | "drop" | "latest" | "error" | { backpressure?: "buffer" | "drop" | "latest" | "error"; maxSize?: number }
  ): Flux<T> {
    const { backpressure, maxSize } = check.options("create", options, ["backpressure", "maxSize"], arguments.length > 2);
    return new Flux(new Plan(
      steps.emitter,
      null,
      backpressure === undefined ? -1 : check.choice("create: backpressure", backpressure, ["buffer", "drop", "latest", "error"]),
      maxSize === undefined ? 1048576 : check.size("create: maxSize", maxSize),
      host.emitter(check.callback("create: producer", producer)),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * The same as `create`.
   */
  static push<T>(
    producer: (sink: FluxSink<T>) => unknown,
    options?: "buffer" | "drop" | "latest" | "error" | { backpressure?: "buffer" | "drop" | "latest" | "error"; maxSize?: number }
  ): Flux<T> {
    const { backpressure, maxSize } = check.options("push", options, ["backpressure", "maxSize"], arguments.length > 2);
    return new Flux(new Plan(
      steps.emitter,
      null,
      backpressure === undefined ? -1 : check.choice("push: backpressure", backpressure, ["buffer", "drop", "latest", "error"]),
      maxSize === undefined ? 1048576 : check.size("push: maxSize", maxSize),
      host.emitter(check.callback("push: producer", producer)),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Calls `generator` once for each requested element, with a sink through which it must emit one
   * value, complete or fail.
   */
  static generate<T>(generator: (sink: SynchronousSink<T>) => unknown): Flux<T>;
  /**
   * Like the other `generate`, with a state: `initial` makes it for each subscription, `generator`
   * returns the next one, and `cleanup` gets the last.
   */
  static generate<S, T>(
    initial: () => S | null | undefined,
    generator: (state: S, sink: SynchronousSink<T>) => S,
    options?: ((state: S) => unknown) | { cleanup?: (state: S) => unknown }
  ): Flux<T>;
  static generate(...given: unknown[]): Flux<unknown> {
    const variant = given.length <= 1 ? Flux.#generate : Flux.#generateWithState;
    return Reflect.apply(variant, Flux, given) as Flux<unknown>;
  }

  static #generate<T>(generator: (sink: SynchronousSink<T>) => unknown): Flux<T> {
    return new Flux(new Plan(
      steps.defer,
      null,
      -1,
      -1,
      host.generator(ABSENT, check.callback("generate: generator", generator), ABSENT),
      ABSENT,
      ABSENT
    ));
  }

  static #generateWithState<S, T>(
    initial: () => S | null | undefined,
    generator: (state: S, sink: SynchronousSink<T>) => S,
    options?: ((state: S) => unknown) | { cleanup?: (state: S) => unknown }
  ): Flux<T> {
    const { cleanup } = check.options("generate", options, ["cleanup"], arguments.length > 3);
    return new Flux(new Plan(
      steps.defer,
      null,
      -1,
      -1,
      host.generator(
        check.callback("generate: initial", initial),
        check.callback("generate: generator", generator),
        cleanup === undefined ? ABSENT : check.callback("generate: cleanup", cleanup)
      ),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Requests everything, and keeps up to `maxSize` elements that have no demand. By default one more
   * cancels upstream, and fails the stream after them. `onOverflow` gets each element that is
   * dropped.
   */
  onBackpressureBuffer(
    options?: number | { maxSize?: number; onOverflow?: (value: T) => unknown; strategy?: "error" | "dropLatest" | "dropOldest" }
  ): Flux<T> {
    const { maxSize, onOverflow, strategy } = check.options("onBackpressureBuffer", options, ["maxSize", "onOverflow", "strategy"], arguments.length > 1);
    return new Flux(new Plan(
      steps.onBackpressure,
      this[PLAN],
      maxSize === undefined ? 1048576 : check.size("onBackpressureBuffer: maxSize", maxSize),
      strategy === undefined ? -1 : check.choice("onBackpressureBuffer: strategy", strategy, ["error", "dropLatest", "dropOldest"]),
      onOverflow === undefined ? ABSENT : check.callback("onBackpressureBuffer: onOverflow", onOverflow),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Requests everything, and drops the elements that have no demand. `onDrop` gets each of them.
   */
  onBackpressureDrop(
    options?: ((value: T) => unknown) | { onDrop?: (value: T) => unknown }
  ): Flux<T> {
    const { onDrop } = check.options("onBackpressureDrop", options, ["onDrop"], arguments.length > 1);
    return new Flux(new Plan(
      steps.onBackpressure,
      this[PLAN],
      0,
      BufferOverflowStrategy.DropLatest,
      onDrop === undefined ? ABSENT : check.callback("onBackpressureDrop: onDrop", onDrop),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Requests everything, and keeps only the latest of the elements that have no demand.
   */
  onBackpressureLatest(): Flux<T> {
    return new Flux(new Plan(
      steps.onBackpressure,
      this[PLAN],
      1,
      BufferOverflowStrategy.DropOldest,
      ABSENT,
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Requests everything. An element that has no demand cancels upstream, and fails the stream.
   */
  onBackpressureError(): Flux<T> {
    return new Flux(new Plan(
      steps.onBackpressure,
      this[PLAN],
      0,
      BufferOverflowStrategy.Error,
      ABSENT,
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Shares one subscription, which starts at `connect`, at the pace of the slowest subscriber.
   * Upstream may run `prefetch` elements ahead. What comes before the first subscriber is dropped.
   * After its end it can connect anew.
   */
  publish(options?: number | { prefetch?: number }): ConnectableFlux<T> {
    const { prefetch } = check.options("publish", options, ["prefetch"], arguments.length > 1);
    return new ConnectableFlux(new Plan(
      steps.reader,
      null,
      -1,
      -1,
      host.hub(
        new Plan(
          steps.connection,
          null,
          prefetch === undefined ? 256 : check.size("publish: prefetch", prefetch),
          -1,
          this[PLAN],
          ABSENT,
          ABSENT
        ),
        HubKind.Publish,
        -1,
        -1
      ),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Shares one subscription, which starts at `connect`. A subscriber first gets the latest `history`
   * elements, or all of them, that are younger than `ttl`, and may fall as far behind. The end is
   * kept too, for `ttl`.
   */
  replay(options?: number | { history?: number; ttl?: number }): ConnectableFlux<T> {
    const { history, ttl } = check.options("replay", options, ["history", "ttl"], arguments.length > 1);
    return new ConnectableFlux(new Plan(
      steps.reader,
      null,
      -1,
      -1,
      host.hub(
        new Plan(
          steps.connection,
          null,
          history === undefined ? -1 : check.amount("replay: history", history),
          -1,
          this[PLAN],
          ABSENT,
          ABSENT
        ),
        HubKind.Replay,
        history === undefined ? -1 : check.amount("replay: history", history),
        ttl === undefined ? -1 : check.duration("replay: ttl", ttl)
      ),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * `publish` and `refCount`: one subscription, from the first subscriber until the last has left.
   */
  share(): Flux<T> {
    return new Flux(new Plan(
      steps.reader,
      null,
      1,
      0,
      host.hub(
        new Plan(steps.connection, null, -1, -1, this[PLAN], ABSENT, ABSENT),
        HubKind.Publish,
        -1,
        -1
      ),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * `replay` and `autoConnect`: the first subscriber starts one subscription, which is never
   * cancelled. Once its end is older than `ttl`, the next subscriber starts another.
   */
  cache(options?: number | { history?: number; ttl?: number }): Flux<T> {
    const { history, ttl } = check.options("cache", options, ["history", "ttl"], arguments.length > 1);
    return new Flux(new Plan(
      steps.reader,
      null,
      1,
      -1,
      host.hub(
        new Plan(
          steps.connection,
          null,
          history === undefined ? -1 : check.amount("cache: history", history),
          -1,
          this[PLAN],
          ABSENT,
          ABSENT
        ),
        HubKind.Replay,
        history === undefined ? -1 : check.amount("cache: history", history),
        ttl === undefined ? -1 : check.duration("cache: ttl", ttl)
      ),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Calls `action` once, after the stream has completed, failed or been cancelled, with the signal
   * that ended it. An exception from `action` is reported as uncaught.
   */
  doFinally(action: (signal: SignalType) => unknown): Flux<T> {
    return new Flux(new Plan(
      steps.doFinally,
      this[PLAN],
      -1,
      -1,
      check.callback("doFinally: action", action),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Logs each signal just before it passes, at level INFO, under `category` or else `crossflux`. The
   * lines show with no set-up.
   */
  log(options?: string | { category?: string }): Flux<T> {
    const { category } = check.options("log", options, ["category"], arguments.length > 1);
    return new Flux(new Plan(
      steps.watch,
      new Plan(
        steps.doOnNext,
        this[PLAN],
        -1,
        -1,
        host.logElements(category === undefined ? ABSENT : check.text("log: category", category)),
        ABSENT,
        ABSENT
      ),
      -1,
      -1,
      host.logSignals(category === undefined ? ABSENT : check.text("log: category", category)),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Applies a function to the whole stream, now, so that a chain of operators can be reused.
   */
  transform<R>(transformer: (flux: Flux<T>) => AnyPublisher<R>): Flux<R> {
    return new Flux(check.publisher("transform: transformer", check.callback("transform: transformer", transformer)(this)));
  }
}

/** A plan for a stream of at most one element. Nothing runs until it is subscribed to. */
export class Mono<T> extends SingleStream<T> {
  /**
   * Emits the given value when it is requested, and completes.
   */
  static just<T>(value: T): Mono<T> {
    return new Mono(new Plan(steps.value, null, -1, -1, value, ABSENT, ABSENT));
  }

  /**
   * Completes at once, with no element.
   */
  static empty<T = never>(): Mono<T> {
    return new Mono(new Plan(steps.empty, null, -1, -1, ABSENT, ABSENT, ABSENT));
  }

  /**
   * Never emits, completes or fails.
   */
  static never<T = never>(): Mono<T> {
    return new Mono(new Plan(steps.never, null, -1, -1, ABSENT, ABSENT, ABSENT));
  }

  /**
   * Fails at once with the given error, even with no demand.
   */
  static error<T = never>(error: unknown): Mono<T> {
    return new Mono(new Plan(steps.error, null, -1, -1, error, ABSENT, ABSENT));
  }

  /**
   * Calls `supplier` for each subscription, and subscribes to the publisher that it returns.
   */
  static defer<T>(supplier: () => Mono<T>): Mono<T> {
    return new Mono(new Plan(
      steps.defer,
      null,
      -1,
      -1,
      check.monoFunction("defer: supplier", supplier),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Calls `callable` at the first request of each subscription, and emits its result. A null result
   * means empty, and an exception becomes the error.
   */
  static fromCallable<T>(callable: () => T | null | undefined): Mono<T> {
    return new Mono(new Plan(
      steps.fromCallable,
      null,
      -1,
      -1,
      check.callback("fromCallable: callable", callable),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Emits 0 after `duration`, or when it is requested if that is later, and completes.
   */
  static delay(duration: number): Mono<number> {
    return new Mono(new Plan(
      steps.delay,
      null,
      check.duration("delay: duration", duration),
      -1,
      ABSENT,
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Replaces each element with what `mapper` returns for it.
   */
  map<R>(mapper: (value: T) => R): Mono<R> {
    return new Mono(new Plan(steps.map, this[PLAN], -1, -1, check.callback("map: mapper", mapper), ABSENT, ABSENT));
  }

  /**
   * Keeps the elements that `predicate` accepts, and asks for another in place of each that it drops.
   */
  filter(predicate: (value: T) => unknown): Mono<T> {
    return new Mono(new Plan(
      steps.filter,
      this[PLAN],
      -1,
      -1,
      check.callback("filter: predicate", predicate),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Calls `handler` with each element and a sink, through which it may emit at most one value, and
   * may complete or fail the stream. The sink works only during that call.
   */
  handle<R>(handler: (value: T, sink: SynchronousSink<R>) => unknown): Mono<R> {
    return new Mono(new Plan(
      steps.handle,
      this[PLAN],
      -1,
      -1,
      check.callback("handle: handler", handler),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Calls `action` with each element before passing it on.
   */
  doOnNext(action: (value: T) => unknown): Mono<T> {
    return new Mono(new Plan(
      steps.doOnNext,
      this[PLAN],
      -1,
      -1,
      check.callback("doOnNext: action", action),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Continues with the `Mono` that `mapper` returns for the value.
   */
  flatMap<R>(mapper: (value: T) => Mono<R>): Mono<R> {
    return new Mono(new Plan(
      steps.concatMap,
      this[PLAN],
      -1,
      -1,
      check.monoFunction("flatMap: mapper", mapper),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Continues with the publisher that `mapper` returns for the value.
   */
  flatMapMany<R>(mapper: (value: T) => AnyPublisher<R>): Flux<R> {
    return new Flux(new Plan(
      steps.concatMap,
      this[PLAN],
      -1,
      -1,
      check.callback("flatMapMany: mapper", mapper),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Emits the elements of this stream and, once it has completed, subscribes to `other` and emits
   * those.
   */
  concatWith<W>(other: AnyPublisher<W>): Flux<T | W> {
    return new Flux(new Plan(
      steps.concatWith,
      null,
      -1,
      -1,
      this[PLAN],
      check.publisher("concatWith: other", other),
      ABSENT
    ));
  }

  /**
   * Pairs each element with the one at the same position in `other`, or combines the two with
   * `combinator`. Each input may run 32 elements ahead. It ends when an input has ended and all its
   * elements are paired, and then discards the other's. An input's error comes at that point too.
   */
  zipWith<U>(other: Mono<U>): Mono<[T, U]>;
  /**
   * Pairs each element with the one at the same position in `other`, or combines the two with
   * `combinator`. Each input may run 32 elements ahead. It ends when an input has ended and all its
   * elements are paired, and then discards the other's. An input's error comes at that point too.
   */
  zipWith<U, R>(
    other: Mono<U>,
    options: ((first: T, second: U) => R) | { combinator: (first: T, second: U) => R }
  ): Mono<R>;
  zipWith(other: unknown, options?: unknown): Mono<unknown> {
    const { combinator } = check.options("zipWith", options, ["combinator"], arguments.length > 2);
    return new Mono(new Plan(
      steps.zipWith,
      null,
      -1,
      -1,
      host.orPair(
        combinator === undefined ? ABSENT : check.callback("zipWith: combinator", combinator)
      ),
      this[PLAN],
      check.mono("zipWith: other", other)
    ));
  }

  /**
   * Continues with `alternative` if the stream completes without an element.
   */
  switchIfEmpty<W>(alternative: Mono<W>): Mono<T | W> {
    return new Mono(new Plan(
      steps.switchIfEmpty,
      this[PLAN],
      -1,
      -1,
      check.mono("switchIfEmpty: alternative", alternative),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Emits `value` if the stream completes without an element.
   */
  defaultIfEmpty<W>(value: W): Mono<T | W> {
    return new Mono(new Plan(
      steps.switchIfEmpty,
      this[PLAN],
      -1,
      -1,
      new Plan(steps.value, null, -1, -1, value, ABSENT, ABSENT),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Holds the value for `delay`. An empty result or an error is not delayed.
   */
  delayElement(delay: number): Mono<T> {
    return new Mono(new Plan(
      steps.delayElements,
      this[PLAN],
      check.duration("delayElement: delay", delay),
      -1,
      ABSENT,
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Cancels upstream if `duration` passes after the subscription, or after an element, with no
   * signal. It then continues with `fallback`, or else fails with a timeout error. The time runs with
   * or without demand.
   */
  timeout(duration: number): Mono<T>;
  /**
   * Cancels upstream if `duration` passes after the subscription, or after an element, with no
   * signal. It then continues with `fallback`, or else fails with a timeout error. The time runs with
   * or without demand.
   */
  timeout<W>(duration: number, options: Mono<W> | { fallback: Mono<W> }): Mono<T | W>;
  timeout(duration: unknown, options?: unknown): Mono<unknown> {
    const { fallback } = check.options("timeout", options, ["fallback"], arguments.length > 2);
    return new Mono(new Plan(
      steps.timeout,
      this[PLAN],
      check.duration("timeout: duration", duration),
      -1,
      fallback === undefined ? ABSENT : check.mono("timeout: fallback", fallback),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Hands each failure to a companion publisher, which `retry` builds for each subscription, and
   * subscribes again each time that the companion emits. When the companion completes or fails, so
   * does the stream.
   */
  retryWhen(retry: Retry | ((errors: Flux<unknown>) => AnyPublisher<unknown>)): Mono<T> {
    return new Mono(new Plan(
      steps.retryWhen,
      null,
      -1,
      -1,
      this[PLAN],
      host.retryCompanion(check.retry("retryWhen: retry", retry)),
      host.retryElement(check.retry("retryWhen: retry", retry))
    ));
  }

  /**
   * Continues after an error with the publisher that `fallback` returns for it. With `when`, other
   * errors pass through.
   */
  onErrorResume<W>(fallback: (error: unknown) => Mono<W>): Mono<T | W>;
  /**
   * Continues after an error with the publisher that `fallback` returns for it. With `when`, other
   * errors pass through.
   */
  onErrorResume<W>(when: ErrorTest, fallback: (error: unknown) => Mono<W>): Mono<T | W>;
  onErrorResume(...given: unknown[]): Mono<unknown> {
    const [when, fallback] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Mono(new Plan(
      steps.onErrorResume,
      this[PLAN],
      -1,
      -1,
      check.monoFunction("onErrorResume: fallback", fallback),
      when === ABSENT ? ABSENT : check.errorTest("onErrorResume: when", when),
      ABSENT
    ));
  }

  /**
   * Emits `value` in place of an error, and completes. With `when`, other errors pass through.
   */
  onErrorReturn<W>(value: W): Mono<T | W>;
  /**
   * Emits `value` in place of an error, and completes. With `when`, other errors pass through.
   */
  onErrorReturn<W>(when: ErrorTest, value: W): Mono<T | W>;
  onErrorReturn(...given: unknown[]): Mono<unknown> {
    const [when, value] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Mono(new Plan(
      steps.onErrorResume,
      this[PLAN],
      -1,
      -1,
      host.constant(new Plan(steps.value, null, -1, -1, value, ABSENT, ABSENT)),
      when === ABSENT ? ABSENT : check.errorTest("onErrorReturn: when", when),
      ABSENT
    ));
  }

  /**
   * Skips an element for which a callback upstream throws, after calling `handler` with the error and
   * the element. This covers `map`, `filter`, `handle`, `doOnNext`, `flatMap` and `concatMap`; for an
   * inner publisher that fails, the element is null. An error handler nearer to the callback gets the
   * error instead. With `when`, other errors are not skipped.
   */
  onErrorContinue(handler: (error: unknown, value: unknown) => unknown): Mono<T>;
  /**
   * Skips an element for which a callback upstream throws, after calling `handler` with the error and
   * the element. This covers `map`, `filter`, `handle`, `doOnNext`, `flatMap` and `concatMap`; for an
   * inner publisher that fails, the element is null. An error handler nearer to the callback gets the
   * error instead. With `when`, other errors are not skipped.
   */
  onErrorContinue(
    when: ErrorTest,
    handler: (error: unknown, value: unknown) => unknown
  ): Mono<T>;
  onErrorContinue(...given: unknown[]): Mono<unknown> {
    const [when, handler] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Mono(new Plan(
      steps.onErrorContinue,
      this[PLAN],
      -1,
      -1,
      check.callback("onErrorContinue: handler", handler),
      when === ABSENT ? ABSENT : check.errorTest("onErrorContinue: when", when),
      ABSENT
    ));
  }

  /**
   * Subscribes on `scheduler`, and runs the stream's callbacks there until something else moves it.
   * Of several, the one nearest to the source decides where that runs. If the scheduler refuses, the
   * stream fails.
   */
  subscribeOn(scheduler: Scheduler): Mono<T> {
    return new Mono(new Plan(
      steps.subscribeOn,
      this[PLAN],
      host.idOf(check.scheduler("subscribeOn: scheduler", scheduler)),
      -1,
      check.scheduler("subscribeOn: scheduler", scheduler),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Hands the outcome to `scheduler`, and runs what follows there. If the scheduler refuses, the
   * stream fails.
   */
  publishOn(scheduler: Scheduler): Mono<T> {
    return new Mono(new Plan(
      steps.publishOn,
      null,
      host.idOf(check.scheduler("publishOn: scheduler", scheduler)),
      256,
      this[PLAN],
      check.scheduler("publishOn: scheduler", scheduler),
      ABSENT
    ));
  }

  /**
   * Cancels upstream on `scheduler`, for a source whose clean-up blocks or belongs to one thread.
   */
  cancelOn(scheduler: Scheduler): Mono<T> {
    return new Mono(new Plan(
      steps.cancelOn,
      null,
      host.idOf(check.scheduler("cancelOn: scheduler", scheduler)),
      -1,
      this[PLAN],
      check.scheduler("cancelOn: scheduler", scheduler),
      ABSENT
    ));
  }

  /**
   * Calls `producer` for each subscription with a sink, through which any thread may give the
   * outcome, then or later. The first outcome counts.
   */
  static create<T>(producer: (sink: MonoSink<T>) => unknown): Mono<T> {
    return new Mono(new Plan(
      steps.emitter,
      null,
      -1,
      -1,
      host.monoEmitter(check.callback("create: producer", producer)),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Like `cache`, and cancels upstream if every subscriber leaves before the outcome.
   */
  share(): Mono<T> {
    return new Mono(new Plan(
      steps.reader,
      null,
      1,
      0,
      host.hub(
        new Plan(steps.connection, null, -1, -1, this[PLAN], ABSENT, ABSENT),
        HubKind.Value,
        1,
        -1
      ),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Shares one subscription, which the first subscriber starts, and keeps its value or its being
   * empty for `ttl`, or for ever. An error is not kept: the next subscriber tries again.
   */
  cache(options?: number | { ttl?: number }): Mono<T> {
    const { ttl } = check.options("cache", options, ["ttl"], arguments.length > 1);
    return new Mono(new Plan(
      steps.reader,
      null,
      1,
      -1,
      host.hub(
        new Plan(steps.connection, null, -1, -1, this[PLAN], ABSENT, ABSENT),
        HubKind.Value,
        1,
        ttl === undefined ? -1 : check.duration("cache: ttl", ttl)
      ),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Calls `action` once, after the stream has completed, failed or been cancelled, with the signal
   * that ended it. An exception from `action` is reported as uncaught.
   */
  doFinally(action: (signal: SignalType) => unknown): Mono<T> {
    return new Mono(new Plan(
      steps.doFinally,
      this[PLAN],
      -1,
      -1,
      check.callback("doFinally: action", action),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Logs each signal just before it passes, at level INFO, under `category` or else `crossflux`. The
   * lines show with no set-up.
   */
  log(options?: string | { category?: string }): Mono<T> {
    const { category } = check.options("log", options, ["category"], arguments.length > 1);
    return new Mono(new Plan(
      steps.watch,
      new Plan(
        steps.doOnNext,
        this[PLAN],
        -1,
        -1,
        host.logElements(category === undefined ? ABSENT : check.text("log: category", category)),
        ABSENT,
        ABSENT
      ),
      -1,
      -1,
      host.logSignals(category === undefined ? ABSENT : check.text("log: category", category)),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Applies a function to the whole stream, now, so that a chain of operators can be reused.
   */
  transform<R>(transformer: (mono: Mono<T>) => Mono<R>): Mono<R> {
    return new Mono(check.monoFunction("transform: transformer", transformer)(this)[PLAN]);
  }

  /**
   * The same stream as a `Flux`.
   */
  flux(): Flux<T> {
    return new Flux(this[PLAN]);
  }
}

/** A stream whose subscribers share one subscription, which starts when it is connected. */
export class ConnectableFlux<T> extends Flux<T> {
  /**
   * Starts the shared subscription, unless it is running. Disposing of the result cancels it, and
   * fails its subscribers.
   */
  connect(): Disposable {
    return host.connect(this[PLAN]);
  }

  /**
   * Connects once, when `subscribers` have subscribed, or at once for 0. It stays connected when they
   * leave.
   */
  autoConnect(options?: number | { subscribers?: number }): Flux<T> {
    const { subscribers } = check.options("autoConnect", options, ["subscribers"], arguments.length > 1);
    return new Flux(new Plan(
      steps.reader,
      null,
      subscribers === undefined ? 1 : check.amount("autoConnect: subscribers", subscribers),
      -1,
      host.hubOf(
        this[PLAN],
        subscribers === undefined ? 1 : check.amount("autoConnect: subscribers", subscribers)
      ),
      ABSENT,
      ABSENT
    ));
  }

  /**
   * Connects whenever `subscribers` are subscribed, and disconnects once none has been for `grace`.
   */
  refCount(options?: number | { subscribers?: number; grace?: number }): Flux<T> {
    const { subscribers, grace } = check.options("refCount", options, ["subscribers", "grace"], arguments.length > 1);
    return new Flux(new Plan(
      steps.reader,
      null,
      subscribers === undefined ? 1 : check.size("refCount: subscribers", subscribers),
      grace === undefined ? 0 : check.duration("refCount: grace", grace),
      host.hubOf(
        this[PLAN],
        subscribers === undefined ? 1 : check.size("refCount: subscribers", subscribers)
      ),
      ABSENT,
      ABSENT
    ));
  }
}

/** A stream that is split into rails. Each operator applies to every rail by itself. */
export class ParallelFlux<T> extends ParallelStream {
  /**
   * Replaces each element with what `mapper` returns for it.
   */
  map<R>(mapper: (value: T) => R): ParallelFlux<R> {
    return new ParallelFlux(host.eachRail(
      this[RAILS],
      (rail) => new Plan(steps.map, rail, -1, -1, check.callback("map: mapper", mapper), ABSENT, ABSENT)
    ));
  }

  /**
   * Keeps the elements that `predicate` accepts, and asks for another in place of each that it drops.
   */
  filter(predicate: (value: T) => unknown): ParallelFlux<T> {
    return new ParallelFlux(host.eachRail(
      this[RAILS],
      (rail) => new Plan(
        steps.filter,
        rail,
        -1,
        -1,
        check.callback("filter: predicate", predicate),
        ABSENT,
        ABSENT
      )
    ));
  }

  /**
   * Calls `action` with each element before passing it on.
   */
  doOnNext(action: (value: T) => unknown): ParallelFlux<T> {
    return new ParallelFlux(host.eachRail(
      this[RAILS],
      (rail) => new Plan(
        steps.doOnNext,
        rail,
        -1,
        -1,
        check.callback("doOnNext: action", action),
        ABSENT,
        ABSENT
      )
    ));
  }

  /**
   * Subscribes to the publisher that `mapper` returns for each element, at most `concurrency` at a
   * time, and emits their elements as they come. Each may run `prefetch` elements ahead of demand. If
   * one fails, upstream and the others are cancelled at once, and the error follows the elements
   * already in hand. An error from upstream waits until the running publishers have ended.
   */
  flatMap<R>(
    mapper: (value: T) => AnyPublisher<R>,
    options?: number | { concurrency?: number; prefetch?: number }
  ): ParallelFlux<R> {
    const { concurrency, prefetch } = check.options("flatMap", options, ["concurrency", "prefetch"], arguments.length > 2);
    return new ParallelFlux(host.eachRail(
      this[RAILS],
      (rail) => new Plan(
        steps.flatMap,
        rail,
        concurrency === undefined ? 256 : check.size("flatMap: concurrency", concurrency),
        prefetch === undefined ? 32 : check.size("flatMap: prefetch", prefetch),
        check.callback("flatMap: mapper", mapper),
        ABSENT,
        ABSENT
      )
    ));
  }

  /**
   * Subscribes to the publisher that `mapper` returns for each element, one after the other, so that
   * order is kept. It takes one element from upstream at a time. An error from upstream waits until
   * the running publisher has ended.
   */
  concatMap<R>(mapper: (value: T) => AnyPublisher<R>): ParallelFlux<R> {
    return new ParallelFlux(host.eachRail(
      this[RAILS],
      (rail) => new Plan(
        steps.concatMap,
        rail,
        -1,
        -1,
        check.callback("concatMap: mapper", mapper),
        ABSENT,
        ABSENT
      )
    ));
  }

  /**
   * Runs what follows on `scheduler`, each rail by itself. Each takes up to `prefetch` elements at a
   * time.
   */
  runOn(scheduler: Scheduler, options?: number | { prefetch?: number }): ParallelFlux<T> {
    const { prefetch } = check.options("runOn", options, ["prefetch"], arguments.length > 2);
    return new ParallelFlux(host.eachRail(
      this[RAILS],
      (rail) => new Plan(
        steps.publishOn,
        null,
        host.idOf(check.scheduler("runOn: scheduler", scheduler)),
        prefetch === undefined ? 256 : check.size("runOn: prefetch", prefetch),
        rail,
        check.scheduler("runOn: scheduler", scheduler),
        ABSENT
      )
    ));
  }

  /**
   * Merges the rails, in the order in which their elements come. If one fails, the others are
   * cancelled.
   */
  sequential(): Flux<T> {
    return new Flux(host.sequential(this[RAILS]));
  }
}
