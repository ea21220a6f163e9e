"""Tells awaitables, async iterables and async functions from other things, and makes plans of them."""

import functools
import sys
from collections.abc import Callable
from types import CoroutineType, FunctionType
from typing import Any, NoReturn

from ._codes import GATHER, PULLER, VALUE

_IS_COROUTINE = 0x80
"""The flag of a code object."""
_INSTEAD = {
    "filter": "filter_when",
    "do_on_next": "delay_until",
    "from_callable": "Mono.from_future",
    "create": "Flux.from_async_iterable",
    "subscribe": "an `async def` subscriber",
    "on_error_map": "on_error_resume",
    "using": "using_when",
}


def is_awaitable(value: object) -> bool:
    """A future of `concurrent.futures` counts as one. There is none before that module has been imported."""
    futures = sys.modules.get("concurrent.futures")
    return hasattr(type(value), "__await__") or isinstance(value, getattr(futures, "Future", ()))


def is_async_iterable(value: object) -> bool:
    return hasattr(type(value), "__aiter__")


def is_async(function: Any) -> bool:
    """Whether calling it is sure to make a coroutine."""
    if type(function) is FunctionType:
        return bool(function.__code__.co_flags & _IS_COROUTINE)
    inner = function.func if isinstance(function, functools.partial) else getattr(function, "__func__", None)
    inner = inner or type(function).__call__
    return (inner is not function and not isinstance(inner, type(type.__call__))) and is_async(inner)


def not_awaited(what: str, operator: str) -> TypeError:
    instead = _INSTEAD.get(operator, "flat_map or concat_map")
    return TypeError(f"{what}, and nothing would await it: use {instead}")


def refuse_coroutine(coroutine: CoroutineType[Any, Any, Any], operator: str) -> NoReturn:
    coroutine.close()
    owner = f"the callback of {operator}" if operator else "a callback"
    raise not_awaited(f"{owner} returned the coroutine {coroutine.__qualname__}", operator)


class _Once:
    """A coroutine for one subscription. If none comes, it is closed and Python does not warn of it."""

    __slots__ = ("_left",)

    def __init__(self, coroutine: CoroutineType[Any, Any, Any]) -> None:
        self._left = [coroutine]

    def take(self) -> object:
        try:
            return self._left.pop()
        except IndexError:
            raise RuntimeError(
                "a coroutine can be subscribed to only once: give Mono.from_future the function, and not its result"
            ) from None

    def __del__(self) -> None:
        for coroutine in self._left:
            if not coroutine.cr_running and not coroutine.cr_suspended:
                coroutine.close()


def _start(function: Callable[[], object]) -> object:
    awaitable = function()
    if not is_awaitable(awaitable):
        raise TypeError(f"from_future: the function must return an awaitable, but got {type(awaitable).__name__}")
    return awaitable


def awaited(given: Any) -> tuple[Any, ...]:
    """The plan of an awaitable, or of a function that returns one."""
    start: Callable[[Any], object] = _start
    if type(given) is CoroutineType:
        given, start = _Once(given), _Once.take
    elif is_awaitable(given):
        start = _itself
    return (GATHER, (VALUE, None, -1, -1, given), 0, -1, start)


def _itself(awaitable: object) -> object:
    return awaitable


def pulled(given: Any) -> tuple[Any, ...]:
    """The plan of an async iterable, or of a function that returns one."""

    def produce(sink: object) -> None:
        from ._pump import Pump  # That module imports asyncio.

        Pump(given if is_async_iterable(given) else given(), sink)

    return (PULLER, None, -1, -1, produce)
