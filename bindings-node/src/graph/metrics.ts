/** The statistics of the whole process. */

import { type ListenOptions, Server } from "../io/listener.js";
import * as port from "../io/port.js";
import type { Snapshot } from "./types.js";

/** Reads the counters of every graph, every stream under `metrics()`, and every loop and pool. */
export const Metrics = Object.freeze({
  /** The counters as they are now. */
  snapshot: (): Snapshot =>
    JSON.parse(port.call("graph_snapshot", 1000), (key, value: unknown) => (key === "demand" && Number(value) > Number.MAX_SAFE_INTEGER ? Infinity : value)) as Snapshot,
  /** The same, in Prometheus's text format. */
  prometheus: (): string => port.call("graph_prometheus"),
  /** Serves a live page at `/`, and Prometheus's text at `/metrics`. By default it listens on 127.0.0.1. */
  serve: (options?: number | ListenOptions): Server => new Server(null, "metrics", options),
});
