//! Python's `Flux` and `Mono`. A plan is a tuple: step, upstream, two numbers, and the objects.

use std::slice::from_ref;

use heck::ToShoutySnakeCase;

use crate::argument::{Argument, Need, Signature};
use crate::compile::Compiler;
use crate::emit::{Emitter, Language};
use crate::method::Method;
use crate::syntax::Term;
use crate::table::{CONNECT_DOC, GROUPED_DOC, Kind, Table};
use crate::text::{NOTICE, indent, join, list, wrap};

const UNIT: &str = "    ";

pub fn codes(table: &Table) -> String {
    let steps = join(table.steps.iter().enumerate(), "\n", |(code, step)| {
        format!("{} = {code}", step.name.to_shouty_snake_case())
    });
    let private = [
        "HubKind",
        "BufferOverflowStrategy",
        "MailKind",
        "ProblemKind",
        "Cut",
        "Merging",
        "StepKind",
        "Heard",
        "Move",
        "Deed",
        "Claim",
    ];
    let used = table.codes.iter().filter(|codes| codes.public || private.contains(&&*codes.name));
    let classes = join(used, "\n\n", |codes| {
        let members = join(codes.members().enumerate(), "\n", |(code, (name, doc))| {
            format!("    {} = {code}\n    \"\"\"{doc}\"\"\"", name.to_shouty_snake_case())
        });
        let base = if codes.public { "(enum.Enum)" } else { "" };
        format!("class {}{base}:\n    \"\"\"{}\"\"\"\n\n{members}\n", codes.name, codes.doc)
    });
    format!(
        "# {NOTICE}\n\"\"\"The numbers that the package and the core share.\"\"\"\n\nimport enum\n\n{steps}\n\n\n{classes}"
    )
}

fn quoted(names: &[String]) -> String {
    join(names, ", ", |name| format!("\"{name}\""))
}

fn annotation(ty: &Term) -> String {
    let items = || join(&ty.items, ", ", annotation);
    match ty.name.as_str() {
        _ if ty.is_variable() => ty.name.replace('|', " | "),
        "fn" => {
            let (parameters, result) = ty.signature().expect("it is a function");
            format!("Callable[[{}], {}]", join(parameters, ", ", annotation), annotation(result))
        }
        "Flux" | "Mono" | "ConnectableFlux" | "ParallelFlux" | "GroupedFlux" | "Signal" | "Timed"
        | "list" => {
            format!("{}[{}]", ty.name, items())
        }
        "Publisher" | "stream" => format!("AnyPublisher[{}]", items()),
        "sources" => format!("AnyPublisher[{0}] | Iterable[AnyPublisher[{0}]]", items()),
        "monos" => format!("AnyMono[{0}] | Iterable[AnyMono[{0}]]", items()),
        "any_mono" => format!("AnyMono[{}]", items()),
        "awaitable" => format!("AnyAwaitable[{0}] | Callable[[], AnyAwaitable[{0}]]", items()),
        "async_iterable" => format!("AsyncIterable[{0}] | Callable[[], AsyncIterable[{0}]]", items()),
        "tuple" if ty.mentions("each") => "tuple[Any, ...]".into(),
        "pair" | "tuple" => format!("tuple[{}]", items()),
        "collection" => format!("list[{}]", items()),
        "map" => format!("dict[{}]", items()),
        "class" => format!("type[{}]", items()),
        "iterable" => format!("Iterable[{}]", items()),
        "nullable" => format!("{} | None", items()),
        "sink" => format!("SynchronousSink[{}]", items()),
        "flux_sink" => format!("FluxSink[{}]", items()),
        "mono_sink" => format!("MonoSink[{}]", items()),
        "many" => items(),
        "callable" if items() == "S" => "Callable[[], S]".into(),
        "callable" => format!("Callable[[], {} | None]", items()),
        "comparator" => format!("Callable[[{0}, {0}], float]", items()),
        "spread" => format!("Callable[..., {}]", items()),
        "int" | "long" | "amount" | "count" | "size" | "demand" => "int".into(),
        "duration" => "float | timedelta".into(),
        "time" => "float".into(),
        "error" => "BaseException".into(),
        "error_test" => "ErrorTest".into(),
        "retry" => "Retry | Callable[[Flux[BaseException]], AnyPublisher[object]]".into(),
        "scheduler" => "Scheduler".into(),
        "breaker" => "CircuitBreaker".into(),
        "signal_type" => "SignalType".into(),
        "subscription" => "Subscription".into(),
        "context" | "context_view" => "Context".into(),
        "entries" => "Mapping[Any, Any]".into(),
        "text" => "str".into(),
        "any" | "each" => "Any".into(),
        "flag" | "boolean" => "bool".into(),
        "nothing" => "None".into(),
        "bool" | "void" => "object".into(),
        other => panic!("no Python type for `{other}`"),
    }
}

