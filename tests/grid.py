"""Makes six cases of each entry in scenarios/operators/. README.md has the format."""

import re
import tomllib
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / "scenarios/operators"
FLUX = "Flux.just(1, 2, 3, 4).delay_elements(seconds(2))"
MONO = "Mono.just(1).delay_element(seconds(2))"
EMPTY = "Mono.delay(seconds(1)).flat_map(lambda x: Mono.empty())"
FAILS = "Mono.delay(seconds(1)).flat_map(lambda x: Mono.error(error('source')))"
HEARS = ".do_on_cancel(lambda: record('cancelled'))"
# What `$` and `%` are, and the subscriber.
KINDS = {
    "all": (FLUX, MONO, "lambdas()"),
    "empty": (f"{EMPTY}.flux()", EMPTY, "lambdas()"),
    "error": (f"Flux.just(1, 2).delay_elements(seconds(2)).concat_with({FAILS})", FAILS, "lambdas()"),
    "cancel": (FLUX + HEARS, MONO + HEARS, "lambdas()"),
    "none": (FLUX, MONO, "subscriber()"),
    "one": (FLUX, MONO, "subscriber(first=1, each=1)"),
}


def entries():
    files = sorted(FOLDER.glob("*.toml"))
    return {name: entry for path in files for name, entry in tomllib.loads(path.read_text()).items()}


def fields(name, entry, kind):
    flux, mono, subscriber = KINDS[kind]

    def filled(text):
        return re.sub(r"%(?! )", mono, text.replace("$", flux))

    wait = 5 if "$" in entry["stream"] + entry.get("program", "") else 1
    return {
        "name": f"operators/{name}/{kind}",
        "stream": filled(entry["stream"]),
        "program": filled(entry.get("program", "")),
        "subscriber": subscriber,
        "script": {"cancel": f"advance({wait}); cancel()", "none": "advance(20); request(99)"}.get(kind, ""),
        "trace": entry[kind],
        "reactor": entry.get("reactor", {}).get(kind, ""),
        "without": entry.get("without", []),
    }


def cases():
    return [fields(name, entry, kind) for name, entry in entries().items() for kind in KINDS if kind in entry]
