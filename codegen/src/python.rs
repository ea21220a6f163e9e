//! Python's `Flux` and `Mono`. A plan is a tuple: step, upstream, two numbers, and the objects.

use heck::ToShoutySnakeCase;

use crate::syntax::Term;
use crate::table::{Argument, Build, CONNECT_DOC, Kind, Method, Need, Signature, Table};
use crate::text::{NOTICE, indent, join, list, two_numbers, wrap};

const UNIT: &str = "    ";

pub fn codes(table: &Table) -> String {
    let steps = join(table.steps().iter().enumerate(), "\n", |(code, step)| {
        format!("{} = {code}", step.name.to_shouty_snake_case())
    });
    let private = ["HubKind", "BufferOverflowStrategy", "StepKind", "Heard", "Move", "Deed", "Claim"];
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

fn annotation(ty: &Term, kind: Kind) -> String {
    let items = || join(&ty.items, ", ", |item| annotation(item, kind));
    match ty.name.as_str() {
        _ if ty.is_variable() => ty.name.replace('|', " | "),
        "fn" => {
            let (parameters, result) = ty.signature().expect("it is a function");
            let parameters = join(parameters, ", ", |parameter| annotation(parameter, kind));
            format!("Callable[[{parameters}], {}]", annotation(result, kind))
        }
        "Flux" | "Mono" | "ConnectableFlux" | "ParallelFlux" | "list" => format!("{}[{}]", ty.name, items()),
        "Publisher" => format!("AnyPublisher[{}]", items()),
        "pair" => format!("tuple[{}]", items()),
        "iterable" => format!("Iterable[{}]", items()),
        "sink" => format!("SynchronousSink[{}]", items()),
        "flux_sink" => format!("FluxSink[{}]", items()),
        "mono_sink" => format!("MonoSink[{}]", items()),
        "scheduler" => "Scheduler".into(),
        "many" => items(),
        "callable" => format!("Callable[[], {} | None]", items()),
        "builder" if kind == Kind::Flux => format!("Callable[[Flux[T]], AnyPublisher[{}]]", items()),
        "builder" => format!("Callable[[Mono[T]], Mono[{}]]", items()),
        "int" | "long" | "amount" | "count" | "size" => "int".into(),
        "duration" => "float | timedelta".into(),
        "error" => "BaseException".into(),
        "error_test" => "ErrorTest".into(),
        "retry" => "Retry | Callable[[Flux[BaseException]], AnyPublisher[object]]".into(),
        "signal_type" => "SignalType".into(),
        "text" => "str".into(),
        "any" => "Any".into(),
        "bool" | "void" => "object".into(),
        other => panic!("no Python type for `{other}`"),
    }
}

fn name(method: &Method) -> String {
    let keyword = matches!(method.name.as_str(), "from" | "or" | "and" | "as");
    format!("{}{}", method.name, if keyword { "_" } else { "" })
}

fn header(method: &Method, parameters: Vec<String>, result: &str) -> String {
    let this = (!method.is_static).then(|| "self".to_owned());
    let parameters: Vec<_> = this.into_iter().chain(parameters).collect();
    let decorator = if method.is_static { "@staticmethod\n" } else { "" };
    format!(
        "{decorator}{}",
        list(&format!("def {}(", name(method)), &parameters, &format!(") -> {result}:"), UNIT)
    )
}

/// With `defaults`, optional arguments are optional in it.
fn typed_header(method: &Method, signature: &Signature, defaults: bool) -> String {
    // The class's own variable is covariant, and so cannot be inferred from arguments.
    let signature = signature.substitute("T", &Term::parse(if method.is_static { "V" } else { "T" }));
    let parameter = |argument: &Argument| {
        let star = if argument.ty.name == "many" { "*" } else { "" };
        let default = match argument.need {
            Need::Trailing(Some(default)) => format!(" = {default}"),
            Need::Trailing(None) if defaults => " | None = None".into(),
            _ => String::new(),
        };
        let choice = argument.choice.as_ref().map(|(names, _)| format!("Literal[{}]", quoted(names)));
        format!(
            "{star}{}: {}{default}",
            argument.name,
            choice.unwrap_or_else(|| annotation(&argument.ty, method.kind))
        )
    };
    header(
        method,
        signature.arguments.iter().map(parameter).collect(),
        &annotation(&signature.result, method.kind),
    )
}

fn expression(build: &Build, method: &Method) -> String {
    let each = |builds: &[Build]| builds.iter().map(|build| expression(build, method)).collect::<Vec<_>>();
    match build {
        Build::This if method.kind == Kind::ParallelFlux => "self._rails".into(),
        Build::This => "self._crossflux_plan".into(),
        Build::Rail => "rail".into(),
        Build::EachRail(body) => format!("lambda rail: {}", expression(body, method)),
        Build::Absent => "ABSENT".into(),
        Build::Number(number) => number.to_string(),
        Build::Code(codes, member) => format!("step.{codes}.{}", member.to_shouty_snake_case()),
        Build::Host(helper, items) => list(&format!("host.{helper}("), &each(items), ")", UNIT),
        Build::Argument(argument) => {
            let (value, label) = (&argument.name, format!("\"{}: {}\"", name(method), argument.name));
            let checked = match argument.checker() {
                "element" | "many" => return value.clone(),
                "builder" if method.kind == Kind::Mono => {
                    format!("check.mono_function({label}, {value})(self)._crossflux_plan")
                }
                "builder" => format!("check.publisher({label}, check.callback({label}, {value})(self))"),
                "choice" => {
                    let names = argument.choice.as_ref().map(|(names, _)| quoted(names)).unwrap_or_default();
                    format!("check.choice({label}, {value}, ({names}))")
                }
                "int" => format!("check.integer({label}, {value})"),
                checker => format!("check.{checker}({label}, {value})"),
            };
            let absent = if argument.is_number() { "-1" } else { "ABSENT" };
            match argument.need {
                Need::Leading => format!("{absent} if {value} is ABSENT else {checked}"),
                Need::Trailing(None) => format!("{absent} if {value} is None else {checked}"),
                _ => checked,
            }
        }
        Build::Step { step, upstream, numbers, objects } => {
            let upstream = upstream.as_ref().map_or("None".into(), |upstream| expression(upstream, method));
            let start = [format!("step.{}", step.name.to_shouty_snake_case()), upstream];
            let fields: Vec<_> = start
                .into_iter()
                .chain(two_numbers(each(numbers).into_iter()))
                .chain(each(objects))
                .collect();
            list("(", &fields, ")", UNIT)
        }
    }
}

fn definition(method: &Method) -> String {
    let all = method.signature(usize::MAX);
    let mut body = Vec::new();
    let head = if method.is_overloaded() {
        let overloads = [method.signature(0), all].map(|signature| typed_header(method, &signature, false));
        let overloads = join(overloads, "", |overload| format!("@overload\n{overload} ...\n"));
        let loose = |argument: &Argument| match argument.need {
            Need::Required => format!("{}: Any", argument.name),
            _ => format!("{}: Any = None", argument.name),
        };
        let parameters = if method.has_leading() {
            let names = join(&method.arguments, ", ", |argument| argument.name.clone());
            let quoted = join(&method.arguments, ", ", |argument| format!("\"{}\"", argument.name));
            body.push(format!("{names} = check.leading(\"{}\", ({quoted}), arguments, named)", name(method)));
            vec!["*arguments: Any".into(), "**named: Any".into()]
        } else {
            method.arguments.iter().map(loose).collect()
        };
        overloads + &header(method, parameters, &format!("{}[Any]", method.result.name))
    } else {
        typed_header(method, &all, true)
    };
    body.push(format!("return {}({})", method.result.name, expression(&method.build, method)));
    let doc = wrap(&format!("\"\"\"{}\"\"\"", method.doc), "");
    format!("{head}\n{}\n", indent(&format!("{doc}\n{}", body.join("\n")), UNIT))
}

/// Methods of one name are private, behind one that tells them apart by the number of arguments.
fn variants(methods: &[Method]) -> String {
    let [first, second] = methods else { return join(methods, "\n", definition) };
    let overloads = join(methods, "", |method| {
        format!("@overload\n{} ...\n", typed_header(method, &method.signature(usize::MAX), true))
    });
    let loose = header(
        first,
        vec!["*arguments: Any".into(), "**named: Any".into()],
        &format!("{}[Any]", first.result.name),
    );
    let [plain, other] = [first, second].map(|method| format!("_{}", method.full_name()));
    let owner = if first.is_static { first.kind.to_string() } else { "self".into() };
    let body = format!(
        "{}\nif len(arguments) + len(named) <= {}:\n    return {owner}.{plain}(*arguments, **named)\nreturn {owner}.{other}(*arguments, **named)",
        wrap(&format!("\"\"\"{}\n\n{}\"\"\"", first.doc, second.doc), ""),
        first.arguments.len()
    );
    let hidden = join(methods, "\n", |method| {
        definition(method).replacen(
            &format!("def {}(", method.name),
            &format!("def _{}(", method.full_name()),
            1,
        )
    });
    format!("{overloads}{loose}\n{}\n\n{hidden}", indent(&body, UNIT))
}

fn class(table: &Table, kind: Kind) -> String {
    let (base, extra) = match kind {
        Kind::Flux => ("Stream", String::new()),
        Kind::Mono => ("SingleStream", String::new()),
        Kind::ParallelFlux => ("ParallelStream", String::new()),
        Kind::ConnectableFlux => {
            let body = wrap(&format!("\"\"\"{CONNECT_DOC}\"\"\""), "")
                + "\nreturn host.connect(self._crossflux_plan)";
            ("Flux", format!("def connect(self) -> Disposable:\n{}\n\n", indent(&body, UNIT)))
        }
    };
    let methods = table.methods(kind, "python");
    let methods = join(methods.chunk_by(|one, other| one.name == other.name), "\n", variants);
    let body = format!("\"\"\"{}\"\"\"\n\n__slots__ = ()\n\n{extra}{methods}", kind.doc());
    format!("class {kind}({base}[T]):\n{}", indent(&body, UNIT))
}

pub fn operators(table: &Table) -> String {
    format!(
        r#"# {NOTICE}
"""The streams and their operators."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Literal, TypeVar, overload

from . import _check as check
from . import _codes as step
from . import _host as host
from ._native import ABSENT
from ._stream import ParallelStream, SingleStream, Stream

if TYPE_CHECKING:
    from datetime import timedelta

    from ._codes import SignalType
    from ._protocols import AnyPublisher, Disposable, ErrorTest, FluxSink, MonoSink, SynchronousSink
    from ._retry import Retry
    from ._schedulers import Scheduler

T = TypeVar("T", covariant=True)  # noqa: PLC0105
R = TypeVar("R")
S = TypeVar("S")
U = TypeVar("U")
V = TypeVar("V")
W = TypeVar("W")


{}"#,
        join(Kind::ALL, "\n\n", |kind| class(table, kind))
    )
}
