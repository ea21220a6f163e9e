"""The first part of the order pipeline: publishes the orders on standard input, one JSON object a line.

Given the same input again, it goes on after the last order that the feed has.
"""

import json
import sys

from crossflux import Feed, Flux, Graph

with Feed.open("orders", sys.argv[1]) as orders:
    if (before := orders.info())["state"] == "open":
        graph = Graph("intake")
        graph.source("lines", Flux.from_iterable(sys.stdin).filter(str.strip).skip(before["next"]))
        graph.stage("parsed", lambda lines: lines.map(json.loads), inputs=["lines"])
        graph.sink("orders", orders, input="parsed")
        graph.run().block()
        orders.complete().block()
    print(f"python: the feed has {orders.info()['next']} orders")
