"""The live page of graphs, in a real browser. SCREENSHOT=path saves the picture that the docs show."""

import base64
import os
import time
from pathlib import Path

import pytest
from waiting import PATIENCE, eventually

from crossflux import Flux, Graph, Metrics

MARKUP = "<img src=x onerror=\"document.title='run'\"></text></svg><script>document.title='run'</script>&amp;"


@pytest.fixture
def page(browser):
    """Gives a function that evaluates an expression in the page."""

    def evaluate(expression):
        return (
            browser("Runtime.evaluate", expression=expression, returnByValue=True).get("result", {}).get("value")
        )

    with Metrics.serve() as evaluate.server:
        evaluate.url = f"http://127.0.0.1:{evaluate.server.port}/"
        browser("Page.navigate", url=evaluate.url)
        eventually(lambda: evaluate("document.readyState + document.title") == "completeCrossflux")
        yield evaluate


def texts(page, selector):
    return page(f"[...document.querySelectorAll({selector!r})].map((it) => it.textContent)")


def test_the_page_follows_a_running_graph_and_marks_its_bottleneck(page, browser):
    slow = ["scored"]

    def work(name):
        return lambda orders: orders.do_on_next(lambda _: name in slow and time.sleep(0.002))

    graph = Graph("shop").source("orders", Flux.range(0, 10**9))
    graph.stage("priced", work("priced"), "orders").stage("scored", work("scored"), "orders")
    graph.stage("joined", lambda priced, scored: priced.zip_with(scored), ["priced", "scored"])
    graph.sink("ledger", id, "joined")
    run = graph.run().to_future()
    eventually(lambda: texts(page, ".bottleneck title") == ["scored"])
    assert texts(page, ".node title") == ["orders", "priced", "scored", "joined", "ledger"]
    if path := os.environ.get("SCREENSHOT"):
        time.sleep(5)
        browser("Emulation.setDeviceMetricsOverride", width=900, height=600, deviceScaleFactor=1, mobile=False)
        Path(path).write_bytes(base64.b64decode(browser("Page.captureScreenshot")["data"]))
    slow[0] = "priced"
    eventually(lambda: texts(page, ".bottleneck title") == ["priced"])
    slow.clear()
    graph.stop()
    run.result(PATIENCE)
    eventually(lambda: "shop completed" in texts(page, "h2"))
    assert f"{graph.stats()['edges'][-1]['elements']:,}" in texts(page, "td")
    fetched = page("performance.getEntriesByType('resource').map((it) => it.name)")
    assert set(fetched) == {page.url + name for name in ("page.css", "page.js", "live")}
    page.server.close().block(PATIENCE)
    eventually(lambda: texts(page, "#status") == ["the process does not answer"])


def test_names_stay_text(page):
    graph = Graph(MARKUP).source(MARKUP, Flux.just(1).name(MARKUP).metrics())
    graph.route("route", {MARKUP + "!": bool}, MARKUP).sink("out", id, MARKUP + "!").run().block(PATIENCE)
    eventually(lambda: f"{MARKUP} completed" in texts(page, "h2"))
    assert MARKUP in texts(page, ".node title")
    assert {MARKUP, f"{MARKUP} → route", f"{MARKUP}! → out"} <= set(texts(page, "td"))
    assert (texts(page, "main img, main script"), page("document.title")) == ([], "Crossflux")
