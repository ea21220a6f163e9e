package io.crossflux;

/** Takes the answers of a {@code handle} callback, for its link to act on once the callback has returned. */
final class Sink implements SynchronousSink<Object> {
    boolean active;
    Object value;
    boolean completed;
    Throwable error;
    private final Node node;

    Sink(Node node) {
        this.node = node;
    }

    @Override
    public Context currentContext() {
        return node.context();
    }

    Sink open() {
        active = true;
        value = null;
        error = null;
        completed = false;
        return this;
    }

    @Override
    public void next(Object given) {
        if (isOver() || value != null) {
            throw new IllegalStateException(
                    "next may be called once for each element, and not after complete or error");
        }
        value = Check.present("handle: the value", given);
    }

    @Override
    public void complete() {
        completed |= !isOver();
    }

    @Override
    public void error(Throwable given) {
        if (!isOver()) {
            error = Check.present("handle: the error", given);
        }
    }

    /** Fails the stream unless a generator has answered. */
    void requireAnswer() {
        if (value == null && !isOver()) {
            error(new IllegalStateException("generate: the generator must call next, complete or error"));
        }
    }

    private boolean isOver() {
        if (!active) {
            throw new IllegalStateException("the sink works only during the call that it was given to");
        }
        return completed || error != null;
    }
}
