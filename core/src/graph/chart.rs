//! A graph without its functions, which the host keeps. Every language's `Graph` is a thin cover for this.

use std::collections::HashSet;
use std::sync::Arc;

use super::arrange::arrange;
use super::declaration::check_name;
use super::{Declaration, GraphStats, listed, refusal, safety};
use crate::kernel::Outline;
use crate::monitor::{Board, Edge, Kind, Layout, Node};
use crate::reactor::{BuiltIn, Directory};
use crate::sync::Mutex;
use crate::{Error, Problem, ProblemKind};

const MOST_NODES: usize = 10_000;

/// How a host wires one node. The rows of a run are in an order in which each node comes after its inputs.
pub struct Row {
    /// The position of its declaration.
    pub declared: usize,
    /// For a branch, its position among those of its route.
    pub branch: Option<usize>,
    /// The id of its scheduler.
    pub scheduler: i64,
    /// How many elements it works on at a time, each by itself, or 0.
    pub workers: u64,
    /// The id of the scheduler of that work.
    pub workers_scheduler: i64,
    /// The results of that work keep their order.
    pub is_ordered: bool,
    /// What its errors are annotated with.
    pub note: String,
    /// The edges that it reads.
    pub inputs: Vec<Intake>,
    /// For each edge that reads it: how much of the buffer is the edge's own, and by how much that is topped up. Edges
    /// are numbered in the order in which the rows have them here.
    pub outputs: Vec<[u64; 2]>,
}

/// How a node reads an edge.
#[derive(Clone, Copy)]
pub struct Intake {
    /// The edge.
    pub edge: usize,
    /// How much of the edge's buffer is in the node's island, so that it takes batches. A restart would lose that.
    pub prefetch: u64,
    /// -1 if the edge stays open without its reader, and otherwise 0.
    pub grace: i64,
}

/// A reader takes four of these at first, and then three at a time.
fn unit(edge: &Edge) -> u64 {
    edge.buffer / 16
}

fn intake(layout: &Layout, edge: usize) -> Intake {
    let own = &layout.edges[edge];
    let (prefetch, grace) = if layout.nodes[own.to].restarts { (0, -1) } else { (4 * unit(own), 0) };
    Intake { edge, prefetch, grace }
}

#[derive(Default)]
struct State {
    declarations: Vec<Declaration>,
    names: HashSet<String>,
    /// The latest run.
    board: Option<Arc<Board>>,
}

/// See the module.
pub struct Chart {
    id: i64,
    name: Option<String>,
    state: Mutex<State>,
}

static CHARTS: Directory<Chart> = Directory::new(0);

impl Drop for Chart {
    fn drop(&mut self) {
        CHARTS.remove(self.id);
    }
}

/// What a run starts from.
pub struct Checked {
    layout: Arc<Layout>,
    declarations: Vec<Declaration>,
}

impl Chart {
    /// One with no nodes.
    pub fn new(name: Option<&str>) -> Result<Arc<Self>, Error> {
        name.map(check_name).transpose()?;
        let (name, state) = (name.map(str::to_owned), Mutex::default());
        Ok(Arc::new_cyclic(|chart| Self { id: CHARTS.add(chart), name, state }))
    }

    /// Adds a node, whose position is the number of those that were added before.
    pub fn add(&self, declaration: Declaration) -> Result<(), Error> {
        declaration.check()?;
        let mut state = self.state.lock();
        let mut names = HashSet::new();
        for name in [&declaration.name].into_iter().chain(&declaration.branches) {
            if state.names.contains(name) || !names.insert(name.clone()) {
                return Err(refusal(format!("the graph has a node or a branch named {name:?} already")));
            }
        }
        if state.names.len() + names.len() > MOST_NODES {
            return Err(refusal(format!("a graph may have {MOST_NODES} nodes and branches, and no more")));
        }
        state.names.extend(names);
        state.declarations.push(declaration);
        state.board.take_if(|board| board.has_ended());
        Ok(())
    }

