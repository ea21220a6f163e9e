"""Graphs that are refused, that fail, that restart and that get stuck."""

import re

import pytest
from graphing import Paced, fail_at, same
from waiting import PATIENCE, eventually

from crossflux import Feed, Flux, Graph, Mono, Retry, RetryExhaustedError, Schedulers, Sinks

REFUSED = {
    'the sink "out" reads "numbres", which is not in the graph': lambda g: g.sink("out", id, "numbres"),
    'a node or a branch named "numbers" already': lambda g: g.stage("numbers", same, "numbers"),
    'a node or a branch named "a" already': lambda g: g.route("r", str, "numbers", ["a"], otherwise="a"),
    'nobody reads "a", "b"': lambda g: g.stage("a", same, "numbers").stage("b", same, "numbers"),
    'nobody reads "odd"': lambda g: g.route("r", str, "numbers", ["even", "odd"]).sink("out", id, "even"),
    'a cycle: "a" -> "b" -> "c" -> "a"': lambda g: (
        g.sink("out", id, "c").merge("a", ["numbers", "c"]).stage("b", same, "a").stage("c", same, "b")
    ),
    'a cycle: "a" -> "a"': lambda g: g.stage("a", same, "a"),
    '"again" reads "out", which is a sink': lambda g: g.sink("out", id, "numbers").sink("again", id, "out"),
    'which is a route: read its branches, "a"': lambda g: g.route("r", str, "numbers", ["a"]).sink("out", id, "r"),
    'the stage "a" needs an input': lambda g: g.stage("a", same, []),
    'the route "r" needs a branch': lambda g: g.route("r", str, "numbers"),
    '"a" must have a buffer of 1 to 1048576, but got 0': lambda g: g.stage("a", same, "numbers", buffer=0),
    '"a" must have 1 to 4096 workers, but got 4097': lambda g: g.stage("a", same, "numbers", workers=4097),
    '"a" has workers, and so must have one input': lambda g: g.stage("a", zip, ["numbers"] * 2, workers=2),
    '"a" is to drop from "b", which is not one': lambda g: g.stage("a", same, "numbers", drop=["b"]),
    '"more" has no input to buffer or drop': lambda g: g.source("more", Flux.empty(), buffer=5),
    'the sink "out" cannot be restarted': lambda g: g.sink("out", Paced(), "numbers", restart=Retry.max(1)),
    "must have 1 to 256 bytes, but one has 0": lambda g: g.stage("", same, "numbers"),
    "may have 10000 nodes": lambda g: [g.sink(str(nth), id, "numbers") for nth in range(10_000)],
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_graph_is_checked_before_anything_runs(message):
    starts = []
    graph = Graph().source("numbers", Flux.range(0, 3).do_first(lambda: starts.append(1)))
    with pytest.raises(ValueError, match=re.escape(message)):
        REFUSED[message](graph)
        graph.run()
    assert starts == []


@pytest.mark.parametrize(
    "misuse",
    [
        lambda g: g.source("a", 5),
        lambda g: g.source(5, Flux.empty()),
        lambda g: g.source("a", Flux.empty(), subscription="b"),
        lambda g: g.stage("a", None, "b"),
        lambda g: g.stage("a", same, [1]),
        lambda g: g.stage("a", same, "b", bufer=1),
        lambda g: g.stage("a", same, "b", restart=3),
        lambda g: g.stage("a", same, "b", scheduler="parallel"),
        lambda g: g.sink("a", None, "b"),
        lambda g: g.route("a", {"b": bool}, "c", ["d"]),
    ],
)
def test_an_argument_of_the_wrong_type_is_refused(misuse):
    with pytest.raises(TypeError):
        misuse(Graph())


def test_a_chain_of_two_thousand_nodes_runs():
    got, graph = [], Graph().source("0", Flux.range(0, 3))
    for nth in range(2000):
        graph.stage(str(nth + 1), same, str(nth))
    graph.sink("out", got.append, "2000").run().block(PATIENCE)
    assert got == [0, 1, 2]


@pytest.mark.parametrize("place", ["source", "stage", "function", "sink"])
def test_a_failure_cancels_the_graph_and_names_its_node(it, place):
    error, ends, bystander = OSError("broken"), [], Paced()

    def check(own):
        def call(element):
            if own == place:
                raise error
            return element

        return call

    it.graph.source("other", Flux.never().do_finally(ends.append)).sink("bystander", bystander, "other")
    it.graph.source("source", Flux.interval(1).map(check("source")))
    it.graph.stage("stage", lambda o: check("function")(o).map(check("stage")), "source")
    it.graph.stage("forgiving", lambda o: o.on_error_complete(), "stage").sink("sink", check("sink"), "forgiving")
    it.start().advance(9)
    node = place.replace("function", "stage")
    assert (it.outcome, bystander.signals, [end.name for end in ends]) == ([error], [error], ["CANCEL"])
    assert error.__notes__ == [f'Failed in the {node} "{node}" of the graph']
    assert {name: state for name, state in it.states().items() if state != "cancelled"} == {node: "failed"}


def test_a_cancel_reaches_every_node_and_no_error_does(it):
    seen, bystander = [], Paced()
    it.graph.source("numbers", Flux.interval(1).do_on_cancel(lambda: seen.append("cancel")))
    it.graph.stage("watched", lambda o: o.do_on_error(seen.append), "numbers", restart=Retry.max(9))
    it.graph.sink("out", id, "watched").sink("bystander", bystander, "numbers")
    it.start().advance(3).do(it.running.dispose).advance(9)
    assert (seen, it.outcome, set(it.states().values())) == (["cancel"], [], {"cancelled"})
    assert [str(signal) for signal in bystander.signals] == ["the graph was cancelled"]


def test_a_stage_that_restarts_loses_only_the_elements_that_failed(it):
    got, stumble = [], fail_at(0, 300, 301, 999)
    it.graph.source("numbers", Flux.range(0, 1000)).sink("out", got.append, "flaky")
    it.graph.stage("flaky", lambda o: o.map(stumble), "numbers", restart=Retry.fixed_delay(4, 10))
    it.start().advance(39)
    assert it.outcome == []
    it.advance(1)
    assert (got, it.outcome) == ([n for n in range(1, 999) if n not in (300, 301)], ["complete"])
    assert [node["restarts"] for node in it.graph.stats()["nodes"]] == [0, 4, 0]


def test_workers_and_sinks_retry_the_same_element_and_a_source_starts_again(it):
    got, calls, once = [], [fail_at(2), fail_at(1, 3), fail_at(0, 3)], Retry.max(1)
    it.graph.source("numbers", Flux.range(0, 4).map(calls[0]), restart=once)
    it.graph.stage("flaky", lambda o: o.map(calls[1]), "numbers", workers=2, restart=once)
    it.graph.sink("out", lambda n: got.append(calls[2](n)), "flaky", restart=once)
    assert (it.start().outcome, got) == (["complete"], [0, 1, 0, 1, 2, 3])


def test_a_node_whose_restarts_run_out_fails_the_graph():
    graph = Graph().source("numbers", Flux.range(0, 4)).sink("out", fail_at(1, 1), "numbers", restart=Retry.max(1))
    with pytest.raises(RetryExhaustedError, match='sink "out"') as caught:
        graph.run().block(PATIENCE)
    assert str(caught.value.__cause__) == "bad 1"


@pytest.mark.parametrize("twice", [lambda o: o.zip_with(o.skip(1)), lambda o: o.map(fail_at(1)).retry()])
def test_an_input_can_be_subscribed_to_once(twice):
    graph = Graph().source("numbers", Flux.range(0, 4)).stage("a", twice, "numbers").sink("out", id, "a")
    with pytest.raises(RuntimeError, match='the edge "numbers" -> "a" was subscribed to twice'):
        graph.run().block(PATIENCE)


def test_a_scheduler_that_has_been_disposed_fails_its_node():
    own = Schedulers.new_single()
    own.dispose()
    graph = Graph().source("numbers", Flux.range(0, 4)).sink("out", id, "numbers", scheduler=own)
    with pytest.raises(RuntimeError, match='disposed(?s:.*)sink "out"'):
        graph.run().block(PATIENCE)


def test_a_value_that_a_feed_refuses_fails_its_sink():
    with Feed.open("refusing", ":memory:") as feed:
        graph = Graph().source("odd", Flux.just(1, float("nan"))).sink("out", feed, "odd")
        with pytest.raises(ValueError, match='NaN(?s:.*)sink "out"'):
            graph.run().block(PATIENCE)
    assert graph.stats()["nodes"][1]["state"] == "failed"


def diamond(it, branch, join=lambda a, b: a.zip_with(b), sink=id, source=None):
    it.graph.source("numbers", source or Flux.range(0, 5000)).stage("all", same, "numbers")
    it.graph.stage("some", branch, "numbers").stage("joined", join, ["all", "some"]).sink("out", sink, "joined")
    return it.start()


STUCK = {
    "filter": {"branch": lambda o: o.filter(lambda n: n % 2)},
    "slow source": {"branch": lambda o: o.filter(lambda n: n < 5), "source": Flux.interval(3600)},
    "reduce": {"branch": lambda o: o.count()},
    "large buffer": {"branch": lambda o: o.buffer(2000).flat_map_iterable(same)},
    "behind a hop": {"branch": lambda o: o.publish_on(Schedulers.parallel()).filter(lambda n: n < 5)},
    "async filter": {"branch": lambda o: o.filter_when(lambda n: Mono.delay(1).map(lambda _: n < 5))},
    "concat": {"branch": same, "join": lambda a, b: b.concat_with(a)},
    "idle subscriber": {"branch": lambda o: o.filter(lambda n: n < 5), "sink": Paced()},
}


@pytest.mark.parametrize("name", STUCK)
def test_a_diamond_that_cannot_move_fails_and_names_the_edge(it, name):
    (error,) = diamond(it, **STUCK[name]).advance(10**7).outcome
    assert 'waits for the edge "some" -> "joined"' in str(error)
    assert 'the edge "all" -> "joined" is full' in str(error)


def test_a_jam_is_found_within_two_seconds(it):
    assert len(diamond(it, lambda o: o.count()).advance(2).outcome) == 1


MOVING = {
    "a long delay": {"branch": lambda o: o.delay_sequence(10**5)},
    "a slow service": {"branch": lambda o: o.flat_map_sequential(lambda n: Mono.just(n).delay_element(999))},
    "a late subscription": {"branch": lambda o: o.delay_subscription(10**5)},
    "a batch that fits": {"branch": lambda o: o.buffer(400).flat_map_iterable(same)},
    "a batch with a timeout": {"branch": lambda o: o.buffer_timeout(2000, 999).flat_map_iterable(same)},
    "a slow sink": {"branch": same, "sink": lambda _: Mono.delay(60)},
    "a slow source": {"branch": same, "source": Flux.interval(999).take(9)},
}


@pytest.mark.parametrize("name", MOVING)
def test_a_diamond_that_is_only_slow_is_left_alone(it, name):
    assert diamond(it, **MOVING[name]).advance(10**7).outcome == ["complete"]


def test_a_diamond_that_waits_for_the_outside_is_left_alone(it):
    gate, idle = Sinks.empty(), Paced()
    diamond(it, lambda o: o.delay_until(lambda _: gate.as_mono()), sink=idle).advance(999)
    assert it.do(gate.emit_empty).advance(999).outcome == []
    assert it.do(lambda: idle.request(5000)).outcome == ["complete"]


@pytest.mark.parametrize("is_async", [False, True])
def test_a_subscriber_that_throws_fails_the_run(is_async):
    write = fail_at(2)

    class Writer(Paced):
        def on_subscribe(self, subscription):
            subscription.request(9)

        async def later(self, value):
            write(value)

        on_next = later if is_async else staticmethod(write)

    writer = Writer()
    with pytest.raises(OSError, match="bad 2") as caught:
        Graph().source("numbers", Flux.range(0, 5)).sink("out", writer, "numbers").run().block(PATIENCE)
    assert 'Failed in the sink "out" of the graph' in caught.value.__notes__
    eventually(lambda: writer.signals == [caught.value])


@pytest.mark.parametrize(
    "hop",
    [lambda o: o.publish_on(Schedulers.parallel()), lambda o: o.flat_map(lambda n: Mono.delay(0).then_return(n))],
)
def test_a_stage_restarts_while_other_threads_still_work_on_its_last_attempt(hop):
    for _ in range(40):
        check, got = fail_at(*range(5, 1000, 100)), []
        graph = Graph().source("numbers", Flux.range(0, 1000))
        graph.stage("flaky", lambda o, check=check: hop(o).map(check), "numbers", restart=Retry.indefinitely())
        graph.sink("out", got.append, "flaky").run().block(PATIENCE)
        assert len(set(got)) == len(got) < 1000


def test_a_full_edge_is_no_jam_while_its_source_may_yet_end(it):
    got = []
    it.graph.source("late", Flux.just(1).concat_with(Mono.delay(9).then()))
    it.graph.stage("twice", lambda a, b: a.concat_with(b), ["late", "late"], buffer=1).sink(
        "out", got.append, "twice"
    )
    assert (it.start().advance(10).outcome, got) == (["complete"], [1, 1])


def test_an_async_function_is_no_stage():
    async def double(n):
        return n * 2

    with pytest.raises(TypeError, match="Give an async function to its flat_map"):
        Graph().stage("double", double, "numbers", workers=2)
