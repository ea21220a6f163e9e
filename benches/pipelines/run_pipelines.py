"""Times random pipelines from the tests' generator beside RxPY, RxJS and Reactor. SEED picks others.

Each language's timer takes pipelines as source code, one a line. It prints the nanoseconds that each takes to build and
run, how many elements it emits, and their sum. Every ratio goes to build/bench/pipelines-LANGUAGE.txt, the worst first.
"""

import importlib
import os
import random
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from dialects import DIALECTS, PYTHON, Unwritable
from harness import QUICK, ROOT, Table, is_wanted, java, output_of

# The tests have no types.
forms, fuzz = map(importlib.import_module, ("forms", "fuzz"))

COUNT, PASSES, MILLISECONDS = (12, 1, 0) if QUICK else (200, 16, 4)
TIMERS = {
    "python": [sys.executable, "benches/pipelines/timer.py"],
    "node": ["node", "benches/pipelines/timer.mjs"],
}


def is_writable(form: str) -> bool:
    text = fuzz.fill(random.Random(0), form).replace("@", "Flux.empty()")
    try:
        return "||" not in form and bool(PYTHON.write(f"x{text}" if text.startswith(".") else text))
    except Unwritable:
        return False


def pipelines() -> list[str]:
    """Every other one reads 1,000 numbers in place of the generator's source, which has at most 40."""
    forms.SOURCES[:] = filter(is_writable, forms.SOURCES)
    fuzz.KINDS["timeless"] = list(filter(is_writable, forms.DIRECT + forms.QUEUEING))
    rng, found = random.Random(int(os.environ.get("SEED", "1"))), list[str]()
    while len(found) < COUNT:
        source, *steps = fuzz.pipeline(rng, "timeless", 1)
        # Each inner publisher multiplies the work.
        if steps and sum("x: @" in step.form for step in steps) <= 1:
            start = "Flux.from_iterable(digits())" if len(found) % 2 else fuzz.render([source])
            found.append(start + fuzz.render(steps))
    return found


def time_in_java(library: str, sources: list[str]) -> str:
    text = Path(ROOT, "benches/pipelines/Timer.java").read_text()
    text = text.replace("// Each pipeline goes here.", "".join(f"all.add(() -> {one});\n" for one in sources))
    with TemporaryDirectory(dir=ROOT / "build/bench") as folder:
        path, (_, option, *classes) = Path(folder, "Timer.java"), java(Path(folder).name)
        path.write_text(text.replace("io.crossflux", "reactor.core.publisher") if library == "reactor" else text)
        output_of("javac", "-Xlint:all,-path,-classfile", "-Werror", "-proc:none", *classes, path)
        return output_of("java", option, *classes, "Timer", PASSES, MILLISECONDS)


def measure(language: str, library: str, chosen: list[str]) -> list[tuple[float, list[str]]]:
    sources = [DIALECTS[language][library].write(pipeline) for pipeline in chosen]
    if language == "java":
        output = time_in_java(library, sources)
    else:
        command = [*TIMERS[language], str(PASSES), str(MILLISECONDS)]
        output = subprocess.check_output(command, cwd=ROOT, input="\n".join(sources), text=True)
    return [(float(time), result) for time, *result in map(str.split, output.splitlines())]


def main() -> None:
    headings = ("geometric mean:", "short sources:", "1,000 numbers:", "slowest tenth:", "at 1× or more:")
    table, chosen = Table("language", "peer", *headings), pipelines()
    for language in (language for language in DIALECTS if is_wanted("pipelines", language)):
        _, peer = DIALECTS[language]
        ours, theirs = (measure(language, library, chosen) for library in DIALECTS[language])
        wrong = [pipeline for pipeline, one, other in zip(chosen, ours, theirs, strict=True) if one[1] != other[1]]
        assert not wrong, f"{peer} gives another result for {wrong}"
        ratios = [other[0] / one[0] for one, other in zip(ours, theirs, strict=True)]
        ranked = sorted(zip(ratios, ours, chosen, strict=True))
        lines = (f"{ratio:.2f}× {time:,.0f} ns {pipeline}\n" for ratio, (time, _), pipeline in ranked)
        Path(ROOT, f"build/bench/pipelines-{language}.txt").write_text("".join(lines))
        groups = (ratios, ratios[::2], ratios[1::2], sorted(ratios)[: COUNT // 10])
        means = (f"{statistics.geometric_mean(group):.2f}×" for group in groups)
        table.add(language, peer, *means, f"{sum(ratio >= 1 for ratio in ratios)} of {COUNT}")


if __name__ == "__main__":
    main()
