// Generated from the tables in codegen/ by `make generate`. Do not edit.

//! One [`Stage`] per file. A stage names its step's objects by position, in the table's order.

mod concat;
mod connect;
mod count;
mod cursor;
mod defer;
mod delay_elements;
mod do_finally;
mod emitter;
mod empty;
mod error;
mod flat_map;
mod fold;
mod foreign;
mod handle;
mod hop;
mod hub;
mod inner;
mod interval;
mod link;
mod never;
mod on_backpressure;
mod on_error_continue;
mod on_error_resume;
mod outlet;
mod reader;
mod relay;
mod retry_when;
mod send;
mod skip;
mod subscribe_on;
mod subscriber;
mod switch_if_empty;
mod take;
mod tap;
mod timeout;
mod watch;
mod zip;

mod support;

pub use support::{Arguments, BUFFER_LIMIT, PREFETCH, Use};

pub use crate::engine::codes::Link;
use crate::engine::{Role, Stage};

/// A primitive operator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// `just`
    Just,
    /// `from_iterable`
    FromIterable,
    /// `range`
    Range,
    /// `empty`
    Empty,
    /// `never`
    Never,
    /// `error`
    Error,
    /// `defer`
    Defer,
    /// `from_callable`
    FromCallable,
    /// `interval`
    Interval,
    /// `delay`
    Delay,
    /// `map`
    Map,
    /// `filter`
    Filter,
    /// `handle`
    Handle,
    /// `do_on_next`
    DoOnNext,
    /// `take`
    Take,
    /// `skip`
    Skip,
    /// `flat_map`
    FlatMap,
    /// `concat_map`
    ConcatMap,
    /// `concat_with`
    ConcatWith,
    /// `zip_with`
    ZipWith,
    /// `switch_if_empty`
    SwitchIfEmpty,
    /// `reduce`
    Reduce,
    /// `count`
    Count,
    /// `collect_list`
    CollectList,
    /// `delay_elements`
    DelayElements,
    /// `timeout`
    Timeout,
    /// `retry_when`
    RetryWhen,
    /// `on_error_resume`
    OnErrorResume,
    /// `on_error_continue`
    OnErrorContinue,
    /// `subscribe_on`
    SubscribeOn,
    /// `publish_on`
    PublishOn,
    /// `cancel_on`
    CancelOn,
    /// `do_finally`
    DoFinally,
    /// `value`
    Value,
    /// `watch`
    Watch,
    /// `tap`
    Tap,
    /// `foreign`
    Foreign,
    /// `emitter`
    Emitter,
    /// `sink_emitter`
    SinkEmitter,
    /// `processor_emitter`
    ProcessorEmitter,
    /// `on_backpressure`
    OnBackpressure,
    /// `cross`
    Cross,
    /// `connection`
    Connection,
    /// `hub`
    Hub,
    /// `reader`
    Reader,
    /// `connect`
    Connect,
    /// `send`
    Send,
    /// `outlet`
    Outlet,
    /// `relay`
    Relay,
    /// `merge_rails`
    MergeRails,
    /// `inner`
    Inner,
    /// `subscriber`
    Subscriber,
}

impl Step {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[Step] = &[
            Step::Just,
            Step::FromIterable,
            Step::Range,
            Step::Empty,
            Step::Never,
            Step::Error,
            Step::Defer,
            Step::FromCallable,
            Step::Interval,
            Step::Delay,
            Step::Map,
            Step::Filter,
            Step::Handle,
            Step::DoOnNext,
            Step::Take,
            Step::Skip,
            Step::FlatMap,
            Step::ConcatMap,
            Step::ConcatWith,
            Step::ZipWith,
            Step::SwitchIfEmpty,
            Step::Reduce,
            Step::Count,
            Step::CollectList,
            Step::DelayElements,
            Step::Timeout,
            Step::RetryWhen,
            Step::OnErrorResume,
            Step::OnErrorContinue,
            Step::SubscribeOn,
            Step::PublishOn,
            Step::CancelOn,
            Step::DoFinally,
            Step::Value,
            Step::Watch,
            Step::Tap,
            Step::Foreign,
            Step::Emitter,
            Step::SinkEmitter,
            Step::ProcessorEmitter,
            Step::OnBackpressure,
            Step::Cross,
            Step::Connection,
            Step::Hub,
            Step::Reader,
            Step::Connect,
            Step::Send,
            Step::Outlet,
            Step::Relay,
            Step::MergeRails,
            Step::Inner,
            Step::Subscriber,
        ];
        ALL[code as usize]
    }
}

