"""A gateway whose handler asks a flaky service, with a timeout, retries, and its last good answer as the fallback.

One thread serves both, since nothing blocks while a request waits.
"""

from typing import Any

from crossflux import Mono, Retry
from crossflux.io import HttpClient, HttpServer, HttpStatusError, Request, Response

# How the service behaves at each call. After these it is down.
moods = iter(["fails", "hangs", "works"])


def quote(request: Request) -> object:
    mood = next(moods, "fails")
    if mood == "hangs":
        return Mono.never()
    return {"item": request.query["item"], "cents": 250} if mood == "works" else Response("try again", 503)


service = HttpServer().get("/quotes", quote).listen()
client = HttpClient()
last_good: dict[str, Any] = {}


def may_recover(error: BaseException) -> bool:
    return error.status >= 500 if isinstance(error, HttpStatusError) else isinstance(error, OSError)


def price(request: Request) -> Mono[Any]:
    item = request.params["item"]

    def fall_back(_: BaseException) -> Mono[Response]:
        if item not in last_good:
            return Mono.just(Response("no price is known", 502))
        return Mono.just(Response(last_good[item], headers={"x-stale": "true"}))

    return (
        client.get(f"http://127.0.0.1:{service.port}/quotes", query={"item": item})
        .flat_map(lambda response: response.json())
        .timeout(1)
        .retry_when(Retry.backoff(2, 0.05).filter(may_recover))
        .do_on_next(lambda answer: last_good.update({item: answer}))
        .on_error_resume(fall_back)
    )


def show(url: str) -> Mono[str]:
    return client.get(url, any_status=True).flat_map(
        lambda got: got.text().map(lambda text: f"{got.status} {text}{' (stale)' * ('x-stale' in got.headers)}")
    )


with service, HttpServer().get("/prices/{item}", price).listen() as gateway:
    for name in ("tea", "tea", "coffee"):
        print(show(f"http://127.0.0.1:{gateway.port}/prices/{name}").block())
