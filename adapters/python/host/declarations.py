"""The types that a function is declared with outside its own `def`: in a stub, or by its `@overload`s.

The running function's signature still says how it is called. Each declaration only gives types to those
parameters, and what it names beyond them goes to `*args` and `**kwargs`.
"""

from __future__ import annotations

import ast
import contextlib
import inspect
import sys
import typing
from collections.abc import Iterator, Sequence
from inspect import Parameter, Signature
from types import ModuleType
from typing import Any, NamedTuple

from .backport import Applied
from .hints import MISSING, module_of, signature_of
from .scopes import Scope, fields_in, scope_of, statements, typed_dict

_CONSTRUCTORS = ("__init__", "__new__")
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Use(NamedTuple):
    """What one way of calling gives a parameter. For `*args` and `**kwargs`, the hint is that of the whole."""

    hint: Any
    is_required: bool


def declarations_of(target: Any, near: ModuleType | None = None) -> list[Signature]:
    """One for each overload, without what is bound already. `near` is a module that passes the function on."""
    function = getattr(target, "func", target)
    for scope, path in _places(getattr(function, "__func__", function), near):
        *outer, found = _definitions(scope, path)
        if found and isinstance(found[0], ast.ClassDef):
            outer, found = [*outer, found], _constructors(found[0])
        around = [nodes[0] for nodes in outer]
        nodes = [each for each in found if isinstance(each, _FUNCTIONS)]
        overloads = [each for each in nodes if _is_decorated(each, "overload")]
        signatures = []
        # A property's setter has the name of its getter.
        if len(nodes) > 1 and not overloads:
            nodes = [n for n in nodes if len(_positional(n)) == _count_of(function)]
        for node in overloads or (nodes[:1] if scope.is_stub else []):
            is_bound = isinstance(function, type) or inspect.ismethod(function)
            is_bound = is_bound or _is_decorated(node, "classmethod")
            bound = is_bound + len(target.args if target is not function else ())
            signatures.append(_signature(node, bound, scope, around))
        if signatures:
            return signatures
        if scope.is_stub and around and (made := _of_fields(function, scope, around)):
            return [made]
    return []


def problem_of(function: Any) -> str | None:
    """Why its stub was of no use."""
    return scope_of(str(getattr(function, "__module__", "")), True).problem


def _places(
    function: Any, near: ModuleType | None
) -> Iterator[tuple[Scope, list[str]]]:
    """The files that may declare it, each with its dotted name there."""
    owner = getattr(function, "__objclass__", function)
    home = str(getattr(owner, "__module__", None))
    first, *rest = str(getattr(function, "__qualname__", "")).split(".")
    top = getattr(sys.modules.get(home), first, MISSING)
    steps = home.split(".")
    modules = [".".join(steps[:end]) for end in range(len(steps), 0, -1)]
    is_in_stub = False
    for module in dict.fromkeys([*modules, near.__name__] if near else modules):
        stub = scope_of(module, True)
        held = getattr(sys.modules.get(module), "__dict__", {}) if stub.path else {}
        paths = [[first, *rest]] if stub.path and module == home else []
        paths += [[name] for name, value in held.items() if value is function]
        paths += [
            [name, *rest] for name, value in held.items() if rest and value is top
        ]
        for name, *members in paths:
            scope, name = stub.origin_of(name)
            is_in_stub = is_in_stub or scope.definition(name) is not None
            yield scope, [name, *members]
    source = scope_of(module_of(inspect.unwrap(function)) or home)
    if "overload" in source.text:
        yield source, [first, *rest]
    # A stub leaves out a method that overrides another and takes the same.
    if is_in_stub and isinstance(top, type) and len(rest) == 1:
        for base in top.__mro__[1:-1]:
            if overridden := vars(base).get(rest[0]):
                yield from _places(getattr(overridden, "__func__", overridden), near)
                break
    # Its constructor may be a base's. A stub leaves out one that takes the same as that.
    for base in function.__mro__[1:-1][:1] if isinstance(function, type) else ():
        if is_in_stub or vars(function).keys().isdisjoint(_CONSTRUCTORS):
            yield from _places(base, near)


def _definitions(scope: Scope, path: Sequence[str]) -> list[list[Any]]:
    """For each step of the path, the statements that define it."""
    found, body = [], scope.tree.body
    for step in path:
        nodes = [each for each in statements(body) if getattr(each, "name", "") == step]
        if not nodes:
            return [[]]
        found.append(nodes)
        body = getattr(nodes[0], "body", [])
    return found


def _constructors(kind: ast.ClassDef) -> list[Any]:
    members = list(statements(kind.body))
    named = ([m for m in members if getattr(m, "name", "") == n] for n in _CONSTRUCTORS)
    return next(filter(None, named), [])


def _of_fields(kind: Any, scope: Scope, around: list[Any]) -> Signature | None:
    """For a named tuple or an attrs class, whose constructor is made from its fields."""
    if not (hasattr(kind, "_fields") or hasattr(kind, "__attrs_attrs__")):
        return None
    hints = {k: scope.evaluate(v, *around) for k, v in fields_in(around[-1]).items()}
    signature = signature_of(kind)
    given = signature.parameters.values() if signature and hints else ()
    typed = [p.replace(annotation=hints.get(p.name, MISSING)) for p in given]
    return Signature(typed) if typed else None


def variables_of(kind: type) -> tuple[Any, ...]:
    """The type variables of a class that is generic only in its stub."""
    scope = scope_of(kind.__module__, True)
    bases = getattr(scope.definition(kind.__name__), "bases", ())
    found = [getattr(scope.evaluate(each), "__parameters__", ()) for each in bases]
    return next((each for each in found[::-1] if type(each) is tuple and each), ())


