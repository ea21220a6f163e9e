"""Draws docs/performance/chart.svg from the table in docs/performance/rows.md."""

import math
import re
from collections.abc import Iterator

from harness import LANGUAGES, ROOT

FOLDER = ROOT / "docs/performance"
MARGIN, PANEL, GAP, TOP, LINE = 90, 170, 14, 78, 20
LEAST, MOST = 0.003, 300
SIZES = {"10": "#d95f02", "1,000": "#7570b3", "largest": "#1b9e77"}


def ratios() -> Iterator[tuple[str, str, str, float]]:
    """The language, the row, the size and the ratio to the fastest peer of each cell of numbers in a busy process."""
    cell = r"^\| (\w+) \| (\S+) \| numbers \| (\S+) \| (?:busy|static) \|[^(]*\(([\d.]+)×"
    for language, row, size, ratio in re.findall(cell, (FOLDER / "rows.md").read_text(), re.MULTILINE):
        if row != "metered":
            yield language, row, size if size in SIZES else "largest", float(ratio)


def across(language: str, ratio: float) -> float:
    share = math.log(min(max(ratio, LEAST), MOST) / LEAST, MOST / LEAST)
    return round(MARGIN + list(LANGUAGES).index(language) * (PANEL + GAP) + share * PANEL, 1)


def text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>'


def shapes() -> Iterator[str]:
    cells = list(ratios())
    rows = {row: TOP + LINE * at for at, row in enumerate(dict.fromkeys(row for _, row, _, _ in cells))}
    width, bottom = MARGIN + len(LANGUAGES) * (PANEL + GAP), TOP + LINE * len(rows)
    yield f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {bottom + 14}" font-family="sans-serif" font-size="12">'
    yield '<rect width="100%" height="100%" fill="white"/>'
    yield text(
        MARGIN, 20, "How many times faster than the fastest peer, or in C a plain loop. Shaded is slower.", "start"
    )
    for at, (size, colour) in enumerate(SIZES.items()):
        yield f'<circle cx="{width - 300 + 100 * at}" cy="16" r="4" fill="{colour}"/>'
        yield text(width - 290 + 100 * at, 20, size if at else f"{size} elements", "start")
    for language, name in LANGUAGES.items():
        left, even, height = across(language, LEAST), across(language, 1), bottom - TOP
        yield f'<rect x="{left}" y="{TOP - LINE / 2}" width="{even - left:.1f}" height="{height}" fill="#f3f3f3"/>'
        yield text(even, TOP - 24, name)
        for tick in (0.01, 0.1, 1, 10, 100):
            yield f'<path d="M{across(language, tick)} {TOP - LINE / 2}v{height}" stroke="{"#555" if tick == 1 else "#ddd"}"/>'
            yield text(across(language, tick), bottom + 6, f"{tick}")
    yield from (text(MARGIN - 8, y + 4, row, "end") for row, y in rows.items())
    for language, row, size, ratio in cells:
        yield f'<circle cx="{across(language, ratio)}" cy="{rows[row]}" r="4" fill="{SIZES[size]}" opacity=".85"/>'
    yield "</svg>"


(FOLDER / "chart.svg").write_text("\n".join(shapes()) + "\n")
