"""Virtual time."""

from collections.abc import Callable
from datetime import timedelta

from .. import _check, _native


class VirtualClock:
    """A loop whose time moves only when the test says so. Each test has its own."""

    def __init__(self) -> None:
        self._clock = _native.Clock()

    def run[R](self, body: Callable[[], R]) -> R:
        """Calls `body`. The subscriptions that it makes have their timers on this clock."""
        return self._clock.run(body)

    def now(self) -> float:
        """The seconds since the clock was made."""
        return self._clock.now() / 10**9

    def advance(self, duration: float | timedelta) -> None:
        """Moves the clock on, and fires each timer on this thread with the clock at its deadline."""
        self._clock.advance(_check.duration("advance: duration", duration))
