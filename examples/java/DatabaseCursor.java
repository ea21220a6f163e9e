import io.crossflux.Flux;
import io.crossflux.Mono;
import io.crossflux.Schedulers;
import io.crossflux.SynchronousSink;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * Reads a JDBC cursor on the worker pool, one row for each that is requested, and closes it at any end. It needs
 * SQLite's driver on the class path.
 */
public final class DatabaseCursor {
    private static final String URL = "jdbc:sqlite:file:shop?mode=memory&cache=shared";

    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private int rowsRead;

    private DatabaseCursor() {}

    /** Emits the first column of each row. Each resource is closed when what it encloses has ended. */
    private Flux<Long> query(String sql) {
        return Flux.using(() -> DriverManager.getConnection(URL),
                        connection -> Flux.using(connection::createStatement,
                                statement -> Flux.using(() -> statement.executeQuery(sql),
                                        rows -> Flux.<Long>generate(sink -> step(rows, sink)))),
                        this::close)
                .subscribeOn(Schedulers.boundedElastic());
    }

    private void step(ResultSet rows, SynchronousSink<Long> sink) {
        try {
            if (rows.next()) {
                rowsRead++;
                sink.next(rows.getLong(1));
            } else {
                sink.complete();
            }
        } catch (SQLException error) {
            sink.error(error);
        }
    }

    private void close(Connection connection) {
        try {
            connection.close();
            closed.complete(null);
        } catch (SQLException error) {
            closed.completeExceptionally(error);
        }
    }

    private static void show(String title, String sql, Function<Flux<Long>, Mono<?>> consumer) {
        DatabaseCursor cursor = new DatabaseCursor();
        String outcome = consumer.apply(cursor.query(sql))
                .map(String::valueOf)
                .onErrorResume(error -> Mono.just(error.getClass().getSimpleName()))
                .block();
        // A cancel reaches the worker in its own time, which may be after the consumer has ended.
        cursor.closed.join();
        System.out.println(title + ": " + outcome + ", closed after " + cursor.rowsRead + " rows");
    }

    /** Fills a table with 100,000 orders, and reads it to a cancel, to its end and to an error. */
    public static void main(String[] arguments) throws SQLException {
        // A database in memory lasts while it has a connection.
        try (Connection connection = DriverManager.getConnection(URL); Statement statement = connection.createStatement()) {
            statement.execute("create table orders (id integer primary key)");
            statement.execute("with recursive ids(id) as (values (1) union all select id + 1 from ids where id < 100000)"
                    + " insert into orders select id from ids");

            String all = "select id from orders order by id";
            show("slow consumer", all,
                    ids -> ids.delayElements(Duration.ofMillis(20)).takeUntil(id -> id == 5).collectList());
            show("whole table", all, ids -> ids.reduce(Long::sum));
            // SQLite refuses to negate its least integer.
            show("bad row", "select iif(id = 4, abs(-9223372036854775808), id) from orders order by orders.id", Flux::count);
        }
    }
}
