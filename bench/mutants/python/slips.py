"""The one-token slips that a Python source file could have."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

SWAPS: dict[type, tuple[str, str]] = {
    ast.Lt: ("<", "<="),
    ast.LtE: ("<=", "<"),
    ast.Gt: (">", ">="),
    ast.GtE: (">=", ">"),
    ast.Eq: ("==", "!="),
    ast.NotEq: ("!=", "=="),
    ast.In: ("in", "not in"),
    ast.NotIn: ("not in", "in"),
    ast.Is: ("is", "is not"),
    ast.IsNot: ("is not", "is"),
    ast.And: ("and", "or"),
    ast.Or: ("or", "and"),
    ast.Add: ("+", "-"),
    ast.Sub: ("-", "+"),
    ast.Mult: ("*", "+"),
}
# Any other call may change something, so it must not be made twice.
PURE_CALLS = re.compile(r"len|ord|is\w+|\w+swith|lower|upper|[lr]?strip|r?find|count")
OPERATIONS = (ast.Compare, ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.Subscript, ast.Call)
COLLECTIONS = (ast.Tuple, ast.List, ast.Set, ast.Slice, ast.Attribute)
Span = tuple[int, int]


@dataclass(frozen=True)
class Slip:
    name: str
    span: Span
    to: bytes
    # The expression around it, if that is in a function. A probe there tells which inputs matter.
    around: Span | None
    is_pure: bool

    def made_in(self, source: bytes, within: Span | None = None) -> bytes:
        start, end = within or (0, len(source))
        return source[start : self.span[0]] + self.to + source[self.span[1] : end]


def is_pure(node: ast.AST) -> bool:
    for part in ast.walk(node):
        if isinstance(part, (ast.Yield, ast.YieldFrom, ast.NamedExpr)):
            return False
        if isinstance(part, ast.Call):
            name = getattr(part.func, "id", getattr(part.func, "attr", ""))
            if not PURE_CALLS.fullmatch(name):
                return False
    return True


class Finder:
    def __init__(self, source: bytes) -> None:
        self.source = source
        self.starts = [0, 0, *(line.end() for line in re.finditer(b"\n", source))]

    def span(self, node: ast.expr | ast.stmt) -> Span:
        return (
            self.starts[node.lineno] + node.col_offset,
            self.starts[node.end_lineno or 0] + (node.end_col_offset or 0),
        )

    def swap(self, op: ast.AST, a: ast.expr, b: ast.expr) -> Iterator[tuple[Span, str]]:
        if type(op) in SWAPS:
            old, new = SWAPS[type(op)]
            at = self.source.find(old.encode(), self.span(a)[1], self.span(b)[0])
            if at >= 0:
                yield (at, at + len(old)), new

    def changes(self, node: ast.expr) -> Iterator[tuple[Span, str]]:
        start, _ = span = self.span(node)
        if isinstance(node, ast.Compare):
            operands = [node.left, *node.comparators]
            for op, a, b in zip(node.ops, operands, node.comparators):
                yield from self.swap(op, a, b)
        elif isinstance(node, ast.BoolOp):
            yield from self.swap(node.op, node.values[0], node.values[1])
        elif isinstance(node, ast.BinOp):
            yield from self.swap(node.op, node.left, node.right)
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            yield (start, start + 3), ""
        elif isinstance(node, ast.Constant):
            if isinstance(node.value, bool):
                yield span, str(not node.value)
            elif isinstance(node.value, int):
                yield span, str(node.value + 1)
            elif isinstance(node.value, str) and 0 < len(node.value) <= 24:
                yield span, ascii(node.value[:-1] or "~")

    def visit(self, path: list[ast.AST]) -> Iterator[Slip]:
        node = path[-1]
        if isinstance(node, (ast.Raise, ast.Assert, ast.JoinedStr, ast.arg)):
            return
        if isinstance(node, ast.expr):
            for span, to in self.changes(node):
                column = span[0] - self.starts[line := self.line_at(span[0])]
                around = self.around(path)
                yield Slip(
                    f"{line}:{column} {to}".strip(),
                    span,
                    to.encode(),
                    self.span(around) if around else None,
                    around is not None and is_pure(around),
                )
        for child in ast.iter_child_nodes(node):
            yield from self.visit([*path, child])

    def line_at(self, offset: int) -> int:
        return self.source.count(b"\n", 0, offset) + 1

    @staticmethod
    def around(path: list[ast.AST]) -> ast.expr | None:
        """The widest expression without effects that holds the last node, or that node."""
        runs_later = any(
            isinstance(outer, ast.FunctionDef) and inner in outer.body
            for outer, inner in pairwise(path)
        )
        widest = path[-1]
        for node in reversed(path[:-1]):
            is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
            if not (
                is_read and isinstance(node, OPERATIONS + COLLECTIONS) and is_pure(node)
            ):
                break
            if isinstance(node, OPERATIONS):
                widest = node
        return widest if runs_later and isinstance(widest, ast.expr) else None


def slips_in(source: bytes) -> list[Slip]:
    return list(Finder(source).visit([ast.parse(source)]))


def with_probes(source: bytes, slips: list[Slip]) -> bytes:
    """The same program, which calls `_probe` wherever a slip that is `_live` would run."""
    insertions: list[tuple[int, int, bytes]] = []
    for index, slip in enumerate(slips):
        if slip.around is None:
            continue
        start, end = slip.around
        both = (source[start:end], slip.made_in(source, slip.around))
        values = b", lambda: (%b), lambda: (%b)" % both if slip.is_pure else b""
        opening = b"((_live[%d] and _probe(%d%b)) or (" % (index, index, values)
        insertions += [(start, -end, opening), (end, -len(source) - 1, b"))")]
    for at, _, text in sorted(insertions, reverse=True):
        source = source[:at] + text + source[at:]
    return source
