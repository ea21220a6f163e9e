package io.crossflux;

import io.crossflux.Codes.Heard;
import io.crossflux.Codes.Move;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Flow;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/**
 * The subscriber that makes the moves of the core's script. It is public only for {@code io.crossflux.test}, and may change.
 *
 * @hidden
 */
public final class Verification implements Flow.Subscriber<Object> {
    static {
        Native.ensureLoaded();
    }

    private static final int RECENT = recent();
    private static final int LONGEST_TEXT = 500;

    /** In the order of the core's codes. */
    public enum Kind { SUBSCRIPTION, NEXT, NEXT_COUNT, WHILE, ERROR, COMPLETE, REQUEST, CANCEL, RUN, AWAIT, NO_EVENT }

    /** One step, with its count or its nanoseconds, and the test of its signal or its task. */
    public record Step(Kind kind, long number, String label, String expected, Predicate<Object> test) {}

    /**
     * The task of a step that is given the collection of recorded elements, or null, and returns the one to go on with. It runs
     * under the lock, so that no other thread takes an element meanwhile.
     */
    public record Recording(UnaryOperator<Collection<Object>> task) implements Predicate<Object> {
        @Override
        public boolean test(Object given) {
            Verification verification = (Verification) given;
            verification.recorded = task.apply(verification.recorded);
            return true;
        }
    }

    private record Signal(int kind, String name, Object value) {
        @Override
        public String toString() {
            return name + "(" + (kind == Heard.NEXT || kind == Heard.ERROR ? show(value) : "") + ")";
        }
    }

    private final List<Step> steps;
    private final long demand;
    private final VirtualClock clock;
    private final AtomicBoolean ended = new AtomicBoolean();
    private volatile Flow.Subscription subscription;
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition changed = lock.newCondition();

    // These are used under the lock.
    private final long script;
    private final ArrayDeque<Signal> waiting = new ArrayDeque<>();
    private final ArrayDeque<Signal> taken = new ArrayDeque<>();
    private Collection<Object> recorded;
    private long elements;
    private boolean checking;
    private boolean over;
    private AssertionError failure;

    private Verification(List<Step> steps, long demand, boolean isVirtual, long timeout) {
        this.steps = steps;
        this.demand = demand;
        clock = isVirtual ? new VirtualClock() : null;
        long[] numbers = steps.stream().flatMapToLong(step -> LongStream.of(step.kind.ordinal(), step.number)).toArray();
        String[] words = steps.stream().flatMap(step -> List.of(step.label, step.expected).stream()).toArray(String[]::new);
        script = open(numbers, words, demand, isVirtual, timeout);
    }

    /** Follows a script, with the default timeout if that is null. */
    public static void run(Supplier<? extends Flow.Publisher<?>> supplier, List<Step> steps, long demand, boolean isVirtual, Duration timeout) {
        new Verification(steps, demand, isVirtual, timeout == null ? -1 : nanoseconds("verify: timeout", timeout)).follow(supplier);
    }

    /** Checks a duration. */
    public static long nanoseconds(String label, Duration duration) {
        return Check.duration(label, duration);
    }

    /** A value as a report shows it. */
    public static String show(Object value) {
        String text = value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
        return text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "...";
    }

    private void follow(Supplier<? extends Flow.Publisher<?>> supplier) {
        Runnable follow = () -> {
            Check.present("withVirtualTime: the result of supplier", supplier.get()).subscribe(this);
            work(false);
        };
        // A stream that is busy and silent keeps this thread, so another has to stop it.
        Disposable watchdog = Mono.delay(Duration.ofNanos(limit(script))).subscribe(tick -> cancel());
        try {
            if (clock == null) {
                follow.run();
            } else {
                clock.run(follow);
            }
        } finally {
            watchdog.dispose();
            lock.lock();
            over = true;
            free(script);
            lock.unlock();
            cancel();
        }
        if (failure != null) {
            failure.fillInStackTrace();
            throw failure;
        }
    }

