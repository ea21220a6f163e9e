import asyncio
import contextvars
import resource
import select
import subprocess
import sys
import threading

import pytest
from waiting import eventually
from wires import asking, connect, curl, drain

from crossflux import Flux, Mono, Sinks
from crossflux.io import HttpClient, HttpRequestError, HttpServer, Response, cors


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
        (lambda: HttpServer().get("/users/:id", id).listen(), r"its parameter as \{id\}"),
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
        (lambda _: Response.sse(Flux.error(HttpRequestError(401, "no"))), 401, "no"),
        (lambda _: Mono.error(HttpRequestError(404, "no \udcff")), 404, "no ?"),
        (lambda _: Response(Flux.just("a", "", "bc", ""), headers={"content-length": 3}), 200, "abc"),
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


@pytest.mark.parametrize("length", [2, 3, 7])
def test_a_stream_of_another_length_than_it_announced_is_aborted(serve, length):
    body = Flux.just("abc").concat_with(Mono.delay(0.01).then_return("def"))
    server = serve(lambda _: Response(body, headers={"content-length": length}))
    assert curl(server.url).returncode != 0
    eventually(lambda: "content-length" in str(server.errors))


def test_one_connection_serves_many_requests_though_a_body_goes_unread(serve):
    kept = []
    server = serve(lambda it: kept.append(it) or "ok")
    with connect(
        server.port, b"POST / HTTP/1.1\r\ncontent-length: 2\r\n\r\nab" * 2 + asking("/", "1.0")
    ) as connection:
        assert drain(connection).count(b"200 OK") == 3
    with pytest.raises(HttpRequestError, match="only until the response has been sent"):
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


def test_closing_lets_requests_finish_cuts_events_and_frees_the_port(serve):
    answer, arrived = Sinks.one(), []
    server = serve(lambda it: arrived.append(it) or (Response.sse(Flux.never()) if it.query else answer.as_mono()))
    with connect(server.port) as idle, connect(server.port, asking("/")) as busy:
        events = HttpClient().sse(server.url + "?a", reconnect=False).count().to_future()
        eventually(lambda: len(arrived) == 2)
        closed = server.close().to_future()
        assert (drain(idle), type(events.exception(60)), closed.done()) == (b"", ConnectionError, False)
        answer.emit_value("late")
        assert drain(busy).endswith(b"late")
    closed.result(60)
    assert server.errors == []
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


@pytest.mark.parametrize("size", [10, 20_000, 60_000])
def test_a_client_that_leaves_cancels_a_handler_that_has_not_read_its_body(serve, size):
    marks = []
    server = serve(lambda _: Mono.never().do_on_subscribe(marks.append).do_finally(marks.append))
    with connect(server.port, b"POST / HTTP/1.1\r\ncontent-length: %d\r\n\r\n" % size + b"x" * size):
        eventually(lambda: len(marks) == 1)
    eventually(lambda: len(marks) == 2)


def test_http2_is_not_idle_while_a_whole_body_is_being_read(serve):
    server = serve(lambda _: b"x" * 50_000_000, header_timeout=0.2)
    command = ["curl", "-sS", "--http2-prior-knowledge", server.url]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as client:
        first = client.stdout.read(1)
        with pytest.raises(TimeoutError):
            server.close().timeout(3).block()
        assert len(first + client.stdout.read()) == 50_000_000


def test_cors_adds_to_the_responses_own_headers_and_to_those_of_errors():
    site = HttpServer().filter(cors("*")).get("/", lambda _: Response("", headers={"Vary": "Cookie"}))
    with site.get("/fail", lambda _: 1 / 0).listen(on_error=id) as server:
        for path, vary in [("/", "Cookie, Origin"), ("/fail", "Origin")]:
            got = HttpClient().get(f"http://127.0.0.1:{server.port}{path}", any_status=True).block()
            assert (got.headers["vary"], got.headers["access-control-allow-origin"]) == (vary, "*")


def test_headers_may_be_any_text_and_are_passed_on_or_replaced_whole(serve):
    own = Response("", headers={"set-cookie": ["a=1", "b=2"], "X-Name": "old"}).with_headers({"x-name": "résumé"})
    url, client = serve(lambda _: own).url, HttpClient()
    relay = serve(lambda _: client.get(url).map(lambda got: Response(got.body, got.status, got.headers)))
    headers = client.get(relay.url).block().headers
    assert (headers.get_all("set-cookie"), headers["x-name"]) == (["a=1", "b=2"], "résumé")


def test_on_an_asyncio_loop_a_plain_with_is_refused():
    async def main():
        with pytest.raises(TypeError, match="async with"), (server := HttpServer().listen()):
            pass
        await server.closed()

    asyncio.run(main())
