"""Polyform's adapter for Python 3.8 and later: the harness protocol and a generator kit.

Your part goes in the harness file beside this one. Polyform's docs/adapters.md is the manual.
"""

from __future__ import annotations

import copyreg
import dataclasses
import datetime
import decimal
import enum
import hashlib
import importlib
import itertools
import json
import marshal
import math
import os
import re
import struct
import sys
import threading
import time
import weakref
from collections import OrderedDict, deque
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence, ValuesView
from collections.abc import Set as AbstractSet
from copy import deepcopy
from io import BufferedReader, BufferedWriter
from types import FrameType, ModuleType
from typing import TYPE_CHECKING, Any, Generic, TypeVar

__all__ = ["Function", "Generator", "Random", "fail", "gen", "invalid", "serve", "skip"]


# ---- Warnings, and what a crash says of itself.

warned: set[str] = set()
unsent_warnings: deque[str] = deque()


def warn(topic: str, message: str) -> None:
    if topic not in warned:
        warned.add(topic)
        unsent_warnings.append(message)


def summary_of(exception: BaseException) -> str:
    return f"{type(exception).__name__}: {exception}"


def stack_of(exception: BaseException) -> str:
    """`at FILE:LINE`, then the frames from the innermost out. Empty if all are Polyform's."""
    standard = (os.path.dirname(os.__file__) + os.sep, "<")
    frames, trace = [], exception.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        if not _is_own(trace.tb_frame):
            path = code.co_filename
            built_in = path.startswith(standard) and "-packages" not in path
            frames.append((built_in, path, trace.tb_lineno, code.co_name))
        trace = trace.tb_next
    if all(path.startswith("<frozen") for _, path, _, _ in frames):
        return ""
    frames.reverse()
    # The standard library only reports a mistake that its caller made.
    _, path, line, _ = min(frames, key=lambda frame: frame[0])
    lines = [f"  {name} ({_relative(file)}:{at})" for _, file, at, name in frames[:30]]
    return "\n".join([f"at {_relative(path)}:{line}", *lines])


def _is_own(frame: FrameType) -> bool:
    module = str(frame.f_globals.get("__name__"))
    return frame.f_globals is globals() or module.startswith("_polyform.")


def _relative(path: str) -> str:
    whole, folder = os.path.abspath(path), os.path.join(os.getcwd(), "")
    inside = whole.startswith(folder)
    return whole[len(folder) :].replace(os.sep, "/") if inside else path


# ---- Work that outlives a call.

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop, Task


class _Background:
    """The threads and tasks that the running call has started, whose exceptions are its crash."""

    def __init__(self) -> None:
        self.is_busy = False
        self._threads: list[threading.Thread] = []
        self._tasks: weakref.WeakSet[Task[Any]] = weakref.WeakSet()
        self._task_ids: set[int] = set()
        self._failure: BaseException | None = None
        self._loop: AbstractEventLoop | None = None
        # In seconds. Work that is meant to outlive its call must not slow a whole run.
        self._wait_budget = 1.0

    def watch_threads(self) -> None:
        start, report = threading.Thread.start, threading.excepthook

        def start_watched(thread: threading.Thread) -> None:
            if threading.current_thread() in (threading.main_thread(), *self._threads):
                self._threads.append(thread)
                self.is_busy = True
            start(thread)

        def on_exception(event: threading.ExceptHookArgs) -> None:
            if event.exc_value and event.exc_type is not SystemExit:
                self._note(event.exc_value, event.thread in self._threads)
            # Last, since the first traceback imports modules, for longer than `settle` may wait.
            report(event)

        # A hook of the project's own has handled the exception.
        if report.__module__ in ("_thread", "threading"):
            threading.excepthook = on_exception
            threading.Thread.start = start_watched  # type: ignore[assignment,method-assign]

    def _note(self, exception: BaseException, is_current: bool) -> None:
        if is_current:
            self._failure = self._failure or exception
        else:
            place = stack_of(exception).partition("\n")[0]
            late = f"{summary_of(exception)} {place}"
            warn(place, f"background work failed after its case was answered: {late}")

    def finish(self, awaitable: Awaitable[object]) -> object:
        if self._loop is None:
            self._loop = self._new_loop()
        return self._loop.run_until_complete(awaitable)

    def _new_loop(self) -> AbstractEventLoop:
        import asyncio  # Slow to import, and most harnesses never need it.

        def make_task(loop: AbstractEventLoop, work: Any, **options: Any) -> Task[Any]:
            task = asyncio.Task(work, loop=loop, **options)
            self._tasks.add(task)
            # A task tells of an exception that nobody read as it is freed, when no weak set has it.
            self._task_ids.add(id(task))
            self.is_busy = True
            return task

        def on_exception(loop: AbstractEventLoop, context: dict[str, Any]) -> None:
            loop.default_exception_handler(context)
            if "exception" in context:
                is_current = id(context.get("future")) in self._task_ids
                self._note(context["exception"], is_current)

        loop = asyncio.new_event_loop()
        loop.set_task_factory(make_task)
        loop.set_exception_handler(on_exception)
        asyncio.set_event_loop(loop)
        return loop

    def settle(self) -> BaseException | None:
        """Gives what the call left running a moment to end, and returns its exception."""
        begun = time.monotonic()
        deadline = begun + min(self._wait_budget, 0.2)
        for thread in self._threads:
            if thread.is_alive():
                thread.join(deadline - time.monotonic())
        while time.monotonic() < deadline and not all(t.done() for t in self._tasks):
            self._run_tasks(deadline - time.monotonic())
        failure, waited = self._failure, time.monotonic() - begun
        if failure is None and waited > 0.001:
            self._wait_budget -= waited
        self._threads.clear()
        self._tasks.clear()
        self._task_ids.clear()
        self._failure, self.is_busy = None, False
        return failure

    def _run_tasks(self, timeout: float) -> None:
        import asyncio

        self.finish(asyncio.wait(list(self._tasks), timeout=timeout))


