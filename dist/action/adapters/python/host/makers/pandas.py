"""pandas' frames, series, indexes and scalars, by what a caller reads of them and never by their storage."""

from __future__ import annotations

import datetime
import itertools
from collections.abc import Callable
from typing import Any

import pandas as pd

from ..hints import Unbuildable
from ..scalars import SCALARS
from ..shape import TURN, Shape, is_a, portable
from . import Asked, Maker
from .columns import columns_read, has_time_index
from .numpy import TIME, built, converted, dtype_named, item_of

_OTHER_INDEXES = ("an index that counts down", "an index whose labels repeat")
# Its clocks change, and its days are not those of UTC.
_ZONE = "America/New_York"
_ZONED = {
    "type": "string",
    "format": "date-time",
    "x-minimum": "1970-01-01T00:00:00Z",
    "x-maximum": "2037-12-31T23:59:59Z",
}
# Those that can hold a missing value, which an input spells as null.
_WITH_GAPS = ("float64", "float32", "str", TIME)
# By what `columns_read` takes a column to hold.
_DTYPES = {
    "number": ("float64", "int64"),
    "text": ("str",),
    "time": (TIME,),
    "truth": ("bool",),
    "any": ("float64", "int64", "str"),
}


def _values(column: Any) -> list[Any]:
    """The dtype has the unit and zone of times, so a text says all that is left."""
    if getattr(column.dtype, "kind", "") in ("M", "m"):
        return [
            None if each is pd.NaT or each is pd.NA else str(each) for each in column
        ]
    return list(column.tolist())


def _dtype(dtype: Any) -> Any:
    return dtype if isinstance(dtype, pd.CategoricalDtype) else str(dtype)


def _set(**details: Any) -> dict[str, Any]:
    return {name: each for name, each in details.items() if each is not None}


def _index_details(index: Any) -> dict[str, Any]:
    freq = None if isinstance(index, pd.PeriodIndex) else getattr(index, "freq", None)
    # A name, such as that of custom business days, may not say all.
    is_named = freq is not None and "Custom" not in type(freq).__name__
    freq = freq.freqstr if is_named and freq else freq
    return _set(dtype=_dtype(index.dtype), name=index.name, freq=freq)


def _index(values: Any, dtype: Any, name: Any = None, freq: Any = None) -> Any:
    index = pd.Index(values, dtype=dtype, name=name, tupleize_cols=False)
    return index if freq is None else type(index)(index, freq=freq)


def _index_name(index: Any) -> str:
    """Whether a run of integers is stored as a range is an accident of how it was made."""
    return "Index" if type(index) is pd.RangeIndex else type(index).__name__


def _levels(index: Any) -> list[Any]:
    return [index.get_level_values(at) for at in range(index.nlevels)]


def _labelled(value: Any) -> dict[str, Any]:
    """What a series and a frame have beside their values, where it is not the default."""
    index = value.index
    is_counted = str(index.dtype) == "int64" and index.equals(pd.RangeIndex(len(index)))
    return _set(
        index=None if is_counted and index.name is None else index,
        attrs=dict(value.attrs) or None,
        allows_duplicate_labels=None if value.flags.allows_duplicate_labels else False,
    )


def _with_labels(value: Any, index: Any = None, attrs: Any = (), **flags: Any) -> Any:
    value = value.set_flags(**flags)
    if index is not None:
        value.index = index
    value.attrs.update(attrs)
    return value


def _series_details(series: Any) -> dict[str, Any]:
    return _set(dtype=_dtype(series.dtype), name=series.name, **_labelled(series))


def _series(values: Any, dtype: Any, name: Any = None, **labels: Any) -> Any:
    return _with_labels(pd.Series(values, dtype=dtype, name=name), **labels)


