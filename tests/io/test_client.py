import asyncio
import base64
import gzip
import multiprocessing
import socket
import threading

import pytest
from waiting import eventually
from wires import connect

from crossflux import Flux, Mono, Reactor, Retry, Schedulers
from crossflux.io import Event, HttpClient, HttpServer, HttpStatusError, Response, TcpClient


def describe(request):
    parts = {"method": request.method, "query": request.raw_query, "headers": dict(request.headers)}
    return request.text().map(lambda body: {**parts, "body": body})


def moved(request):
    return Response(None, int(request.params["status"]), {"location": request.query["to"]})


LEFT = []
SITE = (
    HttpServer()
    .route("*", "/", describe)
    .route("*", "/moved/{status}", moved)
    .get("/circle", lambda _: Response(None, 302, {"location": "circle"}))
    .get("/never", lambda _: Mono.never())
    .get("/pause", lambda _: Flux.just("start").concat_with(Flux.never()))
    .get("/endless", lambda it: Flux.just("x" * 10_000).repeat().do_on_cancel(lambda: LEFT.append(it.raw_query)))
    .get("/port", lambda it: Flux.just(it.remote_address[1]))
)


@pytest.fixture(scope="module")
def url():
    server = SITE.listen()
    yield f"http://127.0.0.1:{server.port}"
    server.close(0).block()


def sent(mono):
    return mono.flat_map(lambda response: response.json()).block()


def text(mono):
    return mono.flat_map(lambda response: response.text()).block()


@pytest.mark.parametrize("method", ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "PURGE"])
@pytest.mark.parametrize(
    ("body", "arrived", "kind"),
    [
        ("é", "é", "text/plain; charset=utf-8"),
        ({"a": [1]}, '{"a":[1]}', "application/json"),
        (Mono.just(b"later"), "later", "application/octet-stream"),
        (Flux.range(1, 2), "1\n2\n", "application/x-ndjson"),
    ],
)
def test_every_method_takes_every_kind_of_body(url, method, body, arrived, kind):
    got = sent(HttpClient().request(method, url, body))
    assert (got["method"], got["body"], got["headers"]["content-type"]) == (method, arrived, kind)


def test_headers_and_the_query_are_sent_as_given(url):
    client = HttpClient(headers={"x-a": "client", "x-b": "client"})
    got = sent(client.post(url + "?a=1", json="text", headers={"X-B": ["one", "two"]}, query={"b": "&= é"}))
    assert (got["query"], got["body"]) == ("a=1&b=%26%3D+%C3%A9", '"text"')
    assert (got["headers"]["x-a"], got["headers"]["x-b"]) == ("client", "one, two")
    with pytest.raises(ValueError, match="the header x must have no line break"):
        client.get(url, headers={"x": "a\r\nforged: b"}).block()
    with pytest.raises(ValueError, match="must begin with http") as caught:
        client.get("ftp://me:password@127.0.0.1/?token=password").block()
    assert "password" not in str(caught.value)


def test_a_status_is_an_error_that_can_be_retried_and_read(foreign):
    statuses = [200, 404, 503, 503]
    asked = HttpClient().get(foreign(lambda it: it.reply(statuses.pop(), b"why")) + "/a?token=secret")
    with pytest.raises(HttpStatusError, match=r"/a gave 404 Not Found$") as caught:
        asked.retry_when(Retry.max(5).filter(lambda error: error.status >= 500)).block()
    assert (caught.value.response.text().block(), statuses) == ("why", [200])


@pytest.mark.parametrize(
    ("status", "method", "body"), [(301, "GET", ""), (303, "GET", ""), (307, "POST", "hi"), (308, "POST", "hi")]
)
def test_a_redirect_carries_credentials_only_within_its_origin(url, status, method, body):
    secrets = {"authorization": "a", "cookie": "b", "x-api-key": "c"}
    for target, kept in [("/", secrets.keys()), (url.replace("127.0.0.1", "localhost"), set())]:
        got = sent(HttpClient(headers=secrets).post(f"{url}/moved/{status}", "hi", query={"to": target}))
        assert (got["method"], got["body"], got["headers"].keys() & secrets) == (method, body, kept)


