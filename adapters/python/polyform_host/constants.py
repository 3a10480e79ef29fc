"""The numbers and texts that a function's source spells out, at which its behaviour is likely to turn."""

from __future__ import annotations

import ast
import inspect
import math
import re

from .load import Loaded

MAX_CONSTANTS = 100
MAX_LENGTH = 40


def constants_of(loaded: Loaded) -> list[object]:
    """Those of the function, and of whatever it names in its module, such as a rate or a helper."""
    function = inspect.unwrap(loaded.function)
    try:
        tree = ast.parse(
            inspect.getsource(inspect.getmodule(function) or loaded.module)
        )
    except (OSError, TypeError, SyntaxError):
        return []
    defined: dict[str, list[ast.AST]] = {}
    for node in tree.body:
        for name in _names_bound_by(node):
            defined.setdefault(name, []).append(node)

    found: dict[str, object] = {}
    pending = [getattr(function, "__qualname__", "").partition(".")[0]]
    for name in pending:
        for part in (part for node in defined.pop(name, []) for part in ast.walk(node)):
            if isinstance(part, ast.Name):
                pending.append(part.id)
            elif isinstance(part, ast.Constant):
                found.update((repr(value), value) for value in _readings(part.value))
    return list(found.values())[:MAX_CONSTANTS]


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
