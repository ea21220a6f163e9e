import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.GroupedFlux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.SynchronousSink;
import reactor.util.function.Tuple2;
import reactor.util.function.Tuples;

/** Reads a web server's log, and reports on it. */
public final class LogAnalysis {
    enum Level { INFO, WARN, ERROR }

    record Entry(int second, Level level, String user, String path, int millis) {
        boolean failed() {
            return level == Level.ERROR;
        }

        int minute() {
            return second / 60;
        }
    }

    private static final String[] USERS = {"ada", "bob", "cy", "dee", "eve"};
    private static final String[] PATHS = {"/", "/cart", "/cart/pay", "/search", "/search/suggest", "/help"};
    private static final Comparator<Entry> SLOWEST_FIRST = Comparator.comparingInt(Entry::millis).reversed().thenComparingInt(Entry::second);

    /** The same 600 lines for each subscriber, a few of them damaged. */
    private static Flux<String> lines(long seed) {
        return Flux.generate(() -> Tuples.of(0, new Random(seed)), (state, sink) -> {
            int number = state.getT1();
            Random random = state.getT2();
            int roll = random.nextInt(20);
            Level level = roll < 2 ? Level.ERROR : roll < 5 ? Level.WARN : Level.INFO;
            String line = number + " " + level + " " + USERS[random.nextInt(USERS.length)] + " " + PATHS[random.nextInt(PATHS.length)];
            sink.next(number % 97 == 50 ? "# rotated" : line + " " + (number % 151 == 150 ? "n/a" : 5 + random.nextInt(400)));
            if (number == 599) {
                sink.complete();
            }
            return state.mapT1(count -> count + 1);
        });
    }

    private static Entry parse(String line) {
        String[] fields = line.split(" ");
        return new Entry(Integer.parseInt(fields[0]), Level.valueOf(fields[1]), fields[2], fields[3], Integer.parseInt(fields[4]));
    }

    private static void parseLeniently(String line, SynchronousSink<Entry> sink) {
        if (!line.startsWith("#") && !line.endsWith("n/a")) {
            sink.next(parse(line));
        }
    }

    private static void show(String title, Publisher<?> results) {
        System.out.println(title + ": " + Flux.from(results).map(String::valueOf).collect(Collectors.joining(", ")).block());
    }

    private static <T> Function<Flux<T>, Flux<T>> top(int count, Comparator<? super T> order) {
        return flux -> flux.sort(order).take(count);
    }

    private static Mono<String> summarize(GroupedFlux<String, ? extends Number> group) {
        return group.collect(Collectors.summarizingInt(Number::intValue))
                .map(stats -> group.key() + " " + stats.getCount() + "x " + stats.getMin() + ".." + stats.getMax());
    }

    private static void quality() {
        List<Object> damaged = new ArrayList<>();
        show("parsed", lines(1).filter(line -> !line.startsWith("#")).map(LogAnalysis::parse)
                .onErrorContinue(NumberFormatException.class, (error, line) -> damaged.add(line)).count());
        show("damaged", Flux.fromIterable(damaged).ofType(String.class));
        show("rotations", lines(1).index().filter(pair -> pair.getT2().startsWith("#")).map(Tuple2::getT1));
        show("lines per file", lines(1).bufferWhile(line -> !line.startsWith("#")).map(List::size));
        show("the same by window", lines(1).windowWhile(line -> !line.startsWith("#")).concatMap(Flux::count));
        show("repeatable", Mono.sequenceEqual(lines(1), lines(1)).concatWith(Mono.sequenceEqual(lines(1), lines(2), String::equalsIgnoreCase)));
    }

