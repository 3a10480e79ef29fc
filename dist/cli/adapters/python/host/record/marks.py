"""Compiles a module so that its functions tell the tracker when they run.

    def area(side):                 def area(side):
        return side * side              7 in T.seen or T.enter(7)
                                        try:
                                            return T.gave(side * side) if 7 in T.watched else side * side
                                        finally:
                                            7 in T.watched and T.leave()

Most calls are made deep inside another, and cost only these look-ups. A tracer or profiler would slow
the test runner too, and take the place of coverage.py's. A wrapper would add a frame, and change the
identity of functions.
"""

from __future__ import annotations

import ast
from collections.abc import Callable
from types import CodeType
from typing import Any

TRACKER = "__polyform__"

_BODY = """
{n} in T.seen or T.enter({n})
try: pass
finally: {n} in T.watched and T.leave()
""".replace("T.", f"{TRACKER}.")
_VALUE = "T.{hook}(0) if {n} in T.watched else 0".replace("T.", f"{TRACKER}.")
_HOOKS = {ast.Return: "gave", ast.Yield: "gave", ast.YieldFrom: "delegates"}
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


def compile_marked(
    source: bytes, path: str, number_for: Callable[[int], int]
) -> CodeType | None:
    """`number_for` numbers the function that starts on a line. None if the module is to load as usual."""
    try:
        tree = ast.parse(source, path)
        _mark(tree, None, number_for)
        return compile(tree, path, "exec", dont_inherit=True)
    except (SyntaxError, RecursionError, ValueError):
        # Python reports a mistake itself. The marks may also have passed one of its limits on nesting.
        return None


def _mark(node: Any, number: int | None, number_for: Callable[[int], int]) -> None:
    """`number` is that of the function which the node lies in."""
    is_function = isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
    if is_function:
        if any("jit" in ast.dump(each) for each in node.decorator_list):
            # Such a decorator compiles the function's bytecode to native code, which has no tracker.
            return
        number = number_for(node.lineno)
    for block in _BLOCKS:
        for child in getattr(node, block, ()):
            _mark(child, number, number_for)

    if is_function:
        start = 0 if ast.get_docstring(node, clean=False) is None else 1
        entry, guarded = _parsed(_BODY.format(n=number), node)
        guarded.body = node.body[start:] or guarded.body
        node.body[start:] = [entry, guarded]
        return
    giver: Any = node.value if isinstance(node, ast.Expr) else node
    hook = _HOOKS.get(type(giver))
    if number is not None and hook and giver.value:
        choice = _parsed(_VALUE.format(n=number, hook=hook), node)[0].value
        choice.body.args[0] = choice.orelse = giver.value
        giver.value = choice


def _parsed(text: str, place: ast.AST) -> list[Any]:
    tree = ast.parse(text)
    for node in ast.walk(tree):
        ast.copy_location(node, place)
    return tree.body
