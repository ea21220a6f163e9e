"""How elements move through a graph."""

import asyncio
import contextvars
import gc
import random
import threading
import weakref

import pytest
from graphing import Paced, Simulation, same
from waiting import PATIENCE, eventually

from crossflux import Flux, Graph, Mono, Reactor, Schedulers, Sinks


def test_a_shared_node_is_subscribed_once_and_its_slowest_reader_paces_it(it):
    starts, made, fast, slow = [], [], [], Paced()
    it.graph.source("numbers", Flux.range(0, 9999).do_first(lambda: starts.append(1)).do_on_next(made.append))
    it.graph.sink("fast", fast.append, input="numbers").sink("slow", slow, input="numbers")
    it.start()
    assert (starts, fast, it.edge("numbers", "slow")["buffered"]) == ([1], [*range(256)], 256)
    assert len(made) <= 256 + 64
    it.do(lambda: slow.request(9999))
    assert (starts, fast, slow.signals, it.outcome) == ([1], made, [*range(9999), "complete"], ["complete"])


@pytest.mark.parametrize("size", [1, 2, 3, 4, 7, 256, 5000])
def test_an_edge_holds_as_many_as_its_buffer(it, size):
    made, slow = [], Paced()
    it.graph.source("numbers", Flux.range(0, 9999).do_on_next(made.append)).sink(
        "slow", slow, "numbers", buffer=size
    )
    it.start()
    assert len(made) == it.edge("numbers", "slow")["buffered"] == size


def test_a_reader_that_drops_holds_nobody_up_and_counts_its_losses(it):
    fast, deaf = [], Paced()
    it.graph.source("numbers", Flux.interval(1).take(1000)).sink("fast", fast.append, "numbers")
    it.graph.sink("deaf", deaf, "numbers", buffer=10, drop=True)
    it.start().advance(900)
    assert (len(fast), it.edge("numbers", "deaf")["dropped"]) == (900, 890)
    it.do(lambda: deaf.request(9999)).advance(100)
    assert deaf.signals == [*range(10), *range(900, 1000), "complete"]


def test_only_the_inputs_that_are_named_drop(it):
    it.graph.source("a", Flux.range(0, 999)).source("b", Flux.range(0, 999))
    it.graph.merge("both", ["a", "b"], drop=["b"]).sink("out", Paced(), "both")
    it.start()
    assert it.edge("a", "both")["dropped"] == 0 < it.edge("b", "both")["dropped"]


FAN_INS = {
    "concat": (lambda a, b: Flux.concat(a, b), [*range(100), *range(100)]),
    "merge": (lambda a, b: Flux.merge(a, b).sort(), sorted([*range(100), *range(100)])),
    "zip": (lambda a, b: Flux.zip(a, b.skip(1)).map(sum), [*range(1, 199, 2)]),
    "late": (lambda a, b: a.count().flat_map_many(lambda count: b.map(lambda n: count - n)), [*range(100, 0, -1)]),
    "unused": (lambda a, _: a.take(3), [0, 1, 2]),
    "published": (lambda a, b: a.publish(lambda it: Flux.merge(it, it, b)).count(), [300]),
}


@pytest.mark.parametrize("name", FAN_INS)
def test_fan_in_is_any_operator(name):
    got, (join, expected) = [], FAN_INS[name]
    graph = Graph().sink("out", got.append, "joined").stage("joined", join, ["numbers", "numbers"])
    graph.source("numbers", Flux.range(0, 100)).run().block(PATIENCE)
    assert got == expected


def test_a_reader_that_has_had_enough_lets_the_others_go_on_and_the_last_cancels_the_source(it):
    ends, got = [], []
    it.graph.source("numbers", Flux.range(0, 10**9).do_finally(ends.append))
    for count in (0, 3, 2000):
        it.graph.stage(f"first {count}", lambda o, count=count: o.take(count).count(), "numbers")
        it.graph.sink(f"out {count}", got.append, f"first {count}")
    it.start()
    assert (sorted(got), it.outcome, [end.name for end in ends]) == ([0, 3, 2000], ["complete"], ["CANCEL"])


def test_predicates_route_to_the_first_branch_that_accepts():
    got, graph = {"small": [], "even": [], "rest": []}, Graph().source("numbers", Flux.range(0, 8))
    graph.route("kinds", {"small": lambda n: n < 3, "even": lambda n: n % 2 == 0}, "numbers", otherwise="rest")
    for branch, own in got.items():
        graph.sink(f"to {branch}", own.append, branch)
    graph.run().block(PATIENCE)
    assert got == {"small": [0, 1, 2], "even": [4, 6], "rest": [3, 5, 7]}
    assert [(edge["from"], edge["branch"], edge["elements"]) for edge in graph.stats()["edges"]] == [
        ("numbers", None, 8),
        ("kinds", "small", 3),
        ("kinds", "even", 2),
        ("kinds", "rest", 3),
    ]


