"""One peer in each language, in peers/. Each takes a deed and a handle, and then for

- publish: a tag and a count of numbered values. It prints their number.
- submit: a tag. It submits numbered values for ever, and prints each one's offset and that once it is stored.
- leave: a tag and a count. It submits numbered values, and exits without waiting.
- subscribe, messages: a name. It prints each value, with a buffer of 16, until the feed completes.
- relay: another handle, to which it publishes each value that it has decoded.

`tour` takes a store in place of the handle, and goes through the rest of the API.
"""

import re
import subprocess

import pytest
from numbered import PEERS, counts, stored
from scenario import VALGRIND
from waiting import PATIENCE, eventually

from crossflux import Flux

shared = pytest.mark.parametrize("store", ["file", "nats"], indirect=True)
in_a_file = pytest.mark.parametrize("store", ["file"], indirect=True)

TEXTS = ["", "plain", "naïve \U0001f600", "a\0b", "line\r\nbreak", '"\\', "\ufeffmark", "x" * 5000]
VALUES = {
    "text": TEXTS,
    "bytes": [b"", b"\0", bytes(range(256)), b"\xff" * 100_000],
    "json": [
        *TEXTS,
        *[0, -5, 2**53 + 1, 2**63 - 1, -(2**63), 0.1, -0.0, 1e300, 2.0**70, 5e-324, True, False, [], {}],
        [None, [-7, [1]], "12345678901234567890", 'n1 ": '],
        {"__proto__": {"a": 1}, "": None, "n": 2**60, "s": "s", "é\0": [2.5]},
    ],
}


def finished(process):
    output = process.communicate(timeout=PATIENCE)[0]
    assert process.returncode == 0
    return output.splitlines()


@shared
def test_every_language_publishes_to_every_other(make, start, tmp_path):
    feed, readers = make(codec="text"), {}
    for name in [f"{language} {deed}" for language in PEERS for deed in ("subscribe", "messages")]:
        with (tmp_path / name).open("w") as output:
            readers[name] = start(*name.split(), feed.handle, name, stdout=output)
    eventually(lambda: sum(one["online"] for one in feed.info()["subscriptions"]) == len(readers))
    writers = [start(language, "publish", feed.handle, language, 200) for language in PEERS]
    assert [finished(writer) for writer in writers] == [["200"]] * len(PEERS)
    feed.complete()
    log = stored(feed)
    assert counts(log) == dict.fromkeys(PEERS, 200)
    for name, reader in readers.items():
        assert (reader.wait(PATIENCE), (tmp_path / name).read_text().splitlines()) == (0, log), name
    assert {(one["lag"], one["online"]) for one in feed.info()["subscriptions"]} == {(0, False)}


@in_a_file
@pytest.mark.parametrize("codec", VALUES)
def test_values_pass_through_every_language_unchanged(make, start, codec):
    source, copies = make(codec=codec), {language: make(codec=codec) for language in PEERS}
    source.publish(Flux.from_iterable(VALUES[codec])).block()
    source.complete().block()
    relays = {language: start(language, "relay", source.handle, copy.handle) for language, copy in copies.items()}
    for language, copy in copies.items():
        assert finished(relays[language]) == [str(len(VALUES[codec]))]
        assert repr(stored(copy)) == repr(VALUES[codec]), language


@shared
def test_a_value_crosses_between_idle_processes_without_a_poll(make, start):
    """They look by themselves only once a second, so this would outlast our patience several times over."""
    there, back = make(codec="text"), make(codec="text")
    start("rust", "relay", there.handle, back.handle)
    echoes = back.flux(0).do_on_next(lambda number: there.submit(str(int(number) + 1)))
    there.submit("0")
    assert echoes.take(300).block_last(PATIENCE) == "299"


@shared
def test_a_normal_exit_stores_what_is_pending(make, start):
    feed = make(codec="text")
    for leaver in [start(language, "leave", feed.handle, language, 3000) for language in PEERS]:
        assert finished(leaver) == []
    assert counts(stored(feed)) == dict.fromkeys(PEERS, 3000)


@in_a_file
@pytest.mark.parametrize("language", PEERS)
def test_a_submit_that_fails_at_the_exit_is_reported(make, language):
    feed = make(codec="text")
    feed.complete().block()
    command = [*PEERS[language], "leave", feed.handle, "late", "1"]
    errors = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False).stderr
    assert errors.count(f"failed with nobody watching: the feed {feed.name} has been completed") == 1


TOUR = """refused a feed named tour already exists in .*
refused .*the feed tour has the codec text, and not bytes
0 1 tour
0 2
1 4
refused cannot decode the value at offset 2 of the feed tour: .*. To go on after it, seek to 3
2 2 60s
3 8
failed stop
2 0
refused there is no feed named tour in .*
"""


@pytest.mark.parametrize("language", PEERS)
def test_the_rest_of_the_api(language, store):
    checker = VALGRIND if language == "c" and not store.startswith("nats") else []
    output = subprocess.check_output([*checker, *PEERS[language], "tour", store], text=True, timeout=PATIENCE)
    assert re.fullmatch(TOUR, output), output
