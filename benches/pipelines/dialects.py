"""Writes a pipeline of the tests' generator as source code, for each library."""

import ast
import re
from collections.abc import Mapping
from typing import NamedTuple

# What RxPY and RxJS have for each call, by its name and its number of arguments. {0} is the stream that it is called on.
RX = {
    "Flux.range/2": ("rx.range({1}, {1} + {2})", "rx.range({1}, {2})"),
    "Flux.just/1": ("rx.of({1})", "rx.of({1})"),
    "Flux.just/3": ("rx.of({1}, {2}, {3})", "rx.of({1}, {2}, {3})"),
    "Mono.just/1": ("rx.of({1})", "rx.of({1})"),
    "Flux.from_iterable/1": ("rx.from_iterable({1})", "rx.from({1})"),
    "Flux.empty/0": ("rx.empty()", "rx.EMPTY"),
    "Flux.defer/1": ("rx.defer(lambda _: ({1})())", "rx.defer({1})"),
    "Flux.concat/1": ("rx.concat(*{1})", "rx.concat(...{1})"),
    "Flux.merge/1": ("rx.merge(*{1})", "rx.merge(...{1})"),
    "flux/0": ("{0}", "{0}"),
    "transform/1": ("{0}.pipe({1})", "{0}.pipe({1})"),
    "as_/1": ("{0}.pipe({1})", "{0}.pipe({1})"),
    "zip_with/2": ("rx.zip({0}, {1}).pipe(ops.starmap({2}))", "rx.zip({0}, {1}, {2})"),
    "then_many/1": (
        "rx.concat({0}.pipe(ops.ignore_elements()), {1})",
        "rx.concat({0}.pipe(rx.ignoreElements()), {1})",
    ),
}
PIPED = {
    "map/1": ("ops.map({1})", "rx.map({1})"),
    "filter/1": ("ops.filter({1})", "rx.filter({1})"),
    "do_on_next/1": ("ops.do_action({1})", "rx.tap({1})"),
    "index/0": ("ops.map_indexed(lambda x, i: (i, x))", "rx.map((x, i) => [i, x])"),
    "scan/1": ("ops.scan({1})", "rx.scan({1})"),
    "scan/2": ("ops.scan({2}, {1}), ops.start_with({1})", "rx.scan({2}, {1}), rx.startWith({1})"),
    "distinct/1": ("ops.distinct({1})", "rx.distinct({1})"),
    "distinct_until_changed/1": ("ops.distinct_until_changed({1})", "rx.distinctUntilChanged(undefined, {1})"),
    "take/1": ("ops.take({1})", "rx.take({1})"),
    "take_while/1": ("ops.take_while({1})", "rx.takeWhile({1})"),
    "take_last/1": ("ops.take_last({1})", "rx.takeLast({1})"),
    "skip/1": ("ops.skip({1})", "rx.skip({1})"),
    "skip_while/1": ("ops.skip_while({1})", "rx.skipWhile({1})"),
    "skip_last/1": ("ops.skip_last({1})", "rx.skipLast({1})"),
    "default_if_empty/1": ("ops.default_if_empty({1})", "rx.defaultIfEmpty({1})"),
    "concat_with/1": ("ops.concat({1})", "rx.concatWith({1})"),
    "concat_with_values/2": ("ops.concat(rx.of({1}, {2}))", "rx.endWith({1}, {2})"),
    "start_with/2": ("ops.start_with({1}, {2})", "rx.startWith({1}, {2})"),
    "count/0": ("ops.count()", "rx.count()"),
    "reduce/1": ("ops.scan({1}), ops.take_last(1)", "rx.reduce({1})"),
    "reduce/2": ("ops.reduce({2}, {1})", "rx.reduce({2}, {1})"),
    "collect_list/0": ("ops.to_list()", "rx.toArray()"),
    "sort/1": (
        "ops.to_list(), ops.flat_map(lambda x: sorted(x, key=cmp_to_key({1})))",
        "rx.toArray(), rx.mergeMap((x) => x.sort({1}))",
    ),
    "next/0": ("ops.take(1)", "rx.take(1)"),
    "last/1": ("ops.last_or_default({1})", "rx.last(null, {1})"),
    "element_at/2": ("ops.element_at_or_default({1}, {2})", "rx.elementAt({1}, {2})"),
    "all/1": ("ops.all({1})", "rx.every({1})"),
    "any/1": ("ops.some({1})", "rx.findIndex({1}), rx.map((at) => at >= 0)"),
    "has_elements/0": ("ops.some()", "rx.isEmpty(), rx.map((is) => !is)"),
    "ignore_elements/0": ("ops.ignore_elements()", "rx.ignoreElements()"),
    "repeat/1": ("ops.repeat({1} + 1)", "rx.repeat({1} + 1)"),
    "concat_map/1": ("ops.concat_map({1})", "rx.concatMap({1})"),
    "concat_map/2": ("ops.concat_map({1})", "rx.concatMap({1})"),
    "flat_map/1": ("ops.flat_map({1})", "rx.mergeMap({1})"),
    "flat_map/3": ("ops.map({1}), ops.merge(max_concurrent={2})", "rx.mergeMap({1}, {2})"),
    "flat_map_iterable/1": ("ops.concat_map(lambda x: rx.from_iterable(({1})(x)))", "rx.mergeMap({1})"),
    "buffer/1": ("ops.buffer_with_count({1})", "rx.bufferCount({1})"),
    "group_by/1": ("ops.group_by({1})", "rx.groupBy({1})"),
    "materialize/0": ("ops.materialize()", "rx.materialize()"),
    "dematerialize/0": ("ops.dematerialize()", "rx.dematerialize()"),
    "share/0": ("ops.share()", "rx.share()"),
}
RX |= {key: (f"{{0}}.pipe({python})", f"{{0}}.pipe({node})") for key, (python, node) in PIPED.items()}
FUNCTIONS = {"record", "last", "digest", "digits"}
SYMBOLS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Mod: "%", ast.Lt: "<", ast.Eq: "==", ast.NotEq: "!="}


