import io.crossflux.Flux;
import io.crossflux.Mono;
import io.crossflux.io.Connection;
import io.crossflux.io.TcpClient;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;

/** Asks a Redis server on this machine for one key, in Redis's own protocol. */
public final class RedisGet {
    private RedisGet() {}

    /** Gathers a reply, which is a line with a length and then that many bytes. They may come in any pieces. */
    private static final class Reply extends ByteArrayOutputStream {
        private String head;

        Reply add(byte[] chunk) {
            writeBytes(chunk);
            if (head == null) {
                String start = toString(StandardCharsets.ISO_8859_1);
                head = start.contains("\r\n") ? start.substring(0, start.indexOf("\r\n")) : null;
            }
            return this;
        }

        int length() {
            return head.startsWith("$") ? Integer.parseInt(head.substring(1)) : -1;
        }

        boolean isWhole() {
            return head != null && count >= head.length() + 2 + length();
        }

        Mono<String> value() {
            if (!head.startsWith("$")) {
                return Mono.error(new IOException(head.substring(1)));
            }
            return length() < 0 ? Mono.empty() : Mono.just(new String(buf, head.length() + 2, length(), StandardCharsets.UTF_8));
        }
    }

    private static Mono<String> get(Connection connection, String key) {
        byte[] name = key.getBytes(StandardCharsets.UTF_8);
        Reply reply = new Reply();
        return connection.send(Flux.just("*2\r\n$3\r\nGET\r\n$" + name.length + "\r\n", name, "\r\n"))
                .thenMany(connection.inbound())
                .map(reply::add)
                .filter(Reply::isWhole)
                .next()
                .switchIfEmpty(Mono.error(new IOException("the server hung up")))
                .flatMap(Reply::value)
                .doFinally(signal -> connection.close());
    }

    /** Takes the port and the key. */
    public static void main(String[] arguments) {
        Optional<String> value = TcpClient.connect("127.0.0.1", Integer.parseInt(arguments[0]))
                .flatMap(connection -> get(connection, arguments[1]))
                .timeout(Duration.ofSeconds(30))
                .blockOptional();
        System.out.println(value.orElse("(nil)"));
    }
}
