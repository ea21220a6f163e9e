package io.crossflux;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.Flow;
import org.junit.jupiter.api.Test;

/** Subscribers that set their own pace, and what holds subscriptions. */
class SubscribersTest {
    private final List<Object> events = new ArrayList<>();

    /** Requests five, and throws from the hook called {@code faulty}. */
    private String hooks(String faulty) {
        events.clear();
        BaseSubscriber<Integer> subscriber = Flux.just(1, 2).subscribeWith(new BaseSubscriber<Integer>() {
            private void note(String hook) {
                events.add(hook);
                if (hook.equals(faulty)) throw new IllegalStateException();
            }

            @Override protected void hookOnSubscribe(Flow.Subscription given) { note("subscribe"); request(0); request(5); }
            @Override protected void hookOnNext(Integer value) { note("next"); if (faulty.equals("cancel")) dispose(); }
            @Override protected void hookOnComplete() { note("complete"); }
            @Override protected void hookOnError(Throwable error) { note("error"); }
            @Override protected void hookOnCancel() { note("cancel"); }
            @Override protected void hookFinally(SignalType signal) { events.add(signal); }
        });
        assertTrue(subscriber.isDisposed());
        subscriber.cancel();
        return events.toString();
    }

    @Test
    void aBaseSubscriberEndsOnceWhicheverHookThrows() {
        assertEquals("[subscribe, next, next, complete, onComplete]", hooks("none"));
        assertEquals("[subscribe, error, onError]", hooks("subscribe"));
        assertEquals("[subscribe, next, error, onError]", hooks("next"));
        assertEquals("[subscribe, next, next, complete, error, onComplete]", hooks("complete"));
        assertEquals("[subscribe, next, cancel, error, cancel]", hooks("cancel"));
    }

    @Test
    void aConsumerOfTheSubscriptionDoesTheRequesting() {
        Flow.Subscription[] kept = new Flow.Subscription[1];
        Disposable running = Mono.just(1).subscribe(events::add, events::add, () -> events.add("done"), given -> kept[0] = given);
        assertTrue(events.isEmpty() && !running.isDisposed());
        kept[0].request(1);
        assertEquals(List.of(1, "done"), events);
        assertTrue(running.isDisposed());
        assertEquals("MonoMap", Mono.just(1).map(x -> x).toString());
    }

    @Test
    void aSwapHoldsOneAtATime() {
        Disposable.Swap swap = Disposables.swap();
        assertTrue(swap.update(() -> events.add("replaced")) && swap.replace(() -> events.add("updated")) && swap.update(() -> events.add("last")));
        swap.dispose();
        swap.dispose();
        assertFalse(swap.replace(() -> events.add("late")));
        assertEquals(List.of("updated", "last", "late"), events);
    }

    @Test
    void aCompositeDisposesOfAllThoughSomeThrow() {
        Disposable removed = Disposables.single();
        Disposable.Composite all = Disposables.composite(removed, () -> Integer.parseInt("a"), () -> List.of().get(0), () -> events.add("third"));
        assertTrue(all.remove(removed));
        assertEquals(3, all.size());
        assertEquals(2, Exceptions.unwrapMultiple(assertThrows(NumberFormatException.class, all::dispose)).size());
        assertFalse(removed.isDisposed() || all.addAll(List.of(() -> events.add("late"))));
        assertEquals(List.of("third", "late"), events);
    }

    @Test
    void aSinkTakesOverAQueue() {
        Queue<Integer> queue = Queues.<Integer>get(2).get();
        queue.add(1);
        Sinks.Many<Integer> sink = Sinks.unsafe().many().unicast().onBackpressureBuffer(queue, () -> events.add("end"));
        sink.emitNext(2);
        assertEquals(Sinks.EmitResult.FAIL_OVERFLOW, sink.tryEmitNext(3));
        sink.asFlux().subscribe(events::add).dispose();
        Sinks.Many<Integer> other = Sinks.many().unicast().onBackpressureBuffer(new ArrayDeque<>(), () -> events.add("over"));
        other.asFlux().subscribe();
        other.emitComplete();
        assertEquals(List.of(1, 2, "end", "over"), events);
        assertThrows(IllegalArgumentException.class, () -> Sinks.many().unicast().onBackpressureBuffer(new PriorityQueue<>()));
    }
}
