"""Shrinking problems: a domain, implementations that disagree, large failing starts, known minima.

The definitions are those of the Shrinking Challenge (github.com/jlink/shrinking-challenge),
restated as JSON inputs to pairs of implementations.

"Smaller" means fewer JSON values, then shorter strings and keys, then numbers nearer zero (the
smallest first). Sign, order and the choice of enum value are ties.
"""

import json
import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

I16 = (-(2**15), 2**15 - 1)
I32 = (-(2**31), 2**31 - 1)

Predicate = Callable[[Any], bool]
Implementation = Callable[[Any], Any]
Heap = list[Any] | None  # [key, left, right]


class Rejected(Exception):
    """An implementation's documented error."""


@dataclass(frozen=True)
class Problem:
    name: str
    valid: Predicate
    draw: Callable[[random.Random], Any]  # large; `start` retries until one fails
    implementations: dict[str, Implementation]  # the last one has the bug under study
    smallest: Predicate  # only asked about failing inputs
    minimum: Any  # one of the accepted minima

    def outcomes(self, x: Any) -> list[dict[str, Any]]:
        return [
            {"implementation": k, "result": _run(f, x)}
            for k, f in self.implementations.items()
        ]

    def fails(self, x: Any) -> bool:
        """Valid, and the original disagreement: the last implementation against all the others."""
        if not self.valid(x):
            return False
        *others, last = (json.dumps(o["result"]) for o in self.outcomes(x))
        return len(set(others)) == 1 and last not in others

    def is_minimal(self, x: Any) -> bool:
        return self.fails(x) and self.smallest(x)

    def start(self, seed: int, case: int = 0) -> Any:
        rng = random.Random(f"{self.name}:{seed}:{case}")
        while not self.fails(x := self.draw(rng)):
            pass
        return x


def _run(implementation: Implementation, x: Any) -> dict[str, Any]:
    try:
        return {"ok": implementation(x)}
    except Rejected as error:
        return {"error": str(error)}


# Domains. Types are exact: neither true nor 1.0 is an integer.


def integer(lo: int, hi: int) -> Predicate:
    return lambda x: type(x) is int and lo <= x <= hi


def array(item: Predicate, lo: int = 0, hi: int = 10_000) -> Predicate:
    return lambda x: type(x) is list and lo <= len(x) <= hi and all(map(item, x))


def record(**fields: Predicate) -> Predicate:
    return lambda x: (
        type(x) is dict
        and x.keys() == fields.keys()
        and all(ok(x[k]) for k, ok in fields.items())
    )


def both(shape: Predicate, condition: Predicate) -> Predicate:
    return lambda x: shape(x) and condition(x)


int32s = array(integer(*I32))


# Used by several problems.


def ints(
    rng: random.Random, shortest: int, longest: int, bounds: tuple[int, int] = I32
) -> list[int]:
    return [rng.randint(*bounds) for _ in range(rng.randint(shortest, longest))]


def flat(lists: list[list[int]]) -> list[int]:
    return [v for part in lists for v in part]


def wrap(n: int, bits: int) -> int:
    """Two's complement overflow."""
    half = 1 << bits - 1
    return (n + half) % (2 * half) - half


def capped(measure: Callable[[Any], int], cap: int) -> dict[str, Implementation]:
    """Implementations that disagree exactly when the measure exceeds the cap."""
    return {"exact": measure, "capped": lambda x: min(measure(x), cap)}


# The Shrinking Challenge.


def draw_bound5(rng: random.Random) -> list[list[int]]:
    def part() -> list[int]:
        while wrap(sum(values := ints(rng, 4, 20, I16)), 16) >= 256:
            pass
        return values

    return [part() for _ in range(5)]


def is_expression(e: Any, depth: int = 64) -> bool:
    if type(e) is not list:
        return integer(*I32)(e)
    return (
        depth > 0
        and len(e) == 3
        and e[0] in ("+", "/")
        and all(is_expression(side, depth - 1) for side in e[1:])
        and (e[0], e[2]) != ("/", 0)
    )


def draw_expression(rng: random.Random, leaves: int) -> Any:
    if leaves == 1:
        return rng.randint(*I32)
    left = rng.randint(1, leaves - 1)
    return [
        rng.choice("+/"),
        draw_expression(rng, left),
        draw_expression(rng, leaves - left),
    ]


def calculate(e: Any, checked: bool) -> int:
    if type(e) is int:
        return e
    a, b = calculate(e[1], checked), calculate(e[2], checked)
    if e[0] == "+":
        return a + b
    if b == 0 and checked:
        raise Rejected("DivisionByZero")
    return a // b if b else 0


def difference(name: str, lo: int, hi: int, minimum: list[int]) -> Problem:
    """Fails when the first number is at least 10 and the two are lo..hi apart."""

    def draw(rng: random.Random) -> list[int]:
        a = rng.randint(10**6, I32[1])
        return [a, a + rng.choice((-1, 1)) * rng.randint(lo, hi)]

    def gap(x: list[int]) -> int:
        return abs(x[0] - x[1])

    return Problem(
        name,
        valid=array(integer(1, I32[1]), 2, 2),
        draw=draw,
        implementations={
            "exact": gap,
            "blind_spot": lambda x: (
                None if x[0] >= 10 and lo <= gap(x) <= hi else gap(x)
            ),
        },
        smallest=lambda x: x == minimum,
        minimum=minimum,
    )


def is_heap(h: Any, least: int = 0, depth: int = 64) -> bool:
    return h is None or (
        depth > 0
        and type(h) is list
        and len(h) == 3
        and integer(least, I32[1])(h[0])
        and all(is_heap(child, h[0], depth - 1) for child in h[1:])
    )


