package io.crossflux.io;

/**
 * JSON as Java's own types: {@code Map}, {@code List}, {@code String}, {@code Long}, {@code Double}, {@code Boolean}
 * and null. Records, arrays, enums and any collection can be written too.
 */
public final class Json {
    private Json() {}

    /** The value as JSON text. */
    public static String write(Object value) {
        return (String) Calls.call("to_json", value);
    }

    /** The value of JSON text. A whole number that does not fit a long becomes a double. */
    public static Object parse(String text) {
        return Calls.call("from_json", text, false);
    }
}
