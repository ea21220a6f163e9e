import os
import subprocess
import sys

from scenario import ROOT


def table(script):
    environment = os.environ | {"QUICK": "1", "ONLY": "", "NAMES": ""}
    return subprocess.check_output(
        [sys.executable, script], cwd=ROOT, env=environment, encoding="utf-8"
    ).splitlines()


def test_every_row_still_runs_in_every_language():
    assert len(table("benches/run.py")) == 2 + 5 * 16 - 5


def test_every_row_of_io_still_runs():
    assert len(table("benches/io/run_io.py")) == 2 + 5 + 4 + 4


def test_every_row_of_feeds_still_runs():
    assert len(table("benches/feeds/run_feeds.py")) == 2 + 3 * 5 + 2


def test_every_operator_still_runs_and_agrees_with_its_counterpart():
    assert len(table("benches/operators/compare.py")) > 80
