"""One site in each language, in peers/, held to the same answers.

A peer takes a certificate, its key and an authority. It prints the ports of the site, of that with TLS and of an echo
server, copies the lines of its input, and closes at the end of those. Some routes use its client and its files.
"""

import gzip
import json
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection, IncompleteRead
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from scenario import BUILD, JAVA, ROOT, VALGRIND
from waiting import PATIENCE, eventually, settled
from wires import asking, connect, curl, drain

PYTHON = [sys.executable, "-X", "dev", ROOT / "tests/io/peers/peer.py"]
PEERS = {
    "python": PYTHON,
    "asyncio": PYTHON,
    "node": ["node", ROOT / "tests/io/peers/peer.mjs"],
    "java": [*JAVA, "Peer"],
    "rust": [ROOT / "target/debug/io-peer"],
    # Valgrind cannot follow the assembly of AES-GCM, and takes what that makes for undefined.
    "c": [*VALGRIND, "--undef-value-errors=no", BUILD / "tests/io-peer"],
}
LARGE = bytes(range(256)) * 8000


@pytest.fixture(scope="module", params=PEERS)
def peer(request, tls, tmp_path_factory):
    command = [*PEERS[request.param], tls.cert, tls.key, tls.ca, *["asyncio"] * (request.param == "asyncio")]
    log = tmp_path_factory.mktemp("peer") / "errors"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with log.open("w") as errors, subprocess.Popen(command, stderr=errors, **pipes) as process:
        try:
            ports = process.stdout.readline().split()
            assert len(ports) == 3, log.read_text()
            port, secure, echo = map(int, ports)
            yield SimpleNamespace(name=request.param, port=port, secure=secure, echo=echo, errors=log.read_text)
            output = process.communicate(b"\xef\xbb\xbfgood\r\nbye", PATIENCE)[0]
            assert (output, process.returncode) == (b"good\nbye\n", 0), log.read_text()
            assert "WARNING" not in log.read_text()
        finally:
            process.kill()


def ask(peer, path, body=None, method=None, headers=(), /, **query):
    with closing(HTTPConnection("127.0.0.1", peer.port, timeout=PATIENCE)) as connection:
        method = method or ("GET" if body is None else "POST")
        connection.request(method, f"{path}?{urlencode(query)}", body, dict(headers))
        with connection.getresponse() as response:
            return SimpleNamespace(status=response.status, headers=response.headers, body=response.read())


def counts(peer):
    return [*map(int, ask(peer, "/counts").body.split())]


def test_a_handler_gets_the_parts_of_a_request_decoded(peer):
    response = ask(peer, "/users/a%20%C3%A9", None, None, {"x-name": "Ann"}, q="1+1 & é")
    assert (response.status, response.body.decode()) == (200, "GET a é 1+1 & é Ann")
    assert response.headers["content-type"] == "text/plain; charset=utf-8"


def test_a_response_may_come_later_or_be_empty(peer):
    response = ask(peer, "/later")
    assert (response.status, response.body, response.headers["x-made"]) == (201, b"made", "later")
    assert response.headers["content-type"] == "application/octet-stream"
    assert ask(peer, "/nothing").status == 204


def test_filters_wrap_requests_with_no_route_too(peer):
    missing, wrong = ask(peer, "/missing"), ask(peer, "/later", b"")
    assert (missing.status, missing.headers["x-seen"]) == (404, "/missing")
    assert (wrong.status, wrong.headers["allow"]) == (405, "GET, HEAD")


def test_cors_admits_only_its_origins(peer):
    asked = {"origin": "https://app.example", "access-control-request-method": "POST"}
    answer = ask(peer, "/text", None, "OPTIONS", asked)
    assert (answer.status, answer.headers["access-control-allow-methods"]) == (204, "POST")
    for origin, allowed in [("https://app.example", "https://app.example"), ("https://app.example.org", None)]:
        assert (
            ask(peer, "/later", None, None, {"origin": origin}).headers["access-control-allow-origin"] == allowed
        )


def test_a_collected_body_is_decoded_and_limited(peer):
    latin = {"content-type": "text/plain; charset=ISO-8859-1"}
    assert ask(peer, "/text", b"caf\xe9", None, latin).body.decode() == "café"
    assert ask(peer, "/text", b"caf\xe9").status == 400
    for body in (b"x" * 100_001, iter([b"x" * 50_000] * 3)):
        refusal = ask(peer, "/text", body)
        assert (refusal.status, b"limit of 100000 bytes" in refusal.body) == (413, True)


def test_json_goes_in_and_out(peer):
    if peer.name == "c":
        pytest.skip("C has no type for JSON")
    response = ask(peer, "/json", '[1, "é\\n", null]'.encode())
    assert json.loads(response.body) == {"got": [1, "é\n", None]}
    assert response.headers["content-type"] == "application/json"
    assert [ask(peer, "/json", body).status for body in (b"{", b"[" * 90_000)] == [400, 400]


def test_an_exception_is_a_500_with_no_detail_and_is_reported(peer):
    response = ask(peer, "/fail")
    assert (response.status, response.body) == (500, b"Internal Server Error")
    eventually(lambda: "secret" in peer.errors())


def test_a_body_that_fails_midway_never_looks_complete(peer):
    with pytest.raises(IncompleteRead) as caught:
        ask(peer, "/broken")
    assert caught.value.partial == b"start"
    eventually(lambda: "midway" in peer.errors())
    with connect(peer.port, asking("/broken", "1.0")) as connection, pytest.raises(ConnectionResetError):
        drain(connection)
    assert curl("--http2-prior-knowledge", f"http://127.0.0.1:{peer.port}/broken").returncode != 0


