"""Finds the shape of a type hint. To support another type, add it to a table here or in scalars.py."""

from __future__ import annotations

import collections
import dataclasses
import enum
import functools
import inspect
import re
import types
import typing
from collections import abc
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from . import backport, containers
from .bounds import bounded
from .declarations import variables_of
from .fields import Field, fields_of, is_model
from .hints import MISSING, Unbuildable, annotations_of, deferred, resolve
from .makers import Asked, library_of, maker_for
from .scalars import SCALARS, choice, of_pydantic
from .shape import ANYTHING, INT_FOR_FLOAT, Shape
from .subclasses import Subclasses, is_protocol, is_standard

_SEQUENCES: dict[object, containers.Make] = {
    list: list,
    collections.deque: collections.deque,
    abc.MutableSequence: list,
    abc.Iterator: iter,
}
# Each is a list, and in a further call what else it allows.
_ABSTRACT: dict[object, tuple[containers.Make, str]] = {
    abc.Iterable: (containers.Once, "an iterator"),
    abc.Sequence: (tuple, "a tuple"),
    abc.Collection: (tuple, "a tuple"),
    abc.Container: (tuple, "a tuple"),
    abc.Reversible: (tuple, "a tuple"),
}
_SETS: dict[object, containers.Make] = {
    set: set,
    frozenset: frozenset,
    abc.Set: set,
    abc.MutableSet: set,
}
_MAPPINGS: dict[object, containers.Make] = {
    dict: dict,
    abc.Mapping: dict,
    abc.MutableMapping: dict,
    collections.OrderedDict: collections.OrderedDict,
    collections.Counter: collections.Counter,
}
_NUMERIC = {"SupportsIndex": int, "SupportsInt": int, "SupportsFloat": float}
_DERIVED = (str, int, float, bytes)
_UNIONS = (typing.Union, getattr(types, "UnionType", typing.Union))
# Known by name, since older Pythons have them only in typing_extensions.
_QUALIFIERS = ("Final", "Required", "NotRequired", "ReadOnly")

if TYPE_CHECKING:
    # What the type variables of a generic class or alias stand for.
    Scope = Mapping[object, Shape]


def _special(form: object) -> object:
    return getattr(form, "_name", None)


def members_of(hint: Any) -> tuple[Any, ...]:
    members = typing.get_args(hint) if typing.get_origin(hint) in _UNIONS else (hint,)
    if len(members) > 1 and any(library_of(each) == "numpy" for each in members):
        from .makers.numpy import without_array_like

        return without_array_like(members)
    return members


