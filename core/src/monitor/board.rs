//! One run of a graph. The stages of its nodes and edges report here, from whichever threads they are on.

use std::sync::Arc;
use std::time::Duration;

use super::acks::{Acknowledge, Acks};
use super::brake::Brake;
use super::stopwatch::{Stopwatch, Watch};
use super::{Activity, Flow, Kind, Layout};
use crate::reactor::{Directory, Loop};
use crate::sync::Mutex;

/// The share of time for which an edge has been full is taken over this long, or twice that.
const RECENT: Duration = Duration::from_secs(2);

/// How a node of a graph stands, or a whole graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NodeState {
    /// It has not started.
    #[default]
    Waiting,
    /// It has started, and not ended.
    Running,
    /// It has completed.
    Completed,
    /// It has failed.
    Failed,
    /// Its readers have had enough, or the graph has ended without it.
    Cancelled,
}

/// What is known of a node.
#[derive(Clone, Copy, Default)]
pub struct NodeReading {
    /// How it stands.
    pub state: NodeState,
    /// How many failures its restart policy has been given.
    pub restarts: u64,
    pub(super) emitted: u64,
    pub(super) has_demand: bool,
}

/// What is known of an edge.
#[derive(Clone, Copy, Default)]
pub struct EdgeReading {
    /// Its counters.
    pub flow: Flow,
    /// For which share of the last seconds it has been full.
    pub pressure: f64,
}

#[derive(Default)]
pub(super) struct EdgeState {
    /// How many elements it has had room for in all, and how many it has dropped and handed on.
    granted: u64,
    dropped: u64,
    pub left: u64,
    pub is_wanted: bool,
    pub full: Stopwatch,
    /// How often its reader had restarted when that subscribed to it.
    claim: Option<u64>,
    /// How many elements had left when its reader was given the end of an input.
    left_at_end: Option<u64>,
    /// Its reader has cancelled it or has ended.
    pub is_abandoned: bool,
}

#[derive(Default)]
pub(super) struct State {
    phase: NodeState,
    watch: Watch,
    pub nodes: Vec<NodeReading>,
    pub edges: Vec<EdgeState>,
    acks: Acks,
    brakes: Vec<Brake>,
    /// Two earlier times, the older first, each with how long each edge had been full.
    marks: [(Duration, Vec<Duration>); 2],
    ended: Option<Duration>,
}

/// The counters of one run.
pub struct Board {
    id: i64,
    /// What is running.
    pub layout: Arc<Layout>,
    /// For each node.
    pub activity: Vec<Arc<Activity>>,
    pub(super) state: Mutex<State>,
}

static BOARDS: Directory<Board> = Directory::new(0);

impl Drop for Board {
    fn drop(&mut self) {
        BOARDS.remove(self.id);
    }
}

/// The whole run.
impl Board {
    /// For a run that is about to start.
    pub fn new(layout: Arc<Layout>) -> Arc<Self> {
        let state = State {
            nodes: vec![NodeReading::default(); layout.nodes.len()],
            edges: layout.edges.iter().map(|_| EdgeState::default()).collect(),
            acks: Acks::new(&layout),
            brakes: layout.nodes.iter().map(|_| Brake::default()).collect(),
            ..State::default()
        };
        let activity = layout.nodes.iter().map(|_| Arc::default()).collect();
        Arc::new_cyclic(|board| Self { id: BOARDS.add(board), layout, activity, state: Mutex::new(state) })
    }

    /// What steps know it by.
    pub fn id(&self) -> i64 {
        self.id
    }

    /// The one that has this id, unless its run is long over.
    pub fn find(id: i64) -> Option<Arc<Self>> {
        BOARDS.find(id)
    }

    /// Says that the run has started, on that loop or on none.
    pub fn start(&self, home: Option<&Loop>) -> Watch {
        let (mut state, watch) = (self.state.lock(), Watch::of(home));
        let mark = (watch.now(), vec![Duration::ZERO; state.edges.len()]);
        (state.phase, state.watch, state.marks) = (NodeState::Running, watch.clone(), [mark.clone(), mark]);
        watch
    }

