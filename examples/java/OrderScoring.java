import io.crossflux.Feed;
import io.crossflux.Flux;
import io.crossflux.Graph;
import io.crossflux.NodeOptions;
import java.util.Map;

/** The second part of the order pipeline. An order is acknowledged once its score is stored, so a restart loses none. */
public final class OrderScoring {
    static Map<String, Object> score(Map<String, Long> order) {
        return Map.of("id", order.get("id"), "cents", order.get("cents"), "risk", Math.min(order.get("cents") / 1000, 100));
    }

    public static void main(String[] arguments) {
        try (Feed<Map<String, Object>> scored = Feed.open("scored", arguments[0])) {
            // Closing it stores the last acknowledgements, before the other feed is ended.
            try (Feed<Map<String, Long>> orders = Feed.open("orders", arguments[0])) {
                new Graph("scoring")
                        .source("orders", orders)
                        .stage("score", (Flux<Map<String, Long>> one) -> one.map(OrderScoring::score), "orders", new NodeOptions().workers(4))
                        .sink("scored", scored, "score")
                        .run()
                        .block();
            }
            scored.complete().block();
            System.out.println("java: every order has a score");
        }
    }
}
