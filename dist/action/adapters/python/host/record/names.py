"""What the project's modules hold, by the `path:name` under which `polyform diff` would find it."""

from __future__ import annotations

import enum
import functools
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from types import (
    BuiltinFunctionType,
    CodeType,
    FrameType,
    FunctionType,
    MethodDescriptorType,
    ModuleType,
)
from typing import Any

from .parts import SCALARS, attributes_of, is_a

_DEFINITIONS = (type, FunctionType, BuiltinFunctionType, MethodDescriptorType)


@dataclass
class Entry:
    """A function, and the member of a module or class whose use makes it run."""

    function: FunctionType
    holder: Any
    name: str
    target: str
    # "function", "method", "classmethod", "getter" or "setter".
    kind: str


class Names:
    def __init__(self, copy: str) -> None:
        """`copy` is the folder that holds the project, its tests included."""
        self._copy = copy
        # Each holds its value, so that the ID stays taken.
        self._names: dict[int, tuple[object, str]] = {}
        self._entries: dict[CodeType, list[Entry]] = {}
        # Objects that are neither classes nor functions, by their class's ID.
        self.constants: dict[int, list[object]] = {}

    def add_module(self, path: str, module: ModuleType) -> None:
        self._add_members(module, f"{path}:", vars(module).get("__name__"))

    def of(self, value: object) -> str | None:
        """Its name in the project."""
        return self._names.get(id(value), (None, None))[1]

    def in_library(self, value: Any) -> str | None:
        """Such as "decimal:Decimal", for a class, function or enum member that is not the project's."""
        if is_a(value, enum.Enum):
            kind, name = (
                self.in_library(type(value)),
                attributes_of(value).get("_name_"),
            )
            return (
                kind and f"{kind}.{name}" if name in type(value).__members__ else None
            )
        if not is_a(value, _DEFINITIONS):
            return None
        home = getattr(value, "__module__", None) or "builtins"
        found: Any = sys.modules.get(home)
        file = found and vars(found).get("__file__") or ""
        if home == "__main__" or file.startswith(self._copy):
            return None
        for step in value.__qualname__.split("."):
            found = getattr(found, "__dict__", {}).get(step)
        return f"{home}:{value.__qualname__}" if found is value else None

    def entry_of(self, frame: FrameType) -> Entry | None:
        """A decorator's wrapper has the same code for every function, and only its closure tells which runs."""
        code, variables = frame.f_code, frame.f_locals
        for entry in self._entries.get(code, ()):
            cells = zip(code.co_freevars, _closure_of(entry.function))
            # Code objects of different files may be equal.
            if entry.function.__code__ is code and all(
                variables.get(name) is value for name, value in cells
            ):
                return entry
        return None

    def _add_members(self, holder: Any, prefix: str, home: str | None) -> None:
        members = {**vars(holder), **vars(holder).get("_member_map_", {})}
        # Of several names for one value, the first is used.
        for name in sorted(members, key=_is_private):
            value = members[name]
            if type(value) in SCALARS or is_a(value, ModuleType):
                continue
            origin = _home_of(value)
            # With imports in a circle, a module may end before the one that defines what it took.
            if (
                origin != home
                and origin is not None
                and self._is_elsewhere(value, origin)
            ):
                continue
            for kind, function in _functions_behind(holder, name, value):
                entry = Entry(function, holder, name, prefix + name, kind)
                self._entries.setdefault(function.__code__, []).append(entry)
            if id(value) in self._names or name.startswith("__"):
                continue
            value = value.__func__ if type(value) is staticmethod else value
            self._names[id(value)] = (value, prefix + name)
            if is_a(value, type):
                self._add_members(value, f"{prefix}{name}.", origin)
            elif origin is None:
                self.constants.setdefault(id(type(value)), []).append(value)

    def _is_elsewhere(self, value: Any, origin: str) -> bool:
        module = sys.modules.get(origin)
        return module is not None and vars(module).get(value.__name__) is value


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.endswith("__")


def _home_of(value: Any) -> str | None:
    return value.__module__ if is_a(value, (type, FunctionType)) else None


def _closure_of(function: FunctionType) -> list[object]:
    values = []
    for cell in function.__closure__ or ():
        try:
            values.append(cell.cell_contents)
        except ValueError:
            values.append(None)
    return values


def _functions_behind(
    holder: object, name: str, member: Any
) -> Iterator[tuple[str, FunctionType]]:
    outermost: list[tuple[str, Any]]
    if not is_a(holder, type):
        outermost = [("function", member)]
    elif is_a(member, property):
        outermost = [("getter", member.fget), ("setter", member.fset)]
    elif is_a(member, functools.cached_property):
        outermost = [("getter", member.func)]
    elif is_a(member, classmethod):
        outermost = [("classmethod", member.__func__)]
    elif is_a(member, staticmethod):
        outermost = [("function", member.__func__)]
    else:
        outermost = [("method", member)]
    for kind, value in outermost:
        yield from ((kind, function) for function in _layers_of(value, name, 8))


def _layers_of(value: Any, name: str, depth: int) -> Iterator[FunctionType]:
    """A library's decorator has no marks, so the first function to report a call may lie below it."""
    if depth == 0 or is_a(value, type):
        return
    attributes = attributes_of(value)
    below = [attributes["__wrapped__"]] if "__wrapped__" in attributes else []
    if type(value) is FunctionType:
        yield value
        if "dispatch" in attributes:
            # The cases of functools.singledispatch.
            below = list(attributes.get("registry", {}).values())
        below = below or [
            held
            for held in _closure_of(value)
            if type(held) is FunctionType
            and held.__name__ == name
            and held is not value
        ]
    for each in below:
        yield from _layers_of(each, name, depth - 1)
