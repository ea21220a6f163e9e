"""Python's side of run_io.py."""

import asyncio
import socket
import sys
import time
from collections.abc import AsyncIterator
from typing import Any

import reactivex
import uvicorn
import uvloop
from aiohttp import web
from reactivex import operators as ops

from crossflux import Flux
from crossflux.io import Files, HttpServer, Response

row, library, *given = sys.argv[1:]


def is_error(line: str) -> bool:
    return "ERROR" in line


def count_errors(path: str) -> int | None:
    if library == "crossflux":
        return Files.lines(path).filter(is_error).count().block()
    with open(path, encoding="utf-8") as file:
        errors = reactivex.from_iterable(file).pipe(ops.filter(is_error))
        return errors.pipe(ops.count()).run()


if row == "lines":
    for _ in range(4):
        start = time.perf_counter()
        print(count_errors(given[0]), time.perf_counter() - start)
    sys.exit()

CLIENTS, EVENTS = map(int, given)
audience: list[asyncio.Queue[bytes | None]] = []
waiting: list[Flux[str]] = []


def our_events(_: object) -> Response:
    if not waiting:
        waiting.extend(
            [Flux.range(0, EVENTS).map(lambda n: f"event {n}").publish().auto_connect(CLIENTS)] * CLIENTS
        )
    return Response.sse(waiting.pop())


async def broadcast(queues: list[asyncio.Queue[bytes | None]]) -> None:
    for event in [*(f"data: event {n}\n\n".encode() for n in range(EVENTS)), None]:
        for queue in queues:
            await queue.put(event)


async def their_events() -> AsyncIterator[bytes]:
    queue: asyncio.Queue[bytes | None] = asyncio.Queue(256)
    audience.append(queue)
    if len(audience) == CLIENTS:
        _running = asyncio.create_task(broadcast(audience.copy()))
        audience.clear()
    while event := await queue.get():
        yield event


async def application(scope: Any, _: Any, send: Any) -> None:
    if scope["path"] == "/":
        headers = [(b"content-type", b"text/plain"), (b"content-length", b"5")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": b"hello"})
        return
    await send(
        {"type": "http.response.start", "status": 200, "headers": [(b"content-type", b"text/event-stream")]}
    )
    async for event in their_events():
        await send({"type": "http.response.body", "body": event, "more_body": True})
    await send({"type": "http.response.body"})


async def hello(_: web.Request) -> web.Response:
    return web.Response(text="hello")


async def events(request: web.Request) -> web.StreamResponse:
    response = web.StreamResponse(headers={"content-type": "text/event-stream"})
    await response.prepare(request)
    async for event in their_events():
        await response.write(event)
    return response


if library == "crossflux":
    server = HttpServer().get("/", lambda _: "hello").get("/events", our_events).listen()
    print(server.port, flush=True)
    server.closed().block()

listener = socket.create_server(("127.0.0.1", 0), backlog=4096)
print(listener.getsockname()[1], flush=True)
if library == "uvicorn":
    uvicorn.Server(uvicorn.Config(application, log_level="error", access_log=False, lifespan="off")).run(
        [listener]
    )
else:
    site = web.Application()
    site.add_routes([web.get("/", hello), web.get("/events", events)])
    web.run_app(site, sock=listener, print=None, access_log=None, backlog=4096, loop=uvloop.new_event_loop())
