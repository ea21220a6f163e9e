"""The wrappers in which some operators emit elements."""

from typing import Any, NamedTuple

from ._codes import SignalType
from ._context import EMPTY, Context


class Signal[T](NamedTuple):
    """An element, the error or the completion, as a value."""

    type: SignalType
    value: T | None = None
    throwable: BaseException | None = None
    context: Context = EMPTY

    @staticmethod
    def next[X](value: X, context: Context = EMPTY) -> Signal[X]:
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


class Timed[T](NamedTuple):
    """An element and when it came, in seconds."""

    value: T
    elapsed: float
    """Since the element before, or else since the subscription."""
    elapsed_since_subscription: float
    timestamp: float
    """Since 1970."""
