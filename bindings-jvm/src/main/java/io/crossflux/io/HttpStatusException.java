package io.crossflux.io;

/** The status of a response was 400 or more. */
public final class HttpStatusException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private final transient ClientResponse response;
    private final int status;

    HttpStatusException(String message, ClientResponse response) {
        super(message);
        this.response = response;
        status = response.status();
    }

    /** That response, whose body can be read. */
    public ClientResponse response() {
        return response;
    }

    /** Its status. */
    public int status() {
        return status;
    }
}
