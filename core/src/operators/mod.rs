// Generated from the tables in codegen/ by `make generate`. Do not edit.

//! One [`Stage`] per file. A stage names its step's objects by position, in the table's order.

mod buffer;
mod buffer_timeout;
mod circuit_breaker;
mod clocked;
mod concat;
mod connect;
mod count;
mod cursor;
mod debounce;
mod defer;
mod delay_elements;
mod delay_sequence;
mod do_finally;
mod do_on;
mod emitter;
mod empty;
mod error;
mod expand;
mod expiring;
mod flat_map;
mod fold;
mod foreign;
mod graph;
mod group_by;
mod handle;
mod hop;
mod hub;
mod ignore;
mod inner;
mod interval;
mod limit_rate;
mod link;
mod merge_two;
mod meter;
mod never;
mod next;
mod notify;
mod on_backpressure;
mod on_error_continue;
mod on_error_resume;
mod other;
mod outlet;
mod race;
mod reader;
mod relay;
mod repeat;
mod retry_when;
mod sample;
mod sample_first;
mod scope;
mod send;
mod skip;
mod subscribe_on;
mod subscriber;
mod switch;
mod switch_if_empty;
mod take;
mod take_last;
mod tap;
mod throttle;
mod timeout;
mod timeout_when;
mod watch;
mod window;
mod zip;

mod support;

pub use support::{Arguments, BUFFER_LIMIT, PREFETCH, Use};

pub use crate::engine::codes::Link;
use crate::engine::{Role, Stage};
use support::Boxed;

