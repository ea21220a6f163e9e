"""Times the rows of I/O beside their peers.

Each language's program takes a row and a library. For `lines` it also takes a file, and prints a count and the seconds
of each round. Otherwise it prints a port, where `/` says hello and `/events` gives each of CLIENTS the same events once
they have all come.
"""

import random
import selectors
import socket
import statistics
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import QUICK, RUST, Table, compared, is_wanted, java, load, output_of, serving

FILE_SIZE, CLIENTS, EVENTS, ROUNDS = (10**5, 3, 5, 1) if QUICK else (10**8, 1000, 500, 3)
PROGRAMS = {
    "python": [sys.executable, "benches/io/rows.py"],
    "node": ["node", "benches/io/rows.mjs"],
    "java": java("io", "Rows"),
    "rust": [f"{RUST}/io-rows"],
    "c": ["build/bench/io-rows-c"],
}
READERS = {
    "python": ["rxpy"],
    "node": ["rxjs", "readline"],
    "java": ["reactor", "rxjava"],
    "rust": ["futures", "tokio"],
    "c": ["getline"],
}
SERVERS = {"python": ["uvicorn", "aiohttp"], "node": ["node:http"], "java": ["reactor-netty"], "rust": ["hyper"]}


def write_log(path: Path) -> tuple[int, int]:
    """Returns how many lines it has, and how many of those have ERROR."""
    rng = random.Random(1)
    levels = rng.choices(["INFO", "WARN", "ERROR"], [16, 3, 1], k=1000)
    block = "".join(
        f"2027-01-02T10:00:00 {level} user={rng.random()} {'text ' * rng.randrange(12)}\n" for level in levels
    )
    repeats = FILE_SIZE // len(block)
    path.write_text(block * repeats)
    return len(levels) * repeats, levels.count("ERROR") * repeats


def time_lines(command: list[str]) -> float:
    with TemporaryDirectory() as folder:
        lines, errors = write_log(path := Path(folder, "log.txt"))
        counts, seconds = zip(*map(str.split, output_of(*command, path).splitlines()), strict=True)
    assert set(counts) == {str(errors)}, "a wrong result"
    return lines / statistics.median(map(float, seconds[1:]))


def time_events(port: int) -> float:
    """The time runs from the last client's request until each has had the last event."""
    last = f"data: event {EVENTS - 1}\n\n".encode()
    with ExitStack() as stack, selectors.DefaultSelector() as selector:
        received = {
            stack.enter_context(socket.create_connection(("127.0.0.1", port))): bytearray() for _ in range(CLIENTS)
        }
        for position, (client, body) in enumerate(received.items(), 1):
            if position == CLIENTS:
                time.sleep(0 if QUICK else 0.5)
            client.sendall(b"GET /events HTTP/1.1\r\nhost: here\r\n\r\n")
            selector.register(client, selectors.EVENT_READ, (client, body))
        start = time.perf_counter()
        while selector.get_map():
            ready = selector.select(60)
            assert ready, "the events have stopped"
            for client, body in (key.data for key, _ in ready):
                body += client.recv(1 << 16)
                if last in body[-64:]:
                    selector.unregister(client)
        seconds = time.perf_counter() - start
    assert {body.count(b"data: ") for body in received.values()} == {EVENTS}, "a wrong result"
    return CLIENTS * EVENTS / seconds


CLIENT_SIDES: dict[str, Callable[[int], float]] = {
    "http": lambda port: load(f"http://127.0.0.1:{port}/", b"hello", 64).per_second,
    "sse": time_events,
}


def time_server(language: str, row: str, library: str) -> list[float]:
    """The row's rate. For `http`, the 99th percentile of the latency follows, with one connection and with 64."""
    with serving([*PROGRAMS[language], row, library, CLIENTS, EVENTS]) as port:
        # The JVM compiles on the core that serves.
        warm_ups = 0 if QUICK else 6 if language == "java" else 1
        rates = [CLIENT_SIDES[row](port) for _ in range(warm_ups + ROUNDS)]
        loads = [load(f"http://127.0.0.1:{port}/", b"hello", count) for count in (1, 64) if row == "http"]
        return [statistics.median(rates[warm_ups:]), *(one.p99_microseconds for one in loads)]


def measure(language: str, row: str, library: str) -> list[float]:
    return (
        [time_lines([*PROGRAMS[language], row, library])]
        if row == "lines"
        else time_server(language, row, library)
    )


def main() -> None:
    rates, latencies = Table("language", "row", "per second:", "peers, and how many times faster we are"), []
    for row, peers in {"lines": READERS, "http": SERVERS, "sse": SERVERS}.items():
        for language in (language for language in peers if is_wanted("io", language, row)):
            results = [measure(language, row, library) for library in ["crossflux", *peers[language]]]
            for connections, (ours, *theirs) in zip((0, 1, 64), zip(*results, strict=True), strict=False):
                others = dict(zip(peers[language], theirs, strict=True))
                if connections:
                    latencies.append((language, str(connections), f"{ours:,.0f}", compared(ours, others)))
                else:
                    rates.add(language, row, f"{ours:,.0f}", compared(ours, others, are_rates=True))
    table = Table("language", "connections:", "99th percentile in µs:", "peers, and how many times faster we are")
    for cells in latencies:
        table.add(*cells)


if __name__ == "__main__":
    main()
