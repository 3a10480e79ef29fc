"""A value as JSON that holds what a caller in Python can read of it, and no accident of one process.

Where JSON lacks a type, the form is `{"$Type": content}`, as in the kit's exact forms. What more
there is to say follows under the keys of `_MARKS`, which core/compare/forms.ts explains and reads.
"""

from __future__ import annotations

import datetime
import decimal
import enum
import functools
import hashlib
import io
import itertools
import math
import os
import re
import types
from collections import OrderedDict, deque
from collections.abc import (
    Callable,
    Collection,
    Iterable,
    Iterator,
    Mapping,
    ValuesView,
)
from collections.abc import Set as AbstractSet
from typing import Any

from ..kit.diagnostics import warn
from ..kit.forms import (
    _TEXTUAL,
    EXACT,
    SCALARS,
    _as_text,
    _rank,
    _state,
    dumps,
    plain,
    with_type_names,
)
from .makers import Maker, maker_for
from .members import MESSAGES, layout_of, plan_of

# An iterator may have no end. Those after these are read while there is time, and hashed.
MAX_ITEMS = 10_000
# A longer text is compared by its hash, and so is a result of more values. Either is slow to send.
MAX_TEXT = 2**20
HASHED_SIZE = 2**18
# Merely to write more would take so long that it passed for a hang.
MAX_SIZE = 2**21
# The protocol allows 2,000 levels, and a value may need three.
MAX_DEPTH = 600
# An instance of more values that is met again is referred to, and not repeated.
MAX_REPEATED = 64
# Getters may make objects that have getters, without end.
MAX_GETTER_DEPTH = 2

_MARKS = frozenset(
    f"${name}"
    for name in (
        *("also", "order", "rest", "yielded", "private", "getters", "prototype"),
        *("label", "same", "sha256", "layout", "function", "opaque", "arguments"),
    )
)
SHORT = frozenset([int, bool, type(None)])
_ONLY_TEXT = frozenset([str])
_FUNCTIONS = (types.FunctionType, types.BuiltinFunctionType, types.MethodType)
# What these hold is the whole process, or its history. By name, since few are ever imported.
_OF_PROCESS = frozenset(
    [
        *("builtins.module", "builtins.frame", "builtins.traceback", "_socket.socket"),
        *("logging.Filterer", "threading.Thread", "weakref.ReferenceType"),
        *("asyncio.AbstractEventLoop", "concurrent.Executor"),
        *("traceback.TracebackException", "traceback.FrameSummary"),
    ]
)
_ADDRESS = re.compile(r"(?<= at 0x)[0-9A-Fa-f]{9,16}(?=[>,;:])")
_FRAMES = re.compile(r'(?:  File ".*", line \d+.*\n(?:    .*\n)*)+')
_PROJECT = os.getcwd()

Form = Any


class TooLarge(Exception):
    pass


