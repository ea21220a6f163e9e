import java.io.BufferedReader;
import java.io.FileNotFoundException;
import java.io.StringReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.reactivestreams.Publisher;
import reactor.core.Disposable;
import reactor.core.Exceptions;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.ParallelFlux;
import reactor.core.publisher.Timed;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;
import reactor.util.function.Tuple2;
import reactor.util.function.Tuples;

/** Crawls and indexes a site that is held in memory, through a client that returns futures. */
public final class Crawler implements AutoCloseable {
    record Page(String path, String text, List<String> links) {
        Stream<String> words() {
            return Stream.of(text.split(" "));
        }
    }

    record Listing(int number, List<String> paths, boolean hasMore) {}

    private static final Duration MOMENT = Duration.ofMillis(2);
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Map<String, Page> SITE = Stream.of(
            new Page("/", "welcome to the tea shop", List.of("/teas", "/about", "/blog")),
            new Page("/teas", "green tea and black tea", List.of("/teas/green", "/teas/black", "/")),
            new Page("/teas/green", "green leaves are steamed", List.of("/teas", "/brewing")),
            new Page("/teas/black", "black leaves are oxidised", List.of("/brewing", "/gone")),
            new Page("/about", "a shop by the river", List.of("/")),
            new Page("/blog", "notes about tea", List.of("/blog/water", "/teas/green", "/lost")),
            new Page("/blog/water", "soft water makes the best tea", List.of("/brewing")),
            new Page("/brewing", "warm the pot and wait", List.of()))
            .collect(Collectors.toMap(Page::path, page -> page, (first, second) -> first, TreeMap::new));

    private final ExecutorService client = Executors.newFixedThreadPool(3);
    private final Scheduler indexers = Schedulers.newParallel("indexer", 3);
    private final Map<String, Mono<Page>> pages = new ConcurrentHashMap<>();
    private final Set<String> broken = ConcurrentHashMap.newKeySet();
    private final AtomicInteger downloads = new AtomicInteger();

    /** Short paths take longest, so that answers come out of order. */
    private CompletableFuture<Page> download(String path) {
        downloads.incrementAndGet();
        return CompletableFuture.supplyAsync(() -> SITE.get(path), CompletableFuture.delayedExecutor(12 - path.length(), TimeUnit.MILLISECONDS, client))
                .thenCompose(page -> page != null ? CompletableFuture.completedFuture(page) : CompletableFuture.failedFuture(new FileNotFoundException(path)));
    }

    private Mono<Page> fetch(String path) {
        return pages.computeIfAbsent(path, key -> Mono.fromFuture(() -> download(key))
                .timeout(PATIENCE)
                .doOnError(FileNotFoundException.class, error -> broken.add(error.getMessage()))
                .onErrorComplete(FileNotFoundException.class)
                .cache());
    }

    private Flux<Page> breadthFirst() {
        return Flux.defer(() -> {
            Set<String> seen = ConcurrentHashMap.newKeySet();
            seen.add("/");
            return fetch("/").expand(page -> Flux.fromIterable(page.links()).filter(seen::add).flatMapSequential(this::fetch, 4));
        });
    }

    private static Publisher<String> children(String path) {
        String prefix = path.equals("/") ? path : path + "/";
        return Flux.fromStream(() -> SITE.keySet().stream().filter(other -> other.matches(prefix + "[a-z]+")));
    }

    private static Mono<Listing> listing(int number) {
        List<String> paths = SITE.keySet().stream().skip(3L * number).limit(3).toList();
        return Mono.fromCompletionStage(CompletableFuture.completedStage(new Listing(number, paths, paths.size() == 3))).delayElement(MOMENT);
    }

    private void crawl(Flux<Page> site) {
        System.out.println("breadth first " + site.map(Page::path).collectList().block(PATIENCE));
        System.out.println("depth first " + Flux.just("/").expandDeep(Crawler::children).collectList().block());
        System.out.println("broken " + new TreeSet<>(broken));
        System.out.println("again " + breadthFirst().count().block() + " pages, in all " + downloads + " downloads");
        System.out.println("sitemap " + listing(0)
                .expand(last -> last.hasMore() ? listing(last.number() + 1) : Mono.empty(), 1)
                .concatMapIterable(Listing::paths)
                .filterWhen(path -> fetch(path).map(page -> page.links().size() > 1))
                .collectList().block());
        List<String> reached = new ArrayList<>();
        System.out.println("strict " + Flux.just("/about", "/gone", "/blog")
                .concatMapDelayError(path -> Mono.fromFuture(download(path), true))
                .doOnNext(page -> reached.add(page.path()))
                .then(Mono.just("fine"))
                .onErrorResume(error -> Mono.just(reached + " but " + error))
                .block());
    }

