"""`mutants.py LIBRARY` describes its slips; with `JOB`, a JSON file, it replays inputs on some."""

import ast
import hashlib
import importlib
import json
import marshal
import signal
import sys
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

from slips import slips_in, with_probes
from subjects import SUBJECTS, answer

NAME = sys.argv[1]
ORIGINAL = importlib.import_module(SUBJECTS[NAME][0])
SOURCE = Path(str(ORIGINAL.__file__)).read_bytes()
CACHE = Path(__file__).parent.parent / ".cache" / "compiled"
HANG_SECONDS = 0.1


class Hang(BaseException):
    pass


class Watch:
    """Ends a call that spans two ticks of CPU time."""

    def __init__(self) -> None:
        self.ticks: int | None = None
        signal.signal(signal.SIGVTALRM, self.tick)
        signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS, HANG_SECONDS)

    def tick(self, *_: object) -> None:
        if self.ticks is not None:
            self.ticks += 1
            if self.ticks > 1:
                raise Hang

    def result(self, module: Any, text: str) -> str:
        try:
            self.ticks = 0
            error, value = answer(NAME, module, text)
            return error or ascii(value)
        except (Hang, ValueError):
            return "hang"
        finally:
            self.ticks = None


def load(source: bytes, **names: object) -> Any:
    """A copy of the module, or None if it cannot be imported."""
    cached = CACHE / hashlib.sha256(sys.version.encode() + source).hexdigest()
    module = types.ModuleType(ORIGINAL.__name__)
    vars(module).update(names, __package__=ORIGINAL.__package__)
    try:
        if not cached.exists():
            CACHE.mkdir(parents=True, exist_ok=True)
            cached.write_bytes(marshal.dumps(compile(source, NAME, "exec")))
        exec(marshal.loads(cached.read_bytes()), vars(module))
    except Exception:
        return None
    return module


def replay(names: list[str], inputs: list[str]) -> dict[str, int]:
    """For each slip that an input shows, the index of the first."""
    slips = [slip for slip in slips_in(SOURCE) if slip.name in set(names)]
    live = [True] * len(slips)
    suspects: set[int] = set()

    def probe(index: int, *values: Callable[[], object]) -> None:
        try:
            a, b = (value() for value in values) if values else (0, 1)
            if a != b or type(a) is not type(b):
                suspects.add(index)
        except Exception:
            suspects.add(index)

    probed = load(with_probes(SOURCE, slips), _live=live, _probe=probe)
    assert probed, "the probes broke the module"
    # What runs at import may matter to any input.
    always = suspects | {i for i, slip in enumerate(slips) if slip.around is None}
    mutants: dict[int, Any] = {}
    found: dict[str, int] = {}
    watch = Watch()
    for at, text in enumerate(inputs):
        suspects.clear()
        expected = watch.result(probed, text)
        if expected in ("hang", "RecursionError"):
            continue
        for index in [each for each in suspects | always if live[each]]:
            if index not in mutants:
                mutants[index] = load(slips[index].made_in(SOURCE))
            mutant = mutants[index]
            if mutant is None or watch.result(mutant, text) != expected:
                found[slips[index].name] = at
                live[index] = False
        if not any(live):
            break
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return found


def describe() -> dict[str, Any]:
    literals = [n.value for n in ast.walk(ast.parse(SOURCE)) if type(n) is ast.Constant]
    return {
        "path": ORIGINAL.__file__,
        "slips": [slip.name for slip in slips_in(SOURCE)],
        "literals": [str(value) for value in literals if type(value) in (str, int)],
    }


if len(sys.argv) == 2:
    print(json.dumps(describe()))
else:
    job = json.loads(Path(sys.argv[2]).read_text())
    print(json.dumps(replay(job["slips"], job["inputs"])))
