"""The shapes of types that have no parts."""

from __future__ import annotations

import datetime
import decimal
import enum
import fractions
import ipaddress
import pathlib
import re
import uuid
from collections.abc import Callable, Sequence
from typing import Any

from .containers import fixed_schema
from .hints import MISSING, Unbuildable
from .shape import TURN, WHOLE_TURN, Gone, Mismatch, Shape, is_a, portable

_BYTES = {"type": "array", "items": {"type": "integer", "minimum": 0, "maximum": 255}}
_JSON_TYPES = (type(None), bool, int, float, str, list, dict)
_DURATION = re.compile(
    r"(-?)P(?:([\d.]+)W)?(?:([\d.]+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?"
)


def _parsed(schema: dict[str, Any], parse: Callable[[Any], object]) -> Shape:
    def accepts(data: object) -> bool:
        try:
            return (
                data is not None and type(data) is not bool and parse(data) is not None
            )
        except (ArithmeticError, AttributeError, TypeError, ValueError):
            return False

    return Shape(schema, accepts, parse)


def _formatted(name: str, parse: Callable[[Any], object]) -> Shape:
    return _parsed({"type": "string", "format": name}, parse)


def _float(data: Any) -> float | None:
    is_number = type(data) is not str or data in ("NaN", "Infinity", "-Infinity")
    if not is_number:
        return None
    number = float(data)
    return int(number) if TURN.get() == WHOLE_TURN and number.is_integer() else number


def _iso(text: str) -> str:
    """Before 3.11, Python reads neither `Z` nor a fraction of other than three or six digits."""
    text = re.sub(r"\.(\d+)", lambda found: f".{found[1]:0<6.6}", text)
    return re.sub("[Zz]$", "+00:00", text)


def _duration(text: str) -> datetime.timedelta | None:
    found = _DURATION.fullmatch(text)
    if not found:
        return None
    sign, *amounts = found.groups("0")
    units = (604800, 86400, 3600, 60, 1)
    seconds = sum(fractions.Fraction(n) * unit for n, unit in zip(amounts, units))
    return datetime.timedelta(microseconds=int(seconds * 10**6) * (-1 if sign else 1))


def _bytes(make: Callable[[bytes], object]) -> Shape:
    def parse(data: object) -> object:
        if isinstance(data, str):
            return make(data.encode())
        return make(bytes(data)) if isinstance(data, list) else None

    return _parsed(_BYTES, parse)


_FLOAT = {"type": "number", "x-float": True}
_NAME = r"\.?[A-Za-z0-9_é][A-Za-z0-9_é -]{0,8}(\.(txt|py|json|tar|gz|[A-Za-z0-9]{1,4})){0,2}"
# A Path can be opened or deleted, so a made-up one is never the project's folder, nor outside it.
_PATH_BELOW = {"type": "string", "pattern": rf"^({_NAME}/){{0,5}}{_NAME}$"}
_ANY_PATH = {"type": "string", "pattern": rf"^/?(({_NAME}|\.\.?)/){{0,5}}({_NAME})?$"}

SCALARS: dict[object, Shape] = {
    type(None): Shape({"type": "null"}, lambda data: data is None, lambda _: None),
    bool: Shape({"type": "boolean"}, is_a(bool), bool),
    int: Shape(
        {"type": "integer"},
        lambda data: type(data) is int or (type(data) is float and data.is_integer()),
        int,
    ),
    float: _parsed(_FLOAT, _float),
    complex: _parsed(
        fixed_schema(_FLOAT, _FLOAT), lambda data: complex(*map(float, data))
    ),
    str: Shape({"type": "string"}, is_a(str), str),
    bytes: _bytes(bytes),
    bytearray: _bytes(bytearray),
    memoryview: _bytes(memoryview),
    decimal.Decimal: _formatted("decimal", lambda data: decimal.Decimal(str(data))),
    fractions.Fraction: _parsed(
        fixed_schema({"type": "integer"}, {"type": "integer", "minimum": 1}),
        lambda data: fractions.Fraction(*data if type(data) is list else [data]),
    ),
    datetime.date: _formatted("date", datetime.date.fromisoformat),
    datetime.datetime: _formatted(
        "any-date-time", lambda data: datetime.datetime.fromisoformat(_iso(data))
    ),
    datetime.time: _formatted(
        "naive-time", lambda data: datetime.time.fromisoformat(_iso(data))
    ),
    datetime.timedelta: _formatted("signed-duration", _duration),
    uuid.UUID: _formatted("uuid", uuid.UUID),
    ipaddress.IPv4Address: _formatted("ipv4", ipaddress.IPv4Address),
    ipaddress.IPv6Address: _formatted("ipv6", ipaddress.IPv6Address),
    pathlib.Path: _parsed(_PATH_BELOW, pathlib.Path),
    pathlib.PurePath: _parsed(_ANY_PATH, pathlib.PurePath),
    pathlib.PurePosixPath: _parsed(_ANY_PATH, pathlib.PurePosixPath),
    pathlib.PureWindowsPath: _parsed(_ANY_PATH, pathlib.PureWindowsPath),
}


def _scalar(kind: object) -> Shape:
    return SCALARS[kind]


for _kind, _shape in SCALARS.items():
    _shape.made_by = (_scalar, (_kind,))


@portable
def of_pydantic(kind: type) -> Shape:
    """Its classes that are no models say what a field is checked for, and have no instances to pass."""
    name = kind.__name__
    times = {"AwareDatetime": "date-time", "NaiveDatetime": "naive-date-time"}
    if name in times:
        return _formatted(times[name], SCALARS[datetime.datetime].convert)
    if name == "EmailStr":
        return _formatted("email", str)
    if name in ("AnyUrl", "AnyHttpUrl", "HttpUrl"):
        return _parsed({"type": "string", "format": "uri", "pattern": "^https?:"}, kind)
    if name == "SecretStr":
        return Shape({"type": "string"}, is_a(str), kind)
    raise Unbuildable(name)


def type_of_default(default: object) -> Any:
    """The type that a default shows, where there is no annotation."""
    is_plain = default is not None and type(default) in SCALARS
    return type(default) if is_plain or isinstance(default, enum.Enum) else MISSING


def _form(value: object) -> object:
    if isinstance(value, enum.Enum):
        # A text value is what another language is likely to use, and a number says nothing to a reader.
        return value.value if type(value.value) is str else value.name
    return list(value) if isinstance(value, bytes) else value


def choice(values: Sequence[object]) -> Shape:
    """The members of an enum or of a Literal."""
    forms = [(_form(value), value) for value in values]
    members = [value for value in values if isinstance(value, enum.Enum)]
    spellings = [*forms, *((s, m) for m in members for s in (m.name, m.value))]
    return _one_of(
        [form for form, _ in forms],
        [(form, value) for form, value in spellings if type(form) in _JSON_TYPES],
        type(members[0]).__name__ if members else None,
    )


@portable
def _one_of(
    forms: list[object], spellings: list[tuple[object, object]], kind: str | None
) -> Shape:
    def find(data: object) -> list[object]:
        return [v for form, v in spellings if type(form) is type(data) and form == data]

    def convert(data: object) -> object:
        found = find(data)
        if kind and not found:
            raise Mismatch(f"{kind} has no member {data!r}")
        value = found[0] if found else data
        return value() if isinstance(value, Gone) else value

    schema = {"enum": forms}
    return Shape(
        schema, is_a(*{type(f) for f, _ in spellings}), convert, lambda d: bool(find(d))
    )
