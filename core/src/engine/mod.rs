//! The engine decides what a subscription does next. It never sees an element or calls a callback.
//!
//! An [`Island`] is a tree of nodes, one per step of the plan, each with a [`Stage`]. Its host calls
//! [`Island::step`], carries out the [`Command`]s, reports what happened, and steps again. Signals
//! wait on an explicit stack, so they arrive depth first, as calls would, at any depth of plan.

mod arming;
pub mod codes;
mod context;
mod crossing;
mod demand;
mod discards;
mod door;
mod island;
mod lifecycle;
mod mailbox;
mod node;
mod observers;
mod outside;
mod pins;
mod protocol;
mod relatives;
mod reports;
mod stage;
mod sync;
mod timers;
mod turns;

pub use context::Context;
pub use door::Door;
pub use island::{Island, Tuning};
pub use mailbox::Mailbox;
pub use node::{NodeId, Role};
pub use protocol::*;
pub use stage::{End, Holding, Order, Recovery, Stage};
pub use timers::{Surroundings, link_token};
