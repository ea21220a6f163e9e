package io.crossflux;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tuples, contexts, signals, errors and loggers. */
class ValuesTest {
    @Test
    void tuplesAreValues() throws IOException, ClassNotFoundException {
        Tuple3<Integer, Integer, Integer> three = Tuples.of(1, 2, 3);
        assertEquals("[1,two,3]", three.mapT2(x -> "two").toString());
        assertEquals(90399, three.hashCode());
        assertNotEquals(Tuples.of(1, 2), three);
        assertNull(three.get(3));
        assertThrows(NullPointerException.class, () -> three.mapT3(x -> null));
        assertThrows(UnsupportedOperationException.class, () -> three.toList().remove(0));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(three);
        assertEquals(three, new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject());
    }

    @Test
    void anArrayOfTwoToEightMakesATuple() {
        for (int size = 2; size <= 8; size++) {
            List<Integer> values = IntStream.range(0, size).boxed().toList();
            Tuple2<?, ?> tuple = Tuples.fromArray(values.toArray());
            assertEquals(List.of(size, values, size - 1), List.of(tuple.size(), tuple.toList(), tuple.get(size - 1)));
            assertEquals(values.subList(1, size), tuple.mapT1(x -> "first").toList().subList(1, size));
        }
        assertThrows(IllegalArgumentException.class, () -> Tuples.fromArray(new Object[9]));
        assertEquals("c", Tuples.<String, String, String, String>fn3(Tuple3::getT3).apply(new Object[] {"a", "b", "c"}));
    }

    @Test
    void aContextNeverChanges() {
        Context base = Context.of("user", "ada", Integer.class, 7);
        assertEquals("Context2{user=bob, id=1}", base.delete(Integer.class).putAll(Context.of("id", 1, "user", "bob")).toString());
        assertEquals("ada", base.get("user"));
        assertEquals(7, base.get(Integer.class));
        assertEquals(Optional.empty(), base.putNonNull("id", null).getOrEmpty("id"));
        assertEquals("x", Context.of(Map.of(1, "x")).getOrDefault(1, "y"));
        assertThrows(NoSuchElementException.class, () -> base.get("id"));
        assertThrows(NoSuchElementException.class, () -> Context.of(String.class, 1).get(String.class));
        assertThrows(IllegalArgumentException.class, () -> Context.of(1, 2, 1, 3));
        assertThrows(NullPointerException.class, () -> base.put("id", null));
        assertThrows(UnsupportedOperationException.class, () -> base.stream().forEach(entry -> entry.setValue(0)));
    }

    @Test
    void signalsCompareWithoutTheirContexts() {
        Signal<Integer> failure = Signal.error(new IOException("x"));
        assertEquals("[onNext(1), onError(java.io.IOException: x), onComplete()]", List.of(Signal.next(1), failure, Signal.complete()).toString());
        assertEquals(Signal.next(1), Signal.next(1, Context.of("a", "b")));
        assertNotEquals(Signal.next(failure.getThrowable()), failure);
        assertTrue(failure.hasError() && Signal.isError(failure) && failure.get() == null);
    }

    @Test
    void aSecondErrorIsFoundAsPartOfAMultiple() {
        IOException first = new IOException();
        RuntimeException second = new IllegalStateException();
        assertEquals(List.of(first, second), Exceptions.unwrapMultiple(Exceptions.multiple(first, second)));
        assertFalse(Exceptions.isMultiple(first));
        assertEquals(List.of(first), Exceptions.unwrapMultiple(first));
        Throwable thrown = assertThrows(RuntimeException.class, Mono.error(Exceptions.addSuppressed(first, second))::block);
        assertTrue(Exceptions.isMultiple(thrown));
        assertEquals(List.of(first, second), Exceptions.unwrapMultiple(thrown));
    }

    @Test
    void errorsAreToldApart() {
        IOException cause = new IOException();
        RuntimeException bubbling = Exceptions.bubble(Exceptions.propagate(cause));
        assertSame(cause, Exceptions.unwrap(bubbling));
        assertSame(bubbling, assertThrows(RuntimeException.class, () -> Exceptions.throwIfFatal(bubbling)));
        Exceptions.throwIfJvmFatal(bubbling);
        Exceptions.throwIfFatal(new AssertionError());
        assertThrows(LinkageError.class, () -> Exceptions.propagate(new LinkageError()));
        assertTrue(Exceptions.isCancel(Exceptions.unwrap(Exceptions.failWithCancel())));
        assertTrue(Exceptions.isOverflow(Exceptions.failWithOverflow()));
        assertTrue(Exceptions.isRetryExhausted(Exceptions.retryExhausted("3/3", cause)));
        assertSame(cause, Exceptions.failWithRejected(cause).getCause());
    }

    @Test
    void aLoggerFillsItsFormatAndNamesItsCaller() {
        List<String> lines = new ArrayList<>();
        java.util.logging.Logger backend = java.util.logging.Logger.getLogger(ValuesTest.class.getName());
        backend.setFilter(line -> !lines.add(line.getLevel() + " " + line.getSourceClassName() + " " + line.getMessage() + " " + line.getThrown()));
        Logger logger = Loggers.getLogger(ValuesTest.class);
        logger.debug("hidden {}", 1);
        logger.info("{} and {}, not {}", "{}", null);
        logger.warn("try {}", 2, new IOException());
        backend.setFilter(null);
        assertEquals(List.of("INFO io.crossflux.ValuesTest {} and null, not {} null", "WARNING io.crossflux.ValuesTest try 2 java.io.IOException"), lines);
    }
}
