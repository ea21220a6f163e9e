package io.crossflux;

/** Where a node gets mail, from any thread. */
record Address(Root root, long token) {
    void post(int kind, Object value) {
        root.post(Codes.Report.MAIL, token, kind, value);
    }
}
