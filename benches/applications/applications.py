"""Python's side of run_applications.py. A program imports only the library that it uses."""

import sys
from typing import Any, NamedTuple
lazy import asyncio
lazy import socket

lazy import aiohttp
lazy import reactivex
lazy import uvloop
lazy from aiohttp import web
lazy from reactivex import operators as ops

lazy from crossflux import Flux, Mono
lazy from crossflux.io import Files, HttpClient, HttpServer

SERVICES = ["account", "orders", "offers"]


class Request(NamedTuple):
    page: str
    status: int
    taken: int


class Reading(NamedTuple):
    sensor: str
    value: int


def parse_request(line: str) -> Request:
    _, _, page, status, taken = line.split()
    return Request(page, int(status), int(taken))


def parse_reading(line: str) -> Reading:
    sensor, value = line.split(",")
    return Reading(sensor, int(value))


def is_served(request: Request) -> bool:
    return request.status < 500


def add_time(total: int, request: Request) -> int:
    return total + request.taken


def add_reading(totals: tuple[int, int], reading: Reading) -> tuple[int, int]:
    return totals[0] + 1, totals[1] + reading.value


def is_alert(totals: tuple[int, int]) -> bool:
    return totals[1] > 52 * totals[0]


def slowest(totals: list[tuple[int, str]]) -> str:
    return " ".join(f"{page}={total}" for total, page in sorted(totals, reverse=True)[:5])


def our_logs(path: str) -> None:
    requests = Files.lines(path).map(parse_request).filter(is_served)
    totals = requests.group_by(lambda request: request.page).flat_map(
        lambda group: group.reduce(0, add_time).map(lambda total: (total, group.key()))
    )
    print(totals.collect_list().map(slowest).block())


def their_logs(path: str) -> None:
    def total_of(group: Any) -> Any:
        return group.pipe(ops.reduce(add_time, 0), ops.map(lambda total: (total, group.key)))

    with open(path, encoding="utf-8") as lines:
        requests: Any = reactivex.from_iterable(lines).pipe(ops.map(parse_request), ops.filter(is_served))
        totals = requests.pipe(ops.group_by(lambda request: request.page), ops.flat_map(total_of))
        print(slowest(totals.pipe(ops.to_list()).run()))


def our_windows(path: str) -> None:
    def by_sensor(window: Flux[Reading]) -> Flux[tuple[int, int]]:
        return window.group_by(lambda one: one.sensor).flat_map(lambda group: group.reduce((0, 0), add_reading))

    print(Files.lines(path).map(parse_reading).window(5000).concat_map(by_sensor).filter(is_alert).count().block())


def their_windows(path: str) -> None:
    def by_sensor(window: Any) -> Any:
        return window.pipe(ops.group_by(lambda one: one.sensor), ops.flat_map(total_of))

    def total_of(group: Any) -> Any:
        return group.pipe(ops.reduce(add_reading, (0, 0)))

    with open(path, encoding="utf-8") as lines:
        windows: Any = reactivex.from_iterable(lines).pipe(ops.map(parse_reading), ops.window_with_count(5000))
        print(windows.pipe(ops.flat_map(by_sensor), ops.filter(is_alert), ops.count()).run())


def our_gateway(backend: str) -> None:
    client = HttpClient()

    def ask(service: str, user: str) -> Mono[str]:
        text = client.get(f"{backend}?service={service}&user={user}").flat_map(lambda response: response.text())
        return text.timeout(5).retry(1).map(lambda answer: f"{service}={answer}")

    def profile(request: Any) -> Mono[str]:
        answers = Flux.from_iterable(SERVICES).flat_map_sequential(lambda one: ask(one, request.params["id"]))
        return answers.collect_list().map(" ".join)

    server = HttpServer().get("/users/{id}", profile).listen()
    print(server.port, flush=True)
    server.closed().block()


def their_gateway(backend: str) -> None:
    async def site() -> web.Application:
        client = aiohttp.ClientSession(raise_for_status=True, timeout=aiohttp.ClientTimeout(5))

        async def ask(service: str, user: str, retries: int = 1) -> str:
            try:
                async with client.get(f"{backend}?service={service}&user={user}") as response:
                    return f"{service}={await response.text()}"
            except aiohttp.ClientError, TimeoutError:
                if not retries:
                    raise
                return await ask(service, user, retries - 1)

        async def profile(request: web.Request) -> web.Response:
            answers = await asyncio.gather(*(ask(one, request.match_info["id"]) for one in SERVICES))
            return web.Response(text=" ".join(answers))

        application = web.Application()
        application.add_routes([web.get("/users/{id}", profile)])
        return application

    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    web.run_app(site(), sock=listener, print=None, access_log=None, loop=uvloop.new_event_loop())


name, library, given = sys.argv[1:]
BOTH = {
    "logs": (our_logs, their_logs),
    "windows": (our_windows, their_windows),
    "gateway": (our_gateway, their_gateway),
}
BOTH[name][library != "crossflux"](given)
