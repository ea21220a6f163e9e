"""Reactive Streams with backpressure, in Project Reactor's vocabulary."""

import atexit
import os

from . import _native
from ._codes import SignalType
from ._operators import Flux, Mono
from ._protocols import Disposable, Publisher, Subscriber, Subscription, SynchronousSink
from ._retry import Retry, RetrySignal

__all__ = [
    "Disposable",
    "Flux",
    "Mono",
    "Publisher",
    "Retry",
    "RetrySignal",
    "SignalType",
    "Subscriber",
    "Subscription",
    "SynchronousSink",
]

atexit.register(_native.stop_threads)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_native.forget_threads)