background = _Background()


# ---- Forms: values turned into the types that JSON has, and written as text.

SCALARS = frozenset([str, int, bool, type(None)])
SEQUENCES = (list, tuple)
_ONLY_TEXT = frozenset([str])
quote = json.encoder.encode_basestring_ascii
dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

# How much of a value's type its form keeps. JSON_ONLY keeps none. TYPED keeps each type that JSON
# lacks, as a tuple, bytes or a Typed. EXACT also keeps types that == ignores, such as a named tuple's.
JSON_ONLY, TYPED, EXACT = range(3)

# Known by name, since importing their modules would slow every harness's start.
_TEXTUAL = frozenset(
    ["uuid.UUID", "fractions.Fraction", "ipaddress._IPAddressBase", "pathlib.PurePath"]
)

# Pickle would give a frame's storage, which differs between equal ones.
_OF_PANDAS: dict[str, Callable[[Any], object]] = {
    "DataFrame": lambda frame: frame.to_dict("split"),
    "NAType": lambda _: None,
    "NaTType": lambda _: None,
}

_USUAL_EQUALITIES = [
    kind.__eq__ for kind in (object, str, int, float, tuple, list, dict)
]


class Typed:
    """A JSON form and the name of its type. `value` is kept where only == knows what equals it."""

    __slots__ = ("form", "name", "value")

    def __init__(self, name: str, form: Any, value: object = None) -> None:
        self.name = name
        self.form = form
        self.value = value


def plain(value: Any, way: int = JSON_ONLY) -> Any:
    """A new value, made of the types that JSON has."""
    kind = type(value)
    if kind in SCALARS or (kind is float and math.isfinite(value)):
        return value
    if kind is list:
        # Most parts are scalars, and a call for each would double the time.
        return [x if type(x) in SCALARS else plain(x, way) for x in value]
    if kind is dict and _ONLY_TEXT.issuperset(map(type, value)):
        return {
            key: x if type(x) in SCALARS else plain(x, way) for key, x in value.items()
        }
    if kind is Typed:
        return plain(value.form)
    if kind is tuple:
        items = [plain(item, way) for item in value]
        return tuple(items) if way >= TYPED else items
    if isinstance(value, (bytes, bytearray, memoryview)):
        if way == EXACT and kind is not bytes:
            return Typed(kind.__name__, list(bytes(value)))
        return bytes(value) if way >= TYPED else list(bytes(value))
    typed = _convert_exactly(value) if way == EXACT else _convert(value, way)
    if way >= TYPED and (typed.name or typed.value is not None):
        return typed
    return typed.form


_dump_form = json.JSONEncoder(
    separators=(",", ":"), check_circular=False, default=plain
).encode


def _convert_exactly(value: Any) -> Typed:
    name = "iterator" if isinstance(value, Iterator) else type(value).__name__
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return Typed(name, plain(dict(value._asdict()), EXACT))
    if isinstance(value, OrderedDict):
        return Typed(name, plain([list(item) for item in value.items()], EXACT))
    typed = _convert(value, EXACT)
    if typed.name in ("", "dict", "set") and type(value) is not dict:
        typed.name = name
    return typed


def _convert(value: Any, way: int) -> Typed:
    """Types that Python lets equal each other share a name, which is empty for JSON's own."""
    kind: Any = type(value)
    name = kind.__name__
    if isinstance(value, enum.Enum):
        return Typed(name, value.name or plain(value.value, way), value)
    # A subclass may have its own equality: an OrderedDict minds its order, and a Counter ignores its zeros.
    own = None if kind.__eq__ in _USUAL_EQUALITIES else value
    if isinstance(value, float):
        finite = math.isfinite(value)
        return Typed("", float(value), own) if finite else Typed("float", dumps(value))
    if isinstance(value, (str, int)):
        return Typed("", json.loads(dumps(value)), own)
    if isinstance(value, tuple):
        return Typed("", plain(tuple(value), way), own)
    if isinstance(value, (list, Iterator)):
        return Typed("", plain(list(value), way), own)
    if isinstance(value, (range, deque, ValuesView)):
        return Typed(name, plain(list(value), way))
    if isinstance(value, Mapping):
        if all(isinstance(key, str) for key in value):
            return Typed("", {key: plain(value[key], way) for key in value}, own)
        return Typed("dict", _in_order(map(list, value.items()), way), own)
    if isinstance(value, AbstractSet):
        return Typed("set", _in_order(iter(value), way))
    if isinstance(value, decimal.Decimal):
        return Typed("Decimal", _digits(value), value)
    if dataclasses.is_dataclass(kind):
        fields = dataclasses.fields(value)
        form = {field.name: plain(getattr(value, field.name), way) for field in fields}
        return Typed(name, form, None if all(f.compare for f in fields) else value)
    if name in _OF_PANDAS and kind.__module__.startswith("pandas"):
        return Typed(name, plain(_OF_PANDAS[name](value), way))
    text = _as_text(value)
    if text is not None:
        return Typed("Path" if isinstance(value, os.PathLike) else name, text, value)
    if hasattr(kind, "tolist"):
        # An array, from the standard library or NumPy, or one of NumPy's scalars.
        form = plain(value.tolist(), way)
        return Typed(name if type(form) is list else "", form)
    return Typed(name, plain(_state(value), way), own)


def _in_order(items: Iterator[object], way: int) -> list[Any]:
    """A set's own order changes from one process to the next."""
    forms = [plain(item, way) for item in items]
    return sorted(forms, key=lambda form: _rank(plain(form)))


def _rank(form: Any) -> tuple[int, Any]:
    """The order of JSON values that every adapter uses."""
    kind = type(form)
    if kind is dict:
        return 5, [(key, _rank(form[key])) for key in sorted(form)]
    if kind is list:
        return 4, [_rank(item) for item in form]
    return (0, 0) if form is None else ({bool: 1, str: 3}.get(kind, 2), form)


