"""What the scenarios cannot say: Python's own types, threads, contexts and process life."""

import contextvars
import gc
import itertools
import logging
import math
import threading
import traceback
import weakref
from datetime import timedelta

import pytest
from support import Recorder, collect, run

from crossflux import Flux, Mono, Retry
from crossflux.testing import VirtualClock


@pytest.mark.parametrize(
    ("build", "error", "message"),
    [
        (lambda: Flux.just(1).map(5), TypeError, "map: mapper must be callable, but got int"),
        (lambda: Flux.just(1).take("2"), TypeError, "take: count must be an int"),
        (lambda: Flux.just(1).take(1.5), TypeError, "take: count must be an int"),
        (lambda: Flux.just(1).flat_map(Mono.just, concurrency=0), ValueError, "concurrency must be at least 1"),
        (lambda: Flux.from_iterable(5), TypeError, "must be iterable"),
        (lambda: Flux.range(2**63 - 1, 2), ValueError, "do not fit"),
        (lambda: Flux.error("text"), TypeError, "must be an exception instance"),
        (lambda: Flux.just(1).concat_with([2]), TypeError, "must be a Flux, a Mono, a publisher"),
        (lambda: Mono.just(1).switch_if_empty(Flux.just(1, 2)), TypeError, "must be a Mono"),
        (lambda: Mono.delay(math.nan), ValueError, "at least 0 seconds"),
        (lambda: Mono.delay("1"), TypeError, "seconds or a timedelta"),
        (lambda: Flux.just(1).reduce(), TypeError, r"reduce takes \(\[initial,\] accumulator\)"),
        (lambda: Flux.just(1).on_error_return(int, 1), TypeError, "an exception class"),
        (lambda: Flux.just(1).subscribe(5), TypeError, "on_next must be callable"),
    ],
)
def test_a_wrong_argument_is_refused_at_once(build, error, message):
    with pytest.raises(error, match=message):
        build()


def test_a_callback_that_returns_the_wrong_kind_fails_the_stream():
    with pytest.raises(TypeError, match="must be a Flux, a Mono, .*, but got list"):
        collect(Flux.just(1).flat_map(lambda x: [x]))
    with pytest.raises(TypeError, match="flat_map: mapper must return a Mono or an awaitable, but got Flux"):
        Mono.just(1).flat_map(lambda x: Flux.just(x, x)).block()


def test_optional_arguments_go_by_position_or_keyword():
    def append(text, number):
        return f"{text}{number}"

    numbers = Flux.range(1, 2)
    assert numbers.reduce("a", append).block() == numbers.reduce(append, initial="a").block() == "a12"
    assert numbers.reduce(None, append).block() == "None12"
    assert collect(Flux.never().timeout(timedelta(0), fallback=numbers)) == [1, 2]
    assert collect(numbers.take(10**30).timeout(math.inf)) == [1, 2]


def test_an_exception_class_is_an_instance_test():
    failing = Mono.error(KeyError("key"))
    assert failing.on_error_return(ValueError, 1).on_error_return((OSError, LookupError), 2).block() == 2


def test_block_raises_the_same_exception_with_the_callback_in_its_traceback():
    error = StopIteration("not the end of the source")

    def explode(_):
        raise error

    with pytest.raises(StopIteration) as caught:
        Mono.delay(0).map(explode).block()
    assert caught.value is error
    assert "explode" in "".join(traceback.format_exception(error))


def test_a_timeout_is_a_timeout_error():
    with pytest.raises(TimeoutError, match="within 1ms"):
        Mono.never().timeout(0.001).block()


def test_a_generator_is_closed_once_before_finally():
    events = []

    def numbers():
        try:
            for number in itertools.count():
                events.append(number)
                yield number
        finally:
            events.append("closed")

    generator = numbers()
    assert collect(Flux.from_iterable(generator).do_finally(lambda _: events.append("finally")).take(3)) == [
        0,
        1,
        2,
    ]
    assert events == [0, 1, 2, "closed", "finally"]


