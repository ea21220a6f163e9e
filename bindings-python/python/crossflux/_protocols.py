"""The interfaces that users implement or are handed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, TypeAlias, TypeVar

T_co = TypeVar("T_co", covariant=True)
T_contra = TypeVar("T_contra", contravariant=True)


class Subscription(Protocol):
    """The link between a subscriber and its publisher. Any thread may use it."""

    def request(self, count: int, /) -> None:
        """Asks for `count` more elements. Less than 1 fails the stream."""

    def cancel(self) -> None:
        """Stops the stream. An element that is already on its way may still arrive."""


class Subscriber(Protocol[T_contra]):
    """Receives a stream at its own pace. Its methods are called one at a time."""

    def on_subscribe(self, subscription: Subscription, /) -> None:
        """Comes first. No element comes until some have been requested."""

    def on_next(self, value: T_contra, /) -> None:
        """Takes a requested element."""

    def on_error(self, error: BaseException, /) -> None:
        """The stream failed."""

    def on_complete(self) -> None:
        """The stream completed."""


class Publisher(Protocol[T_co]):
    """A source of elements that heeds its subscriber's demand."""

    def subscribe(self, subscriber: Subscriber[T_co], /) -> object:
        """Starts a stream for `subscriber`."""


class Disposable(Protocol):
    """A running subscription."""

    def dispose(self) -> None:
        """Cancels it."""

    def is_disposed(self) -> bool:
        """Whether it has been cancelled or has ended."""


class SynchronousSink(Protocol[T_contra]):
    """What the callback of `handle` answers through. It works only during that call."""

    def next(self, value: T_contra, /) -> None:
        """Emits a value. It may be called once for each element."""

    def complete(self) -> None:
        """Completes the stream after the value, if there is one."""

    def error(self, error: BaseException, /) -> None:
        """Fails the stream after the value, if there is one."""


if TYPE_CHECKING:
    from ._stream import Stream

    AnyPublisher: TypeAlias = Stream[T_co] | Publisher[T_co]
    ErrorTest: TypeAlias = (
        type[BaseException] | tuple[type[BaseException], ...] | Callable[[BaseException], object]
    )
