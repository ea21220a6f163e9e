"""Runs the cases of test_each_language.py, and prints a line for each."""

import sys
import urllib.request

from crossflux import Feed, Flux, Graph, Metrics, Mono, Retry


def diamond(name, keep):
    graph = Graph(name)
    graph.source("orders", Flux.range(1, 5000))
    graph.stage("priced", lambda o: o.map(lambda n: n * 2), inputs=["orders"])
    graph.stage("scored", lambda o: o.filter(keep), inputs=["orders"])
    graph.stage("joined", lambda p, s: p.zip_with(s, lambda a, b: a + b), inputs=["priced", "scored"])
    sums = []
    graph.sink("ledger", sums.append, input="joined")
    return graph, sums


def failure(run):
    try:
        run()
    except Exception as error:  # noqa: BLE001 - it is printed
        return " ".join([str(error), *getattr(error, "__notes__", [])])


def flaky(failures):
    def call(n):
        if n in failures:
            failures.remove(n)
            raise OSError("flaky")
        return n

    return call


class Two:
    def on_subscribe(self, subscription):
        self.subscription, self.got = subscription, []
        subscription.request(2)

    def on_next(self, value):
        self.got.append(value)
        if len(self.got) == 2:
            self.subscription.cancel()

    on_error = on_complete = print


shop, sums = diamond("shop", lambda n: True)
shop.run().block()
print("diamond:", sum(sums), *(edge["elements"] for edge in shop.stats()["edges"]))
print("mermaid:", shop.to_mermaid().replace("\n", ";"))
print("stuck:", failure(lambda: diamond("stuck", lambda n: n < 3)[0].run().block()))
print("unread:", failure(lambda: Graph().source("a", Flux.empty()).run().block()))

got, graph = [], Graph().source("numbers", Flux.range(0, 9))
graph.route("thirds", lambda n: ["none", "one", "two"][n % 3], "numbers", ["none", "one"], otherwise="rest")
graph.stage("tens", lambda o: o.map(lambda n: n * 10), "none", workers=3)
graph.merge("both", ["tens", "one"]).sink("kept", got.append, "both").sink("left", lambda n: None, "rest")
graph.run().block()
print("route:", *sorted(got))

got, graph, write = [], Graph().source("numbers", Flux.range(0, 5)), flaky([3])
stumble = flaky([1])
graph.stage("skips", lambda o: o.map(stumble), "numbers", restart=Retry.max(1))
graph.sink("retries", lambda n: got.append(write(n)), "skips", restart=Retry.max(1)).run().block()
print("restart:", *got)
graph = Graph().source("numbers", Flux.range(0, 5)).sink("writer", flaky([3]), "numbers")
print("failure:", failure(lambda: graph.run().block()))

two, graph = Two(), Graph().source("numbers", Flux.range(0, 10**9))
graph.sink("two", two, "numbers").run().block()
print("subscriber:", *two.got)

got, graph = [], Graph().source("numbers", Flux.range(0, 10**9))
graph.sink("all", lambda n: got.append(n) or (n == 1000 and graph.stop() and None), "numbers")
graph.sink("deaf", lambda n: Mono.never().take(duration=0.01) if n == 0 else None, "numbers", buffer=4, drop=True)
graph.run().block()
kept, deaf = graph.stats()["edges"]
print(
    "stop:", int(got == [*range(len(got))] and kept["elements"] == len(got) == deaf["elements"] + deaf["dropped"])
)

with Feed.open("in", sys.argv[1]) as given, Feed.open("out", sys.argv[1]) as made:
    graph = (
        Graph("relay").source("in", given).stage("same", lambda o: o.filter(bool), "in").sink("out", made, "same")
    )
    graph.run().block()
    graph = Graph().source("in", given).stage("sums", lambda o: o.scan(max), "in").sink("out", made, "sums")
    print("unsafe:", failure(graph.check))

named = Flux.range(0, 10).scan(max).zip_with(Flux.range(5, 20)).name("pairs").take(7).metrics()
print("describe:", named.describe().replace("\n", ";"))
named.block_last()
with Metrics.serve() as server, urllib.request.urlopen(f"http://127.0.0.1:{server.port}/metrics") as page:
    assert b'crossflux_stream_elements_total{name="pairs"} 7' in page.read()
assert [stream["elements"] for stream in Metrics.snapshot()["streams"]] == [7]
print("prometheus:", Metrics.prometheus().replace("\n", ";"))
