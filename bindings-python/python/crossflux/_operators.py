# Generated from the tables in codegen/ by `make generate`. Do not edit.
"""The streams and their operators."""

from __future__ import annotations

from collections.abc import AsyncIterable, Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, overload

from . import _check as check
from . import _codes as step
from . import _host as host
from . import _recipes as recipes
from ._native import ABSENT
from ._stream import ManyStream, ParallelStream, Plan, SingleStream, shown_as

if TYPE_CHECKING:
    from datetime import timedelta

    from ._codes import SignalType
    from ._context import Context
    from ._protocols import (
        AnyAwaitable,
        AnyMono,
        AnyPublisher,
        Disposable,
        ErrorTest,
        FluxSink,
        MonoSink,
        Subscription,
        SynchronousSink,
    )
    from ._retry import CircuitBreaker, Retry
    from ._schedulers import Scheduler
    from ._signals import Signal, Timed

# What a producer emits, which cannot be inferred from a lambda.
E = TypeVar("E", default=Any)
T = TypeVar("T", covariant=True)  # noqa: PLC0105
K = TypeVar("K")
R = TypeVar("R")
S = TypeVar("S")
U = TypeVar("U")
V = TypeVar("V")
W = TypeVar("W")
X = TypeVar("X")
T1 = TypeVar("T1")
T2 = TypeVar("T2")
T3 = TypeVar("T3")
T4 = TypeVar("T4")


