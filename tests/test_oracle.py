"""The scenarios, and random pipelines, on Project Reactor."""

import re

import forms
import fuzz
import pytest
import scenario
import terms
from test_random import COUNT, SEED

TABLE = (scenario.ROOT / "docs/from-reactor.md").read_text()
ROWS = {name.strip("` ") for cell in re.findall(r"^\| (.+?) \|", TABLE, re.MULTILINE) for name in cell.split(",")}


def is_expressible(case):
    """Reactor has no `Reactor`, `Processor` or `send`. It trusts publishers, and its stack overflows at depth."""
    ours = re.search(r"reactor\(|processor\(|\.send\(", case.program + case.stream)
    return not (ours or case.name.startswith(("depth/", "foreign/")) or {"java", "reactor"} & {*case.without})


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


def test_random_pipelines_do_the_same_on_both():
    assert fuzz.search(SEED, 4 * COUNT) is None


def test_a_mismatch_is_found_and_shrunk(monkeypatch):
    overflows = ".concat_with(Flux.interval(seconds(1)).take(9)).delay_elements(seconds(5))"
    monkeypatch.setattr(fuzz, "KINDS", {"queueing": [*forms.DIRECT, overflows]})
    stream = fuzz.search(1, 300).splitlines()[0]
    assert "interval" in stream
    assert len(stream) < 150


def test_the_random_pipelines_use_every_operator_of_the_table():
    public = {row["name"] for row in terms.ROWS if terms.CLASSES.keys() & row.keys() and "only" not in row}
    used = re.findall(r"\.(\w+?)_?\(", " ".join(map(" ".join, [forms.SOURCES, *fuzz.KINDS.values()])))
    # Each has a row among the differences, and no trace is left on which both agree.
    assert public - set(used) == {"log", "on_error_continue"}
