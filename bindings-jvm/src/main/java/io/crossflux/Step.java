// Generated from the tables in codegen/ by `make generate`. Do not edit.

package io.crossflux;

import io.crossflux.Codes.LinkKind;

/** A primitive operator. */
enum Step {
    JUST("just", LinkKind.ITERATE, true),
    FROM_ITERABLE("fromIterable", LinkKind.ITERATE, true),
    RANGE("range", LinkKind.RANGE, true),
    EMPTY("empty", LinkKind.NONE, false),
    NEVER("never", LinkKind.NONE, false),
    ERROR("error", LinkKind.NONE, false),
    DEFER("defer", LinkKind.NONE, false),
    FROM_CALLABLE("fromCallable", LinkKind.CALL, true),
    INTERVAL("interval", LinkKind.NONE, false),
    DELAY("delay", LinkKind.NONE, false),
    MAP("map", LinkKind.MAP, true),
    FILTER("filter", LinkKind.FILTER, true),
    HANDLE("handle", LinkKind.HANDLE, false),
    DO_ON_NEXT("doOnNext", LinkKind.PEEK, true),
    TAKE("take", LinkKind.GATE, false),
    SKIP("skip", LinkKind.GATE, false),
    FLAT_MAP("flatMap", LinkKind.FLATTEN, false),
    CONCAT_MAP("concatMap", LinkKind.FLATTEN, false),
    CONCAT_WITH("concatWith", LinkKind.NONE, false),
    ZIP_WITH("zipWith", LinkKind.JOIN, false),
    SWITCH_IF_EMPTY("switchIfEmpty", LinkKind.GATE, false),
    REDUCE("reduce", LinkKind.FOLD, false),
    COUNT("count", LinkKind.GATE, false),
    COLLECT_LIST("collectList", LinkKind.COLLECT, false),
    DELAY_ELEMENTS("delayElements", LinkKind.GATE, false),
    TIMEOUT("timeout", LinkKind.GATE, false),
    RETRY_WHEN("retryWhen", LinkKind.GATE, false),
    ON_ERROR_RESUME("onErrorResume", LinkKind.NONE, false),
    ON_ERROR_CONTINUE("onErrorContinue", LinkKind.NONE, false),
    DO_FINALLY("doFinally", LinkKind.NONE, false),
    VALUE("value", LinkKind.VALUE, true),
    WATCH("watch", LinkKind.GATE, false),
    TAP("tap", LinkKind.NONE, false),
    FOREIGN("foreign", LinkKind.NONE, false),
    RELAY("relay", LinkKind.GATE, false),
    INNER("inner", LinkKind.GATE, false),
    SUBSCRIBER("subscriber", LinkKind.DELIVER, false);

    final String operator;
    final int link;
    /** Its link can run before the engine knows of it. */
    final boolean plain;

    Step(String operator, int link, boolean plain) {
        this.operator = operator;
        this.link = link;
        this.plain = plain;
    }
}
