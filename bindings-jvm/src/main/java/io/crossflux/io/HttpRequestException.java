package io.crossflux.io;

import java.util.Objects;

/** The client is at fault. A handler that fails with it answers with its status and message, and is not reported. */
public class HttpRequestException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private final int status;

    /** The message is the body of the response. */
    public HttpRequestException(int status, String message) {
        super(Objects.requireNonNull(message, "message"));
        if (status < 200 || status > 599) {
            throw new IllegalArgumentException("status must be from 200 to 599, but got " + status);
        }
        this.status = status;
    }

    /** The status of the response. */
    public int status() {
        return status;
    }
}
