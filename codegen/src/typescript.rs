//! Node's `Flux` and `Mono`.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::syntax::Term;
use crate::table::{Argument, Build, CONNECT_DOC, FLAGS, Kind, Method, Need, Signature, Table};
use crate::text::{NOTICE, camel_prose, indent, join, list, two_numbers, wrap};

const UNIT: &str = "  ";

pub fn codes(table: &Table) -> String {
    let enums = join(table.codes.iter().filter(|codes| !codes.public), "\n", |codes| {
        let members = join(codes.members(), "", |(name, doc)| {
            format!("  /** {doc} */\n  {},\n", name.to_upper_camel_case())
        });
        format!("/** {} */\nexport const enum {} {{\n{members}}}\n", codes.doc, codes.name)
    });
    let public = join(table.codes.iter().filter(|codes| codes.public), "\n", |codes| {
        let (name, doc) = (&codes.name, &codes.doc);
        let members = join(codes.members(), "", |(name, doc)| {
            format!("  /** {doc} */\n  {}: \"{}\",\n", name.to_uppercase(), name.to_lower_camel_case())
        });
        let texts =
            join(codes.members(), "", |(name, doc)| format!("  {}: {doc:?},\n", name.to_lower_camel_case()));
        let messages = format!(
            "\n/** What each means, for an error's message. */\nexport const {}Messages = {{\n{texts}}};\n",
            name.to_lower_camel_case()
        );
        format!(
            "/** {doc} */\nexport const {name} = Object.freeze({{\n{members}}} as const);\n\
             export type {name} = (typeof {name})[keyof typeof {name}];\n{}",
            if codes.messages { &messages } else { "" }
        )
    });
    let steps = join(table.steps().iter().enumerate(), "", |(code, step)| {
        let (name, link) = (step.name.to_lower_camel_case(), step.link.to_upper_camel_case());
        let flags = join(FLAGS, ", ", |(flag, _)| format!("{flag}: {}", step.has(flag)));
        format!(
            "  {name}: {{ code: {code}, name: \"{name}\", link: Link.{link}, plain: {}, {flags} }},\n",
            table.is_plain(step)
        )
    });
    let flags = join(FLAGS, "", |(flag, doc)| {
        format!("  /** {} */\n  readonly {flag}: boolean;\n", camel_prose(doc, "`", "`"))
    });
    format!(
        "// {NOTICE}\n\n{enums}\n{public}\n\
         /** A primitive operator. */\nexport interface Step {{\n  readonly code: number;\n  readonly name: string;\n  \
         readonly link: Link;\n  /** Its link can run before the engine knows of it. */\n  readonly plain: boolean;\n{flags}}}\n\n\
         export const steps = {{\n{steps}}} satisfies Record<string, Step>;\n"
    )
}

fn annotation(ty: &Term, kind: Kind) -> String {
    let items = || join(&ty.items, ", ", |item| annotation(item, kind));
    match ty.name.as_str() {
        _ if ty.is_variable() => ty.name.replace('|', " | "),
        "fn" => {
            let (parameters, result) = ty.signature().expect("it is a function");
            let parameters = join(parameters.iter().enumerate(), ", ", |(position, parameter)| {
                let name = match parameter.name.as_str() {
                    "error" | "sink" => &parameter.name,
                    "flux_sink" | "mono_sink" => "sink",
                    "S" => "state",
                    "signal_type" => "signal",
                    _ if parameters.iter().filter(|other| other.is_variable()).count() > 1 => {
                        ["first", "second"][position]
                    }
                    _ => "value",
                };
                format!("{name}: {}", annotation(parameter, kind))
            });
            format!("({parameters}) => {}", annotation(result, kind))
        }
        "Flux" | "Mono" | "ConnectableFlux" | "ParallelFlux" => format!("{}<{}>", ty.name, items()),
        "Publisher" => format!("AnyPublisher<{}>", items()),
        "pair" => format!("[{}]", items()),
        "list" | "many" => format!("{}[]", items()),
        "iterable" => format!("Iterable<{}>", items()),
        "sink" => format!("SynchronousSink<{}>", items()),
        "flux_sink" => format!("FluxSink<{}>", items()),
        "mono_sink" => format!("MonoSink<{}>", items()),
        "scheduler" => "Scheduler".into(),
        "callable" => format!("() => {} | null | undefined", items()),
        "builder" if kind == Kind::Flux => format!("(flux: Flux<T>) => AnyPublisher<{}>", items()),
        "builder" => format!("(mono: Mono<T>) => Mono<{}>", items()),
        "int" | "long" | "amount" | "count" | "size" | "duration" => "number".into(),
        "error_test" => "ErrorTest".into(),
        "retry" => "Retry | ((errors: Flux<unknown>) => AnyPublisher<unknown>)".into(),
        "signal_type" => "SignalType".into(),
        "text" => "string".into(),
        "error" | "any" | "bool" | "void" => "unknown".into(),
        other => panic!("no TypeScript type for `{other}`"),
    }
}

