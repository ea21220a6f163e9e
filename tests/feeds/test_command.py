"""The `crossflux` command."""

import json
import subprocess
import sys

import pytest
from numbered import Reader, stored, subscription
from scenario import ROOT
from waiting import PATIENCE

from crossflux import Feed, Flux

COMMAND = [ROOT / "target/debug/crossflux", "feed"]
pytestmark = pytest.mark.parametrize("store", ["file", "nats"], indirect=True)


def run(*words, given=b"", status=0, command=COMMAND):
    result = subprocess.run([*command, *words], input=given, capture_output=True, timeout=PATIENCE, check=False)
    assert result.returncode == status, result.stderr
    return (result.stderr if status else result.stdout).decode()


def test_list_and_info(feed, store):
    feed.subscribe(Reader(), name="a\x1b[2J", policy="best_effort", buffer_size=2)
    feed.publish(Flux.range(0, 5)).block()
    assert [json.loads(line) for line in run("list", store, "--json").splitlines()] == [feed.info()]
    assert json.loads(run("info", "--json", feed.handle)) == feed.info()
    assert run("list", store).splitlines()[1].split()[:4] == [feed.name, "json", "open", "5"]
    assert run("info", feed.name, store).splitlines()[-2:] == [
        "SUBSCRIPTION  STATE   POLICY       BUFFER  CURSOR  LAG  DROPPED",
        '"a\\u{1b}[2J"  online  best_effort  2       0       5    3',
    ]


@pytest.mark.parametrize("given", [b"1\n[2]\n", b"\xef\xbb\xbf1\r\n\r\n[2]"])
def test_publish_takes_lines_as_people_save_them(feed, given):
    assert run("publish", feed.handle, "--complete", given=given) == "published 2 values\n"
    assert feed.flux(0).collect_list().block() == [1, [2]]


def test_publish_names_the_line_that_is_no_value(feed):
    assert "line 3: a feed cannot take this value" in run("publish", feed.handle, given=b"1\n\nhello\n4", status=1)
    assert stored(feed) == [1]


def test_tail_follows_and_prints_one_line_for_each_value(make):
    feed = make(codec="text")
    feed.publish(Flux.range(0, 20).map(str)).block()
    with subprocess.Popen([*COMMAND, "tail", feed.handle], stdout=subprocess.PIPE, text=True) as tail:
        assert tail.stdout.readline() == "10\n"
        feed.submit("two\nlines")
        feed.complete()
        assert tail.stdout.read().splitlines()[-2:] == ["19", '"two\\nlines"']
    assert run("tail", feed.handle, "--from", "3", "-n", "1", "--json") == '{"offset":3,"value":"3"}\n'


def test_bytes_are_base64_both_ways(make):
    feed = make(codec="bytes")
    assert run("publish", feed.handle, "--json", given=b"AP8=\n") == '{"published":1}\n'
    assert (stored(feed), run("tail", feed.handle, "--no-follow")) == ([b"\0\xff"], "AP8=\n")


def test_seek_and_delete(store):
    run("publish", "brief", store, "--codec", "text", given=b"a\nb\n")
    with Feed.open("brief", store) as feed:
        assert run("seek", "brief", store, "-s", "x", "--to", "latest") == '"x" resumes at offset 2\n'
        assert subscription(feed, "x")["cursor"] == 2
        run("delete", "brief", store, "--subscription", "x")
        assert feed.info()["subscriptions"] == []
    assert run("delete", feed.handle) == "deleted the feed brief\n"
    assert json.loads(run("info", "brief", store, "--json", status=1))["error"].startswith(
        "there is no feed named"
    )


def test_python_has_the_same_command(feed):
    command = [sys.executable, "-m", "crossflux", "feed"]
    assert json.loads(run("info", feed.handle, "--json", command=command)) == feed.info()
    assert run("--help", command=command) == run("--help")
    assert "unrecognized subcommand" in run("frob", status=2, command=command)
