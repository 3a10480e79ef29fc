"""One call, and as its result all that a caller could see of it."""

from __future__ import annotations

import contextlib
import enum
import io
import itertools
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from typing import Any

from ..kit.background import background
from ..kit.diagnostics import summary_of, warn
from ..kit.forms import TYPED, Typed, plain
from ..kit.results import Result, fail, skip
from .arguments import Arguments, Builder
from .changes import IMMUTABLE, Changes
from .clock import real
from .effects import Effects
from .members import packages_under_test
from .result_writer import (
    HASHED_SIZE,
    MAX_ITEMS,
    MAX_TEXT,
    SHORT,
    Form,
    ResultWriter,
    TooLarge,
)
from .shape import Mismatch

# Without types there is no hash that every language would agree on, and more is too slow to send.
MAX_UNTYPED_LENGTH = 100_000
MAX_EXTRA_MEMORY = 2**31
# In seconds, for an iterator's later items. An endless one must not slow a whole run.
LEAST_PATIENCE = 0.02

_ENDLESS = "an iterator did not end, so only its start was compared."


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
        self,
        function: Callable[..., Any],
        builder: Builder,
        effects: Effects,
        request: dict[str, Any],
    ) -> None:
        self._function = function
        self._builder = builder
        self._effects = effects
        self._compares_types: bool = request["comparesTypes"]
        self._patience: float = request["timeoutMs"] / 4000
        self._refusals: int | None = None
        # The object of a sequence. Where a result leads back to it, it is only named.
        self.subject: object = None
        if request["source"] == "library":
            packages_under_test.add(request["module"].partition(".")[0])

    def __call__(self, data: Any) -> object:
        try:
            arguments = self._builder.arguments_of(data)
        except Mismatch as mismatch:
            return skip(mismatch)
        return self.observe(self._function, arguments)

    def observe(
        self,
        function: Callable[..., Any],
        arguments: Arguments,
        shown: Callable[[Any], Any] = lambda result: result,
    ) -> Form:
        """`shown` gets what the call returned, and gives what is to be written."""
        result = error = None
        yielded: list[Any] = []
        changes = Changes(arguments)
        try:
            result = arguments.pass_to(function)
            if type(result) not in IMMUTABLE and isinstance(result, Awaitable):
                result = background.finish(result)
            result = shown(result)
            if type(result) not in IMMUTABLE:
                result = _started(result, yielded)
        except MemoryError:
            raise
        except Exception as raised:  # noqa: BLE001
            error = raised
        try:
            if error is None:
                return self._returned(result, changes)
            return fail(self._raised(error, yielded, changes), error)
        except Mismatch as mismatch:
            # An argument is made again to see whether it changed, and the call has used up what it was made from.
            return skip(mismatch)
        except (TooLarge, MemoryError, RecursionError) as why:
            return fail("ResultTooLarge", why)
        except Exception as failure:  # noqa: BLE001
            # A result that cannot be read is no error of the function's.
            return Result("crash", summary_of(failure), failure)
        finally:
            if self._refusals is not None:
                self._effects.forget_refusals_after(self._refusals)
                self._refusals = None

    def _writer(self) -> ResultWriter:
        return ResultWriter(
            self.before_getter, self._effects.without_own_paths, self.subject
        )

    def before_getter(self) -> None:
        """A connection that a property tries is none of the call's, which would count as stopped."""
        if self._refusals is None:
            self._refusals = self._effects.count_refusals()

    def _returned(self, result: Any, changes: Changes) -> Form:
        changed, states = changes.split(self._writer)
        if not self._compares_types:
            return self._untyped(result, changed)
        if type(result) in SHORT and not changed:
            return _beside(result, states)
        writer = self._writer()
        form = writer.write(result)
        if changed:
            form = {"returned": form, "changed_arguments": writer.write(changed)}
        rests = [rest for _, rest in writer.unfinished]
        if writer.size > HASHED_SIZE:
            form = writer.hashed(form)
            if rests:
                form["$rest"] = rests
        for iterator, rest in writer.unfinished:
            rest.update(self._read_on(iterator))
        return _beside(form, states)

    def _raised(self, error: Exception, yielded: list[Any], changes: Changes) -> Form:
        """A caller that handles the exception goes on with the arguments as they were left."""
        changed, states = changes.split(self._writer)
        kind, writer = error_of(error), self._writer()
        marks = {}
        if self._compares_types:
            marks = writer.write_raised(error)
            if yielded:
                marks["$yielded"] = writer.write(yielded)
        form: Form = {"kind": kind, **marks} if marks else kind
        if changed:
            written = self.written(changed)
            form = {"raised": kind, "changed_arguments": written, **marks}
        return _beside(form, states) if self._compares_types else form

    def _read_on(self, iterator: Iterator[Any]) -> dict[str, Form]:
        """Hashes an iterator's later items block by block, so that sides that got unequally far still compare."""
        deadline = real.monotonic() + self._patience
        rest: dict[str, Form] = {"count": MAX_ITEMS, "hashes": []}
        while "end" not in rest:
            block: list[Any] = []
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                try:
                    for item in itertools.islice(iterator, MAX_ITEMS):
                        block.append(item)
                        if real.monotonic() > deadline:
                            return self._given_up(rest)
                    if len(block) < MAX_ITEMS:
                        rest["end"] = None
                except Exception as error:  # noqa: BLE001
                    rest["end"] = error_of(error)
            writer = self._writer()
            form = writer.write([block, printed.getvalue()])
            rest["hashes"].append(writer.hashed(form))
            rest["count"] += len(block)
        return rest

    def _given_up(self, rest: dict[str, Form]) -> dict[str, Form]:
        self._patience = max(self._patience / 2, LEAST_PATIENCE)
        warn("iterator", f"{_ENDLESS} A longer --timeout reads more.")
        return rest

    def _untyped(self, result: Any, changed: list[Any]) -> Form:
        if isinstance(result, Iterator):
            result = list(itertools.islice(result, MAX_UNTYPED_LENGTH + 1))
            if len(result) > MAX_UNTYPED_LENGTH:
                result[MAX_ITEMS:] = ["..."]
                warn("iterator", _ENDLESS)
        elif isinstance(result, (list, tuple, dict, set, range)):
            if next(itertools.islice(enumerate(result), MAX_UNTYPED_LENGTH, None), 0):
                raise TooLarge(f"it has over {MAX_UNTYPED_LENGTH} items")
        elif isinstance(result, (str, bytes)) and len(result) > MAX_TEXT:
            result = {"$sha256": self._writer().write(result)["$sha256"]}
        if changed:
            result = {"returned": result, "changed_arguments": changed}
        return result if type(result) in IMMUTABLE else self.written(result)

    def written(self, value: object) -> Form:
        """The form that every language shares, if that is what is compared and the value has one."""
        if not self._compares_types:
            with contextlib.suppress(TypeError, RecursionError):
                return _respelled(plain(value, TYPED))
        return self._writer().write(value)


