"""One call: arguments from JSON, and as its result all that a caller could see of it."""

from __future__ import annotations

import contextlib
import enum
import hashlib
import itertools
import pickle
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from typing import Any

from ..kit.diagnostics import summary_of
from ..kit.forms import EXACT, TYPED, Typed, encode, plain, with_type_names
from ..kit.results import Result, fail, skip
from .parameters import Parameter
from .scalars import SCALARS
from .shape import ANYTHING, Mismatch

# An iterator may have no end.
MAX_ITEMS = 10_000
# Longer texts are compared by their hash, which keeps a response within the protocol's limit.
MAX_TEXT = 2**20
# A longer collection takes so long to send that the result would pass for a hang.
MAX_LENGTH = 100_000
MAX_EXTRA_MEMORY = 2**31

_IMMUTABLE = (str, int, float, bool, type(None))


def limit_memory() -> None:
    """Given a large integer, `[0] * n` should raise MemoryError before the machine starts to swap."""
    if sys.platform == "linux":
        import resource

        with open("/proc/self/statm", encoding="ascii") as file:
            used = int(file.read().split()[5]) * resource.getpagesize()
        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (used + MAX_EXTRA_MEMORY, hard))


def error_of(exception: BaseException) -> str:
    if isinstance(exception, SystemExit):
        # Python prints any other code as a message, and exits with 1.
        code = exception.code or 0
        return f"SystemExit_{int(code) if isinstance(code, int) else 1}"
    return type(exception).__name__


class Caller:
    """Takes an array of positional arguments, or an object keyed by the function's own parameters."""

    def __init__(
        self,
        function: Callable[..., Any],
        parameters: Sequence[Parameter],
        compares_types: bool,
        takes_bytes: bool,
    ) -> None:
        self._function = function
        self._untyped = SCALARS[bytes] if takes_bytes else ANYTHING
        self._compares_types = compares_types
        self._parameters = {p.declared.name: p for p in parameters}

    def __call__(self, data: Any) -> object:
        given = (
            data if type(data) is dict else {str(at): d for at, d in enumerate(data)}
        )
        try:
            values = {name: self._build(name, each) for name, each in given.items()}
        except Mismatch as mismatch:
            return skip(mismatch)
        positional, named = (
            self._arrange(values) if given is data else (values.values(), {})
        )
        try:
            result = self._function(*positional, **named)
            if isinstance(result, (Awaitable, AsyncIterator)):
                return self._later(result, given, values)
            return self._observed(result, given, values)
        except Exception as error:  # noqa: BLE001
            return self._failed(error, given, values)

    def _build(self, name: str, data: object) -> Any:
        parameter = self._parameters.get(name)
        shape = (
            parameter.shape if parameter and not parameter.problem else self._untyped
        )
        return shape.build(data)

    def _arrange(self, values: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
        """Positional as far as they can be, since a wrapper may not pass on keywords."""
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
            ),
            default=-1,
        )
        positional: list[Any] = []
        named = dict(values)
        for at, parameter in enumerate(parameters):
            declared = parameter.declared
            if declared.name not in named and at > last_needed:
                break
            value = named.pop(declared.name, declared.default)
            positional += value if parameter.is_rest else [value]
        for name, parameter in self._parameters.items():
            if parameter.declared.kind is parameter.declared.VAR_KEYWORD:
                named.update(named.pop(name, {}))
        return positional, named

    async def _later(
        self, result: Any, given: dict[str, Any], values: dict[str, Any]
    ) -> object:
        try:
            if isinstance(result, Awaitable):
                result = await result
            if isinstance(result, AsyncIterator):
                items = []
                async for item in result:
                    items.append(item)
                    if len(items) > MAX_ITEMS:
                        break
                result = iter(items)
            return self._observed(result, given, values)
        except Exception as error:  # noqa: BLE001
            return self._failed(error, given, values)

    def _failed(
        self, error: Exception, given: dict[str, Any], values: dict[str, Any]
    ) -> object:
        """A caller that handles the exception goes on with the arguments as they were left."""
        changed = [] if isinstance(error, MemoryError) else self._changed(given, values)
        kind = error_of(error)
        return fail(
            {"raised": kind, "changed_arguments": changed} if changed else kind, error
        )

    def _observed(
        self, result: Any, given: dict[str, Any], values: dict[str, Any]
    ) -> object:
        if isinstance(result, Iterator):
            items = list(itertools.islice(result, MAX_ITEMS + 1))
            if len(items) > MAX_ITEMS:
                items[-1] = "..."
            result = {"$iterator": items} if self._compares_types else items
        elif (
            isinstance(result, (list, tuple, dict, set, range))
            and len(result) > MAX_LENGTH
        ):
            return fail("ResultTooLarge", f"it has {len(result)} items")
        elif isinstance(result, (str, bytes)) and len(result) > MAX_TEXT:
            content = (
                result.encode(errors="replace") if isinstance(result, str) else result
            )
            result = {"$sha256": hashlib.sha256(content).hexdigest()}
        changed = self._changed(given, values)
        if changed:
            result = {"returned": result, "changed_arguments": changed}
        return result if self._compares_types else _untyped(result)

    def _changed(self, given: dict[str, Any], values: dict[str, Any]) -> list[Any]:
        return [
            value
            for name, value in values.items()
            if self._is_changed(name, given[name], value)
        ]

    def _is_changed(self, name: str, data: object, value: object) -> bool:
        if type(value) in _IMMUTABLE or isinstance(value, Iterator):
            return False
        before = self._build(name, data)
        # Not by ==, which takes 1 for 1.0, may ignore a field, and finds a NaN unequal to its copy.
        with contextlib.suppress(Exception):
            # Most calls change nothing, and pickle shows that much sooner than JSON.
            if pickle.dumps(before) == pickle.dumps(value):
                return False
        return _contents(before) != _contents(value)


def _untyped(result: object) -> object:
    """An enum is written as an input spells it, or a port that hands one back would always differ."""

    def respelled(form: Any) -> Any:
        if type(form) is Typed:
            text = form.value.value if isinstance(form.value, enum.Enum) else None
            return text if type(text) is str else respelled(form.form)
        if type(form) is dict:
            return {key: respelled(item) for key, item in form.items()}
        return list(map(respelled, form)) if type(form) in (list, tuple) else form

    if type(result) in _IMMUTABLE or isinstance(result, Result):
        return result
    try:
        return respelled(plain(result, TYPED))
    except Exception as error:  # noqa: BLE001
        # A result with no JSON form is no error of the function's.
        return Result("crash", summary_of(error), error)


def _contents(value: object) -> str | None:
    """None for an object that holds nothing, such as the `self` of a class that is only methods."""
    try:
        return encode(with_type_names(plain(value, EXACT)))
    except TypeError:
        return None
