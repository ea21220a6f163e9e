"""The event loop that a program drives itself."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable
from contextvars import Context, copy_context
from typing import TYPE_CHECKING, Any, Self

from . import _check as check
from . import _host as host
from . import _native
from ._promise import Promise, gather
from ._schedulers import Scheduler

if TYPE_CHECKING:
    from datetime import timedelta

    from _typeshed import FileDescriptorLike

    from ._protocols import Disposable

    type Duration = float | timedelta
    type Action = Callable[[], object]


class _Task:
    __slots__ = ("_key", "_reactor")

    def __init__(self, reactor: Reactor, key: int) -> None:
        self._reactor, self._key = reactor, key

    def dispose(self) -> None:
        self._reactor._agenda.cancel(self._key)
        self._reactor._callbacks.pop(self._key, None)

    def is_disposed(self) -> bool:
        return self._key not in self._reactor._callbacks

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.dispose()


def _seconds(label: str, timeout: Duration) -> float | None:
    nanoseconds = check.duration(label, timeout)
    return None if nanoseconds == check.LARGEST else nanoseconds / 10**9


class Reactor:
    """An event loop that you drive.

    Its tasks, the callbacks of its promises, and the streams that those subscribe to run on the thread that calls
    `process` or `run`. Any thread may use everything else. A task that raises is reported, and stops nothing.

    A promise fails with TimeoutError if it is unsettled after `timeout`; None or `math.inf` means never. `clock`
    returns the time, in seconds or as a timedelta, in place of the system's monotonic clock.
    """

    def __init__(self, timeout: Duration | None = 30, clock: Callable[[], Duration] | None = None) -> None:
        self._timeout = None if timeout is None else _seconds("Reactor: timeout", timeout)
        self._clock = None if clock is None else check.callback("Reactor: clock", clock)
        self._agenda = _native.Agenda(clock is not None)
        self._callbacks: dict[int, tuple[Context, Any, Any]] = {}
        self._keys = itertools.count()
        self.scheduler = Scheduler(self._agenda.scheduler())
        """The scheduler that runs streams on it."""

    def promise(self, timeout: Duration | None = None) -> Promise[Any]:
        """Makes a promise, with the reactor's timeout unless it is given its own."""
        return Promise(self, self._timeout if timeout is None else _seconds("timeout", timeout))

    def all(
        self, *promises: Promise[Any] | Iterable[Promise[Any]], timeout: Duration | None = None
    ) -> Promise[list[Any]]:
        """A promise of all the values, in order. It fails with the first failure."""
        return self._combine("all", promises, timeout)

    def any(
        self, *promises: Promise[Any] | Iterable[Promise[Any]], timeout: Duration | None = None
    ) -> Promise[Any]:
        """A promise of the first value. It fails once all have failed, with the first error and the others attached."""
        return self._combine("any", promises, timeout)

    def _combine(self, name: str, given: tuple[Any, ...], timeout: Duration | None) -> Promise[Any]:
        promises = list(given[0] if len(given) == 1 and isinstance(given[0], Iterable) else given)
        for promise in promises:
            if not isinstance(promise, Promise):
                raise check.wrong_type(f"{name}: each promise", "a Promise", promise)
        result = self.promise(timeout)
        gather(promises, result, every=name == "all")
        return result

    def defer_run(self, task: Action) -> Disposable:
        """Runs `task` at the next `process`."""
        added = self._add(check.callback("defer_run: task", task))
        self._agenda.defer(added._key)
        return added

    def run_task_after(self, delay: Duration, task: Action) -> Disposable:
        """Runs `task` once `delay` has passed."""
        nanoseconds = check.duration("run_task_after: delay", delay)
        return self._schedule(nanoseconds, check.callback("run_task_after: task", task), repeats=False)

    def add_repeating_task(self, period: Duration, task: Action) -> Disposable:
        """Runs `task` each `period`. Runs that were missed are not made up for."""
        nanoseconds = check.duration("add_repeating_task: period", period)
        return self._schedule(nanoseconds, check.callback("add_repeating_task: task", task), repeats=True)

    def _schedule(self, nanoseconds: int, task: Action, *, repeats: bool) -> Disposable:
        agenda, added = self._agenda_now(), self._add(task)
        agenda.schedule(added._key, nanoseconds, repeats)
        return added

    def register(
        self, source: FileDescriptorLike, on_readable: Action | None = None, on_writable: Action | None = None
    ) -> Disposable:
        """Calls each handler whenever the reactor finds a socket, a pipe or a descriptor ready for it.

        Dispose of the result before `source` is closed. A descriptor can be registered once.
        """
        descriptor = check.amount("register: source", source.fileno() if hasattr(source, "fileno") else source)
        handlers = {"on_readable": on_readable, "on_writable": on_writable}.items()
        added = self._add(
            *(None if given is None else check.callback(f"register: {name}", given) for name, given in handlers)
        )
        try:
            self._agenda.register(added._key, descriptor, on_readable is not None, on_writable is not None)
        except BaseException:
            added.dispose()
            raise
        return added

    def process(self) -> None:
        """Runs what is ready now, and returns. What that makes ready waits for the next call.

        It raises RuntimeError if the reactor is being driven already.
        """
        with self._agenda:
            self._agenda_now().process(self._fire)

    def run(self) -> None:
        """Runs everything as it gets ready, until `stop`. It raises RuntimeError if the reactor is being driven already."""
        with self._agenda:
            while self._agenda_now().wait():
                self._agenda_now().process(self._fire)

    def stop(self) -> None:
        """Makes `run` return once it has run what is ready. With no run under way, the next one returns."""
        self._agenda.stop()

    def next_deadline(self) -> float | None:
        """The seconds until something is due: 0 if it is, and None if no task is pending."""
        return self._agenda_now().time_left()

    def fileno(self) -> int:
        """A descriptor for another loop to watch.

        It turns readable when `process` has work, or the next deadline has moved up.
        """
        return self._agenda.fileno()

    def _agenda_now(self) -> _native.Agenda:
        if self._clock is not None:
            self._agenda.set_time(check.duration("the time that the reactor's clock returns", self._clock()))
        return self._agenda

    def _add(self, callback: Action | None, on_writable: Action | None = None) -> _Task:
        key = next(self._keys)
        self._callbacks[key] = (copy_context(), callback, on_writable)
        return _Task(self, key)

    def _fire(self, due: tuple[int, bool, bool]) -> None:
        key, last, writable = due
        entry = self._callbacks.pop(key, None) if last else self._callbacks.get(key)
        if entry is None:
            return
        context, callback, on_writable = entry
        try:
            context.run(on_writable if writable else callback)
        except Exception as error:  # noqa: BLE001 - it is reported, and stops no other task
            host.report_uncaught(error)
