"""Names the files in which Polyform looks for literals to put into inputs."""

from __future__ import annotations

import ast
import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator

from .files import INSTALLED, PLUMBING, STANDARD, library_of
from .imports import spread
from .subject import Subject

# Of source that is parsed for its imports.
_MAX_BYTES = 1_000_000
# Polyform reads libraries only for code with few words. With this many constants it hardly will,
# so the time to list them is saved.
_PLENTY = 80


def _same_package(path: str, other: str) -> bool:
    """The standard library keeps the inside of a module in another, such as `_strptime`."""
    is_inside = library_of(path) and re.match(rf"{STANDARD}[/\\]_[a-z]", other)
    return library_of(path) == library_of(other) or bool(
        is_inside and not INSTALLED.match(path) and not PLUMBING.match(other)
    )


def sources_of(calls: Collection[object], harness: set[str]) -> object:
    """The answer to `words`."""
    budget = _MAX_BYTES // 2 if len(calls) > 1 else _MAX_BYTES
    return {"sources": [_listing(Subject(call), harness, budget) for call in calls]}


def _listing(subject: Subject, harness: set[str], budget: int) -> object:
    listed = set(harness)
    constants: set[object] = set()

    def add(roots: Iterable[str], follows: Callable[[str, str], object]) -> list[str]:
        nonlocal budget
        new = []
        for path, tree in spread(
            [p for p in roots if p not in harness], follows, budget
        ):
            if path not in listed:
                listed.add(path)
                new.append(path)
                budget -= os.path.getsize(path)
                if len(constants) < _PLENTY:
                    constants.update(_constants(tree))
        return new

    files = add((path for path in subject.files if not library_of(path)), _same_package)
    libraries = []
    if subject.is_wrapper:
        files += add(subject.libraries(), _same_package)
    elif len(constants) < _PLENTY:
        libraries.append(
            add(filter(INSTALLED.match, subject.libraries()), _same_package)
        )
    if len(constants) < _PLENTY:
        libraries.append(add(sorted(listed), lambda _, other: INSTALLED.match(other)))
    own = [path for path in subject.files if path in harness]
    return {"files": files, "libraries": libraries, "harness": own}


def _constants(tree: ast.Module) -> Iterator[object]:
    """Without texts that have a space, which are mostly messages and docstrings."""
    values = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return (value for value in values if not (type(value) is str and " " in value))
