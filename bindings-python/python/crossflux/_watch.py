"""The awaitables that are no coroutines, and the cancelling of all. A batch keeps what is running under a key."""

import asyncio
import concurrent.futures
from collections.abc import Callable
from functools import partial
from typing import Any

from ._native import Batch, is_blocking


async def _awaiting(awaitable: Any) -> object:
    return await awaitable


def watch(batch: Batch, future: Any) -> None:
    is_asyncios = asyncio.isfuture(future)
    if not is_asyncios and not isinstance(future, concurrent.futures.Future):
        return batch.launch(_awaiting(future))
    if future.done():
        return _hear(batch, None, future)
    if is_asyncios and future.get_loop().is_closed():
        raise RuntimeError("the future can never finish, since its event loop has closed")
    if is_asyncios and is_blocking() and future.get_loop() is asyncio._get_running_loop():
        raise RuntimeError("block: the future needs the event loop that this call holds up; use await instead")
    return _on_its_loop(future, partial(future.add_done_callback, partial(_hear, batch, batch.enrol(future))))


def _hear(batch: Batch, key: int | None, future: Any) -> None:
    if key is not None and not batch.dismiss(key):
        return
    try:
        value = future.result()
    except BaseException as error:  # noqa: BLE001 - it is the stream's error
        batch.fail(error)
    else:
        batch.give(value)


def cancel_running(batch: Batch, keys: list[int]) -> None:
    def cancel(key: int) -> None:
        # By now a task may have gone on to another's awaitable.
        if (running := batch.running(key)) is not None:
            running.cancel()

    for key in keys:
        _on_its_loop(batch.running(key), partial(cancel, key))


def _on_its_loop(future: Any, action: Callable[[], object]) -> None:
    if not asyncio.isfuture(future) or future.get_loop() is asyncio._get_running_loop():
        action()
    elif not future.get_loop().is_closed():
        future.get_loop().call_soon_threadsafe(action)
