//! Tools for testing streams.

mod clock;
#[doc(hidden)]
pub mod ledger;
#[doc(hidden)]
pub mod script;
mod step_verifier;
mod test_publisher;
mod verification;

pub use clock::VirtualClock;
pub use ledger::Violation;
pub use step_verifier::{StepVerifier, Verifier};
pub use test_publisher::TestPublisher;
