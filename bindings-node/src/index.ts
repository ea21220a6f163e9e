export { EmitResult, SignalType } from "./codes.js";
export { Context, type Entries } from "./context.js";
export { Hooks } from "./debug.js";
export { ConnectableFlux, Flux, GroupedFlux, Mono, ParallelFlux } from "./operators.js";
export type { ReadOptions } from "./many-stream.js";
export type { ReactorPromise } from "./promise.js";
export { Reactor, type ReactorOptions } from "./reactor.js";
export { CircuitBreaker, Retry, type RetrySignal, type RetrySpec } from "./retry.js";
export { type Scheduler, Schedulers } from "./schedulers.js";
export { Signal, type Timed } from "./signal.js";
export { type EmptySink, type ManySink, type OneSink, Processor, Sinks } from "./sinks.js";
export type { Abortable, AnyMono, AnyPublisher, AsyncElements, Disposable, ErrorTest, FluxSink, MonoSink, Publisher, Subscriber, Subscription, SynchronousSink } from "./types.js";
// These come last, since they need the rest.
export { FeedError } from "./errors.js";
export { Feed } from "./feed/feed.js";
export type { FeedInfo, FeedOptions, Message, NatsOptions, ReadFeedOptions, Start, SubscribeOptions, SubscriptionInfo } from "./feed/types.js";
export { Graph } from "./graph/graph.js";
export { Metrics } from "./graph/metrics.js";
export type { EdgeStats, GraphStats, NodeOptions, NodeStats, SchedulerStats, Snapshot, StreamStats } from "./graph/types.js";
