"""What a request that has come and a response that has come share."""

import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar, Unpack

from .. import _port
from .._operators import Flux, Mono
from .._port import Handle, HttpRequestError
from .._port_streams import lines_of, source
from ._files import LineOptions


class Headers(Mapping[str, str]):
    """Headers by name, in any case. One that came several times has its values joined by commas."""

    __slots__ = ("_values",)

    def __init__(self, lines: list[str]) -> None:
        self._values: dict[str, list[str]] = {}
        for name, value in zip(lines[::2], lines[1::2], strict=False):
            self._values.setdefault(name, []).append(value)

    def __getitem__(self, name: str) -> str:
        return ", ".join(self._values[name.lower()])

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return f"Headers({dict(self)})"

    def get_all(self, name: str) -> list[str]:
        """Each of its values, as `set-cookie` needs."""
        return [*self._values.get(name.lower(), ())]


class Message:
    _IS_REQUEST: ClassVar[bool]
    _BEFORE_HEADERS: ClassVar[int]

    def __init__(self, head: str, body: int | bytes | None) -> None:
        self._head = head
        self._input = Handle(body) if isinstance(body, int) else body or b""

    @cached_property
    def _lines(self) -> list[str]:
        return self._head.split("\n")

    @cached_property
    def headers(self) -> Headers:
        """Its headers."""
        return Headers(self._lines[self._BEFORE_HEADERS :])

    @property
    def body(self) -> Flux[bytes]:
        """The body as it comes. It can be subscribed to once."""
        return Flux(source("chunks", lambda: (self._input, self._IS_REQUEST)))

    def lines(self, **options: Unpack[LineOptions]) -> Flux[str]:
        """The lines of the body as they come."""
        content_type = self.headers.get("content-type")
        return Flux.defer(lambda: lines_of("input_lines", self._input, self._IS_REQUEST, content_type, options))

    def text(self) -> Mono[str]:
        """The whole body as text, in the character set of its type or else UTF-8."""
        return self.read().map(
            lambda whole: _port.port.call("decode", whole, self._IS_REQUEST, self.headers.get("content-type"))
        )

    def json(self) -> Mono[Any]:
        """The whole body as JSON."""
        return self.text().map(self._parse)

    def read(self) -> Mono[bytes]:
        """The whole body, which is then kept. One that is over `max_body_size` fails it."""
        if isinstance(self._input, bytes):
            return Mono.just(self._input)
        collecting = Mono[bytes](source("whole", lambda: (self._input, self._IS_REQUEST)))
        return collecting.do_on_next(lambda whole: setattr(self, "_input", whole))

    def _parse(self, text: str) -> object:
        try:
            return json.loads(text)
        except (ValueError, RecursionError) as error:
            if self._IS_REQUEST:
                raise HttpRequestError(400, f"the body of the request is not JSON: {error}") from error
            raise
