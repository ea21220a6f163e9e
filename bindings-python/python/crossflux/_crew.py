"""The tasks that run awaitables on one loop.

A new task costs more than all else that an element does, so one that has finished takes the next awaitable if there is
one by then. Each awaitable has a context of its own, as it would in a task of its own.
"""

from __future__ import annotations

import asyncio
import types
from collections import deque
from collections.abc import Awaitable, Generator
from contextvars import Context
from time import monotonic
from typing import Any, Protocol, TypeAlias

_TURN = 0.005


class Client(Protocol):
    """Whom an awaitable is run for."""

    is_cancelled: bool
    running: dict[Any, None]
    """What is to be cancelled."""

    def give(self, value: object) -> None: ...
    def fail(self, error: BaseException) -> None: ...
    def abandon(self) -> None: ...


Job: TypeAlias = tuple[Client, Awaitable[object], Context]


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


class Crew:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop, self._breath = loop, Breath()
        self._jobs: deque[Job] = deque()
        # Each task with its client, and those that are about to look for a job. There is one for every job.
        self._tasks: dict[asyncio.Task[None], Client | None] = {}
        self._idle: set[asyncio.Task[None]] = set()

    def add(self, job: Job) -> None:
        """Starts a job soon. This is for the loop's thread."""
        if self._loop.is_closed():
            return _abandon(job)
        self._jobs.append(job)
        if len(self._jobs) > len(self._idle):
            # The loop's own factory may start a task at once, before it has been counted.
            task = asyncio.Task(self._work(), loop=self._loop, name="crossflux", context=Context())
            self._tasks[task] = None
            self._idle.add(task)
            task.add_done_callback(self._retire)
        return None

    def close(self) -> None:
        while self._jobs:
            _abandon(self._jobs.popleft())
        for client in [*self._tasks.values()]:
            if client is not None:
                client.abandon()

    def _retire(self, task: asyncio.Task[None]) -> None:
        del self._tasks[task]
        self._idle.discard(task)
        # Somebody else cancelled it, as `asyncio.run` does with every task at its end.
        while len(self._jobs) > len(self._idle):
            _abandon(self._jobs.pop())
        if not task.cancelled():
            task.exception()

    async def _work(self) -> None:
        task: Any = asyncio.current_task()
        jobs, idle, tasks, breath = self._jobs, self._idle, self._tasks, self._breath
        while jobs:
            client, awaitable, context = jobs.popleft()
            if client.is_cancelled:
                discard(awaitable)
                continue
            idle.discard(task)
            tasks[task], client.running[task] = client, None
            try:
                outcome, settle = await _run_in(context, awaitable), client.give
            except (KeyboardInterrupt, SystemExit):
                client.abandon()
                raise
            except GeneratorExit:
                raise
            except BaseException as error:  # noqa: BLE001 - it is the stream's error
                outcome, settle = error, client.fail  # type: ignore[assignment]
            finally:
                del client.running[task]
                tasks[task] = None
            if task.cancelling():
                return _cancelled(client, outcome, settle)
            idle.add(task)
            settle(outcome)
            del client, awaitable, context, outcome, settle
            if jobs and breath.is_due():
                await asyncio.sleep(0)
        idle.discard(task)
        return None


def _cancelled(client: Client, outcome: object, settle: Any) -> None:
    if not isinstance(outcome, asyncio.CancelledError):
        settle(outcome)
    elif not client.is_cancelled:
        client.abandon()


def _abandon(job: Job) -> None:
    discard(job[1])
    job[0].abandon()


def discard(awaitable: object) -> None:
    """Keeps Python from warning of a coroutine that was cancelled before it could start."""
    if isinstance(awaitable, types.CoroutineType):
        awaitable.close()


@types.coroutine
def _run_in(context: Context, awaitable: Any) -> Generator[Any, Any, object]:
    steps = awaitable if type(awaitable) is types.CoroutineType else _awaiting(awaitable)
    run, resume, given = context.run, steps.send, None
    while True:
        try:
            waiting = run(resume, given)
        except StopIteration as end:
            return end.value
        try:
            resume, given = steps.send, (yield waiting)
        except GeneratorExit:
            run(steps.close)
            raise
        except BaseException as error:  # noqa: BLE001 - the awaitable gets it
            resume, given = steps.throw, error


async def _awaiting(awaitable: Awaitable[object]) -> object:
    return await awaitable
