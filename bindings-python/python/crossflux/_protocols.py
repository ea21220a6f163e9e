"""The interfaces that users implement or are handed."""

from __future__ import annotations

from collections.abc import AsyncIterable, Awaitable, Callable, Generator
from typing import TYPE_CHECKING, Protocol, Self


class Subscription(Protocol):
    """The link between a subscriber and its publisher. Any thread may use it."""

    def request(self, count: int, /) -> None:
        """Asks for `count` more elements. Less than 1 fails the stream."""

    def cancel(self) -> None:
        """Stops the stream. An element that is already on its way may still arrive."""


class Subscriber[T](Protocol):
    """Receives a stream at its own pace. Its methods are called one at a time, and may be `async def`."""

    def on_subscribe(self, subscription: Subscription, /) -> object:
        """Comes first. No element comes until some have been requested."""

    def on_next(self, value: T, /) -> object:
        """Takes a requested element."""

    def on_error(self, error: BaseException, /) -> object:
        """The stream failed."""

    def on_complete(self) -> object:
        """The stream completed."""


class Publisher[T](Protocol):
    """A source of elements that heeds its subscriber's demand."""

    def subscribe(self, subscriber: Subscriber[T], /) -> object:
        """Starts a stream for `subscriber`."""


class Disposable(Protocol):
    """A running subscription or task."""

    def dispose(self) -> None:
        """Cancels it."""

    def is_disposed(self) -> bool:
        """Whether it has been cancelled or has ended."""

    def __enter__(self) -> Self: ...

    def __exit__(self, *error: object) -> None:
        """Cancels it."""


class Elements[T](Protocol):
    """An iterator over the elements of a stream."""

    def __iter__(self) -> Self: ...

    def __next__(self) -> T: ...

    def close(self) -> None:
        """Cancels the stream."""

    def __enter__(self) -> Self: ...

    def __exit__(self, *error: object) -> None:
        """Cancels the stream."""


class SynchronousSink[T](Protocol):
    """What the callback of `handle` or `generate` answers through. It works only during that call."""

    def next(self, value: T, /) -> None:
        """Emits a value. It may be called once for each element."""

    def complete(self) -> None:
        """Completes the stream after the value, if there is one."""

    def error(self, error: BaseException, /) -> None:
        """Fails the stream after the value, if there is one."""


class _ProducerSink(Protocol):
    def error(self, error: BaseException, /) -> None:
        """Fails, after what has been emitted."""

    def on_request(self, action: Callable[[int], object], /) -> Self:
        """Has `action` called with what has been requested so far, and then with each further request."""

    def on_cancel(self, action: Callable[[], object], /) -> Self:
        """Has `action` called if the subscriber cancels, or has."""

    def on_dispose(self, action: Callable[[], object], /) -> Self:
        """Has `action` called once the stream is over, in whichever way."""


class FluxSink[T](_ProducerSink, Protocol):
    """What the producer of `Flux.create` emits through, from any thread."""

    def next(self, value: T, /) -> Self:
        """Emits a value. After the end, it is dropped."""

    def complete(self) -> None:
        """Completes, after what has been emitted."""

    def is_cancelled(self) -> bool:
        """Whether the subscriber has cancelled."""

    def requested_from_downstream(self) -> int:
        """How many more elements have been requested than emitted."""


class MonoSink[T](_ProducerSink, Protocol):
    """What the producer of `Mono.create` gives the outcome through, from any thread."""

    def success(self, value: T | None = None, /) -> None:
        """Emits the value and completes, unless there is an outcome already. None means empty."""


if TYPE_CHECKING:
    from concurrent.futures import Future

    from ._stream import SingleStream, Stream

    type AnyAwaitable[T] = Awaitable[T | None] | Future[T]
    type AnyMono[T] = SingleStream[T] | AnyAwaitable[T]
    type AnyPublisher[T] = (
        Stream[T] | Publisher[T] | AnyAwaitable[T] | AsyncIterable[T] | Generator[T, None, object]
    )
    type ErrorTest = type[BaseException] | tuple[type[BaseException], ...] | Callable[[BaseException], object]
