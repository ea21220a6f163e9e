package io.crossflux.test;

import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.crossflux.Flux;
import io.crossflux.Hooks;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The notes that say where a pipeline was built. */
class DebugTest {
    private static Flux<List<Integer>> build() {
        return Flux.just(0).map(Math::abs).filter(x -> 1 / x > 0).buffer(2);
    }

    private static List<String> notesOf(Flux<?> flux) {
        Throwable[] suppressed = assertThrows(ArithmeticException.class, flux::blockLast).getSuppressed();
        return Arrays.stream(suppressed).map(Throwable::getMessage).filter(note -> note.contains("built")).toList();
    }

    @Test
    void aCheckpointAddsItsNameAndPlaceOnce() {
        Flux<?> marked = build().checkpoint("divide").cache().retry(2);
        assertLinesMatch(List.of("Passed checkpoint .divide., built at .*DebugTest.aCheckpoint.*"), notesOf(marked));
    }

    @Test
    void debugModeNamesTheOperatorThatFailed() {
        Hooks.onOperatorDebug();
        Flux<?> traced = build();
        Hooks.resetOnOperatorDebug();
        assertLinesMatch(List.of("Failed in filter, built at .*DebugTest.build.*"), notesOf(traced));
        assertLinesMatch(List.of(), notesOf(build()));
    }
}
