//! The C functions, as Rust, and the header that cbindgen writes from them.

mod dispatch;

use std::error::Error;

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};

pub use dispatch::dispatcher;

use crate::argument::{Argument, Need};
use crate::compile::Compiler;
use crate::emit::{Emitter, Language};
use crate::method::Method;
use crate::table::{Kind, Table};
use crate::text::{NOTICE, join, wrap};

pub fn header() -> Result<String, Box<dyn Error>> {
    let mut config = cbindgen::Config::from_file("bindings-c/cbindgen.toml")?;
    config.after_includes = Some(format!("\n#define CF_VERSION \"{}\"", env!("CARGO_PKG_VERSION")));
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("bindings-c/src/lib.rs")
        .generate()?
        .write(&mut header);
    Ok(String::from_utf8(header)?)
}

pub fn stream(name: &str) -> String {
    if name == "Publisher" { "flux".into() } else { name.to_snake_case() }
}

pub fn function_name(method: &Method) -> String {
    format!("cf_{}_{}", stream(&method.kind.to_string()), method.full_name())
}

/// The C type of a callback, without `cf_`.
pub fn callback(argument: &Argument) -> Option<String> {
    let is_stream = |ty: &crate::syntax::Term| matches!(&*ty.name, "Publisher" | "Mono");
    Some(match (argument.ty.name.as_str(), argument.ty.signature()) {
        ("callable", _) => "supplier".into(),
        ("error_test" | "spread", _) => "function".into(),
        ("comparator", _) => "function2".into(),
        ("retry", _) => "flux_transformer".into(),
        (_, Some(([], result))) if is_stream(result) => format!("{}_supplier", stream(&result.name)),
        (_, Some(([], result))) => if result.name == "void" { "action" } else { "supplier" }.into(),
        (_, Some(([given, others @ ..], result))) if is_stream(result) => {
            let role = if matches!(&*given.name, "Flux" | "Mono") { "transformer" } else { "function" };
            format!("{}_{role}{}", stream(&result.name), if others.is_empty() { "" } else { "2" })
        }
        (_, Some(([signal], _))) if signal.name == "signal_type" => "signal_action".into(),
        (_, Some(([sink], _))) if sink.name == "sink" => "generator".into(),
        (_, Some(([sink], _))) if sink.name.ends_with("_sink") => sink.name.replace("_sink", "_producer"),
        (_, Some(([state, _], _))) if state.name == "S" => "state_generator".into(),
        (_, Some(([_], _))) => "function".into(),
        (_, Some(([_, sink], _))) if sink.name == "sink" => "handler".into(),
        (_, Some(_)) => "function2".into(),
        _ => return None,
    })
}

pub fn makes_error(argument: &Argument) -> bool {
    argument.ty.signature().is_some_and(|(_, result)| result.name == "error")
}

/// The C parameters or fields that carry an argument, and the function in `take` that takes them over.
pub fn parts(argument: &Argument) -> (Vec<(String, String)>, &str) {
    let name = &argument.name;
    let one = |ty: &str| vec![(name.clone(), ty.to_owned())];
    let several = |ty: &str| [one(ty), vec![("count".into(), "usize".into())]].concat();
    if let Some(ty) = callback(argument) {
        let data = [
            (format!("{name}_data"), "*mut c_void".into()),
            (format!("{name}_destroy"), "cf_destructor".into()),
        ];
        return (
            [one(&format!("cf_{ty}")), data.into()].concat(),
            if makes_error(argument) { "error_maker" } else { "callback" },
        );
    }
    let parts = match argument.checker() {
        "element" | "error" | "entries" => one("cf_value"),
        "many" => several("*const cf_value"),
        "sources" => return (several("*const *mut cf_flux"), "streams"),
        "monos" => return (several("*const *mut cf_mono"), "streams"),
        "scheduler" => one("*mut cf_scheduler"),
        "breaker" => one("*mut cf_circuit_breaker"),
        "choice" => one(&format!("cf_{}", argument.ty.name.to_snake_case())),
        "iterable" => one("cf_iterable"),
        "text" => one("*const c_char"),
        "flag" => one("bool"),
        "publisher" | "stream" => return (one("*mut cf_flux"), "stream"),
        "mono" => return (one("*mut cf_mono"), "stream"),
        _ => one("i64"),
    };
    (parts, argument.checker())
}

