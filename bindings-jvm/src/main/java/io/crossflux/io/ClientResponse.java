package io.crossflux.io;

import java.util.List;

/** The head of a response, and its body, which may still be on its way. */
public final class ClientResponse extends Message {
    private final int status;
    private final String url;

    ClientResponse(List<?> received) {
        super(received.get(1), received.get(0));
        status = Calls.number(received.get(2));
        url = (String) received.get(3);
    }

    /** Its status. */
    public int status() {
        return status;
    }

    /** Where it came from, after any redirects. */
    public String url() {
        return url;
    }
}
