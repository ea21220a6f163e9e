"""The options of a graph's nodes, and statistics. Times are in seconds."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, TypedDict

from .._operators import Flux
from .._retry import Retry
from .._schedulers import Scheduler

type State = Literal["waiting", "running", "completed", "failed", "cancelled"]


class NodeOptions(TypedDict, total=False):
    buffer: int | None
    """How many elements each edge into the node holds. The default is 256."""
    drop: bool | Iterable[str]
    """Whether the edges into it, or those from these inputs, drop what comes while they are full."""
    restart: Retry | Callable[[Flux[BaseException]], Any] | None
    """Takes its failures, as `retry_when` would. A source is subscribed to again, a stage goes on with its next element,
    and a sink or a stage with workers tries the same element again."""
    workers: int | None
    """Applies the function to each element by itself, on up to this many threads at a time."""
    ordered: bool
    """Whether the workers' results keep the order of the input, which by default they do."""
    scheduler: Scheduler | None
    """Where its callbacks run. By default they stay on the current loop, or else get a worker of their own."""


class Flow(TypedDict):
    elements: int
    """How many have gone on."""
    demand: int
    """How many more have been asked for. It is 2**63 - 1 if there is no limit."""
    buffered: int
    dropped: int
    backpressured: float
    """For how long there has been no demand, in all."""


class NodeStats(TypedDict):
    name: str
    kind: Literal["source", "stage", "merge", "route", "sink"]
    state: State
    restarts: int


_Ends = TypedDict("_Ends", {"from": str, "to": str})


class EdgeStats(_Ends, Flow):
    branch: str | None
    buffer: int
    drops: bool
    pressure: float
    """For which share of the last seconds it has been full."""


class GraphStats(TypedDict):
    name: str
    state: State
    bottleneck: str | None
    """The node that has held the others up in the last seconds. There is none while the sources set the pace."""
    nodes: list[NodeStats]
    edges: list[EdgeStats]


class StreamStats(Flow):
    name: str
    subscriptions: int


class SchedulerStats(TypedDict):
    name: str
    threads: int
    queued: int
    lag: float
    """For how long the oldest task has waited, or a timer has been overdue."""


class Snapshot(TypedDict):
    graphs: list[GraphStats]
    streams: list[StreamStats]
    schedulers: list[SchedulerStats]
