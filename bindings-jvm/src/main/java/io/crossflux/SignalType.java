// Generated from the tables in codegen/ by `make generate`. Do not edit.

package io.crossflux;

/** The kinds of signal in a stream. */
public enum SignalType {
    /** The subscription began. */
    ON_SUBSCRIBE("onSubscribe"),
    /** Downstream asked for elements. */
    REQUEST("request"),
    /** Downstream cancelled. */
    CANCEL("cancel"),
    /** An element came. */
    ON_NEXT("onNext"),
    /** The stream failed. */
    ON_ERROR("onError"),
    /** The stream completed. */
    ON_COMPLETE("onComplete");

    private final String text;

    SignalType(String text) {
        this.text = text;
    }

    @Override
    public String toString() {
        return text;
    }
}
