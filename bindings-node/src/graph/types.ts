/** The options of a graph's nodes, and statistics. Times are in milliseconds. */

import type { Flux } from "../operators.js";
import type { Retry } from "../retry.js";
import type { Scheduler } from "../schedulers.js";
import type { AnyPublisher } from "../types.js";

export interface NodeOptions {
  /** How many elements each edge into the node holds. The default is 256. */
  buffer?: number;
  /** Whether the edges into it, or those from these inputs, drop what comes while they are full. */
  drop?: boolean | readonly string[];
  /**
   * Takes its failures, as `retryWhen` would. A source is subscribed to again, a stage goes on with its next element, and
   * a sink or a stage with workers tries the same element again.
   */
  restart?: Retry | ((errors: Flux<unknown>) => AnyPublisher<unknown>);
  /** Applies the function to each element by itself, up to this many at a time. They share the one thread. */
  workers?: number;
  /** Whether the workers' results keep the order of the input, which by default they do. */
  ordered?: boolean;
  /** Where its callbacks run. */
  scheduler?: Scheduler;
}

export type NodeState = "waiting" | "running" | "completed" | "failed" | "cancelled";

/** What has passed one place, and what waits there. */
export interface Flow {
  /** How many have gone on. */
  elements: number;
  /** How many more have been asked for, which may be `Infinity`. */
  demand: number;
  buffered: number;
  dropped: number;
  /** For how long there has been no demand, in all. */
  backpressured: number;
}

export interface NodeStats {
  name: string;
  kind: "source" | "stage" | "merge" | "route" | "sink";
  state: NodeState;
  restarts: number;
}

export interface EdgeStats extends Flow {
  from: string;
  branch: string | null;
  to: string;
  buffer: number;
  drops: boolean;
  /** For which share of the last seconds it has been full. */
  pressure: number;
}

export interface GraphStats {
  name: string;
  state: NodeState;
  /** The node that has held the others up in the last seconds. There is none while the sources set the pace. */
  bottleneck: string | null;
  nodes: NodeStats[];
  edges: EdgeStats[];
}

export interface StreamStats extends Flow {
  name: string;
  subscriptions: number;
}

export interface SchedulerStats {
  name: string;
  threads: number;
  queued: number;
  /** For how long the oldest task has waited, or a timer has been overdue. */
  lag: number;
}

export interface Snapshot {
  graphs: GraphStats[];
  streams: StreamStats[];
  schedulers: SchedulerStats[];
}
