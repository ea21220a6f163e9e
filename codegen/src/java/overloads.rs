//! The overloads of a method. CONTRIBUTING.md has the syntax of a row's `java` field.

use heck::ToLowerCamelCase;

use crate::argument::{Argument, Need, Signature};
use crate::method::{Method, for_class};
use crate::syntax::{Term, skip};

type Overload<'a> = (Method<'a>, Signature);

/// Each with a method that has all the arguments which its recipe may use.
pub fn of<'a>(method: &Method<'a>) -> Vec<Overload<'a>> {
    let own = format!("{}: ", method.kind.to_string().to_lowercase());
    let entries = method.row.java.iter().map(String::as_str).chain(method.row.java.is_empty().then_some("*"));
    let entries = entries
        .filter_map(|entry| entry.strip_prefix(&own).or((!entry.starts_with("flux: ")).then_some(entry)));
    let overloads =
        entries.flat_map(|entry| if entry == "*" { prefixes(method) } else { listed(method, entry) });
    let with_classes = overloads.flat_map(|(method, signature)| {
        // Java has no unions, so a widened element type is the stream's own.
        let signature = signature.substitute("W", &Term::parse("T"));
        let by_class = by_class(&signature);
        [signature].into_iter().chain(by_class).map(move |signature| (method.clone(), signature))
    });
    with_classes.collect()
}

/// One with no optional argument, and one more with each.
fn prefixes<'a>(method: &Method<'a>) -> Vec<Overload<'a>> {
    let each = |count| {
        let is_given =
            |argument: &Argument| !method.optional().skip(count).any(|other| other.name == argument.name);
        (method.clone(), method.signature(is_given))
    };
    (0..=method.optional().count()).map(each).collect()
}

/// Where a test of errors is taken, so is an exception class, which a fallback or an action then receives.
fn by_class(signature: &Signature) -> Option<Signature> {
    let by_class = signature.substitute("error_test", &Term::parse("error_class<E>"));
    let narrow = |argument: &Argument| match argument.ty.signature() {
        Some(([error], result)) if error.name == "error" => Argument {
            ty: Term { name: "fn".into(), items: vec![Term::parse("E"), result.clone()] },
            ..argument.clone()
        },
        _ => argument.clone(),
    };
    signature
        .mentions("error_test")
        .then(|| Signature { arguments: by_class.arguments.iter().map(narrow).collect(), ..by_class })
}

fn listed<'a>(method: &Method<'a>, entry: &'a str) -> Vec<Overload<'a>> {
    let (head, compose) = entry
        .split_once(" = ")
        .or(entry.split_once(" =\n"))
        .map_or((entry, None), |(head, compose)| (head, Some(compose)));
    let (mut rest, result) =
        head.split_once(" => ").map_or((head, None), |(items, result)| (items, Some(Term::parse(result))));
    let mut method = Method { result: result.unwrap_or(method.result.clone()), ..method.clone() };
    method.compose = compose.map_or(method.compose, Into::into);
    // Each choice is a list of names, and the number of sources that stand for `each`.
    let mut choices = vec![(Vec::new(), 0)];
    let mut has_timer_scheduler = false;
    while !rest.trim().is_empty() {
        if skip(&mut rest, "each ") {
            let [least, most] =
                [(); 2].map(|()| Term::read(&mut rest).name.parse().expect("`each` has two numbers"));
            choices = (least..=most).map(|count| (vec!["sources".to_owned()], count)).collect();
        } else {
            let (name, optional) = (Term::read(&mut rest).name.to_lower_camel_case(), skip(&mut rest, "?"));
            let known = method.arguments.iter().position(|argument| argument.name == name);
            let ty = skip(&mut rest, ":").then(|| Term::read(&mut rest));
            has_timer_scheduler |= known.is_none() && ty.is_none();
            match (known, ty) {
                (Some(position), Some(ty)) => method.arguments[position].ty = ty,
                (Some(_), None) => {}
                (None, ty) => method.arguments.push(Argument {
                    need: Need::Trailing(None),
                    ..Argument::required(&name, ty.unwrap_or(Term::parse("scheduler")))
                }),
            }
            let without = if optional { choices.clone() } else { Vec::new() };
            choices.iter_mut().for_each(|(names, _)| names.push(name.clone()));
            choices.splice(..0, without);
        }
        skip(&mut rest, ",");
    }
    Signature { arguments: method.arguments, result: method.result } = for_class(
        &Signature { arguments: method.arguments.clone(), result: method.result.clone() },
        method.kind,
        "java",
    );
    let each = |(names, count): (Vec<String>, usize)| {
        let mut signature = method.signature(|argument| names.contains(&argument.name));
        signature.arguments.sort_by_key(|argument| names.iter().position(|name| *name == argument.name));
        let mut method = method.clone();
        if has_timer_scheduler && signature.has("scheduler") {
            method.compose = format!("on_scheduler({}, scheduler)", method.compose).into();
        }
        (method, if count > 0 { signature.spread(count) } else { signature })
    };
    choices.into_iter().map(each).collect()
}
