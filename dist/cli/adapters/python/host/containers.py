"""The shapes of types that are made of other types."""

from __future__ import annotations

import dataclasses
import functools
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from .shape import CONSTRUCT, TURN, Mismatch, Shape, copy_json, is_a, portable

if TYPE_CHECKING:
    Make = Callable[[Any], object]


@portable
def sequence(item: Shape, make: Make, is_unique: bool = False) -> Shape:
    schema = {"type": "array", "items": item.schema}
    return Shape(
        {**schema, "uniqueItems": True} if is_unique else schema,
        is_a(list),
        lambda data: make([item.build(each) for each in data]),
        lambda data: all(map(item.fits, data)),
    )


def fixed_schema(*items: dict[str, Any]) -> dict[str, Any]:
    schema = {"type": "array", "minItems": len(items), "maxItems": len(items)}
    return {**schema, "prefixItems": list(items)} if items else schema


@portable
def fixed(items: Sequence[Shape]) -> Shape:
    return Shape(
        fixed_schema(*(item.schema for item in items)),
        lambda data: type(data) is list and len(data) == len(items),
        lambda data: tuple(item.build(each) for item, each in zip(items, data)),
        lambda data: all(item.fits(each) for item, each in zip(items, data)),
    )


@portable
def mapping(key: Shape, value: Shape, make: Make) -> Shape:
    """An object if its keys are texts, and otherwise a list of pairs."""
    pair = fixed([key, value])
    names = key.schema.get("enum", [None])
    schema: dict[str, Any] = {"type": "object", "additionalProperties": value.schema}
    if key.schema not in ({}, {"type": "string"}):
        if key.schema.get("type") == "string" or all(type(n) is str for n in names):
            schema["propertyNames"] = key.schema
        else:
            schema = {"type": "array", "items": pair.schema}

    def pairs(data: Any) -> Iterable[Any]:
        return map(list, data.items()) if type(data) is dict else data

    return Shape(
        schema,
        is_a(dict) if schema["type"] == "object" else is_a(dict, list),
        lambda data: make(dict(map(pair.build, pairs(data)))),
        lambda data: all(map(pair.fits, pairs(data))),
    )


@portable
def record(
    name: str,
    fields: Mapping[str, Shape],
    required: Sequence[str],
    make: Make,
    is_open: bool = False,
) -> Shape:
    """`is_open` is for a dict, which can hold other keys than its type lists."""

    def convert(data: dict[str, Any]) -> object:
        if data.keys() == fields.keys():
            return make({k: fields[k].build(v) for k, v in data.items()})
        if not is_open and (unknown := data.keys() - fields.keys()):
            raise Mismatch(f"{name} has no field {min(unknown)!r}")
        if not is_open and (missing := set(required) - data.keys()):
            raise Mismatch(f"{name} needs the field {min(missing)!r}")
        return make(
            {
                k: fields[k].build(v) if k in fields else copy_json(v)
                for k, v in data.items()
            }
        )

    def parts_fit(data: dict[str, Any]) -> bool:
        has_all = all(key in data for key in required)
        return has_all and all(
            k in fields and fields[k].fits(v) for k, v in data.items()
        )

    schema = {
        "type": "object",
        "properties": {key: field.schema for key, field in fields.items()},
        "required": list(required),
        "additionalProperties": False,
    }
    return Shape(schema, is_a(dict), convert, parts_fit)


@portable
def instance(
    name: str,
    kind: Any,
    fields: Mapping[str, Shape],
    required: Sequence[str],
    paths: Mapping[str, Sequence[str | int]],
    positional: Sequence[str],
) -> Shape:
    """`paths` give each field's place among the constructor's keywords."""
    is_plain = not positional and all(list(at) == [key] for key, at in paths.items())

    def make(built: dict[str, Any]) -> object:
        if is_plain:
            return CONSTRUCT.get()(kind, [], built)
        keywords: dict[str, Any] = {}
        for key, value in built.items():
            _put(keywords, paths[key], value)
        in_order = [keywords.pop(k) for k in positional if k in built]
        return CONSTRUCT.get()(kind, in_order, keywords)

    return record(name, fields, required, make)


def _put(holder: Any, path: Sequence[str | int], value: object) -> None:
    step, *rest = path
    if isinstance(step, int):
        holder += [None] * (max(step + 1, -step) - len(holder))
    else:
        holder.setdefault(step, None)
    if not rest:
        holder[step] = value
        return
    holder[step] = holder[step] or ([] if isinstance(rest[0], int) else {})
    _put(holder[step], rest, value)


@portable
def flags(members: Shape, kind: Any) -> Shape:
    return sequence(
        members, lambda some: functools.reduce(operator.or_, some, kind(0)), True
    )


@portable
def derived(base: Shape, kind: Make) -> Shape:
    """For a subclass of `str` or `int`."""
    return dataclasses.replace(
        base, convert=lambda data: CONSTRUCT.get()(kind, [base.convert(data)], {})
    )


@portable
def reference(name: str, made: list[Shape]) -> Shape:
    """`made` gets its one shape later, since that may refer to this."""
    return Shape(
        {"$ref": f"#/$defs/{name}"},
        lambda data: made[0].accepts(data),
        lambda data: made[0].convert(data),
        lambda data: made[0].parts_fit(data),
    )


@portable
def described(shape: Shape, schema: dict[str, Any]) -> Shape:
    return dataclasses.replace(shape, schema=schema)


@portable
def labelled(label: str, shape: Shape) -> Shape:
    """For a class in a union, which its fields alone may not tell from the others."""
    inner = record(label, {label: shape}, [label], lambda built: built[label])
    return dataclasses.replace(
        inner, accepts=lambda data: type(data) is dict and data.keys() == {label}
    )


def is_wide(shape: Shape) -> bool:
    """In a union these go last, or they would take every date for a text and every 1 for a float."""
    return shape.schema in ({"type": "string"}, {}) or "x-float" in shape.schema


class Once(tuple):  # type: ignore[type-arg]
    """As an argument, it becomes an iterator. Within one, reading that would count as changing the argument."""


def list_or(other: Make, items: list[object]) -> object:
    return other(items) if TURN.get() > 0 else items


@portable
def union(drawn: Sequence[Shape], also: Sequence[Shape] = ()) -> Shape:
    """`also` are other forms of the same members, which are read and never drawn."""
    options = sorted([*drawn, *also], key=is_wide)

    def convert(data: object) -> object:
        own = [option for option in options if option.accepts(data)]
        # A decimal also reads a number, and bytes a text, but each is the second choice for it.
        if len(own) > 1:
            own = [o for o in own if o.fits(data) and _is_usual(o, data)] or own[:1]
        return own[TURN.get() if 0 < TURN.get() < len(own) else 0].convert(data)

    return Shape(
        {"anyOf": [option.schema for option in drawn]},
        lambda data: any(option.accepts(data) for option in options),
        convert,
        lambda data: any(option.fits(data) for option in options),
    )


def preferred(first: Shape, second: Shape) -> Shape:
    """`second` builds only what fits it alone."""

    def build(data: object) -> object:
        is_first = first.fits(data) or not second.fits(data)
        return (first if is_first else second).build(data)

    return Shape(
        first.schema,
        lambda data: first.accepts(data) or second.fits(data),
        build,
        lambda data: first.fits(data) or second.fits(data),
    )


_JSON_TYPES: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "array": (list,),
}


def _is_usual(option: Shape, data: object) -> bool:
    return type(data) in _JSON_TYPES.get(option.schema.get("type", ""), (type(data),))