def test_redirects_have_a_limit_and_can_be_kept(url):
    with pytest.raises(RuntimeError, match="past the limit of 20 redirects"):
        HttpClient().get(url + "/circle").block()
    with pytest.raises(ValueError, match="must begin with http"):
        HttpClient().get(url + "/moved/302?to=file:///nothing").block()
    with pytest.raises(RuntimeError, match="a streamed body cannot be sent again"):
        HttpClient().post(url + "/moved/307?to=/", Flux.just("a")).block()
    assert HttpClient().get(url + "/circle", follow_redirects=False).block().headers["Location"] == "circle"


def test_a_silent_server_is_a_timeout_and_a_slow_upload_is_none(url):
    client = HttpClient(timeout=0.05)
    with pytest.raises(TimeoutError, match="no response to GET .*/never within 50ms"):
        client.get(url + "/never").block()
    with pytest.raises(TimeoutError, match="no more of the response"):
        text(client.get(url + "/pause", timeout=1))
    assert (
        sent(client.post(url, Flux.just("a").concat_with(Mono.delay(1.2).then_return("b")), timeout=1))["body"]
        == "ab"
    )


def test_failures_keep_their_class_and_an_uploads_error_is_its_own(url, foreign):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        host, port = unused.getsockname()
        for attempt in (
            HttpClient().get(f"http://{host}:{port}"),
            TcpClient.connect(host, port),
        ):
            with pytest.raises(ConnectionRefusedError, match="cannot connect to 127.0.0.1"):
                attempt.block()

    def cut(it):
        it.reply(200, b"half", content_length=9, connection="close")

    with pytest.raises(ConnectionError, match="was cut off"):
        text(HttpClient().get(foreign(cut)))
    error = KeyError()
    with pytest.raises(KeyError) as caught:
        HttpClient().post(url, Flux.just("a").concat_with(Mono.error(error))).block()
    assert caught.value is error


def test_gzip_is_unpacked_in_chunks_and_within_the_limit(foreign):
    bomb = gzip.compress(bytes(30_000_000))
    url = foreign(lambda it: it.reply(200, bomb if it.path == "/" else bomb[:-3], content_encoding="gzip"))
    sizes = HttpClient().get(url).block().body.map(len).collect_list().block()
    assert (sum(sizes), max(sizes) <= 65536) == (30_000_000, True)
    with pytest.raises(OverflowError, match="over the limit of 1000000 bytes, which max_body_size sets"):
        text(HttpClient(max_body_size=1_000_000).get(url))
    with pytest.raises(OSError, match="is not valid gzip"):
        text(HttpClient().get(url + "/cut"))


def test_a_connection_that_the_server_drops_is_tried_again_only_for_what_is_idempotent(foreign):
    seen = []

    def once_each(it):
        seen.append(it.command)
        it.close_connection = hasattr(it, "used")
        it.used = it.close_connection or it.reply(200, b"ok")

    client, url = HttpClient(), foreign(once_each)
    eventually(lambda: text(client.get(url)) == "ok" and len(seen) > 5)

    def post():
        before = len(seen)
        failed = client.post(url).then_return(False).on_error_return(True).block()
        assert len(seen) == before + 1
        return failed

    eventually(post)


def test_a_response_that_nobody_reads_leaks_no_connection(url):
    client = HttpClient()
    kept = client.get(url + "/port").delay_element(0.001).repeat(199).collect_list().block()
    assert len({response.text().block() for response in kept}) < 50
    client.get(url + "/endless?dropped", timeout=3600).repeat(19).then().block()
    eventually(lambda: LEFT.count("dropped") == 20)
    waiting = client.get(url + "/endless?kept", timeout=1).block()
    eventually(lambda: "kept" in LEFT)
    with pytest.raises(RuntimeError, match="was not read in time"):
        waiting.text().block()


def test_requests_over_tls_share_one_connection_of_http2(tls):
    server = SITE.listen(cert=tls.cert, key=tls.key)
    client, url = HttpClient(ca=tls.ca), f"https://localhost:{server.port}"
    unread = client.get(url + "/endless").repeat(8).collect_list().block()
    ports = Flux.range(0, 50).flat_map(lambda _: client.get(url + "/port").flat_map(lambda it: it.text()))
    assert (ports.distinct().count().block(), len(unread)) == (1, 9)
    with pytest.raises(OSError, match="UnknownIssuer"):
        HttpClient().get(url).block()
    server.close(0).block()


