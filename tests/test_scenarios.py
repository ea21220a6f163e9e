import functools

import pytest
import scenario

CASES = scenario.load()


@functools.cache
def traces(language, tuning):
    try:
        return scenario.run(language, tuning, CASES)
    except AssertionError as crash:
        return crash


@pytest.mark.parametrize(
    ("language", "case"),
    [
        pytest.param(language, case, id=f"{language}-{case.name}")
        for language in scenario.RUNNERS
        for case in CASES
        if language not in case.without
    ],
)
def test_scenario(language, case):
    for tuning in scenario.TUNINGS:
        result = traces(language, tuning)
        if isinstance(result, AssertionError):
            raise result
        assert result[case.name] == case.expected(), f"with the tuning {tuning}"


def test_c_scenarios_free_everything_exactly_once():
    shallow = [case for case in CASES if not case.name.startswith("depth/")]
    result = scenario.run("c", "default", shallow, scenario.VALGRIND)
    assert result == {case.name: case.expected() for case in shallow if "c" not in case.without}
