import os
import subprocess
import sys

from scenario import ROOT


def test_every_row_still_runs_in_every_language():
    environment = os.environ | {"QUICK": "1", "ONLY": ""}
    table = subprocess.check_output(
        [sys.executable, "benches/run.py"], cwd=ROOT, env=environment, encoding="utf-8"
    )
    assert len(table.splitlines()) == 2 + 5 * 15 - 5


def test_every_row_of_io_still_runs():
    environment = os.environ | {"QUICK": "1", "ONLY": ""}
    table = subprocess.check_output(
        [sys.executable, "benches/io/run_io.py"], cwd=ROOT, env=environment, encoding="utf-8"
    )
    assert len(table.splitlines()) == 2 + 5 + 4 + 4


def test_every_operator_still_runs_and_agrees_with_its_counterpart():
    environment = os.environ | {"QUICK": "1", "ONLY": "", "NAMES": ""}
    command = [sys.executable, "benches/operators/compare.py"]
    assert len(subprocess.check_output(command, cwd=ROOT, env=environment, encoding="utf-8").splitlines()) > 80
