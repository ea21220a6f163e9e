import subprocess

import pytest
from scenario import BUILD, VALGRIND


@pytest.mark.parametrize("program", ["ownership", "threads"])
def test_a_program_passes_under_valgrind(program):
    result = subprocess.run([*VALGRIND, BUILD / "tests" / program], capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, "")
