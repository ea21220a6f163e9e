//! The operator reference: an index, and a page for each topic.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;

use crate::argument::Need;
use crate::marbles::Scenario;
use crate::method::Method;
use crate::table::{CONNECT_DOC, Kind, Row, Table, Topic};
use crate::text::{NOTICE, join};

const INTRODUCTION: &str = "\
Looking for one by what it does? See [which operator do I need](which-operator.md).
[The languages page](languages.md) says how each language spells these names and passes optional arguments, which are
in brackets here.

Unless its entry says otherwise, an operator passes demand on, passes an error on at once, fails with what its callback
throws, and discards nothing.

Each diagram is drawn from a test that runs in every language. In it, `(1)` is an element, `|` is completion and `X` is
an error. An input is drawn as if it were subscribed to at 0 seconds. `<...>` is a side effect that `record` noted.
[The scenario format](../tests/README.md) explains the other helpers.";

fn signature(method: &Method) -> String {
    let arguments = join(&method.arguments, ", ", |argument| match argument.need {
        Need::Required if argument.ty.name == "many" => format!("{}...", argument.name),
        Need::Required => argument.name.clone(),
        Need::Trailing(Some(default)) => format!("{}={default}", argument.name),
        Need::Leading | Need::Trailing(None) => format!("[{}]", argument.name),
    });
    let result =
        if method.returns_stream() { format!(" gives a `{}`", method.result.name) } else { "".into() };
    if method.row.r#static {
        format!("- `{}.{}({arguments})`{result}\n", method.kind, method.name)
    } else {
        format!("- `{}({arguments})` on a `{}`{result}\n", method.name, method.kind)
    }
}

/// The methods that a row makes, unless they are for one language only.
fn methods<'a>(table: &'a Table, row: &'a Row) -> Vec<Method<'a>> {
    let kinds = Kind::ALL.into_iter().filter(|_| row.is_for_most());
    kinds.filter_map(|kind| Method::of(table, row, kind, "docs")).collect()
}

/// Its public names, in the order of their first rows.
fn names<'a>(table: &'a Table, topic: &'a Topic) -> Vec<(&'a str, Vec<&'a Row>)> {
    let mut names: Vec<(&str, Vec<_>)> = Vec::new();
    for row in topic.rows.iter().filter(|row| !methods(table, row).is_empty()) {
        match names.iter_mut().find(|(name, _)| *name == row.name) {
            Some((_, rows)) => rows.push(row),
            None => names.push((&row.name, vec![row])),
        }
    }
    names
}

/// The topics that have methods.
fn shown(table: &Table) -> impl Iterator<Item = &Topic> {
    table.topics.iter().filter(|topic| !names(table, topic).is_empty())
}

fn in_rx(rows: &[&Row], library: usize) -> String {
    let mut names: Vec<_> = rows.iter().map(|row| &row.rx[library]).filter(|name| !name.is_empty()).collect();
    names.dedup();
    join(names, ", ", |name| format!("`{name}`"))
}

fn entry(table: &Table, row: &Row, scenarios: &BTreeMap<String, Scenario>) -> String {
    let methods = methods(table, row);
    let key = format!("{}.{}", methods[0].kind, methods[0].full_name());
    let scenario =
        scenarios.get(&key).unwrap_or_else(|| panic!("tests/scenarios/operators/ has no entry {key}"));
    let elsewhere = ["RxJS", "RxPY"].into_iter().zip(&row.rx).filter(|(_, name)| !name.is_empty());
    let renamed = row.node.iter().map(|name| ("Node.js", name));
    let elsewhere = join(renamed.chain(elsewhere), " ", |(place, name)| format!("In {place}: `{name}`."));
    let diagram = scenario.diagram(row.name.contains("error") || row.name.starts_with("retry"));
    let parts = [join(&methods, "", signature), methods[0].doc(), elsewhere, diagram];
    join(parts.iter().filter(|part| !part.is_empty()), "\n\n", |part| part.trim_end().to_owned())
}

fn index(table: &Table) -> String {
    let kinds = join(Kind::ALL, "", |kind| format!("| `{kind}` | {} |\n", kind.doc()));
    let topics = join(shown(table), "\n", |topic| {
        let rows = join(names(table, topic), "", |(name, rows)| {
            let link = format!("[`{name}`](operators/{}.md#{name})", topic.name);
            format!("| {link} | {} | {} |\n", in_rx(&rows, 0), in_rx(&rows, 1))
        });
        format!("## {}\n\n| operator | RxJS | RxPY |\n|---|---|---|\n{rows}", topic.title)
    });
    let choices = join(table.codes.iter().filter(|codes| codes.java.is_some()), "\n", |codes| {
        let rows = join(codes.members(), "", |(name, doc)| format!("| `{name}` | {doc} |\n"));
        format!(
            "## {}\n\n{} The first is the default.\n\n| choice | does |\n|---|---|\n{rows}",
            codes.name, codes.doc
        )
    });
    format!(
        "<!-- {NOTICE} -->\n\n# Operators\n\n{INTRODUCTION}\n\n| class | is |\n|---|---|\n{kinds}\n\
         A `ConnectableFlux` also has `connect()`. {CONNECT_DOC}\n\n{topics}\n{choices}"
    )
}

/// Each page's path and text.
pub fn reference(table: &Table) -> Result<Vec<(String, String)>, Box<dyn Error>> {
    let mut pages = vec![("docs/operators.md".into(), index(table))];
    for topic in shown(table) {
        let scenarios =
            toml::from_str(&fs::read_to_string(format!("tests/scenarios/operators/{}.toml", topic.name))?)?;
        let entries = join(names(table, topic), "\n", |(name, rows)| {
            format!("## {name}\n\n{}\n", join(rows, "\n\n", |row| entry(table, row, &scenarios)))
        });
        let text = format!(
            "<!-- {NOTICE} -->\n\n# {}\n\n[The index](../operators.md) says how to read an entry.\n\n{entries}",
            topic.title
        );
        pages.push((format!("docs/operators/{}.md", topic.name), text));
    }
    Ok(pages)
}
