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
VALUE = 10
ON_DEMAND = 11
FOREIGN = 12
EMITTER = 13
PULLER = 14
MAP = 15
FILTER = 16
HANDLE = 17
TAKE = 18
TAKE_UNTIL_OTHER = 19
TAKE_LAST = 20
SKIP = 21
SKIP_UNTIL_OTHER = 22
NEXT = 23
SINGLE_OR_EMPTY = 24
IGNORE_ELEMENTS = 25
FLAT_MAP = 26
FLAT_MAP_DELAY_ERROR = 27
FLAT_MAP_SEQUENTIAL = 28
FLAT_MAP_SEQUENTIAL_DELAY_ERROR = 29
CONCAT_MAP = 30
CONCAT_EACH = 31
GATHER = 32
CONCAT_ON_DEMAND = 33
CONCAT_PATIENTLY = 34
SWITCH = 35
EXHAUST = 36
TRAVERSE = 37
TURN = 38
INNER = 39
CONCAT_WITH = 40
SWITCH_IF_EMPTY = 41
ZIP_WITH = 42
RACE = 43
ACCOMPANY = 44
MERGE_TWO = 45
REDUCE = 46
COUNT = 47
COLLECT_LIST = 48
BUFFER = 49
BUFFER_TIMEOUT = 50
BUFFER_BY = 51
GROUPS = 52
GROUP_KEYS = 53
GROUP_BURSTS = 54
WINDOW_COUNT = 55
WINDOW_TIMED = 56
WINDOW_CUT = 57
WINDOW_BOUNDARY = 58
WINDOW_TOGGLE = 59
NOTIFY = 60
DELAY_ELEMENTS = 61
DELAY_SEQUENCE = 62
TIMEOUT = 63
DEBOUNCE = 64
SAMPLE_TIMEOUT = 65
SAMPLE_FIRST = 66
THROTTLE = 67
CLOCKED = 68
SAMPLE_BY = 69
TIMEOUT_WHEN = 70
ON_ERROR_RESUME = 71
ON_ERROR_CONTINUE = 72
ON_ERROR_STOP = 73
RETRY = 74
RETRY_WHEN = 75
REPEAT = 76
REPEAT_WHEN = 77
CIRCUIT_BREAKER = 78
TAP = 79
LIMIT_RATE = 80
ON_BACKPRESSURE = 81
EXPIRING = 82
DO_ON_NEXT = 83
DO_ON_COMPLETE = 84
DO_ON_ERROR = 85
DO_ON_TERMINATE = 86
DO_AFTER_TERMINATE = 87
DO_ON_CANCEL = 88
DO_FINALLY = 89
DO_FIRST = 90
DO_ON_SUBSCRIBE = 91
METRICS = 92
WATCH = 93
ON_REQUEST = 94
ON_DISCARD = 95
SCOPE = 96
DEFER_IN_SCOPE = 97
RELAY = 98
SUBSCRIBER = 99
SUBSCRIBE_ON = 100
PUBLISH_ON = 101
CANCEL_ON = 102
MERGE_RAILS = 103
CROSS = 104
OUTLET = 105
AT_TIME = 106
ALONGSIDE = 107
SINK_EMITTER = 108
PROCESSOR_EMITTER = 109
CONNECTION = 110
HUB = 111
READER = 112
CONNECT = 113
SEND = 114
GRAPH_SUPERVISOR = 115
GRAPH_PIN = 116
GRAPH_NODE = 117
GRAPH_FAILURE = 118
GRAPH_SETBACK = 119
GRAPH_UNTIL = 120
GRAPH_ENTRY = 121
GRAPH_HEAD = 122
GRAPH_TAIL = 123
GRAPH_CLAIM = 124
GRAPH_EXIT = 125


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


