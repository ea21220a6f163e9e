"""A subscription to a feed, as a stream and as callbacks."""

import json
from collections.abc import Awaitable, Callable, Mapping
from operator import itemgetter
from types import CoroutineType
from typing import Any, Self

from .. import _check as check
from .. import _port
from .._codes import CONCAT_ON_DEMAND
from .._operators import Flux, Mono
from .._port_streams import source
from .._protocols import Disposable
from .._schedulers import Scheduler
from ._types import Message

ON_TAKE, ON_DONE, MANUAL = range(3)
_DONE = Mono.just(True)


def terms(given: Mapping[str, Any]) -> dict[str, Any]:
    """A subscription's options, checked as far as the core does not."""
    checked = {"scheduler": None, **given}
    if checked["scheduler"] is not None:
        check.scheduler("scheduler", checked["scheduler"])
    if not isinstance(checked.get("policy"), str | None):
        checked["policy"] = check.duration("policy", checked["policy"])
    return checked


class Reading:
    """It counts from when it is made."""

    __slots__ = ("_handle", "_scheduler", "tap")

    def __init__(self, feed: _port.Handle, options: Mapping[str, Any], acks: int) -> None:
        rest = dict(options)
        self._scheduler = rest.pop("scheduler")
        self._handle = _port.Handle(_port.port.call("feed_claim", feed.id, rest, acks))
        self.tap = _port.port.tap(self._handle.id)

    def release(self) -> None:
        self.tap.release()
        _port.port.call("free", self._handle.id)

    def feed_graph(self, run: int, node: int) -> None:
        _port.port.call("graph_tap", self._handle.id, run, node)

    def values(self, codec: str, decode: Callable[[Any], object] | None, workers: Scheduler | None) -> Flux[Any]:
        handle, tap, scheduler = self._handle, self.tap, self._scheduler or workers
        batches = Flux[Any](source("feed_values", lambda: (handle,)))
        moved = batches if scheduler is None else batches.publish_on(scheduler)
        values = moved.concat_map_iterable(json.loads if codec == "json" else itemgetter(0)).take_while(tap.take)
        if decode is None:
            return values

        def decoded(value: object) -> object:
            try:
                return decode(value)
            except Exception as error:
                raise ValueError(tap.undecodable(ascii(error))) from error

        return values.map(decoded).on_error_stop()

    def message(self, value: object) -> Message[Any]:
        return Message(self.tap.offset(), value, self.tap.ack)

    def calling(self, values: Flux[Any], on_next: Callable[[Any], object], is_paced: bool) -> Flux[Any]:
        """Calls `on_next` for each value, and waits for what that returns. If it `is_paced`, each call is an element."""
        done = self.tap.done

        async def finish(result: Awaitable[object]) -> bool:
            """No cancel comes between the end of a coroutine and its acknowledgement."""
            await result
            done()
            return True

        def call(value: object) -> Mono[Any] | None:
            result = on_next(value)
            if result is None or not check.is_publisher(result):
                done()
                return None
            if type(result) is CoroutineType:
                return Mono.from_future(finish(result))
            awaited = Flux[Any](check.publisher("on_next: the result", result))
            return awaited.then(_DONE).do_on_next(lambda _: done())

        if is_paced:
            return Flux((CONCAT_ON_DEMAND, values._crossflux_plan, -1, -1, lambda value: call(value) or _DONE))
        return values.map_not_null(call).concat_map(_itself)


def _itself(result: Mono[Any]) -> Mono[Any]:
    return result


class Running:
    """Disposing of it takes the subscription offline at once, even if a callback is still running."""

    __slots__ = ("_reading", "_subscription")

    def __init__(self, subscription: Disposable, reading: Reading) -> None:
        self._subscription, self._reading = subscription, reading

    def dispose(self) -> None:
        self._subscription.dispose()
        self._reading.tap.stop()

    def is_disposed(self) -> bool:
        return self._subscription.is_disposed()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.dispose()
