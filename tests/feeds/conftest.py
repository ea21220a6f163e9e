import itertools
import subprocess

import pytest
from numbered import PEERS
from servers import Nats

from crossflux import Feed

NUMBERS = itertools.count()


@pytest.fixture(autouse=True, scope="session")
def _no_credentials():
    with pytest.MonkeyPatch.context() as patch:
        for name in ("USER", "PASSWORD", "TOKEN", "CREDS", "NKEY", "CA", "CERT", "KEY"):
            patch.delenv(f"NATS_{name}", raising=False)
        yield


@pytest.fixture(scope="session")
def nats(tmp_path_factory):
    with Nats(tmp_path_factory.mktemp("nats")) as server:
        yield server


@pytest.fixture(params=["memory", "file", "nats"])
def store(request, tmp_path):
    if request.param == "nats":
        return request.getfixturevalue("nats").url
    return ":memory:" if request.param == "memory" else str(tmp_path / "a store?.db")


@pytest.fixture
def make(store, monkeypatch):
    """Makes feeds with names of their own. Afterwards it closes all that the test has opened, and deletes those."""
    feeds, opened, start = [], [], Feed.__init__
    monkeypatch.setattr(Feed, "__init__", lambda feed, *given: (start(feed, *given), opened.append(feed))[0])

    def make(**options):
        feeds.append(Feed.create(f"feed-{next(NUMBERS)}", store, **options))
        return feeds[-1]

    yield make
    for feed in opened:
        feed.close()
    for feed in feeds:
        Feed.delete(feed.name, store)


@pytest.fixture
def feed(make):
    return make()


@pytest.fixture
def start():
    """Starts peers, and kills those that are left."""
    processes = []

    def start(language, *arguments, stdout=subprocess.PIPE):
        processes.append(
            subprocess.Popen([*PEERS[language], *map(str, arguments)], stdout=stdout, encoding="utf-8")
        )
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()
