/** The options of feeds, and what they give. */

import type { Scheduler } from "../schedulers.js";

/** A place in a feed. */
export type Start = "earliest" | "latest" | number;

/** Credentials that are left out come from the environment. */
export interface NatsOptions {
  user?: string;
  password?: string;
  token?: string;
  /** A file with a user's JWT and seed. */
  credentials?: string | URL;
  /** A file with the seed of an NKey. */
  nkey?: string | URL;
  /** A PEM file of the authorities to trust, in place of the system's. It implies TLS. */
  ca?: string | URL;
  cert?: string | URL;
  key?: string | URL;
  /** How many servers keep a new feed. The default is 3 in a cluster, and otherwise 1. */
  replicas?: number;
  /** How long an operation is tried again while no server answers. The default is 30,000 ms. */
  timeout?: number;
}

export interface FeedOptions<T> extends NatsOptions {
  /** By default a feed that exists keeps its own, and a new one is `json`. */
  codec?: "json" | "text" | "bytes";
  /** Makes a value of the codec of each that is submitted. */
  encode?(value: T): unknown;
  /** Makes what subscribers get of each value of the codec. */
  decode?(value: unknown): T;
  /** Old values are trimmed to keep the feed under this size. In memory the default is 64 MiB. */
  maxBytes?: number;
  /** Values that are older than this many milliseconds are trimmed. */
  maxAge?: number;
}

export interface ReadFeedOptions {
  /** Where it begins, unless it resumes. The default is the earliest value for a name, and otherwise the latest. */
  start?: Start;
  /** What becomes of new values while the buffer is full: they wait, are dropped, or wait this many milliseconds. */
  policy?: "reliable" | "best_effort" | "bestEffort" | number;
  /** How many values may wait for the subscriber. The default is 256. */
  bufferSize?: number;
  /** Where callbacks run. */
  scheduler?: Scheduler;
}

export interface SubscribeOptions extends ReadFeedOptions {
  /** With a name it resumes where it left off. */
  name?: string;
  /** Without it, an error is an uncaught exception. */
  onError?: (error: unknown) => void;
  onComplete?: () => void;
}

/** A value of a named subscription, which comes again after a restart unless it has been acknowledged. */
export interface Message<T> {
  readonly offset: number;
  readonly value: T;
  /** Says that it has been dealt with. The cursor moves over it once those before it have been too. */
  ack(): void;
}

export interface SubscriptionInfo {
  name: string | null;
  policy: string;
  bufferSize: number;
  /** The offset at which it would resume. */
  cursor: number;
  lag: number;
  dropped: number;
  online: boolean;
}

export interface FeedInfo {
  name: string;
  codec: string;
  /** The offset of the oldest value that is kept. */
  first: number;
  /** The offset that the next value will have. */
  next: number;
  bytes: number;
  state: "open" | "completed" | "failed";
  error: string | null;
  subscriptions: SubscriptionInfo[];
}
