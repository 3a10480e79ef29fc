"""Evaluates `list[int] | None` on Python 3.8 and 3.9, whose programs may write it but never run it."""

from __future__ import annotations

import ast
import typing
from typing import Any

# By the id of a class, the alias that takes arguments in its place, as typing.List does for list.
_ALIASES = {
    id(alias.__origin__): alias
    for name, alias in vars(typing).items()
    if getattr(alias, "_name", None) == name and hasattr(alias, "__origin__")
}
_HELPERS = {
    "_polyform_union": lambda *options: vars(typing)["Union"][options],
    "_polyform_alias": lambda kind: _ALIASES.get(id(kind), kind),
}


def evaluate(text: str, names: dict[str, Any]) -> Any:
    tree = _Rewrite().visit(ast.parse(text.strip(), mode="eval"))
    return eval(
        compile(ast.fix_missing_locations(tree), "<annotation>", "eval"),
        names,
        _HELPERS,
    )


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
