// Generated from the tables in codegen/ by `make generate`. Do not edit.

import * as check from "./check.js";
import * as codes from "./codes.js";
import type { SignalType } from "./codes.js";
import type { Context, Entries } from "./context.js";
import { traced } from "./debug.js";
import * as host from "./host.js";
import { ManyStream } from "./many-stream.js";
import { ABSENT, PLAN, Plan, RAILS } from "./plan.js";
import * as recipes from "./recipes.js";
import type { CircuitBreaker, Retry } from "./retry.js";
import type { Scheduler } from "./schedulers.js";
import type { Signal, Timed } from "./signal.js";
import { ParallelStream, SingleStream } from "./stream.js";
import type { Abortable, AnyMono, AnyPublisher, Class, Disposable, ErrorTest, EventSource, FluxSink, Instance, MonoSink, Subscription, SynchronousSink } from "./types.js";

/** A plan for a stream of any number of elements. Nothing runs until it is subscribed to. */
export class Flux<out T> extends ManyStream<T> {
  /**
   * Emits the given values, as they are requested, and completes.
   */
  static just<T>(...values: T[]): Flux<T>;
  static just(...values: unknown[]): unknown {
    return new Flux(traced("just", new Plan(codes.steps.just, null, -1, -1, values, ABSENT, ABSENT)));
  }