def _by_column(frame: Any, read: Callable[[Any], Any]) -> Any:
    """By name where the labels can be the keys of an object, and otherwise in order."""
    labels = frame.columns.tolist()
    parts = [read(frame.iloc[:, at]) for at in range(len(labels))]
    are_keys = all(type(each) is str and each[:1] != "$" for each in labels)
    return dict(zip(labels, parts)) if are_keys and frame.columns.is_unique else parts


def _frame_details(frame: Any) -> dict[str, Any]:
    dtypes, columns = _by_column(frame, lambda each: _dtype(each.dtype)), frame.columns
    details = {"dtypes": dtypes, **_labelled(frame)}
    is_implied = type(dtypes) is dict and columns.dtype == pd.Index([*dtypes]).dtype
    if not is_implied or columns.name is not None or not dtypes:
        details["columns"] = columns
    if not dtypes:
        # No column shows how many rows there are.
        details["index"] = frame.index
    return details


def _equally_long(columns: dict[Any, list[Any]]) -> dict[Any, list[Any]]:
    """A shorter column repeats, so that each can be drawn, mutated and shrunk by itself."""
    rows = max(map(len, columns.values()), default=0) if all(columns.values()) else 0
    return {
        key: list(itertools.islice(itertools.cycle(values), rows))
        for key, values in columns.items()
    }


def _frame(data: Any, dtypes: Any, columns: Any = None, **labels: Any) -> Any:
    data = _equally_long(data if type(data) is dict else dict(enumerate(data)))
    made = {key: pd.Series(values, dtype=dtypes[key]) for key, values in data.items()}
    frame = pd.DataFrame(made, index=None if made else labels["index"])
    if columns is not None:
        frame.columns = columns
    return _with_labels(frame, **labels)


def _time_details(time: Any) -> dict[str, Any]:
    zone = getattr(time, "tz", None)
    return _set(tz=zone and str(zone), unit=getattr(time, "unit", "ns"))


def _in_unit(time: Any, unit: str) -> Any:
    """Before pandas 2, every time is in nanoseconds."""
    return time.as_unit(unit) if hasattr(time, "as_unit") else time


def _time(text: str, unit: str, tz: str | None = None) -> Any:
    time = pd.Timestamp(text)
    return _in_unit(time.tz_convert(tz) if tz else time, unit)


def _time_source(time: Any, call: Callable[..., str]) -> str:
    details = _time_details(time)
    unit = details.pop("unit")
    source = call(f"pd.{type(time).__name__}", str(time), **details)
    is_implied = getattr(type(time)(str(time)), "unit", unit) == unit
    return source if is_implied else call(f"{source}.as_unit", unit)


def _is_storage(value: Any, name: str) -> bool:
    """pandas keeps an accessor such as `str` in the instance once it has been used."""
    kind = type(value)
    listed = getattr(kind, "_internal_names_set", ()), getattr(kind, "_accessors", ())
    is_own = name[:1] == "_" and kind.__module__.partition(".")[0] == "pandas"
    return is_own or name == "_attrs" or any(name in names for names in listed)


def _entry(
    kind: type,
    parts_of: Callable[[Any], Any],
    make: Callable[..., Any],
    details_of: Callable[[Any], dict[str, Any]] = lambda _: {},
    **more: Any,
) -> tuple[str, Maker]:
    """Unless it says otherwise, its source is a call of its class."""

    def source_of(value: Any, call: Callable[..., str]) -> str:
        details = details_of(value)
        if not details.keys().isdisjoint(["attrs", "allows_duplicate_labels"]):
            raise TypeError("no constructor takes these")
        name = type(value).__name__ if "freq" in details else kind.__name__
        return call(f"pd.{name}", parts_of(value), **details)

    more.setdefault("source_of", source_of)
    maker = Maker(kind, parts_of, make, details_of, is_storage=_is_storage, **more)
    return kind.__name__, maker


