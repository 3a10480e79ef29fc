"""The standard library's types that a recipe can make."""

from __future__ import annotations

import argparse
import collections
import datetime
import decimal
import fractions
import io
import itertools
import pathlib
import re
import sys
import types
import uuid
from collections.abc import Callable
from typing import Any

from . import Maker


class Callback:
    """Stands in for a function of the tests. It gives its answers in turn, or else its first argument."""

    def __init__(self, answers: list[Any]) -> None:
        self.answers = answers
        # The host compares what a call did to its arguments, and so these.
        self.calls: list[Any] = []

    def __call__(self, *positional: Any, **named: Any) -> Any:
        self.calls.append([*positional, named] if named else list(positional))
        if self.answers:
            return self.answers[(len(self.calls) - 1) % len(self.answers)]
        return positional[0] if positional else None

    def __repr__(self) -> str:
        return "<callback>"


def _listed(parts: Any) -> list[Any]:
    if type(parts) is not list:
        raise TypeError("the value is no array")
    return parts


def _of_items(kind: type) -> Maker:
    return Maker(kind, list, lambda parts: kind(_listed(parts)))


def _of_pairs(kind: type) -> Maker:
    return Maker(
        kind,
        lambda value: [list(pair) for pair in value.items()],
        lambda parts: kind(dict(_listed(parts))),
    )


def _of_text(kind: type, spell: Callable[[Any], str] = str) -> Maker:
    return Maker(kind, spell, lambda text: kind(str.__str__(text)))


def _of_fields(kind: type, names: str) -> Maker:
    def parts_of(value: object) -> list[Any]:
        parts = [getattr(value, name) for name in names.split()]
        return parts[:-1] if parts[-1] is None else parts

    return Maker(kind, parts_of, lambda parts: kind(*_listed(parts)))


def _of_bytes(kind: type, read: Callable[[Any], Any]) -> Maker:
    """One character for each byte, so that text in them can be mutated as text."""
    return Maker(
        kind,
        lambda value: read(value).decode("latin-1"),
        lambda text: kind(text.encode("latin-1")),
    )


def _left_in(iterator: Any) -> list[Any]:
    """The items to come, without taking them."""
    _, (items,), *position = iterator.__reduce__()
    return list(itertools.islice(items, position and position[0] or 0, 100_000))


def _today(days: int) -> datetime.date:
    return _now(0).date() + datetime.timedelta(days)


def _now(seconds: int, zone: datetime.tzinfo | None = None) -> datetime.datetime:
    now = datetime.datetime.now()  # noqa: DTZ005
    return (now + datetime.timedelta(seconds=seconds)).replace(tzinfo=zone)


# Distances from the time of the call, which record/dates.py writes.
FROM_NOW: dict[str, Callable[..., Any]] = {"today": _today, "now": _now}

_DAY, _CLOCK = "year month day", "hour minute second microsecond tzinfo"

MAKERS: dict[str, Maker] = {
    maker.kind.__name__: maker
    for maker in (
        *map(_of_items, (tuple, set, frozenset, collections.deque)),
        *map(_of_pairs, (dict, collections.OrderedDict, collections.Counter)),
        *map(_of_text, (float, complex, decimal.Decimal, uuid.UUID)),
        *map(_of_text, (pathlib.PurePosixPath, pathlib.PureWindowsPath)),
        _of_bytes(bytes, bytes),
        _of_bytes(bytearray, bytes),
        _of_bytes(io.BytesIO, lambda file: file.getvalue()[file.tell() :]),
        _of_text(io.StringIO, lambda file: file.getvalue()[file.tell() :]),
        _of_fields(fractions.Fraction, "numerator denominator"),
        _of_fields(range, "start stop step"),
        _of_fields(slice, "start stop step"),
        _of_fields(datetime.date, _DAY),
        _of_fields(datetime.time, _CLOCK),
        _of_fields(datetime.datetime, f"{_DAY} {_CLOCK}"),
        _of_fields(datetime.timedelta, "days seconds microseconds"),
        Maker(
            datetime.timezone,
            lambda zone: list(zone.__getinitargs__()),
            lambda parts: datetime.timezone(*_listed(parts)),
        ),
        Maker(
            collections.defaultdict,
            lambda value: [value.default_factory, dict(value)],
            lambda parts: collections.defaultdict(*_listed(parts)),
        ),
        Maker(
            re.Pattern,
            lambda value: [value.pattern, value.flags],
            lambda parts: re.compile(*_listed(parts)),
        ),
        Maker(argparse.Namespace, vars, lambda parts: argparse.Namespace(**parts)),
        Maker(types.SimpleNamespace, vars, lambda p: types.SimpleNamespace(**p)),
        Maker(object, lambda _: None, lambda _: object()),
    )
}
if sys.version_info >= (3, 9):  # noqa: UP036 (the host runs on Python 3.8)
    import zoneinfo

    MAKERS["ZoneInfo"] = _of_text(zoneinfo.ZoneInfo)
MAKERS["Path"] = _of_text(type(pathlib.Path()))
MAKERS["exception"] = Maker(
    BaseException,
    lambda error: [type(error), list(error.args)],
    lambda parts: parts[0](*_listed(parts[1])),
)
MAKERS["iterator"] = Maker(type(iter([])), _left_in, lambda parts: iter(_listed(parts)))
MAKERS["callback"] = Maker(
    Callback, lambda _: [], lambda parts: Callback(_listed(parts))
)
