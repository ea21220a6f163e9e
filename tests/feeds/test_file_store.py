"""What only a store in a file has to put up with."""

import multiprocessing
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import textwrap
from contextlib import closing
from pathlib import Path

import pytest
from numbered import PEERS, Reader, counts, stored, subscription
from waiting import PATIENCE

from crossflux import Feed, FeedError, Flux

pytestmark = pytest.mark.parametrize("store", ["file"], indirect=True)


def run(script, *arguments, wrapper=()):
    command = [
        *wrapper,
        sys.executable,
        "-c",
        "import os, sys\nfrom crossflux import *\n" + textwrap.dedent(script),
    ]
    result = subprocess.run([*command, *arguments], capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.splitlines()


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def test_a_store_of_version_1_opens_whole(store):
    shutil.copy(Path(__file__).with_name("stores") / "version-1.db", store)
    assert Feed.names(store) == ["blobs", "log", "orders"]
    orders, log, blobs = (Feed.open(name, store) for name in ("orders", "log", "blobs"))
    assert stored(orders) == [{"id": n, "item": "café", "total": n + 0.5} for n in range(5)] + [[2**63 - 1, None]]
    assert orders.info()["subscriptions"] == [
        {
            "name": "billing",
            "policy": "reliable",
            "buffer_size": 256,
            "cursor": 2,
            "lag": 4,
            "dropped": 0,
            "online": False,
        },
        {
            "name": "écran 1",
            "policy": "1.5s",
            "buffer_size": 1,
            "cursor": 0,
            "lag": 6,
            "dropped": 0,
            "online": False,
        },
    ]
    assert (orders.messages("billing").block_first().value["id"], orders.submit(0).block()) == (2, 6)
    assert (log.codec, log.info()["state"], stored(log)[-1], log.info()["first"] > 0) == (
        "text",
        "completed",
        "line 99",
        True,
    )
    blobs.subscribe(reader := Reader(), name="new")
    assert (reader.rest(), type(reader.error), str(reader.error)) == ([b"\0\xff", b""], FeedError, "out of tape")


def test_a_newer_store_is_refused(store):
    Feed.open("a", store).close()
    sql(store, "PRAGMA user_version = 2")
    with pytest.raises(RuntimeError, match="version 2 of the stored format, and this Crossflux reads up to 1"):
        Feed.open("a", store)


@pytest.mark.parametrize("contents", [b"\n", b"id,name\r\n1,a\r\n", os.urandom(9000), None], ids=range(4))
def test_a_file_that_is_no_feed_store_is_left_as_it_is(store, tmp_path, contents):
    path = Path(store)
    sql(path, "CREATE TABLE accounts (id)") if contents is None else path.write_bytes(contents)
    before = path.read_bytes()
    with pytest.raises(RuntimeError, match="is not a feed store"):
        Feed.open("a", path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_nothing_is_made_but_by_open_and_create(store, tmp_path):
    for call in (lambda: Feed.names(store), lambda: Feed.from_handle(Path(store).as_uri() + "?feed=a")):
        with pytest.raises(FileNotFoundError, match="cannot open the feed store"):
            call()
    with pytest.raises(FileNotFoundError, match="missing"):
        Feed.open("a", tmp_path / "missing" / "feeds.db")
    assert list(tmp_path.iterdir()) == []


def test_a_read_only_folder(store):
    with tempfile.TemporaryDirectory() as folder:
        with Feed.open("a", path := Path(folder, "old.db")) as feed:
            feed.submit(1)
        Path(folder).chmod(0o555)
        script = """
            Feed.names(":memory:")
            if os.getuid() == 0:
                os.setuid(65534)
            for name in ("new.db", "old.db"):
                try:
                    Feed.open("a", f"{sys.argv[1]}/{name}").submit(2).block()
                except PermissionError as error:
                    print(error)
            """
        new, old = run(script, folder)
        Path(folder).chmod(0o700)
        assert (f"{folder}/new.db: Permission denied" in new, f"{path}: it or its folder is read-only" in old) == (
            True,
            True,
        )
        assert stored(Feed.open("a", path)) == [1]


def test_a_full_disk(store, tmp_path):
    """The disk is a real one of 2 MB, which only this process sees."""
    script = """
        os.system(f"mount -t tmpfs -o size=2m none {sys.argv[1]}")
        os.chdir(sys.argv[1])
        with open("ballast", "wb") as ballast:
            ballast.write(bytes(1_000_000))
        feed, values = Feed.open("a", "feeds.db", codec="text"), [f"{n:1000}" for n in range(1500)]
        def failure(done):
            try:
                done.block()
            except OSError as error:
                print(error.errno, error.strerror.rpartition(": ")[2])
        failure(feed.publish(Flux.from_iterable(values)))
        failure(feed.submit("x" * 900_000))
        os.remove("ballast")
        kept = feed.info()["next"]
        assert 0 < kept == feed.submit("last").block()
        assert feed.flux(0).take(kept + 1).collect_list().block() == [*values[:kept], "last"]
        """
    assert run(script, tmp_path, wrapper=["unshare", "--map-root-user", "--mount"]) == ["28 the disk is full"] * 2


def test_a_store_that_is_removed_takes_no_more(store):
    feed = Feed.open("a", store)
    os.remove(store)
    with pytest.raises(RuntimeError, match="has been removed or replaced"):
        feed.submit(1).block()


def test_a_damaged_value_fails_with_its_offset(feed, store):
    assert [feed.submit(value).block() for value in (10, 20, 30, 40)] == [0, 1, 2, 3]
    sql(store, "UPDATE entries SET data = x'020000002c2c' WHERE next = 2")
    sql(store, "UPDATE entries SET data = x'ff' WHERE next = 3")
    for start, values, cause in [(0, [10], "at offset 1"), (2, [], "from 2: seek to 3")]:
        feed.subscribe(reader := Reader(), start=start)
        assert (reader.rest(), cause in str(reader.error)) == (values, True)
    assert feed.flux(3).block_first() == 40


def test_another_copy_of_sqlite_in_the_process_loses_no_commit(store):
    script = """
        import sqlite3
        feed = Feed.open("a", sys.argv[1])
        for number in range(5):
            feed.submit(number).block()
            other = sqlite3.connect(sys.argv[1])
            other.execute("SELECT * FROM feeds").fetchall()
            other.close()
        feed.submit(5).block()
        os._exit(0)
        """
    run(script, store)
    assert stored(Feed.open("a", store)) == [0, 1, 2, 3, 4, 5]


def test_after_a_normal_exit_the_one_file_has_it_all(store, tmp_path):
    run('Feed.open("a", sys.argv[1]).submit(1)', store)
    assert stored(Feed.open("a", shutil.copy(store, tmp_path / "copy.db"))) == [1]


def submit_numbered(feed, tag):
    for number in range(500):
        feed.submit(f"{tag} {number}")


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_feed_goes_to_other_processes(make, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    feed = make(codec="text")
    feed.subscribe(reader := Reader())
    ways = ["fork", "fork", "spawn"]
    children = [
        multiprocessing.get_context(way).Process(target=submit_numbered, args=(feed, n))
        for n, way in enumerate(ways)
    ]
    submit_numbered(feed, "parent")
    for child in children:
        child.start()
    assert [(child.join(PATIENCE), child.exitcode) for child in children] == [(None, 0)] * 3
    feed.complete()
    assert counts(reader.rest()) == dict.fromkeys(["parent", "0", "1", "2"], 500)


def test_the_child_of_a_fork_does_not_keep_its_parents_name(feed):
    script = """
        Feed.from_handle(sys.argv[1]).subscribe(print, name="parent")
        if (child := os.fork()) == 0:
            os.close(1), os.close(2), __import__("time").sleep(60)
        print(child, flush=True)
        os._exit(0)
        """
    [child] = run(script, feed.handle, wrapper=["env", "PYTHONWARNINGS=ignore"])
    try:
        assert not subscription(feed, "parent")["online"]
    finally:
        os.kill(int(child), signal.SIGKILL)


def test_ten_million_values_replay_in_flat_memory(make):
    def peak(count):
        feed = make(codec="text")
        command = [*PEERS["rust"], "publish", feed.handle, "", str(count)]
        assert subprocess.check_output(command, text=True, timeout=PATIENCE).split() == [str(count)]
        feed.complete().block()
        with subprocess.Popen([*PEERS["rust"], "count", feed.handle], stdout=subprocess.PIPE) as replay:
            assert replay.stdout.read().split() == [b"%d" % count]
            return os.wait4(replay.pid, 0)[2].ru_maxrss

    assert peak(10_000_000) < peak(1_000_000) + 8 * 1024


def test_pending_submits_are_bounded(make, store):
    feed, value = make(codec="bytes"), bytes(1_000_000)
    with closing(sqlite3.connect(store, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        accepted = [feed.submit(value) for _ in range(67)]
        with pytest.raises(OverflowError, match=r"64 MiB are waiting to be stored.* Use publish"):
            feed.submit(value)
    assert Flux.concat(*accepted).collect_list().block() == list(range(67))
