"""Checks the arguments of operators when a plan is built, and turns them into what a step keeps."""

import operator
from collections.abc import Callable, Mapping
from types import GeneratorType
from typing import Any

from ._awaitables import awaited, is_async, is_async_iterable, is_awaitable, not_awaited, pulled
from ._codes import FOREIGN, FROM_ITERABLE
from ._native import ABSENT
from ._stream import ParallelStream, Plan, SingleStream, Stream

LARGEST = 2**63 - 1
"""The engine counts in 64 bits. A larger count or duration is never reached."""
_INFINITY = float("inf")


def wrong_type(label: str, expected: str, value: object) -> TypeError:
    return TypeError(f"{label} must be {expected}, but got {type(value).__name__}")


def _index(label: str, value: Any, least: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_type(label, "an int", value)
    number = operator.index(value)
    if number < least:
        raise ValueError(f"{label} must be at least {least}, but got {number}")
    return number


def integer(label: str, value: object, least: int = -LARGEST - 1) -> int:
    number = _index(label, value, least)
    if number > LARGEST:
        raise ValueError(f"{label} must be at most {LARGEST}, but got {number}")
    return number


def amount(label: str, value: object) -> int:
    return integer(label, value, 0)


def count(label: str, value: object) -> int:
    return LARGEST if value == _INFINITY else min(_index(label, value, 0), LARGEST)


def size(label: str, value: object) -> int:
    return LARGEST if value == _INFINITY else min(_index(label, value, 1), LARGEST)


def duration(label: str, value: Any) -> int:
    """Seconds or a timedelta, as nanoseconds."""
    seconds = value.total_seconds() if hasattr(value, "total_seconds") else value
    if isinstance(seconds, bool) or not hasattr(seconds, "__float__"):
        raise wrong_type(label, "a number of seconds or a timedelta", value)
    if not seconds >= 0:
        raise ValueError(f"{label} must be at least 0 seconds, but got {seconds}")
    nanoseconds: int = round(min(seconds * 10**9, LARGEST))
    return nanoseconds


def thousandths(label: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise wrong_type(label, "a number", value)
    if not least <= value <= most:
        raise ValueError(f"{label} must be from {least} to {most}, but got {value}")
    return round(value * 1000)


def flag(label: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise wrong_type(label, "a bool", value)
    return value


def text(label: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(label, "a str", value)
    return value


def choice(label: str, value: object, names: tuple[str, ...]) -> int:
    if text(label, value) not in names:
        raise ValueError(f"{label} must be one of {', '.join(map(repr, names))}, but got {value!r}")
    return names.index(value)


def scheduler(label: str, value: Any) -> Any:
    if isinstance(value, type) or not hasattr(value, "_crossflux_id"):
        raise wrong_type(label, "a Scheduler, such as Schedulers.parallel()", value)
    return value


def any_function(label: str, value: object) -> Callable[..., Any]:
    """A function that may be async: its result is a publisher, or its caller deals with a coroutine."""
    if not callable(value):
        raise wrong_type(label, "callable", value)
    return value


def callback(label: str, value: object) -> Callable[..., Any]:
    if not callable(value):
        raise wrong_type(label, "callable", value)
    if is_async(value):
        raise not_awaited(f"{label} is an async function", label.partition(":")[0])
    return value


def awaitable(label: str, value: object) -> object:
    if not (is_awaitable(value) or callable(value)):
        raise wrong_type(label, "an awaitable, a future or a function that returns one", value)
    return value


def async_iterable(label: str, value: object) -> object:
    if not (is_async_iterable(value) or callable(value)):
        raise wrong_type(label, "an async iterable or a function that returns one", value)
    return value


def iterable(label: str, value: object) -> object:
    if not (hasattr(type(value), "__iter__") or hasattr(type(value), "__getitem__")):
        if is_async_iterable(value):
            raise TypeError(f"{label} is an async iterable: use from_async_iterable")
        raise wrong_type(label, "iterable", value)
    return value


def error(label: str, value: object) -> BaseException:
    if not isinstance(value, BaseException):
        raise wrong_type(label, "an exception instance", value)
    return value


def _subscribes(value: object) -> bool:
    return not isinstance(value, type) and callable(getattr(value, "subscribe", None))


def is_publisher(value: object) -> bool:
    """A generator is not counted, since it may be one of publishers."""
    return _subscribes(value) or is_async_iterable(value) or is_awaitable(value)


def publisher(label: str, value: object) -> Plan:
    if isinstance(value, Stream):
        return value._crossflux_plan
    if isinstance(value, ParallelStream):
        return value._merged()._crossflux_plan
    if isinstance(value, GeneratorType):
        return (FROM_ITERABLE, None, -1, -1, value)
    if is_async_iterable(value):
        return pulled(value)
    if is_awaitable(value):
        return awaited(value)
    if not _subscribes(value):
        raise wrong_type(
            label, "a Flux, a Mono, a publisher, an awaitable, a generator or an async iterable", value
        )
    return (FOREIGN, None, -1, -1, value)


def stream(label: str, value: object) -> Stream[Any]:
    return value if isinstance(value, Stream) else Stream(publisher(label, value))


def _several(given: tuple[Any, ...]) -> Any:
    """They are given one by one, or in one iterable."""
    is_iterable = len(given) == 1 and not is_publisher(given[0]) and hasattr(given[0], "__iter__")
    return given[0] if is_iterable else given


def sources(label: str, given: tuple[Any, ...]) -> list[Stream[Any]]:
    return [stream(label, one) for one in _several(given)]


def monos(label: str, given: tuple[Any, ...]) -> list[Stream[Any]]:
    return [Stream(mono(label, one)) for one in _several(given)]


def mono(label: str, value: object) -> Plan:
    if not is_awaitable(value):
        raise wrong_type(label, "a Mono or an awaitable", value)
    return publisher(label, value)


def mono_function(label: str, value: object) -> Callable[..., object]:
    """A function whose results are checked, so that a Mono never has two elements."""
    given = any_function(label, value)

    def checked(*arguments: object) -> object:
        result = given(*arguments)
        if not (isinstance(result, SingleStream) or is_awaitable(result)):
            raise TypeError(f"{label} must return a Mono or an awaitable, but got {type(result).__name__}")
        return result

    return checked


def error_test(label: str, value: Any) -> Callable[..., object]:
    classes = value if isinstance(value, tuple) else (value,)
    if all(isinstance(item, type) and issubclass(item, BaseException) for item in classes):
        return lambda failure: isinstance(failure, classes)
    if isinstance(value, type) or not callable(value):
        raise wrong_type(label, "an exception class, a tuple of them or a predicate", value)
    return callback(label, value)


def retry(label: str, value: object) -> object:
    if isinstance(value, type) or not (hasattr(value, "generate_companion") or callable(value)):
        raise wrong_type(label, "a Retry or a function", value)
    return value


def breaker(label: str, value: Any) -> object:
    if isinstance(value, type) or not hasattr(value, "_crossflux_breaker"):
        raise wrong_type(label, "a CircuitBreaker", value)
    return value._crossflux_breaker


def entries(label: str, value: object) -> dict[object, object]:
    if not isinstance(value, Mapping):
        raise wrong_type(label, "a mapping", value)
    return dict(value)


def kind(label: str, value: Any) -> object:
    try:
        isinstance(None, value)
    except TypeError:
        raise wrong_type(label, "a class", value) from None
    return value


def last_function(given: tuple[Any, ...], function: object) -> tuple[tuple[Any, ...], Any]:
    """Takes the function off the end of any number of publishers."""
    if function is None and given and callable(given[-1]) and not is_publisher(given[-1]):
        return given[:-1], given[-1]
    return given, function


def means(when: str, names: tuple[str, ...], given: tuple[Any, ...], named: dict[str, Any]) -> bool:
    """Whether a call is for a later variant of an operator, which has those names to itself."""
    if named and not named.keys().isdisjoint(names):
        return True
    if not given:
        return False
    match when:
        case "named":
            return hasattr(given[0], "total_seconds")
        case "publisher" | "one_publisher":
            return is_publisher(given[0]) and (when == "publisher" or len(given) == 1)
        case "function":
            return callable(given[0]) and not isinstance(given[0], type)
        case "functions":
            return len(given) > 1 and (given[1] is None or callable(given[1]))
    return len(given) + len(named) > 1


def leading(name: str, names: tuple[str, ...], given: tuple[Any, ...], named: dict[str, Any]) -> list[Any]:
    """Binds the arguments of an operator whose first one is optional, as that of `range` is."""
    unbound = [key for key in names if key not in named]
    if names[0] in unbound and len(given) < len(unbound):
        unbound.remove(names[0])
    if len(given) != len(unbound) or not named.keys() <= set(names):
        raise TypeError(f"{name} takes ([{names[0]},] {', '.join(names[1:])})")
    bound = dict(zip(unbound, given, strict=True)) | named
    return [bound.get(key, ABSENT) for key in names]
