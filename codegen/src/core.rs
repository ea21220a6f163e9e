//! The core's codes, and its dispatcher from steps to stages.

use std::collections::BTreeSet;

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::table::{Codes, FLAGS, Step, Table};
use crate::text::{NOTICE, join};

fn enumeration(name: &str, doc: &str, members: &[(&str, &str)]) -> String {
    let variants =
        join(members, "\n", |(member, doc)| format!("/// {doc}\n{},", member.to_upper_camel_case()));
    let all = join(members, ", ", |(member, _)| format!("Self::{}", member.to_upper_camel_case()));
    format!(
        "/// {doc}\n#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\npub enum {name} {{\n{variants}\n}}\n\n\
         impl {name} {{\n#[doc(hidden)]\npub fn from_code(code: i64) -> Self {{\n\
         const ALL: &[{name}] = &[{}];\nALL[code as usize]\n}}\n}}\n",
        all.replace("Self", name)
    )
}

fn sets(codes: &Codes) -> String {
    let test = |(set, members): (&String, &Vec<String>)| {
        let pattern = join(members, " | ", |member| format!("Self::{}", member.to_upper_camel_case()));
        format!(
            "/// Whether it is {set}.\npub const fn is_{set}(self) -> bool {{ matches!(self, {pattern}) }}\n"
        )
    };
    if codes.sets.is_empty() {
        String::new()
    } else {
        format!("\nimpl {} {{\n{}}}\n", codes.name, join(&codes.sets, "\n", test))
    }
}

fn messages(codes: &Codes) -> String {
    if !codes.messages {
        return String::new();
    }
    let arms = join(codes.members(), "\n", |(name, doc)| {
        format!("Self::{} => {doc:?},", name.to_upper_camel_case())
    });
    format!(
        "\nimpl {} {{\n/// What it means, for an error's message.\n\
         pub const fn text(self) -> &'static str {{\nmatch self {{\n{arms}\n}}\n}}\n}}\n",
        codes.name
    )
}

pub fn codes(table: &Table) -> String {
    let enums = join(&table.codes, "\n", |codes| {
        enumeration(&codes.name, &codes.doc, &codes.members().collect::<Vec<_>>())
            + &sets(codes)
            + &messages(codes)
    });
    let names = join(table.codes("SignalType").members(), "\n", |(name, _)| {
        format!("Self::{} => {:?},", name.to_upper_camel_case(), name.to_lower_camel_case())
    });
    format!(
        "// {NOTICE}\n\n//! The numbers that the core and the hosts share.\n\n{enums}\n\
         impl SignalType {{\n/// Its name in a log.\npub const fn camel_name(self) -> &'static str {{\nmatch self {{\n{names}\n}}\n}}\n}}\n"
    )
}

fn objects(step: &Step) -> String {
    join(step.objects().enumerate(), ", ", |(position, param)| match param.ty.name.as_str() {
        _ if step.is_hook(position) => "Use::Hook".into(),
        "Publisher" | "Same" => "Use::Plan".into(),
        "error" => "Use::Error".into(),
        "scheduler" => "Use::Scheduler".into(),
        "address" => "Use::Address".into(),
        _ => "Use::Link".into(),
    })
}

/// The name of each number that means something to a user, and whether it is a duration.
fn shown_numbers(step: &Step) -> String {
    let each = join(step.params.iter().filter(|param| param.is_number()), ", ", |param| {
        let is_shown = param.ty.is_number()
            && (param.ty.name != "int" || param.name == "start")
            && param.name != "lookahead";
        format!("({:?}, {})", if is_shown { &param.name } else { "" }, param.ty.name == "duration")
    });
    format!("&[{each}]")
}

pub fn steps(table: &Table) -> String {
    let steps = &table.steps;
    let modules: BTreeSet<_> = steps.iter().filter_map(|step| step.stage.split("::").next()).collect();
    let docs: Vec<_> = steps.iter().map(|step| format!("`{}`", step.name)).collect();
    let members: Vec<_> = steps.iter().zip(&docs).map(|(step, doc)| (&*step.name, &**doc)).collect();
    let arms = |value: fn(&Step) -> String| {
        let arms = join(steps, "\n", |step| {
            format!("Self::{} => {},", step.name.to_upper_camel_case(), value(step))
        });
        format!("match self {{\n{arms}\n}}")
    };
    let flags = join(FLAGS, "\n", |(flag, doc)| {
        let flagged = steps.iter().filter(|step| step.has(flag));
        let pattern = join(flagged, " | ", |step| format!("Self::{}", step.name.to_upper_camel_case()));
        format!("/// {doc}\npub const fn {flag}(self) -> bool {{ matches!(self, {pattern}) }}\n")
    });
    let sources = steps.iter().filter(|step| step.source);
    format!(
        "// {NOTICE}\n\n//! One [`Stage`] per file. A stage names its step's objects by position, in the table's order.\n\n\
         {modules}\n\nmod support;\n\npub use support::{{Arguments, BUFFER_LIMIT, PREFETCH, Use}};\n\n\
         pub use crate::engine::codes::Link;\nuse crate::engine::{{Role, Stage}};\nuse support::Boxed;\n\n{enumeration}\n\
         impl Step {{\n\
         /// Makes the step's stage.\npub fn stage(self, arguments: &Arguments) -> Box<dyn Stage> {{ {stages} }}\n\n\
         /// Its name in the table.\npub const fn name(self) -> &'static str {{ {names} }}\n\n\
         /// For each of its numbers: its name, which is empty if users need not see it, and whether it is a duration.\n\
         pub const fn shown_numbers(self) -> &'static [(&'static str, bool)] {{ {numbers} }}\n\n\
         /// The step's link.\npub const fn link(self) -> Link {{ {links} }}\n\n\
         /// What each of the step's objects is for.\npub const fn objects(self) -> &'static [Use] {{ {objects} }}\n\n\
         /// Whether nothing is upstream of it in its chain.\npub const fn is_source(self) -> bool {{ matches!(self, {sources}) }}\n\n\
         {flags}\n\
         /// What the engine has to know of the step.\npub const fn role(self) -> Role {{\n\
         Role {{ source: self.is_source(), gated: self.link().is_gated(), plain: self.link().is_plain(), keeps: self.link().is_keeping(), gathers: self.gathers() }}\n}}\n}}\n",
        modules = join(modules, "\n", |module| format!("mod {module};")),
        enumeration = enumeration("Step", "A primitive operator.", &members),
        stages = arms(|step| format!("{}(arguments).boxed()", step.stage)),
        names = arms(|step| format!("{:?}", step.name)),
        numbers = arms(shown_numbers),
        links = arms(|step| format!("Link::{}", step.link.to_upper_camel_case())),
        objects = arms(|step| format!("&[{}]", objects(step))),
        sources = join(sources, " | ", |step| format!("Self::{}", step.name.to_upper_camel_case())),
    )
}
