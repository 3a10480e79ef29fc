"""Evaluates types that a program may write but never run.

On Python 3.8 and 3.9 that is `list[int] | None`, and on any it is `Series[float]`, which only a stub makes generic.
"""

from __future__ import annotations

import ast
import copy
import typing
from typing import Any

# By the id of a class, the alias that takes arguments in its place, as typing.List does for list.
_ALIASES = {
    id(alias.__origin__): alias
    for name, alias in vars(typing).items()
    if getattr(alias, "_name", None) == name and hasattr(alias, "__origin__")
}
# Takes a class and its type arguments, and checks neither.
Applied: Any = type(vars(typing)["List"][int])


class Generic:
    """Takes type arguments for a class that may take none."""

    def __init__(self, kind: Any) -> None:
        self._kind = _ALIASES.get(id(kind), kind)

    def __getitem__(self, arguments: Any) -> Any:
        try:
            return self._kind[arguments]
        except TypeError:
            # Stubs also leave out the arguments that have defaults, as in `Generator[int]`.
            kind = getattr(self._kind, "__origin__", self._kind)
            if not isinstance(kind, type):
                raise
            return Applied(kind, arguments)


def as_usual(hint: Any) -> Any:
    """On Python 3.8, NumPy has aliases of its own, which `typing` cannot take apart."""
    if not type(hint).__module__.endswith("._generic_alias"):
        return hint
    return Applied(hint.__origin__, tuple(map(as_usual, hint.__args__)))


def evaluate(written: str | ast.expr, names: dict[str, Any]) -> Any:
    tree = (
        ast.parse(written.strip(), mode="eval")
        if isinstance(written, str)
        else ast.Expression(copy.deepcopy(written))
    )
    try:
        return _run(tree, names)
    except TypeError:
        names["_polyform_union"] = lambda *options: vars(typing)["Union"][options]
        names["_polyform_alias"] = Generic
        return _run(ast.fix_missing_locations(_Rewrite().visit(tree)), names)


def _run(tree: ast.Expression, names: dict[str, Any]) -> Any:
    return eval(compile(tree, "<annotation>", "eval"), names)


class _Rewrite(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        is_union = isinstance(node.op, ast.BitOr)
        return _call("_polyform_union", node.left, node.right) if is_union else node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        node.value = _call("_polyform_alias", node.value)
        return node


def _call(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])
