"""Retry policies, and the notes that say where a pipeline was built."""

import inspect

import pytest

from crossflux import Context, Flux, Hooks, Mono, Retry, RetryExhaustedError
from crossflux.testing import VirtualClock


def attempts(policy, failure=OSError):
    """When each attempt was made, and how it all ended."""
    clock, times, ends = VirtualClock(), [], []
    failing = Mono.defer(lambda: times.append(clock.now()) or Mono.error(failure()))
    clock.run(lambda: failing.retry_when(policy).subscribe(on_error=ends.append))
    clock.advance(10**6)
    return times, ends[0]


def failure_of(stream):
    with pytest.raises(ZeroDivisionError) as caught:
        stream.then().block()
    return caught.value


def test_a_backoff_grows_up_to_its_limit_and_keeps_the_last_failure():
    times, end = attempts(Retry.backoff(5, 1).max_backoff(5).jitter(0))
    assert times == [0, 1, 3, 7, 12, 17]
    assert isinstance(end, RetryExhaustedError)
    assert isinstance(end.__cause__, OSError)


def test_jitter_stays_within_its_share():
    seconds = {attempts(Retry.backoff(2, 10))[0][2] for _ in range(20)}
    assert len(seconds) > 1
    assert all(20 <= time <= 45 for time in seconds)


def test_a_filter_lets_other_errors_through():
    times, end = attempts(Retry.max(3).filter(OSError), KeyError)
    assert (times, type(end)) == ([0], KeyError)


def test_hooks_run_around_each_retry_and_make_the_last_error():
    seen = []
    policy = Retry.fixed_delay(2, 1).do_before_retry(lambda signal: seen.append(signal.total_retries))
    _, end = attempts(
        policy.do_after_retry(lambda _: seen.append("after")).on_retry_exhausted_throw(lambda _, s: s.failure)
    )
    assert (seen, type(end)) == ([0, "after", 1, "after"], OSError)


def test_a_checkpoint_adds_its_name_and_place_once():
    line = inspect.currentframe().f_lineno + 1
    marked = Flux.just(0).map(lambda x: 1 / x).checkpoint("divide")
    [note] = failure_of(marked.cache().retry(2)).__notes__
    assert note.startswith(f"Passed checkpoint 'divide', built at \"{__file__}\", line {line}")


def test_debug_mode_names_the_operator_that_failed_and_costs_nothing_when_off():
    def build():
        source = Flux.just(0).map(abs)
        return source.filter(lambda x: 1 / x).buffer(2)

    before = build()._crossflux_plan[0]
    Hooks.on_operator_debug()
    try:
        traced = build()
    finally:
        Hooks.reset_on_operator_debug()
    [note] = failure_of(traced).__notes__
    assert note.startswith(f'Failed in filter, built at "{__file__}", line {build.__code__.co_firstlineno + 2}')
    assert build()._crossflux_plan[0] == before
    assert not hasattr(failure_of(build()), "__notes__")


def test_a_context_is_an_immutable_mapping_that_reaches_upstream():
    reader = Mono.defer_contextual(lambda context: Mono.just(dict(context)))
    assert reader.context_write(lambda context: context.delete("b")).context_write({"a": 1, "b": 2}).block() == {
        "a": 1
    }
    first = Context(a=1)
    assert (first.put("b", 2), first) == ({"a": 1, "b": 2}, {"a": 1})
