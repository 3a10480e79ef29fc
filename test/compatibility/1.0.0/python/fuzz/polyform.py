"""Polyform's adapter for Python 3.8 and later: the harness protocol and a generator kit.

Your part goes in the harness file beside this one. Polyform's docs/adapters.md is the manual.
"""

# Any exception from an implementation is a result, so this file catches them all.
# ruff: noqa: BLE001

import dataclasses
import decimal
import enum
import hashlib
import itertools
import json
import math
import os
import struct
import sys
import types
from collections.abc import Awaitable, Iterator, Mapping

# ---- What an implementation can say, besides returning a value


class _Result(BaseException):
    """Not an Exception, so that an implementation's own `except Exception` lets it pass."""

    def __init__(self, kind, value=None):
        self.kind = kind
        self.value = value


def fail(error):
    """Return or raise this for a declared error: fail("TooLong"), or any JSON value."""
    return _Result("error", error)


def skip(reason="unsupported"):
    """Return or raise this where one implementation does not support the input."""
    return _Result("skip", str(reason))


def invalid():
    """Return or raise this where the input is outside the function's domain."""
    return _Result("invalid")


# ---- Randomness

_WORDS = struct.Struct("<64I").unpack


class Random:
    """Random numbers decided by a function's name, the seed and the case number alone."""

    def __init__(self, name, seed):
        self._key = f"{seed}:{name}".encode(errors="surrogatepass")
        self.start(0)

    def start(self, case):
        """Moves to the beginning of a case. After that, `next()` gives 32 random bits."""
        # Hashing a block of words costs a fraction of seeding a random.Random.
        key = b"%d:%s" % (case, self._key)
        blocks = (
            _WORDS(hashlib.shake_128(b"%d:%s" % (block, key)).digest(256))
            for block in itertools.count()
        )
        self._words = itertools.chain.from_iterable(blocks)
        self.next = self._words.__next__

    def words(self, count):
        """An iterator over `count` values of `next()`."""
        return itertools.islice(self._words, count)

    def fraction(self):
        """Uniform from 0 to just under 1."""
        return ((self.next() << 21) ^ (self.next() >> 11)) / 2**53

    def below(self, count):
        """Uniform from 0 to count - 1."""
        if count <= 1 << 20:
            return self.next() * count >> 32
        bits = 0
        for word in self.words(count.bit_length() // 32 + 2):
            bits = bits << 32 | word
        return bits % count

    def chance(self, probability):
        return self.next() < probability * 2**32

    def pick(self, items):
        return items[self.below(len(items))]

    def int(self, low, high):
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

    def size(self, low, high):
        """A size from low to high inclusive: mostly short, and now and then a bound."""
        roll = self.next() & 63
        if roll < 3:
            return low if roll else high
        return low + self.below((high - low if roll < 10 else min(high - low, 32)) + 1)


# ---- The generator kit


class Generator:
    """Makes values, and knows which values belong to its domain."""

    def __init__(self, draw, read, copy=None):
        self.draw = draw
        # Turns JSON, or a value like those drawn, into a new value, or raises invalid().
        self.read = read
        # None where values cannot be changed.
        self.copy = copy

    def using(self, draw):
        """The same domain, with values from your own draw(random). One outside it is invalid."""
        return Generator(lambda random: self.read(draw(random)), self.read, self.copy)

    def filter(self, accepts):
        """Narrows the domain to the values that `accepts`."""

        def draw(random):
            for _ in range(100):
                value = self.draw(random)
                if accepts(value):
                    return value
            raise invalid()

        def read(data):
            value = self.read(data)
            _require(accepts(value))
            return value

        return Generator(draw, read, self.copy)


_EDGE_BYTES = bytes.fromhex("00 01 0a 20 7f 80 a0 bf c0 c2 e0 ed ef f0 f4 ff")
_EDGE_CHARACTERS = (
    "\0\t\n\r \"'\\\x7f\x80\x85\xa0\xdf\xe9\u0130\u0131\u0301\u03a3\u0660\u07ff\u0800\u200d"
    "\u2028\u3000\ud7ff\ue000\ufeff\ufffd\uffff\U00010000\U0001f600\U0010ffff"
)
_EDGE_FLOATS = (0.0, 0.1, 0.5, 1.0, 1.5, 2.5, 1e-7, 1e21, 2.0**53, 2.0**63, 5e-324)
_NON_FINITE = {"NaN": math.nan, "Infinity": math.inf, "-Infinity": -math.inf}
_SEQUENCES = (list, tuple)


def _require(condition):
    if not condition:
        raise invalid()


def _check_range(name, low, high):
    if not low <= high:
        raise ValueError(f"gen.{name}: min {low} must not be above max {high}")


def _longest(name, low, high, usual):
    _check_range(name, low, high)
    return low + usual if high == math.inf else high


def _copy(value):
    kind = type(value)
    if kind is list:
        return [_copy(item) for item in value]
    if kind is dict:
        return {key: _copy(item) for key, item in value.items()}
    return tuple(map(_copy, value)) if kind is tuple else value


def _boolean():
    return _choice(False, True)


def _int(min=-(2**63), max=2**63 - 1):
    _check_range("int", min, max)

    def read(data):
        whole = type(data) is float and data.is_integer() and abs(data) < 2**53
        _require((type(data) is int or whole) and min <= data <= max)
        return int(data)

    return Generator(lambda random: random.int(min, max), read)


def _clamp(value, low, high):
    return float(min(high, max(low, value)))


def _float(min=-math.inf, max=math.inf):
    _check_range("float", min, max)
    unbounded = min == -math.inf and max == math.inf
    low, high = (_clamp(x, -sys.float_info.max, sys.float_info.max) for x in (min, max))

    def draw(random):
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

    def read(data):
        value = _NON_FINITE.get(data) if type(data) is str else data
        _require(type(value) in (int, float) and (unbounded or min <= value <= max))
        return float(value)

    return Generator(draw, read)


def _text(*, min=0, max=math.inf, alphabet=None, surrogates=False):
    longest = _longest("text", min, max, 32)
    if alphabet == "":
        raise ValueError("gen.text: the alphabet must not be empty")
    letters = alphabet or "".join(map(chr, range(32, 127)))
    count = len(letters)
    allowed = frozenset(alphabet or "")

    def unusual(bits):
        if bits & 1:
            return _EDGE_CHARACTERS[bits >> 1 & 31]
        if surrogates and not bits & 12:
            return chr(0xD800 + (bits >> 4) % 0x800)
        code = (bits >> 4) % (0x800 if bits & 2 else 0x10000 if bits & 4 else 0x110000)
        return "\ufffd" if 0xD800 <= code <= 0xDFFF else chr(code)

    def draw(random):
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
            return json.loads(json.dumps(value)).ljust(len(value), letters[0])
        return value

    def read(data):
        _require(type(data) is str and min <= len(data) <= max)
        if alphabet:
            _require(allowed.issuperset(data))
        elif not surrogates and not data.isascii():
            _require(data.encode(errors="replace").decode() == data)
        return data

    return Generator(draw, read)


def _bytes(*, min=0, max=math.inf):
    longest = _longest("bytes", min, max, 32)

    def draw(random):
        style = random.next()
        edges, mask = style & 3, 0xFF if style & 12 else 0x7F
        return bytes(
            [
                _EDGE_BYTES[word >> 28] if word & 3 < edges else word >> 8 & mask
                for word in random.words(random.size(min, longest))
            ]
        )

    def read(data):
        if type(data) not in (bytes, bytearray):
            _require(type(data) is list)
            data = [byte.read(item) for item in data]
        _require(min <= len(data) <= max)
        return bytes(data)

    byte = _int(0, 255)
    return Generator(draw, read)


def _list(item, *, min=0, max=math.inf):
    longest = _longest("list", min, max, 8)

    def draw(random):
        return [item.draw(random) for _ in range(random.size(min, longest))]

    def read(data):
        _require(type(data) in _SEQUENCES and min <= len(data) <= max)
        return [item.read(element) for element in data]

    def copy(value):
        return list(map(item.copy, value))

    return Generator(draw, read, copy if item.copy else list)


def _tuple(*items):
    def draw(random):
        return tuple([item.draw(random) for item in items])

    def read(data):
        _require(type(data) in _SEQUENCES and len(data) == len(items))
        return tuple([item.read(element) for item, element in zip(items, data)])

    return Generator(draw, read, _copy if any(item.copy for item in items) else None)


def _record(fields=(), /, **more):
    fields = dict(fields, **more)
    draws = [(key, item.draw) for key, item in fields.items()]
    copies = [(key, item.copy) for key, item in fields.items() if item.copy]

    def read(data):
        _require(type(data) is dict and data.keys() == fields.keys())
        return {key: item.read(data[key]) for key, item in fields.items()}

    def copy(value):
        value = value.copy()
        for key, copy_field in copies:
            value[key] = copy_field(value[key])
        return value

    return Generator(lambda random: {k: draw(random) for k, draw in draws}, read, copy)


def _dict(key, item, *, max=math.inf):
    longest = _longest("dict", 0, max, 8)

    def draw(random):
        count = random.size(0, longest)
        return {key.draw(random): item.draw(random) for _ in range(count)}

    def read(data):
        _require(type(data) is dict and len(data) <= max)
        return {key.read(name): item.read(member) for name, member in data.items()}

    return Generator(draw, read, _copy)


def _choice(*values):
    if not values:
        raise ValueError("gen.choice needs at least one value")
    forms = [(_plain(value), value) for value in values]

    def read(data):
        data = _plain(data)
        for form, value in forms:
            if _same(form, data):
                return _copy(value)
        raise invalid()

    mutable = any(type(value) in (list, dict, tuple) for value in values)
    copy = _copy if mutable else None
    return Generator(lambda random: _copy(random.pick(values)), read, copy)


def _one_of(*options):
    if not options:
        raise ValueError("gen.one_of needs at least one generator")

    def read(data, among=options):
        for option in among:
            try:
                return option.read(data)
            except _Result:
                continue
        raise invalid()

    def draw(random):
        at = random.below(len(options))
        value = options[at].draw(random)
        # Options can share a JSON form, as 1 and 1.0 do. Reading a drawn value back gives it to
        # the option that a replay of it would choose.
        try:
            return read(_plain(value), options[:at]) if at else value
        except _Result:
            return value

    return Generator(draw, read, _copy if any(item.copy for item in options) else None)


def _nullable(item):
    return Generator(
        lambda random: item.draw(random) if random.next() & 3 else None,
        lambda data: None if data is None else item.read(data),
        item.copy and (lambda value: None if value is None else item.copy(value)),
    )


def _recursive(leaf, branch, depth=4):
    return _one_of(leaf, branch(_recursive(leaf, branch, depth - 1))) if depth else leaf


def _json():
    finite = _float(-sys.float_info.max, sys.float_info.max)
    leaf = _one_of(_choice(None, True, False), _int(), finite, _text())
    key = _one_of(_choice("", "a", "b", "__proto__"), _text(max=4))

    def branch(inner):
        return _one_of(_list(inner, max=4), _dict(key, inner, max=4))

    return Generator(_recursive(leaf, branch).draw, _plain, _copy)


gen = types.SimpleNamespace(
    boolean=_boolean,
    int=_int,
    float=_float,
    text=_text,
    bytes=_bytes,
    list=_list,
    tuple=_tuple,
    record=_record,
    dict=_dict,
    choice=_choice,
    one_of=_one_of,
    nullable=_nullable,
    recursive=_recursive,
    json=_json,
)

# ---- JSON

_SCALARS = frozenset([str, int, bool, type(None)])
_quote = json.encoder.encode_basestring_ascii
_dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_decode = json.JSONDecoder().raw_decode


def _plain(value):
    """A new value, made of the types that JSON has."""
    kind = type(value)
    if kind in _SCALARS:
        return value
    if isinstance(value, enum.Enum):
        return value.name or _plain(value.value)
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else _dumps(value)
    if isinstance(value, (bytes, bytearray, memoryview)):
        return list(bytes(value))
    if isinstance(value, (list, tuple, range, Iterator)):
        return [_plain(item) for item in value]
    if isinstance(value, (dict, Mapping)):
        if all(isinstance(key, str) for key in value):
            return {key: _plain(item) for key, item in value.items()}
        return sorted(map(_plain, value.items()), key=_dumps)
    if isinstance(value, (set, frozenset)):
        # A set's own order changes from one process to the next.
        return sorted(map(_plain, value), key=_dumps)
    if isinstance(value, (str, int)):
        return json.loads(_dumps(value))
    if isinstance(value, decimal.Decimal):
        return str(value)
    if dataclasses.is_dataclass(value):
        fields = dataclasses.fields(value)
        return {field.name: _plain(getattr(value, field.name)) for field in fields}
    raise TypeError(f"a {kind.__name__} has no JSON form; return its contents")


def _encode(value):
    kind = type(value)
    if kind is str:
        return _quote(value)
    return str(value) if kind is int else _dumps(_plain(value))


def _same(a, b):
    """Whether two plain values have equal JSON. Python's == says that True is 1."""
    kind = type(a)
    if kind is not type(b):
        return {kind, type(b)} == {int, float} and a == b and abs(a) < 2**53
    if kind is list:
        return len(a) == len(b) and all(map(_same, a, b))
    if kind is dict:
        return a.keys() == b.keys() and all(map(_same, a.values(), map(b.get, a)))
    return a == b


def _parse(line):
    """A request, and the text of its input, which is echoed untouched."""
    if '"input"' not in line:
        return _decode(line)[0], None
    request, input_text, at = {}, None, 0
    while line[at] in "{,":
        key, at = _decode(line, line.index('"', at))
        start = json.decoder.WHITESPACE.match(line, line.index(":", at) + 1).end()
        request[key], end = _decode(line, start)
        if key == "input":
            input_text = line[start:end]
        at = json.decoder.WHITESPACE.match(line, end).end()
    return request, input_text


# ---- The protocol

_NOT_VALID = '{"valid":false,"input":null,"outcomes":[]}'


class Function:
    """One function: its input, its implementations by ID, and the exceptions that are results.

    `errors` is a list of exception classes, a dict from an error's name to classes, or a
    function from an exception to its error, or to None for a crash.
    """

    def __init__(self, *, input=None, implementations, errors=()):
        if input is not None and not isinstance(input, Generator):
            raise TypeError("input must come from gen, such as gen.text().using(draw)")
        for name, call in implementations.items():
            if not callable(call):
                raise TypeError(f"implementation {name} is not a function")
        self.generates = input is not None
        self.input = input or _json()
        self.implementations = dict(implementations)
        if isinstance(errors, type):
            errors = [errors]
        if isinstance(errors, _SEQUENCES):
            errors = {kind.__name__: kind for kind in errors}
        self._errors = errors
        self._loop = None

    def _declared(self, exception):
        if callable(self._errors):
            try:
                return self._errors(exception)
            except Exception:
                return None
        for name, kinds in self._errors.items():
            if isinstance(exception, tuple(kinds) if type(kinds) is list else kinds):
                return name
        return None

    def _finish(self, awaitable):
        if self._loop is None:
            import asyncio  # Slow to import, and most harnesses never need it.

            self._loop = asyncio.new_event_loop()
            asyncio.set_event_loop(self._loop)
        return self._loop.run_until_complete(awaitable)

    def _run(self, call, value):
        """A result's kind, and its value as plain data or bytes."""
        copy = self.input.copy
        try:
            result = call(copy(value) if copy else value)
            if type(result) in _SCALARS or type(result) is bytes:
                return "ok", result
            if isinstance(result, Awaitable):
                result = self._finish(result)
            if isinstance(result, Iterator):
                result = list(result)
        except _Result as raised:
            result = raised
        except KeyboardInterrupt:
            raise
        except BaseException as exception:
            result = self._declared(exception)
            if result is None:
                return "crash", f"{type(exception).__name__}: {exception}"
            if type(result) is not _Result:
                result = fail(result)
        try:
            if type(result) is _Result:
                return result.kind, _plain(result.value)
            return "ok", _plain(result)
        except Exception as exception:
            return "crash", f"{type(exception).__name__}: {exception}"

    def respond(self, value, input_text, only):
        outcomes = []
        for name, call in self.implementations.items():
            if only is None or name in only:
                kind, result = self._run(call, value)
                _require(kind != "invalid")
                body = f'"{kind}":{_encode(result)}'
                outcomes.append(
                    f'{{"implementation":{_quote(name)},"result":{{{body}}}}}'
                )
        return (
            f'{{"valid":true,"input":{input_text},"outcomes":[{",".join(outcomes)}]}}'
        )

    def sweep(self, random, first_case, count):
        calls = list(self.implementations.values())
        draw, run = self.input.draw, self._run
        review, invalids = [], 0
        for case in range(first_case, first_case + count):
            random.start(case)
            try:
                value = draw(random)
            except _Result:
                invalids += 1
                continue
            first = None
            for call in calls:
                result = run(call, value)
                kind = result[0]
                if kind == "invalid":
                    invalids += 1
                    break
                if first is None and kind in ("ok", "error"):
                    first = result
                elif not first or kind != first[0] or not _same(first[1], result[1]):
                    review.append(case)
                    break
        return _dumps({"ran": count, "invalid": invalids, "review": review})


def _counts(request, *keys):
    values = [request.get(key) for key in keys]
    _require(all(type(value) is int and 0 <= value < 2**64 for value in values))
    return values


def _answer(functions, line):
    """The response to one request. Raises invalid() where there is none."""
    try:
        request, input_text = _parse(line.decode().strip("\ufeff \t\r"))
    except (ValueError, IndexError, RecursionError):
        raise invalid() from None
    _require(type(request) is dict and request.get("schema_version") == 1)
    operation, name = request.get("operation"), request.get("function")
    if operation == "describe":
        described = [
            {"name": key, "implementations": list(function.implementations)}
            for key, function in functions.items()
        ]
        capabilities = ["stream", "isolate", "sweep"]
        return _dumps(
            {"schema_version": 1, "functions": described, "capabilities": capabilities}
        )
    only = request.get("implementations")
    _require(type(name) is str and name in functions)
    _require(only is None or type(only) is list)
    function = functions[name]
    if operation == "evaluate" and input_text is not None:
        try:
            value = function.input.read(request["input"])
        except Exception:
            # A filter that cannot even judge the input has not accepted it.
            raise invalid() from None
        return function.respond(value, input_text, only)
    _require(operation in ("generate", "sweep"))
    if not function.generates:
        reason = "has no input generator, which only a peer can do without"
        print(name, reason, file=sys.stderr)
        _require(operation == "sweep")
        [count] = _counts(request, "count")
        return _dumps({"ran": count, "invalid": count, "review": []})
    random = Random(name, *_counts(request, "seed"))
    if operation == "sweep":
        return function.sweep(random, *_counts(request, "from", "count"))
    random.start(*_counts(request, "case"))
    value = function.input.draw(random)
    return function.respond(value, _encode(value), only)


def serve(functions):
    """Answers Polyform's requests until end of input: serve({"name": Function(...)})."""
    # The protocol moves to private descriptors, out of reach of C code and child processes too.
    requests = os.fdopen(os.dup(0), "rb")
    responses = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    # Values may be thousands of levels deep, and integers of any length.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 6000))
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)

    def answer_all(lines):
        for line in lines.split(b"\n"):
            if line.strip():
                try:
                    response = _answer(functions, line)
                except _Result:
                    response = _NOT_VALID
                responses.write(f"{response}\n".encode())
        responses.flush()

    unfinished = []
    while chunk := requests.read1(1 << 16):
        lines, newline, rest = chunk.rpartition(b"\n")
        if newline:
            answer_all(b"".join([*unfinished, lines]))
            unfinished.clear()
        unfinished.append(rest)
    answer_all(b"".join(unfinished))
