package io.crossflux.io;

import java.time.Duration;

/** What a request has besides its method, its URL and its body. Each method gives a copy with one more option. */
public final class RequestOptions extends Options<RequestOptions> {
    /** The defaults. */
    public RequestOptions() {}

    /** Adds a header. */
    public RequestOptions header(String name, String value) {
        return adding("headers", name, value);
    }

    /** Adds a parameter to the URL, encoded. */
    public RequestOptions query(String name, String value) {
        return adding("query", name, value);
    }

    /** In place of the client's. */
    public RequestOptions timeout(Duration limit) {
        return with("timeout", limit);
    }

    /** Whether a status from 400 on is a response like any other. */
    public RequestOptions anyStatus(boolean isAccepted) {
        return with("any_status", isAccepted);
    }

    /** Whether redirects are followed, as they are by default. */
    public RequestOptions followRedirects(boolean follows) {
        return with("follow_redirects", follows);
    }

    /** For events: whether to connect again when the stream ends or breaks, which is the default. */
    public RequestOptions reconnect(boolean reconnects) {
        return with("reconnect", reconnects);
    }

    /** For events: the wait before that, until the server gives one. The default is 1 s. */
    public RequestOptions retry(Duration wait) {
        return with("retry", wait);
    }

    /** For events: the id of the last that has been seen. */
    public RequestOptions lastEventId(String id) {
        return with("last_event_id", id);
    }
}
