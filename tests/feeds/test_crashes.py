"""Processes and servers that die."""

import itertools
import random
import shutil
import signal
import time

import pytest
from numbered import PEERS, Reader, counts, stored, subscription
from servers import Nats, cluster
from waiting import PATIENCE, eventually

from crossflux import Feed, Flux

shared = pytest.mark.parametrize("store", ["file", "nats"], indirect=True)


def lines(path):
    """A line that its writer died in does not count."""
    return path.read_text().split("\n")[:-1]


@pytest.mark.parametrize(("store", "rounds"), [("file", 200), ("nats", 8)], indirect=["store"])
def test_kill_9_loses_nothing_and_repeats_only_what_was_not_acknowledged(make, start, tmp_path, rounds):
    feed, chance, numbers = make(codec="text"), random.Random(8), itertools.count()
    running, lives = {}, {role: [] for role in ("submit", "submit too", "subscribe", "messages")}

    def restart(role):
        language = chance.choices(list(PEERS), [2, 2, 1, 8, 8])[0]
        path, deed = tmp_path / f"{language}{next(numbers)}", role.split()[0]
        lives[role].append(
            (path, sum(one["cursor"] for one in feed.info()["subscriptions"] if one["name"] == role))
        )
        with path.open("w") as output:
            running[role] = start(
                language, deed, feed.handle, path.name if deed == "submit" else role, stdout=output
            )

    for role in lives:
        restart(role)
    for _ in range(rounds):
        role = chance.choice(list(lives))
        if chance.random() < 0.8:
            eventually(lambda role=role: lives[role][-1][0].stat().st_size or running[role].poll() is not None)
        time.sleep(chance.random() * 0.02)
        running[role].kill()
        assert running[role].wait() == -signal.SIGKILL
        restart(role)
    for role in ("submit", "submit too"):
        running[role].kill()
    feed.complete().block()
    assert [running[role].wait(PATIENCE) for role in ("subscribe", "messages")] == [0, 0]

    log = stored(feed)
    assert len(counts(log)) > rounds / 8
    for path, _ in lives["submit"] + lives["submit too"]:
        for offset, value in (line.split(" ", 1) for line in lines(path)):
            assert log[int(offset)] == value
    for role in ("subscribe", "messages"):
        reached = 0
        for path, cursor in lives[role]:
            got = lines(path)
            assert got == log[cursor : cursor + len(got)], path.name
            assert reached - 17 <= cursor <= reached
            reached = max(reached, cursor + len(got))
        assert reached == len(log)


@shared
def test_a_subscriber_that_dies_stops_pacing_and_frees_its_name(make, start):
    feed = make(codec="text")
    reader = start("rust", "subscribe", feed.handle, "mortal")
    feed.submit("first")
    assert reader.stdout.readline() == "first\n"
    reader.send_signal(signal.SIGSTOP)
    done = feed.publish(Flux.range(0, 100).map(str)).to_future()
    eventually(lambda: feed.info()["next"] >= 16)
    assert not done.done()
    reader.kill()
    assert done.result(PATIENCE) == 100
    assert not subscription(feed, "mortal")["online"]
    assert feed.messages("mortal").block_first().offset <= 1


def test_a_consumer_that_was_taken_for_dead_is_told_that_its_name_has_gone(nats, start):
    feed = Feed.create("frozen", nats.url, codec="text")
    reader = start("rust", "messages", feed.handle, "sleeper")
    feed.submit("first")
    assert reader.stdout.readline() == "first\n"
    reader.send_signal(signal.SIGSTOP)
    feed.subscribe(successor := Reader(), name="sleeper", buffer_size=999)
    feed.publish(Flux.range(0, 500).map(str)).block()
    reader.send_signal(signal.SIGCONT)
    assert len(reader.communicate(timeout=PATIENCE)[0].splitlines()) <= 16
    feed.complete()
    assert (reader.returncode, successor.rest()[-500:]) == (1, [str(n) for n in range(500)])
    Feed.delete("frozen", nats.url)


def through_a_fault(url, fault):
    """Two publishers and a subscriber, each with a feed of its own, go on while `fault` is called in mid-stream."""
    feed, is_over, sent = Feed.create("steady", url, codec="text"), [], {}
    feed.subscribe(reader := Reader(), name="reader", buffer_size=64)
    reader.request(10**9)
    for tag in "ab":
        values = Flux.range(0, 10**9).take_while(lambda _: not is_over).map(lambda n, tag=tag: f"{tag} {n}")
        sent[tag] = Feed.from_handle(feed.handle).publish(values).to_future()
    eventually(lambda: len(reader.values) > 1000)
    fault()
    before = len(reader.values)
    eventually(lambda: len(reader.values) > before + 1000 or reader.error)
    is_over.append(True)
    totals = {tag: done.result(PATIENCE) for tag, done in sent.items()}
    feed.complete().block()
    assert (counts(reader.rest()), reader.error) == (totals, None)
    assert stored(Feed.from_handle(feed.handle)) == reader.values
    feed.close()


def test_a_cluster_loses_its_leader_in_mid_stream(tmp_path):
    with cluster(tmp_path) as servers:

        def kill_the_leader():
            streams = servers[0].ask("$JS.API.STREAM.LIST")["streams"]
            [log] = [one for one in streams if one["config"]["name"].startswith("crossflux_steady")]
            assert log["config"]["num_replicas"] == 3
            next(server for server in servers if server.name == log["cluster"]["leader"]).kill()

        through_a_fault(",".join(server.url for server in servers), kill_the_leader)


def test_a_single_server_restarts_in_mid_stream(tmp_path):
    with Nats(tmp_path) as server:

        def restart():
            server.process.terminate()
            server.process.wait()
            server.start()

        through_a_fault(server.url, restart)


@shared
def test_an_unnamed_subscriber_that_has_died_keeps_nothing_from_being_trimmed(make, start):
    feed = make(codec="text", max_age=1e-9)
    reader = start("rust", "count", feed.handle)
    eventually(lambda: feed.info()["subscriptions"])
    reader.kill()
    feed.submit("old").block()
    eventually(lambda: feed.info()["first"] == 1)


def test_a_server_that_has_lost_its_last_messages_leaves_the_feed_whole(tmp_path):
    """So does a loss of power, unless the server syncs every message."""
    with Nats(tmp_path) as server, Feed.open("lossy", server.url) as feed:

        def restart(change):
            server.process.terminate()
            server.process.wait()
            change()
            server.start()

        feed.submit("kept").block()
        restart(lambda: shutil.copytree(tmp_path / "jetstream", tmp_path / "synced"))
        assert [feed.submit("lost").block() for _ in range(3)] == [1, 2, 3]
        restart(
            lambda: (shutil.rmtree(tmp_path / "jetstream"), (tmp_path / "synced").rename(tmp_path / "jetstream"))
        )
        assert [feed.submit(number).block() for number in range(5)] == [1, 2, 3, 4, 5]
        assert stored(Feed.from_handle(feed.handle)) == ["kept", 0, 1, 2, 3, 4]
