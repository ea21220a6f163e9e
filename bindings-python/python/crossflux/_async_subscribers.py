"""Subscribers some of whose callbacks are `async def`. Each call is awaited before the next signal comes."""

from collections.abc import Callable
from typing import Any

from . import _native
from ._awaitables import is_async, is_awaitable
from ._codes import CONCAT_ON_DEMAND
from ._errors import report_uncaught
from ._operators import Flux, Mono
from ._sinks import Sinks
from ._stream import Plan

Callback = Callable[..., Any] | None


async def _call(callback: Callback, *given: object) -> bool:
    result: Any = None if callback is None else callback(*given)
    if is_awaitable(result):
        await result
    return True


def _ending(callback: Callback, *given: object) -> Mono[Any]:
    called = Mono.from_future(lambda: _call(callback, *given))
    return called.do_on_error(report_uncaught).on_error_complete().then()


def awaiting(plan: Plan, on_next: Callback) -> Flux[Any]:
    """Awaits `on_next` for each element, before it takes the next."""
    return Flux((CONCAT_ON_DEMAND, plan, -1, -1, lambda value: _call(on_next, value)))


def subscribe(
    plan: Plan, on_subscribe: Callback, on_next: Callback, on_error: Callback, on_complete: Callback
) -> _native.Subscription:
    def fail(error: BaseException) -> Mono[Any]:
        return _ending(on_error or report_uncaught, error)

    signals = awaiting(plan, on_next)
    greet = on_subscribe
    if is_async(greet):
        given = Sinks.one()
        signals = signals.delay_subscription(
            given.as_mono().flat_map(lambda subscription: _call(on_subscribe, subscription))
        )
        greet = given.emit_value
    signals = signals.concat_with(_ending(on_complete)).on_error_resume(fail)
    # Only the refusal of a request gets this far.
    return _native.subscribe(signals._crossflux_plan, greet, None, lambda error: fail(error).subscribe(), None)
