"""Runs each suite of benchmarks, which prints its Markdown tables.

ONLY=node/chain picks cells: each part must be a cell's suite, language, row, elements, size or process.
QUICK=1 only checks that every row still runs.
"""

import os
import subprocess
import sys

from harness import ROOT

SUITES = [
    "run_rows.py",
    "io/run_io.py",
    "feeds/run_feeds.py",
    "probes/run_probes.py",
    "applications/run_applications.py",
    "pipelines/run_pipelines.py",
    "operators/compare.py",
]

# Python starts from byte code, as it does for a package that pip has installed.
ENVIRONMENT = os.environ | {
    "PYTHONPATH": os.pathsep.join([f"{ROOT}/benches", f"{ROOT}/tests"]),
    "PYTHONDONTWRITEBYTECODE": "",
    "PYTHONPYCACHEPREFIX": f"{ROOT}/build/bench/pycache",
}

printed = 0
for suite in SUITES:
    command = [sys.executable, "-u", f"benches/{suite}"]
    with subprocess.Popen(command, cwd=ROOT, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout or []:
            printed += 1
            print(line, end="", flush=True)
    if process.returncode:
        sys.exit(f"benches/{suite} failed")
if not printed:
    sys.exit(f"no cell matches ONLY={os.environ.get('ONLY')}: docs/performance.md names the suites and their rows")
