"""A type as two things that must agree: the JSON that stands for its values, and the way back."""

from __future__ import annotations

import functools
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import Any, NoReturn, TypeVar, cast

# Which of the types that fit a value it gets, from 0 for the usual one.
TURN: ContextVar[int] = ContextVar("turn", default=0)
# The words for a further call in which each whole float is an int, as typing allows, and its turn.
INT_FOR_FLOAT, WHOLE_TURN = "int for float", -1

# Calls a class with a list of arguments and a dict of keywords. source.py watches it, to write the same call.
CONSTRUCT: ContextVar[Callable[[Any, list[Any], dict[str, Any]], Any]] = ContextVar(
    "construct", default=lambda kind, positional, named: kind(*positional, **named)
)


class Mismatch(Exception):
    """The input names a field or a member that this implementation's type lacks."""


@dataclass
class Gone:
    """Stands for a class or an enum member that the old revision's callers name, and the new one lacks."""

    name: str

    def __call__(self, *_: object, **__: object) -> NoReturn:
        if self.name.startswith("_"):
            raise Mismatch(f"there is no {self.name} any more")
        raise NameError(f"there is no {self.name} any more")


@dataclass(eq=False)
class Shape:
    schema: dict[str, Any]
    # Whether JSON has the outward form of the type, so that `convert` can be tried.
    accepts: Callable[[Any], bool]
    convert: Callable[[Any], Any]
    # Whether its parts fit too, which picks the member of a union.
    parts_fit: Callable[[Any], bool] = lambda _: True
    # The function and the arguments that make it again, in another process.
    made_by: tuple[Any, ...] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        return self.made_by

    def fits(self, data: object) -> bool:
        return self.accepts(data) and self.parts_fit(data)

    def build(self, data: object) -> Any:
        """A new value. Samples need not follow the annotations, so other JSON is passed as it is."""
        return self.convert(data) if self.accepts(data) else copy_json(data)


_Make = TypeVar("_Make", bound="Callable[..., Shape]")


def portable(make: _Make) -> _Make:
    """For a function whose arguments can be pickled. Its shapes can then be, too."""

    @functools.wraps(make)
    def noting(*arguments: Any) -> Shape:
        return replace(make(*arguments), made_by=(noting, arguments))

    return cast("_Make", noting)


def copy_json(data: Any) -> Any:
    if type(data) is list:
        return [copy_json(item) for item in data]
    if type(data) is dict:
        return {key: copy_json(item) for key, item in data.items()}
    return data


def is_a(*kinds: type) -> Callable[[object], bool]:
    return lambda data: type(data) in kinds


@portable
def _anything() -> Shape:
    return Shape({}, lambda _: True, copy_json)


ANYTHING = _anything()
