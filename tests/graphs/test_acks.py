"""When the values of a feed are acknowledged, and which shapes are refused."""

import itertools
import random
import re
import threading
import time

import pytest
from graphing import Paced, fail_at, same
from waiting import PATIENCE, eventually, settled

from crossflux import Feed, Flux, Graph, Mono, Retry, Schedulers, Sinks

NAMES = itertools.count()
COUNT = 3000


@pytest.fixture
def feed():
    with Feed.create(f"acks-{next(NAMES)}", ":memory:") as feed:
        feed.publish(Flux.range(0, COUNT)).block()
        yield feed
    Feed.delete(feed.name, ":memory:")


def cursor(feed):
    return next((one["cursor"] for one in feed.info()["subscriptions"] if one["name"] == "in"), 0)


def chain(*functions, **options):
    def build(graph):
        for nth, function in enumerate(functions):
            graph.stage(
                "last" if function is functions[-1] else str(nth),
                function,
                str(nth - 1) if nth else "in",
                **options,
            )

    return build


def later(element):
    return Mono.just(element).subscribe_on(Schedulers.parallel())


def zipped(graph):
    graph.stage("a", lambda o: o.map(abs), "in").stage("b", lambda o: o.map(abs), "in", workers=2)
    graph.stage("last", lambda a, b: a.zip_with(b).map(max), ["a", "b"])


def routed(graph):
    graph.route("kinds", {"few": lambda n: n % 50 == 0}, "in", otherwise="most")
    graph.stage("slow", lambda o: o.concat_map(later), "few").merge("last", ["slow", "most"])


# Each gives every value at least once, perhaps in a list.
SAFE = {
    "map": chain(lambda o: o.map(abs).name("n").metrics().limit_rate(9)),
    "flat_map": chain(lambda o: o.flat_map(later, concurrency=9)),
    "copies": chain(lambda o: o.flat_map_iterable(lambda n: [n, n, n])),
    "buffer": chain(lambda o: o.buffer(100)),
    "buffer_timeout": chain(lambda o: o.buffer_timeout(77, 0.01)),
    "buffer and flatten": chain(lambda o: o.buffer(30).concat_map(Flux.from_iterable), lambda o: o.buffer(8)),
    "workers": chain(lambda o: o.scan(max).timeout(99), workers=4, ordered=False, restart=Retry.max(1)),
    "zip": zipped,
    "zip and buffer": lambda g: g.stage("last", lambda a, b: a.zip_with(b).map(max).buffer(6), ["in", "in"]),
    "route and merge": routed,
}


@pytest.mark.parametrize("shape", SAFE)
def test_a_value_is_acknowledged_once_it_is_written_and_no_sooner(feed, shape):
    held, written, waiting, release = (
        random.Random(shape).randrange(1200, 2000),
        set(),
        threading.Event(),
        threading.Event(),
    )

    def write(given):
        values = given if isinstance(given, list) else [given]
        if max(values) >= held and cursor(feed) == 0:
            time.sleep(0.002)
        elif max(values) >= held:
            waiting.set()
            release.wait(PATIENCE)
        written.update(values)

    graph = Graph().source("in", feed).sink("out", write, "last").sink("other", id, "in")
    SAFE[shape](graph)
    running = graph.run().to_future()
    assert waiting.wait(PATIENCE)
    assert set(range(settled(lambda: cursor(feed)))) <= written
    release.set()
    eventually(lambda: cursor(feed) == COUNT)
    graph.stop()
    running.result(PATIENCE)


@pytest.mark.parametrize("options", [{}, {"workers": 3}])
def test_a_stage_that_is_always_busy_acknowledges_long_before_its_end(feed, options):
    def slowly(orders):
        return orders.flat_map(lambda n: Mono.delay(0.02 + n % 3 / 100), concurrency=3)

    graph = Graph().source("in", feed).stage("slow", slowly, "in", **options).sink("out", id, "slow")
    with graph.run().subscribe():
        eventually(lambda: cursor(feed) > 0)
        assert graph.stats()["edges"][0]["elements"] < 1000


def test_values_that_are_filtered_out_or_may_be_dropped_are_acknowledged(feed):
    graph = (
        Graph().source("in", feed).stage("none", lambda o: o.filter(lambda n: n < 0), "in").sink("out", id, "none")
    )
    graph.stage("anything", lambda o: o.scan(max), "in", drop=True).sink("deaf", Paced(), "anything")
    with graph.run().subscribe():
        eventually(lambda: cursor(feed) == COUNT)


def test_a_partial_batch_is_acknowledged_when_a_stop_has_flushed_it(feed):
    graph = Graph().source("in", feed).stage("lists", lambda o: o.buffer(700), "in").sink("out", id, "lists")
    running = graph.run().to_future()
    eventually(lambda: graph.stats()["edges"][0]["elements"] == COUNT)
    assert settled(lambda: cursor(feed)) <= 2800
    graph.stop().block(PATIENCE)
    assert running.result(PATIENCE) is None
    eventually(lambda: cursor(feed) == COUNT)


def test_a_subscriber_acknowledges_what_it_has_had(feed):
    paced = Paced()
    with Graph().source("in", feed).sink("out", paced, "in").run().subscribe():
        paced.request(5)
        eventually(lambda: cursor(feed) == 5)
        assert settled(lambda: cursor(feed)) == 5


