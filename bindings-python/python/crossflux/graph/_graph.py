"""The class of graphs. The core checks and counts, and the recipe `graph_run` wires. This keeps the user's functions."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Self, Unpack

from .. import _check as check
from .. import _host as host
from .. import _port
from .. import _recipes as recipes
from .._async_subscribers import awaiting
from .._awaitables import is_async
from .._codes import HubKind
from .._native import ABSENT, Sink
from .._operators import Flux, Mono
from .._outline import outline
from .._stream import _subscribe, callbacks_of
from ..feed import Feed
from ._types import GraphStats, NodeOptions

type Inputs = Sequence[Flux[Any]]


class _Run(NamedTuple):
    id: int
    stop: Sink
    over: Sink
    ended: Mono[None]


class _Part(NamedTuple):
    body: Callable[[Inputs, _Run, int], object]
    finish: Callable[[Flux[Any], _Run, int], object]
    options: Mapping[str, Any]
    inputs: int

    def of(self, run: _Run) -> tuple[object, ...]:
        retry, scheduler = self.options.get("restart"), self.options.get("scheduler")
        return (
            lambda inputs, node: self.body(inputs, run, node),
            lambda elements, node: self.finish(elements, run, node),
            ABSENT if retry is None else lambda attempt: attempt.retry_when(retry),
            ABSENT if scheduler is None else scheduler,
        )


def _first(inputs: Inputs, *_: object) -> Flux[Any]:
    return inputs[0]


def _itself(stream: Flux[Any], *_: object) -> Flux[Any]:
    return stream


def _names(label: str, given: str | Iterable[str]) -> list[str]:
    names: Any = [given] if isinstance(given, str) else check.iterable(label, given)
    return [check.text(f"{label}: a name", name) for name in names]


class Graph:
    """Named sources, stages and sinks, joined by edges that buffer. Nodes may be added in any order."""

    def __init__(self, name: str | None = None) -> None:
        """`name` is for its statistics, and for its subscriptions to feeds."""
        self._chart = _port.Handle(_port.port.call("graph_new", name))
        self._parts: list[_Part] = []
        self._latest: _Run | None = None

    def _call(self, name: str, *arguments: object) -> Any:
        return _port.port.call(name, self._chart.id, *arguments)

    def _add(
        self,
        kind: str,
        name: str,
        inputs: list[str],
        options: Mapping[str, Any],
        body: Callable[[Inputs, _Run, int], object],
        finish: Callable[[Flux[Any], _Run, int], object] = _itself,
        branches: Sequence[str] = (),
    ) -> Self:
        if unknown := options.keys() - NodeOptions.__optional_keys__:
            raise TypeError(f"a node has no option {min(unknown)}")
        drop, retry, scheduler = options.get("drop", False), options.get("restart"), options.get("scheduler")
        declaration = (
            check.text("the name of a node", name),
            kind,
            inputs,
            branches,
            options.get("buffer"),
            inputs * drop if isinstance(drop, bool) else _names("drop", drop),
            retry is not None and check.retry("restart", retry) is retry,
            options.get("workers"),
            options.get("ordered", True),
            None if scheduler is None else host.id_of(check.scheduler("scheduler", scheduler)),
        )
        self._call("graph_add", declaration)
        self._parts.append(_Part(body, finish, options, len(inputs)))
        return self

    def source(
        self, name: str, elements: object, *, subscription: str | None = None, **options: Unpack[NodeOptions]
    ) -> Self:
        """Adds a source: a publisher, which each run subscribes to once, or a `Feed`.

        A feed's value is acknowledged once all that follows from it is safe. The feed is read under the name
        `subscription`, which by default is the graph's name, if it has one, a slash, and the source's.
        """
        if isinstance(elements, Feed):
            given = self._call("graph_subscription", name) if subscription is None else subscription
            own = check.text("source: subscription", given)
            return self._add(
                "feed_source", name, [], options, lambda _, run, at: elements._source(own, run.id, at)
            )
        if subscription is not None:
            raise TypeError("source: only a Feed has a subscription")
        stream = check.stream("source: elements", elements)
        return self._add("source", name, [], options, lambda *_: stream)

    def stage(
        self,
        name: str,
        function: Callable[..., object],
        inputs: str | Iterable[str],
        **options: Unpack[NodeOptions],
    ) -> Self:
        """Adds a stage, whose function is given a `Flux` for each of `inputs` and returns a publisher."""
        if is_async(check.any_function("stage: function", function)):
            raise TypeError(
                "stage: the function is given a Flux and returns one. Give an async function to its flat_map"
            )

        def body(streams: Inputs, *_: object) -> object:
            return check.stream(f"the result of the function of the stage {name!r}", function(*streams))

        return self._add("stage", name, _names("stage: inputs", inputs), options, body)

    def merge(self, name: str, inputs: Iterable[str], **options: Unpack[NodeOptions]) -> Self:
        """Adds a node that emits the elements of all of `inputs`, as they come."""
        return self._add(
            "merge", name, _names("merge: inputs", inputs), options, lambda each, *_: Flux.merge(each)
        )

    def route(
        self,
        name: str,
        key: Callable[[Any], str] | Mapping[str, Callable[[Any], object]],
        input: str,
        branches: Iterable[str] = (),
        *,
        otherwise: str | None = None,
        **options: Unpack[NodeOptions],
    ) -> Self:
        """Adds a route, which sends each element to one branch. Other nodes read the branches, by their names.

        `key` returns the name of one of `branches`. Or it maps each name to a predicate, and the first that accepts an
        element wins. An element that has no branch goes to `otherwise`, or else fails the graph.
        """
        names = _names("route: branches", branches)
        choose: Callable[[Any], object]
        if not isinstance(key, Mapping):
            choose = check.callback("route: key", key)
        elif names:
            raise TypeError("route: give either predicates or branches")
        else:
            names = _names("route: key", key)
            tests = [(branch, check.callback("route: a predicate", key[branch])) for branch in names]

            def choose(element: object) -> str | None:
                return next((branch for branch, test in tests if test(element)), None)

        positions: dict[object, int] = {branch: position for position, branch in enumerate(names)}
        rest = None if otherwise is None else len(names)

        def pick(element: object) -> int:
            chosen = choose(element)
            if (position := positions.get(chosen, rest)) is None:
                cause = "no branch accepts an element" if chosen is None else f"no branch is named {chosen!r}"
                raise LookupError(f"{cause}, and the route has no otherwise")
            return position

        def body(inputs: Inputs, *_: object) -> Flux[Any]:
            return Flux(recipes.graph_route(inputs[0]._crossflux_plan, pick))

        every = names if otherwise is None else [*names, otherwise]
        return self._add("route", name, [check.text("route: input", input)], options, body, branches=every)

    def sink(self, name: str, target: object, input: str, **options: Unpack[NodeOptions]) -> Self:
        """Adds a sink: a function, a subscriber, or a `Feed`, which stays open.

        A function is called for each element, and any awaitable or publisher that it returns is waited for. A subscriber
        gets the graph's error if that fails.
        """
        inputs = [check.text("sink: input", input)]
        if isinstance(target, Feed):
            return self._add(
                "feed_sink", name, inputs, options, _first, lambda it, run, at: target._publish(it, run.id, at)
            )
        if hasattr(target, "on_next") and (methods := callbacks_of(target, None, None))[0] is not None:
            on_subscribe, on_next, *ends = methods

            def start(taken: Flux[Any]) -> object:
                return _subscribe(taken._crossflux_plan, on_subscribe, None, *ends)

            def finish(elements: Flux[Any], run: _Run, _: int) -> Flux[Any]:
                taken = (
                    awaiting(elements._crossflux_plan, on_next)
                    if is_async(on_next)
                    else elements.do_on_next(on_next)
                )
                return Flux(recipes.graph_subscriber(taken._crossflux_plan, start, run.over))

            return self._add("subscriber_sink", name, inputs, options, _first, finish)
        if not callable(target):
            raise check.wrong_type("sink: target", "a function, a subscriber or a Feed", target)

        def call(element: object) -> object:
            result = target(element)
            waits = result is not None and check.is_publisher(result) and not self._is_own_end(result)
            return check.stream("", result) if waits else None

        def body(streams: Inputs, *_: object) -> Flux[Any]:
            waits: Flux[Any] = streams[0].map_not_null(call)
            return waits.concat_map(_itself)

        return self._add("sink", name, inputs, options, body)

    def _is_own_end(self, result: object) -> bool:
        """The run cannot end while a sink waits for it to."""
        return (run := self._latest) is not None and result is run.ended

    def _forget(self, run: _Run) -> None:
        """Its sinks keep its error out of the collector's sight, and that error's frames may refer to the graph."""
        if self._latest is run:
            self._latest = None

    def _checked(self) -> tuple[_port.Handle, object]:
        nothing: Any = None

        def probe(part: _Part) -> list[object]:
            stream: Any = part.body([Flux(recipes.graph_probe())] * part.inputs, nothing, 0)
            return outline(stream._crossflux_plan)

        key, rows = self._call("graph_check", [probe(self._parts[stage]) for stage in self._call("graph_tracked")])
        return _port.Handle(key), rows

    def check(self) -> None:
        """Raises ValueError, with the names of the nodes at fault, unless the graph can run."""
        self._checked()

    def run(self) -> Mono[None]:
        """Checks the graph as it is now. Each subscription to the result runs it, and ends when every sink has ended.

        A node's error cancels the others, and has a note with its name.
        """
        (checked, rows), parts = self._checked(), [*self._parts]

        def start() -> Flux[Any]:
            stop, over = host.new_sink(HubKind.ONE), host.new_sink(HubKind.ONE)
            ended = Mono[None](host.sink_flux(over)).on_error_complete()
            run = _Run(self._call("graph_begin", checked.id), stop, over, ended)
            self._latest = run
            plan = recipes.graph_run(run.id, rows, [part.of(run) for part in parts], run.stop, run.over)
            return Flux[Any](plan).do_finally(lambda _: self._forget(run))

        return Mono(Flux.defer(start)._crossflux_plan)

    def stop(self) -> Mono[None]:
        """Ends the sources now, and lets what is in flight drain. The result completes when the run has ended."""
        if (run := self._latest) is None:
            return Mono.empty()
        host.end_sink(run.stop, ABSENT)
        return run.ended

    def stats(self) -> GraphStats:
        """The counters of the latest run."""
        stats: GraphStats = json.loads(self._call("graph_stats", 1))
        return stats

    def to_mermaid(self) -> str:
        """The graph as a Mermaid flowchart."""
        return str(self._call("graph_mermaid"))

    def to_svg(self) -> str:
        """The graph as a picture, with the counters of the latest run. A notebook shows this."""
        return str(self._call("graph_svg"))

    _repr_svg_ = to_svg
