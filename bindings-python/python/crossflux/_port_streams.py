"""The port's sources as plans, and users' publishers as its outlets."""

from collections.abc import AsyncIterator, Callable, Iterator
from operator import methodcaller
from types import GeneratorType
from typing import Any

from . import _check as check
from . import _native, _port
from ._awaitables import is_async_iterable
from ._codes import PULLER
from ._operators import Flux
from ._port import FAIL, NEXT, WANT, HttpRequestError, failure, new_id
from ._schedulers import Scheduler
from ._stream import ParallelStream, Plan


def is_stream(value: object) -> bool:
    return is_async_iterable(value) or isinstance(value, GeneratorType | ParallelStream)


class Outlet:
    """Subscribes to a publisher, and pushes its elements as they are wanted."""

    __slots__ = ("_encode", "_first", "_port", "_report", "_running", "_workers", "error", "id")

    def __init__(
        self,
        plan: Plan,
        form: str | int,
        encode: Callable[[Any], object] | None,
        report: Callable[[BaseException], object] | None = None,
        workers: Scheduler | None = None,
    ) -> None:
        """With `workers`, the requests after the first are made there, and the publisher may block."""
        self._workers = workers
        self.id, self._port, self._encode, self._report = new_id(), _port.port, encode, report
        self.error: BaseException | None = None
        self._first = self._port.call("outlet", self.id, form)
        self._port.listeners[self.id] = self._hear
        # It is set again, since the start of another library's publisher may take its time.
        self._running = _native.subscribe(plan, self._start, self._push, self._fail, self._end)

    def _start(self, subscription: _native.Subscription) -> None:
        self._running = subscription
        subscription.request(self._first)

    def _hear(self, notice: int, count: int) -> None:
        if notice != WANT:
            self.abandon()
        elif self._workers is None:
            self._running.request(count)
        else:
            self._workers.schedule(lambda: self._running.request(count))

    def _push(self, value: object) -> None:
        try:
            self._port.call("push", self.id, value if self._encode is None else self._encode(value))
        except Exception as error:  # noqa: BLE001 - it is the stream's error
            self._running.cancel()
            self._fail(error)

    def _fail(self, error: BaseException) -> None:
        self.error = error
        if isinstance(error, HttpRequestError):
            return self._end(True, error.status, str(error).encode(errors="replace").decode())
        try:
            if self._report is not None:
                self._report(error)
        finally:
            self._end(True)

    def _end(self, has_failed: bool = False, *refusal: object) -> None:
        self._port.listeners.pop(self.id, None)
        self._port.call("end", self.id, has_failed, *refusal)

    def abandon(self) -> None:
        self._port.listeners.pop(self.id, None)
        self._port.call("free", self.id)
        self._running.cancel()


def call_with(name: str, *arguments: object) -> Any:
    """A call in which each `Outlet` and each `Handle` stands for its id."""
    try:
        return _port.port.call(
            name, *(one.id if isinstance(one, Outlet | _port.Handle) else one for one in arguments)
        )
    except BaseException:
        for outlet in arguments:
            if isinstance(outlet, Outlet):
                outlet.abandon()
        raise


def _waiting() -> dict[object, Callable[[], object]]:
    """Where to leave what cancels the running subscription, if its asyncio loop closes."""
    if _native.current_tenant() is None:
        return {}
    from ._asyncio import current  # That module imports asyncio.

    return current().waiting


def source(
    operation: str,
    arguments: Callable[[], tuple[object, ...]],
    convert: Callable[[Any], object] | None = None,
    explain: Callable[[Any], BaseException] = failure,
) -> Plan:
    """The plan of an operation. An outlet among its arguments comes first."""

    def produce(sink: Any) -> None:
        key, port, waiting, given = new_id(), _port.port, _waiting(), arguments()

        def hear(notice: int, value: Any) -> None:
            if notice == NEXT:
                sink.next(value if convert is None else convert(value))
            elif notice == FAIL:
                own = given[0].error if isinstance(given[0], Outlet) else None
                sink.error(explain(value) if own is None else own)
            else:
                sink.complete()

        port.listeners[key], waiting[key] = hear, sink._abandon
        try:
            call_with("open", key, operation, *given)
        finally:
            sink.on_dispose(lambda: (port.listeners.pop(key), waiting.pop(key), port.call("free", key)))
        sink.on_request(lambda count: port.call("request", key, count))

    return (PULLER, None, -1, -1, produce)


def lines_of(operation: str, *arguments: object) -> Flux[str]:
    return Flux[str](source(operation, lambda: arguments)).concat_map_iterable(methodcaller("split", "\n"))


def written(label: str, given: object) -> Plan:
    """The plan of a publisher, or else of one piece of text or of bytes."""
    plan = check.publisher(label, Flux.just(given) if isinstance(given, str | bytes) else given)
    if not isinstance(given, Iterator | AsyncIterator):
        return plan
    # It would be empty for a retry, and that would pass for a success.
    again = f"{label}: a generator can be sent only once. To send it again, make it in Flux.defer"
    left = [Flux[object](plan)]
    return Flux.defer(lambda: left.pop() if left else Flux.error(RuntimeError(again)))._crossflux_plan
