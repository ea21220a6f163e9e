import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from crossflux.io import HttpServer


@pytest.fixture(autouse=True, scope="session")
def _no_proxy():
    with pytest.MonkeyPatch.context() as patch:
        for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
            patch.delenv(name, raising=False)
            patch.delenv(name.upper(), raising=False)
        yield


@pytest.fixture
def foreign():
    """Starts Python's own server with a function that answers, and gives its URL."""
    servers = []

    def start(answer):
        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            do_GET = do_POST = do_PUT = do_CONNECT = answer

            def reply(self, status, body=b"", **headers):
                self.send_response(status)
                for name, value in {"content_length": len(body), **headers}.items():
                    self.send_header(name.replace("_", "-"), value)
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        servers.append(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=servers[-1].serve_forever, args=[0.01], daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def serve():
    """Serves one handler, and keeps its errors."""
    servers = []

    def start(handler, kind=None, **options):
        errors = []
        options = {"on_error": errors.append, **options}
        site = HttpServer().route("*", "/", handler)
        servers.append(server := kind.listen(handler, **options) if kind else site.listen(**options))
        server.errors, server.url = errors, f"http://127.0.0.1:{server.port}/"
        return server

    yield start
    for server in servers:
        server.close(0).block()
