"""One call, and as its result all that a caller could see of it."""

from __future__ import annotations

import contextlib
import enum
import hashlib
import itertools
import pickle
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from typing import Any

from ..kit.diagnostics import summary_of
from ..kit.forms import EXACT, TYPED, Typed, encode, plain, with_type_names
from ..kit.results import Result, fail, skip
from .arguments import Arguments, Builder
from .shape import Mismatch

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
    def __init__(
        self, function: Callable[..., Any], builder: Builder, compares_types: bool
    ) -> None:
        self._function = function
        self._builder = builder
        self._compares_types = compares_types

    def __call__(self, data: Any) -> object:
        try:
            arguments = self._builder.arguments_of(data)
        except Mismatch as mismatch:
            return skip(mismatch)
        try:
            result = arguments.pass_to(self._function)
            if isinstance(result, (Awaitable, AsyncIterator)):
                return self._later(result, arguments)
            return self._observed(result, arguments)
        except Exception as error:  # noqa: BLE001
            return self._failed(error, arguments)

    async def _later(self, result: Any, arguments: Arguments) -> object:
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
            return self._observed(result, arguments)
        except Exception as error:  # noqa: BLE001
            return self._failed(error, arguments)

    def _failed(self, error: Exception, arguments: Arguments) -> object:
        """A caller that handles the exception goes on with the arguments as they were left."""
        changed = [] if isinstance(error, MemoryError) else self._changed(arguments)
        kind = error_of(error)
        return fail(
            {"raised": kind, "changed_arguments": changed} if changed else kind, error
        )

    def _observed(self, result: Any, arguments: Arguments) -> object:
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
        changed = self._changed(arguments)
        if changed:
            result = {"returned": result, "changed_arguments": changed}
        return result if self._compares_types else _untyped(result)

    def _changed(self, arguments: Arguments) -> list[Any]:
        return [
            value
            for name, value in arguments.values.items()
            if self._is_changed(arguments, name, value)
        ]

    def _is_changed(self, arguments: Arguments, name: str, value: object) -> bool:
        if type(value) in _IMMUTABLE or isinstance(value, Iterator):
            return False
        before = arguments.rebuild(name)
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
