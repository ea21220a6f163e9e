//! The JVM's `Flux` and `Mono`, with an overload for each set of optional arguments.

use heck::{ToLowerCamelCase, ToShoutySnakeCase};

use crate::syntax::Term;
use crate::table::{Argument, Build, CONNECT_DOC, FLAGS, Kind, Method, Need, Signature, Table};
use crate::text::{NOTICE, camel_prose, indent, join, list, two_numbers, wrap};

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
    let members = join(table.steps(), ",\n", |step| {
        let (constant, name) = (step.name.to_shouty_snake_case(), step.name.to_lower_camel_case());
        let flags = join(FLAGS, ", ", |(flag, _)| step.has(flag).to_string());
        let link = step.link.to_shouty_snake_case();
        format!("    {constant}(\"{name}\", LinkKind.{link}, {}, {flags})", table.is_plain(&step))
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

fn reference(ty: &Term, kind: Kind) -> String {
    let item = |position: usize| reference(&ty.items[position], kind);
    match ty.name.as_str() {
        _ if ty.is_variable() => ty.name.clone(),
        "fn" => function(ty, kind),
        "Flux" | "Mono" | "ConnectableFlux" | "ParallelFlux" => format!("{}<{}>", ty.name, item(0)),
        "list" => format!("List<{}>", item(0)),
        "pair" => format!("Tuple2<{}, {}>", item(0), item(1)),
        "sink" => format!("SynchronousSink<{}>", item(0)),
        "flux_sink" => format!("FluxSink<{}>", item(0)),
        "mono_sink" => format!("MonoSink<{}>", item(0)),
        "scheduler" => "Scheduler".into(),
        "int" => "Integer".into(),
        "long" => "Long".into(),
        "error" => "Throwable".into(),
        "signal_type" => "SignalType".into(),
        "any" => "Object".into(),
        other => panic!("no Java type for `{other}`"),
    }
}

/// The type of something that the user supplies.
fn supplied(ty: &Term, kind: Kind) -> String {
    let item = || reference(&ty.items[0], kind);
    match ty.name.as_str() {
        "Publisher" => format!("Flow.Publisher<? extends {}>", item()),
        "Mono" => format!("Mono<? extends {}>", item()),
        "iterable" => format!("Iterable<? extends {}>", item()),
        "callable" if item() == "S" => "Callable<S>".into(),
        "callable" => format!("Callable<? extends {}>", item()),
        "many" => format!("{}...", item()),
        "builder" if kind == Kind::Flux => {
            format!("Function<? super Flux<T>, ? extends Flow.Publisher<{}>>", item())
        }
        "builder" => format!("Function<? super Mono<T>, ? extends Mono<{}>>", item()),
        "int" | "amount" | "size" => "int".into(),
        "count" => "long".into(),
        "duration" => "Duration".into(),
        "error_test" => "Predicate<? super Throwable>".into(),
        "error_class" => "Class<E>".into(),
        "retry" => "Retry".into(),
        "text" => "String".into(),
        _ => reference(ty, kind),
    }
}

fn function(ty: &Term, kind: Kind) -> String {
    let (parameters, result) = ty.signature().expect("it is a function");
    // A type that the function both takes and returns has no wildcard, so that it can be inferred.
    let exact = |term: &Term| parameters.contains(result) && term == result;
    let taken = parameters.iter().map(|parameter| match reference(parameter, kind) {
        name if exact(parameter)
            || matches!(parameter.name.as_str(), "sink" | "mono_sink" | "any" | "signal_type") =>
        {
            name
        }
        name => format!("? super {name}"),
    });
    let name = match (parameters.len(), result.name.as_str()) {
        (0, _) => "Supplier",
        (1, "void") => "Consumer",
        (1, "bool") => "Predicate",
        (1, _) => "Function",
        (_, "void") => "BiConsumer",
        _ => "BiFunction",
    };
    let returned = (!matches!(result.name.as_str(), "void" | "bool"))
        .then(|| format!("{}{}", if exact(result) { "" } else { "? extends " }, supplied(result, kind)));
    format!("{name}<{}>", taken.chain(returned).collect::<Vec<_>>().join(", "))
}

fn expression(build: &Build, method: &Method, signature: &Signature) -> String {
    let each = |builds: &[Build]| {
        builds.iter().map(|build| expression(build, method, signature)).collect::<Vec<_>>()
    };
    match build {
        Build::This if method.kind == Kind::ParallelFlux => "rails".into(),
        Build::This => "plan".into(),
        Build::Rail => "rail".into(),
        Build::EachRail(body) => format!("rail -> {}", expression(body, method, signature)),
        Build::Absent => "null".into(),
        Build::Number(number) => number.to_string(),
        Build::Code(codes, member) => format!("Codes.{codes}.{}", member.to_shouty_snake_case()),
        Build::Host(helper, items) => {
            list(&format!("Host.{}(", helper.to_lower_camel_case()), &each(items), ")", UNIT)
        }
        Build::Argument(argument) if !signature.arguments.iter().any(|given| given.name == argument.name) => {
            match argument.need {
                Need::Trailing(Some(default)) => default.to_string(),
                _ => if argument.is_number() { "-1" } else { "null" }.into(),
            }
        }
        Build::Argument(argument) => {
            let (value, label) =
                (&argument.name, format!("\"{}: {}\"", method.name.to_lower_camel_case(), argument.name));
            match argument.checker() {
                "choice" => format!("Check.present({label}, {value}).code"),
                "int" => value.clone(),
                "builder" => format!("Check.publisher({label}, Check.present({label}, {value}).apply(this))"),
                "mono" | "publisher" => format!("Check.publisher({label}, {value})"),
                "many" => format!("Arrays.asList(Check.present({label}, {value}))"),
                checker @ ("amount" | "count" | "size" | "duration" | "error_test") => {
                    format!("Check.{}({label}, {value})", checker.to_lower_camel_case())
                }
                _ => format!("Check.present({label}, {value})"),
            }
        }
        Build::Step { step, upstream, numbers, objects } => {
            let upstream =
                upstream.as_ref().map_or("null".into(), |upstream| expression(upstream, method, signature));
            let start = [format!("Step.{}", step.name.to_shouty_snake_case()), upstream];
            let hooked =
                objects.iter().zip(each(objects)).enumerate().map(|(position, (build, text))| match build {
                    Build::Argument(argument)
                        if argument.ty.name == "fn" && step.is_hook(position) && text != "null" =>
                    {
                        format!("Hook.of({text})")
                    }
                    _ => text,
                });
            let objects = hooked.chain(std::iter::repeat("null".into())).take(3);
            let fields: Vec<_> =
                start.into_iter().chain(two_numbers(each(numbers).into_iter())).chain(objects).collect();
            list("new Plan(", &fields, ")", UNIT)
        }
    }
}

/// Where a test of errors is taken, so is an exception class, which a fallback then receives.
fn by_class(signature: &Signature) -> Option<Signature> {
    signature.arguments.iter().any(|argument| argument.ty.name == "error_test").then(|| {
        let by_class = signature.substitute("error_test", &Term::parse("error_class"));
        let has_fallback = signature.arguments.iter().any(|argument| argument.name == "fallback");
        if has_fallback { by_class.substitute("error", &Term::parse("E")) } else { by_class }
    })
}

fn overload(method: &Method, signature: &Signature) -> String {
    let has = |name: &str| signature.arguments.iter().any(|argument| argument.ty.name == name);
    let mut variables = signature.variables(method.is_static);
    variables.retain(|variable| variable != "E");
    variables.extend(has("error_class").then(|| "E extends Throwable".to_owned()));
    let variables = if variables.is_empty() { String::new() } else { format!("<{}> ", variables.join(", ")) };
    let parameter = |argument: &Argument| {
        let choice = argument.choice.as_ref().map(|(_, ty)| ty.clone());
        format!("{} {}", choice.unwrap_or_else(|| supplied(&argument.ty, method.kind)), argument.name)
    };
    let open = format!(
        "public {}{variables}{} {}(",
        if method.is_static { "static " } else { "" },
        reference(&signature.result, method.kind),
        method.name.to_lower_camel_case()
    );
    format!(
        "/**\n{}\n */\n{}{}\n{}\n}}\n",
        wrap(&camel_prose(&method.doc, "{@code ", "}"), " * "),
        if has("many") { "@SafeVarargs\n@SuppressWarnings(\"varargs\")\n" } else { "" },
        list(&open, &signature.arguments.iter().map(parameter).collect::<Vec<_>>(), ") {", &UNIT.repeat(2)),
        indent(
            &format!(
                "return new {}<>({});",
                method.result.name,
                expression(&method.build, method, signature)
            ),
            UNIT
        ),
    )
}

fn overloads(method: &Method) -> String {
    let signatures = (0..=method.optional().count()).flat_map(|optional| {
        // Java has no unions, so a widened element type is the stream's own.
        let signature = method.signature(optional).substitute("W", &Term::parse("T"));
        let by_class = by_class(&signature);
        [signature].into_iter().chain(by_class)
    });
    join(signatures, "\n", |signature| overload(method, &signature))
}

pub fn operators(table: &Table, kind: Kind) -> String {
    let methods = indent(&join(table.methods(kind, "java"), "\n", |method| overloads(&method)), UNIT);
    let types = [
        "time.Duration",
        "util.Arrays",
        "util.List",
        "util.concurrent.Callable",
        "util.concurrent.Flow",
        "util.function.BiConsumer",
        "util.function.BiFunction",
        "util.function.Consumer",
        "util.function.Function",
        "util.function.Predicate",
        "util.function.Supplier",
    ];
    let used = types.into_iter().filter(|name| {
        let simple = name.rsplit('.').next().unwrap_or(name);
        [' ', '<', '.'].iter().any(|after| methods.contains(&format!("{simple}{after}")))
    });
    let connect = format!(
        "/**\n{}\n */\npublic Disposable connect() {{\n    return Host.connect(plan);\n}}\n\n",
        wrap(CONNECT_DOC, " * ")
    );
    let (modifier, base, state, extra) = match kind {
        Kind::Flux => ("sealed", "Stream<T> permits ConnectableFlux", "Plan plan", ""),
        Kind::Mono => ("final", "SingleStream<T>", "Plan plan", ""),
        Kind::ConnectableFlux => ("final", "Flux<T>", "Plan plan", &*connect),
        Kind::ParallelFlux => ("final", "ParallelStream", "Rails rails", ""),
    };
    let imports = join(used, "", |name| format!("import java.{name};\n"));
    file(&format!(
        "{imports}\n/**\n * {}\n *\n * @param <T> the type of its elements\n */\n\
         public {modifier} class {kind}<T> extends {base} {{\n    {kind}({state}) {{\n        super({});\n    }}\n\n{}{methods}}}\n",
        kind.doc(),
        state.split(' ').next_back().unwrap_or(state),
        indent(extra, UNIT),
    ))
}
