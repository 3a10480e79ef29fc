"""Carries a shape from the old revision to the new one, where it builds what the old callers would pass.

A shape is pickled as the calls that made it. The project's classes and enum members go by name, as they
do in a caller's source, so the new revision's own are used.
"""

from __future__ import annotations

import base64
import contextlib
import enum
import importlib
import io
import pickle
import sys
from types import ModuleType
from typing import Any

from .shape import Gone, Shape
from .subclasses import Subclasses, find, is_standard


def pack(shape: Shape) -> str | None:
    """None if it needs a class that has no name, such as one made within a function."""
    file = io.BytesIO()
    try:
        _Packer(file).dump(shape)
    except (pickle.PicklingError, AttributeError, TypeError, RecursionError):
        return None
    return base64.b64encode(file.getvalue()).decode()


def unpack(text: str, target: ModuleType) -> Shape:
    unpacker = _Unpacker(io.BytesIO(base64.b64decode(text)))
    unpacker.target = target
    shape: Shape = unpacker.load()
    return shape


class _Packer(pickle.Pickler):
    def persistent_id(self, value: Any) -> tuple[str, str, str | None] | None:
        member = value.name if isinstance(value, enum.Enum) else None
        kind = type(value) if member else value
        if not isinstance(kind, type) or is_standard(kind.__module__):
            return None
        if find(sys.modules[kind.__module__], kind.__qualname__) is not kind:
            raise pickle.PicklingError(kind)
        return kind.__module__, kind.__qualname__, member


class _Unpacker(pickle.Unpickler):
    target: ModuleType

    def persistent_load(self, name: tuple[str, str, str | None]) -> object:
        module, qualified_name, member = name
        kind = self._class(module, qualified_name)
        if kind is None or member is None:
            return Gone(qualified_name) if kind is None else kind
        return getattr(kind, member, Gone(f"{qualified_name}.{member}"))

    def _class(self, module: str, name: str) -> object:
        """One that moved is looked for elsewhere, since its callers may have had it from a package."""
        home = None
        with contextlib.suppress(Exception):
            home = importlib.import_module(module)
        for found in (find(home, name), find(self.target, name)):
            if found is not None:
                return found
        classes = Subclasses(self.target).classes()
        return next((kind for kind in classes if kind.__qualname__ == name), None)
