"""What is refused before it reaches a store."""

import math
import threading
from collections import OrderedDict
from functools import reduce

import pytest
from numbered import stored
from waiting import eventually

from crossflux import Feed

pytestmark = pytest.mark.parametrize("store", ["memory"], indirect=True)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ([math.nan], "cannot hold NaN"),
        ({"a": -math.inf}, "cannot hold -inf"),
        ({1: 2}, "a key must be a str, but got int"),
        ({"\ud800": 1}, "surrogates not allowed"),
        (2**63, "64 bits"),
        ([-(2**63) - 1], "64 bits"),
        (None, "null is a value only inside"),
        (b"raw", "cannot hold bytes"),
        ({1.5}, "but got set"),
        (reduce(lambda inner, _: [inner], range(128), 0), "nested"),
        ("é" * 500_000, "1000002 bytes, and the limit is 1,000,000"),
    ],
    ids=lambda given: given[:20] if isinstance(given, str) else "",
)
def test_a_value_that_would_arrive_changed(feed, value, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        feed.submit(value)
    assert stored(feed) == []


def test_wrong_arguments(feed, store):
    for call, cause in [
        (lambda: Feed.open("a.b", store), "1 to 64 of A-Z"),
        (lambda: Feed.open("a" * 65, store), "1 to 64 of A-Z"),
        (lambda: Feed.open("a", store, codec="pickle"), "codec must be json, text or bytes"),
        (lambda: Feed.open("a", store, max_byte=1), "no option max_byte"),
        (lambda: Feed.open("a", "redis://localhost"), "a store is a path"),
        (lambda: Feed.open("a", "nats://se#cret@127.0.0.1:1"), "percent-encoded credentials"),
        (lambda: Feed.from_handle("orders"), "not the handle of a feed"),
        (lambda: Feed.from_handle("memory://0123?feed=a"), "in the memory of another process"),
        (lambda: feed.subscribe(print, name="é" * 129), "at most 256 bytes, but this has 258"),
        (lambda: feed.subscribe(print, policy="lossy"), "policy must be"),
        (lambda: feed.subscribe(print, buffer_size=0), "buffer_size must be"),
        (lambda: feed.subscribe(print, scheduler=1), "must be a Scheduler"),
        (lambda: feed.subscribe(None), "must be callable"),
        (lambda: feed.flux(name="a").block_first(), "flux takes no name"),
        (lambda: feed.flux(-1).block_first(), "start must be"),
    ]:
        with pytest.raises((TypeError, ValueError, RuntimeError), match=cause):
            call()
    assert (feed.info()["subscriptions"], "a" in Feed.names(store)) == ([], False)


def test_a_failed_submit_is_reported_only_if_nobody_watches_it(feed, monkeypatch):
    reported = []
    monkeypatch.setattr(threading, "excepthook", lambda given: reported.append(str(given.exc_value)))
    feed.complete()
    with pytest.raises(RuntimeError):
        feed.submit("watched").block()
    feed.submit("not watched")
    eventually(lambda: reported)
    assert reported == [
        f"a submit to the feed {feed.name} failed with nobody watching: the feed {feed.name} has been completed"
    ]


def test_a_dict_keeps_its_order(feed):
    (value := OrderedDict(a=1, b=2)).move_to_end("a")
    feed.submit(value)
    assert [list(one) for one in stored(feed)] == [["b", "a"]]
