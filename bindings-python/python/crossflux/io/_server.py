"""An HTTP server's routes and filters, its requests and its responses."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import copy
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Self, Unpack

from .. import _check as check
from .. import _port
from .._awaitables import is_awaitable
from .._operators import Mono
from .._port import Duration, Handle, HttpRequestError, Pairs
from .._port_streams import Outlet, call_with, is_stream
from ._elements import element
from ._listener import ListenOptions, Server
from ._message import Message

if TYPE_CHECKING:
    from .._protocols import AnyPublisher


class Request(Message):
    """What a handler is given."""

    _IS_REQUEST, _BEFORE_HEADERS = True, 5

    def __init__(self, received: tuple[int, Any, str, dict[str, str] | None, int | None]) -> None:
        self._id, self._route, self._head, params, body = received
        self._input = b"" if body is None else Handle(body)
        self.params = params or {}
        """The parameters of the route, decoded."""

    @property
    def method(self) -> str:
        """Such as `GET`."""
        return self._lines[0]

    @property
    def path(self) -> str:
        """As it was sent, without the query."""
        return self._lines[1]

    @property
    def raw_query(self) -> str:
        """The query as it was sent, without the `?`."""
        return self._lines[2]

    @cached_property
    def query(self) -> dict[str, str]:
        """The first value of each parameter of the query, decoded."""
        parsed: dict[str, str] = _port.port.call("query", self.raw_query)
        return parsed

    @property
    def remote_address(self) -> tuple[str, int]:
        """The address and the port of the client."""
        return self._lines[3], int(self._lines[4])


class Response:
    """A body as a handler might return it, with a status and headers.

    The head of a stream is sent with its first element, which decides the type unless a header does.
    """

    __slots__ = ("_events", "body", "headers", "status")

    def __init__(self, body: object = None, status: int = 200, headers: Pairs | None = None) -> None:
        self.body, self.status, self.headers = body, status, _port.pairs(headers)
        self._events: tuple[int] | None = None

    @staticmethod
    def sse(events: AnyPublisher[Any], *, heartbeat: Duration = 15, headers: Pairs | None = None) -> Response:
        """Sends each `Event`, text or JSON value as a server-sent event, and a comment every `heartbeat`."""
        response = Response(check.stream("sse: events", events), 200, headers)
        response._events = (check.duration("sse: heartbeat", heartbeat),)
        return response

    def with_headers(self, headers: Pairs) -> Response:
        """The same with these headers, in place of any of their names."""
        changed, replaced = copy(self), {name.lower() for name in headers}
        kept = {name: value for name, value in self.headers.items() if name.lower() not in replaced}
        changed.headers = kept | _port.pairs(headers)
        return changed


type Handler = Callable[[Request], object]
type Filter = Callable[[Request, Callable[[Request], Mono[Response]]], object]


def _settle(result: object) -> Response | Mono[Response]:
    """The response that a handler's result stands for, now or later."""
    if not isinstance(result, Response):
        return _later(result) if is_awaitable(result) else Response(result, 204 if result is None else 200)
    if result._events is None and is_awaitable(result.body):
        return _later(result.body).map(lambda inner: Response(inner.body, result.status, result.headers))
    return result


def _as_mono(result: object) -> Mono[Response]:
    outcome = _settle(result)
    return Mono.just(outcome) if isinstance(outcome, Response) else outcome


def _later(awaitable: object) -> Mono[Response]:
    return Mono(check.publisher("a response", awaitable)).default_if_empty(None).flat_map(_as_mono)


def _respond(server: Server, key: int, response: Response) -> None:
    try:
        body, events = response.body, response._events
        if events is not None or is_stream(body):
            body = Outlet(
                check.publisher("a body", body), "events" if events else "plain", element, server._report
            )
        elif body is not None:
            body = element(body)
        call_with("respond", key, body, response.status, response.headers, events)
    except Exception as error:  # noqa: BLE001 - it becomes the response
        _refuse(server, key, error)


