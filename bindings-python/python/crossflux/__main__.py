"""The `crossflux` command."""

import signal
import sys

from . import _native


def main() -> None:
    # Python would handle Ctrl-C only once the command had returned.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.run_command(sys.argv))


if __name__ == "__main__":
    main()