    @Override
    public void onSubscribe(Flow.Subscription given) {
        boolean first = subscription == null;
        if (first) {
            subscription = given;
        }
        add(new Signal(Heard.SUBSCRIBE, "onSubscribe", null));
        if (first && demand > 0) {
            given.request(demand);
        }
        work(true);
    }

    @Override
    public void onNext(Object value) {
        add(new Signal(Heard.NEXT, "onNext", value));
        work(true);
    }

    @Override
    public void onError(Throwable error) {
        end(new Signal(Heard.ERROR, "onError", error));
    }

    @Override
    public void onComplete() {
        end(new Signal(Heard.COMPLETE, "onComplete", null));
    }

    private void end(Signal signal) {
        ended.set(true);
        add(signal);
        work(true);
    }

    private void add(Signal signal) {
        lock.lock();
        try {
            if (!over) {
                waiting.add(signal);
                elements += signal.kind == Heard.NEXT ? 1 : 0;
            }
        } finally {
            lock.unlock();
        }
    }

    private void cancel() {
        if (subscription != null && !ended.getAndSet(true)) {
            subscription.cancel();
        }
    }

    private void work(boolean nested) {
        while (true) {
            long[] move = think(nested);
            switch ((int) move[0]) {
                case Move.REQUEST -> subscription.request(move[1]);
                case Move.ADVANCE -> clock.advance(Duration.ofNanos(move[1]));
                case Move.RUN -> call((int) move[1], null);
                case Move.CANCEL -> cancel();
                case Move.FAIL -> {
                    cancel();
                    return;
                }
                default -> {
                    return;
                }
            }
        }
    }

    /** Makes the moves that need the lock, and returns the first that must not have it. */
    private long[] think(boolean nested) {
        lock.lock();
        try {
            for (boolean passed = false; !checking && !over; ) {
                long[] move = next(script, waiting.isEmpty() ? Heard.NOTHING : waiting.peek().kind, waiting.size(), elements, passed, nested);
                switch ((int) move[0]) {
                    case Move.CHECK -> {
                        checking = true;
                        passed = call((int) move[1], waiting.peek().value);
                        checking = false;
                    }
                    case Move.TAKE -> {
                        if (recorded != null && waiting.peek().kind == Heard.NEXT) {
                            recorded.add(waiting.peek().value);
                        }
                        taken.add(waiting.poll());
                        if (taken.size() > RECENT) {
                            taken.poll();
                        }
                    }
                    case Move.RUN -> {
                        if (!(steps.get((int) move[1]).test instanceof Recording)) {
                            return move;
                        }
                        checking = true;
                        call((int) move[1], this);
                        checking = false;
                    }
                    case Move.WAIT -> changed.awaitNanos(move[1]);
                    case Move.FAIL -> fail(-1, null);
                    case Move.PASS -> over = true;
                    default -> {
                        return move;
                    }
                }
            }
            return new long[] {failure == null ? Move.YIELD : Move.FAIL};
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the verification was interrupted", interrupt);
        } finally {
            changed.signal();
            lock.unlock();
        }
    }

    private boolean call(int step, Object value) {
        try {
            return steps.get(step).test.test(value);
        } catch (Throwable thrown) {
            fail(step, thrown);
            return false;
        }
    }

    private void fail(int step, Throwable thrown) {
        lock.lock();
        try {
            List<Signal> signals = new ArrayList<>(taken);
            waiting.stream().limit(1).forEach(signals::add);
            String report = report(script, signals.stream().map(Signal::toString).toArray(String[]::new), step, show(thrown));
            Throwable unexpected = !waiting.isEmpty() && waiting.peek().kind == Heard.ERROR ? (Throwable) waiting.peek().value : null;
            failure = failure != null ? failure : new AssertionError(report, thrown != null ? thrown : unexpected);
            over = true;
        } finally {
            lock.unlock();
        }
    }

    private static native long open(long[] numbers, String[] words, long demand, boolean isVirtual, long timeout);

    private static native int recent();

    private static native long limit(long script);

    private static native long[] next(long script, int head, long waiting, long elements, boolean passed, boolean nested);

    private static native String report(long script, String[] signals, int step, String thrown);

    private static native void free(long script);
}