def _is_decorated(node: Any, name: str) -> bool:
    return any(
        name in (getattr(each, "id", None), getattr(each, "attr", None))
        for each in node.decorator_list
    )


def _positional(node: Any) -> list[ast.arg]:
    return [*node.args.posonlyargs, *node.args.args]


def _count_of(function: Any) -> int:
    return int(getattr(getattr(function, "__code__", None), "co_argcount", 1))


def _signature(node: Any, bound: int, scope: Scope, around: list[Any]) -> Signature:
    given = node.args
    positional = _positional(node)
    defaults = [None] * (len(positional) - len(given.defaults)) + given.defaults
    kinds: list[Any] = [Parameter.POSITIONAL_ONLY] * len(given.posonlyargs)
    kinds += [Parameter.POSITIONAL_OR_KEYWORD] * len(given.args)
    every = [
        *list(zip(positional, kinds, defaults))[bound:],
        (given.vararg, Parameter.VAR_POSITIONAL, None),
        *(
            (each, Parameter.KEYWORD_ONLY, default)
            for each, default in zip(given.kwonlyargs, given.kw_defaults)
        ),
        (given.kwarg, Parameter.VAR_KEYWORD, None),
    ]

    def hint(written: ast.expr | None) -> Any:
        # Incomplete is typeshed's word for a type that nobody has written yet.
        if not written or getattr(written, "id", "") == "Incomplete":
            return MISSING
        return scope.evaluate(written, *around, node)

    parameters = [
        Parameter(
            each.arg, kind, default=_value(default), annotation=hint(each.annotation)
        )
        for each, kind, default in every
        if each
    ]
    return Signature(parameters, return_annotation=hint(node.returns))


def _value(default: ast.expr | None) -> object:
    with contextlib.suppress(ValueError, TypeError):
        return ast.literal_eval(default) if default else MISSING
    return ...


def widest(declarations: Sequence[Signature]) -> Signature:
    """For a compiled function, which does not tell its own parameters."""
    longest = max(declarations, key=lambda each: len(_in_order(each)))
    fewest = min(len(_in_order(each)) for each in declarations)
    parameters = dict(longest.parameters)
    for each in declarations:
        for p in each.parameters.values():
            if p.kind > p.POSITIONAL_OR_KEYWORD:
                parameters.setdefault(p.name, p)
    merged = []
    for at, p in enumerate(sorted(parameters.values(), key=lambda p: p.kind)):
        if p.kind is p.KEYWORD_ONLY:
            is_left_out = any(p.name not in each.parameters for each in declarations)
        else:
            is_left_out = at >= fewest and p.kind < p.VAR_POSITIONAL
        default = ... if is_left_out and p.default is MISSING else p.default
        merged.append(p.replace(annotation=MISSING, default=default))
    return Signature(merged, __validate_parameters__=False)


def _in_order(signature: Signature) -> list[Parameter]:
    return [p for p in signature.parameters.values() if p.kind < p.VAR_POSITIONAL]


def _of_kind(signature: Signature, kind: object) -> Parameter | None:
    return next((p for p in signature.parameters.values() if p.kind is kind), None)


def uses_of(own: Signature, declared: Signature) -> list[dict[str, Use]]:
    """The ways to call that a declaration allows, by the function's own parameters.

    There are several where optional parameters go to `*args`.
    """
    ours, theirs = _in_order(own), _in_order(declared)
    names = {p.name for p in theirs}
    # Overloads such as range's give a position another name each.
    is_by_name = names <= own.parameters.keys() and all(
        p.name in names or p.default is not MISSING for p in ours
    )
    rest, keywords = (
        _of_kind(own, k) for k in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    )
    uses: dict[str, Use] = {}
    more: list[Parameter] = []
    named: list[Parameter] = []
    for at, p in enumerate(declared.parameters.values()):
        use = Use(p.annotation, p.default is MISSING)
        if p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD):
            if target := _of_kind(own, p.kind):
                uses[target.name] = Use(whole_of(p, p.annotation), False)
        elif p.kind is not p.KEYWORD_ONLY and not is_by_name and at < len(ours):
            uses[ours[at].name] = use
        elif p.name in own.parameters and own.parameters[p.name] not in (
            rest,
            keywords,
        ):
            uses[p.name] = use
        elif p.annotation is not MISSING:
            is_named = p.kind is p.POSITIONAL_OR_KEYWORD and not (
                use.is_required and rest
            )
            (
                named if p.kind is p.KEYWORD_ONLY or (is_named and keywords) else more
            ).append(p)
    if named and keywords:
        required = [p.name for p in named if p.default is MISSING]
        hint = typed_dict(
            keywords.name, {p.name: p.annotation for p in named}, required
        )
        uses[keywords.name] = Use(hint, bool(required))
    if not (more and rest):
        return [uses]
    hints = tuple(p.annotation for p in more)
    fewest = sum(p.default is MISSING for p in more)
    return [
        {**uses, rest.name: Use(Applied(tuple, hints[:count]), count > 0)}
        for count in range(fewest, len(more) + 1)
    ]


def whole_of(parameter: Parameter, hint: Any) -> Any:
    """The type of all of `*args` or `**kwargs`, from that of each value or from `Unpack[Options]`."""
    if hint is MISSING:
        return hint
    if parameter.kind is parameter.VAR_POSITIONAL:
        return Applied(list, (hint,))
    if parameter.kind is not parameter.VAR_KEYWORD:
        return hint
    if getattr(typing.get_origin(hint), "_name", None) == "Unpack":
        return typing.get_args(hint)[0]
    # Of any type, they are mostly passed on, to a function that refuses made-up names.
    return MISSING if hint in (Any, object) else Applied(dict, (str, hint))