def test_the_sink_of_handle_takes_one_value_and_only_during_the_call():
    sinks = []
    assert collect(Flux.just(1).handle(lambda _, sink: sinks.append(sink))) == []
    with pytest.raises(RuntimeError, match="only during the call"):
        sinks[0].next(1)
    with pytest.raises(RuntimeError, match="once for each element"):
        collect(Flux.just(1).handle(lambda x, sink: (sink.next(x), sink.next(x))))


def test_a_bare_function_reads_errors_and_a_retry_reads_signals():
    error, seen = OSError("down"), []
    failing = Mono.error(error)
    failing.retry_when(lambda errors: errors.take(1).do_on_next(seen.append)).block()
    failing.retry_when(Retry.from_(lambda signals: signals.take(2).do_on_next(seen.append))).block()
    assert seen == [error, (error, 0, 0), (error, 1, 1)]


def test_request_takes_any_int_and_infinity():
    for count in (10**30, math.inf):
        Flux.range(0, 2).subscribe(recorder := Recorder())
        recorder.subscription.request(count)
        assert recorder.signals == [0, 1, "complete"]
    with pytest.raises(TypeError, match="must be an int"):
        recorder.subscription.request("1")


def test_a_foreign_publisher_is_paced_and_cancelled():
    class Counter:
        def subscribe(self, subscriber):
            self.subscriber, self.numbers = subscriber, itertools.count()
            subscriber.on_subscribe(self)

        def request(self, count):
            calls.append(count)
            for number in itertools.islice(self.numbers, count):
                self.subscriber.on_next(number)

        def cancel(self):
            calls.append("cancel")

    calls = []
    assert collect(Flux.from_(Counter()).take(300)) == list(range(300))
    assert calls == [256, 44, "cancel"]


def test_callbacks_on_a_loop_thread_see_the_context_of_the_subscriber():
    variable = contextvars.ContextVar("variable", default="unset")
    mono = Mono.delay(0.001).map(lambda _: variable.get())
    variable.set("set")
    assert mono.block() == "set"


def test_block_refuses_to_wait_on_a_loop_thread():
    with pytest.raises(RuntimeError, match="stall a loop thread"):
        Mono.delay(0.001).map(lambda _: Mono.never().block()).block()