impl Step {
    /// Makes the step's stage.
    pub fn stage(self, arguments: &Arguments) -> Box<dyn Stage> {
        match self {
            Self::Just => Box::new(cursor::new(arguments)),
            Self::FromIterable => Box::new(cursor::over_iterator(arguments)),
            Self::Range => Box::new(cursor::new(arguments)),
            Self::Empty => Box::new(empty::new(arguments)),
            Self::Never => Box::new(never::new(arguments)),
            Self::Error => Box::new(error::new(arguments)),
            Self::Defer => Box::new(defer::new(arguments)),
            Self::FromCallable => Box::new(cursor::new(arguments)),
            Self::Interval => Box::new(interval::new(arguments)),
            Self::Delay => Box::new(interval::once(arguments)),
            Self::Map => Box::new(link::new(arguments)),
            Self::Filter => Box::new(link::new(arguments)),
            Self::Handle => Box::new(handle::new(arguments)),
            Self::DoOnNext => Box::new(link::new(arguments)),
            Self::Take => Box::new(take::new(arguments)),
            Self::Skip => Box::new(skip::new(arguments)),
            Self::FlatMap => Box::new(flat_map::new(arguments)),
            Self::ConcatMap => Box::new(flat_map::in_order(arguments)),
            Self::ConcatWith => Box::new(concat::new(arguments)),
            Self::ZipWith => Box::new(zip::new(arguments)),
            Self::SwitchIfEmpty => Box::new(switch_if_empty::new(arguments)),
            Self::Reduce => Box::new(fold::new(arguments)),
            Self::Count => Box::new(count::new(arguments)),
            Self::CollectList => Box::new(fold::new(arguments)),
            Self::DelayElements => Box::new(delay_elements::new(arguments)),
            Self::Timeout => Box::new(timeout::new(arguments)),
            Self::RetryWhen => Box::new(retry_when::new(arguments)),
            Self::OnErrorResume => Box::new(on_error_resume::new(arguments)),
            Self::OnErrorContinue => Box::new(on_error_continue::new(arguments)),
            Self::SubscribeOn => Box::new(subscribe_on::new(arguments)),
            Self::PublishOn => Box::new(hop::publish_on(arguments)),
            Self::CancelOn => Box::new(hop::cancel_on(arguments)),
            Self::DoFinally => Box::new(do_finally::new(arguments)),
            Self::Value => Box::new(cursor::new(arguments)),
            Self::Watch => Box::new(watch::new(arguments)),
            Self::Tap => Box::new(tap::new(arguments)),
            Self::Foreign => Box::new(foreign::new(arguments)),
            Self::Emitter => Box::new(emitter::new(arguments)),
            Self::SinkEmitter => Box::new(emitter::for_sink(arguments)),
            Self::ProcessorEmitter => Box::new(emitter::for_processor(arguments)),
            Self::OnBackpressure => Box::new(on_backpressure::new(arguments)),
            Self::Cross => Box::new(hop::cross(arguments)),
            Self::Connection => Box::new(hop::connection(arguments)),
            Self::Hub => Box::new(hub::new(arguments)),
            Self::Reader => Box::new(reader::new(arguments)),
            Self::Connect => Box::new(connect::new(arguments)),
            Self::Send => Box::new(send::new(arguments)),
            Self::Outlet => Box::new(outlet::new(arguments)),
            Self::Relay => Box::new(relay::new(arguments)),
            Self::MergeRails => Box::new(flat_map::of_rails(arguments)),
            Self::Inner => Box::new(inner::new(arguments)),
            Self::Subscriber => Box::new(subscriber::new(arguments)),
        }
    }

    /// The step's link.
    pub const fn link(self) -> Link {
        match self {
            Self::Just => Link::Iterate,
            Self::FromIterable => Link::Iterate,
            Self::Range => Link::Range,
            Self::Empty => Link::None,
            Self::Never => Link::None,
            Self::Error => Link::None,
            Self::Defer => Link::None,
            Self::FromCallable => Link::Call,
            Self::Interval => Link::None,
            Self::Delay => Link::None,
            Self::Map => Link::Map,
            Self::Filter => Link::Filter,
            Self::Handle => Link::Handle,
            Self::DoOnNext => Link::Peek,
            Self::Take => Link::Gate,
            Self::Skip => Link::Gate,
            Self::FlatMap => Link::Flatten,
            Self::ConcatMap => Link::Flatten,
            Self::ConcatWith => Link::None,
            Self::ZipWith => Link::Join,
            Self::SwitchIfEmpty => Link::Gate,
            Self::Reduce => Link::Fold,
            Self::Count => Link::Gate,
            Self::CollectList => Link::Collect,
            Self::DelayElements => Link::Gate,
            Self::Timeout => Link::Gate,
            Self::RetryWhen => Link::Gate,
            Self::OnErrorResume => Link::None,
            Self::OnErrorContinue => Link::None,
            Self::SubscribeOn => Link::None,
            Self::PublishOn => Link::Inlet,
            Self::CancelOn => Link::Inlet,
            Self::DoFinally => Link::None,
            Self::Value => Link::Value,
            Self::Watch => Link::Gate,
            Self::Tap => Link::None,
            Self::Foreign => Link::None,
            Self::Emitter => Link::Inlet,
            Self::SinkEmitter => Link::Inlet,
            Self::ProcessorEmitter => Link::Inlet,
            Self::OnBackpressure => Link::Gate,
            Self::Cross => Link::Inlet,
            Self::Connection => Link::Inlet,
            Self::Hub => Link::Fanout,
            Self::Reader => Link::Inlet,
            Self::Connect => Link::None,
            Self::Send => Link::None,
            Self::Outlet => Link::Forward,
            Self::Relay => Link::Gate,
            Self::MergeRails => Link::Flatten,
            Self::Inner => Link::Gate,
            Self::Subscriber => Link::Deliver,
        }
    }