def _digits(value: decimal.Decimal) -> str:
    """The same text for equal decimals."""
    if not value.is_finite():
        return str(value)
    unrounded = decimal.Context(
        decimal.MAX_PREC, None, decimal.MIN_EMIN, decimal.MAX_EMAX
    )
    short = value.normalize(unrounded) if value else decimal.Decimal(0)
    return f"{short:f}" if abs(short.adjusted()) < 100 else str(short)


def _as_text(value: Any) -> str | None:
    if isinstance(value, datetime.datetime) and value.utcoffset() is not None:
        try:
            # Python calls two times equal if they are the same instant.
            return value.astimezone(datetime.timezone.utc).isoformat()[:-6] + "Z"
        except OverflowError:
            return value.isoformat()
    if isinstance(value, (datetime.date, datetime.time)):
        return value.isoformat()
    if isinstance(value, datetime.timedelta):
        micros = value // datetime.timedelta.resolution
        return f"PT{_digits(decimal.Decimal(f'{micros}e-6'))}S"
    for base in type(value).__mro__:
        if f"{base.__module__.partition('.')[0]}.{base.__name__}" in _TEXTUAL:
            return str(getattr(value, "as_posix", value.__str__)())
    return None


def _state(value: Any) -> object:
    """All that an object holds, as pickle finds it. Pickle refuses one with state out of sight."""
    if isinstance(value, complex):
        return {"real": value.real, "imag": value.imag}
    if isinstance(value, re.Pattern):
        return {"pattern": value.pattern, "flags": value.flags}
    try:
        parts: list[Any] = [*value.__reduce_ex__(2), None]
        make, arguments, state = parts[:3]
        if make is vars(copyreg)["__newobj__"]:
            arguments = arguments[1:]
        arguments = [*arguments, *(list(items) for items in parts[3:5] if items)]
        if type(state) is tuple and len(state) == 2 and type(state[1]) is dict:
            # The attributes, and the slots.
            state = {**(state[0] or {}), **state[1]}
        if callable(make) and (arguments or state):
            members = (
                state if type(state) is dict else {"state": state} if state else {}
            )
            return {"__args__": arguments, **members} if arguments else members
    except (TypeError, ValueError):
        pass
    raise TypeError(f"a {type(value).__name__} has no JSON form; return its contents")


def with_type_names(form: Any) -> Any:
    """JSON in which each type that JSON lacks is an object of one key, such as "$tuple"."""
    kind = type(form)
    if kind is Typed:
        inner = with_type_names(form.form)
        return {f"${form.name}": inner} if form.name else inner
    if kind is tuple or kind is bytes:
        return {f"${kind.__name__}": [with_type_names(item) for item in form]}
    if kind is dict:
        return {key: with_type_names(item) for key, item in form.items()}
    return [with_type_names(item) for item in form] if kind is list else form


def encode(form: Any) -> str:
    kind = type(form)
    if kind is str:
        return quote(form)
    return str(form) if kind is int else _dump_form(form)


# ---- Whether two forms are the same result.


def _equal(a: Any, b: Any) -> object:
    """What == says of the values behind two forms, or None where it has no say."""
    x, y = (form.value if type(form) is Typed else form for form in (a, b))
    try:
        # A NaN does not equal itself, and one object from both may have changed in between.
        return None if x is None or y is None or x is y or x != x else x == y  # noqa: PLR0124
    except Exception:  # noqa: BLE001
        return None


def same(a: Any, b: Any) -> bool:
    """Whether two forms have equal JSON and equal types. Python's == says that True is 1."""
    kind = type(a)
    if kind is not type(b):
        if kind is Typed or type(b) is Typed:
            typed, other = (a, b) if kind is Typed else (b, a)
            return not typed.name and same(typed.form, other)
        return {kind, type(b)} == {int, float} and a == b and abs(a) < 2**53
    if kind is list or kind is tuple:
        return len(a) == len(b) and all(map(same, a, b))
    if kind is dict:
        return a.keys() == b.keys() and all(map(same, a.values(), map(b.get, a)))
    if kind is Typed:
        return a.name == b.name and same(a.form, b.form) and _equal(a, b) is not False
    return a == b  # type: ignore[no-any-return]


def is_twin(value: Any, form: Any) -> bool:
    """Whether a value is this form over again, down to each type and the order of keys.

    It is a quick way round `plain` and `same`. marshal refuses a subclass and any class
    that is not built in, except that it takes every buffer for bytes, which == does not.
    """
    try:
        # Version 2 writes the same bytes whether or not equal parts are shared.
        written = marshal.dumps(form, 2)
        # marshal may never finish with a value that holds itself, so == comes first.
        return value == form and marshal.dumps(value, 2) == written
    except Exception:  # noqa: BLE001
        return False


def align(a: Any, b: Any, exact: bool) -> Any:
    """`b`, with a's form for each part that Python calls equal, as it does 0 and Decimal(0)."""
    kind = type(b)
    if Typed in (kind, type(a)):
        names = [form.name if type(form) is Typed else "" for form in (a, b)]
        if (not exact or names[0] == names[1]) and _equal(a, b) is True:
            # Equal JSON is left as it is, with its own order of keys and types of numbers.
            alike = names[0] == names[1] and same(plain(a), plain(b))
            return b if alike else a
        if kind is type(a):
            return Typed(b.name, align(a.form, b.form, exact), b.value)
    elif kind in SEQUENCES and type(a) in SEQUENCES and len(a) == len(b):
        return kind(align(x, y, exact) for x, y in zip(a, b))
    elif kind is dict and type(a) is dict:
        return {key: align(a.get(key), item, exact) for key, item in b.items()}
    return b