    private static void groups(Flux<Entry> log) {
        show("by level", log.groupBy(Entry::level)
                .flatMap(group -> group.count().map(count -> Map.entry(group.key(), count)))
                .collectMap(Map.Entry::getKey, Map.Entry::getValue, () -> new EnumMap<>(Level.class)));
        show("by path", log.groupBy(Entry::path, Entry::millis).flatMap(LogAnalysis::summarize).sort());
        show("worst of each user", log.groupBy(Entry::user, 64)
                .flatMap(group -> group.reduce((worst, entry) -> entry.millis() > worst.millis() ? entry : worst))
                .collectSortedList(Comparator.comparing(Entry::user))
                .flatMapMany(Flux::fromIterable)
                .map(entry -> entry.user() + "@" + entry.second()));
        Mono<Map<String, Collection<Integer>>> failures = log.filter(Entry::failed).take(12).collectMultimap(Entry::user, Entry::second, TreeMap::new);
        show("first failures", failures);
        show("last visit", log.collectMap(Entry::user).map(TreeMap::new).flatMapIterable(Map::values).map(Entry::second));
        show("sections", log.flatMapIterable(entry -> List.of(entry.path().split("/"))).filter(part -> !part.isEmpty())
                .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting())));
    }

    private static void windows(Flux<Entry> log) {
        show("errors per minute", log.windowUntilChanged(Entry::minute).concatMap(minute -> minute.filter(Entry::failed).count()));
        show("mean per hundred", log.map(Entry::millis).window(100)
                .flatMapSequential(window -> window.collect(IntSummaryStatistics::new, IntSummaryStatistics::accept))
                .map(stats -> Math.round(stats.getAverage())));
        show("sliding peak", log.map(Entry::millis).take(30).window(10, 5).flatMapSequential(window -> window.reduce(Math::max)));
        show("between errors", log.windowUntil(Entry::failed, true).concatMap(Flux::count).take(8));
        show("moving sum", log.map(Entry::millis).buffer(3, 1).take(6).map(three -> three.stream().mapToInt(Integer::intValue).sum()));
        show("samples", log.map(Entry::second).buffer(2, 150));
        show("users per batch", log.map(Entry::user).take(12).buffer(4).map(TreeSet::new));
        show("up to each error", log.bufferUntil(Entry::failed).map(List::size).takeLast(5));
        show("longest run", log.bufferUntilChanged(Entry::user).transform(top(2, Comparator.<List<Entry>>comparingInt(List::size).reversed()))
                .map(run -> run.get(0).user() + " x" + run.size()));
        show("uploads", log.bufferTimeout(250, Duration.ofMinutes(5)).map(List::size));
    }

    private static void trends(Flux<Entry> log) {
        show("records", log.map(Entry::millis).scan(Math::max).distinctUntilChanged());
        show("error budget", log.scan(5, (left, entry) -> entry.failed() ? left - 1 : left).takeUntil(left -> left == 0).count());
        show("streaks", log.scanWith(() -> 0, (streak, entry) -> entry.level() == Level.INFO ? streak + 1 : 0).reduce(Integer::max));
        show("first seen", log.distinct(Entry::user).map(entry -> entry.user() + "@" + entry.second()));
        show("paths", log.map(Entry::path).distinct().collectSortedList());
        show("pairs", log.distinct(entry -> Tuples.of(entry.user(), entry.path()), HashSet::new).count());
        show("level changes", log.distinctUntilChanged(Entry::level).skip(1).take(6).map(Entry::second));
        show("slowest", log.transform(top(3, SLOWEST_FIRST)).index((rank, entry) -> rank + 1 + ". " + entry.path() + " " + entry.millis()));
        Flux<Integer> errors = log.filter(Entry::failed).map(Entry::second);
        show("gaps", errors.zipWith(errors.skip(1), (earlier, later) -> later - earlier).take(8));
        show("medals", log.sort(SLOWEST_FIRST.reversed()).map(Entry::user).zipWithIterable(List.of("gold", "silver", "bronze")));
        show("time per user", log.reduceWith(LinkedHashMap<String, Integer>::new, (sums, entry) -> {
            sums.merge(entry.user(), entry.millis(), Integer::sum);
            return sums;
        }));
    }

    private static void questions(Flux<Entry> log) {
        show("checks", Flux.concat(log.all(entry -> entry.millis() < 500), log.any(Entry::failed), log.map(Entry::user).hasElement("zed")));
        show("third minute", log.skipWhile(entry -> entry.minute() < 2).takeWhile(entry -> entry.minute() == 2).count());
        show("after the first error", log.skipUntil(Entry::failed).skipLast(500).last().map(Entry::second));
        show("picks", Flux.merge(log.next(), log.elementAt(100), log.filter(entry -> entry.second() == 7).single()).map(Entry::second).sort());
        show("missing", log.map(Entry::user).filter("zed"::equals).as(none -> Flux.concat(
                none.last("no last"), none.elementAt(3, "no fourth"), none.single("no single"), none.singleOrEmpty())));
        show("payers", log.mapNotNull(entry -> entry.path().endsWith("pay") && entry.failed() ? entry.user() : null)
                .distinct().startWith("[").concatWithValues("]"));
        Flux<Entry> other = lines(2).handle(LogAnalysis::parseLeniently);
        show("two servers", Flux.mergeComparing(Comparator.comparingInt(Entry::second), log.filter(Entry::failed), other.filter(Entry::failed))
                .map(Entry::second).take(10));
        show("share of errors", log.publish(shared -> Mono.zip(shared.filter(Entry::failed).count(), shared.count())));
        show("header", lines(1).take(3).switchOnFirst((first, all) -> first.hasValue() ? all.skip(1).map(line -> first.get().length() + "|" + line) : all));
    }

    public static void main(String[] arguments) {
        Flux<Entry> log = lines(1).handle(LogAnalysis::parseLeniently).name("log").checkpoint("parsed").limitRate(50);
        quality();
        groups(log);
        windows(log);
        trends(log);
        questions(log);
    }
}
