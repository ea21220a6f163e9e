"""Runs the scenarios on standard input through Python's public API. ../README.md has the format."""

import enum
import functools
import itertools
import keyword
import operator
import sys
from concurrent.futures import CancelledError
from types import SimpleNamespace

import crossflux
from crossflux import CircuitBreaker, Flux, Processor, Reactor, Retry, Signal, Sinks
from crossflux.testing import VirtualClock

KINDS = {
    TimeoutError: "timeout",
    ValueError: "argument",
    RuntimeError: "state",
    crossflux.RejectedError: "state",
    OverflowError: "overflow",
    LookupError: "missing",
    IndexError: "out_of_range",
    CancelledError: "cancelled",
    crossflux.RetryExhaustedError: "exhausted",
    TypeError: "type",
}
made, names = [], {}


def read(lines):
    kind, number, name = next(lines).rstrip("\n").split(" ", 2)
    return kind, int(number), name, [read(lines) for _ in range(int(number) if kind == "c" else 0)]


def show(value):
    if isinstance(value, BaseException):
        own = str(value) if any(value is error for error in made) else KINDS.get(type(value), repr(value))
        causes = [value.__cause__] if own == "exhausted" else []
        return " + ".join([own, *map(show, causes + getattr(value, "suppressed", []))])
    if isinstance(value, Signal):
        return show([value.type] + ([] if value.is_on_complete() else [value.throwable or value.value]))
    if isinstance(value, list | tuple | dict):
        return f"[{', '.join(map(show, value.items() if isinstance(value, dict) else value))}]"
    if isinstance(value, int | float):
        return "unbounded" if value == sys.maxsize else str(int(value))
    return value.name.lower() if isinstance(value, enum.Enum) else "null" if value is None else str(value)


def trace(*words):
    print(f"|{round(clock.now())}", *map(show, words))
    return words[-1]


def error(message):
    made.append(Exception(show(message)))
    return made[-1]


def throw(message):
    raise error(message)


class Endless:
    def __iter__(self):
        return (trace("pull", number) for number in itertools.count())


def handler(decide):
    def handle(value, sink):
        emits, result, end = decide(value)
        if emits:
            sink.next(result)
        if end == 1:
            sink.complete()
        if end == 2:
            sink.error(error("rejected"))

    return handle


def repeat(count, value, step):
    for _ in range(count):
        value = step(value)
    return value


def sink(kind, *sizes):
    if kind == "one":
        return Sinks.one()
    group, method = kind.split(".")
    return getattr(getattr(Sinks.many(), group)(), method)(*sizes)


class Link:
    def __init__(self, label, on_request=lambda _: None):
        self.note, self.on_request = (lambda *words: label and trace(label, *words)), on_request

    def request(self, count):
        self.note("request", count)
        self.on_request(count)

    def cancel(self):
        self.note("cancel")


class Watcher:
    def __init__(self, label, stream, first):
        self.label, self.first = label, first
        stream.subscribe(self)

    def on_subscribe(self, subscription):
        names[self.label] = subscription
        if self.first:
            subscription.request(self.first)

    def on_next(self, value):
        trace(self.label, value)

    def on_error(self, failure):
        trace(self.label, "error", failure)

    def on_complete(self):
        trace(self.label, "complete")


