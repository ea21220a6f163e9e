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
        /** Runs an element's publisher in place, or parks it. */
        static final int FLATTEN = 11;
        /** Accumulates elements with a callback. */
        static final int FOLD = 12;
        /** Accumulates elements in a list. */
        static final int COLLECT = 13;
        /** Combines an element from each of two gates. */
        static final int JOIN = 14;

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

        private MailKind() {}
    }

    /** The kinds of failure that the library itself finds. */
    static final class ProblemKind {
        /** An argument was out of range. */
        static final int ARGUMENT = 0;
        /** Something was used against its rules, or a resource ran out. */
        static final int STATE = 1;
        /** Time ran out. */
        static final int TIMEOUT = 2;

        private ProblemKind() {}
    }

    /** The first word of a report from a host, and the words that follow it. */
    static final class Report {
        /** index, step, two numbers, the mask of given objects. */
        static final int NODE = 0;
        /** index of the flatten node. */
        static final int PARKED = 1;
        /** what is left at the next gate. */
        static final int COUNT = 2;
        /** number of elements. */
        static final int DRAINED = 3;
        /** index. */
        static final int ENDED = 4;
        /** verdict or slot. */
        static final int RETURNED = 5;
        /** index, slot of the error, slot of the element or -1. */
        static final int THREW = 6;
        /** the subscriber's. */
        static final int DEMAND = 7;
        /** nothing. */
        static final int CANCEL = 8;
        /** the amount requested. */
        static final int REFUSE = 9;
        /** token. */
        static final int TIMER = 10;
        /** token, kind, slot or -1. */
        static final int MAIL = 11;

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
        /** two slots. */
        static final int SUPPRESS = 4;
        /** index, most elements. */
        static final int RUN = 5;
        /** index, operand. */
        static final int EMIT = 6;
        /** index, argument, keep, three operands. */
        static final int CALL = 7;
        /** index, input or -1, operand. */
        static final int OPEN = 8;
        /** index. */
        static final int CLOSE = 9;
        /** index, kind, two operands. */
        static final int POST = 10;
        /** index, argument. */
        static final int THROW = 11;
        /** index, kind of problem. The message is fetched apart. */
        static final int RAISE = 12;
        /** slot. */
        static final int REPORT = 13;
        /** nothing. */
        static final int SUBSCRIBE = 14;
        /** nothing. */
        static final int COMPLETE = 15;
        /** slot. */
        static final int FAIL = 16;
        /** nothing. */
        static final int AGAIN = 17;
        /** whether a timer is sure to fire. */
        static final int IDLE = 18;
        /** nothing. */
        static final int DONE = 19;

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

    private Codes() {}
}