def spells(data: Any, form: Any) -> bool:
    """Whether JSON stands for a typed form, with a set in any order and a decimal's own digits."""
    kind = type(form)
    if kind is Typed:
        if form.name == "Decimal" and data == str(form.value):
            return True
        if form.name in ("set", "dict") and type(data) is list:
            return len(data) == len(form.form) and all(
                any(spells(each, item) for each in data) for item in form.form
            )
        return spells(data, form.form)
    if kind in SEQUENCES and type(data) is list:
        return len(data) == len(form) and all(map(spells, data, form))
    if kind is dict and type(data) is dict:
        return data.keys() == form.keys() and all(
            spells(data[k], form[k]) for k in form
        )
    return same(data, plain(form))


# ---- Random numbers that any process can draw again.

T = TypeVar("T")
_WORDS = struct.Struct("<64I").unpack


class Random:
    """Random numbers decided by a function's name, the seed and the case number alone."""

    def __init__(self, name: str, seed: int) -> None:
        self._key = f"{seed}:{name}".encode(errors="surrogatepass")
        self.start(0)

    def start(self, case: int) -> None:
        """Moves to the beginning of a case. After that, `next()` gives 32 random bits."""
        # Hashing a block of words costs a fraction of seeding a random.Random.
        key = b"%d:%s" % (case, self._key)
        blocks = (
            _WORDS(hashlib.shake_128(b"%d:%s" % (block, key)).digest(256))
            for block in itertools.count()
        )
        self._words = itertools.chain.from_iterable(blocks)
        self.next: Callable[[], int] = self._words.__next__

    def words(self, count: int) -> Iterator[int]:
        """An iterator over `count` values of `next()`."""
        return itertools.islice(self._words, count)

    def fraction(self) -> float:
        """Uniform from 0 to just under 1."""
        return ((self.next() << 21) ^ (self.next() >> 11)) / 2**53

    def below(self, count: int) -> int:
        """Uniform from 0 to count - 1."""
        if count <= 1 << 20:
            return self.next() * count >> 32
        bits = 0
        for word in self.words(count.bit_length() // 32 + 2):
            bits = bits << 32 | word
        return bits % count

    def chance(self, probability: float) -> bool:
        return self.next() < probability * 2**32

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def size(self, low: int, high: int) -> int:
        """A size from low to high inclusive: mostly short, and now and then a bound."""
        roll = self.next() & 63
        if roll < 3:
            return low if roll else high
        return low + self.below((high - low if roll < 10 else min(high - low, 32)) + 1)

    # Last, since below this line the name `int` means this method.
    def int(self, low: int, high: int) -> int:
        """From low to high inclusive, leaning toward the bounds, zero and powers of two."""
        bits = self.next()
        if bits & 1 and high - low > 16:
            nudge = (bits >> 4) % 3 - 1
            sign = -1 if low < 0 and bits & 8 else 1
            if bits & 2:
                value = (sign << self.below(max(high, -low).bit_length() + 1)) + nudge
            elif bits & 4:
                value = sign * self.below(17)
            else:
                value = low + abs(nudge) if bits & 8 else high - abs(nudge)
            if low <= value <= high:
                return value
        return low + self.below(high - low + 1)


# ---- What an implementation can say, besides returning a value.


class Result(BaseException):
    """Not an Exception, so that an implementation's own `except Exception` lets it pass."""

    def __init__(self, kind: str, value: object = None, detail: object = "") -> None:
        self.kind = kind
        self.value = value
        self.detail = detail


def fail(error: object, detail: object = "") -> Result:
    """Return or raise this for a declared error: fail("TooLong"), or any JSON value.

    `detail` is a message that is shown and never compared.
    """
    return Result("error", error, detail)


def skip(reason: object = "unsupported") -> Result:
    """Return or raise this where one implementation does not support the input."""
    return Result("skip", str(reason))


def invalid() -> Result:
    """Return or raise this where the input is outside the function's domain."""
    return Result("invalid")


def require(condition: object) -> None:
    if not condition:
        raise invalid()


# ---- Generators, which draw inputs and read them back from JSON.

_T_co = TypeVar("_T_co", covariant=True)


class Generator(Generic[_T_co]):
    """Makes values, and knows which values belong to its domain."""

    def __init__(
        self,
        draw: Callable[[Random], _T_co],
        read: Callable[[Any], _T_co],
        copy: Callable[[Any], Any] | None = None,
    ) -> None:
        self.draw = draw
        # Turns JSON, or a value like those drawn, into a new value, or raises invalid().
        self.read = read
        # None where values cannot be changed.
        self.copy = copy

    def using(self, draw: Callable[[Random], object]) -> Generator[_T_co]:
        """The same domain, with values from your own draw(random). One outside it is invalid."""
        return Generator(lambda random: self.read(draw(random)), self.read, self.copy)

    def filter(self, accepts: Callable[[_T_co], object]) -> Generator[_T_co]:
        """Narrows the domain to the values that `accepts`."""

        def draw(random: Random) -> _T_co:
            for _ in range(100):
                value = self.draw(random)
                if accepts(value):
                    return value
            raise invalid()

        def read(data: object) -> _T_co:
            value = self.read(data)
            require(accepts(value))
            return value

        return Generator(draw, read, self.copy)


_EDGE_BYTES = bytes.fromhex("00 01 0a 20 7f 80 a0 bf c0 c2 e0 ed ef f0 f4 ff")
_EDGE_CHARACTERS = (
    "\0\t\n\r \"'\\\x7f\x80\x85\xa0\xdf\xe9\u0130\u0131\u0301\u03a3\u0660\u07ff\u0800\u200d"
    "\u2028\u3000\ud7ff\ue000\ufeff\ufffd\uffff\U00010000\U0001f600\U0010ffff"
)
_EDGE_FLOATS = (0.0, 0.1, 0.5, 1.0, 1.5, 2.5, 1e-7, 1e21, 2.0**53, 2.0**63, 5e-324)
_NON_FINITE = {"NaN": math.nan, "Infinity": math.inf, "-Infinity": -math.inf}


def _check_range(name: str, low: float, high: float) -> None:
    if not low <= high:
        raise ValueError(f"gen.{name}: min {low} must not be above max {high}")


def _longest(name: str, low: int, high: float, usual: int) -> int:
    _check_range(name, low, high)
    return low + usual if high == math.inf else int(high)


def _copy(value: Any) -> Any:
    kind = type(value)
    if kind is list:
        return [_copy(item) for item in value]
    if kind is dict:
        return {key: _copy(item) for key, item in value.items()}
    if kind is tuple:
        return tuple(map(_copy, value))
    # Python denies a hash to what can change, such as a set or a dataclass.
    return deepcopy(value) if kind.__hash__ is None else value


def _boolean() -> Generator[bool]:
    return _choice(False, True)


def _int(min: int = -(2**63), max: int = 2**63 - 1) -> Generator[int]:
    _check_range("int", min, max)

    def read(data: Any) -> int:
        whole = type(data) is float and data.is_integer() and abs(data) < 2**53
        require((type(data) is int or whole) and min <= data <= max)
        return int(data)

    return Generator(lambda random: random.int(min, max), read)


def _clamp(value: float, low: float, high: float) -> float:
    return float(min(high, max(low, value)))


def _float(min: float = -math.inf, max: float = math.inf) -> Generator[float]:
    _check_range("float", min, max)
    unbounded = min == -math.inf and max == math.inf
    low, high = (_clamp(x, -sys.float_info.max, sys.float_info.max) for x in (min, max))

    def draw(random: Random) -> float:
        roll = random.below(8)
        if roll == 0:
            value = float(random.pick((min, max, low, high, math.nan)))
        elif roll == 1:
            value = random.pick(_EDGE_FLOATS) * (1 if random.next() & 1 else -1)
        elif roll < 5:
            value = random.int(-100000, 100000) / 10 ** random.below(5)
        else:
            (value,) = struct.unpack("<d", struct.pack("<2I", *random.words(2)))
        if unbounded or (roll < 7 and min <= value <= max):
            return math.nan if math.isnan(value) else value
        share = random.fraction()
        return _clamp(low * (1 - share) + high * share, low, high)

    def read(data: Any) -> float:
        value: Any = _NON_FINITE.get(data) if type(data) is str else data
        require(type(value) in (int, float) and (unbounded or min <= value <= max))
        return float(value)

    return Generator(draw, read)


def _text(
    *,
    min: int = 0,
    max: float = math.inf,
    alphabet: str | None = None,
    surrogates: bool = False,
) -> Generator[str]:
    longest = _longest("text", min, max, 32)
    if alphabet == "":
        raise ValueError("gen.text: the alphabet must not be empty")
    letters = alphabet or "".join(map(chr, range(32, 127)))
    count = len(letters)
    allowed = frozenset(alphabet or "")

    def unusual(bits: int) -> str:
        if bits & 1:
            return _EDGE_CHARACTERS[bits >> 1 & 31]
        if surrogates and not bits & 12:
            return chr(0xD800 + (bits >> 4) % 0x800)
        code = (bits >> 4) % (0x800 if bits & 2 else 0x10000 if bits & 4 else 0x110000)
        return "\ufffd" if 0xD800 <= code <= 0xDFFF else chr(code)

    def draw(random: Random) -> str:
        # Of 8 characters, this many are not printable ASCII. Half of all texts have none.
        spice = 0 if alphabet else (random.next() & 7) - 3
        value = "".join(
            [
                unusual(word >> 3) if word & 7 < spice else letters[word * count >> 32]
                for word in random.words(random.size(min, longest))
            ]
        )
        if surrogates:
            # Two lone surrogates may read back as one character.
            return str(json.loads(json.dumps(value))).ljust(len(value), letters[0])
        return value

    def read(data: Any) -> str:
        require(type(data) is str and min <= len(data) <= max)
        if alphabet:
            require(allowed.issuperset(data))
        elif not surrogates and not data.isascii():
            require(data.encode(errors="replace").decode() == data)
        return str(data)

    return Generator(draw, read)


def _bytes(*, min: int = 0, max: float = math.inf) -> Generator[bytes]:
    longest = _longest("bytes", min, max, 32)

    def draw(random: Random) -> bytes:
        style = random.next()
        edges, mask = style & 3, 0xFF if style & 12 else 0x7F
        return bytes(
            [
                _EDGE_BYTES[word >> 28] if word & 3 < edges else word >> 8 & mask
                for word in random.words(random.size(min, longest))
            ]
        )

    def read(data: Any) -> bytes:
        if type(data) not in (bytes, bytearray):
            require(type(data) is list)
            data = [byte.read(item) for item in data]
        require(min <= len(data) <= max)
        return bytes(data)

    byte = _int(0, 255)
    return Generator(draw, read)


def _list(
    item: Generator[T], *, min: int = 0, max: float = math.inf
) -> Generator[list[T]]:
    longest = _longest("list", min, max, 8)

    def draw(random: Random) -> list[T]:
        return [item.draw(random) for _ in range(random.size(min, longest))]

    def read(data: Any) -> list[T]:
        require(type(data) in SEQUENCES and min <= len(data) <= max)
        return [item.read(element) for element in data]

    def copy(value: list[T]) -> list[T]:
        return list(map(item.copy, value)) if item.copy else list(value)

    return Generator(draw, read, copy if item.copy else list)


def _tuple(*items: Generator[Any]) -> Generator[tuple[Any, ...]]:
    def draw(random: Random) -> tuple[Any, ...]:
        return tuple([item.draw(random) for item in items])

    def read(data: Any) -> tuple[Any, ...]:
        require(type(data) in SEQUENCES and len(data) == len(items))
        return tuple([item.read(element) for item, element in zip(items, data)])

    return Generator(draw, read, _copy if any(item.copy for item in items) else None)


def _record(
    fields: Mapping[str, Generator[Any]] | None = None,
    /,
    **more: Generator[Any],
) -> Generator[dict[str, Any]]:
    fields = dict(fields or (), **more)
    draws = [(key, item.draw) for key, item in fields.items()]
    copies = [(key, item.copy) for key, item in fields.items() if item.copy]

    def read(data: Any) -> dict[str, Any]:
        require(type(data) is dict and data.keys() == fields.keys())
        return {key: item.read(data[key]) for key, item in fields.items()}

    def copy(value: dict[str, Any]) -> dict[str, Any]:
        value = value.copy()
        for key, copy_field in copies:
            value[key] = copy_field(value[key])
        return value

    return Generator(lambda random: {k: draw(random) for k, draw in draws}, read, copy)


def _dict(
    key: Generator[str], item: Generator[T], *, max: float = math.inf
) -> Generator[dict[str, T]]:
    longest = _longest("dict", 0, max, 8)

    def draw(random: Random) -> dict[str, T]:
        count = random.size(0, longest)
        return {key.draw(random): item.draw(random) for _ in range(count)}

    def read(data: Any) -> dict[str, T]:
        require(type(data) is dict and len(data) <= max)
        return {key.read(name): item.read(member) for name, member in data.items()}

    return Generator(draw, read, _copy)


def _choice(*values: T) -> Generator[T]:
    if not values:
        raise ValueError("gen.choice needs at least one value")
    forms = [(plain(value), value) for value in values]
    typed = [(plain(value, TYPED), value) for value in values]

    def read(data: object) -> Any:
        data = plain(data)
        for form, value in forms:
            if same(form, data):
                return _copy(value)
        # A stored input may have been written otherwise.
        for form, value in typed:
            if spells(data, form):
                return _copy(value)
        raise invalid()

    mutable = any(_copy(value) is not value for value in values)
    copy = _copy if mutable else None
    return Generator(lambda random: _copy(random.pick(values)), read, copy)


def _one_of(*options: Generator[Any]) -> Generator[Any]:
    if not options:
        raise ValueError("gen.one_of needs at least one generator")

    def read(data: object, among: Sequence[Generator[Any]] = options) -> Any:
        for option in among:
            try:
                return option.read(data)
            except Result:
                continue
        raise invalid()

    def draw(random: Random) -> Any:
        at = random.below(len(options))
        value = options[at].draw(random)
        # Options can share a JSON form, as 1 and 1.0 do. Reading a drawn value back gives it to
        # the option that a replay of it would choose.
        try:
            return read(plain(value), options[:at]) if at else value
        except Result:
            return value

    return Generator(draw, read, _copy if any(item.copy for item in options) else None)


def _nullable(item: Generator[T]) -> Generator[T | None]:
    copy = item.copy
    return Generator(
        lambda random: item.draw(random) if random.next() & 3 else None,
        lambda data: None if data is None else item.read(data),
        (lambda value: None if value is None else copy(value)) if copy else None,
    )


def _recursive(
    leaf: Generator[Any],
    branch: Callable[[Generator[Any]], Generator[Any]],
    depth: int = 4,
) -> Generator[Any]:
    return _one_of(leaf, branch(_recursive(leaf, branch, depth - 1))) if depth else leaf


def _json() -> Generator[Any]:
    finite = _float(-sys.float_info.max, sys.float_info.max)
    leaf = _one_of(_choice(None, True, False), _int(), finite, _text())
    key = _one_of(_choice("", "a", "b", "__proto__"), _text(max=4))

    def branch(inner: Generator[Any]) -> Generator[Any]:
        return _one_of(_list(inner, max=4), _dict(key, inner, max=4))

    return Generator(_recursive(leaf, branch).draw, plain, _copy)


class gen:
    """The generator kit, as in gen.text(max=8)."""

    boolean = staticmethod(_boolean)
    int = staticmethod(_int)
    float = staticmethod(_float)
    text = staticmethod(_text)
    bytes = staticmethod(_bytes)
    list = staticmethod(_list)
    tuple = staticmethod(_tuple)
    record = staticmethod(_record)
    dict = staticmethod(_dict)
    choice = staticmethod(_choice)
    one_of = staticmethod(_one_of)
    nullable = staticmethod(_nullable)
    recursive = staticmethod(_recursive)
    json = staticmethod(_json)


# ---- Loading the probes, which Polyform brings to find the code under test and to measure it.


def has_probes() -> bool:
    """Not where the harness cannot see Polyform's files, as in a container."""
    folder = os.environ.get("POLYFORM_ADAPTERS")
    if "_polyform" not in sys.modules and folder and os.path.isdir(folder):
        # On sys.path, Polyform's modules could hide the project's, or be hidden by them.
        package = sys.modules["_polyform"] = ModuleType("_polyform")
        package.__path__ = [os.path.join(folder, "python")]
    return "_polyform" in sys.modules


def load_probes() -> Any:
    return importlib.import_module("_polyform.host.probes").Probes(__file__)


def _start_coverage() -> Any:
    # A process that an implementation starts is not measured.
    is_asked = os.environ.pop("POLYFORM_COVERAGE", None) == "1"
    return load_probes().measure() if has_probes() and is_asked else None


# At import, so that it sees the code under test load.
coverage = _start_coverage()


# ---- Calling the implementations of one function on an input.

if TYPE_CHECKING:
    from typing import TypeAlias

_Kind: TypeAlias = "type[BaseException]"
_Errors: TypeAlias = "_Kind | Sequence[_Kind] | Mapping[str, _Kind | Sequence[_Kind]] | Callable[[Any], object]"
_CONTAINERS = frozenset([list, dict, tuple])


class Function:
    """One function: its input, its implementations by ID, and the exceptions that are results.

    `errors` is a list of exception classes, a dict from an error's name to classes, or a
    function from an exception to its error, or to None for a crash.

    Results of different types with the same JSON, such as a tuple and a list, draw a warning.
    With `exact=True` they differ, and with `exact=False` they agree.
    """

    def __init__(
        self,
        *,
        input: Generator[T] | None = None,
        implementations: Mapping[str, Callable[[T], object]],
        errors: _Errors = (),
        exact: bool | None = None,
    ) -> None:
        if input is not None and not isinstance(input, Generator):
            raise TypeError("input must come from gen, such as gen.text().using(draw)")
        for name, call in implementations.items():
            if not callable(call):
                raise TypeError(f"implementation {name} is not a function")
        self.generates = input is not None
        self.input: Generator[Any] = input or gen.json()
        self.implementations: dict[str, Callable[[Any], object]] = dict(implementations)
        if isinstance(errors, type):
            errors = [errors]
        if isinstance(errors, SEQUENCES):
            errors = {kind.__name__: kind for kind in errors}
        self._errors: Any = errors
        self._exact = exact
        self._way = EXACT if exact else TYPED

    def _declared(self, exception: BaseException) -> object:
        if callable(self._errors):
            try:
                return self._errors(exception)
            except Exception:  # noqa: BLE001
                return None
        for name, kinds in self._errors.items():
            if isinstance(exception, tuple(kinds) if type(kinds) is list else kinds):
                return name
        return None

    def run(
        self, call: Callable[[Any], object], value: object, first: object
    ) -> tuple[str, Any, Any]:
        """A result's kind, its form, and what its detail is made from if anyone asks.

        The form may be `first` itself, which is that of an earlier result.
        """
        copy, way = self.input.copy, self._way
        try:
            result = call(copy(value) if copy else value)
            kind = type(result)
            if (kind in SCALARS or kind is bytes) and not background.is_busy:
                return "ok", result, ""
            if kind not in _CONTAINERS and kind is not Result:
                if isinstance(result, Awaitable):
                    result = background.finish(result)
                if isinstance(result, Iterator):
                    result = list(result)
        except Result as raised:
            result = raised
        except KeyboardInterrupt:
            raise
        except BaseException as exception:  # noqa: BLE001
            result = self._declared(exception)
            if result is None:
                result = Result("crash", summary_of(exception), exception)
            elif type(result) is not Result:
                result = fail(result, exception)
            elif not result.detail:
                result = Result(result.kind, result.value, exception)
        failure = background.settle() if background.is_busy else None
        if failure:
            return "crash", summary_of(failure), failure
        try:
            if type(result) is Result:
                return result.kind, plain(result.value), result.detail
            if type(first) in _CONTAINERS and way != EXACT and is_twin(result, first):
                return "ok", first, ""
            return "ok", plain(result, way), ""
        except Exception as exception:  # noqa: BLE001
            return "crash", summary_of(exception), exception

    def beside_result(self) -> str:
        """More members for the result of the latest `run`, each after a comma. A subclass adds them."""
        return ""

    def _reconcile(self, name: str, first: Any, other: Any) -> tuple[Any, bool]:
        """For forms that are not the same: the one to write for `other`, and whether they agree."""
        write = with_type_names if self._exact else plain
        other = align(first, other, bool(self._exact))
        if not same(write(first), write(other)):
            return other, False
        if self._exact is not False and name not in warned and not same(first, other):
            texts = [dumps(with_type_names(form)) for form in (first, other)]
            ours, theirs = (set(re.findall(r'"\$(\w+)":', text)) for text in texts)
            if same(with_type_names(first), with_type_names(other)):
                what = "differ by Python's ==, but not in what Polyform can see of them"
                fix = "Return what tells them apart, or pass"
            else:
                types = ", ".join(sorted(ours ^ theirs or ours))
                what = f"have the same JSON but different types ({types})"
                fix = "Pass exact=True to compare types, or"
            warn(name, f"{name}: results {what}. {fix} exact=False to allow it.")
        return other, True

    def respond(
        self, name: str, value: object, input_text: str, only: list[str] | None
    ) -> str:
        """The response for one input, from all implementations or `only` some."""
        outcomes = []
        first, first_text = None, ""
        for implementation, call in self.implementations.items():
            if only is not None and implementation not in only:
                continue
            if coverage:
                coverage.enter(name, self.implementations)
            kind, form, cause = self.run(call, value, first)
            while coverage and coverage.leave(cause):
                kind, form, cause = self.run(call, value, first)
            require(kind != "invalid")
            if kind != "ok":
                text = encode(form)
                detail = stack_of(cause) if kind == "crash" else str(cause)[:2000]
                if detail and kind != "skip":
                    text += f',"detail":{quote(detail)}'
            elif first_text and form is first:
                text = first_text
            else:
                if first_text and not same(first, form):
                    form, _ = self._reconcile(name, first, form)
                text = encode(with_type_names(form) if self._exact else form)
                if not first_text:
                    first, first_text = form, text
            result = f'{{"{kind}":{text}{self.beside_result()}}}'
            outcomes.append(
                f'{{"implementation":{quote(implementation)},"result":{result}}}'
            )
        return (
            f'{{"valid":true,"input":{input_text},"outcomes":[{",".join(outcomes)}]}}'
        )

    def sweep(self, name: str, random: Random, first_case: int, count: int) -> str:
        calls = list(self.implementations.values())
        draw, run = self.input.draw, self.run
        review, invalids = [], 0
        for case in range(first_case, first_case + count):
            random.start(case)
            try:
                value = draw(random)
            except Result:
                invalids += 1
                continue
            first_kind = first = None
            for call in calls:
                if coverage:
                    coverage.enter(name, self.implementations)
                kind, form, cause = run(call, value, first)
                while coverage and coverage.leave(cause):
                    kind, form, cause = run(call, value, first)
                if kind == "invalid":
                    invalids += 1
                    break
                if first_kind is None and kind in ("ok", "error"):
                    first_kind, first = kind, form
                elif kind != first_kind or not (
                    form is first
                    or same(first, form)
                    or self._reconcile(name, first, form)[1]
                ):
                    review.append(case)
                    break
        return dumps({"ran": count, "invalid": invalids, "review": review})


# ---- Reading a request.

_decode = json.JSONDecoder().raw_decode
_USUAL_EVALUATE = re.compile(
    r'\{"schema_version":1,"operation":"evaluate","function":"([^"\\]*)","input":(?=\S)'
).match


def _after_spaces(line: str, at: int) -> int:
    while line[at] in " \t\r":
        at += 1
    return at


def parse_request(line: str) -> tuple[Any, str | None]:
    """A request, and the text of its input, which is echoed untouched."""
    if '"input"' not in line:
        return _decode(line)[0], None
    # Member by member takes longer than many a case, so the usual request is read in one step.
    if usual := _USUAL_EVALUATE(line):
        value, end = _decode(line, usual.end())
        if end == len(line) - 1 and line[end] == "}":
            return {
                "schema_version": 1,
                "operation": "evaluate",
                "function": usual[1],
                "input": value,
            }, line[usual.end() : end]
    request, input_text, at = {}, None, 0
    while line[at] in "{,":
        key, at = _decode(line, line.index('"', at))
        start = _after_spaces(line, line.index(":", at) + 1)
        request[key], end = _decode(line, start)
        if key == "input":
            input_text = line[start:end]
        at = _after_spaces(line, end)
    return request, input_text


# ---- Answering requests.

_NOT_VALID = '{"valid":false,"input":null,"outcomes":[]}'


def _counts(request: dict[str, Any], *keys: str) -> list[Any]:
    values = [request.get(key) for key in keys]
    require(all(type(value) is int and 0 <= value < 2**64 for value in values))
    return values


def _sources(function: Function, harness: list[str]) -> object:
    try:
        return load_probes().sources(function.implementations, harness)
    except Exception as exception:  # noqa: BLE001
        warn("words", f"the source's words were not read: {summary_of(exception)}")
        return {"files": []}


def _answer(functions: Mapping[str, Function], harness: list[str], line: bytes) -> str:
    """The response to one request. Raises invalid() where there is none."""
    try:
        request, input_text = parse_request(line.decode().strip("\ufeff \t\r"))
    except (ValueError, IndexError, RecursionError):
        raise invalid() from None
    require(type(request) is dict and request.get("schema_version") == 1)
    operation, name = request.get("operation"), request.get("function")
    if operation == "describe":
        described = [
            {"name": key, "implementations": list(function.implementations)}
            for key, function in functions.items()
        ]
        probes = ["words"] * has_probes() + ["coverage"] * bool(coverage)
        return dumps(
            {
                "schema_version": 1,
                "adapter": {"language": "python", "version": 3},
                "functions": described,
                "capabilities": ["stream", "isolate", "sweep", *probes],
            }
        )
    if operation == "coverage" and coverage:
        return dumps(coverage.report())
    only = request.get("implementations")
    require(type(name) is str and name in functions)
    require(only is None or type(only) is list)
    function = functions[name]
    if operation == "words" and has_probes():
        return dumps(_sources(function, harness))
    if operation == "evaluate" and input_text is not None:
        try:
            value = function.input.read(request["input"])
        except Exception:  # noqa: BLE001
            # A filter that cannot even judge the input has not accepted it.
            raise invalid() from None
        return function.respond(name, value, input_text, only)
    require(operation in ("generate", "sweep"))
    if not function.generates:
        reason = "has no input generator, which only a peer can do without"
        print(name, reason, file=sys.stderr)
        require(operation == "sweep")
        [count] = _counts(request, "count")
        return dumps({"ran": count, "invalid": count, "review": []})
    random = Random(name, *_counts(request, "seed"))
    if operation == "sweep":
        return function.sweep(name, random, *_counts(request, "from", "count"))
    random.start(*_counts(request, "case"))
    value = function.input.draw(random)
    return function.respond(name, value, encode(plain(value)), only)


def serve(functions: Mapping[str, Function]) -> None:
    """Answers Polyform's requests until end of input: serve({"name": Function(...)})."""
    main = getattr(sys.modules["__main__"], "__file__", "")
    harness = [sys._getframe(1).f_code.co_filename, main]
    requests, responses = take_streams()
    sys.stdout = sys.stderr
    answer_requests(functions, harness, requests, responses)


def take_streams() -> tuple[BufferedReader, BufferedWriter]:
    """Moves the protocol to private descriptors, out of reach of C code and child processes too."""
    requests = os.fdopen(os.dup(0), "rb")
    responses = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    sys.stdout.flush()
    return requests, responses


def answer_requests(
    functions: Mapping[str, Function],
    harness: list[str],
    requests: BufferedReader,
    responses: BufferedWriter,
) -> None:
    """`harness` are the files that declare the functions, and are not code under test as a whole."""
    # Values may be thousands of levels deep, and integers of any length.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 6000))
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    background.watch_threads()
    if coverage:
        coverage.serve(harness)

    def answer_all(lines: bytes) -> None:
        for line in lines.split(b"\n"):
            if line.strip():
                try:
                    response = _answer(functions, harness, line)
                except Result:
                    response = _NOT_VALID
                while unsent_warnings:
                    response = (
                        f'{{"warning":{quote(unsent_warnings.pop())}}}\n{response}'
                    )
                responses.write(f"{response}\n".encode())
        responses.flush()

    unfinished: list[bytes] = []
    while chunk := requests.read1(1 << 16):
        lines, newline, rest = chunk.rpartition(b"\n")
        if newline:
            answer_all(b"".join([*unfinished, lines]))
            unfinished.clear()
        unfinished.append(rest)
    answer_all(b"".join(unfinished))
