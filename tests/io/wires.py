"""Raw connections, for the tests of I/O."""

import socket
import subprocess

from waiting import PATIENCE


def connect(port, sent=b""):
    connection = socket.create_connection(("127.0.0.1", port), PATIENCE)
    connection.sendall(sent)
    return connection


def asking(path, version="1.1"):
    return f"GET {path} HTTP/{version}\r\nhost: here\r\n\r\n".encode()


def drain(connection):
    return b"".join(iter(lambda: connection.recv(65536), b""))


def curl(*arguments, **options):
    command = ["curl", "-sS", "--max-time", str(PATIENCE), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, check=False, **options)
