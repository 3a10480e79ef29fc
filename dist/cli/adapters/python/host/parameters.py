"""A function's parameters, each with the shape of its type or the reason that it has none."""

from __future__ import annotations

import inspect
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from . import containers
from .carried import pack, unpack
from .declarations import Use, declarations_of, problem_of, uses_of, whole_of, widest
from .hints import MISSING, Unbuildable, borrow, module_of, resolve, signature_of, spell
from .load import Loaded
from .scalars import type_of_default
from .shape import ANYTHING, Shape
from .shapes import Shapes, members_of

_CALLED_AS_WRITTEN = ("__init__", "__new__", "__call__")


@dataclass
class Parameter:
    declared: inspect.Parameter
    shape: Shape = ANYTHING
    annotation: str | None = None
    problem: str | None = None
    # Callers never name it, whatever its kind allows.
    is_nameless: bool = False
    # For each overload, whether it requires the parameter, and the schemas of what it takes there.
    overloads: list[dict[str, Any]] | None = None

    @property
    def is_required(self) -> bool:
        declared = self.declared
        is_many = declared.kind in (declared.VAR_POSITIONAL, declared.VAR_KEYWORD)
        return declared.default is MISSING and not is_many

    @property
    def is_rest(self) -> bool:
        return self.declared.kind is self.declared.VAR_POSITIONAL

    def to_json(self) -> dict[str, Any]:
        declared = self.declared
        return {
            "name": declared.name,
            "required": self.is_required,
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
            "overloads": self.overloads,
            "problem": self.problem,
        }


def parameters_of(
    loaded: Loaded, shapes: Shapes, borrowed: Mapping[str, str]
) -> list[Parameter] | None:
    """None for a built-in that does not say. `borrowed` gives types to parameters that have none."""
    declarations = declarations_of(loaded.function, loaded.module)
    signature = signature_of(loaded.function)
    if signature is None and not declarations:
        return None
    signature = signature or widest(declarations)
    function = inspect.unwrap(getattr(loaded.function, "func", loaded.function))
    module = module_of(function) or loaded.module.__name__
    ways = [way for each in declarations for way in uses_of(signature, each)]
    parameters = []
    for declared in signature.parameters.values():
        name = declared.name
        parameter = Parameter(declared, is_nameless=_is_nameless(name, function))
        shapes.reading = function, name
        given = [way[name].hint for way in ways if name in way]
        try:
            if given and all(hint is not MISSING for hint in given):
                _declare(parameter, ways, shapes, module, loaded)
            elif (
                hint := _own_hint(parameter, function, module, loaded, borrowed)
            ) is not MISSING:
                parameter.shape = shapes.of(hint, module)
            elif declared.kind is declared.VAR_KEYWORD and not loaded.is_recorded:
                shapes.unvaried.append(f"**{name} has no type, so it stays empty")
                continue
            else:
                why = problem_of(function)
                parameter.problem = (
                    f"has no type, since {why}" if why else "has no type"
                )
        except Unbuildable as problem:
            parameter.problem = f"has a type that Polyform cannot build: {problem}"
        parameters.append(parameter)
    return parameters


def _own_hint(
    parameter: Parameter,
    function: object,
    module: str,
    loaded: Loaded,
    borrowed: Mapping[str, str],
) -> Any:
    declared = parameter.declared
    hint = resolve(declared.annotation, module, function)
    if hint is not MISSING:
        parameter.annotation = spell(hint, loaded.module)
    elif declared.name in borrowed:
        hint = borrow(borrowed[declared.name], loaded.module)
    elif declared.name == "self" and isinstance(loaded.owner, type):
        hint = loaded.owner
    else:
        hint = type_of_default(declared.default)
    return whole_of(declared, hint)


def _declare(
    parameter: Parameter,
    ways: Sequence[Mapping[str, Use]],
    shapes: Shapes,
    module: str,
    loaded: Loaded,
) -> None:
    """Gives it the union of its types in all the ways, and says which part of that each way takes."""
    declared = parameter.declared
    uses = [way.get(declared.name) for way in ways]
    members: list[Any] = []
    for hint in (each for use in uses if use for each in members_of(use.hint)):
        members += [] if hint in members else [hint]
    if declared.kind not in (declared.VAR_POSITIONAL, declared.VAR_KEYWORD):
        parameter.annotation = " | ".join(spell(m, loaded.module) for m in members)
    required = [bool(use and use.is_required) for use in uses]
    overloads: list[dict[str, Any]] = [{"required": r, "schemas": []} for r in required]
    # Even if the type cannot be built, since that rules out the ways that require it.
    if required != [parameter.is_required]:
        parameter.overloads = overloads
    if len(members) == 1:
        parameter.shape = shapes.of(members[0], module)
        options = [(members[0], parameter.shape)]
    else:
        parameter.shape, options = shapes.choice_of(members, module)
    for use, overload in zip(uses, overloads):
        own = members_of(use.hint) if use else ()
        overload["schemas"] += [shape.schema for hint, shape in options if hint in own]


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
