"""A value as the Python source that makes it."""

from __future__ import annotations

import argparse
import collections
import enum
import io
import json
import math
import pathlib
import re
import types
from collections.abc import Callable, Iterable, Mapping
from keyword import iskeyword
from typing import Any

from .containers import Once
from .makers import library_of, maker_for
from .makers.standard import MAKERS, Callback

# Their classes take what `str` gives.
_WRITTEN_AS_TEXT = ("decimal", "uuid", "ipaddress", "zoneinfo", "pydantic")
_ITERATORS: tuple[type, ...] = (type(iter([])), type(iter(())))
_LONE_OR_ASTRAL = re.compile("[\ud800-\udfff\U00010000-\U0010ffff]")


class Literals:
    def __init__(self) -> None:
        # By id, the values whose source is known from how they were made. Holding one keeps its id its own.
        self._known: dict[int, tuple[object, str]] = {}

    def note(self, value: object, source: str) -> None:
        self._known[id(value)] = value, source

    def call(
        self, name: str, positional: Iterable[Any], named: Mapping[str, Any]
    ) -> str:
        parts = [self.of(each) for each in positional]
        for key, each in named.items():
            is_name = key.isascii() and key.isidentifier() and not iskeyword(key)
            parts.append(
                f"{key}={self.of(each)}" if is_name else f"**{self.of({key: each})}"
            )
        return f"{name}({', '.join(parts)})"

    def of(self, value: Any) -> str:
        """Raises TypeError for a value that it cannot write."""
        kind = type(value)
        if id(value) in self._known:
            return self._known[id(value)][1]
        if value is None or kind in (bool, int):
            return repr(value)
        if kind is float:
            return repr(value) if math.isfinite(value) else f'float("{value}")'
        if kind is str:
            text = json.dumps(value, ensure_ascii=False)
            return _LONE_OR_ASTRAL.sub(lambda found: ascii(found[0])[1:-1], text)
        if kind is bytes:
            # With both quotes in it, repr takes single ones and escapes only those.
            inner = repr(b"'\"" + value)[5:-1].replace("\\'", "'").replace('"', '\\"')
            return f'b"{inner}"'
        if kind is dict:
            pairs = (f"{self.of(key)}: {self.of(each)}" for key, each in value.items())
            return f"{{{', '.join(pairs)}}}"
        if kind is list:
            return f"[{', '.join(map(self.of, value))}]"
        if kind in (tuple, Once):
            return f"({', '.join(map(self.of, value))}{',' * (len(value) == 1)})"
        if kind is set and value:
            # The order of a set's objects depends on their addresses.
            return f"{{{', '.join(sorted(map(self.of, value)))}}}"
        if isinstance(value, enum.Enum) and kind.__members__.get(value.name) is value:
            is_name = value.name.isidentifier() and not iskeyword(value.name)
            member = f".{value.name}" if is_name else f"[{self.of(value.name)}]"
            return f"{kind.__qualname__}{member}"
        if isinstance(value, type):
            return value.__qualname__
        if kind is Callback:
            return self._callback(value.answers)
        if kind is argparse.Namespace or kind is types.SimpleNamespace:
            return self.call(kind.__name__, [], vars(value))
        if kind.__module__ == "datetime":
            return self._time(value)
        maker = library_of(kind) and maker_for(kind)
        if maker and maker.source_of:
            return maker.source_of(
                value, lambda name, /, *given, **named: self.call(name, given, named)
            )
        name, positional = _construction(value)
        return self.call(name, positional, {})

    def _time(self, value: Any) -> str:
        zone = getattr(value, "tzinfo", None)
        if zone is None:
            # It may name its module, as in `datetime.timezone(datetime.timedelta(0))`.
            return re.sub(r"\bdatetime\.(?=[a-z])", "", repr(value))
        return f"{self._time(value.replace(tzinfo=None))[:-1]}, tzinfo={self.of(zone)})"

    def _callback(self, answers: list[Any]) -> str:
        if len(answers) > 1:
            return f"Mock(side_effect=cycle({self.of(answers)}))"
        if answers:
            return f"lambda *_, **__: {self.of(answers[0])}"
        return "lambda first=None, *_, **__: first"


def _construction(value: Any) -> tuple[str, list[Any]]:
    """The name to call, and its arguments."""
    kind = type(value)
    name = kind.__qualname__
    if isinstance(value, pathlib.PurePath):
        return "Path" if isinstance(value, pathlib.Path) else name, [str(value)]
    if kind.__module__.startswith(_WRITTEN_AS_TEXT):
        return name, [getattr(value, "get_secret_value", value.__str__)()]
    if kind in _ITERATORS:
        return "iter", [MAKERS["iterator"].parts_of(value)]
    if kind is re.Pattern:
        return "re.compile", [value.pattern, int(value.flags)]
    if isinstance(value, enum.Flag):
        return name, [value.value]
    if kind in _ARGUMENTS:
        return name, _ARGUMENTS[kind](value)
    raise TypeError(f"there is no literal for a {name}")


_ARGUMENTS: dict[type, Callable[[Any], list[Any]]] = {
    object: lambda _: [],
    set: lambda _: [],
    frozenset: lambda value: [set(value)],
    complex: lambda value: [value.real, value.imag],
    bytearray: lambda value: [bytes(value)],
    memoryview: lambda value: [bytes(value)],
    io.BytesIO: lambda file: [file.getvalue()],
    io.StringIO: lambda file: [file.getvalue()],
    collections.deque: lambda value: [list(value)],
    collections.Counter: lambda value: [dict(value)],
    collections.OrderedDict: lambda value: [dict(value)],
    **{
        MAKERS[name].kind: MAKERS[name].parts_of
        for name in ("Fraction", "range", "slice", "defaultdict")
    },
}
