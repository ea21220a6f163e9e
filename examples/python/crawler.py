"""Crawls a flaky site on asyncio, with a rate limit, bounded concurrency, timeouts, retries and batched writes."""

import asyncio
from collections import Counter
from contextlib import closing, suppress

from crossflux import Flux, Mono, Retry

HOST = "127.0.0.1"
PATHS = [f"/page/{number}" for number in range(1, 25)]
FLAKY, SLOW, MISSING = {"/page/3", "/page/11", "/page/19"}, "/page/7", "/page/13"

Page = tuple[str, str]


class Site:
    """Fails some pages the first time, hangs on one the first time, and never has another."""

    def __init__(self) -> None:
        self.visits: Counter[str] = Counter()

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(ConnectionError, asyncio.IncompleteReadError):
            path = (await reader.readuntil(b"\r\n\r\n")).split()[1].decode()
            self.visits[path] += 1
            first = self.visits[path] == 1
            if path == SLOW and first:
                await reader.read()  # Until the client hangs up.
                return
            await asyncio.sleep(0.05)
            status = 404 if path == MISSING else 503 if path in FLAKY and first else 200
            writer.write(f"HTTP/1.0 {status} \r\n\r\nThe text of {path}".encode())


class HttpError(Exception):
    def __init__(self, status: int) -> None:
        super().__init__(f"HTTP {status}")
        self.status = status


async def fetch(port: int, path: str) -> Page:
    reader, writer = await asyncio.open_connection(HOST, port)
    with closing(writer):
        writer.write(f"GET {path} HTTP/1.0\r\n\r\n".encode())
        head, _, body = (await reader.read()).decode().partition("\r\n\r\n")
    if (status := int(head.split()[1])) != 200:
        raise HttpError(status)
    return path, body


def is_transient(error: BaseException) -> bool:
    return error.status >= 500 if isinstance(error, HttpError) else isinstance(error, OSError)


async def main() -> None:
    site = Site()
    stored: dict[str, str] = {}
    failed: dict[str, BaseException] = {}

    def visit(port: int, path: str) -> Mono[Page]:
        return (
            Mono.from_future(lambda: fetch(port, path))
            .timeout(1)
            .retry_when(Retry.backoff(3, 0.1).filter(is_transient))
            .do_on_error(lambda error: failed.update({path: error}))
            .on_error_complete()
        )

    async def store(batch: list[Page]) -> int:
        await asyncio.sleep(0.05)  # Stands in for a database.
        stored.update(batch)
        return len(batch)

    async with await asyncio.start_server(site.serve, HOST, 0) as server:
        port = server.sockets[0].getsockname()[1]
        batches = await (
            Flux.from_iterable(PATHS)
            .throttle(5, 0.25)  # Limits new pages. Retries are paced by their backoff.
            .flat_map(lambda path: visit(port, path), concurrency=4)
            .buffer(10)
            .concat_map(store)
            .collect_list()
        )

    print(f"stored {len(stored)} of {len(PATHS)} pages in batches of {batches}")
    print("retried:", *(path for path in PATHS if site.visits[path] > 1))
    for path, error in failed.items():
        print(f"gave up on {path}: {error}")


if __name__ == "__main__":
    asyncio.run(main())
