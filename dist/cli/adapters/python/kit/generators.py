"""Generators, which draw inputs and read them back from JSON."""

from __future__ import annotations

import json
import math
import struct
import sys
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from typing import Any, Generic, TypeVar

from .equality import same, spells
from .forms import SEQUENCES, TYPED, plain
from .randomness import Random, T
from .results import Result, invalid, require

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
