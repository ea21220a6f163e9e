"""What the tests of graphs share."""

from crossflux import Graph
from crossflux.testing import VirtualClock


class Simulation:
    """A graph that runs on a virtual clock, as far as it can each time that the clock moves."""

    def __init__(self, name=None):
        self.graph, self.clock, self.outcome = Graph(name), VirtualClock(), []

    def start(self):
        ending = self.outcome.append, lambda: self.outcome.append("complete")
        self.running = self.clock.run(lambda: self.graph.run().subscribe(None, *ending))
        return self.advance(0)

    def advance(self, seconds):
        self.clock.advance(seconds)
        return self

    def do(self, action):
        self.clock.run(action)
        return self.advance(0)

    def edge(self, producer, reader):
        return next(
            edge for edge in self.graph.stats()["edges"] if (edge["from"], edge["to"]) == (producer, reader)
        )

    def states(self):
        return {node["name"]: node["state"] for node in self.graph.stats()["nodes"]}


class Paced:
    """A subscriber that requests only when the test says so."""

    def __init__(self):
        self.signals = []

    def on_subscribe(self, subscription):
        self.request, self.cancel = subscription.request, subscription.cancel

    def on_next(self, value):
        self.signals.append(value)

    def on_error(self, error):
        self.signals.append(error)

    def on_complete(self):
        self.signals.append("complete")


def same(stream):
    return stream


def fail_at(*bad):
    """Passes elements on, and fails once at each of `bad`."""
    left = [*bad]

    def call(element):
        if element in left:
            left.remove(element)
            raise OSError(f"bad {element}")
        return element

    return call