FUNCTIONS = {name: getattr(operator, name) for name in ("add", "sub", "mul", "mod", "pow")} | {
    "eq": lambda a, b: int(show(a) == show(b)),
    "lt": lambda a, b: int(a < b),
    "list": lambda *items: list(items),
    "at": operator.getitem,
    "truth": bool,
    "digest": lambda value: sum(show(value).encode()) % 10,
    "kind": lambda name: {"text": str, "number": int}[name],
    "context": lambda key, value: {key: value},
    "put": lambda context, key, value: context.put(key, value),
    "lookup": lambda context, key: context.get(key, 0),
    "breaker": CircuitBreaker,
    "backoff": lambda count, pause: Retry.backoff(count, pause).jitter(0),
    "upper": str.upper,
    "letters": list,
    "null": lambda: None,
    "seconds": lambda count: count,
    "endless": Endless,
    "record": trace,
    "error": error,
    "throw": throw,
    "repeat": repeat,
    "last": lambda *values: values[-1],
    "set": names.__setitem__,
    "get": names.__getitem__,
    "advance": lambda seconds: clock.advance(seconds),
    "sink": sink,
    "processor": Processor,
    "foreign": lambda subscribe: Flux.from_(SimpleNamespace(subscribe=subscribe)),
    "link": Link,
    "reactor": lambda timeout: Reactor(timeout, clock.now),
    "watch": lambda label, stream, first=sys.maxsize: Watcher(label, stream, first),
    ".all": lambda owner, first, *timeout: owner.all(first, **dict(zip(["timeout"], timeout, strict=False))),
    ".feed": lambda stream, processor: stream.subscribe(processor),
    ".scheduler": lambda reactor: reactor.scheduler,
    ".is_cancelled": lambda sink: int(sink.is_cancelled()),
    "recur": lambda value: evaluate(recur, [None] * 4)(value),
    ".handle": lambda stream, decide: stream.handle(handler(decide)),
    ".retry_when": lambda stream, companion: stream.retry_when(
        Retry.from_(lambda signals: companion(signals.map(lambda signal: signal.failure)))
        if callable(companion)
        else companion
    ),
}


def evaluate(term, scope):
    kind, number, name, items = term
    if kind != "c":
        return number if kind == "i" else name if kind == "s" else scope[number]
    if name == "if":
        return evaluate(items[1 if evaluate(items[0], scope) else 2], scope)
    if name == "lambda":

        def function(first=None, second=None):
            inner = list(scope)
            inner[items[0][1]], inner[items[1][1]] = first, second
            return evaluate(items[2], inner)

        return function
    arguments = [evaluate(item, scope) for item in items if not is_named(item)]
    if name in FUNCTIONS:
        return FUNCTIONS[name](*arguments)
    named = {item[2][1:]: evaluate(item[3][0], scope) for item in items if is_named(item)}
    owner, method = name.partition("/")[0].split(".")
    if owner and (combine := named.get("combinator")):
        named["combinator"] = lambda *row: combine(row)
    receiver = getattr(crossflux, owner) if owner else arguments.pop(0)
    return getattr(receiver, method + "_" * keyword.iskeyword(method))(*arguments, **named)


def is_named(term):
    return term[0] == "c" and term[2].startswith("=")


class Subscriber:
    def __init__(self, first, each, cancel_at, throw_at):
        self.first, self.each, self.cancel_at, self.throw_at, self.seen = first, each, cancel_at, throw_at, 0

    def on_subscribe(self, subscription):
        self.subscription = subscription
        if self.first:
            subscription.request(self.first)

    def on_next(self, value):
        trace("next", value)
        self.seen += 1
        if self.seen == self.throw_at:
            throw("subscriber")
        if self.seen == self.cancel_at:
            self.subscription.cancel()
        if self.each:
            self.subscription.request(self.each)

    def on_error(self, failure):
        trace("error", failure)

    def on_complete(self):
        trace("complete")


def run(stream, lambdas, settings, commands):
    try:
        stream = clock.run(lambda: evaluate(stream, [None] * 4))
    except ValueError:
        trace("rejected")
        return
    subscriber = Subscriber(*settings)
    callbacks = (subscriber.on_next, subscriber.on_error, subscriber.on_complete) if lambdas else (subscriber,)
    handle = clock.run(lambda: stream.subscribe(*callbacks))
    for _, _, name, items in commands:
        if name == "advance":
            clock.advance(items[0][1])
        elif name == "request":
            clock.run(functools.partial(subscriber.subscription.request, trace("> request", items[0][1])))
        else:
            trace("> cancel")
            clock.run(handle.dispose)
    clock.advance(3600)


sys.excepthook = lambda _, failure, __: trace("uncaught", failure)
for line in sys.stdin:
    recur, stream, lambdas, *rest = read(itertools.chain([line], sys.stdin))[3]
    clock = VirtualClock()
    run(stream, lambdas[1], [item[1] for item in rest[:4]], rest[4:])
    made.clear()
    names.clear()
    print("|end")
