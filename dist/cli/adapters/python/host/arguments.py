"""From an input's JSON to the arguments of a call."""

from __future__ import annotations

import itertools
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .containers import Once
from .parameters import Parameter
from .scalars import SCALARS
from .shape import ANYTHING, INT_FOR_FLOAT, TURN, WHOLE_TURN


@dataclass
class Arguments:
    # By the input's own keys.
    values: dict[str, Any]
    # Makes one of them anew, as it was before the call.
    rebuild: Callable[[str], Any]
    positional: list[Any]
    named: dict[str, Any]
    is_awaited: bool = True

    def pass_to(self, function: Callable[..., Any]) -> Any:
        result = function(*self.positional, **self.named)
        if self.is_awaited or not isinstance(result, (Awaitable, AsyncIterator)):
            return result
        return _as_it_comes(result)


async def _as_it_comes(result: object) -> str:
    """What a caller has who does not await it. It still runs, so that its errors and effects are this call's."""
    if not isinstance(result, Awaitable):
        return "<async iterator>"
    await result
    return "<awaitable>"


def _is_small(data: Any) -> bool:
    """Where a power of floats overflows at once, one of ints may take hours."""
    if type(data) in (list, dict):
        return all(map(_is_small, data.values() if type(data) is dict else data))
    return type(data) not in (int, float) or abs(data) <= 10_000


class Builder:
    """Takes an array of positional arguments, or an object keyed by the function's own parameters."""

    def __init__(self, parameters: Sequence[Parameter], takes_bytes: bool) -> None:
        self._untyped = SCALARS[bytes] if takes_bytes else ANYTHING
        self._parameters = {p.declared.name: p for p in parameters}
        # The names of the first parameters, which a call can pass in order with no more thought.
        self._leading = [
            p.declared.name
            for p in itertools.takewhile(
                lambda p: p.declared.kind <= p.declared.POSITIONAL_OR_KEYWORD,
                parameters,
            )
        ]

    def arguments_of(
        self, data: Any, ready: Mapping[str, Any] | None = None
    ) -> Arguments:
        """`ready` has further arguments, which need no building."""
        way: dict[str, Any] = {}
        if type(data) is dict and "@way" in data:
            way, data = data["@way"], data["@arguments"]
        turn = way.get("turn", 0)
        if way.get("parameters") == [INT_FOR_FLOAT]:
            turn = WHOLE_TURN if _is_small(data) else 0
        TURN.set(turn)
        keywords = way["parameters"] if way.get("type") == "by_keyword" else []
        given = (
            data if type(data) is dict else {str(at): d for at, d in enumerate(data)}
        )
        values = {}
        for name, each in given.items():
            value = self._build(name, each)
            values[name] = iter(value) if type(value) is Once else value
        is_in_order = [*values] == self._leading[: len(values)]
        positional, named = (
            (list(values.values()), {})
            if given is not data or (is_in_order and not ready and not keywords)
            else self._arrange({**values, **(ready or {})}, keywords)
        )
        return Arguments(
            values,
            lambda name: self._build(name, given[name]),
            positional,
            named,
            way.get("type") != "not_awaited",
        )

    def _build(self, name: str, data: object) -> Any:
        parameter = self._parameters.get(name)
        shape = (
            parameter.shape if parameter and not parameter.problem else self._untyped
        )
        return shape.build(data)

    def _arrange(
        self, values: dict[str, Any], keywords: Sequence[str]
    ) -> tuple[list[Any], dict[str, Any]]:
        """Positional as far as they can be, since a wrapper may not pass on keywords, but for `keywords`."""
        parameters = [
            p
            for p in self._parameters.values()
            if p.declared.kind < p.declared.KEYWORD_ONLY
        ]
        last_needed = max(
            (
                at
                for at, p in enumerate(parameters)
                if p.declared.name in values
                and p.declared.kind is not p.declared.POSITIONAL_OR_KEYWORD
                and not (p.is_rest and values[p.declared.name] == [])
            ),
            default=-1,
        )
        positional: list[Any] = []
        # A keyword that the input leaves out gets the default that it always had.
        named = {
            **{name: self._parameters[name].declared.default for name in keywords},
            **values,
        }
        for at, parameter in enumerate(parameters):
            declared = parameter.declared
            if at > last_needed and (
                declared.name not in named or declared.name in keywords
            ):
                break
            value = named.pop(declared.name, declared.default)
            positional += value if parameter.is_rest else [value]
        for name, parameter in self._parameters.items():
            if parameter.is_rest:
                named.pop(name, None)
            if parameter.declared.kind is parameter.declared.VAR_KEYWORD:
                named.update(named.pop(name, {}))
        return positional, named
