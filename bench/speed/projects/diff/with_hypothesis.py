"""python with_hypothesis.py FUNCTION CASES compares that function of orders.py with `total`."""

import json
import sys

import orders
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

name, count = sys.argv[1:]
other = getattr(orders, name)
totals = {"cases": 0}


@seed(1)
@settings(
    max_examples=int(count),
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(st.from_type(list[orders.Item]))
def agree(items: list[orders.Item]) -> None:
    totals["cases"] += 1
    assert orders.total(items) == other(items)


agree()
print(json.dumps(totals))