fn header(method: &Method, variables: &[String], parameters: &[String], result: &str) -> String {
    let modifier = if method.is_static { "static " } else { "" };
    let variables = if variables.is_empty() { String::new() } else { format!("<{}>", variables.join(", ")) };
    list(
        &format!("{modifier}{}{variables}(", method.name.to_lower_camel_case()),
        parameters,
        &format!("): {result}"),
        UNIT,
    )
}

fn is_trailing(argument: &Argument) -> bool {
    matches!(argument.need, Need::Trailing(_))
}

/// Trailing arguments come in an options object, or the first of them by itself.
fn typed_header(method: &Method, signature: &Signature) -> String {
    let ty = |argument: &Argument| match &argument.choice {
        Some((names, _)) => join(names, " | ", |name| format!("{name:?}")),
        None => annotation(&argument.ty, method.kind),
    };
    let (trailing, others): (Vec<_>, Vec<_>) =
        signature.arguments.iter().partition(|argument| is_trailing(argument));
    let parameter = |argument: &&Argument| {
        format!("{}{}: {}", if argument.ty.name == "many" { "..." } else { "" }, argument.name, ty(argument))
    };
    let mut parameters: Vec<_> = others.iter().map(parameter).collect();
    if let Some(first) = trailing.first() {
        let mark = if method.is_overloaded() { "" } else { "?" };
        let fields = join(&trailing, "; ", |argument| format!("{}{mark}: {}", argument.name, ty(argument)));
        let alone = if first.ty.name == "fn" { format!("({})", ty(first)) } else { ty(first) };
        parameters.push(format!("options{mark}: {alone} | {{ {fields} }}"));
    }
    let mut variables = signature.variables(method.is_static);
    if method.is_static && signature.arguments.iter().all(|argument| argument.ty.name == "error") {
        variables.iter_mut().for_each(|variable| *variable += " = never");
    }
    header(method, &variables, &parameters, &annotation(&signature.result, method.kind))
}

fn expression(build: &Build, method: &Method) -> String {
    let each = |builds: &[Build]| builds.iter().map(|build| expression(build, method)).collect::<Vec<_>>();
    match build {
        Build::This if method.kind == Kind::ParallelFlux => "this[RAILS]".into(),
        Build::This => "this[PLAN]".into(),
        Build::Rail => "rail".into(),
        Build::EachRail(body) => format!("(rail) => {}", expression(body, method)),
        Build::Absent => "ABSENT".into(),
        Build::Number(number) => number.to_string(),
        Build::Code(codes, member) => format!("{codes}.{}", member.to_upper_camel_case()),
        Build::Host(helper, items) => {
            list(&format!("host.{}(", helper.to_lower_camel_case()), &each(items), ")", UNIT)
        }
        Build::Argument(argument) => {
            let (value, label) =
                (&argument.name, format!("\"{}: {}\"", method.name.to_lower_camel_case(), argument.name));
            let checked = match argument.checker() {
                "element" | "many" | "error" => return value.clone(),
                "builder" if method.kind == Kind::Mono => {
                    format!("check.monoFunction({label}, {value})(this)[PLAN]")
                }
                "builder" => format!("check.publisher({label}, check.callback({label}, {value})(this))"),
                "choice" => {
                    let names = argument.choice.as_ref().map(|(names, _)| names.clone()).unwrap_or_default();
                    format!("check.choice({label}, {value}, {names:?})")
                }
                checker => format!("check.{}({label}, {value})", checker.to_lower_camel_case()),
            };
            let absent = match argument.need {
                Need::Required => return checked,
                Need::Trailing(Some(default)) => default.to_string(),
                _ => if argument.is_number() { "-1" } else { "ABSENT" }.into(),
            };
            format!(
                "{value} === {} ? {absent} : {checked}",
                if is_trailing(argument) { "undefined" } else { "ABSENT" }
            )
        }
        Build::Step { step, upstream, numbers, objects } => {
            let upstream = upstream.as_ref().map_or("null".into(), |upstream| expression(upstream, method));
            let start = [format!("steps.{}", step.name.to_lower_camel_case()), upstream];
            let objects = each(objects).into_iter().chain(std::iter::repeat("ABSENT".into())).take(3);
            let fields: Vec<_> =
                start.into_iter().chain(two_numbers(each(numbers).into_iter())).chain(objects).collect();
            list("new Plan(", &fields, ")", UNIT)
        }
    }
}

