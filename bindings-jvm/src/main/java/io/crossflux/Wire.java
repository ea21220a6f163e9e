package io.crossflux;

import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Values as the bytes that cross the port: a tag, and then eight bytes of a number or four of a length. */
final class Wire {
    private static final byte NULL = 0, FALSE = 1, TRUE = 2, LONG = 3, DOUBLE = 4, TEXT = 5, BYTES = 6, LIST = 7, MAP = 8;
    static final byte FAILURE = 9;
    private static final int DEEPEST = 128;

    private ByteBuffer out = ByteBuffer.allocate(128);
    private boolean isExact;

    private Wire() {}

    static byte[] encode(String name, Object[] arguments) {
        Wire wire = new Wire();
        wire.write(name, 0);
        wire.write(Arrays.asList(arguments), 0);
        return wire.out.array();
    }

    private ByteBuffer begin(byte tag, int size) {
        if (out.remaining() < size + 9) {
            out = ByteBuffer.allocate(Math.addExact(Math.addExact(out.capacity(), out.position()), size)).put(out.flip());
        }
        return out.put(tag);
    }

    private void write(Object value, int depth) {
        if (value instanceof Port.Exact exact) {
            isExact = true;
            write(exact.value(), depth);
        } else if (value instanceof String || value instanceof CharSequence || value instanceof Character || value instanceof Enum<?>) {
            byte[] text = utf8(value.toString());
            begin(TEXT, text.length).putInt(text.length).put(text);
        } else if (value instanceof Long || value instanceof Integer || value instanceof Short || value instanceof Byte) {
            begin(LONG, 0).putLong(((Number) value).longValue());
        } else if (value == null || value instanceof Boolean) {
            begin(value == null ? NULL : (Boolean) value ? TRUE : FALSE, 0);
        } else if (value instanceof byte[] bytes) {
            begin(BYTES, bytes.length).putInt(bytes.length).put(bytes);
        } else if (value instanceof Double || value instanceof Float) {
            begin(DOUBLE, 0).putDouble(value instanceof Double exact ? exact : Double.parseDouble(value.toString()));
        } else if (depth > DEEPEST) {
            throw new IllegalArgumentException("a value is nested more than " + DEEPEST + " deep, or holds itself");
        } else {
            writeParts(value, depth + 1);
        }
    }

    /** The encoder puts a question mark for half of a surrogate pair. */
    private byte[] utf8(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (isExact && !new String(bytes, StandardCharsets.UTF_8).equals(text)) {
            throw new IllegalArgumentException("a feed cannot take this value: it has text with a lone surrogate");
        }
        return bytes;
    }

    /** A collection is copied first, since another thread may change its size. */
    private void writeParts(Object value, int depth) {
        if (value instanceof Map<?, ?> map) {
            List<Map.Entry<?, ?>> entries = new ArrayList<>(map.entrySet());
            begin(MAP, 0).putInt(entries.size());
            for (Map.Entry<?, ?> entry : entries) {
                if (isExact && !(entry.getKey() instanceof CharSequence)) {
                    throw new IllegalArgumentException("a feed cannot take this value: the keys of a map must be text");
                }
                write(String.valueOf(entry.getKey()), depth);
                write(entry.getValue(), depth);
            }
        } else if (value instanceof Record record) {
            writeParts(components(record), depth);
        } else if (value instanceof Collection<?> || value.getClass().isArray()) {
            Object items = value instanceof Collection<?> collection ? collection.toArray() : value;
            int length = Array.getLength(items);
            begin(LIST, 0).putInt(length);
            for (int index = 0; index < length; index++) {
                write(Array.get(items, index), depth);
            }
        } else {
            throw new IllegalArgumentException("cannot send a " + value.getClass().getName()
                    + ": give text, bytes, a primitive's box, or a map, a collection or a record of those");
        }
    }

    private static Map<String, Object> components(Record record) {
        Map<String, Object> named = new LinkedHashMap<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            try {
                component.getAccessor().trySetAccessible();
                named.put(component.getName(), component.getAccessor().invoke(record));
            } catch (ReflectiveOperationException cause) {
                throw new IllegalArgumentException("cannot read " + component + " of " + record.getClass().getName(), cause);
            }
        }
        return named;
    }

    static Object read(ByteBuffer in) {
        byte tag = in.get();
        int length = tag >= TEXT ? in.getInt() : 0;
        int start = in.position();
        switch (tag) {
            case TEXT, BYTES:
                in.position(start + length);
                return tag == TEXT ? new String(in.array(), start, length, StandardCharsets.UTF_8) : Arrays.copyOfRange(in.array(), start, start + length);
            case LIST:
                List<Object> items = new ArrayList<>(length);
                while (items.size() < length) {
                    items.add(read(in));
                }
                return items;
            case MAP:
                Map<Object, Object> entries = new LinkedHashMap<>();
                for (int index = 0; index < length; index++) {
                    entries.put(read(in), read(in));
                }
                return entries;
            case LONG:
                return in.getLong();
            case DOUBLE:
                return in.getDouble();
            default:
                return tag == NULL ? null : tag == TRUE;
        }
    }
}
