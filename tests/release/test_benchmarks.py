import os
import subprocess
import sys

from scenario import ROOT


def test_every_row_still_runs_in_every_language():
    environment = os.environ | {"QUICK": "1", "ONLY": ""}
    table = subprocess.check_output(
        [sys.executable, "benches/run.py"], cwd=ROOT, env=environment, encoding="utf-8"
    )
    assert len(table.splitlines()) == 2 + 5 * 13 - 3