fn name(method: &Method) -> String {
    let keyword = matches!(method.name, "from" | "or" | "and" | "as");
    format!("{}{}", method.name, if keyword { "_" } else { "" })
}

fn header(method: &Method, name: &str, parameters: Vec<String>, result: &str) -> String {
    let receiver = join(method.receiver(), "", |receiver| format!(": {}", annotation(&receiver)));
    let this = (!method.row.r#static).then(|| format!("self{receiver}"));
    let parameters: Vec<_> = this.into_iter().chain(parameters).collect();
    let decorator = if method.row.r#static { "@staticmethod\n" } else { "" };
    format!("{decorator}{}", list(&format!("def {name}("), &parameters, &format!(") -> {result}:"), UNIT))
}

fn default(argument: &Argument) -> Option<String> {
    match argument.need {
        Need::Trailing(Some(default)) if argument.ty.name == "flag" => {
            Some(if default == 0 { "False" } else { "True" }.into())
        }
        Need::Trailing(Some(default)) => Some(default.to_string()),
        // `None` is an element like any other.
        Need::Trailing(None) => Some(if argument.ty.is_variable() { "ABSENT" } else { "None" }.into()),
        Need::Required | Need::Leading => None,
    }
}

fn typed_header(method: &Method, name: &str, signature: &Signature) -> String {
    // The class's own variable is covariant, and so cannot be inferred from arguments.
    let is_emitted = ["sink", "flux_sink", "mono_sink"].into_iter().any(|sink| signature.mentions(sink));
    let element = if !method.row.r#static {
        "T"
    } else if is_emitted {
        "E"
    } else {
        "X"
    };
    let signature = signature.substitute("T", &Term::parse(element));
    let (mut parameters, mut by_name, mut has_default) = (Vec::new(), false, false);
    let mut positions = method.arguments.iter().filter(|argument| argument.need != Need::Leading);
    let spread = signature
        .arguments
        .iter()
        .rposition(|argument| !method.arguments.iter().any(|own| own.name == argument.name));
    for (position, argument) in signature.arguments.iter().enumerate() {
        let default = default(argument).filter(|_| !method.is_pivot(argument));
        // What follows an argument that was left out can only be named.
        let is_displaced = argument.is_trailing()
            && positions
                .by_ref()
                .take_while(|own| own.name != argument.name)
                .any(|own| method.is_pivot(own) && !signature.has(&own.name));
        if !by_name && (is_displaced || (has_default && default.is_none())) {
            parameters.push("*".into());
            by_name = true;
        }
        let choice = argument.choice.as_ref().map(|(names, _)| format!("Literal[{}]", quoted(names)));
        let ty = choice.unwrap_or_else(|| annotation(&argument.accepted()));
        let star = if argument.is_variadic() { "*" } else { "" };
        parameters.push(match default.as_deref() {
            Some("None") => format!("{}: {ty} | None = None", argument.name),
            Some(default) => format!("{}: {ty} = {default}", argument.name),
            None => format!("{star}{}: {ty}", argument.name),
        });
        parameters.extend((spread == Some(position)).then(|| "/".into()));
        (by_name, has_default) = (by_name || argument.is_variadic(), has_default || default.is_some());
    }
    header(method, name, parameters, &annotation(&signature.result))
}

fn checked(method: &Method, argument: &Argument) -> String {
    let (value, label) = (&argument.name, format!("\"{}: {}\"", name(method), argument.name));
    let checked = match (argument.checker(), &argument.choice) {
        ("element" | "many", _) => return value.clone(),
        (_, Some((names, _))) => format!("check.choice({label}, {value}, ({}))", quoted(names)),
        ("callback", _) if argument.makes_publisher() || !method.returns_stream() => {
            format!("check.any_function({label}, {value})")
        }
        ("int", _) => format!("check.integer({label}, {value})"),
        (checker, _) => format!("check.{checker}({label}, {value})"),
    };
    let absent = if argument.is_number() { "-1" } else { "ABSENT" };
    match argument.need {
        Need::Leading => format!("{absent} if {value} is ABSENT else {checked}"),
        Need::Trailing(None) => format!("{absent} if {value} is None else {checked}"),
        _ => checked,
    }
}

