"""What the producer of `Mono.create` gives the outcome through. `MonoSink` documents it."""

from collections.abc import Callable
from typing import Any, Self


class MonoProducerSink:
    __slots__ = ("_sink",)

    def __init__(self, sink: Any) -> None:
        self._sink = sink

    def success(self, value: object = None) -> None:
        if value is None:
            self._sink.complete()
        else:
            self._sink._last(value)

    def error(self, error: BaseException) -> None:
        self._sink.error(error)

    def on_request(self, action: Callable[[int], object]) -> Self:
        self._sink.on_request(action)
        return self

    def on_cancel(self, action: Callable[[], object]) -> Self:
        self._sink.on_cancel(action)
        return self

    def on_dispose(self, action: Callable[[], object]) -> Self:
        self._sink.on_dispose(action)
        return self
