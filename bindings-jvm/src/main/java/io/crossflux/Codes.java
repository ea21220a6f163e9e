// Generated from the tables in codegen/ by `make generate`. Do not edit.

package io.crossflux;

/** The numbers that the core and the hosts share. */
final class Codes {
    /** What a step does to each element. */
    static final class LinkKind {
        /** The step touches no element. */
        static final int NONE = 0;
        /** A cursor over one value. */
        static final int VALUE = 1;
        /** A cursor over an iterable. */
        static final int ITERATE = 2;
        /** A cursor over consecutive integers. */
        static final int RANGE = 3;
        /** A cursor over the result of a callback. */
        static final int CALL = 4;
        /** Replaces an element. */
        static final int MAP = 5;
        /** Drops an element or passes it on. */
        static final int FILTER = 6;
        /** Shows an element to a callback. */
        static final int PEEK = 7;
        /** Hands an element to the subscriber, and counts its demand down. */
        static final int DELIVER = 8;
        /** Counts elements, and passes, drops or holds them. */
        static final int GATE = 9;
        /** Lets a callback emit, complete or fail. */
        static final int HANDLE = 10;
        /** Runs an element's publisher in place, or parks it, or starts its awaitable. */
        static final int FLATTEN = 11;
        /** Accumulates elements with a callback. */
        static final int FOLD = 12;
        /** Accumulates elements in a list, and passes it on if it is full. */
        static final int COLLECT = 13;
        /** Combines an element from each of two gates. */
        static final int JOIN = 14;
        /** A queue that takes elements from outside the island, from any thread. */
        static final int INLET = 15;
        /** Hands an element to another island's inlet, and counts its demand down. */
        static final int FORWARD = 16;
        /** Hands an element to the inlets of a hub's readers, and keeps the latest ones. */
        static final int FANOUT = 17;
        /** Hands an element to the group of its key, or parks it there. */
        static final int ROUTE = 18;
        /** Hands an element to every open window, or parks it there. */
        static final int SPLIT = 19;

        private LinkKind() {}
    }

    /** What a gate does with an element. */
    static final class Mode {
        /** Sends it on. */
        static final int PASS = 0;
        /** Sends it on, together with one that the node's other gate holds. */
        static final int PAIR = 1;
        /** Keeps it. */
        static final int HOLD = 2;
        /** Releases it. */
        static final int DROP = 3;

        private Mode() {}
    }

    /** How much of a callback's result the host reports. */
    static final class Keep {
        /** None of it. */
        static final int NOTHING = 0;
        /** Whether it is true. */
        static final int VERDICT = 1;
        /** All of it, in a slot. */
        static final int VALUE = 2;
        /** The plan of the publisher that it is, in a slot. */
        static final int PLAN = 3;

        private Keep() {}
    }

