"""A file's executable lines, and a version of its code that marks each line as it runs."""

from __future__ import annotations

import ast
import functools
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import CodeType
from typing import Any

# A built-in name, since it has to be seen from every module and class body.
MARKS = "__polyform_reached__"
_NO_CODE = re.compile(rb"[\s()\[\]{},:\\]*(#.*)?")
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")
_UNREAD_FIELDS = ("annotation", "returns", "type_params", "msg")


@dataclass(eq=False)
class Unit:
    """Lines that run together: a statement without its blocks, or one branch of an expression."""

    # The outermost function around it.
    function: ast.AST | None
    # Importing its module always runs it.
    is_certain: bool
    lines: list[int] = field(default_factory=list)


def _is_inert(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    if isinstance(statement, ast.AnnAssign):
        return statement.value is None
    is_future = getattr(statement, "module", None) == "__future__"
    return is_future or isinstance(statement, (ast.Global, ast.Nonlocal))


def _is_branch(node: ast.AST, name: str, at: int) -> bool:
    """Whether a node can run without this child of it."""
    if isinstance(node, ast.BoolOp):
        return at > 0
    if isinstance(node, (ast.IfExp, ast.Lambda)):
        return name in ("body", "orelse")
    return name in ("elt", "key", "ifs", "msg") or (
        isinstance(node, ast.DictComp) and name == "value"
    )


class MarkedFile:
    """A file's executable lines, and its tree with a mark set before each unit."""

    def __init__(self, path: str, tree: ast.Module) -> None:
        self.path, self.tree = path, tree
        with open(path, "rb") as file:
            self.text = file.read()
        self._lines = self.text.splitlines()
        self.units: dict[int, Unit] = {}
        # The outermost function around each line that has a mark.
        self.functions: dict[int, ast.AST] = {}
        tree.body = self._block(tree.body, None, True)

    def _block(
        self, statements: list[ast.stmt], function: ast.AST | None, is_certain: bool
    ) -> list[ast.stmt]:
        marked = []
        for statement in statements:
            if not _is_inert(statement):
                key = self._header(statement, Unit(function, is_certain))
                marked.append(_parsed(f"{MARKS}[{key}] = None", statement))
            marked.append(statement)
        return marked

    def _header(self, node: Any, unit: Unit) -> str:
        """Reads a statement or a clause, marks its blocks, and gives the key of its own mark."""
        line = getattr(node, "pattern", node).lineno
        self._claim(unit, line, line)
        self._expression(node, unit)
        function = unit.function or (node if isinstance(node, _DEFINITIONS) else None)
        is_certain = unit.is_certain and isinstance(node, ast.ClassDef)
        for name in ("body", "orelse", "finalbody"):
            if hasattr(node, name):
                setattr(
                    node, name, self._block(getattr(node, name), function, is_certain)
                )
        # A clause is reached when it is tried, whether or not it matches.
        for handler in getattr(node, "handlers", ()):
            key = self._header(handler, Unit(function, False))
            if handler.type:
                handler.type = _after_mark(key, handler.type)
            else:
                handler.body.insert(0, _parsed(f"{MARKS}[{key}] = None", handler))
        for at, case in enumerate(list(getattr(node, "cases", ()))):
            key = self._header(case, Unit(function, False))
            never = f"match 0:\n case _ if {MARKS}.setdefault({key}): pass"
            node.cases.insert(2 * at, _parsed(never, case.pattern).cases[0])
        return self._key(unit, line)

    def _expression(self, top: ast.AST, unit: Unit) -> None:
        pending, branches = [top], []
        for node in pending:
            last = getattr(node, "end_lineno", None)
            if isinstance(
                node, (ast.Constant, ast.JoinedStr, ast.Import, ast.ImportFrom)
            ):
                self._claim(unit, node.lineno, last or node.lineno)
                continue
            if last and isinstance(node, (ast.Name, ast.Attribute)):
                self._claim(unit, last, last)
            elif last and isinstance(node, (ast.arg, ast.List, ast.Dict, ast.Tuple)):
                self._claim(unit, node.lineno, node.lineno)
            for name, value in ast.iter_fields(node):
                if name in _BLOCKS and type(value) is list:
                    continue
                for at, child in enumerate(value if type(value) is list else [value]):
                    if isinstance(child, ast.expr) and _is_branch(node, name, at):
                        branches.append((node, name, at, child))
                    elif isinstance(child, ast.AST) and name not in _UNREAD_FIELDS:
                        pending.append(child)
        for parent, name, at, child in branches:
            is_lambda = isinstance(parent, ast.Lambda)
            branch = Unit(unit.function or (parent if is_lambda else None), False)
            self._expression(child, branch)
            if branch.lines or is_lambda:
                either = _after_mark(self._key(branch, child.lineno), child)
                if type(getattr(parent, name)) is list:
                    getattr(parent, name)[at] = either
                else:
                    setattr(parent, name, either)

    def _claim(self, unit: Unit, first: int, last: int) -> None:
        for line in range(first, last + 1):
            if line not in self.units and not _NO_CODE.fullmatch(self._lines[line - 1]):
                self.units[line] = unit
                unit.lines.append(line)

    def _key(self, unit: Unit, first: int) -> str:
        # Its first line may hold a bracket alone, or be another unit's.
        line = unit.lines[0] if unit.lines else first
        if unit.function:
            self.functions[line] = unit.function
        return repr(f"{line}:{self.path}")

    def compiled(self) -> dict[CodeType, CodeType]:
        """The code with marks of the module and of each function, by its code without them."""
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            plain = compile(self.text, self.path, "exec", dont_inherit=True)
            marked = compile(self.tree, self.path, "exec", dont_inherit=True)
        return dict(_paired(plain, marked))


def _parsed(statement: str, beside: ast.AST) -> Any:
    [new] = ast.parse(statement).body
    for node in ast.walk(new):
        ast.copy_location(node, beside)
    return new


def _after_mark(key: str, expression: ast.expr) -> Any:
    either = _parsed(f"{MARKS}.setdefault({key}) or 0", expression).value
    either.values[1] = expression
    return either


def _paired(plain: CodeType, marked: CodeType) -> Iterator[tuple[CodeType, CodeType]]:
    yield plain, marked
    inner = [
        [c for c in code.co_consts if type(c) is CodeType] for code in (plain, marked)
    ]
    ours, theirs = ([(c.co_name, c.co_firstlineno) for c in each] for each in inner)
    if ours == theirs:
        for pair in zip(*inner):
            yield from _paired(*pair)


@functools.lru_cache(maxsize=None)  # noqa: UP033 (Python 3.8 has no functools.cache)
def only_wraps(function: ast.AST) -> bool:
    """It decides nothing: it has no branch, loop or operator."""
    loops = (ast.For, ast.While, ast.comprehension)
    deciding = (
        *loops,
        ast.If,
        ast.IfExp,
        ast.Compare,
        ast.BinOp,
        getattr(ast, "Match", ast.If),
    )
    return not any(isinstance(node, deciding) for node in ast.walk(function))
