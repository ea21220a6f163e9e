"""Times the rows of I/O beside their peers, and prints a Markdown table. ONLY=node/http picks cells.

Each language's program takes a row and a library. For `lines` it also takes a file, and prints a count and the seconds
of each round. Otherwise it prints a port, where `/` says hello and `/events` gives each of CLIENTS the same events once
they have all come. QUICK=1 only checks that every row still runs.
"""

import os
import random
import re
import selectors
import socket
import statistics
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
QUICK = bool(os.environ.get("QUICK"))
FILE_SIZE, CLIENTS, EVENTS, ROUNDS = (10**5, 3, 5, 1) if QUICK else (10**8, 1000, 500, 3)
JARS = os.pathsep.join(["build/crossflux.jar", "build/bench/io", "build/bench/jars/*"])
PROGRAMS = {
    "python": [sys.executable, "benches/io/rows.py"],
    "node": ["node", "benches/io/rows.mjs"],
    "java": ["java", "--enable-native-access=ALL-UNNAMED", "-cp", JARS, "Rows"],
    "rust": [os.environ.get("OUT", "target/release") + "/io-rows"],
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
CORES = sorted(os.sched_getaffinity(0))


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


def time_lines(command: list[str], path: Path, lines: int, errors: int) -> float:
    output = subprocess.check_output([*command, path], cwd=ROOT, text=True)
    counts, seconds = zip(*map(str.split, output.splitlines()), strict=True)
    assert set(counts) == {str(errors)}, "a wrong result"
    return lines / statistics.median(map(float, seconds[1:]))


@contextmanager
def serving(command: list[str]) -> Iterator[int]:
    pinned = ["taskset", "-c", str(CORES[0]), *command, str(CLIENTS), str(EVENTS)]
    with subprocess.Popen(pinned, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        os.sched_setaffinity(0, CORES[-1:])
        try:
            assert server.stdout is not None
            yield int(server.stdout.readline())
        finally:
            server.kill()
            os.sched_setaffinity(0, CORES)


def time_requests(port: int) -> float:
    url = f"http://127.0.0.1:{port}/"
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as response:
        assert response.read() == b"hello", "a wrong result"
    if QUICK:
        return 1
    output = subprocess.check_output(["wrk", "-t1", "-c64", "-d2s", url], text=True)
    assert "Non-2xx" not in output, output
    return float(re.findall(r"Requests/sec: *(\S+)", output)[0])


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


def measure(language: str, row: str, library: str, log: tuple[Path, int, int]) -> float:
    command = [*PROGRAMS[language], row, library]
    if row == "lines":
        return time_lines(command, *log)
    with serving(command) as port:
        # The JVM compiles on the core that serves.
        warm_ups = 0 if QUICK else 5 if language == "java" else 1
        rates = [(time_requests if row == "http" else time_events)(port) for _ in range(warm_ups + ROUNDS)]
        return statistics.median(rates[warm_ups:])


def main() -> None:
    wanted = {"java" if part == "jvm" else part for part in os.environ.get("ONLY", "").split("/") if part}
    print("| language | row | per second | peers, and how many times faster we are |\n|---|---|--:|---|")
    with TemporaryDirectory() as folder:
        log = (path := Path(folder, "log.txt"), *write_log(path))
        for row, peers in {"lines": READERS, "http": SERVERS, "sse": SERVERS}.items():
            for language in (language for language in peers if wanted <= {language, row}):
                ours, *theirs = (
                    measure(language, row, library, log) for library in ["crossflux", *peers[language]]
                )
                ranked = sorted(zip(theirs, peers[language], strict=True), reverse=True)
                compared = ", ".join(f"{peer} {rate:,.0f} ({ours / rate:.2f}×)" for rate, peer in ranked)
                print(f"| {language} | {row} | {ours:,.0f} | {compared} |", flush=True)


if __name__ == "__main__":
    main()
