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
  /** Runs an element's publisher in place, or parks it. */
  Flatten,
  /** Accumulates elements with a callback. */
  Fold,
  /** Accumulates elements in a list. */
  Collect,
  /** Combines an element from each of two gates. */
  Join,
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
}

/** The kinds of failure that the library itself finds. */
export const enum ProblemKind {
  /** An argument was out of range. */
  Argument,
  /** Something was used against its rules, or a resource ran out. */
  State,
  /** Time ran out. */
  Timeout,
}

/** The first word of a report from a host, and the words that follow it. */
export const enum Report {
  /** index, step, two numbers, the mask of given objects. */
  Node,
  /** index of the flatten node. */
  Parked,
  /** what is left at the next gate. */
  Count,
  /** number of elements. */
  Drained,
  /** index. */
  Ended,
  /** verdict or slot. */
  Returned,
  /** index, slot of the error, slot of the element or -1. */
  Threw,
  /** the subscriber's. */
  Demand,
  /** nothing. */
  Cancel,
  /** the amount requested. */
  Refuse,
  /** token. */
  Timer,
  /** token, kind, slot or -1. */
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
  /** two slots. */
  Suppress,
  /** index, most elements. */
  Run,
  /** index, operand. */
  Emit,
  /** index, argument, keep, three operands. */
  Call,
  /** index, input or -1, operand. */
  Open,
  /** index. */
  Close,
  /** index, kind, two operands. */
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
  Again,
  /** whether a timer is sure to fire. */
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

/** A primitive operator. */
export interface Step {
  readonly code: number;
  readonly name: string;
  readonly link: Link;
  /** Its link can run before the engine knows of it. */
  readonly plain: boolean;
}

export const steps = {
  just: { code: 0, name: "just", link: Link.Iterate, plain: true },
  fromIterable: { code: 1, name: "fromIterable", link: Link.Iterate, plain: true },
  range: { code: 2, name: "range", link: Link.Range, plain: true },
  empty: { code: 3, name: "empty", link: Link.None, plain: false },
  never: { code: 4, name: "never", link: Link.None, plain: false },
  error: { code: 5, name: "error", link: Link.None, plain: false },
  defer: { code: 6, name: "defer", link: Link.None, plain: false },
  fromCallable: { code: 7, name: "fromCallable", link: Link.Call, plain: true },
  interval: { code: 8, name: "interval", link: Link.None, plain: false },
  delay: { code: 9, name: "delay", link: Link.None, plain: false },
  map: { code: 10, name: "map", link: Link.Map, plain: true },
  filter: { code: 11, name: "filter", link: Link.Filter, plain: true },
  handle: { code: 12, name: "handle", link: Link.Handle, plain: false },
  doOnNext: { code: 13, name: "doOnNext", link: Link.Peek, plain: true },
  take: { code: 14, name: "take", link: Link.Gate, plain: false },
  skip: { code: 15, name: "skip", link: Link.Gate, plain: false },
  flatMap: { code: 16, name: "flatMap", link: Link.Flatten, plain: false },
  concatMap: { code: 17, name: "concatMap", link: Link.Flatten, plain: false },
  concatWith: { code: 18, name: "concatWith", link: Link.None, plain: false },
  zipWith: { code: 19, name: "zipWith", link: Link.Join, plain: false },
  switchIfEmpty: { code: 20, name: "switchIfEmpty", link: Link.Gate, plain: false },
  reduce: { code: 21, name: "reduce", link: Link.Fold, plain: false },
  count: { code: 22, name: "count", link: Link.Gate, plain: false },
  collectList: { code: 23, name: "collectList", link: Link.Collect, plain: false },
  delayElements: { code: 24, name: "delayElements", link: Link.Gate, plain: false },
  timeout: { code: 25, name: "timeout", link: Link.Gate, plain: false },
  retryWhen: { code: 26, name: "retryWhen", link: Link.Gate, plain: false },
  onErrorResume: { code: 27, name: "onErrorResume", link: Link.None, plain: false },
  onErrorContinue: { code: 28, name: "onErrorContinue", link: Link.None, plain: false },
  doFinally: { code: 29, name: "doFinally", link: Link.None, plain: false },
  value: { code: 30, name: "value", link: Link.Value, plain: true },
  watch: { code: 31, name: "watch", link: Link.Gate, plain: false },
  tap: { code: 32, name: "tap", link: Link.None, plain: false },
  foreign: { code: 33, name: "foreign", link: Link.None, plain: false },
  relay: { code: 34, name: "relay", link: Link.Gate, plain: false },
  inner: { code: 35, name: "inner", link: Link.Gate, plain: false },
  subscriber: { code: 36, name: "subscriber", link: Link.Deliver, plain: false },
} satisfies Record<string, Step>;
