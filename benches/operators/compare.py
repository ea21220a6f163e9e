"""Times each operator beside its counterpart in each language, and prints a Markdown table.

ONLY=node picks a language, and NAMES="zip|merge" operators. QUICK=1 only checks that they still run, and agree.
"""

import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
CLASSES = os.pathsep.join(["build/crossflux.jar", "build/bench/jars/*", "build/bench/operators/{side}"])
COMMANDS = {
    "python": [sys.executable, "benches/operators/each.py", "{side}"],
    "node": ["node", "benches/operators/operators.mjs", "{side}"],
    "java": ["java", "--enable-native-access=ALL-UNNAMED", "-Xms1g", "-Xmx1g", "-cp", CLASSES, "Operators"],
    "rust": [os.environ.get("OUT", "target/release") + "/operators", "{side}"],
}


def measure(language: str, side: str) -> dict[str, tuple[float, int]]:
    """Each operator's time, and how many elements it emitted."""
    given = ["200", "1"] if os.environ.get("QUICK") else ["2000" if language == "python" else "10000", "200"]
    command = [
        *(word.format(side=side) for word in COMMANDS[language]),
        *given,
        *os.environ.get("NAMES", "").split(),
    ]
    output = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout
    return {name: (float(time), int(emitted)) for name, time, emitted in map(str.split, output.splitlines())}


def main() -> None:
    languages = [language for language in COMMANDS if os.environ.get("ONLY", "") in ("", language)]
    rows: dict[str, dict[str, str]] = defaultdict(dict)
    for language in languages:
        ours, peer = measure(language, "ours"), measure(language, "peer")
        for name, (time, emitted) in ours.items():
            if emitted != peer[name][1]:
                sys.exit(f"{language}: {name} emitted {emitted} elements, and its counterpart {peer[name][1]}")
            rows[name][language] = f"{time:,.1f} ({peer[name][0] / time:.2f}×)"
    print(f"| operator | {' | '.join(languages)} |\n|---|{'--:|' * len(languages)}")
    for name, cells in sorted(rows.items()):
        print(f"| {name} | {' | '.join(cells.get(language, '') for language in languages)} |")


if __name__ == "__main__":
    main()
