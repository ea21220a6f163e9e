"""Raw connections, for the tests of I/O."""

import socket
import subprocess
import time

PATIENCE = 60


def connect(port, sent=b""):
    connection = socket.create_connection(("127.0.0.1", port), PATIENCE)
    connection.sendall(sent)
    return connection


def asking(path, version="1.1"):
    return f"GET {path} HTTP/{version}\r\nhost: here\r\n\r\n".encode()


def drain(connection):
    return b"".join(iter(lambda: connection.recv(65536), b""))


def eventually(condition):
    """Waits for something that another thread or process does. It only ends a test that would hang."""
    end = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.002)


def settled(read):
    """What `read` gives once that has stopped rising."""
    value, unchanged = read(), 0
    while unchanged < 20:
        time.sleep(0.005)
        before, value = value, read()
        unchanged = unchanged + 1 if value == before else 0
        assert value < 100_000
    return value


def curl(*arguments, **options):
    command = ["curl", "-sS", "--max-time", str(PATIENCE), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, check=False, **options)