    /** What a letter to a node's address says. */
    static final class MailKind {
        /** The sender is ready. The value, if any, is its address. */
        static final int SUBSCRIBE = 0;
        /** The value is an element. */
        static final int NEXT = 1;
        /** The value is an error. */
        static final int ERROR = 2;
        /** The sender completed. */
        static final int COMPLETE = 3;
        /** An inlet has elements, a sink has ended, or an awaitable has news. */
        static final int BELL = 4;
        /** An emitter's producer found its buffer full. */
        static final int OVERFLOW = 5;
        /** An emitter's producer wants to hear of requests. */
        static final int LISTEN = 6;
        /** To a subscriber: its demand has risen by the first number. */
        static final int REQUEST = 7;
        /** To a subscriber: cancel. */
        static final int CANCEL = 8;
        /** A job of the node's is running, or was rejected. */
        static final int VISIT = 9;
        /** A call outside the island has returned. The value, if any, is what it threw. */
        static final int RETURN = 10;
        /** To a hub: the value is the plan of its input, and the first number how long it keeps an element. */
        static final int SOURCE = 11;
        /** To a hub: the numbers are the id of somebody who may connect it, and the id of their loop. */
        static final int HOME = 12;
        /** To a subscriber: the island that it feeds has sent its first request, or has none to send. */
        static final int GREETING = 13;
        /** To a subscriber: the number is the id of the scheduler on which it is to be cancelled. */
        static final int CLOSER = 14;
        /** To a hub: the value is a reader's inlet. The numbers are its id, and how many readers connect the hub. */
        static final int JOIN = 15;
        /** The same, for a reader that keeps the hub connected. */
        static final int HOLD = 16;
        /** To a hub: the value is the address of a sender, and the first number its id. */
        static final int WAIT = 17;
        /** To a hub: the value is the address of a connection, and the first number its id. */
        static final int CONNECT = 18;
        /** A reader has demand, or a sender may try. */
        static final int READY = 19;
        /** A reader has no demand, or a sender found no room. */
        static final int FULL = 20;
        /** From a fanout: a reader took no more. The second number is how many it had still to get. */
        static final int STALL = 21;
        /** To a hub: the first number has left. The second is how long the hub stays connected without it. */
        static final int LEAVE = 22;
        /** A hub is to cancel its input, or has done so. */
        static final int DISCONNECT = 23;
        /** To a reader: the hub has had its one reader. */
        static final int TAKEN = 24;
        /** To a hub: its sink was dropped, so the completion that follows is no signal. */
        static final int ORPHAN = 25;
        /** To a router: a window is to open, or its link has found a new key. The first number is the id. */
        static final int OPEN = 26;
        /** To a router: the window whose id is the first number is to close. */
        static final int CLOSE = 27;
        /** From a router's link: it has parked an element for the group whose id is the first number. */
        static final int PARK = 28;
        /** From a router's link: it holds an element that its predicate accepted. */
        static final int CUT = 29;

        private MailKind() {}
    }

    /** What the engine tells an inlet, for its producers to read. */
    static final class Setting {
        /** How many elements it may hold. */
        static final int LIMIT = 0;
        /** The answer to every emit, unless that is OK. One that says that it is over is final. */
        static final int REFUSAL = 1;
        /** How many elements have been requested in all. */
        static final int GRANTED = 2;
        /** How many readers its hub has. */
        static final int READERS = 3;

        private Setting() {}
    }

    /** What the engine has a link do besides running. */
    static final class Control {
        /** Drop the oldest elements beyond the first number. A fanout keeps to that from then on. */
        static final int TRIM = 0;
        /** Report the oldest element of the input that the first number names, or the oldest new key, in a slot. */
        static final int TAKE_OLDEST = 1;
        /** Report the newest one. */
        static final int TAKE_NEWEST = 2;
        /** Like take_oldest, for the input or group that the first number names, if it has more than the second. */
        static final int SHED = 3;
        /** Send a reader what a fanout keeps, and then what comes. The numbers are its id, an offset and a count. */
        static final int SERVE = 4;
        /** Like serve, but no other island runs until this one rests. */
        static final int DEPOSIT = 5;
        /** Forget the reader whose id is the first number, or cancel the awaitables that are running. */
        static final int DETACH = 6;
        /** From now on, send each element to one reader, in turn. */
        static final int DEAL = 7;
        /** Open a window, whose id is the first number. */
        static final int OPEN = 8;
        /** Give no more elements to the group whose id is the first number. */
        static final int SEAL = 9;
        /** Hand the element that is held to the open windows or, if the first number is 0, drop it. */
        static final int PLACE = 10;

        private Control() {}
    }

