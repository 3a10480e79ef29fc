"""Guesses the columns of a data frame from the code that reads it. A guess only decides what is drawn."""

from __future__ import annotations

import ast
import contextlib
import inspect
import itertools
import re
import textwrap
from collections.abc import Iterator
from types import FunctionType
from typing import Any

import pandas as pd

# Their first argument names columns, as do these keywords of any method.
_METHODS = ("groupby", "sort_values", "set_index", "drop_duplicates", "pop", "get")
_KEYWORDS = ("by", "on", "subset", "columns", "index", "values", "left_on", "right_on")
# Methods of a column that say nothing of its type.
_GENERAL = ("apply", "map", "astype", "unique", "nunique", "value_counts", "tolist")
_ACCESSORS = {"str": "text", "dt": "time"}
# A later one overrules an earlier one.
_HOLDINGS = ("number", "any", "truth", "text", "time")
_OF_TIMES = re.compile(
    r"\.(resample|asfreq|between_time|at_time)\(|\.index\.(year|month|day|week|hour|date|tz)"
)
_MOST_FUNCTIONS = 20


def columns_read(function: Any, parameter: str) -> tuple[dict[str, str], set[str]]:
    """What each column seems to hold, and those that the code does not count on.

    Under "" is what the parameter itself holds, as a series.
    """
    found: dict[str, str] = {}
    optional: set[str] = set()
    functions = [inspect.unwrap(function)]
    for each in functions:
        names = getattr(each, "__globals__", {})
        tree = _tree_of(each)
        own = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
        reader = _Reader(names, parameter, own if each is functions[0] else set())
        for name, holds in reader.columns_in(tree):
            found[name] = max(holds, found.get(name, holds), key=_HOLDINGS.index)
        for node in ast.walk(tree):
            optional.update(reader.asked_for(node))
            helper = names.get(getattr(node, "id", None))
            is_near = isinstance(helper, FunctionType) and helper.__globals__ is names
            if is_near and helper not in functions and len(functions) < _MOST_FUNCTIONS:
                functions.append(helper)
    # So that two functions which read the same columns have the same type.
    return dict(sorted({**dict.fromkeys(optional, "any"), **found}.items())), optional


def has_time_index(function: Any) -> bool:
    with contextlib.suppress(OSError, TypeError):
        return _OF_TIMES.search(inspect.getsource(function)) is not None
    return False


def _masks_in(node: ast.AST) -> list[Any]:
    """As `frame.paid` in `frame[frame.paid]`, `~frame.paid` and `frame.paid & late`."""
    if isinstance(node, ast.Subscript):
        key: Any = [*getattr(node.slice, "elts", ()), node.slice][0]
        frame = (
            node.value.value if isinstance(node.value, ast.Attribute) else node.value
        )
        is_own = isinstance(key, (ast.Subscript, ast.Attribute))
        return [key] if is_own and ast.dump(key.value) == ast.dump(frame) else []
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.BitAnd, ast.BitOr)):
        return [node.left, node.right]
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Invert):
        return [node.operand]
    return []


def _tree_of(function: Any) -> ast.AST:
    with contextlib.suppress(OSError, TypeError, SyntaxError):
        tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
        for node in ast.walk(tree):
            # Their subscripts are no columns.
            vars(node).update(annotation=None, returns=None)
        return tree
    return ast.Module([], [])


class _Reader:
    def __init__(self, names: dict[str, Any], frame: str, parameters: set[str]) -> None:
        self._names = names
        self._frame = frame
        self._others = parameters - {frame}

    def columns_in(self, tree: ast.AST) -> Iterator[tuple[str, str]]:
        for node in ast.walk(tree):
            yield from ((name, "number") for name in self._read_by(node) if name)
            for mask in _masks_in(node):
                yield from ((name, "truth") for name in self._read_by(mask))
            if isinstance(node, ast.Attribute) and node.attr in _ACCESSORS:
                holds = _ACCESSORS[node.attr]
                yield from ((name, holds) for name in self._read_by(node.value))
            elif isinstance(node, ast.Compare) and self._texts(node.comparators[0]):
                yield from ((name, "text") for name in self._read_by(node.left))
            elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
                yield from self._named_in(node, node.func)

    def asked_for(self, node: ast.AST) -> list[str]:
        """As in `if "tax" in frame.columns`."""
        if isinstance(node, ast.Compare) and isinstance(
            node.ops[0], (ast.In, ast.NotIn)
        ):
            if f"id='{self._frame}'" in ast.dump(node.comparators[0]):
                return self._texts(node.left)
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "get":
            return [*itertools.chain(*map(self._texts, node.args[:1]))]
        return []

    def _named_in(
        self, call: ast.Call, method: ast.Attribute
    ) -> Iterator[tuple[str, str]]:
        given = [each.value for each in call.keywords if each.arg in _KEYWORDS]
        if getattr(method.value, "id", None) in self._others:
            given = given if method.attr == "merge" else []
        elif method.attr in _METHODS:
            given += call.args[:1]
        yield from ((text, "any") for each in given for text in self._texts(each))
        texts = [text for each in call.args[:1] for text in self._texts(each)]
        if method.attr in _GENERAL:
            yield from ((name, "any") for name in self._read_by(method.value))
        if method.attr == "to_datetime" and call.args:
            yield from ((name, "time") for name in self._read_by(call.args[0]))
        if method.attr == "resample":
            if getattr(getattr(method.value, "func", 0), "attr", "") == "set_index":
                given += vars(method.value)["args"]
            yield from ((text, "time") for each in given for text in self._texts(each))
        if method.attr in ("isin", "map", "fillna", "eq", "replace") and texts:
            yield from ((name, "text") for name in self._read_by(method.value))
        if method.attr in ("query", "eval"):
            bare = re.sub(
                r"'.*?'|\".*?\"|@\w+|\b(and|or|not|in)\b", "", " ".join(texts)
            )
            yield from ((name, "number") for name in re.findall(r"\b[^\W\d]\w*", bare))

    def _read_by(self, node: Any) -> list[str]:
        """The columns that an expression stands for."""
        if isinstance(node, ast.Name):
            return [""] if node.id == self._frame else []
        owner = getattr(getattr(node, "value", None), "id", None)
        if owner in self._others or not isinstance(getattr(node, "ctx", 0), ast.Load):
            return []
        if isinstance(node, ast.Subscript) and owner not in self._names:
            return [*self._texts(node.slice)]
        is_column = isinstance(node, ast.Attribute) and owner == self._frame
        is_column = is_column and not hasattr(pd.DataFrame, node.attr)
        return [node.attr] if is_column and node.attr not in _ACCESSORS else []

    def _texts(self, node: Any) -> list[str]:
        if isinstance(node, (ast.List, ast.Tuple, ast.Dict)):
            parts = node.keys if isinstance(node, ast.Dict) else node.elts
            return [text for part in parts for text in self._texts(part)]
        # Python 3.8 wraps a subscript's key.
        if type(node).__name__ == "Index":
            return self._texts(node.value)
        is_name = isinstance(node, ast.Name)
        value = self._names.get(node.id) if is_name else getattr(node, "value", None)
        values = value if type(value) in (list, tuple, dict) else [value]
        return [each for each in values or () if type(each) is str]
