"""Schedulers and hot sources, on real threads."""

import asyncio
import contextvars
import random
import threading
import weakref
from concurrent.futures import Future, ThreadPoolExecutor

import pytest
from support import Recorder, collect, run

from crossflux import Flux, Mono, Schedulers, Sinks


def here(*_):
    return threading.current_thread().name


def test_each_part_of_a_stream_runs_where_it_was_put_in_the_context_of_the_subscriber():
    variable = contextvars.ContextVar("variable")
    variable.set("subscriber")
    with Schedulers.new_single("first") as first, Schedulers.new_single("second") as second:
        flux = Flux.range(0, 1000).map(lambda _: (here(), variable.get())).subscribe_on(first)
        places = collect(flux.publish_on(second).map(lambda source: (*source, here(), variable.get())))
    assert places == [("first-1", "subscriber", "second-1", "subscriber")] * 1000


def test_an_emit_from_another_context_reaches_each_subscriber_in_its_own():
    variable, seen = contextvars.ContextVar("variable"), []
    sink = Sinks.many().multicast().on_backpressure_buffer()
    for name in "ab":
        variable.set(name)
        sink.as_flux().subscribe(lambda value: seen.append(variable.get() + value))
    with ThreadPoolExecutor() as pool:
        pool.submit(sink.emit_next, "1").result()
    variable.set("emitter")
    sink.emit_next("2")
    assert (seen, variable.get()) == (["a1", "b1", "a2", "b2"], "emitter")


def test_a_cancel_runs_on_the_scheduler_of_cancel_on():
    place = Future()
    flux = Flux.never().do_finally(lambda _: place.set_result(here()))
    flux.cancel_on(Schedulers.new_single("closer")).subscribe().dispose()
    assert place.result(60) == "closer-1"


def test_blocking_calls_and_rails_run_side_by_side():
    together = threading.Barrier(4, timeout=60)
    call = Mono.from_callable(together.wait).subscribe_on(Schedulers.bounded_elastic())
    assert sorted(collect(Flux.range(0, 4).flat_map(lambda _: call))) == [0, 1, 2, 3]
    rails = Flux.range(0, 4).parallel(4).run_on(Schedulers.bounded_elastic())
    assert sorted(collect(rails.map(lambda _: together.wait()).sequential())) == [0, 1, 2, 3]


def test_a_blocked_worker_holds_up_no_timeout_downstream():
    release = threading.Event()
    with pytest.raises(TimeoutError):
        Mono.from_callable(release.wait).subscribe_on(Schedulers.bounded_elastic()).timeout(0.001).block()
    release.set()


def test_a_worker_may_block_on_a_stream_and_a_loop_may_not():
    wait = Mono.from_callable(Mono.delay(0.001).block)
    assert wait.subscribe_on(Schedulers.bounded_elastic()).block() == 0
    with pytest.raises(RuntimeError, match="loop"):
        wait.subscribe_on(Schedulers.single()).block()


def test_a_full_pool_refuses_with_the_cause():
    release = threading.Event()
    with Schedulers.new_bounded_elastic(1, 0, "small") as pool:
        pool.schedule(release.wait)
        with pytest.raises(RuntimeError, match="the scheduler small is full"):
            Mono.just(1).subscribe_on(pool).block()
        release.set()
    with pytest.raises(RuntimeError, match="the scheduler small has been disposed"):
        Mono.just(1).subscribe_on(pool).block()


def test_an_executor_runs_streams_until_it_is_shut_down():
    with ThreadPoolExecutor(thread_name_prefix="theirs") as pool:
        flux = Flux.range(0, 1000).publish_on(Schedulers.from_executor(pool)).map(here)
        assert {name.partition("_")[0] for name in collect(flux)} == {"theirs"}
    with pytest.raises(RuntimeError, match="after shutdown"):
        collect(flux)


def test_an_executor_that_drops_a_queued_task_fails_its_stream():
    release, outcome = threading.Event(), Future()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(release.wait)
        call = Mono.just(1).subscribe_on(Schedulers.from_executor(pool))
        Flux.range(0, 3).flat_map(lambda _: call).subscribe(None, outcome.set_result)
        pool.shutdown(wait=False, cancel_futures=True)
        release.set()
    assert isinstance(outcome.result(60), RuntimeError)


def test_a_refusal_or_a_given_error_that_races_a_cancel_is_not_reported():
    result = run("""
        import sys
        sys.setswitchinterval(1e-6)
        refusing = Schedulers.from_executor(lambda task: None)
        for failing in (Mono.just(1).subscribe_on(refusing), Mono.error(KeyError()).subscribe_on(Schedulers.parallel())):
            for _ in range(300):
                Flux.range(0, 8).flat_map(lambda _: failing).on_error_return(0).count().block()
    """)
    assert (result.returncode, result.stderr) == (0, "")