/// Zero is a value of these types, so an options struct says apart whether one is given.
pub fn needs_flag(argument: &Argument) -> bool {
    let hides_zero = matches!(argument.need, Need::Trailing(Some(1..))) && argument.ty.name != "size";
    hides_zero || (argument.may_be_absent() && (argument.ty.is_number() || argument.ty.is_variable()))
}

fn options(method: &Method, function: &str) -> String {
    let fields = join(method.optional(), "", |argument| {
        let name = &argument.name;
        let flag = if needs_flag(argument) {
            format!("/// Whether `{name}` is given.\npub has_{name}: bool,\n")
        } else {
            String::new()
        };
        let doc = if let Need::Trailing(Some(default @ 1..)) = argument.need {
            format!("/// {} {default}.\n", if flag.is_empty() { "0 means" } else { "The default is" })
        } else {
            String::new()
        };
        flag + &doc + &join(parts(argument).0, "", |(name, ty)| format!("pub {name}: {ty},\n"))
    });
    format!(
        "/// The optional arguments of `{function}`. Fields that are zero are left out.\n#[repr(C)]\npub struct {function}_options {{\n{fields}}}\n\n"
    )
}

fn taking(argument: &Argument) -> String {
    let (parts, taker) = parts(argument);
    let (name, owner) = (&argument.name, if argument.need == Need::Required { "" } else { "options." });
    let given = join(&parts, ", ", |(part, _)| format!("{owner}{part}"));
    let taken = format!("take::{taker}(\"{name}\", {given})");
    let absent = if argument.ty.is_number() { "Ok(-1)" } else { "Ok(Object::Absent)" };
    let default =
        |default: i64| if taker == "flag" { (default != 0).to_string() } else { default.to_string() };
    let taken = match argument.need {
        _ if taker == "choice" => format!(
            "take::choice(\"{name}\", {given}, {})",
            argument.choice.as_ref().map_or(0, |(names, _)| names.len())
        ),
        Need::Trailing(Some(0)) => taken,
        Need::Trailing(Some(usual)) if needs_flag(argument) => {
            format!("if options.has_{name} {{ {taken} }} else {{ Ok({}) }}", default(usual))
        }
        Need::Required => taken,
        Need::Trailing(Some(default)) => format!("if {given} == 0 {{ Ok({default}) }} else {{ {taken} }}"),
        _ if needs_flag(argument) => format!("if options.has_{name} {{ {taken} }} else {{ {absent} }}"),
        _ => format!("take::optional({taken})"),
    };
    format!("let {name} = {taken};\n")
}

fn definition(table: &Table, compiler: &mut Compiler, method: &Method) -> String {
    let (own, function) = (stream(&method.kind.to_string()), function_name(method));
    let required = method.arguments.iter().filter(|argument| argument.need == Need::Required);
    let mut parameters: Vec<_> = required.flat_map(|argument| parts(argument).0).collect();
    let (mut prefix, mut body, mut names) = (String::new(), String::new(), Vec::new());
    if !method.row.r#static {
        parameters.insert(0, (own.clone(), format!("*mut cf_{own}")));
        let taker = if method.kind == Kind::ParallelFlux { "rails" } else { "stream" };
        body += &format!("let source = take::{taker}(\"{own}\", {own});\n");
        names.push("source");
    }
    if method.optional().next().is_some() {
        prefix = options(method, &function);
        parameters.push(("options".into(), format!("*const {function}_options")));
        body += "let options = take::options(options);\n";
    }
    body += &join(&method.arguments, "", taking);
    names.extend(method.arguments.iter().map(|argument| &*argument.name));
    body += &join(names, "", |name| format!("let {name} = {name}?;\n"));
    let made = Emitter::new(table, Language::C, true).expression(&method.body(compiler));
    let made = match method.result.name.as_str() {
        "ParallelFlux" => format!("host::boxed_rails({made})"),
        "ConnectableFlux" => made,
        _ => format!("host::traced(\"{function}\", {made})?"),
    };
    format!(
        "{prefix}{}\n#[unsafe(no_mangle)]\npub unsafe extern \"C\" fn {function}({}) -> *mut cf_{} {{\n\
         build(\"{function}\", || {{\n{body}Ok({made})\n}})\n}}\n",
        wrap(&method.doc(), "/// "),
        join(parameters, ", ", |(name, ty)| format!("{name}: {ty}")),
        stream(&method.result.name),
    )
}