class ResultWriter:
    """Writes the values of one call. `neutral` takes this process's own paths out of a text."""

    def __init__(
        self,
        before_getter: Callable[[], object],
        neutral: Callable[[str], str],
        subject: object = None,
    ) -> None:
        self.size = 0
        # The names of private members and getters, which may differ where results do not.
        self.layout: set[str] = set()
        self.has_members = False
        # Each iterator that has more items, after the next one, with the place for what they show.
        self.unfinished: list[tuple[Iterator[Any], dict[str, Any]]] = []
        self._before_getter = before_getter
        self._neutral = neutral
        self._depth = self._getter_depth = self._references = 0
        self._is_private = self._is_raised = False
        # By id: the value, which must outlive its id; its form once it is whole; its size if it may be repeated.
        self._met: dict[int, tuple[object, Form, int | None]] = {}
        if subject is not None:
            self._met[id(subject)] = (subject, {"$self": None}, 1)
        self._labels: dict[int, int] = {}

    def write(self, value: Any) -> Form:
        kind = type(value)
        if kind is str:
            return value if len(value) < 16 else self._text(value)
        if kind in SHORT or (kind is float and math.isfinite(value)):
            return value
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise TooLarge(f"it is over {MAX_DEPTH} levels deep")
        form = self._list(value) if kind is list else self._object(value)
        self._depth -= 1
        return form

    def write_raised(self, error: BaseException) -> dict[str, Form]:
        """The marks for what a handler can read of an exception, other than its message."""
        layout = layout_of(type(error))
        fields = layout.fields_of(error)
        if isinstance(error, OSError):
            given = {"errno": error.errno, "filename": error.filename}
            fields.update(each for each in given.items() if each[1] is not None)
        elif not fields and type(error).__module__ != "builtins":
            # As in `raise Refused(404, "no such user")`.
            data = [each for each in error.args if type(each) is not str]
            fields = {"args": data} if data else {}
        # They decide which handlers catch it.
        bases = [b for b in type(error).__mro__ if b.__module__ == "builtins"]
        if bases[0] not in (type(error), Exception):
            fields["extends"] = " ".join(b.__name__ for b in bases[:-3])
        if not (fields or layout.getters or layout.constants):
            return {}
        self._is_raised = True
        self._met[id(error)] = (error, {f"${type(error).__name__}": None}, 1)
        members, marks = self._members(error, fields)
        self._is_raised = False
        return {"$also": members, **marks} if members else {}

    def hashed(self, form: Form) -> dict[str, Form]:
        digest = _sha256(self._neutral(dumps(form)).encode())
        return {"$sha256": digest, "$layout": " ".join(sorted(self.layout))}

    def _count(self, size: int) -> None:
        self.size += size
        if self.size > MAX_SIZE:
            raise TooLarge(f"it holds over {MAX_SIZE} values")

    def _text(self, text: str) -> Form:
        if " at 0x" in text:
            text = _ADDRESS.sub("...", text)
        if '  File "' in text and _PROJECT in text:
            text = _FRAMES.sub("  ...\n", text)
        if "/" in text:
            # Not only later, in the response: their lengths could decide what is hashed.
            text = self._neutral(text)
        if len(text) > MAX_TEXT:
            return {"$sha256": _sha256(text.encode(errors="surrogatepass"))}
        self._count(len(text) >> 4)
        return text

    def _items(self, items: Collection[Any]) -> list[Form]:
        self._count(len(items))
        if SHORT.issuperset(map(type, items)):
            return list(items)
        return [self.write(item) for item in list(items)]

    def _list(self, value: list[Any]) -> Form:
        """A list is written again wherever it is met, unless it holds itself, as a link of a ring does."""
        key = id(value)
        if key in self._met:
            return self._object(value)
        self._met[key] = (value, None, None)
        items = self._items(value)
        if key in self._labels:
            return {"$list": items, "$label": self._labels[key]}
        del self._met[key]
        return items

    def _object(self, value: Any) -> Form:
        key = id(value)
        if key in self._met:
            _, form, size = self._met[key]
            if size is not None:
                self._count(size)
                return form
            self._references += 1
            label = self._labels.setdefault(key, len(self._labels) + 1)
            if form is not None:
                form["$label"] = label
            return {"$same": label}
        self._met[key] = (value, None, None)
        size, references = self.size, self._references
        kind = type(value)
        form = self._mapping(value) if kind is dict else self._typed(value)
        if key in self._labels:
            form["$label"] = self._labels[key]
        size = self.size - size
        is_repeated = references == self._references and (
            size <= MAX_REPEATED or kind in (dict, tuple)
        )
        self._met[key] = (value, form, size if is_repeated else None)
        return form

    def _mapping(self, value: Mapping[Any, Any], name: str = "") -> dict[str, Form]:
        self._count(len(value))
        if _ONLY_TEXT.issuperset(map(type, value)) and _MARKS.isdisjoint(value):
            form = {
                key: each if type(each) in SHORT else self.write(each)
                for key, each in list(value.items())
                if not (self._is_raised and key in MESSAGES)
            }
            return {f"${name}": form} if name else form
        pairs = [self._items(pair) for pair in list(value.items())]
        order = sorted(range(len(pairs)), key=lambda at: _rank_of(pairs[at][0]))
        form = {f"${name or 'dict'}": [pairs[at] for at in order]}
        return form if order == sorted(order) else {**form, "$order": order}

    def _set(self, value: AbstractSet[Any]) -> list[Form]:
        """Its own order may follow addresses, and decides which member a cycle is entered from."""
        if SCALARS.issuperset(map(type, value)):
            return self._items(sorted(value, key=_rank))
        references = self._references
        forms = self._items(sorted(value, key=_shallow_rank))
        return sorted(forms, key=_rank_of) if references == self._references else forms

    def _typed(self, value: Any) -> dict[str, Form]:
        kind: Any = type(value)
        if kind is tuple:
            return {"$tuple": self._items(value)}
        name, nature = kind.__name__, nature_of(kind)
        if nature == "instance":
            return self._instance(value)
        if nature == "function":
            return _unseen("function", value.__name__)
        if nature == "class":
            return {"$class": value.__name__}
        if nature == "enum":
            form = {f"${name}": value.name or self.write(value.value)}
            return {**form, "$also": {"value": self.write(value.value)}}
        # To use up a private iterator would change what later calls do.
        if nature == "opaque" or (nature == "iterator" and self._is_private):
            return _unseen("opaque", name)
        if nature == "iterator":
            return self._iterator(value)
        maker = maker_for(kind)
        form, also = self._made(value, maker) if maker else self._read(value, name)
        if form is None:
            return self._native(value)
        fields = layout_of(kind).fields_beside_content(value)
        if maker:
            fields = {k: v for k, v in fields.items() if not maker.is_storage(value, k)}
        members, marks = self._members(value, fields)
        if also or members:
            form["$also"] = {**also, **members}
        return {**form, **marks}

    def _made(self, value: Any, maker: Maker) -> tuple[Form, dict[str, Form]]:
        """As `_content`, for a library's type."""
        self._count(getattr(value, "size", 0))
        form = {f"${maker.name_of(value)}": self.write(maker.parts_of(value))}
        details = maker.details_of(value)
        return form, {key: self.write(each) for key, each in details.items()}

    def _read(self, value: Any, name: str) -> tuple[Form, dict[str, Form]]:
        """As `_content`. A collection whose own code raises as it is read counts as an iterator that does."""
        try:
            return self._content(value, name)
        except (TooLarge, MemoryError, RecursionError):
            raise
        except Exception:
            if not isinstance(value, (Mapping, AbstractSet, ValuesView)):
                raise
            items = value.items() if isinstance(value, Mapping) else value
            form = self._iterator(itertools.chain(items))
            if "$also" not in form:
                raise
            return {f"${name}": form}, {}

    def _content(self, value: Any, name: str) -> tuple[Form, dict[str, Form]]:
        """For a type that stands for a number, text or collection: its form, and what that leaves out."""
        key = f"${name}"
        if isinstance(value, (bytes, bytearray, memoryview)):
            data = bytes(value)
            if len(data) > MAX_TEXT:
                return {"$sha256": _sha256(data)}, {"type": name}
            return {key: self._items(data)}, {}
        if isinstance(value, tuple) and hasattr(type(value), "_asdict"):
            return self._mapping(dict(zip(type(value)._fields, value)), name), {}  # type: ignore[attr-defined]
        if isinstance(value, OrderedDict):
            return {key: self._items([list(item) for item in value.items()])}, {}
        if isinstance(value, range):
            return {key: self._items(value[: MAX_SIZE + 1])}, {}
        if isinstance(value, (list, tuple, deque, ValuesView)):
            return {key: self._items(value)}, {}
        if isinstance(value, Mapping):
            return self._mapping(value, name), {}
        if isinstance(value, AbstractSet):
            return {key: self._set(value)}, {}
        if isinstance(value, (str, int, float, decimal.Decimal)) or _as_text(value):
            form = with_type_names(plain(value, EXACT))
            return form, _beyond_equality(value, form.get(key))
        if hasattr(type(value), "tolist"):
            # An array of the standard library, or of a library that has no entries.
            self._count(getattr(value, "size", 0))
            dtype = getattr(value, "dtype", None)
            also = {} if dtype is None else {"dtype": str(dtype)}
            return {key: self.write(value.tolist())}, also
        return None, {}

    def _native(self, value: Any) -> dict[str, Form]:
        """An object whose class is not all Python may hold more than its fields. Pickle knows what."""
        state: Any
        if isinstance(value, re.Match):
            state = {"string": value.string, "spans": value.regs}
        elif isinstance(value, functools.partial):
            state = {"func": value.func, "args": value.args, "keywords": value.keywords}
        else:
            try:
                state = _state(value)
            except Exception:  # noqa: BLE001
                state = None
        if state is None and not layout_of(type(value)).fields_of(value):
            return _unseen("opaque", type(value).__name__)
        return self._instance(value, state)

    def _instance(self, value: Any, state: Any = None) -> dict[str, Form]:
        fields = layout_of(type(value)).fields_of(value)
        members, marks = self._members(value, {**state, **fields} if state else fields)
        return {f"${type(value).__name__}": members, **marks}

    def _members(
        self, value: Any, stored: dict[str, Any]
    ) -> tuple[dict[str, Form], dict[str, Form]]:
        layout = layout_of(type(value))
        fields, made = stored, {}
        if layout.getters and self._getter_depth < MAX_GETTER_DEPTH:
            self._before_getter()
            made = {name: _attempt(get, value) for name, get in layout.getters.items()}
            if layout.has_properties:
                # Now the caches are full, whatever was read before.
                fields = {**stored, **layout.fields_beside_content(value)}
        members = {**layout.constants, **fields, **made}
        if not members:
            return {}, {}
        names, turns, marks = plan_of(layout, (*fields,), bool(made), self._is_raised)
        self._count(len(names))
        forms = {name: members[name] for name in names}
        private, was_private = marks.get("$private", ()), self._is_private
        for name in turns:
            member = forms[name]
            if type(member) not in SHORT:
                is_made = name in made or member is not stored.get(name)
                self._is_private = was_private or name in private
                self._getter_depth += is_made
                forms[name] = self.write(member)
                self._getter_depth -= is_made
        self._is_private = was_private
        self.layout.update(*marks.values())
        self.has_members = True
        return forms, marks

    def _iterator(self, value: Iterator[Any]) -> dict[str, Form]:
        items: list[Any] = []
        also = {}
        try:
            items.extend(itertools.islice(value, MAX_ITEMS + 1))
        except Exception as error:  # noqa: BLE001
            also["raised"] = type(error).__name__
        if isinstance(value, (io.StringIO, io.BytesIO)) and not value.closed:
            also["getvalue()"] = self.write(value.getvalue())
        form: dict[str, Form] = {"$iterator": self._items(items[:MAX_ITEMS])}
        if also:
            form["$also"] = also
        if len(items) > MAX_ITEMS:
            form["$iterator"].append("...")
            rest: dict[str, Form] = {}
            form["$rest"] = [rest]
            self.unfinished.append((itertools.chain(items[-1:], value), rest))
        return form


