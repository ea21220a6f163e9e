"""The functions that the operator table's compositions, and the extension, ask of the package."""

import sys
from collections.abc import Callable
from typing import Any

from . import _check as check
from . import _codes as step
from . import _native
from ._codes import EmitResult, SignalType
from ._native import ABSENT
from ._producers import MonoProducerSink
from ._protocols import Disposable
from ._retry import Retry, RetrySignal
from ._stream import Plan, Rails, Stream

SIGNALS = tuple(SignalType)
EMIT_RESULTS = tuple(EmitResult)


def range_count(start: int, count: int) -> int:
    if start + count - 1 > check.LARGEST:
        raise ValueError(f"range: {count} integers from {start} do not fit in 64 bits")
    return count


def or_pair(combinator: object) -> object:
    return (lambda first, second: (first, second)) if combinator is ABSENT else combinator


def constant(plan: Plan) -> Callable[[object], Stream[Any]]:
    return lambda _: Stream(plan)


def retry_companion(retry: Retry | Callable[..., Any]) -> Callable[[object], object]:
    from ._operators import Flux  # That module imports this one.

    companion = retry.generate_companion if isinstance(retry, Retry) else retry
    return lambda owner: companion(Flux((step.TAP, None, -1, -1, owner)))


def retry_element(retry: object) -> Callable[[BaseException, int, int], object]:
    """A Retry reads signals, and a bare function the errors themselves."""
    return RetrySignal if isinstance(retry, Retry) else lambda failure, _total, _in_a_row: failure


def id_of(scheduler: Any) -> int:
    number: int = scheduler._crossflux_id
    return number


def emitter(producer: Callable[..., object]) -> Callable[..., object]:
    return producer


def mono_emitter(producer: Callable[..., object]) -> Callable[..., object]:
    return lambda sink: producer(MonoProducerSink(sink))


def generator(initial: Any, generate: Callable[..., object], cleanup: Any) -> Callable[[], Stream[Any]]:
    def start() -> Stream[Any]:
        state = None if initial is ABSENT else initial()

        def handler(_: object, sink: Any) -> None:
            nonlocal state
            state = generate(sink) if initial is ABSENT else generate(state, sink)
            sink._require_answer()

        plan: Plan = (step.HANDLE, (step.RANGE, None, 0, check.LARGEST), -1, -1, handler)
        return Stream(plan if cleanup is ABSENT else (step.DO_FINALLY, plan, -1, -1, lambda _: cleanup(state)))

    return start


hub = _native.hub


def hub_of(connectable: Plan, subscribers: int) -> object:
    if subscribers == 0:
        connect(connectable)
    return connectable[-1]


def connect(connectable: Plan) -> Disposable:
    return _native.subscribe((step.CONNECT, None, -1, -1, connectable[-1]), None, None, None, None)


def rails(source: Plan, width: int) -> Rails:
    return Rails(source, _native.cores() if width < 0 else width, lambda rail: rail)


def each_rail(before: Rails, lift: Callable[[Plan], Plan]) -> Rails:
    lift(before.source)  # This checks the operator's arguments.
    return before._replace(lift=lambda rail: lift(before.lift(rail)))


def sequential(parallel: Rails) -> Plan:
    source, width, lift = parallel

    def start() -> Stream[Any]:
        dealer = hub((step.CONNECTION, None, -1, -1, source), step.HubKind.RAILS, -1, -1)
        rail = constant(lift((step.READER, None, width, 0, dealer)))
        return Stream((step.MERGE_RAILS, (step.RANGE, None, 0, width), width, 256, rail))

    return (step.DEFER, None, -1, -1, start)


def start_thread(name: str, body: Callable[[], None]) -> None:
    import threading

    threading.Thread(target=body, name=name, daemon=True).start()


def warn(message: str) -> None:
    import logging

    logging.getLogger("crossflux").warning("%s", message)


def _logger(category: object) -> Callable[[str, object], None]:
    import logging  # It takes longer to import than this package does.

    logger = logging.getLogger(category if isinstance(category, str) else "crossflux")
    if logger.name == "crossflux" and logger.level == logging.NOTSET:
        logger.setLevel(logging.INFO)

    def log(signal: str, argument: object) -> None:
        if logger.hasHandlers():
            logger.info("%s(%s)", signal, argument)
        elif logger.level <= logging.INFO:
            print(f"INFO:{logger.name}:{signal}({argument})", file=sys.stderr)

    return log


def log_elements(category: object) -> Callable[[object], None]:
    log = _logger(category)
    return lambda value: log("onNext", value)


def log_signals(category: object) -> Callable[..., None]:
    log = _logger(category)

    def show(signal: SignalType, argument: object = None) -> None:
        first, *rest = signal.name.lower().split("_")
        missing = "unbounded" if signal is SignalType.REQUEST else ""
        log(first + "".join(rest).title(), missing if argument is None else repr(argument))

    return show


def returned_plan(value: object) -> Plan:
    return check.publisher("the result of a callback of flat_map, defer or their kin", value)


def suppress(first: Any, second: BaseException) -> None:
    """Adds the second error to the `suppressed` list of the first, and to its traceback."""
    if first is not second:
        first.__dict__.setdefault("suppressed", []).append(second)
        first.add_note(f"Suppressed: {second!r}")


def report_uncaught(error: BaseException) -> None:
    """Hands an error to the hook that would get it if it had ended this thread."""
    import threading

    thread = threading.current_thread()
    if thread is threading.main_thread():
        sys.excepthook(type(error), error, error.__traceback__)
    else:
        threading.excepthook(threading.ExceptHookArgs((type(error), error, error.__traceback__, thread)))
