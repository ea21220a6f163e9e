"""Reaching NATS."""

import json
import subprocess
import sys

import pytest
from numbered import Reader, stored
from servers import Nats, free_ports
from waiting import PATIENCE

from crossflux import Feed

# A pair that was made for these tests, and guards nothing.
SEED = "SUAAV7GICZ4C4ZEL4WUGDBXWJCARMBU43QXTQY65DVEHTWN2QENUGULYFA"
PUBLIC = "UBWV5QSMZBZRGXSSFJ6PIU753I75PM4AXPNFVEKR3APA2IXNPWJH6VJL"


def test_an_unreachable_server():
    with pytest.raises(ConnectionRefusedError, match=r"cannot connect to nats://127.0.0.1:\d+: ") as caught:
        Feed.open("a", f"nats://me:secret@127.0.0.1:{free_ports(1)[0]}")
    assert "secret" not in str(caught.value)


def test_a_server_without_jetstream(tmp_path):
    with Nats(tmp_path, jetstream=False) as server, pytest.raises(OSError, match="start it with -js"):
        Feed.open("a", server.url)


def test_a_server_that_stays_away_fails_submits_and_subscribers_and_loses_nothing(tmp_path):
    with Nats(tmp_path) as server, Feed.open("a", server.url, timeout=0.5) as feed:
        feed.submit(1).block()
        feed.subscribe(reader := Reader(), name="patient")
        server.kill()
        with pytest.raises(TimeoutError, match=f"cannot reach the feed store {server.url} within"):
            feed.submit(2).block()
        reader.rest()
        assert type(reader.error) is TimeoutError
        server.start()
        with Feed.from_handle(feed.handle) as again:
            assert (again.submit(3).block(), stored(again)) == (1, [1, 3])
            assert again.messages("patient").block_first().offset <= 1


def test_a_full_server(tmp_path):
    storage = f'jetstream {{ store_dir: "{tmp_path}", max_file_store: 2MB }}'
    with Nats(tmp_path, storage, jetstream=False) as server, Feed.open("a", server.url, codec="bytes") as feed:
        assert [feed.submit(bytes(900_000)).block() for _ in range(2)] == [0, 1]
        with pytest.raises(OSError, match="insufficient resources"):
            [feed.submit(bytes(900_000)).block() for _ in range(2)]
        assert feed.info()["next"] in (2, 3)


def test_a_newer_feed_is_refused(nats):
    Feed.open("older", nats.url).close()
    nats.ask("$KV.crossflux.feeds.newer", json.dumps({"version": 2}))
    with pytest.raises(RuntimeError, match="the feed newer has version 2 of the stored format"):
        Feed.open("newer", nats.url)
    nats.ask("$KV.crossflux.feeds.newer")
    Feed.delete("older", nats.url)


@pytest.mark.parametrize("kind", ["password", "token", "nkey"])
def test_credentials_come_from_options_or_the_environment_and_stay_out_of_the_handle(tmp_path, monkeypatch, kind):
    (seed := tmp_path / "user.nk").write_text(f"\ufeff{SEED}\r\n")
    rule, options = {
        "password": ('user: me, password: "s3cret@"', {"user": "me", "password": "s3cret@"}),
        "token": ("token: s3cret", {"token": "s3cret"}),
        "nkey": (f"users: [{{ nkey: {PUBLIC} }}]", {"nkey": seed}),
    }[kind]
    with Nats(tmp_path, f"authorization {{ {rule} }}") as server:
        with Feed.open("a", server.url, **options) as feed:
            assert (feed.submit(1).block(), feed.handle) == (0, f"{server.url}?feed=a")
        if kind == "password":
            with Feed.open("a", server.url.replace("//", "//me:s3cret%40@")) as same:
                assert same.handle == feed.handle
        with pytest.raises(PermissionError, match="authorization failed"):
            Feed.from_handle(feed.handle)
        for name, value in options.items():
            monkeypatch.setenv(f"NATS_{name.upper()}", str(value))
        with Feed.from_handle(feed.handle) as same:
            assert stored(same) == [1]


def test_tls_verifies_both_sides(tmp_path, tls):
    rule = f'tls {{ cert_file: "{tls.cert}", key_file: "{tls.key}", ca_file: "{tls.ca}", verify: true }}'
    files = {"ca": tls.ca, "cert": tls.cert, "key": tls.key}
    with Nats(tmp_path, rule) as server:
        with Feed.open("a", f"tls://localhost:{server.port}", **files) as feed:
            assert (feed.submit(1).block(), feed.handle) == (0, f"tls://localhost:{server.port}?feed=a")
        for url, options, cause in [
            (feed.handle, {}, "UnknownIssuer"),
            (feed.handle.replace("localhost", "127.0.0.1"), files, "not valid for name"),
            (feed.handle, {"ca": tls.ca}, "cannot connect"),
        ]:
            with pytest.raises(OSError, match=cause):
                Feed.from_handle(url, **options)


def test_tls_is_never_given_up(nats):
    with pytest.raises(OSError, match="cannot connect to tls://"):
        Feed.open("a", nats.url.replace("nats:", "tls:"))


def test_an_exit_with_nothing_to_store_does_not_wait_for_a_server_that_has_gone(tmp_path):
    script = "import sys, crossflux; crossflux.Feed.open('a', sys.argv[1], timeout=3600).subscribe(id, id); print(); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        Nats(tmp_path) as server,
        subprocess.Popen([sys.executable, "-uc", script, server.url], **pipes) as process,
    ):
        try:
            process.stdout.readline()
            server.kill()
            assert (process.communicate(b"\n", PATIENCE)[0], process.returncode) == (b"", 0)
        finally:
            process.kill()
