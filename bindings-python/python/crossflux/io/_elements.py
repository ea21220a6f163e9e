"""What can be written, as the port takes it."""

import dataclasses
import json
from typing import Any

from .. import _check as check
from .._port import Duration


@dataclasses.dataclass(frozen=True, slots=True)
class Event:
    """A server-sent event."""

    data: Any
    """Text of any number of lines or, for sending, a JSON value."""
    event: str | None = None
    """Its type. One that is received without has `message`."""
    id: str | int | None = None
    """What a client that reconnects gives as `Last-Event-ID`. One that is received has the latest so far."""
    retry: Duration | None = None
    """How long a client is to wait before it reconnects."""


def _fields(value: Any) -> dict[str, object]:
    if not dataclasses.is_dataclass(type(value)):
        raise check.wrong_type("a body or an element", "text, bytes or a JSON value", value)
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}


to_json = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, allow_nan=False, default=_fields).encode


def plain(value: object) -> str | bytes:
    if isinstance(value, str | bytes):
        return value
    if isinstance(value, bytearray | memoryview):
        return bytes(value)
    raise check.wrong_type("an element that is written", "a str or bytes", value)


def element(value: object) -> object:
    if type(value) is str:
        return value
    if isinstance(value, Event):
        data = value.data if isinstance(value.data, str) else to_json(value.data)
        retry = None if value.retry is None else check.duration("Event: retry", value.retry)
        return data, value.event, None if value.id is None else str(value.id), retry
    return plain(value) if isinstance(value, str | bytes | bytearray | memoryview) else (to_json(value),)
