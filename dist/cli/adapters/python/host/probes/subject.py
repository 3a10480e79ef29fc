"""The code behind an implementation, found from the live function."""

from __future__ import annotations

import dis
import functools
import gc
import itertools
import os
from collections.abc import Iterable, Iterator
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from .files import PLUMBING, attributes, file_of, library_of, source_of
from .imports import module_files

# Code of the project that is no longer than this, in lines, only wraps what it calls.
_WRAPPER_LINES = 25
# Lines that only steer a search are in no report, so a longer wrapper's libraries count too.
_STEERING_WRAPPER_LINES = 100
_MAX_OBJECTS = 5000


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if type(constant) is CodeType:
            yield from _codes(constant)


def unwrapped(value: Any) -> Any:
    for _ in range(20):
        if type(value) is functools.partial:
            value = value.func
        elif type(value) in (MethodType, staticmethod, classmethod):
            value = value.__func__
        else:
            value = attributes(value).get("__wrapped__", value)
    return value


def _functions(value: Any) -> list[FunctionType]:
    """The function itself, or the methods of a class or of an instance's class."""
    value = unwrapped(value)
    if type(value) is FunctionType:
        return [value]
    kind = value if issubclass(type(value), type) else type(value)
    members = (unwrapped(each) for base in kind.__mro__ for each in vars(base).values())
    return [each for each in members if type(each) is FunctionType]


class Subject:
    """What one implementation names, followed through the project's functions and no further."""

    def __init__(self, call: object) -> None:
        homes = (source_of(each.__code__.co_filename) for each in _functions(call))
        # None for native code.
        self.home = next(filter(None, homes), None)
        self.files: dict[str, None] = {}
        self._lines = 0
        seen = {}
        # A host says which module its function came from.
        named = attributes(call).get("polyform_module")
        pending: list[tuple[Any, Iterable[str]]] = [(call, ()), (named, ())]
        for value, names in itertools.islice(pending, _MAX_OBJECTS):
            # Which members of a module matter depends on who names it.
            key = id(value), id(names) if issubclass(type(value), ModuleType) else 0
            if key not in seen:
                seen[key] = value
                pending += self._visit(value, names)

    @property
    def is_wrapper(self) -> bool:
        return self._lines <= _WRAPPER_LINES

    @property
    def steers_by_libraries(self) -> bool:
        is_steering = os.environ.get("POLYFORM_STEERING") == "1"
        return is_steering and self._lines <= _STEERING_WRAPPER_LINES

    def _visit(self, value: Any, names: Iterable[str]) -> list[Any]:
        kind = type(value)
        inner: list[Any] = []
        if kind is FunctionType:
            return self._enter(value)
        if issubclass(kind, ModuleType):
            self._add(file_of(value))
            inner += map(attributes(value).get, names)
        elif kind in (list, tuple, dict):
            inner += itertools.islice(value.values() if kind is dict else value, 100)
        elif kind is functools.partial:
            inner += [value.func, *value.args, *value.keywords.values()]
        elif kind is MethodType:
            inner += [value.__func__, value.__self__]
        elif kind not in (str, bytes, int, float, type(None)):
            inner += [*_functions(value), *map(attributes(value).get, names)]
        return [(each, names) for each in inner if each is not None]

    def _enter(self, function: FunctionType) -> list[Any]:
        path = source_of(function.__code__.co_filename)
        self._add(path)
        inner = [vars(function).get("__wrapped__")]
        names: list[str] = []
        if path and not library_of(path):
            codes = list(_codes(function.__code__))
            starts = {line for code in codes for _, line in dis.findlinestarts(code)}
            self._lines += len(starts)
            names += dict.fromkeys(name for code in codes for name in code.co_names)
            inner += [*map(function.__globals__.get, names), function.__defaults__]
            inner += gc.get_referents(*function.__closure__ or ())
            for code in codes:
                for module in _late_imports(code):
                    self.files.update(dict.fromkeys(module_files(module)))
        return [(each, names) for each in inner if each is not None]

    def _add(self, path: str | None) -> None:
        if path:
            self.files[path] = None

    def libraries(self) -> list[str]:
        """Its own file in a library, or else the files of those that it calls."""
        if self.home and library_of(self.home):
            return [self.home]
        return [p for p in self.files if library_of(p) and not PLUMBING.match(p)]


def _late_imports(code: CodeType) -> Iterator[str]:
    module = ""
    for step in dis.get_instructions(code):
        if step.opname == "IMPORT_NAME":
            module = step.argval
            yield module
        elif step.opname == "IMPORT_FROM":
            yield f"{module}.{step.argval}"
    if {"import_module", "__import__"} & set(code.co_names):
        yield from (text for text in code.co_consts if type(text) is str)
