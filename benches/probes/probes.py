"""Python's side of run_probes.py. Each row imports for itself, so that starting can be timed."""

import os
import sys
import time
from collections.abc import Callable
lazy from typing import Any

row, library, size = sys.argv[1], sys.argv[2], int(sys.argv[3])


def resident(field: str) -> int:
    with open("/proc/self/status", encoding="utf-8") as status:
        return next(int(line.split()[1]) * 1024 for line in status if line.startswith(field))


def increment(number: int) -> int:
    return number + 1


def time_import() -> float:
    start = time.perf_counter()
    __import__("crossflux" if library == "crossflux" else "reactivex.operators")
    milliseconds = (time.perf_counter() - start) * 1e3
    assert len(os.listdir("/proc/self/task")) == 1, "importing started a thread"
    return milliseconds


def cold() -> float:
    start = time.perf_counter()
    if library == "crossflux":
        from crossflux import Flux, Mono

        count = Flux.range(0, size).map(increment).flat_map(Mono.just).take(size).count().block()
    else:
        import reactivex
        from reactivex import operators as ops

        numbers: Any = reactivex.range(size).pipe(ops.map(increment), ops.flat_map(reactivex.just))
        count = numbers.pipe(ops.take(size), ops.count()).run()
    assert count == size, "a wrong result"
    return (time.perf_counter() - start) * 1e3


def open_hop(receive: Callable[[float], None]) -> Callable[[float], object]:
    if library == "crossflux":
        from crossflux import Schedulers, Sinks

        sink = Sinks.many().unicast().on_backpressure_buffer()
        sink.as_flux().publish_on(Schedulers.single()).subscribe(receive)
        return sink.emit_next
    if library == "rxpy":
        import reactivex
        from reactivex import operators as ops
        from reactivex.scheduler import EventLoopScheduler

        subject: reactivex.Subject[float] = reactivex.Subject()
        subject.pipe(ops.observe_on(EventLoopScheduler())).subscribe(receive)
        return subject.on_next
    import queue
    import threading

    waiting: queue.Queue[float] = queue.Queue(256)
    threading.Thread(target=lambda: list(map(receive, iter(waiting.get, None))), daemon=True).start()
    return waiting.put


def hop() -> float:
    latencies: list[float] = []
    send = open_hop(lambda sent: latencies.append(time.perf_counter() - sent))
    for count in range(2 * size):
        send(time.perf_counter())
        time.sleep(0.0002)
        while len(latencies) <= count:
            time.sleep(0.0002)
    return sorted(latencies[size:])[size * 99 // 100] * 1e6


def idle() -> float:
    from crossflux import Flux, Mono, Sinks

    sink = Sinks.many().multicast().on_backpressure_buffer()
    source = {"idle-never": Flux.never(), "idle-timer": Mono.delay(3600).flux(), "idle-sink": sink.as_flux()}[row]
    stream, before = source.map(abs), resident("VmRSS")
    subscriptions = [stream.subscribe(abs) for _ in range(size)]
    return (resident("VmRSS") - before) / len(subscriptions)


def peak() -> float:
    from crossflux import Flux, Mono, Schedulers

    pairs = Flux.range(0, size).flat_map(Mono.just).zip_with(Flux.range(0, size), min).buffer(10)
    groups = pairs.publish_on(Schedulers.single()).group_by(lambda batch: batch[0] // 10 % 100)
    assert groups.flat_map(lambda group: group.count()).reduce(lambda a, b: a + b).block() == size // 10
    return resident("VmHWM")


print({"import": time_import, "cold": cold, "hop": hop, "idle": idle, "peak": peak}[row.split("-")[0]]())
