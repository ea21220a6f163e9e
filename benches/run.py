"""Runs the benchmarks, each cell in a process of its own, and prints a Markdown table.

ONLY=node/chain picks cells: each part must be a cell's language, row, elements, size or process.
QUICK=1 only checks that every row still runs.
"""

import itertools
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
COMMANDS = {
    "python": [sys.executable, "benches/python/bench.py"],
    "node": ["node", "benches/node/bench.mjs"],
    "java": [
        "java",
        "--sun-misc-unsafe-memory-access=allow",  # JMH uses it.
        "-cp",
        os.pathsep.join(["build/crossflux.jar", "build/bench/java", "build/bench/jars/*"]),
        "bench.Main",
    ],
    "rust": [os.environ.get("OUT", "target/release") + "/bench"],
    "c": ["build/bench/bench-c-{process}"],
}
ROWS: tuple[str, ...] = ("chain", "paced-64", "paced-1", "guarded", "hop", "timeout", "multicast")
ROWS += ("flat-scalar", "flat-range", "zip", "buffer", "group", "short", "flat-async", "iterate", "metered")
# Node has no threads, and a plain loop in C neither crosses one nor waits.
WITHOUT = {("node", "hop"), ("c", "hop"), ("c", "timeout"), ("c", "flat-async"), ("c", "iterate")}
# A million of these would take the slowest peers minutes.
LARGEST = {
    "timeout": "100000",
    "python/flat-async": "100000",
    "node/flat-async": "100000",
    "python/flat-scalar": "100000",
    "python/short": "100000",
}
# The kind of process for every cell of a language, and one more that is run at the largest size.
PROCESSES = {"node": ["busy", "fresh"], "java": ["busy", "fresh"], "c": ["static", "shared"]}


class Cell(NamedTuple):
    language: str
    row: str
    elements: str
    size: str
    process: str


def cells(quick: bool) -> Iterator[Cell]:
    for language, row in itertools.product(COMMANDS, ROWS):
        if (language, row) in WITHOUT:
            continue
        largest = LARGEST.get(row) or LARGEST.get(f"{language}/{row}", "1000000")
        usual, *others = PROCESSES.get(language, ["busy"])
        if quick:
            yield Cell(
                language,
                row,
                "objects" if row == "chain" else "numbers",
                "10",
                [usual, *others][-(row != "chain")],
            )
            continue
        for size, elements in itertools.product((largest, "1000", "10"), ("numbers", "objects")):
            yield Cell(language, row, elements, size, usual)
        yield from (Cell(language, row, "numbers", largest, process) for process in others)


def measure(cell: Cell, milliseconds: int) -> dict[str, float]:
    command = [
        *(word.format(process=cell.process) for word in COMMANDS[cell.language]),
        *cell[1:],
        str(milliseconds),
    ]
    output = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout
    return {library: float(nanoseconds) for library, nanoseconds in map(str.split, output.splitlines())}


def main() -> None:
    quick = bool(os.environ.get("QUICK"))
    wanted = {"java" if part == "jvm" else part for part in os.environ.get("ONLY", "").split("/") if part}
    chosen = [cell for cell in cells(quick) if wanted <= {*cell, cell.row.split("-")[0]}]
    if not chosen:
        sys.exit(
            f"no cell matches ONLY={os.environ.get('ONLY')}: the languages are {list(COMMANDS)}, the rows {list(ROWS)}"
        )
    print(
        "| language | row | elements | size | process | ns per element | peers, and how many times faster we are |"
    )
    print("|---|---|---|--:|---|--:|---|")
    for cell in chosen:
        times = measure(cell, 4 if quick else 700)
        ours = times.pop("crossflux")
        peers = ", ".join(
            f"{peer} {time:,.1f} ({time / ours:.2f}×)"
            for peer, time in sorted(times.items(), key=lambda item: item[1])
        )
        print(f"| {' | '.join(cell._replace(size=f'{int(cell.size):,}'))} | {ours:,.1f} | {peers} |", flush=True)


if __name__ == "__main__":
    main()
