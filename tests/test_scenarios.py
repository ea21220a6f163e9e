import os
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import grid
import pytest
import scenario
import terms

CASES = scenario.load()


def is_deep(case):
    return case.name.startswith("depth/")


def tunings(case):
    """The deep cases take twenty times as long as all the others."""
    return ["default"] if is_deep(case) and not os.environ.get("THOROUGH") else scenario.TUNINGS


def runs(case, tuning):
    """The second run of a case is answered from what the engine remembers of the first."""
    is_repeated = tuning == "default" and not is_deep(case)
    return [case, replace(case, name=f"{case.name}, again")] if is_repeated else [case]


@pytest.fixture(scope="module")
def traces(request):
    """Runs the cases that have been picked, with a runner on each core."""
    groups = {}
    for item in request.session.items:
        if item.originalname == "test_scenario":
            language, case = item.callspec.params["language"], item.callspec.params["case"]
            for tuning in tunings(case):
                groups.setdefault((language, tuning), []).extend(runs(case, tuning))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        yield {key: pool.submit(scenario.run, *key, cases) for key, cases in groups.items()}


@pytest.mark.parametrize(
    ("language", "case"),
    [
        pytest.param(language, case, id=f"{language}-{case.name}")
        for language in scenario.RUNNERS
        for case in CASES
        if language not in case.without
    ],
)
def test_scenario(traces, language, case):
    for tuning in tunings(case):
        for run in runs(case, tuning):
            assert traces[language, tuning].result()[run.name] == case.expected(), f"{run.name}, tuned to {tuning}"


def test_c_scenarios_free_everything_exactly_once():
    shallow = [case for case in CASES if not is_deep(case)]
    result = scenario.run("c", "default", shallow, scenario.VALGRIND)
    assert result == {case.name: case.expected() for case in shallow if "c" not in case.without}


def test_the_table_of_rules_has_every_rule_and_names_real_scenarios():
    page = (scenario.ROOT / "docs/specification.md").read_text()
    rules = re.findall(r"\d\.\d+", " ".join(re.findall(r"^\| (\d.*?) \|", page, re.MULTILINE)))
    counts = {1: 11, 2: 13, 3: 17, 4: 2}
    assert sorted(rules) == sorted(f"{part}.{rule + 1}" for part, count in counts.items() for rule in range(count))
    assert set(re.findall(r"`([a-z]+/[a-z-]+)`", page)) <= {case.name for case in CASES}


def test_every_method_of_the_table_has_its_six_cases():
    wanted = {
        f"{owner}.{row['name']}" + (f"_{row['variant']}" if "when" in row else "")
        for row in terms.ROWS
        for key, owner in terms.CLASSES.items()
        if key in row and "only" not in row
    }
    entries = grid.entries()
    assert wanted == {name.split()[0] for name in entries}
    for name, entry in entries.items():
        has_input = re.search(r"\$|%(?! )", entry["stream"] + entry.get("program", ""))
        assert entry.keys() >= grid.KINDS.keys() - (set() if has_input else {"empty", "error"}), name
