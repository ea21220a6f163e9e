"""TCP connections, and their clients and servers."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Self, Unpack

from .. import _check as check
from .. import _port
from .._awaitables import is_awaitable
from .._operators import Flux, Mono
from .._port import Duration, Handle, Path
from .._port_streams import Outlet, call_with, lines_of, source, written
from ._elements import plain
from ._files import LineOptions
from ._listener import ListenOptions, Server

if TYPE_CHECKING:
    from .._protocols import AnyPublisher


class Connection:
    """One TCP connection. A client's stays open until it is closed or collected."""

    __slots__ = {"_handle": None, "remote_address": "The address and the port of the other end."}

    def __init__(self, opened: tuple[int, str, int]) -> None:
        self._handle = Handle(opened[0])
        self.remote_address: tuple[str, int] = opened[1:]

    @property
    def inbound(self) -> Flux[bytes]:
        """What the peer sends, until it closes its side. It can be subscribed to once."""
        return Flux(source("chunks", lambda: (self._handle, False)))

    def lines(self, **options: Unpack[LineOptions]) -> Flux[str]:
        """`inbound` as lines."""
        return lines_of("input_lines", self._handle, False, None, options)

    def send(self, elements: AnyPublisher[str | bytes] | str | bytes) -> Mono[None]:
        """Writes the elements as fast as the peer takes them, after those of earlier sends.

        If the publisher fails, the connection is reset.
        """
        plan = written("send: elements", elements)
        return Mono(source("send", lambda: (Outlet(plan, "plain", plain), self._handle)))

    def close_outbound(self) -> Mono[None]:
        """Tells the peer, after earlier sends, that nothing more will come. The input stays open."""
        return Mono(source("close_outbound", lambda: (self._handle,)))

    def close(self) -> None:
        """Closes it now. Its input completes, and a send that is under way fails."""
        call_with("close", self._handle)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class TcpClient:
    """Opens TCP connections."""

    @staticmethod
    def connect(
        host: str, port: int, *, tls: bool = False, ca: Path | None = None, timeout: Duration = 10
    ) -> Mono[Connection]:
        """Connects anew for each subscription.

        With `tls`, the server's certificate must be from one of the system's authorities, or of those in the PEM
        file `ca`.
        """
        given = _port.options({"tls": tls, "ca": ca, "timeout": timeout})
        return Mono(source("connect", lambda: (host, port, given), Connection))


def _serve(handler: Callable[[Connection], object], server: Server, opened: Any) -> None:
    connection, key = Connection(opened), opened[0]

    # Collecting the connection would end it, so this keeps it.
    def finish(error: BaseException | None = None) -> None:
        if call_with("finish", connection._handle, error is not None) and error is not None:
            server._report(error)

    def start() -> Any:
        if not is_awaitable(work := handler(connection)):
            return Flux.empty() if work is None else work
        # An async handler may give the stream that is its work.
        result = Flux[Any](check.publisher("listen: handler", work))
        return result.filter(check.is_publisher).flat_map(lambda inner: inner)

    server._run(key, Flux.defer(start)._crossflux_plan, None, finish, finish)


class TcpServer:
    """Serves TCP connections."""

    @staticmethod
    def listen(
        handler: Callable[[Connection], AnyPublisher[Any] | None], port: int = 0, **options: Unpack[ListenOptions]
    ) -> Server:
        """Subscribes to what `handler` returns for each connection, and closes that at its end. A reset cancels it."""
        return Server(
            partial(_serve, check.any_function("listen: handler", handler)), None, {"port": port, **options}
        )
