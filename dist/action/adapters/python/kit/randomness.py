"""Random numbers that any process can draw again."""

from __future__ import annotations

import hashlib
import itertools
import struct
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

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
