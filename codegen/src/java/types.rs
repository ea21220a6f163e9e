//! The table's types in Java.

use crate::argument::Signature;
use crate::syntax::Term;
use crate::text::join;

/// The type variables that have a bound.
const BOUNDS: [(&str, &str); 6] = [
    ("C", "Collection<? super T>"),
    ("E", "Throwable"),
    ("N", "Comparable<? super N>"),
    ("Q", "Collection<? super K>"),
    ("X", "Tuple2<?, ?>"),
    ("Z", "AutoCloseable"),
];

const CLASSES: &str = "time.Duration util.ArrayList util.Collection util.Collections util.Comparator util.HashSet \
    util.LinkedHashMap util.List util.Map util.Optional util.Queue util.concurrent.Callable util.concurrent.CompletableFuture \
    util.concurrent.CompletionStage util.concurrent.Flow util.concurrent.atomic.AtomicReference util.function.BiConsumer \
    util.function.BiFunction util.function.BiPredicate util.function.BooleanSupplier util.function.Consumer \
    util.function.Function util.function.LongConsumer util.function.Predicate util.function.Supplier util.logging.Level \
    util.stream.Collector";

/// The imports that some code needs.
pub fn imports(code: &str) -> String {
    let words: Vec<_> = code.split(|c: char| !c.is_alphanumeric()).collect();
    let used =
        CLASSES.split_whitespace().filter(|class| words.contains(&class.rsplit('.').next().unwrap_or(class)));
    join(used, "", |class| format!("import java.{class};\n"))
}

/// The declaration of a method's own type variables.
pub fn variables(signature: &Signature, is_static: bool) -> String {
    let declared = join(signature.variables(is_static), ", ", |name| {
        BOUNDS
            .iter()
            .find(|(bounded, _)| *bounded == name)
            .map_or(name.clone(), |(_, bound)| format!("{name} extends {bound}"))
    });
    if declared.is_empty() { declared } else { format!("<{declared}> ") }
}

/// The type of something that the library makes.
pub fn exact(ty: &Term) -> String {
    let generic = |name: &str| format!("{name}<{}>", join(&ty.items, ", ", exact));
    match ty.name.as_str() {
        "fn" => function(ty),
        "in" => format!("? super {}", exact(&ty.items[0])),
        "out" => extending(&ty.items[0]),
        "nullable" => exact(&ty.items[0]),
        "list" => generic("List"),
        "map" => generic("Map"),
        "collection" => generic("Collection"),
        "pair" | "tuple" => generic(&format!("Tuple{}", ty.items.len())),
        "class" | "error_class" => generic("Class"),
        "sink" => generic("SynchronousSink"),
        "flux_sink" => generic("FluxSink"),
        "mono_sink" => generic("MonoSink"),
        "scheduler" => "Scheduler".into(),
        "subscription" => "Flow.Subscription".into(),
        "int" => "Integer".into(),
        "long" | "time" => "Long".into(),
        "boolean" => "Boolean".into(),
        "nothing" => "Void".into(),
        "duration" => "Duration".into(),
        "error" => "Throwable".into(),
        "signal_type" => "SignalType".into(),
        "context" => "Context".into(),
        "context_view" | "entries" => "ContextView".into(),
        "any" => "Object".into(),
        name if name.starts_with(char::is_uppercase) || name.contains('.') => {
            if ty.items.is_empty() {
                name.into()
            } else {
                generic(name)
            }
        }
        other => panic!("no Java type for `{other}`"),
    }
}

fn extending(ty: &Term) -> String {
    match ty.name.as_str() {
        "any" => "?".into(),
        "boolean" => exact(ty),
        _ => format!("? extends {}", supplied(ty)),
    }
}

/// The type of something that the user supplies.
pub fn supplied(ty: &Term) -> String {
    let item = || extending(&ty.items[0]);
    match ty.name.as_str() {
        "Publisher" | "Narrowed" | "stream" => format!("Flow.Publisher<{}>", item()),
        "sources" => format!("Flow.Publisher<{}>...", item()),
        "Mono" => format!("Mono<{}>", item()),
        "monos" => format!("Mono<{}>...", item()),
        "iterable" => format!("Iterable<{}>", item()),
        "callable" => format!("Callable<{}>", item()),
        "many" => format!("{}...", exact(&ty.items[0])),
        "array" => format!("{}[]", exact(&ty.items[0])),
        "nullable" | "supplied" => supplied(&ty.items[0]),
        "comparator" => format!("Comparator<? super {}>", exact(&ty.items[0])),
        "spread" => format!("Function<? super Object[], {}>", item()),
        "int" | "amount" | "size" => "int".into(),
        "count" => "long".into(),
        "flag" => "boolean".into(),
        "error_test" => "Predicate<? super Throwable>".into(),
        "retry" => "Retry".into(),
        "breaker" => "CircuitBreaker".into(),
        "text" => "String".into(),
        _ => exact(ty),
    }
}

fn function(ty: &Term) -> String {
    let (parameters, result) = ty.signature().expect("it is a function");
    // A type that the function both takes and returns has no wildcard, so that it can be inferred.
    let is_exact = |term: &Term| parameters.contains(result) && term == result && term.name != "error";
    let taken = parameters.iter().map(|parameter| match parameter.name.as_str() {
        "sink" | "mono_sink" | "any" | "signal_type" => exact(parameter),
        _ if is_exact(parameter) => exact(parameter),
        _ => format!("? super {}", exact(parameter)),
    });
    let name = match (parameters, result.name.as_str()) {
        ([], "void") => return "Runnable".into(),
        ([], "bool") => return "BooleanSupplier".into(),
        ([demand], _) if demand.name == "demand" => return "LongConsumer".into(),
        ([], _) => "Supplier",
        ([_], "void") => "Consumer",
        ([_], "bool") => "Predicate",
        ([_], _) => "Function",
        (_, "void") => "BiConsumer",
        (_, "bool") => "BiPredicate",
        _ => "BiFunction",
    };
    let returned = (!matches!(result.name.as_str(), "void" | "bool"))
        .then(|| if is_exact(result) { exact(result) } else { extending(result) });
    format!("{name}<{}>", taken.chain(returned).collect::<Vec<_>>().join(", "))
}
