"""The examples of I/O, against a real Redis server and a real browser."""

import json
import os
import socket
import subprocess
from contextlib import contextmanager

import pytest
from scenario import ROOT
from test_compiled_examples import java, run
from test_script_examples import command, output_of

PATIENCE = 60


@contextmanager
def started(arguments, **options):
    with subprocess.Popen(arguments, cwd=ROOT, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def test_the_gateway_retries_and_then_falls_back():
    answer = '200 {"item":"tea","cents":250}'
    assert output_of("python/gateway.py") == [answer, f"{answer} (stale)", "502 no price is known"]


def test_redis_gives_a_value_of_any_size_or_none(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    with started(
        ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", tmp_path]
    ) as redis:
        assert any("Ready to accept" in line for line in redis.stdout)
        value = "two\r\nlines" + "x" * 300_000
        subprocess.run(["redis-cli", "-p", port, "-x", "set", "a key"], input=value.encode(), check=True)
        assert run([*java("RedisGet"), port, "a key"]) == value.splitlines()
        assert run([*java("RedisGet"), port, "another"]) == ["(nil)"]


@pytest.fixture
def browser(tmp_path):
    """Gives a function that runs a script in headless Chromium, over the pipes of its DevTools protocol."""
    flags = "--headless --no-sandbox --disable-gpu --no-first-run --disable-background-networking"
    flags += " --disable-component-update --disable-sync --no-proxy-server --remote-debugging-pipe"
    launch = f'exec chromium {flags} "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1'
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    arguments = [
        "timeout",
        str(PATIENCE),
        "sh",
        "-c",
        launch,
        "sh",
        offline,
        f"--user-data-dir={tmp_path}/profile",
    ]
    with started(arguments, stdin=subprocess.PIPE) as chromium:

        def ask(method, session=None, **params):
            message = {"id": 1, "method": method, "params": params} | ({"sessionId": session} if session else {})
            print(json.dumps(message), end="\0", file=chromium.stdin, flush=True)
            while "id" not in (answer := json.loads("".join(iter(lambda: chromium.stdout.read(1) or "\0", "\0")))):
                pass
            return answer.get("result", {})

        target = ask("Target.createTarget", url="about:blank")["targetId"]
        session = ask("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        yield lambda method, **params: ask(method, session, **params)


def test_the_live_page_shows_each_line_once_and_as_text(browser, tmp_path):
    def shown(count):
        script = "[...document.querySelectorAll('li')].map((item) => item.textContent)"
        while (
            len(
                items := browser("Runtime.evaluate", expression=script, returnByValue=True)
                .get("result", {})
                .get("value", [])
            )
            < count
        ):
            pass
        return items

    (log := tmp_path / "log").write_text("one\n<b>two</b>\n")
    arguments = [*command("node/live_page.mjs"), log]
    with started(arguments) as server:
        url = server.stdout.readline().split()[-1]
        browser("Page.navigate", url=url)
        assert shown(2) == ["one", "<b>two</b>"]
    with started(arguments, env=os.environ | {"PORT": url.rpartition(":")[2]}), log.open("a") as file:
        print("three", file=file, flush=True)
        assert shown(3) == ["one", "<b>two</b>", "three"]