    /// Says that the run has ended. The nodes that are left are being cancelled.
    pub fn finish(&self, how: NodeState) {
        let mut state = self.state.lock();
        if state.ended.is_some() {
            return;
        }
        (state.phase, state.ended) = (how, Some(state.watch.now()));
        (0..state.nodes.len()).for_each(|node| self.end(&mut state, node, NodeState::Cancelled));
        let _sources = state.acks.let_go();
        drop(state);
    }

    /// Whether the run has started and ended.
    pub fn has_ended(&self) -> bool {
        self.state.lock().ended.is_some()
    }

    /// How everything stands, at one moment.
    pub fn read(&self) -> (NodeState, Vec<NodeReading>, Vec<EdgeReading>) {
        let state = &mut *self.state.lock();
        let now = state.ended.unwrap_or_else(|| state.watch.now());
        let totals: Vec<_> = state.edges.iter().map(|edge| edge.full.read(now)).collect();
        if state.phase == NodeState::Running && now >= state.marks[1].0 + RECENT {
            state.marks[0] = std::mem::replace(&mut state.marks[1], (now, totals.clone()));
        }
        let (since, earlier) = &state.marks[0];
        let read = |(index, edge): (usize, &EdgeState)| {
            // A shared node hands its elements to each edge in turn, which no edge stops to report.
            let offered = state.nodes[self.layout.edges[index].from].emitted.saturating_sub(edge.dropped);
            let entered = offered.min(edge.granted).max(edge.left);
            let is_open = |count: u64| if edge.is_abandoned { 0 } else { count };
            let is_fed = state.nodes[self.layout.edges[index].from].state == NodeState::Running;
            let flow = Flow {
                elements: edge.left,
                demand: if is_fed { is_open(edge.granted.saturating_sub(entered)) } else { 0 },
                buffered: is_open(entered - edge.left),
                dropped: edge.dropped,
                backpressured: totals[index],
            };
            let recent = totals[index].saturating_sub(earlier.get(index).copied().unwrap_or_default());
            let pressure =
                if recent.is_zero() { 0.0 } else { recent.div_duration_f64(now.saturating_sub(*since)) };
            EdgeReading { flow, pressure: pressure.min(1.0) }
        };
        (state.phase, state.nodes.clone(), state.edges.iter().enumerate().map(read).collect())
    }
}

/// Nodes.
impl Board {
    /// Says how many elements a node has emitted, and whether more are wanted.
    pub fn report_node(&self, node: usize, emitted: u64, has_demand: bool) {
        let mut state = self.state.lock();
        let own = &mut state.nodes[node];
        (own.emitted, own.has_demand) = (emitted, has_demand);
        if own.state == NodeState::Waiting {
            own.state = NodeState::Running;
        }
        if self.layout.nodes[node].inputs.is_empty() {
            state.acks.note_taken(&self.layout, node, emitted);
        }
    }

    /// Says that a node has ended.
    pub fn end_node(&self, node: usize, how: NodeState) {
        let state = &mut *self.state.lock();
        if how == NodeState::Completed {
            self.note_checkpoint(state, node, |edge| {
                if edge.is_abandoned { edge.left_at_end } else { Some(edge.left) }
            });
        }
        self.end(state, node, how);
    }

    fn end(&self, state: &mut State, node: usize, how: NodeState) {
        let own = &mut state.nodes[node].state;
        // A feed fails its sink after it has cancelled that, or has seen it complete.
        if matches!(own, NodeState::Waiting | NodeState::Running) || how == NodeState::Failed {
            *own = how;
        }
        for edge in &self.layout.nodes[node].inputs {
            state.abandon(*edge);
        }
    }

    /// Says that a node has failed, and that its restart policy decides what follows.
    pub fn report_setback(&self, node: usize) {
        self.state.lock().nodes[node].restarts += 1;
    }
}

/// Edges.
impl Board {
    /// Says how many elements an edge has taken in and dropped, and for how many more it has room.
    pub fn report_entry(&self, edge: usize, [entered, dropped]: [u64; 2], room: u64, has_ended: bool) {
        let State { edges, watch, .. } = &mut *self.state.lock();
        let own = &mut edges[edge];
        (own.granted, own.dropped) = (entered + room, dropped);
        own.full.set(room == 0 && own.granted > 0 && !has_ended && !own.is_abandoned, watch);
    }

