"""A call as source text, for a user to paste into a test.

The arguments are built as for the call itself, so the text shows what the function got. An object is
written as the call that made it, since its fields need not lead back to that.

The answer is a list of parts, the last of which is the call. One may refer to an earlier one, as
core/execute/sides/function/call-source.ts describes.
"""

from __future__ import annotations

import contextlib
import copy
import inspect
import json
import re
from collections.abc import Mapping
from typing import Any

from .arguments import Arguments, Builder
from .hints import MISSING, signature_of
from .literals import Literals
from .load import Loaded
from .recipes import Recipes, RecordedBuilder
from .shape import CONSTRUCT, Mismatch

_OPERATORS = {
    "eq": "==",
    "ne": "!=",
    "lt": "<",
    "le": "<=",
    "gt": ">",
    "ge": ">=",
    "add": "+",
    "sub": "-",
    "mul": "*",
    "truediv": "/",
    "and": "&",
    "or": "|",
}


def written_arguments(
    data: Any, builder: Builder, ready: Mapping[str, Any] | None = None
) -> tuple[Arguments, Literals, list[dict[str, str]]]:
    """The arguments, what can spell them, and the parts that must go first."""
    literals = Literals()

    def construct(kind: Any, positional: list[Any], named: dict[str, Any]) -> object:
        text = literals.call(kind.__qualname__, positional, named)
        try:
            value = kind(*positional, **named)
        except Exception:  # noqa: BLE001
            # That it raises may be the very difference.
            value = object()
        literals.note(value, text)
        return value

    recipes = _WrittenRecipes(literals)
    builder = copy.copy(builder)
    if isinstance(builder, RecordedBuilder):
        builder.recipes = recipes
    previous = CONSTRUCT.set(construct)
    try:
        arguments = Builder.arguments_of(builder, data, ready)
    finally:
        CONSTRUCT.reset(previous)
    return arguments, literals, recipes.parts


def source_of(
    data: Any, builder: Builder, loaded: Loaded, request: Mapping[str, Any]
) -> str:
    arguments, literals, parts = written_arguments(data, builder)
    name = request["name"]
    if isinstance(builder, RecordedBuilder) and builder.receiver:
        text = on_receiver(name, loaded.use == "read", arguments, literals)
    else:
        module = f"{request['module']}." if request["source"] == "library" else ""
        text = literals.call(module + name, arguments.positional, arguments.named)
    if arguments.is_awaited and inspect.iscoroutinefunction(loaded.function):
        text = f"asyncio.run({text})"
    return json.dumps({"parts": [*parts, {"text": text}]})


def on_receiver(
    target: str, is_read: bool, arguments: Arguments, literals: Literals
) -> str:
    name = target.rpartition(".")[2]
    first, *rest = arguments.positional
    subject = literals.of(first)
    if is_read:
        return f"{subject}.{name}"
    symbol = _OPERATORS.get(name[2:-2]) if name.startswith("__") else None
    if symbol and len(rest) == 1:
        return f"{subject} {symbol} {literals.of(rest[0])}"
    if name == "__getitem__" and len(rest) == 1:
        return f"{subject}[{literals.of(rest[0])}]"
    return literals.call(f"{subject}.{name}", rest, arguments.named)


class _Made:
    """Stands for what a recipe gives. `real` is that, or MISSING if it could not be made."""

    def __init__(self, real: object) -> None:
        self.real = real


class _WrittenRecipes(Recipes):
    """Follows recipes as a call does, and so shares what that would. But each step gives its source."""

    def __init__(self, literals: Literals) -> None:
        super().__init__()
        self.parts: list[dict[str, str]] = []
        self._literals = literals

    def build(self, data: Any) -> Any:
        try:
            return super().build(data)
        except Mismatch:
            # Such as a time whose zone is the project's own, for which only a stand-in is at hand.
            if type(data) is not dict or "$make" not in data:
                raise
            name, parts = data["$make"], self.build(data["value"])
            if name == "exception":
                name, parts = self._literals.of(parts[0]), parts[1]
            name = "re.compile" if name == "Pattern" else name
            return self._standing_for(MISSING, self._literals.call(name, parts, {}))

    def _after(self, value: Any, step: dict[str, Any]) -> Any:
        if "$name" in step:
            return self._standing_for(self._real(None, step), _name(step["$name"]))
        if "$call" in step:
            target = step["$call"]
            function = self._real(None, {"$name": target})
            text = self._written_call(_name(target), function, step)
            return self._part(self._real(None, step), text)
        subject = self._literals.of(value)
        if "$item" in step:
            key = step["$item"]
            text = f"{subject}[{self._literals.of(key)}]"
            if hasattr(value.real, "__next__") and type(key) is int:
                text = f"next(islice({subject}, {key}, None))"
        elif "$get" in step:
            text = f"{subject}.{step['$get']}"
        else:
            name = step.get("$method") or step["$do"]
            method = self._real(value, {"$get": name})
            text = self._written_call(f"{subject}.{name}", method, step)
        real = self._real(value, step)
        if "$do" not in step:
            return self._part(real, text)
        self.parts.append({"text": text})
        return value

    def _real(self, value: _Made | None, step: dict[str, Any]) -> Any:
        """Only a method's own signature tells which arguments go by position, so the steps are also run."""
        with contextlib.suppress(Exception):
            return Recipes()._after(value and value.real, step)
        return MISSING

    def _written_call(self, name: str, function: Any, step: dict[str, Any]) -> str:
        def write(*positional: Any, **named: Any) -> str:
            return self._literals.call(name, positional, named)

        signature = None if function is MISSING else signature_of(function)
        if signature is None:
            return write(**self.build(step.get("args", {})))
        vars(write)["__signature__"] = signature
        return str(self._call(write, step))

    def _part(self, real: object, text: str) -> _Made:
        kind = "value" if real is MISSING else type(real).__name__
        name = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", kind).lower()
        self.parts.append({"text": text, "name": name})
        return self._standing_for(real, f"\0{len(self.parts) - 1}\0")

    def _standing_for(self, real: object, text: str) -> _Made:
        made = _Made(real)
        self._literals.note(made, text)
        return made


def _name(target: str) -> str:
    """The project's own names are written as a test imports them, and others with their module."""
    module, _, name = target.rpartition(":")
    return (
        name if module.endswith(".py") or module == "builtins" else f"{module}.{name}"
    )
