export { SignalType } from "./codes.js";
export { Flux, Mono } from "./operators.js";
export { Retry, type RetrySignal } from "./retry.js";
export type { AnyPublisher } from "./stream.js";
export type { Disposable, ErrorTest, Publisher, Subscriber, Subscription, SynchronousSink } from "./types.js";