def _frame_source(frame: Any, call: Callable[..., str]) -> str:
    def shortest(column: Any) -> Any:
        values = _values(column)
        is_implied = values and pd.Series(values).dtype == column.dtype
        return values if is_implied else column.rename(None)

    data, details = _by_column(frame, shortest), _frame_details(frame)
    if type(data) is not dict or details.keys() - {"dtypes", "index", "columns"}:
        raise TypeError("no constructor takes these")
    details.pop("dtypes")
    return call("pd.DataFrame", data, **details)


def _missing(name: str) -> tuple[str, Maker]:
    value = getattr(pd, name)
    return _entry(
        type(value), lambda _: None, lambda _: value, source_of=lambda *_: f"pd.{name}"
    )


def _has_offset(time: str) -> bool:
    return built(pd.Timestamp, time).tz is not None


def _column(values: list[Any], dtypes: tuple[str, ...]) -> Any:
    """Where several dtypes are allowed, or a sample fits none, pandas picks one as it does for a list."""
    item = item_of(dtypes[0])
    given = [each for each in values if each is not None]
    fits = all(map(item.fits, given)) and (given == values or dtypes[0] in _WITH_GAPS)
    if fits and dtypes == (TIME,) and any(map(_has_offset, given)):
        times = [each and built(pd.Timestamp, each) for each in values]
        return pd.Series(built(pd.to_datetime, times, utc=True)).dt.tz_convert(_ZONE)
    if not fits or (given and len(dtypes) > 1):
        return built(pd.Series, values)
    items = [None if each is None else item.convert(each) for each in values]
    # This gives the dtype that the installed pandas has for texts.
    dtype = pd.Series([""]).dtype if dtypes[0] == "str" else dtypes[0]
    return built(pd.Series, items, dtype=dtype)


