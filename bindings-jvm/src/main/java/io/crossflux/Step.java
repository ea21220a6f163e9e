// Generated from the tables in codegen/ by `make generate`. Do not edit.

package io.crossflux;

import io.crossflux.Codes.LinkKind;

/** A primitive operator. */
enum Step {
    JUST("just", LinkKind.ITERATE, true, false, false, false, false, false, false),
    FROM_ITERABLE("fromIterable", LinkKind.ITERATE, true, false, false, false, false, false, false),
    RANGE("range", LinkKind.RANGE, true, false, false, false, false, false, false),
    EMPTY("empty", LinkKind.NONE, false, false, false, false, false, false, false),
    NEVER("never", LinkKind.NONE, false, false, false, false, false, false, false),
    ERROR("error", LinkKind.NONE, false, false, false, false, false, false, false),
    DEFER("defer", LinkKind.NONE, false, false, false, false, false, false, false),
    FROM_CALLABLE("fromCallable", LinkKind.CALL, true, false, false, false, false, false, false),
    INTERVAL("interval", LinkKind.NONE, false, false, false, false, false, false, false),
    DELAY("delay", LinkKind.NONE, false, false, false, false, false, false, false),
    VALUE("value", LinkKind.VALUE, true, false, false, false, false, false, false),
    ON_DEMAND("onDemand", LinkKind.NONE, false, false, false, false, false, false, false),
    FOREIGN("foreign", LinkKind.NONE, false, false, false, false, false, false, false),
    EMITTER("emitter", LinkKind.INLET, false, false, false, false, false, false, false),
    PULLER("puller", LinkKind.INLET, false, false, false, false, false, false, false),
    MAP("map", LinkKind.MAP, true, false, false, false, false, false, false),
    FILTER("filter", LinkKind.FILTER, true, false, false, false, false, false, false),
    HANDLE("handle", LinkKind.HANDLE, false, false, false, false, false, false, false),
    TAKE("take", LinkKind.GATE, false, false, false, false, false, false, false),
    TAKE_UNTIL_OTHER("takeUntilOther", LinkKind.GATE, false, false, true, true, false, false, false),
    TAKE_LAST("takeLast", LinkKind.GATE, false, false, false, false, false, false, false),
    SKIP("skip", LinkKind.GATE, false, false, false, false, false, false, false),
    SKIP_UNTIL_OTHER("skipUntilOther", LinkKind.GATE, false, false, true, false, false, false, false),
    NEXT("next", LinkKind.GATE, false, false, false, false, false, false, false),
    SINGLE_OR_EMPTY("singleOrEmpty", LinkKind.GATE, false, false, false, false, false, false, false),
    IGNORE_ELEMENTS("ignoreElements", LinkKind.GATE, false, false, false, false, false, false, false),
    FLAT_MAP("flatMap", LinkKind.FLATTEN, false, false, true, false, true, false, false),
    FLAT_MAP_DELAY_ERROR("flatMapDelayError", LinkKind.FLATTEN, false, false, true, false, true, false, false),
    FLAT_MAP_SEQUENTIAL("flatMapSequential", LinkKind.FLATTEN, false, false, true, false, false, false, false),
    FLAT_MAP_SEQUENTIAL_DELAY_ERROR("flatMapSequentialDelayError", LinkKind.FLATTEN, false, false, true, false, false, false, false),
    CONCAT_MAP("concatMap", LinkKind.FLATTEN, false, false, false, false, true, false, false),
    CONCAT_EACH("concatEach", LinkKind.FLATTEN, false, false, false, false, false, false, false),
    GATHER("gather", LinkKind.FLATTEN, false, false, false, false, true, false, false),
    CONCAT_ON_DEMAND("concatOnDemand", LinkKind.FLATTEN, false, false, false, false, true, false, false),
    CONCAT_PATIENTLY("concatPatiently", LinkKind.FLATTEN, false, false, false, false, true, false, false),
    SWITCH("switch", LinkKind.GATE, false, false, true, false, false, false, false),
    EXHAUST("exhaust", LinkKind.GATE, false, false, true, false, false, false, false),
    TRAVERSE("traverse", LinkKind.GATE, false, false, false, false, false, true, false),
    TURN("turn", LinkKind.GATE, false, false, true, false, false, false, false),
    INNER("inner", LinkKind.GATE, false, false, false, false, false, false, false),
    CONCAT_WITH("concatWith", LinkKind.NONE, false, false, false, false, false, false, false),
    SWITCH_IF_EMPTY("switchIfEmpty", LinkKind.GATE, false, false, false, false, false, false, false),
    ZIP_WITH("zipWith", LinkKind.JOIN, false, false, false, false, false, false, false),
    RACE("race", LinkKind.FLATTEN, false, false, false, false, false, false, false),
    ACCOMPANY("accompany", LinkKind.GATE, false, false, true, false, false, false, false),
    MERGE_TWO("mergeTwo", LinkKind.GATE, false, false, false, false, false, false, false),
    REDUCE("reduce", LinkKind.FOLD, false, false, false, false, false, false, false),
    COUNT("count", LinkKind.GATE, false, false, false, false, false, false, false),
    COLLECT_LIST("collectList", LinkKind.COLLECT, false, false, false, false, false, false, false),
    BUFFER("buffer", LinkKind.COLLECT, false, false, false, false, false, false, false),
    BUFFER_TIMEOUT("bufferTimeout", LinkKind.COLLECT, false, false, true, false, false, false, false),
    BUFFER_BY("bufferBy", LinkKind.COLLECT, false, false, true, false, false, false, false),
    GROUPS("groups", LinkKind.INLET, false, false, false, false, false, false, false),
    GROUP_KEYS("groupKeys", LinkKind.ROUTE, false, false, true, false, false, false, false),
    GROUP_BURSTS("groupBursts", LinkKind.ROUTE, false, false, true, false, false, false, false),
    WINDOW_COUNT("windowCount", LinkKind.SPLIT, false, false, true, false, false, false, false),
    WINDOW_TIMED("windowTimed", LinkKind.SPLIT, false, false, true, false, false, false, false),
    WINDOW_CUT("windowCut", LinkKind.SPLIT, false, false, true, false, false, false, false),
    WINDOW_BOUNDARY("windowBoundary", LinkKind.SPLIT, false, false, true, false, false, false, false),
    WINDOW_TOGGLE("windowToggle", LinkKind.SPLIT, false, false, true, false, false, false, false),
    NOTIFY("notify", LinkKind.NONE, false, false, false, false, false, false, false),
    DELAY_ELEMENTS("delayElements", LinkKind.GATE, false, false, false, false, false, false, false),
    DELAY_SEQUENCE("delaySequence", LinkKind.GATE, false, false, true, false, false, false, false),
    TIMEOUT("timeout", LinkKind.GATE, false, false, true, true, false, false, false),
    DEBOUNCE("debounce", LinkKind.GATE, false, false, true, false, false, false, false),
    SAMPLE_TIMEOUT("sampleTimeout", LinkKind.GATE, false, false, true, false, false, false, false),
    SAMPLE_FIRST("sampleFirst", LinkKind.GATE, false, false, true, false, false, false, false),
    THROTTLE("throttle", LinkKind.GATE, false, false, true, false, false, false, false),
    CLOCKED("clocked", LinkKind.GATE, false, false, false, false, false, false, false),
    SAMPLE_BY("sampleBy", LinkKind.GATE, false, false, true, false, false, false, false),
    TIMEOUT_WHEN("timeoutWhen", LinkKind.GATE, false, false, true, true, false, false, false),
    ON_ERROR_RESUME("onErrorResume", LinkKind.NONE, false, false, false, false, false, false, false),
    ON_ERROR_CONTINUE("onErrorContinue", LinkKind.NONE, false, false, false, false, false, false, false),
    ON_ERROR_STOP("onErrorStop", LinkKind.NONE, false, false, false, false, false, false, false),
    RETRY("retry", LinkKind.NONE, false, false, false, false, false, false, false),
    RETRY_WHEN("retryWhen", LinkKind.GATE, false, false, false, false, false, false, false),
    REPEAT("repeat", LinkKind.NONE, false, false, false, false, false, false, false),
    REPEAT_WHEN("repeatWhen", LinkKind.GATE, false, false, false, false, false, false, false),
    CIRCUIT_BREAKER("circuitBreaker", LinkKind.GATE, false, false, false, false, false, false, true),
    TAP("tap", LinkKind.NONE, false, false, false, false, false, false, false),
    LIMIT_RATE("limitRate", LinkKind.GATE, false, false, false, false, false, false, false),
    ON_BACKPRESSURE("onBackpressure", LinkKind.GATE, false, false, false, false, false, false, false),
    EXPIRING("expiring", LinkKind.GATE, false, false, true, false, false, false, false),
    DO_ON_NEXT("doOnNext", LinkKind.PEEK, true, false, false, false, false, false, false),
    DO_ON_COMPLETE("doOnComplete", LinkKind.NONE, false, false, false, false, false, false, false),
    DO_ON_ERROR("doOnError", LinkKind.NONE, false, false, false, false, false, false, false),
    DO_ON_TERMINATE("doOnTerminate", LinkKind.NONE, false, false, false, false, false, false, false),
    DO_AFTER_TERMINATE("doAfterTerminate", LinkKind.NONE, false, false, false, false, false, false, false),
    DO_ON_CANCEL("doOnCancel", LinkKind.NONE, false, false, false, false, false, false, false),
    DO_FINALLY("doFinally", LinkKind.NONE, false, false, false, false, false, false, false),
    DO_FIRST("doFirst", LinkKind.NONE, false, false, false, false, false, false, false),
    DO_ON_SUBSCRIBE("doOnSubscribe", LinkKind.NONE, false, false, false, false, false, false, false),
    METRICS("metrics", LinkKind.GATE, false, false, false, false, false, false, true),
    WATCH("watch", LinkKind.GATE, false, false, false, false, false, false, false),
    ON_REQUEST("onRequest", LinkKind.GATE, false, false, false, false, false, false, false),
    ON_DISCARD("onDiscard", LinkKind.NONE, false, false, false, false, false, false, false),
    SCOPE("scope", LinkKind.NONE, false, false, false, false, false, false, false),
    DEFER_IN_SCOPE("deferInScope", LinkKind.NONE, false, false, false, false, false, false, false),
    RELAY("relay", LinkKind.GATE, false, false, false, false, false, true, false),
    SUBSCRIBER("subscriber", LinkKind.DELIVER, false, false, false, false, false, false, false),
    SUBSCRIBE_ON("subscribeOn", LinkKind.NONE, false, true, false, false, false, false, false),
    PUBLISH_ON("publishOn", LinkKind.INLET, false, true, false, false, false, false, false),
    CANCEL_ON("cancelOn", LinkKind.INLET, false, false, false, false, false, false, false),
    MERGE_RAILS("mergeRails", LinkKind.FLATTEN, false, false, true, false, false, false, false),
    CROSS("cross", LinkKind.INLET, false, false, false, false, false, false, false),
    OUTLET("outlet", LinkKind.FORWARD, false, false, false, false, false, false, false),
    AT_TIME("atTime", LinkKind.NONE, false, false, false, false, false, false, false),
    ALONGSIDE("alongside", LinkKind.GATE, false, false, false, false, false, false, false),
    SINK_EMITTER("sinkEmitter", LinkKind.INLET, false, false, false, false, false, false, false),
    PROCESSOR_EMITTER("processorEmitter", LinkKind.INLET, false, false, false, false, false, false, false),
    CONNECTION("connection", LinkKind.INLET, false, false, false, false, false, false, false),
    HUB("hub", LinkKind.FANOUT, false, false, false, false, false, false, true),
    READER("reader", LinkKind.INLET, false, false, false, false, false, false, true),
    CONNECT("connect", LinkKind.NONE, false, false, false, false, false, false, true),
    SEND("send", LinkKind.NONE, false, false, false, false, false, false, true),
    GRAPH_SUPERVISOR("graphSupervisor", LinkKind.NONE, false, false, false, false, false, false, true),
    GRAPH_PIN("graphPin", LinkKind.NONE, false, false, false, false, false, false, false),
    GRAPH_NODE("graphNode", LinkKind.GATE, false, false, false, false, false, false, true),
    GRAPH_FAILURE("graphFailure", LinkKind.NONE, false, false, false, false, false, false, true),
    GRAPH_SETBACK("graphSetback", LinkKind.NONE, false, false, false, false, false, false, true),
    GRAPH_UNTIL("graphUntil", LinkKind.GATE, false, false, false, false, false, false, false),
    GRAPH_ENTRY("graphEntry", LinkKind.GATE, false, false, false, false, false, false, true),
    GRAPH_HEAD("graphHead", LinkKind.INLET, false, false, false, false, false, false, false),
    GRAPH_TAIL("graphTail", LinkKind.INLET, false, false, false, false, false, false, false),
    GRAPH_CLAIM("graphClaim", LinkKind.NONE, false, false, false, false, false, false, true),
    GRAPH_EXIT("graphExit", LinkKind.GATE, false, false, false, false, false, false, true);

    final String operator;
    final int link;
    /** Its link can run before the engine knows of it. */
    final boolean plain;
    /** It moves its stream to the scheduler whose id is its first number. */
    final boolean moves;
    /** It has a timer or further inputs, so an upstream that is on a scheduler runs as another island. */
    final boolean waits;
    /** Its timer runs while upstream works, so that is another island under a later {@code subscribeOn} too. */
    final boolean watches;
    /** Its link may run the awaitables that its mapper returns. */
    final boolean gathers;
    /** It holds every element, so a kernel ends at it. */
    final boolean holds;
    /** Its stage uses state that other subscriptions share, so its steps are never remembered. */
    final boolean shares;

    Step(String operator, int link, boolean plain, boolean moves, boolean waits, boolean watches, boolean gathers, boolean holds, boolean shares) {
        this.operator = operator;
        this.link = link;
        this.plain = plain;
        this.moves = moves;
        this.waits = waits;
        this.watches = watches;
        this.gathers = gathers;
        this.holds = holds;
        this.shares = shares;
    }
}
