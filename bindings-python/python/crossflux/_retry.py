"""Retry policies, and circuit breakers."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _check as check
from . import _operators as streams
from . import _recipes as recipes
from ._codes import DELAY
from ._native import ABSENT

if TYPE_CHECKING:
    from datetime import timedelta

    from ._protocols import AnyPublisher, ErrorTest


class RetrySignal(NamedTuple):
    """One failure of a stream that is being retried."""

    failure: BaseException
    total_retries: int
    """How many retries came before it."""
    total_retries_in_a_row: int
    """How many retries came before it since the last element."""


class Retry:
    """Says when `retry_when` subscribes again."""

    __slots__ = ("generate_companion",)

    def __init__(self, companion: Callable[[streams.Flux[RetrySignal]], AnyPublisher[object]]) -> None:
        self.generate_companion = check.any_function("Retry.from_: companion", companion)

    @staticmethod
    def from_(companion: Callable[[streams.Flux[RetrySignal]], AnyPublisher[object]]) -> Retry:
        """Calls `companion` for each subscription with the stream of its failures.

        Each element of the publisher that it returns starts a retry, and that publisher's end is the
        stream's end.
        """
        return Retry(companion)

    @staticmethod
    def max(max_attempts: int) -> RetrySpec:
        """Retries at once, that many times, and then fails with a RetryExhaustedError."""
        return RetrySpec(_Settings()).max_attempts(max_attempts)

    @staticmethod
    def max_in_a_row(max_attempts: int) -> RetrySpec:
        """Like `max`, where an element resets the count."""
        return Retry.max(max_attempts).transient_errors(True)

    @staticmethod
    def indefinitely() -> RetrySpec:
        """Retries at once, for ever."""
        return RetrySpec(_Settings())

    @staticmethod
    def backoff(max_attempts: int, min_backoff: float | timedelta) -> RetrySpec:
        """Like `max`, after a pause that starts at `min_backoff` and doubles, give or take half."""
        return Retry.max(max_attempts).min_backoff(min_backoff)

    @staticmethod
    def fixed_delay(max_attempts: int, delay: float | timedelta) -> RetrySpec:
        """Like `max`, after the same pause each time."""
        return Retry.backoff(max_attempts, delay).max_backoff(delay).jitter(0)


class _Settings(NamedTuple):
    """Durations are in nanoseconds, and factors in thousandths."""

    most: int = 2**63 - 1
    in_a_row: bool = False
    when: Any = ABSENT
    least_pause: int | None = None
    longest_pause: int = 2**63 - 1
    multiplier: int = 2000
    jitter: int = 500
    before: Any = ABSENT
    after: Any = ABSENT
    exhausted: Any = ABSENT


def _chained(first: Any, second: Callable[[RetrySignal], Any]) -> Callable[[RetrySignal], object]:
    if first is ABSENT:
        return second
    return lambda signal: streams.Flux.from_(first(signal)).then_many(streams.Flux.defer(lambda: second(signal)))


def _as_step(label: str, action: object) -> Callable[[RetrySignal], object]:
    given = check.callback(label, action)
    return lambda signal: streams.Mono.from_runnable(lambda: given(signal))


class RetrySpec(Retry):
    """A Retry that is made from settings. Each method returns one with a setting changed."""

    __slots__ = ("_settings",)

    def __init__(self, settings: _Settings) -> None:
        most, in_a_row, when, least, longest, multiplier, jitter, before, after, exhausted = settings

        def pause(attempt: int) -> object:
            return streams.Mono(
                (DELAY, None, recipes.backoff(attempt, least or 0, longest, multiplier, jitter), -1)
            )

        hooks = when, ABSENT if least is None else pause, before, after, exhausted
        super().__init__(
            lambda signals: streams.Flux(recipes.retry_policy(signals._crossflux_plan, most, in_a_row, *hooks))
        )
        self._settings = settings

    def _with(self, **changes: Any) -> RetrySpec:
        return RetrySpec(self._settings._replace(**changes))

    def max_attempts(self, max_attempts: int) -> RetrySpec:
        """How many times it retries."""
        return self._with(most=check.count("Retry: max_attempts", max_attempts))

    def filter(self, when: ErrorTest) -> RetrySpec:
        """Which errors it retries. The others pass through."""
        return self._with(when=check.error_test("Retry.filter: when", when))

    def transient_errors(self, is_transient: bool = True) -> RetrySpec:
        """Whether an element resets the count, and the pause."""
        return self._with(in_a_row=check.flag("Retry.transient_errors: is_transient", is_transient))

    def min_backoff(self, pause: float | timedelta) -> RetrySpec:
        """The first pause, which is also the shortest."""
        return self._with(least_pause=check.duration("Retry: min_backoff", pause))

    def max_backoff(self, pause: float | timedelta) -> RetrySpec:
        """The longest pause."""
        return self._with(longest_pause=check.duration("Retry: max_backoff", pause))

    def multiplier(self, factor: float) -> RetrySpec:
        """How many times as long each pause is as the one before."""
        return self._with(multiplier=check.thousandths("Retry: multiplier", factor, 1, 1000))

    def jitter(self, share: float) -> RetrySpec:
        """By what share of itself, from 0 to 1, a pause is made longer or shorter at random."""
        return self._with(jitter=check.thousandths("Retry: jitter", share, 0, 1))

    def do_before_retry(self, action: Callable[[RetrySignal], object]) -> RetrySpec:
        """Adds an action for each failure that is retried, before the pause."""
        return self._with(
            before=_chained(self._settings.before, _as_step("Retry.do_before_retry: action", action))
        )

    def do_after_retry(self, action: Callable[[RetrySignal], object]) -> RetrySpec:
        """Adds an action for each failure that is retried, after the pause."""
        return self._with(after=_chained(self._settings.after, _as_step("Retry.do_after_retry: action", action)))

    def do_before_retry_async(self, step: Callable[[RetrySignal], AnyPublisher[object]]) -> RetrySpec:
        """Like `do_before_retry`, and waits for the publisher that `step` returns."""
        return self._with(before=_chained(self._settings.before, check.any_function("Retry: step", step)))

    def do_after_retry_async(self, step: Callable[[RetrySignal], AnyPublisher[object]]) -> RetrySpec:
        """Like `do_after_retry`, and waits for the publisher that `step` returns."""
        return self._with(after=_chained(self._settings.after, check.any_function("Retry: step", step)))

    def on_retry_exhausted_throw(self, make: Callable[[RetrySpec, RetrySignal], BaseException]) -> RetrySpec:
        """What it fails with once the retries have run out."""
        given = check.callback("Retry.on_retry_exhausted_throw: make", make)
        return self._with(exhausted=lambda signal: given(self, signal))


class CircuitBreaker:
    """What the streams that call one service share, through `circuit_breaker`."""

    __slots__ = ("_crossflux_breaker",)

    def __init__(self, failures: int = 5, pause: float | timedelta = 30) -> None:
        """It opens after that many `failures` in a row, and lets one subscription through after each `pause`."""
        limits = check.size("CircuitBreaker: failures", failures), check.duration("CircuitBreaker: pause", pause)
        self._crossflux_breaker = recipes.new_breaker(*limits)
