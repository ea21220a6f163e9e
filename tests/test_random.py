"""Seeded random pipelines. SEED and COUNT in the environment pick others, and more."""

import os
import random
import re
from collections import Counter

import forms
import fuzz
import pytest
import scenario

SEED, COUNT = int(os.environ.get("SEED", "1")), int(os.environ.get("COUNT", "1000"))


# Every language has these, and each cancels all that it began.
FORMS = [
    re.sub(r"\b(?<!delay\()T\b", "seconds(P)", form.split(" || ")[0])
    for form in forms.DIRECT + forms.FAILING + forms.QUEUEING + forms.TIMED
    if not re.search(r"kind\(|as_\(|collect_m|cache\(|auto_connect", form)
]


def scheduler(rng):
    return f"Schedulers.{rng.choice(['immediate', 'single', 'parallel'])}()"


def predictable(rng, depth):
    """A pipeline whose order is defined, and the elements that it must give."""
    start, count = rng.randrange(9), rng.choice([0, 1, 2, 5, 40, 70])
    text, values = f"Flux.range({start}, {count})", list(range(start, start + count))
    for _ in range(rng.randrange(5)):
        n = rng.choice([0, 1, 2, 3, 35])
        choices = [
            (".map(lambda x: (x * 7 + 1) % 100)", [(x * 7 + 1) % 100 for x in values]),
            (".filter(lambda x: x % 3)", [x for x in values if x % 3]),
            (".handle(lambda x: [x % 2, x + 1, 0])", [x + 1 for x in values if x % 2]),
            (f".take({n})", values[:n]),
            (f".skip({n})", values[n:]),
            (".default_if_empty(7)", values or [7]),
            (".delay_elements(seconds(0))", values),
            (".timeout(seconds(9000))", values),
            (f".publish_on({scheduler(rng)}, {n + 1})", values),
            (f".{rng.choice(['subscribe_on', 'cancel_on'])}({scheduler(rng)})", values),
            (".on_backpressure_buffer()", values),
            (rng.choice([".share()", ".cache()", f".replay({n}).auto_connect()"]), values),
            (f".parallel(1).run_on({scheduler(rng)}).sequential()", values),
            (".concat_map(lambda x: Mono.create(lambda y: y.success(x)))", values),
            (".count().flux()", [len(values)]),
            (".reduce(0, lambda x, y: x + y).flux()", [sum(values)]),
            (".collect_list().flat_map_many(lambda x: Mono.just(1))", [1]),
            (".concat_map(lambda x: Flux.range(x, x % 3))", [x + i for x in values for i in range(x % 3)]),
            (".flat_map(lambda x: Flux.just(x, x), 1, 3)", [x for x in values for _ in range(2)]),
            (".flat_map(lambda x: Mono.just(x), 4, 1)", values),
            (".concat_with(Flux.error(error('boom'))).on_error_return(9)", [*values, 9]),
            (
                ".map(lambda x: x if x % 4 else throw('boom')).on_error_continue(lambda x, y: 0)",
                [x for x in values if x % 4],
            ),
        ]
        if depth:
            other, others = predictable(rng, depth - 1)
            sums = [x + y for x, y in zip(values, others, strict=False)]
            choices += [
                (f".concat_with({other})", values + others),
                (f".zip_with({other}, lambda x, y: x + y)", sums),
            ] * 3
        step, values = rng.choice(choices)
        text += step
    return text, values


