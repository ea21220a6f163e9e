"""The HTTP client."""

from collections.abc import Callable
from typing import Any, TypedDict, Unpack

from .. import _check as check
from .. import _port
from .._awaitables import is_awaitable
from .._operators import Flux, Mono
from .._port import Duration, Handle, Pairs, Path, failure
from .._port_streams import Outlet, is_stream, source, written
from .._stream import Plan
from ._elements import Event, element, to_json
from ._message import Message


class ClientResponse(Message):
    """The head of a response, and its body, which may still be on its way."""

    _IS_REQUEST, _BEFORE_HEADERS = False, 0

    def __init__(self, received: tuple[int | bytes, str, int, str]) -> None:
        super().__init__(received[1], received[0])
        self.status = received[2]
        """Its status."""
        self.url = received[3]
        """Where it came from, after any redirects."""

    def __repr__(self) -> str:
        return f"<ClientResponse {self.status}>"


class HttpStatusError(Exception):
    """The status of a response was 400 or more. The body of its `response` can be read."""

    def __init__(self, message: str, response: ClientResponse) -> None:
        super().__init__(message)
        self.response, self.status = response, response.status


def _explain(description: Any) -> Exception:
    kind, message, response = description
    return HttpStatusError(message, ClientResponse(response)) if kind == "Status" else failure(description)


class RequestOptions(TypedDict, total=False):
    headers: Pairs | None
    query: Pairs | None
    """Parameters to add to the URL, encoded."""
    json: object
    """A body that is sent as JSON even if it is text."""
    timeout: Duration | None
    """In place of the client's."""
    any_status: bool
    """Whether a status from 400 on is a response like any other."""
    follow_redirects: bool


class HttpClient:
    """Sends requests over a pool of connections.

    `headers` are for every request. `timeout` is how long a server may be silent, before its response or in the body of
    that. `ca` is a PEM file of the authorities to trust, in place of the system's. `proxy` is a URL, or `""` for none;
    by default `HTTP_PROXY` and its kin say. `max_body_size` limits a body that is collected, to 256 MiB by default.
    """

    def __init__(
        self,
        *,
        headers: Pairs | None = None,
        timeout: Duration = 30,
        connect_timeout: Duration = 10,
        ca: Path | None = None,
        proxy: str | None = None,
        max_body_size: int | None = None,
    ) -> None:
        named = {"timeout": timeout, "connect_timeout": connect_timeout, "ca": ca, "proxy": proxy}
        self._settings = _port.options({**named, "max_body_size": max_body_size}), _port.pairs(headers)
        self._handle = Handle(_port.port.call("client", *self._settings))

    def request(
        self, method: str, url: str, body: object = None, **options: Unpack[RequestOptions]
    ) -> Mono[ClientResponse]:
        """Sends a request anew for each subscription. A status from 400 on fails it with an `HttpStatusError`.

        The body is text, bytes or a JSON value, or a Mono, a Flux or a generator of those.
        """
        if is_awaitable(body):
            later = Mono(check.publisher("request: body", body)).default_if_empty(None)
            return later.flat_map(lambda ready: self.request(method, url, ready, **options))
        return Mono(self._plan("request", method, url, body, {**options}, ClientResponse))

    def get(self, url: str, **options: Unpack[RequestOptions]) -> Mono[ClientResponse]:
        """A `request` with GET."""
        return self.request("GET", url, **options)

    def head(self, url: str, **options: Unpack[RequestOptions]) -> Mono[ClientResponse]:
        """A `request` with HEAD."""
        return self.request("HEAD", url, **options)

    def delete(self, url: str, **options: Unpack[RequestOptions]) -> Mono[ClientResponse]:
        """A `request` with DELETE."""
        return self.request("DELETE", url, **options)

    def post(self, url: str, body: object = None, **options: Unpack[RequestOptions]) -> Mono[ClientResponse]:
        """A `request` with POST."""
        return self.request("POST", url, body, **options)

    def put(self, url: str, body: object = None, **options: Unpack[RequestOptions]) -> Mono[ClientResponse]:
        """A `request` with PUT."""
        return self.request("PUT", url, body, **options)

    def patch(self, url: str, body: object = None, **options: Unpack[RequestOptions]) -> Mono[ClientResponse]:
        """A `request` with PATCH."""
        return self.request("PATCH", url, body, **options)

    def sse(
        self,
        url: str,
        *,
        method: str = "GET",
        reconnect: bool = True,
        retry: Duration = 1,
        last_event_id: str | None = None,
        **options: Unpack[RequestOptions],
    ) -> Flux[Event]:
        """The server-sent events at a URL. When their stream ends or breaks it connects again, until it gets a 204.

        It waits for `retry` before that, unless the server has given another time.
        """
        given = {"reconnect": reconnect, "retry": retry, "last_event_id": last_event_id, **options}
        batches = Flux[Any](self._plan("sse", method, url, None, given, None))
        return batches.concat_map_iterable(lambda batch: (Event(*fields) for fields in batch))

    def _plan(
        self,
        operation: str,
        method: str,
        url: str,
        body: object,
        given: dict[str, Any],
        convert: Callable[[Any], object] | None,
    ) -> Plan:
        plan = written("body", body) if is_stream(body) else None
        whole = None if body is None or plan else element(body)
        if "json" in given:
            if body is not None:
                raise TypeError("request: give either body or json")
            whole = (to_json(given.pop("json")),)
        rest = check.text("request: method", method), check.text("request: url", url), _port.options(given)

        def arguments() -> tuple[object, ...]:
            if not self._handle.id:
                self._handle = Handle(_port.port.call("client", *self._settings))
            return Outlet(plan, "plain", element) if plan else whole, self._handle, *rest

        return source(operation, arguments, convert, _explain)
