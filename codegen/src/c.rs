//! The C functions, as Rust, and the header that cbindgen writes from them.

use std::collections::BTreeMap;
use std::error::Error;

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};

use crate::table::Need;
use crate::table::{Argument, Build, Kind, Method, Table};
use crate::text::{NOTICE, join, two_numbers, wrap};

pub fn header() -> Result<String, Box<dyn Error>> {
    let config = cbindgen::Config::from_file("bindings-c/cbindgen.toml")?;
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("bindings-c/src/lib.rs")
        .generate()?
        .write(&mut header);
    Ok(String::from_utf8(header)?)
}

fn stream(name: &str) -> String {
    if name == "Publisher" { "flux".into() } else { name.to_snake_case() }
}

/// The C type of a callback, without `cf_`.
fn callback(argument: &Argument, kind: Kind) -> Option<String> {
    let own = stream(&kind.to_string());
    Some(match (argument.ty.name.as_str(), argument.ty.signature()) {
        ("callable", _) => "supplier".into(),
        ("error_test", _) => "function".into(),
        ("builder", _) => format!("{own}_transformer"),
        ("retry", _) => "flux_transformer".into(),
        (_, Some(([], result))) => format!("{}_supplier", stream(&result.name)),
        (_, Some((_, result))) if matches!(&*result.name, "Publisher" | "Mono") => {
            format!("{}_function", stream(&result.name))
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

/// The C parameters or fields that carry an argument, and the function in `take` that takes them over.
fn parts(argument: &Argument, kind: Kind) -> (Vec<(String, String)>, String) {
    let name = &argument.name;
    let one = |ty: &str| vec![(name.clone(), ty.to_owned())];
    if let Some(ty) = callback(argument, kind) {
        let data = [
            (format!("{name}_data"), "*mut c_void".into()),
            (format!("{name}_destroy"), "cf_destructor".into()),
        ];
        return ([one(&format!("cf_{ty}")), data.into()].concat(), "callback".into());
    }
    let parts = match argument.checker() {
        "element" | "error" => one("cf_value"),
        "many" => [one("*const cf_value"), vec![("count".into(), "usize".into())]].concat(),
        "scheduler" => one("*mut cf_scheduler"),
        "choice" => one(&format!("cf_{}", argument.ty.name.to_snake_case())),
        "iterable" => one("cf_iterable"),
        "text" => one("*const c_char"),
        "publisher" => return (one("*mut cf_flux"), "stream".into()),
        "mono" => return (one("*mut cf_mono"), "stream".into()),
        _ => one("i64"),
    };
    (parts, argument.checker().into())
}

/// Zero is a value of these types, so an options struct says apart whether one is given.
fn needs_flag(argument: &Argument) -> bool {
    let hides_zero = matches!(argument.need, Need::Trailing(Some(1..))) && argument.ty.name != "size";
    hides_zero || (argument.may_be_absent() && (argument.ty.is_number() || argument.ty.is_variable()))
}

fn options_name(method: &Method) -> String {
    format!("cf_{}_{}_options", stream(&method.kind.to_string()), method.full_name())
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
        flag + &doc + &join(parts(argument, method.kind).0, "", |(name, ty)| format!("pub {name}: {ty},\n"))
    });
    format!(
        "/// The optional arguments of `{function}`. Fields that are zero are left out.\n#[repr(C)]\npub struct {} {{\n{fields}}}\n\n",
        options_name(method)
    )
}

fn taking(argument: &Argument, method: &Method) -> String {
    let (parts, taker) = parts(argument, method.kind);
    let (name, owner) = (&argument.name, if argument.need == Need::Required { "" } else { "options." });
    let given = join(&parts, ", ", |(part, _)| format!("{owner}{part}"));
    let taken = format!("take::{taker}(\"{name}\", {given})");
    let absent = if argument.ty.is_number() { "Ok(-1)" } else { "Ok(Object::Absent)" };
    let taken = match argument.need {
        _ if taker == "choice" => format!(
            "take::choice(\"{name}\", {given}, {})",
            argument.choice.as_ref().map_or(0, |(names, _)| names.len())
        ),
        Need::Trailing(Some(0)) => taken,
        Need::Trailing(Some(default)) if needs_flag(argument) => {
            format!("if options.has_{name} {{ {taken} }} else {{ Ok({default}) }}")
        }
        Need::Required => taken,
        Need::Trailing(Some(default)) => format!("if {given} == 0 {{ Ok({default}) }} else {{ {taken} }}"),
        _ if needs_flag(argument) => format!("if options.has_{name} {{ {taken} }} else {{ {absent} }}"),
        _ => format!("take::optional({taken})"),
    };
    format!("let {name} = {taken};\n")
}

/// `uses` counts the uses of each argument that are still to come, so that the last one is no clone.
fn expression(build: &Build, uses: &mut BTreeMap<String, usize>) -> String {
    let mut each = |builds: &[Build]| builds.iter().map(|build| expression(build, uses)).collect::<Vec<_>>();
    match build {
        Build::This => "upstream?".into(),
        Build::Rail => "rail".into(),
        Build::EachRail(body) => {
            // The function is called for each rail, so it clones all that it uses.
            uses.values_mut().for_each(|left| *left = usize::MAX);
            format!("move |rail| Ok({})", expression(body, uses))
        }
        Build::Absent => "Object::Absent".into(),
        Build::Number(number) => number.to_string(),
        Build::Code(codes, member) => format!("{codes}::{} as i64", member.to_upper_camel_case()),
        Build::Host(helper, items) => format!("host::{helper}({})?", each(items).join(", ")),
        Build::Argument(argument) if argument.ty.name == "builder" => {
            format!("host::transform(upstream?, {}?)?", argument.name)
        }
        Build::Argument(argument) => {
            let left = uses.entry(argument.name.clone()).or_default();
            *left = left.saturating_sub(1);
            format!("{}{}?", argument.name, if *left > 0 { ".clone()" } else { "" })
        }
        Build::Step { step, upstream, numbers, objects } => {
            let upstream = upstream.as_deref().map(|upstream| each(std::slice::from_ref(upstream)).concat());
            let numbers = join(two_numbers(each(numbers).into_iter()), ", ", |number| number);
            let (name, upstream) =
                (step.name.to_upper_camel_case(), upstream.unwrap_or("Object::Absent".into()));
            format!("step(Step::{name}, {upstream}, [{numbers}], [{}])", each(objects).join(", "))
        }
    }
}

fn count_uses(build: &Build, uses: &mut BTreeMap<String, usize>) {
    match build {
        Build::This | Build::Rail | Build::Absent | Build::Number(_) | Build::Code(..) => {}
        Build::EachRail(body) => count_uses(body, uses),
        Build::Argument(argument) => *uses.entry(argument.name.clone()).or_default() += 1,
        Build::Host(_, items) => items.iter().for_each(|item| count_uses(item, uses)),
        Build::Step { upstream, numbers, objects, .. } => {
            upstream
                .as_deref()
                .into_iter()
                .chain(numbers)
                .chain(objects)
                .for_each(|item| count_uses(item, uses));
        }
    }
}

fn definition(method: &Method) -> String {
    let own = stream(&method.kind.to_string());
    let function = format!("cf_{own}_{}", method.full_name());
    let required = method.arguments.iter().filter(|argument| argument.need == Need::Required);
    let mut parameters: Vec<_> = required.flat_map(|argument| parts(argument, method.kind).0).collect();
    let (mut prefix, mut body) = (String::new(), String::new());
    if !method.is_static {
        parameters.insert(0, (own.clone(), format!("*mut cf_{own}")));
        body += &format!("let upstream = take::stream(\"{own}\", {own});\n");
    }
    if method.optional().next().is_some() {
        prefix = options(method, &function);
        parameters.push(("options".into(), format!("*const {}", options_name(method))));
        body += "let options = take::options(options);\n";
    }
    body += &join(&method.arguments, "", |argument| taking(argument, method));
    let mut uses = BTreeMap::new();
    count_uses(&method.build, &mut uses);
    format!(
        "{prefix}{}\n#[unsafe(no_mangle)]\npub unsafe extern \"C\" fn {function}({}) -> *mut cf_{} {{\n\
         build(\"{function}\", || {{\n{body}Ok({})\n}})\n}}\n",
        wrap(&method.doc, "/// "),
        join(parameters, ", ", |(name, ty)| format!("{name}: {ty}")),
        stream(&method.result.name),
        expression(&method.build, &mut uses),
    )
}

pub fn operators(table: &Table) -> String {
    let methods = Kind::ALL.into_iter().flat_map(|kind| table.methods(kind, "c"));
    // An enum that C passes in could hold any number, so these are constants.
    let choices = join(
        table.codes.iter().filter(|codes| codes.java.is_some() || codes.messages),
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
    format!(
        "// {NOTICE}\n\n//! The operators. Each takes over all its arguments before it checks any, so that a failure frees them.\n\n\
         #![expect(unsafe_op_in_unsafe_fn, reason = \"each call to `take` relies on the header's rules for its argument\")]\n\
         #![expect(clippy::needless_question_mark, reason = \"every function is written the same way\")]\n\n\
         use std::ffi::{{c_char, c_void}};\n\nuse crossflux::SignalType;\nuse crossflux::engine::codes::{{BufferOverflowStrategy, HubKind}};\nuse crossflux::operators::Step;\n\n\
         use crate::callback::*;\nuse crate::iterable::cf_iterable;\n\
         use crate::plan::{{Object, build, cf_connectable_flux, cf_flux, cf_mono, cf_parallel_flux, step}};\nuse crate::scheduler::cf_scheduler;\nuse crate::value::cf_value;\nuse crate::{{host, take}};\n\n\
         /// {}\n#[repr(C)]\npub enum cf_signal_type {{\n{members}}}\n\n\
         impl From<SignalType> for cf_signal_type {{\nfn from(signal: SignalType) -> Self {{\nmatch signal {{\n{arms}}}\n}}\n}}\n\n{choices}\n{}",
        signals.doc,
        join(methods, "\n", |method| definition(&method))
    )
}
