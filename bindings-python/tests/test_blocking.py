"""Blocking iteration, `concurrent.futures`, other processes, and the end of this one."""

import concurrent.futures
import inspect
import itertools
import pydoc

import pytest
from support import run

from crossflux import Flux, Mono, Schedulers


def test_an_iterator_paces_its_source_and_closing_it_cancels():
    log = []
    numbers = (
        Flux.from_iterable(itertools.count()).do_on_next(log.append).do_on_cancel(lambda: log.append("cancel"))
    )
    with numbers.to_iterable(prefetch=2) as elements:
        assert (next(elements), log) == (0, [0, 1])
    assert (list(elements), log) == ([], [0, 1, "cancel"])
    for _ in numbers.to_iterable():
        break
    assert log[-1] == "cancel"


@pytest.mark.parametrize(("failure", "raised"), [(OSError, OSError), (StopIteration, RuntimeError)])
def test_an_iterator_gives_every_element_from_another_thread_and_then_the_error(failure, raised):
    seen = []
    failing = Flux.range(0, 1000).concat_with(Flux.error(failure())).subscribe_on(Schedulers.parallel())
    with pytest.raises(raised):
        seen.extend(failing.to_iterable())
    assert seen == list(range(1000))


def test_an_iterator_refuses_to_wait_on_a_loop_thread():
    with pytest.raises(RuntimeError, match="stall a loop thread"):
        Mono.delay(0).map(lambda _: list(Flux.never().to_iterable())).block()


def test_futures_carry_outcomes_and_cancels_both_ways():
    assert Mono.delay(0).to_future().result() == 0
    assert isinstance(Mono.error(OSError()).to_future().exception(), OSError)
    waiting = concurrent.futures.Future()
    future = Mono.from_future(waiting).to_future()
    assert future.cancel()
    assert waiting.cancelled()
    assert concurrent.futures.wait([future]).done == {future}


def test_signatures_and_help_name_the_parameters():
    assert list(inspect.signature(Flux.flat_map).parameters)[:4] == ["self", "mapper", "concurrency", "prefetch"]
    for kind in (Flux, Mono):
        methods = [getattr(kind, name) for name in dir(kind) if name[0] != "_"]
        assert [method for method in methods if "named" in inspect.signature(method).parameters] == []
    assert "duration" in pydoc.render_doc(Flux.take, renderer=pydoc.plaintext).splitlines()[2]


@pytest.mark.parametrize(
    "waiting",
    [
        "list(endless.to_iterable())",
        "asyncio.run(asyncio.wait_for(endless.count(), 60))",
        "Mono.from_future(asyncio.sleep(60)).do_on_cancel(lambda: print('cancelled')).block()",
    ],
)
def test_ctrl_c_interrupts_a_wait_and_cancels(waiting):
    result = run(f"""
        import asyncio, os, signal, threading
        signal.signal(signal.SIGINT, signal.default_int_handler)
        endless = Flux.never().do_on_cancel(lambda: print('cancelled'))
        threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            {waiting}
        except KeyboardInterrupt:
            print('interrupted')
    """)
    assert (result.stdout, result.stderr) == ("cancelled\ninterrupted\n", "")


def test_the_exit_cancels_background_awaitables_and_lets_them_clean_up():
    result = run("""
        import asyncio, threading
        started = threading.Event()
        async def numbers():
            try:
                while True:
                    yield await asyncio.sleep(0)
            finally:
                await asyncio.sleep(0)
                print('closed')
        Flux.from_async_iterable(numbers).retry().subscribe(lambda _: started.set())
        Flux.range(0, 2**62).flat_map(lambda _: asyncio.sleep(0)).subscribe()
        started.wait()
    """)
    assert (result.returncode, result.stdout, result.stderr) == (0, "closed\n", "")


@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
def test_other_processes_have_loops_of_their_own(method, tmp_path):
    (tmp_path / "work.py").write_text(
        "import asyncio, crossflux\n"
        "def square(n): return crossflux.Mono.delay(0.001).flat_map(lambda _: asyncio.sleep(0, n * n)).block()\n"
    )
    result = run(f"""
        import concurrent.futures, multiprocessing, sys
        sys.path.append({str(tmp_path)!r})
        from work import square
        square(0)
        with concurrent.futures.ProcessPoolExecutor(2, multiprocessing.get_context({method!r})) as pool:
            print(Flux.range(1, 3).flat_map_sequential(lambda n: pool.submit(square, n)).collect_list().block())
    """)
    assert (result.returncode, result.stdout) == (0, "[1, 4, 9]\n")


def test_importing_the_package_imports_nothing_slow():
    result = run(
        "import sys; Flux.just(1).map(str).subscribe(); print({'asyncio', 'concurrent', 'inspect'} & {*sys.modules})"
    )
    assert result.stdout == "set()\n"
