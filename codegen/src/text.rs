//! Lays generated text out.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use heck::ToLowerCamelCase;

pub const NOTICE: &str = "Generated from the tables in codegen/ by `make generate`. Do not edit.";

const WIDTH: usize = 110;

/// `open`, the items and `close`: on one line if that is short, and else with one item a line.
pub fn list(open: &str, items: &[String], close: &str, unit: &str) -> String {
    let line = format!("{open}{}{close}", items.join(", "));
    if line.len() <= WIDTH - 16 && !line.contains('\n') {
        return line;
    }
    format!("{open}\n{}\n{close}", indent(&items.join(",\n"), unit))
}

pub fn indent(text: &str, unit: &str) -> String {
    textwrap::indent(text, unit)
}

/// Wraps prose, with `prefix` before each line.
pub fn wrap(prose: &str, prefix: &str) -> String {
    let options = textwrap::Options::new(WIDTH - 10).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let filled = textwrap::fill(prose, options.initial_indent(prefix).subsequent_indent(prefix));
    join(filled.lines(), "\n", |line| line.trim_end().to_owned())
}

/// Respells each name in backticks in camel case, between `open` and `close`.
pub fn camel_prose(prose: &str, open: &str, close: &str) -> String {
    let respell = |(position, part): (usize, &str)| match position % 2 {
        0 => part.to_owned(),
        _ if part.contains('_') => format!("{open}{}{close}", part.to_lower_camel_case()),
        _ => format!("{open}{part}{close}"),
    };
    prose.split('`').enumerate().map(respell).collect()
}

pub fn join<T>(
    items: impl IntoIterator<Item = T>,
    separator: &str,
    render: impl FnMut(T) -> String,
) -> String {
    items.into_iter().map(render).collect::<Vec<_>>().join(separator)
}

pub fn rustfmt(source: &str) -> io::Result<String> {
    let mut child = Command::new("rustfmt")
        .args(["--edition", "2024"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    child.stdin.take().expect("it was piped").write_all(source.as_bytes())?;
    let output = child.wait_with_output()?;
    if !output.status.success() {
        return Err(io::Error::other("rustfmt refused the generated code"));
    }
    String::from_utf8(output.stdout).map_err(io::Error::other)
}
