//! What a user says of one node, and whether that makes sense by itself.

use super::refusal;
use crate::Error;
use crate::monitor::Kind;
use crate::operators::{BUFFER_LIMIT, PREFETCH};

const LONGEST_NAME: usize = 256;
const MOST_WORKERS: u64 = 4096;

/// One node, without its functions.
#[derive(Clone, Default)]
pub struct Declaration {
    /// Its name.
    pub name: String,
    /// What it is for.
    pub kind: Kind,
    /// The nodes and branches that it reads.
    pub inputs: Vec<String>,
    /// Those of a route.
    pub branches: Vec<String>,
    /// How many elements each of its edges holds.
    pub buffer: Option<u64>,
    /// The inputs whose edges drop while they are full.
    pub drop: Vec<String>,
    /// It has a restart policy.
    pub restarts: bool,
    /// How many elements it works on at a time, each by itself.
    pub workers: Option<u64>,
    /// The workers' results keep the order of the input.
    pub is_ordered: bool,
    /// The id of the scheduler of its callbacks.
    pub scheduler: Option<i64>,
}

pub fn check_name(name: &str) -> Result<(), Error> {
    if (1..=LONGEST_NAME).contains(&name.len()) {
        return Ok(());
    }
    Err(refusal(format!("a name in a graph must have 1 to {LONGEST_NAME} bytes, but one has {}", name.len())))
}

impl Declaration {
    pub(super) fn buffer(&self) -> u64 {
        self.buffer.unwrap_or(PREFETCH)
    }

    /// Whether its function is applied to each element by itself.
    pub(super) fn goes_one_by_one(&self) -> bool {
        self.workers.is_some() || (self.kind == Kind::Sink && self.restarts)
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        self.branches.iter().chain([&self.name]).try_for_each(|name| check_name(name))?;
        let is_source = matches!(self.kind, Kind::Source | Kind::FeedSource);
        let has_function = matches!(self.kind, Kind::Stage | Kind::Sink);
        let stranger = self.drop.iter().find(|name| !self.inputs.contains(name));
        let fault = match self.workers {
            _ if is_source && (self.buffer.is_some() || !self.drop.is_empty()) => {
                "has no input to buffer or drop: give that option to its readers".into()
            }
            _ if !is_source && self.inputs.is_empty() => "needs an input".into(),
            _ if self.kind == Kind::Route && self.branches.is_empty() => "needs a branch".into(),
            _ if !(1..=BUFFER_LIMIT).contains(&self.buffer()) => {
                format!("must have a buffer of 1 to {BUFFER_LIMIT}, but got {}", self.buffer().cast_signed())
            }
            _ if let Some(name) = stranger => {
                format!("is to drop from {name:?}, which is not one of its inputs")
            }
            _ if self.restarts && !is_source && !has_function => {
                "cannot be restarted: only a source, a stage and a sink that is a function can".into()
            }
            Some(_) if !has_function => {
                "cannot have workers: only a stage and a sink that is a function can".into()
            }
            Some(_) if self.inputs.len() > 1 => "has workers, and so must have one input".into(),
            Some(count) if !(1..=MOST_WORKERS).contains(&count) => {
                format!("must have 1 to {MOST_WORKERS} workers, but got {}", count.cast_signed())
            }
            _ => return Ok(()),
        };
        Err(refusal(format!("the {} {:?} {fault}", self.kind.noun(), self.name)))
    }
}
