"""Compares random pipelines and demand with Project Reactor: fuzz.py SECONDS. SEED picks the first of them.

Reactor defines the whole trace only where nothing is queued. A pipeline that queues is held to its elements and its
end, and has no errors, since those overtake queued elements there.
"""

import os
import random
import re
import sys
import time
from dataclasses import dataclass, replace

import scenario

# In a form, N is a small number, P a positive one, K a label, S a scheduler and @ another pipeline.
SOURCES = [
    "Flux.range(N, N)",
    "Flux.range(0, 40)",
    "Flux.just(N, N, N)",
    "Flux.from_iterable([N, N])",
    "Mono.just(N).flux()",
    "Mono.delay(seconds(N)).flux()",
    "Flux.empty()",
    "Flux.defer(lambda: last(record('made', K), @))",
    "Flux.generate(lambda: 0, lambda x, y: last(y.next(x) if x < N else y.complete(), x + 1))",
]
DIRECT = [
    ".map(lambda x: (record('map', K, x) * 3 + 1) % 10)",
    ".filter(lambda x: record('filter', K, x) % 2)",
    ".do_on_next(lambda x: record('saw', K, x))",
    ".handle(lambda x: [x % 3, x, x == 5])",
    ".take(P)",
    ".skip(N)",
    ".default_if_empty(N)",
    ".switch_if_empty(@)",
    ".concat_with(@)",
    ".count().flux()",
    ".reduce(lambda x, y: (x + y) % 10).flux()",
    ".collect_list().map(lambda x: last(record('list', K, x), 1)).flux()",
    ".transform(lambda x: x.skip(1))",
]
FAILING = [
    ".map(lambda x: throw('map') if x == N else x)",
    ".concat_with(Flux.error(error('source')))",
    ".on_error_return(N)",
    ".on_error_resume(lambda x: @)",
    ".timeout(seconds(9000))",
    ".do_finally(lambda x: record('finally', K, x))",
]
QUEUEING = [
    ".concat_map(lambda x: @)",
    ".flat_map(lambda x: @, 1, P)",
    ".flat_map(lambda x: @, P, P).reduce(0, lambda x, y: (x + y) % 10).flux()",
    ".zip_with(@, lambda x, y: (x + y) % 10)",
    ".delay_elements(seconds(N))",
    ".publish_on(S, P)",
    ".subscribe_on(S)",
    ".cancel_on(S)",
    ".on_backpressure_buffer()",
    ".share()",
    ".cache()",
    ".publish(P).ref_count()",
    ".replay().auto_connect()",
    ".parallel(P).run_on(S).sequential().count().flux()",
    ".count().flat_map_many(lambda x: @)",
    ".concat_map(lambda x: Mono.create(lambda y: y.success(x)))",
    ".concat_map(lambda x: Mono.from_callable(lambda: x).delay_element(seconds(N)))",
]
# Each of these has a row in the table of differences, or traces that depend on when Reactor fuses. Scenarios cover them.
LEFT_OUT = {"interval", "on_error_continue", "retry_when", "log", "from", "never", "push"}
LEFT_OUT |= {"on_backpressure_drop", "on_backpressure_latest", "on_backpressure_error"}


@dataclass(frozen=True)
class Part:
    form: str
    inner: tuple = ()

    def text(self):
        return self.form.replace("@", render(self.inner))


def render(parts):
    return "".join(part.text() for part in parts)


@dataclass(frozen=True)
class Trial:
    parts: tuple
    queues: bool
    subscriber: str
    script: tuple

    def case(self, name):
        script = "; ".join((*self.script, "request(9999999)"))
        return scenario.Case(name, render(self.parts), subscriber=self.subscriber, script=script)

    def compared(self, trace):
        now, timed = "0", []
        for line in trace:
            moved, event = re.fullmatch(r"(?:@(\d+) )?(.*)", line).groups()
            now = moved or now
            timed.append((now, event))
        if self.queues:
            return [event for _, event in timed if event.startswith(("next", "complete", "error"))]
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


def pipeline(rng, steps, depth):
    fillers = {
        "N": lambda: rng.randrange(4),
        "P": lambda: rng.choice([1, 2, 3, 35]),
        "K": lambda: rng.randrange(100),
        "S": lambda: f"Schedulers.{rng.choice(['immediate', 'single', 'parallel'])}()",
    }

    def part(forms):
        form = rng.choice([form for form in forms if depth or "@" not in form])
        filled = re.sub(r"\b[NPKS]\b", lambda letter: str(fillers[letter[0]]()), form)
        return Part(filled, pipeline(rng, steps, depth - 1) if "@" in form else ())

    return (part(SOURCES), *(part(steps) for _ in range(rng.randrange(5))))


def trial(rng):
    queues = rng.random() < 0.5
    subscriber = f"subscriber(first={rng.choice([0, 1, 3, 1000])}, each={rng.choice([0, 0, 1, 2])})"
    commands = [f"request({rng.choice([1, 2, 33])})", f"advance({rng.randrange(4)})"] * 5 + ["cancel()"] * (
        not queues
    )
    script = tuple(rng.choices(commands, k=4))
    return Trial(pipeline(rng, DIRECT + (QUEUEING if queues else FAILING), 2), queues, subscriber, script)


def mismatches(trials):
    """Each trial that differs, with our trace and Reactor's."""
    cases = [one.case(str(index)) for index, one in enumerate(trials)]
    ours, theirs = (scenario.run(language, "default", cases).values() for language in ("python", "reactor"))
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
