"""Follows imports through source files, without running any."""

from __future__ import annotations

import ast
import importlib.util
import os
import warnings
from collections.abc import Callable, Iterable, Iterator

from .files import source_of


def module_files(name: str, folder: str | None = None) -> list[str]:
    """The files that importing a dotted name would run, found without running any."""
    steps = name.split(".") if name else []
    files, folders = [], [folder] if folder else []
    if not folder and steps:
        try:
            spec = importlib.util.find_spec(steps.pop(0))
        except Exception:  # noqa: BLE001
            spec = None
        files += [spec.origin] if spec else []
        folders += (spec and spec.submodule_search_locations) or []
    for step in steps:
        folders = [os.path.join(each, step) for each in folders]
        files += [each + end for each in folders for end in (".py", "/__init__.py")]
    return list(filter(None, map(source_of, files)))


def parse(path: str) -> ast.Module | None:
    try:
        with open(path, "rb") as file, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(file.read(), path)
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _name_of(node: ast.AST) -> str:
    return str(getattr(node, "attr", getattr(node, "id", "")))


def _imports(tree: ast.Module, path: str) -> Iterator[str]:
    """Those inside functions too, which may not have run yet."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from module_files(alias.name)
        elif isinstance(node, ast.ImportFrom):
            up = [os.pardir] * node.level
            folder = os.path.normpath(os.path.join(path, *up)) if up else None
            for alias in node.names:
                name = f"{node.module or ''}.{alias.name}".strip(".")
                yield from module_files(name, folder)
        elif isinstance(node, ast.Call) and _name_of(node.func) == "import_module":
            given = getattr(node.args[0], "value", None) if node.args else None
            if type(given) is str:
                beside = os.path.dirname(path) if given.startswith(".") else None
                yield from module_files(given.strip("."), beside)


def spread(
    roots: Iterable[str], follows: Callable[[str, str], object], budget: int
) -> Iterator[tuple[str, ast.Module]]:
    """These files and then what they import, nearest first, until `budget` bytes are read."""
    pending = list(dict.fromkeys(roots))
    for path in pending:
        size = os.path.getsize(path)
        tree = parse(path) if size <= budget else None
        if tree:
            budget -= size
            found = dict.fromkeys(_imports(tree, path))
            pending += [p for p in found if p not in pending and follows(path, p)]
            yield path, tree
