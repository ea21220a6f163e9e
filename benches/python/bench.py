"""Times one cell: bench.py ROW ELEMENTS SIZE PROCESS MILLISECONDS. Prints `library ns-per-element` lines."""

import asyncio
import queue
import statistics
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import reactivex
from aiostream import stream
from reactivex import operators as ops
from reactivex.scheduler import EventLoopScheduler

from crossflux import Flux, Mono, Schedulers, Sinks, Subscription

WARM_UPS, ROUNDS = 1, 3


class User(NamedTuple):
    id: int
    name: str


Function = Callable[[Any], Any]
WORK: dict[str, tuple[Function, Function, Function, Function]] = {
    "numbers": (lambda index: index & 0xFFFF, lambda x: x + 1, lambda x: x & 1 == 0, lambda x: x * 3),
    "objects": (
        lambda index: User(index, "user" + "x" * (index % 7)),
        lambda user: user.name,
        lambda name: len(name) & 1 == 0,
        lambda name: len(name),
    ),
}
row, elements, size_text, process, budget = sys.argv[1:]
size = int(size_text)
make, first, keep, second = WORK[elements]
data = [make(index) for index in range(size)]
event_loop = asyncio.new_event_loop()
total = endings = 0


def consume(value: int) -> None:
    global total
    total += value


def ended(*_: object) -> None:
    global endings
    endings += 1


class Paced:
    def __init__(self, step: int) -> None:
        self.step = self.left = step

    def on_subscribe(self, subscription: Subscription) -> None:
        self.subscription = subscription
        subscription.request(self.step)

    def on_next(self, value: int) -> None:
        consume(value)
        self.left -= 1
        if self.left == 0:
            self.left = self.step
            self.subscription.request(self.step)

    def on_error(self, error: BaseException) -> None:
        raise error

    def on_complete(self) -> None:
        pass


async def pull_through_aiostream() -> None:
    values: Any = stream.map(stream.filter(stream.map(stream.iterate(data), first), keep), second)
    async with values.stream() as streamer:
        async for value in streamer:
            consume(value)


def chain() -> Flux[int]:
    return Flux.from_iterable(data).map(first).filter(keep).map(second)


def guarded() -> Flux[int]:
    resumed = Flux.from_iterable(data).map(first).on_error_resume(lambda _: Flux.empty())
    return resumed.filter(keep).take(size).map(second).do_finally(ended)


def rx_guarded() -> reactivex.Observable[int]:
    resumed = reactivex.from_iterable(data).pipe(
        ops.map(first), ops.catch(lambda _error, _source: reactivex.empty())
    )
    return resumed.pipe(ops.filter(keep), ops.take(size), ops.map(second), ops.finally_action(ended))


def paced(step: int) -> dict[str, Callable[[], object]]:
    """RxPY has no backpressure, so it cannot do these rows."""
    return {
        "crossflux": lambda: chain().subscribe(Paced(step)),
        "aiostream": lambda: event_loop.run_until_complete(pull_through_aiostream()),
    }


OUR_THREADS = Schedulers.new_single("producer"), Schedulers.new_single("consumer")
RX_THREADS = EventLoopScheduler(), EventLoopScheduler()
PLAIN_THREADS = ThreadPoolExecutor(2)
WAIT, LIMIT, CONCURRENCY, SUBSCRIBERS = 0.001, 60, 10_000, 4


def until_done(stream: Any) -> None:
    done = threading.Event()
    stream.subscribe(consume, print, done.set)
    done.wait()


def hop_through_queue() -> None:
    values: queue.Queue[Any] = queue.Queue(256)

    def produce() -> None:
        for value in data:
            values.put(first(value))
        values.put(None)

    def drain() -> None:
        while (value := values.get()) is not None:
            consume(second(value))

    PLAIN_THREADS.submit(produce)
    PLAIN_THREADS.submit(drain).result()


def call(value: object) -> Mono[Any]:
    return Mono.delay(WAIT).map(lambda _: second(first(value))).timeout(LIMIT)


def rx_call(value: object) -> reactivex.Observable[Any]:
    loop = RX_THREADS[0]
    return reactivex.timer(WAIT, scheduler=loop).pipe(
        ops.map(lambda _: second(first(value))), ops.timeout(LIMIT, scheduler=loop)
    )