def test_the_usual_variables_name_a_proxy(url, tls, foreign, monkeypatch):
    seen = []

    def relay(source, target):
        while chunk := source.recv(65536):
            target.sendall(chunk)

    def proxy(it):
        seen.append((it.path, it.headers["proxy-authorization"]))
        if it.command == "GET":
            return it.reply(200, b"proxied")
        with connect(server.port) as onward:
            it.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            threading.Thread(target=relay, args=[it.connection, onward], daemon=True).start()
            relay(onward, it.connection)

    address = foreign(proxy).replace("//", "//me:word@")
    monkeypatch.setenv("http_proxy", address)
    monkeypatch.setenv("HTTPS_PROXY", address)
    with SITE.listen(cert=tls.cert, key=tls.key) as server:
        assert text(HttpClient().get(url + "/a")) == "proxied"
        assert (
            "proxy-authorization"
            not in sent(HttpClient(ca=tls.ca).get(f"https://localhost:{server.port}"))["headers"]
        )
        assert sent(HttpClient(proxy="").get(url))["method"] == "GET"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        assert sent(HttpClient().get(url))["method"] == "GET"
    credentials = "Basic " + base64.b64encode(b"me:word").decode()
    assert seen == [(url + "/a", credentials), (f"localhost:{server.port}", credentials)]


def test_events_resume_after_a_restart_of_the_server():
    def feed(request):
        start = int(request.headers.get("last-event-id", 0)) + 1
        return Response.sse(Flux.just(Event({"n": start}, id=start, retry=0.001)).concat_with(Flux.never()))

    site = HttpServer().get("/", feed)
    server = site.listen()
    with HttpClient().sse(f"http://127.0.0.1:{server.port}").timeout(60).to_iterable() as events:
        assert next(events) == Event('{"n":1}', "message", "1")
        server.close().block()
        with site.listen(server.port):
            assert next(events) == Event('{"n":2}', "message", "2")


def test_what_is_no_stream_of_events_fails_at_once(url):
    with pytest.raises(RuntimeError, match="is application/json, and not text/event-stream"):
        HttpClient().sse(url).block_first()
    with pytest.raises(HttpStatusError, match="404"):
        HttpClient().sse(url + "/missing").block_first()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_client_works_in_the_child_of_a_fork(url):
    client = HttpClient()
    assert sent(client.get(url))["method"] == "GET"
    child = multiprocessing.get_context("fork").Process(target=lambda: client.get(url).block(60))
    child.start()
    child.join()
    assert (child.exitcode, sent(client.get(url))["method"]) == (0, "GET")


def test_a_generator_is_not_sent_again_as_an_empty_body(serve):
    server = serve(lambda it: it.text().map(lambda text: Response("", 503 if text else 200)))
    with pytest.raises(RuntimeError, match="a generator can be sent only once"):
        HttpClient().put(server.url, (letter for letter in "abc")).retry(1).block()


def test_the_id_of_an_event_has_a_limit(serve):
    server = serve(lambda it: Response.sse(Flux.just(Event("", id="é" * int(it.query["n"])))))
    assert HttpClient().sse(server.url + "?n=2048", retry=0.001).take(2).count().block() == 2
    with pytest.raises(Exception, match="the id of a server-sent event is over the limit of 4096 bytes"):
        HttpClient().sse(server.url + "?n=2049").block_first()


@pytest.mark.parametrize("place", ["parallel", "single", "bounded_elastic", "asyncio", "reactor"])
def test_a_timer_on_any_loop_may_start_a_request(url, place):
    asking = Mono.delay(0.001).then(HttpClient().get(url)).map(lambda got: got.status).timeout(60)

    async def main():
        return await asking

    if place == "asyncio":
        assert asyncio.run(main()) == 200
    elif place == "reactor":
        reactor, seen = Reactor(), []
        reactor.defer_run(lambda: asking.do_finally(lambda _: reactor.stop()).subscribe(seen.append))
        reactor.run()
        assert seen == [200]
    else:
        assert asking.subscribe_on(getattr(Schedulers, place)()).block() == 200
