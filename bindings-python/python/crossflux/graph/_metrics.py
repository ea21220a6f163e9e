"""The statistics of the whole process."""

import json
from typing import Unpack

from .. import _port
from ._types import Snapshot
lazy from ..io._listener import ListenOptions, Server


class Metrics:
    """Reads the counters of every graph, every stream under `metrics()`, and every loop and pool."""

    @staticmethod
    def snapshot() -> Snapshot:
        """The counters as they are now."""
        snapshot: Snapshot = json.loads(_port.port.call("graph_snapshot", 1))
        return snapshot

    @staticmethod
    def prometheus() -> str:
        """The same, in Prometheus's text format."""
        return str(_port.port.call("graph_prometheus"))

    @staticmethod
    def serve(port: int = 0, **options: Unpack[ListenOptions]) -> Server:
        """Serves a live page at `/`, and Prometheus's text at `/metrics`. By default it listens on 127.0.0.1."""
        return Server(None, "metrics", {"port": port, **options})
