import os
import subprocess

import pytest
from scenario import ROOT

LANGUAGES = ["rust", "c", "python", "node", "java"]
TEXT = "to be,  or\tnot\n\nto be, 100%s naïve\u00a0to\u2003😀\n"
EXPECTED = [f"{language}: 3 lines, 10 words" for language in LANGUAGES] + [
    "most common: to (3) be, (2) or (1) not (1) 100%s (1)"
]


def fed(lines, size):
    received = [f"{language}: received {lines} lines, {size} bytes" for language in ("node", "java", "c")]
    return [f"python: published {lines} lines to a feed", *received]


def demo(path):
    return subprocess.run(["scripts/demo.sh", path], cwd=ROOT, capture_output=True, encoding="utf-8", check=False)


def test_make_demo_counts_the_readme_as_wc_does():
    environment = {
        key: value for key, value in os.environ.items() if key not in ("FILE", "MAKEFLAGS", "MAKELEVEL")
    }
    output = subprocess.check_output(["make", "demo"], cwd=ROOT, env=environment, encoding="utf-8").splitlines()
    counts = subprocess.check_output(["wc", "-lw", "README.md"], cwd=ROOT, env=environment | {"LC_ALL": "C.UTF-8"})
    lines, words = map(int, counts.split()[:2])
    assert output[:5] == [f"{language}: {lines} lines, {words} words" for language in LANGUAGES]
    assert output[5].startswith("most common: ")
    assert output[6:] == fed(lines, (ROOT / "README.md").stat().st_size - lines)


@pytest.mark.parametrize(
    "text",
    [TEXT, TEXT.replace("\n", "\r\n"), TEXT.replace("\n", "\r"), "\ufeff" + TEXT, TEXT.rstrip("\n")],
    ids=["clean", "crlf", "cr", "byte-order-mark", "no-last-newline"],
)
def test_files_as_people_save_them_give_the_same_counts(tmp_path, text):
    (path := tmp_path / "a file.txt").write_bytes(text.encode())
    assert demo(path).stdout.splitlines() == EXPECTED + fed(3, len(TEXT.encode()) - 3)


def test_an_empty_file(tmp_path):
    (path := tmp_path / "empty.txt").touch()
    assert demo(path).stdout.splitlines() == [f"{language}: 0 lines, 0 words" for language in LANGUAGES] + [
        "most common:",
        *fed(0, 0),
    ]


def test_text_that_is_not_utf_8_is_refused_with_the_cause(tmp_path):
    (path := tmp_path / "wide.txt").write_bytes(TEXT.encode("utf-16"))
    result = demo(path)
    assert (result.returncode, result.stdout) == (1, "")
    assert f"cannot read {path} as UTF-8 text" in result.stderr
