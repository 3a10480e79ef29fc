"""Evaluates annotations, which may be text that names what only a type checker imports."""

from __future__ import annotations

import ast
import contextlib
import functools
import importlib
import inspect
import re
import sys
import traceback
import typing
from collections.abc import Callable
from types import ModuleType
from typing import Any

from . import backport
from .scopes import Names, scope_of

MISSING = inspect.Parameter.empty
_T = typing.TypeVar("_T")


class Unbuildable(Exception):
    """No value of a type can be made. The message names the type."""


def _read(keyword: str, read: Callable[..., _T], owner: object) -> _T:
    """From Python 3.14 on, annotations are evaluated only now. If that fails, their text is taken instead."""
    try:
        return read(owner)
    except Exception:
        if sys.version_info < (3, 14):
            raise
    return read(
        owner, **{keyword: importlib.import_module("annotationlib").Format.STRING}
    )


def signature_of(function: Callable[..., Any]) -> inspect.Signature | None:
    if (
        isinstance(function, type)
        and getattr(function.__new__, "__module__", "") == "typing"
    ):
        # In Python 3.8, Generic has a __new__ that takes anything, and hides the class's __init__.
        init = inspect.getattr_static(function, "__init__")
        if init is object.__init__:
            return inspect.Signature()
        function = functools.partial(init, None)
    try:
        return _read("annotation_format", inspect.signature, function)
    except (TypeError, ValueError):
        return None


def module_of(function: object) -> str | None:
    """Where its annotations are written. A package may put its own name in `__module__`."""
    written = getattr(function, "__globals__", {}).get("__name__")
    return written if written in sys.modules else getattr(function, "__module__", None)


def annotations_of(kind: type) -> dict[str, Any]:
    """Those of the class's own body."""
    if sys.version_info < (3, 14):
        own = vars(kind).get("__annotations__")
        return own if isinstance(own, dict) else {}
    library = importlib.import_module("annotationlib")
    return dict(_read("format", library.get_annotations, kind))


def deferred(owner: Any, attribute: str) -> Any:
    """The value of a `type` statement, or the bound of a type parameter. Python evaluates them on first use."""
    try:
        return getattr(owner, attribute)
    except Exception as error:
        frame, line = list(traceback.walk_tb(error.__traceback__))[1]
        scope = scope_of(frame.f_globals["__name__"])
        for node in ast.walk(scope.tree):
            name = getattr(node, "name", None)
            written = getattr(node, "bound", getattr(node, "value", None))
            is_its = written and getattr(name, "id", name) == owner.__name__
            if written and is_its and written.lineno <= line <= written.end_lineno:
                text = ast.get_source_segment(scope.text, written)
                return resolve(f"({text})", scope.module, owner)
        raise Unbuildable(f"{owner.__name__} ({error})") from error


def resolve(annotation: object, module_name: str, owner: object = None) -> Any:
    """The annotation as the module of that name means it, within a class or function."""
    if annotation is MISSING:
        return MISSING
    members = getattr(owner, "__dict__", {})
    names = Names(module_name)
    names.update((k, v) for k, v in members.items() if isinstance(v, type))
    names.update((v.__name__, v) for v in getattr(owner, "__type_params__", ()))
    try:
        return _evaluate(annotation, names)
    except Exception as error:
        raise Unbuildable(
            f"{annotation}, which Python cannot evaluate ({error})"
        ) from error


def spell(hint: object, module: ModuleType) -> str:
    """Text from which `borrow` makes the same type out of another module's classes."""
    text = inspect.formatannotation(hint).replace("NoneType", "None")
    return re.sub(rf"(?<![\w.]){re.escape(module.__name__)}\.", "", text)


def borrow(text: str, module: ModuleType) -> Any:
    """The type that another implementation gave a parameter, where this one gives none."""
    names = Names(module.__name__)
    names.update({**vars(typing), **vars(module)})
    for dotted in re.findall(r"\b([A-Za-z_][\w.]*)\.\w+", text):
        with contextlib.suppress(ImportError):
            names[dotted.partition(".")[0]] = __import__(dotted)
    try:
        return _evaluate(text, names)
    except (NameError, AttributeError, SyntaxError, TypeError):
        return MISSING


def _evaluate(annotation: Any, names: Names) -> Any:
    """Names in quotes further in stay as they are, so that an alias can refer to itself."""
    text = getattr(annotation, "__forward_arg__", annotation)
    if not isinstance(text, str):
        return text
    # Python 3.14 writes the parts that it could evaluate as made-up names.
    names.update(getattr(annotation, "__extra_names__", None) or {})
    return _evaluate(backport.evaluate(text, names), names)
