"""The options of feeds, and what they give."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, TypedDict

if TYPE_CHECKING:
    from .._port import Duration, Path
    from .._schedulers import Scheduler


type Start = Literal["earliest", "latest"] | int


class NatsOptions(TypedDict, total=False):
    """Credentials that are left out come from the environment."""

    user: str | None
    password: str | None
    token: str | None
    credentials: Path | None
    """A file with a user's JWT and seed."""
    nkey: Path | None
    """A file with the seed of an NKey."""
    ca: Path | None
    """A PEM file of the authorities to trust, in place of the system's. It implies TLS."""
    cert: Path | None
    key: Path | None
    replicas: int | None
    """How many servers keep a new feed. The default is 3 in a cluster, and otherwise 1."""
    timeout: Duration | None
    """How long an operation is tried again while no server answers. The default is 30 s."""


class FeedOptions(NatsOptions, total=False):
    codec: Literal["json", "text", "bytes"] | None
    """By default a feed that exists keeps its own, and a new one is `json`."""
    encode: Callable[[Any], object] | None
    """Makes a value of the codec of each that is submitted."""
    decode: Callable[[Any], object] | None
    """Makes what subscribers get of each value of the codec."""
    max_bytes: int | None
    """Old values are trimmed to keep the feed under this size. In memory the default is 64 MiB."""
    max_age: Duration | None
    """Values that are older are trimmed."""


class ReadOptions(TypedDict, total=False):
    policy: Literal["reliable", "best_effort"] | Duration
    """What becomes of new values while the buffer is full: they wait, are dropped, or wait this long."""
    buffer_size: int
    """How many values may wait for the subscriber. The default is 256."""
    scheduler: Scheduler | None
    """Where callbacks run. By default they stay on the current loop, or else get a worker of their own."""


class SubscriptionInfo(TypedDict):
    name: str | None
    policy: str
    buffer_size: int
    cursor: int
    """The offset at which it would resume."""
    lag: int
    dropped: int
    online: bool


class FeedInfo(TypedDict):
    name: str
    codec: str
    first: int
    """The offset of the oldest value that is kept."""
    next: int
    """The offset that the next value will have."""
    bytes: int
    state: Literal["open", "completed", "failed"]
    error: str | None
    subscriptions: list[SubscriptionInfo]


class Message[T]:
    """A value of a named subscription, which comes again after a restart unless it has been acknowledged."""

    __slots__ = ("_ack", "offset", "value")

    def __init__(self, offset: int, value: T, ack: Callable[[int], None]) -> None:
        self.offset, self.value, self._ack = offset, value, ack

    def ack(self) -> None:
        """Says that it has been dealt with. The cursor moves over it once those before it have been too."""
        self._ack(self.offset)

    def __repr__(self) -> str:
        return f"Message(offset={self.offset}, value={self.value!r})"
