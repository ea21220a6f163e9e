"""Reads scenarios, encodes them for the runners, and reads the runners' traces. README.md has the format."""

import ast
import os
import re
import subprocess
import sys
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

import grid
from terms import call

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
CLASSES = f"{BUILD}/crossflux.jar{os.pathsep}{BUILD}/tests"
JAVA = ["java", "--enable-native-access=ALL-UNNAMED", "-Xcheck:jni", "-cp", CLASSES]
RUNNERS = {
    "rust": [ROOT / "target/debug/scenario-runner"],
    "c": [BUILD / "tests/scenario-runner"],
    "python": [sys.executable, "-X", "dev", "-u", ROOT / "tests/runners/runner.py"],
    "node": ["node", ROOT / "tests/runners/runner.mjs"],
    "java": [*JAVA, "Runner"],
}
# The Java runner, compiled against Project Reactor.
ORACLE = ["java", "-cp", f"{BUILD}/tck/jars/*{os.pathsep}{BUILD}/oracle", "Runner"]
# Neither the batch size nor private copies of links may show in a trace.
TUNINGS = {
    "default": {},
    "batch-1": {"CROSSFLUX_BATCH": "1", "CROSSFLUX_COPIES": "never"},
    "batch-3-copies": {"CROSSFLUX_BATCH": "3", "CROSSFLUX_COPIES": "always"},
}
VALGRIND = ["valgrind", "-q", "--error-exitcode=9", "--leak-check=full", "--show-possibly-lost=no"]
VALGRIND += ["--errors-for-leak-kinds=definite,indirect", f"--suppressions={ROOT}/tests/valgrind.supp"]
LOGGED = re.compile(r"(onSubscribe|request|onNext|onError|onComplete|cancel)\((.*)\)$")


@dataclass(frozen=True)
class Case:
    name: str
    stream: str = "Flux.never()"
    program: str = ""
    trace: str = ""
    subscriber: str = "lambdas()"
    script: str = ""
    recur: str = "0"
    reactor: str = ""
    without: list = field(default_factory=list)

    def expected(self):
        return [event.strip() for event in re.split(r"[;\n]", self.trace) if event.strip()]

    def encode(self):
        def parse(text):
            return ast.parse(f"({text})", mode="eval").body

        subscriber = parse(self.subscriber)
        given = {"lambdas": int(subscriber.func.id == "lambdas")}
        given |= {keyword.arg: ast.literal_eval(keyword.value) for keyword in subscriber.keywords}
        settings = [given.get(name, 0) for name in ("lambdas", "first", "each", "cancel_at", "throw_at")]
        commands = [parse(command) for command in self.script.split(";") if command.strip()]
        statements = [*ast.parse(self.program).body, parse(self.stream)]
        items = [
            parse(self.recur),
            ast.Call(ast.Name("last"), statements, []),
            *map(ast.Constant, settings),
            *commands,
        ]
        return call("case", items)


def load():
    files = sorted((ROOT / "tests/scenarios").glob("*.toml"))
    written = [
        Case(f"{path.stem}/{name}", **fields)
        for path in files
        for name, fields in tomllib.loads(path.read_text()).items()
    ]
    return written + [Case(**fields) for fields in grid.cases()]


def read_trace(output):
    """One case's events. Each says its time if that has moved. Uncaught errors come last, as Node has them."""
    events, uncaught, now = [], [], "0"
    for line in output.splitlines():
        if line.startswith("|"):
            time, event = line[1:].split(" ", 1)
            if event.startswith("uncaught"):
                uncaught.append(event)
            else:
                events.append(event if time == now else f"@{time} {event}")
                now = time
        elif logged := LOGGED.search(line):
            # Each host has its own way to show an error, and Reactor shows the subscription.
            shown = {"onError": "onError", "onSubscribe": "onSubscribe()"}.get(logged[1], logged[0])
            events.append(f"log {shown}")
        elif "crossflux" not in line:
            events.append(f"unexpected output: {line}")
    return events + uncaught


def run(language, tuning, cases, prefix=()):
    """The trace of each case that the language can express, by name."""
    cases = [case for case in cases if language not in case.without]
    result = subprocess.run(
        ["timeout", os.environ.get("PATIENCE", "600"), *prefix, *RUNNERS.get(language, ORACLE)],
        input="".join(case.encode() for case in cases),
        env=os.environ | TUNINGS[tuning],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    *outputs, rest = result.stdout.split("|end\n")
    where = cases[len(outputs)] if len(outputs) < len(cases) else "the end"
    assert result.returncode == 0 and not rest, f"the {language} runner stopped at {where}:\n{rest[-3000:]}"
    return {case.name: read_trace(output) for case, output in zip(cases, outputs, strict=True)}