class MailKind:
    """What a letter to a node's address says."""

    SUBSCRIBE = 0
    """The sender is ready. The value, if any, is its address."""
    NEXT = 1
    """The value is an element."""
    ERROR = 2
    """The value is an error."""
    COMPLETE = 3
    """The sender completed."""
    BELL = 4
    """An inlet has elements, a sink has ended, or an awaitable has news."""
    OVERFLOW = 5
    """An emitter's producer found its buffer full."""
    LISTEN = 6
    """An emitter's producer wants to hear of requests."""
    REQUEST = 7
    """To a subscriber: its demand has risen by the first number."""
    CANCEL = 8
    """To a subscriber: cancel."""
    VISIT = 9
    """A job of the node's is running, or was rejected."""
    RETURN = 10
    """A call outside the island has returned. The value, if any, is what it threw."""
    SOURCE = 11
    """To a hub: the value is the plan of its input, and the first number how long it keeps an element."""
    HOME = 12
    """To a hub: the numbers are the id of somebody who may connect it, and the id of their loop."""
    GREETING = 13
    """To a subscriber: the island that it feeds has sent its first request, or has none to send."""
    CLOSER = 14
    """To a subscriber: the number is the id of the scheduler on which it is to be cancelled."""
    JOIN = 15
    """To a hub: the value is a reader's inlet. The numbers are its id, and how many readers connect the hub."""
    HOLD = 16
    """The same, for a reader that keeps the hub connected."""
    WAIT = 17
    """To a hub: the value is the address of a sender, and the first number its id."""
    CONNECT = 18
    """To a hub: the value is the address of a connection, and the first number its id."""
    READY = 19
    """A reader has demand, or a sender may try."""
    FULL = 20
    """A reader has no demand, or a sender found no room."""
    STALL = 21
    """From a fanout: a reader took no more. The second number is how many it had still to get."""
    LEAVE = 22
    """To a hub: the first number has left. The second is how long the hub stays connected without it."""
    DISCONNECT = 23
    """A hub is to cancel its input, or has done so."""
    TAKEN = 24
    """To a reader: the hub has had its one reader."""
    ORPHAN = 25
    """To a hub: its sink was dropped, so the completion that follows is no signal."""
    OPEN = 26
    """To a router: a window is to open, or its link has found a new key. The first number is the id."""
    CLOSE = 27
    """To a router: the window whose id is the first number is to close."""
    PARK = 28
    """From a router's link: it has parked an element for the group whose id is the first number."""
    CUT = 29
    """From a router's link: it holds an element that its predicate accepted."""


class HubKind:
    """How a hub shares its input."""

    PUBLISH = 0
    """At the pace of the slowest reader."""
    REPLAY = 1
    """With a history, at each reader's own pace."""
    VALUE = 2
    """Like a replay of one element, but an error is not kept."""
    SCOPED = 3
    """Like publish, for one connection, and it drops nothing before the first reader."""
    BREAKER = 4
    """It shares nothing, and is the state of a circuit breaker."""
    RAILS = 5
    """Each element goes to one reader."""
    PROCESSOR = 6
    """Like a multicast sink, fed by a subscriber."""
    UNICAST = 7
    """A sink with a buffer, for one reader."""
    UNICAST_DIRECT = 8
    """A sink for one reader, which refuses what that has no demand for."""
    MULTICAST = 9
    """A sink with a buffer, at the pace of the slowest reader."""
    ALL_OR_NOTHING = 10
    """A sink that refuses what any reader has no demand for."""
    BEST_EFFORT = 11
    """A sink that skips the readers which have no demand."""
    REPLAY_SINK = 12
    """A sink with a history."""
    ONE = 13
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


class ProblemKind:
    """The kinds of failure that the library itself finds."""

    ARGUMENT = 0
    """An argument was out of range."""
    STATE = 1
    """Something was used against its rules, or a resource ran out."""
    TIMEOUT = 2
    """Time ran out."""
    OVERFLOW = 3
    """Elements came faster than they were requested."""
    REJECTED = 4
    """A scheduler or a circuit breaker refused work."""
    MISSING = 5
    """An element was needed, and there was none."""
    OUT_OF_RANGE = 6
    """There were too many elements or too few."""
    CANCELLED = 7
    """What a stream depended on was cancelled."""
    EXHAUSTED = 8
    """The retries ran out."""


class Cut:
    """Where a batch ends, for an element that a predicate picks."""

    AFTER = 0
    """After the element."""
    BEFORE = 1
    """Before it."""
    INSTEAD = 2
    """In its place."""


class Merging:
    """How two streams are merged by comparing their elements."""

    SORTED = 0
    """It waits for an element of each."""
    SORTED_AND_PATIENT = 1
    """The same, and an error waits for the very end."""
    READY = 2
    """It compares only what is at hand."""
    READY_AND_PATIENT = 3
    """The same, and an error waits for the very end."""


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
