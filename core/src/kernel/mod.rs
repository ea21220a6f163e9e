//! Links written in Rust, and the driver that runs them for the engine. Rust, C and Python use these.
//!
//! Links fuse statically into a [`Chain`]. A running subscription keeps each chain as a segment, and
//! an element costs one dynamic call per segment.

mod address;
mod bell;
mod blocking;
mod builder;
mod chain;
mod driver;
mod emitter;
mod environment;
mod errands;
mod foreign;
mod held;
mod hub;
mod inlet;
pub mod links;
mod outflow;
mod outline;
mod plan;
mod segment;
mod shared;
mod start;
mod subscription;
mod tag;

pub use address::Address;
pub use bell::Bell;
pub use blocking::Blocking;
pub use builder::{Builder, Site, Spec};
pub use chain::{Chain, Id, Kernel, Link, Order, Pumped, Signal, Sink, Then, Thrown, guard};
pub use emitter::{Emitter, Refused};
pub use environment::Environment;
pub use foreign::Bridge;
pub use held::{Argument, Element, Held, Hook};
pub use hub::{Hub, HubSink};
pub use outflow::Outflow;
pub use outline::{Label, Operator, Outline};
pub use plan::{AnyPlan, Plan, cross};
pub use segment::Target;
pub use shared::Lease;
#[cfg(feature = "feed")]
pub(crate) use shared::this_thread;
pub use start::{Options, subscribe};
pub use subscription::{Demand, Subscription, WeakSubscription};
pub use tag::{Tag, Untagged};
