"""Awaitables and async iterables, in and out, on asyncio's loop and on uvloop's."""

import asyncio
import concurrent.futures
import contextvars
import functools
import gc
import itertools
import threading
import traceback

import pytest
import uvloop
from support import collect

from crossflux import Flux, Mono, Schedulers, SignalType, Sinks
from crossflux.testing import StepVerifier, VirtualClock

NAME = contextvars.ContextVar("name", default="nobody")


def on_each_loop(test):
    """Runs an async test, and fails it if a loop has anything to complain of."""

    @functools.wraps(test)
    def run(**arguments):
        for factory in (asyncio.new_event_loop, uvloop.new_event_loop):
            complaints = []
            with asyncio.Runner(debug=True, loop_factory=factory) as runner:
                runner.get_loop().set_exception_handler(lambda _, context, found=complaints: found.append(context))
                runner.run(asyncio.wait_for(test(**arguments), 60))
            gc.collect()
            assert complaints == []

    return run


async def settle():
    for _ in range(20):
        await asyncio.sleep(0)


async def double(number):
    await asyncio.sleep(0)
    return number * 2


async def stuck(log, label="closed"):
    try:
        await asyncio.Event().wait()
    finally:
        await asyncio.sleep(0)
        log.append(label)


async def counting(log):
    try:
        for number in itertools.count():
            log.append(number)
            yield number
    finally:
        await asyncio.sleep(0)
        log.append("finally")


@on_each_loop
async def test_a_mono_is_awaited_anew_each_time_and_stays_on_the_loop():
    threads = []
    mono = Mono.delay(0.001).map(lambda _: threads.append(threading.current_thread()) or len(threads))
    assert [await mono, await mono, await Mono.empty()] == [1, 2, None]
    assert await asyncio.gather(
        Mono.just(1), Mono.from_callable(int).subscribe_on(Schedulers.bounded_elastic())
    ) == [1, 0]
    assert threads == [threading.current_thread()] * 2


@on_each_loop
async def test_an_error_is_the_same_object_and_its_traceback_has_the_callback():
    failure = KeyError("boom")

    async def culprit(_):
        raise failure

    with pytest.raises(KeyError) as caught:
        await Flux.just(1).flat_map(culprit).count()
    assert caught.value is failure
    assert traceback.extract_tb(failure.__traceback__)[-1].name == "culprit"


@pytest.mark.parametrize(
    "operator",
    [
        "flat_map",
        "concat_map",
        "flat_map_sequential",
        "flat_map_delay_error",
        "concat_map_delay_error",
        "switch_map",
    ],
)
@on_each_loop
async def test_a_mapper_may_return_anything_that_can_be_waited_for(operator):
    async def twice(number):
        yield number
        yield number

    async def nothing(_):
        await asyncio.sleep(0)

    with concurrent.futures.ThreadPoolExecutor(1) as pool:
        for mapper, expected in [
            (double, [2]),
            (nothing, []),
            (twice, [1, 1]),
            (lambda number: (number for _ in range(3)), [1, 1, 1]),
            (lambda number: asyncio.ensure_future(double(number)), [2]),
            (lambda number: pool.submit(str, number), ["1"]),
            (lambda number: asyncio.to_thread(str, number), ["1"]),
        ]:
            assert await getattr(Flux.just(1), operator)(mapper).collect_list() == expected


@on_each_loop
async def test_an_awaitable_stands_wherever_a_publisher_can():
    assert await Mono.zip(double(1), double(2)) == (2, 4)
    assert await Mono.just(1).flat_map(double).switch_if_empty(double(0)) == 2
    assert await Mono.error(OSError()).on_error_resume(lambda _: double(4)) == 8
    assert await Flux.merge(double(number) for number in range(3)).collect_list() == [0, 2, 4]
    assert await Flux.range(0, 3).filter_when(double).take_until_other(stuck([])).collect_list() == [1, 2]
    assert await Mono.from_future(functools.partial(double, 3)).repeat(1).collect_list() == [6, 6]
    with pytest.raises(RuntimeError, match="only once"):
        await Mono.from_future(double(3)).repeat(1).count()


@on_each_loop
async def test_awaitables_run_up_to_the_concurrency_and_their_values_wait_for_demand():
    started, gate = [], asyncio.Event()

    async def call(number):
        started.append(number)
        await gate.wait()
        return number

    elements = Flux.range(0, 100).flat_map(call, concurrency=3).to_async_iterable(prefetch=1)
    await settle()
    assert started == [0, 1, 2]
    gate.set()
    await settle()
    assert started == [0, 1, 2, 3]
    assert sorted([element async for element in elements]) == list(range(100))