/// A primitive operator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// `value`
    Value,
    /// `on_demand`
    OnDemand,
    /// `foreign`
    Foreign,
    /// `emitter`
    Emitter,
    /// `puller`
    Puller,
    /// `map`
    Map,
    /// `filter`
    Filter,
    /// `handle`
    Handle,
    /// `take`
    Take,
    /// `take_until_other`
    TakeUntilOther,
    /// `take_last`
    TakeLast,
    /// `skip`
    Skip,
    /// `skip_until_other`
    SkipUntilOther,
    /// `next`
    Next,
    /// `single_or_empty`
    SingleOrEmpty,
    /// `ignore_elements`
    IgnoreElements,
    /// `flat_map`
    FlatMap,
    /// `flat_map_delay_error`
    FlatMapDelayError,
    /// `flat_map_sequential`
    FlatMapSequential,
    /// `flat_map_sequential_delay_error`
    FlatMapSequentialDelayError,
    /// `concat_map`
    ConcatMap,
    /// `concat_each`
    ConcatEach,
    /// `gather`
    Gather,
    /// `concat_on_demand`
    ConcatOnDemand,
    /// `concat_patiently`
    ConcatPatiently,
    /// `switch`
    Switch,
    /// `exhaust`
    Exhaust,
    /// `traverse`
    Traverse,
    /// `turn`
    Turn,
    /// `inner`
    Inner,
    /// `concat_with`
    ConcatWith,
    /// `switch_if_empty`
    SwitchIfEmpty,
    /// `zip_with`
    ZipWith,
    /// `race`
    Race,
    /// `accompany`
    Accompany,
    /// `merge_two`
    MergeTwo,
    /// `reduce`
    Reduce,
    /// `count`
    Count,
    /// `collect_list`
    CollectList,
    /// `buffer`
    Buffer,
    /// `buffer_timeout`
    BufferTimeout,
    /// `buffer_by`
    BufferBy,
    /// `groups`
    Groups,
    /// `group_keys`
    GroupKeys,
    /// `group_bursts`
    GroupBursts,
    /// `window_count`
    WindowCount,
    /// `window_timed`
    WindowTimed,
    /// `window_cut`
    WindowCut,
    /// `window_boundary`
    WindowBoundary,
    /// `window_toggle`
    WindowToggle,
    /// `notify`
    Notify,
    /// `delay_elements`
    DelayElements,
    /// `delay_sequence`
    DelaySequence,
    /// `timeout`
    Timeout,
    /// `debounce`
    Debounce,
    /// `sample_timeout`
    SampleTimeout,
    /// `sample_first`
    SampleFirst,
    /// `throttle`
    Throttle,
    /// `clocked`
    Clocked,
    /// `sample_by`
    SampleBy,
    /// `timeout_when`
    TimeoutWhen,
    /// `on_error_resume`
    OnErrorResume,
    /// `on_error_continue`
    OnErrorContinue,
    /// `on_error_stop`
    OnErrorStop,
    /// `retry`
    Retry,
    /// `retry_when`
    RetryWhen,
    /// `repeat`
    Repeat,
    /// `repeat_when`
    RepeatWhen,
    /// `circuit_breaker`
    CircuitBreaker,
    /// `tap`
    Tap,
    /// `limit_rate`
    LimitRate,
    /// `on_backpressure`
    OnBackpressure,
    /// `expiring`
    Expiring,
    /// `do_on_next`
    DoOnNext,
    /// `do_on_complete`
    DoOnComplete,
    /// `do_on_error`
    DoOnError,
    /// `do_on_terminate`
    DoOnTerminate,
    /// `do_after_terminate`
    DoAfterTerminate,
    /// `do_on_cancel`
    DoOnCancel,
    /// `do_finally`
    DoFinally,
    /// `do_first`
    DoFirst,
    /// `do_on_subscribe`
    DoOnSubscribe,
    /// `metrics`
    Metrics,
    /// `watch`
    Watch,
    /// `on_request`
    OnRequest,
    /// `on_discard`
    OnDiscard,
    /// `scope`
    Scope,
    /// `defer_in_scope`
    DeferInScope,
    /// `relay`
    Relay,
    /// `subscriber`
    Subscriber,
    /// `subscribe_on`
    SubscribeOn,
    /// `publish_on`
    PublishOn,
    /// `cancel_on`
    CancelOn,
    /// `merge_rails`
    MergeRails,
    /// `cross`
    Cross,
    /// `outlet`
    Outlet,
    /// `at_time`
    AtTime,
    /// `alongside`
    Alongside,
    /// `sink_emitter`
    SinkEmitter,
    /// `processor_emitter`
    ProcessorEmitter,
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
    /// `graph_supervisor`
    GraphSupervisor,
    /// `graph_pin`
    GraphPin,
    /// `graph_node`
    GraphNode,
    /// `graph_failure`
    GraphFailure,
    /// `graph_setback`
    GraphSetback,
    /// `graph_until`
    GraphUntil,
    /// `graph_entry`
    GraphEntry,
    /// `graph_head`
    GraphHead,
    /// `graph_tail`
    GraphTail,
    /// `graph_claim`
    GraphClaim,
    /// `graph_exit`
    GraphExit,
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
            Step::Value,
            Step::OnDemand,
            Step::Foreign,
            Step::Emitter,
            Step::Puller,
            Step::Map,
            Step::Filter,
            Step::Handle,
            Step::Take,
            Step::TakeUntilOther,
            Step::TakeLast,
            Step::Skip,
            Step::SkipUntilOther,
            Step::Next,
            Step::SingleOrEmpty,
            Step::IgnoreElements,
            Step::FlatMap,
            Step::FlatMapDelayError,
            Step::FlatMapSequential,
            Step::FlatMapSequentialDelayError,
            Step::ConcatMap,
            Step::ConcatEach,
            Step::Gather,
            Step::ConcatOnDemand,
            Step::ConcatPatiently,
            Step::Switch,
            Step::Exhaust,
            Step::Traverse,
            Step::Turn,
            Step::Inner,
            Step::ConcatWith,
            Step::SwitchIfEmpty,
            Step::ZipWith,
            Step::Race,
            Step::Accompany,
            Step::MergeTwo,
            Step::Reduce,
            Step::Count,
            Step::CollectList,
            Step::Buffer,
            Step::BufferTimeout,
            Step::BufferBy,
            Step::Groups,
            Step::GroupKeys,
            Step::GroupBursts,
            Step::WindowCount,
            Step::WindowTimed,
            Step::WindowCut,
            Step::WindowBoundary,
            Step::WindowToggle,
            Step::Notify,
            Step::DelayElements,
            Step::DelaySequence,
            Step::Timeout,
            Step::Debounce,
            Step::SampleTimeout,
            Step::SampleFirst,
            Step::Throttle,
            Step::Clocked,
            Step::SampleBy,
            Step::TimeoutWhen,
            Step::OnErrorResume,
            Step::OnErrorContinue,
            Step::OnErrorStop,
            Step::Retry,
            Step::RetryWhen,
            Step::Repeat,
            Step::RepeatWhen,
            Step::CircuitBreaker,
            Step::Tap,
            Step::LimitRate,
            Step::OnBackpressure,
            Step::Expiring,
            Step::DoOnNext,
            Step::DoOnComplete,
            Step::DoOnError,
            Step::DoOnTerminate,
            Step::DoAfterTerminate,
            Step::DoOnCancel,
            Step::DoFinally,
            Step::DoFirst,
            Step::DoOnSubscribe,
            Step::Metrics,
            Step::Watch,
            Step::OnRequest,
            Step::OnDiscard,
            Step::Scope,
            Step::DeferInScope,
            Step::Relay,
            Step::Subscriber,
            Step::SubscribeOn,
            Step::PublishOn,
            Step::CancelOn,
            Step::MergeRails,
            Step::Cross,
            Step::Outlet,
            Step::AtTime,
            Step::Alongside,
            Step::SinkEmitter,
            Step::ProcessorEmitter,
            Step::Connection,
            Step::Hub,
            Step::Reader,
            Step::Connect,
            Step::Send,
            Step::GraphSupervisor,
            Step::GraphPin,
            Step::GraphNode,
            Step::GraphFailure,
            Step::GraphSetback,
            Step::GraphUntil,
            Step::GraphEntry,
            Step::GraphHead,
            Step::GraphTail,
            Step::GraphClaim,
            Step::GraphExit,
        ];
        ALL[code as usize]
    }
}

