//! The JVM's `Flux` and `Mono`, with Reactor's overloads.

mod overloads;
mod types;

use heck::{ToLowerCamelCase, ToShoutySnakeCase, ToSnakeCase};

use crate::argument::{Argument, Need, Signature};
use crate::compile::Compiler;
use crate::emit::{Emitter, Language};
use crate::method::Method;
use crate::table::{CONNECT_DOC, FLAGS, Kind, Table};
use crate::text::{NOTICE, camel_prose, indent, join, list, wrap};

const UNIT: &str = "    ";

fn file(body: &str) -> String {
    format!("// {NOTICE}\n\npackage io.crossflux;\n\n{body}")
}

pub fn codes(table: &Table) -> String {
    let classes = join(table.codes.iter().filter(|codes| codes.name != "SignalType"), "\n", |codes| {
        let members = join(codes.members().enumerate(), "", |(code, (name, doc))| {
            format!("    /** {doc} */\n    static final int {} = {code};\n", name.to_shouty_snake_case())
        });
        let texts = join(codes.members(), "", |(_, doc)| format!("        {doc:?},\n"));
        let messages = format!(
            "    /** What each means, for an error's message. */\n    static final String[] MESSAGES = {{\n{texts}    }};\n"
        );
        let members = members + if codes.messages { &messages } else { "" };
        // `Link` is also the name of the links' base class.
        let name = if codes.name == "Link" { "LinkKind" } else { &codes.name };
        format!(
            "/** {} */\nstatic final class {name} {{\n{members}\n    private {name}() {{}}\n}}\n",
            codes.doc
        )
    });
    file(&format!(
        "/** The numbers that the core and the hosts share. */\nfinal class Codes {{\n{}\n    private Codes() {{}}\n}}\n",
        indent(&classes, UNIT)
    ))
}

pub fn signal_type(table: &Table) -> String {
    let signals = table.codes("SignalType");
    let members = join(signals.members(), ",\n", |(name, doc)| {
        format!("    /** {doc} */\n    {}(\"{}\")", name.to_shouty_snake_case(), name.to_lower_camel_case())
    });
    file(&format!(
        "/** {} */\npublic enum SignalType {{\n{members};\n\n    private final String text;\n\n    \
         SignalType(String text) {{\n        this.text = text;\n    }}\n\n    \
         @Override\n    public String toString() {{\n        return text;\n    }}\n}}\n",
        signals.doc
    ))
}

pub fn steps(table: &Table) -> String {
    let members = join(&table.steps, ",\n", |step| {
        let (constant, name) = (step.name.to_shouty_snake_case(), step.name.to_lower_camel_case());
        let flags = join(FLAGS, ", ", |(flag, _)| step.has(flag).to_string());
        let link = step.link.to_shouty_snake_case();
        format!("    {constant}(\"{name}\", LinkKind.{link}, {}, {flags})", step.is_plain)
    });
    let flags = [[("plain", "Its link can run before the engine knows of it.")].as_slice(), &FLAGS].concat();
    file(&format!(
        "import io.crossflux.Codes.LinkKind;\n\n/** A primitive operator. */\nenum Step {{\n{members};\n\n    \
         final String operator;\n    final int link;\n{}\n    Step(String operator, int link, {}) {{\n        \
         this.operator = operator;\n        this.link = link;\n{}    }}\n}}\n",
        join(&flags, "", |(flag, doc)| format!(
            "    /** {} */\n    final boolean {flag};\n",
            camel_prose(doc, "{@code ", "}")
        )),
        join(&flags, ", ", |(flag, _)| format!("boolean {flag}")),
        join(&flags, "", |(flag, _)| format!("        this.{flag} = {flag};\n")),
    ))
}

/// The text of an argument in a method's body: its check, or its default if this overload lacks it.
fn checked(method: &Method, signature: &Signature, argument: &Argument) -> String {
    let (value, label) =
        (&argument.name, format!("\"{}: {}\"", method.name.to_lower_camel_case(), argument.name));
    let Some(given) = signature.arguments.iter().find(|given| given.name == *value) else {
        return match argument.need {
            _ if argument.is_variadic() => {
                let sources = signature.arguments.iter().filter(|given| given.name.starts_with("source"));
                format!("Check.sources({label}, {})", join(sources, ", ", |given| given.name.clone()))
            }
            Need::Trailing(Some(default)) if argument.ty.name == "flag" => (default != 0).to_string(),
            Need::Trailing(Some(default)) => default.to_string(),
            _ => if argument.is_number() { "-1" } else { "null" }.into(),
        };
    };
    let checker = match given.ty.name.as_str() {
        _ if given.choice.is_some() => return format!("Check.present({label}, {value}).code"),
        "int" | "flag" | "nullable" => return value.clone(),
        "many" | "array" => "elements",
        "monos" | "sources" => "sources",
        "Mono" | "Publisher" => "publisher",
        "error_class" => "error_test",
        "fn" if given.ty.mentions("Narrowed") => "narrowed",
        "fn" if given.ty.mentions("demand") => "demand",
        name @ ("amount" | "count" | "size" | "duration" | "callable" | "breaker") => name,
        _ => "present",
    };
    format!("Check.{}({label}, {value})", checker.to_lower_camel_case())
}

