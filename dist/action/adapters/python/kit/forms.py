"""Forms: values turned into the types that JSON has, and written as text."""

from __future__ import annotations

import copyreg
import dataclasses
import datetime
import decimal
import enum
import json
import math
import os
import re
from collections import OrderedDict, deque
from collections.abc import Callable, Iterator, Mapping, ValuesView
from collections.abc import Set as AbstractSet
from typing import Any

SCALARS = frozenset([str, int, bool, type(None)])
SEQUENCES = (list, tuple)
_ONLY_TEXT = frozenset([str])
quote = json.encoder.encode_basestring_ascii
dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

# How much of a value's type its form keeps. JSON_ONLY keeps none. TYPED keeps each type that JSON
# lacks, as a tuple, bytes or a Typed. EXACT also keeps types that == ignores, such as a named tuple's.
JSON_ONLY, TYPED, EXACT = range(3)

# Known by name, since importing their modules would slow every harness's start.
_TEXTUAL = frozenset(
    ["uuid.UUID", "fractions.Fraction", "ipaddress._IPAddressBase", "pathlib.PurePath"]
)

# Pickle would give a frame's storage, which differs between equal ones.
_OF_PANDAS: dict[str, Callable[[Any], object]] = {
    "DataFrame": lambda frame: frame.to_dict("split"),
    "NAType": lambda _: None,
    "NaTType": lambda _: None,
}

_USUAL_EQUALITIES = [
    kind.__eq__ for kind in (object, str, int, float, tuple, list, dict)
]


class Typed:
    """A JSON form and the name of its type. `value` is kept where only == knows what equals it."""

    __slots__ = ("form", "name", "value")

    def __init__(self, name: str, form: Any, value: object = None) -> None:
        self.name = name
        self.form = form
        self.value = value


def plain(value: Any, way: int = JSON_ONLY) -> Any:
    """A new value, made of the types that JSON has."""
    kind = type(value)
    if kind in SCALARS or (kind is float and math.isfinite(value)):
        return value
    if kind is list:
        # Most parts are scalars, and a call for each would double the time.
        return [x if type(x) in SCALARS else plain(x, way) for x in value]
    if kind is dict and _ONLY_TEXT.issuperset(map(type, value)):
        return {
            key: x if type(x) in SCALARS else plain(x, way) for key, x in value.items()
        }
    if kind is Typed:
        return plain(value.form)
    if kind is tuple:
        items = [plain(item, way) for item in value]
        return tuple(items) if way >= TYPED else items
    if isinstance(value, (bytes, bytearray, memoryview)):
        if way == EXACT and kind is not bytes:
            return Typed(kind.__name__, list(bytes(value)))
        return bytes(value) if way >= TYPED else list(bytes(value))
    typed = _convert_exactly(value) if way == EXACT else _convert(value, way)
    if way >= TYPED and (typed.name or typed.value is not None):
        return typed
    return typed.form


_dump_form = json.JSONEncoder(
    separators=(",", ":"), check_circular=False, default=plain
).encode


def _convert_exactly(value: Any) -> Typed:
    name = "iterator" if isinstance(value, Iterator) else type(value).__name__
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return Typed(name, plain(dict(value._asdict()), EXACT))
    if isinstance(value, OrderedDict):
        return Typed(name, plain([list(item) for item in value.items()], EXACT))
    typed = _convert(value, EXACT)
    if typed.name in ("", "dict", "set") and type(value) is not dict:
        typed.name = name
    return typed


def _convert(value: Any, way: int) -> Typed:
    """Types that Python lets equal each other share a name, which is empty for JSON's own."""
    kind: Any = type(value)
    name = kind.__name__
    if isinstance(value, enum.Enum):
        return Typed(name, value.name or plain(value.value, way), value)
    # A subclass may have its own equality: an OrderedDict minds its order, and a Counter ignores its zeros.
    own = None if kind.__eq__ in _USUAL_EQUALITIES else value
    if isinstance(value, float):
        finite = math.isfinite(value)
        return Typed("", float(value), own) if finite else Typed("float", dumps(value))
    if isinstance(value, (str, int)):
        return Typed("", json.loads(dumps(value)), own)
    if isinstance(value, tuple):
        return Typed("", plain(tuple(value), way), own)
    if isinstance(value, (list, Iterator)):
        return Typed("", plain(list(value), way), own)
    if isinstance(value, (range, deque, ValuesView)):
        return Typed(name, plain(list(value), way))
    if isinstance(value, Mapping):
        if all(isinstance(key, str) for key in value):
            return Typed("", {key: plain(value[key], way) for key in value}, own)
        return Typed("dict", _in_order(map(list, value.items()), way), own)
    if isinstance(value, AbstractSet):
        return Typed("set", _in_order(iter(value), way))
    if isinstance(value, decimal.Decimal):
        return Typed("Decimal", _digits(value), value)
    if dataclasses.is_dataclass(kind):
        fields = dataclasses.fields(value)
        form = {field.name: plain(getattr(value, field.name), way) for field in fields}
        return Typed(name, form, None if all(f.compare for f in fields) else value)
    if name in _OF_PANDAS and kind.__module__.startswith("pandas"):
        return Typed(name, plain(_OF_PANDAS[name](value), way))
    text = _as_text(value)
    if text is not None:
        return Typed("Path" if isinstance(value, os.PathLike) else name, text, value)
    if hasattr(kind, "tolist"):
        # An array, from the standard library or NumPy, or one of NumPy's scalars.
        form = plain(value.tolist(), way)
        return Typed(name if type(form) is list else "", form)
    return Typed(name, plain(_state(value), way), own)


