"""Pairs that always agree, and are cheap, so that the tool around them decides the time."""

import re
from collections.abc import Callable, Iterator
from typing import Any

WORD = re.compile("[^ ]+")
HEX = [f"{byte:02x}" for byte in range(256)]


def total_by_sum(order: dict[str, Any]) -> int:
    prices: Iterator[int] = (
        item["quantity"] * item["cents"] for item in order["items"]
    )
    return sum(prices, len(order["customer"]["name"]))


def total_by_loop(order: dict[str, Any]) -> int:
    total = len(order["customer"]["name"])
    for item in order["items"]:
        total += item["quantity"] * item["cents"]
    return total


Implementation = Callable[[Any], object]
PAIRS: dict[str, tuple[Implementation, Implementation]] = {
    "bytes": (bytes.hex, lambda data: "".join([HEX[byte] for byte in data])),
    "text": (lambda text: len(text.split()), lambda text: len(WORD.findall(text))),
    "records": (total_by_sum, total_by_loop),
}
