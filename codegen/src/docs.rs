//! The operator reference.

use crate::argument::Need;
use crate::method::Method;
use crate::table::{CONNECT_DOC, Kind, Table};
use crate::text::{NOTICE, join};

fn row(method: &Method) -> String {
    let arguments = join(&method.arguments, ", ", |argument| match argument.need {
        Need::Required if argument.ty.name == "many" => format!("{}...", argument.name),
        Need::Required => argument.name.clone(),
        Need::Trailing(Some(default)) => format!("{}={default}", argument.name),
        Need::Leading | Need::Trailing(None) => format!("[{}]", argument.name),
    });
    let owner = if method.row.r#static { format!("{}.", method.kind) } else { String::new() };
    format!("| `{owner}{}({arguments})` | `{}` | {} |\n", method.name, method.result.name, method.row.doc)
}

pub fn reference(table: &Table) -> String {
    let choices = join(table.codes.iter().filter(|codes| codes.java.is_some()), "\n", |codes| {
        let rows = join(codes.members(), "", |(name, doc)| format!("| `{name}` | {doc} |\n"));
        format!(
            "## {}\n\n{} The first is the default.\n\n| choice | does |\n|---|---|\n{rows}",
            codes.name, codes.doc
        )
    });
    let sections = join(Kind::ALL, "\n", |kind| {
        let connect = format!("| `connect()` | `Disposable` | {CONNECT_DOC} |\n");
        format!(
            "## {kind}\n\n{}\n\n| operator | gives | does |\n|---|---|---|\n{}{}",
            kind.doc(),
            if kind == Kind::ConnectableFlux { &connect } else { "" },
            join(Method::all(table, kind, "docs"), "", |method| row(&method))
        )
    });
    format!(
        "<!-- {NOTICE} -->\n\n# Operators\n\nArguments in brackets are optional. \
         [The languages page](languages.md) says how each language spells these names and passes optional arguments.\n\n{sections}\n{choices}"
    )
}
