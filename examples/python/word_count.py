"""Streams a text file through a word count, for a subscriber that takes 64 words at a time."""

import re
import sys
from collections import Counter
from collections.abc import Iterator

from crossflux import Flux, Subscription

STEP = 64
# Anything but what `wc -w` takes for a space in a UTF-8 locale.
WORD = re.compile("[^\t-\r \xa0\u1680\u2000-\u200a\u202f\u205f\u2060\u3000]+")


def read_lines(path: str) -> Iterator[str]:
    with open(path, encoding="utf-8-sig") as file:
        yield from file


class Tally:
    def __init__(self, path: str) -> None:
        self.path = path
        self.lines = self.words = 0
        self.counts: Counter[str] = Counter()

    def count_line(self, _line: str) -> None:
        self.lines += 1

    def on_subscribe(self, subscription: Subscription) -> None:
        self.subscription = subscription
        subscription.request(STEP)

    def on_next(self, word: str) -> None:
        self.counts[word] += 1
        self.words += 1
        if self.words % STEP == 0:
            self.subscription.request(STEP)

    def on_error(self, error: BaseException) -> None:
        sys.exit(f"python: cannot read {self.path} as UTF-8 text: {error}")

    def on_complete(self) -> None:
        print(f"python: {self.lines} lines, {self.words} words")
        print("most common:", *(f"{word} ({count})" for word, count in self.counts.most_common(5)))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: word_count.py FILE")
    tally = Tally(sys.argv[1])
    lines = Flux.from_iterable(read_lines(sys.argv[1])).do_on_next(tally.count_line)
    lines.flat_map(lambda line: Flux.from_iterable(WORD.findall(line))).subscribe(tally)


if __name__ == "__main__":
    main()
