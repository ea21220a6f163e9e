# Generated from the tables in codegen/ by `make generate`. Do not edit.
"""The plans of the operators that are made of several steps."""
# ruff: noqa: PIE807, SIM201, UP018, UP034

from typing import Any

from . import _codes as step
from . import _host as host
from . import _operators as streams
from ._check import LARGEST
from ._native import ABSENT
from ._stream import Plan


def all(source: Plan, predicate: Any) -> Plan:
    return verdict((step.FILTER, source, -1, -1, (lambda element: (not predicate(element)))), False)


def any(source: Plan, predicate: Any) -> Plan:
    return verdict((step.FILTER, source, -1, -1, predicate), True)


def auto_connect(source: Plan, subscribers: int) -> Plan:
    if subscribers == 0:
        host.launch((step.CONNECT, None, -1, -1, source[-1]))
    return (step.READER, None, subscribers, -1, source[-1])


def backoff(attempt: int, least: int, most: int, multiplier: int, jitter: int) -> int:
    longest: int = min(most, 1000000000000000000)
    middle: int = min(host.scale(least, multiplier, attempt), longest)
    spread: int = host.scale(middle, jitter, 1)
    return host.random_between(
        min(max(least, (middle - spread)), middle),
        min(longest, (middle + spread))
    )


def buffer_for(source: Plan, duration: int, every: int) -> Plan:
    if (not (every >= 0)) or (every == duration):
        return (step.BUFFER_BY, source, -1, -1, (step.INTERVAL, None, -1, duration))
    else:
        return buffer_when(
            source,
            (step.INTERVAL, None, 0, every),
            (lambda _: streams.Flux((step.DELAY, None, duration, -1)))
        )


def buffer_sized(source: Plan, max_size: int, skip: int) -> Plan:
    if not (max_size >= 0):
        return (step.BUFFER, source, LARGEST, -1)
    if (not (skip >= 0)) or (skip == max_size):
        return (step.BUFFER, source, max_size, -1)
    def function1() -> Any:
        recent: Any = []
        gap: int = 0
        def function2(element: Any, sink: Any) -> None:
            nonlocal gap, recent
            if gap > 0:
                gap = (gap - 1)
            else:
                recent.append(element)
                if len(recent) == max_size:
                    sink.next(recent)
                    recent = recent[min(skip, max_size):]
                    gap = (skip - max_size)
        full: Plan = (step.HANDLE, source, -1, -1, function2)
        rest: Plan = (
            step.DEFER,
            None,
            -1,
            -1,
            (lambda: streams.Flux((
                step.MAP,
                (
                    step.FILTER,
                    (step.RANGE, None, 0, len(recent)),
                    -1,
                    -1,
                    (lambda start: ((start % skip) == 0))
                ),
                -1,
                -1,
                (lambda offset: recent[offset:])
            )))
        )
        return streams.Flux((step.CONCAT_WITH, None, 1, -1, full, rest))
    return (step.DEFER, None, -1, -1, function1)


def buffer_until(source: Plan, predicate: Any, cut_before: bool) -> Plan:
    return cut_lists(source, predicate, (step.Cut.BEFORE if cut_before else step.Cut.AFTER))


def buffer_until_changed(source: Plan, key: Any, same: Any) -> Plan:
    return (
        step.DEFER,
        None,
        -1,
        -1,
        (lambda: streams.Flux(cut_lists(source, changes(key, same, False, True), step.Cut.BEFORE)))
    )


def buffer_when(source: Plan, openings: Plan, closing: Any) -> Plan:
    return (
        step.FLAT_MAP,
        toggled(source, openings, closing, False),
        256,
        1,
        (lambda window: streams.Flux((step.COLLECT_LIST, on_error_complete(host.as_plan(window), ABSENT), -1, -1)))
    )


def buffer_while(source: Plan, predicate: Any) -> Plan:
    return cut_lists(source, (lambda element: (not predicate(element))), step.Cut.INSTEAD)


def cache(source: Plan, history: int, ttl: int) -> Plan:
    return started_by_first(source, step.HubKind.REPLAY, history, history, ttl, -1)


def cache_by_outcome(source: Plan, value_ttl: Any, error_ttl: Any, empty_ttl: Any) -> Plan:
    current: Any = [ABSENT]
    def fetch() -> Any:
        expiry: Any = [LARGEST]
        def function2(signal: Any) -> Any:
            def function3(now: Any) -> Any:
                life: int = (host.nanoseconds(value_ttl(signal.value)) if signal.is_on_next() else ((host.nanoseconds(error_ttl(signal.throwable)) if error_ttl is not ABSENT else 0) if signal.is_on_error() else (host.nanoseconds(empty_ttl()) if empty_ttl is not ABSENT else 0)))
                expiry[0] = (now + min(life, (LARGEST - now)))
                return streams.Flux((step.VALUE, None, -1, -1, signal))
            return streams.Flux((step.AT_TIME, None, -1, -1, function3))
        outcome: Plan = (step.CONCAT_EACH, materialize_outcome(source), 0, -1, function2)
        def function4(_: Any) -> None:
            expiry[0] = 0
        failing: Plan = (step.DO_ON_ERROR, outcome, -1, -1, function4)
        return [streams.Flux(dematerialize(started_by_first(failing, step.HubKind.VALUE, -1, 1, -1, -1))), expiry]
    def function5(moment: Any) -> Any:
        entry: Any = current[0]
        if (not (entry is not ABSENT)) or (entry[1][0] <= moment):
            host.replace(current, entry, fetch())
        return current[0][0]
    return (step.AT_TIME, None, -1, -1, function5)


def cache_invalidate_if(source: Plan, is_stale: Any) -> Plan:
    current: Any = [ABSENT]
    def fetch() -> Any:
        known: Any = [ABSENT]
        def function1(fresh: Any) -> None:
            known[0] = fresh
        return [streams.Flux(share_value((step.DO_ON_NEXT, required(source), -1, -1, function1))), known]
    def function2() -> Any:
        entry: Any = current[0]
        if (not (entry is not ABSENT)) or ((entry[1][0] is not ABSENT) and is_stale(entry[1][0])):
            host.replace(current, entry, fetch())
        return current[0][0]
    return (step.DEFER, None, -1, -1, function2)


def cache_invalidate_when(source: Plan, trigger: Any, on_invalidate: Any) -> Plan:
    def function1(fresh: Any) -> Any:
        stale: Any = [bool(False)]
        ending: Plan = on_error_complete((step.IGNORE_ELEMENTS, host.as_plan(trigger(fresh)), -1, -1), ABSENT)
        def function2() -> None:
            stale[0] = bool(True)
            if on_invalidate is not ABSENT:
                on_invalidate(fresh)
        host.launch((step.DO_ON_COMPLETE, ending, -1, -1, function2))
        return [fresh, stale]
    entries: Plan = (step.MAP, required(source), -1, -1, function1)
    return (
        step.MAP,
        cache_invalidate_if(entries, (lambda entry: entry[1][0])),
        -1,
        -1,
        (lambda kept: kept[0])
    )


def cast(source: Plan, kind: Any) -> Plan:
    return (step.MAP, source, -1, -1, (lambda element: host.cast_to(element, kind)))


def changes(key: Any, same: Any, first: bool, slides: bool) -> Any:
    latest: Any = ABSENT
    def function1(element: Any) -> Any:
        nonlocal latest
        current: Any = (key(element) if key is not ABSENT else element)
        before: Any = latest
        changed: bool = ((not (before is not ABSENT)) or (not (same(before, current) if same is not ABSENT else (before == current))))
        if changed or slides:
            latest = current
        if before is not ABSENT:
            return changed
        else:
            return first
    return function1


def collect(source: Plan, container: Any, add: Any) -> Plan:
    def function1(state: Any, element: Any) -> Any:
        add(state, element)
        return state
    return reduce_with(source, container, function1)


def collect_map(source: Plan, key: Any, value: Any) -> Plan:
    return into_map(source, key, value, (lambda: {}), False)


def collect_multimap(source: Plan, key: Any, value: Any) -> Plan:
    return into_map(source, key, value, (lambda: {}), True)


def collect_sorted_list(source: Plan, comparator: Any, key: Any) -> Plan:
    return (
        step.MAP,
        (step.COLLECT_LIST, source, -1, -1),
        -1,
        -1,
        (lambda all: host.sort_list(all, comparator, key))
    )


def combine_latest(sources: Any, combinator: Any, prefetch: int) -> Plan:
    def function1() -> Any:
        all: Any = sources
        latest: Any = host.each(all, (lambda _, __: ABSENT))
        missing: int = len(all)
        tagged: Any = host.each(
            all,
            (lambda one, position: streams.Flux(default_if_empty(
                (step.MAP, host.as_plan(one), -1, -1, (lambda element: (position, element))),
                (-1, -1)
            )))
        )
        def function2(entry: Any, sink: Any) -> None:
            nonlocal missing
            place: int = entry[0]
            if place < 0:
                sink.complete()
                return
            if not (latest[place] is not ABSENT):
                missing = (missing - 1)
            latest[place] = entry[1]
            if missing == 0:
                sink.next(latest[0:])
        rows: Plan = (step.HANDLE, merge(tagged, -1, prefetch), -1, -1, function2)
        return streams.Flux(combined((step.LIMIT_RATE, rows, (min(prefetch, 1048576) * max(len(all), 1)), -1), combinator))
    return (step.DEFER, None, -1, -1, function1)