def test_a_pending_write_holds_back_later_values_that_are_done(feed):
    gate, done = Sinks.empty(), []
    graph = Graph().source("in", feed)
    graph.sink("out", lambda n: gate.as_mono() if n == 7 else done.append(n), "in", workers=8, ordered=False)
    with graph.run().subscribe():
        eventually(lambda: len(done) > 10)
        assert settled(lambda: cursor(feed)) <= 7
        gate.emit_empty()
        eventually(lambda: cursor(feed) == COUNT)


@pytest.mark.parametrize("place", ["stage", "inner", "sink", "feed", "cut short"])
def test_after_a_failure_the_next_run_gets_every_value_that_was_not_written(feed, place):
    got, stumble = [], fail_at(2500)
    refuse = [float("nan")]
    stages = {
        "stage": lambda o: o.map(stumble),
        "inner": lambda o: o.flat_map(lambda n: later(n).map(stumble)),
        "feed": lambda o: o.map(lambda n: refuse.pop() if n == 2500 and refuse else n),
        "cut short": lambda o: o.flat_map(later).take_while(lambda n: n != 2500 or not refuse or not refuse.pop()),
    }
    feed.complete()
    with Feed.create(f"{feed.name}-out", ":memory:") as out:
        graph = Graph().source("in", feed).stage("a", stages.get(place, same), "in")
        graph.sink(
            "out", out if place == "feed" else lambda n: got.append(stumble(n) if place == "sink" else n), "a"
        )
        graph.run().on_error_complete().block(PATIENCE)
        assert settled(lambda: cursor(feed)) <= 2500
        graph.run().block(PATIENCE)
        out.complete()
        assert {*got, *out.flux("earliest").to_iterable()} == {*range(COUNT)}
    eventually(lambda: cursor(feed) == COUNT)


def test_a_source_that_restarts_resumes_its_subscription(feed):
    got, stumble = [], fail_at(2000)
    feed.complete()
    with Feed.from_handle(feed.handle, decode=stumble) as flaky:
        Graph().source("in", flaky, restart=Retry.max(1)).sink("out", got.append, "in").run().block(PATIENCE)
    assert set(got) == {*range(COUNT)}
    eventually(lambda: cursor(feed) == COUNT)


def test_a_subscription_is_named_after_the_graph_and_the_source_unless_it_is_given(feed):
    feed.complete()
    for graph in (Graph("billing").source("in", feed), Graph("billing").source("in", feed, subscription="own")):
        graph.sink("out", id, "in").run().block(PATIENCE)
    assert {one["name"] for one in feed.info()["subscriptions"]} == {"billing/in", "own"}


def two(function, second=same):
    return lambda graph: graph.stage("b", second, "in").stage("last", function, ["in", "b"])


UNSAFE = [
    ("scan may keep", chain(lambda o: o.map(abs).scan(max).map(abs))),
    ("skip_last may keep", chain(lambda o: o.skip_last(1))),
    ("buffer may keep", chain(lambda o: o.buffer(3, 1))),
    ("collect_list may keep", chain(lambda o: o.collect_list())),
    ("publish_on may keep", chain(lambda o: o.publish_on(Schedulers.parallel()))),
    ("on_backpressure_drop may keep", chain(lambda o: o.on_backpressure_drop())),
    ("flat_map_delay_error may keep", chain(lambda o: o.flat_map_delay_error(later))),
    ("switch_map may keep", chain(lambda o: o.switch_map(later))),
    ("on_error_return may keep", chain(lambda o: o.on_error_return(0))),
    ("range may keep", chain(lambda _: Flux.range(0, 9))),
    ("a restart would skip", chain(same, restart=Retry.max(1))),
    ("it buffers what it has flattened", chain(lambda o: o.flat_map(later).buffer(5))),
    ("it joins its inputs by merge", two(lambda a, b: Flux.merge(a, b))),
    ("it zips inputs that may not", two(lambda a, b: a.zip_with(b), lambda o: o.filter(bool))),
    ("it zips inputs that may not", two(lambda a, b: a.zip_with(b.filter(bool)))),
    (
        "it zips inputs that may not",
        lambda g: g.source("b", Flux.never()).stage("last", Flux.zip_with, ["in", "b"]),
    ),
]


@pytest.mark.parametrize(("cause", "build"), UNSAFE)
def test_a_shape_that_could_lose_a_value_is_refused(feed, cause, build):
    graph = Graph().source("in", feed).sink("out", id, "last")
    build(graph)
    with pytest.raises(ValueError, match=f'source "in" .* stage "last": {re.escape(cause)}'):
        graph.run()
    assert feed.info()["subscriptions"] == []
    unacknowledged = Graph().source("in", feed.flux()).sink("out", id, "last")
    build(unacknowledged)
    unacknowledged.check()


def test_a_zip_whose_inputs_may_skip_an_element_is_refused(feed):
    def skipping(first, second):
        return first.map(abs).zip_with(second).on_error_continue(print)

    graph = Graph().source("in", feed).stage("pairs", skipping, ["in", "in"]).sink("out", id, "pairs")
    with pytest.raises(ValueError, match="zips inputs that may not have one element each"):
        graph.check()


def test_the_last_short_batch_behind_a_zip_is_acknowledged(feed):
    feed.complete()
    graph = Graph().source("in", feed).stage("pairs", lambda a, b: a.zip_with(b).buffer(7), ["in", "in"])
    graph.sink("out", id, "pairs").run().block(PATIENCE)
    eventually(lambda: cursor(feed) == COUNT)
