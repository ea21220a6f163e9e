"""Programs that were written for Project Reactor, compiled against it and, with other imports, against us."""

import os
import re
import subprocess

import pytest
from scenario import BUILD, ROOT

FOLDER = ROOT / "tests/jvm/programs"
PROGRAMS = sorted(path for path in FOLDER.glob("*.java") if path.stem != "Signatures")
REACTOR, OURS = f"{BUILD}/tck/jars/*", f"{BUILD}/crossflux.jar"


def with_our_imports(source):
    source = re.sub(r"^import reactor\.[a-z.]+\.", "import io.crossflux.", source, flags=re.MULTILINE)
    return re.sub(
        r"^import org\.reactivestreams\.", "import java.util.concurrent.Flow.", source, flags=re.MULTILINE
    )


def compile_all(folder, class_path, sources):
    for name, source in sources.items():
        (folder / name).write_text(source)
    command = ["javac", "-Xlint:all,-path", "-Werror", "-proc:none", "-cp", class_path, *sources]
    subprocess.run(command, cwd=folder, check=True)
    return f"{class_path}{os.pathsep}{folder}"


def output(class_path, name):
    return subprocess.check_output(["java", "-cp", class_path, name], text=True, timeout=120)


@pytest.fixture(scope="module")
def class_paths(tmp_path_factory):
    sources = {path.name: path.read_text() for path in PROGRAMS}
    theirs = compile_all(tmp_path_factory.mktemp("theirs"), REACTOR, sources)
    ours = {name: with_our_imports(source) for name, source in sources.items()}
    return compile_all(tmp_path_factory.mktemp("ours"), OURS, ours), theirs


@pytest.mark.parametrize("program", [path.stem for path in PROGRAMS])
def test_it_prints_the_same_on_both(class_paths, program):
    ours, theirs = (output(class_path, program) for class_path in class_paths)
    assert len(theirs.splitlines()) > 10
    assert ours == theirs


def test_we_have_every_public_method_of_reactor(tmp_path):
    sources = {"Signatures.java": (FOLDER / "Signatures.java").read_text()}
    class_path = compile_all(tmp_path, f"{REACTOR}{os.pathsep}{OURS}", sources)
    result = subprocess.run(["java", "-cp", class_path, "Signatures"], capture_output=True, text=True, check=False)
    assert (result.stdout, result.returncode) == ("", 0)