def combined(source: Plan, combinator: Any) -> Plan:
    def function1(row: Any) -> Any:
        if combinator is not ABSENT:
            return combinator(*row)
        else:
            return tuple(row)
    return (step.MAP, source, -1, -1, function1)


def concat(sources: Any) -> Plan:
    return (step.CONCAT_EACH, (step.FROM_ITERABLE, None, -1, -1, sources), 0, -1, (lambda one: one))


def concat_delay_error(sources: Any) -> Plan:
    return (
        step.FLAT_MAP_SEQUENTIAL_DELAY_ERROR,
        (step.FROM_ITERABLE, None, -1, -1, sources),
        1,
        0,
        (lambda one: one)
    )


def concat_map(source: Plan, mapper: Any, prefetch: int) -> Plan:
    if prefetch == 0:
        return (step.CONCAT_MAP, source, 0, -1, mapper)
    else:
        return (step.CONCAT_EACH, (step.LIMIT_RATE, source, prefetch, -1), 1, -1, mapper)


def concat_map_delay_error(source: Plan, mapper: Any, prefetch: int) -> Plan:
    return (
        step.CONCAT_PATIENTLY,
        (source if prefetch == 0 else (step.LIMIT_RATE, source, prefetch, -1)),
        -1,
        -1,
        mapper
    )


def context_write(source: Plan, entries: Any) -> Plan:
    return context_write_with(source, (lambda context: context.put_all(entries)))


def context_write_with(source: Plan, change: Any) -> Plan:
    def function1(context: Any) -> Any:
        changed: Any = host.as_context(change(context))
        return streams.Flux((step.SCOPE, source, -1, -1, (lambda: changed)))
    return defer_contextual(function1)


def cut_lists(source: Plan, cuts: Any, place: int) -> Plan:
    def function1() -> Any:
        batch: Any = []
        def function2(element: Any, sink: Any) -> None:
            nonlocal batch
            ends: bool = cuts(element)
            if (not ends) or (place == step.Cut.AFTER):
                batch.append(element)
            if ends and (len(batch) > 0):
                sink.next(batch)
                batch = []
            if ends and (place == step.Cut.BEFORE):
                batch.append(element)
        full: Plan = (step.HANDLE, source, -1, -1, function2)
        def function3() -> Any:
            if len(batch) > 0:
                return streams.Flux((step.VALUE, None, -1, -1, batch))
            else:
                return streams.Flux((step.EMPTY, None, -1, -1))
        return streams.Flux((step.CONCAT_WITH, None, 1, -1, full, (step.DEFER, None, -1, -1, function3)))
    return (step.DEFER, None, -1, -1, function1)


def default_if_empty(source: Plan, value: Any) -> Plan:
    return (step.SWITCH_IF_EMPTY, source, -1, -1, (step.VALUE, None, -1, -1, value))


def defer_contextual(supplier: Any) -> Plan:
    return (step.DEFER_IN_SCOPE, None, -1, -1, (lambda found: supplier(host.or_empty_context(found))))


def delay_until(source: Plan, trigger: Any) -> Plan:
    return (
        step.CONCAT_MAP,
        source,
        0,
        -1,
        (lambda element: streams.Flux(held_until(host.as_plan(trigger(element)), element)))
    )


def dematerialize(source: Plan) -> Plan:
    def function1(signal: Any, sink: Any) -> None:
        if signal.is_on_next():
            sink.next(signal.value)
        elif signal.is_on_error():
            sink.error(signal.throwable)
        else:
            sink.complete()
    return (step.HANDLE, source, -1, -1, function1)


def distinct(source: Plan, key: Any) -> Plan:
    def function1() -> Any:
        seen: Any = set()
        return streams.Flux((
            step.FILTER,
            source,
            -1,
            -1,
            (lambda element: host.add_new(seen, (key(element) if key is not ABSENT else element)))
        ))
    return (step.DEFER, None, -1, -1, function1)


def distinct_until_changed(source: Plan, key: Any, same: Any) -> Plan:
    return (
        step.DEFER,
        None,
        -1,
        -1,
        (lambda: streams.Flux((step.FILTER, source, -1, -1, changes(key, same, True, False))))
    )


def do_on_discard(source: Plan, kind: Any, action: Any) -> Plan:
    def function1(element: Any) -> None:
        if isinstance(element, kind):
            action(element)
    return (step.ON_DISCARD, source, -1, -1, function1)


def do_on_each(source: Plan, action: Any) -> Plan:
    def function1(context: Any) -> Any:
        elements: Plan = (
            step.DO_ON_NEXT,
            source,
            -1,
            -1,
            (lambda element: action(host.next_signal(element, context)))
        )
        return streams.Flux((
            step.DO_ON_ERROR,
            (step.DO_ON_COMPLETE, elements, -1, -1, (lambda: action(host.complete_signal(context)))),
            -1,
            -1,
            (lambda failure: action(host.error_signal(failure, context)))
        ))
    return defer_contextual(function1)


def do_on_error(source: Plan, when: Any, action: Any) -> Plan:
    def function1(failure: Any) -> None:
        if when(failure):
            action(failure)
    return (step.DO_ON_ERROR, source, -1, -1, (function1 if when is not ABSENT else action))


def do_on_request(source: Plan, action: Any) -> Plan:
    return (step.ON_REQUEST, source, -1, -1, (lambda amount: action(amount)))


def do_on_subscribe(source: Plan, action: Any) -> Plan:
    return (
        step.DO_ON_SUBSCRIBE,
        source,
        -1,
        -1,
        (lambda address: action(host.subscription_at(address)))
    )


def do_on_success(source: Plan, action: Any) -> Plan:
    def function1() -> Any:
        action(None)
        return streams.Flux((step.EMPTY, None, -1, -1))
    return (
        step.SWITCH_IF_EMPTY,
        (step.DO_ON_NEXT, source, -1, -1, action),
        -1,
        -1,
        (step.DEFER, None, -1, -1, function1)
    )


def each_rail(rails: Any, lift: Any) -> Any:
    def start(context: Any) -> Any:
        return host.each(rails_of(rails, context), lift)
    return [rails[0], start]


def elapsed(source: Plan) -> Plan:
    return stamped(source, (lambda element, times: ((times[0] / 1e9), element)))


def endless() -> Plan:
    return (step.FROM_ITERABLE, None, -1, -1, host.repeating())


def error_from(supplier: Any) -> Plan:
    return (step.DEFER, None, -1, -1, (lambda: streams.Flux((step.ERROR, None, -1, -1, supplier()))))


def expand(source: Plan, expander: Any) -> Plan:
    return (
        step.TRAVERSE,
        None,
        0,
        -1,
        (step.TURN, source, -1, -1),
        (lambda element: streams.Flux((step.TURN, host.as_plan(expander(element)), -1, -1)))
    )


def expand_deep(source: Plan, expander: Any) -> Plan:
    return (
        step.TRAVERSE,
        None,
        1,
        -1,
        (step.TURN, source, -1, -1),
        (lambda element: streams.Flux((step.TURN, host.as_plan(expander(element)), -1, -1)))
    )


def filter_when(source: Plan, predicate: Any) -> Plan:
    def function1(element: Any) -> Any:
        answer: Plan = host.as_plan(predicate(element))
        if not (answer[0] == step.VALUE):
            return streams.Flux((
                step.CONCAT_EACH,
                (step.FILTER, (step.NEXT, answer, -1, -1), -1, -1, (lambda verdict: verdict)),
                0,
                -1,
                (lambda _: streams.Flux((step.VALUE, None, -1, -1, element)))
            ))
        if answer[-1]:
            return streams.Flux((step.VALUE, None, -1, -1, element))
        else:
            return streams.Flux((step.EMPTY, None, -1, -1))
    return (step.CONCAT_MAP, source, 1, -1, function1)


def first_with_signal(sources: Any) -> Plan:
    return (step.RACE, (step.FROM_ITERABLE, None, -1, -1, sources), 0, -1, (lambda one: one))


def first_with_value(sources: Any) -> Plan:
    return (step.RACE, (step.FROM_ITERABLE, None, -1, -1, sources), 1, -1, (lambda one: one))


def flat_map_by_key(source: Plan, key: Any, mapper: Any, concurrency: int) -> Plan:
    bursts: Plan = (
        step.GROUPS,
        None,
        -1,
        -1,
        (
            step.GROUP_BURSTS,
            source,
            256,
            -1,
            key,
            (lambda router, id, ___: streams.Flux((step.READER, None, id, -1, router)))
        )
    )
    return (
        step.FLAT_MAP,
        bursts,
        concurrency,
        1,
        (lambda burst: streams.Flux((step.CONCAT_ON_DEMAND, host.as_plan(burst), -1, -1, mapper)))
    )


def flat_map_iterable(source: Plan, mapper: Any) -> Plan:
    return (
        step.CONCAT_EACH,
        source,
        1,
        -1,
        (lambda element: streams.Flux((step.FROM_ITERABLE, None, -1, -1, mapper(element))))
    )


