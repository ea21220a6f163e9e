"""The rules of feeds, on each of the three stores."""

import asyncio
import math
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from numbered import Reader, counts, stored, subscription
from waiting import PATIENCE, eventually, settled

from crossflux import Feed, FeedError, Flux, Mono, Reactor, Schedulers


def fill(feed, count):
    for number in range(count):
        last = feed.submit(number)
    return last.block()


def test_names_are_unique_and_a_handle_opens_the_same_feed(feed, store):
    with pytest.raises(RuntimeError, match=f"a feed named {feed.name} already exists"):
        Feed.create(feed.name, store)
    assert feed.name in Feed.names(store)
    copies = [Feed.open(feed.name, store), Feed.from_handle(feed.handle), pickle.loads(pickle.dumps(feed))]
    assert [copy.submit(copy.handle).block() for copy in copies] == [0, 1, 2]
    assert stored(feed) == [feed.handle] * 3


def test_of_those_who_create_at_once_one_wins(store):
    with ThreadPoolExecutor(6) as pool:
        tries = [pool.submit(Feed.create, "contested", store) for _ in range(6)]
    assert sorted("exists" in str(one.exception()) for one in tries) == [False] + [True] * 5
    Feed.delete("contested", store)


def test_many_publishers_and_subscribers_see_one_order(make):
    feed, readers = make(codec="text"), [Reader() for _ in range(3)]
    for reader in readers:
        Feed.from_handle(feed.handle).subscribe(reader, buffer_size=50)
        reader.request(10**9)

    def publish(tag):
        own, values = Feed.from_handle(feed.handle), [f"{tag} {number}" for number in range(300)]
        if tag == "d":
            return own.publish(Flux.from_iterable(values)).block() and {}
        return dict(zip([own.submit(value).block() for value in values], values, strict=True))

    with ThreadPoolExecutor(4) as pool:
        offsets = {offset: value for part in pool.map(publish, "abcd") for offset, value in part.items()}
    feed.complete()
    log = readers[0].rest()
    assert counts(log) == dict.fromkeys("abcd", 300)
    assert [reader.rest() for reader in readers] == [log] * 3
    assert {offset: log[offset] for offset in offsets} == offsets
    assert [feed.flux(offset).block_first() for offset in range(0, 1200, 97)] == log[::97]


def test_a_name_starts_at_the_earliest_value_and_no_name_at_the_latest(feed):
    feed.submit("old")
    feed.subscribe(named := Reader(), name="")
    feed.subscribe(live := Reader())
    feed.submit("new")
    feed.complete()
    assert (named.rest(), live.rest()) == (["old", "new"], ["new"])
    assert [feed.flux(start).collect_list().block() for start in ("latest", 1, 2)] == [[], ["new"], []]
    with pytest.raises(ValueError, match="from 0 to 2, but got 3"):
        feed.flux(3).block_first()


def test_submit_ignores_a_slow_subscriber_and_backpressurable_submit_does_not(feed):
    Feed.from_handle(feed.handle).subscribe(reader := Reader(), buffer_size=2)
    assert [feed.backpressurable_submit(number).block() for number in range(2)] == [0, 1]
    waiting = feed.backpressurable_submit(2).to_future()
    assert fill(feed, 1000) == 1002
    assert not settled(waiting.done)
    reader.request(1)
    assert waiting.result(PATIENCE) == 2


def test_publish_pulls_no_faster_than_the_slowest_reliable_subscription(feed):
    other, pulled = Feed.from_handle(feed.handle), []
    other.subscribe(slow := Reader(), name="slow", buffer_size=10)
    other.subscribe(lambda _: None, name="quick")
    done = feed.publish(Flux.range(0, 500).do_on_next(pulled.append)).to_future()
    for taken in (0, 30):
        eventually(lambda taken=taken: len(pulled) == taken + 10)
        assert (settled(lambda: len(pulled)), done.done()) == (taken + 10, False)
        slow.request(30)
    slow.request(430)
    assert done.result(PATIENCE) == 500
    eventually(lambda: len(slow.values) == 490)
    assert subscription(other, "slow") | {"name": 0} == {
        "name": 0,
        "policy": "reliable",
        "buffer_size": 10,
        "cursor": 490,
        "lag": 10,
        "dropped": 0,
        "online": True,
    }


