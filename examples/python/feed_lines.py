"""Publishes the lines of a file to a feed, once three subscribers are there to pace it."""

import sys
import time

from crossflux import Feed
from crossflux.io import Files

path, store = sys.argv[1:]
with Feed.open("lines", store, codec="text") as feed:
    # They would get every line however late they came, but only those that are there set the pace.
    deadline = time.monotonic() + 60
    while len(feed.info()["subscriptions"]) < 3 and time.monotonic() < deadline:
        time.sleep(0.02)
    try:
        count = feed.publish(Files.lines(path)).block()
    except (OSError, ValueError) as error:
        feed.error(error)
        sys.exit(f"python: {error}")
    print(f"python: published {count} lines to a feed")
    feed.complete()
