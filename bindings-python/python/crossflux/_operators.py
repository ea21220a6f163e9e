# Generated from the tables in codegen/ by `make generate`. Do not edit.
"""The streams and their operators."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Literal, TypeVar, overload

from . import _check as check
from . import _codes as step
from . import _host as host
from ._native import ABSENT
from ._stream import ParallelStream, SingleStream, Stream

if TYPE_CHECKING:
    from datetime import timedelta

    from ._codes import SignalType
    from ._protocols import AnyPublisher, Disposable, ErrorTest, FluxSink, MonoSink, SynchronousSink
    from ._retry import Retry
    from ._schedulers import Scheduler

T = TypeVar("T", covariant=True)  # noqa: PLC0105
R = TypeVar("R")
S = TypeVar("S")
U = TypeVar("U")
V = TypeVar("V")
W = TypeVar("W")


class Flux(Stream[T]):
    """A plan for a stream of any number of elements. Nothing runs until it is subscribed to."""

    __slots__ = ()

    @staticmethod
    def just(*values: V) -> Flux[V]:
        """Emits the given values, as they are requested, and completes."""
        return Flux((step.JUST, None, -1, -1, values))

    @staticmethod
    def from_iterable(iterable: Iterable[V]) -> Flux[V]:
        """Emits the elements of an iterable, and takes each one only when it has been requested. Every
        subscription iterates anew. If it is cancelled, a generator is closed."""
        return Flux((step.FROM_ITERABLE, None, -1, -1, check.iterable("from_iterable: iterable", iterable)))

    @staticmethod
    def range(start: int, count: int) -> Flux[int]:
        """Emits `count` consecutive integers from `start`, as they are requested, and completes."""
        return Flux((
            step.RANGE,
            None,
            check.integer("range: start", start),
            host.range_count(check.integer("range: start", start), check.amount("range: count", count))
        ))

    @staticmethod
    def empty() -> Flux[V]:
        """Completes at once, with no element."""
        return Flux((step.EMPTY, None, -1, -1))

    @staticmethod
    def never() -> Flux[V]:
        """Never emits, completes or fails."""
        return Flux((step.NEVER, None, -1, -1))

    @staticmethod
    def error(error: BaseException) -> Flux[V]:
        """Fails at once with the given error, even with no demand."""
        return Flux((step.ERROR, None, -1, -1, check.error("error: error", error)))

    @staticmethod
    def defer(supplier: Callable[[], AnyPublisher[V]]) -> Flux[V]:
        """Calls `supplier` for each subscription, and subscribes to the publisher that it returns."""
        return Flux((step.DEFER, None, -1, -1, check.callback("defer: supplier", supplier)))

    @staticmethod
    def from_(publisher: AnyPublisher[V]) -> Flux[V]:
        """Adapts any Reactive Streams publisher. One from another library is asked for what downstream
        wants, at most 256 elements at a time, and the stream fails if it emits more than it was asked
        for."""
        return Flux(check.publisher("from_: publisher", publisher))

    @overload
    @staticmethod
    def interval(period: float | timedelta) -> Flux[int]: ...
    @overload
    @staticmethod
    def interval(delay: float | timedelta, period: float | timedelta) -> Flux[int]: ...
    @staticmethod
    def interval(*arguments: Any, **named: Any) -> Flux[Any]:
        """Emits 0, 1, 2 and so on, one each `period`. The first comes after `delay`, or else after one
        period. A tick that finds no demand waits for it: the numbers stay consecutive, and missed ticks do
        not pile up."""
        delay, period = check.leading("interval", ("delay", "period"), arguments, named)
        return Flux((
            step.INTERVAL,
            None,
            -1 if delay is ABSENT else check.duration("interval: delay", delay),
            check.duration("interval: period", period)
        ))

    def map(self, mapper: Callable[[T], R]) -> Flux[R]:
        """Replaces each element with what `mapper` returns for it."""
        return Flux((step.MAP, self._crossflux_plan, -1, -1, check.callback("map: mapper", mapper)))

    def filter(self, predicate: Callable[[T], object]) -> Flux[T]:
        """Keeps the elements that `predicate` accepts, and asks for another in place of each that it
        drops."""
        return Flux((step.FILTER, self._crossflux_plan, -1, -1, check.callback("filter: predicate", predicate)))

    def handle(self, handler: Callable[[T, SynchronousSink[R]], object]) -> Flux[R]:
        """Calls `handler` with each element and a sink, through which it may emit at most one value, and
        may complete or fail the stream. The sink works only during that call."""
        return Flux((step.HANDLE, self._crossflux_plan, -1, -1, check.callback("handle: handler", handler)))

    def do_on_next(self, action: Callable[[T], object]) -> Flux[T]:
        """Calls `action` with each element before passing it on."""
        return Flux((step.DO_ON_NEXT, self._crossflux_plan, -1, -1, check.callback("do_on_next: action", action)))

    def take(self, count: int) -> Flux[T]:
        """Emits the first `count` elements, then cancels upstream and completes. It never asks upstream for
        more than that, and for a count of 0 it does not subscribe at all."""
        return Flux((step.TAKE, self._crossflux_plan, check.count("take: count", count), -1))

    def skip(self, count: int) -> Flux[T]:
        """Drops the first `count` elements, which it requests itself, and emits the rest."""
        return Flux((step.SKIP, self._crossflux_plan, check.count("skip: count", count), -1))

    def flat_map(
        self,
        mapper: Callable[[T], AnyPublisher[R]],
        concurrency: int = 256,
        prefetch: int = 32
    ) -> Flux[R]:
        """Subscribes to the publisher that `mapper` returns for each element, at most `concurrency` at a
        time, and emits their elements as they come. Each may run `prefetch` elements ahead of demand. If
        one fails, upstream and the others are cancelled at once, and the error follows the elements already
        in hand. An error from upstream waits until the running publishers have ended."""
        return Flux((
            step.FLAT_MAP,
            self._crossflux_plan,
            check.size("flat_map: concurrency", concurrency),
            check.size("flat_map: prefetch", prefetch),
            check.callback("flat_map: mapper", mapper)
        ))

    def concat_map(self, mapper: Callable[[T], AnyPublisher[R]]) -> Flux[R]:
        """Subscribes to the publisher that `mapper` returns for each element, one after the other, so that
        order is kept. It takes one element from upstream at a time. An error from upstream waits until the
        running publisher has ended."""
        return Flux((step.CONCAT_MAP, self._crossflux_plan, -1, -1, check.callback("concat_map: mapper", mapper)))

    def concat_with(self, other: AnyPublisher[W]) -> Flux[T | W]:
        """Emits the elements of this stream and, once it has completed, subscribes to `other` and emits
        those."""
        return Flux((
            step.CONCAT_WITH,
            None,
            -1,
            -1,
            self._crossflux_plan,
            check.publisher("concat_with: other", other)
        ))

    @overload
    def zip_with(self, other: AnyPublisher[U]) -> Flux[tuple[T, U]]: ...
    @overload
    def zip_with(self, other: AnyPublisher[U], combinator: Callable[[T, U], R]) -> Flux[R]: ...
    def zip_with(self, other: Any, combinator: Any = None) -> Flux[Any]:
        """Pairs each element with the one at the same position in `other`, or combines the two with
        `combinator`. Each input may run 32 elements ahead. It ends when an input has ended and all its
        elements are paired, and then discards the other's. An input's error comes at that point too."""
        return Flux((
            step.ZIP_WITH,
            None,
            -1,
            -1,
            host.or_pair(
                ABSENT if combinator is None else check.callback("zip_with: combinator", combinator)
            ),
            self._crossflux_plan,
            check.publisher("zip_with: other", other)
        ))

    def switch_if_empty(self, alternative: AnyPublisher[W]) -> Flux[T | W]:
        """Continues with `alternative` if the stream completes without an element."""
        return Flux((
            step.SWITCH_IF_EMPTY,
            self._crossflux_plan,
            -1,
            -1,
            check.publisher("switch_if_empty: alternative", alternative)
        ))

    def default_if_empty(self, value: W) -> Flux[T | W]:
        """Emits `value` if the stream completes without an element."""
        return Flux((step.SWITCH_IF_EMPTY, self._crossflux_plan, -1, -1, (step.VALUE, None, -1, -1, value)))

    @overload
    def reduce(self, accumulator: Callable[[T, T], T]) -> Mono[T]: ...
    @overload
    def reduce(self, initial: R, accumulator: Callable[[R, T], R]) -> Mono[R]: ...
    def reduce(self, *arguments: Any, **named: Any) -> Mono[Any]:
        """Folds the elements into one value, from `initial` or else from the first element. With neither,
        it is empty. It requests everything at the first request, and discards its result so far on an
        error."""
        initial, accumulator = check.leading("reduce", ("initial", "accumulator"), arguments, named)
        return Mono((
            step.REDUCE,
            self._crossflux_plan,
            -1,
            -1,
            check.callback("reduce: accumulator", accumulator),
            initial
        ))

    def count(self) -> Mono[int]:
        """Emits the number of elements. It requests everything at the first request."""
        return Mono((step.COUNT, self._crossflux_plan, -1, -1))

    def collect_list(self) -> Mono[list[T]]:
        """Emits a list of all the elements. It requests everything at the first request, and discards the
        list on an error."""
        return Mono((step.COLLECT_LIST, self._crossflux_plan, -1, -1))

    def delay_elements(self, delay: float | timedelta) -> Flux[T]:
        """Holds each element for `delay`, and asks for the next one only after emitting it. An error
        follows the element in hand."""
        return Flux((
            step.DELAY_ELEMENTS,
            self._crossflux_plan,
            check.duration("delay_elements: delay", delay),
            -1
        ))

    @overload
    def timeout(self, duration: float | timedelta) -> Flux[T]: ...
    @overload
    def timeout(self, duration: float | timedelta, fallback: AnyPublisher[W]) -> Flux[T | W]: ...
    def timeout(self, duration: Any, fallback: Any = None) -> Flux[Any]:
        """Cancels upstream if `duration` passes after the subscription, or after an element, with no
        signal. It then continues with `fallback`, or else fails with a timeout error. The time runs with or
        without demand."""
        return Flux((
            step.TIMEOUT,
            self._crossflux_plan,
            check.duration("timeout: duration", duration),
            -1,
            ABSENT if fallback is None else check.publisher("timeout: fallback", fallback)
        ))

    def retry_when(
        self,
        retry: Retry | Callable[[Flux[BaseException]], AnyPublisher[object]]
    ) -> Flux[T]:
        """Hands each failure to a companion publisher, which `retry` builds for each subscription, and
        subscribes again each time that the companion emits. When the companion completes or fails, so does
        the stream."""
        return Flux((
            step.RETRY_WHEN,
            None,
            -1,
            -1,
            self._crossflux_plan,
            host.retry_companion(check.retry("retry_when: retry", retry)),
            host.retry_element(check.retry("retry_when: retry", retry))
        ))

    @overload
    def on_error_resume(
        self,
        fallback: Callable[[BaseException], AnyPublisher[W]]
    ) -> Flux[T | W]: ...
    @overload
    def on_error_resume(
        self,
        when: ErrorTest,
        fallback: Callable[[BaseException], AnyPublisher[W]]
    ) -> Flux[T | W]: ...
    def on_error_resume(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Continues after an error with the publisher that `fallback` returns for it. With `when`, other
        errors pass through."""
        when, fallback = check.leading("on_error_resume", ("when", "fallback"), arguments, named)
        return Flux((
            step.ON_ERROR_RESUME,
            self._crossflux_plan,
            -1,
            -1,
            check.callback("on_error_resume: fallback", fallback),
            ABSENT if when is ABSENT else check.error_test("on_error_resume: when", when)
        ))

    @overload
    def on_error_return(self, value: W) -> Flux[T | W]: ...
    @overload
    def on_error_return(self, when: ErrorTest, value: W) -> Flux[T | W]: ...
    def on_error_return(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Emits `value` in place of an error, and completes. With `when`, other errors pass through."""
        when, value = check.leading("on_error_return", ("when", "value"), arguments, named)
        return Flux((
            step.ON_ERROR_RESUME,
            self._crossflux_plan,
            -1,
            -1,
            host.constant((step.VALUE, None, -1, -1, value)),
            ABSENT if when is ABSENT else check.error_test("on_error_return: when", when)
        ))

    @overload
    def on_error_continue(self, handler: Callable[[BaseException, Any], object]) -> Flux[T]: ...
    @overload
    def on_error_continue(
        self,
        when: ErrorTest,
        handler: Callable[[BaseException, Any], object]
    ) -> Flux[T]: ...
    def on_error_continue(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Skips an element for which a callback upstream throws, after calling `handler` with the error and
        the element. This covers `map`, `filter`, `handle`, `do_on_next`, `flat_map` and `concat_map`; for
        an inner publisher that fails, the element is null. An error handler nearer to the callback gets the
        error instead. With `when`, other errors are not skipped."""
        when, handler = check.leading("on_error_continue", ("when", "handler"), arguments, named)
        return Flux((
            step.ON_ERROR_CONTINUE,
            self._crossflux_plan,
            -1,
            -1,
            check.callback("on_error_continue: handler", handler),
            ABSENT if when is ABSENT else check.error_test("on_error_continue: when", when)
        ))

    def subscribe_on(self, scheduler: Scheduler) -> Flux[T]:
        """Subscribes on `scheduler`, and runs the stream's callbacks there until something else moves it.
        Of several, the one nearest to the source decides where that runs. If the scheduler refuses, the
        stream fails."""
        return Flux((
            step.SUBSCRIBE_ON,
            self._crossflux_plan,
            host.id_of(check.scheduler("subscribe_on: scheduler", scheduler)),
            -1,
            check.scheduler("subscribe_on: scheduler", scheduler)
        ))

    def publish_on(self, scheduler: Scheduler, prefetch: int = 256) -> Flux[T]:
        """Hands the elements to `scheduler`, and runs what follows there. Upstream may run `prefetch`
        elements ahead. An error follows the queued elements. If the scheduler refuses, the stream fails."""
        return Flux((
            step.PUBLISH_ON,
            None,
            host.id_of(check.scheduler("publish_on: scheduler", scheduler)),
            check.size("publish_on: prefetch", prefetch),
            self._crossflux_plan,
            check.scheduler("publish_on: scheduler", scheduler)
        ))

    def cancel_on(self, scheduler: Scheduler) -> Flux[T]:
        """Cancels upstream on `scheduler`, for a source whose clean-up blocks or belongs to one thread."""
        return Flux((
            step.CANCEL_ON,
            None,
            host.id_of(check.scheduler("cancel_on: scheduler", scheduler)),
            -1,
            self._crossflux_plan,
            check.scheduler("cancel_on: scheduler", scheduler)
        ))

    def parallel(self, parallelism: int | None = None) -> ParallelFlux[T]:
        """Deals the elements in turn to `parallelism` rails, or one for each core, and skips a rail that
        has no demand. Upstream may run 256 elements ahead. The rails share a thread until `run_on` moves
        them."""
        return ParallelFlux(host.rails(
            self._crossflux_plan,
            -1 if parallelism is None else check.size("parallel: parallelism", parallelism)
        ))

    @staticmethod
    def create(
        producer: Callable[[FluxSink[V]], object],
        backpressure: Literal["buffer", "drop", "latest", "error"] | None = None,
        max_size: int = 1048576
    ) -> Flux[V]:
        """Calls `producer` for each subscription with a sink, through which any thread may emit, then or
        later. `backpressure` says what becomes of an element that has no demand. By default up to
        `max_size` wait for it, and one more fails the stream after them."""
        return Flux((
            step.EMITTER,
            None,
            -1 if backpressure is None else check.choice("create: backpressure", backpressure, ("buffer", "drop", "latest", "error")),
            check.size("create: max_size", max_size),
            host.emitter(check.callback("create: producer", producer))
        ))

    @staticmethod
    def push(
        producer: Callable[[FluxSink[V]], object],
        backpressure: Literal["buffer", "drop", "latest", "error"] | None = None,
        max_size: int = 1048576
    ) -> Flux[V]:
        """The same as `create`."""
        return Flux((
            step.EMITTER,
            None,
            -1 if backpressure is None else check.choice("push: backpressure", backpressure, ("buffer", "drop", "latest", "error")),
            check.size("push: max_size", max_size),
            host.emitter(check.callback("push: producer", producer))
        ))

    @overload
    @staticmethod
    def generate(generator: Callable[[SynchronousSink[V]], object]) -> Flux[V]: ...
    @overload
    @staticmethod
    def generate(
        initial: Callable[[], S | None],
        generator: Callable[[S, SynchronousSink[V]], S],
        cleanup: Callable[[S], object] | None = None
    ) -> Flux[V]: ...
    @staticmethod
    def generate(*arguments: Any, **named: Any) -> Flux[Any]:
        """Calls `generator` once for each requested element, with a sink through which it must emit one
        value, complete or fail.

        Like the other `generate`, with a state: `initial` makes it for each subscription, `generator`
        returns the next one, and `cleanup` gets the last."""
        if len(arguments) + len(named) <= 1:
            return Flux._generate(*arguments, **named)
        return Flux._generate_with_state(*arguments, **named)

    @staticmethod
    def _generate(generator: Callable[[SynchronousSink[V]], object]) -> Flux[V]:
        """Calls `generator` once for each requested element, with a sink through which it must emit one
        value, complete or fail."""
        return Flux((
            step.DEFER,
            None,
            -1,
            -1,
            host.generator(ABSENT, check.callback("generate: generator", generator), ABSENT)
        ))

    @staticmethod
    def _generate_with_state(
        initial: Callable[[], S | None],
        generator: Callable[[S, SynchronousSink[V]], S],
        cleanup: Callable[[S], object] | None = None
    ) -> Flux[V]:
        """Like the other `generate`, with a state: `initial` makes it for each subscription, `generator`
        returns the next one, and `cleanup` gets the last."""
        return Flux((
            step.DEFER,
            None,
            -1,
            -1,
            host.generator(
                check.callback("generate: initial", initial),
                check.callback("generate: generator", generator),
                ABSENT if cleanup is None else check.callback("generate: cleanup", cleanup)
            )
        ))

    def on_backpressure_buffer(
        self,
        max_size: int = 1048576,
        on_overflow: Callable[[T], object] | None = None,
        strategy: Literal["error", "drop_latest", "drop_oldest"] | None = None
    ) -> Flux[T]:
        """Requests everything, and keeps up to `max_size` elements that have no demand. By default one more
        cancels upstream, and fails the stream after them. `on_overflow` gets each element that is
        dropped."""
        return Flux((
            step.ON_BACKPRESSURE,
            self._crossflux_plan,
            check.size("on_backpressure_buffer: max_size", max_size),
            -1 if strategy is None else check.choice("on_backpressure_buffer: strategy", strategy, ("error", "drop_latest", "drop_oldest")),
            ABSENT if on_overflow is None else check.callback("on_backpressure_buffer: on_overflow", on_overflow)
        ))

    def on_backpressure_drop(self, on_drop: Callable[[T], object] | None = None) -> Flux[T]:
        """Requests everything, and drops the elements that have no demand. `on_drop` gets each of them."""
        return Flux((
            step.ON_BACKPRESSURE,
            self._crossflux_plan,
            0,
            step.BufferOverflowStrategy.DROP_LATEST,
            ABSENT if on_drop is None else check.callback("on_backpressure_drop: on_drop", on_drop)
        ))

    def on_backpressure_latest(self) -> Flux[T]:
        """Requests everything, and keeps only the latest of the elements that have no demand."""
        return Flux((
            step.ON_BACKPRESSURE,
            self._crossflux_plan,
            1,
            step.BufferOverflowStrategy.DROP_OLDEST,
            ABSENT
        ))

    def on_backpressure_error(self) -> Flux[T]:
        """Requests everything. An element that has no demand cancels upstream, and fails the stream."""
        return Flux((step.ON_BACKPRESSURE, self._crossflux_plan, 0, step.BufferOverflowStrategy.ERROR, ABSENT))

    def publish(self, prefetch: int = 256) -> ConnectableFlux[T]:
        """Shares one subscription, which starts at `connect`, at the pace of the slowest subscriber.
        Upstream may run `prefetch` elements ahead. What comes before the first subscriber is dropped. After
        its end it can connect anew."""
        return ConnectableFlux((
            step.READER,
            None,
            -1,
            -1,
            host.hub(
                (step.CONNECTION, None, check.size("publish: prefetch", prefetch), -1, self._crossflux_plan),
                step.HubKind.PUBLISH,
                -1,
                -1
            )
        ))

    def replay(
        self,
        history: int | None = None,
        ttl: float | timedelta | None = None
    ) -> ConnectableFlux[T]:
        """Shares one subscription, which starts at `connect`. A subscriber first gets the latest `history`
        elements, or all of them, that are younger than `ttl`, and may fall as far behind. The end is kept
        too, for `ttl`."""
        return ConnectableFlux((
            step.READER,
            None,
            -1,
            -1,
            host.hub(
                (
                    step.CONNECTION,
                    None,
                    -1 if history is None else check.amount("replay: history", history),
                    -1,
                    self._crossflux_plan
                ),
                step.HubKind.REPLAY,
                -1 if history is None else check.amount("replay: history", history),
                -1 if ttl is None else check.duration("replay: ttl", ttl)
            )
        ))

    def share(self) -> Flux[T]:
        """`publish` and `ref_count`: one subscription, from the first subscriber until the last has
        left."""
        return Flux((
            step.READER,
            None,
            1,
            0,
            host.hub((step.CONNECTION, None, -1, -1, self._crossflux_plan), step.HubKind.PUBLISH, -1, -1)
        ))

    def cache(self, history: int | None = None, ttl: float | timedelta | None = None) -> Flux[T]:
        """`replay` and `auto_connect`: the first subscriber starts one subscription, which is never
        cancelled. Once its end is older than `ttl`, the next subscriber starts another."""
        return Flux((
            step.READER,
            None,
            1,
            -1,
            host.hub(
                (
                    step.CONNECTION,
                    None,
                    -1 if history is None else check.amount("cache: history", history),
                    -1,
                    self._crossflux_plan
                ),
                step.HubKind.REPLAY,
                -1 if history is None else check.amount("cache: history", history),
                -1 if ttl is None else check.duration("cache: ttl", ttl)
            )
        ))

    def do_finally(self, action: Callable[[SignalType], object]) -> Flux[T]:
        """Calls `action` once, after the stream has completed, failed or been cancelled, with the signal
        that ended it. An exception from `action` is reported as uncaught."""
        return Flux((step.DO_FINALLY, self._crossflux_plan, -1, -1, check.callback("do_finally: action", action)))

    def log(self, category: str | None = None) -> Flux[T]:
        """Logs each signal just before it passes, at level INFO, under `category` or else `crossflux`. The
        lines show with no set-up."""
        return Flux((
            step.WATCH,
            (
                step.DO_ON_NEXT,
                self._crossflux_plan,
                -1,
                -1,
                host.log_elements(ABSENT if category is None else check.text("log: category", category))
            ),
            -1,
            -1,
            host.log_signals(ABSENT if category is None else check.text("log: category", category))
        ))

    def transform(self, transformer: Callable[[Flux[T]], AnyPublisher[R]]) -> Flux[R]:
        """Applies a function to the whole stream, now, so that a chain of operators can be reused."""
        return Flux(check.publisher("transform: transformer", check.callback("transform: transformer", transformer)(self)))


class Mono(SingleStream[T]):
    """A plan for a stream of at most one element. Nothing runs until it is subscribed to."""

    __slots__ = ()

    @staticmethod
    def just(value: V) -> Mono[V]:
        """Emits the given value when it is requested, and completes."""
        return Mono((step.VALUE, None, -1, -1, value))

    @staticmethod
    def empty() -> Mono[V]:
        """Completes at once, with no element."""
        return Mono((step.EMPTY, None, -1, -1))

    @staticmethod
    def never() -> Mono[V]:
        """Never emits, completes or fails."""
        return Mono((step.NEVER, None, -1, -1))

    @staticmethod
    def error(error: BaseException) -> Mono[V]:
        """Fails at once with the given error, even with no demand."""
        return Mono((step.ERROR, None, -1, -1, check.error("error: error", error)))

    @staticmethod
    def defer(supplier: Callable[[], Mono[V]]) -> Mono[V]:
        """Calls `supplier` for each subscription, and subscribes to the publisher that it returns."""
        return Mono((step.DEFER, None, -1, -1, check.mono_function("defer: supplier", supplier)))

    @staticmethod
    def from_callable(callable: Callable[[], V | None]) -> Mono[V]:
        """Calls `callable` at the first request of each subscription, and emits its result. A null result
        means empty, and an exception becomes the error."""
        return Mono((step.FROM_CALLABLE, None, -1, -1, check.callback("from_callable: callable", callable)))

    @staticmethod
    def delay(duration: float | timedelta) -> Mono[int]:
        """Emits 0 after `duration`, or when it is requested if that is later, and completes."""
        return Mono((step.DELAY, None, check.duration("delay: duration", duration), -1))

    def map(self, mapper: Callable[[T], R]) -> Mono[R]:
        """Replaces each element with what `mapper` returns for it."""
        return Mono((step.MAP, self._crossflux_plan, -1, -1, check.callback("map: mapper", mapper)))

    def filter(self, predicate: Callable[[T], object]) -> Mono[T]:
        """Keeps the elements that `predicate` accepts, and asks for another in place of each that it
        drops."""
        return Mono((step.FILTER, self._crossflux_plan, -1, -1, check.callback("filter: predicate", predicate)))

    def handle(self, handler: Callable[[T, SynchronousSink[R]], object]) -> Mono[R]:
        """Calls `handler` with each element and a sink, through which it may emit at most one value, and
        may complete or fail the stream. The sink works only during that call."""
        return Mono((step.HANDLE, self._crossflux_plan, -1, -1, check.callback("handle: handler", handler)))

    def do_on_next(self, action: Callable[[T], object]) -> Mono[T]:
        """Calls `action` with each element before passing it on."""
        return Mono((step.DO_ON_NEXT, self._crossflux_plan, -1, -1, check.callback("do_on_next: action", action)))

    def flat_map(self, mapper: Callable[[T], Mono[R]]) -> Mono[R]:
        """Continues with the `Mono` that `mapper` returns for the value."""
        return Mono((
            step.CONCAT_MAP,
            self._crossflux_plan,
            -1,
            -1,
            check.mono_function("flat_map: mapper", mapper)
        ))

    def flat_map_many(self, mapper: Callable[[T], AnyPublisher[R]]) -> Flux[R]:
        """Continues with the publisher that `mapper` returns for the value."""
        return Flux((
            step.CONCAT_MAP,
            self._crossflux_plan,
            -1,
            -1,
            check.callback("flat_map_many: mapper", mapper)
        ))

    def concat_with(self, other: AnyPublisher[W]) -> Flux[T | W]:
        """Emits the elements of this stream and, once it has completed, subscribes to `other` and emits
        those."""
        return Flux((
            step.CONCAT_WITH,
            None,
            -1,
            -1,
            self._crossflux_plan,
            check.publisher("concat_with: other", other)
        ))

    @overload
    def zip_with(self, other: Mono[U]) -> Mono[tuple[T, U]]: ...
    @overload
    def zip_with(self, other: Mono[U], combinator: Callable[[T, U], R]) -> Mono[R]: ...
    def zip_with(self, other: Any, combinator: Any = None) -> Mono[Any]:
        """Pairs each element with the one at the same position in `other`, or combines the two with
        `combinator`. Each input may run 32 elements ahead. It ends when an input has ended and all its
        elements are paired, and then discards the other's. An input's error comes at that point too."""
        return Mono((
            step.ZIP_WITH,
            None,
            -1,
            -1,
            host.or_pair(
                ABSENT if combinator is None else check.callback("zip_with: combinator", combinator)
            ),
            self._crossflux_plan,
            check.mono("zip_with: other", other)
        ))

    def switch_if_empty(self, alternative: Mono[W]) -> Mono[T | W]:
        """Continues with `alternative` if the stream completes without an element."""
        return Mono((
            step.SWITCH_IF_EMPTY,
            self._crossflux_plan,
            -1,
            -1,
            check.mono("switch_if_empty: alternative", alternative)
        ))

    def default_if_empty(self, value: W) -> Mono[T | W]:
        """Emits `value` if the stream completes without an element."""
        return Mono((step.SWITCH_IF_EMPTY, self._crossflux_plan, -1, -1, (step.VALUE, None, -1, -1, value)))

    def delay_element(self, delay: float | timedelta) -> Mono[T]:
        """Holds the value for `delay`. An empty result or an error is not delayed."""
        return Mono((step.DELAY_ELEMENTS, self._crossflux_plan, check.duration("delay_element: delay", delay), -1))

    @overload
    def timeout(self, duration: float | timedelta) -> Mono[T]: ...
    @overload
    def timeout(self, duration: float | timedelta, fallback: Mono[W]) -> Mono[T | W]: ...
    def timeout(self, duration: Any, fallback: Any = None) -> Mono[Any]:
        """Cancels upstream if `duration` passes after the subscription, or after an element, with no
        signal. It then continues with `fallback`, or else fails with a timeout error. The time runs with or
        without demand."""
        return Mono((
            step.TIMEOUT,
            self._crossflux_plan,
            check.duration("timeout: duration", duration),
            -1,
            ABSENT if fallback is None else check.mono("timeout: fallback", fallback)
        ))

    def retry_when(
        self,
        retry: Retry | Callable[[Flux[BaseException]], AnyPublisher[object]]
    ) -> Mono[T]:
        """Hands each failure to a companion publisher, which `retry` builds for each subscription, and
        subscribes again each time that the companion emits. When the companion completes or fails, so does
        the stream."""
        return Mono((
            step.RETRY_WHEN,
            None,
            -1,
            -1,
            self._crossflux_plan,
            host.retry_companion(check.retry("retry_when: retry", retry)),
            host.retry_element(check.retry("retry_when: retry", retry))
        ))

    @overload
    def on_error_resume(self, fallback: Callable[[BaseException], Mono[W]]) -> Mono[T | W]: ...
    @overload
    def on_error_resume(
        self,
        when: ErrorTest,
        fallback: Callable[[BaseException], Mono[W]]
    ) -> Mono[T | W]: ...
    def on_error_resume(self, *arguments: Any, **named: Any) -> Mono[Any]:
        """Continues after an error with the publisher that `fallback` returns for it. With `when`, other
        errors pass through."""
        when, fallback = check.leading("on_error_resume", ("when", "fallback"), arguments, named)
        return Mono((
            step.ON_ERROR_RESUME,
            self._crossflux_plan,
            -1,
            -1,
            check.mono_function("on_error_resume: fallback", fallback),
            ABSENT if when is ABSENT else check.error_test("on_error_resume: when", when)
        ))

    @overload
    def on_error_return(self, value: W) -> Mono[T | W]: ...
    @overload
    def on_error_return(self, when: ErrorTest, value: W) -> Mono[T | W]: ...
    def on_error_return(self, *arguments: Any, **named: Any) -> Mono[Any]:
        """Emits `value` in place of an error, and completes. With `when`, other errors pass through."""
        when, value = check.leading("on_error_return", ("when", "value"), arguments, named)
        return Mono((
            step.ON_ERROR_RESUME,
            self._crossflux_plan,
            -1,
            -1,
            host.constant((step.VALUE, None, -1, -1, value)),
            ABSENT if when is ABSENT else check.error_test("on_error_return: when", when)
        ))

    @overload
    def on_error_continue(self, handler: Callable[[BaseException, Any], object]) -> Mono[T]: ...
    @overload
    def on_error_continue(
        self,
        when: ErrorTest,
        handler: Callable[[BaseException, Any], object]
    ) -> Mono[T]: ...
    def on_error_continue(self, *arguments: Any, **named: Any) -> Mono[Any]:
        """Skips an element for which a callback upstream throws, after calling `handler` with the error and
        the element. This covers `map`, `filter`, `handle`, `do_on_next`, `flat_map` and `concat_map`; for
        an inner publisher that fails, the element is null. An error handler nearer to the callback gets the
        error instead. With `when`, other errors are not skipped."""
        when, handler = check.leading("on_error_continue", ("when", "handler"), arguments, named)
        return Mono((
            step.ON_ERROR_CONTINUE,
            self._crossflux_plan,
            -1,
            -1,
            check.callback("on_error_continue: handler", handler),
            ABSENT if when is ABSENT else check.error_test("on_error_continue: when", when)
        ))

    def subscribe_on(self, scheduler: Scheduler) -> Mono[T]:
        """Subscribes on `scheduler`, and runs the stream's callbacks there until something else moves it.
        Of several, the one nearest to the source decides where that runs. If the scheduler refuses, the
        stream fails."""
        return Mono((
            step.SUBSCRIBE_ON,
            self._crossflux_plan,
            host.id_of(check.scheduler("subscribe_on: scheduler", scheduler)),
            -1,
            check.scheduler("subscribe_on: scheduler", scheduler)
        ))

    def publish_on(self, scheduler: Scheduler) -> Mono[T]:
        """Hands the outcome to `scheduler`, and runs what follows there. If the scheduler refuses, the
        stream fails."""
        return Mono((
            step.PUBLISH_ON,
            None,
            host.id_of(check.scheduler("publish_on: scheduler", scheduler)),
            256,
            self._crossflux_plan,
            check.scheduler("publish_on: scheduler", scheduler)
        ))

    def cancel_on(self, scheduler: Scheduler) -> Mono[T]:
        """Cancels upstream on `scheduler`, for a source whose clean-up blocks or belongs to one thread."""
        return Mono((
            step.CANCEL_ON,
            None,
            host.id_of(check.scheduler("cancel_on: scheduler", scheduler)),
            -1,
            self._crossflux_plan,
            check.scheduler("cancel_on: scheduler", scheduler)
        ))

    @staticmethod
    def create(producer: Callable[[MonoSink[V]], object]) -> Mono[V]:
        """Calls `producer` for each subscription with a sink, through which any thread may give the
        outcome, then or later. The first outcome counts."""
        return Mono((step.EMITTER, None, -1, -1, host.mono_emitter(check.callback("create: producer", producer))))

    def share(self) -> Mono[T]:
        """Like `cache`, and cancels upstream if every subscriber leaves before the outcome."""
        return Mono((
            step.READER,
            None,
            1,
            0,
            host.hub((step.CONNECTION, None, -1, -1, self._crossflux_plan), step.HubKind.VALUE, 1, -1)
        ))

    def cache(self, ttl: float | timedelta | None = None) -> Mono[T]:
        """Shares one subscription, which the first subscriber starts, and keeps its value or its being
        empty for `ttl`, or for ever. An error is not kept: the next subscriber tries again."""
        return Mono((
            step.READER,
            None,
            1,
            -1,
            host.hub(
                (step.CONNECTION, None, -1, -1, self._crossflux_plan),
                step.HubKind.VALUE,
                1,
                -1 if ttl is None else check.duration("cache: ttl", ttl)
            )
        ))

    def do_finally(self, action: Callable[[SignalType], object]) -> Mono[T]:
        """Calls `action` once, after the stream has completed, failed or been cancelled, with the signal
        that ended it. An exception from `action` is reported as uncaught."""
        return Mono((step.DO_FINALLY, self._crossflux_plan, -1, -1, check.callback("do_finally: action", action)))

    def log(self, category: str | None = None) -> Mono[T]:
        """Logs each signal just before it passes, at level INFO, under `category` or else `crossflux`. The
        lines show with no set-up."""
        return Mono((
            step.WATCH,
            (
                step.DO_ON_NEXT,
                self._crossflux_plan,
                -1,
                -1,
                host.log_elements(ABSENT if category is None else check.text("log: category", category))
            ),
            -1,
            -1,
            host.log_signals(ABSENT if category is None else check.text("log: category", category))
        ))

    def transform(self, transformer: Callable[[Mono[T]], Mono[R]]) -> Mono[R]:
        """Applies a function to the whole stream, now, so that a chain of operators can be reused."""
        return Mono(check.mono_function("transform: transformer", transformer)(self)._crossflux_plan)

    def flux(self) -> Flux[T]:
        """The same stream as a `Flux`."""
        return Flux(self._crossflux_plan)


class ConnectableFlux(Flux[T]):
    """A stream whose subscribers share one subscription, which starts when it is connected."""

    __slots__ = ()

    def connect(self) -> Disposable:
        """Starts the shared subscription, unless it is running. Disposing of the result cancels it, and
        fails its subscribers."""
        return host.connect(self._crossflux_plan)

    def auto_connect(self, subscribers: int = 1) -> Flux[T]:
        """Connects once, when `subscribers` have subscribed, or at once for 0. It stays connected when they
        leave."""
        return Flux((
            step.READER,
            None,
            check.amount("auto_connect: subscribers", subscribers),
            -1,
            host.hub_of(self._crossflux_plan, check.amount("auto_connect: subscribers", subscribers))
        ))

    def ref_count(self, subscribers: int = 1, grace: float | timedelta = 0) -> Flux[T]:
        """Connects whenever `subscribers` are subscribed, and disconnects once none has been for
        `grace`."""
        return Flux((
            step.READER,
            None,
            check.size("ref_count: subscribers", subscribers),
            check.duration("ref_count: grace", grace),
            host.hub_of(self._crossflux_plan, check.size("ref_count: subscribers", subscribers))
        ))


class ParallelFlux(ParallelStream[T]):
    """A stream that is split into rails. Each operator applies to every rail by itself."""

    __slots__ = ()

    def map(self, mapper: Callable[[T], R]) -> ParallelFlux[R]:
        """Replaces each element with what `mapper` returns for it."""
        return ParallelFlux(host.each_rail(
            self._rails,
            lambda rail: (step.MAP, rail, -1, -1, check.callback("map: mapper", mapper))
        ))

    def filter(self, predicate: Callable[[T], object]) -> ParallelFlux[T]:
        """Keeps the elements that `predicate` accepts, and asks for another in place of each that it
        drops."""
        return ParallelFlux(host.each_rail(
            self._rails,
            lambda rail: (step.FILTER, rail, -1, -1, check.callback("filter: predicate", predicate))
        ))

    def do_on_next(self, action: Callable[[T], object]) -> ParallelFlux[T]:
        """Calls `action` with each element before passing it on."""
        return ParallelFlux(host.each_rail(
            self._rails,
            lambda rail: (step.DO_ON_NEXT, rail, -1, -1, check.callback("do_on_next: action", action))
        ))

    def flat_map(
        self,
        mapper: Callable[[T], AnyPublisher[R]],
        concurrency: int = 256,
        prefetch: int = 32
    ) -> ParallelFlux[R]:
        """Subscribes to the publisher that `mapper` returns for each element, at most `concurrency` at a
        time, and emits their elements as they come. Each may run `prefetch` elements ahead of demand. If
        one fails, upstream and the others are cancelled at once, and the error follows the elements already
        in hand. An error from upstream waits until the running publishers have ended."""
        return ParallelFlux(host.each_rail(
            self._rails,
            lambda rail: (
                step.FLAT_MAP,
                rail,
                check.size("flat_map: concurrency", concurrency),
                check.size("flat_map: prefetch", prefetch),
                check.callback("flat_map: mapper", mapper)
            )
        ))

    def concat_map(self, mapper: Callable[[T], AnyPublisher[R]]) -> ParallelFlux[R]:
        """Subscribes to the publisher that `mapper` returns for each element, one after the other, so that
        order is kept. It takes one element from upstream at a time. An error from upstream waits until the
        running publisher has ended."""
        return ParallelFlux(host.each_rail(
            self._rails,
            lambda rail: (step.CONCAT_MAP, rail, -1, -1, check.callback("concat_map: mapper", mapper))
        ))

    def run_on(self, scheduler: Scheduler, prefetch: int = 256) -> ParallelFlux[T]:
        """Runs what follows on `scheduler`, each rail by itself. Each takes up to `prefetch` elements at a
        time."""
        return ParallelFlux(host.each_rail(
            self._rails,
            lambda rail: (
                step.PUBLISH_ON,
                None,
                host.id_of(check.scheduler("run_on: scheduler", scheduler)),
                check.size("run_on: prefetch", prefetch),
                rail,
                check.scheduler("run_on: scheduler", scheduler)
            )
        ))

    def sequential(self) -> Flux[T]:
        """Merges the rails, in the order in which their elements come. If one fails, the others are
        cancelled."""
        return Flux(host.sequential(self._rails))