def _refuse(server: Server, key: int, error: BaseException) -> None:
    if isinstance(error, HttpRequestError):
        server._port.call("respond", key, str(error).encode(errors="replace").decode(), error.status)
    else:
        server._report(error)
        server._port.call("free", key)


def _serve(handle: Handler, server: Server, received: Any) -> None:
    key = received[0]
    try:
        result = handle(Request(received))
        if type(result) is str or type(result) is bytes:
            server._port.call("respond", key, result)
        elif isinstance(outcome := _settle(result), Response):
            _respond(server, key, outcome)
        else:
            callbacks = partial(_respond, server, key), partial(_refuse, server, key), None
            server._run(key, outcome._crossflux_plan, *callbacks)
    except BaseException as error:
        _refuse(server, key, error)
        if not isinstance(error, Exception):
            raise


def _wrap(inner: Handler, around: Filter) -> Handler:
    return lambda request: around(request, lambda passed: Mono.defer(lambda: _as_mono(inner(passed))))


class HttpServer:
    """Routes and filters, which `listen` serves.

    A handler returns text, bytes, a JSON value, None for a 204, a `Response`, or a Mono, a Flux, an awaitable or a
    generator of those. It runs on a loop, and so must not block.
    """

    def __init__(self) -> None:
        self._routes: list[str] = []
        self._handlers: list[Handler] = []
        self._filters: list[Filter] = []

    def route(self, method: str, path: str, handler: Handler) -> Self:
        """Adds a route for a method, or for all with `*`. In the path, `{name}` takes one segment and `{*name}` the rest."""
        route = check.text("route: method", method), check.text("route: path", path)
        self._handlers.append(check.any_function("route: handler", handler))
        self._routes += route
        return self

    def get(self, path: str, handler: Handler) -> Self:
        """A `route` for GET, and so for HEAD."""
        return self.route("GET", path, handler)

    def post(self, path: str, handler: Handler) -> Self:
        """A `route` for POST."""
        return self.route("POST", path, handler)

    def put(self, path: str, handler: Handler) -> Self:
        """A `route` for PUT."""
        return self.route("PUT", path, handler)

    def patch(self, path: str, handler: Handler) -> Self:
        """A `route` for PATCH."""
        return self.route("PATCH", path, handler)

    def delete(self, path: str, handler: Handler) -> Self:
        """A `route` for DELETE."""
        return self.route("DELETE", path, handler)

    def filter(self, around: Filter) -> Self:
        """Adds a filter around every request, also those with no route. The first that is added is the outermost.

        It takes the request and a function that passes that on, and returns what a handler may.
        """
        self._filters.append(check.any_function("filter: around", around))
        return self

    def listen(self, port: int = 0, **options: Unpack[ListenOptions]) -> Server:
        """Starts serving. With the port 0, the system picks one."""
        handlers = self._handlers.copy()

        def routed(request: Request) -> object:
            route = request._route
            return handlers[route](request) if type(route) is int else Response(*route)

        handle: Handler = routed
        for around in reversed(self._filters):
            handle = _wrap(handle, around)
        return Server(partial(_serve, handle), self._routes, {"port": port, **options})


def cors(
    origins: str | Iterable[str],
    *,
    methods: list[str] | None = None,
    headers: list[str] | None = None,
    expose: list[str] | None = None,
    credentials: bool = False,
    max_age: Duration = 600,
) -> Filter:
    """The filter that lets pages of `origins`, or of all with `*`, call a server.

    `methods` and `headers` limit what a page may send, and `expose` names the headers that it may read.
    `credentials` lets it send cookies, and cannot go with `*`.
    """
    named = {
        "methods": methods,
        "headers": headers,
        "expose": expose,
        "credentials": credentials,
        "max_age": max_age,
    }
    policy = _port.options({"origins": origins if isinstance(origins, str) else [*origins], **named})
    _port.port.call("cors", policy)

    def around(request: Request, pass_on: Callable[[Request], Mono[Response]]) -> object:
        is_preflight = _port.port.call("cors", policy, request._id)
        return None if is_preflight else pass_on(request)

    return around
