"""Plants one slip at a time, by chance, and keeps those that only a few inputs show."""

import ast
import importlib.util
import random
import signal
import sys
import types
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from subjects import Subject

POOL = 300
# A slip that most inputs show would not get past a first try.
LARGEST_SHARE = 0.2
SWAPS = {
    ast.Lt: ("<", "<="),
    ast.LtE: ("<=", "<"),
    ast.Gt: (">", ">="),
    ast.GtE: (">=", ">"),
    ast.Eq: ("==", "!="),
    ast.NotEq: ("!=", "=="),
    ast.Add: ("+", "-"),
    ast.Sub: ("-", "+"),
    ast.And: (" and ", " or "),
    ast.Or: (" or ", " and "),
}


@dataclass(frozen=True)
class Plant:
    line: int
    source: str
    witness: str


class TooSlow(BaseException):
    pass


def source_of(subject: Subject) -> str:
    spec = importlib.util.find_spec(subject.module)
    assert spec is not None
    # A frozen module has no origin, but its file is there too.
    path = Path(ast.__file__).parent / f"{spec.name.replace('.', '/')}.py"
    return f"{path.read_text(encoding='utf-8')}\n\ndef call(text):\n    return {subject.call}\n"


def load(source: str) -> Callable[[str], Any]:
    module = sys.modules["planted"] = types.ModuleType("planted")
    exec(compile(source, "planted", "exec"), module.__dict__)  # noqa: S102
    call: Callable[[str], Any] = module.call
    return call


def result_of(call: Callable[[str], Any], text: str) -> str:
    try:
        return repr(call(text))
    except Exception as error:  # noqa: BLE001
        return type(error).__name__


def pool_of(subject: Subject, chance: random.Random) -> list[str]:
    pool = []
    for _ in range(POOL):
        text = chance.choice(subject.samples)
        for _ in range(chance.randint(1, 3)):
            at = chance.randint(0, len(text))
            text = (
                text[:at]
                + chance.choice(subject.pieces)
                + text[at + chance.choice((0, 0, 1, 3)) :]
            )
        pool.append(text)
    return pool


def lines_run(source: str, pool: list[str]) -> set[int]:
    call = load(source)
    lines: set[int] = set()

    def trace(frame: types.FrameType, _event: str, _value: object) -> Any:
        if frame.f_code.co_filename != "planted" or frame.f_code.co_name in (
            "call",
            "<lambda>",
        ):
            return None
        lines.add(frame.f_lineno)
        return trace

    sys.settrace(trace)
    for text in pool:
        result_of(call, text)
    sys.settrace(None)
    return lines


def slips_of(node: ast.expr | ast.stmt, text: str) -> Iterator[str]:
    """Other ways to write a node whose source is `text`."""
    operators = getattr(node, "ops", None) or [getattr(node, "op", None)]
    for kind, (right, wrong) in SWAPS.items():
        if isinstance(operators[0], kind) and right in text:
            yield text.replace(right, wrong, 1)
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield repr(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield repr(node.value + 1)
    elif (
        isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and 0 < len(node.value) < 8
    ):
        yield repr(node.value[:-1])
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield text.removeprefix("not ")


def plants_in(subject: Subject, seed: int) -> Iterator[Plant]:
    chance = random.Random(f"{subject.module} {seed}")
    source = source_of(subject)
    lines = source.split("\n")
    pool = pool_of(subject, chance)
    ran = lines_run(source, pool)
    original = load(source)
    expected = [result_of(original, text) for text in pool]
    candidates = [
        (node.lineno, line[: node.col_offset] + slip + line[node.end_col_offset :])
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.expr | ast.stmt)
        and node.lineno == node.end_lineno
        and node.lineno in ran
        for line in [lines[node.lineno - 1]]
        for slip in slips_of(node, line[node.col_offset : node.end_col_offset])
    ]
    chance.shuffle(candidates)

    def too_slow(_signal: int, _frame: object) -> None:
        raise TooSlow

    signal.signal(signal.SIGVTALRM, too_slow)
    used = set()
    for number, line in candidates:
        if number in used:
            continue
        planted = "\n".join([*lines[: number - 1], line, *lines[number:]])
        signal.setitimer(signal.ITIMER_VIRTUAL, 1)
        try:
            call = load(planted)
            shown = [
                text
                for text, right in zip(pool, expected, strict=True)
                if result_of(call, text) != right
            ]
        except (TooSlow, Exception):  # noqa: BLE001
            shown = []
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        if 0 < len(shown) <= LARGEST_SHARE * POOL:
            used.add(number)
            yield Plant(number, planted, shown[0])
