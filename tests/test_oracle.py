"""The scenarios, and random pipelines whose order is defined, on Project Reactor."""

import random
import re

import pytest
import scenario
from test_random import COUNT, SEED, events, predictable, with_demand

TABLE = (scenario.ROOT / "docs/streams.md").read_text().partition("## Differences from Reactor")[2]
ROWS = {name.strip("` ") for cell in re.findall(r"^\| (.+?) \|", TABLE, re.MULTILINE) for name in cell.split(",")}


def is_expressible(case):
    """Reactor has no `Reactor`, `Processor` or `send`, and its stack overflows at these depths."""
    ours = re.search(r"reactor\(|processor\(|\.send\(", case.program + case.stream)
    return not (ours or case.name.startswith("depth/") or {"java", "reactor"} & {*case.without})


CASES = [case for case in scenario.load() if is_expressible(case)]
# Reactor retries a cached error for ever.
ENDLESS = "Mono.cache"


@pytest.fixture(scope="module")
def traces():
    return scenario.run("reactor", "default", [case for case in CASES if case.reactor != ENDLESS])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_reactor_gives_the_same_trace_or_the_docs_say_why_not(traces, case):
    assert not case.reactor or case.reactor in ROWS
    if case.reactor != ENDLESS:
        # Its log shows an error twice.
        trace = [event for event in traces[case.name] if "[ERROR]" not in event]
        assert (trace != case.expected()) if case.reactor else (trace == case.expected())


def test_reactor_gives_the_elements_that_random_pipelines_are_held_to():
    rng = random.Random(SEED)
    pipelines = [predictable(rng, 2) for _ in range(COUNT)]
    # There, an error overtakes queued elements, and `on_error_continue` overrides the handlers upstream of it.
    pipelines = [(text, values) for text, values in pipelines if "on_error" not in text]
    cases = [with_demand(rng, str(index), text, "request(99999)") for index, (text, _) in enumerate(pipelines)]
    traces = scenario.run("reactor", "default", cases)
    for case, (_, values) in zip(cases, pipelines, strict=True):
        signals = [event for event in events(traces[case.name]) if not event.startswith(">")]
        assert signals == [*(f"next {value}" for value in values), "complete"], case
