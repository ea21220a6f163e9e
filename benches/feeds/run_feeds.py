"""Times the rows of feeds beside their peers.

Each language's program takes a library, a role, a store and a count. One that publishes sends that many values of 100
bytes for each line of its input. One that subscribes prints a line when it is ready, and then the bytes of each count of
values. In memory the role is `both`, with four subscribers.
"""

import os
import shutil
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import QUICK, ROOT, RUST, Table, compared, is_wanted, java

from crossflux import Feed

PROGRAMS = {
    "python": [sys.executable, "benches/feeds/feed_rows.py"],
    "node": ["node", "benches/feeds/rows.mjs"],
    "java": java("feeds", "FeedRows"),
    "rust": [f"{RUST}/io-rows", "feed"],
    "c": ["build/bench/feed-rows-c"],
}
PEERS = {
    "feed-memory": {
        "python": "asyncio.Queue",
        "node": "node:stream",
        "java": "SubmissionPublisher",
        "rust": "tokio",
    },
    "feed-file": {"python": "redis-py", "node": "ioredis", "java": "jedis"},
    "feed-nats": {"python": "nats-py", "node": "nats.js", "java": "jnats"},
}


@contextmanager
def running(*command: object) -> Iterator[subprocess.Popen[str]]:
    words, pipe = [str(word) for word in command], subprocess.PIPE
    with subprocess.Popen(words, cwd=ROOT, stdin=pipe, stdout=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def store_for(row: str, library: str) -> Iterator[str]:
    with TemporaryDirectory(dir=ROOT / "build") as folder:
        if row == "feed-memory" or (row, library) == ("feed-file", "crossflux"):
            yield ":memory:" if row == "feed-memory" else f"{folder}/feeds.db"
            return
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        nats = [shutil.which("nats-server", path=os.environ["PATH"] + ":/usr/sbin"), "-js", "-sd", folder]
        nats += ["-a", "127.0.0.1", "-p", str(port), "-l", f"{folder}/log"]
        redis = ["redis-server", "--bind", "127.0.0.1", "--port", port, "--dir", folder, "--logfile", "log"]
        redis += [
            "--appendonly",
            "yes",
            "--appendfsync",
            "always",
            "--save",
            "",
            "--auto-aof-rewrite-percentage",
            0,
        ]
        with running(*(nats if row == "feed-nats" else redis)) as server:
            while not ((log := Path(folder, "log")).exists() and "ready" in log.read_text().lower()):
                assert server.poll() is None, "the server did not start"
                time.sleep(0.01)
            yield f"{'nats' if row == 'feed-nats' else 'redis'}://127.0.0.1:{port}"


def measure(language: str, row: str, library: str) -> float:
    is_slow = row != "feed-memory" and library != "crossflux"
    count = 1000 if QUICK else 50_000 if is_slow or language == "python" else 500_000
    with store_for(row, library) as store, ExitStack() as stack:

        def start(role: str) -> subprocess.Popen[str]:
            return stack.enter_context(running(*PROGRAMS[language], library, role, store, count))

        subscriber = start("both" if row == "feed-memory" else "subscribe")
        assert subscriber.stdout is not None and subscriber.stdout.readline() == "ready\n"
        orders, seconds = (subscriber if row == "feed-memory" else start("publish")).stdin, []
        assert orders is not None
        for _ in range(1 if QUICK else 8):
            begun = time.perf_counter()
            print(file=orders, flush=True)
            sizes = [subscriber.stdout.readline() for _ in range(4 if row == "feed-memory" else 1)]
            seconds.append(time.perf_counter() - begun)
            assert set(sizes) == {f"{count * 100}\n"}, "a wrong result"
    return count / statistics.median(seconds[-5:])


def latency(row: str) -> list[float]:
    """The median and the 99th percentile in microseconds, from a submit to a callback in another process that is idle."""
    with (
        store_for(row, "crossflux") as store,
        Feed.open("rows", store, codec="text") as feed,
        running(*PROGRAMS["python"], "crossflux", "time", store, 1) as subscriber,
    ):
        assert subscriber.stdout is not None and subscriber.stdout.readline() == "ready\n"
        times = []
        for _ in range(2 if QUICK else 300):
            time.sleep(0.01)
            feed.submit(str(time.monotonic()))
            times.append(float(subscriber.stdout.readline()) * 1e6)
    return statistics.quantiles(times, n=100)[49::49]


def main() -> None:
    table = Table("language", "row", "per second:", "peer, and how many times faster we are")
    for row, peers in PEERS.items():
        for language in (language for language in PROGRAMS if is_wanted("feeds", language, row)):
            ours, peer = measure(language, row, "crossflux"), peers.get(language)
            theirs = {peer: measure(language, row, peer)} if peer else {}
            table.add(language, row, f"{ours:,.0f}", compared(ours, theirs, are_rates=True))
    table = Table("row", "median in µs:", "99th percentile:")
    for row in (row for row in ("feed-file", "feed-nats") if is_wanted("feeds", "latency", row)):
        table.add(row, *(f"{time:,.0f}" for time in latency(row)))


if __name__ == "__main__":
    main()
