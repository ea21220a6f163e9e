"""Subscriptions on asyncio loops. This is imported on first use, since asyncio is slower to import than the package."""

import asyncio
import atexit
import os
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextvars import Context
from functools import partial
from time import monotonic
from typing import Any

from . import _native

_GRACE = 0.5
"""How many seconds the exit waits for the awaitables of the background loop to clean up."""
_FOR_EVER = 1e9
_TURN = 0.005


class Breath:
    """Tells work that never has to wait when it should let the loop run."""

    __slots__ = ("_next",)

    def __init__(self) -> None:
        self._next = monotonic() + _TURN

    def is_due(self) -> bool:
        now = monotonic()
        if now < self._next:
            return False
        self._next = now + _TURN
        return True


async def _work(shift: Any) -> None:
    await shift


def _spawn(loop: asyncio.AbstractEventLoop, shifts: dict[object, Any], shift: Any) -> object:
    def retire(task: asyncio.Task[None]) -> None:
        shifts.pop(task).close()
        if not task.cancelled():
            task.exception()

    # The loop's own factory may start a task at once, before its shift knows it.
    task = asyncio.Task(_work(shift), loop=loop, name="crossflux", context=Context())
    shifts[task] = shift
    task.add_done_callback(retire)
    return task


class Guest:
    """What runs subscriptions, and their awaitables, on one loop. They are cancelled when that closes."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._shifts: dict[object, Any] = {}
        self.loop, self.crew = loop, _native.Crew(partial(_spawn, loop, self._shifts))
        self.tenant = _native.Tenant(loop, partial(_wake, loop))
        self._calls: deque[Callable[[], object]] = deque()
        self.waiting: dict[object, Callable[[], object]] = {}
        """What cancels each subscription that waits for another thread, and so has nothing on the loop."""
        self._context = Context()
        self._timer: asyncio.TimerHandle | None = None
        self._is_woken = self._is_closed = False
        loop.call_later(_FOR_EVER, _Sentinel(self), context=self._context)

    def call(self, action: Callable[[], object]) -> None:
        """Calls `action` on the loop: now if this is its thread, or if it has closed."""
        if asyncio._get_running_loop() is self.loop or self._is_closed:
            action()
        else:
            self._calls.append(action)
            self.wake()

    def wake(self) -> None:
        if self._is_woken:
            return
        self._is_woken = True
        is_here = asyncio._get_running_loop() is self.loop
        try:
            (self.loop.call_soon if is_here else self.loop.call_soon_threadsafe)(self._turn, context=self._context)
        except RuntimeError:
            self.close()

    def _turn(self) -> None:
        self._is_woken = False
        left: float | None = 0
        try:
            for _ in range(len(self._calls)):
                self._calls.popleft()()
            self.crew.staff()
            left = self.tenant.take_turn()
        finally:
            if self._timer is not None:
                self._timer.cancel()
            self._timer = None if not left else self.loop.call_later(left, self._turn, context=self._context)
            if left == 0:
                self.wake()

    def close(self) -> None:
        self._is_closed, self._is_woken = True, False
        _guests.pop(self.loop, None)
        self.crew.close()
        for shift in [*self._shifts.values()]:
            shift.close()
        while self._calls:
            self._calls.popleft()()
        self.tenant.vacate()
        for cancel in [*self.waiting.values()]:
            cancel()


class _Sentinel:
    """A timer that is never due. A loop tells nobody that it closes, but it does let go of its timers."""

    def __init__(self, guest: Guest) -> None:
        self._guest, self._process = guest, os.getpid()

    def __call__(self) -> None:
        self._guest.loop.call_later(_FOR_EVER, self)

    def __del__(self, is_finalizing: Callable[[], bool] = sys.is_finalizing) -> None:
        if not is_finalizing() and self._process == os.getpid():
            self._guest.close()


class _Background:
    """The loop for the awaitables of subscriptions that were not made on one."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._guest: Guest | None = None

    def guest(self) -> Guest:
        with self._lock:
            if self._guest is None:
                runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
                guest, stopping = guest_of(runner.get_loop()), asyncio.Event()
                thread = threading.Thread(
                    target=_serve, args=(runner, stopping), name="crossflux-asyncio", daemon=True
                )
                thread.start()
                atexit.register(self._stop, thread, stopping, os.getpid())
                self._guest = guest
            return self._guest

    def _stop(self, thread: threading.Thread, stopping: asyncio.Event, process: int) -> None:
        if self._guest is not None and process == os.getpid():
            self._guest.call(stopping.set)
            thread.join(_GRACE)


def _serve(runner: asyncio.Runner, stopping: asyncio.Event) -> None:
    _native.adopt_thread()
    with runner:
        while not stopping.is_set():
            try:
                runner.run(stopping.wait())
            except KeyboardInterrupt, SystemExit, asyncio.CancelledError:
                continue  # One awaitable must not end the loop of all the others.


_guests: dict[asyncio.AbstractEventLoop, Guest] = {}
_background = _Background()


def guest_of(loop: asyncio.AbstractEventLoop) -> Guest:
    """Only the loop's own thread may call this while that runs."""
    return _guests.get(loop) or _guests.setdefault(loop, Guest(loop))


def current() -> Guest:
    """The guest on which the running subscription has its awaitables."""
    tenant = _native.current_tenant()
    if tenant is None:
        return _background.guest()
    if tenant.host not in _guests:
        raise RuntimeError("the event loop on which this subscription was made has closed")
    return _guests[tenant.host]


def _wake(loop: asyncio.AbstractEventLoop) -> None:
    """A tenant does not refer to its guest, since the collector could not see that cycle."""
    if guest := _guests.get(loop):
        guest.wake()


def _forget_threads() -> None:
    global _background
    _background = _Background()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_threads)