def flat_map_many(source: Plan, mapper: Any, on_error: Any, on_complete: Any) -> Plan:
    if (on_error is not ABSENT) or (on_complete is not ABSENT):
        return flat_map_signals(source, mapper, on_error, on_complete)
    else:
        return (step.CONCAT_EACH, source, 0, -1, mapper)


def flat_map_signals(source: Plan, on_next: Any, on_error: Any, on_complete: Any) -> Plan:
    inners: Plan = ((step.MAP, source, -1, -1, (lambda element: on_next(element))) if on_next is not ABSENT else (step.IGNORE_ELEMENTS, source, -1, -1))
    def function1(signal: Any) -> Any:
        if signal.is_on_next():
            return signal.value
        if signal.is_on_error():
            return (on_error(signal.throwable) if on_error is not ABSENT else streams.Flux((step.ERROR, None, -1, -1, signal.throwable)))
        if on_complete is not ABSENT:
            return on_complete()
        else:
            return streams.Flux((step.EMPTY, None, -1, -1))
    return (step.FLAT_MAP, materialize(inners), LARGEST, 32, function1)


def flux_as(source: Plan, converter: Any) -> Any:
    return converter(streams.Flux(source))


def flux_or(source: Plan, other: Plan) -> Plan:
    return first_with_signal([streams.Flux(source), streams.Flux(other)])


def flux_parallel(source: Plan, parallelism: int, prefetch: int) -> Any:
    width: int = host.rail_count(parallelism)
    def start(context: Any) -> Any:
        rail: Plan = (
            step.READER,
            None,
            width,
            0,
            host.start_hub(
                (step.CONNECTION, None, prefetch, -1, (step.SCOPE, source, -1, -1, (lambda: context))),
                step.HubKind.RAILS,
                -1,
                -1
            )
        )
        return ([streams.Flux(rail)] * width)
    return [width, start]


def flux_transform(source: Plan, transformer: Any) -> Plan:
    return host.as_plan(transformer(streams.Flux(source)))


def flux_transform_deferred(source: Plan, transformer: Any) -> Plan:
    return (step.DEFER, None, -1, -1, (lambda: transformer(streams.Flux(source))))


def flux_transform_deferred_contextual(source: Plan, transformer: Any) -> Plan:
    return defer_contextual((lambda context: transformer(streams.Flux(source), context)))


def generate(generator: Any) -> Plan:
    def function1(_: Any, sink: Any) -> None:
        generator(sink)
        sink._require_answer()
    return (step.ON_ERROR_STOP, (step.HANDLE, endless(), -1, -1, function1), -1, -1)


def generate_with_state(initial: Any, generator: Any, cleanup: Any) -> Plan:
    def function1() -> Any:
        state: Any = initial()
        def function2(_: Any, sink: Any) -> None:
            nonlocal state
            state = generator(state, sink)
            sink._require_answer()
        elements: Plan = (step.ON_ERROR_STOP, (step.HANDLE, endless(), -1, -1, function2), -1, -1)
        if cleanup is not ABSENT:
            return streams.Flux((step.DO_FINALLY, elements, -1, -1, (lambda _: cleanup(state))))
        else:
            return streams.Flux(elements)
    return (step.DEFER, None, -1, -1, function1)


def graph_body(
    run: int,
    node: int,
    row: Any,
    part: Any,
    hubs: Any,
    stop: Any,
    failure: Any
) -> Plan:
    def function1(intake: Any, position: Any) -> Any:
        read: Plan = (step.READER, None, -1, intake[2], hubs[position])
        claimed: Plan = (
            step.GRAPH_CLAIM,
            ((step.GRAPH_TAIL, None, intake[1], -1, read) if intake[1] > 0 else read),
            run,
            intake[0]
        )
        return streams.Flux((step.GRAPH_EXIT, graph_guarded(claimed, run, node, row[6], failure), run, intake[0]))
    inputs: Any = host.each(row[7], function1)
    branch: int = row[1]
    if branch >= 0:
        return (
            step.MAP,
            (step.FILTER, host.as_plan(inputs[0]), -1, -1, (lambda tagged: (tagged[0] == branch))),
            -1,
            -1,
            (lambda kept: kept[1])
        )
    make: Any = part[0]
    def attempt(given_inputs: Any) -> Any:
        made: Plan = (step.DEFER, None, -1, -1, (lambda: make(given_inputs, node)))
        if not (part[2] is not ABSENT):
            return streams.Flux(made)
        restart: Any = part[2]
        return restart(streams.Flux((step.GRAPH_SETBACK, made, run, node)))
    if len(inputs) == 0:
        return (step.GRAPH_UNTIL, host.as_plan(attempt(inputs)), -1, -1, host.sink_flux(stop))
    workers: int = row[3]
    if workers == 0:
        return host.as_plan(attempt(inputs))
    def one(element: Any) -> Any:
        return streams.Flux((
            step.SUBSCRIBE_ON,
            host.as_plan(attempt([streams.Flux((step.VALUE, None, -1, -1, element))])),
            row[4],
            -1,
            part[3]
        ))
    if row[5]:
        return (step.FLAT_MAP_SEQUENTIAL, host.as_plan(inputs[0]), workers, 32, one)
    else:
        return (step.FLAT_MAP, host.as_plan(inputs[0]), workers, 32, one)


def graph_close(hubs: Any) -> Any:
    def function1(edge: Any, __: Any) -> Any:
        host.launch((step.NOTIFY, None, step.MailKind.DISCONNECT, -1, edge))
        return edge
    return host.each(hubs, function1)


def graph_emit(source: Plan, run: int, sizes: Any, hubs: Any) -> Any:
    readers: int = len(sizes)
    output: Plan = ((
        step.READER,
        None,
        readers,
        0,
        host.start_hub((step.CONNECTION, None, 64, -1, source), step.HubKind.SCOPED, -1, -1)
    ) if readers > 1 else source)
    def function1(size: Any, __: Any) -> Any:
        edge: Any = host.start_hub(
            (step.GRAPH_HEAD, None, size[0], size[1], (step.GRAPH_ENTRY, output, run, len(hubs))),
            step.HubKind.SCOPED,
            -1,
            -1
        )
        hubs.append(edge)
        host.launch((step.CONNECT, None, -1, -1, edge))
        return edge
    return host.each(sizes, function1)


def graph_guarded(source: Plan, run: int, node: int, note: Any, failure: Any) -> Plan:
    def function1(cause: Any) -> Any:
        host.annotate(cause, note)
        host.end_sink(failure, cause)
        return streams.Flux((step.NEVER, None, -1, -1))
    return (step.ON_ERROR_RESUME, (step.GRAPH_FAILURE, source, run, node), -1, -1, function1, ABSENT)


def graph_probe() -> Plan:
    return (step.GRAPH_EXIT, (step.NEVER, None, -1, -1), -1, 0)


def graph_route(source: Plan, pick: Any) -> Plan:
    return (step.MAP, source, -1, -1, (lambda element: (pick(element), element)))


def graph_run(run: int, rows: Any, parts: Any, stop: Any, over: Any) -> Plan:
    failure: Any = host.new_sink(step.HubKind.ONE)
    hubs: Any = []
    def function1(context: Any) -> Any:
        sinks: Any = []
        def function2(row: Any, node: Any) -> Any:
            part: Any = parts[row[0]]
            own: Any = host.each(row[7], (lambda intake, __: hubs[intake[0]]))
            body: Plan = graph_body(run, node, row, part, own, stop, failure)
            counted: Plan = (step.GRAPH_NODE, (step.GRAPH_PIN, body, row[2], -1, part[3]), run, node)
            def function3(_: Any) -> None:
                graph_close(own)
            output: Plan = graph_guarded(
                (step.SCOPE, (step.DO_FINALLY, counted, -1, -1, function3), -1, -1, (lambda: context)),
                run,
                node,
                row[6],
                failure
            )
            if len(row[8]) > 0:
                return graph_emit(output, run, row[8], hubs)
            finish: Any = part[1]
            done: Plan = graph_guarded(
                (
                    step.DEFER,
                    None,
                    -1,
                    -1,
                    (lambda: streams.Flux((step.IGNORE_ELEMENTS, host.as_plan(finish(streams.Flux(output), node)), -1, -1)))
                ),
                run,
                node,
                row[6],
                failure
            )
            sinks.append(streams.Flux((
                step.READER,
                None,
                1,
                0,
                host.start_hub((step.CONNECTION, None, 1, -1, done), step.HubKind.SCOPED, -1, -1)
            )))
            return sinks
        host.each(rows, function2)
        return streams.Flux((step.GRAPH_UNTIL, merge(sinks, -1, 32), -1, -1, host.sink_flux(failure)))
    wired: Plan = defer_contextual(function1)
    def function4(_: Any) -> None:
        graph_close(hubs)
    supervised: Plan = (step.GRAPH_SUPERVISOR, (step.DO_FINALLY, wired, -1, -1, function4), run, -1)
    def function5() -> None:
        host.end_sink(over, ABSENT)
    def function6(cause: Any) -> None:
        host.end_sink(over, cause)
    ended: Plan = (step.DO_ON_ERROR, (step.DO_ON_COMPLETE, supervised, -1, -1, function5), -1, -1, function6)
    def function7() -> None:
        host.end_sink(over, host.problem(step.ProblemKind.CANCELLED, "the graph was cancelled"))
    return (step.DO_ON_CANCEL, ended, -1, -1, function7)