    /// What each of the step's objects is for.
    pub const fn objects(self) -> &'static [Use] {
        match self {
            Self::Just => &[Use::Link],
            Self::FromIterable => &[Use::Link],
            Self::Range => &[],
            Self::Empty => &[],
            Self::Never => &[],
            Self::Error => &[Use::Error],
            Self::Defer => &[Use::Hook],
            Self::FromCallable => &[Use::Link],
            Self::Interval => &[],
            Self::Delay => &[],
            Self::Map => &[Use::Link],
            Self::Filter => &[Use::Link],
            Self::Handle => &[Use::Link],
            Self::DoOnNext => &[Use::Link],
            Self::Take => &[],
            Self::Skip => &[],
            Self::FlatMap => &[Use::Link],
            Self::ConcatMap => &[Use::Link],
            Self::ConcatWith => &[Use::Plan, Use::Plan],
            Self::ZipWith => &[Use::Link, Use::Plan, Use::Plan],
            Self::SwitchIfEmpty => &[Use::Plan],
            Self::Reduce => &[Use::Link, Use::Link],
            Self::Count => &[],
            Self::CollectList => &[],
            Self::DelayElements => &[],
            Self::Timeout => &[Use::Plan],
            Self::RetryWhen => &[Use::Plan, Use::Hook, Use::Hook],
            Self::OnErrorResume => &[Use::Hook, Use::Hook],
            Self::OnErrorContinue => &[Use::Hook, Use::Hook],
            Self::SubscribeOn => &[Use::Scheduler],
            Self::PublishOn => &[Use::Plan, Use::Scheduler],
            Self::CancelOn => &[Use::Plan, Use::Scheduler],
            Self::DoFinally => &[Use::Hook],
            Self::Value => &[Use::Link],
            Self::Watch => &[Use::Hook],
            Self::Tap => &[Use::Address],
            Self::Foreign => &[Use::Hook, Use::Hook, Use::Hook],
            Self::Emitter => &[Use::Hook],
            Self::SinkEmitter => &[Use::Hook],
            Self::ProcessorEmitter => &[Use::Hook],
            Self::OnBackpressure => &[Use::Hook],
            Self::Cross => &[Use::Plan],
            Self::Connection => &[Use::Plan],
            Self::Hub => &[],
            Self::Reader => &[Use::Address],
            Self::Connect => &[Use::Address],
            Self::Send => &[Use::Address, Use::Hook],
            Self::Outlet => &[Use::Address],
            Self::Relay => &[Use::Plan],
            Self::MergeRails => &[Use::Link],
            Self::Inner => &[],
            Self::Subscriber => &[],
        }
    }

    /// Whether nothing is upstream of it in its chain.
    pub const fn is_source(self) -> bool {
        matches!(
            self,
            Self::Just
                | Self::FromIterable
                | Self::Range
                | Self::Empty
                | Self::Never
                | Self::Error
                | Self::Defer
                | Self::FromCallable
                | Self::Interval
                | Self::Delay
                | Self::ConcatWith
                | Self::ZipWith
                | Self::RetryWhen
                | Self::PublishOn
                | Self::CancelOn
                | Self::Value
                | Self::Tap
                | Self::Foreign
                | Self::Emitter
                | Self::SinkEmitter
                | Self::ProcessorEmitter
                | Self::Cross
                | Self::Connection
                | Self::Hub
                | Self::Reader
                | Self::Connect
                | Self::Send
                | Self::Relay
        )
    }

    /// It moves its stream to the scheduler whose id is its first number.
    pub const fn moves(self) -> bool {
        matches!(self, Self::SubscribeOn | Self::PublishOn)
    }

    /// It has a timer or further inputs, so an upstream that is on a scheduler runs as another island.
    pub const fn waits(self) -> bool {
        matches!(self, Self::FlatMap | Self::Timeout | Self::MergeRails)
    }

    /// Its timer runs while upstream works, so that is another island under a later `subscribe_on` too.
    pub const fn watches(self) -> bool {
        matches!(self, Self::Timeout)
    }

    /// What the engine has to know of the step.
    pub const fn role(self) -> Role {
        Role { source: self.is_source(), gated: self.link().is_gated(), plain: self.link().is_plain() }
    }
}
