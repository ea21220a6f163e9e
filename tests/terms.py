"""Encodes the Python syntax of a scenario for the runners: in prefix order, one line for each node."""

import ast
import tomllib
from pathlib import Path

ROWS = [
    row
    for path in sorted(Path(__file__).resolve().parent.parent.glob("codegen/operators/*.toml"))
    for row in tomllib.loads(path.read_text())["operator"]
]
CLASSES = {"flux": "Flux", "mono": "Mono", "connectable": "ConnectableFlux", "parallel": "ParallelFlux"}
VARIANTS = {
    row["name"]: [other for other in ROWS if other["name"] == row["name"] and "when" in other] for row in ROWS
}
OPERATORS = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Mod: "mod", ast.Pow: "pow"}
OPERATORS |= {ast.Eq: "eq", ast.Lt: "lt"}


def means(row, items, keywords):
    first = row["args"][0].partition(":")[0]
    lambdas = [isinstance(item, ast.Lambda) for item in items]
    streams = [isinstance(getattr(item, "func", None), ast.Attribute) for item in items]
    return (
        any(keyword.arg == first for keyword in keywords)
        or {
            "named": False,
            "publisher": streams[:1] == [True],
            "one_publisher": streams == [True],
            "function": lambdas[:1] == [True],
            "functions": lambdas[:2] == [True, True],
            "more": lambdas[:2] == [True, True],
        }[row["when"]]
    )


def method(owner, name, receiver, items, keywords):
    name = name.removesuffix("_")
    variant = next((f"/{row['variant']}" for row in VARIANTS.get(name, ()) if means(row, items, keywords)), "")
    return call(f"{owner}.{name}{variant}", [*receiver, *items, *keywords])


def call(name, items):
    return f"c {len(items)} {name}\n" + "".join(map(encode, items))


def encode(node):
    match node:
        case ast.Call(ast.Attribute(ast.Name("Flux" | "Mono" | "ParallelFlux" | "Schedulers" as owner), name)):
            return method(owner, name, [], node.args, node.keywords)
        case ast.Call(ast.Attribute(receiver, name)):
            return method("", name, [receiver], node.args, node.keywords)
        case ast.Call(ast.Name(name), items):
            return call(name, items)
        case ast.Constant(str(text)):
            return f"s 0 {text}\n"
        case ast.Constant(bool(truth)):
            return call("truth", [ast.Constant(int(truth))])
        case ast.Constant(int(number)):
            return f"i {number} -\n"
        case ast.UnaryOp(ast.USub(), ast.Constant(number)):
            return f"i {-number} -\n"
        case ast.Name("x" | "y" | "z" as name):
            return f"v {'xyz'.index(name)} -\n"
        case ast.Name(name):
            return call("get", [ast.Constant(name)])
        case ast.Assign([ast.Name(name)], value):
            return call("set", [ast.Constant(name), value])
        case ast.Expr(value):
            return encode(value)
        case ast.keyword(name, value):
            return call(f"={name}", [value])
        case ast.Lambda(arguments, body):
            slots = ["xyz".index(argument.arg) for argument in arguments.args] + [3, 3]
            return call("lambda", [*map(ast.Constant, slots[:2]), body])
        case ast.List(items):
            return call("list", items)
        case ast.IfExp(test, then, otherwise):
            return call("if", [test, then, otherwise])
        case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
            return call(OPERATORS[type(operator)], [left, right])
    raise SyntaxError(f"a scenario cannot say {ast.unparse(node)}")
