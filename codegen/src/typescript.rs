//! Node's `Flux` and `Mono`.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::syntax::Term;
use crate::table::{Argument, Build, Kind, Method, Need, Signature, Table};
use crate::text::{NOTICE, camel_prose, indent, join, list, two_numbers, wrap};

const UNIT: &str = "  ";

pub fn codes(table: &Table) -> String {
    let enums = join(table.codes.iter().filter(|codes| codes.name != "SignalType"), "\n", |codes| {
        let members = join(codes.members(), "", |(name, doc)| {
            format!("  /** {doc} */\n  {},\n", name.to_upper_camel_case())
        });
        format!("/** {} */\nexport const enum {} {{\n{members}}}\n", codes.doc, codes.name)
    });
    let signals = table.codes("SignalType");
    let members = join(signals.members(), "", |(name, doc)| {
        format!("  /** {doc} */\n  {}: \"{}\",\n", name.to_uppercase(), name.to_lower_camel_case())
    });
    let steps = join(table.steps().iter().enumerate(), "", |(code, step)| {
        let (name, link) = (step.name.to_lower_camel_case(), step.link.to_upper_camel_case());
        format!(
            "  {name}: {{ code: {code}, name: \"{name}\", link: Link.{link}, plain: {} }},\n",
            table.is_plain(step)
        )
    });
    format!(
        "// {NOTICE}\n\n{enums}\n/** {} */\nexport const SignalType = Object.freeze({{\n{members}}} as const);\n\
         export type SignalType = (typeof SignalType)[keyof typeof SignalType];\n\n\
         /** A primitive operator. */\nexport interface Step {{\n  readonly code: number;\n  readonly name: string;\n  \
         readonly link: Link;\n  /** Its link can run before the engine knows of it. */\n  readonly plain: boolean;\n}}\n\n\
         export const steps = {{\n{steps}}} satisfies Record<string, Step>;\n",
        signals.doc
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
        "Flux" | "Mono" => format!("{}<{}>", ty.name, items()),
        "Publisher" => format!("AnyPublisher<{}>", items()),
        "pair" => format!("[{}]", items()),
        "list" | "many" => format!("{}[]", items()),
        "iterable" => format!("Iterable<{}>", items()),
        "sink" => format!("SynchronousSink<{}>", items()),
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
    let ty = |argument: &Argument| annotation(&argument.ty, method.kind);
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
        Build::This => "this[PLAN]".into(),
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
                checker => format!("check.{}({label}, {value})", checker.to_lower_camel_case()),
            };
            let absent = match argument.need {
                Need::Required => return checked,
                Need::Trailing(Some(default)) => default.to_string(),
                _ => if argument.ty.is_number() { "-1" } else { "ABSENT" }.into(),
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

fn definition(method: &Method) -> String {
    let doc = format!("/**\n{}\n */\n", wrap(&camel_prose(&method.doc, "`", "`"), " * "));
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
            "const {{ {names} }} = check.options(\"{}\", options, [{quoted}]);",
            method.name.to_lower_camel_case()
        ));
    }
    body.push(format!("return new {}({});", method.result.name, expression(&method.build, method)));
    format!("{head} {{\n{}\n}}\n", indent(&body.join("\n"), UNIT))
}

pub fn operators(table: &Table) -> String {
    let class = |kind| indent(&join(table.methods(kind, "node"), "\n", |method| definition(&method)), UNIT);
    format!(
        r#"// {NOTICE}

import * as check from "./check.js";
import {{ type SignalType, steps }} from "./codes.js";
import * as host from "./host.js";
import {{ ABSENT, PLAN, Plan }} from "./plan.js";
import type {{ Retry }} from "./retry.js";
import {{ type AnyPublisher, SingleStream, Stream }} from "./stream.js";
import type {{ ErrorTest, SynchronousSink }} from "./types.js";

/** A plan for a stream of any number of elements. Nothing runs until it is subscribed to. */
export class Flux<T> extends Stream<T> {{
{}}}

/** A plan for a stream of at most one element. Nothing runs until it is subscribed to or awaited. */
export class Mono<T> extends SingleStream<T> {{
{}}}
"#,
        class(Kind::Flux),
        class(Kind::Mono)
    )
}
