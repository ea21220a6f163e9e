import asyncio
import contextvars
import resource
import select
import socket
import struct
import subprocess
import sys
import threading

import pytest
from wires import asking, connect, curl, drain, eventually, settled

from crossflux import Flux, Mono, Sinks
from crossflux.io import HttpClient, HttpRequestError, HttpServer, Response, TcpClient, TcpServer, cors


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


def once(server, sent):
    with connect(server.port, sent.replace(b"host: here", b"connection: close")) as connection:
        return drain(connection)


def test_it_listens_on_loopback_alone_and_names_a_port_that_is_taken(serve):
    server = serve(lambda _: "")
    with open("/proc/net/tcp") as table:
        assert f"0100007F:{server.port:04X} 00000000:0000 0A" in table.read()
    with pytest.raises(OSError, match=f"cannot listen on 127.0.0.1:{server.port}: Address already in use"):
        HttpServer().listen(server.port)


@pytest.mark.parametrize(
    ("start", "message"),
    [
        (lambda: HttpServer().get("users", id).listen(), "must begin with /"),
        (lambda: HttpServer().get("/{a}", id).get("/{b}", id).listen(), r"cannot add the route GET /\{b\}"),
        (lambda: HttpServer().listen(70_000), "port must be a whole number from 0 to 65535"),
        (lambda: HttpServer().listen(max_conections=1), "there is no option max_conections"),
        (lambda: HttpServer().listen(cert=__file__), "must hold an unencrypted private key"),
        (lambda: cors("*", credentials=True), "name the origins"),
    ],
)
def test_a_wrong_setting_is_refused_at_once(start, message):
    with pytest.raises(ValueError, match=message):
        start()


def test_routes_take_a_segment_or_the_rest_and_head_goes_to_get():
    site = HttpServer().get("/café/{*rest}", lambda it: it.params).get("/café/own", lambda _: "own")
    with site.listen() as server:
        assert once(server, asking("/caf%C3%A9/a/b%2Fc")).endswith(b'{"rest":"a/b/c"}')
        assert once(server, asking("/caf%C3%A9/%FF")).startswith(b"HTTP/1.1 400")
        for protocol in ("--http1.1", "--http2-prior-knowledge"):
            head = curl("-I", protocol, f"http://127.0.0.1:{server.port}/caf%C3%A9/own")
            assert (head.returncode, b"content-length: 3\r\n" in head.stdout) == (0, True)


async def numbers():
    yield {"n": 1}
    yield {"n": 2}


@pytest.mark.parametrize(
    ("handler", "status", "body"),
    [
        (lambda _: numbers(), 200, '{"n":1}\n{"n":2}\n'),
        (lambda _: (letter for letter in "ab"), 200, "ab"),
        (lambda _: Flux.empty(), 200, ""),
        (lambda _: Mono.just(Mono.just([1.5, None])), 200, "[1.5,null]"),
        (lambda _: Response("abc", headers={"content-length": 1}), 200, "abc"),
        (lambda _: Mono.error(HttpRequestError(403, "no")), 403, "no"),
        (lambda _: Flux.error(HttpRequestError(409, "no")), 409, "no"),
        (lambda _: Flux.error(KeyError()), 500, "Internal Server Error"),
        (lambda _: object(), 500, "Internal Server Error"),
        (lambda _: float("nan"), 500, "Internal Server Error"),
        (lambda _: Response("", 99), 500, "Internal Server Error"),
        (lambda _: Response(Flux.never(), headers={"a b": "c"}), 500, "Internal Server Error"),
    ],
)
def test_what_a_handler_may_return(serve, handler, status, body):
    server = serve(handler)
    response = HttpClient().get(server.url, any_status=True).block()
    assert (response.status, response.text().block()) == (status, body)
    eventually(lambda: len(server.errors) == (status == 500))


@pytest.mark.parametrize("length", [2, 4])
def test_a_stream_of_another_length_than_it_announced_is_aborted(serve, length):
    server = serve(lambda _: Response(Flux.just("abc"), headers={"content-length": length}))
    assert curl(server.url).returncode != 0
    eventually(lambda: "content-length" in str(server.errors))


def test_one_connection_serves_many_requests_though_a_body_goes_unread(serve):
    kept = []
    server = serve(lambda it: kept.append(it) or "ok")
    with connect(
        server.port, b"POST / HTTP/1.1\r\ncontent-length: 2\r\n\r\nab" * 2 + asking("/", "1.0")
    ) as connection:
        assert drain(connection).count(b"200 OK") == 3
    with pytest.raises(RuntimeError, match="only until the response has been sent"):
        kept[0].text().block()