class Flux(ManyStream[T]):
    """A plan for a stream of any number of elements. Nothing runs until it is subscribed to."""

    __slots__ = ()

    @staticmethod
    def just(*values: X) -> Flux[X]:
        """Emits the given values, as they are requested, and completes."""
        return _flux((step.JUST, None, -1, -1, values))

    @staticmethod
    def from_iterable(iterable: Iterable[X]) -> Flux[X]:
        """Emits the elements of an iterable, and takes each one only when it has been requested. Every
        subscription iterates anew. If it is cancelled, a generator is closed."""
        return _flux((step.FROM_ITERABLE, None, -1, -1, check.iterable("from_iterable: iterable", iterable)))

    @staticmethod
    def range(start: int, count: int) -> Flux[int]:
        """Emits `count` consecutive integers from `start`, as they are requested, and completes."""
        return _flux((
            step.RANGE,
            None,
            check.integer("range: start", start),
            host.range_count(check.integer("range: start", start), check.amount("range: count", count))
        ))

    @staticmethod
    def empty() -> Flux[X]:
        """Completes at once, with no element."""
        return _flux((step.EMPTY, None, -1, -1))

    @staticmethod
    def never() -> Flux[X]:
        """Never emits, completes or fails."""
        return _flux((step.NEVER, None, -1, -1))

    @overload
    @staticmethod
    def error(error: BaseException) -> Flux[X]: ...
    @overload
    @staticmethod
    def error(supplier: Callable[[], BaseException]) -> Flux[X]: ...
    @staticmethod
    @shown_as("(error=..., supplier=...)")
    def error(*arguments: Any, **named: Any) -> Flux[Any]:
        """Fails at once with the given error, even with no demand.

        Fails each subscription at once, with an error that `supplier` makes for it.
        """
        if check.means("function", ("supplier",), arguments, named):
            return Flux._error_from(*arguments, **named)
        return Flux._error(*arguments, **named)

    @staticmethod
    def _error(error: Any) -> Flux[Any]:
        return _flux((step.ERROR, None, -1, -1, check.error("error: error", error)))

    @staticmethod
    def _error_from(supplier: Any) -> Flux[Any]:
        return _flux(recipes.error_from(check.callback("error: supplier", supplier)))

    @staticmethod
    def defer(supplier: Callable[[], AnyPublisher[X]]) -> Flux[X]:
        """Calls `supplier` for each subscription, and subscribes to the publisher that it returns."""
        return _flux((step.DEFER, None, -1, -1, check.any_function("defer: supplier", supplier)))

    @staticmethod
    def from_async_iterable(
        iterable: AsyncIterable[X] | Callable[[], AsyncIterable[X]]
    ) -> Flux[X]:
        """Emits the elements of an async iterable, or of the one that a function returns for each
        subscription. It takes each only when that has been requested. A cancel closes the iterator."""
        return _flux(host.pulled(check.async_iterable("from_async_iterable: iterable", iterable)))

    @staticmethod
    def from_(publisher: AnyPublisher[X]) -> Flux[X]:
        """Adapts any Reactive Streams publisher. One from another library is asked for what downstream
        wants, at most 256 elements at a time, and the stream fails if it emits more than it was asked
        for."""
        return _flux(check.publisher("from_: publisher", publisher))

    @overload
    @staticmethod
    def interval(period: float | timedelta) -> Flux[int]: ...
    @overload
    @staticmethod
    def interval(delay: float | timedelta, period: float | timedelta) -> Flux[int]: ...
    @staticmethod
    @shown_as("(delay=..., period=...)")
    def interval(*arguments: Any, **named: Any) -> Flux[Any]:
        """Emits 0, 1, 2 and so on, one each `period`. The first comes after `delay`, or else after one
        period. A tick that finds no demand waits for it: the numbers stay consecutive, and missed ticks do
        not pile up."""
        delay, period = check.leading("interval", ("delay", "period"), arguments, named)
        return _flux((
            step.INTERVAL,
            None,
            -1 if delay is ABSENT else check.duration("interval: delay", delay),
            check.duration("interval: period", period)
        ))

    @staticmethod
    def create(
        producer: Callable[[FluxSink[E]], object],
        backpressure: Literal["buffer", "drop", "latest", "error"] | None = None,
        max_size: int = 1048576
    ) -> Flux[E]:
        """Calls `producer` for each subscription with a sink, through which any thread may emit, then or
        later. `backpressure` says what becomes of an element that has no demand. By default up to
        `max_size` wait for it, and one more fails the stream after them.

        Discards: What `backpressure` says, and what waits when it is cancelled.
        """
        return _flux((
            step.EMITTER,
            None,
            -1 if backpressure is None else check.choice("create: backpressure", backpressure, ("buffer", "drop", "latest", "error")),
            check.size("create: max_size", max_size),
            host.flux_emitter(check.callback("create: producer", producer))
        ))

    @staticmethod
    def push(
        producer: Callable[[FluxSink[E]], object],
        backpressure: Literal["buffer", "drop", "latest", "error"] | None = None,
        max_size: int = 1048576
    ) -> Flux[E]:
        """The same as `create`."""
        return _flux((
            step.EMITTER,
            None,
            -1 if backpressure is None else check.choice("push: backpressure", backpressure, ("buffer", "drop", "latest", "error")),
            check.size("push: max_size", max_size),
            host.flux_emitter(check.callback("push: producer", producer))
        ))

    @overload
    @staticmethod
    def generate(generator: Callable[[SynchronousSink[E]], object]) -> Flux[E]: ...
    @overload
    @staticmethod
    def generate(
        initial: Callable[[], S],
        generator: Callable[[S, SynchronousSink[E]], S],
        cleanup: Callable[[S], object] | None = None
    ) -> Flux[E]: ...
    @staticmethod
    @shown_as("(generator=..., initial=..., cleanup=None)")
    def generate(*arguments: Any, **named: Any) -> Flux[Any]:
        """Calls `generator` once for each requested element, with a sink through which it must emit one
        value, complete or fail.

        Calls `generator` once for each requested element, with a state and a sink. `initial` makes the
        state for each subscription, `generator` returns the next one, and `cleanup` gets the last.
        """
        if check.means("more", ("initial", "cleanup",), arguments, named):
            return Flux._generate_with_state(*arguments, **named)
        return Flux._generate(*arguments, **named)

    @staticmethod
    def _generate(generator: Any) -> Flux[Any]:
        return _flux(recipes.generate(check.callback("generate: generator", generator)))

    @staticmethod
    def _generate_with_state(initial: Any, generator: Any, cleanup: Any = None) -> Flux[Any]:
        return _flux(recipes.generate_with_state(
            check.callback("generate: initial", initial),
            check.callback("generate: generator", generator),
            ABSENT if cleanup is None else check.callback("generate: cleanup", cleanup)
        ))

    @staticmethod
    def using(
        open: Callable[[], S],
        body: Callable[[S], AnyPublisher[X]],
        close: Callable[[S], object] | None = None,
        eager: bool = True
    ) -> Flux[X]:
        """Calls `open` for each subscription, subscribes to what `body` returns for that resource, and
        releases it at any end: through `close`, or else through its own `close` method. If it is `eager`,
        that comes before downstream hears of the end.

        Errors: One from an eager `close` becomes the stream's error. One from a later `close` is reported
        as uncaught.
        """
        return _flux(recipes.with_resource(
            check.callback("using: open", open),
            check.any_function("using: body", body),
            ABSENT if close is None else check.callback("using: close", close),
            check.flag("using: eager", eager),
            False
        ))

    @staticmethod
    def using_when(
        open: AnyPublisher[S],
        body: Callable[[S], AnyPublisher[X]],
        on_complete: Callable[[S], AnyPublisher[Any]],
        on_error: Callable[[S, BaseException], AnyPublisher[Any]] | None = None,
        on_cancel: Callable[[S], AnyPublisher[Any]] | None = None
    ) -> Flux[X]:
        """Like `using`, where opening and releasing are publishers themselves. The first element of `open`
        is the resource. Downstream hears of the end once the clean-up has ended, and a cancel does not stop
        that. `on_error` and `on_cancel` are `on_complete` unless they are given.

        Errors: One from the clean-up becomes the stream's error, with the body's attached. After a cancel
        it is reported as uncaught.
        """
        return _flux(host.composed(
            recipes.using_when(
                check.publisher("using_when: open", open),
                check.any_function("using_when: body", body),
                check.any_function("using_when: on_complete", on_complete),
                ABSENT if on_error is None else check.any_function("using_when: on_error", on_error),
                ABSENT if on_cancel is None else check.any_function("using_when: on_cancel", on_cancel)
            ),
            "using_when",
            ABSENT,
            [open]
        ))

    def map(self, mapper: Callable[[T], R]) -> Flux[R]:
        """Replaces each element with what `mapper` returns for it."""
        return _flux((step.MAP, self._crossflux_plan, -1, -1, check.callback("map: mapper", mapper)))

    def map_not_null(self, mapper: Callable[[T], R | None]) -> Flux[R]:
        """Like `map`, and drops the elements for which `mapper` returns null.

        Discards: The elements that map to null.
        """
        return _flux(host.composed(
            recipes.map_not_null(self._crossflux_plan, check.callback("map_not_null: mapper", mapper)),
            "map_not_null",
            self._crossflux_plan,
            ABSENT
        ))

    def filter(self, predicate: Callable[[T], object]) -> Flux[T]:
        """Keeps the elements that `predicate` accepts, and asks for another in place of each that it drops.

        Discards: The elements that it refuses.
        """
        return _flux((step.FILTER, self._crossflux_plan, -1, -1, check.callback("filter: predicate", predicate)))

    def filter_when(self, predicate: Callable[[T], AnyPublisher[bool]]) -> Flux[T]:
        """Keeps the elements for which the publisher that `predicate` returns starts with true. It tests
        one at a time.

        Demand: It takes one element at a time.

        Discards: The elements that it refuses.
        """
        return _flux(host.composed(
            recipes.filter_when(
                self._crossflux_plan,
                check.any_function("filter_when: predicate", predicate)
            ),
            "filter_when",
            self._crossflux_plan,
            ABSENT
        ))

    def handle(self, handler: Callable[[T, SynchronousSink[R]], object]) -> Flux[R]:
        """Calls `handler` with each element and a sink, through which it may emit at most one value, and
        may complete or fail the stream. The sink works only during that call."""
        return _flux((step.HANDLE, self._crossflux_plan, -1, -1, check.callback("handle: handler", handler)))

    def cast(self, kind: type[R]) -> Flux[R]:
        """Checks that each element is an instance of `kind`.

        Errors: It fails at an element of another class.
        """
        return _flux(host.composed(
            recipes.cast(self._crossflux_plan, check.kind("cast: kind", kind)),
            "cast",
            self._crossflux_plan,
            ABSENT
        ))

    def of_type(self, kind: type[R]) -> Flux[R]:
        """Keeps the elements that are instances of `kind`.

        Discards: The other elements.
        """
        return _flux(host.composed(
            recipes.of_type(self._crossflux_plan, check.kind("of_type: kind", kind)),
            "of_type",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def index(self) -> Flux[tuple[int, T]]: ...
    @overload
    def index(self, combinator: Callable[[int, T], R]) -> Flux[R]: ...
    def index(self, combinator: Any = None) -> Flux[Any]:
        """Pairs each element with its position, which comes first and counts from 0, or combines the two
        with `combinator`."""
        return _flux(host.composed(
            recipes.index(
                self._crossflux_plan,
                ABSENT if combinator is None else check.callback("index: combinator", combinator)
            ),
            "index",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def scan(self, accumulator: Callable[[T, T], T]) -> Flux[T]: ...
    @overload
    def scan(self, initial: R, accumulator: Callable[[R, T], R]) -> Flux[R]: ...
    @shown_as("(self, initial=..., accumulator=...)")
    def scan(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Like `reduce`, and emits every state on the way, starting with `initial` or else with the first
        element."""
        initial, accumulator = check.leading("scan", ("initial", "accumulator"), arguments, named)
        return _flux(host.composed(
            recipes.scan(self._crossflux_plan, initial, check.callback("scan: accumulator", accumulator)),
            "scan",
            self._crossflux_plan,
            ABSENT
        ))

    def scan_with(self, initial: Callable[[], R], accumulator: Callable[[R, T], R]) -> Flux[R]:
        """Like `scan`, with a first state that `initial` makes for each subscription."""
        return _flux(host.composed(
            recipes.scan_with(
                self._crossflux_plan,
                check.callback("scan_with: initial", initial),
                check.callback("scan_with: accumulator", accumulator)
            ),
            "scan_with",
            self._crossflux_plan,
            ABSENT
        ))

    def pairwise(self) -> Flux[tuple[T, T]]:
        """Emits each element after the first as a pair, behind the one before it."""
        return _flux(host.composed(
            recipes.pairwise(self._crossflux_plan),
            "pairwise",
            self._crossflux_plan,
            ABSENT
        ))

    def distinct(self, key: Callable[[T], Any] | None = None) -> Flux[T]:
        """Drops the elements that have come before, or whose `key` has. It keeps every key until the stream
        ends.

        Discards: The repeats.
        """
        return _flux(host.composed(
            recipes.distinct(
                self._crossflux_plan,
                ABSENT if key is None else check.callback("distinct: key", key)
            ),
            "distinct",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def distinct_until_changed(self, *, same: Callable[[T, T], object] | None = None) -> Flux[T]: ...
    @overload
    def distinct_until_changed(
        self,
        key: Callable[[T], K],
        same: Callable[[K, K], object] | None = None
    ) -> Flux[T]: ...
    def distinct_until_changed(self, key: Any = None, same: Any = None) -> Flux[Any]:
        """Drops an element that is the same as the last one that it emitted: by equality, or by `same`, of
        the elements or of their `key`.

        Discards: The repeats.
        """
        return _flux(host.composed(
            recipes.distinct_until_changed(
                self._crossflux_plan,
                ABSENT if key is None else check.callback("distinct_until_changed: key", key),
                ABSENT if same is None else check.callback("distinct_until_changed: same", same)
            ),
            "distinct_until_changed",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def take(self, count: int) -> Flux[T]: ...
    @overload
    def take(self, duration: float | timedelta) -> Flux[T]: ...
    @shown_as("(self, count=..., duration=...)")
    def take(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Emits the first `count` elements, then cancels upstream and completes. It never asks upstream for
        more than that, and for a count of 0 it does not subscribe at all.

        Emits the elements that come within `duration` of the subscription, then cancels upstream and
        completes.
        """
        if check.means("named", ("duration",), arguments, named):
            return self._take_for(*arguments, **named)
        return self._take(*arguments, **named)

    def _take(self, count: Any) -> Flux[Any]:
        return _flux((step.TAKE, self._crossflux_plan, check.count("take: count", count), 0))

    def _take_for(self, duration: Any) -> Flux[Any]:
        return _flux(host.composed(
            (
                step.TAKE_UNTIL_OTHER,
                self._crossflux_plan,
                -1,
                -1,
                (step.DELAY, None, check.duration("take: duration", duration), -1)
            ),
            "take",
            self._crossflux_plan,
            ABSENT
        ))

    def take_while(self, predicate: Callable[[T], object]) -> Flux[T]:
        """Emits elements for as long as `predicate` accepts them, then cancels upstream and completes.

        Discards: The element that ends it.
        """
        return _flux(host.composed(
            recipes.take_while(self._crossflux_plan, check.callback("take_while: predicate", predicate)),
            "take_while",
            self._crossflux_plan,
            ABSENT
        ))

    def take_until(self, predicate: Callable[[T], object]) -> Flux[T]:
        """Emits elements up to and including the first that `predicate` accepts, then cancels upstream and
        completes."""
        return _flux(host.composed(
            recipes.take_until(self._crossflux_plan, check.callback("take_until: predicate", predicate)),
            "take_until",
            self._crossflux_plan,
            ABSENT
        ))

    def take_until_other(self, other: AnyPublisher[Any]) -> Flux[T]:
        """Emits elements until `other` emits or completes, then cancels both and completes.

        Errors: One from `other` fails the stream too.
        """
        return _flux((
            step.TAKE_UNTIL_OTHER,
            self._crossflux_plan,
            -1,
            -1,
            check.publisher("take_until_other: other", other)
        ))

    def take_last(self, count: int) -> Flux[T]:
        """Emits the last `count` elements, once upstream has completed.

        Demand: It requests everything at once.

        Discards: The earlier elements, and all of them on an error.
        """
        return _flux((step.TAKE_LAST, self._crossflux_plan, check.amount("take_last: count", count), 0))

    @overload
    def skip(self, count: int) -> Flux[T]: ...
    @overload
    def skip(self, duration: float | timedelta) -> Flux[T]: ...
    @shown_as("(self, count=..., duration=...)")
    def skip(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Drops the first `count` elements, which it requests itself, and emits the rest.

        Discards: The elements that it skips.

        Drops the elements that come within `duration` of the subscription.

        Discards: The elements that it skips.
        """
        if check.means("named", ("duration",), arguments, named):
            return self._skip_for(*arguments, **named)
        return self._skip(*arguments, **named)

    def _skip(self, count: Any) -> Flux[Any]:
        return _flux((step.SKIP, self._crossflux_plan, check.count("skip: count", count), 0))

    def _skip_for(self, duration: Any) -> Flux[Any]:
        return _flux(host.composed(
            recipes.skip_for(self._crossflux_plan, check.duration("skip: duration", duration)),
            "skip",
            self._crossflux_plan,
            ABSENT
        ))

    def skip_while(self, predicate: Callable[[T], object]) -> Flux[T]:
        """Drops elements for as long as `predicate` accepts them, and emits the rest.

        Discards: The elements that it skips.
        """
        return _flux(host.composed(
            recipes.skip_while(self._crossflux_plan, check.callback("skip_while: predicate", predicate)),
            "skip_while",
            self._crossflux_plan,
            ABSENT
        ))

    def skip_until(self, predicate: Callable[[T], object]) -> Flux[T]:
        """Drops elements until `predicate` accepts one, and emits that and the rest.

        Discards: The elements that it skips.
        """
        return _flux(host.composed(
            recipes.skip_until(self._crossflux_plan, check.callback("skip_until: predicate", predicate)),
            "skip_until",
            self._crossflux_plan,
            ABSENT
        ))

    def skip_until_other(self, other: AnyPublisher[Any]) -> Flux[T]:
        """Drops elements until `other` emits or completes, and emits the rest.

        Errors: One from `other` fails the stream too.

        Discards: The elements that it skips.
        """
        return _flux((
            step.SKIP_UNTIL_OTHER,
            self._crossflux_plan,
            -1,
            -1,
            check.publisher("skip_until_other: other", other)
        ))

    def skip_last(self, count: int) -> Flux[T]:
        """Emits each element once `count` more have come, and so drops the last `count`.

        Discards: The last `count` elements.
        """
        return _flux(host.composed(
            recipes.skip_last(self._crossflux_plan, check.amount("skip_last: count", count)),
            "skip_last",
            self._crossflux_plan,
            ABSENT
        ))

    def next(self) -> Mono[T]:
        """Cancels upstream at the first element, if there is one, and gives that.

        Demand: It requests everything at the first request.
        """
        return _mono((step.NEXT, self._crossflux_plan, -1, -1))

    @overload
    def element_at(self, index: int) -> Mono[T]: ...
    @overload
    def element_at(self, index: int, default_value: W) -> Mono[T | W]: ...
    def element_at(self, index: Any, default_value: Any = ABSENT) -> Mono[Any]:
        """Gives the element at `index` and cancels upstream, or gives `default_value` if the stream is
        shorter.

        Demand: It requests everything at the first request.

        Errors: It fails if the stream is too short, and there is no default.

        Discards: The elements before it.
        """
        return _mono(host.composed(
            recipes.or_else(
                (
                    step.NEXT,
                    (step.SKIP, self._crossflux_plan, check.amount("element_at: index", index), 1),
                    -1,
                    -1
                ),
                default_value,
                step.ProblemKind.OUT_OF_RANGE,
                "element_at: the stream ended before that index"
            ),
            "element_at",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def last(self) -> Mono[T]: ...
    @overload
    def last(self, default_value: W) -> Mono[T | W]: ...
    def last(self, default_value: Any = ABSENT) -> Mono[Any]:
        """Gives the last element, or `default_value` if there is none.

        Demand: It requests everything at the first request.

        Errors: It fails if the stream is empty, and there is no default.

        Discards: The other elements.
        """
        return _mono(host.composed(
            recipes.or_else(
                (step.TAKE_LAST, self._crossflux_plan, 1, 1),
                default_value,
                step.ProblemKind.MISSING,
                "last: the stream was empty"
            ),
            "last",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def single(self) -> Mono[T]: ...
    @overload
    def single(self, default_value: W) -> Mono[T | W]: ...
    def single(self, default_value: Any = ABSENT) -> Mono[Any]:
        """Gives the only element, or `default_value` if there is none.

        Demand: It requests everything at the first request.

        Errors: It fails at a second element, or if there is none and no default.
        """
        return _mono(host.composed(
            recipes.or_else(
                (step.SINGLE_OR_EMPTY, self._crossflux_plan, -1, -1),
                default_value,
                step.ProblemKind.MISSING,
                "single: the stream was empty"
            ),
            "single",
            self._crossflux_plan,
            ABSENT
        ))

    def single_or_empty(self) -> Mono[T]:
        """Gives the only element once upstream has completed, or is empty.

        Demand: It requests everything at the first request.

        Errors: It fails at a second element.
        """
        return _mono((step.SINGLE_OR_EMPTY, self._crossflux_plan, -1, -1))

    def ignore_elements(self) -> Mono[T]:
        """Drops the elements, and passes on only the end.

        Demand: It requests everything at once.

        Discards: Every element.
        """
        return _mono((step.IGNORE_ELEMENTS, self._crossflux_plan, -1, -1))

    @overload
    def flat_map(
        self,
        mapper: Callable[[T], AnyPublisher[R]],
        concurrency: int = 256,
        prefetch: int = 32
    ) -> Flux[R]: ...
    @overload
    def flat_map(
        self,
        on_next: Callable[[T], AnyPublisher[R]],
        on_error: Callable[[BaseException], AnyPublisher[R]] | None = None,
        on_complete: Callable[[], AnyPublisher[R]] | None = None
    ) -> Flux[R]: ...
    @shown_as("(self, mapper=..., concurrency=256, prefetch=32, on_next=..., on_error=None, on_complete=None)")
    def flat_map(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Subscribes to the publisher that `mapper` returns for each element, at most `concurrency` at a
        time, and emits their elements as they come.

        Demand: It asks upstream for one element for each free place, and each publisher may run `prefetch`
        ahead.

        Errors: If a publisher fails, upstream and the others are cancelled at once, and the error follows
        the elements already in hand. An error from upstream waits until the running publishers have ended.

        Discards: What waits for demand when it is cancelled.

        Like `flat_map`, with a publisher for the error or for the completion too.

        Demand: It requests everything at once.
        """
        if check.means("functions", ("on_next", "on_error", "on_complete",), arguments, named):
            return self._flat_map_signals(*arguments, **named)
        return self._flat_map(*arguments, **named)

    def _flat_map(self, mapper: Any, concurrency: Any = 256, prefetch: Any = 32) -> Flux[Any]:
        return _flux((
            step.FLAT_MAP,
            self._crossflux_plan,
            check.size("flat_map: concurrency", concurrency),
            check.size("flat_map: prefetch", prefetch),
            check.any_function("flat_map: mapper", mapper)
        ))

    def _flat_map_signals(
        self,
        on_next: Any,
        on_error: Any = None,
        on_complete: Any = None
    ) -> Flux[Any]:
        return _flux(host.composed(
            recipes.flat_map_signals(
                self._crossflux_plan,
                check.any_function("flat_map: on_next", on_next),
                ABSENT if on_error is None else check.any_function("flat_map: on_error", on_error),
                ABSENT if on_complete is None else check.any_function("flat_map: on_complete", on_complete)
            ),
            "flat_map",
            self._crossflux_plan,
            ABSENT
        ))

    def flat_map_delay_error(
        self,
        mapper: Callable[[T], AnyPublisher[R]],
        concurrency: int = 256,
        prefetch: int = 32
    ) -> Flux[R]:
        """Like `flat_map`, and a publisher that fails stops nothing else.

        Demand: Each input may run `prefetch` elements ahead.

        Errors: The first comes at the very end, with any others attached.
        """
        return _flux((
            step.FLAT_MAP_DELAY_ERROR,
            self._crossflux_plan,
            check.size("flat_map_delay_error: concurrency", concurrency),
            check.size("flat_map_delay_error: prefetch", prefetch),
            check.any_function("flat_map_delay_error: mapper", mapper)
        ))

    def flat_map_sequential(
        self,
        mapper: Callable[[T], AnyPublisher[R]],
        concurrency: int = 256,
        prefetch: int = 32
    ) -> Flux[R]:
        """Like `flat_map`, and emits in the order of upstream: a publisher's elements wait until the
        earlier ones have ended.

        Demand: Each input may run `prefetch` elements ahead.

        Errors: If a publisher fails, upstream and the others are cancelled at once.

        Discards: What waits for its turn when it fails or is cancelled.
        """
        return _flux((
            step.FLAT_MAP_SEQUENTIAL,
            self._crossflux_plan,
            check.size("flat_map_sequential: concurrency", concurrency),
            check.size("flat_map_sequential: prefetch", prefetch),
            check.any_function("flat_map_sequential: mapper", mapper)
        ))

    def flat_map_sequential_delay_error(
        self,
        mapper: Callable[[T], AnyPublisher[R]],
        concurrency: int = 256,
        prefetch: int = 32
    ) -> Flux[R]:
        """Like `flat_map_sequential`, and a publisher that fails stops nothing else.

        Demand: Each input may run `prefetch` elements ahead.

        Errors: The first comes at the very end, with any others attached.
        """
        return _flux((
            step.FLAT_MAP_SEQUENTIAL_DELAY_ERROR,
            self._crossflux_plan,
            check.size("flat_map_sequential_delay_error: concurrency", concurrency),
            check.size("flat_map_sequential_delay_error: prefetch", prefetch),
            check.any_function("flat_map_sequential_delay_error: mapper", mapper)
        ))

    def flat_map_by_key(
        self,
        key: Callable[[T], Any],
        mapper: Callable[[T], AnyPublisher[R]],
        concurrency: int = 256
    ) -> Flux[R]:
        """Like `flat_map`, where elements with the same `key` go one at a time and in order. Up to
        `concurrency` keys run at once. A key is forgotten while it has no work, so there may be any number
        of them.

        Demand: Up to 256 elements wait for their turn.

        Errors: If a publisher fails, upstream and the others are cancelled at once.

        Discards: What waits for its turn when it fails or is cancelled.
        """
        return _flux(host.composed(
            recipes.flat_map_by_key(
                self._crossflux_plan,
                check.callback("flat_map_by_key: key", key),
                check.any_function("flat_map_by_key: mapper", mapper),
                check.size("flat_map_by_key: concurrency", concurrency)
            ),
            "flat_map_by_key",
            self._crossflux_plan,
            ABSENT
        ))

    def flat_map_iterable(self, mapper: Callable[[T], Iterable[R]]) -> Flux[R]:
        """Emits the elements of the iterable that `mapper` returns for each element, in order.

        Demand: It takes one element at a time.
        """
        return _flux(host.composed(
            recipes.flat_map_iterable(
                self._crossflux_plan,
                check.callback("flat_map_iterable: mapper", mapper)
            ),
            "flat_map_iterable",
            self._crossflux_plan,
            ABSENT
        ))

    def concat_map(self, mapper: Callable[[T], AnyPublisher[R]], prefetch: int = 0) -> Flux[R]:
        """Subscribes to the publisher that `mapper` returns for each element, one after the other, so that
        order is kept.

        Demand: It takes one element from upstream at a time, or lets it run `prefetch` ahead.

        Errors: One from upstream waits until the running publisher has ended.
        """
        return _flux(host.composed(
            recipes.concat_map(
                self._crossflux_plan,
                check.any_function("concat_map: mapper", mapper),
                check.amount("concat_map: prefetch", prefetch)
            ),
            "concat_map",
            self._crossflux_plan,
            ABSENT
        ))

    def concat_map_delay_error(
        self,
        mapper: Callable[[T], AnyPublisher[R]],
        prefetch: int = 0
    ) -> Flux[R]:
        """Like `concat_map`, and goes on with the next element after a publisher has failed.

        Demand: It takes one element at a time.

        Errors: The first comes at the very end, with any others attached.
        """
        return _flux(host.composed(
            recipes.concat_map_delay_error(
                self._crossflux_plan,
                check.any_function("concat_map_delay_error: mapper", mapper),
                check.amount("concat_map_delay_error: prefetch", prefetch)
            ),
            "concat_map_delay_error",
            self._crossflux_plan,
            ABSENT
        ))

    def concat_map_iterable(self, mapper: Callable[[T], Iterable[R]]) -> Flux[R]:
        """The same as `flat_map_iterable`.

        Demand: It takes one element at a time.
        """
        return _flux(host.composed(
            recipes.flat_map_iterable(
                self._crossflux_plan,
                check.callback("concat_map_iterable: mapper", mapper)
            ),
            "concat_map_iterable",
            self._crossflux_plan,
            ABSENT
        ))

    def switch_map(self, mapper: Callable[[T], AnyPublisher[R]]) -> Flux[R]:
        """Subscribes to the publisher that `mapper` returns for each element, after cancelling the one
        before.

        Demand: It requests everything from upstream at once, and passes demand on to the running publisher.

        Errors: One from upstream cancels the running publisher.
        """
        return _flux(host.composed(
            (
                step.CONCAT_EACH,
                (step.SWITCH, self._crossflux_plan, -1, -1),
                0,
                -1,
                check.any_function("switch_map: mapper", mapper)
            ),
            "switch_map",
            self._crossflux_plan,
            ABSENT
        ))

    def exhaust_map(self, mapper: Callable[[T], AnyPublisher[R]]) -> Flux[R]:
        """Subscribes to the publisher that `mapper` returns for an element, and ignores elements while that
        runs.

        Demand: It requests everything from upstream at once, and passes demand on to the running publisher.

        Errors: One from upstream waits until the running publisher has ended.

        Discards: The elements that it ignores.
        """
        return _flux(host.composed(
            (
                step.CONCAT_EACH,
                (step.EXHAUST, self._crossflux_plan, -1, -1),
                0,
                -1,
                check.any_function("exhaust_map: mapper", mapper)
            ),
            "exhaust_map",
            self._crossflux_plan,
            ABSENT
        ))

    def expand(self, expander: Callable[[T], AnyPublisher[T]]) -> Flux[T]:
        """Emits each element, and the elements of the publisher that `expander` returns for it, and theirs,
        breadth first. Up to 1,048,576 publishers wait for their turn.

        Demand: It takes one element at a time.
        """
        return _flux(host.composed(
            recipes.expand(self._crossflux_plan, check.any_function("expand: expander", expander)),
            "expand",
            self._crossflux_plan,
            ABSENT
        ))

    def expand_deep(self, expander: Callable[[T], AnyPublisher[T]]) -> Flux[T]:
        """Like `expand`, depth first.

        Demand: It takes one element at a time.
        """
        return _flux(host.composed(
            recipes.expand_deep(
                self._crossflux_plan,
                check.any_function("expand_deep: expander", expander)
            ),
            "expand_deep",
            self._crossflux_plan,
            ABSENT
        ))

    @staticmethod
    def concat(*sources: AnyPublisher[X] | Iterable[AnyPublisher[X]]) -> Flux[X]:
        """Emits the elements of each of `sources` in turn, and subscribes to one when the one before has
        completed.

        Demand: It passes demand on.
        """
        return _flux(host.composed(
            recipes.concat(check.sources("concat: sources", sources)),
            "concat",
            ABSENT,
            [sources]
        ))

    @staticmethod
    def concat_delay_error(*sources: AnyPublisher[X] | Iterable[AnyPublisher[X]]) -> Flux[X]:
        """Like `concat`, and goes on with the next source after one has failed.

        Demand: It passes demand on.

        Errors: The first comes at the very end, with any others attached.
        """
        return _flux(host.composed(
            recipes.concat_delay_error(check.sources("concat_delay_error: sources", sources)),
            "concat_delay_error",
            ABSENT,
            [sources]
        ))

    def concat_with(self, other: AnyPublisher[W]) -> Flux[T | W]:
        """Emits the elements of this stream and, once it has completed, subscribes to `other` and emits
        those."""
        return _flux((
            step.CONCAT_WITH,
            None,
            0,
            -1,
            self._crossflux_plan,
            check.publisher("concat_with: other", other)
        ))

    def concat_with_values(self, *values: W) -> Flux[T | W]:
        """Emits the given values after the stream has completed."""
        return _flux(host.composed(
            (step.CONCAT_WITH, None, 0, -1, self._crossflux_plan, (step.JUST, None, -1, -1, values)),
            "concat_with_values",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def start_with(self, *values: W) -> Flux[T | W]: ...
    @overload
    def start_with(self, other: AnyPublisher[W]) -> Flux[T | W]: ...
    @shown_as("(self, *values, other=...)")
    def start_with(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Emits the given values, and then subscribes to the stream.

        Emits the elements of `other`, and then subscribes to the stream.
        """
        if check.means("one_publisher", ("other",), arguments, named):
            return self._start_with_other(*arguments, **named)
        return self._start_with(*arguments, **named)

    def _start_with(self, *values: Any) -> Flux[Any]:
        return _flux(host.composed(
            (step.CONCAT_WITH, None, 0, -1, (step.JUST, None, -1, -1, values), self._crossflux_plan),
            "start_with",
            self._crossflux_plan,
            ABSENT
        ))

    def _start_with_other(self, other: Any) -> Flux[Any]:
        return _flux(host.composed(
            (
                step.CONCAT_WITH,
                None,
                0,
                -1,
                check.publisher("start_with: other", other),
                self._crossflux_plan
            ),
            "start_with",
            self._crossflux_plan,
            [other]
        ))

    @overload
    def then(self) -> Mono[None]: ...
    @overload
    def then(self, other: AnyMono[R]) -> Mono[R]: ...
    def then(self, other: Any = None) -> Mono[Any]:
        """Drops the elements and, once the stream has completed, completes or continues with `other`.

        Demand: It requests everything at once.

        Discards: Every element of this stream.
        """
        return _mono(host.composed(
            recipes.then(
                self._crossflux_plan,
                ABSENT if other is None else check.mono("then: other", other)
            ),
            "then",
            self._crossflux_plan,
            [other]
        ))

    def then_many(self, other: AnyPublisher[R]) -> Flux[R]:
        """Drops the elements and, once the stream has completed, continues with `other`.

        Demand: It requests everything at once.

        Discards: Every element of this stream.
        """
        return _flux(host.composed(
            (
                step.CONCAT_WITH,
                None,
                0,
                -1,
                (step.IGNORE_ELEMENTS, self._crossflux_plan, -1, -1),
                check.publisher("then_many: other", other)
            ),
            "then_many",
            self._crossflux_plan,
            [other]
        ))

    def then_empty(self, other: AnyPublisher[Any]) -> Mono[None]:
        """Waits for this stream to complete, and then for `other`.

        Demand: It requests everything at once.

        Discards: Every element.
        """
        return _mono(host.composed(
            (
                step.IGNORE_ELEMENTS,
                (
                    step.CONCAT_WITH,
                    None,
                    0,
                    -1,
                    self._crossflux_plan,
                    check.publisher("then_empty: other", other)
                ),
                -1,
                -1
            ),
            "then_empty",
            self._crossflux_plan,
            [other]
        ))

    def switch_if_empty(self, alternative: AnyPublisher[W]) -> Flux[T | W]:
        """Continues with `alternative` if the stream completes without an element."""
        return _flux((
            step.SWITCH_IF_EMPTY,
            self._crossflux_plan,
            -1,
            -1,
            check.publisher("switch_if_empty: alternative", alternative)
        ))

    def default_if_empty(self, value: W) -> Flux[T | W]:
        """Emits `value` if the stream completes without an element."""
        return _flux(host.composed(
            (step.SWITCH_IF_EMPTY, self._crossflux_plan, -1, -1, (step.VALUE, None, -1, -1, value)),
            "default_if_empty",
            self._crossflux_plan,
            ABSENT
        ))

    @staticmethod
    def merge(
        *sources: AnyPublisher[X] | Iterable[AnyPublisher[X]],
        concurrency: int | None = None,
        prefetch: int = 32
    ) -> Flux[X]:
        """Subscribes to all of `sources`, or to `concurrency` at a time, and emits their elements as they
        come.

        Demand: Each input may run `prefetch` elements ahead.

        Errors: If one fails, the others are cancelled at once, and the error follows the elements already
        in hand.

        Discards: What waits for demand when it is cancelled.
        """
        return _flux(host.composed(
            recipes.merge(
                check.sources("merge: sources", sources),
                -1 if concurrency is None else check.size("merge: concurrency", concurrency),
                check.size("merge: prefetch", prefetch)
            ),
            "merge",
            ABSENT,
            [sources]
        ))

    def merge_with(self, other: AnyPublisher[W]) -> Flux[T | W]:
        """Does `merge` with `other`.

        Demand: Each may run 32 elements ahead.
        """
        return _flux(host.composed(
            recipes.merge_with(self._crossflux_plan, check.publisher("merge_with: other", other)),
            "merge_with",
            self._crossflux_plan,
            [other]
        ))

    @staticmethod
    def merge_delay_error(
        *sources: AnyPublisher[X] | Iterable[AnyPublisher[X]],
        prefetch: int = 32
    ) -> Flux[X]:
        """Like `merge`, and a source that fails stops no other.

        Demand: Each input may run `prefetch` elements ahead.

        Errors: The first comes at the very end, with any others attached.
        """
        return _flux(host.composed(
            recipes.merge_delay_error(
                check.sources("merge_delay_error: sources", sources),
                check.size("merge_delay_error: prefetch", prefetch)
            ),
            "merge_delay_error",
            ABSENT,
            [sources]
        ))

    @staticmethod
    def merge_sequential(
        *sources: AnyPublisher[X] | Iterable[AnyPublisher[X]],
        concurrency: int | None = None,
        prefetch: int = 32
    ) -> Flux[X]:
        """Subscribes to `sources` as `merge` does, and emits in the order that `concat` would.

        Demand: Each input may run `prefetch` elements ahead.

        Errors: If one fails, the others are cancelled at once.

        Discards: What waits for its turn when it fails or is cancelled.
        """
        return _flux(host.composed(
            recipes.merge_sequential(
                check.sources("merge_sequential: sources", sources),
                -1 if concurrency is None else check.size("merge_sequential: concurrency", concurrency),
                check.size("merge_sequential: prefetch", prefetch)
            ),
            "merge_sequential",
            ABSENT,
            [sources]
        ))

    @staticmethod
    def merge_sequential_delay_error(
        *sources: AnyPublisher[X] | Iterable[AnyPublisher[X]],
        concurrency: int | None = None,
        prefetch: int = 32
    ) -> Flux[X]:
        """Like `merge_sequential`, and a source that fails stops no other.

        Demand: Each input may run `prefetch` elements ahead.

        Errors: The first comes at the very end, with any others attached.
        """
        return _flux(host.composed(
            recipes.merge_sequential_delay_error(
                check.sources("merge_sequential_delay_error: sources", sources),
                -1 if concurrency is None else check.size("merge_sequential_delay_error: concurrency", concurrency),
                check.size("merge_sequential_delay_error: prefetch", prefetch)
            ),
            "merge_sequential_delay_error",
            ABSENT,
            [sources]
        ))

    @staticmethod
    def merge_comparing(
        *sources: AnyPublisher[X] | Iterable[AnyPublisher[X]],
        comparator: Callable[[X, X], float] | None = None,
        prefetch: int = 256
    ) -> Flux[X]:
        """Merges sorted sources into one sorted stream, by `comparator` or else by their natural order. It
        waits until each source has an element or has ended.

        Demand: Each input may run `prefetch` elements ahead.

        Errors: One counts as the end of all sources, and follows the elements that are sure to come next.

        Discards: What waits for its turn when it fails or is cancelled.
        """
        sources, comparator = check.last_function(sources, comparator)
        return _flux(host.composed(
            recipes.merge_by(
                check.sources("merge_comparing: sources", sources),
                ABSENT if comparator is None else check.callback("merge_comparing: comparator", comparator),
                check.size("merge_comparing: prefetch", prefetch),
                step.Merging.SORTED
            ),
            "merge_comparing",
            ABSENT,
            [sources]
        ))

    @staticmethod
    def merge_comparing_delay_error(
        *sources: AnyPublisher[X] | Iterable[AnyPublisher[X]],
        comparator: Callable[[X, X], float] | None = None,
        prefetch: int = 256
    ) -> Flux[X]:
        """Like `merge_comparing`, and a source that fails stops no other.

        Demand: Each input may run `prefetch` elements ahead.

        Errors: The first comes at the very end, with any others attached.
        """
        sources, comparator = check.last_function(sources, comparator)
        return _flux(host.composed(
            recipes.merge_by(
                check.sources("merge_comparing_delay_error: sources", sources),
                ABSENT if comparator is None else check.callback("merge_comparing_delay_error: comparator", comparator),
                check.size("merge_comparing_delay_error: prefetch", prefetch),
                step.Merging.SORTED_AND_PATIENT
            ),
            "merge_comparing_delay_error",
            ABSENT,
            [sources]
        ))

    def merge_comparing_with(
        self,
        other: AnyPublisher[T],
        comparator: Callable[[T, T], float] | None = None
    ) -> Flux[T]:
        """Does `merge_comparing` with `other`.

        Demand: Each may run 256 elements ahead.
        """
        return _flux(host.composed(
            recipes.merge_comparing_with(
                self._crossflux_plan,
                check.publisher("merge_comparing_with: other", other),
                ABSENT if comparator is None else check.callback("merge_comparing_with: comparator", comparator)
            ),
            "merge_comparing_with",
            self._crossflux_plan,
            [other]
        ))

    @staticmethod
    def merge_priority(
        *sources: AnyPublisher[X] | Iterable[AnyPublisher[X]],
        comparator: Callable[[X, X], float] | None = None,
        prefetch: int = 256
    ) -> Flux[X]:
        """Like `merge_comparing`, and waits for no source: it emits the least of the elements that are
        ready.

        Demand: Each input may run `prefetch` elements ahead.

        Errors: One cancels the other sources, and follows the elements already in hand.
        """
        sources, comparator = check.last_function(sources, comparator)
        return _flux(host.composed(
            recipes.merge_by(
                check.sources("merge_priority: sources", sources),
                ABSENT if comparator is None else check.callback("merge_priority: comparator", comparator),
                check.size("merge_priority: prefetch", prefetch),
                step.Merging.READY
            ),
            "merge_priority",
            ABSENT,
            [sources]
        ))

    @staticmethod
    def merge_priority_delay_error(
        *sources: AnyPublisher[X] | Iterable[AnyPublisher[X]],
        comparator: Callable[[X, X], float] | None = None,
        prefetch: int = 256
    ) -> Flux[X]:
        """Like `merge_priority`, and a source that fails stops no other.

        Demand: Each input may run `prefetch` elements ahead.

        Errors: The first comes at the very end, with any others attached.
        """
        sources, comparator = check.last_function(sources, comparator)
        return _flux(host.composed(
            recipes.merge_by(
                check.sources("merge_priority_delay_error: sources", sources),
                ABSENT if comparator is None else check.callback("merge_priority_delay_error: comparator", comparator),
                check.size("merge_priority_delay_error: prefetch", prefetch),
                step.Merging.READY_AND_PATIENT
            ),
            "merge_priority_delay_error",
            ABSENT,
            [sources]
        ))

    @staticmethod
    def switch_on_next(sources: AnyPublisher[AnyPublisher[X]]) -> Flux[X]:
        """Emits the elements of the latest publisher that `sources` has emitted.

        Demand: It passes demand on.
        """
        return _flux(host.composed(
            recipes.switch_on_next(check.publisher("switch_on_next: sources", sources)),
            "switch_on_next",
            ABSENT,
            [sources]
        ))

    @staticmethod
    def first_with_signal(*sources: AnyPublisher[X] | Iterable[AnyPublisher[X]]) -> Flux[X]:
        """Subscribes to all of `sources`, follows the first that emits, completes or fails, and cancels the
        others.

        Demand: It passes demand on.
        """
        return _flux(host.composed(
            recipes.first_with_signal(check.sources("first_with_signal: sources", sources)),
            "first_with_signal",
            ABSENT,
            [sources]
        ))

    @staticmethod
    def first_with_value(*sources: AnyPublisher[X] | Iterable[AnyPublisher[X]]) -> Flux[X]:
        """Subscribes to all of `sources`, follows the first that emits, and cancels the others.

        Demand: It passes demand on.

        Errors: It fails if no source has an element, with their errors attached.
        """
        return _flux(host.composed(
            recipes.first_with_value(check.sources("first_with_value: sources", sources)),
            "first_with_value",
            ABSENT,
            [sources]
        ))

    def or_(self, other: AnyPublisher[W]) -> Flux[T | W]:
        """Does `first_with_signal` with `other`."""
        return _flux(host.composed(
            recipes.flux_or(self._crossflux_plan, check.publisher("or_: other", other)),
            "or",
            self._crossflux_plan,
            [other]
        ))

    @overload
    @staticmethod
    def zip(
        source1: AnyPublisher[T1],
        source2: AnyPublisher[T2],
        /,
        *,
        prefetch: int = 32
    ) -> Flux[tuple[T1, T2]]: ...
    @overload
    @staticmethod
    def zip(
        source1: AnyPublisher[T1],
        source2: AnyPublisher[T2],
        /,
        combinator: Callable[[T1, T2], R],
        prefetch: int = 32
    ) -> Flux[R]: ...
    @overload
    @staticmethod
    def zip(
        source1: AnyPublisher[T1],
        source2: AnyPublisher[T2],
        source3: AnyPublisher[T3],
        /,
        *,
        prefetch: int = 32
    ) -> Flux[tuple[T1, T2, T3]]: ...
    @overload
    @staticmethod
    def zip(
        source1: AnyPublisher[T1],
        source2: AnyPublisher[T2],
        source3: AnyPublisher[T3],
        /,
        combinator: Callable[[T1, T2, T3], R],
        prefetch: int = 32
    ) -> Flux[R]: ...
    @overload
    @staticmethod
    def zip(
        source1: AnyPublisher[T1],
        source2: AnyPublisher[T2],
        source3: AnyPublisher[T3],
        source4: AnyPublisher[T4],
        /,
        *,
        prefetch: int = 32
    ) -> Flux[tuple[T1, T2, T3, T4]]: ...
    @overload
    @staticmethod
    def zip(
        source1: AnyPublisher[T1],
        source2: AnyPublisher[T2],
        source3: AnyPublisher[T3],
        source4: AnyPublisher[T4],
        /,
        combinator: Callable[[T1, T2, T3, T4], R],
        prefetch: int = 32
    ) -> Flux[R]: ...
    @overload
    @staticmethod
    def zip(
        *sources: AnyPublisher[Any] | Iterable[AnyPublisher[Any]],
        prefetch: int = 32
    ) -> Flux[tuple[Any, ...]]: ...
    @overload
    @staticmethod
    def zip(
        *sources: AnyPublisher[Any] | Iterable[AnyPublisher[Any]],
        combinator: Callable[..., R],
        prefetch: int = 32
    ) -> Flux[R]: ...
    @staticmethod
    @shown_as("(*sources, combinator=None, prefetch=32)")
    def zip(*arguments: Any, **named: Any) -> Flux[Any]:
        """Emits a tuple of the elements at each position of `sources`, or what `combinator` returns for
        them. It ends when a source has ended and all its elements are used.

        Demand: Each input may run `prefetch` elements ahead.

        Errors: One counts as the end of its source, so the elements before it are combined first.

        Discards: The elements that find no partners.
        """
        return Flux._zip(*arguments, **named)

    @staticmethod
    def _zip(*sources: Any, combinator: Any = None, prefetch: Any = 32) -> Flux[Any]:
        sources, combinator = check.last_function(sources, combinator)
        return _flux(host.composed(
            recipes.zip(
                check.sources("zip: sources", sources),
                ABSENT if combinator is None else check.callback("zip: combinator", combinator),
                check.size("zip: prefetch", prefetch)
            ),
            "zip",
            ABSENT,
            [sources]
        ))

    @overload
    def zip_with(self, other: AnyPublisher[U], *, prefetch: int = 32) -> Flux[tuple[T, U]]: ...
    @overload
    def zip_with(
        self,
        other: AnyPublisher[U],
        combinator: Callable[[T, U], R],
        prefetch: int = 32
    ) -> Flux[R]: ...
    def zip_with(self, other: Any, combinator: Any = None, prefetch: Any = 32) -> Flux[Any]:
        """Pairs each element with the one at the same position in `other`, or combines the two with
        `combinator`. It ends when an input has ended and all its elements are paired.

        Demand: Each input may run `prefetch` elements ahead.

        Errors: One counts as the end of its input, so the elements before it are paired first.

        Discards: The elements that find no partner.
        """
        return _flux((
            step.ZIP_WITH,
            None,
            check.size("zip_with: prefetch", prefetch),
            1,
            recipes.or_pair(
                ABSENT if combinator is None else check.callback("zip_with: combinator", combinator)
            ),
            self._crossflux_plan,
            check.publisher("zip_with: other", other)
        ))

    @overload
    def zip_with_iterable(self, iterable: Iterable[U]) -> Flux[tuple[T, U]]: ...
    @overload
    def zip_with_iterable(
        self,
        iterable: Iterable[U],
        combinator: Callable[[T, U], R]
    ) -> Flux[R]: ...
    def zip_with_iterable(self, iterable: Any, combinator: Any = None) -> Flux[Any]:
        """Like `zip_with`, with the elements of an iterable.

        Demand: It passes demand on, and reads an iterator one element ahead.
        """
        return _flux(host.composed(
            recipes.zip_with_iterable(
                self._crossflux_plan,
                check.iterable("zip_with_iterable: iterable", iterable),
                ABSENT if combinator is None else check.callback("zip_with_iterable: combinator", combinator)
            ),
            "zip_with_iterable",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    @staticmethod
    def combine_latest(
        source1: AnyPublisher[T1],
        source2: AnyPublisher[T2],
        /,
        *,
        prefetch: int = 32
    ) -> Flux[tuple[T1, T2]]: ...
    @overload
    @staticmethod
    def combine_latest(
        source1: AnyPublisher[T1],
        source2: AnyPublisher[T2],
        /,
        combinator: Callable[[T1, T2], R],
        prefetch: int = 32
    ) -> Flux[R]: ...
    @overload
    @staticmethod
    def combine_latest(
        source1: AnyPublisher[T1],
        source2: AnyPublisher[T2],
        source3: AnyPublisher[T3],
        /,
        *,
        prefetch: int = 32
    ) -> Flux[tuple[T1, T2, T3]]: ...
    @overload
    @staticmethod
    def combine_latest(
        source1: AnyPublisher[T1],
        source2: AnyPublisher[T2],
        source3: AnyPublisher[T3],
        /,
        combinator: Callable[[T1, T2, T3], R],
        prefetch: int = 32
    ) -> Flux[R]: ...
    @overload
    @staticmethod
    def combine_latest(
        source1: AnyPublisher[T1],
        source2: AnyPublisher[T2],
        source3: AnyPublisher[T3],
        source4: AnyPublisher[T4],
        /,
        *,
        prefetch: int = 32
    ) -> Flux[tuple[T1, T2, T3, T4]]: ...
    @overload
    @staticmethod
    def combine_latest(
        source1: AnyPublisher[T1],
        source2: AnyPublisher[T2],
        source3: AnyPublisher[T3],
        source4: AnyPublisher[T4],
        /,
        combinator: Callable[[T1, T2, T3, T4], R],
        prefetch: int = 32
    ) -> Flux[R]: ...
    @overload
    @staticmethod
    def combine_latest(
        *sources: AnyPublisher[Any] | Iterable[AnyPublisher[Any]],
        prefetch: int = 32
    ) -> Flux[tuple[Any, ...]]: ...
    @overload
    @staticmethod
    def combine_latest(
        *sources: AnyPublisher[Any] | Iterable[AnyPublisher[Any]],
        combinator: Callable[..., R],
        prefetch: int = 32
    ) -> Flux[R]: ...
    @staticmethod
    @shown_as("(*sources, combinator=None, prefetch=32)")
    def combine_latest(*arguments: Any, **named: Any) -> Flux[Any]:
        """Whenever one of `sources` emits, once all have, emits a tuple of their latest elements, or what
        `combinator` returns for them. It completes when all have, or as soon as one turns out to be empty.

        Demand: Each input may run `prefetch` elements ahead.

        Errors: One cancels the other sources, and follows the combinations already in hand.

        Discards: The elements that are replaced before every source has one.
        """
        return Flux._combine_latest(*arguments, **named)

    @staticmethod
    def _combine_latest(*sources: Any, combinator: Any = None, prefetch: Any = 32) -> Flux[Any]:
        sources, combinator = check.last_function(sources, combinator)
        return _flux(host.composed(
            recipes.combine_latest(
                check.sources("combine_latest: sources", sources),
                ABSENT if combinator is None else check.callback("combine_latest: combinator", combinator),
                check.size("combine_latest: prefetch", prefetch)
            ),
            "combine_latest",
            ABSENT,
            [sources]
        ))

    @overload
    def with_latest_from(self, other: AnyPublisher[U]) -> Flux[tuple[T, U]]: ...
    @overload
    def with_latest_from(
        self,
        other: AnyPublisher[U],
        combinator: Callable[[T, U], R]
    ) -> Flux[R]: ...
    def with_latest_from(self, other: Any, combinator: Any = None) -> Flux[Any]:
        """Pairs each element with the latest of `other`, or combines the two with `combinator`. It
        completes at once if `other` is empty.

        Errors: One from `other` fails the stream too.

        Discards: The elements that come before the first of `other`.
        """
        return _flux(host.composed(
            recipes.with_latest_from(
                self._crossflux_plan,
                check.publisher("with_latest_from: other", other),
                ABSENT if combinator is None else check.callback("with_latest_from: combinator", combinator)
            ),
            "with_latest_from",
            self._crossflux_plan,
            [other]
        ))

    def join(
        self,
        other: AnyPublisher[U],
        left_end: Callable[[T], AnyPublisher[Any]],
        right_end: Callable[[U], AnyPublisher[Any]],
        combinator: Callable[[T, U], R]
    ) -> Flux[R]:
        """Combines each element with each of `other` whose span overlaps its own. A span lasts until the
        publisher that `left_end` or `right_end` returns for its element emits or completes.

        Demand: Each input may run 32 elements ahead.

        Errors: One from either input, or from the end of a span, fails the stream.
        """
        return _flux(host.composed(
            recipes.join(
                self._crossflux_plan,
                check.publisher("join: other", other),
                check.any_function("join: left_end", left_end),
                check.any_function("join: right_end", right_end),
                check.callback("join: combinator", combinator)
            ),
            "join",
            self._crossflux_plan,
            [other]
        ))

    def group_join(
        self,
        other: AnyPublisher[U],
        left_end: Callable[[T], AnyPublisher[Any]],
        right_end: Callable[[U], AnyPublisher[Any]],
        combinator: Callable[[T, Flux[U]], R]
    ) -> Flux[R]:
        """Like `join`, and combines each element once, with a stream of the elements of `other` whose spans
        overlap its own.

        Demand: It requests everything at once.

        Errors: One from either input, or from the end of a span, fails the stream and every open group.
        """
        return _flux(host.composed(
            recipes.group_join(
                self._crossflux_plan,
                check.publisher("group_join: other", other),
                check.any_function("group_join: left_end", left_end),
                check.any_function("group_join: right_end", right_end),
                check.callback("group_join: combinator", combinator)
            ),
            "group_join",
            self._crossflux_plan,
            [other]
        ))

    @overload
    def reduce(self, accumulator: Callable[[T, T], T]) -> Mono[T]: ...
    @overload
    def reduce(self, initial: R, accumulator: Callable[[R, T], R]) -> Mono[R]: ...
    @shown_as("(self, initial=..., accumulator=...)")
    def reduce(self, *arguments: Any, **named: Any) -> Mono[Any]:
        """Folds the elements into one value, from `initial` or else from the first element. With neither,
        it is empty.

        Demand: It requests everything at the first request.

        Discards: Its result so far, on an error or a cancel.
        """
        initial, accumulator = check.leading("reduce", ("initial", "accumulator"), arguments, named)
        return _mono((
            step.REDUCE,
            self._crossflux_plan,
            -1,
            -1,
            check.callback("reduce: accumulator", accumulator),
            initial
        ))

    def reduce_with(self, initial: Callable[[], R], accumulator: Callable[[R, T], R]) -> Mono[R]:
        """Like `reduce`, from a value that `initial` makes for each subscription.

        Demand: It requests everything at the first request.
        """
        return _mono(host.composed(
            recipes.reduce_with(
                self._crossflux_plan,
                check.callback("reduce_with: initial", initial),
                check.callback("reduce_with: accumulator", accumulator)
            ),
            "reduce_with",
            self._crossflux_plan,
            ABSENT
        ))

    def count(self) -> Mono[int]:
        """Gives the number of elements.

        Demand: It requests everything at the first request.

        Discards: Every element.
        """
        return _mono((step.COUNT, self._crossflux_plan, -1, -1))

    def all(self, predicate: Callable[[T], object]) -> Mono[bool]:
        """Gives whether `predicate` accepts every element. It cancels upstream at the first that it
        refuses.

        Demand: It requests everything at the first request.

        Discards: Every element.
        """
        return _mono(host.composed(
            recipes.all(self._crossflux_plan, check.callback("all: predicate", predicate)),
            "all",
            self._crossflux_plan,
            ABSENT
        ))

    def any(self, predicate: Callable[[T], object]) -> Mono[bool]:
        """Gives whether `predicate` accepts any element. It cancels upstream at the first that it does.

        Demand: It requests everything at the first request.

        Discards: Every element.
        """
        return _mono(host.composed(
            recipes.verdict(
                (step.FILTER, self._crossflux_plan, -1, -1, check.callback("any: predicate", predicate)),
                True
            ),
            "any",
            self._crossflux_plan,
            ABSENT
        ))

    def has_elements(self) -> Mono[bool]:
        """Gives whether there is any element. It cancels upstream at the first.

        Demand: It requests everything at the first request.

        Discards: The first element.
        """
        return _mono(host.composed(
            recipes.verdict(self._crossflux_plan, True),
            "has_elements",
            self._crossflux_plan,
            ABSENT
        ))

    def has_element(self, value: W) -> Mono[bool]:
        """Gives whether an element equals `value`. It cancels upstream at the first that does.

        Demand: It requests everything at the first request.

        Discards: Every element.
        """
        return _mono(host.composed(
            recipes.has_element(self._crossflux_plan, value),
            "has_element",
            self._crossflux_plan,
            ABSENT
        ))

    def collect(self, container: Callable[[], R], add: Callable[[R, T], object]) -> Mono[R]:
        """Gives a container that `container` makes for each subscription, after calling `add` with it and
        each element.

        Demand: It requests everything at the first request.

        Discards: The container, on an error or a cancel.
        """
        return _mono(host.composed(
            recipes.collect(
                self._crossflux_plan,
                check.callback("collect: container", container),
                check.callback("collect: add", add)
            ),
            "collect",
            self._crossflux_plan,
            ABSENT
        ))

    def collect_list(self) -> Mono[list[T]]:
        """Gives a list of all the elements.

        Demand: It requests everything at the first request.

        Discards: The elements so far, on an error or a cancel.
        """
        return _mono((step.COLLECT_LIST, self._crossflux_plan, -1, -1))

    @overload
    def collect_map(self, key: Callable[[T], K]) -> Mono[dict[K, T]]: ...
    @overload
    def collect_map(self, key: Callable[[T], K], value: Callable[[T], V]) -> Mono[dict[K, V]]: ...
    def collect_map(self, key: Any, value: Any = None) -> Mono[Any]:
        """Gives a map from the `key` of each element to the element, or to its `value`. Of equal keys, the
        last one counts.

        Demand: It requests everything at the first request.

        Discards: An element whose key comes again.
        """
        return _mono(host.composed(
            recipes.collect_map(
                self._crossflux_plan,
                check.callback("collect_map: key", key),
                ABSENT if value is None else check.callback("collect_map: value", value)
            ),
            "collect_map",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def collect_multimap(self, key: Callable[[T], K]) -> Mono[dict[K, list[T]]]: ...
    @overload
    def collect_multimap(
        self,
        key: Callable[[T], K],
        value: Callable[[T], V]
    ) -> Mono[dict[K, list[V]]]: ...
    def collect_multimap(self, key: Any, value: Any = None) -> Mono[Any]:
        """Gives a map from each `key` to a list of its elements, or of their `value`.

        Demand: It requests everything at the first request.
        """
        return _mono(host.composed(
            recipes.collect_multimap(
                self._crossflux_plan,
                check.callback("collect_multimap: key", key),
                ABSENT if value is None else check.callback("collect_multimap: value", value)
            ),
            "collect_multimap",
            self._crossflux_plan,
            ABSENT
        ))

    def collect_sorted_list(
        self,
        comparator: Callable[[T, T], float] | None = None,
        key: Callable[[T], Any] | None = None
    ) -> Mono[list[T]]:
        """Gives a list of all the elements, sorted by `comparator` or else by their natural order, or that
        of their `key`. Equal ones keep their order.

        Demand: It requests everything at the first request.
        """
        return _mono(host.composed(
            recipes.collect_sorted_list(
                self._crossflux_plan,
                ABSENT if comparator is None else check.callback("collect_sorted_list: comparator", comparator),
                ABSENT if key is None else check.callback("collect_sorted_list: key", key)
            ),
            "collect_sorted_list",
            self._crossflux_plan,
            ABSENT
        ))

    def sort(
        self,
        comparator: Callable[[T, T], float] | None = None,
        key: Callable[[T], Any] | None = None
    ) -> Flux[T]:
        """Emits the elements in the order of `collect_sorted_list`, once upstream has completed.

        Demand: It requests everything at once.
        """
        return _flux(host.composed(
            recipes.sort(
                self._crossflux_plan,
                ABSENT if comparator is None else check.callback("sort: comparator", comparator),
                ABSENT if key is None else check.callback("sort: key", key)
            ),
            "sort",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def buffer(self, max_size: int | None = None, skip: int | None = None) -> Flux[list[T]]: ...
    @overload
    def buffer(
        self,
        duration: float | timedelta,
        every: float | timedelta | None = None
    ) -> Flux[list[T]]: ...
    @overload
    def buffer(self, boundary: AnyPublisher[Any]) -> Flux[list[T]]: ...
    @shown_as("(self, max_size=None, skip=None, duration=..., every=None, boundary=...)")
    def buffer(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Emits lists of `max_size` elements, or one of them all. A new list starts every `skip` elements,
        so lists may overlap or leave gaps. The last ones may be shorter.

        Demand: It asks for the elements of the lists that are requested.

        Errors: One follows the partial lists.

        Discards: A partial list when it is cancelled, and the elements between lists.

        Emits a list of what came in each `duration`, unless that is nothing. With `every`, a new list
        starts that often, and empty ones are emitted too.

        Demand: It reads on until a list has 1,048,576 elements. One that is due waits for demand.

        Errors: One follows the partial lists.

        Discards: A partial list when it is cancelled, and the elements between lists.

        Emits a list of what has come, unless that is nothing, whenever `boundary` emits. It ends when
        either input does.

        Demand: It reads on until a list has 1,048,576 elements. One that is due waits for demand.

        Errors: One from either input follows the partial list.

        Discards: A partial list when it is cancelled.
        """
        if check.means("named", ("duration", "every",), arguments, named):
            return self._buffer_for(*arguments, **named)
        if check.means("publisher", ("boundary",), arguments, named):
            return self._buffer_by(*arguments, **named)
        return self._buffer(*arguments, **named)

    def _buffer(self, max_size: Any = None, skip: Any = None) -> Flux[Any]:
        return _flux(host.composed(
            recipes.buffer_sized(
                self._crossflux_plan,
                -1 if max_size is None else check.size("buffer: max_size", max_size),
                -1 if skip is None else check.size("buffer: skip", skip)
            ),
            "buffer",
            self._crossflux_plan,
            ABSENT
        ))

    def _buffer_for(self, duration: Any, every: Any = None) -> Flux[Any]:
        return _flux(host.composed(
            recipes.buffer_for(
                self._crossflux_plan,
                check.duration("buffer: duration", duration),
                -1 if every is None else check.duration("buffer: every", every)
            ),
            "buffer",
            self._crossflux_plan,
            ABSENT
        ))

    def _buffer_by(self, boundary: Any) -> Flux[Any]:
        return _flux(host.composed(
            (step.BUFFER_BY, self._crossflux_plan, -1, -1, check.publisher("buffer: boundary", boundary)),
            "buffer",
            self._crossflux_plan,
            [boundary]
        ))

    def buffer_timeout(self, max_size: int, timeout: float | timedelta) -> Flux[list[T]]:
        """Emits a list once it has `max_size` elements, or once `timeout` has passed since its first.

        Demand: A list that is due waits for demand, and upstream runs at most one list ahead.

        Errors: One follows the partial list.

        Discards: A partial list when it is cancelled.
        """
        return _flux((
            step.BUFFER_TIMEOUT,
            self._crossflux_plan,
            check.size("buffer_timeout: max_size", max_size),
            check.duration("buffer_timeout: timeout", timeout)
        ))

    def buffer_until(
        self,
        predicate: Callable[[T], object],
        cut_before: bool = False
    ) -> Flux[list[T]]:
        """Ends a list with each element that `predicate` accepts or, with `cut_before`, starts the next
        with it.

        Errors: One follows the partial list.

        Discards: A partial list when it is cancelled.
        """
        return _flux(host.composed(
            recipes.buffer_until(
                self._crossflux_plan,
                check.callback("buffer_until: predicate", predicate),
                check.flag("buffer_until: cut_before", cut_before)
            ),
            "buffer_until",
            self._crossflux_plan,
            ABSENT
        ))

    def buffer_while(self, predicate: Callable[[T], object]) -> Flux[list[T]]:
        """Emits a list of each run of elements that `predicate` accepts.

        Errors: One follows the partial list.

        Discards: The elements that it refuses.
        """
        return _flux(host.composed(
            recipes.buffer_while(
                self._crossflux_plan,
                check.callback("buffer_while: predicate", predicate)
            ),
            "buffer_while",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def buffer_until_changed(
        self,
        *,
        same: Callable[[T, T], object] | None = None
    ) -> Flux[list[T]]: ...
    @overload
    def buffer_until_changed(
        self,
        key: Callable[[T], K],
        same: Callable[[K, K], object] | None = None
    ) -> Flux[list[T]]: ...
    def buffer_until_changed(self, key: Any = None, same: Any = None) -> Flux[Any]:
        """Emits a list of each run of elements that are the same: by equality, or by `same`, of the
        elements or of their `key`.

        Errors: One follows the partial list.

        Discards: A partial list when it is cancelled.
        """
        return _flux(host.composed(
            recipes.buffer_until_changed(
                self._crossflux_plan,
                ABSENT if key is None else check.callback("buffer_until_changed: key", key),
                ABSENT if same is None else check.callback("buffer_until_changed: same", same)
            ),
            "buffer_until_changed",
            self._crossflux_plan,
            ABSENT
        ))

    def buffer_when(
        self,
        openings: AnyPublisher[U],
        closing: Callable[[U], AnyPublisher[Any]]
    ) -> Flux[list[T]]:
        """Starts a list whenever `openings` emits, and emits it when the publisher that `closing` returns
        for that emits or completes.

        Demand: Up to 256 lists fill or wait for demand.

        Errors: One follows the partial lists.

        Discards: The elements that come while no list is open.
        """
        return _flux(host.composed(
            recipes.buffer_when(
                self._crossflux_plan,
                check.publisher("buffer_when: openings", openings),
                check.any_function("buffer_when: closing", closing)
            ),
            "buffer_when",
            self._crossflux_plan,
            [openings]
        ))

    @overload
    def window(self, max_size: int, skip: int | None = None) -> Flux[Flux[T]]: ...
    @overload
    def window(
        self,
        duration: float | timedelta,
        every: float | timedelta | None = None
    ) -> Flux[Flux[T]]: ...
    @overload
    def window(self, boundary: AnyPublisher[Any]) -> Flux[Flux[T]]: ...
    @shown_as("(self, max_size=..., skip=None, duration=..., every=None, boundary=...)")
    def window(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Like `buffer`, and emits each window as a stream, at its first element. A window takes one
        subscriber, and keeps its elements until that comes.

        Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
        have none yet.

        Errors: One fails the open windows too.

        Discards: The elements between windows, and those of a window that is cancelled.

        Emits a window for each `duration`. With `every`, a new one starts that often.

        Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
        have none yet.

        Errors: One fails the open windows too.

        Emits a window at once, and another in its place whenever `boundary` emits. It ends when either
        input does.

        Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
        have none yet.

        Errors: One from either input fails the open window too.
        """
        if check.means("named", ("duration", "every",), arguments, named):
            return self._window_for(*arguments, **named)
        if check.means("publisher", ("boundary",), arguments, named):
            return self._window_by(*arguments, **named)
        return self._window(*arguments, **named)

    def _window(self, max_size: Any, skip: Any = None) -> Flux[Any]:
        return _flux(host.composed(
            (
                step.GROUPS,
                None,
                -1,
                -1,
                (
                    step.WINDOW_COUNT,
                    self._crossflux_plan,
                    check.size("window: max_size", max_size),
                    -1 if skip is None else check.size("window: skip", skip),
                    ABSENT,
                    recipes.new_window()
                )
            ),
            "window",
            self._crossflux_plan,
            ABSENT
        ))

    def _window_for(self, duration: Any, every: Any = None) -> Flux[Any]:
        return _flux(host.composed(
            recipes.window_for(
                self._crossflux_plan,
                check.duration("window: duration", duration),
                -1 if every is None else check.duration("window: every", every)
            ),
            "window",
            self._crossflux_plan,
            ABSENT
        ))

    def _window_by(self, boundary: Any) -> Flux[Any]:
        return _flux(host.composed(
            (
                step.GROUPS,
                None,
                -1,
                -1,
                (
                    step.WINDOW_BOUNDARY,
                    self._crossflux_plan,
                    -1,
                    -1,
                    ABSENT,
                    recipes.new_window(),
                    check.publisher("window: boundary", boundary)
                )
            ),
            "window",
            self._crossflux_plan,
            [boundary]
        ))

    def window_timeout(self, max_size: int, timeout: float | timedelta) -> Flux[Flux[T]]:
        """Emits a window at once, and another in its place once that has `max_size` elements or has been
        open for `timeout`.

        Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
        have none yet.

        Errors: One fails the open window too.
        """
        return _flux(host.composed(
            (
                step.GROUPS,
                None,
                -1,
                -1,
                (
                    step.WINDOW_TIMED,
                    self._crossflux_plan,
                    check.size("window_timeout: max_size", max_size),
                    check.duration("window_timeout: timeout", timeout),
                    ABSENT,
                    recipes.new_window()
                )
            ),
            "window_timeout",
            self._crossflux_plan,
            ABSENT
        ))

    def window_until(
        self,
        predicate: Callable[[T], object],
        cut_before: bool = False
    ) -> Flux[Flux[T]]:
        """Ends a window with each element that `predicate` accepts or, with `cut_before`, starts the next
        with it.

        Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
        have none yet.

        Errors: One fails the open window too.
        """
        return _flux(host.composed(
            recipes.window_until(
                self._crossflux_plan,
                check.callback("window_until: predicate", predicate),
                check.flag("window_until: cut_before", cut_before)
            ),
            "window_until",
            self._crossflux_plan,
            ABSENT
        ))

    def window_while(self, predicate: Callable[[T], object]) -> Flux[Flux[T]]:
        """Ends a window, which may be empty, in place of each element that `predicate` refuses.

        Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
        have none yet.

        Errors: One fails the open window too.

        Discards: The elements that it refuses.
        """
        return _flux(host.composed(
            recipes.window_while(
                self._crossflux_plan,
                check.callback("window_while: predicate", predicate)
            ),
            "window_while",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def window_until_changed(
        self,
        *,
        same: Callable[[T, T], object] | None = None
    ) -> Flux[Flux[T]]: ...
    @overload
    def window_until_changed(
        self,
        key: Callable[[T], K],
        same: Callable[[K, K], object] | None = None
    ) -> Flux[Flux[T]]: ...
    def window_until_changed(self, key: Any = None, same: Any = None) -> Flux[Any]:
        """Emits a window for each run of elements that are the same: by equality, or by `same`, of the
        elements or of their `key`.

        Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
        have none yet.

        Errors: One fails the open window too.
        """
        return _flux(host.composed(
            recipes.window_until_changed(
                self._crossflux_plan,
                ABSENT if key is None else check.callback("window_until_changed: key", key),
                ABSENT if same is None else check.callback("window_until_changed: same", same)
            ),
            "window_until_changed",
            self._crossflux_plan,
            ABSENT
        ))

    def window_when(
        self,
        openings: AnyPublisher[U],
        closing: Callable[[U], AnyPublisher[Any]]
    ) -> Flux[Flux[T]]:
        """Emits a window whenever `openings` emits, and ends it when the publisher that `closing` returns
        for that emits or completes. All end when `openings` does.

        Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that
        have none yet.

        Errors: One from any input fails the open windows too.

        Discards: The elements that come while no window is open.
        """
        return _flux(host.composed(
            recipes.toggled(
                self._crossflux_plan,
                check.publisher("window_when: openings", openings),
                check.any_function("window_when: closing", closing),
                True
            ),
            "window_when",
            self._crossflux_plan,
            [openings]
        ))

    @overload
    def group_by(self, key: Callable[[T], K], *, prefetch: int = 256) -> Flux[GroupedFlux[K, T]]: ...
    @overload
    def group_by(
        self,
        key: Callable[[T], K],
        value: Callable[[T], V],
        prefetch: int = 256
    ) -> Flux[GroupedFlux[K, V]]: ...
    def group_by(self, key: Any, value: Any = None, prefetch: Any = 256) -> Flux[Any]:
        """Emits a stream for each `key`, of the elements that have it, or of their `value`. A group takes
        one subscriber, and keeps its elements until that comes.

        Demand: Upstream may run `prefetch` elements ahead, and further while any subscribed group has
        demand. The other groups' elements are parked.

        Errors: One fails every group too. It fails if 1,048,576 elements are parked and some group has no
        subscriber.

        Discards: What is parked for a group that is cancelled. The next element of its key starts a new
        group.
        """
        return _flux(host.composed(
            recipes.group_by(
                self._crossflux_plan,
                check.callback("group_by: key", key),
                ABSENT if value is None else check.callback("group_by: value", value),
                check.size("group_by: prefetch", prefetch)
            ),
            "group_by",
            self._crossflux_plan,
            ABSENT
        ))

    def delay_elements(self, delay: float | timedelta) -> Flux[T]:
        """Holds each element for `delay`, and asks for the next one only after emitting it.

        Demand: It takes one element at a time.

        Errors: One follows the element in hand.
        """
        return _flux((
            step.DELAY_ELEMENTS,
            self._crossflux_plan,
            check.duration("delay_elements: delay", delay),
            -1
        ))

    def delay_sequence(self, delay: float | timedelta) -> Flux[T]:
        """Shifts the whole stream by `delay`, and so keeps the gaps between its elements.

        Demand: It passes demand on, for up to 1,048,576 elements at a time.

        Errors: One follows the elements in hand.
        """
        return _flux((
            step.DELAY_SEQUENCE,
            self._crossflux_plan,
            check.duration("delay_sequence: delay", delay),
            -1
        ))

    def delay_until(self, trigger: Callable[[T], AnyPublisher[Any]]) -> Flux[T]:
        """Holds each element until the publisher that `trigger` returns for it has completed.

        Demand: It takes one element at a time.

        Errors: One from a trigger fails the stream.
        """
        return _flux(host.composed(
            recipes.delay_until(self._crossflux_plan, check.any_function("delay_until: trigger", trigger)),
            "delay_until",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def delay_subscription(self, delay: float | timedelta) -> Flux[T]: ...
    @overload
    def delay_subscription(self, other: AnyPublisher[Any]) -> Flux[T]: ...
    @shown_as("(self, delay=..., other=...)")
    def delay_subscription(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Subscribes to the stream only after `delay`.

        Subscribes to the stream only once `other` has emitted or completed.

        Errors: One from `other` fails the stream.
        """
        if check.means("publisher", ("other",), arguments, named):
            return self._delay_subscription_until(*arguments, **named)
        return self._delay_subscription(*arguments, **named)

    def _delay_subscription(self, delay: Any) -> Flux[Any]:
        return _flux(host.composed(
            recipes.then_many(
                (step.DELAY, None, check.duration("delay_subscription: delay", delay), -1),
                self._crossflux_plan
            ),
            "delay_subscription",
            self._crossflux_plan,
            ABSENT
        ))

    def _delay_subscription_until(self, other: Any) -> Flux[Any]:
        return _flux(host.composed(
            recipes.then_many(
                (step.NEXT, check.publisher("delay_subscription: other", other), -1, -1),
                self._crossflux_plan
            ),
            "delay_subscription",
            self._crossflux_plan,
            [other]
        ))

    @overload
    def timeout(self, duration: float | timedelta) -> Flux[T]: ...
    @overload
    def timeout(self, duration: float | timedelta, fallback: AnyPublisher[W]) -> Flux[T | W]: ...
    @overload
    def timeout(
        self,
        first: AnyPublisher[Any],
        next: Callable[[T], AnyPublisher[Any]] | None = None
    ) -> Flux[T]: ...
    @overload
    def timeout(
        self,
        first: AnyPublisher[Any],
        next: Callable[[T], AnyPublisher[Any]] | None = None,
        *,
        fallback: AnyPublisher[W]
    ) -> Flux[T | W]: ...
    @shown_as("(self, duration=..., fallback=None, first=..., next=None)")
    def timeout(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Cancels upstream if `duration` passes after the subscription, or after an element, with no
        signal. It then continues with `fallback`, or else fails. The time runs with or without demand.

        Errors: Without a fallback, it fails with a timeout error.

        Like `timeout`, where the time is up when `first` emits or completes before the first element, or
        the publisher that `next` returns for an element does before the following one.

        Errors: Without a fallback, it fails with a timeout error.
        """
        if check.means("publisher", ("first", "next",), arguments, named):
            return self._timeout_by(*arguments, **named)
        return self._timeout(*arguments, **named)

    def _timeout(self, duration: Any, fallback: Any = None) -> Flux[Any]:
        return _flux((
            step.TIMEOUT,
            self._crossflux_plan,
            check.duration("timeout: duration", duration),
            -1,
            ABSENT if fallback is None else check.publisher("timeout: fallback", fallback)
        ))

    def _timeout_by(self, first: Any, next: Any = None, fallback: Any = None) -> Flux[Any]:
        return _flux(host.composed(
            (
                step.TIMEOUT_WHEN,
                self._crossflux_plan,
                -1,
                -1,
                check.publisher("timeout: first", first),
                ABSENT if next is None else check.any_function("timeout: next", next),
                ABSENT if fallback is None else check.publisher("timeout: fallback", fallback)
            ),
            "timeout",
            self._crossflux_plan,
            [first, fallback]
        ))

    def debounce(self, duration: float | timedelta) -> Flux[T]:
        """Emits an element once `duration` has passed without a newer one, or the stream has ended.

        Demand: It reads on. While an element that is due waits for demand, up to 256 more wait behind it.

        Errors: One follows the element in hand.

        Discards: The elements that a newer one replaces.
        """
        return _flux((step.DEBOUNCE, self._crossflux_plan, check.duration("debounce: duration", duration), -1))

    def sample_timeout(self, quiet: Callable[[T], AnyPublisher[Any]]) -> Flux[T]:
        """Like `debounce`, where an element is due when the publisher that `quiet` returns for it emits or
        completes.

        Demand: It reads on. While an element that is due waits for demand, up to 256 more wait behind it.

        Errors: One follows the element in hand.

        Discards: The elements that a newer one replaces.
        """
        return _flux((
            step.SAMPLE_TIMEOUT,
            self._crossflux_plan,
            -1,
            -1,
            check.any_function("sample_timeout: quiet", quiet)
        ))

    @overload
    def sample(self, period: float | timedelta) -> Flux[T]: ...
    @overload
    def sample(self, sampler: AnyPublisher[Any]) -> Flux[T]: ...
    @shown_as("(self, period=..., sampler=...)")
    def sample(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Emits the latest element, if a new one has come, once each `period` and at the end.

        Demand: It requests everything at once. A sample that finds no demand waits for it, and a newer
        element takes its place.

        Errors: One follows the element in hand.

        Discards: The elements that a newer one replaces.

        Like `sample`, whenever `sampler` emits. It ends when either input does.

        Demand: It requests everything at once.

        Discards: The elements that a newer one replaces.
        """
        if check.means("publisher", ("sampler",), arguments, named):
            return self._sample_by(*arguments, **named)
        return self._sample(*arguments, **named)

    def _sample(self, period: Any) -> Flux[Any]:
        return _flux(host.composed(
            (
                step.SAMPLE_BY,
                self._crossflux_plan,
                -1,
                -1,
                (step.INTERVAL, None, -1, check.duration("sample: period", period))
            ),
            "sample",
            self._crossflux_plan,
            ABSENT
        ))

    def _sample_by(self, sampler: Any) -> Flux[Any]:
        return _flux(host.composed(
            (step.SAMPLE_BY, self._crossflux_plan, -1, -1, check.publisher("sample: sampler", sampler)),
            "sample",
            self._crossflux_plan,
            [sampler]
        ))

    @overload
    def sample_first(self, duration: float | timedelta) -> Flux[T]: ...
    @overload
    def sample_first(self, pause: Callable[[T], AnyPublisher[Any]]) -> Flux[T]: ...
    @shown_as("(self, duration=..., pause=...)")
    def sample_first(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Emits an element, and then drops those that come within `duration`.

        Demand: It requests everything at once. An element that finds no demand waits for it.

        Discards: The elements that it drops.

        Emits an element, and then drops others until the publisher that `pause` returns for it emits or
        completes.

        Demand: It requests everything at once.

        Discards: The elements that it drops.
        """
        if check.means("function", ("pause",), arguments, named):
            return self._sample_first_until(*arguments, **named)
        return self._sample_first(*arguments, **named)

    def _sample_first(self, duration: Any) -> Flux[Any]:
        return _flux(host.composed(
            recipes.sample_first(self._crossflux_plan, check.duration("sample_first: duration", duration)),
            "sample_first",
            self._crossflux_plan,
            ABSENT
        ))

    def _sample_first_until(self, pause: Any) -> Flux[Any]:
        return _flux((
            step.SAMPLE_FIRST,
            self._crossflux_plan,
            -1,
            -1,
            check.any_function("sample_first: pause", pause)
        ))

    def throttle(self, count: int, per: float | timedelta) -> Flux[T]:
        """Lets at most `count` elements through in any span of `per`. It drops none: upstream waits.

        Demand: It asks for no more than may pass.
        """
        return _flux((
            step.THROTTLE,
            self._crossflux_plan,
            check.size("throttle: count", count),
            check.duration("throttle: per", per)
        ))

    def timestamp(self) -> Flux[tuple[float, T]]:
        """Pairs each element with the time since 1970, which comes first. Under virtual time, that is the
        clock's own."""
        return _flux(host.composed(
            recipes.timestamp(self._crossflux_plan),
            "timestamp",
            self._crossflux_plan,
            ABSENT
        ))

    def elapsed(self) -> Flux[tuple[float, T]]:
        """Pairs each element with the time since the one before, or since the subscription. The time comes
        first."""
        return _flux(host.composed(recipes.elapsed(self._crossflux_plan), "elapsed", self._crossflux_plan, ABSENT))

    def timed(self) -> Flux[Timed[T]]:
        """Wraps each element with the time since the one before, the time since the subscription, and its
        timestamp."""
        return _flux(host.composed(recipes.timed(self._crossflux_plan), "timed", self._crossflux_plan, ABSENT))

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
    @shown_as("(self, when=..., fallback=...)")
    def on_error_resume(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Continues after an error with the publisher that `fallback` returns for it.

        Errors: With `when`, the others pass through.
        """
        when, fallback = check.leading("on_error_resume", ("when", "fallback"), arguments, named)
        return _flux((
            step.ON_ERROR_RESUME,
            self._crossflux_plan,
            -1,
            -1,
            check.any_function("on_error_resume: fallback", fallback),
            ABSENT if when is ABSENT else check.error_test("on_error_resume: when", when)
        ))

    @overload
    def on_error_return(self, value: W) -> Flux[T | W]: ...
    @overload
    def on_error_return(self, when: ErrorTest, value: W) -> Flux[T | W]: ...
    @shown_as("(self, when=..., value=...)")
    def on_error_return(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Emits `value` in place of an error, and completes.

        Errors: With `when`, the others pass through.
        """
        when, value = check.leading("on_error_return", ("when", "value"), arguments, named)
        return _flux(host.composed(
            recipes.on_error_return(
                self._crossflux_plan,
                ABSENT if when is ABSENT else check.error_test("on_error_return: when", when),
                value
            ),
            "on_error_return",
            self._crossflux_plan,
            ABSENT
        ))

    def on_error_complete(self, when: ErrorTest | None = None) -> Flux[T]:
        """Completes in place of an error.

        Errors: With `when`, the others pass through.
        """
        return _flux(host.composed(
            recipes.on_error_complete(
                self._crossflux_plan,
                ABSENT if when is None else check.error_test("on_error_complete: when", when)
            ),
            "on_error_complete",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def on_error_map(self, mapper: Callable[[BaseException], BaseException]) -> Flux[T]: ...
    @overload
    def on_error_map(
        self,
        when: ErrorTest,
        mapper: Callable[[BaseException], BaseException]
    ) -> Flux[T]: ...
    @shown_as("(self, when=..., mapper=...)")
    def on_error_map(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Fails with the error that `mapper` returns for an error.

        Errors: With `when`, the others pass through.
        """
        when, mapper = check.leading("on_error_map", ("when", "mapper"), arguments, named)
        return _flux(host.composed(
            recipes.on_error_map(
                self._crossflux_plan,
                ABSENT if when is ABSENT else check.error_test("on_error_map: when", when),
                check.callback("on_error_map: mapper", mapper)
            ),
            "on_error_map",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def on_error_continue(self, handler: Callable[[BaseException, Any], object]) -> Flux[T]: ...
    @overload
    def on_error_continue(
        self,
        when: ErrorTest,
        handler: Callable[[BaseException, Any], object]
    ) -> Flux[T]: ...
    @shown_as("(self, when=..., handler=...)")
    def on_error_continue(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Skips an element for which a callback upstream throws, after calling `handler` with the error and
        the element. This covers `map`, `filter`, `handle`, `do_on_next`, `flat_map` and `concat_map`, and
        the operators that are made of them. For an inner publisher that fails, the element is null.

        Errors: An error handler nearer to the callback gets the error instead. With `when`, other errors
        are not skipped.
        """
        when, handler = check.leading("on_error_continue", ("when", "handler"), arguments, named)
        return _flux((
            step.ON_ERROR_CONTINUE,
            self._crossflux_plan,
            -1,
            -1,
            check.callback("on_error_continue: handler", handler),
            ABSENT if when is ABSENT else check.error_test("on_error_continue: when", when)
        ))

    def on_error_stop(self) -> Flux[T]:
        """Keeps an `on_error_continue` downstream from skipping the errors of what is upstream."""
        return _flux((step.ON_ERROR_STOP, self._crossflux_plan, -1, -1))

    def retry(self, count: int | None = None) -> Flux[T]:
        """Subscribes again after an error, up to `count` times or for ever.

        Errors: The one after the last retry passes through.
        """
        return _flux((
            step.RETRY,
            None,
            -1 if count is None else check.count("retry: count", count),
            -1,
            self._crossflux_plan
        ))

    def retry_when(
        self,
        retry: Retry | Callable[[Flux[BaseException]], AnyPublisher[object]]
    ) -> Flux[T]:
        """Hands each failure to a companion publisher, which `retry` builds for each subscription, and
        subscribes again each time that the companion emits. When the companion completes or fails, so does
        the stream.

        Errors: The companion decides.
        """
        return _flux(host.composed(
            recipes.retry_when(self._crossflux_plan, check.retry("retry_when: retry", retry)),
            "retry_when",
            self._crossflux_plan,
            ABSENT
        ))

    def repeat(
        self,
        count: int | None = None,
        predicate: Callable[[], object] | None = None
    ) -> Flux[T]:
        """Subscribes again after completion, up to `count` more times or for ever, while `predicate` is
        true."""
        return _flux((
            step.REPEAT,
            None,
            -1 if count is None else check.count("repeat: count", count),
            -1,
            self._crossflux_plan,
            ABSENT if predicate is None else check.callback("repeat: predicate", predicate)
        ))

    def repeat_when(self, companion: Callable[[Flux[int]], AnyPublisher[Any]]) -> Flux[T]:
        """Hands the number of elements of each completed round to a companion publisher, and subscribes
        again each time that the companion emits. When the companion completes or fails, so does the
        stream."""
        return _flux(host.composed(
            recipes.repeat_when(
                self._crossflux_plan,
                check.any_function("repeat_when: companion", companion)
            ),
            "repeat_when",
            self._crossflux_plan,
            ABSENT
        ))

    def circuit_breaker(self, breaker: CircuitBreaker) -> Flux[T]:
        """Subscribes to the stream only while `breaker` lets it. The breaker opens after a number of
        failures in a row, among all the streams that share it. After its pause it lets one subscription
        through, whose first signal closes it or opens it again.

        Errors: While the breaker is open, it fails at once with the host's error for a refusal.
        """
        return _flux((
            step.CIRCUIT_BREAKER,
            None,
            -1,
            -1,
            self._crossflux_plan,
            check.breaker("circuit_breaker: breaker", breaker)
        ))

    def limit_rate(self, high_tide: int, low_tide: int | None = None) -> Flux[T]:
        """Asks upstream in batches, whatever downstream asks for, and keeps what has no demand. A
        `low_tide` of 0 means all.

        Demand: It asks for `high_tide` at once, and for more each time that `low_tide` have gone on, or
        three quarters.

        Errors: One follows the elements in hand.

        Discards: What waits for demand when it is cancelled.
        """
        return _flux((
            step.LIMIT_RATE,
            self._crossflux_plan,
            check.size("limit_rate: high_tide", high_tide),
            -1 if low_tide is None else check.amount("limit_rate: low_tide", low_tide)
        ))

    @overload
    def on_backpressure_buffer(
        self,
        max_size: int = 1048576,
        on_overflow: Callable[[T], object] | None = None,
        strategy: Literal["error", "drop_latest", "drop_oldest"] | None = None
    ) -> Flux[T]: ...
    @overload
    def on_backpressure_buffer(
        self,
        ttl: float | timedelta,
        max_size: int = 1048576,
        on_overflow: Callable[[T], object] | None = None
    ) -> Flux[T]: ...
    @shown_as("(self, max_size=1048576, on_overflow=None, strategy=None, ttl=...)")
    def on_backpressure_buffer(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Keeps up to `max_size` elements that have no demand. By default one more cancels upstream, and
        fails the stream. `on_overflow` gets each element that is dropped.

        Demand: It requests everything at once.

        Errors: By default, it fails at an overflow, after the elements that it kept.

        Discards: What `strategy` says, and what waits when it is cancelled.

        Keeps elements that have no demand for up to `ttl`, and drops the oldest beyond `max_size`.
        `on_overflow` gets each that is dropped.

        Demand: It requests everything at once.

        Discards: The elements that it drops.
        """
        if check.means("named", ("ttl",), arguments, named):
            return self._on_backpressure_buffer_for(*arguments, **named)
        return self._on_backpressure_buffer(*arguments, **named)

    def _on_backpressure_buffer(
        self,
        max_size: Any = 1048576,
        on_overflow: Any = None,
        strategy: Any = None
    ) -> Flux[Any]:
        return _flux(host.composed(
            (
                step.ON_BACKPRESSURE,
                self._crossflux_plan,
                check.size("on_backpressure_buffer: max_size", max_size),
                -1 if strategy is None else check.choice("on_backpressure_buffer: strategy", strategy, ("error", "drop_latest", "drop_oldest")),
                ABSENT if on_overflow is None else check.callback("on_backpressure_buffer: on_overflow", on_overflow)
            ),
            "on_backpressure_buffer",
            self._crossflux_plan,
            ABSENT
        ))

    def _on_backpressure_buffer_for(
        self,
        ttl: Any,
        max_size: Any = 1048576,
        on_overflow: Any = None
    ) -> Flux[Any]:
        return _flux(host.composed(
            (
                step.EXPIRING,
                self._crossflux_plan,
                check.duration("on_backpressure_buffer: ttl", ttl),
                check.size("on_backpressure_buffer: max_size", max_size),
                ABSENT if on_overflow is None else check.callback("on_backpressure_buffer: on_overflow", on_overflow)
            ),
            "on_backpressure_buffer",
            self._crossflux_plan,
            ABSENT
        ))

    def on_backpressure_drop(self, on_drop: Callable[[T], object] | None = None) -> Flux[T]:
        """Drops the elements that have no demand. `on_drop` gets each of them.

        Demand: It requests everything at once.

        Discards: The elements that it drops.
        """
        return _flux(host.composed(
            (
                step.ON_BACKPRESSURE,
                self._crossflux_plan,
                0,
                step.BufferOverflowStrategy.DROP_LATEST,
                ABSENT if on_drop is None else check.callback("on_backpressure_drop: on_drop", on_drop)
            ),
            "on_backpressure_drop",
            self._crossflux_plan,
            ABSENT
        ))

    def on_backpressure_latest(self) -> Flux[T]:
        """Keeps only the latest of the elements that have no demand.

        Demand: It requests everything at once.

        Discards: The elements that a newer one replaces.
        """
        return _flux(host.composed(
            (
                step.ON_BACKPRESSURE,
                self._crossflux_plan,
                1,
                step.BufferOverflowStrategy.DROP_OLDEST,
                ABSENT
            ),
            "on_backpressure_latest",
            self._crossflux_plan,
            ABSENT
        ))

    def on_backpressure_error(self) -> Flux[T]:
        """Cancels upstream and fails, at an element that has no demand.

        Demand: It requests everything at once.

        Errors: It fails at an overflow.
        """
        return _flux(host.composed(
            (step.ON_BACKPRESSURE, self._crossflux_plan, 0, step.BufferOverflowStrategy.ERROR, ABSENT),
            "on_backpressure_error",
            self._crossflux_plan,
            ABSENT
        ))

    def do_on_next(self, action: Callable[[T], object]) -> Flux[T]:
        """Calls `action` with each element before passing it on."""
        return _flux((step.DO_ON_NEXT, self._crossflux_plan, -1, -1, check.callback("do_on_next: action", action)))

    def do_on_complete(self, action: Callable[[], object]) -> Flux[T]:
        """Calls `action` before passing the completion on."""
        return _flux((
            step.DO_ON_COMPLETE,
            self._crossflux_plan,
            -1,
            -1,
            check.callback("do_on_complete: action", action)
        ))

    @overload
    def do_on_error(self, action: Callable[[BaseException], object]) -> Flux[T]: ...
    @overload
    def do_on_error(self, when: ErrorTest, action: Callable[[BaseException], object]) -> Flux[T]: ...
    @shown_as("(self, when=..., action=...)")
    def do_on_error(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Calls `action` with an error, or with one that `when` accepts, before passing it on.

        Errors: One from `action` takes the place of the error, which is attached to it.
        """
        when, action = check.leading("do_on_error", ("when", "action"), arguments, named)
        return _flux(host.composed(
            recipes.do_on_error(
                self._crossflux_plan,
                ABSENT if when is ABSENT else check.error_test("do_on_error: when", when),
                check.callback("do_on_error: action", action)
            ),
            "do_on_error",
            self._crossflux_plan,
            ABSENT
        ))

    def do_on_terminate(self, action: Callable[[], object]) -> Flux[T]:
        """Calls `action` before passing the completion or the error on."""
        return _flux((
            step.DO_ON_TERMINATE,
            self._crossflux_plan,
            -1,
            -1,
            check.callback("do_on_terminate: action", action)
        ))

    def do_after_terminate(self, action: Callable[[], object]) -> Flux[T]:
        """Calls `action` after the completion or the error has been passed on.

        Errors: One from `action` is reported as uncaught.
        """
        return _flux((
            step.DO_AFTER_TERMINATE,
            self._crossflux_plan,
            -1,
            -1,
            check.callback("do_after_terminate: action", action)
        ))

    def do_on_cancel(self, action: Callable[[], object]) -> Flux[T]:
        """Calls `action` before passing a cancel on.

        Errors: One from `action` is reported as uncaught.
        """
        return _flux((
            step.DO_ON_CANCEL,
            self._crossflux_plan,
            -1,
            -1,
            check.callback("do_on_cancel: action", action)
        ))

    def do_finally(self, action: Callable[[SignalType], object]) -> Flux[T]:
        """Calls `action` once, after the stream has completed, failed or been cancelled, with the signal
        that ended it.

        Errors: One from `action` is reported as uncaught.
        """
        return _flux((step.DO_FINALLY, self._crossflux_plan, -1, -1, check.callback("do_finally: action", action)))

    def do_first(self, action: Callable[[], object]) -> Flux[T]:
        """Calls `action` for each subscription, before subscribing upstream. Of several, the last one runs
        first."""
        return _flux((step.DO_FIRST, self._crossflux_plan, -1, -1, check.callback("do_first: action", action)))

    def do_on_subscribe(self, action: Callable[[Subscription], object]) -> Flux[T]:
        """Calls `action` once upstream is ready, with a subscription that can cancel it. Only the
        subscriber can request."""
        return _flux(host.composed(
            recipes.do_on_subscribe(
                self._crossflux_plan,
                check.callback("do_on_subscribe: action", action)
            ),
            "do_on_subscribe",
            self._crossflux_plan,
            ABSENT
        ))

    def do_on_request(self, action: Callable[[int], object]) -> Flux[T]:
        """Calls `action` with the amount of each request before passing it on."""
        return _flux(host.composed(
            recipes.do_on_request(self._crossflux_plan, check.callback("do_on_request: action", action)),
            "do_on_request",
            self._crossflux_plan,
            ABSENT
        ))

    def do_on_each(self, action: Callable[[Signal[T]], object]) -> Flux[T]:
        """Calls `action` with each element, the completion and the error as a signal, which also has the
        context."""
        return _flux(host.composed(
            recipes.do_on_each(self._crossflux_plan, check.callback("do_on_each: action", action)),
            "do_on_each",
            self._crossflux_plan,
            ABSENT
        ))

    def do_on_discard(self, kind: type[R], action: Callable[[R], object]) -> Flux[T]:
        """Calls `action` with each instance of `kind` that is discarded upstream, so that it can be
        released: what a filter refuses, what is skipped or replaced, and what waits in a queue or a list at
        an error or a cancel.

        Errors: One from `action` is reported as uncaught.
        """
        return _flux(host.composed(
            recipes.do_on_discard(
                self._crossflux_plan,
                check.kind("do_on_discard: kind", kind),
                check.callback("do_on_discard: action", action)
            ),
            "do_on_discard",
            self._crossflux_plan,
            ABSENT
        ))

    def materialize(self) -> Flux[Signal[T]]:
        """Turns each element, and then the completion or the error, into an element that is a signal.

        Errors: One becomes an element.
        """
        return _flux(host.composed(
            recipes.materialize(self._crossflux_plan),
            "materialize",
            self._crossflux_plan,
            ABSENT
        ))

    def dematerialize(self: Flux[Signal[R]]) -> Flux[R]:
        """Turns a stream of signals back into what they stand for."""
        return _flux(host.composed(
            recipes.dematerialize(self._crossflux_plan),
            "dematerialize",
            self._crossflux_plan,
            ABSENT
        ))

    def log(self, category: str | None = None) -> Flux[T]:
        """Logs each signal just before it passes, at level INFO, under `category` or else `crossflux`. The
        lines show with no set-up."""
        return _flux(host.composed(
            recipes.logged(
                self._crossflux_plan,
                ABSENT if category is None else check.text("log: category", category)
            ),
            "log",
            self._crossflux_plan,
            ABSENT
        ))

    def checkpoint(self, name: str | None = None) -> Flux[T]:
        """Adds `name`, and the place in your code where this was called, to any error that passes.

        Errors: It adds a note to each.
        """
        return _flux(host.composed(
            recipes.marked(
                self._crossflux_plan,
                host.describe_site(ABSENT if name is None else check.text("checkpoint: name", name))
            ),
            "checkpoint",
            self._crossflux_plan,
            ABSENT
        ))

    def name(self, name: str) -> Flux[T]:
        """Names the stream, for any error that passes and for `metrics`.

        Errors: It adds a note to each.
        """
        return _flux(host.composed(
            recipes.marked(self._crossflux_plan, host.describe_name(check.text("name: name", name))),
            "name",
            self._crossflux_plan,
            [name]
        ))

    def metrics(self) -> Flux[T]:
        """Counts what passes here, under the nearest `name` upstream: the elements, the demand, the time
        without any, and what `on_backpressure_*` and `limit_rate` upstream hold and drop. `Metrics` reads
        the counts."""
        return _flux(host.composed(recipes.metrics(self._crossflux_plan), "metrics", self._crossflux_plan, ABSENT))

    def transform(self, transformer: Callable[[Flux[T]], AnyPublisher[R]]) -> Flux[R]:
        """Applies a function to the whole stream, now, so that a chain of operators can be reused."""
        return _flux(host.composed(
            recipes.flux_transform(
                self._crossflux_plan,
                check.any_function("transform: transformer", transformer)
            ),
            "transform",
            self._crossflux_plan,
            ABSENT
        ))

    def transform_deferred(self, transformer: Callable[[Flux[T]], AnyPublisher[R]]) -> Flux[R]:
        """Like `transform`, anew for each subscription."""
        return _flux(host.composed(
            recipes.flux_transform_deferred(
                self._crossflux_plan,
                check.any_function("transform_deferred: transformer", transformer)
            ),
            "transform_deferred",
            self._crossflux_plan,
            ABSENT
        ))

    def transform_deferred_contextual(
        self,
        transformer: Callable[[Flux[T], Context], AnyPublisher[R]]
    ) -> Flux[R]:
        """Like `transform_deferred`, with the subscriber's context too."""
        return _flux(host.composed(
            recipes.flux_transform_deferred_contextual(
                self._crossflux_plan,
                check.any_function("transform_deferred_contextual: transformer", transformer)
            ),
            "transform_deferred_contextual",
            self._crossflux_plan,
            ABSENT
        ))

    def as_(self, converter: Callable[[Flux[T]], R]) -> R:
        """Returns what `converter` returns for the whole stream, which may be anything."""
        result: R = recipes.flux_as(self._crossflux_plan, check.any_function("as_: converter", converter))
        return result

    def switch_on_first(
        self,
        transformer: Callable[[Signal[T], Flux[T]], AnyPublisher[R]]
    ) -> Flux[R]:
        """Waits for the first signal, and continues with what `transformer` returns for it and for the
        whole stream, which includes that signal.

        Demand: It asks for the first element at once, and then runs one ahead.
        """
        return _flux(host.composed(
            recipes.switch_on_first(
                self._crossflux_plan,
                check.any_function("switch_on_first: transformer", transformer)
            ),
            "switch_on_first",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def context_write(self, entries: Mapping[Any, Any]) -> Flux[T]: ...
    @overload
    def context_write(self, change: Callable[[Context], Context]) -> Flux[T]: ...
    @shown_as("(self, entries=..., change=...)")
    def context_write(self, *arguments: Any, **named: Any) -> Flux[Any]:
        """Adds `entries` to the context that the operators upstream see.

        Gives the operators upstream the context that `change` returns for the one of those downstream.
        """
        if check.means("function", ("change",), arguments, named):
            return self._context_write_with(*arguments, **named)
        return self._context_write(*arguments, **named)

    def _context_write(self, entries: Any) -> Flux[Any]:
        return _flux(host.composed(
            recipes.context_write(self._crossflux_plan, check.entries("context_write: entries", entries)),
            "context_write",
            self._crossflux_plan,
            ABSENT
        ))

    def _context_write_with(self, change: Any) -> Flux[Any]:
        return _flux(host.composed(
            recipes.context_write_with(
                self._crossflux_plan,
                check.callback("context_write: change", change)
            ),
            "context_write",
            self._crossflux_plan,
            ABSENT
        ))

    @staticmethod
    def defer_contextual(supplier: Callable[[Context], AnyPublisher[X]]) -> Flux[X]:
        """Like `defer`, and gives `supplier` the context that the operators downstream have written."""
        return _flux(recipes.defer_contextual(check.any_function("defer_contextual: supplier", supplier)))

    def hide(self) -> Flux[T]:
        """The same stream, as a plain one of its kind."""
        return _flux(self._crossflux_plan)

    def subscribe_on(self, scheduler: Scheduler) -> Flux[T]:
        """Subscribes on `scheduler`, and runs the stream's callbacks there until something else moves it.
        Of several, the one nearest to the source decides where that runs.

        Errors: It fails if the scheduler refuses.
        """
        return _flux((
            step.SUBSCRIBE_ON,
            self._crossflux_plan,
            host.id_of(check.scheduler("subscribe_on: scheduler", scheduler)),
            -1,
            check.scheduler("subscribe_on: scheduler", scheduler)
        ))

    def publish_on(self, scheduler: Scheduler, prefetch: int = 256) -> Flux[T]:
        """Hands the elements to `scheduler`, and runs what follows there.

        Demand: Each input may run `prefetch` elements ahead.

        Errors: One follows the queued elements. It fails if the scheduler refuses.

        Discards: What is queued when it is cancelled.
        """
        return _flux((
            step.PUBLISH_ON,
            None,
            host.id_of(check.scheduler("publish_on: scheduler", scheduler)),
            check.size("publish_on: prefetch", prefetch),
            self._crossflux_plan,
            check.scheduler("publish_on: scheduler", scheduler)
        ))

    def cancel_on(self, scheduler: Scheduler) -> Flux[T]:
        """Cancels upstream on `scheduler`, for a source whose clean-up blocks or belongs to one thread."""
        return _flux((
            step.CANCEL_ON,
            None,
            host.id_of(check.scheduler("cancel_on: scheduler", scheduler)),
            -1,
            self._crossflux_plan,
            check.scheduler("cancel_on: scheduler", scheduler)
        ))

    def parallel(self, parallelism: int | None = None, prefetch: int = 256) -> ParallelFlux[T]:
        """Deals the elements in turn to `parallelism` rails, or one for each core, and skips a rail that
        has no demand. The rails share a thread until `run_on` moves them.

        Demand: Each input may run `prefetch` elements ahead.
        """
        return ParallelFlux(recipes.flux_parallel(
            self._crossflux_plan,
            -1 if parallelism is None else check.size("parallel: parallelism", parallelism),
            check.size("parallel: prefetch", prefetch)
        ))

    @overload
    def publish(self, prefetch: int = 256) -> ConnectableFlux[T]: ...
    @overload
    def publish(
        self,
        transformer: Callable[[Flux[T]], AnyPublisher[R]],
        prefetch: int = 256
    ) -> Flux[R]: ...
    @shown_as("(self, prefetch=256, transformer=...)")
    def publish(self, *arguments: Any, **named: Any) -> Any:
        """Shares one subscription, which starts at `connect`, at the pace of the slowest subscriber. After
        its end it can connect anew.

        Demand: Each input may run `prefetch` elements ahead.

        Discards: What comes before the first subscriber.

        For each subscription, lets `transformer` use the stream any number of times while it is subscribed
        to only once.

        Demand: Each input may run `prefetch` elements ahead.
        """
        if check.means("function", ("transformer",), arguments, named):
            return self._publish_within(*arguments, **named)
        return self._publish(*arguments, **named)

    def _publish(self, prefetch: Any = 256) -> ConnectableFlux[Any]:
        return ConnectableFlux(host.composed(
            (
                step.READER,
                None,
                -1,
                -1,
                host.start_hub(
                    (step.CONNECTION, None, check.size("publish: prefetch", prefetch), -1, self._crossflux_plan),
                    step.HubKind.PUBLISH,
                    -1,
                    -1
                )
            ),
            "publish",
            self._crossflux_plan,
            ABSENT
        ))

    def _publish_within(self, transformer: Any, prefetch: Any = 256) -> Flux[Any]:
        return _flux(host.composed(
            recipes.share_within(
                self._crossflux_plan,
                check.size("publish: prefetch", prefetch),
                check.any_function("publish: transformer", transformer)
            ),
            "publish",
            self._crossflux_plan,
            ABSENT
        ))

    def replay(
        self,
        history: int | None = None,
        ttl: float | timedelta | None = None
    ) -> ConnectableFlux[T]:
        """Shares one subscription, which starts at `connect`. A subscriber first gets the latest `history`
        elements, or all of them, that are younger than `ttl`. The end is kept too, for `ttl`.

        Demand: A subscriber may fall `history` elements behind.
        """
        return ConnectableFlux(host.composed(
            recipes.replay(
                self._crossflux_plan,
                -1 if history is None else check.amount("replay: history", history),
                -1 if ttl is None else check.duration("replay: ttl", ttl)
            ),
            "replay",
            self._crossflux_plan,
            ABSENT
        ))

    def share(self) -> Flux[T]:
        """`publish` and `ref_count`: one subscription, from the first subscriber until the last has left.

        Demand: Upstream may run 256 elements ahead.
        """
        return _flux(host.composed(
            recipes.started_by_first(self._crossflux_plan, step.HubKind.PUBLISH, -1, -1, -1, 0),
            "share",
            self._crossflux_plan,
            ABSENT
        ))

    def share_next(self) -> Mono[T]:
        """Shares the first element among any number of subscribers.

        Demand: It requests everything at once.
        """
        return _mono(host.composed(
            recipes.share_value((step.NEXT, self._crossflux_plan, -1, -1)),
            "share_next",
            self._crossflux_plan,
            ABSENT
        ))

    def cache(self, history: int | None = None, ttl: float | timedelta | None = None) -> Flux[T]:
        """`replay` and `auto_connect`: the first subscriber starts one subscription, which is never
        cancelled. Once its end is older than `ttl`, the next subscriber starts another.

        Demand: A subscriber may fall `history` elements behind.
        """
        return _flux(host.composed(
            recipes.cache(
                self._crossflux_plan,
                -1 if history is None else check.amount("cache: history", history),
                -1 if ttl is None else check.duration("cache: ttl", ttl)
            ),
            "cache",
            self._crossflux_plan,
            ABSENT
        ))


class Mono(SingleStream[T]):
    """A plan for a stream of at most one element. Nothing runs until it is subscribed to."""

    __slots__ = ()

    @staticmethod
    def just(value: X) -> Mono[X]:
        """Emits the given value when it is requested, and completes."""
        return _mono((step.VALUE, None, -1, -1, value))

    @staticmethod
    def just_or_empty(value: X | None) -> Mono[X]:
        """Emits the given value, or is empty if that is null."""
        return _mono(recipes.just_or_empty(value))

    @staticmethod
    def empty() -> Mono[X]:
        """Completes at once, with no element."""
        return _mono((step.EMPTY, None, -1, -1))

    @staticmethod
    def never() -> Mono[X]:
        """Never emits, completes or fails."""
        return _mono((step.NEVER, None, -1, -1))

    @overload
    @staticmethod
    def error(error: BaseException) -> Mono[X]: ...
    @overload
    @staticmethod
    def error(supplier: Callable[[], BaseException]) -> Mono[X]: ...
    @staticmethod
    @shown_as("(error=..., supplier=...)")
    def error(*arguments: Any, **named: Any) -> Mono[Any]:
        """Fails at once with the given error, even with no demand.

        Fails each subscription at once, with an error that `supplier` makes for it.
        """
        if check.means("function", ("supplier",), arguments, named):
            return Mono._error_from(*arguments, **named)
        return Mono._error(*arguments, **named)

    @staticmethod
    def _error(error: Any) -> Mono[Any]:
        return _mono((step.ERROR, None, -1, -1, check.error("error: error", error)))

    @staticmethod
    def _error_from(supplier: Any) -> Mono[Any]:
        return _mono(recipes.error_from(check.callback("error: supplier", supplier)))

    @staticmethod
    def defer(supplier: Callable[[], AnyMono[X]]) -> Mono[X]:
        """Calls `supplier` for each subscription, and subscribes to the publisher that it returns."""
        return _mono((step.DEFER, None, -1, -1, check.mono_function("defer: supplier", supplier)))

    @staticmethod
    def from_callable(callable: Callable[[], X | None]) -> Mono[X]:
        """Calls `callable` at the first request of each subscription, and emits its result. A null result
        means empty, and an exception becomes the error."""
        return _mono((step.FROM_CALLABLE, None, -1, -1, check.callback("from_callable: callable", callable)))

    @staticmethod
    def from_supplier(supplier: Callable[[], X | None]) -> Mono[X]:
        """The same as `from_callable`."""
        return _mono((step.FROM_CALLABLE, None, -1, -1, check.callback("from_supplier: supplier", supplier)))

    @staticmethod
    def from_runnable(action: Callable[[], object]) -> Mono[X]:
        """Calls `action` for each subscription, and completes. An exception becomes the error."""
        return _mono((
            step.DO_FIRST,
            (step.EMPTY, None, -1, -1),
            -1,
            -1,
            check.callback("from_runnable: action", action)
        ))

    @staticmethod
    def from_future(awaitable: AnyAwaitable[X] | Callable[[], AnyAwaitable[X]]) -> Mono[X]:
        """Gives the outcome of an awaitable, or of the one that a function returns for each subscription. A
        null result means empty. A cancel is passed on to it."""
        return _mono(host.awaited(check.awaitable("from_future: awaitable", awaitable)))

    @staticmethod
    def from_(publisher: AnyPublisher[X]) -> Mono[X]:
        """Gives the first element of any publisher, and cancels that."""
        return _mono(recipes.mono_from(check.stream("from_: publisher", publisher)))

    @staticmethod
    def from_direct(publisher: AnyPublisher[X]) -> Mono[X]:
        """Gives the outcome of a publisher of at most one element, without cancelling it. A second element
        is an error."""
        return _mono(host.composed(
            (step.SINGLE_OR_EMPTY, check.publisher("from_direct: publisher", publisher), -1, -1),
            "from_direct",
            ABSENT,
            [publisher]
        ))

    @staticmethod
    def delay(duration: float | timedelta) -> Mono[int]:
        """Emits 0 after `duration`, or when it is requested if that is later, and completes."""
        return _mono((step.DELAY, None, check.duration("delay: duration", duration), -1))

    @staticmethod
    def create(producer: Callable[[MonoSink[E]], object]) -> Mono[E]:
        """Calls `producer` for each subscription with a sink, through which any thread may give the
        outcome, then or later. The first outcome counts."""
        return _mono((step.EMITTER, None, -1, -1, host.mono_emitter(check.callback("create: producer", producer))))

    @staticmethod
    def using(
        open: Callable[[], S],
        body: Callable[[S], AnyMono[X]],
        close: Callable[[S], object] | None = None,
        eager: bool = True
    ) -> Mono[X]:
        """Calls `open` for each subscription, subscribes to what `body` returns for that resource, and
        releases it at any end: through `close`, or else through its own `close` method. If it is `eager`,
        that comes before downstream hears of the outcome.

        Errors: One from an eager `close` becomes the stream's error. One from a later `close` is reported
        as uncaught.
        """
        return _mono(recipes.with_resource(
            check.callback("using: open", open),
            check.mono_function("using: body", body),
            ABSENT if close is None else check.callback("using: close", close),
            check.flag("using: eager", eager),
            True
        ))

    @staticmethod
    def using_when(
        open: AnyPublisher[S],
        body: Callable[[S], AnyMono[X]],
        on_complete: Callable[[S], AnyPublisher[Any]],
        on_error: Callable[[S, BaseException], AnyPublisher[Any]] | None = None,
        on_cancel: Callable[[S], AnyPublisher[Any]] | None = None
    ) -> Mono[X]:
        """Like `using`, where opening and releasing are publishers themselves. The value waits until the
        clean-up has ended.

        Discards: The value, if the clean-up fails.
        """
        return _mono(host.composed(
            (
                step.SINGLE_OR_EMPTY,
                recipes.using_when(
                    check.publisher("using_when: open", open),
                    check.mono_function("using_when: body", body),
                    check.any_function("using_when: on_complete", on_complete),
                    ABSENT if on_error is None else check.any_function("using_when: on_error", on_error),
                    ABSENT if on_cancel is None else check.any_function("using_when: on_cancel", on_cancel)
                ),
                -1,
                -1
            ),
            "using_when",
            ABSENT,
            [open]
        ))

    def map(self, mapper: Callable[[T], R]) -> Mono[R]:
        """Replaces each element with what `mapper` returns for it."""
        return _mono((step.MAP, self._crossflux_plan, -1, -1, check.callback("map: mapper", mapper)))

    def map_not_null(self, mapper: Callable[[T], R | None]) -> Mono[R]:
        """Like `map`, and drops the elements for which `mapper` returns null.

        Discards: The elements that map to null.
        """
        return _mono(host.composed(
            recipes.map_not_null(self._crossflux_plan, check.callback("map_not_null: mapper", mapper)),
            "map_not_null",
            self._crossflux_plan,
            ABSENT
        ))

    def filter(self, predicate: Callable[[T], object]) -> Mono[T]:
        """Keeps the elements that `predicate` accepts, and asks for another in place of each that it drops.

        Discards: The elements that it refuses.
        """
        return _mono((step.FILTER, self._crossflux_plan, -1, -1, check.callback("filter: predicate", predicate)))

    def filter_when(self, predicate: Callable[[T], AnyPublisher[bool]]) -> Mono[T]:
        """Keeps the elements for which the publisher that `predicate` returns starts with true. It tests
        one at a time.

        Demand: It takes one element at a time.

        Discards: The elements that it refuses.
        """
        return _mono(host.composed(
            recipes.filter_when(
                self._crossflux_plan,
                check.any_function("filter_when: predicate", predicate)
            ),
            "filter_when",
            self._crossflux_plan,
            ABSENT
        ))

    def handle(self, handler: Callable[[T, SynchronousSink[R]], object]) -> Mono[R]:
        """Calls `handler` with each element and a sink, through which it may emit at most one value, and
        may complete or fail the stream. The sink works only during that call."""
        return _mono((step.HANDLE, self._crossflux_plan, -1, -1, check.callback("handle: handler", handler)))

    def cast(self, kind: type[R]) -> Mono[R]:
        """Checks that each element is an instance of `kind`.

        Errors: It fails at an element of another class.
        """
        return _mono(host.composed(
            recipes.cast(self._crossflux_plan, check.kind("cast: kind", kind)),
            "cast",
            self._crossflux_plan,
            ABSENT
        ))

    def of_type(self, kind: type[R]) -> Mono[R]:
        """Keeps the elements that are instances of `kind`.

        Discards: The other elements.
        """
        return _mono(host.composed(
            recipes.of_type(self._crossflux_plan, check.kind("of_type: kind", kind)),
            "of_type",
            self._crossflux_plan,
            ABSENT
        ))

    def take(self, duration: float | timedelta) -> Mono[T]:
        """Cancels upstream and completes, if there is no outcome within `duration`."""
        return _mono(host.composed(
            (
                step.TAKE_UNTIL_OTHER,
                self._crossflux_plan,
                -1,
                -1,
                (step.DELAY, None, check.duration("take: duration", duration), -1)
            ),
            "take",
            self._crossflux_plan,
            ABSENT
        ))

    def take_until_other(self, other: AnyPublisher[Any]) -> Mono[T]:
        """Emits elements until `other` emits or completes, then cancels both and completes.

        Errors: One from `other` fails the stream too.
        """
        return _mono((
            step.TAKE_UNTIL_OTHER,
            self._crossflux_plan,
            -1,
            -1,
            check.publisher("take_until_other: other", other)
        ))

    def single(self) -> Mono[T]:
        """Makes sure that there is a value.

        Errors: It fails if there is no value.
        """
        return _mono(host.composed(
            recipes.or_else(
                self._crossflux_plan,
                ABSENT,
                step.ProblemKind.MISSING,
                "single: the Mono was empty"
            ),
            "single",
            self._crossflux_plan,
            ABSENT
        ))

    def ignore_element(self) -> Mono[T]:
        """Drops the value, and passes on only the end.

        Demand: It requests everything at once.

        Discards: The value.
        """
        return _mono(host.composed(
            (step.IGNORE_ELEMENTS, self._crossflux_plan, -1, -1),
            "ignore_element",
            self._crossflux_plan,
            ABSENT
        ))

    @staticmethod
    def ignore_elements(publisher: AnyPublisher[X]) -> Mono[X]:
        """Ends as `publisher` does, without its elements.

        Demand: It requests everything at once.

        Discards: Every element.
        """
        return _mono((step.IGNORE_ELEMENTS, check.publisher("ignore_elements: publisher", publisher), -1, -1))

    def flat_map(self, mapper: Callable[[T], AnyMono[R]]) -> Mono[R]:
        """Continues with the `Mono` that `mapper` returns for the value."""
        return _mono(host.composed(
            (
                step.CONCAT_MAP,
                self._crossflux_plan,
                1,
                -1,
                check.mono_function("flat_map: mapper", mapper)
            ),
            "flat_map",
            self._crossflux_plan,
            ABSENT
        ))

    def flat_map_many(
        self,
        mapper: Callable[[T], AnyPublisher[R]],
        on_error: Callable[[BaseException], AnyPublisher[R]] | None = None,
        on_complete: Callable[[], AnyPublisher[R]] | None = None
    ) -> Flux[R]:
        """Continues with the publisher that `mapper` returns for the value, and with those for the error or
        the completion."""
        return _flux(host.composed(
            recipes.flat_map_many(
                self._crossflux_plan,
                check.any_function("flat_map_many: mapper", mapper),
                ABSENT if on_error is None else check.any_function("flat_map_many: on_error", on_error),
                ABSENT if on_complete is None else check.any_function("flat_map_many: on_complete", on_complete)
            ),
            "flat_map_many",
            self._crossflux_plan,
            ABSENT
        ))

    def flat_map_iterable(self, mapper: Callable[[T], Iterable[R]]) -> Flux[R]:
        """Emits the elements of the iterable that `mapper` returns for each element, in order.

        Demand: It takes one element at a time.
        """
        return _flux(host.composed(
            recipes.flat_map_iterable(
                self._crossflux_plan,
                check.callback("flat_map_iterable: mapper", mapper)
            ),
            "flat_map_iterable",
            self._crossflux_plan,
            ABSENT
        ))

    def expand(self, expander: Callable[[T], AnyPublisher[T]]) -> Flux[T]:
        """Emits each element, and the elements of the publisher that `expander` returns for it, and theirs,
        breadth first. Up to 1,048,576 publishers wait for their turn.

        Demand: It takes one element at a time.
        """
        return _flux(host.composed(
            recipes.expand(self._crossflux_plan, check.any_function("expand: expander", expander)),
            "expand",
            self._crossflux_plan,
            ABSENT
        ))

    def expand_deep(self, expander: Callable[[T], AnyPublisher[T]]) -> Flux[T]:
        """Like `expand`, depth first.

        Demand: It takes one element at a time.
        """
        return _flux(host.composed(
            recipes.expand_deep(
                self._crossflux_plan,
                check.any_function("expand_deep: expander", expander)
            ),
            "expand_deep",
            self._crossflux_plan,
            ABSENT
        ))

    def concat_with(self, other: AnyPublisher[W]) -> Flux[T | W]:
        """Emits the elements of this stream and, once it has completed, subscribes to `other` and emits
        those."""
        return _flux((
            step.CONCAT_WITH,
            None,
            0,
            -1,
            self._crossflux_plan,
            check.publisher("concat_with: other", other)
        ))

    @overload
    def then(self) -> Mono[None]: ...
    @overload
    def then(self, other: AnyMono[R]) -> Mono[R]: ...
    def then(self, other: Any = None) -> Mono[Any]:
        """Drops the elements and, once the stream has completed, completes or continues with `other`.

        Demand: It requests everything at once.

        Discards: Every element of this stream.
        """
        return _mono(host.composed(
            recipes.then(
                self._crossflux_plan,
                ABSENT if other is None else check.mono("then: other", other)
            ),
            "then",
            self._crossflux_plan,
            [other]
        ))

    def then_many(self, other: AnyPublisher[R]) -> Flux[R]:
        """Drops the elements and, once the stream has completed, continues with `other`.

        Demand: It requests everything at once.

        Discards: Every element of this stream.
        """
        return _flux(host.composed(
            (
                step.CONCAT_WITH,
                None,
                0,
                -1,
                (step.IGNORE_ELEMENTS, self._crossflux_plan, -1, -1),
                check.publisher("then_many: other", other)
            ),
            "then_many",
            self._crossflux_plan,
            [other]
        ))

    def then_empty(self, other: AnyPublisher[Any]) -> Mono[None]:
        """Waits for this stream to complete, and then for `other`.

        Demand: It requests everything at once.

        Discards: Every element.
        """
        return _mono(host.composed(
            (
                step.IGNORE_ELEMENTS,
                (
                    step.CONCAT_WITH,
                    None,
                    0,
                    -1,
                    self._crossflux_plan,
                    check.publisher("then_empty: other", other)
                ),
                -1,
                -1
            ),
            "then_empty",
            self._crossflux_plan,
            [other]
        ))

    def then_return(self, value: R) -> Mono[R]:
        """Gives `value` once this `Mono` has completed.

        Demand: It requests everything at once.

        Discards: The value of this `Mono`.
        """
        return _mono(host.composed(
            recipes.then_many(self._crossflux_plan, (step.VALUE, None, -1, -1, value)),
            "then_return",
            self._crossflux_plan,
            ABSENT
        ))

    def switch_if_empty(self, alternative: AnyMono[W]) -> Mono[T | W]:
        """Continues with `alternative` if the stream completes without an element."""
        return _mono((
            step.SWITCH_IF_EMPTY,
            self._crossflux_plan,
            -1,
            -1,
            check.mono("switch_if_empty: alternative", alternative)
        ))

    def default_if_empty(self, value: W) -> Mono[T | W]:
        """Emits `value` if the stream completes without an element."""
        return _mono(host.composed(
            (step.SWITCH_IF_EMPTY, self._crossflux_plan, -1, -1, (step.VALUE, None, -1, -1, value)),
            "default_if_empty",
            self._crossflux_plan,
            ABSENT
        ))

    def merge_with(self, other: AnyPublisher[W]) -> Flux[T | W]:
        """Does `merge` with `other`.

        Demand: Each may run 32 elements ahead.
        """
        return _flux(host.composed(
            recipes.merge_with(self._crossflux_plan, check.publisher("merge_with: other", other)),
            "merge_with",
            self._crossflux_plan,
            [other]
        ))

    @staticmethod
    def first_with_signal(*sources: AnyMono[X] | Iterable[AnyMono[X]]) -> Mono[X]:
        """Subscribes to all of `sources`, follows the first that emits, completes or fails, and cancels the
        others.

        Demand: It passes demand on.
        """
        return _mono(host.composed(
            recipes.first_with_signal(check.monos("first_with_signal: sources", sources)),
            "first_with_signal",
            ABSENT,
            [sources]
        ))

    @staticmethod
    def first_with_value(*sources: AnyMono[X] | Iterable[AnyMono[X]]) -> Mono[X]:
        """Subscribes to all of `sources`, follows the first that emits, and cancels the others.

        Demand: It passes demand on.

        Errors: It fails if no source has an element, with their errors attached.
        """
        return _mono(host.composed(
            recipes.first_with_value(check.monos("first_with_value: sources", sources)),
            "first_with_value",
            ABSENT,
            [sources]
        ))

    def or_(self, other: AnyMono[W]) -> Mono[T | W]:
        """Does `first_with_signal` with `other`."""
        return _mono(host.composed(
            recipes.mono_or(self._crossflux_plan, check.mono("or_: other", other)),
            "or",
            self._crossflux_plan,
            [other]
        ))

    @overload
    @staticmethod
    def zip(source1: AnyMono[T1], source2: AnyMono[T2], /) -> Mono[tuple[T1, T2]]: ...
    @overload
    @staticmethod
    def zip(
        source1: AnyMono[T1],
        source2: AnyMono[T2],
        /,
        combinator: Callable[[T1, T2], R]
    ) -> Mono[R]: ...
    @overload
    @staticmethod
    def zip(
        source1: AnyMono[T1],
        source2: AnyMono[T2],
        source3: AnyMono[T3],
        /
    ) -> Mono[tuple[T1, T2, T3]]: ...
    @overload
    @staticmethod
    def zip(
        source1: AnyMono[T1],
        source2: AnyMono[T2],
        source3: AnyMono[T3],
        /,
        combinator: Callable[[T1, T2, T3], R]
    ) -> Mono[R]: ...
    @overload
    @staticmethod
    def zip(
        source1: AnyMono[T1],
        source2: AnyMono[T2],
        source3: AnyMono[T3],
        source4: AnyMono[T4],
        /
    ) -> Mono[tuple[T1, T2, T3, T4]]: ...
    @overload
    @staticmethod
    def zip(
        source1: AnyMono[T1],
        source2: AnyMono[T2],
        source3: AnyMono[T3],
        source4: AnyMono[T4],
        /,
        combinator: Callable[[T1, T2, T3, T4], R]
    ) -> Mono[R]: ...
    @overload
    @staticmethod
    def zip(*sources: AnyMono[Any] | Iterable[AnyMono[Any]]) -> Mono[tuple[Any, ...]]: ...
    @overload
    @staticmethod
    def zip(
        *sources: AnyMono[Any] | Iterable[AnyMono[Any]],
        combinator: Callable[..., R]
    ) -> Mono[R]: ...
    @staticmethod
    @shown_as("(*sources, combinator=None)")
    def zip(*arguments: Any, **named: Any) -> Mono[Any]:
        """Gives a tuple of the values of `sources`, or what `combinator` returns for them. It is empty if
        any of them is.

        Demand: It requests everything at the first request.

        Errors: One cancels the other sources.

        Discards: The other values, if one source has none.
        """
        return Mono._zip(*arguments, **named)

    @staticmethod
    def _zip(*sources: Any, combinator: Any = None) -> Mono[Any]:
        sources, combinator = check.last_function(sources, combinator)
        return _mono(host.composed(
            (
                step.ON_DEMAND,
                None,
                -1,
                -1,
                recipes.zip(
                    check.monos("zip: sources", sources),
                    ABSENT if combinator is None else check.callback("zip: combinator", combinator),
                    32
                )
            ),
            "zip",
            ABSENT,
            [sources]
        ))

    @overload
    @staticmethod
    def zip_delay_error(source1: AnyMono[T1], source2: AnyMono[T2], /) -> Mono[tuple[T1, T2]]: ...
    @overload
    @staticmethod
    def zip_delay_error(
        source1: AnyMono[T1],
        source2: AnyMono[T2],
        /,
        combinator: Callable[[T1, T2], R]
    ) -> Mono[R]: ...
    @overload
    @staticmethod
    def zip_delay_error(
        source1: AnyMono[T1],
        source2: AnyMono[T2],
        source3: AnyMono[T3],
        /
    ) -> Mono[tuple[T1, T2, T3]]: ...
    @overload
    @staticmethod
    def zip_delay_error(
        source1: AnyMono[T1],
        source2: AnyMono[T2],
        source3: AnyMono[T3],
        /,
        combinator: Callable[[T1, T2, T3], R]
    ) -> Mono[R]: ...
    @overload
    @staticmethod
    def zip_delay_error(
        source1: AnyMono[T1],
        source2: AnyMono[T2],
        source3: AnyMono[T3],
        source4: AnyMono[T4],
        /
    ) -> Mono[tuple[T1, T2, T3, T4]]: ...
    @overload
    @staticmethod
    def zip_delay_error(
        source1: AnyMono[T1],
        source2: AnyMono[T2],
        source3: AnyMono[T3],
        source4: AnyMono[T4],
        /,
        combinator: Callable[[T1, T2, T3, T4], R]
    ) -> Mono[R]: ...
    @overload
    @staticmethod
    def zip_delay_error(*sources: AnyMono[Any] | Iterable[AnyMono[Any]]) -> Mono[tuple[Any, ...]]: ...
    @overload
    @staticmethod
    def zip_delay_error(
        *sources: AnyMono[Any] | Iterable[AnyMono[Any]],
        combinator: Callable[..., R]
    ) -> Mono[R]: ...
    @staticmethod
    @shown_as("(*sources, combinator=None)")
    def zip_delay_error(*arguments: Any, **named: Any) -> Mono[Any]:
        """Like `zip`, and lets every source run to its end.

        Demand: It requests everything at the first request.

        Errors: The first comes once all have ended, with any others attached.
        """
        return Mono._zip_delay_error(*arguments, **named)

    @staticmethod
    def _zip_delay_error(*sources: Any, combinator: Any = None) -> Mono[Any]:
        sources, combinator = check.last_function(sources, combinator)
        return _mono(host.composed(
            recipes.zip_delay_error(
                check.monos("zip_delay_error: sources", sources),
                ABSENT if combinator is None else check.callback("zip_delay_error: combinator", combinator)
            ),
            "zip_delay_error",
            ABSENT,
            [sources]
        ))

    @overload
    def zip_with(self, other: AnyMono[U]) -> Mono[tuple[T, U]]: ...
    @overload
    def zip_with(self, other: AnyMono[U], combinator: Callable[[T, U], R]) -> Mono[R]: ...
    def zip_with(self, other: Any, combinator: Any = None) -> Mono[Any]:
        """Pairs the value with that of `other`, or combines the two with `combinator`. It is empty if
        either is.

        Demand: It requests everything at the first request.
        """
        return _mono(host.composed(
            (
                step.ON_DEMAND,
                None,
                -1,
                -1,
                (
                    step.ZIP_WITH,
                    None,
                    32,
                    1,
                    recipes.or_pair(
                        ABSENT if combinator is None else check.callback("zip_with: combinator", combinator)
                    ),
                    self._crossflux_plan,
                    check.mono("zip_with: other", other)
                )
            ),
            "zip_with",
            self._crossflux_plan,
            [other]
        ))

    @overload
    def zip_when(self, mapper: Callable[[T], AnyMono[U]]) -> Mono[tuple[T, U]]: ...
    @overload
    def zip_when(
        self,
        mapper: Callable[[T], AnyMono[U]],
        combinator: Callable[[T, U], R]
    ) -> Mono[R]: ...
    def zip_when(self, mapper: Any, combinator: Any = None) -> Mono[Any]:
        """Pairs the value with that of the `Mono` which `mapper` returns for it, or combines the two with
        `combinator`."""
        return _mono(host.composed(
            recipes.zip_when(
                self._crossflux_plan,
                check.mono_function("zip_when: mapper", mapper),
                ABSENT if combinator is None else check.callback("zip_when: combinator", combinator)
            ),
            "zip_when",
            self._crossflux_plan,
            ABSENT
        ))

    @staticmethod
    def when(*sources: AnyPublisher[Any] | Iterable[AnyPublisher[Any]]) -> Mono[None]:
        """Subscribes to all of `sources`, and completes when they have.

        Demand: It requests everything at the first request.

        Errors: One cancels the other sources.

        Discards: Every element.
        """
        return _mono(host.composed(
            (
                step.ON_DEMAND,
                None,
                -1,
                -1,
                (step.IGNORE_ELEMENTS, recipes.merge(check.sources("when: sources", sources), -1, 32), -1, -1)
            ),
            "when",
            ABSENT,
            [sources]
        ))

    @staticmethod
    def when_delay_error(*sources: AnyPublisher[Any] | Iterable[AnyPublisher[Any]]) -> Mono[None]:
        """Like `when`, and a source that fails stops no other.

        Demand: It requests everything at the first request.

        Errors: The first comes once all have ended, with any others attached.

        Discards: Every element.
        """
        return _mono(host.composed(
            (
                step.ON_DEMAND,
                None,
                -1,
                -1,
                (
                    step.IGNORE_ELEMENTS,
                    recipes.merge_delay_error(check.sources("when_delay_error: sources", sources), 32),
                    -1,
                    -1
                )
            ),
            "when_delay_error",
            ABSENT,
            [sources]
        ))

    def and_(self, other: AnyPublisher[Any]) -> Mono[None]:
        """Does `when` with `other`.

        Demand: It requests everything at the first request.

        Discards: Every element.
        """
        return _mono(host.composed(
            recipes.mono_and(self._crossflux_plan, check.publisher("and_: other", other)),
            "and",
            self._crossflux_plan,
            [other]
        ))

    @staticmethod
    def sequence_equal(
        first: AnyPublisher[X],
        second: AnyPublisher[X],
        same: Callable[[X, X], object] | None = None,
        prefetch: int = 256
    ) -> Mono[bool]:
        """Gives whether two streams have the same elements in the same order, by equality or by `same`.

        Demand: Each input may run `prefetch` elements ahead.

        Discards: Every element.
        """
        return _mono(host.composed(
            recipes.sequence_equal(
                check.publisher("sequence_equal: first", first),
                check.publisher("sequence_equal: second", second),
                ABSENT if same is None else check.callback("sequence_equal: same", same),
                check.size("sequence_equal: prefetch", prefetch)
            ),
            "sequence_equal",
            ABSENT,
            [first, second]
        ))

    def has_element(self) -> Mono[bool]:
        """Gives whether there is a value.

        Discards: The value.
        """
        return _mono(host.composed(
            recipes.mono_has_element(self._crossflux_plan),
            "has_element",
            self._crossflux_plan,
            ABSENT
        ))

    def delay_element(self, delay: float | timedelta) -> Mono[T]:
        """Holds the value for `delay`. An empty result or an error is not delayed."""
        return _mono(host.composed(
            (step.DELAY_ELEMENTS, self._crossflux_plan, check.duration("delay_element: delay", delay), -1),
            "delay_element",
            self._crossflux_plan,
            ABSENT
        ))

    def delay_until(self, trigger: Callable[[T], AnyPublisher[Any]]) -> Mono[T]:
        """Holds the value until the publisher that `trigger` returns for it has completed.

        Demand: It requests everything at once.

        Errors: One from the trigger fails the stream.
        """
        return _mono(host.composed(
            recipes.mono_delay_until(
                self._crossflux_plan,
                check.any_function("delay_until: trigger", trigger)
            ),
            "delay_until",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def delay_subscription(self, delay: float | timedelta) -> Mono[T]: ...
    @overload
    def delay_subscription(self, other: AnyPublisher[Any]) -> Mono[T]: ...
    @shown_as("(self, delay=..., other=...)")
    def delay_subscription(self, *arguments: Any, **named: Any) -> Mono[Any]:
        """Subscribes to the stream only after `delay`.

        Subscribes to the stream only once `other` has emitted or completed.

        Errors: One from `other` fails the stream.
        """
        if check.means("publisher", ("other",), arguments, named):
            return self._delay_subscription_until(*arguments, **named)
        return self._delay_subscription(*arguments, **named)

    def _delay_subscription(self, delay: Any) -> Mono[Any]:
        return _mono(host.composed(
            recipes.then_many(
                (step.DELAY, None, check.duration("delay_subscription: delay", delay), -1),
                self._crossflux_plan
            ),
            "delay_subscription",
            self._crossflux_plan,
            ABSENT
        ))

    def _delay_subscription_until(self, other: Any) -> Mono[Any]:
        return _mono(host.composed(
            recipes.then_many(
                (step.NEXT, check.publisher("delay_subscription: other", other), -1, -1),
                self._crossflux_plan
            ),
            "delay_subscription",
            self._crossflux_plan,
            [other]
        ))

    @overload
    def timeout(self, duration: float | timedelta) -> Mono[T]: ...
    @overload
    def timeout(self, duration: float | timedelta, fallback: AnyMono[W]) -> Mono[T | W]: ...
    @overload
    def timeout(self, first: AnyPublisher[Any]) -> Mono[T]: ...
    @overload
    def timeout(self, first: AnyPublisher[Any], fallback: AnyMono[W]) -> Mono[T | W]: ...
    @shown_as("(self, duration=..., fallback=None, first=...)")
    def timeout(self, *arguments: Any, **named: Any) -> Mono[Any]:
        """Cancels upstream if `duration` passes after the subscription, or after an element, with no
        signal. It then continues with `fallback`, or else fails. The time runs with or without demand.

        Errors: Without a fallback, it fails with a timeout error.

        Like `timeout`, where the time is up when `first` emits or completes.

        Errors: Without a fallback, it fails with a timeout error.
        """
        if check.means("publisher", ("first",), arguments, named):
            return self._timeout_by(*arguments, **named)
        return self._timeout(*arguments, **named)

    def _timeout(self, duration: Any, fallback: Any = None) -> Mono[Any]:
        return _mono((
            step.TIMEOUT,
            self._crossflux_plan,
            check.duration("timeout: duration", duration),
            -1,
            ABSENT if fallback is None else check.mono("timeout: fallback", fallback)
        ))

    def _timeout_by(self, first: Any, fallback: Any = None) -> Mono[Any]:
        return _mono(host.composed(
            (
                step.TIMEOUT_WHEN,
                self._crossflux_plan,
                -1,
                -1,
                check.publisher("timeout: first", first),
                ABSENT,
                ABSENT if fallback is None else check.mono("timeout: fallback", fallback)
            ),
            "timeout",
            self._crossflux_plan,
            [first, fallback]
        ))

    def timestamp(self) -> Mono[tuple[float, T]]:
        """Pairs each element with the time since 1970, which comes first. Under virtual time, that is the
        clock's own."""
        return _mono(host.composed(
            recipes.timestamp(self._crossflux_plan),
            "timestamp",
            self._crossflux_plan,
            ABSENT
        ))

    def elapsed(self) -> Mono[tuple[float, T]]:
        """Pairs each element with the time since the one before, or since the subscription. The time comes
        first."""
        return _mono(host.composed(recipes.elapsed(self._crossflux_plan), "elapsed", self._crossflux_plan, ABSENT))

    def timed(self) -> Mono[Timed[T]]:
        """Wraps each element with the time since the one before, the time since the subscription, and its
        timestamp."""
        return _mono(host.composed(recipes.timed(self._crossflux_plan), "timed", self._crossflux_plan, ABSENT))

    @overload
    def on_error_resume(self, fallback: Callable[[BaseException], AnyMono[W]]) -> Mono[T | W]: ...
    @overload
    def on_error_resume(
        self,
        when: ErrorTest,
        fallback: Callable[[BaseException], AnyMono[W]]
    ) -> Mono[T | W]: ...
    @shown_as("(self, when=..., fallback=...)")
    def on_error_resume(self, *arguments: Any, **named: Any) -> Mono[Any]:
        """Continues after an error with the publisher that `fallback` returns for it.

        Errors: With `when`, the others pass through.
        """
        when, fallback = check.leading("on_error_resume", ("when", "fallback"), arguments, named)
        return _mono((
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
    @shown_as("(self, when=..., value=...)")
    def on_error_return(self, *arguments: Any, **named: Any) -> Mono[Any]:
        """Emits `value` in place of an error, and completes.

        Errors: With `when`, the others pass through.
        """
        when, value = check.leading("on_error_return", ("when", "value"), arguments, named)
        return _mono(host.composed(
            recipes.on_error_return(
                self._crossflux_plan,
                ABSENT if when is ABSENT else check.error_test("on_error_return: when", when),
                value
            ),
            "on_error_return",
            self._crossflux_plan,
            ABSENT
        ))

    def on_error_complete(self, when: ErrorTest | None = None) -> Mono[T]:
        """Completes in place of an error.

        Errors: With `when`, the others pass through.
        """
        return _mono(host.composed(
            recipes.on_error_complete(
                self._crossflux_plan,
                ABSENT if when is None else check.error_test("on_error_complete: when", when)
            ),
            "on_error_complete",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def on_error_map(self, mapper: Callable[[BaseException], BaseException]) -> Mono[T]: ...
    @overload
    def on_error_map(
        self,
        when: ErrorTest,
        mapper: Callable[[BaseException], BaseException]
    ) -> Mono[T]: ...
    @shown_as("(self, when=..., mapper=...)")
    def on_error_map(self, *arguments: Any, **named: Any) -> Mono[Any]:
        """Fails with the error that `mapper` returns for an error.

        Errors: With `when`, the others pass through.
        """
        when, mapper = check.leading("on_error_map", ("when", "mapper"), arguments, named)
        return _mono(host.composed(
            recipes.on_error_map(
                self._crossflux_plan,
                ABSENT if when is ABSENT else check.error_test("on_error_map: when", when),
                check.callback("on_error_map: mapper", mapper)
            ),
            "on_error_map",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def on_error_continue(self, handler: Callable[[BaseException, Any], object]) -> Mono[T]: ...
    @overload
    def on_error_continue(
        self,
        when: ErrorTest,
        handler: Callable[[BaseException, Any], object]
    ) -> Mono[T]: ...
    @shown_as("(self, when=..., handler=...)")
    def on_error_continue(self, *arguments: Any, **named: Any) -> Mono[Any]:
        """Skips an element for which a callback upstream throws, after calling `handler` with the error and
        the element. This covers `map`, `filter`, `handle`, `do_on_next`, `flat_map` and `concat_map`, and
        the operators that are made of them. For an inner publisher that fails, the element is null.

        Errors: An error handler nearer to the callback gets the error instead. With `when`, other errors
        are not skipped.
        """
        when, handler = check.leading("on_error_continue", ("when", "handler"), arguments, named)
        return _mono((
            step.ON_ERROR_CONTINUE,
            self._crossflux_plan,
            -1,
            -1,
            check.callback("on_error_continue: handler", handler),
            ABSENT if when is ABSENT else check.error_test("on_error_continue: when", when)
        ))

    def on_error_stop(self) -> Mono[T]:
        """Keeps an `on_error_continue` downstream from skipping the errors of what is upstream."""
        return _mono((step.ON_ERROR_STOP, self._crossflux_plan, -1, -1))

    def retry(self, count: int | None = None) -> Mono[T]:
        """Subscribes again after an error, up to `count` times or for ever.

        Errors: The one after the last retry passes through.
        """
        return _mono((
            step.RETRY,
            None,
            -1 if count is None else check.count("retry: count", count),
            -1,
            self._crossflux_plan
        ))

    def retry_when(
        self,
        retry: Retry | Callable[[Flux[BaseException]], AnyPublisher[object]]
    ) -> Mono[T]:
        """Hands each failure to a companion publisher, which `retry` builds for each subscription, and
        subscribes again each time that the companion emits. When the companion completes or fails, so does
        the stream.

        Errors: The companion decides.
        """
        return _mono(host.composed(
            recipes.retry_when(self._crossflux_plan, check.retry("retry_when: retry", retry)),
            "retry_when",
            self._crossflux_plan,
            ABSENT
        ))

    def repeat(
        self,
        count: int | None = None,
        predicate: Callable[[], object] | None = None
    ) -> Flux[T]:
        """Subscribes again after completion, up to `count` more times or for ever, while `predicate` is
        true."""
        return _flux((
            step.REPEAT,
            None,
            -1 if count is None else check.count("repeat: count", count),
            -1,
            self._crossflux_plan,
            ABSENT if predicate is None else check.callback("repeat: predicate", predicate)
        ))

    def repeat_when(self, companion: Callable[[Flux[int]], AnyPublisher[Any]]) -> Flux[T]:
        """Hands the number of elements of each completed round to a companion publisher, and subscribes
        again each time that the companion emits. When the companion completes or fails, so does the
        stream."""
        return _flux(host.composed(
            recipes.repeat_when(
                self._crossflux_plan,
                check.any_function("repeat_when: companion", companion)
            ),
            "repeat_when",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def repeat_when_empty(self, companion: Callable[[Flux[int]], AnyPublisher[Any]]) -> Mono[T]: ...
    @overload
    def repeat_when_empty(
        self,
        max_repeats: int,
        companion: Callable[[Flux[int]], AnyPublisher[Any]]
    ) -> Mono[T]: ...
    @shown_as("(self, max_repeats=..., companion=...)")
    def repeat_when_empty(self, *arguments: Any, **named: Any) -> Mono[Any]:
        """Like `repeat_when`, until there is a value. The companion gets 0, 1, 2 and so on.

        Errors: It fails if it is still empty after `max_repeats`.
        """
        max_repeats, companion = check.leading("repeat_when_empty", ("max_repeats", "companion"), arguments, named)
        return _mono(host.composed(
            recipes.repeat_when_empty(
                self._crossflux_plan,
                -1 if max_repeats is ABSENT else check.amount("repeat_when_empty: max_repeats", max_repeats),
                check.any_function("repeat_when_empty: companion", companion)
            ),
            "repeat_when_empty",
            self._crossflux_plan,
            ABSENT
        ))

    def circuit_breaker(self, breaker: CircuitBreaker) -> Mono[T]:
        """Subscribes to the stream only while `breaker` lets it. The breaker opens after a number of
        failures in a row, among all the streams that share it. After its pause it lets one subscription
        through, whose first signal closes it or opens it again.

        Errors: While the breaker is open, it fails at once with the host's error for a refusal.
        """
        return _mono((
            step.CIRCUIT_BREAKER,
            None,
            -1,
            -1,
            self._crossflux_plan,
            check.breaker("circuit_breaker: breaker", breaker)
        ))

    def do_on_next(self, action: Callable[[T], object]) -> Mono[T]:
        """Calls `action` with each element before passing it on."""
        return _mono((step.DO_ON_NEXT, self._crossflux_plan, -1, -1, check.callback("do_on_next: action", action)))

    def do_on_success(self, action: Callable[[T | None], object]) -> Mono[T]:
        """Calls `action` with the value or, if the `Mono` is empty, with null."""
        return _mono(host.composed(
            recipes.do_on_success(self._crossflux_plan, check.callback("do_on_success: action", action)),
            "do_on_success",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def do_on_error(self, action: Callable[[BaseException], object]) -> Mono[T]: ...
    @overload
    def do_on_error(self, when: ErrorTest, action: Callable[[BaseException], object]) -> Mono[T]: ...
    @shown_as("(self, when=..., action=...)")
    def do_on_error(self, *arguments: Any, **named: Any) -> Mono[Any]:
        """Calls `action` with an error, or with one that `when` accepts, before passing it on.

        Errors: One from `action` takes the place of the error, which is attached to it.
        """
        when, action = check.leading("do_on_error", ("when", "action"), arguments, named)
        return _mono(host.composed(
            recipes.do_on_error(
                self._crossflux_plan,
                ABSENT if when is ABSENT else check.error_test("do_on_error: when", when),
                check.callback("do_on_error: action", action)
            ),
            "do_on_error",
            self._crossflux_plan,
            ABSENT
        ))

    def do_on_terminate(self, action: Callable[[], object]) -> Mono[T]:
        """Calls `action` before passing the outcome on."""
        return _mono(host.composed(
            recipes.mono_do_on_terminate(
                self._crossflux_plan,
                check.callback("do_on_terminate: action", action)
            ),
            "do_on_terminate",
            self._crossflux_plan,
            ABSENT
        ))

    def do_after_terminate(self, action: Callable[[], object]) -> Mono[T]:
        """Calls `action` after the completion or the error has been passed on.

        Errors: One from `action` is reported as uncaught.
        """
        return _mono((
            step.DO_AFTER_TERMINATE,
            self._crossflux_plan,
            -1,
            -1,
            check.callback("do_after_terminate: action", action)
        ))

    def do_on_cancel(self, action: Callable[[], object]) -> Mono[T]:
        """Calls `action` before passing a cancel on.

        Errors: One from `action` is reported as uncaught.
        """
        return _mono((
            step.DO_ON_CANCEL,
            self._crossflux_plan,
            -1,
            -1,
            check.callback("do_on_cancel: action", action)
        ))

    def do_finally(self, action: Callable[[SignalType], object]) -> Mono[T]:
        """Calls `action` once, after the stream has completed, failed or been cancelled, with the signal
        that ended it.

        Errors: One from `action` is reported as uncaught.
        """
        return _mono((step.DO_FINALLY, self._crossflux_plan, -1, -1, check.callback("do_finally: action", action)))

    def do_first(self, action: Callable[[], object]) -> Mono[T]:
        """Calls `action` for each subscription, before subscribing upstream. Of several, the last one runs
        first."""
        return _mono((step.DO_FIRST, self._crossflux_plan, -1, -1, check.callback("do_first: action", action)))

    def do_on_subscribe(self, action: Callable[[Subscription], object]) -> Mono[T]:
        """Calls `action` once upstream is ready, with a subscription that can cancel it. Only the
        subscriber can request."""
        return _mono(host.composed(
            recipes.do_on_subscribe(
                self._crossflux_plan,
                check.callback("do_on_subscribe: action", action)
            ),
            "do_on_subscribe",
            self._crossflux_plan,
            ABSENT
        ))

    def do_on_request(self, action: Callable[[int], object]) -> Mono[T]:
        """Calls `action` with the amount of each request before passing it on."""
        return _mono(host.composed(
            recipes.do_on_request(self._crossflux_plan, check.callback("do_on_request: action", action)),
            "do_on_request",
            self._crossflux_plan,
            ABSENT
        ))

    def do_on_each(self, action: Callable[[Signal[T]], object]) -> Mono[T]:
        """Calls `action` with the value, the completion and the error as a signal, which also has the
        context, before passing the outcome on."""
        return _mono(host.composed(
            recipes.mono_do_on_each(self._crossflux_plan, check.callback("do_on_each: action", action)),
            "do_on_each",
            self._crossflux_plan,
            ABSENT
        ))

    def do_on_discard(self, kind: type[R], action: Callable[[R], object]) -> Mono[T]:
        """Calls `action` with each instance of `kind` that is discarded upstream, so that it can be
        released: what a filter refuses, what is skipped or replaced, and what waits in a queue or a list at
        an error or a cancel.

        Errors: One from `action` is reported as uncaught.
        """
        return _mono(host.composed(
            recipes.do_on_discard(
                self._crossflux_plan,
                check.kind("do_on_discard: kind", kind),
                check.callback("do_on_discard: action", action)
            ),
            "do_on_discard",
            self._crossflux_plan,
            ABSENT
        ))

    def materialize(self) -> Mono[Signal[T]]:
        """Gives the outcome as a signal.

        Errors: One becomes the value.
        """
        return _mono(host.composed(
            recipes.materialize_outcome(self._crossflux_plan),
            "materialize",
            self._crossflux_plan,
            ABSENT
        ))

    def dematerialize(self: Mono[Signal[R]]) -> Mono[R]:
        """Turns a stream of signals back into what they stand for."""
        return _mono(host.composed(
            recipes.dematerialize(self._crossflux_plan),
            "dematerialize",
            self._crossflux_plan,
            ABSENT
        ))

    def log(self, category: str | None = None) -> Mono[T]:
        """Logs each signal just before it passes, at level INFO, under `category` or else `crossflux`. The
        lines show with no set-up."""
        return _mono(host.composed(
            recipes.logged(
                self._crossflux_plan,
                ABSENT if category is None else check.text("log: category", category)
            ),
            "log",
            self._crossflux_plan,
            ABSENT
        ))

    def checkpoint(self, name: str | None = None) -> Mono[T]:
        """Adds `name`, and the place in your code where this was called, to any error that passes.

        Errors: It adds a note to each.
        """
        return _mono(host.composed(
            recipes.marked(
                self._crossflux_plan,
                host.describe_site(ABSENT if name is None else check.text("checkpoint: name", name))
            ),
            "checkpoint",
            self._crossflux_plan,
            ABSENT
        ))

    def name(self, name: str) -> Mono[T]:
        """Names the stream, for any error that passes and for `metrics`.

        Errors: It adds a note to each.
        """
        return _mono(host.composed(
            recipes.marked(self._crossflux_plan, host.describe_name(check.text("name: name", name))),
            "name",
            self._crossflux_plan,
            [name]
        ))

    def metrics(self) -> Mono[T]:
        """Counts what passes here, under the nearest `name` upstream: the elements, the demand, the time
        without any, and what `on_backpressure_*` and `limit_rate` upstream hold and drop. `Metrics` reads
        the counts."""
        return _mono(host.composed(recipes.metrics(self._crossflux_plan), "metrics", self._crossflux_plan, ABSENT))

    def transform(self, transformer: Callable[[Mono[T]], AnyMono[R]]) -> Mono[R]:
        """Applies a function to the whole stream, now, so that a chain of operators can be reused."""
        return _mono(host.composed(
            recipes.mono_transform(
                self._crossflux_plan,
                check.mono_function("transform: transformer", transformer)
            ),
            "transform",
            self._crossflux_plan,
            ABSENT
        ))

    def transform_deferred(self, transformer: Callable[[Mono[T]], AnyMono[R]]) -> Mono[R]:
        """Like `transform`, anew for each subscription."""
        return _mono(host.composed(
            recipes.mono_transform_deferred(
                self._crossflux_plan,
                check.mono_function("transform_deferred: transformer", transformer)
            ),
            "transform_deferred",
            self._crossflux_plan,
            ABSENT
        ))

    def transform_deferred_contextual(
        self,
        transformer: Callable[[Mono[T], Context], AnyMono[R]]
    ) -> Mono[R]:
        """Like `transform_deferred`, with the subscriber's context too."""
        return _mono(host.composed(
            recipes.mono_transform_deferred_contextual(
                self._crossflux_plan,
                check.mono_function("transform_deferred_contextual: transformer", transformer)
            ),
            "transform_deferred_contextual",
            self._crossflux_plan,
            ABSENT
        ))

    def as_(self, converter: Callable[[Mono[T]], R]) -> R:
        """Returns what `converter` returns for the whole stream, which may be anything."""
        result: R = recipes.mono_as(self._crossflux_plan, check.any_function("as_: converter", converter))
        return result

    @overload
    def context_write(self, entries: Mapping[Any, Any]) -> Mono[T]: ...
    @overload
    def context_write(self, change: Callable[[Context], Context]) -> Mono[T]: ...
    @shown_as("(self, entries=..., change=...)")
    def context_write(self, *arguments: Any, **named: Any) -> Mono[Any]:
        """Adds `entries` to the context that the operators upstream see.

        Gives the operators upstream the context that `change` returns for the one of those downstream.
        """
        if check.means("function", ("change",), arguments, named):
            return self._context_write_with(*arguments, **named)
        return self._context_write(*arguments, **named)

    def _context_write(self, entries: Any) -> Mono[Any]:
        return _mono(host.composed(
            recipes.context_write(self._crossflux_plan, check.entries("context_write: entries", entries)),
            "context_write",
            self._crossflux_plan,
            ABSENT
        ))

    def _context_write_with(self, change: Any) -> Mono[Any]:
        return _mono(host.composed(
            recipes.context_write_with(
                self._crossflux_plan,
                check.callback("context_write: change", change)
            ),
            "context_write",
            self._crossflux_plan,
            ABSENT
        ))

    @staticmethod
    def defer_contextual(supplier: Callable[[Context], AnyMono[X]]) -> Mono[X]:
        """Like `defer`, and gives `supplier` the context that the operators downstream have written."""
        return _mono(recipes.defer_contextual(check.mono_function("defer_contextual: supplier", supplier)))

    def hide(self) -> Mono[T]:
        """The same stream, as a plain one of its kind."""
        return _mono(self._crossflux_plan)

    def flux(self) -> Flux[T]:
        """The same stream as a `Flux`."""
        return _flux(self._crossflux_plan)

    def subscribe_on(self, scheduler: Scheduler) -> Mono[T]:
        """Subscribes on `scheduler`, and runs the stream's callbacks there until something else moves it.
        Of several, the one nearest to the source decides where that runs.

        Errors: It fails if the scheduler refuses.
        """
        return _mono((
            step.SUBSCRIBE_ON,
            self._crossflux_plan,
            host.id_of(check.scheduler("subscribe_on: scheduler", scheduler)),
            -1,
            check.scheduler("subscribe_on: scheduler", scheduler)
        ))

    def publish_on(self, scheduler: Scheduler) -> Mono[T]:
        """Hands the outcome to `scheduler`, and runs what follows there.

        Demand: It requests everything at once.

        Errors: It fails if the scheduler refuses.
        """
        return _mono((
            step.PUBLISH_ON,
            None,
            host.id_of(check.scheduler("publish_on: scheduler", scheduler)),
            256,
            self._crossflux_plan,
            check.scheduler("publish_on: scheduler", scheduler)
        ))

    def cancel_on(self, scheduler: Scheduler) -> Mono[T]:
        """Cancels upstream on `scheduler`, for a source whose clean-up blocks or belongs to one thread."""
        return _mono((
            step.CANCEL_ON,
            None,
            host.id_of(check.scheduler("cancel_on: scheduler", scheduler)),
            -1,
            self._crossflux_plan,
            check.scheduler("cancel_on: scheduler", scheduler)
        ))

    def publish(self, transformer: Callable[[Mono[T]], AnyMono[R]]) -> Mono[R]:
        """For each subscription, lets `transformer` use the `Mono` any number of times while it is
        subscribed to only once.

        Demand: It requests everything at once.
        """
        return _mono(host.composed(
            recipes.mono_publish(
                self._crossflux_plan,
                check.mono_function("publish: transformer", transformer)
            ),
            "publish",
            self._crossflux_plan,
            ABSENT
        ))

    def share(self) -> Mono[T]:
        """Like `cache`, and cancels upstream if every subscriber leaves before the outcome.

        Demand: It requests everything at once.
        """
        return _mono(host.composed(
            recipes.started_by_first(self._crossflux_plan, step.HubKind.VALUE, -1, 1, -1, 0),
            "share",
            self._crossflux_plan,
            ABSENT
        ))

    @overload
    def cache(self, ttl: float | timedelta | None = None) -> Mono[T]: ...
    @overload
    def cache(
        self,
        value_ttl: Callable[[T], float | timedelta],
        error_ttl: Callable[[BaseException], float | timedelta] | None = None,
        empty_ttl: Callable[[], float | timedelta] | None = None
    ) -> Mono[T]: ...
    @shown_as("(self, ttl=None, value_ttl=..., error_ttl=None, empty_ttl=None)")
    def cache(self, *arguments: Any, **named: Any) -> Mono[Any]:
        """Shares one subscription, which the first subscriber starts, and keeps its value or its being
        empty for `ttl`, or for ever.

        Demand: It requests everything at once.

        Errors: One is not kept: the next subscriber tries again.

        Like `cache`, for as long as the function for its outcome says. Without one, an error or its being
        empty is not kept.

        Demand: It requests everything at once.
        """
        if check.means("function", ("value_ttl", "error_ttl", "empty_ttl",), arguments, named):
            return self._cache_by_outcome(*arguments, **named)
        return self._cache(*arguments, **named)

    def _cache(self, ttl: Any = None) -> Mono[Any]:
        return _mono(host.composed(
            recipes.started_by_first(
                self._crossflux_plan,
                step.HubKind.VALUE,
                -1,
                1,
                -1 if ttl is None else check.duration("cache: ttl", ttl),
                -1
            ),
            "cache",
            self._crossflux_plan,
            ABSENT
        ))

    def _cache_by_outcome(
        self,
        value_ttl: Any,
        error_ttl: Any = None,
        empty_ttl: Any = None
    ) -> Mono[Any]:
        return _mono(host.composed(
            recipes.cache_by_outcome(
                self._crossflux_plan,
                check.callback("cache: value_ttl", value_ttl),
                ABSENT if error_ttl is None else check.callback("cache: error_ttl", error_ttl),
                ABSENT if empty_ttl is None else check.callback("cache: empty_ttl", empty_ttl)
            ),
            "cache",
            self._crossflux_plan,
            ABSENT
        ))

    def cache_invalidate_if(self, is_stale: Callable[[T], object]) -> Mono[T]:
        """Like `share`, and a later subscriber fetches the value anew if `is_stale` accepts the one that is
        kept.

        Demand: It requests everything at once.

        Errors: One is not kept. It fails if the `Mono` is empty.
        """
        return _mono(host.composed(
            recipes.cache_invalidate_if(
                self._crossflux_plan,
                check.callback("cache_invalidate_if: is_stale", is_stale)
            ),
            "cache_invalidate_if",
            self._crossflux_plan,
            ABSENT
        ))

    def cache_invalidate_when(
        self,
        trigger: Callable[[T], AnyPublisher[Any]],
        on_invalidate: Callable[[T], object] | None = None
    ) -> Mono[T]:
        """Like `share`, and forgets the value, after which it calls `on_invalidate`, once the publisher
        that `trigger` returns for it has ended.

        Demand: It requests everything at once.

        Errors: One is not kept. It fails if the `Mono` is empty.
        """
        return _mono(host.composed(
            recipes.cache_invalidate_when(
                self._crossflux_plan,
                check.any_function("cache_invalidate_when: trigger", trigger),
                ABSENT if on_invalidate is None else check.callback("cache_invalidate_when: on_invalidate", on_invalidate)
            ),
            "cache_invalidate_when",
            self._crossflux_plan,
            ABSENT
        ))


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
        return _flux(host.composed(
            recipes.auto_connect(
                self._crossflux_plan,
                check.amount("auto_connect: subscribers", subscribers)
            ),
            "auto_connect",
            self._crossflux_plan,
            ABSENT
        ))

    def ref_count(self, subscribers: int = 1, grace: float | timedelta = 0) -> Flux[T]:
        """Connects whenever `subscribers` are subscribed, and disconnects once none has been for
        `grace`."""
        return _flux(host.composed(
            recipes.ref_count(
                self._crossflux_plan,
                check.size("ref_count: subscribers", subscribers),
                check.duration("ref_count: grace", grace)
            ),
            "ref_count",
            self._crossflux_plan,
            ABSENT
        ))


class ParallelFlux(ParallelStream[T]):
    """A stream that is split into rails. Each operator applies to every rail by itself."""

    __slots__ = ()

    def map(self, mapper: Callable[[T], R]) -> ParallelFlux[R]:
        """Replaces each element with what `mapper` returns for it."""
        return ParallelFlux(recipes.parallel_flux_map(self._rails, check.callback("map: mapper", mapper)))

    def filter(self, predicate: Callable[[T], object]) -> ParallelFlux[T]:
        """Keeps the elements that `predicate` accepts, and asks for another in place of each that it drops.

        Discards: The elements that it refuses.
        """
        return ParallelFlux(recipes.parallel_flux_filter(self._rails, check.callback("filter: predicate", predicate)))

    def flat_map(
        self,
        mapper: Callable[[T], AnyPublisher[R]],
        concurrency: int = 256,
        prefetch: int = 32,
        delay_error: bool = False
    ) -> ParallelFlux[R]:
        """Does `flat_map` on each rail, or `flat_map_delay_error`."""
        return ParallelFlux(recipes.parallel_flux_flat_map(
            self._rails,
            check.any_function("flat_map: mapper", mapper),
            check.size("flat_map: concurrency", concurrency),
            check.size("flat_map: prefetch", prefetch),
            check.flag("flat_map: delay_error", delay_error)
        ))

    def concat_map(
        self,
        mapper: Callable[[T], AnyPublisher[R]],
        prefetch: int = 0
    ) -> ParallelFlux[R]:
        """Subscribes to the publisher that `mapper` returns for each element, one after the other, so that
        order is kept.

        Demand: It takes one element from upstream at a time, or lets it run `prefetch` ahead.

        Errors: One from upstream waits until the running publisher has ended.
        """
        return ParallelFlux(recipes.parallel_flux_concat_map(
            self._rails,
            check.any_function("concat_map: mapper", mapper),
            check.amount("concat_map: prefetch", prefetch)
        ))

    def concat_map_delay_error(
        self,
        mapper: Callable[[T], AnyPublisher[R]],
        prefetch: int = 0
    ) -> ParallelFlux[R]:
        """Like `concat_map`, and goes on with the next element after a publisher has failed.

        Demand: It takes one element at a time.

        Errors: The first comes at the very end, with any others attached.
        """
        return ParallelFlux(recipes.parallel_flux_concat_map_delay_error(
            self._rails,
            check.any_function("concat_map_delay_error: mapper", mapper),
            check.amount("concat_map_delay_error: prefetch", prefetch)
        ))

    def collect(
        self,
        container: Callable[[], R],
        add: Callable[[R, T], object]
    ) -> ParallelFlux[R]:
        """Gives a container that `container` makes for each subscription, after calling `add` with it and
        each element.

        Demand: It requests everything at the first request.

        Discards: The container, on an error or a cancel.
        """
        return ParallelFlux(recipes.parallel_flux_collect(
            self._rails,
            check.callback("collect: container", container),
            check.callback("collect: add", add)
        ))

    def do_on_next(self, action: Callable[[T], object]) -> ParallelFlux[T]:
        """Calls `action` with each element before passing it on."""
        return ParallelFlux(recipes.parallel_flux_do_on_next(self._rails, check.callback("do_on_next: action", action)))

    def do_on_complete(self, action: Callable[[], object]) -> ParallelFlux[T]:
        """Calls `action` before passing the completion on."""
        return ParallelFlux(recipes.parallel_flux_do_on_complete(
            self._rails,
            check.callback("do_on_complete: action", action)
        ))

    @overload
    def do_on_error(self, action: Callable[[BaseException], object]) -> ParallelFlux[T]: ...
    @overload
    def do_on_error(
        self,
        when: ErrorTest,
        action: Callable[[BaseException], object]
    ) -> ParallelFlux[T]: ...
    @shown_as("(self, when=..., action=...)")
    def do_on_error(self, *arguments: Any, **named: Any) -> ParallelFlux[Any]:
        """Calls `action` with an error, or with one that `when` accepts, before passing it on.

        Errors: One from `action` takes the place of the error, which is attached to it.
        """
        when, action = check.leading("do_on_error", ("when", "action"), arguments, named)
        return ParallelFlux(recipes.parallel_flux_do_on_error(
            self._rails,
            ABSENT if when is ABSENT else check.error_test("do_on_error: when", when),
            check.callback("do_on_error: action", action)
        ))

    def do_on_terminate(self, action: Callable[[], object]) -> ParallelFlux[T]:
        """Calls `action` before passing the completion or the error on."""
        return ParallelFlux(recipes.parallel_flux_do_on_terminate(
            self._rails,
            check.callback("do_on_terminate: action", action)
        ))

    def do_after_terminate(self, action: Callable[[], object]) -> ParallelFlux[T]:
        """Calls `action` after the completion or the error has been passed on.

        Errors: One from `action` is reported as uncaught.
        """
        return ParallelFlux(recipes.parallel_flux_do_after_terminate(
            self._rails,
            check.callback("do_after_terminate: action", action)
        ))

    def do_on_cancel(self, action: Callable[[], object]) -> ParallelFlux[T]:
        """Calls `action` before passing a cancel on.

        Errors: One from `action` is reported as uncaught.
        """
        return ParallelFlux(recipes.parallel_flux_do_on_cancel(
            self._rails,
            check.callback("do_on_cancel: action", action)
        ))

    def do_on_subscribe(self, action: Callable[[Subscription], object]) -> ParallelFlux[T]:
        """Calls `action` once upstream is ready, with a subscription that can cancel it. Only the
        subscriber can request."""
        return ParallelFlux(recipes.parallel_flux_do_on_subscribe(
            self._rails,
            check.callback("do_on_subscribe: action", action)
        ))

    def do_on_request(self, action: Callable[[int], object]) -> ParallelFlux[T]:
        """Calls `action` with the amount of each request before passing it on."""
        return ParallelFlux(recipes.parallel_flux_do_on_request(
            self._rails,
            check.callback("do_on_request: action", action)
        ))

    def do_on_each(self, action: Callable[[Signal[T]], object]) -> ParallelFlux[T]:
        """Calls `action` with each element, the completion and the error as a signal, which also has the
        context."""
        return ParallelFlux(recipes.parallel_flux_do_on_each(self._rails, check.callback("do_on_each: action", action)))

    def log(self, category: str | None = None) -> ParallelFlux[T]:
        """Logs each signal just before it passes, at level INFO, under `category` or else `crossflux`. The
        lines show with no set-up."""
        return ParallelFlux(recipes.parallel_flux_log(
            self._rails,
            ABSENT if category is None else check.text("log: category", category)
        ))

    def checkpoint(self, name: str | None = None) -> ParallelFlux[T]:
        """Adds `name`, and the place in your code where this was called, to any error that passes.

        Errors: It adds a note to each.
        """
        return ParallelFlux(recipes.parallel_flux_checkpoint(
            self._rails,
            ABSENT if name is None else check.text("checkpoint: name", name)
        ))

    def name(self, name: str) -> ParallelFlux[T]:
        """Names the stream, for any error that passes and for `metrics`.

        Errors: It adds a note to each.
        """
        return ParallelFlux(recipes.parallel_flux_name(self._rails, check.text("name: name", name)))

    def hide(self) -> ParallelFlux[T]:
        """The same stream, as a plain one of its kind."""
        return ParallelFlux(recipes.parallel_flux_hide(self._rails))

    @staticmethod
    def from_(*sources: AnyPublisher[X] | Iterable[AnyPublisher[X]]) -> ParallelFlux[X]:
        """Makes a rail of each of `sources`."""
        return ParallelFlux(recipes.parallel_flux_from(check.sources("from_: sources", sources)))

    def run_on(self, scheduler: Scheduler, prefetch: int = 256) -> ParallelFlux[T]:
        """Runs what follows on `scheduler`, each rail by itself.

        Demand: Each input may run `prefetch` elements ahead.
        """
        return ParallelFlux(recipes.parallel_flux_run_on(
            self._rails,
            check.scheduler("run_on: scheduler", scheduler),
            check.size("run_on: prefetch", prefetch)
        ))

    def sequential(self, prefetch: int = 256) -> Flux[T]:
        """Merges the rails, in the order in which their elements come.

        Demand: Each input may run `prefetch` elements ahead.

        Errors: If a rail fails, the others are cancelled.
        """
        return _flux(host.composed(
            recipes.sequential(self._rails, check.size("sequential: prefetch", prefetch)),
            "sequential",
            ABSENT,
            ABSENT
        ))

    def ordered(self, comparator: Callable[[T, T], float], prefetch: int = 256) -> Flux[T]:
        """Merges rails that are each sorted by `comparator` into one sorted stream.

        Demand: Each input may run `prefetch` elements ahead.
        """
        return _flux(host.composed(
            recipes.ordered(
                self._rails,
                check.callback("ordered: comparator", comparator),
                check.size("ordered: prefetch", prefetch)
            ),
            "ordered",
            ABSENT,
            ABSENT
        ))

    def sorted(self, comparator: Callable[[T, T], float]) -> Flux[T]:
        """Emits the elements of all rails, sorted by `comparator`, once they have completed.

        Demand: It requests everything at once.
        """
        return _flux(host.composed(
            recipes.sort(
                recipes.sequential(self._rails, 256),
                check.callback("sorted: comparator", comparator),
                ABSENT
            ),
            "sorted",
            ABSENT,
            ABSENT
        ))

    def collect_sorted_list(self, comparator: Callable[[T, T], float]) -> Mono[list[T]]:
        """Gives a list of the elements of all rails, sorted by `comparator`.

        Demand: It requests everything at the first request.
        """
        return _mono(host.composed(
            (
                step.ON_DEMAND,
                None,
                -1,
                -1,
                recipes.collect_sorted_list(
                    recipes.sequential(self._rails, 256),
                    check.callback("collect_sorted_list: comparator", comparator),
                    ABSENT
                )
            ),
            "collect_sorted_list",
            ABSENT,
            ABSENT
        ))

    @overload
    def reduce(self, accumulator: Callable[[T, T], T]) -> Mono[T]: ...
    @overload
    def reduce(
        self,
        initial: Callable[[], R],
        accumulator: Callable[[R, T], R]
    ) -> ParallelFlux[R]: ...
    @shown_as("(self, accumulator=..., initial=...)")
    def reduce(self, *arguments: Any, **named: Any) -> Any:
        """Folds each rail by itself, and then their results.

        Demand: It requests everything at the first request.

        Folds each rail into one value, from one that `initial` makes for it.

        Demand: It requests everything at the first request.
        """
        if check.means("more", ("initial",), arguments, named):
            return self._reduce_each(*arguments, **named)
        return self._reduce(*arguments, **named)

    def _reduce(self, accumulator: Any) -> Mono[Any]:
        return _mono(host.composed(
            recipes.parallel_flux_reduce(self._rails, check.callback("reduce: accumulator", accumulator)),
            "reduce",
            ABSENT,
            ABSENT
        ))

    def _reduce_each(self, initial: Any, accumulator: Any) -> ParallelFlux[Any]:
        return ParallelFlux(recipes.parallel_flux_reduce_each(
            self._rails,
            check.callback("reduce: initial", initial),
            check.callback("reduce: accumulator", accumulator)
        ))

    def then(self) -> Mono[None]:
        """Completes when all rails have.

        Demand: It requests everything at the first request.

        Discards: Every element.
        """
        return _mono(host.composed(recipes.parallel_flux_then(self._rails), "then", ABSENT, ABSENT))

    def groups(self) -> Flux[GroupedFlux[int, T]]:
        """Emits each rail as a group whose key is its number. Elements flow once all have been subscribed
        to."""
        return _flux(host.composed(recipes.parallel_flux_groups(self._rails), "groups", ABSENT, ABSENT))

    def transform_groups(
        self,
        transformer: Callable[[GroupedFlux[int, T]], AnyPublisher[R]]
    ) -> ParallelFlux[R]:
        """Applies any operators to each rail, which `transformer` gets as a group whose key is its
        number."""
        return ParallelFlux(recipes.parallel_flux_transform_groups(
            self._rails,
            check.any_function("transform_groups: transformer", transformer)
        ))

    def transform(
        self,
        transformer: Callable[[ParallelFlux[T]], ParallelFlux[R]]
    ) -> ParallelFlux[R]:
        """Applies a function to all the rails together, now, so that a chain of operators can be reused."""
        return ParallelFlux(recipes.parallel_flux_transform(
            self._rails,
            check.callback("transform: transformer", transformer)
        ))

    def as_(self, converter: Callable[[ParallelFlux[T]], R]) -> R:
        """Returns what `converter` returns for all the rails together, which may be anything."""
        result: R = recipes.parallel_flux_as(self._rails, check.any_function("as_: converter", converter))
        return result


class GroupedFlux(Flux[T], Generic[K, T]):  # noqa: UP046
    """The elements of a stream that have one key."""

    __slots__ = ("_key",)

    def __init__(self, key: K, plan: Plan) -> None:
        self._key, self._crossflux_plan = key, plan

    def key(self) -> K:
        """That key."""
        return self._key


# What operators make their results with. Debug mode puts others in their place.
_flux: Callable[[Plan], Flux[Any]] = Flux
_mono: Callable[[Plan], Mono[Any]] = Mono
