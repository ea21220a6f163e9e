"""The promises of a reactor."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Self

from . import _check as check
from . import _host as host
from . import _native
from ._codes import EmitResult
from ._operators import Mono
from ._sinks import OneSink

if TYPE_CHECKING:
    from ._protocols import Disposable
    from ._reactor import Reactor


# How many promises of `all` and `any` settle one another by nested calls. The next waits for the reactor.
_MOST_NESTED = 32


class Promise[T]:
    """A value or an error that is still to come, from any thread.

    Its callbacks run on its reactor, also those that are added after it has settled.
    """

    __slots__ = ("__weakref__", "_depth", "_handled", "_reactor", "_relay", "_sink", "_timer")

    def __init__(self, reactor: Reactor, timeout: float | None) -> None:
        sink: OneSink[T] = OneSink()
        self._reactor, self._sink, self._handled = reactor, sink, False
        self._depth = 0
        self._relay: OneSink[T] | None = None

        def expire() -> None:
            sink.try_emit_error(TimeoutError(f"the promise was not settled within {timeout:g} s"))

        self._timer = None if timeout is None else reactor.run_task_after(timeout, expire)

    def resolve(self, value: T | None = None) -> bool:
        """Gives it its value, and returns whether it was still unsettled."""
        return self._settled(self._sink.try_emit_value(value))

    def reject(self, error: BaseException) -> bool:
        """Fails it, and returns whether it was still unsettled."""
        return self._settled(self._sink.try_emit_error(check.error("reject: error", error)))

    def _settled(self, result: EmitResult) -> bool:
        if self._timer is not None:
            self._timer.dispose()
        return result is EmitResult.OK

    def then(self, on_value: Callable[[T], object]) -> Self:
        """Has `on_value` called with the value. If the promise fails and nobody takes the error, that is reported."""
        return self._on_reactor(check.callback("then: on_value", on_value), self._report)

    def catch_error(self, on_error: Callable[[BaseException], object]) -> Self:
        """Has `on_error` called with the error."""
        self._on_reactor(lambda _: None, check.callback("catch_error: on_error", on_error))
        self._handled = True
        return self

    def as_mono(self) -> Mono[T]:
        """Its outcome, as a stream. That is empty if the value is None."""
        self._handled = True
        return self._sink.as_mono()

    def _report(self, error: BaseException) -> None:
        if not self._handled:
            self._handled = True
            host.report_uncaught(error)

    def _on_reactor(self, on_value: Callable[[Any], object], on_error: Callable[[BaseException], object]) -> Self:
        self._reactor.defer_run(lambda: _listen(self._relayed(), on_value, on_error))
        return self

    def _relayed(self) -> OneSink[T]:
        """The outcome, once it has reached the reactor. Only that uses this sink, so callbacks keep their order."""
        if self._relay is None:
            self._relay = OneSink()
            _listen(self._sink, self._relay.try_emit_value, self._relay.try_emit_error, bound=True)
        return self._relay


def _listen(
    sink: OneSink[Any],
    on_value: Callable[[Any], object],
    on_error: Callable[[BaseException], object],
    *,
    bound: bool = False,
) -> Disposable:
    values: list[object] = [None]
    plan = sink.as_mono()._crossflux_plan
    return _native.subscribe(plan, None, values.append, on_error, lambda: on_value(values[-1]), bound)


def gather(promises: Sequence[Promise[Any]], result: Promise[Any], *, every: bool) -> None:
    """Settles `result` with `every` value or the first failure, or else with the first value or every failure."""
    kept: list[Any] = [None] * len(promises)
    arrivals = itertools.count(1)
    depth = 1 + max((promise._depth for promise in promises), default=0)
    result._depth = depth % _MOST_NESTED

    def flat(settle: Callable[[Any], object]) -> Callable[[Any], object]:
        return settle if result._depth else lambda outcome: result._reactor.defer_run(lambda: settle(outcome))

    resolve, reject = flat(result.resolve), flat(result.reject)

    def finish() -> None:
        if every:
            resolve(kept)
            return
        for other in kept[1:]:
            host.suppress(kept[0], other)
        reject(kept[0] if kept else ValueError("any: there are no promises"))

    def listen(position: int, promise: Promise[Any]) -> Disposable:
        def keep(outcome: object) -> None:
            kept[position] = outcome
            if next(arrivals) == len(kept):
                finish()

        promise._handled = True
        return _listen(promise._sink, keep if every else resolve, reject if every else keep)

    listeners = list(itertools.starmap(listen, enumerate(promises)))

    def leave(_: object) -> None:
        for listener in listeners:
            listener.dispose()

    _listen(result._sink, leave, leave)
    if not promises:
        finish()
