import os
import subprocess

import pytest
from scenario import BUILD, ROOT, VALGRIND

EXAMPLES = BUILD / "examples"


def java(name, *jars):
    path = os.pathsep.join(map(str, [BUILD / "crossflux.jar", EXAMPLES, *jars]))
    return ["java", "--enable-native-access=ALL-UNNAMED", "-cp", path, name]


def run(command):
    result = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=120, check=False)
    # An error that nobody handles leaves the status at 0, and shows only on standard error.
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.splitlines()


@pytest.mark.parametrize(
    "command",
    [java("Crawler"), [EXAMPLES / "crawler-rust"], [EXAMPLES / "crawler-c"], [*VALGRIND, EXAMPLES / "crawler-c"]],
    ids=["java", "rust", "c", "c-valgrind"],
)
def test_a_crawler_saves_once_each_page_that_exists(tmp_path, command):
    (path := tmp_path / "pages.txt").write_text("from an earlier run\n")
    assert run([*command, path]) == ["page 13 is missing", "saved 19 of 20 pages in 3 batches"]
    assert sorted(path.read_text().splitlines()) == sorted(f"page {page}" for page in range(1, 21) if page != 13)


def test_a_cursor_is_not_read_ahead_and_is_closed_at_any_end():
    drivers = sorted((BUILD / "applications" / "jars").glob("sqlite-jdbc-*.jar"))
    assert drivers, "SQLite's JDBC driver has not been fetched"
    assert run(java("DatabaseCursor", drivers[-1])) == [
        "slow consumer: [1, 2, 3, 4, 5], closed after 5 rows",
        "whole table: 5000050000, closed after 100000 rows",
        "bad row: SQLiteException, closed after 3 rows",
    ]
