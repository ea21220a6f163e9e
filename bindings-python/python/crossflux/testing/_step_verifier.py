"""The steps that a test writes."""

import math
import time
from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import Any, Self

from .. import _check as check
from .. import _native
from .._codes import StepKind
from .._protocols import Publisher
from ._clock import VirtualClock
from ._verification import Step, Verification, not_awaitable, show

type Duration = float | timedelta
type ErrorClasses = type[BaseException] | tuple[type[BaseException], ...]


def _subscribable(label: str, publisher: Any) -> Publisher[Any]:
    """A publisher of another library is subscribed to as it is, so that its faults show."""
    stream = check.stream(label, publisher)
    return publisher if hasattr(publisher, "subscribe") else stream


def _asserting(label: str, assertion: object) -> Callable[[object], object]:
    if isinstance(assertion, type):
        raise check.wrong_type(f"{label}: assertion", "a function", assertion)
    given = check.any_function(f"{label}: assertion", assertion)
    return lambda value: [not_awaitable(given(value))]


class Verifier:
    """A script that has its last step."""

    def __init__(self, script: StepVerifier[Any], last: Step) -> None:
        self._script, self._steps = script, [*script._steps, last]

    def verify(self, timeout: Duration | None = None) -> float:
        """Subscribes, follows the script, and returns the seconds of real time that that took.

        It raises AssertionError at the first difference, or after `timeout` besides the real time that the script
        waits. That is 30 s by default.
        """
        __tracebackhide__ = True
        script, start = self._script, time.monotonic()
        limit = None if timeout is None else check.duration("verify: timeout", timeout)
        clock = VirtualClock() if script._is_virtual else None
        verification = Verification(self._steps, script._demand, clock, limit)
        failure = _native.while_blocking(lambda: verification.run(script._supplier))
        if failure is not None:
            raise failure
        return time.monotonic() - start


