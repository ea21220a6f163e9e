"""Graphs of named streams, and the statistics of graphs, streams and schedulers."""

from ._graph import Graph
from ._metrics import Metrics
from ._types import EdgeStats, GraphStats, NodeStats, SchedulerStats, Snapshot, StreamStats

__all__ = ["EdgeStats", "Graph", "GraphStats", "Metrics", "NodeStats", "SchedulerStats", "Snapshot", "StreamStats"]
