"""NumPy's arrays, scalars and dtypes."""

from __future__ import annotations

import contextlib
import typing
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from .. import backport
from ..hints import Unbuildable
from ..scalars import SCALARS
from ..shape import TURN, Mismatch, Shape, is_a, portable
from . import Asked, Maker

# A schema can only say that rows are equally long by listing each length.
_WIDTHS = {2: (1, 2, 3, 4), 3: (1, 2, 3), 4: (1, 2)}
_CONCRETE = {
    np.integer: np.int64,
    np.signedinteger: np.int64,
    np.unsignedinteger: np.uint64,
    np.inexact: np.float64,
    np.floating: np.float64,
    np.complexfloating: np.complex128,
}
_PROTOCOLS = ("_SupportsArray", "_NestedSequence")
TIME = "datetime64[us]"
# The years that nanoseconds can hold, to which code often converts.
_TIMES = {
    "type": "string",
    "format": "naive-date-time",
    "x-minimum": "1678-01-01T00:00:00",
    "x-maximum": "2261-12-31T23:59:59",
}


def dtype_named(hint: Any) -> str | None:
    """The dtype that a type argument asks for. None leaves it open."""
    kind = typing.get_origin(hint) or hint
    if kind in (Any, np.generic, np.number) or isinstance(kind, typing.TypeVar):
        bound = getattr(kind, "__bound__", None)
        return dtype_named(bound) if isinstance(bound, type) else None
    is_scalar = isinstance(kind, type) and issubclass(kind, np.generic)
    if is_scalar or kind in (bool, int, float, complex, str):
        with contextlib.suppress(TypeError):
            dtype = np.dtype(_CONCRETE.get(kind, kind))
            if dtype.kind in "biufcUM":
                return TIME if dtype.kind == "M" else str(dtype.name)
    raise Unbuildable(f"the dtype {getattr(kind, '__name__', kind)}")


@portable
def item_of(dtype: str) -> Shape:
    """The Python values that a dtype holds."""
    letter = np.dtype(dtype).kind
    if letter in "iu":
        limits = np.iinfo(dtype)
        least, most = int(limits.min), int(limits.max)
        return replace(
            SCALARS[int],
            schema={"type": "integer", "minimum": least, "maximum": most},
            parts_fit=lambda data: least <= data <= most,
        )
    if letter == "M":
        return replace(SCALARS[str], schema=_TIMES)
    return SCALARS[{"b": bool, "f": float, "c": complex, "U": str}[letter]]


