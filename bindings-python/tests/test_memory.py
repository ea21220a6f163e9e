"""What the garbage collector frees, and what it must leave."""

import gc
import weakref

import pytest
from support import Recorder, run

from crossflux import Flux, Sinks
from crossflux.testing import VirtualClock


class Widget:
    """It owns a source, and its own method is the subscriber."""

    def __init__(self, source, seen, operator=lambda flux: flux):
        self.seen = seen
        if source == "create":
            self.flux = Flux.create(self.attach)
        else:
            self.sink = getattr(Sinks.many(), source)().on_backpressure_buffer()
            self.emit, self.flux = self.sink.emit_next, self.sink.as_flux()
        self.handle = operator(self.flux).do_finally(self.hear).subscribe(self.hear)
        self.emit(1)

    def attach(self, sink):
        self.emit = sink.on_cancel(self.forget).next

    def forget(self):
        self.emit = None

    def hear(self, value):
        self.seen.append(getattr(value, "name", value))


SOURCES = ["multicast", "unicast", "create"]


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("operator", [lambda flux: flux, lambda flux: Flux.just(0).flat_map(lambda _: flux)])
def test_an_abandoned_sink_whose_subscriber_refers_to_it_is_cancelled_and_collected(source, operator):
    seen = []
    widget = weakref.ref(Widget(source, seen, operator))
    gc.collect()
    assert (widget(), seen) == (None, [1, "CANCEL"])


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("kept", ["emit", "handle"])
def test_whatever_can_resume_a_subscription_keeps_it(source, kept):
    seen = []
    resume = getattr(Widget(source, seen), kept)
    gc.collect()
    assert seen == [1]
    resume(2) if kept == "emit" else resume.dispose()
    assert seen == [1, 2 if kept == "emit" else "CANCEL"]


@pytest.mark.parametrize("source", SOURCES)
def test_a_timer_keeps_a_cycle_through_a_sink(source):
    clock, seen = VirtualClock(), []
    widget = weakref.ref(clock.run(lambda: Widget(source, seen, lambda flux: flux.delay_elements(1))))
    gc.collect()
    clock.advance(1)
    assert seen == [1]
    gc.collect()
    assert widget() is None


def test_a_subscriber_that_waits_for_a_slower_one_is_kept():
    seen, slow = [], Recorder()
    widget = Widget("multicast", seen)
    widget.flux.subscribe(slow)
    widget.emit(2)
    del widget
    gc.collect()
    slow.subscription.request(1)
    assert seen == [1, 2]


def test_a_cycle_through_an_unfinished_iterator_is_cancelled_and_collected():
    seen = []
    widget = Widget("unicast", [])
    widget.seen, widget.rows = seen, Flux.range(0, 999).do_finally(widget.hear).to_iterable()
    widget.handle.dispose()
    widget = weakref.ref(widget)
    gc.collect()
    assert (widget(), seen) == (None, ["CANCEL", "CANCEL"])


@pytest.mark.parametrize(
    "step",
    [
        "Mono.just(1).timeout(60).subscribe()",
        "sink.as_flux().subscribe().dispose()",
        "chain = chain.then(Mono.just(1)).cache(); chain.subscribe()",
        "await Mono.from_future(asyncio.sleep(0, 1))",
    ],
)
def test_memory_stays_flat(step):
    result = run(f"""
        import asyncio, resource
        async def main():
            sink, chain = Sinks.many().multicast().on_backpressure_buffer(), Mono.just(0)
            for rounds in (1000, 10_000):
                before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
                for _ in range(rounds):
                    {step}
            print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before)
        asyncio.run(main(), debug=False)
    """)
    assert (result.stderr, int(result.stdout) < 1000) == ("", True)
