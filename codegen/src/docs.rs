//! The operator reference.

use crate::table::{Kind, Method, Need, Table};
use crate::text::{NOTICE, join};

fn row(method: &Method) -> String {
    let arguments = join(&method.arguments, ", ", |argument| match argument.need {
        Need::Required if argument.ty.name == "many" => format!("{}...", argument.name),
        Need::Required => argument.name.clone(),
        Need::Trailing(Some(default)) => format!("{}={default}", argument.name),
        Need::Leading | Need::Trailing(None) => format!("[{}]", argument.name),
    });
    let owner = if method.is_static { format!("{}.", method.kind) } else { String::new() };
    format!("| `{owner}{}({arguments})` | `{}` | {} |\n", method.name, method.result.name, method.doc)
}

pub fn reference(table: &Table) -> String {
    let sections = join(Kind::BOTH, "\n", |kind| {
        format!(
            "## {kind}\n\n| operator | gives | does |\n|---|---|---|\n{}",
            join(table.methods(kind, "docs"), "", |method| row(&method))
        )
    });
    format!(
        "<!-- {NOTICE} -->\n\n# Operators\n\nArguments in brackets are optional. \
         [The languages page](languages.md) says how each language spells these names and passes optional arguments.\n\n{sections}"
    )
}
