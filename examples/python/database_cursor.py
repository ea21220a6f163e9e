"""Reads a large SQLite table on the worker pool, only as fast as a slow consumer asks, and closes it at any end."""

import asyncio
import sqlite3
import threading
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from crossflux import Flux, Schedulers

ROWS = 100_000
PREFETCH = 16

Order = tuple[int, int]


def fill(path: Path) -> None:
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE TABLE orders (id INTEGER PRIMARY KEY, cents INTEGER)")
        connection.executemany("INSERT INTO orders VALUES (?, ?)", ((n, n % 100) for n in range(1, ROWS + 1)))


class Query:
    """One query, with a record of how far it was read and whether its connection was closed."""

    def __init__(self, path: Path, sql: str) -> None:
        self.path, self.sql = path, sql
        self.read = 0
        self.closed = threading.Event()

    def rows(self) -> Flux[Order]:
        return (
            Flux.using(self.open, lambda connection: Flux.from_iterable(connection.execute(self.sql)), self.close)
            .do_on_next(self.count)
            .subscribe_on(Schedulers.bounded_elastic())
        )

    def open(self) -> sqlite3.Connection:
        # Each request may be served by another thread of the pool, though never by two at once.
        return sqlite3.connect(self.path, check_same_thread=False)

    def close(self, connection: sqlite3.Connection) -> None:
        connection.close()
        self.closed.set()

    def count(self, _row: Order) -> None:
        self.read += 1

    async def report(self, outcome: str) -> None:
        # A cancel returns before the worker has closed the connection.
        closed = await asyncio.to_thread(self.closed.wait, 10)
        print(f"{outcome}; connection closed: {closed}")


async def main(path: Path) -> None:
    query = Query(path, "SELECT id, cents FROM orders ORDER BY id")
    async with query.rows().to_async_iterable(prefetch=PREFETCH) as orders:
        async for order_id, _cents in orders:
            await asyncio.sleep(0.005)
            if order_id == 50:
                break
    await query.report(f"cancelled after {order_id} of {ROWS} rows")
    print(f"read at most {PREFETCH} rows ahead: {query.read <= order_id + PREFETCH}")

    query = Query(path, "SELECT id, cents FROM orders")
    total = await query.rows().reduce(0, lambda cents, order: cents + order[1])
    await query.report(f"completed with {total} cents in {query.read} rows")

    query = Query(path, "SELECT id, cents FROM refunds")
    try:
        await query.rows().count()
    except sqlite3.OperationalError as error:
        await query.report(f"failed with {error}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        fill(database := Path(folder, "shop.db"))
        asyncio.run(main(database))
