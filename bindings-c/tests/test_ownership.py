import subprocess

from scenario import BUILD, VALGRIND


def test_ownership_under_valgrind():
    result = subprocess.run([*VALGRIND, BUILD / "tests/ownership"], capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, "")
