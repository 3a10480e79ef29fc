"""A function's parameters, each with the shape of its type or the reason that it has none."""

from __future__ import annotations

import inspect
import math
import re
import typing
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from . import containers
from .carried import pack, unpack
from .hints import MISSING, Unbuildable, borrow, resolve, signature_of, spell
from .load import Loaded
from .scalars import type_of_default
from .shape import ANYTHING, Shape
from .shapes import Shapes

_CALLED_AS_WRITTEN = ("__init__", "__new__", "__call__")


@dataclass
class Parameter:
    declared: inspect.Parameter
    shape: Shape = ANYTHING
    annotation: str | None = None
    problem: str | None = None
    # Callers never name it, whatever its kind allows.
    is_nameless: bool = False

    @property
    def is_rest(self) -> bool:
        return self.declared.kind is self.declared.VAR_POSITIONAL

    def to_json(self) -> dict[str, Any]:
        declared = self.declared
        return {
            "name": declared.name,
            "required": declared.default is MISSING
            and declared.kind not in (declared.VAR_POSITIONAL, declared.VAR_KEYWORD),
            "positional": declared.kind < declared.KEYWORD_ONLY,
            "rest": self.is_rest,
            "keyword": not self.is_nameless
            and declared.kind
            in (declared.POSITIONAL_OR_KEYWORD, declared.KEYWORD_ONLY),
            "hasDefault": declared.default is not MISSING,
            "plainDefault": [declared.default] if _is_plain(declared.default) else None,
            "kind": int(declared.kind),
            "shape": None if self.problem else pack(self.shape),
            "annotation": self.annotation,
            "schema": None if self.problem else self.shape.schema,
            "problem": self.problem,
        }


def parameters_of(
    loaded: Loaded, shapes: Shapes, borrowed: Mapping[str, str]
) -> list[Parameter] | None:
    """None for a built-in that does not say. `borrowed` gives types to parameters that have none."""
    signature = signature_of(loaded.function)
    if signature is None:
        return None
    function = inspect.unwrap(getattr(loaded.function, "func", loaded.function))
    module = getattr(function, "__module__", None) or loaded.module.__name__
    parameters = []
    for declared in signature.parameters.values():
        if (
            declared.kind is not declared.VAR_KEYWORD
            or loaded.is_recorded
            or _says_something(declared)
        ):
            is_nameless = _is_nameless(declared.name, function)
            parameters.append(Parameter(declared, is_nameless=is_nameless))
        else:
            shapes.unvaried.append(f"**{declared.name} has no type, so it stays empty")
    for parameter in parameters:
        declared = parameter.declared
        try:
            hint = resolve(declared.annotation, module, function)
            if hint is not MISSING:
                parameter.annotation = spell(hint, loaded.module)
            elif declared.name in borrowed:
                hint = borrow(borrowed[declared.name], loaded.module)
            elif declared.name == "self" and isinstance(loaded.owner, type):
                hint = loaded.owner
            else:
                hint = type_of_default(declared.default)
            if hint is MISSING:
                parameter.problem = "has no type"
                continue
            if declared.kind is declared.VAR_KEYWORD:
                hint = _keywords(hint)
            shape = shapes.of(hint, module)
            parameter.shape = (
                containers.sequence(shape, list) if parameter.is_rest else shape
            )
        except Unbuildable as problem:
            parameter.problem = f"has a type that Polyform cannot build: {problem}"
    return parameters


def borrowed_by(request: Mapping[str, Any]) -> dict[str, str]:
    """The types that another side lends. The old revision of a function is also told those of the new one."""
    own = request["own"].get("parameters") or []
    typed = [*request["borrowed"]["parameters"].items(), *((p["name"], p) for p in own)]
    return {name: each["annotation"] for name, each in typed if each.get("annotation")}


def as_old_callers(
    old: Sequence[Mapping[str, Any]], own: Sequence[Parameter], loaded: Loaded
) -> list[Parameter]:
    """The parameters as the other revision described them, by which this one is to be called."""
    by_name = {parameter.declared.name: parameter for parameter in own}
    parameters = []
    for each in old:
        name = each["name"]
        now = by_name.get(each.get("alias", name))
        kind = each.get("kind", inspect.Parameter.KEYWORD_ONLY)
        declared = inspect.Parameter(name, kind)
        if each.get("plainDefault"):
            declared = declared.replace(default=each["plainDefault"][0])
        elif now and each.get("hasDefault"):
            declared = declared.replace(default=now.declared.default)
        if each.get("shape"):
            shape = unpack(each["shape"], loaded.module)
            if now and not now.problem:
                shape = containers.preferred(shape, now.shape)
            parameters.append(Parameter(declared, shape))
        elif now and not each.get("isPlain"):
            parameters.append(replace(now, declared=declared))
        else:
            parameters.append(Parameter(declared, problem="has no type"))
    return parameters


def _is_plain(value: object) -> bool:
    is_finite = type(value) is float and math.isfinite(value)
    return is_finite or value is None or type(value) in (bool, int, str)


def _is_nameless(name: str, function: object) -> bool:
    """A receiver, an operator's operand, or what typing's convention of `__x` marks as positional."""
    own = getattr(function, "__name__", "")
    is_operator = own[:2] == own[-2:] == "__" and own not in _CALLED_AS_WRITTEN
    return (
        name == "self"
        or is_operator
        or re.match(r"(_\w+?)?__\w*[^_]$", name) is not None
    )


def _says_something(keywords: inspect.Parameter) -> bool:
    """`**kwargs` of any type is mostly passed on, to a function that refuses made-up names."""
    return keywords.annotation not in (MISSING, Any, object, "Any", "object")


def _keywords(hint: Any) -> Any:
    """The type of all of `**kwargs`, from that of each value or from `Unpack[Options]`."""
    if getattr(typing.get_origin(hint), "_name", None) == "Unpack":
        return typing.get_args(hint)[0]
    return vars(typing)["Dict"][str, hint]
