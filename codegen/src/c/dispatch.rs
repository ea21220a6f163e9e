//! The part of the scenario runner for C that calls each operator. C has no reflection.

use super::{callback, function_name, makes_error, needs_flag, parts, stream};
use crate::argument::{Argument, Need};
use crate::method::Method;
use crate::table::{Kind, Table};
use crate::text::{NOTICE, join};

/// The C expressions for an argument, in terms of the runner's macros.
fn values(argument: &Argument, position: usize) -> String {
    match (callback(argument), &argument.choice) {
        (Some(ty), _) => {
            format!("CALLBACK({}{ty}, {position})", if makes_error(argument) { "error_" } else { "" })
        }
        (_, Some((names, _))) => format!("choice(a[{position}], \"{}\")", names.join(" ")),
        _ if parts(argument).0[0].1 == "i64" => format!("INT({position})"),
        _ => format!("{}({position})", argument.checker().to_uppercase()),
    }
}

fn definition(method: &Method) -> String {
    let (function, own) = (function_name(method), stream(&method.kind.to_string()));
    let mut given = Vec::from_iter((!method.row.r#static).then(|| format!("{own}(self)")));
    let mut fields = Vec::new();
    for (position, argument) in method.arguments.iter().enumerate() {
        let list = if argument.need == Need::Required { &mut given } else { &mut fields };
        list.extend(needs_flag(argument).then(|| format!("GIVEN({position})")));
        list.push(values(argument, position));
    }
    given.extend((!fields.is_empty()).then(|| format!("&({function}_options){{{}}}", fields.join(", "))));
    format!(
        "OPERATOR({function}) {{ return of_{}({function}({})); }}\n",
        stream(&method.result.name),
        given.join(", ")
    )
}

pub fn dispatcher(table: &Table) -> String {
    let methods: Vec<_> = Kind::ALL.into_iter().flat_map(|kind| Method::all(table, kind, "c")).collect();
    let rows = join(&methods, "", |method| {
        let first = match method.arguments.first() {
            Some(first) if first.ty.name == "many" => "SPREAD",
            _ if method.has_leading() => "LEADING",
            _ => "PLAIN",
        };
        let names = join(&method.arguments, "", |argument| format!("\"{}\", ", argument.name));
        let dot = if method.row.r#static { "" } else { "." };
        format!(
            "  {{\"{dot}{}.{}\", call_{}, {first}, {{{names}NULL}}}},\n",
            method.kind,
            method.full_name(),
            function_name(method)
        )
    });
    format!(
        "// {NOTICE}\n\n{}\nstatic const operator operators[] = {{\n{rows}}};\n",
        join(&methods, "", definition)
    )
}
