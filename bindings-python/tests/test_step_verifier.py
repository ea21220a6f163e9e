"""The test kit. The script's logic is the core's, and is tested in full here; the other languages test their hosts."""

import math
import textwrap
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from support import Recorder

from crossflux import Flux, Mono, Schedulers
from crossflux.testing import StepVerifier, TestPublisher

create, virtual = StepVerifier.create, StepVerifier.with_virtual_time
BOOM = KeyError("boom")


def endless():
    return Flux.range(0, 2**62)


async def never_awaited(*_):
    raise AssertionError


def rogue(act, initial_request):
    source = TestPublisher.create_noncompliant("request_overflow", "cleanup_on_terminate")
    return create(source, initial_request).then(lambda: act(source))


PASSING = {
    "elements": lambda: create(Flux.just(1, None, 3)).expect_subscription().expect_next(1, None, 3).expect_complete(),
    "counts": lambda: create(Flux.range(0, 5)).expect_next_count(0).expect_next_count(4).expect_next(4).expect_complete(),
    "tests": lambda: create(Flux.just(1, 2)).expect_next_matches(bool).assert_next(lambda _: False).expect_complete(),
    "while": lambda: create(Flux.range(0, 5)).then_consume_while(lambda x: x < 3).expect_next(3).then_consume_while(bool).expect_complete(),
    "error": lambda: create(Flux.error(BOOM)).expect_error(LookupError),
    "message": lambda: create(Flux.error(OSError("boom"))).expect_error_message("boom"),
    "matches": lambda: create(Flux.error(BOOM)).expect_error_matches(lambda error: error is BOOM),
    "requests": lambda: create(endless(), 0).then_request(2).expect_next(0, 1).expect_no_event(0.001).then_request(1).expect_next(2).then_cancel(),
    "endless": lambda: create(endless()).expect_next(0, 1).then_cancel(),
    "only a cancel": lambda: create(endless()).then_cancel(),
    "a worker": lambda: create(endless().subscribe_on(Schedulers.bounded_elastic())).expect_next_count(10_000).then_cancel(),
    "real time": lambda: create(Mono.delay(0.001)).then_await(0.002).expect_next(0).expect_complete(),
    "an hour": lambda: virtual(lambda: Mono.delay(3600)).expect_no_event(3600).expect_next(0).expect_complete(),
    "ticks": lambda: virtual(lambda: Flux.interval(1)).then_await(3).expect_next(0, 1, 2).expect_no_event(1).expect_next(3).then_cancel(),
    "a late request": lambda: virtual(lambda: Flux.interval(1), 0).then_await(9).then_request(1).expect_next(0).expect_timeout(9),
    "endless later": lambda: virtual(lambda: Mono.delay(1).flat_map_many(lambda _: endless())).then_await(1).expect_next(0).then_cancel(),
    "schedulers": lambda: virtual(lambda: Flux.range(0, 999).publish_on(Schedulers.single())).expect_next_count(999).expect_complete(),
}  # fmt: skip


@pytest.mark.parametrize("name", PASSING)
def test_a_script_passes_each_time_that_it_is_run(name):
    verifier = PASSING[name]()
    assert all(verifier.verify() < 30 for _ in range(2))


FAILING = [
    (lambda: create(Flux.just(1)).expect_complete(), "completion", "on_next(1)"),
    (lambda: create(Flux.empty()).expect_next(1).expect_complete(), "on_next(1)", "on_complete()"),
    (lambda: create(Flux.range(0, 2)).expect_next_count(5).expect_complete(), "3 more of 5 elements", "on_complete()"),
    (lambda: create(Flux.just(0)).expect_next_matches(bool).then_cancel(), "an element that passes", "on_next(0)"),
    (lambda: create(Flux.error(BOOM)).expect_error(OSError), "an error of type OSError", "on_error(KeyError('boom'))"),
    (lambda: create(Flux.error(BOOM)).expect_error_message("bang"), "an error with the message 'bang'", "on_error"),
    (lambda: create(Flux.empty()).expect_error(), "an error", "on_complete()"),
    (lambda: create(Flux.just(0)).assert_next(lambda x: 1 / x).then_cancel(), "an element", "on_next(0), for which the step threw Zero"),
    (lambda: create(Flux.never()).then(lambda: 1 / 0).then_cancel(), "the task to return", "ZeroDivisionError"),
    (lambda: create(Mono.delay(0)).expect_no_event(60).then_cancel(), "no signal", "on_next(0)"),
    (lambda: virtual(lambda: Mono.delay(1)).expect_no_event(1.001).then_cancel(), "no signal", "on_next(0)"),
    (lambda: virtual(lambda: Mono.delay(5)).expect_timeout(5), "no signal", "on_next(0)"),
    (lambda: create(Flux.just(math.nan)).expect_next(math.nan).then_cancel(), "on_next(nan)", "on_next(nan), which looks the same"),
    (lambda: create(Flux.just(1)).assert_next(never_awaited).then_cancel(), "an element", "on_next(1), for which the step threw TypeError"),
    (lambda: create(Flux.never()).then(never_awaited).then_cancel(), "the task", "TypeError"),
    (lambda: rogue(lambda p: p.next(1), 0).then_request(1).expect_next(1).then_cancel(), "a subscription", "an element that was not requested"),
    (lambda: rogue(lambda p: p.next(1, 2), 1).expect_next(1).then_cancel(), "a subscription", "an element that was not requested"),
    (lambda: rogue(lambda p: p.complete().next(1), 9).expect_complete(), "completion", "a signal after the end"),
    (lambda: create(SimpleNamespace(subscribe=lambda s: s.on_complete())).expect_complete(), "completion", "a signal before the subscription"),
    (lambda: create(Flux.range(0, 3), 1).expect_next(0, 1).then_cancel(), "on_next(1)", "no end to the verification within 200ms; every requested"),
    (lambda: create(Flux.never()).expect_complete(), "completion", "no end to the verification within 200ms"),
    (lambda: create(Flux.range(0, 2**62).skip(2**61)).expect_complete(), "completion", "no end to the verification"),
    (lambda: virtual(lambda: Mono.delay(1)).expect_next(0).then_cancel(), "on_next(0)", "no end to the verification within 200ms; virtual time"),
]  # fmt: skip