def _in_order(items: Iterator[object], way: int) -> list[Any]:
    """A set's own order changes from one process to the next."""
    forms = [plain(item, way) for item in items]
    return sorted(forms, key=lambda form: _rank(plain(form)))


def _rank(form: Any) -> tuple[int, Any]:
    """The order of JSON values that every adapter uses."""
    kind = type(form)
    if kind is dict:
        return 5, [(key, _rank(form[key])) for key in sorted(form)]
    if kind is list:
        return 4, [_rank(item) for item in form]
    return (0, 0) if form is None else ({bool: 1, str: 3}.get(kind, 2), form)


def _digits(value: decimal.Decimal) -> str:
    """The same text for equal decimals."""
    if not value.is_finite():
        return str(value)
    unrounded = decimal.Context(
        decimal.MAX_PREC, None, decimal.MIN_EMIN, decimal.MAX_EMAX
    )
    short = value.normalize(unrounded) if value else decimal.Decimal(0)
    return f"{short:f}" if abs(short.adjusted()) < 100 else str(short)


def _as_text(value: Any) -> str | None:
    if isinstance(value, datetime.datetime) and value.utcoffset() is not None:
        try:
            # Python calls two times equal if they are the same instant.
            return value.astimezone(datetime.timezone.utc).isoformat()[:-6] + "Z"
        except OverflowError:
            return value.isoformat()
    if isinstance(value, (datetime.date, datetime.time)):
        return value.isoformat()
    if isinstance(value, datetime.timedelta):
        micros = value // datetime.timedelta.resolution
        return f"PT{_digits(decimal.Decimal(f'{micros}e-6'))}S"
    for base in type(value).__mro__:
        if f"{base.__module__.partition('.')[0]}.{base.__name__}" in _TEXTUAL:
            return str(getattr(value, "as_posix", value.__str__)())
    return None


def _state(value: Any) -> object:
    """All that an object holds, as pickle finds it. Pickle refuses one with state out of sight."""
    if isinstance(value, complex):
        return {"real": value.real, "imag": value.imag}
    if isinstance(value, re.Pattern):
        return {"pattern": value.pattern, "flags": value.flags}
    try:
        parts: list[Any] = [*value.__reduce_ex__(2), None]
        make, arguments, state = parts[:3]
        if make is vars(copyreg)["__newobj__"]:
            arguments = arguments[1:]
        arguments = [*arguments, *(list(items) for items in parts[3:5] if items)]
        if type(state) is tuple and len(state) == 2 and type(state[1]) is dict:
            # The attributes, and the slots.
            state = {**(state[0] or {}), **state[1]}
        if callable(make) and (arguments or state):
            members = (
                state if type(state) is dict else {"state": state} if state else {}
            )
            return {"__args__": arguments, **members} if arguments else members
    except (TypeError, ValueError):
        pass
    raise TypeError(f"a {type(value).__name__} has no JSON form; return its contents")


def with_type_names(form: Any) -> Any:
    """JSON in which each type that JSON lacks is an object of one key, such as "$tuple"."""
    kind = type(form)
    if kind is Typed:
        inner = with_type_names(form.form)
        return {f"${form.name}": inner} if form.name else inner
    if kind is tuple or kind is bytes:
        return {f"${kind.__name__}": [with_type_names(item) for item in form]}
    if kind is dict:
        return {key: with_type_names(item) for key, item in form.items()}
    return [with_type_names(item) for item in form] if kind is list else form


def encode(form: Any) -> str:
    kind = type(form)
    if kind is str:
        return quote(form)
    return str(form) if kind is int else _dump_form(form)
