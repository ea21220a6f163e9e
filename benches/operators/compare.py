"""Times each operator beside its counterpart in each language. NAMES="zip|merge" picks operators."""

import os
import sys
from collections import defaultdict

from harness import QUICK, RUST, Table, is_wanted, java, output_of

COMMANDS = {
    "python": [sys.executable, "benches/operators/each.py", "{side}"],
    "node": ["node", "benches/operators/operators.mjs", "{side}"],
    "java": java("operators/{side}", "-Xms1g", "-Xmx1g", "Operators"),
    "rust": [f"{RUST}/operators", "{side}"],
}


def measure(language: str, side: str) -> dict[str, tuple[float, int]]:
    """Each operator's time, and how many elements it emitted."""
    given = ["200", "1"] if QUICK else ["2000" if language == "python" else "10000", "200"]
    program = (word.format(side=side) for word in COMMANDS[language])
    output = output_of(*program, *given, *os.environ.get("NAMES", "").split())
    return {name: (float(time), int(emitted)) for name, time, emitted in map(str.split, output.splitlines())}


def main() -> None:
    languages = [language for language in COMMANDS if is_wanted("operators", language)]
    rows: dict[str, dict[str, str]] = defaultdict(dict)
    for language in languages:
        ours, peer = measure(language, "ours"), measure(language, "peer")
        for name, (time, emitted) in ours.items():
            if emitted != peer[name][1]:
                sys.exit(f"{language}: {name} emitted {emitted} elements, and its counterpart {peer[name][1]}")
            rows[name][language] = f"{time:,.1f} ({peer[name][0] / time:.2f}×)"
    table = Table("operator", *(f"{language}:" for language in languages))
    for name, cells in sorted(rows.items()):
        table.add(name, *(cells.get(language, "") for language in languages))


if __name__ == "__main__":
    main()
