package interop;

import com.sun.net.httpserver.HttpServer;
import io.crossflux.Flux;
import io.crossflux.Processor;
import io.crossflux.Schedulers;
import io.crossflux.test.StepVerifier;
import io.crossflux.test.TestPublisher;
import io.reactivex.rxjava3.core.Flowable;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.Flow;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.SubmissionPublisher;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.reactivestreams.FlowAdapters;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;
import reactor.adapter.JdkFlowAdapter;

/** Elements, demand, errors and cancels cross between us and other libraries, in both directions. */
@Test(timeOut = 60_000)
public final class Interop {
    private static final List<Integer> NUMBERS = IntStream.range(0, 5000).boxed().toList();

    /** Each takes a publisher into its library, through an operator there, and out again. */
    @DataProvider
    public static Object[] libraries() {
        UnaryOperator<Flow.Publisher<Integer>> throughReactor =
                source -> JdkFlowAdapter.publisherToFlowPublisher(JdkFlowAdapter.flowPublisherToFlux(source).map(x -> x));
        UnaryOperator<Flow.Publisher<Integer>> throughRxJava =
                source -> FlowAdapters.toFlowPublisher(Flowable.fromPublisher(FlowAdapters.toPublisher(source)).map(x -> x));
        return new Object[] {throughReactor, throughRxJava};
    }

    @Test(dataProvider = "libraries")
    public void elementsCrossThreadsInOrder(UnaryOperator<Flow.Publisher<Integer>> library) {
        Flux<Integer> back = Flux.from(library.apply(Flux.fromIterable(NUMBERS).subscribeOn(Schedulers.parallel())));
        StepVerifier.create(back.publishOn(Schedulers.single(), 7)).expectNextSequence(NUMBERS).verifyComplete();
    }

    @Test(dataProvider = "libraries")
    public void demandAndACancelGoUpstream(UnaryOperator<Flow.Publisher<Integer>> library) {
        TestPublisher<Integer> source = TestPublisher.create();
        StepVerifier.create(Flux.from(library.apply(source.flux())), 2)
                .then(() -> source.assertMinRequested(2).assertMaxRequested(2).next(1)).expectNext(1).thenCancel().verify();
        source.assertCancelled(1);
    }

    @Test(dataProvider = "libraries")
    public void anErrorStaysTheSameObject(UnaryOperator<Flow.Publisher<Integer>> library) {
        IOException boom = new IOException();
        StepVerifier.create(Flux.from(library.apply(Flux.just(1).concatWith(Flux.error(boom))))).expectNext(1).verifyErrorMatches(error -> error == boom);
    }

    public void aSubmissionPublisherFeedsAFluxAndAProcessor() {
        SubmissionPublisher<Integer> publisher = new SubmissionPublisher<>(Runnable::run, 8192);
        Processor<Integer> processor = new Processor<>(4);
        publisher.subscribe(processor);
        StepVerifier.create(Flux.from(publisher).zipWith(processor, (x, y) -> x.equals(y) ? x : -1))
                .then(() -> {
                    NUMBERS.forEach(publisher::submit);
                    publisher.close();
                })
                .expectNextSequence(NUMBERS).verifyComplete();
    }

    public void aFluxFeedsASubmissionPublisherThatBlocksForItsSlowSubscriber() {
        SubmissionPublisher<Integer> publisher = new SubmissionPublisher<>(ForkJoinPool.commonPool(), 2);
        Flux<Integer> source = Flux.fromIterable(NUMBERS).subscribeOn(Schedulers.boundedElastic());
        StepVerifier.create(publisher, 1).expectSubscription()
                .then(() -> source.subscribe(publisher::submit, publisher::closeExceptionally, publisher::close))
                .expectNext(0).thenRequest(Long.MAX_VALUE).expectNextCount(NUMBERS.size() - 1).verifyComplete();
    }

    public void theHttpClientSendsAFluxAndItsResponseIsOne() throws IOException, InterruptedException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/", exchange -> {
            byte[] body = exchange.getRequestBody().readAllBytes();
            exchange.sendResponseHeaders(200, 0);
            try (OutputStream response = exchange.getResponseBody()) {
                response.write(body);
            }
        });
        server.start();
        try {
            Flux<ByteBuffer> body = Flux.range(0, 1000).publishOn(Schedulers.single()).map(index -> ByteBuffer.allocate(1000));
            HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.getAddress().getPort()))
                    .POST(HttpRequest.BodyPublishers.fromPublisher(body)).build();
            HttpClient client = HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).version(HttpClient.Version.HTTP_1_1).build();
            Flux<ByteBuffer> echo = Flux.from(client.send(request, BodyHandlers.ofPublisher()).body()).concatMap(Flux::fromIterable);
            StepVerifier.create(echo.reduce(0, (size, part) -> size + part.remaining())).expectNext(1_000_000).verifyComplete();
        } finally {
            server.stop(0);
        }
    }
}
