"""Python's rows of feeds. run_feeds.py has the method."""

import asyncio
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

import nats
import redis
from nats.js.api import AckPolicy, ConsumerConfig

from crossflux import Feed, Flux

LIBRARY, ROLE, STORE, COUNT = *sys.argv[1:4], int(sys.argv[4])
VALUES = [f"{number:0100}" for number in range(COUNT)]
DEPTH = 1000


def say(word: object) -> None:
    print(f"{word}\n", end="", flush=True)


def counter() -> Callable[[str], None]:
    count = size = 0

    def take(value: str) -> None:
        nonlocal count, size
        count, size = count + 1, size + len(value)
        if count == COUNT:
            say(size)
            count = size = 0

    return take


def ours() -> None:
    feed = Feed.open("rows", STORE, codec="text")
    if ROLE == "time":
        feed.subscribe(lambda sent: say(time.monotonic() - float(sent)))
    for number in range({"both": 4, "subscribe": 1}.get(ROLE, 0)):
        feed.subscribe(counter(), name=str(number), buffer_size=256 if ROLE == "both" else DEPTH)
    say("ready")
    for _ in sys.stdin:
        feed.publish(Flux.from_iterable(VALUES)).block()
    threading.Event().wait()


async def queues() -> None:
    async def read(queue: asyncio.Queue[str], take: Callable[[str], None]) -> None:
        for _ in range(COUNT):
            take(await queue.get())

    say("ready")
    for _ in sys.stdin:
        every = [asyncio.Queue[str](256) for _ in range(4)]
        readers = asyncio.gather(*(read(queue, counter()) for queue in every))
        for value in VALUES:
            for queue in every:
                await queue.put(value)
        await readers


def redis_streams() -> None:
    client: Any = redis.Redis.from_url(STORE, decode_responses=True, protocol=2, socket_timeout=None)
    if ROLE == "subscribe":
        client.xgroup_create("rows", "0", mkstream=True)
        say("ready")
        take = counter()
        while True:
            [(_, entries)] = client.xreadgroup("0", "one", {"rows": ">"}, count=DEPTH, block=0)
            for _, fields in entries:
                take(fields["v"])
            client.xack("rows", "0", *(key for key, _ in entries))
    for _ in sys.stdin:
        for start in range(0, COUNT, DEPTH):
            pipeline = client.pipeline(transaction=False)
            for value in VALUES[start : start + DEPTH]:
                pipeline.xadd("rows", {"v": value})
            pipeline.execute()


async def jetstream() -> None:
    stream = (await nats.connect(STORE)).jetstream()
    if ROLE == "subscribe":
        await stream.add_stream(name="rows", subjects=["rows"])
        config = ConsumerConfig(ack_policy=AckPolicy.ALL, max_ack_pending=-1)
        reader, take = await stream.pull_subscribe("rows", "0", config=config), counter()
        say("ready")
        while True:
            messages = await reader.fetch(DEPTH, timeout=600)
            for message in messages:
                take(message.data.decode())
            await messages[-1].ack()
    for _ in sys.stdin:
        for start in range(0, COUNT, DEPTH):
            sent = [await stream.publish_async("rows", value.encode()) for value in VALUES[start : start + DEPTH]]
            await asyncio.gather(*sent)


if LIBRARY in ("asyncio.Queue", "nats-py"):
    asyncio.run(queues() if ROLE == "both" else jetstream())
else:
    ours() if LIBRARY == "crossflux" else redis_streams()
