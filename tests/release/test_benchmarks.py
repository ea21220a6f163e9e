import os
import subprocess
import sys

import pytest
from scenario import ROOT


def run(only):
    environment = os.environ | {"QUICK": "1", "ONLY": only, "NAMES": ""}
    command = [sys.executable, "benches/run.py"]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", check=False)


@pytest.mark.parametrize(
    ("only", "count"),
    [
        ("rows", 5 * 16 - 5),
        ("io", 5 + 4 + 4 + 2 * 4),
        ("feeds", 3 * 5 + 2),
        ("probes", 2 + 3 + 3 + 3 + 5),
        ("applications", 3 * 3),
        ("pipelines", 3),
        ("operators", 88),
        ("node/chain", 1),
    ],
)
def test_every_row_still_runs_and_gives_its_result(only, count):
    result = run(only)
    assert result.returncode == 0, result.stderr
    tables = result.stdout.split("\n\n")
    assert sum(len(table.strip().splitlines()) - 2 for table in tables) == count


def test_picking_no_cell_is_an_error():
    result = run("node/nonsense")
    assert result.returncode == 1 and "no cell matches" in result.stderr
