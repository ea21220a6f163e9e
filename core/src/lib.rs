//! Reactive Streams with backpressure, in Project Reactor's vocabulary.
//!
//! ```
//! use crossflux::prelude::*;
//!
//! let evens = Flux::from_iter([1, 2, 3, 4]).map(|x| x * 3).filter(|x| x % 2 == 0).collect_list().block()?;
//! assert_eq!(evens, Some(vec![6, 12]));
//! # Ok::<(), crossflux::Error>(())
//! ```
//!
//! Start at [`Flux`] and [`Mono`].

#![deny(unsafe_code)]

// Each module depends only on those above it. The hidden ones are for the bindings, and may change.
#[doc(hidden)]
pub mod sync;

mod error;

#[doc(hidden)]
pub mod reactor;

#[doc(hidden)]
pub mod monitor;

#[doc(hidden)]
pub mod engine;

#[doc(hidden)]
pub mod operators;

mod session;

#[doc(hidden)]
pub mod kernel;

mod flux;

#[cfg(feature = "io")]
pub mod io;

#[cfg(feature = "feed")]
pub mod feed;

pub mod graph;

pub mod testing;

#[doc(hidden)]
pub mod host;

pub use engine::codes::{BufferOverflowStrategy, OverflowStrategy};
pub use engine::{EmitResult, Problem, ProblemKind, SignalType};
pub use error::{Error, Panic};
#[cfg(feature = "feed")]
pub use feed::Feed;
pub use flux::{
    CircuitBreaker, ConnectableFlux, Context, Disposable, EmptySink, Flux, FluxIter, FluxSink, FluxStream,
    Fused, GroupedFlux, Hooks, ManySink, ManySpec, Mono, MonoFuture, MonoPublisher, MonoSink, MonoSources,
    MulticastSpec, OneSink, ParallelFlux, Processor, Promise, Publisher, Reactor, ReactorOptions, ReplaySpec,
    Retry, RetrySignal, RetrySpec, Schedulers, Signal, Sinks, Sources, Subscriber, Task, Timed, UnicastSpec,
};
pub use graph::{Graph, Metrics};
pub use kernel::links::SynchronousSink;
pub use kernel::{Demand, Refused, Subscription};
pub use reactor::{Executor, Job, Scheduler};

/// What most programs need.
pub mod prelude {
    #[cfg(feature = "feed")]
    pub use crate::Feed;
    pub use crate::{
        CircuitBreaker, Context, Disposable, Flux, Graph, GroupedFlux, Hooks, Metrics, Mono, ParallelFlux,
        Publisher, Reactor, Retry, Schedulers, Signal, SignalType, Sinks, Subscriber, Subscription, Timed,
    };
}