fn loose_result(method: &Method) -> String {
    if method.returns_stream() { format!("{}[Any]", method.result.name) } else { "Any".into() }
}

/// For `inspect.signature`, where a method takes its arguments apart itself: every name that it knows, as optional.
fn shown(methods: &[Method]) -> String {
    let mut names = Vec::from_iter((!methods[0].row.r#static).then(|| "self".to_owned()));
    for argument in methods.iter().flat_map(|method| &method.arguments) {
        let default = default(argument).filter(|default| default != "ABSENT").unwrap_or("...".into());
        let is_known =
            names.iter().any(|name| name.trim_start_matches('*').split('=').next() == Some(&argument.name));
        let name = if argument.is_variadic() {
            format!("*{}", argument.name)
        } else {
            format!("{}={default}", argument.name)
        };
        names.extend((!is_known).then_some(name));
    }
    format!("@shown_as(\"({})\")\ndef ", names.join(", "))
}

fn overloads(method: &Method) -> String {
    join(method.typed_signatures(), "", |signature| {
        format!("@overload\n{} ...\n", typed_header(method, &name(method), &signature))
    })
}

fn docstring(doc: &str) -> String {
    wrap(&format!("\"\"\"{doc}{}\"\"\"", if doc.contains('\n') { "\n" } else { "" }), "")
}

struct Classes<'a>(&'a Table, Compiler<'a>);

impl Classes<'_> {
    /// With `hidden`, it is a private method of that name, which no type checker needs to see.
    fn definition(&mut self, method: &Method, hidden: Option<&str>) -> String {
        let (signatures, own) = (method.typed_signatures(), name(method));
        let mut body = Vec::from_iter(hidden.is_none().then(|| docstring(&method.doc())));
        let loose = |argument: &Argument| {
            let star = if argument.is_variadic() { "*" } else { "" };
            format!(
                "{star}{}: Any{}",
                argument.name,
                default(argument).map_or(String::new(), |default| format!(" = {default}"))
            )
        };
        let mut parameters: Vec<_> = method.arguments.iter().map(loose).collect();
        let names = join(&method.arguments, ", ", |argument| argument.name.clone());
        if method.has_leading() {
            let quoted = join(&method.arguments, ", ", |argument| format!("\"{}\"", argument.name));
            body.push(format!("{names} = check.leading(\"{own}\", ({quoted}), arguments, named)"));
            parameters = vec!["*arguments: Any".into(), "**named: Any".into()];
        } else if let [sources, function, ..] = &method.arguments[..]
            && sources.is_variadic()
            && function.checker() == "callback"
        {
            body.push(format!("{0}, {1} = check.last_function({0}, {1})", sources.name, function.name));
        }
        let head = match (hidden, &signatures[..]) {
            (Some(name), _) => header(method, name, parameters, &loose_result(method)),
            (_, [only]) => typed_header(method, &own, only),
            _ => {
                let unseen = ["*arguments: Any".to_owned(), "**named: Any".into()];
                if signatures[0].mentions("T1") {
                    // No one list of parameters fits all the overloads.
                    let private = format!("_{own}");
                    let call = format!("{}\nreturn {}.{private}(*arguments, **named)", body[0], method.kind);
                    let head = overloads(method)
                        + &header(method, &own, unseen.into(), &loose_result(method)).replacen(
                            "def ",
                            &shown(from_ref(method)),
                            1,
                        );
                    return format!(
                        "{head}\n{}\n\n{}",
                        indent(&call, UNIT),
                        self.definition(method, Some(&private))
                    );
                }
                let head = header(method, &own, parameters, &loose_result(method));
                overloads(method)
                    + &if method.has_leading() {
                        head.replacen("def ", &shown(from_ref(method)), 1)
                    } else {
                        head
                    }
            }
        };
        let mut emitter = Emitter::new(self.0, Language::Python, true);
        let this = if method.kind == Kind::ParallelFlux { "self._rails" } else { "self._crossflux_plan" };
        emitter.variables.insert("source".into(), this.into());
        emitter.variables.extend(
            method.arguments.iter().map(|argument| (argument.name.clone(), checked(method, argument))),
        );
        let made = emitter.expression(&method.body(&mut self.1));
        body.push(match method.result.name.as_str() {
            "Flux" | "Mono" => format!("return _{}({made})", method.result.name.to_lowercase()),
            class if method.returns_stream() => format!("return {class}({made})"),
            _ => format!("result: {} = {made}\nreturn result", method.result.name),
        });
        format!("{head}\n{}\n", indent(&body.join("\n"), UNIT))
    }

    /// Methods of one name are private, behind one that tells them apart by their arguments.
    fn variants(&mut self, methods: &[Method]) -> String {
        let (first, others) = match methods {
            [only] => return self.definition(only, None),
            [first, others @ ..] => (first, others),
            [] => unreachable!("a chunk is not empty"),
        };
        let owner = if first.row.r#static { first.kind.to_string() } else { "self".into() };
        let call = |method: &Method| format!("return {owner}._{}(*arguments, **named)", method.full_name());
        let tests = join(others, "", |method| {
            let own = method
                .arguments
                .iter()
                .filter(|own| !first.arguments.iter().any(|other| other.name == own.name));
            let names = join(own, "", |argument| format!("\"{}\", ", argument.name));
            let when = method.row.when.as_deref().expect("a later variant says when it is meant");
            format!(
                "if check.means(\"{when}\", ({}), arguments, named):\n{UNIT}{}\n",
                names.trim_end(),
                call(method)
            )
        });
        let result = if others.iter().all(|other| other.result.name == first.result.name) {
            loose_result(first)
        } else {
            "Any".into()
        };
        let head =
            header(first, &name(first), vec!["*arguments: Any".into(), "**named: Any".into()], &result)
                .replacen("def ", &shown(methods), 1);
        let body = format!("{}\n{tests}{}", docstring(&join(methods, "\n\n", Method::doc)), call(first));
        let hidden =
            join(methods, "\n", |method| self.definition(method, Some(&format!("_{}", method.full_name()))));
        format!("{}{head}\n{}\n\n{hidden}", join(methods, "", overloads), indent(&body, UNIT))
    }

    fn class(&mut self, kind: Kind) -> String {
        let (base, extra) = match kind {
            Kind::Flux => ("ManyStream", String::new()),
            Kind::Mono => ("SingleStream", String::new()),
            Kind::ParallelFlux => ("ParallelStream", String::new()),
            Kind::ConnectableFlux => {
                let body = docstring(CONNECT_DOC) + "\nreturn host.connect(self._crossflux_plan)";
                ("Flux", format!("def connect(self) -> Disposable:\n{}\n\n", indent(&body, UNIT)))
            }
        };
        let methods = Method::all(self.0, kind, "python");
        let methods =
            join(methods.chunk_by(|one, other| one.name == other.name), "\n", |named| self.variants(named));
        let body = format!("\"\"\"{}\"\"\"\n\n__slots__ = ()\n\n{extra}{methods}", kind.doc());
        format!("class {kind}({base}[T]):\n{}", indent(&body, UNIT))
    }
}

/// The streams, and the recipes that their methods call.
pub fn operators(table: &Table) -> [String; 2] {
    let mut classes = Classes(table, Compiler::new(table, "python"));
    let variables = join(["K", "R", "S", "U", "V", "W", "X", "T1", "T2", "T3", "T4"], "", |name| {
        format!("{name} = TypeVar(\"{name}\")\n")
    });
    let streams = format!(
        r#"# {NOTICE}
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
{variables}

{}

class GroupedFlux(Flux[T], Generic[K, T]):  # noqa: UP046
    """{GROUPED_DOC}"""

    __slots__ = ("_key",)

    def __init__(self, key: K, plan: Plan) -> None:
        self._key, self._crossflux_plan = key, plan

    def key(self) -> K:
        """That key."""
        return self._key


# What operators make their results with. Debug mode puts others in their place.
_flux: Callable[[Plan], Flux[Any]] = Flux
_mono: Callable[[Plan], Mono[Any]] = Mono
"#,
        join(Kind::ALL, "\n\n", |kind| classes.class(kind))
    );
    let mut emitter = Emitter::new(table, Language::Python, false);
    let recipes = format!(
        r#"# {NOTICE}
"""The plans of the operators that are made of several steps."""
# ruff: noqa: PIE807, SIM201, UP018, UP034

from typing import Any

from . import _codes as step
from . import _host as host
from . import _operators as streams
from ._check import LARGEST
from ._native import ABSENT
from ._stream import Plan


{}"#,
        join(classes.1.into_recipes(), "\n\n", |(name, function)| emitter.definition(&name, &function))
    );
    [streams, recipes]
}