@on_each_loop
async def test_a_failure_cancels_the_others_unless_it_is_delayed_or_skipped():
    log, skipped = [], []

    async def invert(number):
        await asyncio.sleep(0)
        return 6 // number

    with pytest.raises(ZeroDivisionError):
        await Flux.just(1, 0).flat_map(lambda number: stuck(log) if number else invert(0)).count()
    await settle()
    assert log == ["closed"]
    numbers = Flux.just(0, 1, 0, 2)
    *values, end = await numbers.flat_map_delay_error(invert, 2).materialize().collect_list()
    assert ([signal.value for signal in values], len(end.throwable.suppressed)) == ([6, 3], 1)
    assert await numbers.flat_map(invert).on_error_continue(lambda error, _: skipped.append(error)).count() == 2
    assert len(skipped) == 2


@on_each_loop
async def test_values_that_wait_for_demand_are_discarded_at_a_cancel():
    discarded = []
    async with Flux.range(1, 3).flat_map(double).do_on_discard(int, discarded.append).to_async_iterable(1):
        await settle()
    assert discarded == [4, 6]


@on_each_loop
async def test_cancels_and_timeouts_cross_in_both_directions():
    log = []
    with pytest.raises(TimeoutError):
        await Mono.from_future(stuck(log, "ours")).timeout(0.001)
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0.001):
            await Flux.just(1).flat_map(lambda _: stuck(log, "theirs")).count()
    task = asyncio.ensure_future(stuck(log, "task"))
    with Mono.from_future(task).subscribe():
        await settle()
    await settle()
    assert log == ["ours", "theirs", "task"]
    with pytest.raises(asyncio.CancelledError):
        await Mono.from_future(task)


@on_each_loop
async def test_a_timeout_inside_one_awaitable_does_not_touch_the_next():
    async def patient(number):
        try:
            async with asyncio.timeout(0):
                await asyncio.Event().wait()
        except TimeoutError:
            return await double(number)

    assert await Flux.range(0, 3).concat_map(patient).collect_list() == [0, 2, 4]


@on_each_loop
async def test_a_generator_is_pulled_only_for_demand_and_closed_once():
    log = []
    assert await Flux.from_async_iterable(counting(log)).take(3).collect_list() == [0, 1, 2]
    await settle()
    assert log == [0, 1, 2, "finally"]


@on_each_loop
async def test_a_generator_that_fails_gives_its_elements_first_through_any_prefetch():
    async def broken():
        yield 1
        yield 2
        raise OSError

    source = Flux.from_async_iterable(broken)
    for stream in (source, source.publish_on(Schedulers.single()), source.flat_map(double), source.limit_rate(8)):
        seen = []
        with pytest.raises(OSError):
            async for element in stream:
                seen.append(element)
                await settle()
        assert len(seen) == 2


@on_each_loop
async def test_a_generator_does_not_outrun_a_slow_thread():
    log, gate = [], threading.Event()
    with (
        Flux.from_async_iterable(counting(log))
        .subscribe_on(Schedulers.bounded_elastic())
        .subscribe(lambda _: gate.wait())
    ):
        while len(log) < 256:
            await settle()
        await settle()
        assert len(log) <= 512
    gate.set()


@on_each_loop
async def test_cancelling_a_reader_cancels_its_stream_though_the_iterator_lives_on():
    for source in (Flux.never(), Flux.range(0, 2**62)):
        ends = []
        iterator = aiter(source.do_finally(ends.append))

        async def read(iterator=iterator):
            async for _ in iterator:
                pass

        reader = asyncio.create_task(read())
        await asyncio.sleep(0)
        reader.cancel()
        await asyncio.wait([reader])
        assert ends == [SignalType.CANCEL]


@on_each_loop
async def test_leaving_a_loop_cancels_an_input_that_is_stuck():
    log = []

    async def silent():
        await stuck(log)
        yield

    async for _ in Flux.merge(silent(), Flux.interval(0.001)):
        break
    await settle()
    assert log == ["closed"]


@pytest.mark.parametrize("kind", ["mapper", "generator", "reader"])
@on_each_loop
async def test_work_that_never_waits_does_not_starve_the_loop(kind):
    async def at_once(number):
        return number

    async def endless():
        while True:
            yield 0

    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0.02):
            if kind == "reader":
                async for _ in Flux.range(0, 2**62):
                    pass
            await (Flux.range(0, 2**62).concat_map(at_once) if kind == "mapper" else Flux.from_(endless())).count()


@on_each_loop
async def test_an_async_subscriber_is_awaited_and_paces_the_source():
    log, gate, done = [], asyncio.Event(), asyncio.Event()

    async def slow(number):
        await gate.wait()
        log.append(f"took {number}")

    async def finish():
        done.set()

    Flux.range(0, 2).do_on_next(log.append).subscribe(slow, on_complete=finish)
    await settle()
    gate.set()
    await done.wait()
    assert log == [0, "took 0", 1, "took 1"]


