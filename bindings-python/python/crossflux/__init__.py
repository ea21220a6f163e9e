"""Reactive Streams with backpressure, in Project Reactor's vocabulary."""

import atexit
import os

from . import _native
from ._codes import EmitResult, SignalType
from ._operators import ConnectableFlux, Flux, Mono, ParallelFlux
from ._promise import Promise
from ._protocols import Disposable, FluxSink, MonoSink, Publisher, Subscriber, Subscription, SynchronousSink
from ._reactor import Reactor
from ._retry import Retry, RetrySignal
from ._schedulers import Scheduler, Schedulers
from ._sinks import EmptySink, ManySink, OneSink, Processor, Sinks

__all__ = [
    "ConnectableFlux",
    "Disposable",
    "EmitResult",
    "EmptySink",
    "Flux",
    "FluxSink",
    "ManySink",
    "Mono",
    "MonoSink",
    "OneSink",
    "ParallelFlux",
    "Processor",
    "Promise",
    "Publisher",
    "Reactor",
    "Retry",
    "RetrySignal",
    "Scheduler",
    "Schedulers",
    "SignalType",
    "Sinks",
    "Subscriber",
    "Subscription",
    "SynchronousSink",
]

atexit.register(_native.stop_threads)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_native.forget_threads)