@pytest.mark.parametrize("policy", ["best_effort", timedelta(milliseconds=1)])
def test_drops_are_of_new_values_and_are_counted(feed, policy):
    Feed.from_handle(feed.handle).subscribe(reader := Reader(), name="lossy", policy=policy, buffer_size=3)
    feed.backpressurable_submit(-1).block()
    assert feed.publish(Flux.range(0, 2000)).block() == 2000
    assert subscription(feed, "lossy")["dropped"] == 1998
    reader.request(4)
    eventually(lambda: subscription(feed, "lossy")["lag"] == 0)
    feed.submit("later")
    feed.complete()
    assert reader.rest() == [-1, 0, 1, "later"]


def test_a_value_waits_for_room_within_the_timeout(feed):
    feed.subscribe(reader := Reader(), policy=3600, buffer_size=1)
    done = feed.publish(Flux.range(0, 20)).then(Mono.defer(feed.complete)).to_future()
    assert (settled(lambda: feed.info()["next"]), done.done()) == (2, False)
    assert reader.rest() == list(range(20))


def test_a_subscription_that_is_offline_keeps_its_cursor_and_paces_nobody(feed):
    entered, release = threading.Event(), threading.Event()
    running = feed.subscribe(lambda n: n == 3 and (entered.set(), release.wait()), name="away", buffer_size=2)
    done = feed.publish(Flux.range(0, 100)).to_future()
    assert entered.wait(PATIENCE)
    eventually(lambda: subscription(Feed.from_handle(feed.handle), "away")["cursor"] == 3)
    running.dispose()
    assert done.result(PATIENCE) == 100
    release.set()
    assert feed.messages("away").block_first().offset == 4


def test_the_cursor_moves_over_the_acknowledged_prefix(feed):
    fill(feed, 600)
    messages = feed.messages("bills").take(400).collect_list().block()
    assert [(message.offset, message.value) for message in messages] == [(n, n) for n in range(400)]
    assert subscription(feed, "bills")["cursor"] == 0
    for offset in (3, 1, 0, 0):
        messages[offset].ack()
    assert subscription(feed, "bills")["cursor"] == 2
    messages[2].ack()
    assert feed.messages("bills").block_first().offset == 4
    messages[4].ack()
    assert subscription(feed, "bills")["cursor"] == 4


def test_a_callback_that_fails_gets_its_value_again(feed):
    fill(feed, 9)
    errors = []
    feed.subscribe(lambda n: 1 / (n - 5), errors.append, name="careless")
    eventually(lambda: errors)
    assert (type(errors[0]), feed.messages("careless").block_first().offset) == (ZeroDivisionError, 5)


def test_what_a_callback_returns_is_awaited_on_its_loop_before_the_next_call(feed):
    async def main():
        gates, threads = asyncio.Queue(), set()

        def call(_):
            threads.add(threading.current_thread())
            gates.put_nowait(gate := asyncio.Event())
            return gate.wait()

        with feed.subscribe(call, name="waits"):
            assert await feed.publish(Flux.range(0, 3)) == 3
            for cursor in range(3):
                gate = await gates.get()
                assert (subscription(feed, "waits")["cursor"], gates.qsize()) == (cursor, 0)
                gate.set()
        return threads

    assert asyncio.run(main()) == {threading.current_thread()}


def test_a_name_has_one_consumer(feed):
    with feed.subscribe(print, name="only"), pytest.raises(RuntimeError, match=r'"only" of the feed .* is in use'):
        Feed.from_handle(feed.handle).subscribe(print, name="only")
    for _ in range(5):
        Feed.from_handle(feed.handle).subscribe(print, name="only").dispose()


def test_a_slow_callback_delays_no_other(feed):
    barrier, passed = threading.Barrier(45), []
    for _ in range(barrier.parties):
        feed.subscribe(lambda _: passed.append(barrier.wait(PATIENCE)))
    feed.submit(1)
    eventually(lambda: len(passed) == barrier.parties)


def test_callbacks_run_on_the_scheduler_that_is_given_or_stay_on_a_reactor(feed):
    threads, reactor = [], Reactor()
    with Schedulers.new_single("chosen") as chosen:
        with feed.subscribe(lambda _: threads.append(threading.current_thread().name), scheduler=chosen):
            feed.submit(1)
            eventually(lambda: threads)
        eventually(lambda: not feed.info()["subscriptions"])
    note = lambda _: (threads.append(threading.current_thread().name), reactor.stop())
    reactor.defer_run(lambda: feed.subscribe(note, name="pinned"))
    reactor.run()
    assert threads == ["chosen-1", "MainThread"]


