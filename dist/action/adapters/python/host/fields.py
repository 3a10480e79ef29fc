"""What the constructor of a class takes."""

from __future__ import annotations

import inspect
from dataclasses import dataclass
from typing import Any

from .declarations import declarations_of, uses_of, widest
from .hints import MISSING, Unbuildable, annotations_of, signature_of
from .scalars import type_of_default


@dataclass
class Field:
    """`key` names it in an input, and `path` leads to its place among the constructor's keywords."""

    key: str
    annotation: Any
    is_required: bool
    path: tuple[str | int, ...]
    is_positional: bool = False
    metadata: tuple[object, ...] = ()


def fields_of(kind: Any) -> tuple[list[Field], list[str]]:
    """With the names of what else can be set, and gets no value."""
    declarations = declarations_of(kind)
    signature = signature_of(kind) or (declarations and widest(declarations[:1]))
    if not signature:
        raise Unbuildable(kind.__name__)
    every = signature.parameters.values()
    named = [p for p in every if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    fields = {p.name: _of_parameter(p) for p in named}
    # Of several overloads the first is taken, where the constructor itself has no types.
    for name, use in (
        uses_of(signature, declarations[0])[0] if declarations else {}
    ).items():
        is_bare = signature.parameters[name].annotation is MISSING
        if (
            name in fields
            and use.hint is not MISSING
            and (is_bare or not declarations[1:])
        ):
            fields[name].annotation = use.hint
            fields[name].is_required |= use.is_required
    validated = _validated_fields(kind)
    own = _own_parameters(kind) if validated else ()
    # Pydantic's signature hides an alias that is no identifier, and the field then keeps its default.
    for name, field in validated.items():
        key = next((k for k in (field.key, name) if k in fields), name)
        if key not in own:
            field.key = key
            fields[key] = field
    rest = [str(p.replace(annotation=MISSING)) for p in every if p not in named]
    if rest and not fields:
        raise Unbuildable(kind.__name__)
    if not fields:
        rest = [
            name
            for base in kind.__mro__
            for name, hint in annotations_of(base).items()
            if name[0] != "_" and "ClassVar" not in str(hint)
        ]
    return list(fields.values()), [] if validated else rest


def is_model(kind: Any) -> bool:
    return bool(_validated_fields(kind))


def _of_parameter(parameter: inspect.Parameter) -> Field:
    annotation, default = parameter.annotation, parameter.default
    if annotation is MISSING:
        annotation = type_of_default(default)
    is_positional = parameter.kind is parameter.POSITIONAL_ONLY
    name = parameter.name
    return Field(name, annotation, default is MISSING, (name,), is_positional)


def _own_parameters(kind: Any) -> tuple[str, ...]:
    """Those of an `__init__` that a model defines for itself."""
    init = kind.__init__
    is_own = not init.__module__.startswith("pydantic") and hasattr(kind, "parse_obj")
    signature = is_own and signature_of(init)
    return tuple(signature.parameters)[1:] if signature else ()


def _validated_fields(kind: Any) -> dict[str, Field]:
    """By name, those of a Pydantic model or dataclass."""
    if hasattr(kind, "__config__") and hasattr(kind, "__fields__"):
        # Version 1.
        return {
            name: Field(
                f.alias,
                getattr(f, "annotation", f.outer_type_),
                f.required is True,
                (f.alias,),
            )
            for name, f in kind.__fields__.items()
        }
    table = getattr(kind, "__pydantic_fields__", None)
    table = table or getattr(kind, "model_fields", None)
    config = getattr(kind, "model_config", getattr(kind, "__pydantic_config__", {}))
    fields = {}
    for name, info in table.items() if isinstance(table, dict) else ():
        alias = info.validation_alias or info.alias or name
        first = getattr(alias, "choices", [alias])[0]
        path = tuple(getattr(first, "path", [first]))
        if config.get("validate_by_alias") is False:
            path = (name,)
        if getattr(info, "init", None) is not False:
            key = info.alias if str(info.alias).isidentifier() else None
            key = key or (alias if isinstance(alias, str) else name)
            fields[name] = Field(
                key, info.annotation, info.is_required(), path, False, (*info.metadata,)
            )
    return fields
