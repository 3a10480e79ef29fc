"""What a caller can read of an instance: its fields, and what its properties give."""

from __future__ import annotations

import dis
import functools
import operator
import os
import re
import sys
import types
from collections.abc import Callable, Iterator
from typing import Any

from .makers import library_of, maker_for

_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
_INSTALLED = re.compile(r"[/\\](?:site|dist)-packages[/\\]")
_POINTER = tuple.__itemsize__
GETTERS = (property, functools.cached_property)
MESSAGES = frozenset(["message", "msg", "traceback", "stack"])
_READERS: dict[str, Callable[[Any], object]] = {
    "bool": bool,
    "iter": iter,
    "len": len,
    "str": str,
}
# The packages of the function under test, which are the project's wherever they are installed.
packages_under_test: set[str] = set()


class Layout:
    """What holds for every instance of a class."""

    def __init__(self, kind: type) -> None:
        self.getters: dict[str, Callable[[Any], object]] = {}
        # Such as `status = 404`.
        self.constants: dict[str, object] = {}
        # The fields in which a getter keeps its answer. It shows what they hold.
        self.caches: set[str] = set()
        self._slots: dict[str, Any] = {}
        self._standard_slots: set[str] = set()
        self._is_standard = home_of(kind) == "standard"
        attributes: dict[str, Any] = {}
        for base in reversed(kind.__mro__):
            if "__slots__" in vars(base):
                self._slots.update(
                    (name, slot)
                    for name, slot in vars(base).items()
                    if type(slot) is types.MemberDescriptorType
                )
            # Wherever that library lies, its entry says what a caller reads.
            home = "library" if library_of(base) and maker_for(kind) else home_of(base)
            if home == "standard":
                self._standard_slots.update(vars(base))
            # A library's properties are the same on every side, and may be many, slow or deprecated.
            elif home == "project":
                attributes.update(vars(base))
        # As pickle tells it: an instance takes more room than its fields account for.
        pointers = (kind.__dictoffset__ > 0) + (kind.__weakrefoffset__ > 0)
        room = object.__basicsize__ + _POINTER * (len(self._slots) + pointers)
        self.is_native = kind.__basicsize__ > room or kind.__itemsize__ > 0
        assigned = {name for each in attributes.values() for name in _assigned_by(each)}
        for name, attribute in attributes.items():
            if name[2:-2] in _READERS and name[:2] == "__" and attribute:
                self.getters[f"{name[2:-2]}()"] = _READERS[name[2:-2]]
            elif name.startswith("_"):
                continue
            elif isinstance(attribute, GETTERS):
                self.getters[name] = operator.attrgetter(name)
                self.caches.update(_assigned_by(function_of(attribute)))
            elif type(attribute) in (str, int, float, bool) and name not in assigned:
                self.constants[name] = attribute
        self.has_properties = any(name[-1] != ")" for name in self.getters)
        # A class that keeps each attribute that is asked for has a history there, and no state.
        makes = getattr(attributes.get("__getattr__"), "__code__", None)
        self._has_history = bool(makes and "setattr" in makes.co_names) and issubclass(
            kind, (tuple, str)
        )

    def fields_of(self, instance: object) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        if type(instance).__dictoffset__ and not self._has_history:
            fields.update(object.__getattribute__(instance, "__dict__"))
        for name, slot in self._slots.items():
            try:
                fields[name] = slot.__get__(instance)
            except AttributeError:
                pass
        return fields

    def fields_beside_content(self, instance: object) -> dict[str, Any]:
        """Without those in which the standard library keeps the content itself, as it does a path's."""
        fields = {} if self._is_standard else self.fields_of(instance)
        return {k: v for k, v in fields.items() if k not in self._standard_slots}


# Bounded, since a call may make a class, as `namedtuple` does.
layout_of: Callable[[type], Layout] = functools.lru_cache(1024)(Layout)


@functools.lru_cache(1024)
def plan_of(
    layout: Layout, fields: tuple[str, ...], reads_getters: bool, is_raised: bool
) -> tuple[list[str], list[str], dict[str, list[str]]]:
    """For an instance with these fields: its members' names, those in the order to visit them, and its marks."""
    getters = {*layout.getters}
    made = getters if reads_getters else set()
    names = {*layout.constants, *fields, *made}
    private = {
        name
        for name in names - made
        if (name[:1] == "_" and name != "__args__")
        or name in layout.caches
        or name not in fields
    }
    if is_raised:
        # An exception's constants are its `status` or `code`. Its private state is its message's.
        names -= {"str()", *MESSAGES, *private.intersection(fields)}
        getters, private = names & {*getters, *layout.constants}, set()
    marks = {"$private": sorted(private), "$getters": sorted(getters)}
    return (
        # The order of assignments is no part of an instance.
        sorted(names),
        # What getters make comes last, so that what is stored is met with all its own getters first.
        sorted(names, key=lambda n: (n in made or n in layout.caches, n in private, n)),
        {mark: each for mark, each in marks.items() if each},
    )


def home_of(kind: type) -> str:
    module = str(kind.__module__)
    if library_of(kind) and maker_for(kind):
        return "library"
    if module not in sys.modules:
        return "project"
    path = getattr(sys.modules[module], "__file__", None) or _STANDARD_LIBRARY
    if _INSTALLED.search(path):
        is_under_test = module.partition(".")[0] in packages_under_test
        return "project" if is_under_test else "library"
    return "standard" if path.startswith(_STANDARD_LIBRARY) else "project"


def function_of(getter: Any) -> Any:
    return getter.fget if isinstance(getter, property) else getter.func


def _assigned_by(function: object) -> Iterator[str]:
    if type(function) is types.FunctionType:
        steps = dis.get_instructions(function)
        yield from (step.argval for step in steps if step.opname == "STORE_ATTR")
