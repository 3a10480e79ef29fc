"""Builds the arguments of a recorded call, in which a value that JSON cannot spell is a recipe.

    {"$make": "tuple", "value": [1, 2]}       a library's type; see makers/
    {"$name": "pkg/tokens.py:Keyword"}        something that a module holds
    {"$call": "pkg/sql.py:parse", "args": {"sql": "a.b"}, "then": [{"$item": 0}, {"$get": "tokens"}]}

Whatever is not under a key that begins with `$` may have been mutated to any JSON. A recipe that makes
no sense is skipped. An exception from the project's own code is the result, since sides may differ in it.
"""

from __future__ import annotations

import contextlib
import functools
import importlib
import inspect
import io
import itertools
import json
import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .arguments import Arguments, Builder
from .hints import MISSING, signature_of
from .load import Loaded, module_at
from .makers import maker_named
from .makers.standard import FROM_NOW
from .parameters import Parameter
from .shape import Mismatch

_FURTHEST_ITEM = 10_000
# These methods may take more than their operators pass.
_WIDER = ("__call__", "__pow__")


class RecordedBuilder(Builder):
    def __init__(
        self, parameters: Sequence[Parameter], loaded: Loaded, name: str
    ) -> None:
        super().__init__(parameters, takes_bytes=False)
        self.recipes = Recipes()
        self.receiver: type | None = None
        self.function = loaded.function
        name = name.rpartition(".")[2]
        if loaded.use and isinstance(loaded.owner, type):
            self.receiver = loaded.owner
            self.function = (
                operator.attrgetter(name)
                if loaded.use == "read"
                else method_named(name)
            )

    def arguments_of(
        self, data: Any, ready: Mapping[str, Any] | None = None
    ) -> Arguments:
        self.recipes = Recipes()
        try:
            arguments = super().arguments_of(data, ready)
        except (Mismatch, MemoryError):
            raise
        except Exception as error:  # noqa: BLE001
            return _Unbuilt({}, lambda _: None, [], {}, error=error)
        finally:
            # What is built again, to see what the call changed, shares nothing with what it was given.
            self.recipes = Recipes(shares=False)
        kind = self.receiver
        if kind and not any(
            isinstance(each, kind) for each in arguments.positional[:1]
        ):
            raise Mismatch(f"the method is not called on a {kind.__name__}")
        return arguments

    def _build(self, name: str, data: object) -> Any:
        parameter = self._parameters.get(name)
        value = self.recipes.build(data)
        if parameter is None:
            return value
        _check_spread(parameter.declared, value)
        is_spelled = (
            data is None or isinstance(data, (int, float)) or _holds_recipe(data)
        )
        if is_spelled or parameter.problem or not parameter.shape.fits(data):
            return value
        typed = parameter.shape.build(data)
        # `list[float]` would make [1.0] of [1].
        return value if type(typed) is type(value) and typed == value else typed


@dataclass
class _Unbuilt(Arguments):
    error: Exception = NotImplemented

    def pass_to(self, function: Callable[..., Any]) -> Any:
        raise self.error


def method_named(name: str) -> Callable[..., Any]:
    """As a user calls it: `a == b` also asks `b`, and the object's class may have its own version."""
    if name.startswith("__") and name in vars(operator) and name not in _WIDER:
        return vars(operator)[name]  # type: ignore[no-any-return]
    return lambda subject, /, *rest, **named: getattr(subject, name)(*rest, **named)


def _is_recipe(data: object) -> bool:
    return type(data) is dict and (
        "$make" in data or "$name" in data or "$call" in data
    )


def _holds_recipe(data: Any) -> bool:
    parts = data.values() if type(data) is dict else data if type(data) is list else ()
    return _is_recipe(data) or any(map(_holds_recipe, parts))


def _check_spread(declared: inspect.Parameter, value: object) -> None:
    kinds: dict[object, type] = {
        declared.VAR_POSITIONAL: list,
        declared.VAR_KEYWORD: dict,
    }
    if not isinstance(value, kinds.get(declared.kind, object)):
        raise Mismatch(f"{declared.name} cannot be spread")


