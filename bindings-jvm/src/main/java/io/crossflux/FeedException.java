package io.crossflux;

/** A publisher has ended a feed with {@link Feed#error}. It has that one's message. */
public final class FeedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Makes one. */
    public FeedException(String message) {
        super(message);
    }
}