    private void index(Flux<Page> site) {
        ParallelFlux<String> words = site.parallel(3).runOn(indexers).flatMap(page -> Flux.fromStream(page::words)).filter(word -> word.length() > 2);
        System.out.println("rails " + words.parallelism() + ", letters " + words.map(String::length).reduce(Integer::sum).block());
        System.out.println("longest " + words.sorted(Comparator.comparing(String::length).reversed().thenComparing(Comparator.naturalOrder()))
                .take(3).collectList().block());
        System.out.println("common " + words.collect(TreeMap<String, Integer>::new, (counts, word) -> counts.merge(word, 1, Integer::sum))
                .sequential()
                .flatMapIterable(Map::entrySet)
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Integer::sum, TreeMap::new))
                .flatMapIterable(Map::entrySet)
                .filter(entry -> entry.getValue() > 1)
                .collectList().block());
        System.out.println("by rail " + words.groups().flatMap(Flux::count).reduce(0L, Long::sum).block());
        System.out.println("in order " + ParallelFlux.from(site.index(), 2).runOn(Schedulers.parallel())
                .map(numbered -> numbered.mapT2(page -> page.words().count()))
                .ordered(Comparator.comparing(Tuple2::getT1))
                .collectList().block());
        System.out.println("links " + site.parallel().runOn(indexers, 4).concatMap(page -> Flux.fromIterable(page.links()))
                .collectSortedList(String::compareTo).map(List::size).block());
        System.out.println("digests " + site.publishOn(Schedulers.boundedElastic(), 2)
                .flatMapSequential(page -> Mono.fromCallable(() -> page.text().hashCode() & 0xff).subscribeOn(Schedulers.fromExecutor(client)))
                .map(Integer::toHexString).collect(Collectors.joining(" ")).block());
    }

    private void export(Flux<Page> site) throws InterruptedException, ExecutionException {
        for (Page page : site.delayElements(MOMENT).skip(5).toIterable(2)) {
            System.out.println("export " + page.path());
        }
        try (Stream<Long> beats = Flux.interval(MOMENT).onBackpressureBuffer().toStream()) {
            System.out.println("beats " + beats.limit(3).toList());
        }
        System.out.println("ends " + site.blockFirst().path() + " " + site.timed().map(Timed::get).blockLast(PATIENCE).path());
        CompletableFuture<String> title = fetch("/about").elapsed().map(timed -> timed.getT2().text()).toFuture();
        System.out.println("title " + title.thenApply(String::toUpperCase).get() + ", " + fetch("/gone").toFuture().get());
        System.out.println("robots " + Flux.using(() -> new BufferedReader(new StringReader("allow /\ndeny /admin\ndeny /tmp")),
                        reader -> Flux.fromStream(reader.lines()))
                .subscribeOn(Schedulers.boundedElastic())
                .filter(rule -> rule.startsWith("deny"))
                .map(rule -> Tuples.fromArray(rule.split(" ")).get(1))
                .collectList().block());
        System.out.println("merged " + Flux.mergeSequential(fetch("/blog"), Mono.delay(MOMENT).then(fetch("/")), fetch("/teas"))
                .map(Page::path).collectList().block());
        try {
            Mono.fromFuture(download("/lost")).block();
        } catch (RuntimeException error) {
            System.out.println("thrown " + Exceptions.unwrap(error));
        }
        CompletableFuture<Page> stuck = new CompletableFuture<>();
        Disposable waiting = Mono.fromFuture(stuck).subscribe();
        waiting.dispose();
        System.out.println("abandoned " + stuck.isCancelled() + " " + Mono.never().take(MOMENT).blockOptional(PATIENCE));
    }

    private void refresh() throws InterruptedException {
        var issued = new AtomicInteger();
        Mono<Integer> token = Mono.fromSupplier(issued::incrementAndGet).cacheInvalidateIf(value -> value < 2);
        System.out.println("tokens " + token.repeat(3).collectList().block());
        Mono<Integer> hourly = Mono.fromSupplier(issued::incrementAndGet).cache(Duration.ofHours(1));
        System.out.println("hourly " + Flux.range(0, 3).delayUntil(round -> Mono.delay(MOMENT)).concatMap(round -> hourly).collectList().block());

        CountDownLatch rounds = new CountDownLatch(3);
        Disposable job = indexers.schedulePeriodically(rounds::countDown, 1, 2, TimeUnit.MILLISECONDS);
        rounds.await();
        job.dispose();
        System.out.println("refreshed " + job.isDisposed());
    }

    @Override
    public void close() {
        indexers.dispose();
        client.shutdown();
    }

    public static void main(String[] arguments) throws InterruptedException, ExecutionException {
        try (Crawler crawler = new Crawler()) {
            Flux<Page> site = crawler.breadthFirst().cache();
            crawler.crawl(site);
            crawler.index(site);
            crawler.export(site);
            crawler.refresh();
        }
    }
}
