"""The same graphs in each language. The other files here test the core through Python."""

import os
import re
import subprocess
import sys

import pytest
from scenario import BUILD, ROOT, VALGRIND

from crossflux import Feed, Flux

FOLDER = ROOT / "tests/graphs/peers"
JAVA = ["java", "--enable-native-access=ALL-UNNAMED", "-Xcheck:jni", "-Dstdout.encoding=UTF-8", "-cp"]
PEERS = {
    "python": [sys.executable, "-X", "dev", FOLDER / "peer.py"],
    "node": ["node", FOLDER / "peer.mjs"],
    "java": [*JAVA, f"{BUILD}/crossflux.jar{os.pathsep}{BUILD}/tests", "GraphPeer"],
    "rust": [ROOT / "target/debug/graph-peer"],
    "c": [*VALGRIND, BUILD / "tests/graph-peer"],
}
EXACTLY = {
    "diamond": "37507500 5000 5000 5000 5000 5000",
    "mermaid": 'flowchart LR;    n0(["orders"]);    n1["priced"];    n2["scored"];    n3["joined"];    n4(["ledger"]);'
    "    n0 --> n1;    n0 --> n2;    n1 --> n3;    n2 --> n3;    n3 --> n4;",
    "route": "0 1 4 7 30 60",
    "restart": "0 2 3 4",
    "subscriber": "0 1",
    "stop": "1",
    "describe": "┌ range(start=0, count=10);│ scan;├ range(start=5, count=20);zip_with(prefetch=32);"
    'name("pairs");take(count=7);metrics',
}
AMONG = {
    "stuck": '"joined" waits for the edge "scored" -> "joined", which gets nothing while the edge "priced" -> "joined"',
    "unread": 'nobody reads "a"',
    "failure": 'Failed in the sink "writer" of the graph',
    "unsafe": 'the values of the source "in" cannot be acknowledged safely behind the stage "sums": scan may keep',
    "prometheus": 'crossflux_edge_elements_total{graph="shop",from="joined",to="ledger"} 5000',
}


@pytest.mark.parametrize("language", PEERS)
def test_every_language_runs_the_same_graphs(language, tmp_path):
    store = tmp_path / "feeds.db"
    with Feed.open("in", store) as given, Feed.open("out", store) as made:
        given.publish(Flux.range(0, 1500)).then(Flux.defer(given.complete).then()).block()
        result = subprocess.run(
            [*PEERS[language], store], capture_output=True, text=True, timeout=120, check=False
        )
        assert (result.returncode, result.stderr) == (0, "")
        lines = dict(line.split(": ", 1) for line in result.stdout.replace("zipWith", "zip_with").splitlines())
        # A range of Rust's is an iterator like any other.
        known = {
            name: re.sub(r"\(start=.*?\)", "", line) if language == "rust" else line
            for name, line in EXACTLY.items()
        }
        assert {name: lines.pop(name) for name in known} == known
        assert {name: part if part in lines[name] else lines[name] for name, part in AMONG.items()} == AMONG
        made.complete()
        assert made.flux("earliest").collect_list().block() == [*range(1, 1500)]
        assert [(one["name"], one["cursor"]) for one in given.info()["subscriptions"]] == [("relay/in", 1500)]
