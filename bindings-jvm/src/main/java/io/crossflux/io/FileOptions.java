package io.crossflux.io;

/** The options of {@link Files}, each of whose methods heeds those that concern it. Each method gives a copy with one more option. */
public final class FileOptions extends Options<FileOptions> {
    /** The defaults. */
    public FileOptions() {}

    /** A WHATWG label, such as {@code windows-1252}. The default is UTF-8. A byte order mark overrides it. */
    public FileOptions encoding(String label) {
        return with("encoding", label);
    }

    /** In bytes of UTF-8. The default is 256 MiB for files, and 16 MiB for the network. */
    public FileOptions maxLineLength(int bytes) {
        return with("max_line_length", bytes);
    }

    /** By default lines are compressed if the name ends in {@code .gz}, and bytes are not. */
    public FileOptions gzip(boolean isCompressed) {
        return with("gzip", isCompressed);
    }

    /** Whether to follow only what is written from now on. */
    public FileOptions fromEnd(boolean skips) {
        return with("from_end", skips);
    }
}
