package io.crossflux.io;

import io.crossflux.Flux;
import io.crossflux.Mono;
import java.nio.file.Path;
import java.util.concurrent.Flow;

/** Streams over files, which are read and written off the loops. Each subscription opens its file anew. */
public final class Files {
    private static final FileOptions DEFAULTS = new FileOptions();

    private Files() {}

    /** The bytes of a file, in chunks of up to 64 KiB. */
    public static Flux<byte[]> read(Path path) {
        return read(path, DEFAULTS);
    }

    /** The same, with options. */
    public static Flux<byte[]> read(Path path, FileOptions options) {
        return chunks(Options.name(path), options);
    }

    /** The lines of a file, without their ends. Bytes that are no text fail it with the number of their line. */
    public static Flux<String> lines(Path path) {
        return lines(path, DEFAULTS);
    }

    /** The same, with options. */
    public static Flux<String> lines(Path path, FileOptions options) {
        return lines("lines", Options.name(path), options);
    }

    /** The lines of a file and those that are added to it, for ever. It goes on when the file is replaced or emptied. */
    public static Flux<String> follow(Path path) {
        return follow(path, DEFAULTS);
    }

    /** The same, with options. */
    public static Flux<String> follow(Path path, FileOptions options) {
        return lines("follow", Options.name(path), options);
    }

    /** The bytes of standard input. Do not use {@code System.in} as well. */
    public static Flux<byte[]> stdin() {
        return stdin(DEFAULTS);
    }

    /** The same, with options. */
    public static Flux<byte[]> stdin(FileOptions options) {
        return chunks(null, options);
    }

    /** The lines of standard input. */
    public static Flux<String> stdinLines() {
        return stdinLines(DEFAULTS);
    }

    /** The same, with options. */
    public static Flux<String> stdinLines(FileOptions options) {
        return lines("lines", null, options);
    }

    /**
     * Replaces a file with the elements, which are text or bytes, once they have all come, and gives their size in
     * bytes. After an error or a cancel, the old file is as it was.
     */
    public static Mono<Long> write(Path path, Flow.Publisher<?> elements) {
        return write(path, elements, DEFAULTS);
    }

    /** The same, with options. */
    public static Mono<Long> write(Path path, Flow.Publisher<?> elements, FileOptions options) {
        return write("write", "plain", Options.name(path), Flux.from(elements), options);
    }

    /** Like {@link #write(Path, Flow.Publisher)}, with a newline after each element. */
    public static Mono<Long> writeLines(Path path, Flow.Publisher<?> lines) {
        return writeLines(path, lines, DEFAULTS);
    }

    /** The same, with options. */
    public static Mono<Long> writeLines(Path path, Flow.Publisher<?> lines, FileOptions options) {
        return write("write_lines", "lines", Options.name(path), Flux.from(lines), options);
    }

    private static Flux<byte[]> chunks(String name, FileOptions options) {
        return Calls.flux("read", () -> Calls.of(name, options.values), byte[].class::cast);
    }

    private static Flux<String> lines(String operation, String name, FileOptions options) {
        return Calls.lines(operation, () -> Calls.of(name, options.values));
    }

    private static Mono<Long> write(String operation, String form, String name, Flux<?> elements, FileOptions options) {
        Object given = options.values;
        return Calls.mono(operation, () -> Calls.of(Outlet.plain(elements, form), name, given), Long.class::cast);
    }
}
