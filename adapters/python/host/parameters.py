"""A function's parameters, each with the shape of its type or the reason that it has none."""

from __future__ import annotations

import inspect
import typing
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from . import containers
from .hints import MISSING, Unbuildable, borrow, resolve, signature_of, spell
from .load import Loaded
from .shape import ANYTHING, Shape
from .shapes import Shapes


@dataclass
class Parameter:
    declared: inspect.Parameter
    shape: Shape = ANYTHING
    annotation: str | None = None
    problem: str | None = None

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
    parameters = [
        Parameter(declared)
        for declared in signature.parameters.values()
        if declared.kind is not declared.VAR_KEYWORD or _says_something(declared)
    ]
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
            elif type(declared.default) in (bool, int, float, str):
                hint = type(declared.default)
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


def _says_something(keywords: inspect.Parameter) -> bool:
    """`**kwargs` of any type is mostly passed on, to a function that refuses made-up names."""
    return keywords.annotation not in (MISSING, Any, object, "Any", "object")


def _keywords(hint: Any) -> Any:
    """The type of all of `**kwargs`, from that of each value or from `Unpack[Options]`."""
    if getattr(typing.get_origin(hint), "_name", None) == "Unpack":
        return typing.get_args(hint)[0]
    return vars(typing)["Dict"][str, hint]