    /** How a hub shares its input. */
    static final class HubKind {
        /** At the pace of the slowest reader. */
        static final int PUBLISH = 0;
        /** With a history, at each reader's own pace. */
        static final int REPLAY = 1;
        /** Like a replay of one element, but an error is not kept. */
        static final int VALUE = 2;
        /** Like publish, for one connection, and it drops nothing before the first reader. */
        static final int SCOPED = 3;
        /** It shares nothing, and is the state of a circuit breaker. */
        static final int BREAKER = 4;
        /** Each element goes to one reader. */
        static final int RAILS = 5;
        /** Like a multicast sink, fed by a subscriber. */
        static final int PROCESSOR = 6;
        /** A sink with a buffer, for one reader. */
        static final int UNICAST = 7;
        /** A sink for one reader, which refuses what that has no demand for. */
        static final int UNICAST_DIRECT = 8;
        /** A sink with a buffer, at the pace of the slowest reader. */
        static final int MULTICAST = 9;
        /** A sink that refuses what any reader has no demand for. */
        static final int ALL_OR_NOTHING = 10;
        /** A sink that skips the readers which have no demand. */
        static final int BEST_EFFORT = 11;
        /** A sink with a history. */
        static final int REPLAY_SINK = 12;
        /** A sink of one outcome. */
        static final int ONE = 13;

        private HubKind() {}
    }

    /** What `create` does with an element for which there is no demand. */
    static final class OverflowStrategy {
        /** Keeps it, up to a limit, and past that fails after those that it kept. */
        static final int BUFFER = 0;
        /** Drops it. */
        static final int DROP = 1;
        /** Keeps only the latest. */
        static final int LATEST = 2;
        /** Fails. */
        static final int ERROR = 3;

        private OverflowStrategy() {}
    }

    /** What `on_backpressure_buffer` does with an element when its buffer is full. */
    static final class BufferOverflowStrategy {
        /** Cancels upstream, and fails after the buffered elements. */
        static final int ERROR = 0;
        /** Drops that element. */
        static final int DROP_LATEST = 1;
        /** Drops the oldest one in the buffer. */
        static final int DROP_OLDEST = 2;

        private BufferOverflowStrategy() {}
    }

    /** Whether a sink accepted a signal and, if not, why. */
    static final class EmitResult {
        /** The sink accepted it. */
        static final int OK = 0;
        /** The sink has no room, because its subscribers are behind. Use send to wait for room. */
        static final int FAIL_OVERFLOW = 1;
        /** The sink has no subscriber, and keeps nothing. */
        static final int FAIL_ZERO_SUBSCRIBER = 2;
        /** The sink has completed or failed already. */
        static final int FAIL_TERMINATED = 3;
        /** The sink's only subscriber has cancelled. */
        static final int FAIL_CANCELLED = 4;
        /** What each means, for an error's message. */
        static final String[] MESSAGES = {
            "The sink accepted it.",
            "The sink has no room, because its subscribers are behind. Use send to wait for room.",
            "The sink has no subscriber, and keeps nothing.",
            "The sink has completed or failed already.",
            "The sink's only subscriber has cancelled.",
        };

        private EmitResult() {}
    }

    /** The kinds of failure that the library itself finds. */
    static final class ProblemKind {
        /** An argument was out of range. */
        static final int ARGUMENT = 0;
        /** Something was used against its rules, or a resource ran out. */
        static final int STATE = 1;
        /** Time ran out. */
        static final int TIMEOUT = 2;
        /** Elements came faster than they were requested. */
        static final int OVERFLOW = 3;
        /** A scheduler or a circuit breaker refused work. */
        static final int REJECTED = 4;
        /** An element was needed, and there was none. */
        static final int MISSING = 5;
        /** There were too many elements or too few. */
        static final int OUT_OF_RANGE = 6;
        /** What a stream depended on was cancelled. */
        static final int CANCELLED = 7;
        /** The retries ran out. */
        static final int EXHAUSTED = 8;

        private ProblemKind() {}
    }

    /** Where a batch ends, for an element that a predicate picks. */
    static final class Cut {
        /** After the element. */
        static final int AFTER = 0;
        /** Before it. */
        static final int BEFORE = 1;
        /** In its place. */
        static final int INSTEAD = 2;

        private Cut() {}
    }