class StepVerifier[T]:
    """Says what a stream should do, step by step. Nothing runs until a `verify` method."""

    def __init__(self, supplier: Callable[[], Publisher[T]], initial_request: float, *, is_virtual: bool) -> None:
        self._supplier, self._is_virtual = supplier, is_virtual
        self._demand = check.count("StepVerifier: initial_request", initial_request)
        self._steps: list[Step] = []

    @staticmethod
    def create[U](publisher: Publisher[U], initial_request: float = math.inf) -> StepVerifier[U]:
        """Starts a script whose subscriber first requests `initial_request`, which may be 0."""
        given = _subscribable("create: publisher", publisher)
        return StepVerifier(lambda: given, initial_request, is_virtual=False)

    @staticmethod
    def with_virtual_time[U](
        supplier: Callable[[], Publisher[U]], initial_request: float = math.inf
    ) -> StepVerifier[U]:
        """Like `create`, with a clock of its own that moves only at the steps that wait."""
        check.any_function("with_virtual_time: supplier", supplier)

        def supply() -> Publisher[U]:
            return _subscribable("with_virtual_time: the result of supplier", supplier())

        return StepVerifier(supply, initial_request, is_virtual=True)

    def _add(self, *steps: Step) -> Self:
        self._steps.extend(steps)
        return self

    def expect_subscription(self) -> Self:
        """Expects the subscription. A script need not say so."""
        return self._add(Step(StepKind.SUBSCRIPTION, "expect_subscription()"))

    def expect_next(self, *values: T) -> Self:
        """Expects elements that equal these, in order."""
        return self.expect_next_sequence(values)

    def expect_next_sequence(self, values: Iterable[T]) -> Self:
        """Expects elements that equal these, in order."""

        def step(value: T) -> Step:
            text = show(value)
            return Step(StepKind.NEXT, f"expect_next({text})", 0, f"on_next({text})", lambda given: given == value)

        return self._add(*map(step, values))

    def expect_next_count(self, count: int) -> Self:
        """Expects `count` elements of any value."""
        number = check.amount("expect_next_count: count", count)
        return self._add(Step(StepKind.NEXT_COUNT, f"expect_next_count({number})", number))

    def expect_next_matches(self, predicate: Callable[[T], object]) -> Self:
        """Expects an element that `predicate` accepts."""
        test = check.any_function("expect_next_matches: predicate", predicate)
        return self._add(Step(StepKind.NEXT, "expect_next_matches(...)", test=test))

    def assert_next(self, assertion: Callable[[T], object]) -> Self:
        """Expects an element for which `assertion` does not raise. What it returns is ignored."""
        return self._add(Step(StepKind.NEXT, "assert_next(...)", test=_asserting("assert_next", assertion)))

    def then_consume_while(self, predicate: Callable[[T], object]) -> Self:
        """Takes elements for as long as `predicate` accepts them."""
        test = check.any_function("then_consume_while: predicate", predicate)
        return self._add(Step(StepKind.WHILE, "then_consume_while(...)", test=test))

    def then_request(self, count: float) -> Self:
        """Requests `count` more elements."""
        return self._add(
            Step(StepKind.REQUEST, f"then_request({count})", check.size("then_request: count", count))
        )

    def then_await(self, duration: Duration = 0) -> Self:
        """Lets `duration` pass. Signals that come meanwhile go to the steps after this one."""
        number = check.duration("then_await: duration", duration)
        return self._add(Step(StepKind.AWAIT, f"then_await({duration})", number))

    def expect_no_event(self, duration: Duration) -> Self:
        """Lets `duration` pass, and expects no signal before its very end."""
        number = check.duration("expect_no_event: duration", duration)
        return self._add(Step(StepKind.NO_EVENT, f"expect_no_event({duration})", number))

    def then(self, task: Callable[[], object]) -> Self:
        """Runs `task`, such as one that makes the stream emit."""
        given = check.any_function("then: task", task)
        return self._add(Step(StepKind.RUN, "then(...)", test=lambda: [not_awaitable(given())]))

    def then_cancel(self) -> Verifier:
        """Cancels."""
        return Verifier(self, Step(StepKind.CANCEL, "then_cancel()"))

    def expect_timeout(self, duration: Duration) -> Verifier:
        """Expects no signal for `duration`, and cancels."""
        return self.expect_no_event(duration).expect_no_event(0).then_cancel()

    def expect_complete(self) -> Verifier:
        """Expects completion."""
        return Verifier(self, Step(StepKind.COMPLETE, "expect_complete()"))

    def expect_error(self, kind: ErrorClasses = BaseException) -> Verifier:
        """Expects an error that is an instance of `kind`."""
        test, name = check.error_test("expect_error: kind", kind), getattr(kind, "__name__", None) or show(kind)
        return Verifier(self, Step(StepKind.ERROR, f"expect_error({name})", 0, f"an error of type {name}", test))

    def expect_error_message(self, message: str) -> Verifier:
        """Expects an error whose `str` is `message`."""
        text = show(check.text("expect_error_message: message", message))
        label, expected = f"expect_error_message({text})", f"an error with the message {text}"
        return Verifier(self, Step(StepKind.ERROR, label, 0, expected, lambda error: str(error) == message))

    def expect_error_matches(self, predicate: Callable[[BaseException], object]) -> Verifier:
        """Expects an error that `predicate` accepts."""
        test = check.error_test("expect_error_matches: predicate", predicate)
        return Verifier(self, Step(StepKind.ERROR, "expect_error_matches(...)", test=test))

    def expect_error_satisfies(self, assertion: Callable[[BaseException], object]) -> Verifier:
        """Expects an error for which `assertion` does not raise. What it returns is ignored."""
        test = _asserting("expect_error_satisfies", assertion)
        return Verifier(self, Step(StepKind.ERROR, "expect_error_satisfies(...)", test=test))

    def verify_complete(self) -> float:
        """`expect_complete`, and then `verify`."""
        return self.expect_complete().verify()

    def verify_timeout(self, duration: Duration) -> float:
        """`expect_timeout`, and then `verify`."""
        return self.expect_timeout(duration).verify()

    def verify_error(self, kind: ErrorClasses = BaseException) -> float:
        """`expect_error`, and then `verify`."""
        return self.expect_error(kind).verify()

    def verify_error_message(self, message: str) -> float:
        """`expect_error_message`, and then `verify`."""
        return self.expect_error_message(message).verify()

    def verify_error_matches(self, predicate: Callable[[BaseException], object]) -> float:
        """`expect_error_matches`, and then `verify`."""
        return self.expect_error_matches(predicate).verify()

    def verify_error_satisfies(self, assertion: Callable[[BaseException], object]) -> float:
        """`expect_error_satisfies`, and then `verify`."""
        return self.expect_error_satisfies(assertion).verify()