def wild(rng, depth):
    """Any pipeline. Some of its parts record when they are subscribed to and when they end."""

    def other():
        return wild(rng, depth - 1)

    def small():
        return rng.randrange(4)

    sources = [
        f"Flux.range(0, {small()})",
        f"Flux.range(0, {rng.choice([3, 9, 40])})",
        f"Flux.interval(seconds({small() + 1})).take({small() + 1})",
        f"Mono.delay(seconds({small()})).flux()",
        "Mono.from_callable(lambda: record('called', 1)).flux()",
        "Mono.just(2).flux()",
        "Flux.create(lambda x: last(x.next(1), x.next(2), x.next(3), x.complete()), "
        + f"'{rng.choice(['buffer', 'drop', 'latest', 'error'])}')",
        "Flux.generate(lambda: 0, lambda x, y: last(y.next(x) if x < 4 else y.complete(), x + 1))",
        rng.choice(["Flux.empty()", "Flux.never()", "Flux.error(error('source'))"]),
    ]
    steps = [
        lambda: f".map(lambda x: throw('map') if x == {small() + 1} else (x + 1) % 50)",
        lambda: ".filter(lambda x: x % 2)",
        lambda: f".do_on_next(lambda x: record('saw', {rng.randrange(99)}, x))",
        lambda: f".handle(lambda x: [x % 3, x, (x == 5) * {rng.choice([1, 2])}])",
        lambda: f".take({small()})",
        lambda: f".take({small() + 3})",
        lambda: f".skip({small()})",
        lambda: f".delay_elements(seconds({small()}))",
        lambda: f".timeout(seconds({small() + 1}))",
        lambda: ".default_if_empty(3)",
        lambda: ".on_error_return(4)",
        lambda: ".on_error_continue(lambda x, y: record('skipped', x))",
        lambda: ".count().flux()",
        lambda: ".reduce(lambda x, y: (x + y) % 50).flux()",
        lambda: ".log()",
        lambda: f".publish_on({scheduler(rng)}, {small() + 1})",
        lambda: f".{rng.choice(['subscribe_on', 'cancel_on'])}({scheduler(rng)})",
        lambda: f".on_backpressure_{rng.choice(['drop()', 'latest()', 'error()', 'buffer(2)'])}",
        lambda: rng.choice(
            [".share()", f".publish(2).ref_count(1, seconds({small()}))", ".replay(2).ref_count()"]
        ),
        lambda: f".parallel({small() + 1}).run_on({scheduler(rng)}).sequential()",
        lambda: f".retry_when(lambda x: x.take(2).delay_elements(seconds({small()})))",
        lambda: ".retry_when(lambda x: x.take(2))",
    ]
    nested = [
        lambda: f".flat_map(lambda x: {other()}, {small() + 1}, {small() + 1})",
        lambda: (
            f".flat_map(lambda x: {other()} if x % 2 else Flux.range(x, 3).map(lambda y: throw('in') if y == 4 else y))"
        ),
        lambda: f".concat_map(lambda x: {other()})",
        lambda: f".concat_with({other()})",
        lambda: f".zip_with({other()}, lambda x, y: (x + y) % 50)",
        lambda: f".switch_if_empty({other()})",
        lambda: f".on_error_resume(lambda x: {other()})",
        lambda: f".timeout(seconds({small() + 1}), {other()})",
    ]

    def any_form():
        return fuzz.fill(rng, rng.choice([form for form in FORMS if depth or "@" not in form]))

    steps += [lambda: re.sub("@", lambda _: other(), any_form())] * 40
    text = rng.choice(sources)
    for _ in range(rng.randrange(5)):
        text += rng.choice(steps + nested * 2 * (depth > 0))()
        if rng.random() < 0.2:
            mark = rng.randrange(10**6)
            tracked = f"{text}.do_finally(lambda x: record('ended', {mark}))"
            text = f"Flux.defer(lambda: {tracked} if record('began', {mark}) == {mark} else 0)"
    return text


def with_demand(rng, name, stream, last):
    first, each = rng.choice([0, 1, 3, 1000]), rng.choice([0, 0, 1, 2])
    script = [rng.choice([f"request({rng.choice([1, 2, 33])})", f"advance({rng.randrange(4)})"]) for _ in range(6)]
    subscriber = (
        f"subscriber(first={first}, each={each}, cancel_at={rng.choice([0, 0, 4]) if 'cancel' in last else 0})"
    )
    return scenario.Case(name, stream, subscriber=subscriber, script="; ".join([*script, last]))


def events(trace):
    return [re.sub(r"^@\d+ ", "", event) for event in trace]


@pytest.mark.parametrize("language", scenario.RUNNERS)
def test_pipelines_with_a_defined_order_give_what_lists_give(language):
    rng = random.Random(SEED)
    pipelines = [predictable(rng, 2) for _ in range(COUNT)]
    cases = [with_demand(rng, str(index), text, "request(99999)") for index, (text, _) in enumerate(pipelines)]
    for tuning in scenario.TUNINGS:
        traces = scenario.run(language, tuning, cases)
        for case, (_, values) in zip(cases, pipelines, strict=True):
            signals = [event for event in events(traces[case.name]) if not event.startswith(">")]
            assert signals == [*(f"next {value}" for value in values), "complete"], case


@pytest.fixture(scope="module")
def wild_traces():
    rng = random.Random(SEED)
    cases = [with_demand(rng, str(index), wild(rng, 2), "advance(9); cancel()") for index in range(COUNT)]
    return cases, scenario.run("python", "default", cases)


def test_any_pipeline_keeps_the_rules_and_ends_all_that_it_began(wild_traces):
    cases, traces = wild_traces
    for case in cases:
        demand, each = map(int, re.findall(r"\d+", case.subscriber)[:2])
        over, running = False, Counter()
        for kind, _, rest in (event.partition(" ") for event in events(traces[case.name])):
            assert kind not in ("uncaught", "unexpected"), case
            assert not (over and kind in ("next", "error", "complete")), case
            assert kind != "next" or demand > 0, case
            demand += each - 1 if kind == "next" else int(rest[8:]) if rest.startswith("request ") else 0
            over |= kind in ("error", "complete") or (kind, rest) == (">", "cancel")
            running[rest] += {"began": 1, "ended": -1}.get(kind, 0)
        assert not +running and not -running, case


@pytest.mark.parametrize("tuning", scenario.TUNINGS)
@pytest.mark.parametrize("language", scenario.RUNNERS)
def test_every_language_and_tuning_gives_the_same_trace(wild_traces, language, tuning):
    cases, expected = wild_traces
    traces = scenario.run(language, tuning, cases)
    for case in cases:
        assert traces[case.name] == expected[case.name], case