    /** How two streams are merged by comparing their elements. */
    static final class Merging {
        /** It waits for an element of each. */
        static final int SORTED = 0;
        /** The same, and an error waits for the very end. */
        static final int SORTED_AND_PATIENT = 1;
        /** It compares only what is at hand. */
        static final int READY = 2;
        /** The same, and an error waits for the very end. */
        static final int READY_AND_PATIENT = 3;

        private Merging() {}
    }

    /** The first word of a report from a host, and the words that follow it. */
    static final class Report {
        /** index, step, two numbers, the mask of given objects. A plain link's numbers are given as 0, since they would only tell sessions apart. */
        static final int NODE = 0;
        /** index of the flatten node. */
        static final int PARKED = 1;
        /** what is left at the next gate. */
        static final int COUNT = 2;
        /** number of elements. */
        static final int DRAINED = 3;
        /** index, number of elements that went past its inlet. */
        static final int PASSED = 4;
        /** index, number of awaitables that its link has started. */
        static final int LAUNCHED = 5;
        /** index. */
        static final int ENDED = 6;
        /** verdict or slot. */
        static final int RETURNED = 7;
        /** index, slot of the error or -1 if a filter refused, slot of the element or -1. */
        static final int THREW = 8;
        /** the subscriber's. */
        static final int DEMAND = 9;
        /** nothing. */
        static final int CANCEL = 10;
        /** the amount requested. */
        static final int REFUSE = 11;
        /** token. */
        static final int TIMER = 12;
        /** token, kind, slot or -1, two numbers. */
        static final int MAIL = 13;

        private Report() {}
    }

    /** The first word of a command to a host, and the words that follow it. An operand is two words. */
    static final class Order {
        /** index, input, mode, count. */
        static final int GATE = 0;
        /** size. */
        static final int BATCH = 1;
        /** index. */
        static final int FREE = 2;
        /** slot. */
        static final int RELEASE = 3;
        /** index. */
        static final int LEND = 4;
        /** index, setting, number. */
        static final int SET = 5;
        /** index, most elements, whether only this thread may push them. */
        static final int ARM = 6;
        /** two slots. */
        static final int SUPPRESS = 7;
        /** index, most elements. */
        static final int RUN = 8;
        /** index, operand. */
        static final int EMIT = 9;
        /** index, argument, keep, three operands. */
        static final int CALL = 10;
        /** index, argument, token, two operands. */
        static final int CALL_OUTSIDE = 11;
        /** index, control, three numbers, operand. */
        static final int CONTROL = 12;
        /** index, whether it inherits, two operands. */
        static final int SPAWN = 13;
        /** index, input or -1, operand. */
        static final int OPEN = 14;
        /** index. */
        static final int CLOSE = 15;
        /** index, kind, two numbers, two operands. */
        static final int POST = 16;
        /** index, argument. */
        static final int THROW = 17;
        /** index, kind of problem. The message is fetched apart. */
        static final int RAISE = 18;
        /** slot. */
        static final int REPORT = 19;
        /** nothing. */
        static final int SUBSCRIBE = 20;
        /** nothing. */
        static final int COMPLETE = 21;
        /** slot. */
        static final int FAIL = 22;
        /** nothing. */
        static final int RUN_OTHERS = 23;
        /** nothing. */
        static final int AGAIN = 24;
        /** how many words the reply needs. It comes at the next step, which has no reports. */
        static final int ROOM = 25;
        /** whether mail is sure to come. */
        static final int IDLE = 26;
        /** nothing. */
        static final int DONE = 27;

        private Order() {}
    }

    /** The first word of an operand. The second is a slot, position, number, signal or token. */
    static final class OperandKind {
        /** Nothing: a callback is not passed this parameter. */
        static final int ABSENT = 0;
        /** The host's null. */
        static final int NULL = 1;
        /** The object in a slot. */
        static final int SLOT = 2;
        /** One of the step's objects. */
        static final int ARGUMENT = 3;
        /** An integer. */
        static final int NUMBER = 4;
        /** A signal type. */
        static final int SIGNAL = 5;
        /** An address of the node. */
        static final int ADDRESS = 6;

