// Generated from the tables in codegen/ by `make generate`. Do not edit.

/** What a step does to each element. */
export const enum Link {
  /** The step touches no element. */
  None,
  /** A cursor over one value. */
  Value,
  /** A cursor over an iterable. */
  Iterate,
  /** A cursor over consecutive integers. */
  Range,
  /** A cursor over the result of a callback. */
  Call,
  /** Replaces an element. */
  Map,
  /** Drops an element or passes it on. */
  Filter,
  /** Shows an element to a callback. */
  Peek,
  /** Hands an element to the subscriber, and counts its demand down. */
  Deliver,
  /** Counts elements, and passes, drops or holds them. */
  Gate,
  /** Lets a callback emit, complete or fail. */
  Handle,
  /** Runs an element's publisher in place, or parks it, or starts its awaitable. */
  Flatten,
  /** Accumulates elements with a callback. */
  Fold,
  /** Accumulates elements in a list, and passes it on if it is full. */
  Collect,
  /** Combines an element from each of two gates. */
  Join,
  /** A queue that takes elements from outside the island, from any thread. */
  Inlet,
  /** Hands an element to another island's inlet, and counts its demand down. */
  Forward,
  /** Hands an element to the inlets of a hub's readers, and keeps the latest ones. */
  Fanout,
  /** Hands an element to the group of its key, or parks it there. */
  Route,
  /** Hands an element to every open window, or parks it there. */
  Split,
}

/** What a gate does with an element. */
export const enum Mode {
  /** Sends it on. */
  Pass,
  /** Sends it on, together with one that the node's other gate holds. */
  Pair,
  /** Keeps it. */
  Hold,
  /** Releases it. */
  Drop,
}

/** How much of a callback's result the host reports. */
export const enum Keep {
  /** None of it. */
  Nothing,
  /** Whether it is true. */
  Verdict,
  /** All of it, in a slot. */
  Value,
  /** The plan of the publisher that it is, in a slot. */
  Plan,
}

/** What a letter to a node's address says. */
export const enum MailKind {
  /** The sender is ready. The value, if any, is its address. */
  Subscribe,
  /** The value is an element. */
  Next,
  /** The value is an error. */
  Error,
  /** The sender completed. */
  Complete,
  /** An inlet has elements, a sink has ended, or an awaitable has news. */
  Bell,
  /** An emitter's producer found its buffer full. */
  Overflow,
  /** An emitter's producer wants to hear of requests. */
  Listen,
  /** To a subscriber: its demand has risen by the first number. */
  Request,
  /** To a subscriber: cancel. */
  Cancel,
  /** A job of the node's is running, or was rejected. */
  Visit,
  /** A call outside the island has returned. The value, if any, is what it threw. */
  Return,
  /** To a hub: the value is the plan of its input, and the first number how long it keeps an element. */
  Source,
  /** To a hub: the numbers are the id of somebody who may connect it, and the id of their loop. */
  Home,
  /** To a subscriber: the island that it feeds has sent its first request, or has none to send. */
  Greeting,
  /** To a subscriber: the number is the id of the scheduler on which it is to be cancelled. */
  Closer,
  /** To a hub: the value is a reader's inlet. The numbers are its id, and how many readers connect the hub. */
  Join,
  /** The same, for a reader that keeps the hub connected. */
  Hold,
  /** To a hub: the value is the address of a sender, and the first number its id. */
  Wait,
  /** To a hub: the value is the address of a connection, and the first number its id. */
  Connect,
  /** A reader has demand, or a sender may try. */
  Ready,
  /** A reader has no demand, or a sender found no room. */
  Full,
  /** From a fanout: a reader took no more. The second number is how many it had still to get. */
  Stall,
  /** To a hub: the first number has left. The second is how long the hub stays connected without it. */
  Leave,
  /** A hub is to cancel its input, or has done so. */
  Disconnect,
  /** To a reader: the hub has had its one reader. */
  Taken,
  /** To a hub: its sink was dropped, so the completion that follows is no signal. */
  Orphan,
  /** To a router: a window is to open, or its link has found a new key. The first number is the id. */
  Open,
  /** To a router: the window whose id is the first number is to close. */
  Close,
  /** From a router's link: it has parked an element for the group whose id is the first number. */
  Park,
  /** From a router's link: it holds an element that its predicate accepted. */
  Cut,
}

