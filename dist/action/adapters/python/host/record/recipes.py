"""Says how to make a value again, as the JSON text of a recipe. `../recipes.py` follows it.

An object of the project is not copied. Its recipe is the call that made it, or the way to it from
the result of a recent call. That works in another revision, and its arguments can be mutated.
"""

from __future__ import annotations

import contextlib
import functools
import json
import math
import weakref
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import TYPE_CHECKING, Any, NamedTuple

from ..hints import signature_of
from ..makers import Maker, library_of, maker_for
from ..makers.standard import MAKERS
from .names import Names
from .parts import SCALARS, attributes_of, is_a, member_of, walk

if TYPE_CHECKING:
    from .parts import Step

# Larger inputs are slow to run and to shrink, and seldom reach more.
_LONGEST = 20_000
_DEEPEST = 40
_MOST_REMEMBERED = 10_000
_MOST_SEARCHED = 2000
_MOST_RECENT = 16

_MADE = {id(maker.kind): name for name, maker in MAKERS.items()}
_MADE.update({id(type(iter(each))): "iterator" for each in ((), range(0), "a", "é")})
# freezegun's subclasses stand in for these.
_FROZEN = {"FakeDate": "date", "FakeDatetime": "datetime"}

quoted: Callable[[object], str] = json.JSONEncoder(separators=(",", ":")).encode


class Unrecordable(Exception):
    pass


class TooLarge(Exception):
    pass


class Origin(NamedTuple):
    """The members of a `$call` or `$name` recipe, and its later steps."""

    start: str
    steps: tuple[str, ...] = ()

    @staticmethod
    def of_call(target: str, arguments: str) -> Origin:
        return Origin(f'"$call":{quoted(target)},"args":{arguments}')

    def then(self, *steps: str) -> Origin:
        return Origin(self.start, (*self.steps, *steps))

    def into(self, way: Iterable[Step]) -> Origin:
        return self.then(*(quoted({kind: key}) for kind, key in way))

    def text(self) -> str:
        steps = f',"then":[{",".join(self.steps)}]' if self.steps else ""
        return f"{{{self.start}{steps}}}"


class _Note(NamedTuple):
    reference: Callable[[], object]
    origin: Origin
    # The attributes that it had then.
    settings: dict[str, object]


