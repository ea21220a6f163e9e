"""The reactor, with real threads and descriptors."""

import asyncio
import contextvars
import gc
import select
import socket
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import run

from crossflux import Flux, Reactor, Schedulers


def test_callbacks_run_on_the_driving_thread_in_the_context_that_added_them():
    reactor, variable, seen = Reactor(), contextvars.ContextVar("variable"), []
    first, second = reactor.promise(), reactor.promise()

    def note(value):
        seen.append((value, variable.get(), threading.current_thread()))

    variable.set("adder")
    reactor.all(first, second).then(note).then(lambda _: reactor.stop())
    variable.set("driver")
    with ThreadPoolExecutor() as pool:
        pool.map(lambda promise, value: promise.resolve(value), [second, first], [2, 1])
        reactor.run()
    assert seen == [([1, 2], "adder", threading.current_thread())]


def test_a_stream_from_a_worker_is_published_on_the_reactor():
    reactor, seen = Reactor(), []
    flux = Flux.range(0, 1000).subscribe_on(Schedulers.bounded_elastic()).publish_on(reactor.scheduler)
    flux.subscribe(lambda _: seen.append(threading.current_thread()), None, reactor.stop)
    reactor.run()
    assert seen == [threading.current_thread()] * 1000


def test_a_second_driver_is_refused():
    reactor, outcomes = Reactor(), []
    with ThreadPoolExecutor() as pool:
        reactor.defer_run(lambda: outcomes.append(pool.submit(reactor.process).exception()))
        reactor.process()
        pool.submit(reactor.process).result()
    assert isinstance(outcomes[0], RuntimeError)


def test_any_lets_go_of_a_promise_that_lost():
    reactor = Reactor()
    winner, loser = reactor.promise(), reactor.promise()
    result = weakref.ref(reactor.any(winner, loser))
    winner.resolve(1)
    gc.collect()
    assert result() is None


def test_handlers_are_called_for_as_long_as_a_descriptor_is_ready():
    reactor, (near, far), received = Reactor(), socket.socketpair(), bytearray()

    def write():
        far.send(b"hello!")
        writing.dispose()

    def read():
        received.extend(near.recv(1))
        if received.endswith(b"!"):
            reactor.stop()

    with near, far:
        writing = reactor.register(far, on_writable=write)
        reading = reactor.register(near, on_readable=read)
        with pytest.raises(OSError, match="registered already"):
            reactor.register(near, on_readable=read)
        with pytest.raises(ValueError, match="give on_readable, on_writable or both"):
            reactor.register(far)
        reactor.run()
        reading.dispose()
    assert received == b"hello!"


def test_its_descriptor_is_readable_only_while_it_has_work():
    reactor = Reactor()

    def is_readable():
        return select.select([reactor], [], [], 0)[0] == [reactor]

    assert not is_readable()
    reactor.defer_run(lambda: reactor.defer_run(lambda: None))
    for _ in range(2):
        assert is_readable()
        reactor.process()
    assert not is_readable()


def test_it_can_be_embedded_in_asyncio():
    async def main():
        reactor, loop = Reactor(), asyncio.get_running_loop()
        promise, answer = reactor.promise().then(lambda value: answer.set_result(value)), loop.create_future()
        loop.add_reader(reactor, reactor.process)
        await asyncio.to_thread(promise.resolve, 42)
        return await asyncio.wait_for(answer, 60)

    assert asyncio.run(main()) == 42


def test_ctrl_c_ends_a_run_and_leaves_the_reactor_usable():
    result = run("""
        import os, signal, threading
        reactor = Reactor()
        reactor.defer_run(threading.Timer(0.01, os.kill, [os.getpid(), signal.SIGINT]).start)
        try:
            reactor.run()
        except KeyboardInterrupt:
            reactor.defer_run(lambda: print("again"))
            reactor.process()
    """)
    assert (result.stdout, result.stderr) == ("again\n", "")
