"""The functions that the operator table's recipes, and the extension, ask of the package."""
# `import a as a` tells type checkers that a name is exported.
# ruff: noqa: PLC0414

import functools
import importlib
import itertools
from collections.abc import Callable, Iterable
from typing import Any

from . import _check as check
from . import _codes as step
from . import _native
from ._awaitables import awaited as awaited
from ._awaitables import is_awaitable
from ._awaitables import pulled as pulled
from ._awaitables import refuse_coroutine as refuse_coroutine
from ._codes import EmitResult, SignalType
from ._context import EMPTY, Context
from ._errors import annotate as annotate
from ._errors import annotate_origin as annotate_origin
from ._errors import describe_name as describe_name
from ._errors import describe_site as describe_site
from ._errors import problem as problem
from ._errors import report_uncaught as report_uncaught
from ._errors import retries_exhausted as retries_exhausted
from ._errors import suppress as suppress
from ._log import log_elements as log_elements
from ._log import log_signals as log_signals
from ._native import ABSENT
from ._outline import composed as composed
from ._outline import meter_of as meter_of
from ._producers import MonoProducerSink
from ._protocols import Disposable
from ._retry import Retry, RetrySignal
from ._signals import Signal, Timed
from ._stream import ParallelStream, Plan

SIGNALS = tuple(SignalType)
EMIT_RESULTS = tuple(EmitResult)

start_hub = _native.hub
next_signal, error_signal, complete_signal = Signal.next, Signal.error, Signal.complete


def as_plan(value: object) -> Plan:
    return check.publisher("the result of a callback of flat_map, defer or their kin", value)


def as_inner(value: object) -> object:
    """A plan, or an awaitable for the link to run."""
    return value if is_awaitable(value) else as_plan(value)


@functools.cache
def _module(name: str) -> Any:
    """One of those that import asyncio, on first use."""
    return importlib.import_module(name, __package__)


def tenant_of(loop: object) -> object:
    return _module("._asyncio").guest_of(loop).tenant


def current_guest() -> object:
    return _module("._asyncio").current()


def watch(batch: _native.Batch, awaitable: object) -> None:
    _module("._watch").watch(batch, awaitable)


def cancel_running(batch: _native.Batch, keys: list[int]) -> None:
    _module("._watch").cancel_running(batch, keys)


def nanoseconds(value: object) -> int:
    return check.duration("the result of a callback of cache", value)


def range_count(start: int, count: int) -> int:
    if start + count - 1 > check.LARGEST:
        raise ValueError(f"range: {count} integers from {start} do not fit in 64 bits")
    return count


def scale(value: int, thousandths: int, power: int) -> int:
    try:
        return int(min(value * (thousandths / 1000) ** power, 1e18))
    except OverflowError:
        return min(value, 1) * 10**18


def random_between(least: int, most: int) -> int:
    import random

    return random.randint(least, most)


def precedes(comparator: Any, first: Any, second: Any) -> bool:
    return bool(first < second if comparator is ABSENT else comparator(first, second) < 0)


def cast_to(element: object, kind: type) -> object:
    if not isinstance(element, kind):
        raise check.wrong_type("cast: the element", f"an instance of {kind!r}", element)
    return element


def new_timed(element: object, *times: int) -> Timed[object]:
    return Timed(element, *(time / 1e9 for time in times))


def close_resource(resource: Any) -> None:
    resource.close()


def each(items: Iterable[object], function: Callable[[Any, int], object]) -> list[object]:
    return [function(item, position) for position, item in enumerate(items)]


def sort_list(items: list[Any], comparator: Any, key: Any) -> list[Any]:
    keyed = (lambda item: item) if key is ABSENT else key
    if comparator is ABSENT:
        items.sort(key=None if key is ABSENT else key)
    else:
        ordered = functools.cmp_to_key(comparator)
        items.sort(key=lambda item: ordered(keyed(item)))
    return items


def repeating() -> Iterable[None]:
    return itertools.repeat(None)


def add_new(seen: set[object], key: object) -> bool:
    if key in seen:
        return False
    seen.add(key)
    return True


def replace(cell: list[object], expected: object, new: object) -> None:
    # CPython changes threads only at calls and at the ends of loops.
    if cell[0] is expected:
        cell[0] = new


def flux_emitter(producer: Callable[..., object]) -> Callable[..., object]:
    return producer


def mono_emitter(producer: Callable[..., object]) -> Callable[..., object]:
    return lambda sink: producer(MonoProducerSink(sink))


def new_sink(kind: int) -> _native.Sink:
    return _native.Sink(kind, -1, -1)


def feed_sink(sink: _native.Sink, value: object) -> None:
    if sink.try_emit_next(value) is EmitResult.FAIL_OVERFLOW:
        raise sink.refusal(EmitResult.FAIL_OVERFLOW.value)


def end_sink(sink: _native.Sink, error: Any) -> None:
    sink.end(None if error is ABSENT else error)


def sink_flux(sink: _native.Sink) -> Plan:
    return (step.READER, None, -1, -1, sink.hub)


def or_empty_context(found: Context | None) -> Context:
    return EMPTY if found is None else found


def as_context(changed: object) -> Context:
    return Context(check.entries("context_write: the result of change", changed))


class subscription_at:
    """What `do_on_subscribe` is given."""

    def __init__(self, address: object) -> None:
        self._address = address

    def request(self, _: int) -> None:
        raise RuntimeError("do_on_subscribe: only the subscriber can request")

    def cancel(self) -> None:
        launch((step.NOTIFY, None, step.MailKind.CANCEL, 0, self._address))


def retry_companion(retry: Retry | Callable[..., Any], failures: Any) -> object:
    return retry.generate_companion(failures) if isinstance(retry, Retry) else retry(failures)


def retry_element(retry: object, failure: BaseException, total: int, in_a_row: int) -> object:
    """A Retry reads signals, and a bare function the errors themselves."""
    return RetrySignal(failure, total, in_a_row) if isinstance(retry, Retry) else failure


def retries_of(signal: RetrySignal, in_a_row: bool) -> int:
    return signal.total_retries_in_a_row if in_a_row else signal.total_retries


def rails_in(parallel: object) -> object:
    if not isinstance(parallel, ParallelStream):
        raise check.wrong_type("transform: the result of transformer", "a ParallelFlux", parallel)
    return parallel._rails


def rail_count(width: int) -> int:
    return _native.cores() if width < 0 else width


def id_of(scheduler: Any) -> int:
    number: int = scheduler._crossflux_id
    return number


def launch(plan: Plan) -> Disposable:
    return _native.subscribe(plan, None, None, None, None)


def connect(connectable: Plan) -> Disposable:
    return launch((step.CONNECT, None, -1, -1, connectable[-1]))


def do_nothing() -> None:
    pass


def start_thread(name: str, body: Callable[[], None]) -> None:
    import threading

    threading.Thread(target=body, name=name, daemon=True).start()


def warn(message: str) -> None:
    import logging

    logging.getLogger("crossflux").warning("%s", message)
