//! The counters that stages keep for those who watch: of a stream under `metrics`, and of a running graph.
//!
//! Nothing here runs a stream. The stages report, and ask what follows from the reports of others.

mod acks;
mod activity;
mod board;
mod brake;
mod jam;
mod layout;
mod meter;
mod stopwatch;

pub use activity::{Activity, Motion};
pub use board::{Board, EdgeReading, NodeReading, NodeState};
pub use jam::Suspicion;
pub use layout::{Edge, Kind, Layout, Node};
pub use meter::{Flow, Meter, Probe};
pub use stopwatch::Watch;
