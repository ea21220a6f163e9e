"""The site that test_peers.py describes. With `asyncio` as the last argument, it runs on that."""

import asyncio
import itertools
import sys
from collections import Counter

from crossflux import Flux, Mono
from crossflux.io import (
    Event,
    Files,
    HttpClient,
    HttpServer,
    HttpStatusError,
    Response,
    TcpClient,
    TcpServer,
    cors,
)

cert, key, ca, *mode = sys.argv[1:]
client, counts = HttpClient(ca=ca), Counter()


def counted(stream):
    return stream.do_on_next(lambda _: counts.update(["made"])).do_on_cancel(lambda: counts.update(["cancels"]))


def fail(_):
    raise ValueError("secret")


def explained(stream):
    def explain(error):
        if isinstance(error, HttpStatusError):
            return error.response.text().map(lambda text: f"status {error.status} {text}")
        return Mono.just(f"error {error}")

    return stream.on_error_resume(explain)


def dial(connection):
    return (
        connection.send(Flux.just("pi", b"ng\n")).then(connection.close_outbound()).then_many(connection.lines())
    )


async def later(_):
    await asyncio.sleep(0)
    return Response(Mono.delay(0).then_return(b"made"), 201, {"x-made": "later"})


site = (
    HttpServer()
    .filter(cors("https://app.example"))
    .filter(lambda request, pass_on: pass_on(request).map(lambda it: it.with_headers({"x-seen": request.path})))
    .get("/users/{id}", lambda it: f"{it.method} {it.params['id']} {it.query['q']} {it.headers['X-Name']}")
    .post("/echo", lambda it: it.body)
    .post("/text", lambda it: it.text())
    .post("/json", lambda it: it.json().map(lambda value: {"got": value}))
    .get("/later", later)
    .get("/nothing", lambda _: Mono.empty())
    .get("/fail", fail)
    .get("/broken", lambda _: Flux.just("start").concat_with(Flux.error(ValueError("midway"))))
    .get("/endless", lambda _: counted(Flux.from_iterable(itertools.repeat("x" * 10_000))))
    .get("/never", lambda _: counted(Mono.never()))
    .get("/counts", lambda _: f"{counts['made']} {counts['cancels']}")
    .get("/events", lambda it: Response.sse(Flux.just(Event("one\ntwo", it.query["type"], "1"), "three")))
    .get("/header", lambda it: Response("", headers={"x-value": it.query["value"]}))
    .get("/fetch", lambda it: explained(client.get(it.query["url"]).flat_map(lambda response: response.text())))
    .post("/relay", lambda it: client.post(it.query["url"], it.body).map(lambda response: response.body))
    .get("/listen", lambda it: client.sse(it.query["url"]).map(lambda one: f"{one.event} {one.id} {one.data}|"))
    .get("/lines", lambda it: explained(Files.lines(it.query["path"]).map(lambda line: line + "|")))
    .post("/save", lambda it: Files.write(it.query["path"], it.body).map(str))
    .get("/dial", lambda it: TcpClient.connect("localhost", int(it.query["port"])).flat_map_many(dial))
)


def run():
    echo = TcpServer.listen(lambda connection: connection.send(connection.inbound))
    servers = [site.listen(max_body_size=100_000), site.listen(cert=cert, key=key), echo]
    print(*(server.port for server in servers), flush=True)
    return (
        Files.stdin_lines().do_on_next(print).then(Mono.defer(lambda: Mono.when([one.close() for one in servers])))
    )


async def main():
    await run()


asyncio.run(main()) if mode else run().block()
