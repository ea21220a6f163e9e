"""Reactive Streams with backpressure, in Project Reactor's vocabulary."""

import atexit
import os

from . import _native
from ._codes import EmitResult, SignalType
from ._context import Context
from ._debug import Hooks
from ._errors import FeedError, RejectedError, RetryExhaustedError
from ._operators import ConnectableFlux, Flux, GroupedFlux, Mono, ParallelFlux
from ._promise import Promise
from ._protocols import Disposable, FluxSink, MonoSink, Publisher, Subscriber, Subscription, SynchronousSink
from ._reactor import Reactor
from ._retry import CircuitBreaker, Retry, RetrySignal, RetrySpec
from ._schedulers import Scheduler, Schedulers
from ._signals import Signal, Timed
from ._sinks import EmptySink, ManySink, OneSink, Processor, Sinks

# These take as long to import as all the rest.
lazy from .feed import Feed
lazy from .graph import Graph, Metrics

__all__ = [
    "CircuitBreaker",
    "ConnectableFlux",
    "Context",
    "Disposable",
    "EmitResult",
    "EmptySink",
    "Feed",
    "FeedError",
    "Flux",
    "FluxSink",
    "Graph",
    "GroupedFlux",
    "Hooks",
    "ManySink",
    "Metrics",
    "Mono",
    "MonoSink",
    "OneSink",
    "ParallelFlux",
    "Processor",
    "Promise",
    "Publisher",
    "Reactor",
    "RejectedError",
    "Retry",
    "RetryExhaustedError",
    "RetrySignal",
    "RetrySpec",
    "Scheduler",
    "Schedulers",
    "Signal",
    "SignalType",
    "Sinks",
    "Subscriber",
    "Subscription",
    "SynchronousSink",
    "Timed",
]

atexit.register(_native.stop_threads)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_native.forget_threads)
if os.environ.get("CROSSFLUX_DEBUG") == "1":
    Hooks.on_operator_debug()
