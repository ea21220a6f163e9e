//! Links written in Rust, and the driver that runs them for the engine. Rust, C and Python use these.
//!
//! Links fuse statically into a [`Chain`]. A running subscription keeps each chain as a segment, and
//! an element costs one dynamic call per segment.

mod blocking;
mod builder;
mod chain;
mod driver;
mod foreign;
mod held;
pub mod links;
mod segment;
mod subscription;
mod tag;

pub use blocking::Blocking;
pub use builder::{AnyPlan, Builder, Plan, Spec};
pub use chain::{Chain, Id, Kernel, Link, Pumped, Signal, Sink, Then, Thrown, guard};
pub use driver::{Environment, Options, subscribe};
pub use foreign::Bridge;
pub use held::{Argument, Element, Held, Hook};
pub use subscription::{Address, Demand, Subscription};
pub use tag::{Tag, Untagged};