def graph_subscriber(source: Plan, start: Any, over: Any) -> Plan:
    done: Any = host.new_sink(step.HubKind.ONE)
    def function1(cause: Any) -> None:
        host.end_sink(done, cause)
    watched: Plan = (step.DO_ON_ERROR, source, -1, -1, function1)
    def function2(_: Any) -> None:
        host.end_sink(done, ABSENT)
    start(
        streams.Flux((
            step.DO_FINALLY,
            (step.GRAPH_UNTIL, watched, -1, -1, host.sink_flux(over)),
            -1,
            -1,
            function2
        ))
    )
    return host.sink_flux(done)


def group_by(source: Plan, key: Any, value: Any, prefetch: int) -> Plan:
    if not (value is not ABSENT):
        return (
            step.GROUPS,
            None,
            -1,
            -1,
            (
                step.GROUP_KEYS,
                source,
                prefetch,
                -1,
                key,
                (lambda router, id, name: streams.GroupedFlux(name, (step.READER, None, id, -1, router)))
            )
        )
    entries: Plan = (step.MAP, source, -1, -1, (lambda element: (key(element), value(element))))
    return (
        step.GROUPS,
        None,
        -1,
        -1,
        (
            step.GROUP_KEYS,
            entries,
            prefetch,
            -1,
            (lambda entry: entry[0]),
            (lambda router, id, name: streams.GroupedFlux(name, (step.MAP, (step.READER, None, id, -1, router), -1, -1, (lambda both: both[1]))))
        )
    )


def group_join(
    source: Plan,
    other: Plan,
    left_end: Any,
    right_end: Any,
    combinator: Any
) -> Plan:
    def function1() -> Any:
        open: Any = [{}, {}]
        def function3(left: Any) -> Any:
            def function4(_: Any) -> None:
                host.end_sink(left[1], ABSENT)
            return streams.Flux((step.DO_FINALLY, host.as_plan(left_end(left[0])), -1, -1, function4))
        entries: Plan = spans(
            (step.MAP, source, -1, -1, (lambda element: (element, host.new_sink(step.HubKind.UNICAST)))),
            other,
            function3,
            right_end,
            open
        )
        def function5(entry: Any, sink: Any) -> None:
            element: Any = entry[1]
            side: int = entry[0]
            if side == 1:
                host.each([*open[0].values()], (lambda left, __: host.feed_sink(left[1], element)))
                return
            host.each([*open[1].values()], (lambda right, __: host.feed_sink(element[1], right)))
            sink.next(combinator(element[0], streams.Flux(host.sink_flux(element[1]))))
        results: Plan = (step.HANDLE, entries, -1, -1, function5)
        def function6(failure: Any) -> None:
            host.each([*open[0].values()], (lambda left, __: host.end_sink(left[1], failure)))
        guarded: Plan = (step.DO_ON_ERROR, results, -1, -1, function6)
        return streams.Flux((step.ON_BACKPRESSURE, guarded, 1048576, step.BufferOverflowStrategy.ERROR, ABSENT))
    return (step.DEFER, None, -1, -1, function1)


def has_element(source: Plan, value: Any) -> Plan:
    return any(source, (lambda element: (value == element)))


def held_until(source: Plan, element: Any) -> Plan:
    if (source[0] == step.VALUE) or (source[0] == step.EMPTY):
        return (step.VALUE, None, -1, -1, element)
    else:
        return then_many(source, (step.VALUE, None, -1, -1, element))


def index(source: Plan, combinator: Any) -> Plan:
    def function1() -> Any:
        position: int = -1
        def function2(element: Any) -> Any:
            nonlocal position
            position = (position + 1)
            if combinator is not ABSENT:
                return combinator(position, element)
            else:
                return (position, element)
        return streams.Flux((step.MAP, source, -1, -1, function2))
    return (step.DEFER, None, -1, -1, function1)


def into_map(source: Plan, key: Any, value: Any, container: Any, keeps_all: bool) -> Plan:
    def function1(found: Any, element: Any) -> Any:
        name: Any = key(element)
        entry: Any = (value(element) if value is not ABSENT else element)
        if keeps_all:
            found.setdefault(name, []).append(entry)
        else:
            found[name] = entry
        return found
    return reduce_with(source, container, function1)


def join(source: Plan, other: Plan, left_end: Any, right_end: Any, combinator: Any) -> Plan:
    def function1() -> Any:
        open: Any = [{}, {}]
        def function2(entry: Any) -> Any:
            element: Any = entry[1]
            side: int = entry[0]
            partners: Any = [*open[(1 - side)].values()]
            def function3(partner: Any, __: Any) -> Any:
                if side == 0:
                    return combinator(element, partner)
                else:
                    return combinator(partner, element)
            return host.each(partners, function3)
        return streams.Flux(flat_map_iterable(spans(source, other, left_end, right_end, open), function2))
    return (step.DEFER, None, -1, -1, function1)


def just_or_empty(value: Any) -> Plan:
    if value is None:
        return (step.EMPTY, None, -1, -1)
    else:
        return (step.VALUE, None, -1, -1, value)


def logged(source: Plan, log: Any) -> Plan:
    return (
        step.WATCH,
        (step.DO_ON_NEXT, source, -1, -1, host.log_elements(log)),
        -1,
        -1,
        host.log_signals(log)
    )


def map_not_null(source: Plan, mapper: Any) -> Plan:
    def function1(element: Any, sink: Any) -> None:
        result: Any = mapper(element)
        if not (result is None):
            sink.next(result)
    return (step.HANDLE, source, -1, -1, function1)


def marked(source: Plan, note: Any) -> Plan:
    def function1(failure: Any) -> None:
        host.annotate(failure, note)
    return (step.DO_ON_ERROR, source, -1, -1, function1)


def materialize(source: Plan) -> Plan:
    def function1(context: Any) -> Any:
        signals: Plan = (
            step.CONCAT_WITH,
            None,
            0,
            -1,
            (step.MAP, source, -1, -1, (lambda element: host.next_signal(element, context))),
            (step.VALUE, None, -1, -1, host.complete_signal(context))
        )
        return streams.Flux((
            step.ON_ERROR_RESUME,
            signals,
            -1,
            -1,
            (lambda failure: streams.Flux((step.VALUE, None, -1, -1, host.error_signal(failure, context)))),
            ABSENT
        ))
    return defer_contextual(function1)


def materialize_outcome(source: Plan) -> Plan:
    def function1(context: Any) -> Any:
        signals: Plan = default_if_empty(
            (step.MAP, source, -1, -1, (lambda element: host.next_signal(element, context))),
            host.complete_signal(context)
        )
        return streams.Flux((
            step.ON_ERROR_RESUME,
            signals,
            -1,
            -1,
            (lambda failure: streams.Flux((step.VALUE, None, -1, -1, host.error_signal(failure, context)))),
            ABSENT
        ))
    return defer_contextual(function1)


def merge(sources: Any, concurrency: int, prefetch: int) -> Plan:
    return (
        step.FLAT_MAP,
        (step.FROM_ITERABLE, None, -1, -1, sources),
        or_unbounded(concurrency),
        prefetch,
        (lambda one: one)
    )


