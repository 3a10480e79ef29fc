"""The numbers and texts that a function's source spells out, at which its behaviour is likely to turn."""

from __future__ import annotations

import ast
import inspect
import math
import operator
import os
import re
from collections.abc import Callable, Iterator
from types import ModuleType

from .load import Loaded

MAX_CONSTANTS = 100
MAX_LENGTH = 40

_ARITHMETIC: dict[type, Callable[[int, int], object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
}


def _module_of(loaded: Loaded) -> ModuleType:
    return inspect.getmodule(inspect.unwrap(loaded.function)) or loaded.module


def origin_of(loaded: Loaded) -> str | None:
    """The file that the constants come from."""
    path: str | None = getattr(_module_of(loaded), "__file__", None)
    return path and os.path.realpath(path)


def constants_of(loaded: Loaded) -> list[object]:
    """Those of the function, and of whatever it names in its module, such as a rate or a helper."""
    function = inspect.unwrap(loaded.function)
    try:
        tree = ast.parse(inspect.getsource(_module_of(loaded)))
    except (OSError, TypeError, SyntaxError):
        return []
    defined: dict[str, list[ast.AST]] = {}
    for node in tree.body:
        for name in _names_bound_by(node):
            defined.setdefault(name, []).append(node)

    found: dict[str, object] = {}
    pending = [getattr(function, "__qualname__", "").partition(".")[0]]
    for name in pending:
        for part in (part for node in defined.pop(name, []) for part in _walk(node)):
            if isinstance(part, ast.Name):
                pending.append(part.id)
            else:
                found.update((repr(value), value) for value in _readings(_value(part)))
    return list(found.values())[:MAX_CONSTANTS]


def _walk(node: ast.AST) -> Iterator[ast.AST]:
    """Without messages and docstrings, which no input is compared with."""
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if not (is_docstring or isinstance(node, ast.Raise)):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _walk(child)


def _value(node: ast.AST) -> object:
    """That of a literal, or of arithmetic on literals, as a limit such as `90 * 60` is written."""
    if isinstance(node, ast.Constant):
        return node.value
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        operand = _value(node.operand)
        return -operand if isinstance(operand, (int, float)) else None
    if isinstance(node, ast.BinOp) and type(node.op) in _ARITHMETIC:
        left, right = _value(node.left), _value(node.right)
        if type(left) is int and type(right) is int and abs(left) < 2**64:
            is_scaling = isinstance(node.op, (ast.Pow, ast.LShift))
            if not is_scaling or 0 <= right <= 64:
                return _ARITHMETIC[type(node.op)](left, right)
    return None


def _names_bound_by(node: ast.stmt) -> list[str]:
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        return [node.name]
    targets = (
        [node.target]
        if isinstance(node, ast.AnnAssign)
        else getattr(node, "targets", [])
    )
    return [target.id for target in targets if isinstance(target, ast.Name)]


def _readings(value: object) -> list[object]:
    if type(value) is int or (type(value) is float and math.isfinite(value)):
        return [value]
    if type(value) is not str or len(value) > MAX_LENGTH:
        return []
    # That is how a Decimal is written.
    return (
        [value, float(value)]
        if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", value)
        else [value]
    )
