export { EmitResult, SignalType } from "./codes.js";
export { ConnectableFlux, Flux, Mono, ParallelFlux } from "./operators.js";
export type { ReactorPromise } from "./promise.js";
export { Reactor, type ReactorOptions } from "./reactor.js";
export { Retry, type RetrySignal } from "./retry.js";
export { type Scheduler, Schedulers } from "./schedulers.js";
export { type EmptySink, type ManySink, type OneSink, Processor, Sinks } from "./sinks.js";
export type { AnyPublisher } from "./stream.js";
export type { Disposable, ErrorTest, FluxSink, MonoSink, Publisher, Subscriber, Subscription, SynchronousSink } from "./types.js";