async def calls_through_asyncio() -> None:
    values = iter(data)

    async def work() -> None:
        for value in values:
            async with asyncio.timeout(LIMIT):
                await asyncio.sleep(WAIT)
            consume(second(first(value)))

    await asyncio.gather(*(work() for _ in range(min(size, CONCURRENCY))))


def multicast(stream: Any, emit: Callable[[int], object]) -> None:
    for _ in range(SUBSCRIBERS):
        stream.subscribe(consume)
    for value in results:
        emit(value)


def our_multicast() -> None:
    sink = Sinks.many().multicast().on_backpressure_buffer()
    multicast(sink.as_flux(), sink.emit_next)
    sink.emit_complete()


def rx_multicast() -> None:
    subject: reactivex.Subject[int] = reactivex.Subject()
    multicast(subject, subject.on_next)
    subject.on_completed()


def result_of(value: object) -> Any:
    return second(first(value))


def mean(one: object, other: object) -> Any:
    return (result_of(one) + result_of(other)) // 2


def our_short() -> None:
    for value in data:
        Mono.just(value).map(result_of).subscribe(consume)


def rx_short() -> None:
    for value in data:
        reactivex.just(value).pipe(ops.map(result_of)).subscribe(consume)


def shape(
    ours: Callable[[Flux[Any]], Flux[Any]], *theirs: Any, source: Any = data
) -> dict[str, Callable[[], object]]:
    return {
        "crossflux": lambda: ours(Flux.from_iterable(source)).subscribe(consume),
        "rxpy": lambda: reactivex.from_iterable(source).pipe(*theirs).subscribe(consume),
    }


CALLS, QUEUE = 64, 256


async def slow_result(value: Any) -> Any:
    await asyncio.sleep(0)
    return result_of(value)


async def our_calls() -> None:
    await Flux.from_iterable(data).flat_map(slow_result, CALLS).do_on_next(consume).then()


async def rx_calls() -> None:
    calls = reactivex.from_iterable(data).pipe(
        ops.map(
            lambda value: reactivex.defer(
                lambda _: reactivex.from_future(asyncio.ensure_future(slow_result(value)))
            )
        )
    )
    await calls.pipe(ops.merge(max_concurrent=CALLS), ops.do_action(consume))


async def bounded_tasks() -> None:
    places = asyncio.Semaphore(CALLS)

    async def call(value: Any) -> None:
        consume(await slow_result(value))
        places.release()

    async with asyncio.TaskGroup() as tasks:
        for value in data:
            await places.acquire()
            tasks.create_task(call(value))


async def read(values: Any) -> None:
    async for value in values:
        consume(value)


async def read_aiostream(values: Any) -> None:
    async with values.stream() as streamer:
        await read(streamer)


async def read_queue() -> None:
    values: asyncio.Queue[int] = asyncio.Queue(QUEUE)

    async def produce() -> None:
        for value in data:
            await values.put(result_of(value))

    producer = asyncio.create_task(produce())
    for _ in data:
        consume(await values.get())
    await producer


def on_loop(start: Callable[[], Any]) -> Callable[[], object]:
    return lambda: event_loop.run_until_complete(start())