def test_an_asyncio_loop_is_an_executor():
    async def main():
        loop = asyncio.get_running_loop()
        places = loop.create_future()
        flux = Flux.range(0, 1000).subscribe_on(Schedulers.parallel()).publish_on(Schedulers.from_executor(loop))
        flux.map(here).collect_list().subscribe(places.set_result)
        return await places

    assert asyncio.run(main()) == [here()] * 1000


class Token:
    def __init__(self, producer, number):
        self.key = (producer, number)


@pytest.mark.parametrize("seed", range(12))
def test_eight_producers_meet_random_requests_and_cancels(seed):
    rng, alive, ended = random.Random(seed), weakref.WeakSet(), threading.Event()
    sink, subscriber = Sinks.many().unicast().on_backpressure_buffer(rng.randint(1, 64)), Recorder()
    scheduler = rng.choice([Schedulers.immediate(), Schedulers.single(), Schedulers.bounded_elastic()])
    flux = sink.as_flux().publish_on(scheduler, rng.randint(1, 64)).map(lambda token: token.key)
    flux.do_finally(lambda _: ended.set()).subscribe(subscriber)

    def produce(producer):
        for number in range(100):
            token = Token(producer, number)
            alive.add(token)
            sink.send(token).on_error_resume(lambda _: Mono.empty()).block()

    requested, cancel_at = 0, rng.choice([800, rng.randrange(800)])
    with ThreadPoolExecutor(8) as pool:
        producers = pool.map(produce, range(8))
        while len(subscriber.signals) < cancel_at:
            assert len(subscriber.signals) <= requested
            if len(subscriber.signals) == requested:
                requested += (count := rng.randint(1, 40))
                subscriber.subscription.request(count)
            ended.wait(0.0001)
        subscriber.subscription.cancel()
        list(producers)
    assert ended.wait(60)
    for producer in range(8):
        numbers = [number for source, number in subscriber.signals if source == producer]
        assert numbers == list(range(len(numbers)))
    assert not alive


def test_a_callback_that_holds_a_loop_gets_one_warning():
    result = run("""
        import logging, threading
        warned = threading.Event()
        logging.basicConfig()
        logging.getLogger("crossflux").addFilter(lambda _: warned.set() or True)
        Mono.from_callable(warned.wait).subscribe_on(Schedulers.new_single("held")).block()
    """)
    [warning] = result.stderr.splitlines()
    assert "the loop held-1 for over 2 s" in warning
    assert "subscribe_on" in warning


def test_an_error_that_crosses_a_thread_to_no_callback_is_reported_once():
    result = run("""
        import threading
        ended = threading.Event()
        flux = Flux.range(0, 3).map(lambda x: 1 / x).subscribe_on(Schedulers.bounded_elastic())
        flux.publish_on(Schedulers.single()).do_finally(lambda _: ended.set()).subscribe()
        ended.wait()
    """)
    assert result.stderr.count("ZeroDivisionError") == 1


@pytest.mark.parametrize(
    "stream",
    [
        "Flux.range(0, 2**62).subscribe_on(elastic).subscribe(work)",
        "Flux.range(0, 2**62).subscribe_on(elastic).publish_on(Schedulers.parallel()).subscribe(work)",
        "Flux.range(0, 2**62).subscribe_on(elastic).publish_on(Schedulers.single()).count().subscribe(); work(0)",
        "Flux.range(0, 2**62).flat_map(lambda x: Mono.just(x).map(work).subscribe_on(elastic)).subscribe()",
        "Flux.create(lambda sink: any(sink.next(0) is ... for _ in range(2**62)), 'drop').subscribe_on(elastic).subscribe(work)",
        "elastic.schedule(lambda: (work(0), time.sleep(3600)))",
    ],
)
def test_the_process_exits_cleanly_while_workers_are_busy(stream):
    script = f"""
        import threading, time
        elastic, started = Schedulers.bounded_elastic(), threading.Event()
        work = lambda _: (started.set(), time.sleep(0.0001))
        for _ in range(3):
            {stream}
        started.wait()
    """
    assert {(result.returncode, result.stderr) for result in map(run, [script] * 3)} == {(0, "")}


def test_the_child_of_a_fork_starts_threads_where_the_parents_were_waiting():
    result = run("""
        import os, threading, warnings
        warnings.simplefilter("ignore")
        def meet(count):
            barrier = threading.Barrier(count)
            wait = Mono.from_callable(barrier.wait).subscribe_on(Schedulers.bounded_elastic())
            Flux.range(0, count).flat_map(lambda _: wait).delay_elements(0.001).block_last()
        meet(4)
        for _ in range(10):
            if os.fork() == 0:
                meet(10), meet(10), os._exit(0)
            print(os.wait()[1], end="")
        """)
    assert (result.stdout, result.stderr) == ("0" * 10, "")
