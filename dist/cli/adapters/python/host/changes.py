"""What a call did to its arguments. core/compare/arguments.ts reads the states."""

from __future__ import annotations

import functools
import marshal
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ..kit.equality import is_twin
from ..kit.forms import dumps
from .arguments import Arguments
from .members import layout_of
from .result_writer import Form, ResultWriter, nature_of

IMMUTABLE = frozenset([str, int, float, bool, bytes, type(None)])
_CONTAINERS = frozenset([list, dict, tuple, set, bytearray])


class Changes:
    """Made just before a call."""

    def __init__(self, arguments: Arguments) -> None:
        self._arguments = arguments
        self._copies = {
            name: _copy_of(value)
            for name, value in arguments.values.items()
            if type(value) not in IMMUTABLE and not isinstance(value, Iterator)
        }

    def split(self, writer: Callable[[], ResultWriter]) -> tuple[list[Any], list[Form]]:
        """The arguments that the call changed, and a state for each argument.

        The state of one that was changed is True. But the change may be only to private members that
        another side lacks, such as a cache. So the state of an unchanged instance is its form. For
        records, which are common, the names of their public fields stand in: "kept a b" if they have no
        others, and "private a b" if only the others were changed.
        """
        changed: list[Any] = []
        states: list[Form] = []
        for name, value in self._arguments.values.items():
            states.append(None)
            if name not in self._copies:
                continue
            copy, now = self._copies[name], _public_of(value)
            names = None
            if (
                copy
                and now
                and now.kinds == copy.kinds
                and is_twin(now.data, copy.data)
            ):
                names = copy.names
                if copy.is_all and now.is_all:
                    states[-1] = f"kept {names}" if copy.kinds else None
                    continue
            own = writer()
            form = own.write(value)
            if dumps(form) != dumps(writer().write(self._arguments.rebuild(name))):
                changed.append(value)
                states[-1] = f"private {names}" if names else True
            elif own.has_members:
                states[-1] = form
        return changed, states


class _Public(NamedTuple):
    """The public fields of a record or of a list of them. With no `kinds`, `data` is a built-in container."""

    kinds: list[type]
    data: Any
    names: str = ""
    is_all: bool = True


def _public_of(value: Any) -> _Public | None:
    items = value if type(value) is list else [value]
    kinds = list(map(type, items))
    if not (kinds and all(map(_is_record, set(kinds)))):
        return _Public([], value) if type(value) in _CONTAINERS else None
    fields: list[Any] = list(map(vars, items))
    every = set().union(*fields)
    names = sorted(name for name in every if type(name) is str and name[:1] != "_")
    if len(names) < len(every):
        fields = [{k: each[k] for k in names if k in each} for each in fields]
    return _Public(kinds, fields, " ".join(names), len(names) == len(every))


def _copy_of(value: Any) -> _Public | None:
    """Most calls change nothing, which is quick to see where all that a value holds is built in."""
    public = _public_of(value)
    if not public:
        return None
    try:
        data = marshal.loads(marshal.dumps(public.data))
    except ValueError:
        return None
    return _Public(public.kinds, data, public.names, public.is_all)


@functools.lru_cache(1024)
def _is_record(kind: type) -> bool:
    """Whether `vars` shows all that is written of an instance."""
    return (
        nature_of(kind) == "instance"
        and kind.__dictoffset__ != 0
        and not layout_of(kind).getters
        and not any(
            name in vars(base)
            for base in kind.__mro__[:-1]
            for name in ("__slots__", "__getattribute__")
        )
    )
