"""Measures what is no throughput: starting, the latency of a hop, the gain from a second core, and memory.

Each language's program takes a row, a library and a size, and prints one figure.
"""

import statistics
import sys

from harness import CORES, QUICK, RUST, Table, compared, is_wanted, java, output_of

# With a heap that is resident from the start, only native memory makes the process grow.
HEAPS = {"idle": "1g", "peak": "64m"}
PROGRAMS = {
    "python": [sys.executable, "benches/probes/probes.py"],
    "node": ["node", "--expose-gc", "benches/probes/probes.mjs"],
    "java": java("programs", "Probes"),
    "rust": [f"{RUST}/probes"],
    "c": ["build/bench/probes-c"],
}
# Each row's unit, size, number of runs, and peers.
TIMES = {
    "import": ("ms", 0, 9, {"python": ["rxpy"], "node": ["rxjs"]}),
    "cold": ("ms", 1000, 9, {"python": ["rxpy"], "node": ["rxjs", "most"], "java": ["reactor", "rxjava"]}),
    "hop-p99": (
        "µs",
        2000,
        3,
        {"python": ["queue", "rxpy"], "java": ["reactor", "rxjava"], "rust": ["crossbeam", "tokio"]},
    ),
}


def command(language: str, row: str, library: str, size: int) -> list[str]:
    program, heap = PROGRAMS[language], HEAPS.get(row.split("-")[0])
    options = (
        [f"-Xms{heap}", f"-Xmx{heap}", "-XX:+AlwaysPreTouch"] if language == "java" and heap and not QUICK else []
    )
    return [program[0], *options, *program[1:], row, library, str(10 if QUICK else size)]


def median_of(runs: int, *words: object) -> float:
    return statistics.median(float(output_of(*words)) for _ in range(1 if QUICK else runs))


def times() -> None:
    table = Table("language", "row", "time:", "peers, and how many times faster we are")
    for row, (unit, size, runs, peers) in TIMES.items():
        for language in (language for language in peers if is_wanted("probes", language, row)):
            libraries = ["crossflux", *peers[language]]
            figures = {one: median_of(runs, *command(language, row, one, size)) for one in libraries}
            ours = figures.pop("crossflux")
            table.add(language, row, f"{ours:,.1f} {unit}", compared(ours, figures))


def cores() -> None:
    table = Table("language", "ms on one core:", "on two:", "gain:")
    for language in (language for language in ("java", "rust", "c") if is_wanted("probes", language, "parallel")):
        program = command(language, "parallel", "crossflux", 10_000)
        one, two = (median_of(3, "taskset", "-c", ",".join(map(str, CORES[:count])), *program) for count in (1, 2))
        table.add(language, f"{one:,.0f}", f"{two:,.0f}", f"{one / two:.2f}×")


def peak_megabytes(language: str, size: int) -> float:
    """A child's own peak counts the process that it was forked from, so each reads its own."""
    return median_of(1, *command(language, "peak", "crossflux", size)) / 1e6


def memory() -> None:
    idle = ("idle-never", "idle-timer", "idle-sink")
    table = Table("language", *(f"{row}, bytes:" for row in idle), "peak, MB:", "at ten times the input:")
    for language in (language for language in PROGRAMS if is_wanted("probes", language, "memory")):
        sizes = (f"{median_of(1, *command(language, row, 'crossflux', 200_000)):,.0f}" for row in idle)
        least = 300_000 if language == "python" else 3_000_000
        table.add(language, *sizes, *(f"{peak_megabytes(language, least * factor):,.1f}" for factor in (1, 10)))


if __name__ == "__main__":
    times()
    cores()
    memory()
