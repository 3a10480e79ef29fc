"""python with_hypothesis.py KIND CASES"""

import json
import sys
from typing import Any

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from implementations import PAIRS


def text(low: int, high: int) -> st.SearchStrategy[str]:
    return st.text(
        st.characters(min_codepoint=32, max_codepoint=126), min_size=low, max_size=high
    )


def order_size(order: dict[str, Any]) -> int:
    return (
        len(order["customer"]["name"])
        + 1
        + sum(len(item["sku"]) + 2 for item in order["items"])
    )


CUSTOMER = st.fixed_dictionaries({"id": st.integers(0, 1_000_000), "name": text(4, 12)})
ITEM = st.fixed_dictionaries(
    {
        "sku": text(4, 12),
        "quantity": st.integers(1, 100),
        "cents": st.integers(0, 100_000),
    }
)
STRATEGIES: dict[str, st.SearchStrategy[Any]] = {
    "bytes": st.binary(min_size=8, max_size=24),
    "text": text(8, 24),
    "records": st.fixed_dictionaries(
        {"customer": CUSTOMER, "items": st.lists(ITEM, min_size=2, max_size=6)}
    ),
}

kind, count = sys.argv[1:]
a, b = PAIRS[kind]
size_of = order_size if kind == "records" else len
totals = {"cases": 0, "size": 0}


# Everything that costs time and does not generate is switched off.
@seed(1)
@settings(
    max_examples=int(count),
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(STRATEGIES[kind])
def agree(value: Any) -> None:
    totals["cases"] += 1
    totals["size"] += size_of(value)
    assert a(value) == b(value)


agree()
print(json.dumps(totals))