fn doc(method: &Method) -> String {
    format!("/**\n{}\n */\n", wrap(&camel_prose(&method.doc, "`", "`"), " * "))
}

fn definition(method: &Method) -> String {
    let doc = doc(method);
    let all = typed_header(method, &method.signature(usize::MAX));
    let trailing: Vec<_> = method.arguments.iter().filter(|argument| is_trailing(argument)).collect();
    let mut body = Vec::new();
    let head = if method.is_overloaded() {
        let required = method.arguments.iter().filter(|argument| argument.need == Need::Required);
        let loose: Vec<_> = if method.has_leading() {
            let names = join(&method.arguments, ", ", |argument| argument.name.clone());
            body.push(format!(
                "const [{names}] = given.length < {} ? [ABSENT, ...given] : given;",
                method.arguments.len()
            ));
            vec!["...given: unknown[]".into()]
        } else {
            required
                .map(|argument| format!("{}: unknown", argument.name))
                .chain(["options?: unknown".into()])
                .collect()
        };
        let loose = header(method, &[], &loose, &format!("{}<unknown>", method.result.name));
        format!("{doc}{};\n{doc}{all};\n{loose}", typed_header(method, &method.signature(0)))
    } else {
        doc + &all
    };
    if !trailing.is_empty() {
        let names = join(&trailing, ", ", |argument| argument.name.clone());
        let quoted = join(&trailing, ", ", |argument| format!("\"{}\"", argument.name));
        body.push(format!(
            "const {{ {names} }} = check.options(\"{}\", options, [{quoted}], arguments.length > {});",
            method.name.to_lower_camel_case(),
            method.arguments.len() - trailing.len() + 1
        ));
    }
    body.push(format!("return new {}({});", method.result.name, expression(&method.build, method)));
    format!("{head} {{\n{}\n}}\n", indent(&body.join("\n"), UNIT))
}

/// Methods of one name are private, behind one that tells them apart by the number of arguments.
fn variants(methods: &[Method]) -> String {
    let [first, second] = methods else { return join(methods, "\n", definition) };
    let overloads = join(methods, "", |method| {
        format!("{}{};\n", doc(method), typed_header(method, &method.signature(usize::MAX)))
    });
    let result = format!("{}<unknown>", first.result.name);
    let loose = header(first, &[], &["...given: unknown[]".into()], &result);
    let owner = if first.is_static { first.kind.to_string() } else { "this".into() };
    let [plain, other] =
        [first, second].map(|method| format!("#{}", method.full_name().to_lower_camel_case()));
    let hidden = join([(first, &plain), (second, &other)], "\n", |(method, name)| {
        definition(method).replacen(&doc(method), "", 1).replacen(&method.name.to_lower_camel_case(), name, 1)
    });
    format!(
        "{overloads}{loose} {{\n  const variant = given.length <= {} ? {owner}.{plain} : {owner}.{other};\n  \
         return Reflect.apply(variant, {owner}, given) as {result};\n}}\n\n{hidden}",
        first.arguments.len()
    )
}

fn class(table: &Table, kind: Kind) -> String {
    let connect = format!(
        "/**\n{}\n */\nconnect(): Disposable {{\n  return host.connect(this[PLAN]);\n}}\n\n",
        wrap(CONNECT_DOC, " * ")
    );
    let (base, extra) = match kind {
        Kind::Flux => ("Stream<T>", ""),
        Kind::Mono => ("SingleStream<T>", ""),
        Kind::ConnectableFlux => ("Flux<T>", &*connect),
        Kind::ParallelFlux => ("ParallelStream", ""),
    };
    let methods = table.methods(kind, "node");
    let methods = join(methods.chunk_by(|one, other| one.name == other.name), "\n", variants);
    let body = indent(&format!("{extra}{methods}"), UNIT);
    format!("/** {} */\nexport class {kind}<T> extends {base} {{\n{body}}}\n", kind.doc())
}

pub fn operators(table: &Table) -> String {
    format!(
        r#"// {NOTICE}

import * as check from "./check.js";
import {{ BufferOverflowStrategy, HubKind, type SignalType, steps }} from "./codes.js";
import * as host from "./host.js";
import {{ ABSENT, PLAN, Plan, RAILS }} from "./plan.js";
import type {{ Retry }} from "./retry.js";
import type {{ Scheduler }} from "./schedulers.js";
import {{ type AnyPublisher, ParallelStream, SingleStream, Stream }} from "./stream.js";
import type {{ Disposable, ErrorTest, FluxSink, MonoSink, SynchronousSink }} from "./types.js";

{}"#,
        join(Kind::ALL, "\n", |kind| class(table, kind))
    )
}