def _indexed(value: Any, is_timed: bool) -> Any:
    """After a filter or a sort, labels are not positions. After a `concat`, they repeat."""
    turn, count = TURN.get(), len(value)
    labels = [*range(count, 0, -1)] if turn == 1 else [*range(count)]
    index = pd.Index([at // 2 for at in labels] if turn > 1 else labels, dtype="int64")
    if is_timed:
        # Some days get several rows and some none, and a month ends.
        hours = pd.to_timedelta(index * (index + 4), unit="h")
        value.index = pd.Timestamp("2024-02-28") + hours
    elif turn > 0:
        value.index = index
    if turn > 0 and value.ndim == 1:
        value.name = "named"
    return value


def _note_indexes(asked: Asked) -> None:
    for turn, words in enumerate(_OTHER_INDEXES):
        asked.shapes.note_alternative(turn, words)


def _lists(dtypes: tuple[str, ...], **counts: int) -> dict[str, Any]:
    items = [item_of(dtype).schema for dtype in dtypes]
    items += [
        {"anyOf": [item, {"type": "null"}]}
        for item, dtype in zip(items[:], dtypes)
        if dtype in _WITH_GAPS
    ]
    items += [_ZONED] if TIME in dtypes else []
    return {"anyOf": [{"type": "array", "items": item, **counts} for item in items]}


@portable
def _columns(dtypes: tuple[str, ...], is_index: bool, is_timed: bool) -> Shape:
    def convert(data: Any) -> object:
        column = _column(data, dtypes)
        return pd.Index(column) if is_index else _indexed(column, is_timed)

    items = [SCALARS[type(None)], *map(item_of, dtypes)]
    return Shape(
        _lists(dtypes),
        is_a(list),
        convert,
        lambda data: all(any(item.fits(each) for item in items) for each in data),
    )


def _column_shape(asked: Asked) -> Shape:
    if asked.kind not in (pd.Series, pd.Index, pd.DatetimeIndex):
        raise Unbuildable(asked.kind.__name__)
    is_index = asked.kind is not pd.Series
    if not is_index:
        _note_indexes(asked)

    def shape_of(hint: Any) -> Shape:
        is_time = hint in (pd.Timestamp, datetime.datetime)
        dtype = TIME if is_time else hint and dtype_named(hint)
        dtypes = (dtype,) if dtype else _DTYPES[holds]
        return _columns(dtypes, is_index, has_time_index(asked.function))

    holds = columns_read(asked.function, asked.name)[0].get("", "number")
    usual = pd.Timestamp if asked.kind is pd.DatetimeIndex else None
    return asked.shapes.each_of((*asked.arguments, usual)[0], shape_of)


@portable
def _frames(columns: dict[str, str], required: list[str], is_timed: bool) -> Shape:
    def convert(data: Any) -> object:
        if type(data) is list:
            names = dict.fromkeys(name for row in data for name in row)
            data = {name: [row.get(name) for row in data] for name in names}
        made = {
            name: _column(values, _DTYPES[columns.get(name, "any")])
            for name, values in _equally_long(data).items()
        }
        return _indexed(pd.DataFrame(made), is_timed)

    def accepts(data: Any) -> bool:
        if type(data) is dict:
            return all(map(is_a(list), data.values()))
        return type(data) is list and all(map(is_a(dict), data))

    def of(**counts: int) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {
                name: _lists(_DTYPES[holds], **counts)
                for name, holds in columns.items()
            },
            "required": required,
            "additionalProperties": False,
        }

    # One empty column empties the frame, which with many of them would be most frames.
    return Shape({"anyOf": [*[of(minItems=1)] * 3, of()]}, accepts, convert)


def _frame_shape(asked: Asked) -> Shape:
    columns, optional = columns_read(asked.function, asked.name)
    columns.pop("", None)
    columns = columns or {"a": "number", "b": "number"}
    # Code that takes in all columns differs from code that names them.
    if "other" not in columns:
        columns, optional = {**columns, "other": "any"}, {*optional, "other"}
    listed = ", ".join(f"{name} ({holds})" for name, holds in columns.items())
    asked.shapes.unvaried.append(
        f"no type tells a DataFrame's columns, so {asked.name} is drawn with only these: {listed}"
    )
    _note_indexes(asked)
    required = [name for name in columns if name not in optional]
    return _frames(columns, required, has_time_index(asked.function))


@portable
def _times(kind: Any) -> Shape:
    base = datetime.datetime if kind is pd.Timestamp else datetime.timedelta
    return converted(SCALARS[base], kind)


MAKERS = dict(
    [
        _entry(
            pd.DataFrame,
            lambda frame: _by_column(frame, _values),
            _frame,
            _frame_details,
            source_of=_frame_source,
            shape_of=_frame_shape,
        ),
        _entry(pd.Series, _values, _series, _series_details, shape_of=_column_shape),
        _entry(
            pd.Index,
            _values,
            _index,
            _index_details,
            shape_of=_column_shape,
            name_of=_index_name,
        ),
        _entry(
            pd.MultiIndex,
            _levels,
            pd.MultiIndex.from_arrays,
            source_of=lambda it, call: call("pd.MultiIndex.from_arrays", _levels(it)),
        ),
        _entry(
            pd.api.extensions.ExtensionArray,
            _values,
            pd.array,
            lambda array: {"dtype": _dtype(array.dtype)},
            source_of=lambda it, call: call("pd.array", _values(it), _dtype(it.dtype)),
        ),
        _entry(
            pd.CategoricalDtype,
            lambda dtype: dtype.categories,
            pd.CategoricalDtype,
            lambda dtype: {"ordered": dtype.ordered},
        ),
        _entry(
            pd.Timestamp,
            pd.Timestamp.isoformat,
            _time,
            _time_details,
            source_of=_time_source,
            shape_of=lambda asked: _times(pd.Timestamp),
        ),
        _entry(
            pd.Timedelta,
            str,
            lambda text, unit: _in_unit(pd.Timedelta(text), unit),
            _time_details,
            source_of=_time_source,
            shape_of=lambda asked: _times(pd.Timedelta),
        ),
        _entry(pd.Period, str, pd.Period, lambda period: {"freq": period.freqstr}),
        _missing("NA"),
        _missing("NaT"),
    ]
)