        private OperandKind() {}
    }

    /** A step of a verification. Its text says what it expects. */
    static final class StepKind {
        /** the subscription */
        static final int SUBSCRIPTION = 0;
        /** an element that passes the step's test */
        static final int NEXT = 1;
        /** a number of elements */
        static final int NEXT_COUNT = 2;
        /** elements, until one fails the step's test or the stream ends */
        static final int WHILE = 3;
        /** an error that passes the step's test */
        static final int ERROR = 4;
        /** completion */
        static final int COMPLETE = 5;
        /** a subscription to request from */
        static final int REQUEST = 6;
        /** a subscription to cancel */
        static final int CANCEL = 7;
        /** the task to return */
        static final int RUN = 8;
        /** the time to pass */
        static final int AWAIT = 9;
        /** no signal for that long */
        static final int NO_EVENT = 10;
        /** What each means, for an error's message. */
        static final String[] MESSAGES = {
            "the subscription",
            "an element that passes the step's test",
            "a number of elements",
            "elements, until one fails the step's test or the stream ends",
            "an error that passes the step's test",
            "completion",
            "a subscription to request from",
            "a subscription to cancel",
            "the task to return",
            "the time to pass",
            "no signal for that long",
        };

        private StepKind() {}
    }

    /** A signal that a verification has received. */
    static final class Heard {
        /** None is waiting. */
        static final int NOTHING = 0;
        /** The subscription. */
        static final int SUBSCRIBE = 1;
        /** An element. */
        static final int NEXT = 2;
        /** The error. */
        static final int ERROR = 3;
        /** Completion. */
        static final int COMPLETE = 4;

        private Heard() {}
    }

    /** What the host of a verification does next. */
    static final class Move {
        /** Apply the test of the step that the number names to the oldest signal. */
        static final int CHECK = 0;
        /** Move the oldest signal to the recent ones. */
        static final int TAKE = 1;
        /** Request the number. */
        static final int REQUEST = 2;
        /** Cancel. */
        static final int CANCEL = 3;
        /** Run the task of the step that the number names. */
        static final int RUN = 4;
        /** Move the virtual clock on by that many nanoseconds. */
        static final int ADVANCE = 5;
        /** Wait for a further signal, for at most that many nanoseconds. */
        static final int WAIT = 6;
        /** Return from the subscriber's callback. */
        static final int YIELD = 7;
        /** The verification has passed. */
        static final int PASS = 8;
        /** It has failed. */
        static final int FAIL = 9;

        private Move() {}
    }

    /** A rule that a test publisher breaks on purpose. */
    static final class Violation {
        /** It emits past demand. */
        static final int REQUEST_OVERFLOW = 0;
        /** It goes on signalling after its end. */
        static final int CLEANUP_ON_TERMINATE = 1;
        /** It goes on signalling after a cancel. */
        static final int DEFER_CANCELLATION = 2;

        private Violation() {}
    }

    /** What happens to a test publisher. */
    static final class Deed {
        /** Somebody subscribes. */
        static final int JOIN = 0;
        /** They request. */
        static final int REQUEST = 1;
        /** They cancel. */
        static final int CANCEL = 2;
        /** It emits. */
        static final int NEXT = 3;
        /** It completes or fails. */
        static final int END = 4;

        private Deed() {}
    }

    /** What a test asserts of a test publisher, with a number. */
    static final class Claim {
        /** It has exactly that many subscribers now. */
        static final int SUBSCRIBERS = 0;
        /** It has been subscribed to exactly that often. */
        static final int SUBSCRIPTIONS = 1;
        /** Exactly that many have cancelled. */
        static final int CANCELS = 2;
        /** Each subscriber is owed at least that many elements. */
        static final int MIN_REQUESTED = 3;
        /** None is owed more. */
        static final int MAX_REQUESTED = 4;
        /** Whether it has emitted past demand is that. */
        static final int OVERFLOWS = 5;

        private Claim() {}
    }

    private Codes() {}
}
