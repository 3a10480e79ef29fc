"""Evaluates annotations, which may be text that names what only a type checker imports."""

from __future__ import annotations

import ast
import contextlib
import functools
import importlib
import inspect
import re
import sys
import typing
from collections.abc import Callable
from types import ModuleType
from typing import Any

from . import backport

MISSING = inspect.Parameter.empty


class Unbuildable(Exception):
    """No value of a type can be made. The message names the type."""


def signature_of(function: Callable[..., Any]) -> inspect.Signature | None:
    options: dict[str, Any] = {}
    if sys.version_info >= (3, 14):
        # Otherwise one undefined name would cost the whole signature.
        formats = importlib.import_module("annotationlib").Format
        options["annotation_format"] = formats.FORWARDREF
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
        return inspect.signature(function, **options)
    except (TypeError, ValueError):
        return None


def annotations_of(kind: type) -> dict[str, Any]:
    """Those of the class's own body."""
    if sys.version_info < (3, 14):
        own = vars(kind).get("__annotations__")
        return own if isinstance(own, dict) else {}
    library = importlib.import_module("annotationlib")
    return dict(library.get_annotations(kind, format=library.Format.FORWARDREF))


def resolve(annotation: object, module_name: str, owner: object = None) -> Any:
    """The annotation as the module of that name means it, within a class or function."""
    if annotation is MISSING:
        return MISSING
    members = getattr(owner, "__dict__", {})
    own = {
        **getattr(sys.modules.get(module_name), "__dict__", {}),
        **{name: value for name, value in members.items() if isinstance(value, type)},
        **{each.__name__: each for each in getattr(owner, "__type_params__", ())},
    }
    try:
        try:
            return _evaluate(annotation, own)
        except NameError:
            return _evaluate(annotation, {**_checker_imports(module_name), **own})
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
    names = {**vars(typing), **vars(module)}
    for dotted in re.findall(r"\b([A-Za-z_][\w.]*)\.\w+", text):
        with contextlib.suppress(ImportError):
            names[dotted.partition(".")[0]] = __import__(dotted)
    try:
        return _evaluate(text, names)
    except (NameError, AttributeError, SyntaxError, TypeError):
        return MISSING


def _evaluate(annotation: object, names: dict[str, Any]) -> Any:
    """Names in quotes further in stay as they are, so that an alias can refer to itself."""
    text = getattr(annotation, "__forward_arg__", annotation)
    if not isinstance(text, str):
        return text
    try:
        value = eval(text, names)
    except TypeError:
        value = backport.evaluate(text, names)
    return _evaluate(value, names)


@functools.lru_cache(maxsize=None)  # noqa: UP033 (Python 3.8 has no functools.cache)
def _checker_imports(module_name: str) -> dict[str, Any]:
    """The names that the module defines under `if TYPE_CHECKING:`."""
    module = sys.modules[module_name]
    names = dict(vars(module))
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.If) and "TYPE_CHECKING" in ast.dump(node.test):
            for statement in node.body:
                code = compile(ast.Module([statement], []), module_name, "exec")
                # Such a block may also import what exists only in stubs.
                with contextlib.suppress(Exception):
                    exec(code, names)  # noqa: S102
    return names
