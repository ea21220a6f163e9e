"""Only type checkers read this. An ignored error must be there."""

from typing import assert_type

from crossflux import (
    ConnectableFlux,
    Flux,
    GroupedFlux,
    Mono,
    ParallelFlux,
    Retry,
    Schedulers,
    Signal,
    Sinks,
    Timed,
)

numbers, words, one = Flux.range(0, 9), Flux.from_iterable(["a".upper()]), Mono.from_callable(lambda: len("a"))

assert_type(numbers.map(str).filter(lambda text: text.isdigit()).map(len).collect_list(), Mono[list[int]])
assert_type(words.flat_map(lambda word: Mono.just(len(word)), concurrency=4), Flux[int])
assert_type(words.concat_map(lambda word: Flux.just(word.encode())).take(duration=1), Flux[bytes])
assert_type(words.flat_map_iterable(lambda word: word.split()).distinct().buffer(2), Flux[list[str]])
assert_type(words.switch_map(lambda _: numbers).window(2).flat_map(lambda window: window.count()), Flux[int])
assert_type(words.group_by(len), Flux[GroupedFlux[int, str]])
assert_type(words.group_by(len).map(lambda group: group.key()), Flux[int])
assert_type(words.zip_with(numbers), Flux[tuple[str, int]])
assert_type(words.zip_with(numbers, lambda word, count: word * count), Flux[str])
assert_type(Flux.zip(words, numbers, one), Flux[tuple[str, int, int]])
assert_type(Mono.zip(one, words.next()), Mono[tuple[int, str]])
assert_type(words.index(), Flux[tuple[int, str]])
assert_type(numbers.pairwise(), Flux[tuple[int, int]])
assert_type(words.reduce(0, lambda total, word: total + len(word)), Mono[int])
assert_type(numbers.scan(lambda total, number: total + number), Flux[int])
assert_type(words.collect_map(len), Mono[dict[int, str]])
assert_type(words.any(lambda word: word.islower()), Mono[bool])
assert_type(words.concat_with(numbers), Flux[str | int])
assert_type(words.on_error_resume(OSError, lambda _: numbers), Flux[str | int])
assert_type(words.of_type(bytes), Flux[bytes])
assert_type(words.materialize(), Flux[Signal[str]])
assert_type(words.materialize().dematerialize(), Flux[str])
assert_type(words.timed(), Flux[Timed[str]])
assert_type(words.retry_when(Retry.backoff(3, 0.1)).timeout(1).publish_on(Schedulers.single()), Flux[str])
assert_type(words.publish(), ConnectableFlux[str])
assert_type(words.parallel().map(len), ParallelFlux[int])
assert_type(one.flat_map(lambda _: words.next()).block(), str | None)
assert_type(one.flat_map_many(lambda _: words), Flux[str])
assert_type(words.transform(lambda source: source.map(len)), Flux[int])
made: Flux[int] = Flux.create(lambda sink: sink.next(1))
Flux.generate(lambda sink: sink.next(1)).take(1)
wider: Flux[object] = words
sunk: Flux[int] = Sinks.many().multicast().on_backpressure_buffer().as_flux()

numbers.map(lambda number: number.upper())  # type: ignore
numbers.flat_map(lambda number: number + 1)  # type: ignore
numbers.take("2")  # type: ignore
one.flat_map(lambda _: words)  # type: ignore
narrower: Flux[int] = words  # type: ignore
