"""Python's side of run_pipelines.py: timer.py PASSES MILLISECONDS."""

import statistics
import sys
import time
from collections.abc import Callable
from functools import cmp_to_key
from typing import Any

import reactivex
from reactivex import operators

from crossflux import Flux, Mono

PASSES, MILLISECONDS = map(int, sys.argv[1:])
DIGITS = [number * 7 % 10 for number in range(1000)]
NAMES = {
    "Flux": Flux,
    "Mono": Mono,
    "rx": reactivex,
    "ops": operators,
    "cmp_to_key": cmp_to_key,
    "digits": lambda: DIGITS,
    "digest": lambda value: value % 10 if isinstance(value, int) else 1,
    "record": lambda _label, number, value=0: value,
    "last": lambda _, value: value,
}


def run(build: Callable[[], Any]) -> tuple[int, int]:
    values: list[Any] = []
    build().subscribe(values.append, sys.exit, lambda: values.append(None))
    assert values.pop() is None, "it did not complete"
    return len(values), sum(values)


def nanoseconds(build: Callable[[], Any]) -> float:
    start, runs = time.perf_counter(), 0
    while runs == 0 or time.perf_counter() - start < MILLISECONDS / 1000:
        run(build)
        runs += 1
    return (time.perf_counter() - start) * 1e9 / runs


ALL = [eval(f"lambda: {line}", NAMES) for line in sys.stdin]
passes = [[nanoseconds(build) for build in ALL] for _ in range(min(PASSES, 3))]
for build, times in zip(ALL, zip(*passes, strict=True), strict=True):
    print(statistics.median(times), *run(build))