class Recipes:
    """The recipes of one input. Those that walk into the same call get parts of one result, as `tree.index(leaf)` needs."""

    def __init__(self, shares: bool = True) -> None:
        self._shares = shares
        self._made: dict[str, tuple[object, bool]] = {}
        self._taken: dict[Iterator[Any], list[Any]] = {}

    def build(self, data: Any) -> Any:
        if type(data) is list:
            return [self.build(item) for item in data]
        if type(data) is not dict:
            return data
        if not _is_recipe(data):
            return {key: self.build(item) for key, item in data.items()}
        if "$make" in data:
            parts, details = (self.build(data.get(key)) for key in ("value", "$with"))
            return _make(data["$make"], parts, details or {})
        steps = data.get("then", [])
        if type(steps) is not list or any(type(step) is not dict for step in steps):
            raise Mismatch('"then" is no list of steps')
        walks = any("$item" in step or "$get" in step for step in steps)
        value, way = None, ""
        for step in [{key: data[key] for key in data if key != "then"}, *steps]:
            way += json.dumps(step)
            made, was_walked = self._made.get(way, (MISSING, False))
            if made is MISSING or not (walks or was_walked):
                made = self._after(value, step)
            if self._shares:
                self._made[way] = (made, walks or was_walked)
            value = made
        return value

    def _after(self, value: Any, step: dict[str, Any]) -> Any:
        if "$name" in step:
            return _named(str(step["$name"]))
        if "$call" in step:
            return self._call(_named(str(step["$call"])), step)
        if "$item" in step:
            return self._item(value, step["$item"])
        name = step.get("$get") or step.get("$method") or step.get("$do")
        member = _member(value, str(name))
        if "$get" in step:
            return member
        result = self._call(member, step)
        return value if "$do" in step else result

    def _item(self, value: Any, key: Any) -> Any:
        if isinstance(value, Iterator) and type(key) is int and key < _FURTHEST_ITEM:
            # Another recipe may have taken its first items.
            taken = self._taken.setdefault(value, [])
            taken += itertools.islice(value, max(key + 1 - len(taken), 0))
            value = taken
        try:
            return value[key]
        except (LookupError, TypeError) as error:
            raise Mismatch(f"there is no item {key!r}") from error

    def _call(self, function: Any, step: dict[str, Any]) -> Any:
        signature = signature_of(function) if callable(function) else None
        given = step.get("args", {})
        if signature is None or type(given) is not dict:
            raise Mismatch("the recipe cannot be called")
        declared = signature.parameters
        # A parameter that has another name in this revision takes the argument that is left over.
        unfilled = (
            p.name
            for p in declared.values()
            if p.name not in given and p.default is MISSING
        )
        values = {
            key if key in declared else next(unfilled, key): self.build(each)
            for key, each in given.items()
        }
        for name, value in values.items():
            if name not in declared:
                raise Mismatch(f"there is no parameter {name}")
            _check_spread(declared[name], value)
        bound = signature.bind_partial()
        bound.arguments.update(values)
        positional, named = bound.args, bound.kwargs
        try:
            signature.bind(*positional, **named)
        except TypeError as error:
            raise Mismatch(f"the recipe's arguments do not fit: {error}") from error
        return function(*positional, **named)


def _make(kind: object, parts: Any, details: Any) -> Any:
    try:
        if str(kind) in FROM_NOW:
            return FROM_NOW[str(kind)](*parts)
        return maker_named(str(kind)).make(parts, **details)
    except Exception as error:
        raise Mismatch(f"no {kind} can be made of that value") from error


@functools.lru_cache(maxsize=None)  # noqa: UP033 (Python 3.8 has no functools.cache)
def _module(name: str) -> object:
    try:
        # What it prints as it loads would belong to whichever input came first.
        with contextlib.redirect_stdout(io.StringIO()):
            return (
                module_at(name)
                if name.endswith(".py")
                else importlib.import_module(name)
            )
    except (ImportError, FileNotFoundError) as error:
        raise Mismatch(f"{name} does not import") from error


def _named(text: str) -> Any:
    module, _, name = text.rpartition(":")
    return functools.reduce(_member, name.split("."), _module(module))


def _member(value: object, name: str) -> Any:
    try:
        return getattr(value, name)
    except AttributeError as error:
        if inspect.getattr_static(value, name, MISSING) is not MISSING:
            raise
        raise Mismatch(f"there is no {name}") from error