    /// The name under which a source reads its feed, unless the user gives one.
    pub fn subscription(&self, source: &str) -> String {
        self.name.as_ref().map_or_else(|| source.to_owned(), |name| format!("{name}/{source}"))
    }

    /// The positions of the stages whose outlines [`check`](Self::check) needs.
    pub fn tracked_stages(&self) -> Result<Vec<usize>, Error> {
        let layout = arrange(&self.state.lock().declarations)?;
        let tracked = layout.nodes.iter().filter(|node| node.is_tracked && node.kind == Kind::Stage);
        Ok(tracked.map(|node| node.declared).collect())
    }

    /// Fails unless it can run. `outline` gives that of a stage's function, applied to inputs that are `graph_probe`s.
    pub fn check(&self, outline: impl FnMut(usize) -> Result<Outline, Error>) -> Result<Checked, Error> {
        let declarations = self.state.lock().declarations.clone();
        let layout = arrange(&declarations)?;
        let unread = layout.nodes.iter().filter(|node| node.outputs.is_empty() && !node.kind.is_sink());
        let unread = listed(unread.map(|node| &node.name), ", ");
        if !unread.is_empty() {
            return Err(refusal(format!("nobody reads {unread}: each output needs a stage or a sink")));
        }
        if layout.nodes.is_empty() {
            return Err(refusal("the graph has no nodes"));
        }
        safety::check(&layout, &declarations, outline)?;
        Ok(Checked { layout: Arc::new(layout), declarations })
    }

    /// Makes the board of a new run, and gives its id.
    pub fn begin(&self, checked: &Checked) -> Result<i64, Error> {
        let mut state = self.state.lock();
        if state.board.as_ref().is_some_and(|board| !board.has_ended()) {
            return Err(Problem::new(ProblemKind::State, "the graph is running already").into());
        }
        Ok(state.board.insert(Board::new(checked.layout.clone())).id())
    }

    /// Of the latest run, or of none.
    pub fn stats(&self) -> Result<GraphStats, Error> {
        let state = self.state.lock();
        let idle = || arrange(&state.declarations).map(|layout| Board::new(Arc::new(layout)));
        let board = state.board.clone().map_or_else(idle, Ok)?;
        Ok(GraphStats::of(self.name.as_deref().unwrap_or("graph"), &board))
    }

    /// Of each graph of the process that has been run, and is still referred to.
    pub(super) fn all_stats() -> Vec<GraphStats> {
        let run = CHARTS.all().into_iter().filter(|chart| chart.state.lock().board.is_some());
        run.filter_map(|chart| chart.stats().ok()).collect()
    }
}

impl Checked {
    /// What is to run.
    pub(super) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// How to wire it.
    pub fn rows(&self) -> Vec<Row> {
        let layout = &self.layout;
        let row = |node: &Node| {
            let own = &self.declarations[node.declared];
            let branch = own.branches.iter().position(|name| *name == node.name);
            let (scheduler, workers_scheduler) =
                match (own.workers, own.scheduler.filter(|_| branch.is_none())) {
                    (Some(_), given) => (BuiltIn::Nearby as i64, given.unwrap_or(BuiltIn::Workers as i64)),
                    (None, given) => (given.unwrap_or(BuiltIn::Nearby as i64), BuiltIn::Immediate as i64),
                };
            let head = |edge: &usize| {
                let own = &layout.edges[*edge];
                [own.buffer - intake(layout, *edge).prefetch, unit(own).max(1)]
            };
            Row {
                declared: node.declared,
                branch,
                scheduler,
                workers: own.workers.unwrap_or(own.goes_one_by_one().into()),
                workers_scheduler,
                is_ordered: own.is_ordered,
                note: format!("Failed in the {} {:?} of the graph", own.kind.noun(), own.name),
                inputs: node.inputs.iter().map(|edge| intake(layout, *edge)).collect(),
                outputs: node.outputs.iter().map(head).collect(),
            }
        };
        layout.nodes.iter().map(row).collect()
    }
}
