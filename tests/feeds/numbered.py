"""Values that are a publisher's tag and a number, and the checks of them."""

import os
import sys
import threading

from scenario import BUILD, ROOT
from waiting import PATIENCE

PEERS = {
    "python": [sys.executable, "-X", "dev", ROOT / "tests/feeds/peers/peer.py"],
    "node": ["node", ROOT / "tests/feeds/peers/peer.mjs"],
    "java": [
        "java",
        "--enable-native-access=ALL-UNNAMED",
        "-Xcheck:jni",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-cp",
    ],
    "rust": [ROOT / "target/debug/feed-peer"],
    "c": [BUILD / "tests/feed-peer"],
}
PEERS["java"] += [f"{BUILD}/crossflux.jar{os.pathsep}{BUILD}/tests", "FeedPeer"]


def counts(values):
    """How many values each tag has. It fails at one that is lost, out of order or there twice."""
    seen = {}
    for position, value in enumerate(values):
        tag, number = value.split()
        assert int(number) == seen.get(tag, 0), f"{value} at {position} comes after {seen.get(tag, 0)} of its kind"
        seen[tag] = int(number) + 1
    return seen


def stored(feed):
    """All the values that a feed has now."""
    info = feed.info()
    return (
        feed.flux(info["first"], buffer_size=9999)
        .take(info["next"] - info["first"])
        .collect_list()
        .block(PATIENCE)
    )


def subscription(feed, name):
    return next(one for one in feed.info()["subscriptions"] if one["name"] == name)


class Reader:
    """A subscriber that requests only what it is told to."""

    def __init__(self):
        self.values, self.error, self.ended = [], None, threading.Event()

    def on_subscribe(self, subscription):
        self.request, self.cancel = subscription.request, subscription.cancel

    def on_next(self, value):
        self.values.append(value)

    def on_error(self, error):
        self.error = error
        self.ended.set()

    def on_complete(self):
        self.ended.set()

    def rest(self):
        self.request(10**9)
        assert self.ended.wait(PATIENCE)
        return self.values
