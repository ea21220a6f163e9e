"""Where streams run."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self

from . import _check as check
from . import _native

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop
    from concurrent.futures import Executor

    from ._protocols import Disposable


class Scheduler:
    """Where `subscribe_on` and its kin run a stream. Get one from `Schedulers`.

    The threads of one that you made end when it is disposed, or when nothing refers to it any more.
    """

    __slots__ = ("_crossflux_id", "_made")

    def __init__(self, source: int | _native.Scheduler) -> None:
        self._made = None if isinstance(source, int) else source
        self._crossflux_id = source if isinstance(source, int) else source.id

    def schedule(self, task: Callable[[], object]) -> Disposable:
        """Runs `task` here, soon. An exception from it, or a refusal, is reported as uncaught."""
        from ._operators import Mono  # That module imports this one.

        return Mono.from_callable(check.callback("schedule: task", task)).subscribe_on(self).subscribe()

    def dispose(self) -> None:
        """Ends its threads after their current callbacks. A stream that needs it afterwards fails.

        The shared schedulers ignore this.
        """
        if self._made is not None:
            self._made.dispose()

    def is_disposed(self) -> bool:
        """Whether it has been disposed."""
        return self._made is not None and self._made.is_disposed()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.dispose()


_IMMEDIATE, _SINGLE, _PARALLEL, _BOUNDED_ELASTIC = map(Scheduler, range(4))


class Schedulers:
    """Where to get a `Scheduler`."""

    @staticmethod
    def immediate() -> Scheduler:
        """Moves nothing: the stream stays on whichever thread signals it."""
        return _IMMEDIATE

    @staticmethod
    def single() -> Scheduler:
        """One shared loop, for work that must not block."""
        return _SINGLE

    @staticmethod
    def parallel() -> Scheduler:
        """One shared loop for each core, for work that must not block. Timers fire here."""
        return _PARALLEL

    @staticmethod
    def bounded_elastic() -> Scheduler:
        """The shared pool for blocking calls: up to ten threads for each core, and 100,000 waiting tasks."""
        return _BOUNDED_ELASTIC

    @staticmethod
    def new_single(name: str = "single") -> Scheduler:
        """Makes a scheduler of one loop."""
        return Scheduler(_native.Scheduler.loops(check.text("new_single: name", name), 1))

    @staticmethod
    def new_parallel(name: str = "parallel", parallelism: int | None = None) -> Scheduler:
        """Makes a scheduler of `parallelism` loops, or one for each core."""
        size = _native.cores() if parallelism is None else check.size("new_parallel: parallelism", parallelism)
        return Scheduler(_native.Scheduler.loops(check.text("new_parallel: name", name), size))

    @staticmethod
    def new_bounded_elastic(thread_cap: int, queued_task_cap: int, name: str = "bounded-elastic") -> Scheduler:
        """Makes a pool for blocking calls. A stream that finds every thread busy and the queue full fails."""
        threads = check.size("new_bounded_elastic: thread_cap", thread_cap)
        queued = check.count("new_bounded_elastic: queued_task_cap", queued_task_cap)
        return Scheduler(_native.Scheduler.pool(check.text("new_bounded_elastic: name", name), threads, queued))

    @staticmethod
    def from_executor(
        executor: Executor | AbstractEventLoop | Callable[[Callable[[], None]], object],
    ) -> Scheduler:
        """Runs streams on a thread pool, on an asyncio loop, or through a function that is given each task.

        Disposing of the result leaves the executor alone.
        """
        submit: Any = getattr(executor, "submit", None) or getattr(executor, "call_soon_threadsafe", executor)
        if not callable(submit):
            raise check.wrong_type("from_executor: executor", "an Executor, an event loop or a function", executor)
        return Scheduler(_native.Scheduler.executor(submit))
