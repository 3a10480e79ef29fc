"""Finds the shape of a type hint. To support another type, add it to a table here or in scalars.py."""

from __future__ import annotations

import collections
import dataclasses
import enum
import functools
import inspect
import operator
import os
import sys
import types
import typing
from collections import abc
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from . import containers
from .bounds import bounded
from .hints import MISSING, Unbuildable, resolve, signature_of
from .scalars import SCALARS, choice, of_pydantic
from .shape import ANYTHING, Shape

_SEQUENCES: dict[object, containers.Make] = {
    list: list,
    collections.deque: collections.deque,
    abc.Sequence: list,
    abc.MutableSequence: list,
    abc.Collection: list,
    abc.Iterable: list,
    abc.Reversible: list,
    abc.Iterator: iter,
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
_UNIONS = (typing.Union, getattr(types, "UnionType", typing.Union))
# Known by name, since older Pythons have them only in typing_extensions.
_QUALIFIERS = ("Final", "Required", "NotRequired", "ReadOnly")

if TYPE_CHECKING:
    # What the type variables of a generic class or alias stand for.
    Scope = Mapping[object, Shape]


def _special(form: object) -> object:
    return getattr(form, "_name", None)


class Shapes:
    """Classes and aliases may refer to themselves, so each gets a named definition."""

    def __init__(self) -> None:
        self.definitions: dict[str, Any] = {}
        self._named: dict[object, Shape] = {}

    def of(self, hint: Any, module: str, scope: Scope | None = None) -> Shape:
        scope = scope or {}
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
                (module, text),
                text,
                lambda: self.of(resolve(text, module), module, scope),
            )
        if hasattr(hint, "__metadata__"):
            return self._annotated(hint.__origin__, hint.__metadata__, module, scope)
        if isinstance(hint, typing.TypeVar):
            hints = hint.__constraints__ or [hint.__bound__ or int]
            return scope.get(hint) or self.of(hints[0], module)
        if _special(origin) == "Literal":
            return choice(arguments)
        if _special(origin) in _QUALIFIERS or _special(origin) == "LiteralString":
            return part(0) if arguments else SCALARS[str]
        if origin in _UNIONS:
            return self._union(arguments, module, scope)
        if hasattr(hint, "__supertype__"):
            return self.of(hint.__supertype__, module)
        if isinstance(hint, dataclasses.InitVar):
            return self.of(hint.type, module, scope)
        if hint is None or (isinstance(hint, type) and hint in SCALARS):
            return SCALARS[hint or type(None)]
        if origin is tuple:
            if hint in (tuple, vars(typing)["Tuple"]) or arguments[1:] == (...,):
                return containers.sequence(part(0), tuple)
            count = 0 if arguments == ((),) else len(arguments)
            return containers.fixed([part(at) for at in range(count)])
        if origin in _SEQUENCES:
            return containers.sequence(part(0), _SEQUENCES[origin])
        if origin in _SETS:
            item = part(0) if part(0).schema else SCALARS[int]
            return containers.sequence(item, _SETS[origin], is_unique=True)
        if origin is collections.defaultdict and arguments:
            factory = typing.get_origin(arguments[1]) or arguments[1]
            if factory in (list, set, dict, int, float, str):
                make: Any = functools.partial(collections.defaultdict, factory)
                return containers.mapping(part(0), part(1), make)
        if origin in _MAPPINGS:
            value = SCALARS[int] if origin is collections.Counter else part(1)
            return containers.mapping(part(0), value, _MAPPINGS[origin])
        if isinstance(origin, enum.EnumMeta):
            return self._enum(origin)

        variables = getattr(origin, "__parameters__", ())
        inner = {
            variable: part(at)
            for at, variable in enumerate(variables[: len(arguments)])
        }
        key = (origin, repr([shape.schema for shape in inner.values()]))
        if type(origin).__name__ == "TypeAliasType":
            return self._define(
                key,
                origin.__name__,
                lambda: self.of(origin.__value__, origin.__module__, inner),
            )
        if isinstance(origin, type):
            return self._define(
                key, origin.__name__, lambda: self._class(origin, inner)
            )
        raise Unbuildable(inspect.formatannotation(hint))

    def _define(self, key: object, title: str, make: abc.Callable[[], Shape]) -> Shape:
        if key not in self._named:
            known, defined = dict(self._named), dict(self.definitions)
            name = f"{title if title.isidentifier() else 'type'}{len(self._named)}"
            made: list[Shape] = []
            self._named[key] = Shape(
                {"$ref": f"#/$defs/{name}"},
                lambda data: made[0].accepts(data),
                lambda data: made[0].convert(data),
                lambda data: made[0].parts_fit(data),
            )
            try:
                made.append(make())
            except Unbuildable:
                # Whatever was defined meanwhile may refer to this.
                self._named, self.definitions = known, defined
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

    def _union(self, hints: abc.Sequence[Any], module: str, scope: Scope) -> Shape:
        """Members that cannot be built are left out, as the path is from `str | PathLike`."""
        options: list[tuple[Any, Shape]] = []
        problems = []
        for hint in hints:
            try:
                options.append((hint, self.of(hint, module, scope)))
            except Unbuildable as problem:
                problems.append(problem)
        if problems and all(hint is type(None) for hint, _ in options):
            raise problems[0]
        labels = {
            at: containers.labelled(hint.__name__, shape)
            for at, (hint, shape) in enumerate(options)
            if isinstance(hint, type)
            and "$ref" in shape.schema
            and not issubclass(hint, dict)
        }
        plain = [shape for _, shape in options]
        if len(labels) < 2:
            return containers.union(plain, list(labels.values()))
        drawn = [labels.get(at, shape) for at, shape in enumerate(plain)]
        return containers.union(drawn, [plain[at] for at in labels])

    def _enum(self, kind: Any) -> Shape:
        members = choice(list(kind))
        if not list(kind):
            raise Unbuildable(f"{kind.__name__}, which has no members")
        if not issubclass(kind, enum.Flag):
            return members
        return containers.sequence(
            members, lambda flags: functools.reduce(operator.or_, flags, kind(0)), True
        )

    def _class(self, kind: Any, scope: Scope) -> Shape:
        name = kind.__name__
        if issubclass(kind, dict) and hasattr(kind, "__total__"):
            return self._typed_dict(kind, scope)
        if kind.__module__.startswith("pydantic."):
            return of_pydantic(kind)
        for base in (str, int, float, bytes):
            if issubclass(kind, base):
                scalar = SCALARS[base]
                return dataclasses.replace(scalar, convert=_then(scalar.convert, kind))
        signature = signature_of(kind)
        is_abstract = inspect.isabstract(kind) or getattr(kind, "_is_protocol", False)
        if signature is None or is_abstract or _is_standard(kind):
            raise Unbuildable(name)

        fields: dict[str, Shape] = {}
        required: list[str] = []
        parameters = signature.parameters.values()
        named = [
            p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
        ]
        if parameters and not named:
            raise Unbuildable(name)
        for parameter in named:
            key = parameter.name
            owner = next(
                (c for c in kind.__mro__ if key in getattr(c, "__annotations__", ())),
                kind,
            )
            try:
                if parameter.annotation is MISSING:
                    raise Unbuildable("not annotated")
                hint = resolve(parameter.annotation, owner.__module__, owner)
                fields[key] = self.of(hint, owner.__module__, scope)
            except Unbuildable as problem:
                if parameter.default is MISSING:
                    raise Unbuildable(f"{name}, whose {key} is {problem}") from None
            if parameter.default is MISSING:
                required.append(key)
        return containers.record(name, fields, required, lambda built: kind(**built))

    def _typed_dict(self, kind: Any, scope: Scope) -> Shape:
        fields, required = {}, []
        usual = getattr(
            kind, "__required_keys__", kind.__annotations__ if kind.__total__ else ()
        )
        for key, annotation in kind.__annotations__.items():
            hint = resolve(annotation, kind.__module__, kind)
            # Python cannot see these qualifiers in an annotation that is text.
            qualifier = _special(typing.get_origin(hint))
            if qualifier == "Required" or (key in usual and qualifier != "NotRequired"):
                required.append(key)
            try:
                fields[key] = self.of(hint, kind.__module__, scope)
            except Unbuildable as problem:
                if key in required:
                    raise Unbuildable(
                        f"{kind.__name__}, whose {key} is {problem}"
                    ) from None
        return containers.record(kind.__name__, fields, required, dict, is_open=True)


def _is_standard(kind: type) -> bool:
    """The standard library's other classes stand for files, sockets, functions and the like."""
    path = getattr(sys.modules.get(kind.__module__), "__file__", None)
    library = os.path.dirname(os.__file__) + os.sep
    return path is None or (path.startswith(library) and "-packages" not in path)


def _then(first: containers.Make, second: containers.Make) -> containers.Make:
    return lambda data: second(first(data))