def test_an_error_comes_after_the_last_value_and_nothing_comes_after_it(feed):
    fill(feed, 300)
    feed.error(ValueError("out of stock"))
    Feed.from_handle(feed.handle).subscribe(reader := Reader(), name="late")
    assert reader.rest() == list(range(300))
    assert (type(reader.error), str(reader.error)) == (FeedError, "out of stock")
    for refused in (Feed.from_handle(feed.handle).submit(1), feed.complete(), feed.publish(Flux.just(1).repeat())):
        with pytest.raises(RuntimeError, match="ended with an error: out of stock"):
            refused.block()
    assert [feed.info()[key] for key in ("state", "error", "next")] == ["failed", "out of stock", 300]


def test_publish_stores_what_came_before_a_failure_and_is_cancelled(feed):
    error, cancelled = KeyError(), threading.Event()
    with pytest.raises(KeyError) as caught:
        feed.publish(Flux.just(1, 2).concat_with(Flux.error(error))).block()
    with pytest.raises(ValueError, match="cannot hold NaN"):
        feed.publish(Flux.just(3, math.nan, 4).concat_with(Flux.never()).do_on_cancel(cancelled.set)).block()
    assert (caught.value, stored(feed), cancelled.wait(PATIENCE)) == (error, [1, 2, 3], True)


def test_seek_and_delete_subscription(feed):
    fill(feed, 9)
    feed.seek("new", 7)
    assert feed.messages("new").block_first().value == 7
    feed.delete_subscription("new")
    assert feed.messages("new", start=2).block_first().value == 2
    with pytest.raises(LookupError, match='no subscription "other"'):
        feed.delete_subscription("other")
    with pytest.raises(ValueError, match="from 0 to 9, but got 10"):
        feed.seek("new", 10)


def test_close_stores_submits_and_acknowledgements_and_frees_names(feed):
    other, got, ended = Feed.from_handle(feed.handle), threading.Event(), threading.Event()
    other.subscribe(lambda n: n == 99 and got.set(), on_complete=ended.set, name="closing")
    fill(feed, 100)
    assert got.wait(PATIENCE)
    other.close()
    assert [subscription(feed, "closing")[key] for key in ("cursor", "online")] == [100, False]
    assert ended.wait(PATIENCE)
    with pytest.raises(RuntimeError, match="has been closed"):
        other.submit(1)
    with Feed.from_handle(feed.handle) as brief:
        for number in range(5000):
            brief.submit(number)
    assert feed.info()["next"] == 5100


def test_close_fails_those_who_wait_for_subscriptions(feed):
    feed.subscribe(Reader(), buffer_size=1)
    with Feed.from_handle(feed.handle) as other:
        waiting = [other.publish(Flux.range(0, 9)).to_future()]
        waiting += [other.backpressurable_submit(number).to_future() for number in range(2)][1:]
    assert ["has been closed" in str(one.exception(PATIENCE)) for one in waiting] == [True, True]


def test_max_bytes_trims_but_never_what_is_yet_to_be_acknowledged(make):
    feed = make(codec="text", max_bytes=4000)
    assert feed.publish(Flux.range(0, 1000).map(str)).block() == 1000
    info = feed.info()
    assert (info["first"] > 0, 3000 < info["bytes"] <= 4000) == (True, True)
    assert stored(Feed.from_handle(feed.handle)) == [str(n) for n in range(info["first"], 1000)]
    feed.seek("behind", "earliest")
    with pytest.raises(
        OverflowError, match=f'"behind" has yet to acknowledge the values from offset {info["first"]}'
    ):
        feed.submit("x" * 2000).block()
    assert feed.info() | {"subscriptions": []} == info
    feed.subscribe(reader := Reader(), name="behind", buffer_size=100_000)
    done = feed.publish(Flux.range(1000, 2000).map(str)).then(Mono.defer(feed.complete)).to_future()
    assert not settled(done.done)
    assert reader.rest() == [str(n) for n in range(info["first"], 3000)]