/** What the engine tells an inlet, for its producers to read. */
export const enum Setting {
  /** How many elements it may hold. */
  Limit,
  /** The answer to every emit, unless that is OK. One that says that it is over is final. */
  Refusal,
  /** How many elements have been requested in all. */
  Granted,
  /** How many readers its hub has. */
  Readers,
}

/** What the engine has a link do besides running. */
export const enum Control {
  /** Drop the oldest elements beyond the first number. A fanout keeps to that from then on. */
  Trim,
  /** Report the oldest element of the input that the first number names, or the oldest new key, in a slot. */
  TakeOldest,
  /** Report the newest one. */
  TakeNewest,
  /** Like take_oldest, for the input or group that the first number names, if it has more than the second. */
  Shed,
  /** Send a reader what a fanout keeps, and then what comes. The numbers are its id, an offset and a count. */
  Serve,
  /** Like serve, but no other island runs until this one rests. */
  Deposit,
  /** Forget the reader whose id is the first number, or cancel the awaitables that are running. */
  Detach,
  /** From now on, send each element to one reader, in turn. */
  Deal,
  /** Open a window, whose id is the first number. */
  Open,
  /** Give no more elements to the group whose id is the first number. */
  Seal,
  /** Hand the element that is held to the open windows or, if the first number is 0, drop it. */
  Place,
}

/** How a hub shares its input. */
export const enum HubKind {
  /** At the pace of the slowest reader. */
  Publish,
  /** With a history, at each reader's own pace. */
  Replay,
  /** Like a replay of one element, but an error is not kept. */
  Value,
  /** Like publish, for one connection, and it drops nothing before the first reader. */
  Scoped,
  /** It shares nothing, and is the state of a circuit breaker. */
  Breaker,
  /** Each element goes to one reader. */
  Rails,
  /** Like a multicast sink, fed by a subscriber. */
  Processor,
  /** A sink with a buffer, for one reader. */
  Unicast,
  /** A sink for one reader, which refuses what that has no demand for. */
  UnicastDirect,
  /** A sink with a buffer, at the pace of the slowest reader. */
  Multicast,
  /** A sink that refuses what any reader has no demand for. */
  AllOrNothing,
  /** A sink that skips the readers which have no demand. */
  BestEffort,
  /** A sink with a history. */
  ReplaySink,
  /** A sink of one outcome. */
  One,
}

/** What `create` does with an element for which there is no demand. */
export const enum OverflowStrategy {
  /** Keeps it, up to a limit, and past that fails after those that it kept. */
  Buffer,
  /** Drops it. */
  Drop,
  /** Keeps only the latest. */
  Latest,
  /** Fails. */
  Error,
}

/** What `on_backpressure_buffer` does with an element when its buffer is full. */
export const enum BufferOverflowStrategy {
  /** Cancels upstream, and fails after the buffered elements. */
  Error,
  /** Drops that element. */
  DropLatest,
  /** Drops the oldest one in the buffer. */
  DropOldest,
}

/** The kinds of failure that the library itself finds. */
export const enum ProblemKind {
  /** An argument was out of range. */
  Argument,
  /** Something was used against its rules, or a resource ran out. */
  State,
  /** Time ran out. */
  Timeout,
  /** Elements came faster than they were requested. */
  Overflow,
  /** A scheduler or a circuit breaker refused work. */
  Rejected,
  /** An element was needed, and there was none. */
  Missing,
  /** There were too many elements or too few. */
  OutOfRange,
  /** What a stream depended on was cancelled. */
  Cancelled,
  /** The retries ran out. */
  Exhausted,
}

/** Where a batch ends, for an element that a predicate picks. */
export const enum Cut {
  /** After the element. */
  After,
  /** Before it. */
  Before,
  /** In its place. */
  Instead,
}

/** How two streams are merged by comparing their elements. */
export const enum Merging {
  /** It waits for an element of each. */
  Sorted,
  /** The same, and an error waits for the very end. */
  SortedAndPatient,
  /** It compares only what is at hand. */
  Ready,
  /** The same, and an error waits for the very end. */
  ReadyAndPatient,
}