RANGE, BATCH, KEYS = 1000, 100, 100
ROWS: dict[str, dict[str, Callable[[], object]]] = {
    "metered": {
        "crossflux": lambda: chain().name("chain").metrics().subscribe(consume),
        "unmetered": lambda: chain().subscribe(consume),
    },
    "chain": {
        "crossflux": lambda: chain().subscribe(consume),
        "rxpy": lambda: (
            reactivex.from_iterable(data)
            .pipe(ops.map(first), ops.filter(keep), ops.map(second))
            .subscribe(consume)
        ),
        "aiostream": lambda: event_loop.run_until_complete(pull_through_aiostream()),
    },
    "paced-64": paced(64),
    "paced-1": paced(1),
    "guarded": {
        "crossflux": lambda: guarded().subscribe(consume),
        "rxpy": lambda: rx_guarded().subscribe(consume),
    },
    "hop": {
        "crossflux": lambda: until_done(
            Flux.from_iterable(data).map(first).subscribe_on(OUR_THREADS[0]).publish_on(OUR_THREADS[1]).map(second)
        ),
        "rxpy": lambda: until_done(
            reactivex.from_iterable(data).pipe(
                ops.map(first), ops.subscribe_on(RX_THREADS[0]), ops.observe_on(RX_THREADS[1]), ops.map(second)
            )
        ),
        "queue": hop_through_queue,
    },
    "timeout": {
        "crossflux": lambda: until_done(Flux.from_iterable(data).flat_map(call, CONCURRENCY)),
        "rxpy": lambda: until_done(
            reactivex.from_iterable(data).pipe(ops.map(rx_call), ops.merge(max_concurrent=CONCURRENCY))
        ),
        "asyncio": lambda: event_loop.run_until_complete(calls_through_asyncio()),
    },
    "multicast": {"crossflux": our_multicast, "rxpy": rx_multicast},
    "flat-scalar": shape(
        lambda values: values.flat_map(Mono.just).map(result_of), ops.flat_map(reactivex.just), ops.map(result_of)
    ),
    "flat-range": shape(
        lambda starts: starts.flat_map(lambda at: Flux.range(at, min(RANGE, size - at))).map(
            lambda at: result_of(data[at])
        ),
        ops.flat_map(lambda at: reactivex.range(at, min(at + RANGE, size))),
        ops.map(lambda at: result_of(data[at])),
        source=range(0, size, RANGE),
    ),
    "zip": shape(
        lambda values: values.zip_with(Flux.from_iterable(data), mean),
        ops.zip(reactivex.from_iterable(data)),
        ops.starmap(mean),
    ),
    "buffer": shape(
        lambda values: values.map(result_of).buffer(BATCH).map(sum),
        ops.map(result_of),
        ops.buffer_with_count(BATCH),
        ops.map(sum),
    ),
    "group": shape(
        lambda positions: positions.group_by(lambda at: at % KEYS).flat_map(lambda group: group.count()),
        ops.group_by(lambda at: at % KEYS),
        ops.flat_map(lambda group: group.pipe(ops.count())),
        source=range(size),
    ),
    "short": {"crossflux": our_short, "rxpy": rx_short},
    "flat-async": {
        "crossflux": on_loop(our_calls),
        "rxpy": on_loop(rx_calls),
        "aiostream": on_loop(
            lambda: read_aiostream(stream.map(stream.iterate(data), slow_result, ordered=False, task_limit=CALLS))
        ),
        "asyncio": on_loop(bounded_tasks),
    },
    "iterate": {
        "crossflux": on_loop(lambda: read(Flux.from_iterable(data).map(result_of))),
        "aiostream": on_loop(lambda: read_aiostream(stream.map(stream.iterate(data), result_of))),
        "asyncio": on_loop(read_queue),
    },
}


def keep_busy() -> None:
    """Runs a dozen other pipelines through each library, as an application would have."""
    mappers: list[Function] = [str, float, abs, hex, lambda x: [x], lambda x: x % 3]
    for mapper in mappers:
        for limit in (500, 900):
            Flux.range(0, 1000).map(mapper).filter(bool).take(limit).subscribe(repr)
            reactivex.range(0, 1000).pipe(ops.map(mapper), ops.filter(bool), ops.take(limit)).subscribe(
                on_next=lambda x: None
            )


def measure(run: Callable[[], object], expected: tuple[int, int]) -> float:
    global total, endings
    start, runs = time.perf_counter(), 0
    while runs == 0 or time.perf_counter() - start < int(budget) / 1000 / (WARM_UPS + ROUNDS):
        total = endings = 0
        run()
        assert (total, endings) == expected, "a wrong result"
        runs += 1
    return (time.perf_counter() - start) * 1e9 / (runs * size)


if process == "busy":
    keep_busy()
filters = row in ("chain", "paced-64", "paced-1", "guarded", "metered")
results = [second(value) for value in map(first, data) if not filters or keep(value)]
result = (
    size if row == "group" else sum(results) * (SUBSCRIBERS if row == "multicast" else 1),
    int(row == "guarded"),
)
samples: dict[str, list[float]] = {name: [] for name in ROWS[row]}
for _ in range(WARM_UPS + ROUNDS):
    for name, times in samples.items():
        # A run that takes over two seconds needs no warming up, and is not repeated.
        is_slow = times and times[-1] * size > 2e9
        times.append(times[-1] if is_slow else measure(ROWS[row][name], result))
for name, times in samples.items():
    print(name, statistics.median(times[WARM_UPS:]))
event_loop.close()
