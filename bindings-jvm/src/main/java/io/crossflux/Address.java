package io.crossflux;

/** Where a node gets mail, from any thread. */
class Address {
    /** The tokens of a subscription's subscriber, and of a hub. */
    static final long SUBSCRIBER = 0;
    static final long HUB = 1;

    final Root root;
    long token;

    Address(Root root, long token) {
        this.root = root;
        this.token = token;
    }

    /** The token at which a node gets the bells of its own link. */
    static long ofLink(Node node) {
        return 1L << 26 | node.id;
    }

    /** Sends mail, and runs the node's subscription if no thread is running it. */
    final void post(int kind, Object value) {
        post(kind, value, 0);
    }

    final void post(int kind, Object value, long number) {
        root.post(new Mail(token, kind, value, number, 0));
    }

    /** Sends mail. If no thread is running the node's subscription, doing so becomes one of the errands. */
    final void leave(int kind, Object value, long first, long second, Errands errands) {
        if (root.leave(new Mail(token, kind, value, first, second))) {
            errands.addIsland(root);
        }
    }
}
