"""Looks inside a value without running any of its code: no property, `__getattr__` or `__iter__`."""

from __future__ import annotations

import functools
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from types import (
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
)
from typing import TYPE_CHECKING, Any

SCALARS = frozenset({type(None), bool, int, float, str, bytes})
_SLOTS = (MemberDescriptorType, GetSetDescriptorType)
# They lead to the whole program.
_CLOSED = (type, ModuleType, FunctionType, MethodType)

if TYPE_CHECKING:
    # "$get" and a name, or "$item" and an index or key.
    Step = tuple[str, Any]


def is_a(value: object, kind: Any) -> bool:
    """`isinstance` reads `__class__`, which a proxy or a mock computes."""
    return issubclass(type(value), kind)


def member_of(kind: type, name: str) -> Any:
    return next((vars(k)[name] for k in kind.__mro__ if name in vars(k)), None)


@functools.lru_cache(maxsize=1024)
def _layout(kind: type) -> tuple[Any, list[tuple[str, Any]]]:
    """The descriptor of an instance's dictionary, and those of its slots."""
    holder = member_of(kind, "__dict__")
    slots = [
        (name, member)
        for base in kind.__mro__
        if "__slots__" in vars(base)
        for name, member in vars(base).items()
        if type(member) is MemberDescriptorType
    ]
    return holder if type(holder) in _SLOTS else None, slots


def attributes_of(value: object) -> dict[str, Any]:
    holder, slots = _layout(type(value))  # type: ignore[arg-type]
    found = dict(holder.__get__(value)) if holder else {}
    for name, slot in slots:
        try:
            found[name] = slot.__get__(value)
        except AttributeError:
            continue
    return found


def _parts_of(value: Any) -> Iterator[tuple[Step, Any]]:
    kind = type(value)
    if kind in SCALARS or issubclass(kind, _CLOSED):
        return
    # The public ones first, since the other revision is surer to have those.
    named = sorted(attributes_of(value).items(), key=lambda pair: pair[0][:1] == "_")
    yield from ((("$get", name), part) for name, part in named)
    if issubclass(kind, dict):
        keyed = dict.items(value)
        yield from ((("$item", k), part) for k, part in keyed if type(k) in (str, int))
    for base in (list, tuple, deque):
        if issubclass(kind, base):
            items = enumerate(base.__iter__(value))
            yield from ((("$item", at), part) for at, part in items)


def walk(root: object) -> Iterator[tuple[tuple[Step, ...], Any]]:
    """The value and all that it holds, the nearest first, each with the way to it."""
    yield (), root
    pending: deque[tuple[tuple[Step, ...], object]] = deque([((), root)])
    visited = {id(root)}
    while pending:
        way, value = pending.popleft()
        for step, part in _parts_of(value):
            further = (*way, step)
            yield further, part
            if type(part) not in SCALARS and id(part) not in visited:
                visited.add(id(part))
                pending.append((further, part))


class State:
    """What an object holds, as far as can be seen cheaply, to tell whether a method changed it."""

    _MOST = 100

    def __init__(self, value: object) -> None:
        self._parts = [part for _, part in islice(walk(value), self._MOST)]
        self._sizes = _sizes_of(self._parts)
        self.is_whole = len(self._parts) < self._MOST

    def is_same(self, other: State) -> bool:
        ids, others = ([id(part) for part in each._parts] for each in (self, other))
        return ids == others and self._sizes == other._sizes


def _sizes_of(parts: Iterable[Any]) -> list[int]:
    return [len(p) for p in parts if type(p) in (list, dict, set, deque, bytearray)]
