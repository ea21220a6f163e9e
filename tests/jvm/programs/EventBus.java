import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.reactivestreams.Subscriber;
import org.reactivestreams.Subscription;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.BufferOverflowStrategy;
import reactor.core.publisher.ConnectableFlux;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Signal;
import reactor.core.publisher.SignalType;
import reactor.core.publisher.Sinks;
import reactor.util.concurrent.Queues;
import reactor.util.context.Context;

/** The event bus of a trading screen. Everything happens on the main thread. */
public final class EventBus {
    sealed interface Event permits Quote, Select, Click {}

    record Quote(String symbol, int price) implements Event {}

    record Select(String symbol) implements Event {}

    record Click(String button) implements Event {}

    /** Keeps what each view has shown, so that the order in which views are served does not matter. */
    static final class Screen {
        private final List<String> names = new ArrayList<>();
        private final List<List<Object>> views = new ArrayList<>();

        Consumer<Object> view(String name) {
            List<Object> shown = new ArrayList<>();
            names.add(name);
            views.add(shown);
            return shown::add;
        }

        Disposable watch(String name, Flux<?> flux) {
            Consumer<Object> view = view(name);
            return flux.subscribe(view, error -> view.accept("failed: " + error.getMessage()), () -> view.accept("done"));
        }

        void print() {
            Flux.zip(Flux.fromIterable(names), Flux.fromIterable(views)).subscribe(pair -> System.out.println(pair.getT1() + " " + pair.getT2()));
        }
    }

    /** Reads only when it is told to. */
    static final class Pager<T> extends BaseSubscriber<T> {
        private final Consumer<Object> view;

        Pager(Consumer<Object> view) {
            this.view = view;
        }

        @Override
        public Context currentContext() {
            return Context.of("reader", "pager");
        }

        @Override
        protected void hookOnSubscribe(Subscription subscription) {
            request(1);
        }

        @Override
        protected void hookOnNext(T value) {
            view.accept(value);
        }

        @Override
        protected void hookFinally(SignalType signal) {
            view.accept(signal);
        }
    }

    private final Sinks.Many<Event> events = Sinks.many().multicast().onBackpressureBuffer(Queues.SMALL_BUFFER_SIZE, false);

    void post(Event... batch) {
        Flux.fromArray(batch).subscribe(event -> events.emitNext(event, Sinks.EmitFailureHandler.FAIL_FAST));
    }

    <E extends Event> Flux<E> on(Class<E> type) {
        return events.asFlux().ofType(type);
    }

    Flux<Integer> prices(String symbol) {
        return on(Quote.class).filter(quote -> quote.symbol().equals(symbol)).map(Quote::price);
    }

    Flux<Click> clicks(String button) {
        return on(Click.class).filter(click -> click.button().equals(button));
    }

    private static void trade(Screen screen) {
        var bus = new EventBus();
        var connections = new AtomicInteger();
        Flux<Integer> oil = bus.prices("OIL").doOnSubscribe(subscription -> connections.incrementAndGet()).share();
        Flux<Integer> gas = bus.prices("GAS");
        Disposable.Composite open = Disposables.composite();
        open.add(screen.watch("selected", bus.on(Select.class).map(Select::symbol).distinctUntilChanged()
                .switchMap(symbol -> bus.prices(symbol).map(price -> symbol + " " + price).startWith(Mono.just(symbol + " ...")))));
        open.add(screen.watch("all clicks", Flux.merge(bus.clicks("buy"), bus.clicks("open")).mergeWith(bus.clicks("close")).map(Click::button)));
        screen.watch("spread", Flux.combineLatest(oil, gas, (left, right) -> left - right));
        screen.watch("board", Flux.combineLatest(List.of(oil, gas, Flux.just(0)), Arrays::toString).take(3));
        screen.watch("bought at", bus.clicks("buy").withLatestFrom(oil, (click, price) -> price));
        screen.watch("sampled", gas.sample(bus.clicks("buy")));
        screen.watch("in hours", oil.skipUntilOther(bus.clicks("open")).takeUntilOther(bus.clicks("close")));
        screen.watch("between buys", oil.buffer(bus.clicks("buy")));
        screen.watch("session", oil.bufferWhen(bus.clicks("open"), click -> bus.clicks("close")));
        screen.watch("ticks per buy", gas.window(bus.clicks("buy")).flatMap(Flux::count));
        screen.watch("first to move", Flux.firstWithSignal(gas, oil).take(2));
        screen.watch("signals", oil.take(2).materialize());

        bus.post(new Select("OIL"), new Quote("OIL", 80), new Quote("GAS", 30), new Click("open"), new Quote("OIL", 82), new Click("buy"));
        bus.post(new Select("OIL"), new Quote("GAS", 31), new Select("GAS"), new Quote("OIL", 79), new Quote("GAS", 35), new Click("buy"));
        screen.watch("latecomer", oil);
        bus.post(new Click("close"));
        open.dispose();
        bus.post(new Quote("OIL", 85), new Quote("GAS", 33), new Click("buy"), new Quote("OIL", 86));
        System.out.println(bus.events.tryEmitComplete() + " " + bus.events.tryEmitNext(new Click("buy")) + ", connections " + connections);
    }