def test_max_age_trims_but_never_what_is_yet_to_be_acknowledged(make):
    feed = make(max_age=1e-9)
    feed.seek("behind", 0)
    assert [feed.submit(number).block() for number in range(5)] == [0, 1, 2, 3, 4]
    assert stored(feed) == [0, 1, 2, 3, 4]
    feed.seek("behind", 2)
    eventually(lambda: feed.info()["first"] == 2)
    feed.delete_subscription("behind")
    eventually(lambda: feed.info()["first"] == 5)
    assert Feed.from_handle(feed.handle).submit(5).block() == 5


def test_a_value_that_cannot_be_decoded_fails_with_its_offset_and_seek_moves_past_it(feed):
    for value in ("1", "two", "3"):
        feed.submit(value).block()
    numbers = Feed.from_handle(feed.handle, decode=int)
    messages = numbers.messages("strict").do_on_next(lambda it: it.ack()).on_error_continue(print)
    for _ in range(2):
        with pytest.raises(ValueError, match=r"the value at offset 1 .*two.* seek to 2"):
            messages.block_last()
    numbers.seek("strict", 2)
    assert messages.block_first().value == 3


def test_the_codec_is_fixed(make, store):
    feed = make(codec="bytes")
    largest = bytes(range(250)) * 4000
    assert feed.publish(Flux.just(largest, bytearray(b"\0"), b"", largest)).block() == 4
    with pytest.raises(ValueError, match=f"{feed.name} has the codec bytes, and not json"):
        Feed.open(feed.name, store, codec="json")
    for value, cause in [("text", "must be bytes, but got text"), (largest + b"!", "the limit is 1,000,000")]:
        with pytest.raises(ValueError, match=cause):
            feed.submit(value)
    assert stored(Feed.open(feed.name, store)) == [largest, b"\0", b"", largest]


def test_a_deleted_feed_fails_its_users_and_its_name_starts_afresh(store):
    old = Feed.create("doomed", store)
    old.submit(1).block()
    old.subscribe(reader := Reader())
    Feed.delete("doomed", store)
    new = Feed.create("doomed", store)
    with pytest.raises(RuntimeError, match="doomed has been deleted"):
        old.submit(2).block()
    assert (reader.rest(), str(reader.error)) == ([], "the feed doomed has been deleted")
    assert (new.submit(3).block(), new.info()["subscriptions"]) == (0, [])
    Feed.delete("doomed", store)
    with pytest.raises(LookupError, match="no feed named doomed"):
        Feed.from_handle(old.handle)


def test_publish_has_subscribed_to_a_hot_source_when_subscribe_returns(make):
    source, copy = make(), make()
    done = copy.publish(source.flux()).to_future()
    source.submit(1)
    source.complete()
    assert (done.result(PATIENCE), stored(copy)) == (1, [1])


def test_a_subscriber_may_cancel_as_soon_as_it_is_greeted(feed):
    reader = Reader()
    reader.on_subscribe = lambda subscription: subscription.cancel()
    feed.subscribe(reader)
    eventually(lambda: not feed.info()["subscriptions"])
    assert not settled(reader.ended.is_set)


def test_a_submit_that_does_not_fit_leaves_a_waiting_publish_alone(make):
    feed = make(max_bytes=1000)
    feed.subscribe(reader := Reader(), buffer_size=9999)
    done = feed.publish(Flux.range(0, 1000)).then(Mono.defer(feed.complete)).to_future()
    settled(lambda: feed.info()["next"])
    with pytest.raises(OverflowError, match="an unnamed subscription has yet to acknowledge"):
        feed.submit("x" * 500).block()
    assert (reader.rest(), done.result(PATIENCE)) == (list(range(1000)), None)


def test_max_bytes_holds_for_publishers_that_come_and_go(make):
    feed = make(max_bytes=200)
    for number in range(20):
        with Feed.from_handle(feed.handle) as brief:
            brief.submit(number)
    assert feed.info()["bytes"] <= 200


def test_publish_has_few_large_values_on_order(make):
    feed, orders = make(codec="bytes", max_bytes=5_000_000), []
    assert feed.publish(Flux.just(bytes(1_000_000)).repeat().take(40).do_on_request(orders.append)).block() == 40
    assert max(orders) <= 4


def test_close_lets_a_subscriber_without_a_name_have_what_was_submitted_and_the_end(feed):
    with Feed.from_handle(feed.handle) as brief:
        brief.subscribe(reader := Reader(), buffer_size=8)
        reader.request(10**9)
        for number in range(40):
            brief.submit(number)
        brief.error("last words")
    assert (reader.rest(), str(reader.error)) == (list(range(40)), "last words")
