"""A Mono as a future of `concurrent.futures`."""

from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Any

from . import _native
from ._stream import Plan


def to_future(plan: Plan) -> Future[Any]:
    future: Future[Any] = Future()
    values: list[object] = [None]

    def fail(error: BaseException) -> None:
        with suppress(InvalidStateError):
            future.set_exception(error)

    def complete() -> None:
        with suppress(InvalidStateError):
            future.set_result(values[-1])

    def finish(_: object) -> None:
        if future.cancelled():
            subscription.dispose()
            future.set_running_or_notify_cancel()

    # Its caller may wait for it, so it must not need the current loop.
    subscription = _native.subscribe(plan, None, values.append, fail, complete, False)
    future.add_done_callback(finish)
    return future
