"""Times each operator: each.py SIDE SIZE MILLISECONDS [NAME], where the side is `ours` or `peer`.

Prints `operator ns-per-element elements-emitted` lines.
"""

import re
import sys
import time
from collections.abc import Callable
from operator import add, xor
from typing import Any, cast

import reactivex as rx
from reactivex import operators
from reactivex.scheduler import EventLoopScheduler

from crossflux import Flux, Mono

side, size_text, budget, only = [*sys.argv[1:], ".*"][:4]
size, LONG = int(size_text), 60
data = list(range(size))
TIMERS = EventLoopScheduler()
ops: Any = operators


def produce(emit: Callable[[int], object], complete: Callable[[], object]) -> Any:
    for value in data:
        emit(value)
    complete()


ALL: dict[str, tuple[Callable[[Flux[int]], Any], *tuple[Callable[[Any], Any], ...]]] = {
    "map": (lambda s: s.map(abs), ops.map(abs)),
    "filter": (lambda s: s.filter(lambda x: x % 2), ops.filter(lambda x: x % 2)),
    "index": (lambda s: s.index(), ops.map_indexed(lambda x, at: (at, x))),
    "scan": (lambda s: s.scan(xor), ops.scan(xor)),
    "pairwise": (lambda s: s.pairwise(), ops.pairwise()),
    "distinct": (lambda s: s.distinct(lambda x: x % 100), ops.distinct(lambda x: x % 100)),
    "distinct_until_changed": (
        lambda s: s.distinct_until_changed(lambda x: x >> 2),
        ops.distinct_until_changed(lambda x: x >> 2),
    ),
    "take": (lambda s: s.take(size - 1), ops.take(size - 1)),
    "take_while": (lambda s: s.take_while(lambda x: x < size - 1), ops.take_while(lambda x: x < size - 1)),
    "take_until_other": (lambda s: s.take_until_other(Mono.never()), ops.take_until(rx.never())),
    "take_last": (lambda s: s.take_last(100), ops.take_last(100)),
    "skip": (lambda s: s.skip(size // 2), ops.skip(size // 2)),
    "skip_while": (lambda s: s.skip_while(lambda x: x < size / 2), ops.skip_while(lambda x: x < size / 2)),
    "skip_last": (lambda s: s.skip_last(100), ops.skip_last(100)),
    "element_at": (lambda s: s.element_at(size - 1), ops.element_at(size - 1)),
    "last": (lambda s: s.last(), ops.last()),
    "ignore_elements": (lambda s: s.ignore_elements(), ops.ignore_elements()),
    "flat_map": (lambda s: s.flat_map(lambda x: Flux.just(x, x)), ops.flat_map(lambda x: rx.of(x, x))),
    "flat_map_iterable": (lambda s: s.flat_map_iterable(lambda x: [x, x]), ops.flat_map(lambda x: [x, x])),
    "concat_map": (lambda s: s.concat_map(lambda x: Flux.just(x, x)), ops.concat_map(lambda x: rx.of(x, x))),
    "concat_with": (lambda s: s.concat_with(s), lambda s: rx.concat(s, s)),
    "start_with": (lambda s: s.start_with(0), ops.start_with(0)),
    "switch_if_empty": (lambda s: s.default_if_empty(0), ops.default_if_empty(0)),
    "merge": (lambda s: Flux.merge(s, s), lambda s: rx.merge(s, s)),
    "first_with_signal": (lambda s: Flux.first_with_signal(Flux.never(), s), lambda s: rx.amb(rx.never(), s)),
    "zip_with": (lambda s: s.zip_with(s), lambda s: rx.zip(s, s)),
    "zip": (lambda s: Flux.zip(s, s, s), lambda s: rx.zip(s, s, s)),
    "zip_with_iterable": (lambda s: s.zip_with_iterable(data), lambda s: s.pipe(ops.zip_with_iterable(data))),
    "combine_latest": (lambda s: Flux.combine_latest(Mono.just(0), s), lambda s: rx.combine_latest(rx.just(0), s)),
    "with_latest_from": (
        lambda s: s.with_latest_from(Mono.just(0), add),
        ops.with_latest_from(rx.just(0)),
        ops.starmap(add),
    ),
    "sequence_equal": (lambda s: Mono.sequence_equal(s, s), lambda s: s.pipe(ops.sequence_equal(s))),
    "reduce": (lambda s: s.reduce(xor), ops.reduce(xor)),
    "count": (lambda s: s.count(), ops.count()),
    "all": (lambda s: s.all(lambda x: x >= 0), ops.all(lambda x: x >= 0)),
    "collect_list": (lambda s: s.collect_list(), ops.to_list()),
    "collect_map": (lambda s: s.collect_map(lambda x: x % 100), ops.to_dict(lambda x: x % 100)),
    "buffer": (lambda s: s.buffer(100), ops.buffer_with_count(100)),
    "buffer_overlapping": (lambda s: s.buffer(4, 1), ops.buffer_with_count(4, 1)),
    "buffer_timeout": (
        lambda s: s.buffer_timeout(100, LONG),
        ops.buffer_with_time_or_count(LONG, 100, TIMERS),
        ops.filter(bool),
    ),
    "window": (
        lambda s: s.window(100).flat_map(lambda window: window),
        ops.window_with_count(100),
        ops.merge_all(),
    ),
    "group_by": (
        lambda s: s.group_by(lambda x: x % 10).flat_map(lambda group: group),
        ops.group_by(lambda x: x % 10),
        ops.merge_all(),
    ),
    "delay_until": (lambda s: s.delay_until(Mono.just), ops.delay_with_mapper(rx.just)),
    "timeout": (lambda s: s.timeout(LONG), ops.timeout(LONG, scheduler=TIMERS)),
    "debounce": (lambda s: s.debounce(LONG), ops.debounce(LONG, TIMERS)),
    "sample_first": (lambda s: s.sample_first(LONG), ops.throttle_first(LONG)),
    "sample_timeout": (
        lambda s: s.sample_timeout(lambda _: Mono.never()),
        ops.throttle_with_mapper(lambda _: rx.never()),
    ),
    "timestamp": (lambda s: s.timestamp(), ops.timestamp()),
    "on_error_resume": (lambda s: s.on_error_resume(lambda _: s), ops.catch(rx.empty())),
    "retry": (lambda s: s.retry(1), ops.retry(2)),
    "repeat": (lambda _: Mono.just(0).repeat(size - 1), lambda _: rx.repeat_value(0, size)),
    "do_on_next": (lambda s: s.do_on_next(abs), ops.do_action(abs)),
    "materialize": (lambda s: s.materialize().dematerialize(), ops.materialize(), ops.dematerialize()),
    "generate": (
        lambda _: Flux.generate(lambda sink: sink.next(0)).take(size),
        lambda _: rx.generate(0, lambda x: x < size, lambda x: x + 1),
    ),
    "create": (
        lambda _: Flux.create(lambda sink: produce(sink.next, sink.complete)),
        lambda _: rx.create(lambda sink, _: produce(cast(Any, sink).on_next, sink.on_completed)),
    ),
    "share": (lambda s: s.share(), ops.share()),
}
emitted = 0


def consume(_: object) -> None:
    global emitted
    emitted += 1


def measure(name: str, seconds: float) -> float:
    global emitted
    ours, *theirs = ALL[name]
    start, runs = time.perf_counter(), 0
    while runs == 0 or time.perf_counter() - start < seconds:
        emitted, runs = 0, runs + 1
        (ours(Flux.from_iterable(data)) if side == "ours" else rx.from_iterable(data).pipe(*theirs)).subscribe(
            consume
        )
    return (time.perf_counter() - start) * 1e9 / runs / size


for name in filter(re.compile(only).fullmatch, ALL):
    print(name, min(measure(name, int(budget) / 2000) for _ in range(2)), emitted)