@on_each_loop
async def test_a_subscriber_of_async_methods_gets_only_what_it_requests():
    log = []

    class Careful:
        async def on_subscribe(self, subscription):
            await asyncio.sleep(0)
            self.subscription = subscription
            subscription.request(1)

        async def on_next(self, value):
            log.append(await double(value))

        async def on_error(self, error):
            log.append(type(error))

        async def on_complete(self):
            log.append("complete")

    Flux.just(1, 2, 0).do_on_next(lambda number: 1 / number).subscribe(careful := Careful())
    await settle()
    assert log == [2]
    careful.subscription.request(2)
    await settle()
    assert log == [2, 4, ZeroDivisionError]


@on_each_loop
async def test_callbacks_see_the_subscribers_context_and_each_awaitable_has_its_own():
    async def rename(number):
        seen = NAME.get()
        NAME.set(number)
        await asyncio.sleep(0)
        return seen, NAME.get()

    sink = Sinks.many().unicast().on_backpressure_buffer()
    NAME.set("subscriber")
    elements = aiter(sink.as_flux().concat_map(rename).map(lambda seen: (*seen, NAME.get())))
    NAME.set("emitter")
    sink.emit_next(1)
    await asyncio.to_thread(lambda: (sink.emit_next(2), sink.emit_complete()))
    assert [element async for element in elements] == [("subscriber", number, "subscriber") for number in (1, 2)]


@on_each_loop
async def test_waiting_inside_a_loop_works_unless_it_needs_that_loop():
    assert Flux.just(1).flat_map(double).delay_elements(0.001).cache().block_last() == 2
    StepVerifier.create(Mono.delay(0.001).flat_map(double)).expect_next(0).verify_complete()
    assert list(Flux.just(1).flat_map(double).to_iterable()) == [2]
    with pytest.raises(RuntimeError, match="use await"):
        Mono.from_future(asyncio.get_running_loop().create_future()).block()


@on_each_loop
async def test_virtual_time_works_with_awaitables():
    clock, seen = VirtualClock(), []
    clock.run(lambda: Mono.from_future(double(1)).delay_element(3600).subscribe(seen.append))
    await settle()
    clock.advance(3600)
    assert seen == [2]


@pytest.mark.parametrize("run", [asyncio.run, uvloop.run])
def test_what_is_left_when_a_loop_ends_is_cancelled_and_not_retried(run):
    ends, log, sink = {}, [], Sinks.many().multicast().on_backpressure_buffer()
    streams = {
        "timer": Flux.interval(60),
        "awaitable": Mono.from_future(lambda: stuck([])).retry(),
        "generator": Flux.from_async_iterable(lambda: counting([])).retry(),
        "sink": sink.as_flux().delay_elements(1),
        "cache": Mono.from_future(lambda: double(1) if log else stuck(log)).cache(),
    }

    async def main():
        for name, stream in streams.items():
            stream.do_finally(functools.partial(ends.__setitem__, name)).subscribe(on_error=lambda _: None)
        await settle()

    run(main())
    sink.emit_next(1)
    assert ends == dict.fromkeys(streams, SignalType.CANCEL) | {"cache": SignalType.ON_ERROR}
    assert streams["cache"].block() == 2


def test_off_a_loop_awaitables_share_one_in_the_background():
    async def where(_):
        return threading.current_thread().name

    assert set(collect(Flux.range(0, 1000).flat_map(where))) == {"crossflux-asyncio"}
    assert collect(Flux.from_async_iterable(counting([])).take(1000))[-1] == 999


@pytest.mark.parametrize(
    ("build", "advice"),
    [
        (lambda: Flux.just(1).map(double), "map: mapper is an async function.*flat_map"),
        (lambda: Flux.just(1).filter(functools.partial(double)), "filter_when"),
        (lambda: Flux.just(1).take_while(double), "is an async function"),
        (lambda: Mono.from_callable(settle), "Mono.from_future"),
        (lambda: Flux.from_iterable(counting([])), "from_async_iterable"),
        (
            lambda: Flux.just(1).map(lambda x: double(x)).block_last(),
            "map returned the coroutine double.*flat_map",
        ),
        (lambda: Flux.just(1).filter(lambda x: double(x)).block_last(), "filter_when"),
        (lambda: Flux.just(1).do_on_next(lambda x: double(x)).block_last(), "delay_until"),
        (lambda: Flux.just(1, 2).reduce(lambda x, _: double(x)).block(), "nothing would await it"),
    ],
)
def test_a_coroutine_that_nothing_would_await_is_an_error(build, advice):
    with pytest.raises(TypeError, match=advice):
        build()
