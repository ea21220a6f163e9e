//! Reads the tables.

use std::collections::BTreeMap;
use std::error::Error;
use std::{fmt, fs};

use serde::Deserialize;

use crate::argument::Argument;

/// The files in `operators/`, in the order of the reference.
const TOPICS: [&str; 15] = [
    "sources",
    "elements",
    "slices",
    "flatten",
    "combine",
    "aggregate",
    "batches",
    "time",
    "errors",
    "pace",
    "observe",
    "whole",
    "threads",
    "sharing",
    "graphs",
];

pub struct Table {
    pub topics: Vec<Topic>,
    pub codes: Vec<Codes>,
    pub steps: Vec<Step>,
    /// Each one's `type`, and its text in some languages.
    pub primitives: BTreeMap<String, BTreeMap<String, String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    #[serde(skip)]
    pub name: &'static str,
    pub title: String,
    #[serde(rename = "operator")]
    pub rows: Vec<Row>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Codes {
    pub name: String,
    pub doc: String,
    members: Vec<String>,
    #[serde(default)]
    pub public: bool,
    #[serde(default)]
    pub messages: bool,
    pub java: Option<String>,
    #[serde(default)]
    pub sets: BTreeMap<String, Vec<String>>,
}

impl Codes {
    /// Each member's name and documentation.
    pub fn members(&self) -> impl Iterator<Item = (&str, &str)> {
        self.members.iter().map(|member| member.split_once(": ").expect("a member is `name: text`"))
    }
}

/// CONTRIBUTING.md explains each field.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Row {
    pub name: String,
    pub node: Option<String>,
    pub variant: Option<String>,
    pub when: Option<String>,
    pub doc: String,
    pub demand: Option<String>,
    pub errors: Option<String>,
    pub discards: Option<String>,
    pub rx: [String; 2],
    pub r#static: bool,
    flux: Option<String>,
    mono: Option<String>,
    connectable: Option<String>,
    parallel: Option<String>,
    pub takes: Option<String>,
    pub whole: bool,
    pub args: Vec<String>,
    pub without: BTreeMap<String, String>,
    pub java: Vec<String>,
    pub compose: Option<String>,
    pub returns: Option<String>,
    pub exported: bool,
    except: Vec<String>,
    only: Vec<String>,
    flags: Vec<String>,
    stage: Option<String>,
    link: Option<String>,
    params: Option<Vec<String>>,
    source: bool,
}

impl Row {
    /// Its type of result on a class, if that has it.
    pub fn result(&self, kind: Kind) -> Option<&str> {
        [&self.flux, &self.mono, &self.connectable, &self.parallel][kind as usize].as_deref()
    }

    pub fn is_offered_in(&self, language: &str) -> bool {
        let names = |list: &[String]| list.iter().any(|name| name == language);
        !names(&self.except) && (self.is_for_most() || names(&self.only))
    }

    pub fn is_for_most(&self) -> bool {
        self.only.is_empty()
    }

    /// The name by which a recipe calls it.
    pub fn full_name(&self) -> String {
        self.variant.as_ref().map_or(self.name.clone(), |variant| format!("{}_{variant}", self.name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Flux,
    Mono,
    ConnectableFlux,
    ParallelFlux,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Flux, Self::Mono, Self::ConnectableFlux, Self::ParallelFlux];

    /// What a stream of this kind is.
    pub fn doc(self) -> &'static str {
        match self {
            Self::Flux => {
                "A plan for a stream of any number of elements. Nothing runs until it is subscribed to."
            }
            Self::Mono => {
                "A plan for a stream of at most one element. Nothing runs until it is subscribed to."
            }
            Self::ConnectableFlux => {
                "A stream whose subscribers share one subscription, which starts when it is connected."
            }
            Self::ParallelFlux => {
                "A stream that is split into rails. Each operator applies to every rail by itself."
            }
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

pub const CONNECT_DOC: &str = "Starts the shared subscription, unless it is running. Disposing of the result cancels it, and fails its subscribers.";
pub const GROUPED_DOC: &str = "The elements of a stream that have one key.";

/// What the engine and the hosts' builders have to know of a step, with what each means.
pub const FLAGS: [(&str, &str); 6] = [
    ("moves", "It moves its stream to the scheduler whose id is its first number."),
    (
        "waits",
        "It has a timer or further inputs, so an upstream that is on a scheduler runs as another island.",
    ),
    (
        "watches",
        "Its timer runs while upstream works, so that is another island under a later `subscribe_on` too.",
    ),
    ("gathers", "Its link may run the awaitables that its mapper returns."),
    ("holds", "It holds every element, so a kernel ends at it."),
    ("shares", "Its stage uses state that other subscriptions share, so its steps are never remembered."),
];

/// A primitive operator: one node, with a stage and perhaps a link.
#[derive(Clone)]
pub struct Step {
    pub name: String,
    pub stage: String,
    pub link: String,
    pub source: bool,
    pub flags: Vec<String>,
    pub params: Vec<Argument>,
    pub is_plain: bool,
    link_calls: bool,
}

impl Step {
    fn of(row: &Row, links: &Codes) -> Option<Self> {
        let link = row.link.clone().unwrap_or("none".into());
        Some(Self {
            name: row.name.clone(),
            stage: row.stage.clone()?,
            source: row.source || row.r#static,
            flags: row.flags.clone(),
            params: row
                .params
                .as_ref()
                .unwrap_or(&row.args)
                .iter()
                .map(|text| Argument::parse(text))
                .collect(),
            is_plain: links.sets["plain"].contains(&link),
            link_calls: links.sets["calling"].contains(&link),
            link,
        })
    }

    pub fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|own| own == flag)
    }

    pub fn objects(&self) -> impl Iterator<Item = &Argument> {
        self.params.iter().filter(|param| !param.is_number())
    }

    /// Whether the stage, and not the link, calls the object at this position.
    pub fn is_hook(&self, position: usize) -> bool {
        let name = self.objects().nth(position).map_or("", |param| param.ty.name.as_str());
        matches!(name, "hook" | "error_test") || (name == "fn" && (position > 0 || !self.link_calls))
    }
}

fn read<T: for<'de> Deserialize<'de>>(name: &str) -> Result<T, Box<dyn Error>> {
    let path = format!("codegen/{name}.toml");
    Ok(toml::from_str(&fs::read_to_string(&path)?).map_err(|error| format!("{path}: {error}"))?)
}

impl Table {
    pub fn load() -> Result<Self, Box<dyn Error>> {
        let topic = |name| read(&format!("operators/{name}")).map(|topic| Topic { name, ..topic });
        let topics = TOPICS.into_iter().map(topic).collect::<Result<_, _>>()?;
        let codes = read::<BTreeMap<String, Vec<Codes>>>("codes")?.into_values().flatten().collect();
        let groups: BTreeMap<String, BTreeMap<_, _>> = read("primitives")?;
        let primitives = groups.into_values().flatten().collect();
        let mut table = Self { topics, codes, steps: Vec::new(), primitives };
        table.steps = table.rows().filter_map(|row| Step::of(row, table.codes("Link"))).collect();
        Ok(table)
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.topics.iter().flat_map(|topic| &topic.rows)
    }

    pub fn codes(&self, name: &str) -> &Codes {
        self.codes.iter().find(|codes| codes.name == name).expect("the codes are in the table")
    }
}
