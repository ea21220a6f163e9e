"""Real NATS servers on loopback."""

import contextlib
import json
import os
import shutil
import socket
import subprocess

from waiting import PATIENCE, eventually


def free_ports(count):
    with contextlib.ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [one.getsockname()[1] for one in sockets]


class Nats:
    def __init__(self, folder, settings="", port=None, jetstream=True):
        self.port, self._log = port or free_ports(1)[0], folder / "log"
        self.name, self.url = f"n{self.port}", f"nats://127.0.0.1:{self.port}"
        folder.mkdir(exist_ok=True)
        storage = f'jetstream {{ store_dir: "{folder}" }}' if jetstream else ""
        self._config = folder / "nats.conf"
        self._config.write_text(
            f"listen: 127.0.0.1:{self.port}\nserver_name: {self.name}\n{storage}\n{settings}\n"
        )
        self.start()

    def start(self):
        program = shutil.which("nats-server", path=os.environ["PATH"] + ":/usr/sbin")
        assert program, "nats-server is not installed"
        with self._log.open("w") as log:
            self.process = subprocess.Popen([program, "-c", self._config], stderr=log)
        eventually(lambda: "Server is ready" in self._log.read_text() or self.process.poll() is not None)
        assert self.process.poll() is None, self._log.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def ask(self, subject, body=""):
        """JetStream's answer to one request."""
        with socket.create_connection(("127.0.0.1", self.port), PATIENCE) as link, link.makefile("rb") as lines:
            link.sendall(
                f'CONNECT {{"verbose":false}}\r\nSUB r 1\r\nPUB {subject} r {len(body)}\r\n{body}\r\n'.encode()
            )
            next(line for line in lines if line.startswith(b"MSG"))
            return json.loads(next(lines))


@contextlib.contextmanager
def cluster(folder):
    ports = free_ports(6)
    routes = ", ".join(f"nats://127.0.0.1:{port}" for port in ports[3:])
    with contextlib.ExitStack() as stack:
        settings = [
            f"cluster {{ name: three, listen: 127.0.0.1:{port}, routes: [{routes}] }}" for port in ports[3:]
        ]
        yield [
            stack.enter_context(Nats(folder / str(port), one, port))
            for port, one in zip(ports, settings, strict=False)
        ]