/** The first word of a report from a host, and the words that follow it. */
export const enum Report {
  /** index, step, two numbers, the mask of given objects. A plain link's numbers are given as 0, since they would only tell sessions apart. */
  Node,
  /** index of the flatten node. */
  Parked,
  /** what is left at the next gate. */
  Count,
  /** number of elements. */
  Drained,
  /** index, number of elements that went past its inlet. */
  Passed,
  /** index, number of awaitables that its link has started. */
  Launched,
  /** index. */
  Ended,
  /** verdict or slot. */
  Returned,
  /** index, slot of the error or -1 if a filter refused, slot of the element or -1. */
  Threw,
  /** the subscriber's. */
  Demand,
  /** nothing. */
  Cancel,
  /** the amount requested. */
  Refuse,
  /** token. */
  Timer,
  /** token, kind, slot or -1, two numbers. */
  Mail,
}

/** The first word of a command to a host, and the words that follow it. An operand is two words. */
export const enum Order {
  /** index, input, mode, count. */
  Gate,
  /** size. */
  Batch,
  /** index. */
  Free,
  /** slot. */
  Release,
  /** index. */
  Lend,
  /** index, setting, number. */
  Set,
  /** index, most elements, whether only this thread may push them. */
  Arm,
  /** two slots. */
  Suppress,
  /** index, most elements. */
  Run,
  /** index, operand. */
  Emit,
  /** index, argument, keep, three operands. */
  Call,
  /** index, argument, token, two operands. */
  CallOutside,
  /** index, control, three numbers, operand. */
  Control,
  /** index, whether it inherits, two operands. */
  Spawn,
  /** index, input or -1, operand. */
  Open,
  /** index. */
  Close,
  /** index, kind, two numbers, two operands. */
  Post,
  /** index, argument. */
  Throw,
  /** index, kind of problem. The message is fetched apart. */
  Raise,
  /** slot. */
  Report,
  /** nothing. */
  Subscribe,
  /** nothing. */
  Complete,
  /** slot. */
  Fail,
  /** nothing. */
  RunOthers,
  /** nothing. */
  Again,
  /** how many words the reply needs. It comes at the next step, which has no reports. */
  Room,
  /** whether mail is sure to come. */
  Idle,
  /** nothing. */
  Done,
}

/** The first word of an operand. The second is a slot, position, number, signal or token. */
export const enum OperandKind {
  /** Nothing: a callback is not passed this parameter. */
  Absent,
  /** The host's null. */
  Null,
  /** The object in a slot. */
  Slot,
  /** One of the step's objects. */
  Argument,
  /** An integer. */
  Number,
  /** A signal type. */
  Signal,
  /** An address of the node. */
  Address,
}

/** A step of a verification. Its text says what it expects. */
export const enum StepKind {
  /** the subscription */
  Subscription,
  /** an element that passes the step's test */
  Next,
  /** a number of elements */
  NextCount,
  /** elements, until one fails the step's test or the stream ends */
  While,
  /** an error that passes the step's test */
  Error,
  /** completion */
  Complete,
  /** a subscription to request from */
  Request,
  /** a subscription to cancel */
  Cancel,
  /** the task to return */
  Run,
  /** the time to pass */
  Await,
  /** no signal for that long */
  NoEvent,
}

/** A signal that a verification has received. */
export const enum Heard {
  /** None is waiting. */
  Nothing,
  /** The subscription. */
  Subscribe,
  /** An element. */
  Next,
  /** The error. */
  Error,
  /** Completion. */
  Complete,
}

/** What the host of a verification does next. */
export const enum Move {
  /** Apply the test of the step that the number names to the oldest signal. */
  Check,
  /** Move the oldest signal to the recent ones. */
  Take,
  /** Request the number. */
  Request,
  /** Cancel. */
  Cancel,
  /** Run the task of the step that the number names. */
  Run,
  /** Move the virtual clock on by that many nanoseconds. */
  Advance,
  /** Wait for a further signal, for at most that many nanoseconds. */
  Wait,
  /** Return from the subscriber's callback. */
  Yield,
  /** The verification has passed. */
  Pass,
  /** It has failed. */
  Fail,
}

/** A rule that a test publisher breaks on purpose. */
export const enum Violation {
  /** It emits past demand. */
  RequestOverflow,
  /** It goes on signalling after its end. */
  CleanupOnTerminate,
  /** It goes on signalling after a cancel. */
  DeferCancellation,
}

