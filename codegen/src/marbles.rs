//! Draws the diagram of an operator from the trace of its scenario.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::text::join;

/// An entry of tests/scenarios/operators/.
#[derive(Deserialize)]
pub struct Scenario {
    #[serde(default)]
    program: String,
    stream: String,
    all: String,
    error: Option<String>,
}

const OTHER: &str = "@3 next 10; @6 next 20; @9 next 30; complete";

/// An input's text in a scenario, its name in a diagram, and its traces in the cases `all` and `error`.
const INPUTS: [(&str, &str, [&str; 2]); 3] = [
    (
        "$",
        "flux",
        ["@2 next 1; @4 next 2; @6 next 3; @8 next 4; complete", "@2 next 1; @4 next 2; @5 error source"],
    ),
    ("%", "mono", ["@2 next 1; complete", "@1 error source"]),
    ("Flux.just(10, 20, 30).delay_elements(seconds(3))", "other", [OTHER, OTHER]),
];

/// What is drawn at each second.
type Line = BTreeMap<u64, String>;

/// The signals of a trace, and its other events.
fn read(trace: &str) -> [Line; 2] {
    let (mut lines, mut now) = ([Line::new(), Line::new()], 0);
    for mut event in trace.split("; ").filter(|event| !event.is_empty()) {
        if let Some((time, rest)) = event.strip_prefix('@').and_then(|timed| timed.split_once(' ')) {
            (now, event) = (time.parse().expect("a time is a number"), rest);
        }
        let (line, mark) = match event.split_once(' ').unwrap_or((event, "")) {
            ("next", value) => (0, format!("({value})")),
            ("complete", _) => (0, "|".into()),
            ("error", kind) => (0, format!("X {kind}")),
            _ => (1, format!("<{event}>")),
        };
        lines[line].entry(now).or_default().push_str(&mark);
    }
    lines
}

/// Turns each `seconds(n)` into `n`, as it is in Python.
fn in_seconds(code: &str) -> String {
    let mut parts = code.split("seconds(");
    parts.next().unwrap_or_default().to_owned() + &join(parts, "", |part| part.replacen(')', "", 1))
}

impl Scenario {
    /// Draws the case in which the input `fails`, or else the one in which all goes well.
    pub fn diagram(&self, fails: bool) -> String {
        let failure = self.error.as_ref().filter(|_| fails);
        // A `%` before a space is the remainder.
        let mut code = format!("{}\n{}", self.program, self.stream).replace("% ", "\0");
        let mut lines = Vec::new();
        for (text, name, traces) in
            INPUTS.into_iter().filter(|(text, ..)| code.contains(text)).collect::<Vec<_>>()
        {
            code = code.replace(text, name);
            let [signals, _] = read(traces[usize::from(failure.is_some())]);
            lines.push((name, signals, '-'));
        }
        let [signals, effects] = read(failure.unwrap_or(&self.all));
        lines.push(("result", signals, '-'));
        lines.extend((!effects.is_empty()).then_some(("effects", effects, ' ')));
        let times: BTreeSet<u64> =
            lines.iter().flat_map(|(_, line, _)| line.keys().copied()).chain([0]).collect();
        lines.insert(0, ("seconds", times.iter().map(|time| (*time, time.to_string())).collect(), ' '));
        let width = |time| lines.iter().filter_map(|(_, line, _)| line.get(time)).map(String::len).max();
        let drawn = join(&lines, "\n", |(name, line, filler)| {
            let cells = join(&times, "", |time| {
                let mark = line.get(time).map_or("", String::as_str);
                mark.to_owned() + &filler.to_string().repeat(width(time).unwrap_or(0) + 2 - mark.len())
            });
            let has_ended = line.values().any(|mark| mark.ends_with('|') || mark.contains("X "));
            format!("{name:9}{}", if has_ended { cells.trim_end_matches('-') } else { cells.trim_end() })
        });
        format!("```text\n{}\n\n{drawn}\n```", in_seconds(code.trim()).replace('\0', "% "))
    }
}
