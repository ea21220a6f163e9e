"""Installs each package outside the checkout, and runs every sample of the README and the docs with it.

A sample says what it prints in comments that start with `prints: `.
"""

import os
import re
import subprocess
import sys
import zipfile

import pytest
from scenario import ROOT

SAMPLES = [
    pytest.param(language, code, id=f"{page.name}-{language}-{number}")
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    for number, (language, code) in enumerate(
        re.findall(r"^```(python|js|ts|java|c|rust)\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    )
]


def package(pattern):
    [path] = (ROOT / "dist").glob(pattern)
    return path


def shell(command, folder, **variables):
    environment = {key: value for key, value in os.environ.items() if key not in ("PYTHONPATH", "CLASSPATH")}
    environment |= {key: str(value) for key, value in variables.items()}
    result = subprocess.run(
        command, shell=True, cwd=folder, env=environment, capture_output=True, text=True, check=False
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    shell(
        '"$PYTHON" -m venv venv && venv/bin/pip install -q --no-index "$WHEEL"',
        folder,
        PYTHON=sys.executable,
        WHEEL=package("crossflux-*.whl"),
    )
    shell(
        'echo {} > package.json && npm install --offline --ignore-scripts "$TARBALL"',
        folder,
        TARBALL=package("crossflux-*.tgz"),
    )
    shell('cp "$JAR" crossflux.jar', folder, JAR=package("crossflux-*[0-9].jar"))
    shell(
        'mkdir c && tar -xzf "$ARCHIVE" -C c --strip-components=1', folder, ARCHIVE=package("crossflux-c-*.tar.gz")
    )
    (folder / "Cargo.toml").write_text(
        '[package]\nname = "sample"\nedition = "2024"\n[[bin]]\nname = "sample"\npath = "sample.rs"\n'
        f'[dependencies]\ncrossflux = {{ path = "{ROOT / "core"}" }}\n'
        # As in the workspace, whose builds of the dependencies it then shares.
        '[profile.dev.package."*"]\ndebug = false\n'
    )
    (folder / "Cargo.lock").write_text((ROOT / "Cargo.lock").read_text())
    return folder


C_FLAGS = "export PKG_CONFIG_PATH=c/lib/pkgconfig; cc -Wall -Wextra -Werror sample.c -o sample"
COMMANDS = {
    "python": (
        "sample.py",
        '"$ROOT/build/venv/bin/mypy" --python-executable venv/bin/python sample.py >&2 && venv/bin/python sample.py',
    ),
    "js": ("sample.mjs", "node sample.mjs"),
    "ts": (
        "typed.mts",
        '"$ROOT/node_modules/.bin/tsc" --strict --module nodenext --target esnext typed.mts && node typed.mjs',
    ),
    "java": ("Sample.java", "java --enable-native-access=ALL-UNNAMED -cp crossflux.jar Sample.java"),
    "c": ("sample.c", f"{C_FLAGS} $(pkg-config --cflags --libs crossflux) && LD_LIBRARY_PATH=c/lib ./sample"),
    "rust": (
        "sample.rs",
        'cargo run -q --offline --config "$ROOT/.cargo/config.toml" --target-dir "$ROOT/target"',
    ),
}


@pytest.mark.parametrize(("language", "code"), SAMPLES)
def test_a_sample_prints_what_it_says(project, language, code):
    name, command = COMMANDS[language]
    (project / name).write_text(code)
    expected = re.findall(r"(?:#|//) prints: (.*)", code)
    assert expected
    assert shell(command, project, ROOT=ROOT).splitlines() == expected


def test_the_wheel_has_the_command(project):
    assert shell("echo 7 | venv/bin/crossflux feed publish numbers command.db", project) == "published 1 value\n"


def test_every_language_has_a_sample():
    assert {sample.values[0] for sample in SAMPLES} == set(COMMANDS)


def test_the_static_library_links_and_the_header_is_valid_cpp(project):
    (project / "words.txt").write_text("a b a\n")
    build = 'cc -Ic/include "$ROOT/examples/c/word_count.c" c/lib/libcrossflux.a -lpthread -ldl -lm -o static'
    assert (
        shell(f"{build} && ./static words.txt", project, ROOT=ROOT)
        == "c: 1 lines, 3 words\nmost common: a (2) b (1)\n"
    )
    shell(
        "echo '#include <crossflux.h>' | c++ -std=c++23 -Wall -Wextra -Werror -Ic/include -fsyntax-only -x c++ -",
        project,
    )


@pytest.mark.parametrize(("kind", "entry"), [("sources", "Flux.java"), ("javadoc", "Flux.html")])
def test_the_jar_has_its_companions(kind, entry):
    assert f"io/crossflux/{entry}" in zipfile.ZipFile(package(f"crossflux-*-{kind}.jar")).namelist()
