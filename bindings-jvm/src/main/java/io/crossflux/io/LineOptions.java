package io.crossflux.io;

/** How bytes become lines. Each method gives a copy with one more option. */
public final class LineOptions extends Options<LineOptions> {
    /** The defaults. */
    public LineOptions() {}

    /** A WHATWG label, such as {@code windows-1252}. The default is UTF-8. A byte order mark overrides it. */
    public LineOptions encoding(String label) {
        return with("encoding", label);
    }

    /** In bytes of UTF-8. The default is 256 MiB for files, and 16 MiB for the network. */
    public LineOptions maxLineLength(int bytes) {
        return with("max_line_length", bytes);
    }
}
