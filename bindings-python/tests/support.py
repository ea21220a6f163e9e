"""What the tests share."""

import subprocess
import sys
import textwrap


def collect(flux):
    return flux.collect_list().block()


def run(script):
    command = [sys.executable, "-X", "dev", "-c", "from crossflux import *\n" + textwrap.dedent(script)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)


class Recorder:
    def __init__(self):
        self.signals = []

    def on_subscribe(self, subscription):
        self.subscription = subscription

    def on_next(self, value):
        self.signals.append(value)

    def on_error(self, error):
        self.signals.append(error)

    def on_complete(self):
        self.signals.append("complete")