def test_a_reader_that_stalls_stops_the_source_and_one_that_leaves_cancels_it(peer):
    made, cancels = counts(peer)
    with connect(peer.port, asking("/endless")) as connection:
        assert connection.recv(12) == b"HTTP/1.1 200"
        stalled = settled(lambda: counts(peer)[0])
        assert stalled - made < 2000
        while counts(peer)[0] == stalled:
            connection.recv(1 << 20)
    eventually(lambda: counts(peer)[1] == cancels + 1)


@pytest.mark.parametrize("protocol", ["--http1.1", "--http2-prior-knowledge"])
def test_a_client_that_leaves_cancels_a_handler_that_has_not_answered(peer, protocol):
    cancels = counts(peer)[1]
    assert curl(protocol, "--max-time", "0.5", f"http://127.0.0.1:{peer.port}/never").returncode == 28
    eventually(lambda: counts(peer)[1] == cancels + 1)


def test_a_line_break_forges_no_header_and_no_event(peer):
    assert ask(peer, "/header", value="fine").headers["x-value"] == "fine"
    forged = ask(peer, "/header", value="a\r\nset-cookie: b")
    assert (forged.status, forged.headers["set-cookie"]) == (500, None)
    events = ask(peer, "/events", type="note")
    assert events.body == b"event: note\nid: 1\ndata: one\ndata: two\n\ndata: three\n\n"
    assert events.headers["content-type"] == "text/event-stream"
    with connect(
        peer.port, asking("/events?type=a%0Adata:forged").replace(b"host: here", b"connection: close")
    ) as connection:
        assert b"forged" not in drain(connection)


@pytest.mark.parametrize(("protocol", "version"), [("--http1.1", b"1.1"), ("--http2", b"2")])
def test_curl_streams_a_body_there_and_back_over_tls(peer, tls, protocol, version):
    options = [protocol, "--cacert", tls.ca, "--data-binary", "@-", "-w", "%{http_version}"]
    result = curl(*options, f"https://localhost:{peer.secure}/echo", input=LARGE)
    assert result.stdout == LARGE + version, result.stderr


def test_the_client_reads_gzip_and_fails_for_a_status(peer, foreign):
    packed = gzip.compress("é".encode() * 300)
    url = foreign(
        lambda it: it.reply(503, b"busy") if it.path == "/busy" else it.reply(200, packed, content_encoding="gzip")
    )
    assert ask(peer, "/fetch", url=url).body.decode() == "é" * 300
    assert ask(peer, "/fetch", url=url + "/busy").body == b"status 503 busy"


def test_the_client_verifies_certificates_and_streams_both_ways(peer):
    assert ask(peer, "/fetch", url=f"https://localhost:{peer.secure}/later").body == b"made"
    refusal = ask(peer, "/fetch", url=f"https://127.0.0.1:{peer.secure}/later").body
    assert refusal.startswith(b"error TLS with 127.0.0.1 failed: invalid peer certificate")
    for target in (f"https://localhost:{peer.secure}/echo", f"http://127.0.0.1:{peer.port}/echo"):
        relay = f"http://127.0.0.1:{peer.port}/relay?{urlencode({'url': target})}"
        assert curl("--data-binary", "@-", relay, input=LARGE).stdout == LARGE


def test_the_client_of_events_resumes_from_the_last_id(peer, foreign):
    parts = {None: b"retry: 1\nid: 1\ndata: a\n\nid: 2\ndata: cut", "1": b"event: note\nid: 2\ndata: b\n\n"}

    def answer(it):
        body = parts.get(it.headers["last-event-id"])
        it.reply(200, body, content_type="text/event-stream") if body else it.reply(204)

    assert ask(peer, "/listen", url=foreign(answer)).body == b"message 1 a|note 2 b|"


def test_files_are_read_as_lines_and_written_whole(peer, tmp_path):
    path = tmp_path / "file.txt"
    assert ask(peer, "/lines", path=path).body.count(f"cannot read {path}: No such file".encode()) == 1
    assert ask(peer, "/save", "é\r\n\r\nlast".encode("utf-16"), path=path).body == b"20"
    assert ask(peer, "/lines", path=path).body.decode() == "é||last|"
    assert ask(peer, "/save", b"one\ntwo\n\xff\n" + LARGE, path=path).body == str(len(LARGE) + 10).encode()
    assert (
        ask(peer, "/lines", path=path).body.decode().startswith(f"one|two|error {path}, line 3 is not valid UTF-8")
    )

    with connect(peer.port, f"POST /save?path={path} HTTP/1.1\r\ncontent-length: 9\r\n\r\nhalf".encode()):
        eventually(lambda: len([*tmp_path.iterdir()]) == 2)
    eventually(lambda: [*tmp_path.iterdir()] == [path])
    assert path.read_bytes().endswith(LARGE)


def test_tcp_goes_both_ways_and_closes_by_halves(peer):
    with connect(peer.echo, b"hello") as connection:
        assert connection.recv(5) == b"hello"
        connection.sendall(b"again")
        connection.shutdown(socket.SHUT_WR)
        assert drain(connection) == b"again"
    assert ask(peer, "/dial", port=peer.echo).body == b"ping"
