"""A type as two things that must agree: the JSON that stands for its values, and the way back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


class Mismatch(Exception):
    """The input names a field or a member that this implementation's type lacks."""


@dataclass(eq=False)
class Shape:
    schema: dict[str, Any]
    # Whether JSON has the outward form of the type, so that `convert` can be tried.
    accepts: Callable[[Any], bool]
    convert: Callable[[Any], Any]
    # Whether its parts fit too, which picks the member of a union.
    parts_fit: Callable[[Any], bool] = lambda _: True

    def fits(self, data: object) -> bool:
        return self.accepts(data) and self.parts_fit(data)

    def build(self, data: object) -> Any:
        """A new value. Samples need not follow the annotations, so other JSON is passed as it is."""
        return self.convert(data) if self.accepts(data) else copy_json(data)


def copy_json(data: Any) -> Any:
    if type(data) is list:
        return [copy_json(item) for item in data]
    if type(data) is dict:
        return {key: copy_json(item) for key, item in data.items()}
    return data


def is_a(*kinds: type) -> Callable[[object], bool]:
    return lambda data: type(data) in kinds


ANYTHING = Shape({}, lambda _: True, copy_json)
