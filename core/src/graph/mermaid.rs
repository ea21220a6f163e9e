//! A graph as a Mermaid flowchart.

use std::fmt::Write;

use super::GraphStats;

/// Mermaid reads markup, Markdown, formulas and icons in a label, even a quoted one. An entity is only ever its character.
fn quoted(text: &str) -> String {
    let escape = |(position, letter): (usize, char)| match letter {
        _ if letter.is_alphanumeric() || (position > 0 && matches!(letter, ' ' | '-')) => letter.to_string(),
        '_' if text[..position].ends_with(char::is_alphanumeric)
            && text[position + 1..].starts_with(char::is_alphanumeric) =>
        {
            letter.to_string()
        }
        _ => format!("#{};", u32::from(letter)),
    };
    format!("\"{}\"", text.char_indices().map(escape).collect::<String>())
}

impl GraphStats {
    /// The graph's shape, as a Mermaid flowchart. An edge that drops is dotted.
    pub fn to_mermaid(&self) -> String {
        let mut out = String::from("flowchart LR\n");
        for (position, node) in self.nodes.iter().enumerate() {
            let (open, close) = match node.kind {
                "source" | "sink" => ("([", "])"),
                "route" => ("{{", "}}"),
                _ => ("[", "]"),
            };
            _ = writeln!(out, "    n{position}{open}{}{close}", quoted(&node.name));
        }
        for (edge, (from, to)) in self.edges.iter().zip(self.ends()) {
            let label =
                edge.branch.as_deref().map(|branch| format!("|{}|", quoted(branch))).unwrap_or_default();
            _ = writeln!(out, "    n{from} {}{label} n{to}", if edge.drops { "-.->" } else { "-->" });
        }
        out
    }
}