  /**
   * Emits the elements of an iterable, and takes each one only when it has been requested. Every
   * subscription iterates anew. If it is cancelled, a generator is closed.
   */
  static fromIterable<T>(iterable: Iterable<T>): Flux<T>;
  static fromIterable(iterable: unknown): unknown {
    return new Flux(traced("fromIterable", new Plan(
      codes.steps.fromIterable,
      null,
      -1,
      -1,
      check.iterable("fromIterable: iterable", iterable),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Emits `count` consecutive integers from `start`, as they are requested, and completes.
   */
  static range(start: number, count: number): Flux<number>;
  static range(start: unknown, count: unknown): unknown {
    return new Flux(traced("range", new Plan(
      codes.steps.range,
      null,
      check.int("range: start", start),
      host.rangeCount(check.int("range: start", start), check.amount("range: count", count)),
      ABSENT,
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Completes at once, with no element.
   */
  static empty<T = never>(): Flux<T>;
  static empty(): unknown {
    return new Flux(traced("empty", new Plan(codes.steps.empty, null, -1, -1, ABSENT, ABSENT, ABSENT)));
  }

  /**
   * Never emits, completes or fails.
   */
  static never<T = never>(): Flux<T>;
  static never(): unknown {
    return new Flux(traced("never", new Plan(codes.steps.never, null, -1, -1, ABSENT, ABSENT, ABSENT)));
  }

  /**
   * Fails at once with the given error, even with no demand.
   */
  static error<T = never>(error: unknown): Flux<T>;
  /**
   * Fails each subscription at once, with an error that `supplier` makes for it.
   */
  static error<T = never>(supplier: () => unknown): Flux<T>;
  static error(...given: unknown[]): unknown {
    if (check.means("function", [], given)) return Reflect.apply(Flux.#errorFrom, Flux, given);
    return Reflect.apply(Flux.#error, Flux, given);
  }

  static #error(error: unknown): unknown {
    return new Flux(traced("error", new Plan(codes.steps.error, null, -1, -1, error, ABSENT, ABSENT)));
  }

  static #errorFrom(supplier: unknown): unknown {
    return new Flux(traced("error", recipes.errorFrom(check.callback("error: supplier", supplier))));
  }

  /**
   * Calls `supplier` for each subscription, and subscribes to the publisher that it returns.
   */
  static defer<T>(supplier: (options: Abortable) => AnyPublisher<T>): Flux<T>;
  static defer(supplier: unknown): unknown {
    return new Flux(traced("defer", new Plan(
      codes.steps.defer,
      null,
      -1,
      -1,
      check.sourceFunction("defer: supplier", supplier, 0),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Emits the elements of an async iterable, or of the one that a function returns for each
   * subscription. It takes each only when that has been requested. A cancel closes the iterator.
   */
  static fromAsyncIterable<T>(
    iterable: AsyncIterable<T> | ((options: Abortable) => AsyncIterable<T>)
  ): Flux<T>;
  static fromAsyncIterable(iterable: unknown): unknown {
    return new Flux(traced("fromAsyncIterable", host.pulled(check.asyncIterable("fromAsyncIterable: iterable", iterable))));
  }

  /**
   * Emits the first argument of each `event` of an EventEmitter or an EventTarget, until `endEvent`.
   * An emitter's `error` fails it. Events cannot be slowed, so the other options are those of
   * `create`.
   */
  static fromEvent<T>(
    target: EventSource,
    event: string,
    endEvent?: string | { endEvent?: string; backpressure?: "buffer" | "drop" | "latest" | "error"; maxSize?: number },
    backpressure?: "buffer" | "drop" | "latest" | "error" | { backpressure?: "buffer" | "drop" | "latest" | "error"; maxSize?: number },
    maxSize?: number | { maxSize?: number }
  ): Flux<T>;
  static fromEvent(target: unknown, event: unknown, ...given: unknown[]): unknown {
    const [endEvent, backpressure, maxSize] = check.options("fromEvent", given, ["endEvent", "backpressure", "maxSize"]);
    return new Flux(traced("fromEvent", new Plan(
      codes.steps.emitter,
      null,
      backpressure === undefined ? -1 : check.choice("fromEvent: backpressure", backpressure, ["buffer", "drop", "latest", "error"]),
      maxSize === undefined ? 1048576 : check.size("fromEvent: maxSize", maxSize),
      host.fluxEmitter(
        host.listening(
          check.eventSource("fromEvent: target", target),
          check.text("fromEvent: event", event),
          endEvent === undefined ? ABSENT : check.text("fromEvent: endEvent", endEvent)
        )
      ),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Adapts any Reactive Streams publisher. One from another library is asked for what downstream
   * wants, at most 256 elements at a time, and the stream fails if it emits more than it was asked
   * for.
   */
  static from<T>(publisher: AnyPublisher<T>): Flux<T>;
  static from(publisher: unknown): unknown {
    return new Flux(traced("from", check.publisher("from: publisher", publisher)));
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
  static interval(...given: unknown[]): unknown {
    const [delay, period] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Flux(traced("interval", new Plan(
      codes.steps.interval,
      null,
      delay === ABSENT ? -1 : check.duration("interval: delay", delay),
      check.duration("interval: period", period),
      ABSENT,
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `producer` for each subscription with a sink, through which any thread may emit, then or
   * later. `backpressure` says what becomes of an element that has no demand. By default up to
   * `maxSize` wait for it, and one more fails the stream after them.
   *
   * Discards: What `backpressure` says, and what waits when it is cancelled.
   */
  static create<T>(
    producer: (sink: FluxSink<T>) => unknown,
    backpressure?: "buffer" | "drop" | "latest" | "error" | { backpressure?: "buffer" | "drop" | "latest" | "error"; maxSize?: number },
    maxSize?: number | { maxSize?: number }
  ): Flux<T>;
  static create(producer: unknown, ...given: unknown[]): unknown {
    const [backpressure, maxSize] = check.options("create", given, ["backpressure", "maxSize"]);
    return new Flux(traced("create", new Plan(
      codes.steps.emitter,
      null,
      backpressure === undefined ? -1 : check.choice("create: backpressure", backpressure, ["buffer", "drop", "latest", "error"]),
      maxSize === undefined ? 1048576 : check.size("create: maxSize", maxSize),
      host.fluxEmitter(check.callback("create: producer", producer)),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * The same as `create`.
   */
  static push<T>(
    producer: (sink: FluxSink<T>) => unknown,
    backpressure?: "buffer" | "drop" | "latest" | "error" | { backpressure?: "buffer" | "drop" | "latest" | "error"; maxSize?: number },
    maxSize?: number | { maxSize?: number }
  ): Flux<T>;
  static push(producer: unknown, ...given: unknown[]): unknown {
    const [backpressure, maxSize] = check.options("push", given, ["backpressure", "maxSize"]);
    return new Flux(traced("push", new Plan(
      codes.steps.emitter,
      null,
      backpressure === undefined ? -1 : check.choice("push: backpressure", backpressure, ["buffer", "drop", "latest", "error"]),
      maxSize === undefined ? 1048576 : check.size("push: maxSize", maxSize),
      host.fluxEmitter(check.callback("push: producer", producer)),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `generator` once for each requested element, with a sink through which it must emit one
   * value, complete or fail.
   */
  static generate<T>(generator: (sink: SynchronousSink<T>) => unknown): Flux<T>;
  /**
   * Calls `generator` once for each requested element, with a state and a sink. `initial` makes the
   * state for each subscription, `generator` returns the next one, and `cleanup` gets the last.
   */
  static generate<S, T>(
    initial: () => S,
    generator: (state: S, sink: SynchronousSink<T>) => S,
    cleanup?: ((state: S) => unknown) | { cleanup?: ((state: S) => unknown) }
  ): Flux<T>;
  static generate(...given: unknown[]): unknown {
    if (check.means("more", ["cleanup"], given)) return Reflect.apply(Flux.#generateWithState, Flux, given);
    return Reflect.apply(Flux.#generate, Flux, given);
  }

  static #generate(generator: unknown): unknown {
    return new Flux(traced("generate", recipes.generate(check.callback("generate: generator", generator))));
  }

  static #generateWithState(initial: unknown, generator: unknown, ...given: unknown[]): unknown {
    const [cleanup] = check.options("generate", given, ["cleanup"]);
    return new Flux(traced("generate", recipes.generateWithState(
      check.callback("generate: initial", initial),
      check.callback("generate: generator", generator),
      cleanup === undefined ? ABSENT : check.callback("generate: cleanup", cleanup)
    )));
  }

  /**
   * Calls `open` for each subscription, subscribes to what `body` returns for that resource, and
   * releases it at any end: through `close`, or else through its own `close` method. If it is
   * `eager`, that comes before downstream hears of the end.
   *
   * Errors: One from an eager `close` becomes the stream's error. One from a later `close` is
   * reported as uncaught.
   */
  static using<S, T>(
    open: () => S,
    body: (state: S, options: Abortable) => AnyPublisher<T>,
    close?: ((state: S) => unknown) | { close?: ((state: S) => unknown); eager?: boolean },
    eager?: boolean | { eager?: boolean }
  ): Flux<T>;
  static using(open: unknown, body: unknown, ...given: unknown[]): unknown {
    const [close, eager] = check.options("using", given, ["close", "eager"]);
    return new Flux(traced("using", recipes.withResource(
      check.callback("using: open", open),
      check.sourceFunction("using: body", body, 1),
      close === undefined ? ABSENT : check.callback("using: close", close),
      eager === undefined ? true : check.flag("using: eager", eager),
      false
    )));
  }

  /**
   * Like `using`, where opening and releasing are publishers themselves. The first element of `open`
   * is the resource. Downstream hears of the end once the clean-up has ended, and a cancel does not
   * stop that. `onError` and `onCancel` are `onComplete` unless they are given.
   *
   * Errors: One from the clean-up becomes the stream's error, with the body's attached. After a
   * cancel it is reported as uncaught.
   */
  static usingWhen<S, T>(
    open: AnyPublisher<S>,
    body: (state: S, options: Abortable) => AnyPublisher<T>,
    onComplete: (state: S, options: Abortable) => AnyPublisher<unknown>,
    onError?: ((state: S, error: unknown, options: Abortable) => AnyPublisher<unknown>) | { onError?: ((state: S, error: unknown, options: Abortable) => AnyPublisher<unknown>); onCancel?: ((state: S, options: Abortable) => AnyPublisher<unknown>) },
    onCancel?: ((state: S, options: Abortable) => AnyPublisher<unknown>) | { onCancel?: ((state: S, options: Abortable) => AnyPublisher<unknown>) }
  ): Flux<T>;
  static usingWhen(
    open: unknown,
    body: unknown,
    onComplete: unknown,
    ...given: unknown[]
  ): unknown {
    const [onError, onCancel] = check.options("usingWhen", given, ["onError", "onCancel"]);
    return new Flux(traced("usingWhen", host.composed(
      recipes.usingWhen(
        check.publisher("usingWhen: open", open),
        check.sourceFunction("usingWhen: body", body, 1),
        check.sourceFunction("usingWhen: onComplete", onComplete, 1),
        onError === undefined ? ABSENT : check.sourceFunction("usingWhen: onError", onError, 2),
        onCancel === undefined ? ABSENT : check.sourceFunction("usingWhen: onCancel", onCancel, 1)
      ),
      "using_when",
      ABSENT,
      [open]
    )));
  }

  /**
   * Replaces each element with what `mapper` returns for it.
   */
  map<R>(mapper: (value: T) => R): Flux<R>;
  map(mapper: unknown): unknown {
    return new Flux(traced("map", new Plan(
      codes.steps.map,
      this[PLAN],
      -1,
      -1,
      check.callback("map: mapper", mapper),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Like `map`, and drops the elements for which `mapper` returns null.
   *
   * Discards: The elements that map to null.
   */
  mapNotNull<R>(mapper: (value: T) => R | null | undefined): Flux<R>;
  mapNotNull(mapper: unknown): unknown {
    return new Flux(traced("mapNotNull", host.composed(
      recipes.mapNotNull(this[PLAN], check.callback("mapNotNull: mapper", mapper)),
      "map_not_null",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Keeps the elements that `predicate` accepts, and asks for another in place of each that it drops.
   *
   * Discards: The elements that it refuses.
   */
  filter(predicate: (value: T) => unknown): Flux<T>;
  filter(predicate: unknown): unknown {
    return new Flux(traced("filter", new Plan(
      codes.steps.filter,
      this[PLAN],
      -1,
      -1,
      check.predicate("filter: predicate", predicate),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Keeps the elements for which the publisher that `predicate` returns starts with true. It tests
   * one at a time.
   *
   * Demand: It takes one element at a time.
   *
   * Discards: The elements that it refuses.
   */
  filterWhen(predicate: (value: T, options: Abortable) => AnyPublisher<boolean>): Flux<T>;
  filterWhen(predicate: unknown): unknown {
    return new Flux(traced("filterWhen", host.composed(
      recipes.filterWhen(this[PLAN], check.sourceFunction("filterWhen: predicate", predicate, 1)),
      "filter_when",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Calls `handler` with each element and a sink, through which it may emit at most one value, and
   * may complete or fail the stream. The sink works only during that call.
   */
  handle<R>(handler: (value: T, sink: SynchronousSink<R>) => unknown): Flux<R>;
  handle(handler: unknown): unknown {
    return new Flux(traced("handle", new Plan(
      codes.steps.handle,
      this[PLAN],
      -1,
      -1,
      check.callback("handle: handler", handler),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Checks that each element is an instance of `kind`.
   *
   * Errors: It fails at an element of another class.
   */
  cast<R>(kind: R & Class): Flux<Instance<R>>;
  cast(kind: unknown): unknown {
    return new Flux(traced("cast", host.composed(
      recipes.cast(this[PLAN], check.kind("cast: kind", kind)),
      "cast",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Keeps the elements that are instances of `kind`.
   *
   * Discards: The other elements.
   */
  ofType<R>(kind: R & Class): Flux<Instance<R>>;
  ofType(kind: unknown): unknown {
    return new Flux(traced("ofType", host.composed(
      recipes.ofType(this[PLAN], check.kind("ofType: kind", kind)),
      "of_type",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Pairs each element with its position, which comes first and counts from 0, or combines the two
   * with `combinator`.
   */
  index(): Flux<[number, T]>;
  /**
   * Pairs each element with its position, which comes first and counts from 0, or combines the two
   * with `combinator`.
   */
  index<R>(
    combinator: ((count: number, value: T) => R) | { combinator: ((count: number, value: T) => R) }
  ): Flux<R>;
  index(...given: unknown[]): unknown {
    const [combinator] = check.options("index", given, ["combinator"]);
    return new Flux(traced("index", host.composed(
      recipes.index(
        this[PLAN],
        combinator === undefined ? ABSENT : check.callback("index: combinator", combinator)
      ),
      "index",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Like `reduce`, and emits every state on the way, starting with `initial` or else with the first
   * element.
   */
  scan(accumulator: (first: T, second: T) => T): Flux<T>;
  /**
   * Like `reduce`, and emits every state on the way, starting with `initial` or else with the first
   * element.
   */
  scan<R>(initial: R, accumulator: (first: R, second: T) => R): Flux<R>;
  scan(...given: unknown[]): unknown {
    const [initial, accumulator] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Flux(traced("scan", host.composed(
      recipes.scan(this[PLAN], initial, check.callback("scan: accumulator", accumulator)),
      "scan",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Like `scan`, with a first state that `initial` makes for each subscription.
   */
  scanWith<R>(initial: () => R, accumulator: (first: R, second: T) => R): Flux<R>;
  scanWith(initial: unknown, accumulator: unknown): unknown {
    return new Flux(traced("scanWith", host.composed(
      recipes.scanWith(
        this[PLAN],
        check.callback("scanWith: initial", initial),
        check.callback("scanWith: accumulator", accumulator)
      ),
      "scan_with",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits each element after the first as a pair, behind the one before it.
   */
  pairwise(): Flux<[T, T]>;
  pairwise(): unknown {
    return new Flux(traced("pairwise", host.composed(recipes.pairwise(this[PLAN]), "pairwise", this[PLAN], ABSENT)));
  }

  /**
   * Drops the elements that have come before, or whose `key` has. It keeps every key until the stream
   * ends.
   *
   * Discards: The repeats.
   */
  distinct(key?: ((value: T) => unknown) | { key?: ((value: T) => unknown) }): Flux<T>;
  distinct(...given: unknown[]): unknown {
    const [key] = check.options("distinct", given, ["key"]);
    return new Flux(traced("distinct", host.composed(
      recipes.distinct(
        this[PLAN],
        key === undefined ? ABSENT : check.callback("distinct: key", key)
      ),
      "distinct",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Drops an element that is the same as the last one that it emitted: by equality, or by `same`, of
   * the elements or of their `key`.
   *
   * Discards: The repeats.
   */
  distinctUntilChanged(options?: { same?: ((first: T, second: T) => unknown) }): Flux<T>;
  /**
   * Drops an element that is the same as the last one that it emitted: by equality, or by `same`, of
   * the elements or of their `key`.
   *
   * Discards: The repeats.
   */
  distinctUntilChanged<K>(
    key: ((value: T) => K) | { key: ((value: T) => K); same?: ((first: K, second: K) => unknown) },
    same?: ((first: K, second: K) => unknown) | { same?: ((first: K, second: K) => unknown) }
  ): Flux<T>;
  distinctUntilChanged(...given: unknown[]): unknown {
    const [key, same] = check.options("distinctUntilChanged", given, ["key", "same"]);
    return new Flux(traced("distinctUntilChanged", host.composed(
      recipes.distinctUntilChanged(
        this[PLAN],
        key === undefined ? ABSENT : check.callback("distinctUntilChanged: key", key),
        same === undefined ? ABSENT : check.predicate("distinctUntilChanged: same", same)
      ),
      "distinct_until_changed",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits the first `count` elements, then cancels upstream and completes. It never asks upstream for
   * more than that, and for a count of 0 it does not subscribe at all.
   */
  take(count: number): Flux<T>;
  /**
   * Emits the elements that come within `duration` of the subscription, then cancels upstream and
   * completes.
   */
  take(options: { duration: number }): Flux<T>;
  take(...given: unknown[]): unknown {
    if (check.means("named", ["duration"], given)) return Reflect.apply(this.#takeFor, this, given);
    return Reflect.apply(this.#take, this, given);
  }

  #take(count: unknown): unknown {
    return new Flux(traced("take", new Plan(
      codes.steps.take,
      this[PLAN],
      check.count("take: count", count),
      0,
      ABSENT,
      ABSENT,
      ABSENT
    )));
  }

  #takeFor(...given: unknown[]): unknown {
    const [duration] = check.options("take", given, ["duration"]);
    return new Flux(traced("take", host.composed(
      new Plan(
        codes.steps.takeUntilOther,
        this[PLAN],
        -1,
        -1,
        new Plan(
          codes.steps.delay,
          null,
          check.duration("take: duration", duration),
          -1,
          ABSENT,
          ABSENT,
          ABSENT
        ),
        ABSENT,
        ABSENT
      ),
      "take",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits elements for as long as `predicate` accepts them, then cancels upstream and completes.
   *
   * Discards: The element that ends it.
   */
  takeWhile(predicate: (value: T) => unknown): Flux<T>;
  takeWhile(predicate: unknown): unknown {
    return new Flux(traced("takeWhile", host.composed(
      recipes.takeWhile(this[PLAN], check.predicate("takeWhile: predicate", predicate)),
      "take_while",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits elements up to and including the first that `predicate` accepts, then cancels upstream and
   * completes.
   */
  takeUntil(predicate: (value: T) => unknown): Flux<T>;
  takeUntil(predicate: unknown): unknown {
    return new Flux(traced("takeUntil", host.composed(
      recipes.takeUntil(this[PLAN], check.predicate("takeUntil: predicate", predicate)),
      "take_until",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits elements until `other` emits or completes, then cancels both and completes.
   *
   * Errors: One from `other` fails the stream too.
   */
  takeUntilOther(other: AnyPublisher<unknown>): Flux<T>;
  takeUntilOther(other: unknown): unknown {
    return new Flux(traced("takeUntilOther", new Plan(
      codes.steps.takeUntilOther,
      this[PLAN],
      -1,
      -1,
      check.publisher("takeUntilOther: other", other),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Cancels upstream, and fails with the reason of `signal`, once that is aborted. To complete
   * instead, use `takeUntilOther`.
   */
  abortOn(signal: AbortSignal): Flux<T>;
  abortOn(signal: unknown): unknown {
    return new Flux(traced("abortOn", host.composed(
      new Plan(
        codes.steps.takeUntilOther,
        this[PLAN],
        -1,
        -1,
        new Plan(
          codes.steps.emitter,
          null,
          -1,
          -1,
          host.fluxEmitter(host.aborting(check.abortSignal("abortOn: signal", signal), true)),
          ABSENT,
          ABSENT
        ),
        ABSENT,
        ABSENT
      ),
      "abort_on",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits the last `count` elements, once upstream has completed.
   *
   * Demand: It requests everything at once.
   *
   * Discards: The earlier elements, and all of them on an error.
   */
  takeLast(count: number): Flux<T>;
  takeLast(count: unknown): unknown {
    return new Flux(traced("takeLast", new Plan(
      codes.steps.takeLast,
      this[PLAN],
      check.amount("takeLast: count", count),
      0,
      ABSENT,
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Drops the first `count` elements, which it requests itself, and emits the rest.
   *
   * Discards: The elements that it skips.
   */
  skip(count: number): Flux<T>;
  /**
   * Drops the elements that come within `duration` of the subscription.
   *
   * Discards: The elements that it skips.
   */
  skip(options: { duration: number }): Flux<T>;
  skip(...given: unknown[]): unknown {
    if (check.means("named", ["duration"], given)) return Reflect.apply(this.#skipFor, this, given);
    return Reflect.apply(this.#skip, this, given);
  }

  #skip(count: unknown): unknown {
    return new Flux(traced("skip", new Plan(
      codes.steps.skip,
      this[PLAN],
      check.count("skip: count", count),
      0,
      ABSENT,
      ABSENT,
      ABSENT
    )));
  }

  #skipFor(...given: unknown[]): unknown {
    const [duration] = check.options("skip", given, ["duration"]);
    return new Flux(traced("skip", host.composed(
      recipes.skipFor(this[PLAN], check.duration("skip: duration", duration)),
      "skip",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Drops elements for as long as `predicate` accepts them, and emits the rest.
   *
   * Discards: The elements that it skips.
   */
  skipWhile(predicate: (value: T) => unknown): Flux<T>;
  skipWhile(predicate: unknown): unknown {
    return new Flux(traced("skipWhile", host.composed(
      recipes.skipWhile(this[PLAN], check.predicate("skipWhile: predicate", predicate)),
      "skip_while",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Drops elements until `predicate` accepts one, and emits that and the rest.
   *
   * Discards: The elements that it skips.
   */
  skipUntil(predicate: (value: T) => unknown): Flux<T>;
  skipUntil(predicate: unknown): unknown {
    return new Flux(traced("skipUntil", host.composed(
      recipes.skipUntil(this[PLAN], check.predicate("skipUntil: predicate", predicate)),
      "skip_until",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Drops elements until `other` emits or completes, and emits the rest.
   *
   * Errors: One from `other` fails the stream too.
   *
   * Discards: The elements that it skips.
   */
  skipUntilOther(other: AnyPublisher<unknown>): Flux<T>;
  skipUntilOther(other: unknown): unknown {
    return new Flux(traced("skipUntilOther", new Plan(
      codes.steps.skipUntilOther,
      this[PLAN],
      -1,
      -1,
      check.publisher("skipUntilOther: other", other),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Emits each element once `count` more have come, and so drops the last `count`.
   *
   * Discards: The last `count` elements.
   */
  skipLast(count: number): Flux<T>;
  skipLast(count: unknown): unknown {
    return new Flux(traced("skipLast", host.composed(
      recipes.skipLast(this[PLAN], check.amount("skipLast: count", count)),
      "skip_last",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Cancels upstream at the first element, if there is one, and gives that.
   *
   * Demand: It requests everything at the first request.
   */
  next(): Mono<T>;
  next(): unknown {
    return new Mono(traced("next", new Plan(codes.steps.next, this[PLAN], -1, -1, ABSENT, ABSENT, ABSENT)));
  }

  /**
   * Gives the element at `index` and cancels upstream, or gives `defaultValue` if the stream is
   * shorter.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: It fails if the stream is too short, and there is no default.
   *
   * Discards: The elements before it.
   */
  elementAt(index: number): Mono<T>;
  /**
   * Gives the element at `index` and cancels upstream, or gives `defaultValue` if the stream is
   * shorter.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: It fails if the stream is too short, and there is no default.
   *
   * Discards: The elements before it.
   */
  elementAt<W>(index: number, defaultValue: W): Mono<T | W>;
  elementAt(index: unknown, ...given: unknown[]): unknown {
    const defaultValue = given.length > 0 ? given[0] : ABSENT;
    return new Mono(traced("elementAt", host.composed(
      recipes.orElse(
        new Plan(
          codes.steps.next,
          new Plan(
            codes.steps.skip,
            this[PLAN],
            check.amount("elementAt: index", index),
            1,
            ABSENT,
            ABSENT,
            ABSENT
          ),
          -1,
          -1,
          ABSENT,
          ABSENT,
          ABSENT
        ),
        defaultValue,
        codes.ProblemKind.OutOfRange,
        "element_at: the stream ended before that index"
      ),
      "element_at",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Gives the last element, or `defaultValue` if there is none.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: It fails if the stream is empty, and there is no default.
   *
   * Discards: The other elements.
   */
  last(): Mono<T>;
  /**
   * Gives the last element, or `defaultValue` if there is none.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: It fails if the stream is empty, and there is no default.
   *
   * Discards: The other elements.
   */
  last<W>(defaultValue: W): Mono<T | W>;
  last(...given: unknown[]): unknown {
    const defaultValue = given.length > 0 ? given[0] : ABSENT;
    return new Mono(traced("last", host.composed(
      recipes.orElse(
        new Plan(codes.steps.takeLast, this[PLAN], 1, 1, ABSENT, ABSENT, ABSENT),
        defaultValue,
        codes.ProblemKind.Missing,
        "last: the stream was empty"
      ),
      "last",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Gives the only element, or `defaultValue` if there is none.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: It fails at a second element, or if there is none and no default.
   */
  single(): Mono<T>;
  /**
   * Gives the only element, or `defaultValue` if there is none.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: It fails at a second element, or if there is none and no default.
   */
  single<W>(defaultValue: W): Mono<T | W>;
  single(...given: unknown[]): unknown {
    const defaultValue = given.length > 0 ? given[0] : ABSENT;
    return new Mono(traced("single", host.composed(
      recipes.orElse(
        new Plan(codes.steps.singleOrEmpty, this[PLAN], -1, -1, ABSENT, ABSENT, ABSENT),
        defaultValue,
        codes.ProblemKind.Missing,
        "single: the stream was empty"
      ),
      "single",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Gives the only element once upstream has completed, or is empty.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: It fails at a second element.
   */
  singleOrEmpty(): Mono<T>;
  singleOrEmpty(): unknown {
    return new Mono(traced("singleOrEmpty", new Plan(codes.steps.singleOrEmpty, this[PLAN], -1, -1, ABSENT, ABSENT, ABSENT)));
  }

  /**
   * Drops the elements, and passes on only the end.
   *
   * Demand: It requests everything at once.
   *
   * Discards: Every element.
   */
  ignoreElements(): Mono<T>;
  ignoreElements(): unknown {
    return new Mono(traced("ignoreElements", new Plan(codes.steps.ignoreElements, this[PLAN], -1, -1, ABSENT, ABSENT, ABSENT)));
  }

  /**
   * Subscribes to the publisher that `mapper` returns for each element, at most `concurrency` at a
   * time, and emits their elements as they come.
   *
   * Demand: It asks upstream for one element for each free place, and each publisher may run
   * `prefetch` ahead.
   *
   * Errors: If a publisher fails, upstream and the others are cancelled at once, and the error
   * follows the elements already in hand. An error from upstream waits until the running publishers
   * have ended.
   *
   * Discards: What waits for demand when it is cancelled.
   */
  flatMap<R>(
    mapper: (value: T, options: Abortable) => AnyPublisher<R>,
    concurrency?: number | { concurrency?: number; prefetch?: number },
    prefetch?: number | { prefetch?: number }
  ): Flux<R>;
  /**
   * Like `flatMap`, with a publisher for the error or for the completion too.
   *
   * Demand: It requests everything at once.
   */
  flatMap<R>(
    onNext: (value: T, options: Abortable) => AnyPublisher<R>,
    onError?: ((error: unknown, options: Abortable) => AnyPublisher<R>) | { onError?: ((error: unknown, options: Abortable) => AnyPublisher<R>); onComplete?: ((options: Abortable) => AnyPublisher<R>) },
    onComplete?: ((options: Abortable) => AnyPublisher<R>) | { onComplete?: ((options: Abortable) => AnyPublisher<R>) }
  ): Flux<R>;
  flatMap(...given: unknown[]): unknown {
    if (check.means("functions", ["onError", "onComplete"], given)) return Reflect.apply(this.#flatMapSignals, this, given);
    return Reflect.apply(this.#flatMap, this, given);
  }

  #flatMap(mapper: unknown, ...given: unknown[]): unknown {
    const [concurrency, prefetch] = check.options("flatMap", given, ["concurrency", "prefetch"]);
    return new Flux(traced("flatMap", new Plan(
      codes.steps.flatMap,
      this[PLAN],
      concurrency === undefined ? 256 : check.size("flatMap: concurrency", concurrency),
      prefetch === undefined ? 32 : check.size("flatMap: prefetch", prefetch),
      check.sourceFunction("flatMap: mapper", mapper, 1),
      ABSENT,
      ABSENT
    )));
  }

  #flatMapSignals(onNext: unknown, ...given: unknown[]): unknown {
    const [onError, onComplete] = check.options("flatMap", given, ["onError", "onComplete"]);
    return new Flux(traced("flatMap", host.composed(
      recipes.flatMapSignals(
        this[PLAN],
        check.sourceFunction("flatMap: onNext", onNext, 1),
        onError === undefined ? ABSENT : check.sourceFunction("flatMap: onError", onError, 1),
        onComplete === undefined ? ABSENT : check.sourceFunction("flatMap: onComplete", onComplete, 0)
      ),
      "flat_map",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Like `flatMap`, and a publisher that fails stops nothing else.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: The first comes at the very end, with any others attached.
   */
  flatMapDelayError<R>(
    mapper: (value: T, options: Abortable) => AnyPublisher<R>,
    concurrency?: number | { concurrency?: number; prefetch?: number },
    prefetch?: number | { prefetch?: number }
  ): Flux<R>;
  flatMapDelayError(mapper: unknown, ...given: unknown[]): unknown {
    const [concurrency, prefetch] = check.options("flatMapDelayError", given, ["concurrency", "prefetch"]);
    return new Flux(traced("flatMapDelayError", new Plan(
      codes.steps.flatMapDelayError,
      this[PLAN],
      concurrency === undefined ? 256 : check.size("flatMapDelayError: concurrency", concurrency),
      prefetch === undefined ? 32 : check.size("flatMapDelayError: prefetch", prefetch),
      check.sourceFunction("flatMapDelayError: mapper", mapper, 1),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Like `flatMap`, and emits in the order of upstream: a publisher's elements wait until the earlier
   * ones have ended.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: If a publisher fails, upstream and the others are cancelled at once.
   *
   * Discards: What waits for its turn when it fails or is cancelled.
   */
  flatMapSequential<R>(
    mapper: (value: T, options: Abortable) => AnyPublisher<R>,
    concurrency?: number | { concurrency?: number; prefetch?: number },
    prefetch?: number | { prefetch?: number }
  ): Flux<R>;
  flatMapSequential(mapper: unknown, ...given: unknown[]): unknown {
    const [concurrency, prefetch] = check.options("flatMapSequential", given, ["concurrency", "prefetch"]);
    return new Flux(traced("flatMapSequential", new Plan(
      codes.steps.flatMapSequential,
      this[PLAN],
      concurrency === undefined ? 256 : check.size("flatMapSequential: concurrency", concurrency),
      prefetch === undefined ? 32 : check.size("flatMapSequential: prefetch", prefetch),
      check.sourceFunction("flatMapSequential: mapper", mapper, 1),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Like `flatMapSequential`, and a publisher that fails stops nothing else.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: The first comes at the very end, with any others attached.
   */
  flatMapSequentialDelayError<R>(
    mapper: (value: T, options: Abortable) => AnyPublisher<R>,
    concurrency?: number | { concurrency?: number; prefetch?: number },
    prefetch?: number | { prefetch?: number }
  ): Flux<R>;
  flatMapSequentialDelayError(mapper: unknown, ...given: unknown[]): unknown {
    const [concurrency, prefetch] = check.options("flatMapSequentialDelayError", given, ["concurrency", "prefetch"]);
    return new Flux(traced("flatMapSequentialDelayError", new Plan(
      codes.steps.flatMapSequentialDelayError,
      this[PLAN],
      concurrency === undefined ? 256 : check.size("flatMapSequentialDelayError: concurrency", concurrency),
      prefetch === undefined ? 32 : check.size("flatMapSequentialDelayError: prefetch", prefetch),
      check.sourceFunction("flatMapSequentialDelayError: mapper", mapper, 1),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Like `flatMap`, where elements with the same `key` go one at a time and in order. Up to
   * `concurrency` keys run at once. A key is forgotten while it has no work, so there may be any
   * number of them.
   *
   * Demand: Up to 256 elements wait for their turn.
   *
   * Errors: If a publisher fails, upstream and the others are cancelled at once.
   *
   * Discards: What waits for its turn when it fails or is cancelled.
   */
  flatMapByKey<R>(
    key: (value: T) => unknown,
    mapper: (value: T, options: Abortable) => AnyPublisher<R>,
    concurrency?: number | { concurrency?: number }
  ): Flux<R>;
  flatMapByKey(key: unknown, mapper: unknown, ...given: unknown[]): unknown {
    const [concurrency] = check.options("flatMapByKey", given, ["concurrency"]);
    return new Flux(traced("flatMapByKey", host.composed(
      recipes.flatMapByKey(
        this[PLAN],
        check.callback("flatMapByKey: key", key),
        check.sourceFunction("flatMapByKey: mapper", mapper, 1),
        concurrency === undefined ? 256 : check.size("flatMapByKey: concurrency", concurrency)
      ),
      "flat_map_by_key",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits the elements of the iterable that `mapper` returns for each element, in order.
   *
   * Demand: It takes one element at a time.
   */
  flatMapIterable<R>(mapper: (value: T) => Iterable<R>): Flux<R>;
  flatMapIterable(mapper: unknown): unknown {
    return new Flux(traced("flatMapIterable", host.composed(
      recipes.flatMapIterable(this[PLAN], check.callback("flatMapIterable: mapper", mapper)),
      "flat_map_iterable",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Subscribes to the publisher that `mapper` returns for each element, one after the other, so that
   * order is kept.
   *
   * Demand: It takes one element from upstream at a time, or lets it run `prefetch` ahead.
   *
   * Errors: One from upstream waits until the running publisher has ended.
   */
  concatMap<R>(
    mapper: (value: T, options: Abortable) => AnyPublisher<R>,
    prefetch?: number | { prefetch?: number }
  ): Flux<R>;
  concatMap(mapper: unknown, ...given: unknown[]): unknown {
    const [prefetch] = check.options("concatMap", given, ["prefetch"]);
    return new Flux(traced("concatMap", host.composed(
      recipes.concatMap(
        this[PLAN],
        check.sourceFunction("concatMap: mapper", mapper, 1),
        prefetch === undefined ? 0 : check.amount("concatMap: prefetch", prefetch)
      ),
      "concat_map",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Like `concatMap`, and goes on with the next element after a publisher has failed.
   *
   * Demand: It takes one element at a time.
   *
   * Errors: The first comes at the very end, with any others attached.
   */
  concatMapDelayError<R>(
    mapper: (value: T, options: Abortable) => AnyPublisher<R>,
    prefetch?: number | { prefetch?: number }
  ): Flux<R>;
  concatMapDelayError(mapper: unknown, ...given: unknown[]): unknown {
    const [prefetch] = check.options("concatMapDelayError", given, ["prefetch"]);
    return new Flux(traced("concatMapDelayError", host.composed(
      recipes.concatMapDelayError(
        this[PLAN],
        check.sourceFunction("concatMapDelayError: mapper", mapper, 1),
        prefetch === undefined ? 0 : check.amount("concatMapDelayError: prefetch", prefetch)
      ),
      "concat_map_delay_error",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * The same as `flatMapIterable`.
   *
   * Demand: It takes one element at a time.
   */
  concatMapIterable<R>(mapper: (value: T) => Iterable<R>): Flux<R>;
  concatMapIterable(mapper: unknown): unknown {
    return new Flux(traced("concatMapIterable", host.composed(
      recipes.flatMapIterable(this[PLAN], check.callback("concatMapIterable: mapper", mapper)),
      "concat_map_iterable",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Subscribes to the publisher that `mapper` returns for each element, after cancelling the one
   * before.
   *
   * Demand: It requests everything from upstream at once, and passes demand on to the running
   * publisher.
   *
   * Errors: One from upstream cancels the running publisher.
   */
  switchMap<R>(mapper: (value: T, options: Abortable) => AnyPublisher<R>): Flux<R>;
  switchMap(mapper: unknown): unknown {
    return new Flux(traced("switchMap", host.composed(
      new Plan(
        codes.steps.concatEach,
        new Plan(codes.steps.switch, this[PLAN], -1, -1, ABSENT, ABSENT, ABSENT),
        0,
        -1,
        check.sourceFunction("switchMap: mapper", mapper, 1),
        ABSENT,
        ABSENT
      ),
      "switch_map",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Subscribes to the publisher that `mapper` returns for an element, and ignores elements while that
   * runs.
   *
   * Demand: It requests everything from upstream at once, and passes demand on to the running
   * publisher.
   *
   * Errors: One from upstream waits until the running publisher has ended.
   *
   * Discards: The elements that it ignores.
   */
  exhaustMap<R>(mapper: (value: T, options: Abortable) => AnyPublisher<R>): Flux<R>;
  exhaustMap(mapper: unknown): unknown {
    return new Flux(traced("exhaustMap", host.composed(
      new Plan(
        codes.steps.concatEach,
        new Plan(codes.steps.exhaust, this[PLAN], -1, -1, ABSENT, ABSENT, ABSENT),
        0,
        -1,
        check.sourceFunction("exhaustMap: mapper", mapper, 1),
        ABSENT,
        ABSENT
      ),
      "exhaust_map",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits each element, and the elements of the publisher that `expander` returns for it, and theirs,
   * breadth first. Up to 1,048,576 publishers wait for their turn.
   *
   * Demand: It takes one element at a time.
   */
  expand(expander: (value: T, options: Abortable) => AnyPublisher<T>): Flux<T>;
  expand(expander: unknown): unknown {
    return new Flux(traced("expand", host.composed(
      recipes.expand(this[PLAN], check.sourceFunction("expand: expander", expander, 1)),
      "expand",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Like `expand`, depth first.
   *
   * Demand: It takes one element at a time.
   */
  expandDeep(expander: (value: T, options: Abortable) => AnyPublisher<T>): Flux<T>;
  expandDeep(expander: unknown): unknown {
    return new Flux(traced("expandDeep", host.composed(
      recipes.expandDeep(this[PLAN], check.sourceFunction("expandDeep: expander", expander, 1)),
      "expand_deep",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits the elements of each of `sources` in turn, and subscribes to one when the one before has
   * completed.
   *
   * Demand: It passes demand on.
   */
  static concat<T>(...sources: (AnyPublisher<T> | Iterable<AnyPublisher<T>>)[]): Flux<T>;
  static concat(...sources: unknown[]): unknown {
    return new Flux(traced("concat", host.composed(
      recipes.concat(check.sources("concat: sources", sources)),
      "concat",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Like `concat`, and goes on with the next source after one has failed.
   *
   * Demand: It passes demand on.
   *
   * Errors: The first comes at the very end, with any others attached.
   */
  static concatDelayError<T>(
    ...sources: (AnyPublisher<T> | Iterable<AnyPublisher<T>>)[]
  ): Flux<T>;
  static concatDelayError(...sources: unknown[]): unknown {
    return new Flux(traced("concatDelayError", host.composed(
      recipes.concatDelayError(check.sources("concatDelayError: sources", sources)),
      "concat_delay_error",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Emits the elements of this stream and, once it has completed, subscribes to `other` and emits
   * those.
   */
  concatWith<W>(other: AnyPublisher<W>): Flux<T | W>;
  concatWith(other: unknown): unknown {
    return new Flux(traced("concatWith", new Plan(
      codes.steps.concatWith,
      null,
      0,
      -1,
      this[PLAN],
      check.publisher("concatWith: other", other),
      ABSENT
    )));
  }

  /**
   * Emits the given values after the stream has completed.
   */
  concatWithValues<W>(...values: W[]): Flux<T | W>;
  concatWithValues(...values: unknown[]): unknown {
    return new Flux(traced("concatWithValues", host.composed(
      new Plan(
        codes.steps.concatWith,
        null,
        0,
        -1,
        this[PLAN],
        new Plan(codes.steps.just, null, -1, -1, values, ABSENT, ABSENT),
        ABSENT
      ),
      "concat_with_values",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits the given values, and then subscribes to the stream.
   */
  startWith<W>(...values: W[]): Flux<T | W>;
  /**
   * Emits the elements of `other`, and then subscribes to the stream.
   */
  startWith<W>(other: AnyPublisher<W>): Flux<T | W>;
  startWith(...given: unknown[]): unknown {
    if (check.means("one_publisher", [], given)) return Reflect.apply(this.#startWithOther, this, given);
    return Reflect.apply(this.#startWith, this, given);
  }

  #startWith(...values: unknown[]): unknown {
    return new Flux(traced("startWith", host.composed(
      new Plan(
        codes.steps.concatWith,
        null,
        0,
        -1,
        new Plan(codes.steps.just, null, -1, -1, values, ABSENT, ABSENT),
        this[PLAN],
        ABSENT
      ),
      "start_with",
      this[PLAN],
      ABSENT
    )));
  }

  #startWithOther(other: unknown): unknown {
    return new Flux(traced("startWith", host.composed(
      new Plan(
        codes.steps.concatWith,
        null,
        0,
        -1,
        check.publisher("startWith: other", other),
        this[PLAN],
        ABSENT
      ),
      "start_with",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Drops the elements and, once the stream has completed, completes or continues with `other`.
   *
   * Demand: It requests everything at once.
   *
   * Discards: Every element of this stream.
   */
  andThen(): Mono<never>;
  /**
   * Drops the elements and, once the stream has completed, completes or continues with `other`.
   *
   * Demand: It requests everything at once.
   *
   * Discards: Every element of this stream.
   */
  andThen<R>(other: AnyMono<R> | { other: AnyMono<R> }): Mono<R>;
  andThen(...given: unknown[]): unknown {
    const [other] = check.options("andThen", given, ["other"]);
    return new Mono(traced("andThen", host.composed(
      recipes.then(this[PLAN], other === undefined ? ABSENT : check.mono("andThen: other", other)),
      "and_then",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Drops the elements and, once the stream has completed, continues with `other`.
   *
   * Demand: It requests everything at once.
   *
   * Discards: Every element of this stream.
   */
  thenMany<R>(other: AnyPublisher<R>): Flux<R>;
  thenMany(other: unknown): unknown {
    return new Flux(traced("thenMany", host.composed(
      new Plan(
        codes.steps.concatWith,
        null,
        0,
        -1,
        new Plan(codes.steps.ignoreElements, this[PLAN], -1, -1, ABSENT, ABSENT, ABSENT),
        check.publisher("thenMany: other", other),
        ABSENT
      ),
      "then_many",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Waits for this stream to complete, and then for `other`.
   *
   * Demand: It requests everything at once.
   *
   * Discards: Every element.
   */
  thenEmpty(other: AnyPublisher<unknown>): Mono<never>;
  thenEmpty(other: unknown): unknown {
    return new Mono(traced("thenEmpty", host.composed(
      new Plan(
        codes.steps.ignoreElements,
        new Plan(
          codes.steps.concatWith,
          null,
          0,
          -1,
          this[PLAN],
          check.publisher("thenEmpty: other", other),
          ABSENT
        ),
        -1,
        -1,
        ABSENT,
        ABSENT,
        ABSENT
      ),
      "then_empty",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Continues with `alternative` if the stream completes without an element.
   */
  switchIfEmpty<W>(alternative: AnyPublisher<W>): Flux<T | W>;
  switchIfEmpty(alternative: unknown): unknown {
    return new Flux(traced("switchIfEmpty", new Plan(
      codes.steps.switchIfEmpty,
      this[PLAN],
      -1,
      -1,
      check.publisher("switchIfEmpty: alternative", alternative),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Emits `value` if the stream completes without an element.
   */
  defaultIfEmpty<W>(value: W): Flux<T | W>;
  defaultIfEmpty(value: unknown): unknown {
    return new Flux(traced("defaultIfEmpty", host.composed(
      new Plan(
        codes.steps.switchIfEmpty,
        this[PLAN],
        -1,
        -1,
        new Plan(codes.steps.value, null, -1, -1, value, ABSENT, ABSENT),
        ABSENT,
        ABSENT
      ),
      "default_if_empty",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Subscribes to all of `sources`, or to `concurrency` at a time, and emits their elements as they
   * come.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: If one fails, the others are cancelled at once, and the error follows the elements
   * already in hand.
   *
   * Discards: What waits for demand when it is cancelled.
   */
  static merge<T>(
    ...sources: (AnyPublisher<T> | Iterable<AnyPublisher<T>>)[] | [...(AnyPublisher<T> | Iterable<AnyPublisher<T>>)[], { concurrency?: number; prefetch?: number }]
  ): Flux<T>;
  static merge(...given: unknown[]): unknown {
    const [sources, concurrency, prefetch] = check.lastOptions("merge", given, ["concurrency", "prefetch"]);
    return new Flux(traced("merge", host.composed(
      recipes.merge(
        check.sources("merge: sources", sources),
        concurrency === undefined ? -1 : check.size("merge: concurrency", concurrency),
        prefetch === undefined ? 32 : check.size("merge: prefetch", prefetch)
      ),
      "merge",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Does `merge` with `other`.
   *
   * Demand: Each may run 32 elements ahead.
   */
  mergeWith<W>(other: AnyPublisher<W>): Flux<T | W>;
  mergeWith(other: unknown): unknown {
    return new Flux(traced("mergeWith", host.composed(
      recipes.mergeWith(this[PLAN], check.publisher("mergeWith: other", other)),
      "merge_with",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Like `merge`, and a source that fails stops no other.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: The first comes at the very end, with any others attached.
   */
  static mergeDelayError<T>(
    ...sources: (AnyPublisher<T> | Iterable<AnyPublisher<T>>)[] | [...(AnyPublisher<T> | Iterable<AnyPublisher<T>>)[], { prefetch?: number }]
  ): Flux<T>;
  static mergeDelayError(...given: unknown[]): unknown {
    const [sources, prefetch] = check.lastOptions("mergeDelayError", given, ["prefetch"]);
    return new Flux(traced("mergeDelayError", host.composed(
      recipes.mergeDelayError(
        check.sources("mergeDelayError: sources", sources),
        prefetch === undefined ? 32 : check.size("mergeDelayError: prefetch", prefetch)
      ),
      "merge_delay_error",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Subscribes to `sources` as `merge` does, and emits in the order that `concat` would.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: If one fails, the others are cancelled at once.
   *
   * Discards: What waits for its turn when it fails or is cancelled.
   */
  static mergeSequential<T>(
    ...sources: (AnyPublisher<T> | Iterable<AnyPublisher<T>>)[] | [...(AnyPublisher<T> | Iterable<AnyPublisher<T>>)[], { concurrency?: number; prefetch?: number }]
  ): Flux<T>;
  static mergeSequential(...given: unknown[]): unknown {
    const [sources, concurrency, prefetch] = check.lastOptions("mergeSequential", given, ["concurrency", "prefetch"]);
    return new Flux(traced("mergeSequential", host.composed(
      recipes.mergeSequential(
        check.sources("mergeSequential: sources", sources),
        concurrency === undefined ? -1 : check.size("mergeSequential: concurrency", concurrency),
        prefetch === undefined ? 32 : check.size("mergeSequential: prefetch", prefetch)
      ),
      "merge_sequential",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Like `mergeSequential`, and a source that fails stops no other.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: The first comes at the very end, with any others attached.
   */
  static mergeSequentialDelayError<T>(
    ...sources: (AnyPublisher<T> | Iterable<AnyPublisher<T>>)[] | [...(AnyPublisher<T> | Iterable<AnyPublisher<T>>)[], { concurrency?: number; prefetch?: number }]
  ): Flux<T>;
  static mergeSequentialDelayError(...given: unknown[]): unknown {
    const [sources, concurrency, prefetch] = check.lastOptions("mergeSequentialDelayError", given, ["concurrency", "prefetch"]);
    return new Flux(traced("mergeSequentialDelayError", host.composed(
      recipes.mergeSequentialDelayError(
        check.sources("mergeSequentialDelayError: sources", sources),
        concurrency === undefined ? -1 : check.size("mergeSequentialDelayError: concurrency", concurrency),
        prefetch === undefined ? 32 : check.size("mergeSequentialDelayError: prefetch", prefetch)
      ),
      "merge_sequential_delay_error",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Merges sorted sources into one sorted stream, by `comparator` or else by their natural order. It
   * waits until each source has an element or has ended.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One counts as the end of all sources, and follows the elements that are sure to come
   * next.
   *
   * Discards: What waits for its turn when it fails or is cancelled.
   */
  static mergeComparing<T>(
    ...sources: (AnyPublisher<T> | Iterable<AnyPublisher<T>>)[] | [...(AnyPublisher<T> | Iterable<AnyPublisher<T>>)[], ((first: T, second: T) => number) | { comparator?: ((first: T, second: T) => number); prefetch?: number }]
  ): Flux<T>;
  static mergeComparing(...given: unknown[]): unknown {
    const [sources, comparator, prefetch] = check.lastOptions("mergeComparing", given, ["comparator", "prefetch"]);
    return new Flux(traced("mergeComparing", host.composed(
      recipes.mergeBy(
        check.sources("mergeComparing: sources", sources),
        comparator === undefined ? ABSENT : check.callback("mergeComparing: comparator", comparator),
        prefetch === undefined ? 256 : check.size("mergeComparing: prefetch", prefetch),
        codes.Merging.Sorted
      ),
      "merge_comparing",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Like `mergeComparing`, and a source that fails stops no other.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: The first comes at the very end, with any others attached.
   */
  static mergeComparingDelayError<T>(
    ...sources: (AnyPublisher<T> | Iterable<AnyPublisher<T>>)[] | [...(AnyPublisher<T> | Iterable<AnyPublisher<T>>)[], ((first: T, second: T) => number) | { comparator?: ((first: T, second: T) => number); prefetch?: number }]
  ): Flux<T>;
  static mergeComparingDelayError(...given: unknown[]): unknown {
    const [sources, comparator, prefetch] = check.lastOptions("mergeComparingDelayError", given, ["comparator", "prefetch"]);
    return new Flux(traced("mergeComparingDelayError", host.composed(
      recipes.mergeBy(
        check.sources("mergeComparingDelayError: sources", sources),
        comparator === undefined ? ABSENT : check.callback("mergeComparingDelayError: comparator", comparator),
        prefetch === undefined ? 256 : check.size("mergeComparingDelayError: prefetch", prefetch),
        codes.Merging.SortedAndPatient
      ),
      "merge_comparing_delay_error",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Does `mergeComparing` with `other`.
   *
   * Demand: Each may run 256 elements ahead.
   */
  mergeComparingWith(
    other: AnyPublisher<T>,
    comparator?: ((first: T, second: T) => number) | { comparator?: ((first: T, second: T) => number) }
  ): Flux<T>;
  mergeComparingWith(other: unknown, ...given: unknown[]): unknown {
    const [comparator] = check.options("mergeComparingWith", given, ["comparator"]);
    return new Flux(traced("mergeComparingWith", host.composed(
      recipes.mergeComparingWith(
        this[PLAN],
        check.publisher("mergeComparingWith: other", other),
        comparator === undefined ? ABSENT : check.callback("mergeComparingWith: comparator", comparator)
      ),
      "merge_comparing_with",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Like `mergeComparing`, and waits for no source: it emits the least of the elements that are
   * ready.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One cancels the other sources, and follows the elements already in hand.
   */
  static mergePriority<T>(
    ...sources: (AnyPublisher<T> | Iterable<AnyPublisher<T>>)[] | [...(AnyPublisher<T> | Iterable<AnyPublisher<T>>)[], ((first: T, second: T) => number) | { comparator?: ((first: T, second: T) => number); prefetch?: number }]
  ): Flux<T>;
  static mergePriority(...given: unknown[]): unknown {
    const [sources, comparator, prefetch] = check.lastOptions("mergePriority", given, ["comparator", "prefetch"]);
    return new Flux(traced("mergePriority", host.composed(
      recipes.mergeBy(
        check.sources("mergePriority: sources", sources),
        comparator === undefined ? ABSENT : check.callback("mergePriority: comparator", comparator),
        prefetch === undefined ? 256 : check.size("mergePriority: prefetch", prefetch),
        codes.Merging.Ready
      ),
      "merge_priority",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Like `mergePriority`, and a source that fails stops no other.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: The first comes at the very end, with any others attached.
   */
  static mergePriorityDelayError<T>(
    ...sources: (AnyPublisher<T> | Iterable<AnyPublisher<T>>)[] | [...(AnyPublisher<T> | Iterable<AnyPublisher<T>>)[], ((first: T, second: T) => number) | { comparator?: ((first: T, second: T) => number); prefetch?: number }]
  ): Flux<T>;
  static mergePriorityDelayError(...given: unknown[]): unknown {
    const [sources, comparator, prefetch] = check.lastOptions("mergePriorityDelayError", given, ["comparator", "prefetch"]);
    return new Flux(traced("mergePriorityDelayError", host.composed(
      recipes.mergeBy(
        check.sources("mergePriorityDelayError: sources", sources),
        comparator === undefined ? ABSENT : check.callback("mergePriorityDelayError: comparator", comparator),
        prefetch === undefined ? 256 : check.size("mergePriorityDelayError: prefetch", prefetch),
        codes.Merging.ReadyAndPatient
      ),
      "merge_priority_delay_error",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Emits the elements of the latest publisher that `sources` has emitted.
   *
   * Demand: It passes demand on.
   */
  static switchOnNext<T>(sources: AnyPublisher<AnyPublisher<T>>): Flux<T>;
  static switchOnNext(sources: unknown): unknown {
    return new Flux(traced("switchOnNext", host.composed(
      recipes.switchOnNext(check.publisher("switchOnNext: sources", sources)),
      "switch_on_next",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Subscribes to all of `sources`, follows the first that emits, completes or fails, and cancels the
   * others.
   *
   * Demand: It passes demand on.
   */
  static firstWithSignal<T>(
    ...sources: (AnyPublisher<T> | Iterable<AnyPublisher<T>>)[]
  ): Flux<T>;
  static firstWithSignal(...sources: unknown[]): unknown {
    return new Flux(traced("firstWithSignal", host.composed(
      recipes.firstWithSignal(check.sources("firstWithSignal: sources", sources)),
      "first_with_signal",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Subscribes to all of `sources`, follows the first that emits, and cancels the others.
   *
   * Demand: It passes demand on.
   *
   * Errors: It fails if no source has an element, with their errors attached.
   */
  static firstWithValue<T>(...sources: (AnyPublisher<T> | Iterable<AnyPublisher<T>>)[]): Flux<T>;
  static firstWithValue(...sources: unknown[]): unknown {
    return new Flux(traced("firstWithValue", host.composed(
      recipes.firstWithValue(check.sources("firstWithValue: sources", sources)),
      "first_with_value",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Does `firstWithSignal` with `other`.
   */
  or<W>(other: AnyPublisher<W>): Flux<T | W>;
  or(other: unknown): unknown {
    return new Flux(traced("or", host.composed(
      recipes.fluxOr(this[PLAN], check.publisher("or: other", other)),
      "or",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Emits a tuple of the elements at each position of `sources`, or what `combinator` returns for
   * them. It ends when a source has ended and all its elements are used.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One counts as the end of its source, so the elements before it are combined first.
   *
   * Discards: The elements that find no partners.
   */
  static zip<T1, T2>(
    source1: AnyPublisher<T1>,
    source2: AnyPublisher<T2>,
    options?: { prefetch?: number }
  ): Flux<[T1, T2]>;
  /**
   * Emits a tuple of the elements at each position of `sources`, or what `combinator` returns for
   * them. It ends when a source has ended and all its elements are used.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One counts as the end of its source, so the elements before it are combined first.
   *
   * Discards: The elements that find no partners.
   */
  static zip<T1, T2, R>(
    source1: AnyPublisher<T1>,
    source2: AnyPublisher<T2>,
    combinator: ((first: T1, second: T2) => R) | { combinator: ((first: T1, second: T2) => R); prefetch?: number },
    prefetch?: number | { prefetch?: number }
  ): Flux<R>;
  /**
   * Emits a tuple of the elements at each position of `sources`, or what `combinator` returns for
   * them. It ends when a source has ended and all its elements are used.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One counts as the end of its source, so the elements before it are combined first.
   *
   * Discards: The elements that find no partners.
   */
  static zip<T1, T2, T3>(
    source1: AnyPublisher<T1>,
    source2: AnyPublisher<T2>,
    source3: AnyPublisher<T3>,
    options?: { prefetch?: number }
  ): Flux<[T1, T2, T3]>;
  /**
   * Emits a tuple of the elements at each position of `sources`, or what `combinator` returns for
   * them. It ends when a source has ended and all its elements are used.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One counts as the end of its source, so the elements before it are combined first.
   *
   * Discards: The elements that find no partners.
   */
  static zip<T1, T2, T3, R>(
    source1: AnyPublisher<T1>,
    source2: AnyPublisher<T2>,
    source3: AnyPublisher<T3>,
    combinator: ((first: T1, second: T2, third: T3) => R) | { combinator: ((first: T1, second: T2, third: T3) => R); prefetch?: number },
    prefetch?: number | { prefetch?: number }
  ): Flux<R>;
  /**
   * Emits a tuple of the elements at each position of `sources`, or what `combinator` returns for
   * them. It ends when a source has ended and all its elements are used.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One counts as the end of its source, so the elements before it are combined first.
   *
   * Discards: The elements that find no partners.
   */
  static zip<T1, T2, T3, T4>(
    source1: AnyPublisher<T1>,
    source2: AnyPublisher<T2>,
    source3: AnyPublisher<T3>,
    source4: AnyPublisher<T4>,
    options?: { prefetch?: number }
  ): Flux<[T1, T2, T3, T4]>;
  /**
   * Emits a tuple of the elements at each position of `sources`, or what `combinator` returns for
   * them. It ends when a source has ended and all its elements are used.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One counts as the end of its source, so the elements before it are combined first.
   *
   * Discards: The elements that find no partners.
   */
  static zip<T1, T2, T3, T4, R>(
    source1: AnyPublisher<T1>,
    source2: AnyPublisher<T2>,
    source3: AnyPublisher<T3>,
    source4: AnyPublisher<T4>,
    combinator: ((first: T1, second: T2, third: T3, fourth: T4) => R) | { combinator: ((first: T1, second: T2, third: T3, fourth: T4) => R); prefetch?: number },
    prefetch?: number | { prefetch?: number }
  ): Flux<R>;
  /**
   * Emits a tuple of the elements at each position of `sources`, or what `combinator` returns for
   * them. It ends when a source has ended and all its elements are used.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One counts as the end of its source, so the elements before it are combined first.
   *
   * Discards: The elements that find no partners.
   */
  static zip(
    ...sources: (AnyPublisher<unknown> | Iterable<AnyPublisher<unknown>>)[] | [...(AnyPublisher<unknown> | Iterable<AnyPublisher<unknown>>)[], { prefetch?: number }]
  ): Flux<unknown[]>;
  /**
   * Emits a tuple of the elements at each position of `sources`, or what `combinator` returns for
   * them. It ends when a source has ended and all its elements are used.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One counts as the end of its source, so the elements before it are combined first.
   *
   * Discards: The elements that find no partners.
   */
  static zip<R>(
    ...sources: [...(AnyPublisher<unknown> | Iterable<AnyPublisher<unknown>>)[], ((...values: never[]) => R) | { combinator: ((...values: never[]) => R); prefetch?: number }]
  ): Flux<R>;
  static zip(...given: unknown[]): unknown {
    const [sources, combinator, prefetch] = check.lastOptions("zip", given, ["combinator", "prefetch"]);
    return new Flux(traced("zip", host.composed(
      recipes.zip(
        check.sources("zip: sources", sources),
        combinator === undefined ? ABSENT : check.callback("zip: combinator", combinator),
        prefetch === undefined ? 32 : check.size("zip: prefetch", prefetch)
      ),
      "zip",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Pairs each element with the one at the same position in `other`, or combines the two with
   * `combinator`. It ends when an input has ended and all its elements are paired.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One counts as the end of its input, so the elements before it are paired first.
   *
   * Discards: The elements that find no partner.
   */
  zipWith<U>(other: AnyPublisher<U>, options?: { prefetch?: number }): Flux<[T, U]>;
  /**
   * Pairs each element with the one at the same position in `other`, or combines the two with
   * `combinator`. It ends when an input has ended and all its elements are paired.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One counts as the end of its input, so the elements before it are paired first.
   *
   * Discards: The elements that find no partner.
   */
  zipWith<U, R>(
    other: AnyPublisher<U>,
    combinator: ((first: T, second: U) => R) | { combinator: ((first: T, second: U) => R); prefetch?: number },
    prefetch?: number | { prefetch?: number }
  ): Flux<R>;
  zipWith(other: unknown, ...given: unknown[]): unknown {
    const [combinator, prefetch] = check.options("zipWith", given, ["combinator", "prefetch"]);
    return new Flux(traced("zipWith", new Plan(
      codes.steps.zipWith,
      null,
      prefetch === undefined ? 32 : check.size("zipWith: prefetch", prefetch),
      1,
      recipes.orPair(
        combinator === undefined ? ABSENT : check.callback("zipWith: combinator", combinator)
      ),
      this[PLAN],
      check.publisher("zipWith: other", other)
    )));
  }

  /**
   * Like `zipWith`, with the elements of an iterable.
   *
   * Demand: It passes demand on, and reads an iterator one element ahead.
   */
  zipWithIterable<U>(iterable: Iterable<U>): Flux<[T, U]>;
  /**
   * Like `zipWith`, with the elements of an iterable.
   *
   * Demand: It passes demand on, and reads an iterator one element ahead.
   */
  zipWithIterable<U, R>(
    iterable: Iterable<U>,
    combinator: ((first: T, second: U) => R) | { combinator: ((first: T, second: U) => R) }
  ): Flux<R>;
  zipWithIterable(iterable: unknown, ...given: unknown[]): unknown {
    const [combinator] = check.options("zipWithIterable", given, ["combinator"]);
    return new Flux(traced("zipWithIterable", host.composed(
      recipes.zipWithIterable(
        this[PLAN],
        check.iterable("zipWithIterable: iterable", iterable),
        combinator === undefined ? ABSENT : check.callback("zipWithIterable: combinator", combinator)
      ),
      "zip_with_iterable",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Whenever one of `sources` emits, once all have, emits a tuple of their latest elements, or what
   * `combinator` returns for them. It completes when all have, or as soon as one turns out to be
   * empty.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One cancels the other sources, and follows the combinations already in hand.
   *
   * Discards: The elements that are replaced before every source has one.
   */
  static combineLatest<T1, T2>(
    source1: AnyPublisher<T1>,
    source2: AnyPublisher<T2>,
    options?: { prefetch?: number }
  ): Flux<[T1, T2]>;
  /**
   * Whenever one of `sources` emits, once all have, emits a tuple of their latest elements, or what
   * `combinator` returns for them. It completes when all have, or as soon as one turns out to be
   * empty.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One cancels the other sources, and follows the combinations already in hand.
   *
   * Discards: The elements that are replaced before every source has one.
   */
  static combineLatest<T1, T2, R>(
    source1: AnyPublisher<T1>,
    source2: AnyPublisher<T2>,
    combinator: ((first: T1, second: T2) => R) | { combinator: ((first: T1, second: T2) => R); prefetch?: number },
    prefetch?: number | { prefetch?: number }
  ): Flux<R>;
  /**
   * Whenever one of `sources` emits, once all have, emits a tuple of their latest elements, or what
   * `combinator` returns for them. It completes when all have, or as soon as one turns out to be
   * empty.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One cancels the other sources, and follows the combinations already in hand.
   *
   * Discards: The elements that are replaced before every source has one.
   */
  static combineLatest<T1, T2, T3>(
    source1: AnyPublisher<T1>,
    source2: AnyPublisher<T2>,
    source3: AnyPublisher<T3>,
    options?: { prefetch?: number }
  ): Flux<[T1, T2, T3]>;
  /**
   * Whenever one of `sources` emits, once all have, emits a tuple of their latest elements, or what
   * `combinator` returns for them. It completes when all have, or as soon as one turns out to be
   * empty.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One cancels the other sources, and follows the combinations already in hand.
   *
   * Discards: The elements that are replaced before every source has one.
   */
  static combineLatest<T1, T2, T3, R>(
    source1: AnyPublisher<T1>,
    source2: AnyPublisher<T2>,
    source3: AnyPublisher<T3>,
    combinator: ((first: T1, second: T2, third: T3) => R) | { combinator: ((first: T1, second: T2, third: T3) => R); prefetch?: number },
    prefetch?: number | { prefetch?: number }
  ): Flux<R>;
  /**
   * Whenever one of `sources` emits, once all have, emits a tuple of their latest elements, or what
   * `combinator` returns for them. It completes when all have, or as soon as one turns out to be
   * empty.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One cancels the other sources, and follows the combinations already in hand.
   *
   * Discards: The elements that are replaced before every source has one.
   */
  static combineLatest<T1, T2, T3, T4>(
    source1: AnyPublisher<T1>,
    source2: AnyPublisher<T2>,
    source3: AnyPublisher<T3>,
    source4: AnyPublisher<T4>,
    options?: { prefetch?: number }
  ): Flux<[T1, T2, T3, T4]>;
  /**
   * Whenever one of `sources` emits, once all have, emits a tuple of their latest elements, or what
   * `combinator` returns for them. It completes when all have, or as soon as one turns out to be
   * empty.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One cancels the other sources, and follows the combinations already in hand.
   *
   * Discards: The elements that are replaced before every source has one.
   */
  static combineLatest<T1, T2, T3, T4, R>(
    source1: AnyPublisher<T1>,
    source2: AnyPublisher<T2>,
    source3: AnyPublisher<T3>,
    source4: AnyPublisher<T4>,
    combinator: ((first: T1, second: T2, third: T3, fourth: T4) => R) | { combinator: ((first: T1, second: T2, third: T3, fourth: T4) => R); prefetch?: number },
    prefetch?: number | { prefetch?: number }
  ): Flux<R>;
  /**
   * Whenever one of `sources` emits, once all have, emits a tuple of their latest elements, or what
   * `combinator` returns for them. It completes when all have, or as soon as one turns out to be
   * empty.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One cancels the other sources, and follows the combinations already in hand.
   *
   * Discards: The elements that are replaced before every source has one.
   */
  static combineLatest(
    ...sources: (AnyPublisher<unknown> | Iterable<AnyPublisher<unknown>>)[] | [...(AnyPublisher<unknown> | Iterable<AnyPublisher<unknown>>)[], { prefetch?: number }]
  ): Flux<unknown[]>;
  /**
   * Whenever one of `sources` emits, once all have, emits a tuple of their latest elements, or what
   * `combinator` returns for them. It completes when all have, or as soon as one turns out to be
   * empty.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One cancels the other sources, and follows the combinations already in hand.
   *
   * Discards: The elements that are replaced before every source has one.
   */
  static combineLatest<R>(
    ...sources: [...(AnyPublisher<unknown> | Iterable<AnyPublisher<unknown>>)[], ((...values: never[]) => R) | { combinator: ((...values: never[]) => R); prefetch?: number }]
  ): Flux<R>;
  static combineLatest(...given: unknown[]): unknown {
    const [sources, combinator, prefetch] = check.lastOptions("combineLatest", given, ["combinator", "prefetch"]);
    return new Flux(traced("combineLatest", host.composed(
      recipes.combineLatest(
        check.sources("combineLatest: sources", sources),
        combinator === undefined ? ABSENT : check.callback("combineLatest: combinator", combinator),
        prefetch === undefined ? 32 : check.size("combineLatest: prefetch", prefetch)
      ),
      "combine_latest",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Pairs each element with the latest of `other`, or combines the two with `combinator`. It
   * completes at once if `other` is empty.
   *
   * Errors: One from `other` fails the stream too.
   *
   * Discards: The elements that come before the first of `other`.
   */
  withLatestFrom<U>(other: AnyPublisher<U>): Flux<[T, U]>;
  /**
   * Pairs each element with the latest of `other`, or combines the two with `combinator`. It
   * completes at once if `other` is empty.
   *
   * Errors: One from `other` fails the stream too.
   *
   * Discards: The elements that come before the first of `other`.
   */
  withLatestFrom<U, R>(
    other: AnyPublisher<U>,
    combinator: ((first: T, second: U) => R) | { combinator: ((first: T, second: U) => R) }
  ): Flux<R>;
  withLatestFrom(other: unknown, ...given: unknown[]): unknown {
    const [combinator] = check.options("withLatestFrom", given, ["combinator"]);
    return new Flux(traced("withLatestFrom", host.composed(
      recipes.withLatestFrom(
        this[PLAN],
        check.publisher("withLatestFrom: other", other),
        combinator === undefined ? ABSENT : check.callback("withLatestFrom: combinator", combinator)
      ),
      "with_latest_from",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Combines each element with each of `other` whose span overlaps its own. A span lasts until the
   * publisher that `leftEnd` or `rightEnd` returns for its element emits or completes.
   *
   * Demand: Each input may run 32 elements ahead.
   *
   * Errors: One from either input, or from the end of a span, fails the stream.
   */
  join<U, R>(
    other: AnyPublisher<U>,
    leftEnd: (value: T, options: Abortable) => AnyPublisher<unknown>,
    rightEnd: (value: U, options: Abortable) => AnyPublisher<unknown>,
    combinator: (first: T, second: U) => R
  ): Flux<R>;
  join(other: unknown, leftEnd: unknown, rightEnd: unknown, combinator: unknown): unknown {
    return new Flux(traced("join", host.composed(
      recipes.join(
        this[PLAN],
        check.publisher("join: other", other),
        check.sourceFunction("join: leftEnd", leftEnd, 1),
        check.sourceFunction("join: rightEnd", rightEnd, 1),
        check.callback("join: combinator", combinator)
      ),
      "join",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Like `join`, and combines each element once, with a stream of the elements of `other` whose spans
   * overlap its own.
   *
   * Demand: It requests everything at once.
   *
   * Errors: One from either input, or from the end of a span, fails the stream and every open group.
   */
  groupJoin<U, R>(
    other: AnyPublisher<U>,
    leftEnd: (value: T, options: Abortable) => AnyPublisher<unknown>,
    rightEnd: (value: U, options: Abortable) => AnyPublisher<unknown>,
    combinator: (value: T, stream: Flux<U>) => R
  ): Flux<R>;
  groupJoin(other: unknown, leftEnd: unknown, rightEnd: unknown, combinator: unknown): unknown {
    return new Flux(traced("groupJoin", host.composed(
      recipes.groupJoin(
        this[PLAN],
        check.publisher("groupJoin: other", other),
        check.sourceFunction("groupJoin: leftEnd", leftEnd, 1),
        check.sourceFunction("groupJoin: rightEnd", rightEnd, 1),
        check.callback("groupJoin: combinator", combinator)
      ),
      "group_join",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Folds the elements into one value, from `initial` or else from the first element. With neither,
   * it is empty.
   *
   * Demand: It requests everything at the first request.
   *
   * Discards: Its result so far, on an error or a cancel.
   */
  reduce(accumulator: (first: T, second: T) => T): Mono<T>;
  /**
   * Folds the elements into one value, from `initial` or else from the first element. With neither,
   * it is empty.
   *
   * Demand: It requests everything at the first request.
   *
   * Discards: Its result so far, on an error or a cancel.
   */
  reduce<R>(initial: R, accumulator: (first: R, second: T) => R): Mono<R>;
  reduce(...given: unknown[]): unknown {
    const [initial, accumulator] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Mono(traced("reduce", new Plan(
      codes.steps.reduce,
      this[PLAN],
      -1,
      -1,
      check.callback("reduce: accumulator", accumulator),
      initial,
      ABSENT
    )));
  }

  /**
   * Like `reduce`, from a value that `initial` makes for each subscription.
   *
   * Demand: It requests everything at the first request.
   */
  reduceWith<R>(initial: () => R, accumulator: (first: R, second: T) => R): Mono<R>;
  reduceWith(initial: unknown, accumulator: unknown): unknown {
    return new Mono(traced("reduceWith", host.composed(
      recipes.reduceWith(
        this[PLAN],
        check.callback("reduceWith: initial", initial),
        check.callback("reduceWith: accumulator", accumulator)
      ),
      "reduce_with",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Gives the number of elements.
   *
   * Demand: It requests everything at the first request.
   *
   * Discards: Every element.
   */
  count(): Mono<number>;
  count(): unknown {
    return new Mono(traced("count", new Plan(codes.steps.count, this[PLAN], -1, -1, ABSENT, ABSENT, ABSENT)));
  }

  /**
   * Gives whether `predicate` accepts every element. It cancels upstream at the first that it
   * refuses.
   *
   * Demand: It requests everything at the first request.
   *
   * Discards: Every element.
   */
  all(predicate: (value: T) => unknown): Mono<boolean>;
  all(predicate: unknown): unknown {
    return new Mono(traced("all", host.composed(
      recipes.all(this[PLAN], check.predicate("all: predicate", predicate)),
      "all",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Gives whether `predicate` accepts any element. It cancels upstream at the first that it does.
   *
   * Demand: It requests everything at the first request.
   *
   * Discards: Every element.
   */
  any(predicate: (value: T) => unknown): Mono<boolean>;
  any(predicate: unknown): unknown {
    return new Mono(traced("any", host.composed(
      recipes.verdict(
        new Plan(
          codes.steps.filter,
          this[PLAN],
          -1,
          -1,
          check.predicate("any: predicate", predicate),
          ABSENT,
          ABSENT
        ),
        true
      ),
      "any",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Gives whether there is any element. It cancels upstream at the first.
   *
   * Demand: It requests everything at the first request.
   *
   * Discards: The first element.
   */
  hasElements(): Mono<boolean>;
  hasElements(): unknown {
    return new Mono(traced("hasElements", host.composed(recipes.verdict(this[PLAN], true), "has_elements", this[PLAN], ABSENT)));
  }

  /**
   * Gives whether an element equals `value`. It cancels upstream at the first that does.
   *
   * Demand: It requests everything at the first request.
   *
   * Discards: Every element.
   */
  hasElement<W>(value: W): Mono<boolean>;
  hasElement(value: unknown): unknown {
    return new Mono(traced("hasElement", host.composed(recipes.hasElement(this[PLAN], value), "has_element", this[PLAN], ABSENT)));
  }

  /**
   * Gives a container that `container` makes for each subscription, after calling `add` with it and
   * each element.
   *
   * Demand: It requests everything at the first request.
   *
   * Discards: The container, on an error or a cancel.
   */
  collect<R>(container: () => R, add: (first: R, second: T) => unknown): Mono<R>;
  collect(container: unknown, add: unknown): unknown {
    return new Mono(traced("collect", host.composed(
      recipes.collect(
        this[PLAN],
        check.callback("collect: container", container),
        check.callback("collect: add", add)
      ),
      "collect",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Gives a list of all the elements.
   *
   * Demand: It requests everything at the first request.
   *
   * Discards: The elements so far, on an error or a cancel.
   */
  collectList(): Mono<T[]>;
  collectList(): unknown {
    return new Mono(traced("collectList", new Plan(codes.steps.collectList, this[PLAN], -1, -1, ABSENT, ABSENT, ABSENT)));
  }

  /**
   * Gives a map from the `key` of each element to the element, or to its `value`. Of equal keys, the
   * last one counts.
   *
   * Demand: It requests everything at the first request.
   *
   * Discards: An element whose key comes again.
   */
  collectMap<K>(key: (value: T) => K): Mono<Map<K, T>>;
  /**
   * Gives a map from the `key` of each element to the element, or to its `value`. Of equal keys, the
   * last one counts.
   *
   * Demand: It requests everything at the first request.
   *
   * Discards: An element whose key comes again.
   */
  collectMap<K, V>(
    key: (value: T) => K,
    value: ((value: T) => V) | { value: ((value: T) => V) }
  ): Mono<Map<K, V>>;
  collectMap(key: unknown, ...given: unknown[]): unknown {
    const [value] = check.options("collectMap", given, ["value"]);
    return new Mono(traced("collectMap", host.composed(
      recipes.collectMap(
        this[PLAN],
        check.callback("collectMap: key", key),
        value === undefined ? ABSENT : check.callback("collectMap: value", value)
      ),
      "collect_map",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Gives a map from each `key` to a list of its elements, or of their `value`.
   *
   * Demand: It requests everything at the first request.
   */
  collectMultimap<K>(key: (value: T) => K): Mono<Map<K, T[]>>;
  /**
   * Gives a map from each `key` to a list of its elements, or of their `value`.
   *
   * Demand: It requests everything at the first request.
   */
  collectMultimap<K, V>(
    key: (value: T) => K,
    value: ((value: T) => V) | { value: ((value: T) => V) }
  ): Mono<Map<K, V[]>>;
  collectMultimap(key: unknown, ...given: unknown[]): unknown {
    const [value] = check.options("collectMultimap", given, ["value"]);
    return new Mono(traced("collectMultimap", host.composed(
      recipes.collectMultimap(
        this[PLAN],
        check.callback("collectMultimap: key", key),
        value === undefined ? ABSENT : check.callback("collectMultimap: value", value)
      ),
      "collect_multimap",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Gives a list of all the elements, sorted by `comparator` or else by their natural order, or that
   * of their `key`. Equal ones keep their order.
   *
   * Demand: It requests everything at the first request.
   */
  collectSortedList(
    comparator?: ((first: T, second: T) => number) | { comparator?: ((first: T, second: T) => number); key?: ((value: T) => unknown) },
    key?: ((value: T) => unknown) | { key?: ((value: T) => unknown) }
  ): Mono<T[]>;
  collectSortedList(...given: unknown[]): unknown {
    const [comparator, key] = check.options("collectSortedList", given, ["comparator", "key"]);
    return new Mono(traced("collectSortedList", host.composed(
      recipes.collectSortedList(
        this[PLAN],
        comparator === undefined ? ABSENT : check.callback("collectSortedList: comparator", comparator),
        key === undefined ? ABSENT : check.callback("collectSortedList: key", key)
      ),
      "collect_sorted_list",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits the elements in the order of `collectSortedList`, once upstream has completed.
   *
   * Demand: It requests everything at once.
   */
  sort(
    comparator?: ((first: T, second: T) => number) | { comparator?: ((first: T, second: T) => number); key?: ((value: T) => unknown) },
    key?: ((value: T) => unknown) | { key?: ((value: T) => unknown) }
  ): Flux<T>;
  sort(...given: unknown[]): unknown {
    const [comparator, key] = check.options("sort", given, ["comparator", "key"]);
    return new Flux(traced("sort", host.composed(
      recipes.sort(
        this[PLAN],
        comparator === undefined ? ABSENT : check.callback("sort: comparator", comparator),
        key === undefined ? ABSENT : check.callback("sort: key", key)
      ),
      "sort",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits lists of `maxSize` elements, or one of them all. A new list starts every `skip` elements,
   * so lists may overlap or leave gaps. The last ones may be shorter.
   *
   * Demand: It asks for the elements of the lists that are requested.
   *
   * Errors: One follows the partial lists.
   *
   * Discards: A partial list when it is cancelled, and the elements between lists.
   */
  buffer(
    maxSize?: number | { maxSize?: number; skip?: number },
    skip?: number | { skip?: number }
  ): Flux<T[]>;
  /**
   * Emits a list of what came in each `duration`, unless that is nothing. With `every`, a new list
   * starts that often, and empty ones are emitted too.
   *
   * Demand: It reads on until a list has 1,048,576 elements. One that is due waits for demand.
   *
   * Errors: One follows the partial lists.
   *
   * Discards: A partial list when it is cancelled, and the elements between lists.
   */
  buffer(options: { duration: number; every?: number }): Flux<T[]>;
  /**
   * Emits a list of what has come, unless that is nothing, whenever `boundary` emits. It ends when
   * either input does.
   *
   * Demand: It reads on until a list has 1,048,576 elements. One that is due waits for demand.
   *
   * Errors: One from either input follows the partial list.
   *
   * Discards: A partial list when it is cancelled.
   */
  buffer(boundary: AnyPublisher<unknown>): Flux<T[]>;
  buffer(...given: unknown[]): unknown {
    if (check.means("named", ["duration", "every"], given)) return Reflect.apply(this.#bufferFor, this, given);
    if (check.means("publisher", [], given)) return Reflect.apply(this.#bufferBy, this, given);
    return Reflect.apply(this.#buffer, this, given);
  }

  #buffer(...given: unknown[]): unknown {
    const [maxSize, skip] = check.options("buffer", given, ["maxSize", "skip"]);
    return new Flux(traced("buffer", host.composed(
      recipes.bufferSized(
        this[PLAN],
        maxSize === undefined ? -1 : check.size("buffer: maxSize", maxSize),
        skip === undefined ? -1 : check.size("buffer: skip", skip)
      ),
      "buffer",
      this[PLAN],
      ABSENT
    )));
  }

  #bufferFor(...given: unknown[]): unknown {
    const [duration, every] = check.options("buffer", given, ["duration", "every"]);
    return new Flux(traced("buffer", host.composed(
      recipes.bufferFor(
        this[PLAN],
        check.duration("buffer: duration", duration),
        every === undefined ? -1 : check.duration("buffer: every", every)
      ),
      "buffer",
      this[PLAN],
      ABSENT
    )));
  }

  #bufferBy(boundary: unknown): unknown {
    return new Flux(traced("buffer", host.composed(
      new Plan(
        codes.steps.bufferBy,
        this[PLAN],
        -1,
        -1,
        check.publisher("buffer: boundary", boundary),
        ABSENT,
        ABSENT
      ),
      "buffer",
      this[PLAN],
      [boundary]
    )));
  }

  /**
   * Emits a list once it has `maxSize` elements, or once `timeout` has passed since its first.
   *
   * Demand: A list that is due waits for demand, and upstream runs at most one list ahead.
   *
   * Errors: One follows the partial list.
   *
   * Discards: A partial list when it is cancelled.
   */
  bufferTimeout(maxSize: number, timeout: number): Flux<T[]>;
  bufferTimeout(maxSize: unknown, timeout: unknown): unknown {
    return new Flux(traced("bufferTimeout", new Plan(
      codes.steps.bufferTimeout,
      this[PLAN],
      check.size("bufferTimeout: maxSize", maxSize),
      check.duration("bufferTimeout: timeout", timeout),
      ABSENT,
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Ends a list with each element that `predicate` accepts or, with `cutBefore`, starts the next with
   * it.
   *
   * Errors: One follows the partial list.
   *
   * Discards: A partial list when it is cancelled.
   */
  bufferUntil(
    predicate: (value: T) => unknown,
    cutBefore?: boolean | { cutBefore?: boolean }
  ): Flux<T[]>;
  bufferUntil(predicate: unknown, ...given: unknown[]): unknown {
    const [cutBefore] = check.options("bufferUntil", given, ["cutBefore"]);
    return new Flux(traced("bufferUntil", host.composed(
      recipes.bufferUntil(
        this[PLAN],
        check.predicate("bufferUntil: predicate", predicate),
        cutBefore === undefined ? false : check.flag("bufferUntil: cutBefore", cutBefore)
      ),
      "buffer_until",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits a list of each run of elements that `predicate` accepts.
   *
   * Errors: One follows the partial list.
   *
   * Discards: The elements that it refuses.
   */
  bufferWhile(predicate: (value: T) => unknown): Flux<T[]>;
  bufferWhile(predicate: unknown): unknown {
    return new Flux(traced("bufferWhile", host.composed(
      recipes.bufferWhile(this[PLAN], check.predicate("bufferWhile: predicate", predicate)),
      "buffer_while",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits a list of each run of elements that are the same: by equality, or by `same`, of the
   * elements or of their `key`.
   *
   * Errors: One follows the partial list.
   *
   * Discards: A partial list when it is cancelled.
   */
  bufferUntilChanged(options?: { same?: ((first: T, second: T) => unknown) }): Flux<T[]>;
  /**
   * Emits a list of each run of elements that are the same: by equality, or by `same`, of the
   * elements or of their `key`.
   *
   * Errors: One follows the partial list.
   *
   * Discards: A partial list when it is cancelled.
   */
  bufferUntilChanged<K>(
    key: ((value: T) => K) | { key: ((value: T) => K); same?: ((first: K, second: K) => unknown) },
    same?: ((first: K, second: K) => unknown) | { same?: ((first: K, second: K) => unknown) }
  ): Flux<T[]>;
  bufferUntilChanged(...given: unknown[]): unknown {
    const [key, same] = check.options("bufferUntilChanged", given, ["key", "same"]);
    return new Flux(traced("bufferUntilChanged", host.composed(
      recipes.bufferUntilChanged(
        this[PLAN],
        key === undefined ? ABSENT : check.callback("bufferUntilChanged: key", key),
        same === undefined ? ABSENT : check.predicate("bufferUntilChanged: same", same)
      ),
      "buffer_until_changed",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Starts a list whenever `openings` emits, and emits it when the publisher that `closing` returns
   * for that emits or completes.
   *
   * Demand: Up to 256 lists fill or wait for demand.
   *
   * Errors: One follows the partial lists.
   *
   * Discards: The elements that come while no list is open.
   */
  bufferWhen<U>(
    openings: AnyPublisher<U>,
    closing: (value: U, options: Abortable) => AnyPublisher<unknown>
  ): Flux<T[]>;
  bufferWhen(openings: unknown, closing: unknown): unknown {
    return new Flux(traced("bufferWhen", host.composed(
      recipes.bufferWhen(
        this[PLAN],
        check.publisher("bufferWhen: openings", openings),
        check.sourceFunction("bufferWhen: closing", closing, 1)
      ),
      "buffer_when",
      this[PLAN],
      [openings]
    )));
  }

  /**
   * Like `buffer`, and emits each window as a stream, at its first element. A window takes one
   * subscriber, and keeps its elements until that comes.
   *
   * Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
   * have none yet.
   *
   * Errors: One fails the open windows too.
   *
   * Discards: The elements between windows, and those of a window that is cancelled.
   */
  window(maxSize: number, skip?: number | { skip?: number }): Flux<Flux<T>>;
  /**
   * Emits a window for each `duration`. With `every`, a new one starts that often.
   *
   * Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
   * have none yet.
   *
   * Errors: One fails the open windows too.
   */
  window(options: { duration: number; every?: number }): Flux<Flux<T>>;
  /**
   * Emits a window at once, and another in its place whenever `boundary` emits. It ends when either
   * input does.
   *
   * Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
   * have none yet.
   *
   * Errors: One from either input fails the open window too.
   */
  window(boundary: AnyPublisher<unknown>): Flux<Flux<T>>;
  window(...given: unknown[]): unknown {
    if (check.means("named", ["duration", "every"], given)) return Reflect.apply(this.#windowFor, this, given);
    if (check.means("publisher", [], given)) return Reflect.apply(this.#windowBy, this, given);
    return Reflect.apply(this.#window, this, given);
  }

  #window(maxSize: unknown, ...given: unknown[]): unknown {
    const [skip] = check.options("window", given, ["skip"]);
    return new Flux(traced("window", host.composed(
      new Plan(
        codes.steps.groups,
        null,
        -1,
        -1,
        new Plan(
          codes.steps.windowCount,
          this[PLAN],
          check.size("window: maxSize", maxSize),
          skip === undefined ? -1 : check.size("window: skip", skip),
          ABSENT,
          recipes.newWindow(),
          ABSENT
        ),
        ABSENT,
        ABSENT
      ),
      "window",
      this[PLAN],
      ABSENT
    )));
  }

  #windowFor(...given: unknown[]): unknown {
    const [duration, every] = check.options("window", given, ["duration", "every"]);
    return new Flux(traced("window", host.composed(
      recipes.windowFor(
        this[PLAN],
        check.duration("window: duration", duration),
        every === undefined ? -1 : check.duration("window: every", every)
      ),
      "window",
      this[PLAN],
      ABSENT
    )));
  }

  #windowBy(boundary: unknown): unknown {
    return new Flux(traced("window", host.composed(
      new Plan(
        codes.steps.groups,
        null,
        -1,
        -1,
        new Plan(
          codes.steps.windowBoundary,
          this[PLAN],
          -1,
          -1,
          ABSENT,
          recipes.newWindow(),
          check.publisher("window: boundary", boundary)
        ),
        ABSENT,
        ABSENT
      ),
      "window",
      this[PLAN],
      [boundary]
    )));
  }

  /**
   * Emits a window at once, and another in its place once that has `maxSize` elements or has been
   * open for `timeout`.
   *
   * Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
   * have none yet.
   *
   * Errors: One fails the open window too.
   */
  windowTimeout(maxSize: number, timeout: number): Flux<Flux<T>>;
  windowTimeout(maxSize: unknown, timeout: unknown): unknown {
    return new Flux(traced("windowTimeout", host.composed(
      new Plan(
        codes.steps.groups,
        null,
        -1,
        -1,
        new Plan(
          codes.steps.windowTimed,
          this[PLAN],
          check.size("windowTimeout: maxSize", maxSize),
          check.duration("windowTimeout: timeout", timeout),
          ABSENT,
          recipes.newWindow(),
          ABSENT
        ),
        ABSENT,
        ABSENT
      ),
      "window_timeout",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Ends a window with each element that `predicate` accepts or, with `cutBefore`, starts the next
   * with it.
   *
   * Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
   * have none yet.
   *
   * Errors: One fails the open window too.
   */
  windowUntil(
    predicate: (value: T) => unknown,
    cutBefore?: boolean | { cutBefore?: boolean }
  ): Flux<Flux<T>>;
  windowUntil(predicate: unknown, ...given: unknown[]): unknown {
    const [cutBefore] = check.options("windowUntil", given, ["cutBefore"]);
    return new Flux(traced("windowUntil", host.composed(
      recipes.windowUntil(
        this[PLAN],
        check.predicate("windowUntil: predicate", predicate),
        cutBefore === undefined ? false : check.flag("windowUntil: cutBefore", cutBefore)
      ),
      "window_until",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Ends a window, which may be empty, in place of each element that `predicate` refuses.
   *
   * Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
   * have none yet.
   *
   * Errors: One fails the open window too.
   *
   * Discards: The elements that it refuses.
   */
  windowWhile(predicate: (value: T) => unknown): Flux<Flux<T>>;
  windowWhile(predicate: unknown): unknown {
    return new Flux(traced("windowWhile", host.composed(
      recipes.windowWhile(this[PLAN], check.predicate("windowWhile: predicate", predicate)),
      "window_while",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits a window for each run of elements that are the same: by equality, or by `same`, of the
   * elements or of their `key`.
   *
   * Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
   * have none yet.
   *
   * Errors: One fails the open window too.
   */
  windowUntilChanged(options?: { same?: ((first: T, second: T) => unknown) }): Flux<Flux<T>>;
  /**
   * Emits a window for each run of elements that are the same: by equality, or by `same`, of the
   * elements or of their `key`.
   *
   * Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
   * have none yet.
   *
   * Errors: One fails the open window too.
   */
  windowUntilChanged<K>(
    key: ((value: T) => K) | { key: ((value: T) => K); same?: ((first: K, second: K) => unknown) },
    same?: ((first: K, second: K) => unknown) | { same?: ((first: K, second: K) => unknown) }
  ): Flux<Flux<T>>;
  windowUntilChanged(...given: unknown[]): unknown {
    const [key, same] = check.options("windowUntilChanged", given, ["key", "same"]);
    return new Flux(traced("windowUntilChanged", host.composed(
      recipes.windowUntilChanged(
        this[PLAN],
        key === undefined ? ABSENT : check.callback("windowUntilChanged: key", key),
        same === undefined ? ABSENT : check.predicate("windowUntilChanged: same", same)
      ),
      "window_until_changed",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits a window whenever `openings` emits, and ends it when the publisher that `closing` returns
   * for that emits or completes. All end when `openings` does.
   *
   * Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
   * have none yet.
   *
   * Errors: One from any input fails the open windows too.
   *
   * Discards: The elements that come while no window is open.
   */
  windowWhen<U>(
    openings: AnyPublisher<U>,
    closing: (value: U, options: Abortable) => AnyPublisher<unknown>
  ): Flux<Flux<T>>;
  windowWhen(openings: unknown, closing: unknown): unknown {
    return new Flux(traced("windowWhen", host.composed(
      recipes.toggled(
        this[PLAN],
        check.publisher("windowWhen: openings", openings),
        check.sourceFunction("windowWhen: closing", closing, 1),
        true
      ),
      "window_when",
      this[PLAN],
      [openings]
    )));
  }

  /**
   * Emits a stream for each `key`, of the elements that have it, or of their `value`. A group takes
   * one subscriber, and keeps its elements until that comes.
   *
   * Demand: Upstream may run `prefetch` elements ahead, and further while any subscribed group has
   * demand. The other groups' elements are parked.
   *
   * Errors: One fails every group too. It fails if 1,048,576 elements are parked and some group has
   * no subscriber.
   *
   * Discards: What is parked for a group that is cancelled. The next element of its key starts a new
   * group.
   */
  groupBy<K>(key: (value: T) => K, options?: { prefetch?: number }): Flux<GroupedFlux<K, T>>;
  /**
   * Emits a stream for each `key`, of the elements that have it, or of their `value`. A group takes
   * one subscriber, and keeps its elements until that comes.
   *
   * Demand: Upstream may run `prefetch` elements ahead, and further while any subscribed group has
   * demand. The other groups' elements are parked.
   *
   * Errors: One fails every group too. It fails if 1,048,576 elements are parked and some group has
   * no subscriber.
   *
   * Discards: What is parked for a group that is cancelled. The next element of its key starts a new
   * group.
   */
  groupBy<K, V>(
    key: (value: T) => K,
    value: ((value: T) => V) | { value: ((value: T) => V); prefetch?: number },
    prefetch?: number | { prefetch?: number }
  ): Flux<GroupedFlux<K, V>>;
  groupBy(key: unknown, ...given: unknown[]): unknown {
    const [value, prefetch] = check.options("groupBy", given, ["value", "prefetch"]);
    return new Flux(traced("groupBy", host.composed(
      recipes.groupBy(
        this[PLAN],
        check.callback("groupBy: key", key),
        value === undefined ? ABSENT : check.callback("groupBy: value", value),
        prefetch === undefined ? 256 : check.size("groupBy: prefetch", prefetch)
      ),
      "group_by",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Holds each element for `delay`, and asks for the next one only after emitting it.
   *
   * Demand: It takes one element at a time.
   *
   * Errors: One follows the element in hand.
   */
  delayElements(delay: number): Flux<T>;
  delayElements(delay: unknown): unknown {
    return new Flux(traced("delayElements", new Plan(
      codes.steps.delayElements,
      this[PLAN],
      check.duration("delayElements: delay", delay),
      -1,
      ABSENT,
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Shifts the whole stream by `delay`, and so keeps the gaps between its elements.
   *
   * Demand: It passes demand on, for up to 1,048,576 elements at a time.
   *
   * Errors: One follows the elements in hand.
   */
  delaySequence(delay: number): Flux<T>;
  delaySequence(delay: unknown): unknown {
    return new Flux(traced("delaySequence", new Plan(
      codes.steps.delaySequence,
      this[PLAN],
      check.duration("delaySequence: delay", delay),
      -1,
      ABSENT,
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Holds each element until the publisher that `trigger` returns for it has completed.
   *
   * Demand: It takes one element at a time.
   *
   * Errors: One from a trigger fails the stream.
   */
  delayUntil(trigger: (value: T, options: Abortable) => AnyPublisher<unknown>): Flux<T>;
  delayUntil(trigger: unknown): unknown {
    return new Flux(traced("delayUntil", host.composed(
      recipes.delayUntil(this[PLAN], check.sourceFunction("delayUntil: trigger", trigger, 1)),
      "delay_until",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Subscribes to the stream only after `delay`.
   */
  delaySubscription(delay: number): Flux<T>;
  /**
   * Subscribes to the stream only once `other` has emitted or completed.
   *
   * Errors: One from `other` fails the stream.
   */
  delaySubscription(other: AnyPublisher<unknown>): Flux<T>;
  delaySubscription(...given: unknown[]): unknown {
    if (check.means("publisher", [], given)) return Reflect.apply(this.#delaySubscriptionUntil, this, given);
    return Reflect.apply(this.#delaySubscription, this, given);
  }

  #delaySubscription(delay: unknown): unknown {
    return new Flux(traced("delaySubscription", host.composed(
      recipes.thenMany(
        new Plan(
          codes.steps.delay,
          null,
          check.duration("delaySubscription: delay", delay),
          -1,
          ABSENT,
          ABSENT,
          ABSENT
        ),
        this[PLAN]
      ),
      "delay_subscription",
      this[PLAN],
      ABSENT
    )));
  }

  #delaySubscriptionUntil(other: unknown): unknown {
    return new Flux(traced("delaySubscription", host.composed(
      recipes.thenMany(
        new Plan(
          codes.steps.next,
          check.publisher("delaySubscription: other", other),
          -1,
          -1,
          ABSENT,
          ABSENT,
          ABSENT
        ),
        this[PLAN]
      ),
      "delay_subscription",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Cancels upstream if `duration` passes after the subscription, or after an element, with no
   * signal. It then continues with `fallback`, or else fails. The time runs with or without demand.
   *
   * Errors: Without a fallback, it fails with a timeout error.
   */
  timeout(duration: number): Flux<T>;
  /**
   * Cancels upstream if `duration` passes after the subscription, or after an element, with no
   * signal. It then continues with `fallback`, or else fails. The time runs with or without demand.
   *
   * Errors: Without a fallback, it fails with a timeout error.
   */
  timeout<W>(
    duration: number,
    fallback: AnyPublisher<W> | { fallback: AnyPublisher<W> }
  ): Flux<T | W>;
  /**
   * Like `timeout`, where the time is up when `first` emits or completes before the first element, or
   * the publisher that `next` returns for an element does before the following one.
   *
   * Errors: Without a fallback, it fails with a timeout error.
   */
  timeout(
    first: AnyPublisher<unknown>,
    next?: ((value: T, options: Abortable) => AnyPublisher<unknown>) | { next?: ((value: T, options: Abortable) => AnyPublisher<unknown>) }
  ): Flux<T>;
  /**
   * Like `timeout`, where the time is up when `first` emits or completes before the first element, or
   * the publisher that `next` returns for an element does before the following one.
   *
   * Errors: Without a fallback, it fails with a timeout error.
   */
  timeout<W>(
    first: AnyPublisher<unknown>,
    next: ((value: T, options: Abortable) => AnyPublisher<unknown>) | { next?: ((value: T, options: Abortable) => AnyPublisher<unknown>); fallback: AnyPublisher<W> },
    fallback?: AnyPublisher<W> | { fallback: AnyPublisher<W> }
  ): Flux<T | W>;
  timeout(...given: unknown[]): unknown {
    if (check.means("publisher", ["next"], given)) return Reflect.apply(this.#timeoutBy, this, given);
    return Reflect.apply(this.#timeout, this, given);
  }

  #timeout(duration: unknown, ...given: unknown[]): unknown {
    const [fallback] = check.options("timeout", given, ["fallback"]);
    return new Flux(traced("timeout", new Plan(
      codes.steps.timeout,
      this[PLAN],
      check.duration("timeout: duration", duration),
      -1,
      fallback === undefined ? ABSENT : check.publisher("timeout: fallback", fallback),
      ABSENT,
      ABSENT
    )));
  }

  #timeoutBy(first: unknown, ...given: unknown[]): unknown {
    const [next, fallback] = check.options("timeout", given, ["next", "fallback"]);
    return new Flux(traced("timeout", host.composed(
      new Plan(
        codes.steps.timeoutWhen,
        this[PLAN],
        -1,
        -1,
        check.publisher("timeout: first", first),
        next === undefined ? ABSENT : check.sourceFunction("timeout: next", next, 1),
        fallback === undefined ? ABSENT : check.publisher("timeout: fallback", fallback)
      ),
      "timeout",
      this[PLAN],
      [first, fallback]
    )));
  }

  /**
   * Emits an element once `duration` has passed without a newer one, or the stream has ended.
   *
   * Demand: It reads on. While an element that is due waits for demand, up to 256 more wait behind
   * it.
   *
   * Errors: One follows the element in hand.
   *
   * Discards: The elements that a newer one replaces.
   */
  debounce(duration: number): Flux<T>;
  debounce(duration: unknown): unknown {
    return new Flux(traced("debounce", new Plan(
      codes.steps.debounce,
      this[PLAN],
      check.duration("debounce: duration", duration),
      -1,
      ABSENT,
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Like `debounce`, where an element is due when the publisher that `quiet` returns for it emits or
   * completes.
   *
   * Demand: It reads on. While an element that is due waits for demand, up to 256 more wait behind
   * it.
   *
   * Errors: One follows the element in hand.
   *
   * Discards: The elements that a newer one replaces.
   */
  sampleTimeout(quiet: (value: T, options: Abortable) => AnyPublisher<unknown>): Flux<T>;
  sampleTimeout(quiet: unknown): unknown {
    return new Flux(traced("sampleTimeout", new Plan(
      codes.steps.sampleTimeout,
      this[PLAN],
      -1,
      -1,
      check.sourceFunction("sampleTimeout: quiet", quiet, 1),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Emits the latest element, if a new one has come, once each `period` and at the end.
   *
   * Demand: It requests everything at once. A sample that finds no demand waits for it, and a newer
   * element takes its place.
   *
   * Errors: One follows the element in hand.
   *
   * Discards: The elements that a newer one replaces.
   */
  sample(period: number): Flux<T>;
  /**
   * Like `sample`, whenever `sampler` emits. It ends when either input does.
   *
   * Demand: It requests everything at once.
   *
   * Discards: The elements that a newer one replaces.
   */
  sample(sampler: AnyPublisher<unknown>): Flux<T>;
  sample(...given: unknown[]): unknown {
    if (check.means("publisher", [], given)) return Reflect.apply(this.#sampleBy, this, given);
    return Reflect.apply(this.#sample, this, given);
  }

  #sample(period: unknown): unknown {
    return new Flux(traced("sample", host.composed(
      new Plan(
        codes.steps.sampleBy,
        this[PLAN],
        -1,
        -1,
        new Plan(
          codes.steps.interval,
          null,
          -1,
          check.duration("sample: period", period),
          ABSENT,
          ABSENT,
          ABSENT
        ),
        ABSENT,
        ABSENT
      ),
      "sample",
      this[PLAN],
      ABSENT
    )));
  }

  #sampleBy(sampler: unknown): unknown {
    return new Flux(traced("sample", host.composed(
      new Plan(
        codes.steps.sampleBy,
        this[PLAN],
        -1,
        -1,
        check.publisher("sample: sampler", sampler),
        ABSENT,
        ABSENT
      ),
      "sample",
      this[PLAN],
      [sampler]
    )));
  }

  /**
   * Emits an element, and then drops those that come within `duration`.
   *
   * Demand: It requests everything at once. An element that finds no demand waits for it.
   *
   * Discards: The elements that it drops.
   */
  sampleFirst(duration: number): Flux<T>;
  /**
   * Emits an element, and then drops others until the publisher that `pause` returns for it emits or
   * completes.
   *
   * Demand: It requests everything at once.
   *
   * Discards: The elements that it drops.
   */
  sampleFirst(pause: (value: T, options: Abortable) => AnyPublisher<unknown>): Flux<T>;
  sampleFirst(...given: unknown[]): unknown {
    if (check.means("function", [], given)) return Reflect.apply(this.#sampleFirstUntil, this, given);
    return Reflect.apply(this.#sampleFirst, this, given);
  }

  #sampleFirst(duration: unknown): unknown {
    return new Flux(traced("sampleFirst", host.composed(
      recipes.sampleFirst(this[PLAN], check.duration("sampleFirst: duration", duration)),
      "sample_first",
      this[PLAN],
      ABSENT
    )));
  }

  #sampleFirstUntil(pause: unknown): unknown {
    return new Flux(traced("sampleFirst", new Plan(
      codes.steps.sampleFirst,
      this[PLAN],
      -1,
      -1,
      check.sourceFunction("sampleFirst: pause", pause, 1),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Lets at most `count` elements through in any span of `per`. It drops none: upstream waits.
   *
   * Demand: It asks for no more than may pass.
   */
  throttle(count: number, per: number): Flux<T>;
  throttle(count: unknown, per: unknown): unknown {
    return new Flux(traced("throttle", new Plan(
      codes.steps.throttle,
      this[PLAN],
      check.size("throttle: count", count),
      check.duration("throttle: per", per),
      ABSENT,
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Pairs each element with the time since 1970, which comes first. Under virtual time, that is the
   * clock's own.
   */
  timestamp(): Flux<[number, T]>;
  timestamp(): unknown {
    return new Flux(traced("timestamp", host.composed(recipes.timestamp(this[PLAN]), "timestamp", this[PLAN], ABSENT)));
  }

  /**
   * Pairs each element with the time since the one before, or since the subscription. The time comes
   * first.
   */
  elapsed(): Flux<[number, T]>;
  elapsed(): unknown {
    return new Flux(traced("elapsed", host.composed(recipes.elapsed(this[PLAN]), "elapsed", this[PLAN], ABSENT)));
  }

  /**
   * Wraps each element with the time since the one before, the time since the subscription, and its
   * timestamp.
   */
  timed(): Flux<Timed<T>>;
  timed(): unknown {
    return new Flux(traced("timed", host.composed(recipes.timed(this[PLAN]), "timed", this[PLAN], ABSENT)));
  }

  /**
   * Continues after an error with the publisher that `fallback` returns for it.
   *
   * Errors: With `when`, the others pass through.
   */
  onErrorResume<W>(
    fallback: (error: unknown, options: Abortable) => AnyPublisher<W>
  ): Flux<T | W>;
  /**
   * Continues after an error with the publisher that `fallback` returns for it.
   *
   * Errors: With `when`, the others pass through.
   */
  onErrorResume<W>(
    when: ErrorTest,
    fallback: (error: unknown, options: Abortable) => AnyPublisher<W>
  ): Flux<T | W>;
  onErrorResume(...given: unknown[]): unknown {
    const [when, fallback] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Flux(traced("onErrorResume", new Plan(
      codes.steps.onErrorResume,
      this[PLAN],
      -1,
      -1,
      check.sourceFunction("onErrorResume: fallback", fallback, 1),
      when === ABSENT ? ABSENT : check.errorTest("onErrorResume: when", when),
      ABSENT
    )));
  }

  /**
   * Emits `value` in place of an error, and completes.
   *
   * Errors: With `when`, the others pass through.
   */
  onErrorReturn<W>(value: W): Flux<T | W>;
  /**
   * Emits `value` in place of an error, and completes.
   *
   * Errors: With `when`, the others pass through.
   */
  onErrorReturn<W>(when: ErrorTest, value: W): Flux<T | W>;
  onErrorReturn(...given: unknown[]): unknown {
    const [when, value] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Flux(traced("onErrorReturn", host.composed(
      recipes.onErrorReturn(
        this[PLAN],
        when === ABSENT ? ABSENT : check.errorTest("onErrorReturn: when", when),
        value
      ),
      "on_error_return",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Completes in place of an error.
   *
   * Errors: With `when`, the others pass through.
   */
  onErrorComplete(when?: ErrorTest | { when?: ErrorTest }): Flux<T>;
  onErrorComplete(...given: unknown[]): unknown {
    const [when] = check.options("onErrorComplete", given, ["when"]);
    return new Flux(traced("onErrorComplete", host.composed(
      recipes.onErrorComplete(
        this[PLAN],
        when === undefined ? ABSENT : check.errorTest("onErrorComplete: when", when)
      ),
      "on_error_complete",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Fails with the error that `mapper` returns for an error.
   *
   * Errors: With `when`, the others pass through.
   */
  onErrorMap(mapper: (error: unknown) => unknown): Flux<T>;
  /**
   * Fails with the error that `mapper` returns for an error.
   *
   * Errors: With `when`, the others pass through.
   */
  onErrorMap(when: ErrorTest, mapper: (error: unknown) => unknown): Flux<T>;
  onErrorMap(...given: unknown[]): unknown {
    const [when, mapper] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Flux(traced("onErrorMap", host.composed(
      recipes.onErrorMap(
        this[PLAN],
        when === ABSENT ? ABSENT : check.errorTest("onErrorMap: when", when),
        check.callback("onErrorMap: mapper", mapper)
      ),
      "on_error_map",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Skips an element for which a callback upstream throws, after calling `handler` with the error and
   * the element. This covers `map`, `filter`, `handle`, `doOnNext`, `flatMap` and `concatMap`, and
   * the operators that are made of them. For an inner publisher that fails, the element is null.
   *
   * Errors: An error handler nearer to the callback gets the error instead. With `when`, other errors
   * are not skipped.
   */
  onErrorContinue(handler: (error: unknown, value: unknown) => unknown): Flux<T>;
  /**
   * Skips an element for which a callback upstream throws, after calling `handler` with the error and
   * the element. This covers `map`, `filter`, `handle`, `doOnNext`, `flatMap` and `concatMap`, and
   * the operators that are made of them. For an inner publisher that fails, the element is null.
   *
   * Errors: An error handler nearer to the callback gets the error instead. With `when`, other errors
   * are not skipped.
   */
  onErrorContinue(
    when: ErrorTest,
    handler: (error: unknown, value: unknown) => unknown
  ): Flux<T>;
  onErrorContinue(...given: unknown[]): unknown {
    const [when, handler] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Flux(traced("onErrorContinue", new Plan(
      codes.steps.onErrorContinue,
      this[PLAN],
      -1,
      -1,
      check.callback("onErrorContinue: handler", handler),
      when === ABSENT ? ABSENT : check.errorTest("onErrorContinue: when", when),
      ABSENT
    )));
  }

  /**
   * Keeps an `onErrorContinue` downstream from skipping the errors of what is upstream.
   */
  onErrorStop(): Flux<T>;
  onErrorStop(): unknown {
    return new Flux(traced("onErrorStop", new Plan(codes.steps.onErrorStop, this[PLAN], -1, -1, ABSENT, ABSENT, ABSENT)));
  }

  /**
   * Subscribes again after an error, up to `count` times or for ever.
   *
   * Errors: The one after the last retry passes through.
   */
  retry(count?: number | { count?: number }): Flux<T>;
  retry(...given: unknown[]): unknown {
    const [count] = check.options("retry", given, ["count"]);
    return new Flux(traced("retry", new Plan(
      codes.steps.retry,
      null,
      count === undefined ? -1 : check.count("retry: count", count),
      -1,
      this[PLAN],
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Hands each failure to a companion publisher, which `retry` builds for each subscription, and
   * subscribes again each time that the companion emits. When the companion completes or fails, so
   * does the stream.
   *
   * Errors: The companion decides.
   */
  retryWhen(retry: Retry | ((errors: Flux<unknown>) => AnyPublisher<unknown>)): Flux<T>;
  retryWhen(retry: unknown): unknown {
    return new Flux(traced("retryWhen", host.composed(
      recipes.retryWhen(this[PLAN], check.retry("retryWhen: retry", retry)),
      "retry_when",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Subscribes again after completion, up to `count` more times or for ever, while `predicate` is
   * true.
   */
  repeat(
    count?: number | { count?: number; predicate?: (() => unknown) },
    predicate?: (() => unknown) | { predicate?: (() => unknown) }
  ): Flux<T>;
  repeat(...given: unknown[]): unknown {
    const [count, predicate] = check.options("repeat", given, ["count", "predicate"]);
    return new Flux(traced("repeat", new Plan(
      codes.steps.repeat,
      null,
      count === undefined ? -1 : check.count("repeat: count", count),
      -1,
      this[PLAN],
      predicate === undefined ? ABSENT : check.predicate("repeat: predicate", predicate),
      ABSENT
    )));
  }

  /**
   * Hands the number of elements of each completed round to a companion publisher, and subscribes
   * again each time that the companion emits. When the companion completes or fails, so does the
   * stream.
   */
  repeatWhen(
    companion: (stream: Flux<number>, options: Abortable) => AnyPublisher<unknown>
  ): Flux<T>;
  repeatWhen(companion: unknown): unknown {
    return new Flux(traced("repeatWhen", host.composed(
      recipes.repeatWhen(this[PLAN], check.sourceFunction("repeatWhen: companion", companion, 1)),
      "repeat_when",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Subscribes to the stream only while `breaker` lets it. The breaker opens after a number of
   * failures in a row, among all the streams that share it. After its pause it lets one subscription
   * through, whose first signal closes it or opens it again.
   *
   * Errors: While the breaker is open, it fails at once with the host's error for a refusal.
   */
  circuitBreaker(breaker: CircuitBreaker): Flux<T>;
  circuitBreaker(breaker: unknown): unknown {
    return new Flux(traced("circuitBreaker", new Plan(
      codes.steps.circuitBreaker,
      null,
      -1,
      -1,
      this[PLAN],
      check.breaker("circuitBreaker: breaker", breaker),
      ABSENT
    )));
  }

  /**
   * Asks upstream in batches, whatever downstream asks for, and keeps what has no demand. A `lowTide`
   * of 0 means all.
   *
   * Demand: It asks for `highTide` at once, and for more each time that `lowTide` have gone on, or
   * three quarters.
   *
   * Errors: One follows the elements in hand.
   *
   * Discards: What waits for demand when it is cancelled.
   */
  limitRate(highTide: number, lowTide?: number | { lowTide?: number }): Flux<T>;
  limitRate(highTide: unknown, ...given: unknown[]): unknown {
    const [lowTide] = check.options("limitRate", given, ["lowTide"]);
    return new Flux(traced("limitRate", new Plan(
      codes.steps.limitRate,
      this[PLAN],
      check.size("limitRate: highTide", highTide),
      lowTide === undefined ? -1 : check.amount("limitRate: lowTide", lowTide),
      ABSENT,
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Keeps up to `maxSize` elements that have no demand. By default one more cancels upstream, and
   * fails the stream. `onOverflow` gets each element that is dropped.
   *
   * Demand: It requests everything at once.
   *
   * Errors: By default, it fails at an overflow, after the elements that it kept.
   *
   * Discards: What `strategy` says, and what waits when it is cancelled.
   */
  onBackpressureBuffer(
    maxSize?: number | { maxSize?: number; onOverflow?: ((value: T) => unknown); strategy?: "error" | "dropLatest" | "dropOldest" },
    onOverflow?: ((value: T) => unknown) | { onOverflow?: ((value: T) => unknown); strategy?: "error" | "dropLatest" | "dropOldest" },
    strategy?: "error" | "dropLatest" | "dropOldest" | { strategy?: "error" | "dropLatest" | "dropOldest" }
  ): Flux<T>;
  /**
   * Keeps elements that have no demand for up to `ttl`, and drops the oldest beyond `maxSize`.
   * `onOverflow` gets each that is dropped.
   *
   * Demand: It requests everything at once.
   *
   * Discards: The elements that it drops.
   */
  onBackpressureBuffer(
    options: { ttl: number; maxSize?: number; onOverflow?: ((value: T) => unknown) }
  ): Flux<T>;
  onBackpressureBuffer(...given: unknown[]): unknown {
    if (check.means("named", ["ttl"], given)) return Reflect.apply(this.#onBackpressureBufferFor, this, given);
    return Reflect.apply(this.#onBackpressureBuffer, this, given);
  }

  #onBackpressureBuffer(...given: unknown[]): unknown {
    const [maxSize, onOverflow, strategy] = check.options("onBackpressureBuffer", given, ["maxSize", "onOverflow", "strategy"]);
    return new Flux(traced("onBackpressureBuffer", host.composed(
      new Plan(
        codes.steps.onBackpressure,
        this[PLAN],
        maxSize === undefined ? 1048576 : check.size("onBackpressureBuffer: maxSize", maxSize),
        strategy === undefined ? -1 : check.choice("onBackpressureBuffer: strategy", strategy, ["error", "dropLatest", "dropOldest"]),
        onOverflow === undefined ? ABSENT : check.callback("onBackpressureBuffer: onOverflow", onOverflow),
        ABSENT,
        ABSENT
      ),
      "on_backpressure_buffer",
      this[PLAN],
      ABSENT
    )));
  }

  #onBackpressureBufferFor(...given: unknown[]): unknown {
    const [ttl, maxSize, onOverflow] = check.options("onBackpressureBuffer", given, ["ttl", "maxSize", "onOverflow"]);
    return new Flux(traced("onBackpressureBuffer", host.composed(
      new Plan(
        codes.steps.expiring,
        this[PLAN],
        check.duration("onBackpressureBuffer: ttl", ttl),
        maxSize === undefined ? 1048576 : check.size("onBackpressureBuffer: maxSize", maxSize),
        onOverflow === undefined ? ABSENT : check.callback("onBackpressureBuffer: onOverflow", onOverflow),
        ABSENT,
        ABSENT
      ),
      "on_backpressure_buffer",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Drops the elements that have no demand. `onDrop` gets each of them.
   *
   * Demand: It requests everything at once.
   *
   * Discards: The elements that it drops.
   */
  onBackpressureDrop(
    onDrop?: ((value: T) => unknown) | { onDrop?: ((value: T) => unknown) }
  ): Flux<T>;
  onBackpressureDrop(...given: unknown[]): unknown {
    const [onDrop] = check.options("onBackpressureDrop", given, ["onDrop"]);
    return new Flux(traced("onBackpressureDrop", host.composed(
      new Plan(
        codes.steps.onBackpressure,
        this[PLAN],
        0,
        codes.BufferOverflowStrategy.DropLatest,
        onDrop === undefined ? ABSENT : check.callback("onBackpressureDrop: onDrop", onDrop),
        ABSENT,
        ABSENT
      ),
      "on_backpressure_drop",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Keeps only the latest of the elements that have no demand.
   *
   * Demand: It requests everything at once.
   *
   * Discards: The elements that a newer one replaces.
   */
  onBackpressureLatest(): Flux<T>;
  onBackpressureLatest(): unknown {
    return new Flux(traced("onBackpressureLatest", host.composed(
      new Plan(
        codes.steps.onBackpressure,
        this[PLAN],
        1,
        codes.BufferOverflowStrategy.DropOldest,
        ABSENT,
        ABSENT,
        ABSENT
      ),
      "on_backpressure_latest",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Cancels upstream and fails, at an element that has no demand.
   *
   * Demand: It requests everything at once.
   *
   * Errors: It fails at an overflow.
   */
  onBackpressureError(): Flux<T>;
  onBackpressureError(): unknown {
    return new Flux(traced("onBackpressureError", host.composed(
      new Plan(
        codes.steps.onBackpressure,
        this[PLAN],
        0,
        codes.BufferOverflowStrategy.Error,
        ABSENT,
        ABSENT,
        ABSENT
      ),
      "on_backpressure_error",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Calls `action` with each element before passing it on.
   */
  doOnNext(action: (value: T) => unknown): Flux<T>;
  doOnNext(action: unknown): unknown {
    return new Flux(traced("doOnNext", new Plan(
      codes.steps.doOnNext,
      this[PLAN],
      -1,
      -1,
      check.callback("doOnNext: action", action),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `action` before passing the completion on.
   */
  doOnComplete(action: () => unknown): Flux<T>;
  doOnComplete(action: unknown): unknown {
    return new Flux(traced("doOnComplete", new Plan(
      codes.steps.doOnComplete,
      this[PLAN],
      -1,
      -1,
      check.callback("doOnComplete: action", action),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `action` with an error, or with one that `when` accepts, before passing it on.
   *
   * Errors: One from `action` takes the place of the error, which is attached to it.
   */
  doOnError(action: (error: unknown) => unknown): Flux<T>;
  /**
   * Calls `action` with an error, or with one that `when` accepts, before passing it on.
   *
   * Errors: One from `action` takes the place of the error, which is attached to it.
   */
  doOnError(when: ErrorTest, action: (error: unknown) => unknown): Flux<T>;
  doOnError(...given: unknown[]): unknown {
    const [when, action] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Flux(traced("doOnError", host.composed(
      recipes.doOnError(
        this[PLAN],
        when === ABSENT ? ABSENT : check.errorTest("doOnError: when", when),
        check.callback("doOnError: action", action)
      ),
      "do_on_error",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Calls `action` before passing the completion or the error on.
   */
  doOnTerminate(action: () => unknown): Flux<T>;
  doOnTerminate(action: unknown): unknown {
    return new Flux(traced("doOnTerminate", new Plan(
      codes.steps.doOnTerminate,
      this[PLAN],
      -1,
      -1,
      check.callback("doOnTerminate: action", action),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `action` after the completion or the error has been passed on.
   *
   * Errors: One from `action` is reported as uncaught.
   */
  doAfterTerminate(action: () => unknown): Flux<T>;
  doAfterTerminate(action: unknown): unknown {
    return new Flux(traced("doAfterTerminate", new Plan(
      codes.steps.doAfterTerminate,
      this[PLAN],
      -1,
      -1,
      check.callback("doAfterTerminate: action", action),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `action` before passing a cancel on.
   *
   * Errors: One from `action` is reported as uncaught.
   */
  doOnCancel(action: () => unknown): Flux<T>;
  doOnCancel(action: unknown): unknown {
    return new Flux(traced("doOnCancel", new Plan(
      codes.steps.doOnCancel,
      this[PLAN],
      -1,
      -1,
      check.callback("doOnCancel: action", action),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `action` once, after the stream has completed, failed or been cancelled, with the signal
   * that ended it.
   *
   * Errors: One from `action` is reported as uncaught.
   */
  doFinally(action: (signal: SignalType) => unknown): Flux<T>;
  doFinally(action: unknown): unknown {
    return new Flux(traced("doFinally", new Plan(
      codes.steps.doFinally,
      this[PLAN],
      -1,
      -1,
      check.callback("doFinally: action", action),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `action` for each subscription, before subscribing upstream. Of several, the last one runs
   * first.
   */
  doFirst(action: () => unknown): Flux<T>;
  doFirst(action: unknown): unknown {
    return new Flux(traced("doFirst", new Plan(
      codes.steps.doFirst,
      this[PLAN],
      -1,
      -1,
      check.callback("doFirst: action", action),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `action` once upstream is ready, with a subscription that can cancel it. Only the
   * subscriber can request.
   */
  doOnSubscribe(action: (subscription: Subscription) => unknown): Flux<T>;
  doOnSubscribe(action: unknown): unknown {
    return new Flux(traced("doOnSubscribe", host.composed(
      recipes.doOnSubscribe(this[PLAN], check.callback("doOnSubscribe: action", action)),
      "do_on_subscribe",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Calls `action` with the amount of each request before passing it on.
   */
  doOnRequest(action: (count: number) => unknown): Flux<T>;
  doOnRequest(action: unknown): unknown {
    return new Flux(traced("doOnRequest", host.composed(
      recipes.doOnRequest(this[PLAN], check.callback("doOnRequest: action", action)),
      "do_on_request",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Calls `action` with each element, the completion and the error as a signal, which also has the
   * context.
   */
  doOnEach(action: (signal: Signal<T>) => unknown): Flux<T>;
  doOnEach(action: unknown): unknown {
    return new Flux(traced("doOnEach", host.composed(
      recipes.doOnEach(this[PLAN], check.callback("doOnEach: action", action)),
      "do_on_each",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Calls `action` with each instance of `kind` that is discarded upstream, so that it can be
   * released: what a filter refuses, what is skipped or replaced, and what waits in a queue or a list
   * at an error or a cancel.
   *
   * Errors: One from `action` is reported as uncaught.
   */
  doOnDiscard<R>(kind: R & Class, action: (value: Instance<R>) => unknown): Flux<T>;
  doOnDiscard(kind: unknown, action: unknown): unknown {
    return new Flux(traced("doOnDiscard", host.composed(
      recipes.doOnDiscard(
        this[PLAN],
        check.kind("doOnDiscard: kind", kind),
        check.callback("doOnDiscard: action", action)
      ),
      "do_on_discard",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Turns each element, and then the completion or the error, into an element that is a signal.
   *
   * Errors: One becomes an element.
   */
  materialize(): Flux<Signal<T>>;
  materialize(): unknown {
    return new Flux(traced("materialize", host.composed(recipes.materialize(this[PLAN]), "materialize", this[PLAN], ABSENT)));
  }

  /**
   * Turns a stream of signals back into what they stand for.
   */
  dematerialize<R>(this: Flux<Signal<R>>): Flux<R>;
  dematerialize(): unknown {
    return new Flux(traced("dematerialize", host.composed(recipes.dematerialize(this[PLAN]), "dematerialize", this[PLAN], ABSENT)));
  }

  /**
   * Logs each signal just before it passes, at level INFO, under `category` or else `crossflux`. The
   * lines show with no set-up.
   */
  log(category?: string | { category?: string }): Flux<T>;
  log(...given: unknown[]): unknown {
    const [category] = check.options("log", given, ["category"]);
    return new Flux(traced("log", host.composed(
      recipes.logged(
        this[PLAN],
        category === undefined ? ABSENT : check.text("log: category", category)
      ),
      "log",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Adds `name`, and the place in your code where this was called, to any error that passes.
   *
   * Errors: It adds a note to each.
   */
  checkpoint(name?: string | { name?: string }): Flux<T>;
  checkpoint(...given: unknown[]): unknown {
    const [name] = check.options("checkpoint", given, ["name"]);
    return new Flux(traced("checkpoint", host.composed(
      recipes.marked(
        this[PLAN],
        host.describeSite(name === undefined ? ABSENT : check.text("checkpoint: name", name))
      ),
      "checkpoint",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Names the stream, for any error that passes and for `metrics`.
   *
   * Errors: It adds a note to each.
   */
  name(name: string): Flux<T>;
  name(name: unknown): unknown {
    return new Flux(traced("name", host.composed(
      recipes.marked(this[PLAN], host.describeName(check.text("name: name", name))),
      "name",
      this[PLAN],
      [name]
    )));
  }

  /**
   * Counts what passes here, under the nearest `name` upstream: the elements, the demand, the time
   * without any, and what `onBackpressure` and `limitRate` upstream hold and drop. `Metrics` reads
   * the counts.
   */
  metrics(): Flux<T>;
  metrics(): unknown {
    return new Flux(traced("metrics", host.composed(recipes.metrics(this[PLAN]), "metrics", this[PLAN], ABSENT)));
  }

  /**
   * Applies a function to the whole stream, now, so that a chain of operators can be reused.
   */
  transform<R>(transformer: (stream: Flux<T>, options: Abortable) => AnyPublisher<R>): Flux<R>;
  transform(transformer: unknown): unknown {
    return new Flux(traced("transform", host.composed(
      recipes.fluxTransform(
        this[PLAN],
        check.sourceFunction("transform: transformer", transformer, 1)
      ),
      "transform",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Like `transform`, anew for each subscription.
   */
  transformDeferred<R>(
    transformer: (stream: Flux<T>, options: Abortable) => AnyPublisher<R>
  ): Flux<R>;
  transformDeferred(transformer: unknown): unknown {
    return new Flux(traced("transformDeferred", host.composed(
      recipes.fluxTransformDeferred(
        this[PLAN],
        check.sourceFunction("transformDeferred: transformer", transformer, 1)
      ),
      "transform_deferred",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Like `transformDeferred`, with the subscriber's context too.
   */
  transformDeferredContextual<R>(
    transformer: (stream: Flux<T>, context: Context, options: Abortable) => AnyPublisher<R>
  ): Flux<R>;
  transformDeferredContextual(transformer: unknown): unknown {
    return new Flux(traced("transformDeferredContextual", host.composed(
      recipes.fluxTransformDeferredContextual(
        this[PLAN],
        check.sourceFunction("transformDeferredContextual: transformer", transformer, 2)
      ),
      "transform_deferred_contextual",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Returns what `converter` returns for the whole stream, which may be anything.
   */
  as<R>(converter: (stream: Flux<T>) => R): R;
  as(converter: unknown): unknown {
    return recipes.fluxAs(this[PLAN], check.callback("as: converter", converter));
  }

  /**
   * Waits for the first signal, and continues with what `transformer` returns for it and for the
   * whole stream, which includes that signal.
   *
   * Demand: It asks for the first element at once, and then runs one ahead.
   */
  switchOnFirst<R>(
    transformer: (signal: Signal<T>, stream: Flux<T>, options: Abortable) => AnyPublisher<R>
  ): Flux<R>;
  switchOnFirst(transformer: unknown): unknown {
    return new Flux(traced("switchOnFirst", host.composed(
      recipes.switchOnFirst(
        this[PLAN],
        check.sourceFunction("switchOnFirst: transformer", transformer, 2)
      ),
      "switch_on_first",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Adds `entries` to the context that the operators upstream see.
   */
  contextWrite(entries: Entries): Flux<T>;
  /**
   * Gives the operators upstream the context that `change` returns for the one of those downstream.
   */
  contextWrite(change: (context: Context) => Context): Flux<T>;
  contextWrite(...given: unknown[]): unknown {
    if (check.means("function", [], given)) return Reflect.apply(this.#contextWriteWith, this, given);
    return Reflect.apply(this.#contextWrite, this, given);
  }

  #contextWrite(entries: unknown): unknown {
    return new Flux(traced("contextWrite", host.composed(
      recipes.contextWrite(this[PLAN], check.entries("contextWrite: entries", entries)),
      "context_write",
      this[PLAN],
      ABSENT
    )));
  }

  #contextWriteWith(change: unknown): unknown {
    return new Flux(traced("contextWrite", host.composed(
      recipes.contextWriteWith(this[PLAN], check.callback("contextWrite: change", change)),
      "context_write",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Like `defer`, and gives `supplier` the context that the operators downstream have written.
   */
  static deferContextual<T>(
    supplier: (context: Context, options: Abortable) => AnyPublisher<T>
  ): Flux<T>;
  static deferContextual(supplier: unknown): unknown {
    return new Flux(traced("deferContextual", recipes.deferContextual(check.sourceFunction("deferContextual: supplier", supplier, 1))));
  }

  /**
   * The same stream, as a plain one of its kind.
   */
  hide(): Flux<T>;
  hide(): unknown {
    return new Flux(traced("hide", this[PLAN]));
  }

  /**
   * Subscribes on `scheduler`, and runs the stream's callbacks there until something else moves it.
   * Of several, the one nearest to the source decides where that runs.
   *
   * Errors: It fails if the scheduler refuses.
   */
  subscribeOn(scheduler: Scheduler): Flux<T>;
  subscribeOn(scheduler: unknown): unknown {
    return new Flux(traced("subscribeOn", new Plan(
      codes.steps.subscribeOn,
      this[PLAN],
      host.idOf(check.scheduler("subscribeOn: scheduler", scheduler)),
      -1,
      check.scheduler("subscribeOn: scheduler", scheduler),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Hands the elements to `scheduler`, and runs what follows there.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: One follows the queued elements. It fails if the scheduler refuses.
   *
   * Discards: What is queued when it is cancelled.
   */
  publishOn(scheduler: Scheduler, prefetch?: number | { prefetch?: number }): Flux<T>;
  publishOn(scheduler: unknown, ...given: unknown[]): unknown {
    const [prefetch] = check.options("publishOn", given, ["prefetch"]);
    return new Flux(traced("publishOn", new Plan(
      codes.steps.publishOn,
      null,
      host.idOf(check.scheduler("publishOn: scheduler", scheduler)),
      prefetch === undefined ? 256 : check.size("publishOn: prefetch", prefetch),
      this[PLAN],
      check.scheduler("publishOn: scheduler", scheduler),
      ABSENT
    )));
  }

  /**
   * Cancels upstream on `scheduler`, for a source whose clean-up blocks or belongs to one thread.
   */
  cancelOn(scheduler: Scheduler): Flux<T>;
  cancelOn(scheduler: unknown): unknown {
    return new Flux(traced("cancelOn", new Plan(
      codes.steps.cancelOn,
      null,
      host.idOf(check.scheduler("cancelOn: scheduler", scheduler)),
      -1,
      this[PLAN],
      check.scheduler("cancelOn: scheduler", scheduler),
      ABSENT
    )));
  }

  /**
   * Deals the elements in turn to `parallelism` rails, or one for each core, and skips a rail that
   * has no demand. The rails share a thread until `runOn` moves them.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   */
  parallel(
    parallelism?: number | { parallelism?: number; prefetch?: number },
    prefetch?: number | { prefetch?: number }
  ): ParallelFlux<T>;
  parallel(...given: unknown[]): unknown {
    const [parallelism, prefetch] = check.options("parallel", given, ["parallelism", "prefetch"]);
    return new ParallelFlux(recipes.fluxParallel(
      this[PLAN],
      parallelism === undefined ? -1 : check.size("parallel: parallelism", parallelism),
      prefetch === undefined ? 256 : check.size("parallel: prefetch", prefetch)
    ));
  }

  /**
   * Shares one subscription, which starts at `connect`, at the pace of the slowest subscriber. After
   * its end it can connect anew.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Discards: What comes before the first subscriber.
   */
  publish(prefetch?: number | { prefetch?: number }): ConnectableFlux<T>;
  /**
   * For each subscription, lets `transformer` use the stream any number of times while it is
   * subscribed to only once.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   */
  publish<R>(
    transformer: (stream: Flux<T>, options: Abortable) => AnyPublisher<R>,
    prefetch?: number | { prefetch?: number }
  ): Flux<R>;
  publish(...given: unknown[]): unknown {
    if (check.means("function", [], given)) return Reflect.apply(this.#publishWithin, this, given);
    return Reflect.apply(this.#publish, this, given);
  }

  #publish(...given: unknown[]): unknown {
    const [prefetch] = check.options("publish", given, ["prefetch"]);
    return new ConnectableFlux(host.composed(
      new Plan(
        codes.steps.reader,
        null,
        -1,
        -1,
        host.startHub(
          new Plan(
            codes.steps.connection,
            null,
            prefetch === undefined ? 256 : check.size("publish: prefetch", prefetch),
            -1,
            this[PLAN],
            ABSENT,
            ABSENT
          ),
          codes.HubKind.Publish,
          -1,
          -1
        ),
        ABSENT,
        ABSENT
      ),
      "publish",
      this[PLAN],
      ABSENT
    ));
  }

  #publishWithin(transformer: unknown, ...given: unknown[]): unknown {
    const [prefetch] = check.options("publish", given, ["prefetch"]);
    return new Flux(traced("publish", host.composed(
      recipes.shareWithin(
        this[PLAN],
        prefetch === undefined ? 256 : check.size("publish: prefetch", prefetch),
        check.sourceFunction("publish: transformer", transformer, 1)
      ),
      "publish",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Shares one subscription, which starts at `connect`. A subscriber first gets the latest `history`
   * elements, or all of them, that are younger than `ttl`. The end is kept too, for `ttl`.
   *
   * Demand: A subscriber may fall `history` elements behind.
   */
  replay(
    history?: number | { history?: number; ttl?: number },
    ttl?: number | { ttl?: number }
  ): ConnectableFlux<T>;
  replay(...given: unknown[]): unknown {
    const [history, ttl] = check.options("replay", given, ["history", "ttl"]);
    return new ConnectableFlux(host.composed(
      recipes.replay(
        this[PLAN],
        history === undefined ? -1 : check.amount("replay: history", history),
        ttl === undefined ? -1 : check.duration("replay: ttl", ttl)
      ),
      "replay",
      this[PLAN],
      ABSENT
    ));
  }

  /**
   * `publish` and `refCount`: one subscription, from the first subscriber until the last has left.
   *
   * Demand: Upstream may run 256 elements ahead.
   */
  share(): Flux<T>;
  share(): unknown {
    return new Flux(traced("share", host.composed(
      recipes.startedByFirst(this[PLAN], codes.HubKind.Publish, -1, -1, -1, 0),
      "share",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Shares the first element among any number of subscribers.
   *
   * Demand: It requests everything at once.
   */
  shareNext(): Mono<T>;
  shareNext(): unknown {
    return new Mono(traced("shareNext", host.composed(
      recipes.shareValue(new Plan(codes.steps.next, this[PLAN], -1, -1, ABSENT, ABSENT, ABSENT)),
      "share_next",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * `replay` and `autoConnect`: the first subscriber starts one subscription, which is never
   * cancelled. Once its end is older than `ttl`, the next subscriber starts another.
   *
   * Demand: A subscriber may fall `history` elements behind.
   */
  cache(
    history?: number | { history?: number; ttl?: number },
    ttl?: number | { ttl?: number }
  ): Flux<T>;
  cache(...given: unknown[]): unknown {
    const [history, ttl] = check.options("cache", given, ["history", "ttl"]);
    return new Flux(traced("cache", host.composed(
      recipes.cache(
        this[PLAN],
        history === undefined ? -1 : check.amount("cache: history", history),
        ttl === undefined ? -1 : check.duration("cache: ttl", ttl)
      ),
      "cache",
      this[PLAN],
      ABSENT
    )));
  }
}

/** A plan for a stream of at most one element. Nothing runs until it is subscribed to. */
export class Mono<out T> extends SingleStream<T> {
  /**
   * Emits the given value when it is requested, and completes.
   */
  static just<T>(value: T): Mono<T>;
  static just(value: unknown): unknown {
    return new Mono(traced("just", new Plan(codes.steps.value, null, -1, -1, value, ABSENT, ABSENT)));
  }

  /**
   * Emits the given value, or is empty if that is null.
   */
  static justOrEmpty<T>(value: T | null | undefined): Mono<T>;
  static justOrEmpty(value: unknown): unknown {
    return new Mono(traced("justOrEmpty", recipes.justOrEmpty(value)));
  }

  /**
   * Completes at once, with no element.
   */
  static empty<T = never>(): Mono<T>;
  static empty(): unknown {
    return new Mono(traced("empty", new Plan(codes.steps.empty, null, -1, -1, ABSENT, ABSENT, ABSENT)));
  }

  /**
   * Never emits, completes or fails.
   */
  static never<T = never>(): Mono<T>;
  static never(): unknown {
    return new Mono(traced("never", new Plan(codes.steps.never, null, -1, -1, ABSENT, ABSENT, ABSENT)));
  }

  /**
   * Fails at once with the given error, even with no demand.
   */
  static error<T = never>(error: unknown): Mono<T>;
  /**
   * Fails each subscription at once, with an error that `supplier` makes for it.
   */
  static error<T = never>(supplier: () => unknown): Mono<T>;
  static error(...given: unknown[]): unknown {
    if (check.means("function", [], given)) return Reflect.apply(Mono.#errorFrom, Mono, given);
    return Reflect.apply(Mono.#error, Mono, given);
  }

  static #error(error: unknown): unknown {
    return new Mono(traced("error", new Plan(codes.steps.error, null, -1, -1, error, ABSENT, ABSENT)));
  }

  static #errorFrom(supplier: unknown): unknown {
    return new Mono(traced("error", recipes.errorFrom(check.callback("error: supplier", supplier))));
  }

  /**
   * Calls `supplier` for each subscription, and subscribes to the publisher that it returns.
   */
  static defer<T>(supplier: (options: Abortable) => AnyMono<T>): Mono<T>;
  static defer(supplier: unknown): unknown {
    return new Mono(traced("defer", new Plan(
      codes.steps.defer,
      null,
      -1,
      -1,
      check.monoFunction("defer: supplier", supplier, 0),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `callable` at the first request of each subscription, and emits its result. A null result
   * means empty, and an exception becomes the error.
   */
  static fromCallable<T>(callable: () => T | null | undefined): Mono<T>;
  static fromCallable(callable: unknown): unknown {
    return new Mono(traced("fromCallable", new Plan(
      codes.steps.fromCallable,
      null,
      -1,
      -1,
      check.callback("fromCallable: callable", callable),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * The same as `fromCallable`.
   */
  static fromSupplier<T>(supplier: () => T | null | undefined): Mono<T>;
  static fromSupplier(supplier: unknown): unknown {
    return new Mono(traced("fromSupplier", new Plan(
      codes.steps.fromCallable,
      null,
      -1,
      -1,
      check.callback("fromSupplier: supplier", supplier),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `action` for each subscription, and completes. An exception becomes the error.
   */
  static fromRunnable<T = never>(action: () => unknown): Mono<T>;
  static fromRunnable(action: unknown): unknown {
    return new Mono(traced("fromRunnable", new Plan(
      codes.steps.doFirst,
      new Plan(codes.steps.empty, null, -1, -1, ABSENT, ABSENT, ABSENT),
      -1,
      -1,
      check.callback("fromRunnable: action", action),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Gives the outcome of an awaitable, or of the one that a function returns for each subscription. A
   * null result means empty. A cancel is passed on to it.
   */
  static fromFuture<T>(awaitable: AnyMono<T> | ((options: Abortable) => AnyMono<T>)): Mono<T>;
  static fromFuture(awaitable: unknown): unknown {
    return new Mono(traced("fromFuture", host.awaited(check.awaitable("fromFuture: awaitable", awaitable))));
  }

  /**
   * Gives the first element of any publisher, and cancels that.
   */
  static from<T>(publisher: AnyPublisher<T>): Mono<T>;
  static from(publisher: unknown): unknown {
    return new Mono(traced("from", recipes.monoFrom(check.stream("from: publisher", publisher))));
  }

  /**
   * Gives the outcome of a publisher of at most one element, without cancelling it. A second element
   * is an error.
   */
  static fromDirect<T>(publisher: AnyPublisher<T>): Mono<T>;
  static fromDirect(publisher: unknown): unknown {
    return new Mono(traced("fromDirect", host.composed(
      new Plan(
        codes.steps.singleOrEmpty,
        check.publisher("fromDirect: publisher", publisher),
        -1,
        -1,
        ABSENT,
        ABSENT,
        ABSENT
      ),
      "from_direct",
      ABSENT,
      [publisher]
    )));
  }

  /**
   * Emits 0 after `duration`, or when it is requested if that is later, and completes.
   */
  static delay(duration: number): Mono<number>;
  static delay(duration: unknown): unknown {
    return new Mono(traced("delay", new Plan(
      codes.steps.delay,
      null,
      check.duration("delay: duration", duration),
      -1,
      ABSENT,
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `producer` for each subscription with a sink, through which any thread may give the
   * outcome, then or later. The first outcome counts.
   */
  static create<T>(producer: (sink: MonoSink<T>) => unknown): Mono<T>;
  static create(producer: unknown): unknown {
    return new Mono(traced("create", new Plan(
      codes.steps.emitter,
      null,
      -1,
      -1,
      host.monoEmitter(check.callback("create: producer", producer)),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `open` for each subscription, subscribes to what `body` returns for that resource, and
   * releases it at any end: through `close`, or else through its own `close` method. If it is
   * `eager`, that comes before downstream hears of the outcome.
   *
   * Errors: One from an eager `close` becomes the stream's error. One from a later `close` is
   * reported as uncaught.
   */
  static using<S, T>(
    open: () => S,
    body: (state: S, options: Abortable) => AnyMono<T>,
    close?: ((state: S) => unknown) | { close?: ((state: S) => unknown); eager?: boolean },
    eager?: boolean | { eager?: boolean }
  ): Mono<T>;
  static using(open: unknown, body: unknown, ...given: unknown[]): unknown {
    const [close, eager] = check.options("using", given, ["close", "eager"]);
    return new Mono(traced("using", recipes.withResource(
      check.callback("using: open", open),
      check.monoFunction("using: body", body, 1),
      close === undefined ? ABSENT : check.callback("using: close", close),
      eager === undefined ? true : check.flag("using: eager", eager),
      true
    )));
  }

  /**
   * Like `using`, where opening and releasing are publishers themselves. The value waits until the
   * clean-up has ended.
   *
   * Discards: The value, if the clean-up fails.
   */
  static usingWhen<S, T>(
    open: AnyPublisher<S>,
    body: (state: S, options: Abortable) => AnyMono<T>,
    onComplete: (state: S, options: Abortable) => AnyPublisher<unknown>,
    onError?: ((state: S, error: unknown, options: Abortable) => AnyPublisher<unknown>) | { onError?: ((state: S, error: unknown, options: Abortable) => AnyPublisher<unknown>); onCancel?: ((state: S, options: Abortable) => AnyPublisher<unknown>) },
    onCancel?: ((state: S, options: Abortable) => AnyPublisher<unknown>) | { onCancel?: ((state: S, options: Abortable) => AnyPublisher<unknown>) }
  ): Mono<T>;
  static usingWhen(
    open: unknown,
    body: unknown,
    onComplete: unknown,
    ...given: unknown[]
  ): unknown {
    const [onError, onCancel] = check.options("usingWhen", given, ["onError", "onCancel"]);
    return new Mono(traced("usingWhen", host.composed(
      new Plan(
        codes.steps.singleOrEmpty,
        recipes.usingWhen(
          check.publisher("usingWhen: open", open),
          check.monoFunction("usingWhen: body", body, 1),
          check.sourceFunction("usingWhen: onComplete", onComplete, 1),
          onError === undefined ? ABSENT : check.sourceFunction("usingWhen: onError", onError, 2),
          onCancel === undefined ? ABSENT : check.sourceFunction("usingWhen: onCancel", onCancel, 1)
        ),
        -1,
        -1,
        ABSENT,
        ABSENT,
        ABSENT
      ),
      "using_when",
      ABSENT,
      [open]
    )));
  }

  /**
   * Replaces each element with what `mapper` returns for it.
   */
  map<R>(mapper: (value: T) => R): Mono<R>;
  map(mapper: unknown): unknown {
    return new Mono(traced("map", new Plan(
      codes.steps.map,
      this[PLAN],
      -1,
      -1,
      check.callback("map: mapper", mapper),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Like `map`, and drops the elements for which `mapper` returns null.
   *
   * Discards: The elements that map to null.
   */
  mapNotNull<R>(mapper: (value: T) => R | null | undefined): Mono<R>;
  mapNotNull(mapper: unknown): unknown {
    return new Mono(traced("mapNotNull", host.composed(
      recipes.mapNotNull(this[PLAN], check.callback("mapNotNull: mapper", mapper)),
      "map_not_null",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Keeps the elements that `predicate` accepts, and asks for another in place of each that it drops.
   *
   * Discards: The elements that it refuses.
   */
  filter(predicate: (value: T) => unknown): Mono<T>;
  filter(predicate: unknown): unknown {
    return new Mono(traced("filter", new Plan(
      codes.steps.filter,
      this[PLAN],
      -1,
      -1,
      check.predicate("filter: predicate", predicate),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Keeps the elements for which the publisher that `predicate` returns starts with true. It tests
   * one at a time.
   *
   * Demand: It takes one element at a time.
   *
   * Discards: The elements that it refuses.
   */
  filterWhen(predicate: (value: T, options: Abortable) => AnyPublisher<boolean>): Mono<T>;
  filterWhen(predicate: unknown): unknown {
    return new Mono(traced("filterWhen", host.composed(
      recipes.filterWhen(this[PLAN], check.sourceFunction("filterWhen: predicate", predicate, 1)),
      "filter_when",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Calls `handler` with each element and a sink, through which it may emit at most one value, and
   * may complete or fail the stream. The sink works only during that call.
   */
  handle<R>(handler: (value: T, sink: SynchronousSink<R>) => unknown): Mono<R>;
  handle(handler: unknown): unknown {
    return new Mono(traced("handle", new Plan(
      codes.steps.handle,
      this[PLAN],
      -1,
      -1,
      check.callback("handle: handler", handler),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Checks that each element is an instance of `kind`.
   *
   * Errors: It fails at an element of another class.
   */
  cast<R>(kind: R & Class): Mono<Instance<R>>;
  cast(kind: unknown): unknown {
    return new Mono(traced("cast", host.composed(
      recipes.cast(this[PLAN], check.kind("cast: kind", kind)),
      "cast",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Keeps the elements that are instances of `kind`.
   *
   * Discards: The other elements.
   */
  ofType<R>(kind: R & Class): Mono<Instance<R>>;
  ofType(kind: unknown): unknown {
    return new Mono(traced("ofType", host.composed(
      recipes.ofType(this[PLAN], check.kind("ofType: kind", kind)),
      "of_type",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Cancels upstream and completes, if there is no outcome within `duration`.
   */
  take(duration: number): Mono<T>;
  take(duration: unknown): unknown {
    return new Mono(traced("take", host.composed(
      new Plan(
        codes.steps.takeUntilOther,
        this[PLAN],
        -1,
        -1,
        new Plan(
          codes.steps.delay,
          null,
          check.duration("take: duration", duration),
          -1,
          ABSENT,
          ABSENT,
          ABSENT
        ),
        ABSENT,
        ABSENT
      ),
      "take",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits elements until `other` emits or completes, then cancels both and completes.
   *
   * Errors: One from `other` fails the stream too.
   */
  takeUntilOther(other: AnyPublisher<unknown>): Mono<T>;
  takeUntilOther(other: unknown): unknown {
    return new Mono(traced("takeUntilOther", new Plan(
      codes.steps.takeUntilOther,
      this[PLAN],
      -1,
      -1,
      check.publisher("takeUntilOther: other", other),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Cancels upstream, and fails with the reason of `signal`, once that is aborted. To complete
   * instead, use `takeUntilOther`.
   */
  abortOn(signal: AbortSignal): Mono<T>;
  abortOn(signal: unknown): unknown {
    return new Mono(traced("abortOn", host.composed(
      new Plan(
        codes.steps.takeUntilOther,
        this[PLAN],
        -1,
        -1,
        new Plan(
          codes.steps.emitter,
          null,
          -1,
          -1,
          host.fluxEmitter(host.aborting(check.abortSignal("abortOn: signal", signal), true)),
          ABSENT,
          ABSENT
        ),
        ABSENT,
        ABSENT
      ),
      "abort_on",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Makes sure that there is a value.
   *
   * Errors: It fails if there is no value.
   */
  single(): Mono<T>;
  single(): unknown {
    return new Mono(traced("single", host.composed(
      recipes.orElse(this[PLAN], ABSENT, codes.ProblemKind.Missing, "single: the Mono was empty"),
      "single",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Drops the value, and passes on only the end.
   *
   * Demand: It requests everything at once.
   *
   * Discards: The value.
   */
  ignoreElement(): Mono<T>;
  ignoreElement(): unknown {
    return new Mono(traced("ignoreElement", host.composed(
      new Plan(codes.steps.ignoreElements, this[PLAN], -1, -1, ABSENT, ABSENT, ABSENT),
      "ignore_element",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Ends as `publisher` does, without its elements.
   *
   * Demand: It requests everything at once.
   *
   * Discards: Every element.
   */
  static ignoreElements<T>(publisher: AnyPublisher<T>): Mono<T>;
  static ignoreElements(publisher: unknown): unknown {
    return new Mono(traced("ignoreElements", new Plan(
      codes.steps.ignoreElements,
      check.publisher("ignoreElements: publisher", publisher),
      -1,
      -1,
      ABSENT,
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Continues with the `Mono` that `mapper` returns for the value.
   */
  flatMap<R>(mapper: (value: T, options: Abortable) => AnyMono<R>): Mono<R>;
  flatMap(mapper: unknown): unknown {
    return new Mono(traced("flatMap", host.composed(
      new Plan(
        codes.steps.concatMap,
        this[PLAN],
        1,
        -1,
        check.monoFunction("flatMap: mapper", mapper, 1),
        ABSENT,
        ABSENT
      ),
      "flat_map",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Continues with the publisher that `mapper` returns for the value, and with those for the error or
   * the completion.
   */
  flatMapMany<R>(
    mapper: (value: T, options: Abortable) => AnyPublisher<R>,
    onError?: ((error: unknown, options: Abortable) => AnyPublisher<R>) | { onError?: ((error: unknown, options: Abortable) => AnyPublisher<R>); onComplete?: ((options: Abortable) => AnyPublisher<R>) },
    onComplete?: ((options: Abortable) => AnyPublisher<R>) | { onComplete?: ((options: Abortable) => AnyPublisher<R>) }
  ): Flux<R>;
  flatMapMany(mapper: unknown, ...given: unknown[]): unknown {
    const [onError, onComplete] = check.options("flatMapMany", given, ["onError", "onComplete"]);
    return new Flux(traced("flatMapMany", host.composed(
      recipes.flatMapMany(
        this[PLAN],
        check.sourceFunction("flatMapMany: mapper", mapper, 1),
        onError === undefined ? ABSENT : check.sourceFunction("flatMapMany: onError", onError, 1),
        onComplete === undefined ? ABSENT : check.sourceFunction("flatMapMany: onComplete", onComplete, 0)
      ),
      "flat_map_many",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits the elements of the iterable that `mapper` returns for each element, in order.
   *
   * Demand: It takes one element at a time.
   */
  flatMapIterable<R>(mapper: (value: T) => Iterable<R>): Flux<R>;
  flatMapIterable(mapper: unknown): unknown {
    return new Flux(traced("flatMapIterable", host.composed(
      recipes.flatMapIterable(this[PLAN], check.callback("flatMapIterable: mapper", mapper)),
      "flat_map_iterable",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits each element, and the elements of the publisher that `expander` returns for it, and theirs,
   * breadth first. Up to 1,048,576 publishers wait for their turn.
   *
   * Demand: It takes one element at a time.
   */
  expand(expander: (value: T, options: Abortable) => AnyPublisher<T>): Flux<T>;
  expand(expander: unknown): unknown {
    return new Flux(traced("expand", host.composed(
      recipes.expand(this[PLAN], check.sourceFunction("expand: expander", expander, 1)),
      "expand",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Like `expand`, depth first.
   *
   * Demand: It takes one element at a time.
   */
  expandDeep(expander: (value: T, options: Abortable) => AnyPublisher<T>): Flux<T>;
  expandDeep(expander: unknown): unknown {
    return new Flux(traced("expandDeep", host.composed(
      recipes.expandDeep(this[PLAN], check.sourceFunction("expandDeep: expander", expander, 1)),
      "expand_deep",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Emits the elements of this stream and, once it has completed, subscribes to `other` and emits
   * those.
   */
  concatWith<W>(other: AnyPublisher<W>): Flux<T | W>;
  concatWith(other: unknown): unknown {
    return new Flux(traced("concatWith", new Plan(
      codes.steps.concatWith,
      null,
      0,
      -1,
      this[PLAN],
      check.publisher("concatWith: other", other),
      ABSENT
    )));
  }

  /**
   * Drops the elements and, once the stream has completed, completes or continues with `other`.
   *
   * Demand: It requests everything at once.
   *
   * Discards: Every element of this stream.
   */
  andThen(): Mono<never>;
  /**
   * Drops the elements and, once the stream has completed, completes or continues with `other`.
   *
   * Demand: It requests everything at once.
   *
   * Discards: Every element of this stream.
   */
  andThen<R>(other: AnyMono<R> | { other: AnyMono<R> }): Mono<R>;
  andThen(...given: unknown[]): unknown {
    const [other] = check.options("andThen", given, ["other"]);
    return new Mono(traced("andThen", host.composed(
      recipes.then(this[PLAN], other === undefined ? ABSENT : check.mono("andThen: other", other)),
      "and_then",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Drops the elements and, once the stream has completed, continues with `other`.
   *
   * Demand: It requests everything at once.
   *
   * Discards: Every element of this stream.
   */
  thenMany<R>(other: AnyPublisher<R>): Flux<R>;
  thenMany(other: unknown): unknown {
    return new Flux(traced("thenMany", host.composed(
      new Plan(
        codes.steps.concatWith,
        null,
        0,
        -1,
        new Plan(codes.steps.ignoreElements, this[PLAN], -1, -1, ABSENT, ABSENT, ABSENT),
        check.publisher("thenMany: other", other),
        ABSENT
      ),
      "then_many",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Waits for this stream to complete, and then for `other`.
   *
   * Demand: It requests everything at once.
   *
   * Discards: Every element.
   */
  thenEmpty(other: AnyPublisher<unknown>): Mono<never>;
  thenEmpty(other: unknown): unknown {
    return new Mono(traced("thenEmpty", host.composed(
      new Plan(
        codes.steps.ignoreElements,
        new Plan(
          codes.steps.concatWith,
          null,
          0,
          -1,
          this[PLAN],
          check.publisher("thenEmpty: other", other),
          ABSENT
        ),
        -1,
        -1,
        ABSENT,
        ABSENT,
        ABSENT
      ),
      "then_empty",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Gives `value` once this `Mono` has completed.
   *
   * Demand: It requests everything at once.
   *
   * Discards: The value of this `Mono`.
   */
  thenReturn<R>(value: R): Mono<R>;
  thenReturn(value: unknown): unknown {
    return new Mono(traced("thenReturn", host.composed(
      recipes.thenMany(this[PLAN], new Plan(codes.steps.value, null, -1, -1, value, ABSENT, ABSENT)),
      "then_return",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Continues with `alternative` if the stream completes without an element.
   */
  switchIfEmpty<W>(alternative: AnyMono<W>): Mono<T | W>;
  switchIfEmpty(alternative: unknown): unknown {
    return new Mono(traced("switchIfEmpty", new Plan(
      codes.steps.switchIfEmpty,
      this[PLAN],
      -1,
      -1,
      check.mono("switchIfEmpty: alternative", alternative),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Emits `value` if the stream completes without an element.
   */
  defaultIfEmpty<W>(value: W): Mono<T | W>;
  defaultIfEmpty(value: unknown): unknown {
    return new Mono(traced("defaultIfEmpty", host.composed(
      new Plan(
        codes.steps.switchIfEmpty,
        this[PLAN],
        -1,
        -1,
        new Plan(codes.steps.value, null, -1, -1, value, ABSENT, ABSENT),
        ABSENT,
        ABSENT
      ),
      "default_if_empty",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Does `merge` with `other`.
   *
   * Demand: Each may run 32 elements ahead.
   */
  mergeWith<W>(other: AnyPublisher<W>): Flux<T | W>;
  mergeWith(other: unknown): unknown {
    return new Flux(traced("mergeWith", host.composed(
      recipes.mergeWith(this[PLAN], check.publisher("mergeWith: other", other)),
      "merge_with",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Subscribes to all of `sources`, follows the first that emits, completes or fails, and cancels the
   * others.
   *
   * Demand: It passes demand on.
   */
  static firstWithSignal<T>(...sources: (AnyMono<T> | Iterable<AnyMono<T>>)[]): Mono<T>;
  static firstWithSignal(...sources: unknown[]): unknown {
    return new Mono(traced("firstWithSignal", host.composed(
      recipes.firstWithSignal(check.monos("firstWithSignal: sources", sources)),
      "first_with_signal",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Subscribes to all of `sources`, follows the first that emits, and cancels the others.
   *
   * Demand: It passes demand on.
   *
   * Errors: It fails if no source has an element, with their errors attached.
   */
  static firstWithValue<T>(...sources: (AnyMono<T> | Iterable<AnyMono<T>>)[]): Mono<T>;
  static firstWithValue(...sources: unknown[]): unknown {
    return new Mono(traced("firstWithValue", host.composed(
      recipes.firstWithValue(check.monos("firstWithValue: sources", sources)),
      "first_with_value",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Does `firstWithSignal` with `other`.
   */
  or<W>(other: AnyMono<W>): Mono<T | W>;
  or(other: unknown): unknown {
    return new Mono(traced("or", host.composed(
      recipes.monoOr(this[PLAN], check.mono("or: other", other)),
      "or",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Gives a tuple of the values of `sources`, or what `combinator` returns for them. It is empty if
   * any of them is.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: One cancels the other sources.
   *
   * Discards: The other values, if one source has none.
   */
  static zip<T1, T2>(source1: AnyMono<T1>, source2: AnyMono<T2>): Mono<[T1, T2]>;
  /**
   * Gives a tuple of the values of `sources`, or what `combinator` returns for them. It is empty if
   * any of them is.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: One cancels the other sources.
   *
   * Discards: The other values, if one source has none.
   */
  static zip<T1, T2, R>(
    source1: AnyMono<T1>,
    source2: AnyMono<T2>,
    combinator: ((first: T1, second: T2) => R) | { combinator: ((first: T1, second: T2) => R) }
  ): Mono<R>;
  /**
   * Gives a tuple of the values of `sources`, or what `combinator` returns for them. It is empty if
   * any of them is.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: One cancels the other sources.
   *
   * Discards: The other values, if one source has none.
   */
  static zip<T1, T2, T3>(
    source1: AnyMono<T1>,
    source2: AnyMono<T2>,
    source3: AnyMono<T3>
  ): Mono<[T1, T2, T3]>;
  /**
   * Gives a tuple of the values of `sources`, or what `combinator` returns for them. It is empty if
   * any of them is.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: One cancels the other sources.
   *
   * Discards: The other values, if one source has none.
   */
  static zip<T1, T2, T3, R>(
    source1: AnyMono<T1>,
    source2: AnyMono<T2>,
    source3: AnyMono<T3>,
    combinator: ((first: T1, second: T2, third: T3) => R) | { combinator: ((first: T1, second: T2, third: T3) => R) }
  ): Mono<R>;
  /**
   * Gives a tuple of the values of `sources`, or what `combinator` returns for them. It is empty if
   * any of them is.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: One cancels the other sources.
   *
   * Discards: The other values, if one source has none.
   */
  static zip<T1, T2, T3, T4>(
    source1: AnyMono<T1>,
    source2: AnyMono<T2>,
    source3: AnyMono<T3>,
    source4: AnyMono<T4>
  ): Mono<[T1, T2, T3, T4]>;
  /**
   * Gives a tuple of the values of `sources`, or what `combinator` returns for them. It is empty if
   * any of them is.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: One cancels the other sources.
   *
   * Discards: The other values, if one source has none.
   */
  static zip<T1, T2, T3, T4, R>(
    source1: AnyMono<T1>,
    source2: AnyMono<T2>,
    source3: AnyMono<T3>,
    source4: AnyMono<T4>,
    combinator: ((first: T1, second: T2, third: T3, fourth: T4) => R) | { combinator: ((first: T1, second: T2, third: T3, fourth: T4) => R) }
  ): Mono<R>;
  /**
   * Gives a tuple of the values of `sources`, or what `combinator` returns for them. It is empty if
   * any of them is.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: One cancels the other sources.
   *
   * Discards: The other values, if one source has none.
   */
  static zip(...sources: (AnyMono<unknown> | Iterable<AnyMono<unknown>>)[]): Mono<unknown[]>;
  /**
   * Gives a tuple of the values of `sources`, or what `combinator` returns for them. It is empty if
   * any of them is.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: One cancels the other sources.
   *
   * Discards: The other values, if one source has none.
   */
  static zip<R>(
    ...sources: [...(AnyMono<unknown> | Iterable<AnyMono<unknown>>)[], ((...values: never[]) => R) | { combinator: ((...values: never[]) => R) }]
  ): Mono<R>;
  static zip(...given: unknown[]): unknown {
    const [sources, combinator] = check.lastOptions("zip", given, ["combinator"]);
    return new Mono(traced("zip", host.composed(
      new Plan(
        codes.steps.onDemand,
        null,
        -1,
        -1,
        recipes.zip(
          check.monos("zip: sources", sources),
          combinator === undefined ? ABSENT : check.callback("zip: combinator", combinator),
          32
        ),
        ABSENT,
        ABSENT
      ),
      "zip",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Like `zip`, and lets every source run to its end.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: The first comes once all have ended, with any others attached.
   */
  static zipDelayError<T1, T2>(source1: AnyMono<T1>, source2: AnyMono<T2>): Mono<[T1, T2]>;
  /**
   * Like `zip`, and lets every source run to its end.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: The first comes once all have ended, with any others attached.
   */
  static zipDelayError<T1, T2, R>(
    source1: AnyMono<T1>,
    source2: AnyMono<T2>,
    combinator: ((first: T1, second: T2) => R) | { combinator: ((first: T1, second: T2) => R) }
  ): Mono<R>;
  /**
   * Like `zip`, and lets every source run to its end.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: The first comes once all have ended, with any others attached.
   */
  static zipDelayError<T1, T2, T3>(
    source1: AnyMono<T1>,
    source2: AnyMono<T2>,
    source3: AnyMono<T3>
  ): Mono<[T1, T2, T3]>;
  /**
   * Like `zip`, and lets every source run to its end.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: The first comes once all have ended, with any others attached.
   */
  static zipDelayError<T1, T2, T3, R>(
    source1: AnyMono<T1>,
    source2: AnyMono<T2>,
    source3: AnyMono<T3>,
    combinator: ((first: T1, second: T2, third: T3) => R) | { combinator: ((first: T1, second: T2, third: T3) => R) }
  ): Mono<R>;
  /**
   * Like `zip`, and lets every source run to its end.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: The first comes once all have ended, with any others attached.
   */
  static zipDelayError<T1, T2, T3, T4>(
    source1: AnyMono<T1>,
    source2: AnyMono<T2>,
    source3: AnyMono<T3>,
    source4: AnyMono<T4>
  ): Mono<[T1, T2, T3, T4]>;
  /**
   * Like `zip`, and lets every source run to its end.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: The first comes once all have ended, with any others attached.
   */
  static zipDelayError<T1, T2, T3, T4, R>(
    source1: AnyMono<T1>,
    source2: AnyMono<T2>,
    source3: AnyMono<T3>,
    source4: AnyMono<T4>,
    combinator: ((first: T1, second: T2, third: T3, fourth: T4) => R) | { combinator: ((first: T1, second: T2, third: T3, fourth: T4) => R) }
  ): Mono<R>;
  /**
   * Like `zip`, and lets every source run to its end.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: The first comes once all have ended, with any others attached.
   */
  static zipDelayError(
    ...sources: (AnyMono<unknown> | Iterable<AnyMono<unknown>>)[]
  ): Mono<unknown[]>;
  /**
   * Like `zip`, and lets every source run to its end.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: The first comes once all have ended, with any others attached.
   */
  static zipDelayError<R>(
    ...sources: [...(AnyMono<unknown> | Iterable<AnyMono<unknown>>)[], ((...values: never[]) => R) | { combinator: ((...values: never[]) => R) }]
  ): Mono<R>;
  static zipDelayError(...given: unknown[]): unknown {
    const [sources, combinator] = check.lastOptions("zipDelayError", given, ["combinator"]);
    return new Mono(traced("zipDelayError", host.composed(
      recipes.zipDelayError(
        check.monos("zipDelayError: sources", sources),
        combinator === undefined ? ABSENT : check.callback("zipDelayError: combinator", combinator)
      ),
      "zip_delay_error",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Pairs the value with that of `other`, or combines the two with `combinator`. It is empty if
   * either is.
   *
   * Demand: It requests everything at the first request.
   */
  zipWith<U>(other: AnyMono<U>): Mono<[T, U]>;
  /**
   * Pairs the value with that of `other`, or combines the two with `combinator`. It is empty if
   * either is.
   *
   * Demand: It requests everything at the first request.
   */
  zipWith<U, R>(
    other: AnyMono<U>,
    combinator: ((first: T, second: U) => R) | { combinator: ((first: T, second: U) => R) }
  ): Mono<R>;
  zipWith(other: unknown, ...given: unknown[]): unknown {
    const [combinator] = check.options("zipWith", given, ["combinator"]);
    return new Mono(traced("zipWith", host.composed(
      new Plan(
        codes.steps.onDemand,
        null,
        -1,
        -1,
        new Plan(
          codes.steps.zipWith,
          null,
          32,
          1,
          recipes.orPair(
            combinator === undefined ? ABSENT : check.callback("zipWith: combinator", combinator)
          ),
          this[PLAN],
          check.mono("zipWith: other", other)
        ),
        ABSENT,
        ABSENT
      ),
      "zip_with",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Pairs the value with that of the `Mono` which `mapper` returns for it, or combines the two with
   * `combinator`.
   */
  zipWhen<U>(mapper: (value: T, options: Abortable) => AnyMono<U>): Mono<[T, U]>;
  /**
   * Pairs the value with that of the `Mono` which `mapper` returns for it, or combines the two with
   * `combinator`.
   */
  zipWhen<U, R>(
    mapper: (value: T, options: Abortable) => AnyMono<U>,
    combinator: ((first: T, second: U) => R) | { combinator: ((first: T, second: U) => R) }
  ): Mono<R>;
  zipWhen(mapper: unknown, ...given: unknown[]): unknown {
    const [combinator] = check.options("zipWhen", given, ["combinator"]);
    return new Mono(traced("zipWhen", host.composed(
      recipes.zipWhen(
        this[PLAN],
        check.monoFunction("zipWhen: mapper", mapper, 1),
        combinator === undefined ? ABSENT : check.callback("zipWhen: combinator", combinator)
      ),
      "zip_when",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Subscribes to all of `sources`, and completes when they have.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: One cancels the other sources.
   *
   * Discards: Every element.
   */
  static when(
    ...sources: (AnyPublisher<unknown> | Iterable<AnyPublisher<unknown>>)[]
  ): Mono<never>;
  static when(...sources: unknown[]): unknown {
    return new Mono(traced("when", host.composed(
      new Plan(
        codes.steps.onDemand,
        null,
        -1,
        -1,
        new Plan(
          codes.steps.ignoreElements,
          recipes.merge(check.sources("when: sources", sources), -1, 32),
          -1,
          -1,
          ABSENT,
          ABSENT,
          ABSENT
        ),
        ABSENT,
        ABSENT
      ),
      "when",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Like `when`, and a source that fails stops no other.
   *
   * Demand: It requests everything at the first request.
   *
   * Errors: The first comes once all have ended, with any others attached.
   *
   * Discards: Every element.
   */
  static whenDelayError(
    ...sources: (AnyPublisher<unknown> | Iterable<AnyPublisher<unknown>>)[]
  ): Mono<never>;
  static whenDelayError(...sources: unknown[]): unknown {
    return new Mono(traced("whenDelayError", host.composed(
      new Plan(
        codes.steps.onDemand,
        null,
        -1,
        -1,
        new Plan(
          codes.steps.ignoreElements,
          recipes.mergeDelayError(check.sources("whenDelayError: sources", sources), 32),
          -1,
          -1,
          ABSENT,
          ABSENT,
          ABSENT
        ),
        ABSENT,
        ABSENT
      ),
      "when_delay_error",
      ABSENT,
      [sources]
    )));
  }

  /**
   * Does `when` with `other`.
   *
   * Demand: It requests everything at the first request.
   *
   * Discards: Every element.
   */
  and(other: AnyPublisher<unknown>): Mono<never>;
  and(other: unknown): unknown {
    return new Mono(traced("and", host.composed(
      recipes.monoAnd(this[PLAN], check.publisher("and: other", other)),
      "and",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Gives whether two streams have the same elements in the same order, by equality or by `same`.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Discards: Every element.
   */
  static sequenceEqual<T>(
    first: AnyPublisher<T>,
    second: AnyPublisher<T>,
    same?: ((first: T, second: T) => unknown) | { same?: ((first: T, second: T) => unknown); prefetch?: number },
    prefetch?: number | { prefetch?: number }
  ): Mono<boolean>;
  static sequenceEqual(first: unknown, second: unknown, ...given: unknown[]): unknown {
    const [same, prefetch] = check.options("sequenceEqual", given, ["same", "prefetch"]);
    return new Mono(traced("sequenceEqual", host.composed(
      recipes.sequenceEqual(
        check.publisher("sequenceEqual: first", first),
        check.publisher("sequenceEqual: second", second),
        same === undefined ? ABSENT : check.predicate("sequenceEqual: same", same),
        prefetch === undefined ? 256 : check.size("sequenceEqual: prefetch", prefetch)
      ),
      "sequence_equal",
      ABSENT,
      [first, second]
    )));
  }

  /**
   * Gives whether there is a value.
   *
   * Discards: The value.
   */
  hasElement(): Mono<boolean>;
  hasElement(): unknown {
    return new Mono(traced("hasElement", host.composed(recipes.monoHasElement(this[PLAN]), "has_element", this[PLAN], ABSENT)));
  }

  /**
   * Holds the value for `delay`. An empty result or an error is not delayed.
   */
  delayElement(delay: number): Mono<T>;
  delayElement(delay: unknown): unknown {
    return new Mono(traced("delayElement", host.composed(
      new Plan(
        codes.steps.delayElements,
        this[PLAN],
        check.duration("delayElement: delay", delay),
        -1,
        ABSENT,
        ABSENT,
        ABSENT
      ),
      "delay_element",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Holds the value until the publisher that `trigger` returns for it has completed.
   *
   * Demand: It requests everything at once.
   *
   * Errors: One from the trigger fails the stream.
   */
  delayUntil(trigger: (value: T, options: Abortable) => AnyPublisher<unknown>): Mono<T>;
  delayUntil(trigger: unknown): unknown {
    return new Mono(traced("delayUntil", host.composed(
      recipes.monoDelayUntil(this[PLAN], check.sourceFunction("delayUntil: trigger", trigger, 1)),
      "delay_until",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Subscribes to the stream only after `delay`.
   */
  delaySubscription(delay: number): Mono<T>;
  /**
   * Subscribes to the stream only once `other` has emitted or completed.
   *
   * Errors: One from `other` fails the stream.
   */
  delaySubscription(other: AnyPublisher<unknown>): Mono<T>;
  delaySubscription(...given: unknown[]): unknown {
    if (check.means("publisher", [], given)) return Reflect.apply(this.#delaySubscriptionUntil, this, given);
    return Reflect.apply(this.#delaySubscription, this, given);
  }

  #delaySubscription(delay: unknown): unknown {
    return new Mono(traced("delaySubscription", host.composed(
      recipes.thenMany(
        new Plan(
          codes.steps.delay,
          null,
          check.duration("delaySubscription: delay", delay),
          -1,
          ABSENT,
          ABSENT,
          ABSENT
        ),
        this[PLAN]
      ),
      "delay_subscription",
      this[PLAN],
      ABSENT
    )));
  }

  #delaySubscriptionUntil(other: unknown): unknown {
    return new Mono(traced("delaySubscription", host.composed(
      recipes.thenMany(
        new Plan(
          codes.steps.next,
          check.publisher("delaySubscription: other", other),
          -1,
          -1,
          ABSENT,
          ABSENT,
          ABSENT
        ),
        this[PLAN]
      ),
      "delay_subscription",
      this[PLAN],
      [other]
    )));
  }

  /**
   * Cancels upstream if `duration` passes after the subscription, or after an element, with no
   * signal. It then continues with `fallback`, or else fails. The time runs with or without demand.
   *
   * Errors: Without a fallback, it fails with a timeout error.
   */
  timeout(duration: number): Mono<T>;
  /**
   * Cancels upstream if `duration` passes after the subscription, or after an element, with no
   * signal. It then continues with `fallback`, or else fails. The time runs with or without demand.
   *
   * Errors: Without a fallback, it fails with a timeout error.
   */
  timeout<W>(duration: number, fallback: AnyMono<W> | { fallback: AnyMono<W> }): Mono<T | W>;
  /**
   * Like `timeout`, where the time is up when `first` emits or completes.
   *
   * Errors: Without a fallback, it fails with a timeout error.
   */
  timeout(first: AnyPublisher<unknown>): Mono<T>;
  /**
   * Like `timeout`, where the time is up when `first` emits or completes.
   *
   * Errors: Without a fallback, it fails with a timeout error.
   */
  timeout<W>(
    first: AnyPublisher<unknown>,
    fallback: AnyMono<W> | { fallback: AnyMono<W> }
  ): Mono<T | W>;
  timeout(...given: unknown[]): unknown {
    if (check.means("publisher", [], given)) return Reflect.apply(this.#timeoutBy, this, given);
    return Reflect.apply(this.#timeout, this, given);
  }

  #timeout(duration: unknown, ...given: unknown[]): unknown {
    const [fallback] = check.options("timeout", given, ["fallback"]);
    return new Mono(traced("timeout", new Plan(
      codes.steps.timeout,
      this[PLAN],
      check.duration("timeout: duration", duration),
      -1,
      fallback === undefined ? ABSENT : check.mono("timeout: fallback", fallback),
      ABSENT,
      ABSENT
    )));
  }

  #timeoutBy(first: unknown, ...given: unknown[]): unknown {
    const [fallback] = check.options("timeout", given, ["fallback"]);
    return new Mono(traced("timeout", host.composed(
      new Plan(
        codes.steps.timeoutWhen,
        this[PLAN],
        -1,
        -1,
        check.publisher("timeout: first", first),
        ABSENT,
        fallback === undefined ? ABSENT : check.mono("timeout: fallback", fallback)
      ),
      "timeout",
      this[PLAN],
      [first, fallback]
    )));
  }

  /**
   * Pairs each element with the time since 1970, which comes first. Under virtual time, that is the
   * clock's own.
   */
  timestamp(): Mono<[number, T]>;
  timestamp(): unknown {
    return new Mono(traced("timestamp", host.composed(recipes.timestamp(this[PLAN]), "timestamp", this[PLAN], ABSENT)));
  }

  /**
   * Pairs each element with the time since the one before, or since the subscription. The time comes
   * first.
   */
  elapsed(): Mono<[number, T]>;
  elapsed(): unknown {
    return new Mono(traced("elapsed", host.composed(recipes.elapsed(this[PLAN]), "elapsed", this[PLAN], ABSENT)));
  }

  /**
   * Wraps each element with the time since the one before, the time since the subscription, and its
   * timestamp.
   */
  timed(): Mono<Timed<T>>;
  timed(): unknown {
    return new Mono(traced("timed", host.composed(recipes.timed(this[PLAN]), "timed", this[PLAN], ABSENT)));
  }

  /**
   * Continues after an error with the publisher that `fallback` returns for it.
   *
   * Errors: With `when`, the others pass through.
   */
  onErrorResume<W>(fallback: (error: unknown, options: Abortable) => AnyMono<W>): Mono<T | W>;
  /**
   * Continues after an error with the publisher that `fallback` returns for it.
   *
   * Errors: With `when`, the others pass through.
   */
  onErrorResume<W>(
    when: ErrorTest,
    fallback: (error: unknown, options: Abortable) => AnyMono<W>
  ): Mono<T | W>;
  onErrorResume(...given: unknown[]): unknown {
    const [when, fallback] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Mono(traced("onErrorResume", new Plan(
      codes.steps.onErrorResume,
      this[PLAN],
      -1,
      -1,
      check.monoFunction("onErrorResume: fallback", fallback, 1),
      when === ABSENT ? ABSENT : check.errorTest("onErrorResume: when", when),
      ABSENT
    )));
  }

  /**
   * Emits `value` in place of an error, and completes.
   *
   * Errors: With `when`, the others pass through.
   */
  onErrorReturn<W>(value: W): Mono<T | W>;
  /**
   * Emits `value` in place of an error, and completes.
   *
   * Errors: With `when`, the others pass through.
   */
  onErrorReturn<W>(when: ErrorTest, value: W): Mono<T | W>;
  onErrorReturn(...given: unknown[]): unknown {
    const [when, value] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Mono(traced("onErrorReturn", host.composed(
      recipes.onErrorReturn(
        this[PLAN],
        when === ABSENT ? ABSENT : check.errorTest("onErrorReturn: when", when),
        value
      ),
      "on_error_return",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Completes in place of an error.
   *
   * Errors: With `when`, the others pass through.
   */
  onErrorComplete(when?: ErrorTest | { when?: ErrorTest }): Mono<T>;
  onErrorComplete(...given: unknown[]): unknown {
    const [when] = check.options("onErrorComplete", given, ["when"]);
    return new Mono(traced("onErrorComplete", host.composed(
      recipes.onErrorComplete(
        this[PLAN],
        when === undefined ? ABSENT : check.errorTest("onErrorComplete: when", when)
      ),
      "on_error_complete",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Fails with the error that `mapper` returns for an error.
   *
   * Errors: With `when`, the others pass through.
   */
  onErrorMap(mapper: (error: unknown) => unknown): Mono<T>;
  /**
   * Fails with the error that `mapper` returns for an error.
   *
   * Errors: With `when`, the others pass through.
   */
  onErrorMap(when: ErrorTest, mapper: (error: unknown) => unknown): Mono<T>;
  onErrorMap(...given: unknown[]): unknown {
    const [when, mapper] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Mono(traced("onErrorMap", host.composed(
      recipes.onErrorMap(
        this[PLAN],
        when === ABSENT ? ABSENT : check.errorTest("onErrorMap: when", when),
        check.callback("onErrorMap: mapper", mapper)
      ),
      "on_error_map",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Skips an element for which a callback upstream throws, after calling `handler` with the error and
   * the element. This covers `map`, `filter`, `handle`, `doOnNext`, `flatMap` and `concatMap`, and
   * the operators that are made of them. For an inner publisher that fails, the element is null.
   *
   * Errors: An error handler nearer to the callback gets the error instead. With `when`, other errors
   * are not skipped.
   */
  onErrorContinue(handler: (error: unknown, value: unknown) => unknown): Mono<T>;
  /**
   * Skips an element for which a callback upstream throws, after calling `handler` with the error and
   * the element. This covers `map`, `filter`, `handle`, `doOnNext`, `flatMap` and `concatMap`, and
   * the operators that are made of them. For an inner publisher that fails, the element is null.
   *
   * Errors: An error handler nearer to the callback gets the error instead. With `when`, other errors
   * are not skipped.
   */
  onErrorContinue(
    when: ErrorTest,
    handler: (error: unknown, value: unknown) => unknown
  ): Mono<T>;
  onErrorContinue(...given: unknown[]): unknown {
    const [when, handler] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Mono(traced("onErrorContinue", new Plan(
      codes.steps.onErrorContinue,
      this[PLAN],
      -1,
      -1,
      check.callback("onErrorContinue: handler", handler),
      when === ABSENT ? ABSENT : check.errorTest("onErrorContinue: when", when),
      ABSENT
    )));
  }

  /**
   * Keeps an `onErrorContinue` downstream from skipping the errors of what is upstream.
   */
  onErrorStop(): Mono<T>;
  onErrorStop(): unknown {
    return new Mono(traced("onErrorStop", new Plan(codes.steps.onErrorStop, this[PLAN], -1, -1, ABSENT, ABSENT, ABSENT)));
  }

  /**
   * Subscribes again after an error, up to `count` times or for ever.
   *
   * Errors: The one after the last retry passes through.
   */
  retry(count?: number | { count?: number }): Mono<T>;
  retry(...given: unknown[]): unknown {
    const [count] = check.options("retry", given, ["count"]);
    return new Mono(traced("retry", new Plan(
      codes.steps.retry,
      null,
      count === undefined ? -1 : check.count("retry: count", count),
      -1,
      this[PLAN],
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Hands each failure to a companion publisher, which `retry` builds for each subscription, and
   * subscribes again each time that the companion emits. When the companion completes or fails, so
   * does the stream.
   *
   * Errors: The companion decides.
   */
  retryWhen(retry: Retry | ((errors: Flux<unknown>) => AnyPublisher<unknown>)): Mono<T>;
  retryWhen(retry: unknown): unknown {
    return new Mono(traced("retryWhen", host.composed(
      recipes.retryWhen(this[PLAN], check.retry("retryWhen: retry", retry)),
      "retry_when",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Subscribes again after completion, up to `count` more times or for ever, while `predicate` is
   * true.
   */
  repeat(
    count?: number | { count?: number; predicate?: (() => unknown) },
    predicate?: (() => unknown) | { predicate?: (() => unknown) }
  ): Flux<T>;
  repeat(...given: unknown[]): unknown {
    const [count, predicate] = check.options("repeat", given, ["count", "predicate"]);
    return new Flux(traced("repeat", new Plan(
      codes.steps.repeat,
      null,
      count === undefined ? -1 : check.count("repeat: count", count),
      -1,
      this[PLAN],
      predicate === undefined ? ABSENT : check.predicate("repeat: predicate", predicate),
      ABSENT
    )));
  }

  /**
   * Hands the number of elements of each completed round to a companion publisher, and subscribes
   * again each time that the companion emits. When the companion completes or fails, so does the
   * stream.
   */
  repeatWhen(
    companion: (stream: Flux<number>, options: Abortable) => AnyPublisher<unknown>
  ): Flux<T>;
  repeatWhen(companion: unknown): unknown {
    return new Flux(traced("repeatWhen", host.composed(
      recipes.repeatWhen(this[PLAN], check.sourceFunction("repeatWhen: companion", companion, 1)),
      "repeat_when",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Like `repeatWhen`, until there is a value. The companion gets 0, 1, 2 and so on.
   *
   * Errors: It fails if it is still empty after `maxRepeats`.
   */
  repeatWhenEmpty(
    companion: (stream: Flux<number>, options: Abortable) => AnyPublisher<unknown>
  ): Mono<T>;
  /**
   * Like `repeatWhen`, until there is a value. The companion gets 0, 1, 2 and so on.
   *
   * Errors: It fails if it is still empty after `maxRepeats`.
   */
  repeatWhenEmpty(
    maxRepeats: number,
    companion: (stream: Flux<number>, options: Abortable) => AnyPublisher<unknown>
  ): Mono<T>;
  repeatWhenEmpty(...given: unknown[]): unknown {
    const [maxRepeats, companion] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Mono(traced("repeatWhenEmpty", host.composed(
      recipes.repeatWhenEmpty(
        this[PLAN],
        maxRepeats === ABSENT ? -1 : check.amount("repeatWhenEmpty: maxRepeats", maxRepeats),
        check.sourceFunction("repeatWhenEmpty: companion", companion, 1)
      ),
      "repeat_when_empty",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Subscribes to the stream only while `breaker` lets it. The breaker opens after a number of
   * failures in a row, among all the streams that share it. After its pause it lets one subscription
   * through, whose first signal closes it or opens it again.
   *
   * Errors: While the breaker is open, it fails at once with the host's error for a refusal.
   */
  circuitBreaker(breaker: CircuitBreaker): Mono<T>;
  circuitBreaker(breaker: unknown): unknown {
    return new Mono(traced("circuitBreaker", new Plan(
      codes.steps.circuitBreaker,
      null,
      -1,
      -1,
      this[PLAN],
      check.breaker("circuitBreaker: breaker", breaker),
      ABSENT
    )));
  }

  /**
   * Calls `action` with each element before passing it on.
   */
  doOnNext(action: (value: T) => unknown): Mono<T>;
  doOnNext(action: unknown): unknown {
    return new Mono(traced("doOnNext", new Plan(
      codes.steps.doOnNext,
      this[PLAN],
      -1,
      -1,
      check.callback("doOnNext: action", action),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `action` with the value or, if the `Mono` is empty, with null.
   */
  doOnSuccess(action: (value: T | null | undefined) => unknown): Mono<T>;
  doOnSuccess(action: unknown): unknown {
    return new Mono(traced("doOnSuccess", host.composed(
      recipes.doOnSuccess(this[PLAN], check.callback("doOnSuccess: action", action)),
      "do_on_success",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Calls `action` with an error, or with one that `when` accepts, before passing it on.
   *
   * Errors: One from `action` takes the place of the error, which is attached to it.
   */
  doOnError(action: (error: unknown) => unknown): Mono<T>;
  /**
   * Calls `action` with an error, or with one that `when` accepts, before passing it on.
   *
   * Errors: One from `action` takes the place of the error, which is attached to it.
   */
  doOnError(when: ErrorTest, action: (error: unknown) => unknown): Mono<T>;
  doOnError(...given: unknown[]): unknown {
    const [when, action] = given.length < 2 ? [ABSENT, ...given] : given;
    return new Mono(traced("doOnError", host.composed(
      recipes.doOnError(
        this[PLAN],
        when === ABSENT ? ABSENT : check.errorTest("doOnError: when", when),
        check.callback("doOnError: action", action)
      ),
      "do_on_error",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Calls `action` before passing the outcome on.
   */
  doOnTerminate(action: () => unknown): Mono<T>;
  doOnTerminate(action: unknown): unknown {
    return new Mono(traced("doOnTerminate", host.composed(
      recipes.monoDoOnTerminate(this[PLAN], check.callback("doOnTerminate: action", action)),
      "do_on_terminate",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Calls `action` after the completion or the error has been passed on.
   *
   * Errors: One from `action` is reported as uncaught.
   */
  doAfterTerminate(action: () => unknown): Mono<T>;
  doAfterTerminate(action: unknown): unknown {
    return new Mono(traced("doAfterTerminate", new Plan(
      codes.steps.doAfterTerminate,
      this[PLAN],
      -1,
      -1,
      check.callback("doAfterTerminate: action", action),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `action` before passing a cancel on.
   *
   * Errors: One from `action` is reported as uncaught.
   */
  doOnCancel(action: () => unknown): Mono<T>;
  doOnCancel(action: unknown): unknown {
    return new Mono(traced("doOnCancel", new Plan(
      codes.steps.doOnCancel,
      this[PLAN],
      -1,
      -1,
      check.callback("doOnCancel: action", action),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `action` once, after the stream has completed, failed or been cancelled, with the signal
   * that ended it.
   *
   * Errors: One from `action` is reported as uncaught.
   */
  doFinally(action: (signal: SignalType) => unknown): Mono<T>;
  doFinally(action: unknown): unknown {
    return new Mono(traced("doFinally", new Plan(
      codes.steps.doFinally,
      this[PLAN],
      -1,
      -1,
      check.callback("doFinally: action", action),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `action` for each subscription, before subscribing upstream. Of several, the last one runs
   * first.
   */
  doFirst(action: () => unknown): Mono<T>;
  doFirst(action: unknown): unknown {
    return new Mono(traced("doFirst", new Plan(
      codes.steps.doFirst,
      this[PLAN],
      -1,
      -1,
      check.callback("doFirst: action", action),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Calls `action` once upstream is ready, with a subscription that can cancel it. Only the
   * subscriber can request.
   */
  doOnSubscribe(action: (subscription: Subscription) => unknown): Mono<T>;
  doOnSubscribe(action: unknown): unknown {
    return new Mono(traced("doOnSubscribe", host.composed(
      recipes.doOnSubscribe(this[PLAN], check.callback("doOnSubscribe: action", action)),
      "do_on_subscribe",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Calls `action` with the amount of each request before passing it on.
   */
  doOnRequest(action: (count: number) => unknown): Mono<T>;
  doOnRequest(action: unknown): unknown {
    return new Mono(traced("doOnRequest", host.composed(
      recipes.doOnRequest(this[PLAN], check.callback("doOnRequest: action", action)),
      "do_on_request",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Calls `action` with the value, the completion and the error as a signal, which also has the
   * context, before passing the outcome on.
   */
  doOnEach(action: (signal: Signal<T>) => unknown): Mono<T>;
  doOnEach(action: unknown): unknown {
    return new Mono(traced("doOnEach", host.composed(
      recipes.monoDoOnEach(this[PLAN], check.callback("doOnEach: action", action)),
      "do_on_each",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Calls `action` with each instance of `kind` that is discarded upstream, so that it can be
   * released: what a filter refuses, what is skipped or replaced, and what waits in a queue or a list
   * at an error or a cancel.
   *
   * Errors: One from `action` is reported as uncaught.
   */
  doOnDiscard<R>(kind: R & Class, action: (value: Instance<R>) => unknown): Mono<T>;
  doOnDiscard(kind: unknown, action: unknown): unknown {
    return new Mono(traced("doOnDiscard", host.composed(
      recipes.doOnDiscard(
        this[PLAN],
        check.kind("doOnDiscard: kind", kind),
        check.callback("doOnDiscard: action", action)
      ),
      "do_on_discard",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Gives the outcome as a signal.
   *
   * Errors: One becomes the value.
   */
  materialize(): Mono<Signal<T>>;
  materialize(): unknown {
    return new Mono(traced("materialize", host.composed(recipes.materializeOutcome(this[PLAN]), "materialize", this[PLAN], ABSENT)));
  }

  /**
   * Turns a stream of signals back into what they stand for.
   */
  dematerialize<R>(this: Mono<Signal<R>>): Mono<R>;
  dematerialize(): unknown {
    return new Mono(traced("dematerialize", host.composed(recipes.dematerialize(this[PLAN]), "dematerialize", this[PLAN], ABSENT)));
  }

  /**
   * Logs each signal just before it passes, at level INFO, under `category` or else `crossflux`. The
   * lines show with no set-up.
   */
  log(category?: string | { category?: string }): Mono<T>;
  log(...given: unknown[]): unknown {
    const [category] = check.options("log", given, ["category"]);
    return new Mono(traced("log", host.composed(
      recipes.logged(
        this[PLAN],
        category === undefined ? ABSENT : check.text("log: category", category)
      ),
      "log",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Adds `name`, and the place in your code where this was called, to any error that passes.
   *
   * Errors: It adds a note to each.
   */
  checkpoint(name?: string | { name?: string }): Mono<T>;
  checkpoint(...given: unknown[]): unknown {
    const [name] = check.options("checkpoint", given, ["name"]);
    return new Mono(traced("checkpoint", host.composed(
      recipes.marked(
        this[PLAN],
        host.describeSite(name === undefined ? ABSENT : check.text("checkpoint: name", name))
      ),
      "checkpoint",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Names the stream, for any error that passes and for `metrics`.
   *
   * Errors: It adds a note to each.
   */
  name(name: string): Mono<T>;
  name(name: unknown): unknown {
    return new Mono(traced("name", host.composed(
      recipes.marked(this[PLAN], host.describeName(check.text("name: name", name))),
      "name",
      this[PLAN],
      [name]
    )));
  }

  /**
   * Counts what passes here, under the nearest `name` upstream: the elements, the demand, the time
   * without any, and what `onBackpressure` and `limitRate` upstream hold and drop. `Metrics` reads
   * the counts.
   */
  metrics(): Mono<T>;
  metrics(): unknown {
    return new Mono(traced("metrics", host.composed(recipes.metrics(this[PLAN]), "metrics", this[PLAN], ABSENT)));
  }

  /**
   * Applies a function to the whole stream, now, so that a chain of operators can be reused.
   */
  transform<R>(transformer: (stream: Mono<T>, options: Abortable) => AnyMono<R>): Mono<R>;
  transform(transformer: unknown): unknown {
    return new Mono(traced("transform", host.composed(
      recipes.monoTransform(
        this[PLAN],
        check.monoFunction("transform: transformer", transformer, 1)
      ),
      "transform",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Like `transform`, anew for each subscription.
   */
  transformDeferred<R>(
    transformer: (stream: Mono<T>, options: Abortable) => AnyMono<R>
  ): Mono<R>;
  transformDeferred(transformer: unknown): unknown {
    return new Mono(traced("transformDeferred", host.composed(
      recipes.monoTransformDeferred(
        this[PLAN],
        check.monoFunction("transformDeferred: transformer", transformer, 1)
      ),
      "transform_deferred",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Like `transformDeferred`, with the subscriber's context too.
   */
  transformDeferredContextual<R>(
    transformer: (stream: Mono<T>, context: Context, options: Abortable) => AnyMono<R>
  ): Mono<R>;
  transformDeferredContextual(transformer: unknown): unknown {
    return new Mono(traced("transformDeferredContextual", host.composed(
      recipes.monoTransformDeferredContextual(
        this[PLAN],
        check.monoFunction("transformDeferredContextual: transformer", transformer, 2)
      ),
      "transform_deferred_contextual",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Returns what `converter` returns for the whole stream, which may be anything.
   */
  as<R>(converter: (stream: Mono<T>) => R): R;
  as(converter: unknown): unknown {
    return recipes.monoAs(this[PLAN], check.callback("as: converter", converter));
  }

  /**
   * Adds `entries` to the context that the operators upstream see.
   */
  contextWrite(entries: Entries): Mono<T>;
  /**
   * Gives the operators upstream the context that `change` returns for the one of those downstream.
   */
  contextWrite(change: (context: Context) => Context): Mono<T>;
  contextWrite(...given: unknown[]): unknown {
    if (check.means("function", [], given)) return Reflect.apply(this.#contextWriteWith, this, given);
    return Reflect.apply(this.#contextWrite, this, given);
  }

  #contextWrite(entries: unknown): unknown {
    return new Mono(traced("contextWrite", host.composed(
      recipes.contextWrite(this[PLAN], check.entries("contextWrite: entries", entries)),
      "context_write",
      this[PLAN],
      ABSENT
    )));
  }

  #contextWriteWith(change: unknown): unknown {
    return new Mono(traced("contextWrite", host.composed(
      recipes.contextWriteWith(this[PLAN], check.callback("contextWrite: change", change)),
      "context_write",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Like `defer`, and gives `supplier` the context that the operators downstream have written.
   */
  static deferContextual<T>(
    supplier: (context: Context, options: Abortable) => AnyMono<T>
  ): Mono<T>;
  static deferContextual(supplier: unknown): unknown {
    return new Mono(traced("deferContextual", recipes.deferContextual(check.monoFunction("deferContextual: supplier", supplier, 1))));
  }

  /**
   * The same stream, as a plain one of its kind.
   */
  hide(): Mono<T>;
  hide(): unknown {
    return new Mono(traced("hide", this[PLAN]));
  }

  /**
   * The same stream as a `Flux`.
   */
  flux(): Flux<T>;
  flux(): unknown {
    return new Flux(traced("flux", this[PLAN]));
  }

  /**
   * Subscribes on `scheduler`, and runs the stream's callbacks there until something else moves it.
   * Of several, the one nearest to the source decides where that runs.
   *
   * Errors: It fails if the scheduler refuses.
   */
  subscribeOn(scheduler: Scheduler): Mono<T>;
  subscribeOn(scheduler: unknown): unknown {
    return new Mono(traced("subscribeOn", new Plan(
      codes.steps.subscribeOn,
      this[PLAN],
      host.idOf(check.scheduler("subscribeOn: scheduler", scheduler)),
      -1,
      check.scheduler("subscribeOn: scheduler", scheduler),
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Hands the outcome to `scheduler`, and runs what follows there.
   *
   * Demand: It requests everything at once.
   *
   * Errors: It fails if the scheduler refuses.
   */
  publishOn(scheduler: Scheduler): Mono<T>;
  publishOn(scheduler: unknown): unknown {
    return new Mono(traced("publishOn", new Plan(
      codes.steps.publishOn,
      null,
      host.idOf(check.scheduler("publishOn: scheduler", scheduler)),
      256,
      this[PLAN],
      check.scheduler("publishOn: scheduler", scheduler),
      ABSENT
    )));
  }

  /**
   * Cancels upstream on `scheduler`, for a source whose clean-up blocks or belongs to one thread.
   */
  cancelOn(scheduler: Scheduler): Mono<T>;
  cancelOn(scheduler: unknown): unknown {
    return new Mono(traced("cancelOn", new Plan(
      codes.steps.cancelOn,
      null,
      host.idOf(check.scheduler("cancelOn: scheduler", scheduler)),
      -1,
      this[PLAN],
      check.scheduler("cancelOn: scheduler", scheduler),
      ABSENT
    )));
  }

  /**
   * For each subscription, lets `transformer` use the `Mono` any number of times while it is
   * subscribed to only once.
   *
   * Demand: It requests everything at once.
   */
  publish<R>(transformer: (stream: Mono<T>, options: Abortable) => AnyMono<R>): Mono<R>;
  publish(transformer: unknown): unknown {
    return new Mono(traced("publish", host.composed(
      recipes.monoPublish(this[PLAN], check.monoFunction("publish: transformer", transformer, 1)),
      "publish",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Like `cache`, and cancels upstream if every subscriber leaves before the outcome.
   *
   * Demand: It requests everything at once.
   */
  share(): Mono<T>;
  share(): unknown {
    return new Mono(traced("share", host.composed(
      recipes.startedByFirst(this[PLAN], codes.HubKind.Value, -1, 1, -1, 0),
      "share",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Shares one subscription, which the first subscriber starts, and keeps its value or its being
   * empty for `ttl`, or for ever.
   *
   * Demand: It requests everything at once.
   *
   * Errors: One is not kept: the next subscriber tries again.
   */
  cache(ttl?: number | { ttl?: number }): Mono<T>;
  /**
   * Like `cache`, for as long as the function for its outcome says. Without one, an error or its
   * being empty is not kept.
   *
   * Demand: It requests everything at once.
   */
  cache(
    valueTtl: (value: T) => number,
    errorTtl?: ((error: unknown) => number) | { errorTtl?: ((error: unknown) => number); emptyTtl?: (() => number) },
    emptyTtl?: (() => number) | { emptyTtl?: (() => number) }
  ): Mono<T>;
  cache(...given: unknown[]): unknown {
    if (check.means("function", ["errorTtl", "emptyTtl"], given)) return Reflect.apply(this.#cacheByOutcome, this, given);
    return Reflect.apply(this.#cache, this, given);
  }

  #cache(...given: unknown[]): unknown {
    const [ttl] = check.options("cache", given, ["ttl"]);
    return new Mono(traced("cache", host.composed(
      recipes.startedByFirst(
        this[PLAN],
        codes.HubKind.Value,
        -1,
        1,
        ttl === undefined ? -1 : check.duration("cache: ttl", ttl),
        -1
      ),
      "cache",
      this[PLAN],
      ABSENT
    )));
  }

  #cacheByOutcome(valueTtl: unknown, ...given: unknown[]): unknown {
    const [errorTtl, emptyTtl] = check.options("cache", given, ["errorTtl", "emptyTtl"]);
    return new Mono(traced("cache", host.composed(
      recipes.cacheByOutcome(
        this[PLAN],
        check.callback("cache: valueTtl", valueTtl),
        errorTtl === undefined ? ABSENT : check.callback("cache: errorTtl", errorTtl),
        emptyTtl === undefined ? ABSENT : check.callback("cache: emptyTtl", emptyTtl)
      ),
      "cache",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Like `share`, and a later subscriber fetches the value anew if `isStale` accepts the one that is
   * kept.
   *
   * Demand: It requests everything at once.
   *
   * Errors: One is not kept. It fails if the `Mono` is empty.
   */
  cacheInvalidateIf(isStale: (value: T) => unknown): Mono<T>;
  cacheInvalidateIf(isStale: unknown): unknown {
    return new Mono(traced("cacheInvalidateIf", host.composed(
      recipes.cacheInvalidateIf(this[PLAN], check.predicate("cacheInvalidateIf: isStale", isStale)),
      "cache_invalidate_if",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Like `share`, and forgets the value, after which it calls `onInvalidate`, once the publisher that
   * `trigger` returns for it has ended.
   *
   * Demand: It requests everything at once.
   *
   * Errors: One is not kept. It fails if the `Mono` is empty.
   */
  cacheInvalidateWhen(
    trigger: (value: T, options: Abortable) => AnyPublisher<unknown>,
    onInvalidate?: ((value: T) => unknown) | { onInvalidate?: ((value: T) => unknown) }
  ): Mono<T>;
  cacheInvalidateWhen(trigger: unknown, ...given: unknown[]): unknown {
    const [onInvalidate] = check.options("cacheInvalidateWhen", given, ["onInvalidate"]);
    return new Mono(traced("cacheInvalidateWhen", host.composed(
      recipes.cacheInvalidateWhen(
        this[PLAN],
        check.sourceFunction("cacheInvalidateWhen: trigger", trigger, 1),
        onInvalidate === undefined ? ABSENT : check.callback("cacheInvalidateWhen: onInvalidate", onInvalidate)
      ),
      "cache_invalidate_when",
      this[PLAN],
      ABSENT
    )));
  }
}

/** A stream whose subscribers share one subscription, which starts when it is connected. */
export class ConnectableFlux<out T> extends Flux<T> {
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
  autoConnect(subscribers?: number | { subscribers?: number }): Flux<T>;
  autoConnect(...given: unknown[]): unknown {
    const [subscribers] = check.options("autoConnect", given, ["subscribers"]);
    return new Flux(traced("autoConnect", host.composed(
      recipes.autoConnect(
        this[PLAN],
        subscribers === undefined ? 1 : check.amount("autoConnect: subscribers", subscribers)
      ),
      "auto_connect",
      this[PLAN],
      ABSENT
    )));
  }

  /**
   * Connects whenever `subscribers` are subscribed, and disconnects once none has been for `grace`.
   */
  refCount(
    subscribers?: number | { subscribers?: number; grace?: number },
    grace?: number | { grace?: number }
  ): Flux<T>;
  refCount(...given: unknown[]): unknown {
    const [subscribers, grace] = check.options("refCount", given, ["subscribers", "grace"]);
    return new Flux(traced("refCount", host.composed(
      recipes.refCount(
        this[PLAN],
        subscribers === undefined ? 1 : check.size("refCount: subscribers", subscribers),
        grace === undefined ? 0 : check.duration("refCount: grace", grace)
      ),
      "ref_count",
      this[PLAN],
      ABSENT
    )));
  }
}

/** A stream that is split into rails. Each operator applies to every rail by itself. */
export class ParallelFlux<out T> extends ParallelStream<T> {
  /**
   * Replaces each element with what `mapper` returns for it.
   */
  map<R>(mapper: (value: T) => R): ParallelFlux<R>;
  map(mapper: unknown): unknown {
    return new ParallelFlux(recipes.parallelFluxMap(this[RAILS], check.callback("map: mapper", mapper)));
  }

  /**
   * Keeps the elements that `predicate` accepts, and asks for another in place of each that it drops.
   *
   * Discards: The elements that it refuses.
   */
  filter(predicate: (value: T) => unknown): ParallelFlux<T>;
  filter(predicate: unknown): unknown {
    return new ParallelFlux(recipes.parallelFluxFilter(this[RAILS], check.predicate("filter: predicate", predicate)));
  }

  /**
   * Does `flatMap` on each rail, or `flatMapDelayError`.
   */
  flatMap<R>(
    mapper: (value: T, options: Abortable) => AnyPublisher<R>,
    concurrency?: number | { concurrency?: number; prefetch?: number; delayError?: boolean },
    prefetch?: number | { prefetch?: number; delayError?: boolean },
    delayError?: boolean | { delayError?: boolean }
  ): ParallelFlux<R>;
  flatMap(mapper: unknown, ...given: unknown[]): unknown {
    const [concurrency, prefetch, delayError] = check.options("flatMap", given, ["concurrency", "prefetch", "delayError"]);
    return new ParallelFlux(recipes.parallelFluxFlatMap(
      this[RAILS],
      check.sourceFunction("flatMap: mapper", mapper, 1),
      concurrency === undefined ? 256 : check.size("flatMap: concurrency", concurrency),
      prefetch === undefined ? 32 : check.size("flatMap: prefetch", prefetch),
      delayError === undefined ? false : check.flag("flatMap: delayError", delayError)
    ));
  }

  /**
   * Subscribes to the publisher that `mapper` returns for each element, one after the other, so that
   * order is kept.
   *
   * Demand: It takes one element from upstream at a time, or lets it run `prefetch` ahead.
   *
   * Errors: One from upstream waits until the running publisher has ended.
   */
  concatMap<R>(
    mapper: (value: T, options: Abortable) => AnyPublisher<R>,
    prefetch?: number | { prefetch?: number }
  ): ParallelFlux<R>;
  concatMap(mapper: unknown, ...given: unknown[]): unknown {
    const [prefetch] = check.options("concatMap", given, ["prefetch"]);
    return new ParallelFlux(recipes.parallelFluxConcatMap(
      this[RAILS],
      check.sourceFunction("concatMap: mapper", mapper, 1),
      prefetch === undefined ? 0 : check.amount("concatMap: prefetch", prefetch)
    ));
  }

  /**
   * Like `concatMap`, and goes on with the next element after a publisher has failed.
   *
   * Demand: It takes one element at a time.
   *
   * Errors: The first comes at the very end, with any others attached.
   */
  concatMapDelayError<R>(
    mapper: (value: T, options: Abortable) => AnyPublisher<R>,
    prefetch?: number | { prefetch?: number }
  ): ParallelFlux<R>;
  concatMapDelayError(mapper: unknown, ...given: unknown[]): unknown {
    const [prefetch] = check.options("concatMapDelayError", given, ["prefetch"]);
    return new ParallelFlux(recipes.parallelFluxConcatMapDelayError(
      this[RAILS],
      check.sourceFunction("concatMapDelayError: mapper", mapper, 1),
      prefetch === undefined ? 0 : check.amount("concatMapDelayError: prefetch", prefetch)
    ));
  }

  /**
   * Gives a container that `container` makes for each subscription, after calling `add` with it and
   * each element.
   *
   * Demand: It requests everything at the first request.
   *
   * Discards: The container, on an error or a cancel.
   */
  collect<R>(container: () => R, add: (first: R, second: T) => unknown): ParallelFlux<R>;
  collect(container: unknown, add: unknown): unknown {
    return new ParallelFlux(recipes.parallelFluxCollect(
      this[RAILS],
      check.callback("collect: container", container),
      check.callback("collect: add", add)
    ));
  }

  /**
   * Calls `action` with each element before passing it on.
   */
  doOnNext(action: (value: T) => unknown): ParallelFlux<T>;
  doOnNext(action: unknown): unknown {
    return new ParallelFlux(recipes.parallelFluxDoOnNext(this[RAILS], check.callback("doOnNext: action", action)));
  }

  /**
   * Calls `action` before passing the completion on.
   */
  doOnComplete(action: () => unknown): ParallelFlux<T>;
  doOnComplete(action: unknown): unknown {
    return new ParallelFlux(recipes.parallelFluxDoOnComplete(this[RAILS], check.callback("doOnComplete: action", action)));
  }

  /**
   * Calls `action` with an error, or with one that `when` accepts, before passing it on.
   *
   * Errors: One from `action` takes the place of the error, which is attached to it.
   */
  doOnError(action: (error: unknown) => unknown): ParallelFlux<T>;
  /**
   * Calls `action` with an error, or with one that `when` accepts, before passing it on.
   *
   * Errors: One from `action` takes the place of the error, which is attached to it.
   */
  doOnError(when: ErrorTest, action: (error: unknown) => unknown): ParallelFlux<T>;
  doOnError(...given: unknown[]): unknown {
    const [when, action] = given.length < 2 ? [ABSENT, ...given] : given;
    return new ParallelFlux(recipes.parallelFluxDoOnError(
      this[RAILS],
      when === ABSENT ? ABSENT : check.errorTest("doOnError: when", when),
      check.callback("doOnError: action", action)
    ));
  }

  /**
   * Calls `action` before passing the completion or the error on.
   */
  doOnTerminate(action: () => unknown): ParallelFlux<T>;
  doOnTerminate(action: unknown): unknown {
    return new ParallelFlux(recipes.parallelFluxDoOnTerminate(
      this[RAILS],
      check.callback("doOnTerminate: action", action)
    ));
  }

  /**
   * Calls `action` after the completion or the error has been passed on.
   *
   * Errors: One from `action` is reported as uncaught.
   */
  doAfterTerminate(action: () => unknown): ParallelFlux<T>;
  doAfterTerminate(action: unknown): unknown {
    return new ParallelFlux(recipes.parallelFluxDoAfterTerminate(
      this[RAILS],
      check.callback("doAfterTerminate: action", action)
    ));
  }

  /**
   * Calls `action` before passing a cancel on.
   *
   * Errors: One from `action` is reported as uncaught.
   */
  doOnCancel(action: () => unknown): ParallelFlux<T>;
  doOnCancel(action: unknown): unknown {
    return new ParallelFlux(recipes.parallelFluxDoOnCancel(this[RAILS], check.callback("doOnCancel: action", action)));
  }

  /**
   * Calls `action` once upstream is ready, with a subscription that can cancel it. Only the
   * subscriber can request.
   */
  doOnSubscribe(action: (subscription: Subscription) => unknown): ParallelFlux<T>;
  doOnSubscribe(action: unknown): unknown {
    return new ParallelFlux(recipes.parallelFluxDoOnSubscribe(
      this[RAILS],
      check.callback("doOnSubscribe: action", action)
    ));
  }

  /**
   * Calls `action` with the amount of each request before passing it on.
   */
  doOnRequest(action: (count: number) => unknown): ParallelFlux<T>;
  doOnRequest(action: unknown): unknown {
    return new ParallelFlux(recipes.parallelFluxDoOnRequest(this[RAILS], check.callback("doOnRequest: action", action)));
  }

  /**
   * Calls `action` with each element, the completion and the error as a signal, which also has the
   * context.
   */
  doOnEach(action: (signal: Signal<T>) => unknown): ParallelFlux<T>;
  doOnEach(action: unknown): unknown {
    return new ParallelFlux(recipes.parallelFluxDoOnEach(this[RAILS], check.callback("doOnEach: action", action)));
  }

  /**
   * Logs each signal just before it passes, at level INFO, under `category` or else `crossflux`. The
   * lines show with no set-up.
   */
  log(category?: string | { category?: string }): ParallelFlux<T>;
  log(...given: unknown[]): unknown {
    const [category] = check.options("log", given, ["category"]);
    return new ParallelFlux(recipes.parallelFluxLog(
      this[RAILS],
      category === undefined ? ABSENT : check.text("log: category", category)
    ));
  }

  /**
   * Adds `name`, and the place in your code where this was called, to any error that passes.
   *
   * Errors: It adds a note to each.
   */
  checkpoint(name?: string | { name?: string }): ParallelFlux<T>;
  checkpoint(...given: unknown[]): unknown {
    const [name] = check.options("checkpoint", given, ["name"]);
    return new ParallelFlux(recipes.parallelFluxCheckpoint(
      this[RAILS],
      name === undefined ? ABSENT : check.text("checkpoint: name", name)
    ));
  }

  /**
   * Names the stream, for any error that passes and for `metrics`.
   *
   * Errors: It adds a note to each.
   */
  name(name: string): ParallelFlux<T>;
  name(name: unknown): unknown {
    return new ParallelFlux(recipes.parallelFluxName(this[RAILS], check.text("name: name", name)));
  }

  /**
   * The same stream, as a plain one of its kind.
   */
  hide(): ParallelFlux<T>;
  hide(): unknown {
    return new ParallelFlux(recipes.parallelFluxHide(this[RAILS]));
  }

  /**
   * Makes a rail of each of `sources`.
   */
  static from<T>(...sources: (AnyPublisher<T> | Iterable<AnyPublisher<T>>)[]): ParallelFlux<T>;
  static from(...sources: unknown[]): unknown {
    return new ParallelFlux(recipes.parallelFluxFrom(check.sources("from: sources", sources)));
  }

  /**
   * Runs what follows on `scheduler`, each rail by itself.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   */
  runOn(scheduler: Scheduler, prefetch?: number | { prefetch?: number }): ParallelFlux<T>;
  runOn(scheduler: unknown, ...given: unknown[]): unknown {
    const [prefetch] = check.options("runOn", given, ["prefetch"]);
    return new ParallelFlux(recipes.parallelFluxRunOn(
      this[RAILS],
      check.scheduler("runOn: scheduler", scheduler),
      prefetch === undefined ? 256 : check.size("runOn: prefetch", prefetch)
    ));
  }

  /**
   * Merges the rails, in the order in which their elements come.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   *
   * Errors: If a rail fails, the others are cancelled.
   */
  sequential(prefetch?: number | { prefetch?: number }): Flux<T>;
  sequential(...given: unknown[]): unknown {
    const [prefetch] = check.options("sequential", given, ["prefetch"]);
    return new Flux(traced("sequential", host.composed(
      recipes.sequential(
        this[RAILS],
        prefetch === undefined ? 256 : check.size("sequential: prefetch", prefetch)
      ),
      "sequential",
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Merges rails that are each sorted by `comparator` into one sorted stream.
   *
   * Demand: Each input may run `prefetch` elements ahead.
   */
  ordered(
    comparator: (first: T, second: T) => number,
    prefetch?: number | { prefetch?: number }
  ): Flux<T>;
  ordered(comparator: unknown, ...given: unknown[]): unknown {
    const [prefetch] = check.options("ordered", given, ["prefetch"]);
    return new Flux(traced("ordered", host.composed(
      recipes.ordered(
        this[RAILS],
        check.callback("ordered: comparator", comparator),
        prefetch === undefined ? 256 : check.size("ordered: prefetch", prefetch)
      ),
      "ordered",
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Emits the elements of all rails, sorted by `comparator`, once they have completed.
   *
   * Demand: It requests everything at once.
   */
  sorted(comparator: (first: T, second: T) => number): Flux<T>;
  sorted(comparator: unknown): unknown {
    return new Flux(traced("sorted", host.composed(
      recipes.sort(
        recipes.sequential(this[RAILS], 256),
        check.callback("sorted: comparator", comparator),
        ABSENT
      ),
      "sorted",
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Gives a list of the elements of all rails, sorted by `comparator`.
   *
   * Demand: It requests everything at the first request.
   */
  collectSortedList(comparator: (first: T, second: T) => number): Mono<T[]>;
  collectSortedList(comparator: unknown): unknown {
    return new Mono(traced("collectSortedList", host.composed(
      new Plan(
        codes.steps.onDemand,
        null,
        -1,
        -1,
        recipes.collectSortedList(
          recipes.sequential(this[RAILS], 256),
          check.callback("collectSortedList: comparator", comparator),
          ABSENT
        ),
        ABSENT,
        ABSENT
      ),
      "collect_sorted_list",
      ABSENT,
      ABSENT
    )));
  }

  /**
   * Folds each rail by itself, and then their results.
   *
   * Demand: It requests everything at the first request.
   */
  reduce(accumulator: (first: T, second: T) => T): Mono<T>;
  /**
   * Folds each rail into one value, from one that `initial` makes for it.
   *
   * Demand: It requests everything at the first request.
   */
  reduce<R>(initial: () => R, accumulator: (first: R, second: T) => R): ParallelFlux<R>;
  reduce(...given: unknown[]): unknown {
    if (check.means("more", [], given)) return Reflect.apply(this.#reduceEach, this, given);
    return Reflect.apply(this.#reduce, this, given);
  }

  #reduce(accumulator: unknown): unknown {
    return new Mono(traced("reduce", host.composed(
      recipes.parallelFluxReduce(this[RAILS], check.callback("reduce: accumulator", accumulator)),
      "reduce",
      ABSENT,
      ABSENT
    )));
  }

  #reduceEach(initial: unknown, accumulator: unknown): unknown {
    return new ParallelFlux(recipes.parallelFluxReduceEach(
      this[RAILS],
      check.callback("reduce: initial", initial),
      check.callback("reduce: accumulator", accumulator)
    ));
  }

  /**
   * Completes when all rails have.
   *
   * Demand: It requests everything at the first request.
   *
   * Discards: Every element.
   */
  andThen(): Mono<never>;
  andThen(): unknown {
    return new Mono(traced("andThen", host.composed(recipes.parallelFluxThen(this[RAILS]), "and_then", ABSENT, ABSENT)));
  }

  /**
   * Emits each rail as a group whose key is its number. Elements flow once all have been subscribed
   * to.
   */
  groups(): Flux<GroupedFlux<number, T>>;
  groups(): unknown {
    return new Flux(traced("groups", host.composed(recipes.parallelFluxGroups(this[RAILS]), "groups", ABSENT, ABSENT)));
  }

  /**
   * Applies any operators to each rail, which `transformer` gets as a group whose key is its number.
   */
  transformGroups<R>(
    transformer: (stream: GroupedFlux<number, T>, options: Abortable) => AnyPublisher<R>
  ): ParallelFlux<R>;
  transformGroups(transformer: unknown): unknown {
    return new ParallelFlux(recipes.parallelFluxTransformGroups(
      this[RAILS],
      check.sourceFunction("transformGroups: transformer", transformer, 1)
    ));
  }

  /**
   * Applies a function to all the rails together, now, so that a chain of operators can be reused.
   */
  transform<R>(transformer: (stream: ParallelFlux<T>) => ParallelFlux<R>): ParallelFlux<R>;
  transform(transformer: unknown): unknown {
    return new ParallelFlux(recipes.parallelFluxTransform(
      this[RAILS],
      check.callback("transform: transformer", transformer)
    ));
  }

  /**
   * Returns what `converter` returns for all the rails together, which may be anything.
   */
  as<R>(converter: (stream: ParallelFlux<T>) => R): R;
  as(converter: unknown): unknown {
    return recipes.parallelFluxAs(this[RAILS], check.callback("as: converter", converter));
  }
}

/** The elements of a stream that have one key. */
export class GroupedFlux<out K, out T> extends Flux<T> {
  readonly #key: K;

  /** @internal */
  constructor(key: K, plan: Plan) {
    super(plan);
    this.#key = key;
  }

  /** That key. */
  key(): K {
    return this.#key;
  }
}
