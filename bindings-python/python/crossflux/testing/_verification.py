"""The subscriber that makes the moves of the core's script."""

import inspect
import threading
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .. import _native
from .._codes import Heard, Move
from .._operators import Mono
from .._protocols import Publisher, Subscription
from ._clock import VirtualClock

_NAMES = {
    Heard.SUBSCRIBE: "on_subscribe",
    Heard.NEXT: "on_next",
    Heard.ERROR: "on_error",
    Heard.COMPLETE: "on_complete",
}
_LONGEST_TEXT = 500


class Step(NamedTuple):
    kind: int
    label: str
    number: int = 0
    expected: str = ""
    test: Any = None


def show(value: object) -> str:
    try:
        text = repr(value).encode(errors="backslashreplace").decode()
    except Exception:  # noqa: BLE001 - the report matters more
        text = object.__repr__(value)
    return text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "..."


def not_awaitable(result: object) -> object:
    if not inspect.isawaitable(result):
        return result
    if inspect.iscoroutine(result):
        result.close()
    raise TypeError("a step's function must not be async, since nothing would await it")


class Verification:
    def __init__(
        self, steps: Sequence[Step], demand: int, clock: VirtualClock | None, timeout: int | None
    ) -> None:
        described = [(step.kind, step.number, step.label, step.expected) for step in steps]
        self._script = _native.Script(described, demand, clock is not None, timeout)
        self._steps, self._demand, self._clock = steps, demand, clock
        self._waiting: deque[tuple[int, tuple[object, ...]]] = deque()
        self._recent: deque[tuple[int, tuple[object, ...]]] = deque(maxlen=_native.Script.RECENT)
        self._changed = threading.Condition()
        self._subscription: Subscription | None = None
        self._elements = 0
        self._checking = self._ended = self._over = False
        self._failure: AssertionError | None = None

    def run(self, supplier: Callable[[], Publisher[Any]]) -> AssertionError | None:
        def follow() -> None:
            supplier().subscribe(self)
            self._work(nested=False)

        # A stream that is busy and silent keeps this thread, so another has to stop it.
        watchdog = Mono.delay(self._script.limit()).subscribe(lambda _: self._cancel())
        try:
            follow() if self._clock is None else self._clock.run(follow)
        finally:
            watchdog.dispose()
            self._cancel()
        return self._failure

    def on_subscribe(self, subscription: Subscription) -> None:
        first, self._subscription = self._subscription is None, self._subscription or subscription
        self._waiting.append((Heard.SUBSCRIBE, ()))
        if first and self._demand > 0:
            subscription.request(self._demand)
        self._work(nested=True)

    def on_next(self, value: object) -> None:
        self._hear(Heard.NEXT, value)

    def on_error(self, error: BaseException) -> None:
        self._hear(Heard.ERROR, error)

    def on_complete(self) -> None:
        self._hear(Heard.COMPLETE)

    def _hear(self, kind: int, *given: object) -> None:
        self._ended |= kind != Heard.NEXT
        self._elements += kind == Heard.NEXT
        if not self._over:
            self._waiting.append((kind, given))
            self._work(nested=True)

    def _cancel(self) -> None:
        if self._subscription is not None and not self._ended:
            self._ended = True
            self._subscription.cancel()

    def _work(self, *, nested: bool) -> None:
        while True:
            with self._changed:
                move, number = self._think(nested)
                self._changed.notify()
            if move == Move.REQUEST and self._subscription is not None:
                self._subscription.request(number)
            elif move == Move.ADVANCE and self._clock is not None:
                self._clock._clock.advance(number)
            elif move == Move.RUN:
                self._call(number)
            elif move in (Move.CANCEL, Move.FAIL):
                self._cancel()
            if move in (Move.YIELD, Move.PASS, Move.FAIL):
                return

    def _think(self, nested: bool) -> tuple[int, int]:
        """Makes the moves that need the lock, and returns the first that must not have it."""
        passed = False
        while not self._checking and not self._over:
            head = self._waiting[0][0] if self._waiting else Heard.NOTHING
            move, number = self._script.next(head, len(self._waiting), self._elements, passed, nested)
            if move == Move.CHECK:
                self._checking = True
                passed = self._call(number, *self._waiting[0][1])
                self._checking = False
            elif move == Move.TAKE:
                self._recent.append(self._waiting.popleft())
            elif move == Move.WAIT:
                self._changed.wait(min(number / 10**9, threading.TIMEOUT_MAX))
            elif move == Move.FAIL:
                self._fail(None, None)
            else:
                self._over = move == Move.PASS
                return move, number
        return Move.YIELD if self._failure is None else Move.FAIL, 0

    def _call(self, step: int, *given: object) -> bool:
        try:
            return bool(not_awaitable(self._steps[step].test(*given)))
        except KeyboardInterrupt, SystemExit:
            raise
        except BaseException as error:  # noqa: BLE001 - pytest's own failures are no Exceptions
            self._fail((step, show(error)), error)
            return False

    def _fail(self, threw: tuple[int, str] | None, cause: BaseException | None) -> None:
        with self._changed:
            signals = [*self._recent, *([self._waiting[0]] if self._waiting else [])]
            texts = [f"{_NAMES[kind]}({', '.join(map(show, given))})" for kind, given in signals]
            failure = AssertionError(self._script.report(texts, threw))
            errors: list[Any] = [given[0] for kind, given in signals if kind == Heard.ERROR]
            failure.__cause__ = cause or next(
                (error for error in errors if isinstance(error, BaseException)), None
            )
            self._failure, self._over = self._failure or failure, True
