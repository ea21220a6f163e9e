"""The examples of I/O, against a real Redis server and a real browser."""

import os
import socket
import subprocess

from processes import started
from test_compiled_examples import java, run
from test_script_examples import command, output_of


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
