package io.crossflux.io;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;

/** What a handler is given. */
@SuppressWarnings("unchecked")
public final class Request extends Message {
    final Object id;
    final Object route;
    private final Map<String, String> params;

    Request(List<?> received) {
        super(received.get(2), received.get(4));
        id = received.get(0);
        route = received.get(1);
        params = received.get(3) == null ? Map.of() : (Map<String, String>) received.get(3);
    }

    /** Such as {@code GET}. */
    public String method() {
        return head()[0];
    }

    /** As it was sent, without the query. */
    public String path() {
        return head()[1];
    }

    /** The parameters of the route, decoded. */
    public Map<String, String> params() {
        return params;
    }

    /** The first value of each parameter of the query, decoded. */
    public Map<String, String> query() {
        return (Map<String, String>) Calls.call("query", rawQuery());
    }

    /** The query as it was sent, without the {@code ?}. */
    public String rawQuery() {
        return head()[2];
    }

    /** The address of the client. */
    public InetSocketAddress remoteAddress() {
        return Calls.address(head()[3], Integer.parseInt(head()[4]));
    }
}
