"""Streams an endless Flux from a FastAPI handler. The client sets the pace, and cancels it by leaving.

Run it, and try `curl -N URL/readings | less`. `curl URL/progress` shows how far the source has got.
"""

import itertools
import json
import socket

import uvicorn
from fastapi import FastAPI
from fastapi.responses import StreamingResponse

from crossflux import Flux

app = FastAPI()
progress = {"produced": 0}


def measure(number: int) -> dict[str, object]:
    progress["produced"] += 1
    return {"id": number, "samples": [number % 100] * 256}


@app.get("/readings")
async def readings() -> StreamingResponse:
    lines = (
        Flux.from_iterable(itertools.count())
        .map(measure)
        .map(lambda reading: json.dumps(reading) + "\n")
        .do_on_cancel(lambda: print("cancelled: the client left", flush=True))
    )
    return StreamingResponse(lines, media_type="application/x-ndjson")


@app.get("/progress")
async def get_progress() -> dict[str, int]:
    return progress


if __name__ == "__main__":
    with socket.create_server(("127.0.0.1", 0)) as listener:
        print(f"listening on http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