    /// Gives an edge to a reader, and returns whether it was free. One that failed may be on another thread, still leaving.
    pub fn claim(&self, edge: usize) -> bool {
        let mut state = self.state.lock();
        let attempt = Some(state.nodes[self.layout.edges[edge].to].restarts);
        std::mem::replace(&mut state.edges[edge].claim, attempt) != attempt
    }

    /// Says that the reader of an edge has gone, for good or until its node restarts.
    pub fn release(&self, edge: usize, may_return: bool) {
        let mut state = self.state.lock();
        state.edges[edge].is_wanted = false;
        if may_return { state.edges[edge].claim = None } else { state.abandon(edge) }
    }

    /// Says that the reader of an edge has taken `count` more elements, and whether it wants another.
    pub fn report_exit(&self, edge: usize, count: u64, is_wanted: bool) {
        let own = &mut self.state.lock().edges[edge];
        (own.left, own.is_wanted) = (own.left + count, is_wanted);
    }

    /// Whether the reader of an edge has ended, so that the edge is being closed.
    pub fn is_abandoned(&self, edge: usize) -> bool {
        self.state.lock().edges[edge].is_abandoned
    }
}

/// Acknowledgements.
impl Board {
    /// Says that the elements of a source, from its next on, are values of a feed. `acknowledge` is given how many more
    /// of them are safe.
    pub fn attach_feed(&self, node: usize, acknowledge: impl Fn(u64) + Send + 'static) {
        let mut state = self.state.lock();
        let (emitted, acknowledge): (_, Acknowledge) = (state.nodes[node].emitted, Box::new(acknowledge));
        let _earlier = state.ended.is_none().then(|| state.acks.attach(node, emitted, acknowledge));
        drop(state);
    }

    /// Says that a node has taken `count` more elements, and would have `wish` from one input in all. Returns how many it
    /// may have from that, in all.
    pub fn allow(&self, node: usize, count: u64, wish: u64) -> u64 {
        let State { brakes, watch, .. } = &mut *self.state.lock();
        let brake = &mut brakes[node];
        if !brake.note(count, watch.now()) {
            brake.furthest = brake.furthest.max(wish);
            return wish;
        }
        // A zip is empty only once it has had as many from each input.
        if self.layout.nodes[node].kind == Kind::Stage { brake.furthest } else { 0 }
    }

    /// Says that a node has dealt with all that it has taken.
    pub fn checkpoint(&self, node: usize) {
        let state = &mut *self.state.lock();
        state.brakes[node].release(state.watch.now());
        self.note_checkpoint(state, node, EdgeState::left_while_read);
    }

    fn note_checkpoint(&self, state: &mut State, node: usize, taken: fn(&EdgeState) -> Option<u64>) {
        let own = &self.layout.nodes[node];
        if own.is_tracked
            && let Some(taken) = own.inputs.iter().map(|edge| taken(&state.edges[*edge])).collect()
        {
            state.acks.checkpoint(&self.layout, node, state.nodes[node].emitted, taken);
        }
    }

    /// Says that a node is about to get the end of an input, and holds at most a batch, which that sends on. A zip then
    /// cancels its other input, though it has dealt with all that it has taken.
    pub fn report_end(&self, node: usize) {
        let edges = &mut self.state.lock().edges;
        for edge in &self.layout.nodes[node].inputs {
            edges[*edge].left_at_end = edges[*edge].left_while_read();
        }
    }

    /// Whether the readers of a node want more.
    pub fn has_demand(&self, node: usize) -> bool {
        self.state.lock().nodes[node].has_demand
    }

    /// Says how many values the feed of a sink has stored.
    pub fn report_stored(&self, node: usize, count: u64) {
        self.state.lock().acks.note_stored(&self.layout, node, count);
    }
}

impl EdgeState {
    /// What cancels an input may have cancelled the work on its last elements too.
    fn left_while_read(&self) -> Option<u64> {
        (!self.is_abandoned).then_some(self.left)
    }

    /// Whether a producer that has emitted so many elements has one that the edge has had no room for.
    pub fn lacks_room_for(&self, emitted: u64) -> bool {
        emitted > self.granted + self.dropped
    }
}

impl State {
    fn abandon(&mut self, edge: usize) {
        self.edges[edge].is_abandoned = true;
        self.edges[edge].full.set(false, &self.watch);
    }
}
