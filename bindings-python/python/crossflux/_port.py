"""The core's port: its listeners, its errors and its handles. `core/src/host/port` documents the calls."""

import itertools
import os
from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Any

from . import _check as check
from . import _native
from ._errors import FeedError, problem, report_uncaught

NEXT, END, FAIL, WANT, STOP = range(5)

type Duration = float | timedelta
type Path = str | os.PathLike[str]
type Pairs = Mapping[str, str | int | float | list[str] | None]

_DURATIONS = {"timeout", "connect_timeout", "header_timeout", "body_timeout", "retry", "max_age"}
_CUT_OFF = {"UnexpectedEof", "ConnectionReset", "ConnectionAborted", "BrokenPipe"}


class HttpRequestError(Exception):
    """The client is at fault. A handler that fails with it answers with its status and message, and is not reported."""

    def __init__(self, status: int, message: str) -> None:
        if not 200 <= check.integer("HttpRequestError: status", status) < 600:
            raise ValueError(f"HttpRequestError: status must be from 200 to 599, but got {status}")
        super().__init__(status, message)
        self.status = status

    def __str__(self) -> str:
        return str(self.args[1])


def failure(description: tuple[str, str, int]) -> Exception:
    kind, message, number = description
    if kind == "Problem":
        return problem(number, message)
    if kind == "Request":
        return HttpRequestError(number, message)
    if kind == "Feed":
        return FeedError(message)
    if kind == "Undecodable":
        return UnicodeError(message)
    if number:
        return OSError(number, message.removesuffix(f" (os error {number})"))
    return ConnectionError(message) if kind in _CUT_OFF else OSError(message)


def pairs(given: Pairs | None) -> dict[str, Any]:
    """A copy. A name that has several values in a `Headers` keeps them apart, as `set-cookie` needs."""
    get_all = getattr(given, "get_all", None)
    return dict(given or ()) if get_all is None else {name: get_all(name) for name in given or ()}


def options(given: Mapping[str, object]) -> dict[str, object]:
    """Options as the port takes them."""

    def convert(name: str, value: object) -> object:
        if name in _DURATIONS and value is not None:
            return check.duration(name, value)
        if isinstance(value, os.PathLike):
            return os.fsencode(value)
        return pairs(value) if isinstance(value, Mapping) else value

    return {name: convert(name, value) for name, value in given.items()}


class _Port:
    def __init__(self) -> None:
        self.listeners: dict[int, Callable[[int, Any], object]] = {
            0: lambda _, cause: report_uncaught(failure(cause))
        }
        native = _native.Port(self._deliver, failure)
        self.call, self.tap = native.call, native.tap

    def _deliver(self, notices: list[tuple[int, int, Any]]) -> None:
        find = self.listeners.get
        for key, notice, value in notices:
            try:
                if (listener := find(key)) is not None:
                    listener(notice, value)
                elif type(value) is tuple:
                    self.call("discard", value)
            except BaseException as error:  # noqa: BLE001 - the others must still hear theirs
                report_uncaught(error)


port = _Port()
"""In the child of a fork it is another, so it is always read through this module."""
new_id = itertools.count(1).__next__


class Handle:
    """Keeps a client, a connection, a body or a feed."""

    __slots__ = ("_id", "_port")

    def __init__(self, key: int) -> None:
        self._id, self._port = key, port

    @property
    def id(self) -> int:
        """In the child of a fork it is 0, which stands for nothing."""
        return self._id if self._port is port else 0

    def __del__(self) -> None:
        if self._port is port:
            self._port.call("free", self._id)


def _forget_threads() -> None:
    global port
    port = _Port()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_threads)
