"""The order pipeline: three programs, of which any may be killed and started again."""

import json
import sqlite3
import subprocess
from contextlib import ExitStack, closing

import pytest
from processes import started
from test_compiled_examples import java
from test_script_examples import command
from waiting import PATIENCE, eventually

ORDERS = [{"id": n, "cents": n * 7919 % 120_000} for n in range(3000)]
LINES = [json.dumps(order) + "\n" for order in ORDERS]
SCORED = [(order["id"], order["cents"], min(order["cents"] // 1000, 100)) for order in ORDERS]


@pytest.mark.parametrize("victim", ["source", "scoring", "ledger"])
def test_no_order_is_lost_when_a_part_is_killed(tmp_path, victim):
    store, ledger = tmp_path / "feeds.db", tmp_path / "ledger.db"
    commands = {
        "source": [*command("python/order_source.py"), store],
        "scoring": [*java("OrderScoring"), store],
        "ledger": [*command("node/order_ledger.mjs"), store, ledger],
    }

    def booked():
        with closing(sqlite3.connect(ledger, timeout=PATIENCE)) as database:
            return database.execute("SELECT * FROM orders ORDER BY id").fetchall()

    def give(lines):
        print(*lines, sep="", end="", file=parts["source"].stdin, flush=True)

    with ExitStack() as stack:

        def start(name):
            return stack.enter_context(started(commands[name], stdin=subprocess.PIPE))

        parts = {name: start(name) for name in commands}
        assert parts["ledger"].stdout.readline().startswith("node: watch it at http://127.0.0.1:")
        give(LINES[:10])
        eventually(lambda: len(booked()) == 10)
        # The last orders are held back, so that every part is still at work.
        give(LINES[10:2000])
        eventually(lambda: len(booked()) > 100)
        parts[victim].kill()
        assert parts[victim].wait() == -9
        parts[victim] = start(victim)
        give(LINES if victim == "source" else LINES[2000:])
        last = [part.communicate(timeout=PATIENCE)[0].splitlines()[-1] for part in parts.values()]
        assert [part.returncode for part in parts.values()] == [0, 0, 0]
        assert last == [
            "python: the feed has 3000 orders",
            "java: every order has a score",
            "node: the ledger has 3000 orders",
        ]
        assert booked() == [(*row, "held" if row[2] >= 80 else "accepted") for row in SCORED]

        again = start(victim)
        assert (again.communicate(timeout=PATIENCE)[0].splitlines()[-1] in last, again.returncode) == (True, 0)
