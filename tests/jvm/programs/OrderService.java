import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.reactivestreams.Publisher;
import reactor.core.Exceptions;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Signal;
import reactor.core.scheduler.Schedulers;
import reactor.util.context.Context;
import reactor.util.context.ContextView;
import reactor.util.function.Tuple2;
import reactor.util.function.Tuple3;
import reactor.util.retry.Retry;
import reactor.util.retry.RetryBackoffSpec;

/** Takes orders through flaky services, inside transactions. */
public final class OrderService {
    record Line(String sku, int quantity) {}

    record Order(int id, String customer, List<Line> lines) {}

    record Customer(String name, int discountPercent) {}

    record Tenant(String name, String currency) {}

    record Receipt(int order, String customer, String total, String payment) {}

    static final class Declined extends RuntimeException {
        private static final long serialVersionUID = 1;

        Declined(String reason) {
            super(reason);
        }
    }

    /** A transaction whose every step takes a moment. */
    record Transaction(int order, List<String> journal) {
        Mono<Void> write(String entry) {
            return Mono.delay(MOMENT).then(Mono.fromRunnable(() -> journal.add(entry + " #" + order)));
        }

        Publisher<Void> commit() {
            return write("commit");
        }

        Publisher<Void> rollBack(Throwable cause) {
            return write(cause instanceof Declined ? "roll back a refusal" : "roll back a failure");
        }
    }

    private static final Duration MOMENT = Duration.ofMillis(2);
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Map<String, Integer> PRICES = Map.of("tea", 450, "pot", 2900, "cup", 700);
    private static final Map<String, Customer> CUSTOMERS =
            Map.of("ada", new Customer("Ada", 10), "bob", new Customer("Bob", 0), "cy", new Customer("Cy", 5));
    private static final List<Order> ORDERS = List.of(
            new Order(1, "ada", List.of(new Line("tea", 2), new Line("pot", 1))),
            new Order(2, "bob", List.of(new Line("cup", 4))),
            new Order(3, "eve", List.of(new Line("tea", 1))),
            new Order(4, "cy", List.of(new Line("pot", 9))),
            new Order(5, "ada", List.of(new Line("urn", 1))),
            new Order(6, "bob", List.of(new Line("tea", 1))),
            new Order(7, "cy", List.of()));

    private final List<String> journal = new CopyOnWriteArrayList<>();
    private final Map<Integer, AtomicInteger> attempts = new ConcurrentHashMap<>();

    private Mono<Customer> customer(String id) {
        return Mono.justOrEmpty(Optional.ofNullable(CUSTOMERS.get(id)))
                .delayElement(MOMENT)
                .switchIfEmpty(Mono.error(() -> new Declined("unknown customer " + id)));
    }

    private Mono<Integer> subtotal(Order order) {
        return Flux.fromIterable(order.lines())
                .flatMap(line -> Mono.fromSupplier(() -> PRICES.get(line.sku()))
                        .subscribeOn(Schedulers.boundedElastic())
                        .single()
                        .onErrorMap(NoSuchElementException.class, error -> new Declined("no price for " + line.sku()))
                        .map(price -> price * line.quantity()), 2)
                .reduce(0, Integer::sum);
    }

    /** The carrier never answers for Bob. */
    private Mono<Integer> shipping(Order order) {
        return order.customer().equals("bob") ? Mono.<Integer>never().timeout(MOMENT, Mono.just(999)) : Mono.just(300).timeout(PATIENCE);
    }

    /** The gateway drops the first two calls for order 1, and every call for order 6. */
    private Mono<String> charge(Order order, int cents) {
        RetryBackoffSpec policy = Retry.backoff(3, MOMENT)
                .maxBackoff(Duration.ofMillis(10))
                .jitter(0.2)
                .filter(IOException.class::isInstance)
                .doBeforeRetry(signal -> journal.add("retry " + (signal.totalRetries() + 1) + " after " + signal.failure().getMessage()));
        return Mono.fromCallable(() -> {
            int attempt = attempts.computeIfAbsent(order.id(), id -> new AtomicInteger()).incrementAndGet();
            if (order.id() == 6 || order.id() == 1 && attempt < 3) {
                throw new IOException("reset " + attempt);
            }
            if (cents > 20_000) {
                throw new Declined("over the limit");
            }
            return "pay-" + order.id() + "-" + attempt;
        }).retryWhen(policy);
    }

    private static int total(Tuple3<Customer, Integer, Integer> quote) {
        return quote.getT2() * (100 - quote.getT1().discountPercent()) / 100 + quote.getT3();
    }

    private static String money(int cents, ContextView context) {
        return cents / 100 + "." + cents % 100 / 10 + cents % 10 + " " + context.get(Tenant.class).currency();
    }

    private <T> Function<Mono<T>, Mono<T>> audited(String step) {
        return mono -> mono.doOnEach(signal -> {
            if (signal.isOnNext()) {
                journal.add(step + " by " + signal.getContextView().getOrDefault("clerk", "nobody"));
            }
        });
    }

