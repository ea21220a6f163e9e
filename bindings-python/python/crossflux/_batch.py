"""Runs awaitables and async iterables for a subscription."""

from __future__ import annotations

import asyncio
import concurrent.futures
from collections.abc import AsyncIterable
from contextvars import copy_context
from functools import partial
from types import CoroutineType
from typing import Any

from . import _asyncio, _native
from ._crew import Breath
from ._errors import report_uncaught


class Batch:
    """The awaitables of one link. `outbox` takes their outcomes."""

    __slots__ = ("_futures", "_guest", "_outbox", "abandon", "give", "is_cancelled", "running")

    def __init__(self, outbox: Any) -> None:
        self._outbox, self.give, self.abandon = outbox, outbox.give, outbox.abandon
        self._guest: _asyncio.Guest | None = None
        self._futures: set[Any] = set()
        self.running: dict[Any, None] = {}
        self.is_cancelled = False

    def guest(self) -> _asyncio.Guest:
        self._guest = self._guest or _asyncio.current()
        return self._guest

    def launch(self, awaitable: Any) -> None:
        if type(awaitable) is not CoroutineType and _is_future(awaitable):
            return self._watch(awaitable)
        guest, job = self._guest or self.guest(), (self, awaitable, copy_context())
        if asyncio._get_running_loop() is guest.loop:
            return guest.crew.add(job)
        return guest.call(partial(guest.crew.add, job))

    def fail(self, error: BaseException) -> None:
        """Nobody is left to take what an awaitable raises while it cleans up."""
        report_uncaught(error) if self.is_cancelled else self._outbox.fail(error)

    def cancel(self) -> None:
        self.is_cancelled = True
        for future in [*self._futures]:
            _on_its_loop(future, future.cancel)
        if self._guest is not None:
            self._guest.call(self._cancel_tasks)

    def _cancel_tasks(self) -> None:
        for task in [*self.running]:
            _on_its_loop(task, task.cancel)

    def _watch(self, future: Any) -> None:
        if future.done():
            return self._hear(future)
        if asyncio.isfuture(future):
            if future.get_loop().is_closed():
                raise RuntimeError("the future can never finish, since its event loop has closed")
            if _native.is_blocking() and future.get_loop() is asyncio._get_running_loop():
                raise RuntimeError("block: the future needs the event loop that this call holds up; use await instead")
        self._futures.add(future)
        return _on_its_loop(future, partial(future.add_done_callback, self._hear))

    def _hear(self, future: Any) -> None:
        self._futures.discard(future)
        if self.is_cancelled:
            return
        try:
            value = future.result()
        except BaseException as error:  # noqa: BLE001 - it is the stream's error
            self._outbox.fail(error)
        else:
            self.give(value)


def _is_future(value: object) -> bool:
    return asyncio.isfuture(value) or isinstance(value, concurrent.futures.Future)


def _on_its_loop(future: Any, action: Any) -> None:
    if not asyncio.isfuture(future) or future.get_loop() is asyncio._get_running_loop():
        action()
    elif not future.get_loop().is_closed():
        future.get_loop().call_soon_threadsafe(action)


class Pump:
    """Feeds a sink from an async iterable, all in one task, since a generator may hold a timeout across a `yield`."""

    def __init__(self, iterable: AsyncIterable[object], sink: Any) -> None:
        self._sink, self.fail, self.abandon = sink, self._fail, sink._abandon
        self._batch = Batch(self)
        self._guest = self._batch.guest()
        self._demand: asyncio.Future[None] | None = None
        self._is_waiting = False
        sink.on_request(lambda _: self._guest.call(self._go_on))
        sink.on_cancel(lambda: self._guest.call(self._interrupt))
        self._batch.launch(self._run(iterable))

    def give(self, _: None) -> None:
        self._sink.complete()

    def _fail(self, error: BaseException) -> None:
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
