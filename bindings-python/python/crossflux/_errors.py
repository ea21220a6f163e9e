"""The errors that the library itself makes, and the notes that it adds to others."""

import sys
from typing import Any

from ._codes import ProblemKind
from ._native import ABSENT


class RejectedError(RuntimeError):
    """A scheduler or a circuit breaker refused work."""


class RetryExhaustedError(RuntimeError):
    """The retries ran out. Its `__cause__` is the last failure."""


class FeedError(RuntimeError):
    """A publisher has ended a feed with `error`. It has that one's message."""


_CLASSES = {
    ProblemKind.ARGUMENT: ValueError,
    ProblemKind.STATE: RuntimeError,
    ProblemKind.TIMEOUT: TimeoutError,
    ProblemKind.OVERFLOW: OverflowError,
    ProblemKind.REJECTED: RejectedError,
    ProblemKind.MISSING: LookupError,
    ProblemKind.OUT_OF_RANGE: IndexError,
    ProblemKind.EXHAUSTED: RetryExhaustedError,
}


def problem(kind: int, message: str) -> Exception:
    if kind == ProblemKind.CANCELLED:
        from concurrent.futures import CancelledError  # It takes longer to import than this package does.

        return CancelledError(message)
    return _CLASSES[kind](message)


def retries_exhausted(retries: int, failure: BaseException) -> Exception:
    error = RetryExhaustedError(f"retries exhausted: {retries}/{retries}")
    error.__cause__ = failure
    return error


def site() -> tuple[str, str]:
    """The function of ours that the user's code called, and the place of that call."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        called, frame = frame.f_code.co_name, frame.f_back
    return called, f'"{frame.f_code.co_filename}", line {frame.f_lineno}, in {frame.f_code.co_name}'


def describe_site(name: object) -> str:
    return f"Passed checkpoint{'' if name is ABSENT else f' {name!r}'}, built at {site()[1]}"


def describe_name(name: str) -> str:
    return f"Passed the stream named {name!r}"


def annotate(error: BaseException, note: str) -> None:
    """One error may pass again and again, under `retry`."""
    if note not in getattr(error, "__notes__", ()):
        error.add_note(note)


def annotate_origin(error: BaseException, note: str) -> None:
    if error.__dict__.setdefault("_crossflux_origin", note) is note:
        annotate(error, note)


def suppress(first: Any, second: BaseException) -> None:
    """Adds the second error to the `suppressed` list of the first, and to its traceback."""
    if first is not second:
        first.__dict__.setdefault("suppressed", []).append(second)
        first.add_note(f"Suppressed: {second!r}")


def report_uncaught(error: BaseException) -> None:
    """Hands an error to the hook that would get it if it had ended this thread. As in asyncio, a cancel is none."""
    import threading

    if isinstance(error, getattr(sys.modules.get("asyncio"), "CancelledError", ())):
        return
    thread = threading.current_thread()
    if thread is threading.main_thread():
        sys.excepthook(type(error), error, error.__traceback__)
    else:
        threading.excepthook(threading.ExceptHookArgs((type(error), error, error.__traceback__, thread)))
