"""A publisher that a test drives by hand."""

from typing import Any, Literal, Self

from .. import _check as check
from .. import _native
from .._codes import Claim, Deed
from .._operators import Flux
from .._protocols import Subscriber

_VIOLATIONS = ("request_overflow", "cleanup_on_terminate", "defer_cancellation")


class _Link:
    def __init__(self, publisher: TestPublisher[Any], key: int) -> None:
        self._publisher, self._key = publisher, key

    def request(self, count: float) -> None:
        for key, _ in self._publisher._ledger.note(
            Deed.REQUEST, self._key, int(max(0, min(count, check.LARGEST)))
        ):
            self._publisher._subscribers[key].on_error(ValueError(_native.Ledger.BAD_REQUEST))

    def cancel(self) -> None:
        self._publisher._ledger.note(Deed.CANCEL, self._key, 0)


class TestPublisher[T]:
    """A publisher that signals when the test says so, and keeps nothing.

    A subscriber that has no demand for an element gets an error in its place. Each `assert` method raises
    AssertionError if it is wrong.
    """

    __test__ = False

    def __init__(self, *violations: str) -> None:
        self._ledger = _native.Ledger(
            [check.choice("TestPublisher: a violation", one, _VIOLATIONS) for one in violations]
        )
        self._subscribers: dict[int, Subscriber[T]] = {}
        self._error: BaseException | None = None

    @staticmethod
    def create() -> TestPublisher[Any]:
        """Makes one that keeps the rules."""
        return TestPublisher()

    @staticmethod
    def create_noncompliant(
        *violations: Literal["request_overflow", "cleanup_on_terminate", "defer_cancellation"],
    ) -> TestPublisher[Any]:
        """Makes one that goes on signalling past demand, after its end, or after a cancel."""
        return TestPublisher(*violations)

    def subscribe(self, subscriber: Subscriber[T], /) -> None:
        """Adds a subscriber. One that comes after the end gets that."""
        [(key, live)] = self._ledger.note(Deed.JOIN, 0, 0)
        self._subscribers[key] = subscriber
        subscriber.on_subscribe(_Link(self, key))
        if not live:
            self._finish(subscriber)

    def flux(self) -> Flux[T]:
        """It, as a Flux. That enforces the rules, so subscribe to the publisher itself to see them broken."""
        return Flux.from_(self)

    def next(self, *values: T) -> Self:
        """Emits the values."""
        for value in values:
            for key, delivered in self._ledger.note(Deed.NEXT, 0, 0):
                if delivered:
                    self._subscribers[key].on_next(value)
                else:
                    self._subscribers[key].on_error(RuntimeError(_native.Ledger.NO_DEMAND))
        return self

    def emit(self, *values: T) -> Self:
        """Emits the values, and completes."""
        return self.next(*values).complete()

    def complete(self) -> Self:
        """Completes."""
        return self._end(None)

    def error(self, error: BaseException) -> Self:
        """Fails."""
        return self._end(check.error("error: error", error))

    def _end(self, error: BaseException | None) -> Self:
        self._error = error
        for key, _ in self._ledger.note(Deed.END, 0, 0):
            self._finish(self._subscribers[key])
        return self

    def _finish(self, subscriber: Subscriber[T]) -> None:
        if self._error is None:
            subscriber.on_complete()
        else:
            subscriber.on_error(self._error)

    def _assert(self, claim: int, count: float) -> Self:
        dispute = self._ledger.dispute(claim, check.count("TestPublisher: count", count))
        if dispute is not None:
            raise AssertionError(dispute)
        return self

    def assert_subscribers(self, count: int) -> Self:
        """Asserts that it has exactly `count` subscribers now."""
        return self._assert(Claim.SUBSCRIBERS, count)

    def assert_subscribe_count(self, count: int) -> Self:
        """Asserts that it has been subscribed to exactly `count` times."""
        return self._assert(Claim.SUBSCRIPTIONS, count)

    def assert_cancelled(self, count: int = 1) -> Self:
        """Asserts that exactly `count` subscribers have cancelled."""
        return self._assert(Claim.CANCELS, count)

    def assert_min_requested(self, count: float) -> Self:
        """Asserts that it has a subscriber, and that each is owed at least `count` elements."""
        return self._assert(Claim.MIN_REQUESTED, count)

    def assert_max_requested(self, count: float) -> Self:
        """Asserts that no subscriber is owed more than `count` elements."""
        return self._assert(Claim.MAX_REQUESTED, count)

    def assert_request_overflow(self) -> Self:
        """Asserts that it has emitted past demand."""
        return self._assert(Claim.OVERFLOWS, 1)

    def assert_no_request_overflow(self) -> Self:
        """Asserts that it has not."""
        return self._assert(Claim.OVERFLOWS, 0)
