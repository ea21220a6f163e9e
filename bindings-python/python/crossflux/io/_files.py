"""Files, which are read and written off the loops."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, TypedDict, Unpack

from .._operators import Flux, Mono
from .._port import Path
from .._port_streams import Outlet, lines_of, source, written
from ._elements import plain

if TYPE_CHECKING:
    from .._protocols import AnyPublisher


class LineOptions(TypedDict, total=False):
    encoding: str | None
    """A WHATWG label, such as `windows-1252`. The default is UTF-8. A byte order mark overrides it."""
    max_line_length: int | None
    """In bytes of UTF-8. The default is 256 MiB for files, and 16 MiB for the network."""


def _writing(operation: str, path: Path, elements: object, gzip: bool | None) -> Mono[int]:
    name, plan = os.fsencode(path), written(f"{operation}: elements", elements)
    form = "lines" if operation == "write_lines" else "plain"
    return Mono(source(operation, lambda: (Outlet(plan, form, plain), name, {"gzip": gzip})))


class Files:
    """Streams over files. Each subscription opens its file anew."""

    @staticmethod
    def read(path: Path, *, gzip: bool = False) -> Flux[bytes]:
        """The bytes of a file, in chunks of up to 64 KiB."""
        name = os.fsencode(path)
        return Flux(source("read", lambda: (name, {"gzip": gzip})))

    @staticmethod
    def lines(path: Path, *, gzip: bool | None = None, **options: Unpack[LineOptions]) -> Flux[str]:
        """The lines of a file, without their ends. It is decompressed if its name ends in `.gz`.

        Bytes that are no text in `encoding` fail it with a UnicodeError that names their line.
        """
        return lines_of("lines", os.fsencode(path), {"gzip": gzip, **options})

    @staticmethod
    def follow(path: Path, *, from_end: bool = False, **options: Unpack[LineOptions]) -> Flux[str]:
        """The lines of a file and those that are added to it, for ever. It goes on when the file is replaced or emptied."""
        return lines_of("follow", os.fsencode(path), {"from_end": from_end, **options})

    @staticmethod
    def stdin(*, gzip: bool = False) -> Flux[bytes]:
        """The bytes of standard input."""
        return Flux(source("read", lambda: (None, {"gzip": gzip})))

    @staticmethod
    def stdin_lines(*, gzip: bool = False, **options: Unpack[LineOptions]) -> Flux[str]:
        """The lines of standard input."""
        return lines_of("lines", None, {"gzip": gzip, **options})

    @staticmethod
    def write(path: Path, elements: AnyPublisher[str | bytes] | str | bytes, *, gzip: bool = False) -> Mono[int]:
        """Replaces a file with the elements once they have all come, and gives their size in bytes.

        After an error or a cancel, the old file is as it was. Text is written as UTF-8.
        """
        return _writing("write", path, elements, gzip)

    @staticmethod
    def write_lines(path: Path, lines: AnyPublisher[str | bytes], *, gzip: bool | None = None) -> Mono[int]:
        """Like `write`, with a newline after each element. It is compressed if its name ends in `.gz`."""
        return _writing("write_lines", path, lines, gzip)