def built(make: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
    """Samples need not follow the types, so their rows may be ragged, or their items of another kind."""
    try:
        with np.errstate(all="ignore"):
            return make(*arguments, **named)
    except (ValueError, TypeError, OverflowError) as error:
        raise Mismatch(f"no {make.__name__} can be made of it: {error}") from error


def converted(base: Shape, kind: Callable[[Any], Any]) -> Shape:
    return replace(base, convert=lambda data: built(kind, base.convert(data)))


def _nested(item: dict[str, Any], rank: int, widths: tuple[int, ...]) -> list[Any]:
    """The schemas of blocks that have so many dimensions."""
    if rank == 0:
        return [item]
    return [
        {"type": "array", "items": inner, "minItems": width, "maxItems": width}
        for inner in _nested(item, rank - 1, widths)
        for width in widths
    ]


@portable
def _arrays(dtype: str | None, ranks: tuple[int, ...]) -> Shape:
    """With no dtype, the numbers decide it by how they are spelled, as they do for `np.array`."""
    items = [item_of(each) for each in ([dtype] if dtype else ["float64", "int64"])]
    schemas = [
        {"type": "array", "items": row}
        for rank in ranks
        for item in items
        for row in _nested(item.schema, rank - 1, _WIDTHS.get(rank, (1,)))
    ]
    # A further attempt at a vector for each width of a matrix, so that half of all are vectors.
    schemas += schemas[: len(items)] * 3 * (len(ranks) - 1)

    def values(data: Any) -> Any:
        if dtype and items[0].fits(data):
            return items[0].convert(data)
        if type(data) is list:
            return [values(each) for each in data]
        if dtype:
            raise Mismatch(f"{data!r} is no {dtype}")
        return data

    def convert(data: list[Any]) -> object:
        order = "F" if TURN.get() > 0 else "C"
        array = built(np.array, values(data), dtype=dtype, order=order)
        return array if data else array.reshape((0,) * ranks[0])

    def fits(data: Any) -> bool:
        return any(item.fits(data) for item in items) or (
            type(data) is list and all(map(fits, data))
        )

    return Shape({"anyOf": schemas}, is_a(list), convert, fits)


def without_array_like(members: tuple[Any, ...]) -> tuple[Any, ...]:
    """`ArrayLike` is a union of protocols and of every scalar. Its callers pass arrays, lists and numbers."""
    names = [getattr(typing.get_origin(each), "__name__", "") for each in members]
    if "_SupportsArray" not in names:
        return members
    [dtype] = map(backport.as_usual, members[names.index("_SupportsArray")].__args__)
    others = [m for m, name in zip(members, names) if name not in _PROTOCOLS]
    if typing.get_args(dtype) not in ((), (Any,)):
        return backport.Generic(np.ndarray)[Any, dtype], *others
    others = [m for m in others if m not in (bool, int, float, complex, str, bytes)]
    return np.ndarray, vars(typing)["List"][float], float, *others


def _array_shape(asked: Asked) -> Shape:
    if asked.kind is not np.ndarray:
        raise Unbuildable(asked.kind.__name__)
    sizes, dtype = (*asked.arguments, Any, Any)[:2]
    [hint, *_] = typing.get_args(dtype) or [Any]
    axes = typing.get_args(sizes)
    is_fixed = typing.get_origin(sizes) is tuple and axes and ... not in axes
    ranks = (len(axes),) if is_fixed else (1, 2)
    if ranks != (1,):
        asked.shapes.note_alternative(0, "a matrix that is stored by column")
    return asked.shapes.each_of(hint, lambda one: _arrays(dtype_named(one), ranks))


@portable
def _scalars(dtype: str) -> Shape:
    return converted(item_of(dtype), np.dtype(dtype).type)


def _array_details(array: Any) -> dict[str, Any]:
    # Elsewhere the nesting of the items shows the shape.
    is_hidden = array.ndim != 1 and (array.size == 0 or array.dtype.hasobject)
    return {
        "dtype": str(array.dtype),
        **({"shape": [*array.shape]} if is_hidden else {}),
        **({} if array.flags.writeable else {"writeable": False}),
    }


def _array(items: Any, dtype: str, shape: Any = None, writeable: bool = True) -> Any:
    array = built(np.array, items, dtype=dtype)
    array = array if shape is None else array.reshape(shape)
    array.flags.writeable = writeable
    return array


def _array_source(array: Any, call: Callable[..., str]) -> str:
    if not array.flags.writeable:
        return call("np.broadcast_to", array.copy(), array.shape)
    if array.size == 0:
        return call("np.empty", array.shape, dtype=str(array.dtype))
    is_usual = str(array.dtype) in ("float64", "int64", "bool")
    named = {} if is_usual else {"dtype": str(array.dtype)}
    if np.isfortran(array):
        named["order"] = "F"
    return call("np.array", array.tolist(), **named)


def _masked(items: Any, dtype: str, fill_value: Any, **details: Any) -> Any:
    held = _array(items, "object", **details)
    mask = np.equal(held, None)
    data = np.where(mask, fill_value, held).astype(dtype)
    return np.ma.array(data, mask=mask, fill_value=fill_value)


def _item(scalar: Any) -> Any:
    """A long double is its own item, since no Python number holds it."""
    item = scalar.item()
    return str(item) if isinstance(item, np.generic) else item


def _scalar_source(scalar: Any, call: Callable[..., str]) -> str:
    item = str(scalar) if scalar.dtype.kind == "M" else _item(scalar)
    unit = [np.datetime_data(scalar.dtype)[0]] if scalar.dtype.kind == "m" else []
    return call(f"np.{type(scalar).__name__}", item, *unit)


MAKERS = {
    "ndarray": Maker(
        np.ndarray,
        lambda array: array.tolist(),
        _array,
        _array_details,
        _array_source,
        _array_shape,
    ),
    "MaskedArray": Maker(
        np.ma.MaskedArray,
        lambda array: array.tolist(),
        _masked,
        lambda array: {
            **_array_details(array),
            # Asked of a view, since the constant `masked` cannot note its default.
            "fill_value": np.ma.MaskedArray(array).fill_value,
        },
        is_storage=lambda _, name: name in vars(np.ma.array([])),
    ),
    "generic": Maker(
        np.generic,
        _item,
        lambda item, dtype: _array(item, dtype)[()],
        lambda scalar: {"dtype": str(scalar.dtype)},
        _scalar_source,
        lambda asked: _scalars(dtype_named(asked.kind) or "float64"),
    ),
    "dtype": Maker(
        np.dtype, str, np.dtype, source_of=lambda it, call: call("np.dtype", str(it))
    ),
}