class Unwritable(Exception):
    """A peer has no counterpart of something."""


class Dialect(NamedTuple):
    function: str
    items: str
    is_camel: bool
    calls: Mapping[str, str]

    def write(self, pipeline: str) -> str:
        return self.expression(ast.parse(pipeline, mode="eval").body, {})

    def expression(self, node: ast.expr, names: Mapping[str, str]) -> str:
        match node:
            case ast.Constant(str() as text):
                return f'"{text}"'
            case ast.Constant(number):
                return str(number)
            case ast.Name(name):
                return names.get(name, name)
            case ast.List(items):
                return self.items.format(", ".join(self.expression(item, names) for item in items))
            case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]) if type(sign) in SYMBOLS:
                return f"({self.expression(left, names)} {SYMBOLS[type(sign)]} {self.expression(right, names)})"
            case ast.Lambda(ast.arguments(args=parameters), body):
                # Java lets no name hide another.
                own = {one.arg: f"{one.arg}{node.col_offset}" for one in parameters}
                return self.function.format(", ".join(own.values()), self.expression(body, {**names, **own}))
            case ast.Call(ast.Name(name), given, []) if name in FUNCTIONS:
                return f"{name}({', '.join(self.expression(one, names) for one in given)})"
            case ast.Call(ast.Attribute(owner, method), given, []):
                return self.call(owner, method, given, names)
        raise Unwritable

    def call(self, owner: ast.expr, method: str, given: list[ast.expr], names: Mapping[str, str]) -> str:
        if method == "filter" and isinstance(test := given[0], ast.Lambda):
            test.body = ast.Compare(test.body, [ast.NotEq()], [ast.Constant(0)])
        receiver, *arguments = (self.expression(one, names) for one in (owner, *given))
        key = (f"{receiver}." if receiver in ("Flux", "Mono") else "") + f"{method}/{len(given)}"
        if key not in RX or sum(isinstance(one, ast.Lambda) for one in given) > 1:
            raise Unwritable
        if key in self.calls:
            return self.calls[key].format(receiver, *arguments)
        name = re.sub(r"_(.?)", lambda found: found[1].upper(), method) if self.is_camel else method
        return f"{receiver}.{name}({', '.join(arguments)})"


PYTHON = Dialect("(lambda {}: {})", "[{}]", False, {})
NODE = Dialect("(({}) => {})", "[{}]", True, {})
# Reactor's is the same text. Every stream is one of `Integer`s.
JAVA = Dialect(
    "({}) -> {}",
    "List.of({})",
    True,
    {
        "count/0": "{0}.count().map(Long::intValue)",
        "dematerialize/0": "{0}.<Integer>dematerialize()",
        "Flux.empty/0": "Flux.<Integer>empty()",
    },
)
DIALECTS = {
    "python": {"crossflux": PYTHON, "rxpy": PYTHON._replace(calls={key: both[0] for key, both in RX.items()})},
    "node": {"crossflux": NODE, "rxjs": NODE._replace(calls={key: both[1] for key, both in RX.items()})},
    "java": {"crossflux": JAVA, "reactor": JAVA},
}
