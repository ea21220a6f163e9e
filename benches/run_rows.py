"""Times the rows of streams beside their peers, each cell in a process of its own."""

import itertools
import statistics
import sys
from collections.abc import Iterator
from typing import NamedTuple

from harness import LANGUAGES, QUICK, RUST, Table, compared, is_wanted, java, output_of

COMMANDS = {
    "python": [sys.executable, "benches/python/bench.py"],
    "node": ["node", "benches/node/bench.mjs"],
    # JMH uses Unsafe.
    "java": java("java", "--sun-misc-unsafe-memory-access=allow", "bench.Main"),
    "rust": [f"{RUST}/bench"],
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


def cells() -> Iterator[Cell]:
    for language, row in itertools.product(COMMANDS, ROWS):
        if (language, row) in WITHOUT:
            continue
        largest = LARGEST.get(row) or LARGEST.get(f"{language}/{row}", "1000000")
        usual, *others = PROCESSES.get(language, ["busy"])
        if QUICK:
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


def measure(cell: Cell) -> dict[str, float]:
    program = (word.format(process=cell.process) for word in COMMANDS[cell.language])
    output = output_of(*program, *cell[1:], 4 if QUICK else 700)
    return {library: float(nanoseconds) for library, nanoseconds in map(str.split, output.splitlines())}


def summarise(ratios: dict[Cell, float]) -> None:
    """The geometric means of how many times faster we are than the fastest peer of each cell."""
    table = Table("language", "all sizes:", "largest:", "1,000:", "10:", "cells at 1× or more:")
    for language, name in LANGUAGES.items():
        own = {
            cell: ratio
            for cell, ratio in ratios.items()
            if cell.language == language and cell.process in ("busy", "static") and cell.row != "metered"
        }
        sizes = [
            [ratio for cell, ratio in own.items() if min(len(cell.size), 6) == digits] for digits in (6, 4, 2)
        ]
        if all(sizes):
            means = (f"{statistics.geometric_mean(some):.2f}×" for some in (own.values(), *sizes))
            table.add(name, *means, f"{sum(ratio >= 1 for ratio in own.values())} of {len(own)}")


def main() -> None:
    headings = ("language", "row", "elements", "size:", "process", "ns per element:")
    table, ratios = Table(*headings, "peers, and how many times faster we are"), {}
    for cell in (cell for cell in cells() if is_wanted("rows", *cell, cell.row.split("-")[0])):
        times = measure(cell)
        ours = times.pop("crossflux")
        ratios[cell] = min(times.values()) / ours
        table.add(*cell._replace(size=f"{int(cell.size):,}"), f"{ours:,.1f}", compared(ours, times))
    summarise(ratios)


if __name__ == "__main__":
    main()