def _beside(form: Form, states: list[Form]) -> Form:
    return {"$arguments": [form, states]} if any(states) else form


def _started(result: Any, yielded: list[Any]) -> Any:
    """What an iterator raises or prints as it starts is the call's own doing."""
    if isinstance(result, AsyncIterator):
        result = _without_waiting(result)
    if not isinstance(result, Iterator) or isinstance(result, io.IOBase):
        return result
    yielded.extend(itertools.islice(result, MAX_ITEMS + 1))
    return itertools.chain(yielded, result if yielded[MAX_ITEMS:] else ())


def _without_waiting(iterator: AsyncIterator[Any]) -> Iterator[Any]:
    async def take(items: list[Any], count: int) -> None:
        while len(items) < count:
            items.append(await iterator.__anext__())

    # The first batch is nearly always all, so that one task runs the whole of a generator.
    count = MAX_ITEMS + 1
    while True:
        items: list[Any] = []
        try:
            background.finish(take(items, count))
        except Exception as error:
            yield from items
            if isinstance(error, StopAsyncIteration):
                return
            raise
        yield from items
        count = 100


def _respelled(form: Any) -> Any:
    """An enum is written as an input spells it, or a port that hands one back would always differ."""
    if type(form) is Typed:
        text = form.value.value if isinstance(form.value, enum.Enum) else None
        return text if type(text) is str else _respelled(form.form)
    if type(form) is dict:
        return {key: _respelled(item) for key, item in form.items()}
    return list(map(_respelled, form)) if type(form) in (list, tuple) else form
