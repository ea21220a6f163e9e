"""Runs the Python and Node.js examples as a user would."""

import json
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest
from scenario import ROOT

# Only ends a run that hangs.
PATIENCE = 60
# Far more readings, at over 500 bytes each, than the buffers of a loopback connection hold.
BEYOND_BUFFERS = 100_000


def command(example):
    return [sys.executable if example.endswith(".py") else "node", f"examples/{example}"]


def output_of(example):
    result = subprocess.run(
        command(example), cwd=ROOT, capture_output=True, encoding="utf-8", timeout=PATIENCE, check=False
    )
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.splitlines()


@pytest.mark.parametrize("example", ["python/crawler.py", "node/crawler.mjs"])
def test_a_crawler_retries_what_may_recover_and_stores_in_batches(example):
    assert output_of(example) == [
        "stored 23 of 24 pages in batches of [10, 10, 3]",
        "retried: /page/3 /page/7 /page/11 /page/19",
        "gave up on /page/13: HTTP 404",
    ]


def test_a_cursor_is_paced_by_demand_and_closed_at_any_end():
    assert output_of("python/database_cursor.py") == [
        "cancelled after 50 of 100000 rows; connection closed: True",
        "read at most 16 rows ahead: True",
        "completed with 4950000 cents in 100000 rows; connection closed: True",
        "failed with no such table: refunds; connection closed: True",
    ]


class Server:
    def __init__(self, output):
        self.output = output
        greeting = output.readline()
        assert greeting.startswith("listening on http://127.0.0.1:"), greeting + output.read()
        self.port = int(greeting.rpartition(":")[2])

    @contextmanager
    def get(self, path):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request("GET", path)
            with connection.getresponse() as response:
                assert response.status == 200
                yield response

    def produced(self):
        with self.get("/progress") as response:
            return json.load(response)["produced"]

    def wait_for_stall(self):
        """Each answer takes a turn of the server's one loop, in which a source that was free to run would."""
        produced, unchanged = 0, 0
        while unchanged < 20:
            before, produced = produced, self.produced()
            assert produced < BEYOND_BUFFERS
            unchanged = unchanged + 1 if produced == before else 0
        return produced


@pytest.fixture(params=["python/fastapi_stream.py", "node/express_stream.mjs"])
def server(request):
    with subprocess.Popen(
        command(request.param), cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as process:
        watchdog = threading.Timer(PATIENCE, process.kill)
        watchdog.start()
        try:
            yield Server(process.stdout)
        finally:
            watchdog.cancel()
            process.kill()
        assert set(process.stdout) <= {"cancelled: the client left\n"}


def ids(response, count):
    return [json.loads(response.readline())["id"] for _ in range(count)]


def test_each_client_gets_the_elements_from_the_start(server):
    for _ in range(2):
        with server.get("/readings") as response:
            assert response.headers["content-type"] == "application/x-ndjson"
            assert json.loads(response.readline()) == {"id": 0, "samples": [0] * 256}
            assert ids(response, 99) == list(range(1, 100))


def test_a_client_that_stops_reading_stalls_the_source_until_it_reads_on(server):
    with server.get("/readings") as response:
        count = server.wait_for_stall() + 100
        assert ids(response, count) == list(range(count))


@pytest.mark.parametrize("stalled", [False, True], ids=["flowing", "stalled"])
def test_a_client_that_leaves_cancels_the_stream(server, stalled):
    with server.get("/readings") as response:
        assert ids(response, 1) == [0]
        if stalled:
            server.wait_for_stall()
    assert server.output.readline() == "cancelled: the client left\n"
    assert server.produced() == server.produced()