def test_each_limit_has_its_refusal(serve):
    server = serve(lambda it: it.text(), header_timeout=0.05, body_timeout=0.05, max_header_size=9000)
    assert once(server, b"GET / HTTP/1.1\r\nx: " + b"y" * 9000 + b"\r\n\r\n").startswith(b"HTTP/1.1 431")
    assert once(server, b"GET / HTTP/1.1\r\nx: ").startswith(b"HTTP/1.1 408")
    assert once(server, b"POST / HTTP/1.1\r\ncontent-length: 9\r\n\r\nhalf").startswith(b"HTTP/1.1 408")
    assert once(server, b"POST / HTTP/1.1\r\ncontent-length: 99999999999\r\n\r\n").startswith(b"HTTP/1.1 413")
    assert once(server, b"nonsense\r\n\r\n").startswith(b"HTTP/1.1 400")
    assert once(server, b"") == b""
    assert once(server, b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n")[3] == 4, "its settings, and then it leaves"
    assert server.errors == []


def test_a_connection_beyond_the_limit_gets_a_503_until_there_is_room(serve):
    server = serve(lambda _: "ok", max_connections=1)
    with connect(server.port, asking("/")) as first:
        assert first.recv(12) == b"HTTP/1.1 200"
        assert once(server, asking("/")).startswith(b"HTTP/1.1 503")
    eventually(lambda: once(server, asking("/")).startswith(b"HTTP/1.1 200"))


def test_an_upload_is_read_no_faster_than_its_handler_asks(serve):
    server, sent = serve(lambda it: it.body.concat_map(lambda _: Mono.never())), 0
    with connect(server.port, b"POST / HTTP/1.1\r\ncontent-length: 99999999999\r\n\r\n") as connection:
        while select.select([], [connection], [], 0.3)[1]:
            sent += connection.send(b"x" * 65536)
            assert sent < 50_000_000


def test_closing_lets_requests_finish_ends_events_and_frees_the_port(serve):
    answer, arrived = Sinks.one(), []
    server = serve(lambda it: arrived.append(it) or (Response.sse(Flux.never()) if it.query else answer.as_mono()))
    with connect(server.port) as idle, connect(server.port, asking("/")) as busy:
        events = HttpClient().sse(server.url + "?a", reconnect=False).count().to_future()
        eventually(lambda: len(arrived) == 2)
        closed = server.close().to_future()
        assert (drain(idle), events.result(60), closed.done()) == (b"", 0, False)
        answer.emit_value("late")
        assert drain(busy).endswith(b"late")
    closed.result(60)
    HttpServer().listen(server.port).close().block()


@pytest.mark.parametrize("protocol", ["--http1.1", "--http2-prior-knowledge"])
def test_closing_cancels_what_outlasts_its_timeout(serve, protocol):
    ends = []
    server = serve(lambda _: (server.close(0.01), Mono.never().do_finally(ends.append))[1])
    assert curl(protocol, server.url).returncode not in (0, 28)
    server.closed().block(60)
    eventually(lambda: ends)


def test_events_have_a_heartbeat_and_their_head_comes_at_once(serve):
    server = serve(lambda _: Response.sse(Flux.never(), heartbeat=0.001))
    assert HttpClient().get(server.url).block().lines().take(4).collect_list().block() == [":", "", ":", ""]


def test_handlers_run_on_the_loop_and_in_the_context_of_listen():
    name = contextvars.ContextVar("name")

    async def handler(request):
        seen = [name.get(), threading.current_thread().name]
        name.set("handler")
        await asyncio.sleep(0)
        return seen

    async def main():
        name.set("listener")
        async with HttpServer().get("/", handler).listen() as server:
            asked = HttpClient().get(f"http://127.0.0.1:{server.port}").flat_map(lambda it: it.json())
            return await asked.repeat(1).collect_list()

    assert asyncio.run(main()) == [["listener", "MainThread"]] * 2


def test_ten_thousand_connections_are_open_on_one_loop(serve):
    count, (_, most) = 10_000, resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    news, threads = Sinks.one(), []
    server = serve(lambda _: threads.append(threading.current_thread()) or Response.sse(news.as_mono()))
    script = f"""if True:
        import socket
        all = [socket.create_connection(("127.0.0.1", {server.port})) for _ in range({count})]
        for one in all: one.sendall(b"GET / HTTP/1.0\\r\\n\\r\\n")
        print(sum(one.makefile("rb").read().endswith(b"data: news\\n\\n") for one in all))
    """
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as clients:
        eventually(lambda: news.current_subscriber_count() == count or clients.poll() is not None)
        news.emit_value("news")
        assert int(clients.stdout.read()) == count
    assert len(set(threads)) == 1


def test_tcp_has_tls_lines_and_several_sends(serve, tls):
    server = serve(
        lambda it: it.send(it.lines().map(lambda line: line.upper() + "\n")), TcpServer, cert=tls.cert, key=tls.key
    )
    with TcpClient.connect("localhost", server.port, ca=tls.ca).block() as connection:
        assert connection.remote_address == ("127.0.0.1", server.port)
        Mono.when(connection.send("one\r\n"), connection.send(b"two")).then(connection.close_outbound()).block()
        assert connection.lines().collect_list().block() == ["ONE", "TWO"]
        with pytest.raises(RuntimeError, match="can be read only once"):
            connection.inbound.block_last()
    with pytest.raises(RuntimeError, match="has been closed"):
        connection.send("more").block()
    with pytest.raises(OSError, match="invalid peer certificate: UnknownIssuer"):
        TcpClient.connect("localhost", server.port, tls=True).block()


def test_a_tcp_handler_that_fails_resets_and_is_reported(serve):
    server = serve(lambda it: it.send(it.lines(max_line_length=3)), TcpServer)
    with connect(server.port, b"long line") as connection, pytest.raises(ConnectionResetError):
        drain(connection)
    eventually(lambda: "line 1 is over the limit of 3 bytes" in str(server.errors))


@pytest.mark.parametrize("is_sending", [False, True])
def test_a_tcp_peer_that_stalls_stops_the_source_and_one_that_leaves_cancels_it_quietly(serve, is_sending):
    made, ends = [], []
    source = Flux.range(0, 10**9 if is_sending else 1).do_on_next(made.append).map(lambda _: b"x" * 10_000)
    server = serve(lambda it: it.send(source.concat_with(Flux.never()).do_finally(ends.append)), TcpServer)
    with connect(server.port) as connection:
        connection.recv(1)
        assert settled(lambda: len(made)) < 2000
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    eventually(lambda: ends)
    server.close().block(60)
    assert server.errors == []
