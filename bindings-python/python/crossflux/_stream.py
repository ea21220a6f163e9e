"""What Flux and Mono have besides their operators."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar, overload

from . import _native
from ._codes import TAKE, TAKE_LAST, TIMEOUT

if TYPE_CHECKING:
    from datetime import timedelta

    from ._protocols import Disposable, Subscriber

T_co = TypeVar("T_co", covariant=True)

Plan: TypeAlias = tuple[Any, ...]
"""A step's number, the plan upstream of it, two numbers, and its objects."""

_SUBSCRIBER_METHODS = ("on_subscribe", "on_next", "on_error", "on_complete")


class Stream(Generic[T_co]):
    __slots__ = ("__weakref__", "_crossflux_plan")

    def __init__(self, plan: Plan) -> None:
        self._crossflux_plan = plan

    @overload
    def subscribe(self, subscriber: Subscriber[T_co], /) -> Disposable: ...
    @overload
    def subscribe(
        self,
        on_next: Callable[[T_co], object] | None = None,
        on_error: Callable[[BaseException], object] | None = None,
        on_complete: Callable[[], object] | None = None,
    ) -> Disposable: ...
    def subscribe(self, on_next: Any = None, on_error: Any = None, on_complete: Any = None) -> Disposable:
        """Starts the stream, and runs it as far as it goes without waiting.

        Callbacks request everything; with no `on_error`, an error is reported as uncaught. A subscriber,
        which has `on_subscribe`, `on_next`, `on_error` and `on_complete`, requests at its own pace.
        """
        if hasattr(on_next, "on_next") and (hasattr(on_next, "on_subscribe") or not callable(on_next)):
            if on_error is not None or on_complete is not None:
                raise TypeError("subscribe: give either a subscriber or callbacks")
            methods = [getattr(on_next, name, None) for name in _SUBSCRIBER_METHODS]
            for name, method in zip(_SUBSCRIBER_METHODS, methods, strict=True):
                if not callable(method):
                    raise TypeError(f"subscribe: the subscriber has no {name} method")
            return _native.subscribe(self._crossflux_plan, methods[0], methods[1], methods[2], methods[3])
        for name, callback in (("on_next", on_next), ("on_error", on_error), ("on_complete", on_complete)):
            if callback is not None and not callable(callback):
                raise TypeError(f"subscribe: {name} must be callable, but got {type(callback).__name__}")
        return _native.subscribe(self._crossflux_plan, None, on_next, on_error, on_complete)


def _block(plan: Plan, timeout: object) -> Any:
    if timeout is None:
        return _native.block(plan)
    from ._check import duration  # That module imports this one.

    return _native.block((TIMEOUT, plan, duration("block: timeout", timeout), -1, _native.ABSENT))


class SingleStream(Stream[T_co]):
    __slots__ = ()

    def block(self, timeout: float | timedelta | None = None) -> T_co | None:
        """Subscribes and waits for the value, which is None if the Mono is empty. An error is raised.

        Ctrl-C cancels the subscription, and so does `timeout`, with a TimeoutError. Having to wait on one of the
        library's loop threads is a RuntimeError.
        """
        value: T_co | None = _block(self._crossflux_plan, timeout)
        return value


class ManyStream(Stream[T_co]):
    __slots__ = ()

    def block_first(self, timeout: float | timedelta | None = None) -> T_co | None:
        """Like `Mono.block`, for the first element. The rest is cancelled."""
        value: T_co | None = _block((TAKE, self._crossflux_plan, 1, 1), timeout)
        return value

    def block_last(self, timeout: float | timedelta | None = None) -> T_co | None:
        """Like `Mono.block`, for the last element."""
        value: T_co | None = _block((TAKE_LAST, self._crossflux_plan, 1, 1), timeout)
        return value


class ParallelStream(Generic[T_co]):
    __slots__ = ("__weakref__", "_rails")

    def __init__(self, rails: Any) -> None:
        self._rails = rails

    def _merged(self: Any) -> Stream[T_co]:
        merged: Stream[T_co] = self.sequential()
        return merged

    def parallelism(self) -> int:
        """How many rails it has."""
        width: int = self._rails[0]
        return width

    def subscribe(
        self: Any,
        on_next: Callable[[T_co], object] | None = None,
        on_error: Callable[[BaseException], object] | None = None,
        on_complete: Callable[[], object] | None = None,
    ) -> Disposable:
        """Starts the rails, and requests everything. Each rail calls `on_next`, so calls may overlap."""
        rails = self if on_next is None else self.do_on_next(on_next)
        running: Disposable = rails.then().subscribe(None, on_error, on_complete)
        return running
