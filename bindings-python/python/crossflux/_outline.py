"""A plan as a tree of names. The core's `Outline` documents it."""

from collections.abc import Iterator
from typing import Any

from . import _native
from ._native import ABSENT
from ._stream import Plan, Stream

_MOST = 1000


class _Composed(tuple[Any, ...]):
    """The plan of an operator that is made of other steps."""

    origin: tuple[str, Any, Any]


def composed(plan: Plan, operator: str, source: object, given: object) -> Plan:
    made = _Composed(plan)
    made.origin = operator, source, given
    return made


def _streams(given: object, depth: int = 0) -> Iterator[Plan]:
    if isinstance(given, Stream):
        yield given._crossflux_plan
    elif isinstance(given, list | tuple) and depth < 3:
        for item in given[:_MOST]:
            yield from _streams(item, depth + 1)


def _parts(plan: Plan) -> tuple[str | None, str | None, list[int], list[Plan]]:
    """The label, the text, the steps and the inputs of a plan's last operator."""
    if not isinstance(plan, _Composed):
        opened = [plan[4 + position] for position in _native.plans_among(plan[0])]
        return None, None, [plan[0]], [one for one in (plan[1], *opened) if isinstance(one, tuple)]
    (label, source, given), steps = plan.origin, []
    while plan is not None and plan is not source:
        steps.append(plan[0])
        plan = plan[1]
    inputs = [*([] if source is ABSENT else [source]), *_streams(given)]
    return label, given[0] if label == "name" else None, steps, inputs


def outline(last: Plan) -> list[object]:
    plans, operators = [(-1, last)], list[object]()
    for position, (reader, plan) in zip(range(_MOST), plans, strict=False):
        label, text, steps, inputs = _parts(plan)
        plans.extend((position, one) for one in inputs)
        operators.append((reader, label, text, steps, plan[2], plan[3]))
    return operators


def describe(plan: Plan) -> str:
    from . import _port  # That module imports this one.

    return str(_port.port.call("graph_describe", outline(plan), False))


def meter_of(plan: Plan) -> int:
    from . import _port

    text, inputs = None, [plan]
    while text is None and inputs:
        _, text, _, inputs = _parts(inputs[0])
    return int(_port.port.call("graph_meter", text))
