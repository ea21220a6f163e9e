import io.crossflux.Flux;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Flow;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Streams a text file through a word count, for a subscriber that takes 64 words at a time. */
public final class WordCount implements Flow.Subscriber<String> {
    private static final int STEP = 64;
    /** What {@code wc -w} takes for a space in a UTF-8 locale. */
    private static final Pattern SPACES = Pattern.compile("[\t-\r \u00a0\u1680\u2000-\u200a\u202f\u205f\u2060\u3000]+");

    private final String path;
    private final Map<String, Long> counts = new LinkedHashMap<>();
    private long lines;
    private long words;
    private Flow.Subscription subscription;

    private WordCount(String path) {
        this.path = path;
    }

    @Override
    public void onSubscribe(Flow.Subscription given) {
        subscription = given;
        subscription.request(STEP);
    }

    @Override
    public void onNext(String word) {
        counts.merge(word, 1L, Long::sum);
        if (++words % STEP == 0) {
            subscription.request(STEP);
        }
    }

    @Override
    public void onError(Throwable error) {
        System.err.println("java: cannot read " + path + " as UTF-8 text: " + error);
        System.exit(1);
    }

    @Override
    public void onComplete() {
        String common = counts.entrySet().stream().sorted(Map.Entry.<String, Long>comparingByValue().reversed()).limit(5)
                .map(entry -> " " + entry.getKey() + " (" + entry.getValue() + ")").collect(Collectors.joining());
        new PrintStream(System.out, true, StandardCharsets.UTF_8)
                .println("java: " + lines + " lines, " + words + " words\nmost common:" + common);
    }

    /** Counts the words of the file that the one argument names. */
    public static void main(String[] arguments) {
        if (arguments.length != 1) {
            System.err.println("usage: WordCount FILE");
            System.exit(2);
        }
        WordCount tally = new WordCount(arguments[0]);
        try (BufferedReader reader = Files.newBufferedReader(Path.of(arguments[0]))) {
            reader.mark(1);
            if (reader.read() != '\ufeff') {
                reader.reset();
            }
            Flux.<String>fromIterable(reader.lines()::iterator)
                    .doOnNext(line -> tally.lines++)
                    .flatMap(line -> Flux.just(SPACES.split(line)))
                    .filter(word -> !word.isEmpty())
                    .subscribe(tally);
        } catch (IOException error) {
            tally.onError(error);
        }
    }
}
