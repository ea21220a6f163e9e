//! Node's `Flux` and `Mono`.

use heck::{ToLowerCamelCase, ToSnakeCase, ToUpperCamelCase};

use crate::argument::{Argument, Need, Signature};
use crate::compile::Compiler;
use crate::emit::{Emitter, Language};
use crate::method::Method;
use crate::syntax::Term;
use crate::table::{CONNECT_DOC, FLAGS, GROUPED_DOC, Kind, Table};
use crate::text::{NOTICE, camel_prose, indent, join, list, wrap};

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
    let steps = join(table.steps.iter().enumerate(), "", |(code, step)| {
        let (name, link) = (step.name.to_lower_camel_case(), step.link.to_upper_camel_case());
        let flags = join(FLAGS, ", ", |(flag, _)| format!("{flag}: {}", step.has(flag)));
        format!(
            "  {name}: {{ code: {code}, name: \"{name}\", link: Link.{link}, plain: {}, {flags} }},\n",
            step.is_plain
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

fn function(ty: &Term) -> String {
    let (parameters, result) = ty.signature().expect("it is a function");
    let name = |position: usize, parameter: &Term| match parameter.name.as_str() {
        "error" | "sink" | "context" | "subscription" => parameter.name.clone(),
        "flux_sink" | "mono_sink" => "sink".into(),
        "context_view" => "context".into(),
        "signal_type" | "Signal" => "signal".into(),
        "Flux" | "Mono" | "ParallelFlux" | "GroupedFlux" => "stream".into(),
        "long" | "demand" => "count".into(),
        "S" => "state".into(),
        _ if parameters.iter().filter(|other| other.is_variable()).count() > 1 => {
            ["first", "second", "third", "fourth"][position].into()
        }
        _ => "value".into(),
    };
    let each = |(position, parameter)| format!("{}: {}", name(position, parameter), annotation(parameter));
    let starts_work = matches!(result.name.as_str(), "Publisher" | "any_mono" | "stream");
    let parameters =
        parameters.iter().enumerate().map(each).chain(starts_work.then(|| "options: Abortable".into()));
    format!("({}) => {}", join(parameters, ", ", |parameter| parameter), annotation(result))
}

fn annotation(ty: &Term) -> String {
    let items = || join(&ty.items, ", ", annotation);
    match ty.name.as_str() {
        _ if ty.is_variable() => ty.name.replace('|', " | "),
        "fn" => function(ty),
        "Flux" | "Mono" | "ConnectableFlux" | "ParallelFlux" | "GroupedFlux" | "Signal" | "Timed" => {
            format!("{}<{}>", ty.name, items())
        }
        "Publisher" | "stream" => format!("AnyPublisher<{}>", items()),
        "sources" => format!("(AnyPublisher<{0}> | Iterable<AnyPublisher<{0}>>)[]", items()),
        "monos" => format!("(AnyMono<{0}> | Iterable<AnyMono<{0}>>)[]", items()),
        "any_mono" => format!("AnyMono<{}>", items()),
        "awaitable" => format!("AnyMono<{0}> | ((options: Abortable) => AnyMono<{0}>)", items()),
        "async_iterable" => {
            format!("AsyncIterable<{0}> | ((options: Abortable) => AsyncIterable<{0}>)", items())
        }
        "tuple" if ty.mentions("each") => "unknown[]".into(),
        "pair" | "tuple" => format!("[{}]", items()),
        "list" | "many" | "collection" => format!("{}[]", items()),
        "map" => format!("Map<{}>", items()),
        "class" => format!("{} & Class", join(&ty.items[0].items, "", annotation)),
        "instance" => format!("Instance<{}>", items()),
        "iterable" => format!("Iterable<{}>", items()),
        "nullable" => format!("{} | null | undefined", items()),
        "sink" => format!("SynchronousSink<{}>", items()),
        "flux_sink" => format!("FluxSink<{}>", items()),
        "mono_sink" => format!("MonoSink<{}>", items()),
        "callable" if items() == "S" => "() => S".into(),
        "callable" => format!("() => {} | null | undefined", items()),
        "comparator" => format!("(first: {0}, second: {0}) => number", items()),
        "spread" => format!("(...values: never[]) => {}", items()),
        "int" | "long" | "amount" | "count" | "size" | "duration" | "time" | "demand" => "number".into(),
        "error_test" => "ErrorTest".into(),
        "retry" => "Retry | ((errors: Flux<unknown>) => AnyPublisher<unknown>)".into(),
        "scheduler" => "Scheduler".into(),
        "abort_signal" => "AbortSignal".into(),
        "event_source" => "EventSource".into(),
        "breaker" => "CircuitBreaker".into(),
        "signal_type" => "SignalType".into(),
        "subscription" => "Subscription".into(),
        "context" | "context_view" => "Context".into(),
        "entries" => "Entries".into(),
        "text" => "string".into(),
        "flag" | "boolean" => "boolean".into(),
        "nothing" => "never".into(),
        "error" | "any" | "each" | "bool" | "void" => "unknown".into(),
        other => panic!("no TypeScript type for `{other}`"),
    }
}

fn header(method: &Method, name: &str, variables: &[String], parameters: &[String], result: &str) -> String {
    let modifier = if method.row.r#static { "static " } else { "" };
    let variables = if variables.is_empty() { String::new() } else { format!("<{}>", variables.join(", ")) };
    list(&format!("{modifier}{name}{variables}("), parameters, &format!("): {result}"), UNIT)
}

/// Whether it may be given in the options object. An element could be such an object itself.
fn is_option(method: &Method, argument: &Argument) -> bool {
    (argument.is_trailing() && !argument.ty.is_variable()) || method.row.when.as_deref() == Some("named")
}

/// Options come in their order, and an object may take the place of any of them and of the rest.
fn typed_header(method: &Method, signature: &Signature) -> String {
    // The variable of `class<R>` stands for the class here, since no one type fits both `Date` and `String`.
    let classes = signature.arguments.iter().filter(|argument| argument.ty.name == "class");
    let signature = &classes.fold(signature.clone(), |signature, class| {
        let variable = &class.ty.items[0].name;
        signature.substitute(variable, &Term::parse(&format!("instance<{variable}>")))
    });
    let ty = |argument: &Argument| match &argument.choice {
        Some((names, _)) => join(names, " | ", |name| format!("{name:?}")),
        None if argument.checker() == "callback" && is_option(method, argument) => {
            format!("({})", annotation(&argument.accepted()))
        }
        None => annotation(&argument.accepted()),
    };
    let is_needed = |argument: &Argument| !argument.is_trailing() || method.is_pivot(argument);
    let object = |options: &[&Argument]| {
        let field = |option: &&Argument| {
            format!("{}{}: {}", option.name, if is_needed(option) { "" } else { "?" }, ty(option))
        };
        format!("{{ {} }}", join(options, "; ", field))
    };
    let (options, others): (Vec<_>, Vec<_>) =
        signature.arguments.iter().partition(|argument| is_option(method, argument));
    let mut parameters: Vec<_> =
        others.iter().map(|argument| format!("{}: {}", argument.name, ty(argument))).collect();
    let positions = method.arguments.iter().filter(|argument| is_option(method, argument));
    let in_order = positions.zip(&options).take_while(|(own, given)| own.name == given.name).count();
    let in_order = if method.row.when.as_deref() == Some("named") { 0 } else { in_order };
    let needs_any = options.iter().any(|option| is_needed(option));
    if let Some(many) = others.last().filter(|last| last.is_variadic()) {
        let function = options.first().filter(|first| in_order > 0 && first.checker() == "callback");
        let last =
            function.map_or(String::new(), |function| format!("{} | ", ty(function))) + &object(&options);
        let with = format!("[...{}, {last}]", ty(many));
        let all = if options.is_empty() {
            ty(many)
        } else if needs_any {
            with
        } else {
            format!("{} | {with}", ty(many))
        };
        *parameters.last_mut().expect("it has a parameter") = format!("...{}: {all}", many.name);
    } else {
        parameters.extend((0..options.len().min(in_order + 1)).map(|position| {
            let (option, rest) = (options[position], object(&options[position..]));
            let mark = if position == 0 && needs_any { "" } else { "?" };
            if position < in_order {
                format!("{}{mark}: {} | {rest}", option.name, ty(option))
            } else {
                format!("options{mark}: {rest}")
            }
        }));
    }
    parameters.splice(..0, method.receiver().map(|receiver| format!("this: {}", annotation(&receiver))));
    let mut variables = signature.variables(method.row.r#static);
    if method.row.r#static && matches!(method.name, "empty" | "never" | "error" | "from_runnable") {
        variables.iter_mut().for_each(|variable| *variable += " = never");
    }
    header(
        method,
        &method.name.to_lower_camel_case(),
        &variables,
        &parameters,
        &annotation(&signature.result),
    )
}

fn checked(method: &Method, argument: &Argument) -> String {
    let (value, label) =
        (&argument.name, format!("\"{}: {}\"", method.name.to_lower_camel_case(), argument.name));
    let checked = match (argument.checker(), &argument.choice) {
        ("element" | "many" | "error", _) => return value.clone(),
        (_, Some((names, _))) => format!("check.choice({label}, {value}, {names:?})"),
        (checker @ ("callback" | "mono_function"), _) if argument.makes_publisher() => {
            let arity = argument.ty.signature().map_or(0, |(parameters, _)| parameters.len());
            format!(
                "check.{}Function({label}, {value}, {arity})",
                if checker == "callback" { "source" } else { "mono" }
            )
        }
        ("callback", _) if argument.ty.signature().is_some_and(|(_, result)| result.name == "bool") => {
            format!("check.predicate({label}, {value})")
        }
        (checker, _) => format!("check.{}({label}, {value})", checker.to_lower_camel_case()),
    };
    let absent = match argument.need {
        Need::Required => return checked,
        Need::Trailing(Some(default)) if argument.ty.name == "flag" => (default != 0).to_string(),
        Need::Trailing(Some(default)) => default.to_string(),
        _ => if argument.is_number() { "-1" } else { "ABSENT" }.into(),
    };
    format!(
        "{value} === {} ? {absent} : {checked}",
        if argument.is_trailing() { "undefined" } else { "ABSENT" }
    )
}

fn overloads(method: &Method) -> String {
    let doc = format!("/**\n{}\n */\n", wrap(&camel_prose(&method.doc(), "`", "`"), " * "));
    join(method.typed_signatures(), "", |signature| format!("{doc}{};\n", typed_header(method, &signature)))
}

/// The parameters of a method's implementation, and the statement that takes them apart, if it needs one.
fn parameters(method: &Method) -> (Vec<String>, Option<String>) {
    let names = |arguments: &[&Argument]| join(arguments, ", ", |argument| argument.name.clone());
    let (options, others): (Vec<_>, Vec<_>) =
        method.arguments.iter().partition(|argument| is_option(method, argument));
    let (operator, quoted) = (
        method.name.to_lower_camel_case(),
        format!("{:?}", Vec::from_iter(options.iter().map(|option| &option.name))),
    );
    let (mut fixed, rest) = (others.clone(), "...given: unknown[]".to_owned());
    let taken_apart = match others.last() {
        _ if method.has_leading() => {
            fixed.clear();
            Some(format!(
                "const [{}] = given.length < {} ? [ABSENT, ...given] : given;",
                names(&others),
                others.len()
            ))
        }
        Some(last) if last.is_variadic() => {
            fixed.pop();
            if options.is_empty() {
                return (vec![format!("...{}: unknown[]", last.name)], None);
            }
            let all = [vec![*last], options].concat();
            Some(format!("const [{}] = check.lastOptions(\"{operator}\", given, {quoted});", names(&all)))
        }
        Some(last) if last.is_trailing() => {
            fixed.pop();
            Some(format!("const {} = given.length > 0 ? given[0] : ABSENT;", last.name))
        }
        _ => (!options.is_empty()).then(|| {
            format!("const [{}] = check.options(\"{operator}\", given, {quoted});", names(&options))
        }),
    };
    let fixed = fixed.iter().map(|argument| format!("{}: unknown", argument.name));
    (fixed.chain(taken_apart.as_ref().map(|_| rest)).collect(), taken_apart)
}

struct Classes<'a>(&'a Table, Compiler<'a>);

impl Classes<'_> {
    fn implementation(&mut self, method: &Method, name: &str) -> String {
        let (parameters, taken_apart) = parameters(method);
        let mut emitter = Emitter::new(self.0, Language::Node, true);
        let this = if method.kind == Kind::ParallelFlux { "this[RAILS]" } else { "this[PLAN]" };
        emitter.variables.insert("source".into(), this.into());
        emitter.variables.extend(
            method
                .arguments
                .iter()
                .map(|argument| (argument.name.to_snake_case(), checked(method, argument))),
        );
        let made = emitter.expression(&method.body(&mut self.1));
        let result = match method.result.name.as_str() {
            class @ ("Flux" | "Mono") => {
                format!("new {class}(traced(\"{}\", {made}))", method.name.to_lower_camel_case())
            }
            class if method.returns_stream() => format!("new {class}({made})"),
            _ => made,
        };
        let body = join(taken_apart, "", |statement| statement + "\n") + &format!("return {result};");
        format!("{} {{\n{}\n}}\n", header(method, name, &[], &parameters, "unknown"), indent(&body, UNIT))
    }

    /// Methods of one name are private, behind one that tells them apart by their arguments.
    fn variants(&mut self, methods: &[Method]) -> String {
        let (first, name) = (&methods[0], methods[0].name.to_lower_camel_case());
        if methods.len() == 1 {
            return overloads(first) + &self.implementation(first, &name);
        }
        let owner = if first.row.r#static { first.kind.to_string() } else { "this".into() };
        let private = |method: &Method| format!("#{}", method.full_name().to_lower_camel_case());
        let call =
            |method: &Method| format!("return Reflect.apply({owner}.{}, {owner}, given);", private(method));
        let tests = join(&methods[1..], "", |method| {
            let own = method.arguments.iter().filter(|own| {
                is_option(method, own) && !first.arguments.iter().any(|other| other.name == own.name)
            });
            let when = method.row.when.as_deref().expect("a later variant says when it is meant");
            format!(
                "if (check.means({when:?}, {:?}, given)) {}\n",
                Vec::from_iter(own.map(|own| &own.name)),
                call(method)
            )
        });
        let head = header(first, &name, &[], &["...given: unknown[]".into()], "unknown");
        let hidden = join(methods, "\n", |method| self.implementation(method, &private(method)));
        format!(
            "{}{head} {{\n{}\n}}\n\n{hidden}",
            join(methods, "", overloads),
            indent(&(tests + &call(first)), UNIT)
        )
    }

    fn class(&mut self, kind: Kind) -> String {
        let connect = format!(
            "/**\n{}\n */\nconnect(): Disposable {{\n  return host.connect(this[PLAN]);\n}}\n\n",
            wrap(CONNECT_DOC, " * ")
        );
        let (base, extra) = match kind {
            Kind::Flux => ("ManyStream<T>", ""),
            Kind::Mono => ("SingleStream<T>", ""),
            Kind::ConnectableFlux => ("Flux<T>", &*connect),
            Kind::ParallelFlux => ("ParallelStream<T>", ""),
        };
        let methods = Method::all(self.0, kind, "node");
        let methods =
            join(methods.chunk_by(|one, other| one.name == other.name), "\n", |named| self.variants(named));
        let body = indent(&format!("{extra}{methods}"), UNIT);
        format!("/** {} */\nexport class {kind}<out T> extends {base} {{\n{body}}}\n", kind.doc())
    }
}

/// The streams, and the recipes that their methods call.
pub fn operators(table: &Table) -> [String; 2] {
    let mut classes = Classes(table, Compiler::new(table, "node"));
    let streams = format!(
        r#"// {NOTICE}

import * as check from "./check.js";
import * as codes from "./codes.js";
import type {{ SignalType }} from "./codes.js";
import type {{ Context, Entries }} from "./context.js";
import {{ traced }} from "./debug.js";
import * as host from "./host.js";
import {{ ManyStream }} from "./many-stream.js";
import {{ ABSENT, PLAN, Plan, RAILS }} from "./plan.js";
import * as recipes from "./recipes.js";
import type {{ CircuitBreaker, Retry }} from "./retry.js";
import type {{ Scheduler }} from "./schedulers.js";
import type {{ Signal, Timed }} from "./signal.js";
import {{ ParallelStream, SingleStream }} from "./stream.js";
import type {{ Abortable, AnyMono, AnyPublisher, Class, Disposable, ErrorTest, EventSource, FluxSink, Instance, MonoSink, Subscription, SynchronousSink }} from "./types.js";

{}
/** {GROUPED_DOC} */
export class GroupedFlux<out K, out T> extends Flux<T> {{
  readonly #key: K;

  /** @internal */
  constructor(key: K, plan: Plan) {{
    super(plan);
    this.#key = key;
  }}

  /** That key. */
  key(): K {{
    return this.#key;
  }}
}}
"#,
        join(Kind::ALL, "\n", |kind| classes.class(kind))
    );
    let mut emitter = Emitter::new(table, Language::Node, false);
    let recipes = format!(
        r#"// {NOTICE}

/** The plans of the operators that are made of several steps. */

import * as codes from "./codes.js";
import * as host from "./host.js";
import {{ Flux, GroupedFlux, Mono, ParallelFlux }} from "./operators.js";
import {{ ABSENT, type Loose, Plan }} from "./plan.js";

{}"#,
        join(classes.1.into_recipes(), "\n", |(name, function)| emitter.definition(&name, &function))
    );
    [streams, recipes]
}