def test_an_element_without_a_branch_fails_the_graph():
    graph = Graph().source("words", Flux.just("a", "z")).route("letters", str, "words", ["a"]).sink("out", id, "a")
    with pytest.raises(LookupError, match="no branch is named 'z'(?s:.*)route \"letters\""):
        graph.run().block(PATIENCE)


@pytest.mark.parametrize(("ordered", "expected"), [(True, [3, 1, 5, 2]), (False, [1, 3, 2, 5])])
def test_workers_keep_the_order_or_not(it, ordered, expected):
    got = []
    it.graph.source("waits", Flux.just(3, 1, 5, 2)).sink("out", got.append, "waited")
    it.graph.stage("waited", lambda o: o.delay_until(Mono.delay), "waits", workers=2, ordered=ordered)
    it.start().advance(99)
    assert got == expected


def test_workers_block_on_as_many_threads_at_once_and_no_more():
    meeting, inside, most = threading.Barrier(30), [], []

    def meet(element):
        inside.append(element)
        most.append(len(inside))
        meeting.wait(PATIENCE)
        inside.remove(element)

    Graph().source("numbers", Flux.range(0, 90)).sink("out", meet, "numbers", workers=30).run().block(PATIENCE)
    assert (len(most), max(most)) == (90, 30)


def test_nodes_block_without_holding_each_other_up():
    second = threading.Event()
    graph = Graph().source("numbers", Flux.range(0, 2))
    graph.stage("seen", lambda o: o.do_on_next(lambda n: n and second.set()), "numbers")
    waits = []
    graph.sink("out", lambda _: waits.append(second.wait(PATIENCE)), "seen").run().block(PATIENCE)
    assert waits == [True, True]


def test_a_graph_stays_on_its_loop_and_in_its_context_unless_a_node_has_a_scheduler():
    request, seen = contextvars.ContextVar("request"), {}

    def note(name):
        return lambda _: seen.setdefault(name, set()).add((threading.current_thread().name, request.get()))

    async def write(element):
        await asyncio.sleep(0)
        note("sink")(element)

    async def main(own):
        request.set(7)
        graph = Graph().source("numbers", Flux.range(0, 600).do_on_next(note("source")))
        graph.stage("moved", lambda o: o.do_on_next(note("stage")), "numbers", scheduler=own)
        await graph.sink("out", write, "moved").run()

    with Schedulers.new_single("own") as own:
        asyncio.run(main(own))
    assert seen == {"source": {("MainThread", 7)}, "stage": {("own-1", 7)}, "sink": {("MainThread", 7)}}


def test_a_reactor_drives_a_graph_that_is_run_on_it():
    reactor, threads = Reactor(), set()
    graph = Graph().source("numbers", Flux.range(0, 600))
    graph.sink("out", lambda _: threads.add(threading.current_thread()), "numbers")
    reactor.defer_run(lambda: graph.run().subscribe(None, None, reactor.stop))
    reactor.run()
    assert threads == {threading.current_thread()}


def test_every_node_sees_the_subscribers_context():
    got = []
    graph = Graph().source("user", Mono.defer_contextual(lambda context: Mono.just(context["user"])))
    graph.sink("out", got.append, "user").run().context_write({"user": "ada"}).block(PATIENCE)
    assert got == ["ada"]


def test_a_run_waits_for_the_last_call_of_an_async_subscriber():
    class Slow(Paced):
        def on_subscribe(self, subscription):
            subscription.request(9)

        async def on_next(self, value):
            await asyncio.sleep(0)
            self.signals.append(value)

    async def main(slow):
        await Graph().source("numbers", Flux.range(0, 3)).sink("out", slow, "numbers").run()
        return slow.signals[:3]

    assert asyncio.run(main(Slow())) == [0, 1, 2]


def test_stop_ends_the_sources_and_drains_what_is_in_flight(it):
    made, got, stopped = [], [], []
    it.graph.source("numbers", Flux.range(0, 10**9).do_on_next(made.append))
    it.graph.stage("slow", lambda o: o.delay_elements(1), "numbers").stage("lists", lambda o: o.buffer(7), "slow")
    it.graph.sink("out", got.extend, "lists")
    it.start().advance(10).do(lambda: it.graph.stop().subscribe(None, None, lambda: stopped.append(len(got))))
    assert (it.outcome, stopped) == ([], [])
    it.advance(999)
    assert (got, it.outcome, stopped) == (made, ["complete"], [len(made)])