    private static void slowReaders(Screen screen) {
        Sinks.Many<Integer> ticks = Sinks.many().multicast().directBestEffort();
        Flux<Integer> feed = ticks.asFlux();
        List<Pager<Integer>> pagers = List.of(
                feed.subscribeWith(new Pager<>(screen.view("direct"))),
                feed.onBackpressureLatest().subscribeWith(new Pager<>(screen.view("latest"))),
                feed.onBackpressureDrop(screen.view("dropped")).subscribeWith(new Pager<>(screen.view("kept"))),
                feed.onBackpressureBuffer(2, screen.view("evicted"), BufferOverflowStrategy.DROP_OLDEST)
                        .subscribeWith(new Pager<>(screen.view("newest two"))));
        Flux.range(1, 6).subscribe(ticks::tryEmitNext);
        pagers.forEach(pager -> pager.request(3));
        ticks.tryEmitNext(7).orThrow();
        pagers.get(0).dispose();
        System.out.println("subscribers " + ticks.currentSubscriberCount());
        ticks.emitComplete(Sinks.EmitFailureHandler.FAIL_FAST);

        Consumer<Object> producer = screen.view("producer");
        Flux<String> listener = Flux.create(sink -> {
            sink.onCancel(() -> producer.accept("cancelled")).onDispose(() -> producer.accept("disposed"));
            sink.next("for " + sink.contextView().get("reader")).next("b").next("c");
        }, FluxSink.OverflowStrategy.BUFFER);
        var pager = listener.doOnRequest(producer::accept).doOnDiscard(String.class, screen.view("discarded"))
                .subscribeWith(new Pager<>(screen.view("listener")));
        pager.request(1);
        pager.cancel();
    }

    private static void history(Screen screen) {
        Sinks.Many<String> news = Sinks.many().replay().limit(2);
        Sinks.Many<String> theme = Sinks.many().replay().latestOrDefault("light");
        Sinks.One<String> login = Sinks.one();
        Sinks.Empty<Void> logout = Sinks.empty();
        List.of("a", "b", "c").forEach(news::tryEmitNext);
        screen.watch("news", login.asMono().flatMapMany(user -> news.asFlux().map(item -> user + ":" + item)).takeUntilOther(logout.asMono()));
        screen.watch("theme", theme.asFlux());
        System.out.println(login.tryEmitValue("ada") + " " + login.tryEmitValue("bob").isFailure());
        theme.tryEmitNext("dark");
        news.tryEmitNext("d");
        logout.tryEmitEmpty();
        news.tryEmitNext("e");
        news.tryEmitError(new IllegalStateException("feed lost"));

        List<Signal<String>> tape = news.asFlux().materialize().collectList().block();
        screen.watch("replayed", Flux.fromIterable(tape).<String>dematerialize().doOnTerminate(() -> System.out.println("tape ended")));
        screen.watch("annotated", news.asFlux().flatMap(Mono::just, error -> Mono.just("(" + error.getMessage() + ")"), Mono::empty));

        Sinks.Many<Flux<Integer>> channels = Sinks.many().unicast().onBackpressureBuffer();
        screen.watch("channel", Flux.switchOnNext(channels.asFlux()));
        channels.tryEmitNext(Flux.just(1, 2).concatWith(Flux.never()));
        channels.tryEmitNext(Flux.range(10, 2).repeat(1));
        channels.tryEmitComplete();
    }

    private static void connections(Screen screen) {
        ConnectableFlux<Integer> opening = Flux.range(1, 3).publish();
        screen.watch("early", opening);
        Consumer<Object> view = screen.view("by hand");
        opening.subscribe(new Subscriber<Integer>() {
            @Override public void onSubscribe(Subscription subscription) { subscription.request(Long.MAX_VALUE); }
            @Override public void onNext(Integer value) { view.accept(value); }
            @Override public void onError(Throwable error) { view.accept(error); }
            @Override public void onComplete() { view.accept("complete"); }
        });
        opening.connect();

        Flux<String> quorum = Flux.just("x", "y").replay(1).autoConnect(2);
        List.of("first of two", "second of two", "third of two").forEach(name -> screen.watch(name, quorum));

        Consumer<Object> line = screen.view("line");
        Flux<Object> counted = Flux.never().doFirst(() -> line.accept("up")).doOnCancel(() -> line.accept("down")).publish().refCount(1);
        Disposable.Swap current = Disposables.swap();
        current.update(counted.subscribe());
        current.update(counted.subscribe());
        current.dispose();
    }

    public static void main(String[] arguments) {
        for (Consumer<Screen> scene : List.<Consumer<Screen>>of(EventBus::trade, EventBus::slowReaders, EventBus::history, EventBus::connections)) {
            Screen screen = new Screen();
            scene.accept(screen);
            screen.print();
        }
    }
}
