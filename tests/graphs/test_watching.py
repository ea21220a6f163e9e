"""Statistics, Prometheus's text, diagrams and descriptions."""

import html
import re
import threading
import urllib.request
from xml.etree import ElementTree

import pytest
from graphing import Paced, same
from prometheus_client.parser import text_string_to_metric_families
from waiting import PATIENCE, eventually

from crossflux import Flux, Graph, Metrics, Mono, Reactor, Schedulers, Sinks
from crossflux.testing import VirtualClock

AWKWARD = [
    'a"b\\c',
    "<script>alert(1)</script>",
    "x\ny",
    "a --> b; end",
    "`**b**` _i_ $$x$$ fa:fa-x",
    "#35; &amp;",
    "注文 🙂",
]


def stream(name):
    return next(one for one in Metrics.snapshot()["streams"] if one.pop("name") == name)


def scheduler(name):
    return next(one for one in Metrics.snapshot()["schedulers"] if one["name"] == name)


def samples(text):
    families = text_string_to_metric_families(text)
    return {(one.name, *sorted(one.labels.items())): one.value for family in families for one in family.samples}


def test_an_edge_counts_elements_demand_backlog_and_the_time_that_it_is_full(it):
    def counts():
        return [
            it.edge("ticks", "out")[key] for key in ("elements", "demand", "buffered", "dropped", "backpressured")
        ]

    slow = Paced()
    it.graph.source("ticks", Flux.range(0, 99).delay_elements(1)).sink("out", slow, "ticks", buffer=8)
    assert (counts(), it.graph.stats()["state"]) == ([0] * 5, "waiting")
    it.start().advance(3)
    assert counts() == [0, 5, 3, 0, 0]
    it.advance(17)
    assert counts() == [0, 0, 8, 0, 12]
    it.do(lambda: slow.request(99)).advance(999)
    assert (counts(), it.graph.stats()["state"]) == ([99, 0, 0, 0, 12], "completed")


def test_the_counts_of_a_shared_hot_source_are_never_behind(it):
    given = Sinks.many().unicast().on_backpressure_buffer()
    it.graph.source("given", given.as_flux()).sink("fast", id, "given").sink("slow", Paced(), "given")
    it.start()
    for count in range(1, 100):
        it.do(lambda: given.emit_next(0))
        assert (it.edge("given", "fast")["elements"], it.edge("given", "slow")["buffered"]) == (count, count)


@pytest.mark.parametrize("slow", ["first", "left", "right", "joined", "out", None])
def test_the_bottleneck_is_the_slow_node(it, slow):
    def pace(name):
        return (lambda o: o.delay_elements(0.01)) if name == slow else same

    it.graph.source("numbers", Flux.range(0, 10**9) if slow else Flux.interval(0.01))
    it.graph.stage("first", pace("first"), "numbers").stage("left", pace("left"), "first")
    it.graph.stage("right", pace("right"), "first")
    it.graph.stage("joined", lambda a, b: pace("joined")(a.zip_with(b)), ["left", "right"])
    it.graph.sink("out", lambda _: pace("out")(Flux.just(0)), "joined")
    assert it.start().advance(9).graph.stats()["bottleneck"] == slow


def test_a_sink_that_blocks_is_the_bottleneck():
    release = threading.Event()
    graph = Graph().source("numbers", Flux.range(0, 9999)).stage("quick", same, "numbers")
    running = graph.sink("out", lambda _: release.wait(PATIENCE), "quick").run().to_future()
    eventually(lambda: graph.stats()["bottleneck"] == "out")
    release.set()
    running.result(PATIENCE)


def test_metrics_count_a_plain_stream_and_add_up_its_subscriptions():
    clock, readers = VirtualClock(), [Paced(), Paced()]
    ticks = Flux.interval(1).name("ticks").on_backpressure_buffer(3, strategy="drop_oldest")
    counted = ticks.publish_on(Schedulers.parallel(), 1).metrics()
    for reader in readers:
        clock.run(lambda reader=reader: counted.subscribe(reader))
    clock.run(lambda: readers[0].request(100))
    clock.advance(10)
    expected = {"subscriptions": 2, "elements": 10, "demand": 90, "buffered": 3, "dropped": 6, "backpressured": 10}
    assert stream("ticks") == expected
    for reader in readers:
        clock.run(reader.cancel)
    clock.advance(10)
    assert stream("ticks") == expected | {"subscriptions": 0, "demand": 0, "buffered": 0}


def test_metrics_of_a_hot_source_and_of_a_slow_one_are_never_behind():
    given, seen = Sinks.many().unicast().on_backpressure_buffer(), []
    given.as_flux().name("hot").metrics().subscribe()
    for count in range(1, 100):
        given.emit_next(0)
        assert stream("hot")["elements"] == count
    slow = Flux.range(0, 5).name("slow").metrics()
    slow.subscribe(lambda _: seen.append(stream("slow")["elements"]) or threading.Event().wait(0.002))
    assert (seen, stream("hot")["demand"]) == ([0, 1, 2, 3, 4], 2**63 - 1)


def test_pools_and_loops_report_their_queues_and_their_lag():
    release, started = threading.Event(), threading.Semaphore(0)
    for own, name in (
        (Schedulers.new_bounded_elastic(1, 9, "pool"), "pool"),
        (Schedulers.new_single("loop"), "loop-1"),
    ):
        own.schedule(lambda: started.release() or release.wait(PATIENCE))
        assert started.acquire(timeout=PATIENCE)
        tasks = [own.schedule(int) for _ in range(3)]
        assert [scheduler(name)[key] for key in ("threads", "queued")] == [1, len(tasks)]
        assert 0 < scheduler(name)["lag"] < scheduler(name)["lag"]
    release.set()
    eventually(lambda: scheduler("loop-1") == {"name": "loop-1", "threads": 1, "queued": 0, "lag": 0})


