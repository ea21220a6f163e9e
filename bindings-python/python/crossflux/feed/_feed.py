"""The class of feeds."""

from __future__ import annotations

import functools
import json
import os
from collections.abc import Callable
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Self, Unpack

from .. import _check as check
from .. import _port
from .._operators import Flux, Mono
from .._port_streams import Outlet, source, written
from .._stream import callbacks_of
from ._process import is_on_asyncio, report, workers
from ._reading import MANUAL, ON_DONE, ON_TAKE, Reading, Running, terms

if TYPE_CHECKING:
    from .._protocols import AnyPublisher, Disposable, Subscriber
    from ._types import FeedInfo, FeedOptions, Message, NatsOptions, ReadOptions, Start


def _as_it_is(value: object) -> object:
    return bytes(value) if isinstance(value, bytearray | memoryview) else value


class Feed[T]:
    """A named stream with any number of publishers and subscribers, in any process and any language.

    It can be pickled, without its credentials, and goes on working in the child of a fork. Opening, subscribing and the
    calls that return no Mono wait for the store.
    """

    def __init__(self, how: str, name: str, store: _port.Path | None, options: FeedOptions) -> None:
        rest: dict[str, Any] = dict(options)
        self._pair = {
            key: check.callback(key, one) for key in ("encode", "decode") if (one := rest.pop(key, None))
        }
        self._options, self._is_closed = _port.options(rest), False
        self._encode = self._pair.get("encode")
        place = None if how == "from_handle" else os.fsencode(store)  # type: ignore[arg-type]
        self._open(how, name, place)
        # The handle has none of the credentials in a URL.
        is_url = place is not None and place.startswith((b"nats://", b"tls://"))
        self._again = ("open", name, place) if is_url else ("from_handle", self._handle, None)

    def _open(self, how: str, name: str, store: bytes | None) -> None:
        key, *facts = _port.port.call("feed_open", how, name, store, self._options, False, True)
        self._name, self._handle, self._codec = facts
        self._opened, self._receipt = _port.Handle(key), _port.Handle(0)

    def _own(self) -> _port.Handle:
        if not self._opened.id:
            if self._is_closed:
                raise RuntimeError("the feed has been closed")
            self._open(*self._again)
        return self._opened

    @classmethod
    def open(cls, name: str, store: _port.Path, **options: Unpack[FeedOptions]) -> Feed[Any]:
        """Opens a feed, and makes it if need be. `store` is a path, `:memory:`, or a `nats://` or `tls://` URL."""
        return cls("open", name, store, options)

    @classmethod
    def create(cls, name: str, store: _port.Path, **options: Unpack[FeedOptions]) -> Feed[Any]:
        """Like `open`, and fails if the name is taken."""
        return cls("create", name, store, options)

    @classmethod
    def from_handle(cls, handle: str, **options: Unpack[FeedOptions]) -> Feed[Any]:
        """Opens the feed that has this `handle`."""
        return cls("from_handle", check.text("from_handle: handle", handle), None, options)

    @staticmethod
    def names(store: _port.Path, **options: Unpack[NatsOptions]) -> list[str]:
        """The names of the feeds in a store, in order."""
        return list(_port.port.call("feed_list", os.fsencode(store), _port.options(options)))

    @staticmethod
    def delete(name: str, store: _port.Path, **options: Unpack[NatsOptions]) -> None:
        """Deletes a feed, with its values and its subscriptions. Those who have it open get errors."""
        _port.port.call("feed_delete", name, os.fsencode(store), _port.options(options))

    @property
    def name(self) -> str:
        return str(self._name)

    @property
    def handle(self) -> str:
        """A URL with which any process that can reach the store opens this feed. It has no credentials in it."""
        return str(self._handle)

    @property
    def codec(self) -> str:
        return str(self._codec)

    def _submit(self, value: object, is_paced: bool) -> Mono[int]:
        feed, receipt = self._own(), self._receipt
        plain = _as_it_is(value if self._encode is None else self._encode(value))
        index = _port.port.call("submit", feed.id, plain, is_paced, receipt.id)
        if type(index) is tuple:
            receipt = self._receipt = _port.Handle(index[0])
            index = index[1]
        return Mono(source("feed_outcome", lambda: (receipt, index, is_paced)))

    def submit(self, value: T) -> Mono[int]:
        """Starts to store a value, whatever the subscribers do. The result gives its offset once it is stored.

        A value that the feed cannot take raises at once. A failure that nobody watches is reported as uncaught.
        """
        return self._submit(value, False)

    def backpressurable_submit(self, value: T) -> Mono[int]:
        """Like `submit`, and the result waits until every subscription has buffered or dropped the value."""
        return self._submit(value, True)

    def publish(self, values: AnyPublisher[T]) -> Mono[int]:
        """Stores the values of a publisher, no faster than the slowest reliable subscription takes them.

        It gives their number once every subscription has buffered or dropped the last. The feed stays open.
        """
        return self._publish(values)

    def _publish(self, values: object, *sink: int) -> Mono[int]:
        """The values may be those of a run of a graph and its sink."""
        given = Flux[Any](written("publish: values", values))
        encoded = given if self._encode is None else given.map(self._encode).on_error_stop()
        plan, convert = encoded._crossflux_plan, _as_it_is if self._codec == "bytes" else None
        return Mono(
            source("feed_publish", lambda: (Outlet(plan, self._own().id, convert, workers=workers()), *sink))
        )

    def _conclude(self, message: str | None) -> Mono[None]:
        receipt = _port.Handle(_port.port.call("conclude", self._own().id, message)[0])
        return Mono[int](source("feed_outcome", lambda: (receipt, 0, False))).then()

    def complete(self) -> Mono[None]:
        """Starts to end the feed, after what has been submitted. The result completes once that is stored."""
        return self._conclude(None)

    def error(self, error: BaseException | str) -> Mono[None]:
        """Like `complete`, and subscribers fail with a `FeedError` that has the message of this."""
        message = (
            error if isinstance(error, str) else str(check.error("error: error", error)) or type(error).__name__
        )
        return self._conclude(message.encode(errors="replace").decode())

    def _values(self, reading: Reading, has_loop: bool | None = None) -> Flux[Any]:
        return reading.values(self._codec, self._pair.get("decode"), workers(has_loop))

    def _stream(self, options: dict[str, Any], acks: int, body: Callable[[Reading], Flux[Any]]) -> Flux[Any]:
        checked = terms(options)
        return Flux.using(lambda: Reading(self._own(), checked, acks), body, Reading.release)

    def _source(self, name: str, run: int, node: int) -> Flux[Any]:
        """The values of a named subscription, for a run of a graph and its source."""

        def values(reading: Reading) -> Flux[Any]:
            reading.feed_graph(run, node)
            return reading.values(self._codec, self._pair.get("decode"), None)

        return self._stream({"name": name}, MANUAL, values)

    def flux(self, start: Start = "latest", **options: Unpack[ReadOptions]) -> Flux[T]:
        """The values from `start` on, for each subscriber anew."""
        return self._stream({"start": start, **options}, ON_TAKE, self._values)

    def messages(
        self, name: str | None = None, *, start: Start | None = None, **options: Unpack[ReadOptions]
    ) -> Flux[Message[T]]:
        """The values of a named subscription, each of which has to be acknowledged. A new name begins at `start`."""
        acks = ON_TAKE if name is None else MANUAL
        return self._stream(
            {"name": name, "start": start, **options}, acks, lambda it: self._values(it).map(it.message)
        )

    def subscribe(
        self,
        on_next: Callable[[T], object] | Subscriber[T],
        on_error: Callable[[BaseException], object] | None = None,
        on_complete: Callable[[], object] | None = None,
        *,
        name: str | None = None,
        start: Start | None = None,
        **options: Unpack[ReadOptions],
    ) -> Disposable:
        """Calls a function or a subscriber. A value is acknowledged when the call, and what it returned, has ended.

        With a name it resumes where it left off, and a new name begins at the earliest value. Without one it gets the
        values from now on. If it cannot start, a subscriber gets the error, and for a function that is raised.
        """
        greet, call, fail, finish = callbacks_of(on_next, on_error, on_complete)
        checked, call = (
            terms({"name": name, "start": start, **options}),
            check.any_function("subscribe: on_next", call),
        )
        try:
            reading = Reading(self._own(), checked, ON_DONE)
        except Exception as error:
            if greet is None:
                raise
            return Flux.error(error).subscribe(on_next)
        is_paced = greet is not None
        calls = reading.calling(self._values(reading, is_on_asyncio()), call, is_paced)
        calls = calls.do_on_terminate(reading.release).do_finally(lambda _: reading.release())
        if not is_paced:
            return Running(calls.subscribe(None, fail, finish), reading)
        rest: Any = SimpleNamespace(on_subscribe=greet, on_next=id, on_error=fail, on_complete=finish)
        return Running(calls.subscribe(rest), reading)

    def seek(self, name: str, offset: Start) -> None:
        """Sets where a name resumes, which must have no consumer. It makes the subscription if need be."""
        _port.port.call("feed_seek", self._own().id, name, offset)

    def delete_subscription(self, name: str) -> None:
        """Forgets a name, which must have no consumer."""
        _port.port.call("feed_forget", self._own().id, name)

    def info(self) -> FeedInfo:
        """Its extent, and each subscription's lag and drops."""
        info: FeedInfo = json.loads(_port.port.call("feed_info", self._own().id))
        return info

    def close(self) -> None:
        """Stores what has been submitted and acknowledged, completes its own subscribers, and frees their names.

        The feed itself goes on.
        """
        self._is_closed = True
        if self._opened.id:
            report(_port.port.call("feed_close", self._opened.id))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Callable[[str], object], tuple[str]]:
        pair: Any = self._pair
        return functools.partial(type(self).from_handle, **pair), (self.handle,)

    def __repr__(self) -> str:
        return f"Feed({self._handle!r})"
