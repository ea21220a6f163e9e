"""Element types flow through a chain, and each operator has its documentation. The programs for Reactor show the
first for Java."""

import inspect
import subprocess

import pytest
from scenario import ROOT

import crossflux

CHECKERS = {
    "mypy": "build/venv/bin/mypy tests/types/chains.py",
    "pyright": "npx pyright -p tests/types",
    "tsc": "npx tsc --strict --noEmit --module nodenext --target esnext --types node tests/types/chains.ts",
}


@pytest.mark.parametrize("checker", CHECKERS)
def test_the_types_of_chains_are_exact(checker):
    result = subprocess.run(CHECKERS[checker].split(), cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


def test_javac_refuses_the_wrong_element_type(tmp_path):
    wrong = ["Flux<String> a = Flux.just(1).map(x -> x + 1)", "Object b = Mono.just(1).flatMap(x -> Flux.just(x))"]
    (tmp_path / "Wrong.java").write_text(f"import io.crossflux.*; class Wrong {{\n{wrong[0]};\n{wrong[1]}; }}")
    command = ["javac", "-cp", ROOT / "build/crossflux.jar", tmp_path / "Wrong.java"]
    assert (
        subprocess.run(command, capture_output=True, text=True, check=False).stderr.count("incompatible types")
        == 2
    )


@pytest.mark.parametrize(
    "kind", [crossflux.Flux, crossflux.Mono, crossflux.ConnectableFlux, crossflux.ParallelFlux]
)
def test_every_python_method_has_its_documentation(kind):
    assert [name for name in dir(kind) if name[0] != "_" and not inspect.getdoc(getattr(kind, name))] == []
