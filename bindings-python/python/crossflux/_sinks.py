"""Streams that any thread emits into."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from . import _check as check
from . import _native
from ._codes import READER, SEND, EmitResult, HubKind
from ._operators import Flux, Mono
from ._stream import Plan

if TYPE_CHECKING:
    from datetime import timedelta

    from ._protocols import Subscription


def _reader(sink: _native.Sink) -> Plan:
    return (READER, None, -1, -1, sink.hub)


def _insist(result: EmitResult, cause: BaseException | None = None) -> None:
    if result is not EmitResult.OK:
        raise _native.Sink.refusal(result.value) from cause


class _Sink:
    __slots__ = ("__weakref__", "_sink")

    def __init__(self, kind: int, size: int = -1, ttl: int = -1) -> None:
        self._sink = _native.Sink(kind, size, ttl)

    def try_emit_error(self, error: BaseException) -> EmitResult:
        """Fails, after what has been emitted, and says whether the sink accepted that."""
        return self._sink.end(check.error("emit_error: error", error))

    def emit_error(self, error: BaseException) -> None:
        """Fails, after what has been emitted. It raises RuntimeError if the sink is over."""
        _insist(self.try_emit_error(error), error)

    def current_subscriber_count(self) -> int:
        """How many subscribers it has."""
        return self._sink.readers()


class ManySink[T](_Sink):
    """A sink of any number of elements. Emits from any thread are delivered one at a time."""

    __slots__ = {
        "emit_next": "Emits a value. It raises OverflowError if there is no room, and otherwise RuntimeError.",
        "try_emit_next": "Emits a value, and says whether the sink accepted it.",
    }

    def __init__(self, kind: int, size: int = -1, ttl: int = -1) -> None:
        super().__init__(kind, size, ttl)
        # A method in between would take as long as the emit does.
        self.emit_next: Callable[[T], None] = self._sink.emit_next
        self.try_emit_next: Callable[[T], EmitResult] = self._sink.try_emit_next

    def try_emit_complete(self) -> EmitResult:
        """Completes, after what has been emitted, and says whether the sink accepted that."""
        return self._sink.end(None)

    def emit_complete(self) -> None:
        """Completes, after what has been emitted. Nothing happens if the sink is over."""
        self._sink.end(None)

    def send(self, value: T) -> Mono[None]:
        """Emits `value` when it is subscribed to, once there is room, and then completes.

        Values that wait go in in order. It fails if the sink is over.
        """
        return Mono((SEND, None, -1, -1, self._sink.hub, lambda: self._sink.attempt(value)))

    def as_flux(self) -> Flux[T]:
        """The stream that it feeds."""
        return Flux(_reader(self._sink))


class EmptySink[T](_Sink):
    """A sink that only completes or fails. Every subscriber gets that, early or late."""

    __slots__ = ()

    def __init__(self) -> None:
        super().__init__(HubKind.ONE, 1)

    def try_emit_empty(self) -> EmitResult:
        """Completes, and says whether the sink accepted that."""
        return self._sink.end(None)

    def emit_empty(self) -> None:
        """Completes. Nothing happens if the sink is over."""
        self._sink.end(None)

    def as_mono(self) -> Mono[T]:
        """The stream that it feeds."""
        return Mono(_reader(self._sink))


class OneSink[T](EmptySink[T]):
    """A sink of one outcome, which every subscriber gets, early or late."""

    __slots__ = ()

    def try_emit_value(self, value: T | None) -> EmitResult:
        """Emits the value and completes, and says whether the sink accepted that. None means empty."""
        return self._sink.end(None) if value is None else self._sink.last(value)

    def emit_value(self, value: T | None) -> None:
        """Emits the value and completes. None means empty. It raises RuntimeError if the sink is over."""
        _insist(self.try_emit_value(value))


def _buffer(size: int | None) -> int:
    return -1 if size is None else check.size("on_backpressure_buffer: buffer_size", size)


class UnicastSpec:
    """Sinks for one subscriber."""

    def on_backpressure_buffer(self, buffer_size: int | None = None) -> ManySink[Any]:
        """Keeps up to `buffer_size` elements, or 1,048,576, until the subscriber has come and requested them."""
        return ManySink(HubKind.UNICAST, _buffer(buffer_size))

    def on_backpressure_error(self) -> ManySink[Any]:
        """Refuses an element for which there is no demand."""
        return ManySink(HubKind.UNICAST_DIRECT)


class MulticastSpec:
    """Sinks whose subscribers get what is emitted while they are subscribed."""

    def on_backpressure_buffer(self, buffer_size: int | None = None) -> ManySink[Any]:
        """Goes at the pace of the slowest subscriber, and keeps up to `buffer_size` elements.

        By default that is 256 while a subscriber has no demand, or there is none.
        """
        return ManySink(HubKind.MULTICAST, _buffer(buffer_size))

    def direct_all_or_nothing(self) -> ManySink[Any]:
        """Refuses an element unless every subscriber has demand."""
        return ManySink(HubKind.ALL_OR_NOTHING)

    def direct_best_effort(self) -> ManySink[Any]:
        """Skips the subscribers that have no demand, and refuses an element if that is all of them."""
        return ManySink(HubKind.BEST_EFFORT)


class ReplaySpec:
    """Sinks whose subscribers first get what was emitted before."""

    def all(self) -> ManySink[Any]:
        """Keeps every element."""
        return self.limit()

    def latest(self) -> ManySink[Any]:
        """Keeps the latest element."""
        return self.limit(1)

    def latest_or_default[T](self, value: T) -> ManySink[T]:
        """Keeps the latest element, which is `value` at first."""
        sink = self.latest()
        sink.emit_next(value)
        return sink

    def limit(self, history: int | None = None, ttl: float | timedelta | None = None) -> ManySink[Any]:
        """Keeps the latest `history` elements, each for `ttl`."""
        size = -1 if history is None else check.count("limit: history", history)
        return ManySink(HubKind.REPLAY_SINK, size, -1 if ttl is None else check.duration("limit: ttl", ttl))


class ManySpec:
    """Sinks of any number of elements."""

    def unicast(self) -> UnicastSpec:
        """For one subscriber."""
        return UnicastSpec()

    def multicast(self) -> MulticastSpec:
        """For any number of subscribers."""
        return MulticastSpec()

    def replay(self) -> ReplaySpec:
        """For any number of subscribers, with a history."""
        return ReplaySpec()


class Sinks:
    """Where to get a sink."""

    @staticmethod
    def many() -> ManySpec:
        """Sinks of any number of elements."""
        return ManySpec()

    @staticmethod
    def one() -> OneSink[Any]:
        """A sink of one outcome, which every subscriber gets, early or late."""
        return OneSink()

    @staticmethod
    def empty() -> EmptySink[Any]:
        """A sink that only completes or fails."""
        return EmptySink()


class Processor[T](Flux[T]):
    """Both a subscriber and a Flux: it passes one upstream on to any number of subscribers, at the pace of the slowest.

    It asks upstream for up to `buffer_size` elements ahead, also before it has a subscriber. It cancels
    upstream when the last one leaves.
    """

    __slots__ = ("_sink",)

    def __init__(self, buffer_size: int = 256) -> None:
        self._sink = _native.Sink(HubKind.PROCESSOR, check.size("Processor: buffer_size", buffer_size), -1)
        super().__init__(_reader(self._sink))

    def on_subscribe(self, subscription: Subscription) -> None:
        self._sink.feed_from(subscription)

    def on_next(self, value: T) -> None:
        self._sink.feed(value)

    def on_error(self, error: BaseException) -> None:
        self._sink.end(check.error("on_error: error", error))

    def on_complete(self) -> None:
        self._sink.end(None)

    def as_flux(self) -> Flux[T]:
        """The stream that it feeds."""
        return Flux(self._crossflux_plan)

    def dispose(self) -> None:
        """Cancels upstream, and fails the subscribers."""
        self._sink.disconnect()
