"""The table of the types that JSON lacks and the project does not define, with a file for each library.

An entry takes a value apart and makes it again, for a recipe: `{"$make": "date", "value": [2020, 1, 31]}`.
For a type from outside the standard library, the same parts are its form as a result and its source in a
finding, and the entry says how it is drawn.

To add a library, list it in `LIBRARIES`, and write a file of its name that has `MAKERS`. That file may
import the library, since it loads only once one of the library's types is met.
"""

from __future__ import annotations

import functools
import importlib
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from ..shape import Shape
    from ..shapes import Shapes

LIBRARIES = ("numpy", "pandas")


class Asked(NamedTuple):
    """A hint that needs a shape."""

    kind: type
    arguments: tuple[Any, ...]
    # The function and the parameter that have it.
    function: Any
    name: str
    shapes: Shapes


class Maker(NamedTuple):
    kind: type
    # The content, which fuzzing varies. It may hold values that have entries of their own.
    parts_of: Callable[[Any], Any]
    # Takes the content, and the details by keyword.
    make: Callable[..., Any]
    # All else that a caller can tell two values apart by, such as a dtype.
    details_of: Callable[[Any], dict[str, Any]] = lambda _: {}
    # Source for a value. It is handed a function that writes a call, given a name and the arguments.
    source_of: Callable[[Any, Callable[..., str]], str] | None = None
    shape_of: Callable[[Asked], Shape] | None = None
    # Whether an attribute of a value is only the library's storage.
    is_storage: Callable[[Any, str], bool] = lambda *_: False
    # The name of its type, in a result.
    name_of: Callable[[Any], str] = lambda value: type(value).__name__


def library_of(kind: object) -> str | None:
    package = str(getattr(kind, "__module__", "")).partition(".")[0]
    return package if package in LIBRARIES else None


def _table(library: str) -> Mapping[str, Maker]:
    table: Mapping[str, Maker] = importlib.import_module(f".{library}", __name__).MAKERS
    return table


def maker_named(name: str) -> Maker:
    """In a recipe, a type from outside the standard library has its library's name in front."""
    library, _, kind = name.rpartition(".")
    return _table(library if library in LIBRARIES else "standard")[kind]


def _maker_for(kind: type) -> Maker | None:
    """The entry of a class of one of `LIBRARIES`, or of its nearest base that has one."""
    for base in kind.__mro__:
        library = library_of(base)
        maker = _table(library).get(base.__name__) if library else None
        if maker and maker.kind is base:
            return maker
    return None


maker_for: Callable[[type], Maker | None] = functools.lru_cache(1024)(_maker_for)
