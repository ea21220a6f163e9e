"""The peer that test_languages.py describes."""

import itertools
import sys
import threading

from crossflux import Feed, FeedError, Flux


def say(*words):
    print(" ".join(map(str, words)) + "\n", end="", flush=True)


def refusal(action):
    try:
        action()
    except (RuntimeError, ValueError, LookupError) as error:
        say("refused", error)


def tour(store):
    feed = Feed.create("tour", store, codec="text", encode=str, decode=lambda text: int(text) * 2, max_bytes=4096)
    refusal(lambda: Feed.create("tour", store))
    refusal(lambda: Feed.open("tour", store, codec="bytes"))
    say(feed.submit(1).block(), feed.backpressurable_submit(2).block(), *Feed.names(store))
    Feed.from_handle(feed.handle).submit("three").block()
    feed.submit(4)
    feed.error(RuntimeError("stop"))
    messages = feed.messages("reader", policy=60, buffer_size=2).do_on_next(lambda it: say(it.offset, it.value))
    refusal(messages.do_on_next(lambda it: it.ack()).block_last)
    say(*map(feed.info()["subscriptions"][0].get, ["cursor", "lag", "policy"]))
    feed.seek("reader", 3)
    try:
        messages.block_last()
    except FeedError as error:
        say("failed", error)
    feed.delete_subscription("reader")
    say(feed.flux("earliest").block_first(), len(feed.info()["subscriptions"]))
    feed.close()
    Feed.delete("tour", store)
    refusal(lambda: Feed.from_handle(feed.handle))


def main(deed, handle, word=None, count=0):
    if deed == "tour":
        return tour(handle)
    feed, ended = Feed.from_handle(handle), threading.Event()
    if deed == "publish":
        say(feed.publish(Flux.range(0, int(count)).map(lambda n: f"{word} {n}")).block())
    elif deed == "submit":
        for n in itertools.count():
            say(feed.submit(f"{word} {n}").block(), word, n)
    elif deed == "leave":
        for n in range(int(count)):
            feed.submit(f"{word} {n}")
    elif deed == "subscribe":
        feed.subscribe(say, on_complete=ended.set, name=word, buffer_size=16)
        ended.wait()
    elif deed == "messages":
        feed.messages(word, buffer_size=16).do_on_next(lambda it: (say(it.value), it.ack())).block_last()
    elif deed == "relay":
        say(Feed.from_handle(word).publish(feed.flux("earliest")).block())


main(*sys.argv[1:])
