"""Files, TCP, HTTP and server-sent events, without blocking."""

from .._port import HttpRequestError
from ._client import ClientResponse, HttpClient, HttpStatusError
from ._elements import Event
from ._files import Files
from ._listener import Server
from ._message import Headers
from ._server import HttpServer, Request, Response, cors
from ._tcp import Connection, TcpClient, TcpServer

__all__ = [
    "ClientResponse",
    "Connection",
    "Event",
    "Files",
    "Headers",
    "HttpClient",
    "HttpRequestError",
    "HttpServer",
    "HttpStatusError",
    "Request",
    "Response",
    "Server",
    "TcpClient",
    "TcpServer",
    "cors",
]
