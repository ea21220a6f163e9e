"""The wrappers in which some operators emit elements."""

from __future__ import annotations

from typing import Any, Generic, NamedTuple, TypeVar

from ._codes import SignalType
from ._context import EMPTY, Context

T_co = TypeVar("T_co", covariant=True)
X = TypeVar("X")


class Signal(NamedTuple, Generic[T_co]):
    """An element, the error or the completion, as a value."""

    type: SignalType
    value: T_co | None = None
    throwable: BaseException | None = None
    context: Context = EMPTY

    @staticmethod
    def next(value: X, context: Context = EMPTY) -> Signal[X]:
        """The signal for an element."""
        return Signal(SignalType.ON_NEXT, value, None, context)

    @staticmethod
    def error(error: BaseException, context: Context = EMPTY) -> Signal[Any]:
        """The signal for an error."""
        return Signal(SignalType.ON_ERROR, None, error, context)

    @staticmethod
    def complete(context: Context = EMPTY) -> Signal[Any]:
        """The signal for completion."""
        return Signal(SignalType.ON_COMPLETE, None, None, context)

    def is_on_next(self) -> bool:
        """Whether it is an element, which is its `value`."""
        return self.type is SignalType.ON_NEXT

    def is_on_error(self) -> bool:
        """Whether it is the error, which is its `throwable`."""
        return self.type is SignalType.ON_ERROR

    def is_on_complete(self) -> bool:
        """Whether it is the completion."""
        return self.type is SignalType.ON_COMPLETE


class Timed(NamedTuple, Generic[T_co]):
    """An element and when it came, in seconds."""

    value: T_co
    elapsed: float
    """Since the element before, or else since the subscription."""
    elapsed_since_subscription: float
    timestamp: float
    """Since 1970."""
