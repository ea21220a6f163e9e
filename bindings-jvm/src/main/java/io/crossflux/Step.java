// Generated from the tables in codegen/ by `make generate`. Do not edit.

package io.crossflux;

import io.crossflux.Codes.LinkKind;

/** A primitive operator. */
enum Step {
    JUST("just", LinkKind.ITERATE, true, false, false, false),
    FROM_ITERABLE("fromIterable", LinkKind.ITERATE, true, false, false, false),
    RANGE("range", LinkKind.RANGE, true, false, false, false),
    EMPTY("empty", LinkKind.NONE, false, false, false, false),
    NEVER("never", LinkKind.NONE, false, false, false, false),
    ERROR("error", LinkKind.NONE, false, false, false, false),
    DEFER("defer", LinkKind.NONE, false, false, false, false),
    FROM_CALLABLE("fromCallable", LinkKind.CALL, true, false, false, false),
    INTERVAL("interval", LinkKind.NONE, false, false, false, false),
    DELAY("delay", LinkKind.NONE, false, false, false, false),
    MAP("map", LinkKind.MAP, true, false, false, false),
    FILTER("filter", LinkKind.FILTER, true, false, false, false),
    HANDLE("handle", LinkKind.HANDLE, false, false, false, false),
    DO_ON_NEXT("doOnNext", LinkKind.PEEK, true, false, false, false),
    TAKE("take", LinkKind.GATE, false, false, false, false),
    SKIP("skip", LinkKind.GATE, false, false, false, false),
    FLAT_MAP("flatMap", LinkKind.FLATTEN, false, false, true, false),
    CONCAT_MAP("concatMap", LinkKind.FLATTEN, false, false, false, false),
    CONCAT_WITH("concatWith", LinkKind.NONE, false, false, false, false),
    ZIP_WITH("zipWith", LinkKind.JOIN, false, false, false, false),
    SWITCH_IF_EMPTY("switchIfEmpty", LinkKind.GATE, false, false, false, false),
    REDUCE("reduce", LinkKind.FOLD, false, false, false, false),
    COUNT("count", LinkKind.GATE, false, false, false, false),
    COLLECT_LIST("collectList", LinkKind.COLLECT, false, false, false, false),
    DELAY_ELEMENTS("delayElements", LinkKind.GATE, false, false, false, false),
    TIMEOUT("timeout", LinkKind.GATE, false, false, true, true),
    RETRY_WHEN("retryWhen", LinkKind.GATE, false, false, false, false),
    ON_ERROR_RESUME("onErrorResume", LinkKind.NONE, false, false, false, false),
    ON_ERROR_CONTINUE("onErrorContinue", LinkKind.NONE, false, false, false, false),
    SUBSCRIBE_ON("subscribeOn", LinkKind.NONE, false, true, false, false),
    PUBLISH_ON("publishOn", LinkKind.INLET, false, true, false, false),
    CANCEL_ON("cancelOn", LinkKind.INLET, false, false, false, false),
    DO_FINALLY("doFinally", LinkKind.NONE, false, false, false, false),
    VALUE("value", LinkKind.VALUE, true, false, false, false),
    WATCH("watch", LinkKind.GATE, false, false, false, false),
    TAP("tap", LinkKind.NONE, false, false, false, false),
    FOREIGN("foreign", LinkKind.NONE, false, false, false, false),
    EMITTER("emitter", LinkKind.INLET, false, false, false, false),
    SINK_EMITTER("sinkEmitter", LinkKind.INLET, false, false, false, false),
    PROCESSOR_EMITTER("processorEmitter", LinkKind.INLET, false, false, false, false),
    ON_BACKPRESSURE("onBackpressure", LinkKind.GATE, false, false, false, false),
    CROSS("cross", LinkKind.INLET, false, false, false, false),
    CONNECTION("connection", LinkKind.INLET, false, false, false, false),
    HUB("hub", LinkKind.FANOUT, false, false, false, false),
    READER("reader", LinkKind.INLET, false, false, false, false),
    CONNECT("connect", LinkKind.NONE, false, false, false, false),
    SEND("send", LinkKind.NONE, false, false, false, false),
    OUTLET("outlet", LinkKind.FORWARD, false, false, false, false),
    RELAY("relay", LinkKind.GATE, false, false, false, false),
    MERGE_RAILS("mergeRails", LinkKind.FLATTEN, false, false, true, false),
    INNER("inner", LinkKind.GATE, false, false, false, false),
    SUBSCRIBER("subscriber", LinkKind.DELIVER, false, false, false, false);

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

    Step(String operator, int link, boolean plain, boolean moves, boolean waits, boolean watches) {
        this.operator = operator;
        this.link = link;
        this.plain = plain;
        this.moves = moves;
        this.waits = waits;
        this.watches = watches;
    }
}
