"""What servers share: where their handlers run, and closing."""

from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from typing import Any, Self, TypedDict

from .. import _check as check
from .. import _native, _port
from .._errors import report_uncaught
from .._operators import Flux, Mono
from .._port import END, NEXT, STOP, Duration, Path, failure, new_id
from .._sinks import Sinks
from .._stream import Plan


class ListenOptions(TypedDict, total=False):
    host: str
    """A name or an address. The default is `127.0.0.1`, which other machines cannot reach."""
    cert: Path | None
    """For TLS, a PEM file of the certificate and its chain."""
    key: Path | None
    """A PEM file of its key, unless that is in the same."""
    max_connections: int
    """Beyond this many, 65,536 by default, a connection gets a 503 or is closed."""
    header_timeout: Duration
    """How long a handshake, the head of a request or the wait for the next may take. The default is 30 s."""
    body_timeout: Duration
    """How long a client may pause in a body that is being read. The default is 60 s."""
    max_header_size: int
    """A head of more bytes, 64 KiB by default, gets a 431."""
    max_body_size: int
    """Collecting a body of more bytes, 64 MiB by default, gives a 413. Streaming it has no limit."""
    on_error: Callable[[BaseException], object] | None
    """Takes the errors of handlers. By default they are reported as uncaught."""


class Server:
    """A server that is listening. One that was started on an asyncio loop runs its handlers there."""

    def __init__(
        self, serve: Callable[[Server, Any], object] | None, routes: list[str] | str | None, given: dict[str, Any]
    ) -> None:
        on_error = given.pop("on_error", None)
        self._on_error = report_uncaught if on_error is None else check.callback("listen: on_error", on_error)
        self._serve, self._context, self._id, self._port = serve, copy_context(), new_id(), _port.port
        self._running: dict[int, _native.Subscription] = {}
        self._closed = Sinks.empty()
        self._guest = None
        if _native.current_tenant() is not None:
            from .._asyncio import current  # That module imports asyncio.

            self._guest = current()
        self._port.listeners[self._id] = self._hear
        try:
            self.port: int = self._port.call("listen", self._id, _port.options(given), routes)
            """The port that it listens on."""
        except BaseException:
            del self._port.listeners[self._id]
            raise

    def close(self, timeout: Duration = 30) -> Mono[None]:
        """Stops listening now, and cancels what is still being served after `timeout`. It returns `closed()`."""
        _port.port.call("close", self._id, check.duration("close: timeout", timeout))
        return self.closed()

    def closed(self) -> Mono[None]:
        """Completes when it has been closed, and has nothing left to serve. A program may wait on this to keep running."""
        return self._closed.as_mono()

    def __enter__(self) -> Self:
        if self._guest is not None:
            self.close(0)
            raise TypeError(
                "a server that runs on an asyncio loop needs `async with`, or its close would block that"
            )
        return self

    def __exit__(self, *_: object) -> None:
        self.close().block()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def _hear(self, notice: int, value: Any) -> None:
        if notice == END:
            del self._port.listeners[self._id]
            self._closed.try_emit_empty()
        if self._guest is None:
            self._handle(notice, value)
        else:
            self._guest.call(partial(self._handle, notice, value))

    def _handle(self, notice: int, value: Any) -> None:
        if notice == NEXT and self._serve is not None:
            self._context.copy().run(self._serve, self, value)
        elif notice == END:
            # A request of HTTP/2 may be stopped only after its server.
            for key in [*self._running]:
                self._handle(STOP, key)
        elif notice != STOP:
            self._report(failure(value))
        elif (running := self._running.pop(value, None)) is not None:
            running.cancel()

    def _report(self, error: BaseException) -> None:
        try:
            self._on_error(error)
        except Exception as second:  # noqa: BLE001 - the client must still get its answer
            report_uncaught(second)

    def _run(self, key: int, plan: Plan, *callbacks: Any) -> None:
        """Subscribes for a request or a connection, until its client has gone."""

        def forget(_: object) -> None:
            self._running.pop(key, None)
            self._port.call("free", key)

        def start(subscription: _native.Subscription) -> None:
            self._running[key] = subscription
            subscription.request(check.LARGEST)

        _native.subscribe(Flux(plan).do_finally(forget)._crossflux_plan, start, *callbacks)
