"""Compares random pipelines and demand with Project Reactor: fuzz.py SECONDS. SEED picks the first of them.

Reactor defines the whole trace only where nothing is queued. A pipeline that queues is held to its elements and its
end, and has no errors, since those overtake queued elements there. One that depends on time gets all its demand at
once, and is held to the times of those too. forms.py has the parts of each kind.
"""

import os
import random
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import forms
import scenario

KINDS = {
    "direct": forms.DIRECT + forms.FAILING,
    "queueing": forms.DIRECT + forms.QUEUEING * 2,
    "timed": forms.DIRECT + forms.TIMED * 4,
}


@dataclass(frozen=True)
class Part:
    form: str
    inner: tuple = ()

    def text(self, side):
        return self.form.split(" || ")[side].replace("@", render(self.inner, side))


def render(parts, side=0):
    """Our text or, for a side of -1, Reactor's."""
    return "".join(part.text(side) for part in parts)


@dataclass(frozen=True)
class Trial:
    parts: tuple
    kind: str
    subscriber: str
    script: tuple

    def case(self, name, side=0):
        script = "; ".join((*self.script, "request(9999999)", "advance(8000000000)"))
        return scenario.Case(name, render(self.parts, side), subscriber=self.subscriber, script=script)

    def compared(self, trace):
        now, timed = "0", []
        for line in trace:
            moved, event = re.fullmatch(r"(?:@(\d+) )?(.*)", line).groups()
            now = moved or now
            timed.append((now, event))
        if self.kind != "direct":
            signals = [(at, event) for at, event in timed if event.startswith(("next", "complete", "error"))]
            return signals if self.kind == "timed" else [event for _, event in signals]
        # Where a `do_finally` runs among the signals of its moment depends there on which call is draining.
        endings = sorted((at, event.split()[1]) for at, event in timed if event.startswith("finally"))
        return [(at, event) for at, event in timed if not event.startswith("finally")], endings

    def smaller(self):
        yield from (replace(self, parts=parts) for parts in smaller(self.parts))
        yield from (replace(self, script=self.script[:i] + self.script[i + 1 :]) for i in range(len(self.script)))


def smaller(parts):
    for index, part in enumerate(parts):
        before, after = parts[:index], parts[index + 1 :]
        if index:
            yield before + after
        if part.inner:
            yield part.inner + after
            yield from ((*before, replace(part, inner=inner), *after) for inner in smaller(part.inner))


def fill(rng, form, times=range(4)):
    fillers = {
        "N": lambda: rng.randrange(4),
        "P": lambda: rng.choice([1, 2, 3, 35]),
        "K": lambda: rng.randrange(100),
        "S": lambda: f"Schedulers.{rng.choice(['immediate', 'single', 'parallel'])}()",
        # What stands for an operator in Reactor needs the same time.
        "T": lambda: f"seconds({shared if '||' in form else rng.choice(times)})",
    }
    shared = rng.choice(times)
    return re.sub(r"\b[NPKST]\b", lambda letter: str(fillers[letter[0]]()), form)


def pipeline(rng, kind, depth):
    def part(choices):
        form = rng.choice([form for form in choices if depth or "@" not in form])
        filled = fill(rng, form, range(100_000, 1_000_000) if kind == "timed" else range(4))
        return Part(filled, pipeline(rng, kind, depth - 1) if "@" in form else ())

    source = part(forms.SOURCES)
    if kind == "timed":
        source = replace(
            source,
            form=source.form
            + part([".on_backpressure_buffer().take(6).delay_elements(T).delay_subscription(T)"]).form,
        )
    return (source, *(part(KINDS[kind]) for _ in range(rng.randrange(5))))


def trial(rng):
    kind = rng.choice(list(KINDS))
    if kind == "timed":
        return Trial(pipeline(rng, kind, 1), kind, f"subscriber(first={sys.maxsize})", ())
    subscriber = f"subscriber(first={rng.choice([0, 1, 3, 1000])}, each={rng.choice([0, 0, 1, 2])})"
    commands = [f"request({rng.choice([1, 2, 33])})", f"advance({rng.randrange(4)})"] * 5
    script = tuple(rng.choices(commands + ["cancel()"] * (kind == "direct"), k=4))
    return Trial(pipeline(rng, kind, 2), kind, subscriber, script)


def mismatches(trials):
    """Each trial that differs, with our trace and Reactor's."""

    def run(language, side):
        return scenario.run(
            language, "default", [one.case(str(at), side) for at, one in enumerate(trials)]
        ).values()

    with ThreadPoolExecutor() as pool:
        ours, theirs = pool.map(run, ["python", "reactor"], [0, -1])
    compared = zip(trials, ours, theirs, strict=True)
    return [(one, a, b) for one, a, b in compared if one.compared(a) != one.compared(b)]


def shortest(found):
    return min(found, key=lambda mismatch: len(render(mismatch[0].parts)) + len(mismatch[0].script))


def search(seed, count):
    """Describes the smallest mismatch that it can make of any among `count` trials, or returns None."""
    rng = random.Random(seed)
    found, best = mismatches([trial(rng) for _ in range(count)]), None
    while found:
        best = shortest(found)
        found = mismatches(list(best[0].smaller()))
    if best is None:
        return None
    case = best[0].case("")
    lines = [f"seed {seed}: {case.stream}", f"{case.subscriber}: {case.script}"]
    return "\n".join([*lines, "ours:    " + "; ".join(best[1]), "Reactor: " + "; ".join(best[2])])


if __name__ == "__main__":
    first, end, batch = int(os.environ.get("SEED", "1")), time.monotonic() + float(sys.argv[1]), 5000
    seed = first
    while time.monotonic() < end:
        if report := search(seed, batch):
            sys.exit(report)
        seed += 1
    print(f"{(seed - first) * batch:,} pipelines gave the same on both")
