"""Async iterables as sources."""

import asyncio
from collections.abc import AsyncIterable
from typing import Any

from . import _asyncio
from ._asyncio import Breath
from ._errors import report_uncaught
from ._native import Batch


class Pump:
    """Feeds a sink from an async iterable, all in one task, since a generator may hold a timeout across a `yield`."""

    def __init__(self, iterable: AsyncIterable[object], sink: Any) -> None:
        self._sink, self.abandon = sink, sink._abandon
        self._batch, self._guest = Batch(self), _asyncio.current()
        self._demand: asyncio.Future[None] | None = None
        self._is_waiting = False
        sink.on_request(lambda _: self._guest.call(self._go_on))
        sink.on_cancel(lambda: self._guest.call(self._interrupt))
        self._batch.launch(self._run(iterable))

    def give(self, _: None) -> None:
        self._sink.complete()

    def fail(self, error: BaseException) -> None:
        report_uncaught(error) if self._sink.is_cancelled() else self._sink.error(error)

    def _go_on(self) -> None:
        if self._demand is not None and not self._demand.done():
            self._demand.set_result(None)

    def _interrupt(self) -> None:
        """At any other moment the task sees the cancel by itself, and its clean-up must not be cut short."""
        if self._is_waiting:
            self._batch.cancel()

    async def _run(self, iterable: AsyncIterable[object]) -> None:
        sink, breath, iterator = self._sink, Breath(), aiter(iterable)
        try:
            while not sink.is_cancelled():
                self._is_waiting = True
                if not sink.requested_from_downstream():
                    self._demand = self._guest.loop.create_future()
                    await self._demand
                elif breath.is_due():
                    await asyncio.sleep(0)
                else:
                    value = await anext(iterator)
                    self._is_waiting = False
                    sink.next(value)
        except StopAsyncIteration:
            pass
        finally:
            self._is_waiting = False
            if hasattr(iterator, "aclose"):
                await iterator.aclose()