/** What happens to a test publisher. */
export const enum Deed {
  /** Somebody subscribes. */
  Join,
  /** They request. */
  Request,
  /** They cancel. */
  Cancel,
  /** It emits. */
  Next,
  /** It completes or fails. */
  End,
}

/** What a test asserts of a test publisher, with a number. */
export const enum Claim {
  /** It has exactly that many subscribers now. */
  Subscribers,
  /** It has been subscribed to exactly that often. */
  Subscriptions,
  /** Exactly that many have cancelled. */
  Cancels,
  /** Each subscriber is owed at least that many elements. */
  MinRequested,
  /** None is owed more. */
  MaxRequested,
  /** Whether it has emitted past demand is that. */
  Overflows,
}

/** The kinds of signal in a stream. */
export const SignalType = Object.freeze({
  /** The subscription began. */
  ON_SUBSCRIBE: "onSubscribe",
  /** Downstream asked for elements. */
  REQUEST: "request",
  /** Downstream cancelled. */
  CANCEL: "cancel",
  /** An element came. */
  ON_NEXT: "onNext",
  /** The stream failed. */
  ON_ERROR: "onError",
  /** The stream completed. */
  ON_COMPLETE: "onComplete",
} as const);
export type SignalType = (typeof SignalType)[keyof typeof SignalType];

/** Whether a sink accepted a signal and, if not, why. */
export const EmitResult = Object.freeze({
  /** The sink accepted it. */
  OK: "ok",
  /** The sink has no room, because its subscribers are behind. Use send to wait for room. */
  FAIL_OVERFLOW: "failOverflow",
  /** The sink has no subscriber, and keeps nothing. */
  FAIL_ZERO_SUBSCRIBER: "failZeroSubscriber",
  /** The sink has completed or failed already. */
  FAIL_TERMINATED: "failTerminated",
  /** The sink's only subscriber has cancelled. */
  FAIL_CANCELLED: "failCancelled",
} as const);
export type EmitResult = (typeof EmitResult)[keyof typeof EmitResult];

/** What each means, for an error's message. */
export const emitResultMessages = {
  ok: "The sink accepted it.",
  failOverflow: "The sink has no room, because its subscribers are behind. Use send to wait for room.",
  failZeroSubscriber: "The sink has no subscriber, and keeps nothing.",
  failTerminated: "The sink has completed or failed already.",
  failCancelled: "The sink's only subscriber has cancelled.",
};

/** A primitive operator. */
export interface Step {
  readonly code: number;
  readonly name: string;
  readonly link: Link;
  /** Its link can run before the engine knows of it. */
  readonly plain: boolean;
  /** It moves its stream to the scheduler whose id is its first number. */
  readonly moves: boolean;
  /** It has a timer or further inputs, so an upstream that is on a scheduler runs as another island. */
  readonly waits: boolean;
  /** Its timer runs while upstream works, so that is another island under a later `subscribeOn` too. */
  readonly watches: boolean;
  /** Its link may run the awaitables that its mapper returns. */
  readonly gathers: boolean;
  /** It holds every element, so a kernel ends at it. */
  readonly holds: boolean;
  /** Its stage uses state that other subscriptions share, so its steps are never remembered. */
  readonly shares: boolean;
}

