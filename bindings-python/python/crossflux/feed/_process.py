"""What the feeds of one process share: their workers, and what happens at the exit."""

import atexit
import contextlib
import functools
import os
import sys
import threading

from .. import _native, _port
from .._errors import report_uncaught
from .._schedulers import Scheduler, Schedulers


@functools.cache
def _workers() -> Scheduler:
    return Schedulers.new_bounded_elastic(10_000, 100_000, "crossflux-feed")


def is_on_asyncio() -> bool:
    """Whether a subscription that is made now belongs to an asyncio loop."""
    events = sys.modules.get("asyncio.events")
    return events is not None and events._get_running_loop() is not None and not _native.is_blocking()


def workers(has_loop: bool | None = None) -> Scheduler | None:
    """Where callbacks go, unless they stay on a loop. By default that is for the subscription that is running."""
    stays = _native.current_tenant() is not None if has_loop is None else has_loop
    return None if stays or _port.port.call("is_on_loop") else _workers()


def report(failures: tuple[tuple[str, str, int], ...]) -> None:
    for description in failures:
        report_uncaught(_port.failure(description))


def _flush() -> None:
    report(_port.port.call("feed_flush"))


atexit.register(_flush)
# A process of `multiprocessing` runs only these hooks. There is no public way to add one.
with contextlib.suppress(RuntimeError):
    threading._register_atexit(_flush)  # type: ignore[attr-defined]
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_workers.cache_clear)