@functools.lru_cache(1024)
def nature_of(kind: type) -> str:
    names = [
        f"{str(b.__module__).partition('.')[0]}.{b.__name__}" for b in kind.__mro__
    ]
    if kind is object or not _OF_PROCESS.isdisjoint(names):
        return "opaque"
    for nature, kinds in (
        ("function", _FUNCTIONS),
        ("class", type),
        ("enum", enum.Enum),
        ("iterator", Iterator),
    ):
        if issubclass(kind, kinds):
            return nature
    has_content = (
        issubclass(kind, (Mapping, AbstractSet, ValuesView))
        or hasattr(kind, "tolist")
        or maker_for(kind)
        or not _TEXTUAL.isdisjoint(names)
    )
    return "other" if has_content or layout_of(kind).is_native else "instance"


def _beyond_equality(value: object, text: object) -> dict[str, Form]:
    """The kit writes equal values alike, but these print differently."""
    if isinstance(value, decimal.Decimal) and f"{value}" != text:
        return {"str()": str(value)}
    if isinstance(value, datetime.datetime) and value.tzinfo:
        zone = _attempt(datetime.datetime.tzname, value)
        if value.utcoffset() or zone not in (None, "UTC"):
            return {"isoformat()": value.isoformat(), "tzname()": zone}
    return {}


def _attempt(getter: Callable[[Any], object], instance: object) -> object:
    try:
        return getter(instance)
    except Exception as error:  # noqa: BLE001
        return {"$raises": type(error).__name__}


def _unseen(what: str, name: str) -> dict[str, Form]:
    told = f"the function {name}" if what == "function" else f"a {name}"
    warn(what, f"a result holds {told}, of which only the name is compared.")
    return {f"${what}": name}


def _rank_of(form: Form) -> tuple[int, Any]:
    """The kit's order, which takes no notice of types, marks or private members."""
    if type(form) is list:
        return 4, [_rank_of(item) for item in form]
    if type(form) is not dict:
        return _rank(form)
    keys = sorted(form.keys() - _MARKS, key=lambda key: (key[:1] == "_", key))
    if len(keys) == 1 and keys[0][:1] == "$":
        return _rank_of(form[keys[0]])
    return 5, [(key[:1] == "_", key, _rank_of(form[key])) for key in keys]


def _shallow_rank(value: object) -> tuple[int, Any]:
    fields: Iterable[tuple[str, Any]] = layout_of(type(value)).fields_of(value).items()
    return _rank_of({name: each for name, each in fields if type(each) in SCALARS})


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
