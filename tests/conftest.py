import subprocess
from types import SimpleNamespace

import pytest


@pytest.fixture(scope="session")
def tls(tmp_path_factory):
    """An authority, and its certificate for localhost."""
    folder = tmp_path_factory.mktemp("tls")
    start = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
    leaf = "-addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE"
    for command in (
        f"{start} -subj /CN=authority -addext keyUsage=keyCertSign -keyout ca.key -out ca.pem",
        f"{start} -subj /CN=localhost {leaf} -CA ca.pem -CAkey ca.key -keyout key.pem -out cert.pem",
    ):
        subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return SimpleNamespace(ca=folder / "ca.pem", cert=folder / "cert.pem", key=folder / "key.pem")