def draw_heap(rng: random.Random, nodes: int, least: int = 0) -> Heap:
    if nodes == 0:
        return None
    key, left = least + rng.randint(0, 10**6), rng.randrange(nodes)
    return [key, draw_heap(rng, left, key), draw_heap(rng, nodes - 1 - left, key)]


def heap_keys(h: Heap) -> list[int]:
    return [h[0], *heap_keys(h[2]), *heap_keys(h[1])] if h else []


def heap_merge(a: Heap, b: Heap) -> Heap:
    if not (a and b):
        return a or b
    low, high = (a, b) if a[0] <= b[0] else (b, a)
    return [low[0], heap_merge(low[2], high), low[1]]


def draw_deletion(rng: random.Random) -> dict[str, Any]:
    values = ints(rng, 20, 60)
    index, twin = rng.sample(range(len(values)), 2)
    values[twin] = values[index]
    return {"list": values, "index": index}


def remove_first(x: dict[str, Any]) -> list[int]:
    values = list(x["list"])
    values.remove(values[x["index"]])
    return values


CHALLENGE = [
    Problem(
        "reverse",
        valid=int32s,
        draw=lambda rng: ints(rng, 20, 60),
        implementations={"forward": lambda x: x, "backward": lambda x: x[::-1]},
        smallest=lambda x: sorted(map(abs, x)) == [0, 1],
        minimum=[0, 1],
    ),
    Problem(
        "bound5",
        valid=array(both(array(integer(*I16)), lambda v: wrap(sum(v), 16) < 256), 5, 5),
        draw=draw_bound5,
        implementations={
            "wide_total": lambda x: sum(wrap(sum(part), 16) for part in x) < 1280,
            "int16_total": lambda x: wrap(sum(flat(x)), 16) < 1280,
        },
        smallest=lambda x: sorted(flat(x)) == [-32768, -1],
        minimum=[[], [], [], [-1], [-32768]],
    ),
    Problem(
        "large_union_list",
        valid=array(int32s),
        draw=lambda rng: [ints(rng, 0, 8) for _ in range(rng.randint(8, 16))],
        implementations=capped(lambda x: len(set(flat(x))), 4),
        smallest=lambda x: len(x) == 1 and sorted(x[0]) == [-2, -1, 0, 1, 2],
        minimum=[[0, 1, -1, 2, -2]],
    ),
    Problem(
        "calculator",
        valid=is_expression,
        draw=lambda rng: draw_expression(rng, rng.randint(15, 40)),
        implementations={
            "total": lambda e: calculate(e, checked=False),
            "checked": lambda e: calculate(e, checked=True),
        },
        smallest=lambda e: (
            e[1] == 0 and e[2] in (["+", 0, 0], ["/", 0, 1], ["/", 0, -1])
        ),
        minimum=["/", 0, ["+", 0, 0]],
    ),
    Problem(
        "lengthlist",
        valid=array(integer(0, 1000), 1, 100),
        draw=lambda rng: ints(rng, 30, 100, (0, 1000)),
        implementations=capped(max, 899),
        smallest=lambda x: x == [900],
        minimum=[900],
    ),
    difference("difference_zero", 0, 0, [10, 10]),
    difference("difference_small", 1, 4, [10, 6]),
    difference("difference_one", 1, 1, [10, 9]),
    Problem(
        "binheap",
        valid=is_heap,
        draw=lambda rng: draw_heap(rng, rng.randint(12, 30)),
        implementations={
            "sorted": lambda h: sorted(heap_keys(h)),
            "merge_once": lambda h: (
                [h[0], *heap_keys(heap_merge(h[1], h[2]))] if h else []
            ),
        },
        smallest=lambda h: sorted(heap_keys(h)) == [0, 0, 0, 1],
        minimum=[0, None, [0, [0, None, None], [1, None, None]]],
    ),
    Problem(
        "coupling",
        valid=both(array(integer(0, 10)), lambda x: all(v < len(x) for v in x)),
        draw=lambda rng: ints(rng, 15, 40, (0, 10)),
        implementations=capped(
            lambda x: sum(i != j and x[j] == i for i, j in enumerate(x)), 0
        ),
        smallest=lambda x: x == [1, 0],
        minimum=[1, 0],
    ),
    Problem(
        "deletion",
        valid=both(
            record(list=int32s, index=integer(0, I32[1])),
            lambda x: x["index"] < len(x["list"]),
        ),
        draw=draw_deletion,
        implementations={
            "remove_all": lambda x: [
                v for v in x["list"] if v != x["list"][x["index"]]
            ],
            "remove_first": remove_first,
        },
        smallest=lambda x: x == {"list": [0, 0], "index": 0},
        minimum={"list": [0, 0], "index": 0},
    ),
    Problem(
        "distinct",
        valid=int32s,
        draw=lambda rng: ints(rng, 20, 60),
        implementations=capped(lambda x: len(set(x)), 2),
        smallest=lambda x: (
            sorted(x) in ([-1, 0, 1], [0, 1, 2])
        ),  # the challenge names both
        minimum=[0, 1, -1],
    ),
    Problem(
        "nestedlists",
        valid=array(int32s),
        draw=lambda rng: [ints(rng, 0, 8) for _ in range(rng.randint(8, 16))],
        implementations=capped(lambda x: len(flat(x)), 10),
        smallest=lambda x: x == [[0] * 11],
        minimum=[[0] * 11],
    ),
]

PROBLEMS = {problem.name: problem for problem in CHALLENGE}