    Mono<Receipt> place(Order order) {
        Mono<Transaction> begin = Mono.fromSupplier(() -> new Transaction(order.id(), journal)).delayUntil(open -> open.write("begin"));
        return Mono.just(order)
                .filterWhen(given -> Flux.fromIterable(given.lines()).hasElements())
                .flatMap(given -> Mono.zip(customer(given.customer()), subtotal(given), shipping(given)))
                .flatMap(quote -> Mono.usingWhen(begin,
                        open -> charge(order, total(quote)).transform(audited("charged")).flatMap(id -> open.write("store").thenReturn(id)),
                        Transaction::commit, Transaction::rollBack, open -> open.write("abandon"))
                        .zipWith(Mono.deferContextual(context -> Mono.just(money(total(quote), context))),
                                (payment, amount) -> new Receipt(order.id(), quote.getT1().name(), amount, payment)));
    }

    private void placeAll() {
        Flux.fromIterable(ORDERS)
                .concatMap(order -> place(order)
                        .map(Receipt::toString)
                        .defaultIfEmpty("order " + order.id() + " is empty")
                        .onErrorResume(Declined.class, error -> Mono.just("order " + order.id() + " declined: " + error.getMessage()))
                        .onErrorResume(Exceptions::isRetryExhausted, error -> Mono.just("gave up after " + error.getCause().getMessage()))
                        .contextWrite(context -> order.id() == 2 ? context.delete("clerk") : context))
                .contextWrite(context -> context.put("clerk", "kim@" + context.get(Tenant.class).name()))
                .contextWrite(Context.of(Tenant.class, new Tenant("north", "EUR")))
                .doOnNext(System.out::println)
                .then()
                .block(PATIENCE);
        journal.forEach(entry -> System.out.println("  " + entry));
        System.out.println("attempts " + new TreeMap<>(attempts));
    }

    private static void track() {
        var polls = new AtomicInteger();
        Mono<String> status = Mono.defer(() -> polls.incrementAndGet() < 4 ? Mono.empty() : Mono.just("shipped"));
        System.out.println(status.repeatWhenEmpty(5, rounds -> rounds.delayElements(MOMENT)).zipWhen(text -> Mono.just(polls.get())).block());

        Mono<String> mirror = Mono.firstWithValue(Mono.empty(), Mono.error(new IOException("down")), Mono.just("mirror").delaySubscription(MOMENT));
        System.out.println(Mono.firstWithSignal(Mono.never(), mirror).or(Mono.never()).block());
        System.out.println(Mono.never().timeout(MOMENT).onErrorReturn(TimeoutException.class, "late").cast(String.class).block());

        var calls = new AtomicInteger();
        Mono<Integer> flaky = Mono.create(sink -> {
            if (calls.incrementAndGet() % 3 == 0) {
                sink.success(calls.get());
            } else {
                sink.error(new IllegalStateException("call " + calls.get()));
            }
        });
        System.out.println(flaky.retry(2).block());
        System.out.println(flaky.retryWhen(Retry.fixedDelay(2, MOMENT)).block());
        System.out.println(flaky.retryWhen(Retry.withThrowable(errors -> errors.zipWith(Flux.range(1, 5)).map(Tuple2::getT2))).block());
        Signal<Integer> last = flaky.retryWhen(Retry.max(1).onRetryExhaustedThrow((spec, signal) -> signal.failure())).materialize().block();
        System.out.println(last.getType() + " " + last.getThrowable().getMessage());
    }

    private static void closeTheDay() {
        List<String> steps = new CopyOnWriteArrayList<>();
        Mono<Void> backUp = Mono.<Void>fromRunnable(() -> steps.add("back up")).doFirst(() -> steps.add("lock"));
        Mono<Integer> count = Mono.using(() -> ORDERS, orders -> Mono.just(orders.size()), orders -> steps.add("release"))
                .doOnSuccess(size -> steps.add("counted " + size));
        Mono.when(backUp, count).and(Mono.delay(MOMENT)).thenEmpty(Mono.fromRunnable(() -> steps.add("unlock"))).block();
        System.out.println(steps);

        try {
            Mono.whenDelayError(Mono.error(new IOException("ledger offline")), Mono.fromRunnable(() -> System.out.println("mail sent"))).block();
        } catch (RuntimeException error) {
            System.out.println("failed: " + Exceptions.unwrap(error));
        }
        System.out.println(Mono.zip(List.of(Mono.just(1), Mono.just("two"), Mono.just(3.0)), List::of).block());
        System.out.println(Mono.zipDelayError(Mono.just("a"), Mono.empty()).singleOptional().block());
        System.out.println(Mono.error(new Declined("closed")).doOnError(Declined.class, error -> System.out.println(error.getMessage()))
                .onErrorComplete().hasElement().block());
        System.out.println(Mono.just(ORDERS.get(0)).flatMapIterable(Order::lines).map(Line::sku).as(Flux::collectList).blockOptional());
    }

    public static void main(String[] arguments) {
        new OrderService().placeAll();
        track();
        closeTheDay();
    }
}
