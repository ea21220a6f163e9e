"""Times three applications end to end, each written with Crossflux and with its peer.

Each language's program takes an application, a library, and a file or the address of a backend.
"""

import random
import statistics
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import batched
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import CORES, QUICK, RUST, Table, compared, is_wanted, java, load, output_of, serving

LINES, ROUNDS = (1000, 1) if QUICK else (1_000_000, 3)
PROGRAMS = {
    "python": [sys.executable, "benches/applications/applications.py"],
    "node": ["node", "benches/applications/applications.mjs"],
    "java": java("programs", "Applications"),
}
PEERS = {"python": "rxpy", "node": "rxjs", "java": "reactor"}
GATEWAY_PEERS = {"python": "aiohttp", "node": "rxjs", "java": "reactor-netty"}


def write_requests(path: Path) -> str:
    """Writes an access log. The answer is the five paths whose requests took the most time, apart from failures."""
    rng, totals = random.Random(1), Counter[str]()
    with path.open("w") as file:
        for _ in range(LINES):
            page, status = (
                f"/api/items{int(rng.triangular(0, 50, 0))}",
                rng.choices([200, 404, 500], [90, 7, 3])[0],
            )
            totals[page] += (taken := rng.randrange(300)) * (status < 500)
            print("2027-01-02T10:00:00 GET", page, status, taken, file=file)
    return " ".join(f"{page}={total}" for page, total in totals.most_common(5))


def write_readings(path: Path) -> str:
    """Writes readings of 20 sensors. The answer is how often one's mean is over 52 in a window of 5,000 readings."""
    rng, alerts = random.Random(1), 0
    readings = [(f"sensor{rng.randrange(20)}", rng.randrange(100)) for _ in range(LINES)]
    path.write_text("".join(f"{sensor},{value}\n" for sensor, value in readings))
    for window in batched(readings, 5000, strict=False):
        by_sensor = defaultdict(list)
        for sensor, value in window:
            by_sensor[sensor].append(value)
        alerts += sum(sum(values) > 52 * len(values) for values in by_sensor.values())
    return str(alerts)


def milliseconds_of(answer: str, *command: object) -> float:
    start = time.perf_counter()
    assert output_of(*command).strip() == answer, "a wrong result"
    return (time.perf_counter() - start) * 1e3


def time_file(table: Table, application: str, write: Callable[[Path], str]) -> None:
    languages = [language for language in PROGRAMS if is_wanted("applications", language, application)]
    with TemporaryDirectory() as folder:
        path = Path(folder, "input.txt")
        answer = write(path) if languages else ""
        for language in languages:
            commands = [[*PROGRAMS[language], application, one, path] for one in ("crossflux", PEERS[language])]
            rounds = [[milliseconds_of(answer, *command) for command in commands] for _ in range(ROUNDS)]
            ours, theirs = map(statistics.median, zip(*rounds, strict=True))
            table.add(language, application, f"{ours:,.0f} ms", compared(ours, {PEERS[language]: theirs}))


def time_gateway(language: str, library: str) -> float:
    """The gateway has one core. The backend shares the other with wrk."""
    with (
        serving([f"{RUST}/io-rows", "http", "hyper", 0, 0], CORES[-1]) as backend,
        serving([*PROGRAMS[language], "gateway", library, f"http://127.0.0.1:{backend}/"]) as port,
    ):
        answer, warm_ups = (
            b"account=hello orders=hello offers=hello",
            0 if QUICK else 10 if language == "java" else 2,
        )
        loads = [load(f"http://127.0.0.1:{port}/users/7", answer, 32) for _ in range(warm_ups + ROUNDS)]
    return statistics.median(one.per_second for one in loads[warm_ups:])


def main() -> None:
    table = Table("language", "application", "ours:", "peer, and how many times faster we are")
    time_file(table, "logs", write_requests)
    time_file(table, "windows", write_readings)
    for language, peer in GATEWAY_PEERS.items():
        if is_wanted("applications", language, "gateway"):
            ours, theirs = (time_gateway(language, library) for library in ("crossflux", peer))
            table.add(language, "gateway", f"{ours:,.0f} a second", compared(ours, {peer: theirs}, are_rates=True))


if __name__ == "__main__":
    main()