class Recipes:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._origins: dict[int, _Note] = {}
        # Held strongly, since a test often keeps only a part, as in `parse(text)[0]`.
        self._recent: deque[tuple[object, Origin]] = deque(maxlen=_MOST_RECENT)
        self._room = 0

    def of_members(self, members: Mapping[str, object]) -> str:
        self._room = _LONGEST
        return self._object(members, 0)

    def note_result(self, value: object, origin: Origin) -> None:
        if type(value) in SCALARS or self._known(value):
            return
        if not self._is_data(value):
            self._remember(value, origin)
        elif all(self._is_data(part) for _, part in islice(walk(value), 20)):
            return
        self._recent.appendleft((value, origin))

    def note_change(self, value: object, origin: Origin) -> None:
        self._remember(value, origin)
        others = [each for each in self._recent if each[0] is not value]
        self._recent = deque([(value, origin), *others][:_MOST_RECENT], _MOST_RECENT)

    def _remember(self, value: object, origin: Origin) -> None:
        try:
            reference: Callable[[], object] = weakref.ref(value)
        except TypeError:
            reference = lambda: value
        self._origins.pop(id(value), None)
        self._origins[id(value)] = _Note(reference, origin, _settings_of(value))
        if len(self._origins) > _MOST_REMEMBERED:
            del self._origins[next(iter(self._origins))]

    def origin_of(self, value: Any, depth: int = 0) -> Origin:
        self._note_assignments(value, depth)
        origin = (
            self._known(value) or self._of_fields(value, depth) or self._search(value)
        )
        if origin is None:
            raise Unrecordable(type(value).__qualname__)
        return origin

    def _note_assignments(self, value: object, depth: int) -> None:
        """No function of the project runs for a plain `cart.discount = 5`."""
        note = self._origins.get(id(value))
        if note is None or note.reference() is not value:
            return
        settings, origin = _settings_of(value), note.origin
        if settings == note.settings:
            return
        # First, since what was assigned may lead back to this object.
        self._remember(value, origin)
        for name, held in attributes_of(value).items():
            if settings.get(name) != note.settings.get(name):
                with contextlib.suppress(Unrecordable):
                    given = self._object({"name": name, "value": held}, depth)
                    origin = origin.then(f'{{"$do":"__setattr__","args":{given}}}')
        self._remember(value, origin)

    def _is_data(self, value: object) -> bool:
        kind = type(value)
        return (
            kind in SCALARS or kind is list or id(kind) in _MADE or bool(_maker(kind))
        )

    def _text(self, value: Any, depth: int) -> str:
        kind = type(value)
        if depth > _DEEPEST:
            raise Unrecordable("too deep")
        if kind is list:
            self._spend(" " * 2)
            return f"[{','.join(self._text(item, depth + 1) for item in value)}]"
        if kind is dict and all(type(k) is str and k[:1] != "$" for k in value):
            return self._object(value, depth)
        if (
            kind in SCALARS
            and kind is not bytes
            and (kind is not float or math.isfinite(value))
        ):
            return self._spend(quoted(value))
        is_frozen = kind.__module__ == "freezegun.api"
        made = _FROZEN.get(kind.__name__) if is_frozen else _MADE.get(id(kind))
        if is_a(value, BaseException) and self._names.in_library(kind):
            made = "exception"
        # A bare object is a marker, and only its identity counts.
        if made and not (kind is object and self._known(value)):
            parts = MAKERS[made].parts_of(value)
            return f'{{"$make":"{made}","value":{self._text(parts, depth + 1)}}}'
        if maker := _maker(kind):
            return self._of_library(value, maker, depth + 1)
        if kind is MethodType and not self._known(value):
            owner = self.origin_of(value.__self__, depth)
            return self._spend(owner.into([("$get", value.__name__)]).text())
        if _is_callback(value) and not self._known(value):
            return self._spend('{"$make":"callback","value":[]}')
        return self._spend(self.origin_of(value, depth).text())

    def _of_library(self, value: Any, maker: Maker, depth: int) -> str:
        if getattr(value, "size", 0) > self._room:
            raise TooLarge
        try:
            parts, details = maker.parts_of(value), maker.details_of(value)
            made = maker.make(parts, **details)
        except Exception as error:
            raise Unrecordable(type(value).__qualname__) from error
        # As a matrix would come back as a plain array.
        if maker.name_of(made) != maker.name_of(value):
            raise Unrecordable(type(value).__qualname__)
        name = f"{library_of(maker.kind)}.{maker.kind.__name__}"
        texts = self._text(parts, depth), self._object(details, depth)
        return f'{{"$make":"{name}","value":{texts[0]},"$with":{texts[1]}}}'

    def _object(self, members: Mapping[str, object], depth: int) -> str:
        texts = (
            f"{self._spend(quoted(name))}:{self._text(value, depth + 1)}"
            for name, value in members.items()
        )
        return f"{{{','.join(texts)}}}"

    def _spend(self, text: str) -> str:
        self._room -= len(text)
        if self._room < 0:
            raise TooLarge
        return text

    def _known(self, value: object) -> Origin | None:
        name = self._names.of(value) or self._names.in_library(value)
        if name:
            return Origin(f'"$name":{quoted(name)}')
        note = self._origins.get(id(value))
        return note.origin if note and note.reference() is value else None

    def _of_fields(self, value: Any, depth: int) -> Origin | None:
        """For a class whose constructor is none of the project's functions, and so was not seen to run."""
        name = self._names.of(type(value))
        fields = fields_of(value) if name else None
        if name is None or fields is None:
            return None
        return Origin.of_call(name, self._object(fields, depth))

    def _search(self, value: object) -> Origin | None:
        alike = self._names.constants.get(id(type(value)), [])[:_MOST_RECENT]
        for root, first in [*self._recent, *((each, None) for each in alike)]:
            for way, part in islice(walk(root), _MOST_SEARCHED):
                # The root may have gained a history since.
                origin = (self._known(root) or first) if part is value else None
                if origin:
                    self._remember(value, origin.into(way))
                    return origin.into(way)
        return None


def _maker(kind: type) -> Maker | None:
    """A project's own subclass of a library's type is made by its own constructor."""
    return maker_for(kind) if library_of(kind) else None


def _settings_of(value: object) -> dict[str, object]:
    """Its public attributes, in a form that keeps none of them alive. A cached property's value is no setting."""
    return {
        name: (type(held), held if type(held) in SCALARS else id(held))
        for name, held in attributes_of(value).items()
        if name[:1] != "_"
        and not is_a(member_of(type(value), name), functools.cached_property)
    }


def _is_callback(value: object) -> bool:
    """A function of the tests, a mock of one, or a method such as `calls.append`."""
    kind = type(value)
    return kind in (FunctionType, BuiltinFunctionType) or (
        kind.__module__ == "unittest.mock"
        and member_of(kind, "__call__") is not None
        # One that has attributes stands for an object.
        and not attributes_of(value).get("_mock_children")
    )


def fields_of(value: Any) -> dict[str, Any] | None:
    """The arguments of a constructor that Python or a library wrote from the class's fields."""
    kind, held = type(value), attributes_of(value)
    if is_a(value, tuple) and member_of(kind, "_fields"):
        return dict(zip(member_of(kind, "_fields"), tuple.__iter__(value)))
    if "__pydantic_fields_set__" in held:
        declared = member_of(kind, "__pydantic_fields__") or member_of(
            kind, "model_fields"
        )
        given = [name for name in declared if name in held["__pydantic_fields_set__"]]
        return {declared[name].alias or name: held[name] for name in given}
    if member_of(kind, "__dataclass_fields__") or member_of(kind, "__attrs_attrs__"):
        # attrs leaves the underscore of a private field out of its parameter.
        held = {**{name.lstrip("_"): each for name, each in held.items()}, **held}
        parameters = getattr(signature_of(kind), "parameters", {}).values()
        return {
            p.name: held[p.name]
            for p in parameters
            if p.name in held and held[p.name] is not p.default
        }
    is_bare = all(
        member_of(kind, n) is vars(object)[n] for n in ("__init__", "__new__")
    )
    return {} if is_bare and not held else None
