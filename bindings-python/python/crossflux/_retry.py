"""Retry policies."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from ._operators import Flux
    from ._protocols import AnyPublisher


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

    def __init__(self, companion: Callable[[Flux[RetrySignal]], AnyPublisher[object]]) -> None:
        if not callable(companion):
            raise TypeError(f"Retry.from_: companion must be callable, but got {type(companion).__name__}")
        self.generate_companion = companion

    @staticmethod
    def from_(companion: Callable[[Flux[RetrySignal]], AnyPublisher[object]]) -> Retry:
        """Calls `companion` for each subscription with the stream of its failures.

        Each element of the publisher that it returns starts a retry, and that publisher's end is the
        stream's end.
        """
        return Retry(companion)