def merge_by(sources: Any, comparator: Any, prefetch: int, how: int) -> Plan:
    count: int = len(sources)
    if count == 0:
        return (step.EMPTY, None, -1, -1)
    if count == 1:
        return host.as_plan(sources[0])
    front: Plan = merge_by(sources[:(count // 2)], comparator, prefetch, how)
    back: Plan = merge_by(sources[(count // 2):], comparator, prefetch, how)
    return (
        step.MERGE_TWO,
        None,
        prefetch,
        how,
        front,
        back,
        (lambda first, second: host.precedes(comparator, second, first))
    )


def merge_comparing_with(source: Plan, other: Plan, comparator: Any) -> Plan:
    return merge_by([streams.Flux(source), streams.Flux(other)], comparator, 256, step.Merging.SORTED)


def merge_delay_error(sources: Any, prefetch: int) -> Plan:
    return (
        step.FLAT_MAP_DELAY_ERROR,
        (step.FROM_ITERABLE, None, -1, -1, sources),
        LARGEST,
        prefetch,
        (lambda one: one)
    )


def merge_sequential(sources: Any, concurrency: int, prefetch: int) -> Plan:
    return (
        step.FLAT_MAP_SEQUENTIAL,
        (step.FROM_ITERABLE, None, -1, -1, sources),
        or_unbounded(concurrency),
        prefetch,
        (lambda one: one)
    )


def merge_sequential_delay_error(sources: Any, concurrency: int, prefetch: int) -> Plan:
    return (
        step.FLAT_MAP_SEQUENTIAL_DELAY_ERROR,
        (step.FROM_ITERABLE, None, -1, -1, sources),
        or_unbounded(concurrency),
        prefetch,
        (lambda one: one)
    )


def merge_with(source: Plan, other: Plan) -> Plan:
    return merge([streams.Flux(source), streams.Flux(other)], -1, 32)


def metrics(source: Plan) -> Plan:
    return (step.METRICS, source, host.meter_of(source), -1)


def mono_and(source: Plan, other: Plan) -> Plan:
    return when([streams.Flux(source), streams.Flux(other)])


def mono_as(source: Plan, converter: Any) -> Any:
    return converter(streams.Mono(source))


def mono_delay_until(source: Plan, trigger: Any) -> Plan:
    return (
        step.CONCAT_EACH,
        source,
        0,
        -1,
        (lambda element: streams.Flux(held_until(host.as_plan(trigger(element)), element)))
    )


def mono_do_on_each(source: Plan, action: Any) -> Plan:
    def function1(context: Any) -> Any:
        def completes() -> None:
            action(host.complete_signal(context))
        def function2(element: Any) -> None:
            action(host.next_signal(element, context))
            completes()
        valued: Plan = (step.DO_ON_NEXT, source, -1, -1, function2)
        return streams.Flux((
            step.DO_ON_ERROR,
            (
                step.SWITCH_IF_EMPTY,
                valued,
                -1,
                -1,
                (step.DO_FIRST, (step.EMPTY, None, -1, -1), -1, -1, completes)
            ),
            -1,
            -1,
            (lambda failure: action(host.error_signal(failure, context)))
        ))
    return defer_contextual(function1)


def mono_do_on_terminate(source: Plan, action: Any) -> Plan:
    def function1() -> Any:
        called: bool = False
        def once() -> None:
            nonlocal called
            if not called:
                called = True
                action()
        return streams.Flux((step.DO_ON_TERMINATE, (step.DO_ON_NEXT, source, -1, -1, (lambda _: once())), -1, -1, once))
    return (step.DEFER, None, -1, -1, function1)


def mono_from(publisher: Any) -> Plan:
    if isinstance(publisher, streams.Mono):
        return host.as_plan(publisher)
    else:
        return (step.NEXT, host.as_plan(publisher), -1, -1)


def mono_has_element(source: Plan) -> Plan:
    return default_if_empty((step.MAP, source, -1, -1, (lambda _: bool(True))), bool(False))


def mono_or(source: Plan, other: Plan) -> Plan:
    return first_with_signal([streams.Flux(source), streams.Flux(other)])


def mono_publish(source: Plan, transformer: Any) -> Plan:
    def function1(context: Any) -> Any:
        outcome: Any = host.start_hub(
            (step.CONNECTION, None, -1, -1, (step.SCOPE, source, -1, -1, (lambda: context))),
            step.HubKind.REPLAY,
            1,
            -1
        )
        return streams.Flux((
            step.ALONGSIDE,
            None,
            -1,
            -1,
            host.as_plan(transformer(streams.Mono((step.READER, None, -1, -1, outcome)))),
            (step.CONNECT, None, -1, -1, outcome)
        ))
    return defer_contextual(function1)


def mono_transform(source: Plan, transformer: Any) -> Plan:
    return host.as_plan(transformer(streams.Mono(source)))


def mono_transform_deferred(source: Plan, transformer: Any) -> Plan:
    return (step.DEFER, None, -1, -1, (lambda: transformer(streams.Mono(source))))


def mono_transform_deferred_contextual(source: Plan, transformer: Any) -> Plan:
    return defer_contextual((lambda context: transformer(streams.Mono(source), context)))


def new_breaker(failures: int, pause: int) -> Any:
    return host.start_hub((step.NEVER, None, -1, -1), step.HubKind.BREAKER, failures, pause)


def new_window() -> Any:
    return (lambda router, id, ___: streams.Flux((step.READER, None, id, -1, router)))


def of_type(source: Plan, kind: Any) -> Plan:
    return (step.FILTER, source, -1, -1, (lambda element: isinstance(element, kind)))


def on_error_complete(source: Plan, when: Any) -> Plan:
    return (
        step.ON_ERROR_RESUME,
        source,
        -1,
        -1,
        (lambda _: streams.Flux((step.EMPTY, None, -1, -1))),
        when
    )


def on_error_map(source: Plan, when: Any, mapper: Any) -> Plan:
    return (
        step.ON_ERROR_RESUME,
        source,
        -1,
        -1,
        (lambda failure: streams.Flux((step.ERROR, None, -1, -1, mapper(failure)))),
        when
    )


def on_error_return(source: Plan, when: Any, value: Any) -> Plan:
    return (
        step.ON_ERROR_RESUME,
        source,
        -1,
        -1,
        (lambda _: streams.Flux((step.VALUE, None, -1, -1, value))),
        when
    )


def or_else(source: Plan, default_value: Any, kind: int, message: Any) -> Plan:
    return (
        step.SWITCH_IF_EMPTY,
        source,
        -1,
        -1,
        ((step.VALUE, None, -1, -1, default_value) if default_value is not ABSENT else (
            step.DEFER,
            None,
            -1,
            -1,
            (lambda: streams.Flux((step.ERROR, None, -1, -1, host.problem(kind, message))))
        ))
    )


def or_pair(combinator: Any) -> Any:
    if combinator is not ABSENT:
        return combinator
    else:
        return (lambda first, second: (first, second))


def or_unbounded(count: int) -> int:
    if count >= 0:
        return count
    else:
        return LARGEST


def ordered(source: Any, comparator: Any, prefetch: int) -> Plan:
    return defer_contextual(
        (lambda context: streams.Flux(merge_by(rails_of(source, context), comparator, prefetch, step.Merging.SORTED_AND_PATIENT)))
    )


def pairwise(source: Plan) -> Plan:
    def function1() -> Any:
        previous: Any = ABSENT
        def function2(element: Any) -> Any:
            nonlocal previous
            both: Any = ((previous if previous is not ABSENT else element), element)
            previous = element
            return both
        pairs: Plan = (step.MAP, source, -1, -1, function2)
        return streams.Flux((step.SKIP, pairs, 1, 1))
    return (step.DEFER, None, -1, -1, function1)


def parallel_flux_as(source: Any, converter: Any) -> Any:
    return converter(streams.ParallelFlux(source))


def parallel_flux_checkpoint(source: Any, name: Any) -> Any:
    return each_rail(
        source,
        (lambda rail, __: streams.Flux(marked(host.as_plan(rail), host.describe_site(name))))
    )


def parallel_flux_collect(source: Any, container: Any, add: Any) -> Any:
    def function2(rail: Any, __: Any) -> Any:
        def function3(state: Any, element: Any) -> Any:
            add(state, element)
            return state
        return streams.Flux(reduce_with(host.as_plan(rail), container, function3))
    return each_rail(source, function2)


def parallel_flux_concat_map(source: Any, mapper: Any, prefetch: int) -> Any:
    def function1(rail: Any, __: Any) -> Any:
        if prefetch == 0:
            return streams.Flux((step.CONCAT_MAP, host.as_plan(rail), 0, -1, mapper))
        else:
            return streams.Flux((step.CONCAT_EACH, (step.LIMIT_RATE, host.as_plan(rail), prefetch, -1), 1, -1, mapper))
    return each_rail(source, function1)


def parallel_flux_concat_map_delay_error(source: Any, mapper: Any, prefetch: int) -> Any:
    return each_rail(
        source,
        (lambda rail, __: streams.Flux((
            step.CONCAT_PATIENTLY,
            (host.as_plan(rail) if prefetch == 0 else (step.LIMIT_RATE, host.as_plan(rail), prefetch, -1)),
            -1,
            -1,
            mapper
        )))
    )


def parallel_flux_do_after_terminate(source: Any, action: Any) -> Any:
    return each_rail(
        source,
        (lambda rail, __: streams.Flux((step.DO_AFTER_TERMINATE, host.as_plan(rail), -1, -1, action)))
    )


def parallel_flux_do_on_cancel(source: Any, action: Any) -> Any:
    return each_rail(
        source,
        (lambda rail, __: streams.Flux((step.DO_ON_CANCEL, host.as_plan(rail), -1, -1, action)))
    )


def parallel_flux_do_on_complete(source: Any, action: Any) -> Any:
    return each_rail(
        source,
        (lambda rail, __: streams.Flux((step.DO_ON_COMPLETE, host.as_plan(rail), -1, -1, action)))
    )


def parallel_flux_do_on_each(source: Any, action: Any) -> Any:
    def function2(rail: Any, __: Any) -> Any:
        def function3(context: Any) -> Any:
            elements: Plan = (
                step.DO_ON_NEXT,
                host.as_plan(rail),
                -1,
                -1,
                (lambda element: action(host.next_signal(element, context)))
            )
            return streams.Flux((
                step.DO_ON_ERROR,
                (step.DO_ON_COMPLETE, elements, -1, -1, (lambda: action(host.complete_signal(context)))),
                -1,
                -1,
                (lambda failure: action(host.error_signal(failure, context)))
            ))
        return streams.Flux(defer_contextual(function3))
    return each_rail(source, function2)


def parallel_flux_do_on_error(source: Any, when: Any, action: Any) -> Any:
    def function2(rail: Any, __: Any) -> Any:
        def function3(failure: Any) -> None:
            if when(failure):
                action(failure)
        return streams.Flux((step.DO_ON_ERROR, host.as_plan(rail), -1, -1, (function3 if when is not ABSENT else action)))
    return each_rail(source, function2)


def parallel_flux_do_on_next(source: Any, action: Any) -> Any:
    return each_rail(
        source,
        (lambda rail, __: streams.Flux((step.DO_ON_NEXT, host.as_plan(rail), -1, -1, action)))
    )


def parallel_flux_do_on_request(source: Any, action: Any) -> Any:
    return each_rail(
        source,
        (lambda rail, __: streams.Flux((step.ON_REQUEST, host.as_plan(rail), -1, -1, (lambda amount: action(amount)))))
    )


def parallel_flux_do_on_subscribe(source: Any, action: Any) -> Any:
    return each_rail(
        source,
        (lambda rail, __: streams.Flux((
            step.DO_ON_SUBSCRIBE,
            host.as_plan(rail),
            -1,
            -1,
            (lambda address: action(host.subscription_at(address)))
        )))
    )


def parallel_flux_do_on_terminate(source: Any, action: Any) -> Any:
    return each_rail(
        source,
        (lambda rail, __: streams.Flux((step.DO_ON_TERMINATE, host.as_plan(rail), -1, -1, action)))
    )


def parallel_flux_filter(source: Any, predicate: Any) -> Any:
    return each_rail(
        source,
        (lambda rail, __: streams.Flux((step.FILTER, host.as_plan(rail), -1, -1, predicate)))
    )


def parallel_flux_flat_map(
    source: Any,
    mapper: Any,
    concurrency: int,
    prefetch: int,
    delay_error: bool
) -> Any:
    def function1(rail: Any, __: Any) -> Any:
        if delay_error:
            return streams.Flux((step.FLAT_MAP_DELAY_ERROR, host.as_plan(rail), concurrency, prefetch, mapper))
        else:
            return streams.Flux((step.FLAT_MAP, host.as_plan(rail), concurrency, prefetch, mapper))
    return each_rail(source, function1)


def parallel_flux_from(sources: Any) -> Any:
    def start(_: Any) -> Any:
        return sources
    return [len(sources), start]


def parallel_flux_groups(source: Any) -> Plan:
    return defer_contextual(
        (lambda context: streams.Flux((
            step.JUST,
            None,
            -1,
            -1,
            host.each(
                rails_of(source, context),
                (lambda rail, position: streams.GroupedFlux(position, host.as_plan(rail)))
            )
        )))
    )


def parallel_flux_hide(source: Any) -> Any:
    return each_rail(source, (lambda rail, __: rail))


def parallel_flux_log(source: Any, category: Any) -> Any:
    return each_rail(source, (lambda rail, __: streams.Flux(logged(host.as_plan(rail), category))))


def parallel_flux_map(source: Any, mapper: Any) -> Any:
    return each_rail(
        source,
        (lambda rail, __: streams.Flux((step.MAP, host.as_plan(rail), -1, -1, mapper)))
    )


def parallel_flux_name(source: Any, name: Any) -> Any:
    return each_rail(
        source,
        (lambda rail, __: streams.Flux(marked(host.as_plan(rail), host.describe_name(name))))
    )


def parallel_flux_reduce(source: Any, accumulator: Any) -> Plan:
    return (
        step.ON_DEMAND,
        None,
        -1,
        -1,
        (
            step.REDUCE,
            sequential(
                each_rail(
                    source,
                    (lambda rail, __: streams.Flux((step.REDUCE, host.as_plan(rail), -1, -1, accumulator, ABSENT)))
                ),
                256
            ),
            -1,
            -1,
            accumulator,
            ABSENT
        )
    )


def parallel_flux_reduce_each(source: Any, initial: Any, accumulator: Any) -> Any:
    return each_rail(
        source,
        (lambda rail, __: streams.Flux(reduce_with(host.as_plan(rail), initial, accumulator)))
    )


def parallel_flux_run_on(source: Any, scheduler: Any, prefetch: int) -> Any:
    return each_rail(
        source,
        (lambda rail, __: streams.Flux((step.PUBLISH_ON, None, host.id_of(scheduler), prefetch, host.as_plan(rail), scheduler)))
    )


def parallel_flux_then(source: Any) -> Plan:
    return (
        step.ON_DEMAND,
        None,
        -1,
        -1,
        (
            step.IGNORE_ELEMENTS,
            sequential(
                each_rail(
                    source,
                    (lambda rail, __: streams.Flux((step.IGNORE_ELEMENTS, host.as_plan(rail), -1, -1)))
                ),
                256
            ),
            -1,
            -1
        )
    )


def parallel_flux_transform(source: Any, transformer: Any) -> Any:
    return host.rails_in(transformer(streams.ParallelFlux(source)))


def parallel_flux_transform_groups(source: Any, transformer: Any) -> Any:
    return each_rail(
        source,
        (lambda rail, position: transformer(streams.GroupedFlux(position, host.as_plan(rail))))
    )


def rails_of(rails: Any, context: Any) -> Any:
    start: Any = rails[1]
    return start(context)


def reduce_with(source: Plan, initial: Any, accumulator: Any) -> Plan:
    return (
        step.DEFER,
        None,
        -1,
        -1,
        (lambda: streams.Flux((step.REDUCE, source, -1, -1, accumulator, initial())))
    )


def ref_count(source: Plan, subscribers: int, grace: int) -> Plan:
    return (step.READER, None, subscribers, grace, source[-1])


def repeat_when(source: Plan, companion: Any) -> Plan:
    return (
        step.REPEAT_WHEN,
        None,
        -1,
        -1,
        source,
        (lambda owner: companion(streams.Flux((step.TAP, None, -1, -1, owner))))
    )


def repeat_when_empty(source: Plan, max_repeats: int, companion: Any) -> Plan:
    def function2(owner: Any) -> Any:
        def function3(round: Any, sink: Any) -> None:
            if (max_repeats >= 0) and (round[0] >= max_repeats):
                sink.error(host.problem(
                    step.ProblemKind.STATE,
                    "repeat_when_empty: it is still empty after the last repeat"
                ))
            else:
                sink.next(round[0])
        return companion(
            streams.Flux((step.HANDLE, index((step.TAP, None, -1, -1, owner), ABSENT), -1, -1, function3))
        )
    return (step.NEXT, (step.REPEAT_WHEN, None, -1, -1, source, function2), -1, -1)


def replay(source: Plan, history: int, ttl: int) -> Plan:
    return (
        step.READER,
        None,
        -1,
        -1,
        host.start_hub(
            (step.CONNECTION, None, history, -1, source),
            step.HubKind.REPLAY,
            history,
            ttl
        )
    )


def required(source: Plan) -> Plan:
    return or_else(
        source,
        ABSENT,
        step.ProblemKind.MISSING,
        "a cache that can be invalidated needs a value, but the Mono was empty"
    )


def retry_policy(
    source: Plan,
    most: int,
    in_a_row: bool,
    when: Any,
    pause: Any,
    before: Any,
    after: Any,
    exhausted: Any
) -> Plan:
    def function1(signal: Any) -> Any:
        failure: Any = signal.failure
        attempt: int = host.retries_of(signal, in_a_row)
        if (when is not ABSENT) and (not when(failure)):
            return streams.Flux((step.ERROR, None, -1, -1, failure))
        if attempt >= most:
            return streams.Flux((
                step.ERROR,
                None,
                -1,
                -1,
                (exhausted(signal) if exhausted is not ABSENT else host.retries_exhausted(attempt, failure))
            ))
        first_step: Plan = (host.as_plan(before(signal)) if before is not ABSENT else (step.EMPTY, None, -1, -1))
        waited: Plan = (then_many(first_step, host.as_plan(pause(attempt))) if pause is not ABSENT else first_step)
        return streams.Flux(then_many(
            (then_many(waited, (step.DEFER, None, -1, -1, (lambda: after(signal)))) if after is not ABSENT else waited),
            (step.VALUE, None, -1, -1, attempt)
        ))
    return (step.CONCAT_MAP, source, 0, -1, function1)


def retry_when(source: Plan, retry: Any) -> Plan:
    return (
        step.RETRY_WHEN,
        None,
        -1,
        -1,
        source,
        (lambda owner: host.retry_companion(retry, streams.Flux((step.TAP, None, -1, -1, owner)))),
        (lambda failure, total, in_a_row: host.retry_element(retry, failure, total, in_a_row))
    )


def sample_first(source: Plan, duration: int) -> Plan:
    return (
        step.SAMPLE_FIRST,
        source,
        -1,
        -1,
        (lambda _: streams.Flux((step.DELAY, None, duration, -1)))
    )


def scan(source: Plan, initial: Any, accumulator: Any) -> Plan:
    def function1() -> Any:
        state: Any = initial
        def function2(element: Any) -> Any:
            nonlocal state
            state = (accumulator(state, element) if state is not ABSENT else element)
            return state
        states: Plan = (step.MAP, source, -1, -1, function2)
        if initial is not ABSENT:
            return streams.Flux((step.CONCAT_WITH, None, 0, -1, (step.VALUE, None, -1, -1, initial), states))
        else:
            return streams.Flux(states)
    return (step.DEFER, None, -1, -1, function1)


def scan_with(source: Plan, initial: Any, accumulator: Any) -> Plan:
    return (step.DEFER, None, -1, -1, (lambda: streams.Flux(scan(source, initial(), accumulator))))


def sequence_equal(first: Plan, second: Plan, same: Any, prefetch: int) -> Plan:
    def marked(one: Any) -> Any:
        return streams.Flux((
            step.CONCAT_WITH,
            None,
            0,
            -1,
            (step.MAP, host.as_plan(one), -1, -1, (lambda element: [element])),
            (step.VALUE, None, -1, -1, [])
        ))
    def function1(left: Any, right: Any) -> Any:
        if (len(left) == 0) or (len(right) == 0):
            return bool((len(left) == len(right)))
        if same is not ABSENT:
            return bool(same(left[0], right[0]))
        else:
            return bool((left[0] == right[0]))
    matches: Plan = (
        step.ZIP_WITH,
        None,
        prefetch,
        1,
        function1,
        host.as_plan(marked(streams.Flux(first))),
        host.as_plan(marked(streams.Flux(second)))
    )
    return all(matches, (lambda verdict: verdict))


def sequential(source: Any, prefetch: int) -> Plan:
    return defer_contextual(
        (lambda context: streams.Flux((
            step.MERGE_RAILS,
            (step.JUST, None, -1, -1, rails_of(source, context)),
            LARGEST,
            prefetch,
            (lambda rail: rail)
        )))
    )


def share_value(source: Plan) -> Plan:
    return started_by_first(source, step.HubKind.VALUE, -1, 1, -1, 0)


def share_within(source: Plan, prefetch: int, transformer: Any) -> Plan:
    def function1(context: Any) -> Any:
        source_hub: Any = host.start_hub(
            (step.CONNECTION, None, prefetch, -1, (step.SCOPE, source, -1, -1, (lambda: context))),
            step.HubKind.SCOPED,
            -1,
            -1
        )
        return streams.Flux((
            step.ALONGSIDE,
            None,
            -1,
            -1,
            host.as_plan(transformer(streams.Flux((step.READER, None, -1, -1, source_hub)))),
            (step.CONNECT, None, -1, -1, source_hub)
        ))
    return defer_contextual(function1)


def skip_for(source: Plan, duration: int) -> Plan:
    if duration == 0:
        return source
    else:
        return (step.SKIP_UNTIL_OTHER, source, -1, -1, (step.DELAY, None, duration, -1))


def skip_last(source: Plan, count: int) -> Plan:
    if count == 0:
        return source
    def function1() -> Any:
        recent: Any = []
        oldest: int = 0
        def function2(element: Any, sink: Any) -> None:
            nonlocal oldest
            if len(recent) < count:
                recent.append(element)
            else:
                sink.next(recent[oldest])
                recent[oldest] = element
                oldest = ((oldest + 1) % count)
        return streams.Flux((step.HANDLE, source, -1, -1, function2))
    return (step.DEFER, None, -1, -1, function1)


def skip_until(source: Plan, predicate: Any) -> Plan:
    def function1() -> Any:
        found: bool = False
        def function2(element: Any) -> Any:
            nonlocal found
            found = (found or predicate(element))
            return found
        return streams.Flux((step.FILTER, source, -1, -1, function2))
    return (step.DEFER, None, -1, -1, function1)


def skip_while(source: Plan, predicate: Any) -> Plan:
    return skip_until(source, (lambda element: (not predicate(element))))


def sort(source: Plan, comparator: Any, key: Any) -> Plan:
    return flat_map_iterable(collect_sorted_list(source, comparator, key), (lambda all: all))


def spans(source: Plan, other: Plan, left_end: Any, right_end: Any, open: Any) -> Plan:
    serial: int = 0
    running: int = 2
    sides: Any = host.each(
        [streams.Flux(source), streams.Flux(other)],
        (lambda one, side: streams.Flux((
            step.CONCAT_WITH,
            None,
            0,
            -1,
            (step.MAP, host.as_plan(one), -1, -1, (lambda element: [side, element])),
            (step.VALUE, None, -1, -1, [])
        )))
    )
    def function1(entry: Any) -> Any:
        nonlocal serial
        if len(entry) == 0:
            return streams.Flux((step.VALUE, None, -1, -1, entry))
        if len(entry) == 1:
            return streams.Flux((step.ERROR, None, -1, -1, entry[0]))
        side: int = entry[0]
        id: int = serial
        serial = (serial + 1)
        def function2() -> Any:
            if side == 0:
                return left_end(entry[1])
            else:
                return right_end(entry[1])
        ending: Plan = (step.DEFER, None, -1, -1, function2)
        return streams.Flux((
            step.CONCAT_WITH,
            None,
            0,
            -1,
            (step.VALUE, None, -1, -1, [side, id, entry[1]]),
            then_many((step.NEXT, ending, -1, -1), (step.VALUE, None, -1, -1, [side, id]))
        ))
    events: Plan = (
        step.FLAT_MAP,
        (
            step.ON_ERROR_RESUME,
            merge(sides, -1, 32),
            -1,
            -1,
            (lambda failure: streams.Flux((step.VALUE, None, -1, -1, [failure]))),
            ABSENT
        ),
        1048576,
        2,
        function1
    )
    def function3(event: Any, sink: Any) -> None:
        nonlocal running
        if len(event) == 0:
            running = (running - 1)
            if running == 0:
                sink.complete()
        elif len(event) == 2:
            open[event[0]].pop(event[1])
        else:
            open[event[0]][event[1]] = event[2]
            sink.next((event[0], event[2]))
    return (step.HANDLE, events, -1, -1, function3)


def stamped(source: Plan, stamp: Any) -> Plan:
    def function1() -> Any:
        latest: Any = ABSENT
        def function2(gap: Any, age: Any, date: Any) -> None:
            nonlocal latest
            latest = [gap, age, date]
        return streams.Flux((
            step.MAP,
            (step.CLOCKED, source, -1, -1, function2),
            -1,
            -1,
            (lambda element: stamp(element, latest))
        ))
    return (step.DEFER, None, -1, -1, function1)


def started_by_first(
    source: Plan,
    kind: int,
    prefetch: int,
    size: int,
    ttl: int,
    grace: int
) -> Plan:
    offered: Any = [ABSENT]
    taken: Any = [ABSENT]
    def function1() -> None:
        taken[0] = offered[0]
    input: Plan = (step.DO_FIRST, (step.SCOPE, source, -1, -1, (lambda: taken[0])), -1, -1, function1)
    own_hub: Any = host.start_hub((step.CONNECTION, None, prefetch, -1, input), kind, size, ttl)
    def function2(context: Any) -> Any:
        offered[0] = context
        return streams.Flux((step.READER, None, 1, grace, own_hub))
    return defer_contextual(function2)


def switch_map(source: Plan, mapper: Any) -> Plan:
    return (step.CONCAT_EACH, (step.SWITCH, source, -1, -1), 0, -1, mapper)


def switch_on_first(source: Plan, transformer: Any) -> Plan:
    return share_within(
        source,
        1,
        (lambda rest: streams.Flux((
            step.CONCAT_EACH,
            (step.NEXT, materialize(host.as_plan(rest)), -1, -1),
            0,
            -1,
            (lambda signal: transformer(
                signal,
                (streams.Flux((step.CONCAT_WITH, None, 0, -1, (step.VALUE, None, -1, -1, signal.value), host.as_plan(rest))) if signal.is_on_next() else rest)
            ))
        )))
    )


def switch_on_next(sources: Plan) -> Plan:
    return switch_map(sources, (lambda one: one))


def take_until(source: Plan, predicate: Any) -> Plan:
    def function1(element: Any, sink: Any) -> None:
        sink.next(element)
        if predicate(element):
            sink.complete()
    return (step.HANDLE, source, -1, -1, function1)


def take_while(source: Plan, predicate: Any) -> Plan:
    def function1(element: Any, sink: Any) -> None:
        if predicate(element):
            sink.next(element)
        else:
            sink.complete()
    return (step.HANDLE, source, -1, -1, function1)


def then(source: Plan, other: Any) -> Plan:
    if other is not ABSENT:
        return then_many(source, other)
    else:
        return (step.IGNORE_ELEMENTS, source, -1, -1)


def then_many(source: Plan, other: Plan) -> Plan:
    return (step.CONCAT_WITH, None, 0, -1, (step.IGNORE_ELEMENTS, source, -1, -1), other)


def timed(source: Plan) -> Plan:
    return stamped(
        source,
        (lambda element, times: host.new_timed(element, times[0], times[1], times[2]))
    )


def timestamp(source: Plan) -> Plan:
    return stamped(source, (lambda element, times: ((times[2] / 1e9), element)))


def toggled(source: Plan, openings: Plan, closing: Any, abrupt: bool) -> Plan:
    entries: Plan = ((step.CONCAT_WITH, None, 0, -1, index(openings, ABSENT), (step.VALUE, None, -1, -1, (-1, -1))) if abrupt else index(openings, ABSENT))
    def function2(router: Any) -> Any:
        def function3(entry: Any) -> Any:
            id: int = entry[0]
            if id < 0:
                return streams.Flux((step.VALUE, None, -1, -1, entry))
            closed: Plan = then_many(
                (step.NEXT, host.as_plan(closing(entry[1])), -1, -1),
                (step.NOTIFY, None, step.MailKind.CLOSE, id, router)
            )
            return streams.Flux((step.CONCAT_WITH, None, 0, -1, (step.NOTIFY, None, step.MailKind.OPEN, id, router), closed))
        return streams.Flux((
            step.IGNORE_ELEMENTS,
            (step.NEXT, (step.FLAT_MAP, entries, 1048576, 1, function3), -1, -1),
            -1,
            -1
        ))
    return (
        step.GROUPS,
        None,
        -1,
        -1,
        (step.WINDOW_TOGGLE, source, -1, -1, ABSENT, new_window(), function2)
    )


def traced(source: Plan, note: Any) -> Plan:
    def function1(failure: Any) -> None:
        host.annotate_origin(failure, note)
    return (step.DO_ON_ERROR, source, -1, -1, function1)


def unstoppable(source: Plan) -> Plan:
    return (
        step.READER,
        None,
        1,
        -1,
        host.start_hub((step.CONNECTION, None, -1, -1, source), step.HubKind.VALUE, 1, -1)
    )


def using_when(
    open: Plan,
    body: Any,
    on_complete: Any,
    on_error: Any,
    on_cancel: Any
) -> Plan:
    def function1(context: Any) -> Any:
        resource: Any = ABSENT
        def release(cleanup: Any) -> Any:
            nonlocal resource
            held: Any = resource
            make: Any = cleanup
            resource = ABSENT
            if held is not ABSENT:
                return streams.Flux(unstoppable(
                    (
                        step.SCOPE,
                        (step.IGNORE_ELEMENTS, (step.DEFER, None, -1, -1, (lambda: make(held))), -1, -1),
                        -1,
                        -1,
                        (lambda: context)
                    )
                ))
            else:
                return streams.Flux((step.EMPTY, None, -1, -1))
        def function2(opened: Any) -> Any:
            nonlocal resource
            resource = opened
            return body(opened)
        elements: Plan = (step.CONCAT_EACH, (step.NEXT, open, -1, -1), 0, -1, function2)
        def function3(failure: Any) -> Any:
            def cleanup(held: Any) -> Any:
                if on_error is not ABSENT:
                    return on_error(held, failure)
                else:
                    return on_complete(held)
            return streams.Flux((
                step.CONCAT_WITH,
                None,
                1,
                -1,
                host.as_plan(release(cleanup)),
                (step.ERROR, None, -1, -1, failure)
            ))
        guarded: Plan = (step.ON_ERROR_RESUME, elements, -1, -1, function3, ABSENT)
        def function4(_: Any) -> None:
            if resource is not ABSENT:
                host.launch(host.as_plan(release((on_cancel if on_cancel is not ABSENT else on_complete))))
        return streams.Flux((
            step.DO_FINALLY,
            (
                step.CONCAT_WITH,
                None,
                0,
                -1,
                guarded,
                (step.DEFER, None, -1, -1, (lambda: release(on_complete)))
            ),
            -1,
            -1,
            function4
        ))
    return defer_contextual(function1)


def verdict(source: Plan, found: bool) -> Plan:
    return default_if_empty(
        (step.MAP, (step.NEXT, source, -1, -1), -1, -1, (lambda _: bool(found))),
        bool((not found))
    )


def when(sources: Any) -> Plan:
    return (step.ON_DEMAND, None, -1, -1, (step.IGNORE_ELEMENTS, merge(sources, -1, 32), -1, -1))


def window_by(source: Plan, boundary: Plan) -> Plan:
    return (
        step.GROUPS,
        None,
        -1,
        -1,
        (step.WINDOW_BOUNDARY, source, -1, -1, ABSENT, new_window(), boundary)
    )


def window_for(source: Plan, duration: int, every: int) -> Plan:
    if (not (every >= 0)) or (every == duration):
        return window_by(source, (step.INTERVAL, None, -1, duration))
    else:
        return window_when(
            source,
            (step.INTERVAL, None, 0, every),
            (lambda _: streams.Flux((step.DELAY, None, duration, -1)))
        )


def window_until(source: Plan, predicate: Any, cut_before: bool) -> Plan:
    return (
        step.GROUPS,
        None,
        -1,
        -1,
        (
            step.WINDOW_CUT,
            source,
            (step.Cut.BEFORE if cut_before else step.Cut.AFTER),
            -1,
            predicate,
            new_window()
        )
    )


def window_until_changed(source: Plan, key: Any, same: Any) -> Plan:
    return (
        step.DEFER,
        None,
        -1,
        -1,
        (lambda: streams.Flux(window_until(source, changes(key, same, False, True), True)))
    )


def window_when(source: Plan, openings: Plan, closing: Any) -> Plan:
    return toggled(source, openings, closing, True)


def window_while(source: Plan, predicate: Any) -> Plan:
    return (
        step.GROUPS,
        None,
        -1,
        -1,
        (
            step.WINDOW_CUT,
            source,
            step.Cut.INSTEAD,
            -1,
            (lambda element: (not predicate(element))),
            new_window()
        )
    )


def with_latest_from(source: Plan, other: Plan, combinator: Any) -> Plan:
    combine: Any = or_pair(combinator)
    def function1() -> Any:
        latest: Any = [ABSENT]
        def function2(newer: Any) -> None:
            latest[0] = newer
        elements: Plan = (step.ACCOMPANY, source, -1, -1, (step.DO_ON_NEXT, other, -1, -1, function2))
        return streams.Flux((step.MAP, elements, -1, -1, (lambda element: combine(element, latest[0]))))
    return (step.DEFER, None, -1, -1, function1)


def with_resource(open: Any, body: Any, close: Any, eager: bool, is_single: bool) -> Plan:
    def function1() -> Any:
        resource: Any = ABSENT
        def release() -> None:
            nonlocal resource
            held: Any = resource
            resource = ABSENT
            if held is not ABSENT:
                if close is not ABSENT:
                    close(held)
                else:
                    host.close_resource(held)
        def function2() -> Any:
            nonlocal resource
            resource = open()
            return body(resource)
        elements: Plan = (step.DEFER, None, -1, -1, function2)
        released: Plan = (
            step.DO_ON_TERMINATE,
            ((step.DO_ON_NEXT, elements, -1, -1, (lambda _: release())) if is_single else elements),
            -1,
            -1,
            release
        )
        return streams.Flux((step.DO_FINALLY, (released if eager else elements), -1, -1, (lambda _: release())))
    return (step.DEFER, None, -1, -1, function1)


def zip(sources: Any, combinator: Any, prefetch: int) -> Plan:
    def function1() -> Any:
        all: Any = sources
        if (len(all) == 2) and (not (combinator is not ABSENT)):
            return streams.Flux((
                step.ZIP_WITH,
                None,
                prefetch,
                1,
                or_pair(ABSENT),
                host.as_plan(all[0]),
                host.as_plan(all[1])
            ))
        if len(all) == 0:
            return streams.Flux((step.EMPTY, None, -1, -1))
        else:
            return streams.Flux(combined(zip_lists(all, prefetch), combinator))
    return (step.DEFER, None, -1, -1, function1)


def zip_delay_error(sources: Any, combinator: Any) -> Plan:
    def function1() -> Any:
        all: Any = sources
        values: Plan = (step.COLLECT_LIST, merge_sequential_delay_error(all, -1, 32), -1, -1)
        return streams.Flux(combined(
            (step.FILTER, values, -1, -1, (lambda found: ((len(found) == len(all)) and (len(all) > 0)))),
            combinator
        ))
    return (step.ON_DEMAND, None, -1, -1, (step.DEFER, None, -1, -1, function1))


def zip_lists(sources: Any, prefetch: int) -> Plan:
    count: int = len(sources)
    if count == 1:
        return (step.MAP, host.as_plan(sources[0]), -1, -1, (lambda element: [element]))
    if count == 2:
        return (
            step.ZIP_WITH,
            None,
            prefetch,
            1,
            (lambda first, second: [first, second]),
            host.as_plan(sources[0]),
            host.as_plan(sources[1])
        )
    front: Plan = zip_lists(sources[:(count // 2)], prefetch)
    return (
        step.ZIP_WITH,
        None,
        prefetch,
        1,
        (lambda first, second: [*first, *second]),
        front,
        zip_lists(sources[(count // 2):], prefetch)
    )


def zip_when(source: Plan, mapper: Any, combinator: Any) -> Plan:
    combine: Any = or_pair(combinator)
    return (
        step.CONCAT_MAP,
        source,
        1,
        -1,
        (lambda first: streams.Flux((step.MAP, host.as_plan(mapper(first)), -1, -1, (lambda second: combine(first, second)))))
    )


def zip_with_iterable(source: Plan, iterable: Any, combinator: Any) -> Plan:
    return (
        step.ZIP_WITH,
        None,
        0,
        (256 if type(iterable) in (list, tuple, range) else 1),
        or_pair(combinator),
        source,
        (step.FROM_ITERABLE, None, -1, -1, iterable)
    )
