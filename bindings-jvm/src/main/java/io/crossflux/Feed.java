package io.crossflux;

import io.crossflux.io.Calls;
import io.crossflux.io.Json;
import io.crossflux.io.Options;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Flow;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A named stream with any number of publishers and subscribers, in any process and any language.
 *
 * <p>Its values are {@code String} for the codec {@code text}, {@code byte[]} for {@code bytes}, and those of {@link Json} for
 * {@code json}, unless it has a {@linkplain #withCodec pair of its own}. It is serialized as its handle, without its credentials.
 * Opening, subscribing and the calls that return no {@code Mono} wait for the store.
 */
public final class Feed<T> implements Flow.Publisher<T>, Serializable, AutoCloseable {
    private static final long serialVersionUID = 1;
    private static final FeedOptions DEFAULTS = new FeedOptions();

    static {
        Port.listen(0, (notice, description) -> Exceptions.reportUncaught(Calls.unchecked(description)));
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> report(Calls.call("feed_flush")), "crossflux-feeds"));
        } catch (IllegalStateException isExiting) {
            // The core stores what is pending by itself, and prints what fails.
        }
    }

    /** One half of a codec. It goes with the feed when that is serialized. */
    @FunctionalInterface
    public interface Conversion<A, B> extends Function<A, B>, Serializable {}

    /** A value of a named subscription, which comes again after a restart unless it has been acknowledged. */
    public static final class Message<T> {
        private final Tap tap;
        private final long offset;
        private final T value;

        private Message(Tap tap, T value) {
            this.tap = tap;
            this.value = value;
            offset = tap.offset();
        }

        /** Its place in the feed. */
        public long offset() {
            return offset;
        }

        /** What was submitted. */
        public T value() {
            return value;
        }

        /** Says that it has been dealt with. The cursor moves over it once those before it have been too. */
        public void ack() {
            tap.ack(offset);
        }

        @Override
        public String toString() {
            return "Message[offset=" + offset + ", value=" + value + "]";
        }
    }

    private record Opened(Port.Handle port, String name, String handle, String codec) {}

    private record Serialized<T>(String handle, Conversion<T, Object> encode, Conversion<Object, T> decode) implements Serializable {
        private Object readResolve() {
            return new Feed<>(fromHandle(handle).opened, encode, decode);
        }
    }

    private final transient Opened opened;
    private final transient Conversion<T, Object> encode;
    private final transient Conversion<Object, T> decode;
    /** What the last submit is stored with. */
    private transient volatile Port.Handle receipt;

    private Feed(Opened opened, Conversion<T, Object> encode, Conversion<Object, T> decode) {
        this.opened = opened;
        this.encode = encode;
        this.decode = decode;
    }

    private static <T> Feed<T> start(String how, String name, String store, FeedOptions options) {
        List<?> facts = (List<?>) Calls.call("feed_open", how, name, store, Check.present("options", options).all(), false, false);
        return new Feed<>(new Opened(new Port.Handle((Long) facts.get(0)), (String) facts.get(1), (String) facts.get(2), (String) facts.get(3)), null, null);
    }

    /** Opens a feed, and makes it if need be. {@code store} is a path, {@code :memory:}, or a {@code nats://} or {@code tls://} URL. */
    public static <T> Feed<T> open(String name, String store) {
        return open(name, store, DEFAULTS);
    }

    /** The same, in a file. */
    public static <T> Feed<T> open(String name, Path store) {
        return open(name, Options.name(Check.present("store", store).toAbsolutePath()), DEFAULTS);
    }

    /** The same, with options. */
    public static <T> Feed<T> open(String name, String store, FeedOptions options) {
        return start("open", name, Check.present("open: store", store), options);
    }

    /** Like {@link #open(String, String)}, and fails if the name is taken. */
    public static <T> Feed<T> create(String name, String store) {
        return create(name, store, DEFAULTS);
    }

    /** The same, in a file. */
    public static <T> Feed<T> create(String name, Path store) {
        return create(name, Options.name(Check.present("store", store).toAbsolutePath()), DEFAULTS);
    }

    /** The same, with options. */
    public static <T> Feed<T> create(String name, String store, FeedOptions options) {
        return start("create", name, Check.present("create: store", store), options);
    }

    /** Opens the feed that has this {@linkplain #handle() handle}. */
    public static <T> Feed<T> fromHandle(String handle) {
        return fromHandle(handle, DEFAULTS);
    }

    /** The same, with options. */
    public static <T> Feed<T> fromHandle(String handle, FeedOptions options) {
        return start("from_handle", Check.present("fromHandle: handle", handle), null, options);
    }

    /** The names of the feeds in a store, in order. */
    public static List<String> names(String store) {
        return names(store, DEFAULTS);
    }

    /** The same, with credentials. */
    public static List<String> names(String store, FeedOptions options) {
        return ((List<?>) Calls.call("feed_list", store, Check.present("options", options).all())).stream().map(String.class::cast).toList();
    }

    /** Deletes a feed, with its values and its subscriptions. Those who have it open get errors. */
    public static void delete(String name, String store) {
        delete(name, store, DEFAULTS);
    }

    /** The same, with credentials. */
    public static void delete(String name, String store, FeedOptions options) {
        Calls.call("feed_delete", name, store, Check.present("options", options).all());
    }

    /** The same open feed, for values of your own type. A failure of {@code decoder} fails the subscription with its offset. */
    public <R> Feed<R> withCodec(Conversion<? super R, ? extends T> encoder, Conversion<? super T, ? extends R> decoder) {
        return new Feed<>(opened, encoding(Check.present("withCodec: encoder", encoder), encode), decoding(Check.present("withCodec: decoder", decoder), decode));
    }

    private static <R, T> Conversion<R, Object> encoding(Conversion<? super R, ? extends T> outer, Conversion<T, Object> inner) {
        return value -> inner == null ? outer.apply(value) : inner.apply(outer.apply(value));
    }

    @SuppressWarnings("unchecked")
    private static <R, T> Conversion<Object, R> decoding(Conversion<? super T, ? extends R> outer, Conversion<Object, T> inner) {
        return value -> outer.apply(inner == null ? (T) value : inner.apply(value));
    }

    /** Its name. */
    public String name() {
        return opened.name;
    }

    /** A URL with which any process that can reach the store opens this feed. It has no credentials in it. */
    public String handle() {
        return opened.handle;
    }

    /** {@code json}, {@code text} or {@code bytes}. */
    public String codec() {
        return opened.codec;
    }

    @SuppressWarnings("unchecked")
    private Object exact(Object value) {
        return new Port.Exact(encode == null ? value : encode.apply((T) value));
    }

    private Mono<Long> outcome(Object place, Port.Handle known, boolean isPaced) {
        Port.Handle own = place instanceof List<?> made ? (receipt = new Port.Handle((Long) made.get(0))) : known;
        Object index = place instanceof List<?> made ? made.get(1) : place;
        return Calls.mono("feed_outcome", () -> Calls.of(own, index, isPaced), Long.class::cast);
    }

    private Mono<Long> submit(T value, boolean isPaced) {
        Port.Handle known = receipt;
        return outcome(Calls.call("submit", opened.port, exact(Check.present("submit: value", value)), isPaced, known == null ? 0 : known), known, isPaced);
    }

    /**
     * Starts to store a value, whatever the subscribers do. The result gives its offset once it is stored. A value that the feed
     * cannot take throws at once. A failure that nobody watches goes to the uncaught exception handler.
     */
    public Mono<Long> submit(T value) {
        return submit(value, false);
    }

    /** Like {@link #submit}, and the result waits until every subscription has buffered or dropped the value. */
    public Mono<Long> backpressurableSubmit(T value) {
        return submit(value, true);
    }

    /**
     * Stores the values of a publisher, no faster than the slowest reliable subscription takes them. It gives their number once
     * every subscription has buffered or dropped the last. The feed stays open.
     */
    public Mono<Long> publish(Flow.Publisher<? extends T> values) {
        return publishAs(values, null, null);
    }

    /** The values may be those of a run of a graph and its sink. */
    Mono<Long> publishAs(Flow.Publisher<? extends T> values, Long run, Long node) {
        Flux<T> given = Flux.from(Check.present("publish: values", values));
        return Calls.mono("feed_publish", () -> Calls.of(Calls.outlet(given, opened.port, this::exact, Tap.workers()), run, node), Long.class::cast);
    }

    /** Starts to end the feed, after what has been submitted. The result completes once that is stored. */
    public Mono<Void> complete() {
        return outcome(Calls.call("conclude", opened.port), null, false).then();
    }

    /** Like {@link #complete}, and subscribers fail with a {@link FeedException} that has the message of this. */
    public Mono<Void> error(Throwable error) {
        String message = Check.present("error: error", error).getMessage();
        return outcome(Calls.call("conclude", opened.port, message != null ? message : error.getClass().getName()), null, false).then();
    }

    private <R> Flux<R> stream(SubscribeOptions options, Tap.Acks acks, BiFunction<Flux<T>, Tap, Flux<R>> body) {
        Check.present("options", options);
        return Flux.using(() -> new Tap(opened.port, options, acks), tap -> body.apply(tap.values(decode), tap), Tap::release);
    }

    /** The values of a named subscription, for a run of a graph and its source. */
    Flux<T> sourceOf(String name, long run, long node) {
        return stream(SubscribeOptions.named(name).scheduler(Schedulers.immediate()), Tap.Acks.MANUAL, (values, tap) -> {
            tap.feedGraph(run, node);
            return values;
        });
    }

    /** The values from now on, for each subscriber anew. */
    public Flux<T> flux() {
        return flux(new SubscribeOptions());
    }

    /** The values from {@code earliest} or {@code latest} on. */
    public Flux<T> flux(String start) {
        return flux(new SubscribeOptions().start(start));
    }

    /** The values from an offset on. */
    public Flux<T> flux(long start) {
        return flux(new SubscribeOptions().start(start));
    }

    /** Like {@link #flux()}. It fails if the options have a name, since nothing would acknowledge the values. */
    public Flux<T> flux(SubscribeOptions options) {
        return stream(options, Tap.Acks.ON_TAKE, (values, tap) -> values);
    }

    /** The values of a named subscription, each of which has to be acknowledged. */
    public Flux<Message<T>> messages(String name) {
        return messages(SubscribeOptions.named(Check.present("messages: name", name)));
    }

    /** The same, with options. */
    public Flux<Message<T>> messages(SubscribeOptions options) {
        return stream(options, Check.present("options", options).hasName() ? Tap.Acks.MANUAL : Tap.Acks.ON_TAKE, (values, tap) -> values.map(value -> new Message<>(tap, value)));
    }

    /** Behind {@code using} the values would cross to another island, and be taken ahead of the callback. */
    private Flux<T> claimed(Tap tap) {
        return tap.values(decode).doOnTerminate(tap::release).doFinally(signal -> tap.release());
    }

    /** Gives a subscriber the values from now on. */
    @Override
    public void subscribe(Flow.Subscriber<? super T> subscriber) {
        subscribe(subscriber, new SubscribeOptions());
    }

    /** Like {@link #subscribe(Consumer, SubscribeOptions)}, for a subscriber that requests at its own pace. It gets any failure. */
    public void subscribe(Flow.Subscriber<? super T> subscriber, SubscribeOptions options) {
        Check.present("subscribe: subscriber", subscriber);
        Check.present("subscribe: options", options);
        Tap tap;
        try {
            tap = new Tap(opened.port, options, Tap.Acks.ON_DONE);
        } catch (RuntimeException error) {
            Flux.<T>error(error).subscribe(subscriber);
            return;
        }
        claimed(tap).subscribe(new Tap.Acking<T>(subscriber, tap));
    }

    /** Calls {@code onNext} for each value from now on. An error goes to the uncaught exception handler. */
    public Disposable subscribe(Consumer<? super T> onNext) {
        return subscribe(onNext, new SubscribeOptions());
    }

    /** The same, and with a name it resumes where it left off. A value is acknowledged when {@code onNext} has returned. */
    public Disposable subscribe(Consumer<? super T> onNext, SubscribeOptions options) {
        return subscribe(onNext, null, null, options);
    }

    /** The same, with callbacks for the end, which may be null. If it cannot start, that is thrown. */
    public Disposable subscribe(Consumer<? super T> onNext, Consumer<? super Throwable> onError, Runnable onComplete, SubscribeOptions options) {
        Check.present("subscribe: onNext", onNext);
        Tap tap = new Tap(opened.port, Check.present("options", options), Tap.Acks.ON_DONE);
        return tap.stopping(claimed(tap).subscribe(value -> {
            onNext.accept(value);
            tap.done();
        }, onError, onComplete));
    }

    /** Sets where a name resumes, which must have no consumer. It makes the subscription if need be. */
    public void seek(String name, long offset) {
        Calls.call("feed_seek", opened.port, name, offset);
    }

    /** The same, to {@code earliest} or {@code latest}. */
    public void seek(String name, String place) {
        Calls.call("feed_seek", opened.port, name, place);
    }

    /** Forgets a name, which must have no consumer. */
    public void deleteSubscription(String name) {
        Calls.call("feed_forget", opened.port, name);
    }

    /** Its extent, and each subscription's lag and drops. */
    public FeedInfo info() {
        return FeedInfo.of((Map<?, ?>) Json.parse((String) Calls.call("feed_info", opened.port)));
    }

    /** Stores what has been submitted and acknowledged, completes its own subscribers, and frees their names. The feed itself goes on. */
    @Override
    public void close() {
        report(Calls.call("feed_close", opened.port));
    }

    private static void report(Object failures) {
        ((List<?>) failures).forEach(description -> Exceptions.reportUncaught(Calls.unchecked(description)));
    }

    @Override
    public String toString() {
        return "Feed[" + opened.handle + "]";
    }

    private Object writeReplace() {
        return new Serialized<>(opened.handle, encode, decode);
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a feed is serialized as its handle");
    }
}
