package io.crossflux.test;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.crossflux.Flux;
import io.crossflux.Mono;
import io.crossflux.Schedulers;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The JVM's side of the test kit. The Python tests cover the script's logic. */
@Timeout(60)
class StepVerifierTest {
    private static final Duration HOUR = Duration.ofHours(1);
    private static final Flux<Integer> ENDLESS = Flux.range(0, Integer.MAX_VALUE);

    @Test
    void scriptsPass() {
        StepVerifier.create(Flux.just("a", "b")).expectSubscription().expectNext("a").expectNextMatches("b"::equals).verifyComplete();
        StepVerifier.create(ENDLESS).thenConsumeWhile(x -> x < 9).assertNext(x -> assertEquals(9, x)).thenCancel().verify();
        StepVerifier.create(ENDLESS.publishOn(Schedulers.parallel()), 0).thenRequest(Long.MAX_VALUE).expectNextCount(99_999).thenCancel().verify();
        StepVerifier.create(Mono.error(new IOException("boom"))).verifyError(IOException.class);
        StepVerifier.withVirtualTime(() -> Mono.delay(HOUR)).expectNoEvent(HOUR).expectNext(0L).verifyComplete();
        StepVerifier.withVirtualTime(() -> Flux.interval(HOUR)).thenAwait(HOUR.multipliedBy(2)).expectNext(0L, 1L).verifyTimeout(HOUR.dividedBy(2));
    }

    @Test
    void aDifferenceThrowsTheReport() {
        StepVerifier.Step<String> script = StepVerifier.create(Flux.just("India", "USA")).expectNext("India", "UK");
        assertEquals("""
                step 2 of 3 failed: expectNext("UK")
                  expected: onNext("UK")
                  got: onNext("USA")
                  signals so far: onSubscribe(), onNext("India"), onNext("USA")""",
                assertThrows(AssertionError.class, script::verifyComplete).getMessage());
    }

    @Test
    void aThrowOnAnotherThreadIsTheCause() {
        RuntimeException boom = new IllegalStateException();
        StepVerifier.Step<Long> script = StepVerifier.create(Mono.delay(Duration.ZERO)).assertNext(tick -> { throw boom; });
        assertSame(boom, assertThrows(AssertionError.class, script::verifyComplete).getCause());
    }

    @Test
    void aRecordingMissesNoElementFromAnotherThread() {
        for (int round = 0; round < 200; round++) {
            StepVerifier.create(Flux.range(0, 500).subscribeOn(Schedulers.parallel())).expectNext(0).recordWith(ArrayList::new)
                    .expectNextCount(2).consumeRecordedWith(seen -> assertEquals(List.of(1, 2), seen))
                    .thenConsumeWhile(x -> true).expectRecordedMatches(seen -> seen.size() == 499).verifyComplete();
        }
        StepVerifier.Step<Integer> script = StepVerifier.create(Flux.just(1)).recordWith(ArrayList::new).expectNextCount(1)
                .expectRecordedMatches(seen -> seen.isEmpty()).as("nothing");
        String report = assertThrows(AssertionError.class, script::verifyComplete).getMessage();
        assertTrue(report.contains("expectRecordedMatches(...).as(\"nothing\")") && report.contains("are [1]"), report);
    }

    @Test
    void aTestPublisherRemembersWhatWasAskedOfIt() {
        TestPublisher<String> source = TestPublisher.<String>create().assertWasNotSubscribed().assertWasNotRequested();
        assertThrows(AssertionError.class, source::assertWasSubscribed);
        StepVerifier.create(source.mono()).then(() -> source.assertWasNotCancelled().next("a")).expectNext("a").verifyComplete();
        assertEquals(1, source.assertWasSubscribed().assertWasRequested().assertWasCancelled().subscribeCount());
    }

    @Test
    void aHangFails() {
        StepVerifier verifier = StepVerifier.create(Flux.never()).expectComplete();
        String report = assertThrows(AssertionError.class, () -> verifier.verify(Duration.ofMillis(20))).getMessage();
        assertTrue(report.contains("no end to the verification within 20ms"), report);
    }

    @Test
    void aFluxEnforcesTheRulesThatATestPublisherBreaks() {
        TestPublisher<String> source = TestPublisher.createNoncompliant(TestPublisher.Violation.REQUEST_OVERFLOW);
        StepVerifier.create(source.flux(), 1).then(() -> source.assertMinRequested(1).next("a", "b")).expectNext("a")
                .verifyErrorMatches(error -> error.getMessage().contains("rule 1.1"));
        source.assertRequestOverflow().assertCancelled().assertNoSubscribers();
        assertThrows(AssertionError.class, source::assertNotCancelled);
        assertThrows(NullPointerException.class, () -> source.next(null));
        StepVerifier.create(source.complete()).verifyComplete();
    }
}
