"""The lines of the `log` operator."""

import sys
from collections.abc import Callable

from ._codes import SignalType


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