impl Step {
    /// Makes the step's stage.
    pub fn stage(self, arguments: &Arguments) -> Box<dyn Stage> {
        match self {
            Self::Just => cursor::new(arguments).boxed(),
            Self::FromIterable => cursor::over_iterator(arguments).boxed(),
            Self::Range => cursor::new(arguments).boxed(),
            Self::Empty => empty::new(arguments).boxed(),
            Self::Never => never::new(arguments).boxed(),
            Self::Error => error::new(arguments).boxed(),
            Self::Defer => defer::new(arguments).boxed(),
            Self::FromCallable => cursor::new(arguments).boxed(),
            Self::Interval => interval::new(arguments).boxed(),
            Self::Delay => interval::once(arguments).boxed(),
            Self::Value => cursor::new(arguments).boxed(),
            Self::OnDemand => defer::until_demand(arguments).boxed(),
            Self::Foreign => foreign::new(arguments).boxed(),
            Self::Emitter => emitter::new(arguments).boxed(),
            Self::Puller => emitter::for_puller(arguments).boxed(),
            Self::Map => link::new(arguments).boxed(),
            Self::Filter => link::new(arguments).boxed(),
            Self::Handle => handle::new(arguments).boxed(),
            Self::Take => take::new(arguments).boxed(),
            Self::TakeUntilOther => other::stops(arguments).boxed(),
            Self::TakeLast => take_last::new(arguments).boxed(),
            Self::Skip => skip::new(arguments).boxed(),
            Self::SkipUntilOther => other::starts(arguments).boxed(),
            Self::Next => next::new(arguments).boxed(),
            Self::SingleOrEmpty => take_last::only(arguments).boxed(),
            Self::IgnoreElements => ignore::new(arguments).boxed(),
            Self::FlatMap => flat_map::new(arguments).boxed(),
            Self::FlatMapDelayError => flat_map::patient(arguments).boxed(),
            Self::FlatMapSequential => flat_map::sequential(arguments).boxed(),
            Self::FlatMapSequentialDelayError => flat_map::sequential_and_patient(arguments).boxed(),
            Self::ConcatMap => flat_map::in_order(arguments).boxed(),
            Self::ConcatEach => flat_map::in_order_at_once(arguments).boxed(),
            Self::Gather => flat_map::in_order_at_once(arguments).boxed(),
            Self::ConcatOnDemand => flat_map::in_order_on_demand(arguments).boxed(),
            Self::ConcatPatiently => flat_map::in_order_and_patient(arguments).boxed(),
            Self::Switch => switch::new(arguments).boxed(),
            Self::Exhaust => switch::exhaust(arguments).boxed(),
            Self::Traverse => expand::new(arguments).boxed(),
            Self::Turn => expand::turn(arguments).boxed(),
            Self::Inner => inner::new(arguments).boxed(),
            Self::ConcatWith => concat::new(arguments).boxed(),
            Self::SwitchIfEmpty => switch_if_empty::new(arguments).boxed(),
            Self::ZipWith => zip::new(arguments).boxed(),
            Self::Race => race::new(arguments).boxed(),
            Self::Accompany => other::accompanies(arguments).boxed(),
            Self::MergeTwo => merge_two::new(arguments).boxed(),
            Self::Reduce => fold::new(arguments).boxed(),
            Self::Count => count::new(arguments).boxed(),
            Self::CollectList => fold::new(arguments).boxed(),
            Self::Buffer => buffer::new(arguments).boxed(),
            Self::BufferTimeout => buffer_timeout::new(arguments).boxed(),
            Self::BufferBy => buffer_timeout::by_boundary(arguments).boxed(),
            Self::Groups => hop::groups(arguments).boxed(),
            Self::GroupKeys => group_by::new(arguments).boxed(),
            Self::GroupBursts => group_by::bursts(arguments).boxed(),
            Self::WindowCount => window::by_count(arguments).boxed(),
            Self::WindowTimed => window::by_timeout(arguments).boxed(),
            Self::WindowCut => window::by_predicate(arguments).boxed(),
            Self::WindowBoundary => window::by_boundary(arguments).boxed(),
            Self::WindowToggle => window::by_mail(arguments).boxed(),
            Self::Notify => notify::new(arguments).boxed(),
            Self::DelayElements => delay_elements::new(arguments).boxed(),
            Self::DelaySequence => delay_sequence::new(arguments).boxed(),
            Self::Timeout => timeout::new(arguments).boxed(),
            Self::Debounce => debounce::new(arguments).boxed(),
            Self::SampleTimeout => debounce::by_publisher(arguments).boxed(),
            Self::SampleFirst => sample_first::new(arguments).boxed(),
            Self::Throttle => throttle::new(arguments).boxed(),
            Self::Clocked => clocked::new(arguments).boxed(),
            Self::SampleBy => sample::new(arguments).boxed(),
            Self::TimeoutWhen => timeout_when::new(arguments).boxed(),
            Self::OnErrorResume => on_error_resume::new(arguments).boxed(),
            Self::OnErrorContinue => on_error_continue::new(arguments).boxed(),
            Self::OnErrorStop => on_error_continue::stop(arguments).boxed(),
            Self::Retry => repeat::retry(arguments).boxed(),
            Self::RetryWhen => retry_when::new(arguments).boxed(),
            Self::Repeat => repeat::new(arguments).boxed(),
            Self::RepeatWhen => retry_when::repeat(arguments).boxed(),
            Self::CircuitBreaker => circuit_breaker::new(arguments).boxed(),
            Self::Tap => tap::new(arguments).boxed(),
            Self::LimitRate => limit_rate::new(arguments).boxed(),
            Self::OnBackpressure => on_backpressure::new(arguments).boxed(),
            Self::Expiring => expiring::new(arguments).boxed(),
            Self::DoOnNext => link::new(arguments).boxed(),
            Self::DoOnComplete => do_on::complete(arguments).boxed(),
            Self::DoOnError => do_on::error(arguments).boxed(),
            Self::DoOnTerminate => do_on::terminate(arguments).boxed(),
            Self::DoAfterTerminate => do_finally::unless_cancelled(arguments).boxed(),
            Self::DoOnCancel => do_on::cancel(arguments).boxed(),
            Self::DoFinally => do_finally::new(arguments).boxed(),
            Self::DoFirst => do_on::first(arguments).boxed(),
            Self::DoOnSubscribe => do_on::subscribe(arguments).boxed(),
            Self::Metrics => meter::new(arguments).boxed(),
            Self::Watch => watch::new(arguments).boxed(),
            Self::OnRequest => watch::requests(arguments).boxed(),
            Self::OnDiscard => scope::of_discards(arguments).boxed(),
            Self::Scope => scope::new(arguments).boxed(),
            Self::DeferInScope => scope::defer(arguments).boxed(),
            Self::Relay => relay::new(arguments).boxed(),
            Self::Subscriber => subscriber::new(arguments).boxed(),
            Self::SubscribeOn => subscribe_on::new(arguments).boxed(),
            Self::PublishOn => hop::publish_on(arguments).boxed(),
            Self::CancelOn => hop::cancel_on(arguments).boxed(),
            Self::MergeRails => flat_map::of_rails(arguments).boxed(),
            Self::Cross => hop::cross(arguments).boxed(),
            Self::Outlet => outlet::new(arguments).boxed(),
            Self::AtTime => clocked::defer(arguments).boxed(),
            Self::Alongside => other::follows(arguments).boxed(),
            Self::SinkEmitter => emitter::for_sink(arguments).boxed(),
            Self::ProcessorEmitter => emitter::for_processor(arguments).boxed(),
            Self::Connection => hop::connection(arguments).boxed(),
            Self::Hub => hub::new(arguments).boxed(),
            Self::Reader => reader::new(arguments).boxed(),
            Self::Connect => connect::new(arguments).boxed(),
            Self::Send => send::new(arguments).boxed(),
            Self::GraphSupervisor => graph::supervisor(arguments).boxed(),
            Self::GraphPin => subscribe_on::strictly(arguments).boxed(),
            Self::GraphNode => graph::node(arguments).boxed(),
            Self::GraphFailure => graph::failure(arguments).boxed(),
            Self::GraphSetback => graph::setback(arguments).boxed(),
            Self::GraphUntil => other::stops(arguments).boxed(),
            Self::GraphEntry => graph::entry(arguments).boxed(),
            Self::GraphHead => hop::edge_head(arguments).boxed(),
            Self::GraphTail => hop::edge_tail(arguments).boxed(),
            Self::GraphClaim => graph::claim(arguments).boxed(),
            Self::GraphExit => graph::exit(arguments).boxed(),
        }
    }