fn overload(table: &Table, compiler: &mut Compiler, method: &Method, signature: &Signature) -> String {
    let parameter = |argument: &Argument| {
        let choice = argument.choice.as_ref().map(|(_, ty)| ty.clone());
        format!("{} {}", choice.unwrap_or_else(|| types::supplied(&argument.ty)), argument.name)
    };
    let (name, result) = (method.name.to_lower_camel_case(), types::exact(&signature.result));
    let modifier = if method.row.r#static { "static " } else { "" };
    let is_variadic = signature.arguments.iter().any(Argument::is_variadic);
    let open = format!(
        "public {modifier}{}{}{result} {name}(",
        if is_variadic && modifier.is_empty() { "final " } else { "" },
        types::variables(signature, method.row.r#static)
    );
    let mut emitter = Emitter::new(table, Language::Java, true);
    emitter
        .variables
        .insert("source".into(), if method.kind == Kind::ParallelFlux { "rails" } else { "plan" }.into());
    emitter.variables.extend(
        method
            .arguments
            .iter()
            .map(|argument| (argument.name.to_snake_case(), checked(method, signature, argument))),
    );
    let made = emitter.expression(&method.body(compiler));
    // A hint that makes no difference here is still refused where Reactor would refuse it.
    let hints = signature
        .arguments
        .iter()
        .filter(|hint| hint.ty.name == "size")
        .map(|hint| checked(method, signature, hint));
    let hints = join(hints.filter(|check| !made.contains(check)), "", |check| check + ";\n");
    let (annotation, made) = match signature.result.name.as_str() {
        class @ ("Flux" | "Mono") => ("", format!("new {class}<>(Hooks.traced(\"{name}\", {made}))")),
        class if method.returns_stream() => ("", format!("new {class}<>({made})")),
        _ => ("@SuppressWarnings(\"unchecked\")\n", format!("({result}) {made}")),
    };
    let is_generic_array = signature
        .arguments
        .iter()
        .any(|argument| argument.is_variadic() && argument.ty.items[0].is_variable());
    format!(
        "/**\n{}\n */\n{}{}\n{}\n}}\n",
        wrap(&camel_prose(&method.doc(), "{@code ", "}").replace("\n\n", "\n\n<p>"), " * "),
        if is_generic_array { "@SafeVarargs\n@SuppressWarnings(\"varargs\")\n" } else { annotation },
        list(&open, &signature.arguments.iter().map(parameter).collect::<Vec<_>>(), ") {", &UNIT.repeat(2)),
        indent(&format!("{hints}return {made};"), UNIT),
    )
}

fn class(table: &Table, compiler: &mut Compiler, kind: Kind) -> String {
    let overloads = Method::all(table, kind, "java").into_iter().flat_map(|method| overloads::of(&method));
    let methods = indent(
        &join(overloads, "\n", |(method, signature)| overload(table, compiler, &method, &signature)),
        UNIT,
    );
    let connect = format!(
        "/**\n{0}\n */\npublic Disposable connect() {{\n    return Host.connect(plan);\n}}\n\n\
         /** Like {{@link #connect()}}, and hands the connection to {{@code onConnect}} before it starts. */\n\
         public void connect(Consumer<? super Disposable> onConnect) {{\n    \
         Host.connect(plan, Check.present(\"connect: onConnect\", onConnect));\n}}\n\n",
        wrap(CONNECT_DOC, " * ")
    );
    let (modifier, base, state, extra) = match kind {
        Kind::Flux => ("sealed", "ManyStream<T> permits ConnectableFlux, GroupedFlux", "Plan plan", ""),
        Kind::Mono => ("final", "SingleStream<T>", "Plan plan", ""),
        Kind::ConnectableFlux => ("final", "Flux<T>", "Plan plan", &*connect),
        Kind::ParallelFlux => ("final", "ParallelStream<T>", "Object rails", ""),
    };
    file(&format!(
        "{}\n/**\n * {}\n *\n * @param <T> the type of its elements\n */\n@SuppressWarnings(\"overloads\")\n\
         public {modifier} class {kind}<T> extends {base} {{\n    {kind}({state}) {{\n        super({});\n    }}\n\n{}{methods}}}\n",
        types::imports(&(methods.clone() + extra)),
        kind.doc(),
        state.split(' ').next_back().unwrap_or(state),
        indent(extra, UNIT),
    ))
}

/// The name and the text of each stream's class, and of the class of the recipes that their methods call.
pub fn operators(table: &Table) -> Vec<(String, String)> {
    let (mut compiler, mut emitter) =
        (Compiler::new(table, "java"), Emitter::new(table, Language::Java, false));
    let mut classes = Vec::from(Kind::ALL.map(|kind| (kind.to_string(), class(table, &mut compiler, kind))));
    let recipes =
        join(compiler.into_recipes(), "\n", |(name, function)| emitter.definition(&name, &function));
    let recipes = format!(
        "{}\n/** The plans of the operators that are made of several steps. */\n\
         @SuppressWarnings({{\"cast\", \"rawtypes\", \"unchecked\"}})\nfinal class Recipes {{\n    private Recipes() {{}}\n\n{}}}\n",
        types::imports(&recipes),
        indent(&recipes, UNIT)
    );
    classes.push(("Recipes".into(), file(&recipes)));
    classes
}
