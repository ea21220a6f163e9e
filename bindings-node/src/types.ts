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

/** A running subscription. */
export interface Disposable {
  /** Cancels it. */
  dispose(): void;
  /** Whether it has been cancelled or has ended. */
  isDisposed(): boolean;
}

/** What the callback of `handle` answers through. It works only during that call. */
export interface SynchronousSink<T> {
  /** Emits a value. It may be called once for each element. */
  next(value: T): void;
  /** Completes the stream after the value, if there is one. */
  complete(): void;
  /** Fails the stream after the value, if there is one. */
  error(error: unknown): void;
}

/** An error class, or a predicate on errors. */
export type ErrorTest = (abstract new (...parameters: never[]) => Error) | ((error: unknown) => unknown);