def test_an_overdue_timer_is_lag():
    now = [0]
    reactor = Reactor(clock=lambda: now[0])
    reactor.run_task_after(1, int)
    now[0] = 7777
    reactor.next_deadline()
    assert 7776 in [one["lag"] for one in Metrics.snapshot()["schedulers"] if one["name"] == "reactor"]


@pytest.fixture
def awkward():
    graph = Graph(AWKWARD[0]).source(AWKWARD[0], Flux.just(AWKWARD[2], AWKWARD[2]))
    graph.route(AWKWARD[1], str, AWKWARD[0], [AWKWARD[2]]).stage(AWKWARD[3], same, AWKWARD[2])
    graph.stage(AWKWARD[4], same, AWKWARD[3]).stage(AWKWARD[5], same, AWKWARD[4], drop=True)
    graph.sink(AWKWARD[6], id, AWKWARD[5]).run().block(PATIENCE)
    return graph


def test_the_endpoint_has_every_name_as_it_was_given(awkward):
    Flux.range(0, 3).name(AWKWARD[2]).metrics().block_last()
    with (
        Flux.never().name("idle").metrics().subscribe(),
        Metrics.serve() as server,
        urllib.request.urlopen(f"http://127.0.0.1:{server.port}/metrics") as response,
    ):
        kind, found = response.headers["content-type"], samples(response.read().decode())
    assert kind == "text/plain; version=0.0.4; charset=utf-8"
    labels = {"graph": AWKWARD[0], "from": AWKWARD[1], "branch": AWKWARD[2], "to": AWKWARD[3]}
    assert found["crossflux_edge_elements_total", *sorted(labels.items())] == 2
    assert found["crossflux_stream_elements_total", ("name", AWKWARD[2])] == 3
    assert found["crossflux_stream_demand", ("name", "idle")] == float("inf")
    assert found["crossflux_scheduler_threads", ("name", "crossflux-worker")] > 0


def test_graphs_of_one_name_are_added_up_for_prometheus():
    twins = [Graph("twin").source("a", Flux.range(0, 3)).sink("b", id, "a") for _ in range(2)]
    Mono.when(twin.run() for twin in twins).block(PATIENCE)
    lines = re.findall(r'crossflux_edge_elements_total\{graph="twin".*', Metrics.prometheus())
    assert [float(line.split()[-1]) for line in lines] == [6]


def test_names_stay_text_in_a_diagram(awkward):
    lines = awkward.to_mermaid().splitlines()
    assert [line.count("-.->") + 2 * line.count("-->") for line in lines[7:]] == [2, 2, 2, 1, 2]
    labels = [label for line in lines for label in re.findall(r'"(.*)"', line)]
    assert all(re.fullmatch(r"(?:[^\W_]|[ -]|#\d+;)+", label) for label in labels)
    assert {html.unescape(label.replace("#", "&#")) for label in labels} == set(AWKWARD)


def test_a_notebook_gets_a_picture_in_which_names_stay_text(awkward):
    picture = ElementTree.fromstring(awkward._repr_svg_())
    assert {element.tag.partition("}")[2] for element in picture.iter()} == {
        "svg",
        "g",
        "title",
        "rect",
        "text",
        "path",
    }
    assert [title.text for title in picture.iterfind(".//{*}title")] == [*AWKWARD[:2], *AWKWARD[3:]]


def test_no_two_boxes_of_a_picture_overlap():
    graph = Graph().source("a", Flux.empty()).stage("b" * 200, same, "a").stage("c", same, "a")
    graph.merge("d", ["a", "b" * 200, "c"]).sink("e", id, "d").sink("f", id, "a")
    boxes = ElementTree.fromstring(graph.to_svg()).findall("{*}g/{*}rect")
    spans = [
        [(float(box.get(at)), float(box.get(size))) for at, size in (("x", "width"), ("y", "height"))]
        for box in boxes
    ]
    overlaps = [
        first
        for first in spans
        for second in spans
        if all(a < b + w and b < a + v for (a, v), (b, w) in zip(first, second, strict=True))
    ]
    assert len(boxes) == len(overlaps) == 6


DESCRIPTIONS = {
    "interval(period=500ms)\nmap\nflat_map(concurrency=8, prefetch=32)\ndistinct\ntimeout(duration=2s)": (
        Flux.interval(0.5).map(str).flat_map(Mono.just, concurrency=8).distinct().timeout(2)
    ),
    "┌ ┌ never\n│ ├ empty\n│ concat_with\n├ value\nmerge\ncollect_list": (
        Flux.merge(Flux.never().concat_with(Flux.empty()), Mono.just((1, 2))).collect_list()
    ),
    'never\nname("a\\nb")\npublish_on(prefetch=256)\nbuffer(max_size=3)': (
        Flux.never().name("a\nb").publish_on(Schedulers.parallel()).buffer(3)
    ),
}


@pytest.mark.parametrize("expected", DESCRIPTIONS)
def test_describe_shows_the_operators_as_they_were_called(expected):
    assert DESCRIPTIONS[expected].describe() == expected


def test_describe_stops_at_a_thousand_operators():
    deep = wide = Flux.never()
    for _ in range(50_000):
        deep = deep.map(str)
    for _ in range(99):
        wide = wide.zip_with(wide)
    for plan in (deep, wide):
        first, *rest = plan.describe().splitlines()
        assert (first, len(rest)) == ("(only the last 1000 operators)", 1000)
