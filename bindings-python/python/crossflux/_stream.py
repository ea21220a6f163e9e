"""What Flux and Mono have besides their operators."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, overload

from . import _native
from ._awaitables import is_async
from ._codes import TAKE, TAKE_LAST, TIMEOUT

if TYPE_CHECKING:
    from concurrent.futures import Future
    from datetime import timedelta

    from ._protocols import Disposable, Elements, Subscriber
    from ._reading import AsyncElements


type Plan = tuple[Any, ...]
"""A step's number, the plan upstream of it, two numbers, and its objects."""

_SUBSCRIBER_METHODS = ("on_subscribe", "on_next", "on_error", "on_complete")


def shown_as[F: Callable[..., Any]](signature: str) -> Callable[[F], F]:
    """Tells `inspect.signature` and `help` the parameters of a method that takes its arguments apart itself."""

    def show(method: F) -> F:
        method.__dict__["__text_signature__"] = signature
        return method

    return show


class Stream[T]:
    __slots__ = ("__weakref__", "_crossflux_plan")

    def __init__(self, plan: Plan) -> None:
        self._crossflux_plan = plan

    @overload
    def subscribe(self, subscriber: Subscriber[T], /) -> Disposable: ...
    @overload
    def subscribe(
        self,
        on_next: Callable[[T], object] | None = None,
        on_error: Callable[[BaseException], object] | None = None,
        on_complete: Callable[[], object] | None = None,
    ) -> Disposable: ...
    def subscribe(self, on_next: Any = None, on_error: Any = None, on_complete: Any = None) -> Disposable:
        """Starts the stream, and runs it as far as it goes without waiting.

        Callbacks request everything; with no `on_error`, an error is reported as uncaught. A subscriber,
        which has `on_subscribe`, `on_next`, `on_error` and `on_complete`, requests at its own pace.
        Any of them may be `async def`: each call is then awaited before the next signal comes.
        """
        return _subscribe(self._crossflux_plan, *callbacks_of(on_next, on_error, on_complete))

    def describe(self) -> str:
        """The plan as text, with a line for each operator. Nothing is subscribed to."""
        from ._outline import describe  # That module imports this one.

        return describe(self._crossflux_plan)


def callbacks_of(on_next: Any, on_error: Any, on_complete: Any) -> Sequence[Any]:
    """The four methods of a subscriber, or else None and the three callbacks."""
    if hasattr(on_next, "on_next") and (hasattr(on_next, "on_subscribe") or not callable(on_next)):
        if on_error is not None or on_complete is not None:
            raise TypeError("subscribe: give either a subscriber or callbacks")
        methods = [getattr(on_next, name, None) for name in _SUBSCRIBER_METHODS]
        for name, method in zip(_SUBSCRIBER_METHODS, methods, strict=True):
            if not callable(method):
                raise TypeError(f"subscribe: the subscriber has no {name} method")
        return methods
    for name, callback in (("on_next", on_next), ("on_error", on_error), ("on_complete", on_complete)):
        if callback is not None and not callable(callback):
            raise TypeError(f"subscribe: {name} must be callable, but got {type(callback).__name__}")
    return None, on_next, on_error, on_complete


def _subscribe(plan: Plan, *callbacks: Any) -> Disposable:
    for callback in callbacks:
        if callback is not None and is_async(callback):
            from ._async_subscribers import subscribe  # That module imports this one.

            return subscribe(plan, *callbacks)
    return _native.subscribe(plan, *callbacks)


def _size(label: str, value: object) -> int:
    from ._check import size  # That module imports this one.

    return size(label, value)


def _block(plan: Plan, timeout: object) -> Any:
    if timeout is None:
        return _native.block(plan)
    from ._check import duration  # That module imports this one.

    return _native.block((TIMEOUT, plan, duration("block: timeout", timeout), -1, _native.ABSENT))


# Its `Future` would have it inferred as invariant.
T_co = TypeVar("T_co", covariant=True)


class SingleStream(Stream[T_co]):
    __slots__ = ()

    def block(self, timeout: float | timedelta | None = None) -> T_co | None:
        """Subscribes and waits for the value, which is None if the Mono is empty. An error is raised.

        Ctrl-C cancels the subscription, and so does `timeout`, with a TimeoutError. Having to wait on one of the
        library's loop threads, or for a future of the asyncio loop that this holds up, is a RuntimeError.
        """
        value: T_co | None = _block(self._crossflux_plan, timeout)
        return value

    def __await__(self) -> Generator[Any, None, T_co | None]:
        """Subscribes anew on the running asyncio loop. A cancel of the task cancels the subscription."""
        from ._reading import outcome  # That module imports asyncio.

        return outcome(self._crossflux_plan).__await__()

    def to_future(self) -> Future[T_co | None]:
        """Subscribes, and returns a future of `concurrent.futures`. Cancelling that cancels the subscription."""
        from ._futures import to_future  # That module imports concurrent.futures.

        return to_future(self._crossflux_plan)


class ManyStream[T](Stream[T]):
    __slots__ = ()

    def __aiter__(self) -> AsyncElements[T]:
        return self.to_async_iterable()

    def to_async_iterable(self, prefetch: int = 32) -> AsyncElements[T]:
        """Subscribes on the running asyncio loop, as `async for` does. The stream may run `prefetch` elements ahead.

        Closing the iterator, leaving `async with` on it or letting go of it cancels.
        """
        from ._reading import AsyncElements  # That module imports asyncio.

        return AsyncElements(self._crossflux_plan, _size("to_async_iterable: prefetch", prefetch))

    def to_iterable(self, prefetch: int = 256) -> Elements[T]:
        """Subscribes, and returns an iterator that waits as `Mono.block` does. The stream may run `prefetch` ahead.

        Closing the iterator, leaving `with` on it or letting go of it cancels.
        """
        return _native.Outflow(self._crossflux_plan, _size("to_iterable: prefetch", prefetch), True)

    def block_first(self, timeout: float | timedelta | None = None) -> T | None:
        """Like `Mono.block`, for the first element. The rest is cancelled."""
        value: T | None = _block((TAKE, self._crossflux_plan, 1, 1), timeout)
        return value

    def block_last(self, timeout: float | timedelta | None = None) -> T | None:
        """Like `Mono.block`, for the last element."""
        value: T | None = _block((TAKE_LAST, self._crossflux_plan, 1, 1), timeout)
        return value


class ParallelStream[T]:
    __slots__ = ("__weakref__", "_rails")

    def __init__(self, rails: Any) -> None:
        self._rails = rails

    def _merged(self: Any) -> Stream[T]:
        merged: Stream[T] = self.sequential()
        return merged

    def parallelism(self) -> int:
        """How many rails it has."""
        width: int = self._rails[0]
        return width

    def subscribe(
        self: Any,
        on_next: Callable[[T], object] | None = None,
        on_error: Callable[[BaseException], object] | None = None,
        on_complete: Callable[[], object] | None = None,
    ) -> Disposable:
        """Starts the rails, and requests everything. Each rail calls `on_next`, so calls may overlap."""
        rails = self if on_next is None else self.do_on_next(on_next)
        running: Disposable = rails.then().subscribe(None, on_error, on_complete)
        return running
