# Generated from the tables in codegen/ by `make generate`. Do not edit.
"""The numbers of the steps and of the signals."""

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
DO_FINALLY = 29
VALUE = 30
WATCH = 31
TAP = 32
FOREIGN = 33
RELAY = 34
INNER = 35
SUBSCRIBER = 36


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