export const steps = {
  just: { code: 0, name: "just", link: Link.Iterate, plain: true, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  fromIterable: { code: 1, name: "fromIterable", link: Link.Iterate, plain: true, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  range: { code: 2, name: "range", link: Link.Range, plain: true, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  empty: { code: 3, name: "empty", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  never: { code: 4, name: "never", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  error: { code: 5, name: "error", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  defer: { code: 6, name: "defer", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  fromCallable: { code: 7, name: "fromCallable", link: Link.Call, plain: true, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  interval: { code: 8, name: "interval", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  delay: { code: 9, name: "delay", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  value: { code: 10, name: "value", link: Link.Value, plain: true, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  onDemand: { code: 11, name: "onDemand", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  foreign: { code: 12, name: "foreign", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  emitter: { code: 13, name: "emitter", link: Link.Inlet, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  puller: { code: 14, name: "puller", link: Link.Inlet, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  map: { code: 15, name: "map", link: Link.Map, plain: true, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  filter: { code: 16, name: "filter", link: Link.Filter, plain: true, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  handle: { code: 17, name: "handle", link: Link.Handle, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  take: { code: 18, name: "take", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  takeUntilOther: { code: 19, name: "takeUntilOther", link: Link.Gate, plain: false, moves: false, waits: true, watches: true, gathers: false, holds: false, shares: false },
  takeLast: { code: 20, name: "takeLast", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  skip: { code: 21, name: "skip", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  skipUntilOther: { code: 22, name: "skipUntilOther", link: Link.Gate, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  next: { code: 23, name: "next", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  singleOrEmpty: { code: 24, name: "singleOrEmpty", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  ignoreElements: { code: 25, name: "ignoreElements", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  flatMap: { code: 26, name: "flatMap", link: Link.Flatten, plain: false, moves: false, waits: true, watches: false, gathers: true, holds: false, shares: false },
  flatMapDelayError: { code: 27, name: "flatMapDelayError", link: Link.Flatten, plain: false, moves: false, waits: true, watches: false, gathers: true, holds: false, shares: false },
  flatMapSequential: { code: 28, name: "flatMapSequential", link: Link.Flatten, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  flatMapSequentialDelayError: { code: 29, name: "flatMapSequentialDelayError", link: Link.Flatten, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  concatMap: { code: 30, name: "concatMap", link: Link.Flatten, plain: false, moves: false, waits: false, watches: false, gathers: true, holds: false, shares: false },
  concatEach: { code: 31, name: "concatEach", link: Link.Flatten, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  gather: { code: 32, name: "gather", link: Link.Flatten, plain: false, moves: false, waits: false, watches: false, gathers: true, holds: false, shares: false },
  concatOnDemand: { code: 33, name: "concatOnDemand", link: Link.Flatten, plain: false, moves: false, waits: false, watches: false, gathers: true, holds: false, shares: false },
  concatPatiently: { code: 34, name: "concatPatiently", link: Link.Flatten, plain: false, moves: false, waits: false, watches: false, gathers: true, holds: false, shares: false },
  switch: { code: 35, name: "switch", link: Link.Gate, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  exhaust: { code: 36, name: "exhaust", link: Link.Gate, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  traverse: { code: 37, name: "traverse", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: true, shares: false },
  turn: { code: 38, name: "turn", link: Link.Gate, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  inner: { code: 39, name: "inner", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  concatWith: { code: 40, name: "concatWith", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  switchIfEmpty: { code: 41, name: "switchIfEmpty", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  zipWith: { code: 42, name: "zipWith", link: Link.Join, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  race: { code: 43, name: "race", link: Link.Flatten, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  accompany: { code: 44, name: "accompany", link: Link.Gate, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  mergeTwo: { code: 45, name: "mergeTwo", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  reduce: { code: 46, name: "reduce", link: Link.Fold, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  count: { code: 47, name: "count", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  collectList: { code: 48, name: "collectList", link: Link.Collect, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  buffer: { code: 49, name: "buffer", link: Link.Collect, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  bufferTimeout: { code: 50, name: "bufferTimeout", link: Link.Collect, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  bufferBy: { code: 51, name: "bufferBy", link: Link.Collect, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  groups: { code: 52, name: "groups", link: Link.Inlet, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  groupKeys: { code: 53, name: "groupKeys", link: Link.Route, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  groupBursts: { code: 54, name: "groupBursts", link: Link.Route, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  windowCount: { code: 55, name: "windowCount", link: Link.Split, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  windowTimed: { code: 56, name: "windowTimed", link: Link.Split, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  windowCut: { code: 57, name: "windowCut", link: Link.Split, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  windowBoundary: { code: 58, name: "windowBoundary", link: Link.Split, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  windowToggle: { code: 59, name: "windowToggle", link: Link.Split, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  notify: { code: 60, name: "notify", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  delayElements: { code: 61, name: "delayElements", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  delaySequence: { code: 62, name: "delaySequence", link: Link.Gate, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  timeout: { code: 63, name: "timeout", link: Link.Gate, plain: false, moves: false, waits: true, watches: true, gathers: false, holds: false, shares: false },
  debounce: { code: 64, name: "debounce", link: Link.Gate, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  sampleTimeout: { code: 65, name: "sampleTimeout", link: Link.Gate, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  sampleFirst: { code: 66, name: "sampleFirst", link: Link.Gate, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  throttle: { code: 67, name: "throttle", link: Link.Gate, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  clocked: { code: 68, name: "clocked", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  sampleBy: { code: 69, name: "sampleBy", link: Link.Gate, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  timeoutWhen: { code: 70, name: "timeoutWhen", link: Link.Gate, plain: false, moves: false, waits: true, watches: true, gathers: false, holds: false, shares: false },
  onErrorResume: { code: 71, name: "onErrorResume", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  onErrorContinue: { code: 72, name: "onErrorContinue", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  onErrorStop: { code: 73, name: "onErrorStop", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  retry: { code: 74, name: "retry", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  retryWhen: { code: 75, name: "retryWhen", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  repeat: { code: 76, name: "repeat", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  repeatWhen: { code: 77, name: "repeatWhen", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  circuitBreaker: { code: 78, name: "circuitBreaker", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: true },
  tap: { code: 79, name: "tap", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  limitRate: { code: 80, name: "limitRate", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  onBackpressure: { code: 81, name: "onBackpressure", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  expiring: { code: 82, name: "expiring", link: Link.Gate, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  doOnNext: { code: 83, name: "doOnNext", link: Link.Peek, plain: true, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  doOnComplete: { code: 84, name: "doOnComplete", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  doOnError: { code: 85, name: "doOnError", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  doOnTerminate: { code: 86, name: "doOnTerminate", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  doAfterTerminate: { code: 87, name: "doAfterTerminate", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  doOnCancel: { code: 88, name: "doOnCancel", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  doFinally: { code: 89, name: "doFinally", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  doFirst: { code: 90, name: "doFirst", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  doOnSubscribe: { code: 91, name: "doOnSubscribe", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  metrics: { code: 92, name: "metrics", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: true },
  watch: { code: 93, name: "watch", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  onRequest: { code: 94, name: "onRequest", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  onDiscard: { code: 95, name: "onDiscard", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  scope: { code: 96, name: "scope", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  deferInScope: { code: 97, name: "deferInScope", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  relay: { code: 98, name: "relay", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: true, shares: false },
  subscriber: { code: 99, name: "subscriber", link: Link.Deliver, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  subscribeOn: { code: 100, name: "subscribeOn", link: Link.None, plain: false, moves: true, waits: false, watches: false, gathers: false, holds: false, shares: false },
  publishOn: { code: 101, name: "publishOn", link: Link.Inlet, plain: false, moves: true, waits: false, watches: false, gathers: false, holds: false, shares: false },
  cancelOn: { code: 102, name: "cancelOn", link: Link.Inlet, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  mergeRails: { code: 103, name: "mergeRails", link: Link.Flatten, plain: false, moves: false, waits: true, watches: false, gathers: false, holds: false, shares: false },
  cross: { code: 104, name: "cross", link: Link.Inlet, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  outlet: { code: 105, name: "outlet", link: Link.Forward, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  atTime: { code: 106, name: "atTime", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  alongside: { code: 107, name: "alongside", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  sinkEmitter: { code: 108, name: "sinkEmitter", link: Link.Inlet, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  processorEmitter: { code: 109, name: "processorEmitter", link: Link.Inlet, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  connection: { code: 110, name: "connection", link: Link.Inlet, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  hub: { code: 111, name: "hub", link: Link.Fanout, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: true },
  reader: { code: 112, name: "reader", link: Link.Inlet, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: true },
  connect: { code: 113, name: "connect", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: true },
  send: { code: 114, name: "send", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: true },
  graphSupervisor: { code: 115, name: "graphSupervisor", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: true },
  graphPin: { code: 116, name: "graphPin", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  graphNode: { code: 117, name: "graphNode", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: true },
  graphFailure: { code: 118, name: "graphFailure", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: true },
  graphSetback: { code: 119, name: "graphSetback", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: true },
  graphUntil: { code: 120, name: "graphUntil", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  graphEntry: { code: 121, name: "graphEntry", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: true },
  graphHead: { code: 122, name: "graphHead", link: Link.Inlet, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  graphTail: { code: 123, name: "graphTail", link: Link.Inlet, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: false },
  graphClaim: { code: 124, name: "graphClaim", link: Link.None, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: true },
  graphExit: { code: 125, name: "graphExit", link: Link.Gate, plain: false, moves: false, waits: false, watches: false, gathers: false, holds: false, shares: true },
} satisfies Record<string, Step>;
