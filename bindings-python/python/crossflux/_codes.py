# Generated from the tables in codegen/ by `make generate`. Do not edit.
"""The numbers that the package and the core share."""

import enum

JUST = 0
FROM_ITERABLE = 1
RANGE = 2
EMPTY = 3
NEVER = 4
ERROR = 5
DEFER = 6
FROM_CALLABLE = 7
INTERVAL = 8
DELAY = 9
MAP = 10
FILTER = 11
HANDLE = 12
DO_ON_NEXT = 13
TAKE = 14
SKIP = 15
FLAT_MAP = 16
CONCAT_MAP = 17
CONCAT_WITH = 18
ZIP_WITH = 19
SWITCH_IF_EMPTY = 20
REDUCE = 21
COUNT = 22
COLLECT_LIST = 23
DELAY_ELEMENTS = 24
TIMEOUT = 25
RETRY_WHEN = 26
ON_ERROR_RESUME = 27
ON_ERROR_CONTINUE = 28
SUBSCRIBE_ON = 29
PUBLISH_ON = 30
CANCEL_ON = 31
DO_FINALLY = 32
VALUE = 33
WATCH = 34
TAP = 35
FOREIGN = 36
EMITTER = 37
SINK_EMITTER = 38
PROCESSOR_EMITTER = 39
ON_BACKPRESSURE = 40
CROSS = 41
CONNECTION = 42
HUB = 43
READER = 44
CONNECT = 45
SEND = 46
OUTLET = 47
RELAY = 48
MERGE_RAILS = 49
INNER = 50
SUBSCRIBER = 51


class SignalType(enum.Enum):
    """The kinds of signal in a stream."""

    ON_SUBSCRIBE = 0
    """The subscription began."""
    REQUEST = 1
    """Downstream asked for elements."""
    CANCEL = 2
    """Downstream cancelled."""
    ON_NEXT = 3
    """An element came."""
    ON_ERROR = 4
    """The stream failed."""
    ON_COMPLETE = 5
    """The stream completed."""


class HubKind:
    """How a hub shares its input."""

    PUBLISH = 0
    """At the pace of the slowest reader."""
    REPLAY = 1
    """With a history, at each reader's own pace."""
    VALUE = 2
    """Like a replay of one element, but an error is not kept."""
    RAILS = 3
    """Each element goes to one reader."""
    PROCESSOR = 4
    """Like a multicast sink, fed by a subscriber."""
    UNICAST = 5
    """A sink with a buffer, for one reader."""
    UNICAST_DIRECT = 6
    """A sink for one reader, which refuses what that has no demand for."""
    MULTICAST = 7
    """A sink with a buffer, at the pace of the slowest reader."""
    ALL_OR_NOTHING = 8
    """A sink that refuses what any reader has no demand for."""
    BEST_EFFORT = 9
    """A sink that skips the readers which have no demand."""
    REPLAY_SINK = 10
    """A sink with a history."""
    ONE = 11
    """A sink of one outcome."""


class BufferOverflowStrategy:
    """What `on_backpressure_buffer` does with an element when its buffer is full."""

    ERROR = 0
    """Cancels upstream, and fails after the buffered elements."""
    DROP_LATEST = 1
    """Drops that element."""
    DROP_OLDEST = 2
    """Drops the oldest one in the buffer."""


class EmitResult(enum.Enum):
    """Whether a sink accepted a signal and, if not, why."""

    OK = 0
    """The sink accepted it."""
    FAIL_OVERFLOW = 1
    """The sink has no room, because its subscribers are behind. Use send to wait for room."""
    FAIL_ZERO_SUBSCRIBER = 2
    """The sink has no subscriber, and keeps nothing."""
    FAIL_TERMINATED = 3
    """The sink has completed or failed already."""
    FAIL_CANCELLED = 4
    """The sink's only subscriber has cancelled."""


class StepKind:
    """A step of a verification. Its text says what it expects."""

    SUBSCRIPTION = 0
    """the subscription"""
    NEXT = 1
    """an element that passes the step's test"""
    NEXT_COUNT = 2
    """a number of elements"""
    WHILE = 3
    """elements, until one fails the step's test or the stream ends"""
    ERROR = 4
    """an error that passes the step's test"""
    COMPLETE = 5
    """completion"""
    REQUEST = 6
    """a subscription to request from"""
    CANCEL = 7
    """a subscription to cancel"""
    RUN = 8
    """the task to return"""
    AWAIT = 9
    """the time to pass"""
    NO_EVENT = 10
    """no signal for that long"""


class Heard:
    """A signal that a verification has received."""

    NOTHING = 0
    """None is waiting."""
    SUBSCRIBE = 1
    """The subscription."""
    NEXT = 2
    """An element."""
    ERROR = 3
    """The error."""
    COMPLETE = 4
    """Completion."""


class Move:
    """What the host of a verification does next."""

    CHECK = 0
    """Apply the test of the step that the number names to the oldest signal."""
    TAKE = 1
    """Move the oldest signal to the recent ones."""
    REQUEST = 2
    """Request the number."""
    CANCEL = 3
    """Cancel."""
    RUN = 4
    """Run the task of the step that the number names."""
    ADVANCE = 5
    """Move the virtual clock on by that many nanoseconds."""
    WAIT = 6
    """Wait for a further signal, for at most that many nanoseconds."""
    YIELD = 7
    """Return from the subscriber's callback."""
    PASS = 8
    """The verification has passed."""
    FAIL = 9
    """It has failed."""


class Deed:
    """What happens to a test publisher."""

    JOIN = 0
    """Somebody subscribes."""
    REQUEST = 1
    """They request."""
    CANCEL = 2
    """They cancel."""
    NEXT = 3
    """It emits."""
    END = 4
    """It completes or fails."""


class Claim:
    """What a test asserts of a test publisher, with a number."""

    SUBSCRIBERS = 0
    """It has exactly that many subscribers now."""
    SUBSCRIPTIONS = 1
    """It has been subscribed to exactly that often."""
    CANCELS = 2
    """Exactly that many have cancelled."""
    MIN_REQUESTED = 3
    """Each subscriber is owed at least that many elements."""
    MAX_REQUESTED = 4
    """None is owed more."""
    OVERFLOWS = 5
    """Whether it has emitted past demand is that."""
