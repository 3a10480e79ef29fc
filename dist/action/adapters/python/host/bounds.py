"""Bounds in `Annotated`, as annotated-types, Pydantic and msgspec write them, or as a `range`."""

from __future__ import annotations

import dataclasses
import datetime
import operator
from collections.abc import Callable, Iterable, Iterator
from types import SimpleNamespace
from typing import Any

from ..kit import invalid
from .containers import described
from .shape import Shape

_LIMITS = {
    "ge": "minimum",
    "gt": "exclusiveMinimum",
    "le": "maximum",
    "lt": "exclusiveMaximum",
}
_IN_TIME = (
    "date",
    "date-time",
    "naive-date-time",
    "any-date-time",
    "naive-time",
    "signed-duration",
)
_COUNTED = {"string": "Length", "array": "Items", "object": "Properties"}


def flatten(metadata: Iterable[object]) -> Iterator[object]:
    for item in metadata:
        if isinstance(item, range):
            is_aligned = item.step > 1 and item.start % item.step == 0
            yield SimpleNamespace(
                ge=min(item[0], item[-1]),
                le=max(item[0], item[-1]),
                multiple_of=item.step if is_aligned else None,
                func=item.__contains__,
            )
        elif isinstance(getattr(item, "metadata", None), list):
            yield from flatten(item.metadata)  # type: ignore[attr-defined]
        else:
            yield item


def bounded(shape: Shape, metadata: Iterable[object]) -> Shape:
    """What a schema cannot say is checked on the built value, and makes the input invalid.

    Those checks are not carried to another revision, since one side is enough to refuse an input.
    """
    schema = dict(shape.schema)
    checks = [check for item in flatten(metadata) for check in _apply(item, schema)]

    def convert(data: object) -> object:
        value = shape.convert(data)
        if not all(check(value) for check in checks):
            raise invalid()
        return value

    return dataclasses.replace(described(shape, schema), convert=convert)


def _apply(item: Any, schema: dict[str, Any]) -> Iterator[Callable[[Any], object]]:
    kind, form = schema.get("type"), schema.get("format")
    is_number = kind in ("integer", "number")
    for name, keyword in _LIMITS.items():
        limit = getattr(item, name, None)
        if limit is None:
            continue
        if is_number:
            schema[keyword] = limit if type(limit) is int else float(limit)
        elif form == "decimal":
            schema[f"x-{keyword}"] = str(limit)
        elif form in _IN_TIME and (written := _in_time(limit)):
            schema["format"], schema[f"x-{keyword}"] = written
        else:
            yield _compares(getattr(operator, name), limit)

    step = getattr(item, "multiple_of", None)
    if step is not None and is_number:
        schema["multipleOf"] = step if type(step) is int else float(step)
    elif step is not None:
        yield lambda value: value % step == 0
    for end in ("min", "max"):
        length = getattr(item, f"{end}_length", None)
        if length is not None and kind in _COUNTED:
            schema[end + _COUNTED[kind]] = length
    pattern = getattr(item, "pattern", None)
    if pattern is not None and kind == "string":
        schema["pattern"] = getattr(pattern, "pattern", pattern)
    if getattr(item, "decimal_places", None) is not None and form == "decimal":
        schema["x-places"] = item.decimal_places
    if form == "any-date-time" and type(item).__name__ == "Timezone":
        schema["format"] = "naive-date-time" if item.tz is None else "date-time"
    elif form == "any-date-time" and getattr(item, "tz", None) is not None:
        schema["format"] = "date-time" if item.tz else "naive-date-time"
    # Pydantic's validators have a `func` too, but it converts and does not test.
    is_predicate = type(item).__name__ in ("Predicate", "SimpleNamespace")
    if is_predicate and hasattr(item, "func"):
        yield item.func


def _in_time(limit: object) -> tuple[str, str] | None:
    """The format of the values that can be compared with a limit, and the limit in it."""
    if isinstance(limit, datetime.datetime):
        return "date-time" if limit.tzinfo else "naive-date-time", limit.isoformat()
    if isinstance(limit, datetime.date):
        return "date", limit.isoformat()
    if isinstance(limit, datetime.time) and not limit.tzinfo:
        return "naive-time", limit.isoformat()
    if isinstance(limit, datetime.timedelta) and abs(limit.days) < 10**7:
        sign, size = "-" if limit.days < 0 else "", abs(limit)
        text = f"{sign}P{size.days}DT{size.seconds}.{size.microseconds:06}S"
        return "signed-duration", text
    return None


def _compares(
    holds: Callable[[Any, Any], object], limit: object
) -> Callable[[Any], object]:
    return lambda value: holds(value, limit)
