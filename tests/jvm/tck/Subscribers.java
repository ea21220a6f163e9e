package tck;

import io.crossflux.Flux;
import io.crossflux.Processor;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Flow;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicReference;
import org.reactivestreams.tck.SubscriberWhiteboxVerification.SubscriberPuppet;
import org.reactivestreams.tck.SubscriberWhiteboxVerification.WhiteboxSubscriberProbe;
import org.reactivestreams.tck.flow.FlowSubscriberBlackboxVerification;
import org.reactivestreams.tck.flow.FlowSubscriberWhiteboxVerification;
import org.reactivestreams.tck.flow.IdentityFlowProcessorVerification;

/** The verifications of our two subscribers: the one that {@code Flux.from} gives to a publisher, and the processor. */
public final class Subscribers {
    private Subscribers() {}

    static List<Main.Named> all() {
        return List.of(new Blackbox(false), new Blackbox(true), new Whitebox(), new Identity());
    }

    private static Flux<Integer> capturing(AtomicReference<Flow.Subscriber<? super Integer>> captured) {
        return Flux.from((Flow.Publisher<Integer>) captured::set);
    }

    @SuppressWarnings("unchecked")
    private static Flow.Subscriber<Integer> narrow(Flow.Subscriber<? super Integer> subscriber) {
        return (Flow.Subscriber<Integer>) subscriber;
    }

    public static final class Blackbox extends FlowSubscriberBlackboxVerification<Integer> implements Main.Named {
        private final boolean ofProcessor;

        Blackbox(boolean ofProcessor) {
            super(Main.environment());
            this.ofProcessor = ofProcessor;
        }

        @Override public String name() { return ofProcessor ? "Processor, as a black box" : "from, as a black box"; }
        @Override public Integer createElement(int index) { return index; }

        @Override
        public Flow.Subscriber<Integer> createFlowSubscriber() {
            if (ofProcessor) {
                return new Processor<>();
            }
            AtomicReference<Flow.Subscriber<? super Integer>> captured = new AtomicReference<>();
            capturing(captured).subscribe(null, error -> {});
            return narrow(captured.get());
        }
    }

    /** The probe is told of what comes out downstream, and makes its requests from there. */
    public static final class Whitebox extends FlowSubscriberWhiteboxVerification<Integer> implements Main.Named {
        Whitebox() {
            super(Main.environment());
        }

        @Override public String name() { return "from, as a white box"; }
        @Override public Integer createElement(int index) { return index; }

        @Override
        protected Flow.Subscriber<Integer> createFlowSubscriber(WhiteboxSubscriberProbe<Integer> probe) {
            AtomicReference<Flow.Subscriber<? super Integer>> captured = new AtomicReference<>();
            capturing(captured).subscribe(new Flow.Subscriber<Integer>() {
                @Override
                public void onSubscribe(Flow.Subscription subscription) {
                    probe.registerOnSubscribe(new SubscriberPuppet() {
                        @Override public void triggerRequest(long count) { subscription.request(count); }
                        @Override public void signalCancel() { subscription.cancel(); }
                    });
                }

                @Override public void onNext(Integer value) { probe.registerOnNext(value); }
                @Override public void onError(Throwable error) { probe.registerOnError(error); }
                @Override public void onComplete() { probe.registerOnComplete(); }
            });
            return narrow(captured.get());
        }
    }

    public static final class Identity extends IdentityFlowProcessorVerification<Integer> implements Main.Named {
        Identity() {
            super(Main.environment());
        }

        @Override public String name() { return "Processor"; }
        @Override public Integer createElement(int index) { return index; }
        @Override public ExecutorService publisherExecutorService() { return ForkJoinPool.commonPool(); }
        @Override public boolean doesCoordinatedEmission() { return true; }
        @Override protected Flow.Processor<Integer, Integer> createIdentityFlowProcessor(int size) { return new Processor<>(size); }

        @Override
        protected Flow.Publisher<Integer> createFailedFlowPublisher() {
            Processor<Integer> processor = new Processor<>();
            Flux.<Integer>error(new IllegalStateException("failed on purpose")).subscribe(processor);
            return processor;
        }
    }
}
