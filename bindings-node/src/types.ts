/// <reference lib="esnext.disposable" preserve="true" />

import type { SingleStream, Stream } from "./stream.js";

/** The link between a subscriber and its publisher. */
export interface Subscription {
  /** Asks for `count` more elements. `Infinity` means all of them, and less than 1 fails the stream. */
  request(count: number): void;
  /** Stops the stream. An element that is already on its way may still arrive. */
  cancel(): void;
}

/** Receives a stream at its own pace. No element comes until it has been requested. */
export interface Subscriber<T> {
  onSubscribe(subscription: Subscription): void;
  onNext(value: T): void;
  onError(error: unknown): void;
  onComplete(): void;
}

/** A source of elements that heeds its subscriber's demand. */
export interface Publisher<T> {
  subscribe(subscriber: Subscriber<T>): unknown;
}

/** A running subscription or task. */
export interface Disposable {
  /** Cancels it. */
  dispose(): void;
  /** Whether it has been cancelled or has ended. */
  isDisposed(): boolean;
  /** Cancels it, at the end of a `using` block. */
  [Symbol.dispose](): void;
}

/** What operators accept as a `Mono`. A promise of nothing is an empty one. */
export type AnyMono<T> = SingleStream<T> | PromiseLike<T | null | undefined | void>;

/** What operators accept as a publisher. An AbortSignal emits its reason. */
export type AnyPublisher<T> =
  | Stream<T>
  | Publisher<T>
  | AnyMono<T>
  | AsyncIterable<T>
  | Generator<T>
  | ReadableStream<T>
  | (Observable<T> & { forEach(next: (value: T) => void): unknown })
  | AbortSignal;

/** The last argument of a function that starts async work, if that declares a parameter for it. */
export interface Abortable {
  /** It is aborted if the work is cancelled before it has ended. */
  readonly signal: AbortSignal;
}

/** An iterator over the elements of a stream. Its `return` cancels, also while a `next` is waiting. */
export interface AsyncElements<T> extends AsyncIterable<T> {
  next(): Promise<IteratorResult<T, undefined>>;
  return(): Promise<IteratorResult<T, undefined>>;
  [Symbol.asyncDispose](): Promise<void>;
}

/** RxJS's kind of subscriber, which has no say in the pace. */
export interface Observer<T> {
  next(value: T): void;
  error(error: unknown): void;
  complete(): void;
}

/** RxJS's kind of source. */
export interface Observable<T> {
  subscribe(observer: Observer<T>): { unsubscribe(): void };
}

type Listen = (event: string, listener: (value: unknown) => void) => unknown;

/** An EventEmitter or an EventTarget. */
export type EventSource = { on: Listen; off: Listen } | { addEventListener: Listen; removeEventListener: Listen };

/** What the callback of `handle` or `generate` answers through. It works only during that call. */
export interface SynchronousSink<T> {
  /** Emits a value. It may be called once for each element. */
  next(value: T): void;
  /** Completes the stream after the value, if there is one. */
  complete(): void;
  /** Fails the stream after the value, if there is one. */
  error(error: unknown): void;
}

/** What the producers of both kinds of `create` have. */
interface ProducerSink {
  /** Fails, after what has been emitted. */
  error(error: unknown): void;
  /** Has `action` called with what has been requested so far, and then with each further request. */
  onRequest(action: (count: number) => unknown): this;
  /** Has `action` called if the subscriber cancels, or has. */
  onCancel(action: () => unknown): this;
  /** Has `action` called once the stream is over, in whichever way. */
  onDispose(action: () => unknown): this;
}

/** What the producer of `Flux.create` emits through, then or later. */
export interface FluxSink<T> extends ProducerSink {
  /** Emits a value. After the end, it is dropped. */
  next(value: T): this;
  /** Completes, after what has been emitted. */
  complete(): void;
  /** Whether the subscriber has cancelled. */
  isCancelled(): boolean;
  /** How many more elements have been requested than emitted. */
  requestedFromDownstream(): number;
}

/** What the producer of `Mono.create` gives the outcome through, then or later. */
export interface MonoSink<T> extends ProducerSink {
  /** Emits the value and completes, unless there is an outcome already. A nullish value means empty. */
  success(value?: T | null): void;
}

/** An error class, or a predicate on errors. */
export type ErrorTest = (abstract new (...parameters: never[]) => Error) | ((error: unknown) => unknown);

/** Any class. */
export type Class = abstract new (...parameters: never[]) => unknown;

/** An instance of a class. `String`, `Number` and `Boolean` stand for their primitives. */
export type Instance<C> = C extends StringConstructor | NumberConstructor | BooleanConstructor
  ? ReturnType<C>
  : C extends abstract new (...parameters: never[]) => infer T
    ? T
    : never;
