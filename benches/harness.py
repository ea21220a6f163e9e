"""What the suites share."""

import os
import re
import subprocess
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
QUICK = bool(os.environ.get("QUICK"))
RUST = os.environ.get("OUT", "target/release")
CORES = sorted(os.sched_getaffinity(0))
LANGUAGES = {"python": "Python", "node": "Node.js", "java": "JVM", "rust": "Rust", "c": "C"}


def is_wanted(*names: str) -> bool:
    """Whether ONLY picks the cell that has these names."""
    return {"java" if part == "jvm" else part for part in os.environ.get("ONLY", "").split("/") if part} <= {
        *names
    }


def java(classes: str, *rest: str) -> list[str]:
    """The command for a class in that folder of build/bench, with our jar and the peers."""
    path = os.pathsep.join(["build/crossflux.jar", f"build/bench/{classes}", "build/bench/jars/*"])
    return ["java", "--enable-native-access=ALL-UNNAMED", "-cp", path, *rest]


def output_of(*command: object) -> str:
    return subprocess.check_output([str(word) for word in command], cwd=ROOT, text=True)


class Table:
    """Prints its head along with its first row. A heading that ends in a colon is of numbers."""

    def __init__(self, *headings: str) -> None:
        names = " | ".join(heading.removesuffix(":") for heading in headings)
        rules = "".join("--:|" if heading.endswith(":") else "---|" for heading in headings)
        self.head = f"\n| {names} |\n|{rules}\n"

    def add(self, *cells: str) -> None:
        print(f"{self.head}| {' | '.join(cells)} |", flush=True)
        self.head = ""


def compared(ours: float, peers: Mapping[str, float], *, are_rates: bool = False) -> str:
    """Each peer's time or rate, the best first, and how many times faster we are."""
    ratios = {peer: ours / figure if are_rates else figure / ours for peer, figure in peers.items()}
    ranked = sorted(peers, key=ratios.__getitem__)
    return ", ".join(f"{peer} {peers[peer]:,.{0 if are_rates else 1}f} ({ratios[peer]:.2f}×)" for peer in ranked)


@contextmanager
def serving(command: Sequence[object], core: int = CORES[0]) -> Iterator[int]:
    """Runs a server on one core, and gives the port that it prints. Meanwhile this process keeps to the last core."""
    pinned = [str(word) for word in ["taskset", "-c", core, *command]]
    with subprocess.Popen(pinned, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        before = os.sched_getaffinity(0)
        os.sched_setaffinity(0, CORES[-1:])
        try:
            assert server.stdout is not None
            yield int(server.stdout.readline())
        finally:
            server.kill()
            os.sched_setaffinity(0, before)


class Load(NamedTuple):
    per_second: float
    p99_microseconds: float


def load(url: str, answer: bytes, connections: int) -> Load:
    """Checks a server's answer, and has wrk ask for it for two seconds."""
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as response:
        assert response.read() == answer, "a wrong result"
    if QUICK:
        return Load(1, 1)
    output = output_of("wrk", "-t1", f"-c{connections}", "-d2s", "--latency", url)
    assert "Non-2xx" not in output and "Socket errors" not in output, output
    time, unit = re.findall(r"99% +([\d.]+)(\w+)", output)[0]
    rate = re.findall(r"Requests/sec: *(\S+)", output)[0]
    return Load(float(rate), float(time) * {"us": 1, "ms": 1e3, "s": 1e6}[unit])