/// The functions, and the recipes that they call.
pub fn operators(table: &Table) -> [String; 2] {
    let mut compiler = Compiler::new(table, "c");
    let methods = Kind::ALL.into_iter().flat_map(|kind| Method::all(table, kind, "c"));
    // An enum that C passes in could hold any number, so these are constants.
    let choices = join(
        table.codes.iter().filter(|codes| codes.java.is_some() || (codes.messages && codes.public)),
        "\n",
        |codes| {
            let ty = format!("cf_{}", codes.name.to_snake_case());
            let prefix = ty.replace("_strategy", "").replace("_result", "").to_uppercase();
            let members = join(codes.members().enumerate(), "", |(code, (name, doc))| {
                let used = "#[allow(dead_code, reason = \"it is for the header\")]";
                format!(
                    "/// {doc}\n{used}\npub const {prefix}_{}: {ty} = {code};\n",
                    name.to_shouty_snake_case()
                )
            });
            format!(
                "/// {} It is one of the constants that begin with `{prefix}`.\npub type {ty} = i32;\n{members}",
                codes.doc
            )
        },
    );
    let signals = table.codes("SignalType");
    let members = join(signals.members(), "", |(name, doc)| {
        format!("/// {doc}\nCF_SIGNAL_{},\n", name.to_shouty_snake_case())
    });
    let arms = join(signals.members(), "", |(name, _)| {
        format!(
            "SignalType::{} => Self::CF_SIGNAL_{},\n",
            name.to_upper_camel_case(),
            name.to_shouty_snake_case()
        )
    });
    let functions = format!(
        "// {NOTICE}\n\n//! The operators. Each takes over all its arguments before it checks any, so that a failure frees them.\n\n\
         #![expect(unsafe_op_in_unsafe_fn, reason = \"each call to `take` relies on the header's rules for its argument\")]\n\
         #![expect(unused_parens, clippy::needless_question_mark, reason = \"every function is written the same way\")]\n\n\
         use std::ffi::{{c_char, c_void}};\n\nuse crossflux::SignalType;\nuse crossflux::engine::codes;\nuse crossflux::operators::Step;\n\n\
         use crate::breaker::cf_circuit_breaker;\nuse crate::callback::*;\nuse crate::iterable::cf_iterable;\n\
         use crate::object::Object;\nuse crate::plan::{{build, cf_connectable_flux, cf_flux, cf_mono, cf_parallel_flux, step}};\nuse crate::scheduler::cf_scheduler;\nuse crate::value::cf_value;\nuse crate::{{host, recipes, take}};\n\n\
         /// {}\n#[repr(C)]\npub enum cf_signal_type {{\n{members}}}\n\n\
         impl From<SignalType> for cf_signal_type {{\nfn from(signal: SignalType) -> Self {{\nmatch signal {{\n{arms}}}\n}}\n}}\n\n{choices}\n{}",
        signals.doc,
        join(methods, "\n", |method| definition(table, &mut compiler, &method))
    );
    let mut emitter = Emitter::new(table, Language::C, false);
    let recipes = format!(
        "// {NOTICE}\n\n//! The plans of the operators that are made of several steps.\n\n\
         #![allow(unused_parens, clippy::style, clippy::complexity, reason = \"every recipe is written the same way\")]\n\n\
         use crossflux::Error;\nuse crossflux::engine::codes;\nuse crossflux::operators::Step;\n\n\
         use crate::native::{{self, Variable}};\nuse crate::host;\nuse crate::object::Object;\nuse crate::plan::step;\n\n{}",
        join(compiler.into_recipes(), "\n", |(name, function)| emitter.definition(&name, &function))
    );
    [functions, recipes]
}
