//! What may be said of a node besides its function.

use crate::graph::{Declaration, Kind};
use crate::{Retry, Scheduler};

/// A node's name, and perhaps more. A `&str` will do where the defaults do.
#[derive(Clone)]
pub struct NodeOptions {
    pub(super) declaration: Declaration,
    pub(super) restart: Option<Retry>,
    pub(super) scheduler: Option<Scheduler>,
    pub(super) otherwise: Option<String>,
    #[cfg(feature = "feed")]
    pub(super) subscription: Option<String>,
}

impl From<&str> for NodeOptions {
    fn from(name: &str) -> Self {
        Self::named(name)
    }
}

impl NodeOptions {
    /// The defaults.
    pub fn named(name: &str) -> Self {
        Self {
            declaration: Declaration { name: name.into(), is_ordered: true, ..Declaration::default() },
            restart: None,
            scheduler: None,
            otherwise: None,
            #[cfg(feature = "feed")]
            subscription: None,
        }
    }

    /// How many elements each edge into the node holds. The default is 256.
    pub fn buffer(mut self, size: usize) -> Self {
        self.declaration.buffer = Some(size as u64);
        self
    }

    /// Has the edge from `input` drop what comes while it is full, so that the node never holds that up.
    pub fn drop(mut self, input: &str) -> Self {
        self.declaration.drop.push(input.into());
        self
    }

    /// Has a failure go to `retry`. A source is subscribed to again, a stage goes on with its next element, and a sink
    /// or a stage with workers tries the same element again.
    pub fn restart(mut self, retry: impl Into<Retry>) -> Self {
        (self.declaration.restarts, self.restart) = (true, Some(retry.into()));
        self
    }

    /// Applies the function to each element by itself, on up to `count` threads at a time.
    pub fn workers(mut self, count: usize) -> Self {
        self.declaration.workers = Some(count as u64);
        self
    }

    /// Whether the workers' results keep the order of the input, which by default they do.
    pub fn ordered(mut self, is_ordered: bool) -> Self {
        self.declaration.is_ordered = is_ordered;
        self
    }

    /// Where its callbacks run. By default they stay on the current `Reactor`, or else get a worker of their own.
    pub fn scheduler(mut self, scheduler: &Scheduler) -> Self {
        (self.declaration.scheduler, self.scheduler) = (Some(scheduler.id()), Some(scheduler.clone()));
        self
    }

    /// For a route: the branch of the elements that belong to no other. Without one, such an element fails the graph.
    pub fn otherwise(mut self, branch: &str) -> Self {
        self.otherwise = Some(branch.into());
        self
    }

    /// For a source that is a feed: the name under which it resumes. By default that is the graph's name, if it has one,
    /// a slash, and the source's.
    #[cfg(feature = "feed")]
    pub fn subscription(mut self, name: &str) -> Self {
        self.subscription = Some(name.into());
        self
    }

    pub(super) fn of_kind(mut self, kind: Kind, inputs: impl IntoIterator<Item: AsRef<str>>) -> Self {
        self.declaration.kind = kind;
        self.declaration.inputs = inputs.into_iter().map(|input| input.as_ref().into()).collect();
        self
    }
}