    /// Its name in the table.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Just => "just",
            Self::FromIterable => "from_iterable",
            Self::Range => "range",
            Self::Empty => "empty",
            Self::Never => "never",
            Self::Error => "error",
            Self::Defer => "defer",
            Self::FromCallable => "from_callable",
            Self::Interval => "interval",
            Self::Delay => "delay",
            Self::Value => "value",
            Self::OnDemand => "on_demand",
            Self::Foreign => "foreign",
            Self::Emitter => "emitter",
            Self::Puller => "puller",
            Self::Map => "map",
            Self::Filter => "filter",
            Self::Handle => "handle",
            Self::Take => "take",
            Self::TakeUntilOther => "take_until_other",
            Self::TakeLast => "take_last",
            Self::Skip => "skip",
            Self::SkipUntilOther => "skip_until_other",
            Self::Next => "next",
            Self::SingleOrEmpty => "single_or_empty",
            Self::IgnoreElements => "ignore_elements",
            Self::FlatMap => "flat_map",
            Self::FlatMapDelayError => "flat_map_delay_error",
            Self::FlatMapSequential => "flat_map_sequential",
            Self::FlatMapSequentialDelayError => "flat_map_sequential_delay_error",
            Self::ConcatMap => "concat_map",
            Self::ConcatEach => "concat_each",
            Self::Gather => "gather",
            Self::ConcatOnDemand => "concat_on_demand",
            Self::ConcatPatiently => "concat_patiently",
            Self::Switch => "switch",
            Self::Exhaust => "exhaust",
            Self::Traverse => "traverse",
            Self::Turn => "turn",
            Self::Inner => "inner",
            Self::ConcatWith => "concat_with",
            Self::SwitchIfEmpty => "switch_if_empty",
            Self::ZipWith => "zip_with",
            Self::Race => "race",
            Self::Accompany => "accompany",
            Self::MergeTwo => "merge_two",
            Self::Reduce => "reduce",
            Self::Count => "count",
            Self::CollectList => "collect_list",
            Self::Buffer => "buffer",
            Self::BufferTimeout => "buffer_timeout",
            Self::BufferBy => "buffer_by",
            Self::Groups => "groups",
            Self::GroupKeys => "group_keys",
            Self::GroupBursts => "group_bursts",
            Self::WindowCount => "window_count",
            Self::WindowTimed => "window_timed",
            Self::WindowCut => "window_cut",
            Self::WindowBoundary => "window_boundary",
            Self::WindowToggle => "window_toggle",
            Self::Notify => "notify",
            Self::DelayElements => "delay_elements",
            Self::DelaySequence => "delay_sequence",
            Self::Timeout => "timeout",
            Self::Debounce => "debounce",
            Self::SampleTimeout => "sample_timeout",
            Self::SampleFirst => "sample_first",
            Self::Throttle => "throttle",
            Self::Clocked => "clocked",
            Self::SampleBy => "sample_by",
            Self::TimeoutWhen => "timeout_when",
            Self::OnErrorResume => "on_error_resume",
            Self::OnErrorContinue => "on_error_continue",
            Self::OnErrorStop => "on_error_stop",
            Self::Retry => "retry",
            Self::RetryWhen => "retry_when",
            Self::Repeat => "repeat",
            Self::RepeatWhen => "repeat_when",
            Self::CircuitBreaker => "circuit_breaker",
            Self::Tap => "tap",
            Self::LimitRate => "limit_rate",
            Self::OnBackpressure => "on_backpressure",
            Self::Expiring => "expiring",
            Self::DoOnNext => "do_on_next",
            Self::DoOnComplete => "do_on_complete",
            Self::DoOnError => "do_on_error",
            Self::DoOnTerminate => "do_on_terminate",
            Self::DoAfterTerminate => "do_after_terminate",
            Self::DoOnCancel => "do_on_cancel",
            Self::DoFinally => "do_finally",
            Self::DoFirst => "do_first",
            Self::DoOnSubscribe => "do_on_subscribe",
            Self::Metrics => "metrics",
            Self::Watch => "watch",
            Self::OnRequest => "on_request",
            Self::OnDiscard => "on_discard",
            Self::Scope => "scope",
            Self::DeferInScope => "defer_in_scope",
            Self::Relay => "relay",
            Self::Subscriber => "subscriber",
            Self::SubscribeOn => "subscribe_on",
            Self::PublishOn => "publish_on",
            Self::CancelOn => "cancel_on",
            Self::MergeRails => "merge_rails",
            Self::Cross => "cross",
            Self::Outlet => "outlet",
            Self::AtTime => "at_time",
            Self::Alongside => "alongside",
            Self::SinkEmitter => "sink_emitter",
            Self::ProcessorEmitter => "processor_emitter",
            Self::Connection => "connection",
            Self::Hub => "hub",
            Self::Reader => "reader",
            Self::Connect => "connect",
            Self::Send => "send",
            Self::GraphSupervisor => "graph_supervisor",
            Self::GraphPin => "graph_pin",
            Self::GraphNode => "graph_node",
            Self::GraphFailure => "graph_failure",
            Self::GraphSetback => "graph_setback",
            Self::GraphUntil => "graph_until",
            Self::GraphEntry => "graph_entry",
            Self::GraphHead => "graph_head",
            Self::GraphTail => "graph_tail",
            Self::GraphClaim => "graph_claim",
            Self::GraphExit => "graph_exit",
        }
    }

    /// For each of its numbers: its name, which is empty if users need not see it, and whether it is a duration.
    pub const fn shown_numbers(self) -> &'static [(&'static str, bool)] {
        match self {
            Self::Just => &[],
            Self::FromIterable => &[],
            Self::Range => &[("start", false), ("count", false)],
            Self::Empty => &[],
            Self::Never => &[],
            Self::Error => &[],
            Self::Defer => &[],
            Self::FromCallable => &[],
            Self::Interval => &[("delay", true), ("period", true)],
            Self::Delay => &[("duration", true)],
            Self::Value => &[],
            Self::OnDemand => &[],
            Self::Foreign => &[],
            Self::Emitter => &[("", false), ("limit", false)],
            Self::Puller => &[],
            Self::Map => &[],
            Self::Filter => &[],
            Self::Handle => &[],
            Self::Take => &[("count", false), ("", false)],
            Self::TakeUntilOther => &[],
            Self::TakeLast => &[("count", false), ("", false)],
            Self::Skip => &[("count", false), ("", false)],
            Self::SkipUntilOther => &[],
            Self::Next => &[],
            Self::SingleOrEmpty => &[],
            Self::IgnoreElements => &[],
            Self::FlatMap => &[("concurrency", false), ("prefetch", false)],
            Self::FlatMapDelayError => &[("concurrency", false), ("prefetch", false)],
            Self::FlatMapSequential => &[("concurrency", false), ("prefetch", false)],
            Self::FlatMapSequentialDelayError => &[("concurrency", false), ("prefetch", false)],
            Self::ConcatMap => &[("", false)],
            Self::ConcatEach => &[("", false)],
            Self::Gather => &[("", false)],
            Self::ConcatOnDemand => &[],
            Self::ConcatPatiently => &[],
            Self::Switch => &[],
            Self::Exhaust => &[],
            Self::Traverse => &[("", false)],
            Self::Turn => &[],
            Self::Inner => &[],
            Self::ConcatWith => &[("", false)],
            Self::SwitchIfEmpty => &[],
            Self::ZipWith => &[("prefetch", false), ("", false)],
            Self::Race => &[("", false)],
            Self::Accompany => &[],
            Self::MergeTwo => &[("prefetch", false), ("", false)],
            Self::Reduce => &[],
            Self::Count => &[],
            Self::CollectList => &[],
            Self::Buffer => &[("max_size", false)],
            Self::BufferTimeout => &[("max_size", false), ("timeout", true)],
            Self::BufferBy => &[],
            Self::Groups => &[],
            Self::GroupKeys => &[("prefetch", false)],
            Self::GroupBursts => &[("prefetch", false)],
            Self::WindowCount => &[("max_size", false), ("skip", false)],
            Self::WindowTimed => &[("max_size", false), ("timeout", true)],
            Self::WindowCut => &[("", false)],
            Self::WindowBoundary => &[],
            Self::WindowToggle => &[],
            Self::Notify => &[("", false), ("", false)],
            Self::DelayElements => &[("delay", true)],
            Self::DelaySequence => &[("delay", true)],
            Self::Timeout => &[("duration", true)],
            Self::Debounce => &[("duration", true)],
            Self::SampleTimeout => &[],
            Self::SampleFirst => &[],
            Self::Throttle => &[("count", false), ("per", true)],
            Self::Clocked => &[],
            Self::SampleBy => &[],
            Self::TimeoutWhen => &[],
            Self::OnErrorResume => &[],
            Self::OnErrorContinue => &[],
            Self::OnErrorStop => &[],
            Self::Retry => &[("count", false)],
            Self::RetryWhen => &[],
            Self::Repeat => &[("count", false)],
            Self::RepeatWhen => &[],
            Self::CircuitBreaker => &[],
            Self::Tap => &[],
            Self::LimitRate => &[("high_tide", false), ("low_tide", false)],
            Self::OnBackpressure => &[("limit", false), ("", false)],
            Self::Expiring => &[("ttl", true), ("limit", false)],
            Self::DoOnNext => &[],
            Self::DoOnComplete => &[],
            Self::DoOnError => &[],
            Self::DoOnTerminate => &[],
            Self::DoAfterTerminate => &[],
            Self::DoOnCancel => &[],
            Self::DoFinally => &[],
            Self::DoFirst => &[],
            Self::DoOnSubscribe => &[],
            Self::Metrics => &[("", false)],
            Self::Watch => &[],
            Self::OnRequest => &[],
            Self::OnDiscard => &[],
            Self::Scope => &[],
            Self::DeferInScope => &[],
            Self::Relay => &[],
            Self::Subscriber => &[],
            Self::SubscribeOn => &[("", false)],
            Self::PublishOn => &[("", false), ("prefetch", false)],
            Self::CancelOn => &[("", false)],
            Self::MergeRails => &[("concurrency", false), ("prefetch", false)],
            Self::Cross => &[("", false)],
            Self::Outlet => &[],
            Self::AtTime => &[],
            Self::Alongside => &[],
            Self::SinkEmitter => &[],
            Self::ProcessorEmitter => &[("size", false)],
            Self::Connection => &[("prefetch", false)],
            Self::Hub => &[("", false), ("size", false)],
            Self::Reader => &[("threshold", false), ("grace", true)],
            Self::Connect => &[],
            Self::Send => &[],
            Self::GraphSupervisor => &[("", false)],
            Self::GraphPin => &[("", false)],
            Self::GraphNode => &[("", false), ("", false)],
            Self::GraphFailure => &[("", false), ("", false)],
            Self::GraphSetback => &[("", false), ("", false)],
            Self::GraphUntil => &[],
            Self::GraphEntry => &[("", false), ("", false)],
            Self::GraphHead => &[("prefetch", false), ("refill", false)],
            Self::GraphTail => &[("prefetch", false)],
            Self::GraphClaim => &[("", false), ("", false)],
            Self::GraphExit => &[("", false), ("", false)],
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
            Self::Value => Link::Value,
            Self::OnDemand => Link::None,
            Self::Foreign => Link::None,
            Self::Emitter => Link::Inlet,
            Self::Puller => Link::Inlet,
            Self::Map => Link::Map,
            Self::Filter => Link::Filter,
            Self::Handle => Link::Handle,
            Self::Take => Link::Gate,
            Self::TakeUntilOther => Link::Gate,
            Self::TakeLast => Link::Gate,
            Self::Skip => Link::Gate,
            Self::SkipUntilOther => Link::Gate,
            Self::Next => Link::Gate,
            Self::SingleOrEmpty => Link::Gate,
            Self::IgnoreElements => Link::Gate,
            Self::FlatMap => Link::Flatten,
            Self::FlatMapDelayError => Link::Flatten,
            Self::FlatMapSequential => Link::Flatten,
            Self::FlatMapSequentialDelayError => Link::Flatten,
            Self::ConcatMap => Link::Flatten,
            Self::ConcatEach => Link::Flatten,
            Self::Gather => Link::Flatten,
            Self::ConcatOnDemand => Link::Flatten,
            Self::ConcatPatiently => Link::Flatten,
            Self::Switch => Link::Gate,
            Self::Exhaust => Link::Gate,
            Self::Traverse => Link::Gate,
            Self::Turn => Link::Gate,
            Self::Inner => Link::Gate,
            Self::ConcatWith => Link::None,
            Self::SwitchIfEmpty => Link::Gate,
            Self::ZipWith => Link::Join,
            Self::Race => Link::Flatten,
            Self::Accompany => Link::Gate,
            Self::MergeTwo => Link::Gate,
            Self::Reduce => Link::Fold,
            Self::Count => Link::Gate,
            Self::CollectList => Link::Collect,
            Self::Buffer => Link::Collect,
            Self::BufferTimeout => Link::Collect,
            Self::BufferBy => Link::Collect,
            Self::Groups => Link::Inlet,
            Self::GroupKeys => Link::Route,
            Self::GroupBursts => Link::Route,
            Self::WindowCount => Link::Split,
            Self::WindowTimed => Link::Split,
            Self::WindowCut => Link::Split,
            Self::WindowBoundary => Link::Split,
            Self::WindowToggle => Link::Split,
            Self::Notify => Link::None,
            Self::DelayElements => Link::Gate,
            Self::DelaySequence => Link::Gate,
            Self::Timeout => Link::Gate,
            Self::Debounce => Link::Gate,
            Self::SampleTimeout => Link::Gate,
            Self::SampleFirst => Link::Gate,
            Self::Throttle => Link::Gate,
            Self::Clocked => Link::Gate,
            Self::SampleBy => Link::Gate,
            Self::TimeoutWhen => Link::Gate,
            Self::OnErrorResume => Link::None,
            Self::OnErrorContinue => Link::None,
            Self::OnErrorStop => Link::None,
            Self::Retry => Link::None,
            Self::RetryWhen => Link::Gate,
            Self::Repeat => Link::None,
            Self::RepeatWhen => Link::Gate,
            Self::CircuitBreaker => Link::Gate,
            Self::Tap => Link::None,
            Self::LimitRate => Link::Gate,
            Self::OnBackpressure => Link::Gate,
            Self::Expiring => Link::Gate,
            Self::DoOnNext => Link::Peek,
            Self::DoOnComplete => Link::None,
            Self::DoOnError => Link::None,
            Self::DoOnTerminate => Link::None,
            Self::DoAfterTerminate => Link::None,
            Self::DoOnCancel => Link::None,
            Self::DoFinally => Link::None,
            Self::DoFirst => Link::None,
            Self::DoOnSubscribe => Link::None,
            Self::Metrics => Link::Gate,
            Self::Watch => Link::Gate,
            Self::OnRequest => Link::Gate,
            Self::OnDiscard => Link::None,
            Self::Scope => Link::None,
            Self::DeferInScope => Link::None,
            Self::Relay => Link::Gate,
            Self::Subscriber => Link::Deliver,
            Self::SubscribeOn => Link::None,
            Self::PublishOn => Link::Inlet,
            Self::CancelOn => Link::Inlet,
            Self::MergeRails => Link::Flatten,
            Self::Cross => Link::Inlet,
            Self::Outlet => Link::Forward,
            Self::AtTime => Link::None,
            Self::Alongside => Link::Gate,
            Self::SinkEmitter => Link::Inlet,
            Self::ProcessorEmitter => Link::Inlet,
            Self::Connection => Link::Inlet,
            Self::Hub => Link::Fanout,
            Self::Reader => Link::Inlet,
            Self::Connect => Link::None,
            Self::Send => Link::None,
            Self::GraphSupervisor => Link::None,
            Self::GraphPin => Link::None,
            Self::GraphNode => Link::Gate,
            Self::GraphFailure => Link::None,
            Self::GraphSetback => Link::None,
            Self::GraphUntil => Link::Gate,
            Self::GraphEntry => Link::Gate,
            Self::GraphHead => Link::Inlet,
            Self::GraphTail => Link::Inlet,
            Self::GraphClaim => Link::None,
            Self::GraphExit => Link::Gate,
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
            Self::Value => &[Use::Link],
            Self::OnDemand => &[Use::Plan],
            Self::Foreign => &[Use::Hook, Use::Hook, Use::Hook],
            Self::Emitter => &[Use::Hook],
            Self::Puller => &[Use::Hook],
            Self::Map => &[Use::Link],
            Self::Filter => &[Use::Link],
            Self::Handle => &[Use::Link],
            Self::Take => &[],
            Self::TakeUntilOther => &[Use::Plan],
            Self::TakeLast => &[],
            Self::Skip => &[],
            Self::SkipUntilOther => &[Use::Plan],
            Self::Next => &[],
            Self::SingleOrEmpty => &[],
            Self::IgnoreElements => &[],
            Self::FlatMap => &[Use::Link],
            Self::FlatMapDelayError => &[Use::Link],
            Self::FlatMapSequential => &[Use::Link],
            Self::FlatMapSequentialDelayError => &[Use::Link],
            Self::ConcatMap => &[Use::Link],
            Self::ConcatEach => &[Use::Link],
            Self::Gather => &[Use::Link],
            Self::ConcatOnDemand => &[Use::Link],
            Self::ConcatPatiently => &[Use::Link],
            Self::Switch => &[],
            Self::Exhaust => &[],
            Self::Traverse => &[Use::Plan, Use::Hook],
            Self::Turn => &[],
            Self::Inner => &[],
            Self::ConcatWith => &[Use::Plan, Use::Plan],
            Self::SwitchIfEmpty => &[Use::Plan],
            Self::ZipWith => &[Use::Link, Use::Plan, Use::Plan],
            Self::Race => &[Use::Link],
            Self::Accompany => &[Use::Plan],
            Self::MergeTwo => &[Use::Plan, Use::Plan, Use::Hook],
            Self::Reduce => &[Use::Link, Use::Link],
            Self::Count => &[],
            Self::CollectList => &[],
            Self::Buffer => &[],
            Self::BufferTimeout => &[],
            Self::BufferBy => &[Use::Plan],
            Self::Groups => &[Use::Plan],
            Self::GroupKeys => &[Use::Link, Use::Hook],
            Self::GroupBursts => &[Use::Link, Use::Hook],
            Self::WindowCount => &[Use::Link, Use::Hook],
            Self::WindowTimed => &[Use::Link, Use::Hook],
            Self::WindowCut => &[Use::Link, Use::Hook],
            Self::WindowBoundary => &[Use::Link, Use::Hook, Use::Plan],
            Self::WindowToggle => &[Use::Link, Use::Hook, Use::Hook],
            Self::Notify => &[Use::Address],
            Self::DelayElements => &[],
            Self::DelaySequence => &[],
            Self::Timeout => &[Use::Plan],
            Self::Debounce => &[],
            Self::SampleTimeout => &[Use::Hook],
            Self::SampleFirst => &[Use::Hook],
            Self::Throttle => &[],
            Self::Clocked => &[Use::Hook],
            Self::SampleBy => &[Use::Plan],
            Self::TimeoutWhen => &[Use::Plan, Use::Hook, Use::Plan],
            Self::OnErrorResume => &[Use::Hook, Use::Hook],
            Self::OnErrorContinue => &[Use::Hook, Use::Hook],
            Self::OnErrorStop => &[],
            Self::Retry => &[Use::Plan],
            Self::RetryWhen => &[Use::Plan, Use::Hook, Use::Hook],
            Self::Repeat => &[Use::Plan, Use::Hook],
            Self::RepeatWhen => &[Use::Plan, Use::Hook],
            Self::CircuitBreaker => &[Use::Plan, Use::Address],
            Self::Tap => &[Use::Address],
            Self::LimitRate => &[],
            Self::OnBackpressure => &[Use::Hook],
            Self::Expiring => &[Use::Hook],
            Self::DoOnNext => &[Use::Link],
            Self::DoOnComplete => &[Use::Hook],
            Self::DoOnError => &[Use::Hook],
            Self::DoOnTerminate => &[Use::Hook],
            Self::DoAfterTerminate => &[Use::Hook],
            Self::DoOnCancel => &[Use::Hook],
            Self::DoFinally => &[Use::Hook],
            Self::DoFirst => &[Use::Hook],
            Self::DoOnSubscribe => &[Use::Hook],
            Self::Metrics => &[],
            Self::Watch => &[Use::Hook],
            Self::OnRequest => &[Use::Hook],
            Self::OnDiscard => &[Use::Hook],
            Self::Scope => &[Use::Hook],
            Self::DeferInScope => &[Use::Hook],
            Self::Relay => &[Use::Plan],
            Self::Subscriber => &[],
            Self::SubscribeOn => &[Use::Scheduler],
            Self::PublishOn => &[Use::Plan, Use::Scheduler],
            Self::CancelOn => &[Use::Plan, Use::Scheduler],
            Self::MergeRails => &[Use::Link],
            Self::Cross => &[Use::Plan],
            Self::Outlet => &[Use::Address],
            Self::AtTime => &[Use::Hook],
            Self::Alongside => &[Use::Plan, Use::Plan],
            Self::SinkEmitter => &[Use::Hook],
            Self::ProcessorEmitter => &[Use::Hook],
            Self::Connection => &[Use::Plan],
            Self::Hub => &[],
            Self::Reader => &[Use::Address],
            Self::Connect => &[Use::Address],
            Self::Send => &[Use::Address, Use::Hook],
            Self::GraphSupervisor => &[],
            Self::GraphPin => &[Use::Scheduler],
            Self::GraphNode => &[],
            Self::GraphFailure => &[],
            Self::GraphSetback => &[],
            Self::GraphUntil => &[Use::Plan],
            Self::GraphEntry => &[],
            Self::GraphHead => &[Use::Plan],
            Self::GraphTail => &[Use::Plan],
            Self::GraphClaim => &[],
            Self::GraphExit => &[],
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
                | Self::Value
                | Self::OnDemand
                | Self::Foreign
                | Self::Emitter
                | Self::Puller
                | Self::Traverse
                | Self::ConcatWith
                | Self::ZipWith
                | Self::MergeTwo
                | Self::Groups
                | Self::Notify
                | Self::Retry
                | Self::RetryWhen
                | Self::Repeat
                | Self::RepeatWhen
                | Self::CircuitBreaker
                | Self::Tap
                | Self::DeferInScope
                | Self::Relay
                | Self::PublishOn
                | Self::CancelOn
                | Self::Cross
                | Self::AtTime
                | Self::Alongside
                | Self::SinkEmitter
                | Self::ProcessorEmitter
                | Self::Connection
                | Self::Hub
                | Self::Reader
                | Self::Connect
                | Self::Send
                | Self::GraphHead
                | Self::GraphTail
        )
    }

    /// It moves its stream to the scheduler whose id is its first number.
    pub const fn moves(self) -> bool {
        matches!(self, Self::SubscribeOn | Self::PublishOn)
    }

    /// It has a timer or further inputs, so an upstream that is on a scheduler runs as another island.
    pub const fn waits(self) -> bool {
        matches!(
            self,
            Self::TakeUntilOther
                | Self::SkipUntilOther
                | Self::FlatMap
                | Self::FlatMapDelayError
                | Self::FlatMapSequential
                | Self::FlatMapSequentialDelayError
                | Self::Switch
                | Self::Exhaust
                | Self::Turn
                | Self::Accompany
                | Self::BufferTimeout
                | Self::BufferBy
                | Self::GroupKeys
                | Self::GroupBursts
                | Self::WindowCount
                | Self::WindowTimed
                | Self::WindowCut
                | Self::WindowBoundary
                | Self::WindowToggle
                | Self::DelaySequence
                | Self::Timeout
                | Self::Debounce
                | Self::SampleTimeout
                | Self::SampleFirst
                | Self::Throttle
                | Self::SampleBy
                | Self::TimeoutWhen
                | Self::Expiring
                | Self::MergeRails
        )
    }

    /// Its timer runs while upstream works, so that is another island under a later `subscribe_on` too.
    pub const fn watches(self) -> bool {
        matches!(self, Self::TakeUntilOther | Self::Timeout | Self::TimeoutWhen)
    }

    /// Its link may run the awaitables that its mapper returns.
    pub const fn gathers(self) -> bool {
        matches!(
            self,
            Self::FlatMap
                | Self::FlatMapDelayError
                | Self::ConcatMap
                | Self::Gather
                | Self::ConcatOnDemand
                | Self::ConcatPatiently
        )
    }

    /// It holds every element, so a kernel ends at it.
    pub const fn holds(self) -> bool {
        matches!(self, Self::Traverse | Self::Relay)
    }

    /// Its stage uses state that other subscriptions share, so its steps are never remembered.
    pub const fn shares(self) -> bool {
        matches!(
            self,
            Self::CircuitBreaker
                | Self::Metrics
                | Self::Hub
                | Self::Reader
                | Self::Connect
                | Self::Send
                | Self::GraphSupervisor
                | Self::GraphNode
                | Self::GraphFailure
                | Self::GraphSetback
                | Self::GraphEntry
                | Self::GraphClaim
                | Self::GraphExit
        )
    }

    /// What the engine has to know of the step.
    pub const fn role(self) -> Role {
        Role {
            source: self.is_source(),
            gated: self.link().is_gated(),
            plain: self.link().is_plain(),
            keeps: self.link().is_keeping(),
            gathers: self.gathers(),
        }
    }
}
