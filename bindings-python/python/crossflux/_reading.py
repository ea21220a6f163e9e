"""`await` and `async for` over streams."""

import asyncio
import sys
from collections.abc import Awaitable
from typing import Any, Self

from . import _asyncio, _native
from ._asyncio import Breath
from ._native import ABSENT
from ._stream import Plan

_BETWEEN_LOOKS = 32
"""How many elements are taken between two looks at the clock."""


class _Alarm:
    """Wakes the task that waits for an element, from any thread. It must not keep the iterator alive."""

    __slots__ = ("future", "guest")

    def __init__(self) -> None:
        self.guest = _asyncio.guest_of(asyncio.get_running_loop())
        self.future: asyncio.Future[None] | None = None

    def __call__(self) -> None:
        self.guest.call(self._ring)

    def _ring(self) -> None:
        if self.future is not None and not self.future.done() and not self.guest.loop.is_closed():
            self.future.set_result(None)

    def wait(self) -> asyncio.Future[None]:
        if self.future is not None and not self.future.done():
            raise RuntimeError("another task is waiting for this iterator already")
        self.future = self.guest.loop.create_future()
        return self.future


class AsyncElements[T]:
    """The elements of a stream, which it subscribes to now. Closing it or letting go of it cancels."""

    __slots__ = ("_alarm", "_breath", "_left", "_outflow")

    def __init__(self, plan: Plan, prefetch: int) -> None:
        self._alarm, self._breath, self._left = _Alarm(), Breath(), _BETWEEN_LOOKS
        self._outflow = _native.Outflow(plan, prefetch, False)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> T:
        self._left -= 1
        if not self._left:
            self._left = _BETWEEN_LOOKS
            if self._breath.is_due():
                await self._pause(asyncio.sleep(0))
        while (value := self._outflow.poll(self._alarm)) is self._alarm:
            await self._pause(self._alarm.wait())
        if value is ABSENT:
            raise StopAsyncIteration
        element: T = value
        return element

    async def _pause(self, awaitable: Awaitable[None]) -> None:
        """A cancel ends the stream, as it would a generator. Its traceback may keep the iterator alive for long."""
        try:
            await awaitable
        except asyncio.CancelledError:
            self._outflow.close()
            raise

    async def aclose(self) -> None:
        """Cancels the stream."""
        self._outflow.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self._outflow.close()


async def outcome(plan: Plan) -> Any:
    """The last element, or None. A cancel of the task cancels the stream."""
    alarm, last = _Alarm(), None
    with _native.Outflow(plan, sys.maxsize, False) as outflow:
        while (value := outflow.poll(alarm)) is not ABSENT:
            if value is alarm:
                await alarm.wait()
            else:
                last = value
    return last