@pytest.mark.parametrize(("script", "expected", "got"), FAILING)
def test_a_failure_says_what_was_expected_and_what_came(script, expected, got):
    with pytest.raises(AssertionError) as failure:
        script().verify(0.2 if got.startswith("no end") else None)
    assert f"\n  expected: {expected}" in str(failure.value)
    assert f"\n  got: {got}" in str(failure.value)


def test_a_report_has_the_step_and_the_latest_signals_and_the_stream_is_cancelled():
    endings = []
    with pytest.raises(AssertionError) as failure:
        create(endless().do_finally(endings.append)).expect_next_count(30).expect_next("USA").verify_complete()
    assert str(failure.value) == textwrap.dedent(f"""\
        step 2 of 3 failed: expect_next('USA')
          expected: on_next('USA')
          got: on_next(30)
          signals so far: 11 earlier, {", ".join(f"on_next({number})" for number in range(10, 31))}""")
    assert len(endings) == 1


def test_an_unexpected_error_is_the_cause():
    with pytest.raises(AssertionError) as failure:
        create(Flux.error(BOOM)).verify_complete()
    assert failure.value.__cause__ is BOOM


def test_a_cancel_waits_for_the_time_before_it():
    ticks = []
    virtual(lambda: Flux.interval(1).do_on_next(ticks.append)).then_await(3).then_cancel().verify()
    assert ticks == [0, 1, 2]


def test_schedulers_run_before_a_task_and_after_the_cancel_and_a_task_is_not_cut_short():
    source, scheduler = TestPublisher.create(), Schedulers.parallel()
    script = virtual(lambda: source.flux().subscribe_on(scheduler).cancel_on(scheduler))
    script.then(lambda: source.next(1).assert_subscribers(1)).expect_next(1).then_cancel().verify()
    source.assert_cancelled()


def test_each_verification_has_its_own_clock():
    def verify(hours):
        return (
            virtual(lambda: Mono.delay(3600 * hours))
            .expect_no_event(3600 * hours)
            .expect_next(0)
            .verify_complete()
        )

    with ThreadPoolExecutor(8) as pool:
        assert len(list(pool.map(verify, range(1, 50)))) == 49


def test_a_test_publisher_shows_demand_and_cancels():
    source = TestPublisher.create()
    script = create(source.flux().take(2)).then(lambda: source.assert_min_requested(2).assert_max_requested(2))
    script.then(lambda: source.next("a", "b")).expect_next("a", "b").verify_complete()
    source.assert_cancelled().assert_subscribers(0).assert_subscribe_count(1).assert_no_request_overflow()
    with pytest.raises(AssertionError, match="expected the number of cancels to be 0, but it is 1"):
        source.assert_cancelled(0)
    with pytest.raises(AssertionError, match="expected the smallest demand to be at least 1, but it is 0"):
        source.assert_min_requested(1)


def test_a_test_publisher_keeps_the_rules():
    source, (starved, wrong, served, late) = TestPublisher.create(), (Recorder() for _ in range(4))
    for subscriber in (starved, wrong, served):
        source.subscribe(subscriber)
    wrong.subscription.request(-1)
    served.subscription.request(9)
    source.emit(1).next(2).subscribe(late)
    assert [type(one.signals[0]) for one in (starved, wrong)] == [RuntimeError, ValueError]
    assert (served.signals, late.signals) == ([1, "complete"], ["complete"])


def test_a_test_publisher_breaks_the_rules_that_it_is_told_to():
    source = TestPublisher.create_noncompliant("request_overflow", "cleanup_on_terminate", "defer_cancellation")
    subscriber = Recorder()
    source.subscribe(subscriber)
    subscriber.subscription.cancel()
    source.emit(1).emit(2).assert_request_overflow().assert_cancelled()
    assert subscriber.signals == [1, "complete", 2, "complete"]
    with pytest.raises(AssertionError, match="an element that was not requested"):
        create(source, 1).then(lambda: source.next(1, 2)).expect_next(1, 2).then_cancel().verify()