def test_requests_from_many_threads_are_all_met_in_order():
    Flux.range(0, 8000).subscribe(recorder := Recorder())

    def request():
        for _ in range(1000):
            recorder.subscription.request(1)

    threads = [threading.Thread(target=request) for _ in range(8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert recorder.signals == [*range(8000), "complete"]


@pytest.mark.parametrize("end", ["cancel", "timeout", "abandon"])
def test_a_subscription_that_is_over_or_abandoned_lets_go_of_its_callbacks(end):
    clock, recorder = VirtualClock(), Recorder()
    flux = Flux.never() if end == "abandon" else Flux.never().timeout(1)
    handle = clock.run(lambda callback=recorder.on_next: flux.subscribe(callback, callback))
    alive = weakref.ref(recorder)
    del recorder
    if end == "cancel":
        handle.dispose()
    elif end == "timeout":
        clock.advance(1)
    else:
        del handle
    gc.collect()
    assert alive() is None


def test_an_abandoned_cycle_through_a_subscription_is_collected():
    class Owner(Recorder):
        def numbers(self):
            yield from itertools.count()

        def start(self):
            flux = Flux.from_iterable(self.numbers()).do_on_next(self.on_next).do_finally(self.on_next)
            self.handle = flux.concat_with(Flux.defer(self.numbers)).subscribe(self)
            self.subscription.request(2)
            return weakref.ref(self)

    kept = Owner()
    abandoned, _ = Owner().start(), kept.start()
    gc.collect()
    assert abandoned() is None
    kept.subscription.request(1)
    assert kept.signals == [0, 0, 1, 1, 2, 2]


def test_a_cycle_with_a_pending_timer_is_not_collected():
    clock, signals = VirtualClock(), []

    def start():
        recorder = Recorder()
        recorder.signals = signals
        Mono.delay(1).subscribe(recorder)
        recorder.subscription.request(1)

    clock.run(start)
    gc.collect()
    clock.advance(1)
    assert signals == [0, "complete"]


def test_log_goes_through_logging_once_that_is_set_up(caplog):
    Mono.just("100%s").log().block()
    assert [(record.name, record.levelno) for record in caplog.records] == [("crossflux", logging.INFO)] * 4
    assert caplog.messages == ["onSubscribe()", "request(unbounded)", "onNext(100%s)", "onComplete()"]


def test_an_unhandled_error_on_a_loop_thread_is_reported_once_and_the_process_exits():
    result = run("""
        import threading
        done = threading.Event()
        Flux.interval(0.001).map(lambda tick: 1 // (5 - tick)).do_finally(lambda _: done.set()).subscribe()
        done.wait()
    """)
    assert (result.returncode, result.stderr.count("ZeroDivisionError")) == (0, 1)


@pytest.mark.parametrize(
    "stream",
    [
        "Mono.never()",
        "Flux.range(0, 2**62).count()",
        "Flux.range(0, 2**62).map(lambda x: x).on_error_continue(print).count()",
    ],
)
def test_ctrl_c_interrupts_block_and_cancels(stream):
    result = run(f"""
        import signal
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        mono = Mono.defer(lambda: signal.setitimer(signal.ITIMER_REAL, 0.05) and {stream}).do_finally(print)
        try:
            mono.block()
        except KeyboardInterrupt:
            print("interrupted")
    """)
    assert (result.stdout.split(), result.stderr) == (["SignalType.CANCEL", "interrupted"], "")


def test_the_process_exits_cleanly_while_loop_threads_are_busy():
    script = """
        import threading, time
        started = threading.Event()
        for _ in range(4):
            Flux.interval(0).subscribe(lambda _: (started.set(), time.sleep(0.001)))
        Mono.delay(0).flat_map_many(lambda _: Flux.range(0, 2**62)).subscribe()
        started.wait()
    """
    assert {(result.returncode, result.stderr) for result in map(run, [script] * 5)} == {(0, "")}


@pytest.mark.parametrize(
    "stream",
    [
        "Flux.range(0, 10**9).subscribe(lambda _: time.sleep(0.001))",
        "Flux.from_iterable(time.sleep(0.001) for _ in range(10**9)).count().block()",
        "Flux.range(0, 10**9).flat_map(lambda x: Mono.defer(lambda: Mono.just(x))).count().block()",
    ],
)
def test_the_process_exits_cleanly_while_a_daemon_thread_runs_a_stream(stream):
    script = (
        f"import threading, time; threading.Thread(daemon=True, target=lambda: {stream}).start(); time.sleep(0.02)"
    )
    assert {(result.returncode, result.stderr) for result in map(run, [script] * 5)} == {(0, "")}


def test_a_blocked_callback_does_not_keep_the_process_alive():
    result = run("""
        import threading
        entered = threading.Event()
        Mono.delay(0).subscribe(lambda _: (entered.set(), threading.Event().wait()))
        entered.wait()
    """)
    assert (result.returncode, result.stderr) == (0, "")


def test_timers_work_in_the_child_of_a_fork():
    result = run("""
        import os
        Flux.range(0, 9).flat_map(lambda _: Mono.delay(0.001)).count().block()
        if os.fork() == 0:
            print([Mono.delay(0.001).block() for _ in range(3)])
        else:
            os.wait()
    """)
    assert result.stdout == "[0, 0, 0]\n"


def test_import_and_synchronous_streams_start_no_thread():
    assert (
        run("import os; Flux.range(0, 9).count().block(); print(len(os.listdir('/proc/self/task')))").stdout
        == "1\n"
    )