class Shapes:
    """Classes and aliases may refer to themselves, so each gets a named definition."""

    def __init__(self, subclasses: Subclasses, draws_subclasses: bool) -> None:
        self.definitions: dict[str, Any] = {}
        # What gets no values, each as a clause.
        self.unvaried: list[str] = []
        # The function and parameter whose type is being read.
        self.reading: tuple[Any, str] = None, "an argument"
        self._turns: list[list[str]] = []
        self._has_floats = False
        self._subclasses = subclasses
        self._draws_subclasses = draws_subclasses
        self._named: dict[object, Shape] = {}

    @property
    def alternatives(self) -> list[list[str]]:
        """What else the same JSON can stand for, by the turn in which it does."""
        return self._turns + [[INT_FOR_FLOAT]] * self._has_floats

    def of(self, hint: Any, module: str, scope: Scope | None = None) -> Shape:
        hint, scope = backport.as_usual(hint), scope or {}
        origin: Any = typing.get_origin(hint) or hint
        arguments = typing.get_args(hint)

        def part(at: int) -> Shape:
            return (
                self.of(arguments[at], module, scope)
                if at < len(arguments)
                else ANYTHING
            )

        if hint is Any or hint is object:
            return ANYTHING
        if isinstance(hint, (str, typing.ForwardRef)):
            text = str(getattr(hint, "__forward_arg__", hint))
            return self._define(
                (module, text, repr(getattr(hint, "__extra_names__", None))),
                text,
                lambda: self.of(resolve(hint, module), module, scope),
            )
        if hasattr(hint, "__metadata__"):
            return self._annotated(hint.__origin__, hint.__metadata__, module, scope)
        if isinstance(hint, typing.TypeVar):
            hints = deferred(hint, "__constraints__")
            hints = hints or [deferred(hint, "__bound__") or int]
            if len(hints) > 1 and hint not in scope:
                only = inspect.formatannotation(hints[0])
                self.unvaried.append(f"{hint.__name__} is only ever {only}")
            return scope.get(hint) or self.of(hints[0], module)
        if _special(origin) == "Literal":
            return choice(arguments)
        if _special(origin) in _QUALIFIERS or _special(origin) == "LiteralString":
            return part(0) if arguments else SCALARS[str]
        if origin in _UNIONS and arguments:
            return self.choice_of(members_of(hint), module, scope)[0]
        if isinstance(hint, type) and hint.__module__ in (
            "typing",
            "typing_extensions",
        ):
            hint = _NUMERIC.get(hint.__name__, hint)
        if origin is abc.Hashable:
            return self.choice_of((int, str), module)[0]
        if hasattr(hint, "__supertype__"):
            return self.of(hint.__supertype__, module)
        if isinstance(hint, dataclasses.InitVar):
            return self.of(hint.type, module, scope)
        if hint is None or (isinstance(hint, type) and hint in SCALARS):
            self._has_floats |= hint is float
            return SCALARS[hint or type(None)]
        if origin is tuple:
            if hint in (tuple, vars(typing)["Tuple"]) or arguments[1:] == (...,):
                return containers.sequence(part(0), tuple)
            count = 0 if arguments == ((),) else len(arguments)
            return containers.fixed([part(at) for at in range(count)])
        if origin in _SEQUENCES:
            return containers.sequence(part(0), _SEQUENCES[origin])
        if origin in _ABSTRACT:
            other, words = _ABSTRACT[origin]
            self.note_alternative(0, f"{words} for {origin.__name__}")
            make: Any = functools.partial(containers.list_or, other)
            return containers.sequence(part(0), make)
        if origin in _SETS:
            item = part(0) if part(0).schema else SCALARS[int]
            return containers.sequence(item, _SETS[origin], True)
        if origin is collections.defaultdict and arguments:
            factory = typing.get_origin(arguments[1]) or arguments[1]
            if factory in (list, set, dict, int, float, str):
                make = functools.partial(collections.defaultdict, factory)
                return containers.mapping(part(0), part(1), make)
        if origin in _MAPPINGS:
            value = SCALARS[int] if origin is collections.Counter else part(1)
            return containers.mapping(part(0), value, _MAPPINGS[origin])
        if isinstance(origin, enum.EnumMeta):
            return self._enum(origin)

        maker = isinstance(origin, type) and library_of(origin) and maker_for(origin)
        if maker and maker.shape_of:
            return maker.shape_of(Asked(origin, arguments, *self.reading, self))
        if _is_alias(origin) and library_of(origin):
            value = origin.__value__
            return self.of(value[arguments] if arguments else value, module, scope)

        variables = getattr(origin, "__parameters__", ())
        if isinstance(origin, type) and not (type(variables) is tuple and variables):
            variables = variables_of(origin) if arguments else ()
        inner = {
            variable: part(at)
            for at, variable in enumerate(variables[: len(arguments)])
        }
        if _is_alias(origin):
            return self._define(
                _key(origin, inner),
                origin.__name__,
                lambda: self.of(
                    deferred(origin, "__value__"), origin.__module__, inner
                ),
            )
        if isinstance(origin, type):
            return self._family(origin, arguments, inner)
        raise Unbuildable(inspect.formatannotation(hint))

    def _define(self, key: object, title: str, make: abc.Callable[[], Shape]) -> Shape:
        if key not in self._named:
            before = dict(self._named), dict(self.definitions), list(self.unvaried)
            name = f"{title if title.isidentifier() else 'type'}{len(self._named)}"
            made: list[Shape] = []
            self._named[key] = containers.reference(name, made)
            try:
                made.append(make())
            except Unbuildable:
                # Whatever was defined meanwhile may refer to this.
                self._named, self.definitions, self.unvaried = before
                raise
            self.definitions[name] = made[0].schema
        return self._named[key]

    def _annotated(self, hint: Any, metadata: Any, module: str, scope: Scope) -> Shape:
        if typing.get_origin(hint) not in _UNIONS:
            return bounded(self.of(hint, module, scope), metadata)
        options = [self.of(each, module, scope) for each in typing.get_args(hint)]
        null = SCALARS[type(None)]
        return containers.union(
            [o if o is null else bounded(o, metadata) for o in options]
        )

    def choice_of(
        self, hints: abc.Sequence[Any], module: str, scope: Scope | None = None
    ) -> tuple[Shape, list[tuple[Any, Shape]]]:
        """A union, and the shape that each member has in it.

        Members that cannot be built are left out, as the path is from `str | PathLike`.
        """
        options: list[tuple[Any, Shape]] = []
        problems = []
        for hint in hints:
            try:
                options.append((hint, self.of(hint, module, scope)))
            except Unbuildable as problem:
                problems.append(problem)
        if problems and all(hint is type(None) for hint, _ in options):
            raise problems[0]
        self.unvaried += [f"a union never gets its member {each}" for each in problems]
        self._note_rivals(options)
        labels = {
            at: containers.labelled(hint.__name__, shape)
            for at, (hint, shape) in enumerate(options)
            if isinstance(hint, type)
            and "$ref" in shape.schema
            and not issubclass(hint, dict)
        }
        plain = [shape for _, shape in options]
        if len(labels) < 2:
            return containers.union(plain, list(labels.values())), options
        drawn = [labels.get(at, shape) for at, shape in enumerate(plain)]
        whole = containers.union(drawn, [plain[at] for at in labels])
        return whole, [(hint, shape) for (hint, _), shape in zip(options, drawn)]

    def each_of(self, hint: Any, shape_of: abc.Callable[[Any], Shape]) -> Shape:
        """For the type of a library's items, which may be a union. The same JSON may fit several of its members."""
        options, names, problems = [], [], []
        for member in members_of(hint):
            try:
                options.append(shape_of(member))
                names.append(inspect.formatannotation(member))
            except Unbuildable as problem:
                problems.append(problem)
        if not options:
            raise problems[0]
        self.unvaried += [f"a union never gets {each}" for each in problems]
        for turn, other in enumerate(names[1:]):
            self.note_alternative(turn, f"{other} for {names[0]}")
        return containers.union(options) if options[1:] else options[0]

    def _note_rivals(self, options: abc.Sequence[tuple[Any, Shape]]) -> None:
        """Members that the same JSON fits, as in `list | tuple` and `Path | str`, take turns."""
        rivals: dict[str, dict[object, str]] = {}
        for hint, shape in sorted(
            options, key=lambda each: containers.is_wide(each[1])
        ):
            schema = shape.schema
            full = self.definitions.get(schema.get("$ref", "").split("/")[-1], schema)
            if library_of(typing.get_origin(hint) or hint):
                while "anyOf" in full:
                    full = full["anyOf"][0]
            # A text that is no date is drawn anyway, and classes have their labels.
            if full.get("type") in ("array", "string") and "format" not in full:
                members = rivals.setdefault(full["type"], {})
                members[typing.get_origin(hint) or hint] = inspect.formatannotation(
                    hint
                )
        for first, *others in (members.values() for members in rivals.values()):
            for turn, other in enumerate(others):
                self.note_alternative(turn, f"{other} for {first}")

    def note_alternative(self, turn: int, clause: str) -> None:
        if turn == len(self._turns):
            self._turns.append([])
        if clause not in self._turns[turn]:
            self._turns[turn].append(clause)

    def _enum(self, kind: Any) -> Shape:
        members = choice(list(kind))
        if not list(kind):
            raise Unbuildable(f"{kind.__name__}, which has no members")
        if not issubclass(kind, enum.Flag):
            return members
        return containers.flags(members, kind)

    def _family(self, base: Any, arguments: tuple[Any, ...], scope: Scope) -> Shape:
        """A class itself keeps its plain form, and a subclass is written as `{"Gift": {...}}`."""

        def alone(kind: Any) -> Shape:
            key = _key(kind, scope)
            return self._define(key, kind.__name__, lambda: self._class(kind, scope))

        if is_standard(base.__module__) or issubclass(base, (*_DERIVED, dict)):
            return alone(base)
        subclasses = [
            kind
            for kind in self._subclasses.of(base)
            if not _is_abstract(kind) and _has_arguments(kind, base, arguments)
        ]
        if not self._draws_subclasses:
            self.unvaried += [
                f"the subclass {kind.__name__} is never drawn, since the sides are in different languages"
                for kind in subclasses
            ]
        if not subclasses or not self._draws_subclasses:
            return alone(base)

        def make() -> Shape:
            options, problems = [], []
            names = [kind.__name__ for kind in subclasses]
            for kind in (*subclasses, base):
                name = kind.__name__
                label = f"{kind.__module__}.{name}" if names.count(name) > 1 else name
                try:
                    shape = alone(kind)
                except Unbuildable as problem:
                    problems.append((kind, problem))
                    continue
                options.append(
                    shape if kind is base else containers.labelled(label, shape)
                )
            if not options:
                raise problems[0][1]
            self.unvaried += [
                f"{base.__name__} never gets the class {problem}"
                for kind, problem in problems
                if not _is_abstract(kind)
            ]
            return containers.union(options)

        return self._define(("family", _key(base, scope)), base.__name__, make)

    def _class(self, kind: Any, scope: Scope) -> Shape:
        name = kind.__name__
        if issubclass(kind, dict) and hasattr(kind, "__total__"):
            return self._typed_dict(kind, scope)
        if kind.__module__.startswith("pydantic.") and not is_model(kind):
            return of_pydantic(kind)
        for base in _DERIVED:
            if issubclass(kind, base):
                return containers.derived(SCALARS[base], kind)
        # The standard library's other classes stand for files, sockets, functions and the like.
        if _is_abstract(kind) or is_standard(kind.__module__):
            raise Unbuildable(name)

        fields, others = fields_of(kind)
        shapes: dict[str, Shape] = {}
        for field in fields:
            try:
                shapes[field.key] = self._field(kind, field, scope)
            except Unbuildable as problem:
                if field.is_required:
                    whose = f"{name}, whose {field.key} is {problem}"
                    raise Unbuildable(whose) from None
                self.unvaried.append(_never_set(kind, field.key, problem))
        self.unvaried += [f"{name} is never given {other}" for other in others]
        return containers.instance(
            name,
            kind,
            shapes,
            [field.key for field in fields if field.is_required],
            {field.key: field.path for field in fields},
            [field.key for field in fields if field.is_positional],
        )

    def _field(self, kind: Any, field: Field, scope: Scope) -> Shape:
        if field.annotation is MISSING:
            raise Unbuildable("not annotated")
        owner = next(
            (c for c in kind.__mro__ if field.key in annotations_of(c)),
            kind,
        )
        module = owner.__module__
        hint = resolve(field.annotation, module, owner)
        if field.metadata:
            return self._annotated(hint, field.metadata, module, scope)
        return self.of(hint, module, scope)

    def _typed_dict(self, kind: Any, scope: Scope) -> Shape:
        fields, required = {}, []
        annotations = annotations_of(kind)
        usual = getattr(
            kind, "__required_keys__", annotations if kind.__total__ else ()
        )
        for key, annotation in annotations.items():
            # Python cannot see these qualifiers in an annotation that is text.
            qualifier = re.search(r"\b(Not)?Required\[", str(annotation))
            if not qualifier[1] if qualifier else key in usual:
                required.append(key)
            try:
                hint = resolve(annotation, kind.__module__, kind)
                fields[key] = self.of(hint, kind.__module__, scope)
            except Unbuildable as problem:
                if key in required:
                    raise Unbuildable(
                        f"{kind.__name__}, whose {key} is {problem}"
                    ) from None
                self.unvaried.append(_never_set(kind, key, problem))
        return containers.record(kind.__name__, fields, required, dict, True)


def _is_alias(hint: object) -> bool:
    return type(hint).__name__ == "TypeAliasType"


def _key(kind: object, scope: Scope) -> object:
    return kind, repr([shape.schema for shape in scope.values()])


def _is_abstract(kind: type) -> bool:
    return inspect.isabstract(kind) or is_protocol(kind)


def _has_arguments(kind: type, base: type, arguments: tuple[Any, ...]) -> bool:
    """Whether a subclass fits a generic base, as `Names(Box[str])` does not fit `Box[int]`."""
    return all(
        isinstance(given, typing.TypeVar) or wanted in (given, Any)
        for each in kind.__mro__
        for parent in vars(each).get("__orig_bases__", ())
        if typing.get_origin(parent) is base
        for given, wanted in zip(typing.get_args(parent), arguments)
    )


def _never_set(kind: type, key: str, problem: Unbuildable) -> str:
    return f"the field {kind.__name__}.{key} is never set, since it is {problem}"
