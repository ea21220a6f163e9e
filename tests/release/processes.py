"""Programs that run beside a test."""

import subprocess
from contextlib import contextmanager

from scenario import ROOT


@contextmanager
def started(arguments, **options):
    with subprocess.Popen(arguments, cwd=ROOT, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