def test_a_graph_runs_again_but_not_twice_at_once():
    given, got = Sinks.many().replay().all(), []
    graph = Graph().source("given", given.as_flux()).sink("out", got.append, "given")
    assert graph.stop().block() is None
    first = graph.run().to_future()
    with pytest.raises(RuntimeError, match="running already"):
        graph.run().block()
    given.emit_next(1)
    given.emit_complete()
    first.result(PATIENCE)
    graph.run().block(PATIENCE)
    assert (got, graph.stats()["edges"][0]["elements"]) == ([1, 1], 1)


@pytest.mark.parametrize("ending", ["complete", "fail", "cancel"])
def test_a_graph_that_has_ended_is_let_go_of(ending):
    class Write:
        def __call__(self, element):
            started.set()
            assert ending != "fail"

    write, started = Write(), threading.Event()
    graph = Graph().source("numbers", Flux.range(0, 9 if ending == "complete" else 10**9))
    graph.stage("pairs", lambda a, b: a.zip_with(b), ["numbers", "numbers"]).sink("out", write, "pairs")
    future, gone = graph.run().on_error_complete().to_future(), weakref.ref(write)
    assert started.wait(PATIENCE)
    assert future.cancel() if ending == "cancel" else future.result(PATIENCE) is None
    del graph, write, future
    eventually(lambda: gc.collect() >= 0 and gone() is None)


STAGES = [
    (same, list),
    (lambda o: o.map(lambda n: n + 1), lambda all_: [n + 1 for n in all_]),
    (lambda o: o.filter(lambda n: n % 3), lambda all_: [n for n in all_ if n % 3]),
    (
        lambda o: o.concat_map(lambda n: Flux.just(n, n)).take(900),
        lambda all_: [n for n in all_ for _ in "12"][:900],
    ),
    (lambda o: o.take(40), lambda all_: all_[:40]),
    (lambda o: o.buffer(9).map(sum), lambda all_: [sum(all_[at : at + 9]) for at in range(0, len(all_), 9)]),
    (lambda o: o.publish_on(Schedulers.parallel()), list),
]


@pytest.mark.parametrize("seed", range(60))
def test_random_graphs_give_what_lists_give(seed):
    rng, it, got = random.Random(seed), Simulation(), {}
    expected = {f"source {nth}": [*range(rng.choice([0, 1, 700]))] for nth in range(rng.randint(1, 2))}
    for name, elements in expected.items():
        it.graph.source(name, Flux.from_iterable(elements))
    for name in map(str, range(rng.randint(1, 9))):
        buffer, inputs = rng.choice([1, 5, 256]), rng.choices([*expected], k=rng.choice([1, 1, 2]))
        if len(inputs) == 2:
            it.graph.stage(name, lambda a, b: a.merge_with(b).sort(), inputs, buffer=buffer)
            expected[name] = sorted(expected[inputs[0]] + expected[inputs[1]])
        else:
            apply, model = rng.choice(STAGES)
            it.graph.stage(name, apply, inputs, buffer=buffer, workers=3 if apply is same else None)
            expected[name] = model(expected[inputs[0]])
    for name in expected:
        it.graph.sink(f"out {name}", got.setdefault(name, []).append, name, buffer=rng.choice([1, 256]))
    it.start() if seed % 2 else it.graph.run().block(PATIENCE)
    assert (got, it.graph.stats()["state"]) == (expected, "completed")


def test_a_sink_may_return_the_stop_of_its_own_graph():
    graph = Graph().source("numbers", Flux.range(0, 10**9))
    graph.sink("out", lambda n: graph.stop() if n == 5 else None, "numbers").run().block(PATIENCE)
    assert graph.stats()["state"] == "completed"


def test_the_coroutines_of_workers_run_on_the_loop_that_runs_the_graph():
    loops = set()

    async def note(n):
        loops.add(asyncio.get_running_loop())
        return n

    async def main():
        graph = Graph().source("numbers", Flux.range(0, 9))
        graph.stage("noted", lambda one: one.flat_map(note), "numbers", workers=2)
        await graph.sink("out", note, "noted", workers=2).run()
        assert loops == {asyncio.get_running_loop()}

    asyncio.run(main())
